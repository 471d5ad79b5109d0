#pragma once

#include <bit>
#include <cstdint>

#include "isa/semantics/host.hpp"
#include "isa/wave.hpp"

// Reading and writing a wave's registers, for all families.

namespace gcnsim::isa {

// Fields of MODE. f16 shares those of f64.
constexpr uint32_t kRoundingModes = 0xf;
constexpr uint32_t kKeepF32Inputs = 1U << 4;
constexpr uint32_t kKeepF32Outputs = 1U << 5;
constexpr uint32_t kKeepF64Inputs = 1U << 6;
constexpr uint32_t kKeepF64Outputs = 1U << 7;
constexpr uint32_t kDenormalModes = 0xf0;
constexpr uint32_t kDx10Clamp = 1U << 8;
constexpr uint32_t kIeeeMode = 1U << 9;
constexpr uint32_t kFp16Overflow = 1U << 23;
constexpr uint32_t kGprIndexing = 1U << 27;
constexpr uint32_t kVectorSkip = 1U << 28;

// Operand codes of the sources that have no storage.
constexpr uint32_t kSharedBaseCode = 235;
constexpr uint32_t kSharedLimitCode = 236;
constexpr uint32_t kPrivateBaseCode = 237;
constexpr uint32_t kPrivateLimitCode = 238;
constexpr uint32_t kVcczCode = 251;
constexpr uint32_t kExeczCode = 252;
constexpr uint32_t kSccCode = 253;
constexpr uint32_t kLdsDirectCode = 254;

constexpr uint64_t kAllLanes = ~uint64_t{0};

uint64_t special_value(const Wave& wave, const Operand& operand);

// The semantics of an instruction with no effect here, and of one that cannot be executed.
void do_nothing(Wave& wave, const Instruction& instruction);
void refuse(Wave& wave, const Instruction& instruction);

// An operand that is the same in all lanes. An absent one reads 0.
template <class T = uint32_t>
T scalar_value(const Wave& wave, const Operand& operand) {
  if (operand.is_register()) {
    return static_cast<T>(sizeof(T) == 8 ? wave.pair(operand.range.first) : wave.scalars[operand.range.first]);
  }
  return static_cast<T>(operand.kind == Operand::Kind::special ? special_value(wave, operand) : operand.value);
}

template <class T>
void set_scalar(Wave& wave, const Operand& operand, T value) {
  if constexpr (sizeof(T) == 8) {
    wave.set_pair(operand.range.first, value);
  } else {
    wave.scalars[operand.range.first] = value;
  }
}

// The first register of a vector operand.
inline Lanes* lanes_of(const Wave& wave, const Operand& operand) {
  const Register first = operand.range.first;
  return first >= kFirstAgpr ? wave.agprs + (first - kFirstAgpr) : wave.vgprs + (first - kFirstVgpr);
}

// One lane's 32 bits of a source from bit `first` up, where numbers are packed across its registers. Every dword of a
// constant is the same.
inline uint32_t bits_at(const Wave& wave, const Operand& operand, int lane, int first) {
  const auto dword = [&](int index) -> uint64_t {
    if (!operand.is_register()) return scalar_value(wave, operand);
    if (index >= operand.range.count) return 0;
    return operand.range.is_vector() ? lanes_of(wave, operand)[index][lane] : wave.scalars[operand.range.first + index];
  };
  return (dword(first / 32) | dword(first / 32 + 1) << 32) >> first % 32;
}

// The lanes for which a memory instruction runs.
inline uint64_t active_lanes(const Wave& wave) { return (wave.scalars[kMode] & kVectorSkip) != 0 ? 0 : wave.exec(); }

inline bool has_lane(uint64_t lanes, int lane) { return (lanes >> lane & 1) != 0; }

template <class Body>
void for_each_lane(uint64_t lanes, Body body) {
  for (; lanes != 0; lanes &= lanes - 1) body(std::countr_zero(lanes));
}

// Vectorised loops turn masks into lanes and back through this table, half a wave at a time.
constexpr int kHalfWave = kLanes / 2;
alignas(64) inline constexpr auto kLaneBit = [] {
  std::array<uint32_t, kHalfWave> bits{};
  for (int lane = 0; lane < kHalfWave; ++lane) bits[lane] = 1U << lane;
  return bits;
}();

template <class Predicate>
[[gnu::always_inline]] inline uint64_t lanes_where(Predicate predicate) {
  uint64_t lanes = 0;
  for (int first = 0; first < kLanes; first += kHalfWave) {
    uint32_t half = 0;
    GCNSIM_EACH_LANE
    for (int i = 0; i < kHalfWave; ++i) half |= kLaneBit[i] & -static_cast<uint32_t>(predicate(first + i));
    lanes |= uint64_t{half} << first;
  }
  return lanes;
}

// Sets every element to value(lane).
template <class Array, class Value>
[[gnu::always_inline]] inline void set_lanes(Array& destination, Value value) {
  GCNSIM_EACH_LANE
  for (int lane = 0; lane < kLanes; ++lane) destination[lane] = value(lane);
}

// The same for some lanes. `value` is evaluated for all.
template <class Value>
[[gnu::always_inline]] inline void set_lanes(Lanes& destination, uint64_t lanes, Value value) {
  for (int first = 0; first < kLanes; first += kHalfWave) {
    const auto half = static_cast<uint32_t>(lanes >> first);
    GCNSIM_EACH_LANE
    for (int i = 0; i < kHalfWave; ++i) {
      const uint32_t kept = (half & kLaneBit[i]) == 0 ? ~0U : 0;
      destination[first + i] = (destination[first + i] & kept) | (value(first + i) & ~kept);
    }
  }
}

[[gnu::always_inline]] inline void copy_lanes(Lanes& destination, uint64_t lanes, const Lanes& source) {
  const auto value = [&](int lane) { return source[lane]; };
  if (lanes == kAllLanes) {
    set_lanes(destination, value);
  } else {
    set_lanes(destination, lanes, value);
  }
}

inline void fill_lanes(Lanes& destination, uint64_t lanes, uint32_t value) {
  set_lanes(destination, lanes, [value](int) { return value; });
}

}  // namespace gcnsim::isa
