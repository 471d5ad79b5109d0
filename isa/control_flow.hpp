#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "isa/program.hpp"

namespace gcnsim::isa {

constexpr uint32_t kNoBlock = UINT32_MAX;

// How control leaves a block.
enum class Exit : uint8_t {
  falls_through,  // its last instruction is an ordinary one
  jump,           // s_branch, or a long branch or tail call through s_getpc_b64 and s_setpc_b64
  conditional,
  call,          // the successor is the callee; the callee's returns lead to the instruction after the call
  unknown_call,  // through a pointer: the successor is the next block, and by the ABI the callee drains every counter
  returns,       // any other s_setpc_b64
  end,           // s_endpgm
};

struct Block {
  uint32_t begin = 0;  // its instructions in Program::code
  uint32_t end = 0;
  Exit exit = Exit::falls_through;
  uint32_t target = kNoInstruction;  // of a jump, conditional branch or call
  bool may_finish = false;           // the wave may end here: at s_endpgm, or by leaving a snippet's last line
  std::vector<uint32_t> successors;  // where control really goes: into callees, and back from them
  std::vector<uint32_t> predecessors;
};

// The basic blocks that a kernel can reach, in itself and in the functions that it calls. Labels play no part: only
// an instruction that transfers control, or the target of one, starts a block.
class ControlFlow {
 public:
  // With `repeats`, the end of a snippet leads to its start.
  ControlFlow(const Program& program, const Kernel& kernel, bool repeats = false);

  const std::vector<Block>& blocks() const { return blocks_; }  // in address order
  // Blocks that are entered from outside. The kernel's start is the first; then come a snippet's other
  // functions, and functions that may be called through a pointer.
  const std::vector<uint32_t>& entries() const { return entries_; }
  const std::vector<uint32_t>& reverse_postorder() const { return order_; }
  // kNoBlock for an instruction that cannot be reached.
  uint32_t block_of(uint32_t instruction) const;

 private:
  void link(const Program& program, const Kernel& kernel, bool repeats);
  void link_returns();
  void add_edge(uint32_t from, uint32_t to);
  void sort_blocks();

  std::vector<Block> blocks_;
  std::vector<uint32_t> entries_;
  std::vector<uint32_t> order_;
};

// If `index` is an s_getpc_b64 followed by the add and add-with-carry of two constants, the address that they form.
std::optional<uint64_t> pc_relative_address(const Program& program, uint32_t index);

}  // namespace gcnsim::isa
