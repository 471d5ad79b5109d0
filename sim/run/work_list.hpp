#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "isa/program.hpp"
#include "sim/run/timing_slice.hpp"

namespace gcnsim::sim {

// The instructions of a stretch of code that have work to do: no waits and nops, and nothing outside a slice.
class WorkList {
 public:
  struct Item {
    const isa::Instruction* instruction;
    uint32_t index;
  };

  // `slice` may be null.
  WorkList(const isa::Program& program, uint32_t begin, uint32_t end, const TimingSlice* slice);
  WorkList(const WorkList&) = delete;
  WorkList& operator=(const WorkList&) = delete;

  std::span<const Item> between(uint32_t first, uint32_t last) const {
    return {items_.data() + starts_[first - begin_], items_.data() + starts_[last + 1 - begin_]};
  }

  // A slice's vector registers are renumbered into so many VGPRs, which stay in the host's cache.
  uint32_t sliced_registers() const { return sliced_registers_; }

 private:
  void renumber();

  uint32_t begin_;
  std::vector<uint32_t> starts_;  // for each instruction, the first item at or after it
  std::vector<Item> items_;
  std::vector<isa::Instruction> sliced_;
  uint32_t sliced_registers_ = 0;
};

}  // namespace gcnsim::sim
