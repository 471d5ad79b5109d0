#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "isa/instruction.hpp"
#include "isa/memory.hpp"
#include "isa/registers.hpp"

namespace gcnsim::isa {

class DroppedStores;
class StoreBuffer;
struct Program;

// One vector register.
struct alignas(64) Lanes : std::array<uint32_t, kLanes> {};

// The addresses that the last memory instruction touched: all that timing sees of it.
// Every instruction of the smem, lds and vmem units sets the masks and `dword_stride`.
struct Footprint {
  uint64_t global_lanes = 0;  // active and in range; a scalar access is lane 0
  uint64_t lds_lanes = 0;
  // Bytes between one dword of a lane's access and the next: 4, or more in swizzled buffers and scratch.
  uint32_t dword_stride = 4;
  bool cache_swizzled = false;                        // by its descriptor; only a buffer instruction sets it
  alignas(64) std::array<uint64_t, kLanes> global{};  // after swizzling
  alignas(64) std::array<uint32_t, kLanes> lds{};
  alignas(64) std::array<uint32_t, kLanes> second_lds{};  // for kTwoAddresses
};

// Thrown by semantics. The simulator adds the wave and the line, and rethrows it as a KernelFault.
struct LaneFault {
  int lane = -1;  // -1 for a scalar instruction
  std::string message;
};

// A wave's architectural state, and what it can reach.
struct Wave {
  std::array<uint32_t, kScalarCount> scalars{};  // indexed by Register; SCC is 0 or 1
  // vgprs[0, vgpr_count) and agprs[0, agpr_count) are storage for at least every register that reachable code names.
  // Indexed accesses beyond them follow the ISA's out-of-range rule.
  Lanes* vgprs = nullptr;
  Lanes* agprs = nullptr;
  uint32_t vgpr_count = 0;
  uint32_t agpr_count = 0;
  uint32_t next = 0;  // index in Program::code; already past the current instruction when its semantics run

  const Program* program = nullptr;
  Memory* memory = nullptr;
  Footprint* footprint = nullptr;
  // Stores to global memory other than scratch are left out if this is set, or else wait in `stores` if that is.
  DroppedStores* dropped_stores = nullptr;
  StoreBuffer* stores = nullptr;
  std::span<uint8_t> lds;
  uint64_t scratch_arena = 0;  // gfx7/8 add FLAT_SCRATCH's offset to this; on gfx9 that register is a whole address
  uint64_t clock = 0;          // what s_memtime returns
  uint64_t real_time = 0;      // what s_memrealtime returns
  uint32_t hardware_id = 0;    // HW_REG_HW_ID

  uint64_t pair(Register first) const { return scalars[first] | uint64_t{scalars[first + 1]} << 32; }
  void set_pair(Register first, uint64_t value) {
    scalars[first] = static_cast<uint32_t>(value);
    scalars[first + 1] = static_cast<uint32_t>(value >> 32);
  }
  uint64_t exec() const { return pair(kExec); }
};

// Changes registers, memory, `next` and the footprint. Waits, barriers and s_endpgm do nothing here: they are the
// caller's. A kNotExecutable opcode throws an InputError with no location (s_trap, a LaneFault).
inline void execute(Wave& wave, const Instruction& instruction) {
  ++wave.next;
  instruction.semantics(wave, instruction);
}

}  // namespace gcnsim::isa
