#pragma once

#include <cstdint>

#include "isa/counters.hpp"
#include "isa/instruction.hpp"
#include "sim/gpu.hpp"

namespace gcnsim::sim {

// What a wave competes for with the other waves of its SIMD. Two waves can share a turn of `plain_valu` on gfx942.
enum class Port : uint8_t { plain_valu, valu, matrix, scalar, lds, vector_memory, exporter, branch, none };
constexpr int kPortCount = static_cast<int>(Port::none) + 1;

// What an instruction leaves behind that can hold a later one of its wave back.
enum class Mark : uint8_t {
  none,
  valu,
  valu_sgpr,
  valu_vcc,
  valu_exec,
  valu_vcc_exec,
  salu,
  salu_vcc,
  salu_exec,
  matrix
};
constexpr int kMarkCount = static_cast<int>(Mark::matrix) + 1;

// Which of the issue rules an instruction must pass.
enum class Gate : uint8_t {
  none,
  salu,
  lds,
  vector_memory,
  counter,
  wait,
  scc_branch,
  vcc_branch,
  exec_branch,
  packed
};

// All that the issue rules need to know about an instruction on one GPU.
struct IssueCost {
  uint32_t address = 0;  // the low bits suffice
  uint8_t size = 4;
  isa::Unit unit = isa::Unit::valu;
  isa::Control control = isa::Control::none;
  Port port = Port::none;
  Mark mark = Mark::none;
  Gate gate = Gate::none;
  bool plain = true;        // it takes one turn and does nothing else that timing sees
  uint8_t priority = 0;     // of s_setprio
  isa::Counts counts{};     // what s_waitcnt waits for; otherwise what the instruction adds to the counters
  uint8_t lds_phases = 0;   // cycles of the banks with no conflict
  uint16_t hold = 4;        // cycles until the wave's next turn
  uint16_t busy = 4;        // cycles for which it occupies the vector or matrix unit, or the port into the LDS
  uint16_t lds_return = 0;  // cycles of the port out of the LDS
  int32_t lds_latency = 0;  // from its turn at the banks until it is done
};

// Whether it goes through MemoryPipes, and on to the wait counters.
inline bool touches_memory(const IssueCost& op) {
  return op.gate == Gate::lds || op.gate == Gate::vector_memory || op.gate == Gate::counter;
}

IssueCost issue_cost(const Gpu& gpu, const isa::Instruction& instruction);

}  // namespace gcnsim::sim
