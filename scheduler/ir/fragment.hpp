#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "scheduler/ir/code.hpp"
#include "scheduler/ir/source.hpp"

namespace gcnsim::scheduler {

// Blocks that a pass is making, in address order. Their successors count from the first of them.
class Fragment {
 public:
  Fragment(const Source& source, uint32_t part) : source_(source), part_(part) {}

  // The block before it falls into it, unless that ends in a jump.
  void start(double weight, const std::string& name = "");
  // Inner branches, with their Item::skips, cut the items into blocks. `trip` is added to each item's.
  void append(std::span<const Item> items, int trip = 0);
  // Ends the block with a copy of a conditional branch, which is taken when that is, or else when it is not.
  void branch(const Item& like, bool when_taken, const std::string& target, double taken);
  void jump(const std::string& target);

  std::vector<Block> finish();

 private:
  std::string label_for(const std::string& name) const;
  void end_with(Item branch, const std::string& target, double taken);

  const Source& source_;
  uint32_t part_;
  std::vector<Block> blocks_;
  std::map<std::string, uint32_t> labels_;
  std::vector<std::pair<size_t, std::string>> jumps_;
  int joins_ = 0;
};

// A branch or a jump to a block of the code, which is given a label.
Item branch_to(const Source& source, Block& target, isa::Mnemonic kind);

// Puts a fragment in place of some blocks, which are left empty. It starts at the first of them, and goes on to `exit`,
// or ends the snippet.
void replace_blocks(const Source& source, Code& code, std::span<const uint32_t> replaced, std::optional<uint32_t> exit,
                    std::vector<Block> fragment);

// Takes out the jumps that pass over nothing.
void drop_idle_jumps(Code& code);

}  // namespace gcnsim::scheduler
