#pragma once

#include <optional>
#include <vector>

#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

// A natural loop: a header that dominates it, and all blocks that can reach a jump back there without passing it.
struct Loop {
  uint32_t header = 0;
  std::vector<uint32_t> blocks;  // in address order
  bool innermost = true;
};

// The dominators and the loops of a control-flow graph. A cycle that can be entered at two blocks is no loop.
class LoopNest {
 public:
  explicit LoopNest(const Code& code);

  // The nearest block through which every path to this one leads. Empty for an entry, and for what nothing reaches.
  std::optional<uint32_t> immediate_dominator(uint32_t block) const;
  const std::vector<Loop>& loops() const { return loops_; }  // by their headers
  int depth(uint32_t block) const { return depths_[block]; }
  bool share_a_loop(uint32_t one, uint32_t other) const;

 private:
  std::vector<size_t> dominators_;
  std::vector<Loop> loops_;
  std::vector<int> depths_;
};

// The blocks on the paths from the dominator to the block; empty if they are too many or lead through the block.
std::optional<std::vector<uint32_t>> blocks_between(const Code& code, uint32_t dominator, uint32_t block);

}  // namespace gcnsim::scheduler
