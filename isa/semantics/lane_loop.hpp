#pragma once

#include <cstdint>
#include <utility>

#include "isa/opcode_table.hpp"
#include "isa/semantics/operands.hpp"
#include "isa/semantics/signature.hpp"
#include "isa/semantics/vector_driver.hpp"

// The one loop over lanes, into which each vector ALU operation is inlined. It computes all 64 lanes and flushes
// denormals; EXEC, operand modifiers, rounding modes and the choice of NaN are left to vector_driver.cpp.

namespace gcnsim::isa {

template <class T>
[[gnu::always_inline]] inline T get_lane(const Lanes* registers, int lane) {
  const uint32_t low = registers[0][lane];
  if constexpr (std::is_same_v<T, Dwords4>) {
    return {low, registers[1][lane], registers[2][lane], registers[3][lane]};
  } else if constexpr (std::is_same_v<T, Pair<uint32_t>>) {
    return {low, registers[1][lane]};
  } else if constexpr (std::is_same_v<T, Pair<Half>>) {
    return {from_bits<Half>(low), from_bits<Half>(low >> 16)};
  } else if constexpr (type_of<T>() == Type::int16_pair || type_of<T>() == Type::bf16_pair) {
    return {static_cast<decltype(T::low)>(low), static_cast<decltype(T::low)>(low >> 16)};
  } else if constexpr (sizeof(T) == 8) {
    return std::bit_cast<T>(low | uint64_t{registers[1][lane]} << 32);
  } else if constexpr (Float<T>) {
    return from_bits<T>(low);
  } else {
    return static_cast<T>(low);
  }
}

template <class T>
[[gnu::always_inline]] inline void put_lane(Lanes* registers, int lane, T value) {
  if constexpr (std::is_same_v<T, Dwords4>) {
    for (size_t i = 0; i < value.size(); ++i) registers[i][lane] = value[i];
  } else if constexpr (std::is_same_v<T, Pair<uint32_t>>) {
    registers[0][lane] = value.low;
    registers[1][lane] = value.high;
  } else if constexpr (Float<T>) {
    put_lane(registers, lane, bits_of(value));
  } else {
    const auto bits = static_cast<std::make_unsigned_t<T>>(value);
    registers[0][lane] = static_cast<uint32_t>(bits);
    if constexpr (sizeof(T) == 8) registers[1][lane] = bits >> 32;
  }
}

template <class T>
constexpr uint32_t kKeepInputs = !Float<T>                  ? 0
                                 : std::is_same_v<T, float> ? kKeepF32Inputs
                                                            : kKeepF64Inputs;
template <class T>
constexpr uint32_t kKeepOutputs = kKeepInputs<T> << 1;

enum class Care : uint8_t {
  none,      // nothing is flushed or clamped
  watchful,  // f32 denormals are only looked for, which takes half the work of flushing them
  full,
};

template <class Function, Care kCare, class Indices = TraitsOf<Function>::Indices>
struct LaneLoopOf;

template <class Function, Care kCare, size_t... kIndex>
struct LaneLoopOf<Function, kCare, std::index_sequence<kIndex...>> {
  using Traits = TraitsOf<Function>;
  using Value = Traits::Value;
  static constexpr uint32_t kModeBits =
      (kKeepOutputs<Value> | ... | kKeepInputs<typename Traits::template Parameter<kIndex>>);
  // An f32's bits times -2 exceed this only if it is denormal.
  static constexpr uint32_t kMostNormal = 0xff000000;

  template <Float T>
  [[gnu::always_inline]] static T screened(T value, bool flushes, uint32_t& watched, uint32_t alarm = 0) {
    if constexpr (kCare == Care::watchful) {
      const uint32_t key = (0 - 2 * bits_of(value)) | alarm;
      watched = key > watched ? key : watched;
    }
    return kCare == Care::full ? flush(value, flushes) : value;
  }

  template <size_t kSource, class T = Traits::template Parameter<kSource>>
  [[gnu::always_inline]] static T argument(const LaneArguments& in, int lane, bool flag, uint32_t& watched) {
    if constexpr (std::is_same_v<T, Context>) {
      return {lane, in.mode, kCare == Care::full && in.clamp, in.truth_table};
    } else if constexpr (std::is_same_v<T, bool>) {
      return flag;
    } else if constexpr (Float<T>) {
      return screened(get_lane<T>(in.src[kSource], lane), (in.mode & kKeepInputs<T>) == 0, watched);
    } else {
      return get_lane<T>(in.src[kSource], lane);
    }
  }

  // Returns all ones if the value is a NaN.
  template <class T>
  [[gnu::always_inline]] static uint32_t store(const LaneArguments& in, int lane, T value, uint32_t& watched) {
    if constexpr (Float<T>) {
      const uint32_t nan = is_nan(value) ? ~0U : 0;
      // A watchful loop leaves NaNs to its second run too, and so has only one thing to gather from the lanes.
      put_lane(in.dst, lane, screened(value, (in.mode & kKeepOutputs<T>) == 0, watched, nan));
      return kCare == Care::watchful ? 0 : nan;
    } else {
      put_lane(in.dst, lane, value);
      return 0;
    }
  }

  [[gnu::always_inline]] static bool run(LaneArguments& arguments) {
    constexpr int kChunk = Traits::kSetsFlag || Traits::kReadsFlag ? kHalfWave : kLanes;
    // A copy, which the stores below cannot alias.
    const LaneArguments in = {{arguments.src[0], arguments.src[1], arguments.src[2]},
                              arguments.dst,
                              arguments.mask,
                              arguments.mode,
                              arguments.clamp,
                              arguments.truth_table};
    uint64_t flags = 0;
    uint32_t nans = 0;
    uint32_t watched = 0;
    for (int first = 0; first < kLanes; first += kChunk) {
      const auto flags_in = static_cast<uint32_t>(in.mask >> first);
      uint32_t flags_out = 0;
      GCNSIM_EACH_LANE
      for (int i = 0; i < kChunk; ++i) {
        const uint32_t bit = kChunk == kHalfWave ? kLaneBit[i] : 0;
        // Not const: that would keep a Flagged result in memory, and the loop from being vectorised.
        auto result = Function{}(argument<kIndex>(in, first + i, (flags_in & bit) != 0, watched)...);
        if constexpr (!Traits::kSetsFlag) {
          nans |= store(in, first + i, result, watched);
        } else if constexpr (Traits::kHasValue) {
          nans |= store(in, first + i, result.value, watched);
          flags_out |= bit & -static_cast<uint32_t>(result.flag);
        } else {
          flags_out |= bit & -static_cast<uint32_t>(result);
        }
      }
      flags |= uint64_t{flags_out} << first;
    }
    if constexpr (kCare == Care::watchful) {
      // The drivers never let a floating-point result overwrite a source, so the loop can run again.
      if (watched > kMostNormal) return LaneLoopOf<Function, Care::full>::run(arguments);
    }
    if constexpr (Traits::kSetsFlag) arguments.mask = flags;
    return nans != 0;
  }
};

template <class Function>
[[gnu::always_inline]] inline bool careful_lane_loop(LaneArguments& arguments) {
  return LaneLoopOf<Function, Care::full>::run(arguments);
}

// The same for any host, out of line.
template <class Function>
[[gnu::noinline, gnu::flatten]] bool portable_lane_loop(LaneArguments& arguments) {
  return careful_lane_loop<Function>(arguments);
}

template <class Function>
[[gnu::always_inline]] inline bool quick_lane_loop(LaneArguments& arguments) {
  using Traits = TraitsOf<Function>;
  using Plain = LaneLoopOf<Function, Care::none>;
  if constexpr (Plain::kModeBits != 0) {
    if ((~arguments.mode & Plain::kModeBits) != 0) {
      constexpr bool kOnlyF32 = (Plain::kModeBits & (kKeepF64Inputs | kKeepF64Outputs)) == 0;
      if constexpr (kOnlyF32 && (Float<typename Traits::Value> || !Traits::kHasValue)) {
        return LaneLoopOf<Function, Care::watchful>::run(arguments);
      } else {
        return portable_lane_loop<Function>(arguments);
      }
    }
  } else if constexpr (Traits::kHasContext) {
    if (arguments.clamp) return portable_lane_loop<Function>(arguments);
  }
  return Plain::run(arguments);
}

// How much compile time an operation is worth.
enum class Use : uint8_t {
  rare,    // compiled once, for any host
  common,  // compiled for each kind of host
  hot,     // with quicker loops for when nothing needs flushing or clamping
};

template <Use kUse, class Function>
constexpr Versions<LaneLoop> lane_loops() {
  if constexpr (kUse == Use::rare) {
    return {portable_lane_loop<Function>};
  } else if constexpr (kUse == Use::common) {
    return kVersions<careful_lane_loop<Function>>;
  } else {
    // Portable hosts share the careful loop, so comparing hosts also compares the two loops.
    const Versions<LaneLoop> quick = Compiled<quick_lane_loop<Function>>::versions();
    return {portable_lane_loop<Function>, quick[HostVectors::avx2], quick[HostVectors::avx512]};
  }
}

template <Use kUse, class Function>
inline constexpr Operation kLaneOperation = {.signature = TraitsOf<Function>::kSignature,
                                             .lane_loop = lane_loops<kUse, Function>()};

// The operation that applies `Function` to each lane.
template <Use kUse = Use::rare, class Function>
const Operation& lanewise(Function /*function*/) {
  return kLaneOperation<kUse, Function>;
}

template <class Function>
const Operation& common(Function /*function*/) {
  return kLaneOperation<Use::common, Function>;
}

template <class Function>
const Operation& hot(Function /*function*/) {
  return kLaneOperation<Use::hot, Function>;
}

}  // namespace gcnsim::isa
