// v_dot*: the products of the fields of two dwords, added to a third.

#include "isa/semantics/lane_loop.hpp"

namespace gcnsim::isa {
namespace {

// Narrow products cannot overflow 32 bits; only adding the accumulator can.
template <class T, int kWidth>
const Operation& narrow_dot() {
  return common([](T a, T b, T c, Context x) {
    T sum = 0;
#pragma GCC unroll 8
    for (int at = 0; at < 32; at += kWidth) sum += extract_bits(a, at, kWidth) * extract_bits(b, at, kWidth);
    const auto wrapped = static_cast<T>(static_cast<uint32_t>(sum) + c);
    const bool overflows = (wrapped < c) != (static_cast<int32_t>(sum) < 0);
    const T limit = static_cast<int32_t>(sum) < 0 ? std::numeric_limits<T>::min() : std::numeric_limits<T>::max();
    return x.clamp & overflows ? limit : wrapped;
  });
}

template <class T, class Field>
const Operation& wide_dot() {
  return lanewise([](Pair<Field> a, Pair<Field> b, T c, Context x) {
    return x.fit<T>(int64_t{a.low} * b.low + int64_t{a.high} * b.high + c);
  });
}

template <bool kFlushes>
const Operation& float_dot() {
  return common([](Pair<Half> a, Pair<Half> b, float c) {
    const auto product = [](Half x, Half y) { return flush(x, kFlushes) * flush(y, kFlushes); };
    return static_cast<float>(product(a.low, b.low) + product(a.high, b.high) + c);
  });
}

}  // namespace

void add_dot_products(OpcodeTable& table) {
  const auto add_signed = [&](std::string_view stem, std::string_view types, const Operation& operation) {
    table.add({stem, types}, operation).with(kDot);
    table.add({stem, "c", types}, operation).with(kDot).by(kAccumulates);
  };
  add_signed("v_dot2", "_i32_i16", wide_dot<int32_t, int16_t>());
  add_signed("v_dot4", "_i32_i8", narrow_dot<int32_t, 8>());
  add_signed("v_dot8", "_i32_i4", narrow_dot<int32_t, 4>());
  table.add("v_dot2_u32_u16", wide_dot<uint32_t, uint16_t>()).with(kDot);
  table.add("v_dot4_u32_u8", narrow_dot<uint32_t, 8>()).with(kDot);
  table.add("v_dot8_u32_u4", narrow_dot<uint32_t, 4>()).with(kDot);
  // From gfx90a they ignore MODE: gfx90a always flushes, and gfx942 never does.
  for (const auto& [name, rule] : {std::pair{"v_dot2_f32_f16", Rule{}}, {"v_dot2c_f32_f16", kAccumulates}}) {
    table.add(name, float_dot<true>())
        .with(kDot)
        .by(rule | kAlwaysFlushes | kIgnoresRounding)
        .since(Generation::gfx90a)
        .until(Generation::gfx90a);
    table.add(name, float_dot<false>()).with(kDot).by(rule).until(Generation::gfx908);
    table.add(name, float_dot<false>())
        .with(kDot)
        .by(rule | kNeverFlushes | kIgnoresRounding)
        .since(Generation::gfx942);
  }
  const Operation& bfloat_dot = common([](Pair<Bfloat> a, Pair<Bfloat> b, float c) {
    return static_cast<float>(double{a.low.value()} * b.low.value() + double{a.high.value()} * b.high.value() + c);
  });
  table.add("v_dot2_f32_bf16", bfloat_dot).with(kDot).by(kNeverFlushes | kIgnoresRounding);
  table.add("v_dot2c_f32_bf16", bfloat_dot).with(kDot).by(kAccumulates | kNeverFlushes | kIgnoresRounding);
}

}  // namespace gcnsim::isa
