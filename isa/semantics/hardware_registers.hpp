#pragma once

#include <cstdint>

#include "isa/registers.hpp"

namespace gcnsim::isa {

// The simm16 of s_getreg and s_setreg.
struct HardwareField {
  enum Id : uint8_t { mode = 1, status = 2, hardware_id = 4, lds_allocation = 6, memory_bases = 15, die = 20 };

  uint32_t id;
  uint32_t offset;
  uint32_t mask;

  explicit HardwareField(uint32_t code)
      : id(code & 63), offset(code >> 6 & 31), mask(~0U >> (31 - (code >> 11 & 31))) {}
};

// Places in Wave::scalars that no operand names: the fields of STATUS that the launch and s_setprio set, and XCC_ID.
constexpr Register kStatus = kXnackMask + 2;
constexpr Register kDie = kStatus + 1;
static_assert(kDie < kScalarCount);

// Fields of STATUS. SCC is bit 0.
constexpr int kLaunchPriorityShift = 1;
constexpr int kWavePriorityShift = 3;
constexpr uint32_t kExecIsZero = 1U << 9;
constexpr uint32_t kVccIsZero = 1U << 10;
constexpr uint32_t kInWorkgroup = 1U << 11;
constexpr uint32_t kWaveValid = 1U << 16;
constexpr uint32_t kReplayAllowed = 1U << 22;
constexpr uint32_t kScratchEnabled = 1U << 28;

}  // namespace gcnsim::isa
