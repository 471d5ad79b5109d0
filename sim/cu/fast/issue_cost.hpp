#pragma once

#include <array>
#include <cstdint>

#include "isa/counters.hpp"
#include "isa/instruction.hpp"
#include "sim/cu/fast/stamp.hpp"
#include "sim/cu/memory_pipes.hpp"
#include "sim/gpu.hpp"

namespace gcnsim::sim {

// What a wave competes for with the other waves of its SIMD. On gfx942 a 4-byte `plain_valu` can join a turn.
// Nobody claims `none`, and nobody waits for `unused`.
enum class Port : uint8_t { plain_valu, valu, matrix, scalar, lds, vector_memory, exporter, branch, none, unused };
constexpr int kPortCount = static_cast<int>(Port::unused) + 1;

// A kind of instruction that can hold a later one of its wave back: `valu_vcc` is a VALU write of VCC.
// Nobody leaves `none`, and nobody waits for `unused`.
enum class Mark : uint8_t {
  valu,
  valu_sgpr,
  valu_vcc,
  valu_exec,
  salu,
  salu_vcc,
  salu_exec,
  matrix,
  matrix_reads,
  none,
  unused
};
constexpr int kMarkCount = static_cast<int>(Mark::unused) + 1;

// The issue rules as they apply to one instruction on one GPU. Every instruction has the same number of marks, gaps and
// claims, so that applying them takes no branch.
struct IssueCost {
  uint32_t address = 0;  // the low bits suffice
  uint8_t size = 4;
  isa::Unit unit = isa::Unit::valu;
  isa::Control control = isa::Control::none;
  Port port = Port::none;
  bool plain = true;                    // it is no branch, barrier, memory instruction, long idle or the like
  bool leaves_room = false;             // in its turn of the vector ALU, for a `plain_valu`
  bool counted = false;                 // it adds to the counters
  bool waits = false;                   // for the counters, because it is a wait or needs room in them
  bool leads_to_vector_memory = false;  // within a few instructions; only a hint for the host's cache
  uint8_t priority = 0;                 // of s_setprio
  isa::Counts counts{};                 // what s_waitcnt waits for; otherwise what the instruction adds to the counters
  isa::Counts room{};                   // the most that the counters may hold for that to fit

  // It is the wave's latest instruction of these kinds, from its issue. An MFMA's two count from `mark_delays` later.
  std::array<Mark, 4> marks{Mark::unused, Mark::unused, Mark::unused, Mark::unused};
  // It waits for gaps[i] after the wave's latest instruction of kind after[i].
  std::array<Mark, 3> after{Mark::none, Mark::none, Mark::none};
  // It keeps claimed[i] for claims[i]. The first is freed first.
  std::array<Port, 3> claimed{Port::unused, Port::unused, Port::unused};
  std::array<uint16_t, 2> mark_delays{};
  uint16_t hold = 4;  // cycles until the wave's next turn
  uint16_t busy = 4;  // cycles for which it occupies the vector or matrix unit, or its port into memory
  LdsTransfer lds;
  std::array<Stamp, 3> gaps{Stamp(0, 0), Stamp(0, 0), Stamp(0, 0)};
  std::array<Stamp, 3> claims{Stamp(0, 0), Stamp(0, 0), Stamp(0, 0)};

  bool is_matrix() const { return marks[0] == Mark::matrix; }
  // Whether it goes through MemoryPipes.
  bool touches_memory() const { return counted || unit == isa::Unit::vmem; }
};

IssueCost issue_cost(const Gpu& gpu, const isa::Instruction& instruction);

}  // namespace gcnsim::sim
