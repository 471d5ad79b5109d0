#pragma once

#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "isa/data_flow.hpp"
#include "scheduler/ir/item.hpp"
#include "scheduler/ir/register_set.hpp"

namespace gcnsim::scheduler {

constexpr uint32_t kFetchBytes = 32;

// A way into a loop. The instructions are the input's.
struct LoopEntry {
  uint32_t target = 0;
  uint32_t loop_begin = 0;
  RegisterSet touched;  // by the loop
};

// A basic block, cut further at labels and directives.
struct Block {
  std::vector<Item> items;
  uint32_t begin = 0;  // the input's instructions whose lines it replaces; none if a pass made it
  uint32_t end = 0;
  std::string label;  // that a pass gave it
  uint32_t part = 0;  // the first instruction of the innermost loop or the block of the input that it comes from

  std::vector<uint32_t> successors;
  std::vector<uint32_t> predecessors;
  bool falls_through = false;  // to the block that follows it
  bool may_finish = false;
  bool drains = false;  // it ends in a call that completes all memory operations
  bool frozen = false;  // it belongs to another function, or must keep its size

  double weight = 0;  // how often it runs
  double taken = 0;   // how often it leaves by a jump

  uint32_t address = 0;
  uint32_t alignment = 0;  // in bytes, by a directive
  bool follows_on = true;  // its address depends on the size of the block before it
  uint32_t skipped = 0;    // bytes in front of it that never run
  uint32_t padding = 0;    // s_nop instructions in front of its label

  // Loops that are entered from here. Loads that the input completes first stay so, and the loop need not wait.
  std::vector<LoopEntry> settles;

  // Where the terminator is, or would be.
  size_t body_end() const;
};

// A kernel in the form that the passes rewrite.
struct Code {
  std::vector<Block> blocks;  // in address order
  std::vector<uint32_t> entries;
  int pipelined_loops = 0;
  bool has_copies = false;  // of some of the input's instructions

  // How often control goes from one block to the other.
  double edge_weight(uint32_t from, uint32_t to) const;
  bool jumps(uint32_t from, uint32_t to) const { return to != from + 1 || !blocks[from].falls_through; }
  // Rebuilds the predecessors from the successors.
  void link();
};

// Gives every block and item its address.
void lay_out(Code& code);
// Gives the items their addresses from the block's own, and returns where it ends.
uint32_t lay_out(Block& block);
// Where a block starts if the code before it ends at `address`.
uint32_t start_of(const Block& block, uint32_t address);

// The state on entry to each block, by isa::solve_forward, from `initial` at every block.
template <typename State, typename Transfer>
std::vector<std::optional<State>> block_entry_states(const Code& code, const State& initial, Transfer transfer) {
  std::vector<uint32_t> order(code.blocks.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::optional<State>> states(code.blocks.size(), initial);
  isa::solve_forward(code.blocks, order, states, transfer);
  return states;
}

}  // namespace gcnsim::scheduler
