#pragma once

#include <cstdint>
#include <memory>
#include <memory_resource>
#include <optional>
#include <vector>

#include "isa/check/check.hpp"
#include "isa/wave.hpp"

namespace gcnsim::sim {

inline bool has_footprint(const isa::Instruction& instruction) {
  const isa::Unit unit = instruction.opcode->unit;
  return unit == isa::Unit::smem || unit == isa::Unit::lds || unit == isa::Unit::vmem;
}

// A wave as it once was, to see whether it comes round to that again.
struct Lap {
  std::array<uint32_t, isa::kScalarCount> scalars{};
  uint64_t registers = 0;  // a hash
  uint32_t next = 0;
  uint32_t iterations_left = 0;
  uint64_t written = 0;  // a hash of what it has stored on this lap
  uint64_t written_before = 0;
  uint32_t polled = isa::kNoInstruction;  // the last instruction that read memory
  bool moved = false;
  bool repeated = false;
};

// A wave with its registers. The storage serves one wave after another.
struct RunningWave {
  bool done = true;
  bool followed = false;  // it has a checker or a lap
  uint32_t iterations_left = 0;
  isa::Wave state;
  std::pmr::vector<isa::Lanes> registers;
  uint64_t number = 0;  // over the launch
  std::optional<isa::PathChecker> checker;
  std::unique_ptr<Lap> lap;
};

}  // namespace gcnsim::sim
