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

  bool is_filler() const { return role == Role::planned || role == Role::derived; }
  bool moves() const { return role == Role::movable || role == Role::fence; }
};

inline isa::Counts counts_of(const isa::Target& target, const Item& wait) {
  return isa::decode_wait(target.generation, wait.instruction.immediate);
}

}  // namespace gcnsim::scheduler
