#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <type_traits>

#include "isa/opcode_table.hpp"
#include "isa/semantics/numbers.hpp"

// An ALU opcode is written as a lambda, and its operand types are read off that lambda's C++ types. A `bool` parameter
// is SCC or a lane's bit of a mask, and a `bool` or Flagged result sets one.

namespace gcnsim::isa {

// A result with a carry or a condition.
template <class T>
struct Flagged {
  T value;
  bool flag;
};
template <class T>
Flagged(T, bool) -> Flagged<T>;

// Two 16-bit numbers in a dword; or the two registers of a 64-bit number, which is quicker where it will do.
template <class T>
struct Pair {
  T low;
  T high;
};

using Dwords4 = std::array<uint32_t, 4>;

// An optional last parameter of a vector operation.
struct Context {
  int lane;
  uint32_t mode;
  bool clamp;
  uint8_t truth_table;

  // An integer result wraps, or saturates under the clamp modifier.
  template <class T, class Wide>
  T fit(Wide exact) const {
    return clamp ? saturate<T>(exact) : static_cast<T>(exact);
  }
};

template <class T>
constexpr Type type_of() {
  if constexpr (std::is_same_v<T, bool>) return Type::mask;
  if constexpr (std::is_same_v<T, uint16_t> || std::is_same_v<T, int16_t>) return Type::int16;
  if constexpr (std::is_same_v<T, uint32_t> || std::is_same_v<T, int32_t>) return Type::int32;
  if constexpr (std::is_same_v<T, uint64_t> || std::is_same_v<T, Pair<uint32_t>>) return Type::uint64;
  if constexpr (std::is_same_v<T, int64_t>) return Type::int64;
  if constexpr (std::is_same_v<T, Dwords4>) return Type::int128;
  if constexpr (std::is_same_v<T, Half>) return Type::f16;
  if constexpr (std::is_same_v<T, float>) return Type::f32;
  if constexpr (std::is_same_v<T, double>) return Type::f64;
  if constexpr (std::is_same_v<T, Pair<uint16_t>> || std::is_same_v<T, Pair<int16_t>>) return Type::int16_pair;
  if constexpr (std::is_same_v<T, Pair<Half>>) return Type::f16_pair;
  if constexpr (std::is_same_v<T, Bfloat>) return Type::bf16;
  if constexpr (std::is_same_v<T, Pair<Bfloat>>) return Type::bf16_pair;
  return Type::none;
}

template <class T>
struct ValueOf {
  using type = T;
};
template <class T>
struct ValueOf<Flagged<T>> {
  using type = T;
};
template <>
struct ValueOf<bool> {
  using type = void;
};

template <class Method>
struct MethodTraits;

template <class Class, class Returned, class... Arguments>
struct MethodTraits<Returned (Class::*)(Arguments...) const> {
  using Value = ValueOf<Returned>::type;
  template <size_t kIndex>
  using Parameter = std::tuple_element_t<kIndex, std::tuple<Arguments...>>;
  using Indices = std::index_sequence_for<Arguments...>;

  static constexpr bool kHasValue = !std::is_void_v<Value>;
  static constexpr bool kSetsFlag = !std::is_same_v<Value, Returned>;
  static constexpr bool kReadsFlag = (std::is_same_v<Arguments, bool> || ...);
  static constexpr bool kHasContext = (std::is_same_v<Arguments, Context> || ...);
  static constexpr Signature kSignature = {type_of<Value>(), {type_of<Arguments>()...}, kSetsFlag};
};

template <class Lambda>
using TraitsOf = MethodTraits<decltype(&Lambda::operator())>;

// The type's name at the end of a mnemonic.
template <class T>
constexpr std::string_view suffix_of() {
  constexpr int kSize = std::is_same_v<T, Half> ? 0 : std::countr_zero(sizeof(T)) - 1;
  if constexpr (Float<T>) return std::array{"_f16", "_f32", "_f64"}[kSize];
  return std::is_signed_v<T> ? std::array{"_i16", "_i32", "_i64"}[kSize] : std::array{"_u16", "_u32", "_u64"}[kSize];
}
template <class T>
constexpr std::string_view kSuffix = suffix_of<T>();
template <class T>
constexpr std::string_view kBitsSuffix = sizeof(T) == 2   ? "_b16"
                                         : sizeof(T) == 4 ? "_b32"
                                                          : "_b64";

}  // namespace gcnsim::isa
