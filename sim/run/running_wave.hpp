#pragma once

#include <cstdint>
#include <memory>
#include <memory_resource>
#include <vector>

#include "isa/wave.hpp"
#include "sim/run/path_tree.hpp"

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
  bool followed = false;  // it has a lap, or is in a PathTree
  uint32_t iterations_left = 0;
  uint64_t masked_flops = 0;  // that its inactive lanes did not do
  isa::Wave state;
  std::pmr::vector<isa::Lanes> registers;
  uint64_t number = 0;  // over the launch
  PathTree* paths = nullptr;
  PathTree::Position position;
  bool within_stretch = false;  // that it has been through in the tree
  std::unique_ptr<Lap> lap;
};

}  // namespace gcnsim::sim
