#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "isa/address_sequence.hpp"
#include "isa/program.hpp"

namespace gcnsim::isa {

// Where control may go from one instruction that transfers it.
struct Transfer {
  std::set<uint32_t> targets;
  bool continues = false;  // with the next instruction; for a call, once the callee has returned
  bool finishes = false;   // its target is the end of the code
  bool returns = false;
  bool unknown = false;  // it goes through an address that is not known
};

// All that following a kernel from its start finds. Instructions are named by their index in Program::code.
struct JumpTargets {
  std::vector<uint32_t> entries;
  std::set<uint32_t> leaders;  // entries and targets
  std::map<uint32_t, Transfer> transfers;
  std::map<uint32_t, AddressSequence> sequences;  // by their s_getpc_b64
  std::set<uint32_t> unknown_jumps;
  std::set<uint32_t> layout_readers;  // they use an address in the code, or a distance in it, as data
};

JumpTargets find_jump_targets(const Program& program, const Kernel& kernel);

// The instruction that runs after one that does not jump. It is kNoInstruction where the code or a snippet ends.
uint32_t instruction_after(const Program& program, const Kernel& kernel, uint32_t index);
bool transfers_control(Control control);

}  // namespace gcnsim::isa
