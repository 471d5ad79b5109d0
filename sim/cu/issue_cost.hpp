#pragma once

#include <cstdint>

#include "isa/counters.hpp"
#include "isa/instruction.hpp"
#include "sim/gpu.hpp"

namespace gcnsim::sim {

// All that the issue rules need to know about an instruction on one GPU.
struct IssueCost {
  uint32_t address = 0;  // the low bits suffice
  uint8_t size = 4;
  isa::Unit unit = isa::Unit::valu;
  isa::Control control = isa::Control::none;
  uint16_t hold = 4;     // cycles until the wave's next turn
  uint16_t busy = 4;     // cycles for which a vector or matrix unit is occupied
  isa::Counts counts{};  // what s_waitcnt waits for; otherwise what the instruction adds to the counters
};

IssueCost issue_cost(const Gpu& gpu, const isa::Instruction& instruction);

}  // namespace gcnsim::sim
