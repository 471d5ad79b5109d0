#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "isa/jump_targets.hpp"
#include "isa/program.hpp"

namespace gcnsim::isa {

constexpr uint32_t kNoBlock = UINT32_MAX;

// How control leaves a block.
enum class Exit : uint8_t {
  falls_through,  // its last instruction is an ordinary one
  jump,           // s_branch, or an s_setpc_b64 whose possible targets are all known
  conditional,
  call,          // the successors are the callees, whose returns lead to the instruction after the call
  unknown_call,  // through a pointer: the successor is the next block, and by the ABI the callee drains every counter
  returns,       // an s_setpc_b64 to the address that the function was called with
  unknown_jump,  // any other s_setpc_b64, or s_rfe_b64: it has no successors, though control goes on somewhere
  end,           // s_endpgm
};

struct Block {
  uint32_t begin = 0;  // its instructions in Program::code
  uint32_t end = 0;
  Exit exit = Exit::falls_through;
  std::vector<uint32_t> targets;     // instructions, of a jump, conditional branch or call; none if it ends the wave
  bool continues = false;            // the instruction at `end` may run next, or after the call
  bool may_finish = false;           // the wave may end here: at s_endpgm, or by leaving a snippet's last line
  std::vector<uint32_t> successors;  // where control really goes: into callees, and back from them
  std::vector<uint32_t> predecessors;
};

// The basic blocks that a kernel can reach, in itself and in the functions that it calls. Labels play no part: only
// an instruction that transfers control, or the target of one, starts a block. A kernel that runs off its end goes on
// into the code behind it, as on hardware.
class ControlFlow {
 public:
  // A block as one caller reaches it. Each call of a small function that calls no other has its own nodes for that
  // function's blocks, so that an analysis does not carry one caller's state back to another.
  struct Node {
    uint32_t block = 0;
    std::vector<uint32_t> successors;  // nodes
  };

  // With `repeats`, the end of a snippet leads to its start.
  ControlFlow(const Program& program, const Kernel& kernel, bool repeats = false);

  const std::vector<Block>& blocks() const { return blocks_; }  // in address order
  // Blocks that are entered from outside. The kernel's start is the first; then come a snippet's other
  // functions, and functions that may be called through a pointer.
  const std::vector<uint32_t>& entries() const { return entries_; }
  const std::vector<uint32_t>& reverse_postorder() const { return order_; }
  // kNoBlock for an instruction that cannot be reached.
  uint32_t block_of(uint32_t instruction) const;

  // The first nodes are the blocks themselves.
  const std::vector<Node>& nodes() const { return nodes_; }
  const std::vector<uint32_t>& node_order() const { return node_order_; }  // reverse postorder

  // The jumps, calls, forks and joins that could not be followed. Each may lead anywhere in the program, so the
  // graph lacks edges; what the kernel holds besides is entered from nowhere.
  const std::set<uint32_t>& unknown_jumps() const { return found_.unknown_jumps; }
  // The instructions that use an address in the code, or a distance in it, as data.
  const std::set<uint32_t>& layout_readers() const { return found_.layout_readers; }
  // By the index of each s_getpc_b64 that can be reached.
  const std::map<uint32_t, AddressSequence>& address_sequences() const { return found_.sequences; }

 private:
  void cut_blocks(const Program& program, const Kernel& kernel);
  void link(bool repeats);
  std::vector<uint32_t> body_of(uint32_t callee) const;
  void link_returns();
  void copy_callee(uint32_t call, uint32_t callee, const std::vector<uint32_t>& body);

  JumpTargets found_;
  std::vector<Block> blocks_;
  std::vector<uint32_t> entries_;
  std::vector<uint32_t> order_;
  std::vector<Node> nodes_;
  std::vector<uint32_t> node_order_;
};

}  // namespace gcnsim::isa
