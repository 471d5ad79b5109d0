#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "isa/counters.hpp"
#include "isa/instruction.hpp"
#include "isa/target.hpp"

namespace gcnsim::scheduler {

enum class Role : uint8_t {
  movable,
  fence,       // a wait of the input that may be there to order memory: no memory instruction crosses it
  pinned,      // nothing crosses it, and whatever was complete before it still is
  terminator,  // the branch or s_endpgm that ends a block
  planned,     // a wait that the search placed
  derived,     // a wait or s_nop that the rules demand; stripped and derived afresh after every change
};

// An instruction of the code that is being rewritten.
struct Item {
  isa::Instruction instruction;
  uint32_t origin = isa::kNoInstruction;  // its index in the input's Program::code; copies share it
  Role role = Role::movable;
  bool glued = false;  // nothing may be put between it and the item before
  std::string text;    // its statement, if that is no longer the input's

  int trip = 0;                   // tells copies from several trips of a loop apart, within one block
  bool is_guarded = false;        // a load that a test before its loop has shown to miss the stores that it passes
  bool is_ranged = false;         // an LDS access that passes others whose addresses lie in another range
  bool precedes_barrier = false;  // a barrier that another follows, before any store to global memory
  // Of a branch inside a LinearLoop: how many items it jumps over, and the share of its runs in which it does.
  uint32_t skips = 0;
  double taken = 0;

  bool is_filler() const { return role == Role::planned || role == Role::derived; }
  bool moves() const { return role == Role::movable || role == Role::fence; }
};

inline isa::Counts counts_of(const isa::Target& target, const Item& wait) {
  return isa::decode_wait(target.generation, wait.instruction.immediate);
}

}  // namespace gcnsim::scheduler
