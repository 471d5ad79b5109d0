// What each atomic leaves in memory. Floating-point ones round to nearest.

#include "isa/semantics/atomics.hpp"

#include <functional>

#include "isa/semantics/float_order.hpp"
#include "isa/semantics/lane_loop.hpp"

namespace gcnsim::isa {
namespace {

// An optional last parameter: which denormals are flushed.
class Denormals {
 public:
  explicit Denormals(uint32_t mode) : mode_(mode) {}

  // The 16-bit formats' fields in the place of f32's.
  Denormals of_16_bits() const { return Denormals(mode_ / (kKeepF64Inputs / kKeepF32Inputs)); }

  template <Float T>
  T input(T value) const {
    return flush(value, (mode_ & kKeepInputs<T>) == 0);
  }
  template <Float T>
  T output(T value) const {
    return flush(value, (mode_ & kKeepOutputs<T>) == 0);
  }

 private:
  uint32_t mode_;
};

// Runs a function of (old, data) or (old, data, second) on values of type T.
template <class T, class Function>
constexpr AtomicFunction as(Function /*function*/) {
  return [](uint64_t old, uint64_t data, [[maybe_unused]] uint64_t second, [[maybe_unused]] uint32_t mode) -> uint64_t {
    using Bits = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;
    const auto typed = [](uint64_t bits) { return std::bit_cast<T>(static_cast<Bits>(bits)); };
    const auto apply = [&](auto... more) {
      return std::bit_cast<Bits>(static_cast<T>(Function{}(typed(old), typed(data), more...)));
    };
    if constexpr (std::is_invocable_v<Function, T, T>) {
      return apply();
    } else if constexpr (std::is_invocable_v<Function, T, T, T>) {
      return apply(typed(second));
    } else if constexpr (std::is_invocable_v<Function, T, T, Denormals>) {
      return apply(Denormals(mode));
    } else {
      return apply(typed(second), Denormals(mode));
    }
  };
}

template <Float T>
T float_sum(T a, T b) {
  if (is_nan(a) || is_nan(b)) return quieted(is_nan(a) ? a : b);
  const T sum = a + b;
  return is_nan(sum) ? default_nan<T>() : sum;
}

template <Float T>
T flushed_sum(T a, T b, Denormals denormals) {
  return denormals.output(float_sum(denormals.input(a), denormals.input(b)));
}

uint32_t half_sum(uint32_t a, uint32_t b, Denormals denormals) {
  return flushed_sum(from_bits<Half>(a), from_bits<Half>(b), denormals).bits;
}

// Summed as f32, under the mode of the 16-bit formats.
uint32_t bf16_sum(uint32_t a, uint32_t b, Denormals denormals) {
  const uint32_t sum =
      bits_of(flushed_sum(from_bits<float>(a << 16), from_bits<float>(b << 16), denormals.of_16_bits()));
  return (sum + 0x7fff + (sum >> 16 & 1)) >> 16;
}

// Denormals are flushed only for the comparison: the operand that wins is stored as it is.
template <bool kLarger, Float T>
T unflushed_extreme(T old, T data, Denormals denormals) {
  const T winner = extreme<kLarger>(denormals.input(old), denormals.input(data), true);
  if (bits_of(winner) == bits_of(denormals.input(old))) return old;
  return bits_of(winner) == bits_of(denormals.input(data)) ? data : winner;
}

constexpr auto kSwap = [](auto /*old*/, auto data) { return data; };
constexpr auto kReverseSubtract = [](auto old, auto data) { return data - old; };
constexpr auto kIncrement = [](auto old, auto limit) { return old >= limit ? 0 : old + 1; };
constexpr auto kDecrement = [](auto old, auto limit) { return old == 0 || old > limit ? limit : old - 1; };
constexpr auto kMinimum = [](auto old, auto data) { return std::min(old, data); };
constexpr auto kMaximum = [](auto old, auto data) { return std::max(old, data); };
constexpr auto kMaskedOr = [](auto old, auto mask, auto data) { return (old & ~mask) | data; };
constexpr auto kWrap = [](auto old, auto step, auto back) { return old >= step ? old - step : old + back; };
// The two families take the operands in opposite orders.
constexpr auto kCompareSwap = [](auto old, auto data, auto expected) { return old == expected ? data : old; };
constexpr auto kCompareStore = [](auto old, auto expected, auto data) { return old == expected ? data : old; };
constexpr auto kFloatCompareSwap = [](auto old, auto data, auto expected, Denormals x) {
  return x.input(old) == x.input(expected) ? x.input(data) : old;
};
constexpr auto kFloatCompareStore = [](auto old, auto expected, auto data, Denormals x) {
  return kFloatCompareSwap(old, data, expected, x);
};
constexpr auto kFloatAdd = [](float old, float data, Denormals x) { return flushed_sum(old, data, x); };
constexpr auto kDoubleAdd = [](double old, double data) { return float_sum(old, data); };
constexpr auto kFloatMinimum = [](auto old, auto data, Denormals x) { return unflushed_extreme<false>(old, data, x); };
constexpr auto kFloatMaximum = [](auto old, auto data, Denormals x) { return unflushed_extreme<true>(old, data, x); };
constexpr auto kHalfAdd = [](uint32_t a, uint32_t b, Denormals x) {
  return half_sum(a, b, x) | half_sum(a >> 16, b >> 16, x) << 16;
};
constexpr auto kBf16Add = [](uint32_t a, uint32_t b, Denormals x) {
  return bf16_sum(a, b, x) | bf16_sum(a >> 16, b >> 16, x) << 16;
};
// Each dword is stored, less its top bit, if that bit is set.
constexpr auto kConditionalExchange = [](uint64_t old, uint64_t data) {
  constexpr uint64_t kTopBits = 0x8000000080000000;
  const uint64_t stored = ((data & kTopBits) >> 31) * UINT32_MAX;
  return (old & ~stored) | (data & ~kTopBits & stored);
};

constexpr auto kAtomics = std::to_array<Atomic>({
    {"swap", "wrxchg", "b32", 4, as<uint32_t>(kSwap)},
    {"swap_x2", "wrxchg", "b64", 8, as<uint64_t>(kSwap)},
    {"add", "add", "u32", 4, as<uint32_t>(std::plus<>{})},
    {"add_x2", "add", "u64", 8, as<uint64_t>(std::plus<>{})},
    {"sub", "sub", "u32", 4, as<uint32_t>(std::minus<>{})},
    {"sub_x2", "sub", "u64", 8, as<uint64_t>(std::minus<>{})},
    {"", "rsub", "u32", 4, as<uint32_t>(kReverseSubtract)},
    {"", "rsub", "u64", 8, as<uint64_t>(kReverseSubtract)},
    {"inc", "inc", "u32", 4, as<uint32_t>(kIncrement)},
    {"inc_x2", "inc", "u64", 8, as<uint64_t>(kIncrement)},
    {"dec", "dec", "u32", 4, as<uint32_t>(kDecrement)},
    {"dec_x2", "dec", "u64", 8, as<uint64_t>(kDecrement)},
    {"smin", "min", "i32", 4, as<int32_t>(kMinimum)},
    {"smin_x2", "min", "i64", 8, as<int64_t>(kMinimum)},
    {"umin", "min", "u32", 4, as<uint32_t>(kMinimum)},
    {"umin_x2", "min", "u64", 8, as<uint64_t>(kMinimum)},
    {"smax", "max", "i32", 4, as<int32_t>(kMaximum)},
    {"smax_x2", "max", "i64", 8, as<int64_t>(kMaximum)},
    {"umax", "max", "u32", 4, as<uint32_t>(kMaximum)},
    {"umax_x2", "max", "u64", 8, as<uint64_t>(kMaximum)},
    {"and", "and", "b32", 4, as<uint32_t>(std::bit_and<>{})},
    {"and_x2", "and", "b64", 8, as<uint64_t>(std::bit_and<>{})},
    {"or", "or", "b32", 4, as<uint32_t>(std::bit_or<>{})},
    {"or_x2", "or", "b64", 8, as<uint64_t>(std::bit_or<>{})},
    {"xor", "xor", "b32", 4, as<uint32_t>(std::bit_xor<>{})},
    {"xor_x2", "xor", "b64", 8, as<uint64_t>(std::bit_xor<>{})},
    {"", "mskor", "b32", 4, as<uint32_t>(kMaskedOr), kSecondData},
    {"", "mskor", "b64", 8, as<uint64_t>(kMaskedOr), kSecondData},
    {"", "wrap", "b32", 4, as<uint32_t>(kWrap), kSecondData},
    {"", "condxchg32", "b64", 8, as<uint64_t>(kConditionalExchange)},
    {"cmpswap", "", "", 4, as<uint32_t>(kCompareSwap), kSecondData},
    {"cmpswap_x2", "", "", 8, as<uint64_t>(kCompareSwap), kSecondData},
    {"fcmpswap", "", "", 4, as<float>(kFloatCompareSwap), kSecondData},
    {"fcmpswap_x2", "", "", 8, as<double>(kFloatCompareSwap), kSecondData},
    {"", "cmpst", "b32", 4, as<uint32_t>(kCompareStore), kSecondData},
    {"", "cmpst", "b64", 8, as<uint64_t>(kCompareStore), kSecondData},
    {"", "cmpst", "f32", 4, as<float>(kFloatCompareStore), kSecondData},
    {"", "cmpst", "f64", 8, as<double>(kFloatCompareStore), kSecondData},
    {"fmin", "min", "f32", 4, as<float>(kFloatMinimum)},
    {"fmin_x2", "min", "f64", 8, as<double>(kFloatMinimum)},
    {"min_f64", "", "", 8, as<double>(kFloatMinimum)},
    {"fmax", "max", "f32", 4, as<float>(kFloatMaximum)},
    {"fmax_x2", "max", "f64", 8, as<double>(kFloatMaximum)},
    {"max_f64", "", "", 8, as<double>(kFloatMaximum)},
    {"add_f32", "add", "f32", 4, as<float>(kFloatAdd)},
    {"add_f64", "add", "f64", 8, as<double>(kDoubleAdd)},
    {"pk_add_f16", "pk_add", "f16", 4, as<uint32_t>(kHalfAdd)},
    {"pk_add_bf16", "pk_add", "bf16", 4, as<uint32_t>(kBf16Add)},
});

}  // namespace

std::span<const Atomic> atomics() { return kAtomics; }

void add_atomics(OpcodeTable& table, std::string_view prefix, Space space, const Operation& operation, uint32_t rules) {
  for (const Atomic& atomic : kAtomics) {
    if (atomic.memory_name.empty()) continue;
    table.add({prefix, "_atomic_", atomic.memory_name}, operation)
        .accessing(space, Access::atomic, atomic.bytes)
        .by(atomic.rules | rules)
        .atomic = atomic.function;
  }
}

}  // namespace gcnsim::isa
