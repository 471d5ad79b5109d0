// SOP1, SOP2, SOPK and SOPC arithmetic.

#include <bit>
#include <functional>

#include "isa/semantics/operands.hpp"
#include "isa/semantics/signature.hpp"

namespace gcnsim::isa {
namespace {

template <class T>
T scalar_argument(const Wave& wave, const Operand& operand) {
  if constexpr (std::is_same_v<T, bool>) {
    return wave.scalars[kScc] != 0;
  } else {
    return scalar_value<T>(wave, operand);
  }
}

template <class Function>
void run_scalar(Wave& wave, const Instruction& instruction) {
  using Traits = TraitsOf<Function>;
  const auto result = [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
    return Function{}(scalar_argument<typename Traits::template Parameter<kIndex>>(wave, instruction.src[kIndex])...);
  }(typename Traits::Indices{});
  if constexpr (!Traits::kSetsFlag) {
    set_scalar(wave, instruction.dst[0], result);
  } else if constexpr (Traits::kHasValue) {
    set_scalar(wave, instruction.dst[0], result.value);
    wave.scalars[kScc] = result.flag;
  } else {
    wave.scalars[kScc] = result;
  }
}

template <class Function>
constexpr Operation kScalarOperation = {run_scalar<Function>, TraitsOf<Function>::kSignature};

template <class Function>
const Operation& scalar(Function /*function*/) {
  return kScalarOperation<Function>;
}

// Most operations set SCC if their result is not zero.
template <class T>
Flagged<T> tested(T value) {
  return {value, value != 0};
}

Flagged<uint32_t> with_carry(uint64_t exact) { return {static_cast<uint32_t>(exact), exact >> 32 != 0}; }
Flagged<int32_t> with_overflow(int64_t exact) {
  return {static_cast<int32_t>(exact), exact != static_cast<int32_t>(exact)};
}
uint32_t absolute(uint32_t value) { return static_cast<int32_t>(value) < 0 ? -value : value; }

template <int kShift>
const Operation& shift_and_add() {
  return scalar([](uint32_t a, uint32_t b) { return with_carry((uint64_t{a} << kShift) + b); });
}

void add_scalar_arithmetic(OpcodeTable& table) {
  const Operation& add = scalar([](int32_t a, int32_t b) { return with_overflow(int64_t{a} + b); });
  const Operation& multiply = scalar([](uint32_t a, uint32_t b) { return a * b; });
  table.add("s_add_u32", shift_and_add<0>()).with(kCommutative);
  table.add("s_lshl1_add_u32", shift_and_add<1>());
  table.add("s_lshl2_add_u32", shift_and_add<2>());
  table.add("s_lshl3_add_u32", shift_and_add<3>());
  table.add("s_lshl4_add_u32", shift_and_add<4>());
  table.add("s_sub_u32", scalar([](uint32_t a, uint32_t b) { return with_carry(uint64_t{a} - b); }));
  table.add("s_addc_u32", scalar([](uint32_t a, uint32_t b, bool scc) { return with_carry(uint64_t{a} + b + scc); }));
  table.add("s_subb_u32", scalar([](uint32_t a, uint32_t b, bool scc) { return with_carry(uint64_t{a} - b - scc); }));
  table.add("s_add_i32", add).with(kCommutative);
  table.add("s_addk_i32", add).by(kAccumulates | kSigned);
  table.add("s_sub_i32", scalar([](int32_t a, int32_t b) { return with_overflow(int64_t{a} - b); }));
  table.add("s_mul_i32", multiply).with(kCommutative);
  table.add("s_mulk_i32", multiply).by(kAccumulates | kSigned);
  table.add("s_mul_hi_u32", scalar([](uint32_t a, uint32_t b) -> uint32_t { return uint64_t{a} * b >> 32; }));
  table.add("s_mul_hi_i32", scalar([](int32_t a, int32_t b) -> int32_t { return int64_t{a} * b >> 32; }));
  table.add("s_abs_i32", scalar([](uint32_t a) { return tested(absolute(a)); }));
  table.add("s_absdiff_i32", scalar([](uint32_t a, uint32_t b) { return tested(absolute(a - b)); }));
  table.add("s_sext_i32_i8", scalar([](uint32_t a) { return sign_extend(a, 8); }));
  table.add("s_sext_i32_i16", scalar([](uint32_t a) { return sign_extend(a, 16); }));
  table.add("s_pack_ll_b32_b16", scalar([](uint32_t a, uint32_t b) { return (a & 0xffff) | b << 16; }));
  table.add("s_pack_lh_b32_b16", scalar([](uint32_t a, uint32_t b) { return (a & 0xffff) | (b & 0xffff0000); }));
  table.add("s_pack_hh_b32_b16", scalar([](uint32_t a, uint32_t b) { return a >> 16 | (b & 0xffff0000); }));
  table.add("s_bitreplicate_b64_b32", scalar([](uint32_t a) {
              uint64_t doubled = 0;
              for_each_lane(a, [&](int bit) { doubled |= uint64_t{3} << 2 * bit; });
              return doubled;
            }));
}

template <class T, class Relation>
void add_scalar_comparison(OpcodeTable& table, std::string_view name) {
  const Operation& compare = scalar([](T a, T b) { return Relation{}(a, b); });
  table.add({"s_cmp_", name, kSuffix<T>}, compare);
  if (sizeof(T) == 4) table.add({"s_cmpk_", name, kSuffix<T>}, compare).by(std::is_signed_v<T> ? kSigned : Rule{});
}

template <class T>
void add_scalar_ordering(OpcodeTable& table) {
  add_scalar_comparison<T, std::equal_to<>>(table, "eq");
  add_scalar_comparison<T, std::not_equal_to<>>(table, "lg");
  add_scalar_comparison<T, std::greater<>>(table, "gt");
  add_scalar_comparison<T, std::greater_equal<>>(table, "ge");
  add_scalar_comparison<T, std::less<>>(table, "lt");
  add_scalar_comparison<T, std::less_equal<>>(table, "le");
  table.add({"s_min", kSuffix<T>}, scalar([](T a, T b) { return Flagged{std::min(a, b), a < b}; }));
  table.add({"s_max", kSuffix<T>}, scalar([](T a, T b) { return Flagged{std::max(a, b), a > b}; }));
}

// kSavesNew: s_*_wrexec_b64, whose destination gets the new EXEC.
template <class Logic, bool kSavesNew>
void change_exec(Wave& wave, const Instruction& instruction) {
  const uint64_t old = wave.exec();
  const uint64_t changed = Logic{}(scalar_value<uint64_t>(wave, instruction.src[0]), old);
  set_scalar(wave, instruction.dst[0], kSavesNew ? changed : old);
  wave.set_pair(kExec, changed);
  wave.scalars[kScc] = changed != 0 ? 1 : 0;
}

template <bool kSavesNew, class Logic>
void add_exec_logic(OpcodeTable& table, std::string_view name, Logic /*logic*/) {
  table
      .add({"s_", name, kSavesNew ? "_wrexec_b64" : "_saveexec_b64"},
           {change_exec<Logic, kSavesNew>, {Type::uint64, {Type::uint64}, true}})
      .costs(Timing::save_exec)
      .reading(kImplicitExec)
      .writing(kImplicitExec);
}

template <class Logic>
void add_logic(OpcodeTable& table, std::string_view name, uint32_t traits, Logic logic) {
  table.add({"s_", name, "_b32"}, scalar([](uint32_t a, uint32_t b) { return tested(Logic{}(a, b)); })).with(traits);
  table.add({"s_", name, "_b64"}, scalar([](uint64_t a, uint64_t b) { return tested(Logic{}(a, b)); })).with(traits);
  add_exec_logic<false>(table, name, logic);
}

void add_scalar_logic(OpcodeTable& table) {
  const auto andn1 = [](auto a, auto b) { return ~a & b; };
  const auto andn2 = [](auto a, auto b) { return a & ~b; };
  add_logic(table, "and", kCommutative, std::bit_and<>{});
  add_logic(table, "or", kCommutative, std::bit_or<>{});
  add_logic(table, "xor", kCommutative, std::bit_xor<>{});
  add_logic(table, "nand", kCommutative, [](auto a, auto b) { return ~(a & b); });
  add_logic(table, "nor", kCommutative, [](auto a, auto b) { return ~(a | b); });
  add_logic(table, "xnor", kCommutative, [](auto a, auto b) { return ~(a ^ b); });
  add_logic(table, "andn2", 0, andn2);
  add_logic(table, "orn2", 0, [](auto a, auto b) { return a | ~b; });
  add_exec_logic<false>(table, "andn1", andn1);
  add_exec_logic<false>(table, "orn1", [](auto a, auto b) { return ~a | b; });
  add_exec_logic<true>(table, "andn1", andn1);
  add_exec_logic<true>(table, "andn2", andn2);
}

// The lowest bit of each group of four says whether any of them is set.
template <class T>
T any_in_quad(T value) {
  return (value | value >> 1 | value >> 2 | value >> 3) & ~T{0} / 15;
}

template <class T>
void add_scalar_bit_operations(OpcodeTable& table) {
  using Signed = std::make_signed_t<T>;
  static constexpr uint32_t kLast = kBitCount<T> - 1;
  constexpr std::string_view kBits = kBitsSuffix<T>;
  const Operation& move = scalar([](T a) { return a; });
  const Operation& select = scalar([](T a, T b, bool scc) { return scc ? a : b; });
  table.add({"s_mov", kBits}, move);
  table.add({"s_cselect", kBits}, select);
  table.add({"s_cmov", kBits}, select).by(kAccumulates);
  if (sizeof(T) == 4) {
    table.add("s_movk_i32", move).by(kSigned);
    table.add("s_cmovk_i32", select).by(kAccumulates | kSigned);
  }
  table.add({"s_not", kBits}, scalar([](T a) { return tested(~a); }));
  table.add({"s_lshl", kBits}, scalar([](T a, uint32_t b) { return tested(a << (b & kLast)); }));
  table.add({"s_lshr", kBits}, scalar([](T a, uint32_t b) { return tested(a >> (b & kLast)); }));
  table.add({"s_ashr", kSuffix<Signed>}, scalar([](Signed a, uint32_t b) { return tested(a >> (b & kLast)); }));
  table.add({"s_bfm", kBits},
            scalar([](uint32_t a, uint32_t b) { return ((T{1} << (a & kLast)) - 1) << (b & kLast); }));
  table.add({"s_bfe", kSuffix<T>},
            scalar([](T a, uint32_t b) { return tested(extract_bits(a, b & kLast, b >> 16 & 0x7f)); }));
  table.add({"s_bfe", kSuffix<Signed>},
            scalar([](Signed a, uint32_t b) { return tested(extract_bits(a, b & kLast, b >> 16 & 0x7f)); }));
  table.add({"s_brev", kBits}, scalar([](T a) { return reverse_bits(a); }));
  table.add({"s_bcnt0_i32", kBits}, scalar([](T a) { return tested(std::popcount(~a)); }));
  table.add({"s_bcnt1_i32", kBits}, scalar([](T a) { return tested(std::popcount(a)); }));
  table.add({"s_ff0_i32", kBits}, scalar([](T a) { return first_one_from_bottom(~a); }));
  table.add({"s_ff1_i32", kBits}, scalar([](T a) { return first_one_from_bottom(a); }));
  table.add({"s_flbit_i32", kBits}, scalar([](T a) { return first_one_from_top(a); }));
  table.add({"s_flbit_i32", sizeof(T) == 8 ? "_i64" : ""}, scalar([](Signed a) { return first_unlike_sign(a); }));
  table.add({"s_bitset0", kBits}, scalar([](uint32_t a, T old) { return old & ~(T{1} << (a & kLast)); }))
      .by(kAccumulates);
  table.add({"s_bitset1", kBits}, scalar([](uint32_t a, T old) { return old | T{1} << (a & kLast); })).by(kAccumulates);
  table.add({"s_bitcmp0", kBits}, scalar([](T a, uint32_t b) { return (a >> (b & kLast) & 1) == 0; }));
  table.add({"s_bitcmp1", kBits}, scalar([](T a, uint32_t b) { return (a >> (b & kLast) & 1) != 0; }));
  table.add({"s_wqm", kBits}, scalar([](T a) { return tested<T>(any_in_quad(a) * 15); }));
  table.add({"s_quadmask", kBits}, scalar([](T a) {
              T quads = 0;
              for_each_lane(any_in_quad(a), [&](int bit) { quads |= T{1} << bit / 4; });
              return tested(quads);
            }));
}

}  // namespace

void add_scalar_alu(OpcodeTable& table) {
  add_scalar_arithmetic(table);
  add_scalar_logic(table);
  add_scalar_ordering<int32_t>(table);
  add_scalar_ordering<uint32_t>(table);
  add_scalar_comparison<uint64_t, std::equal_to<>>(table, "eq");
  add_scalar_comparison<uint64_t, std::not_equal_to<>>(table, "lg");
  add_scalar_bit_operations<uint32_t>(table);
  add_scalar_bit_operations<uint64_t>(table);
}

}  // namespace gcnsim::isa
