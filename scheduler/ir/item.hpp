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

// The most wait states that one s_nop gives on every target.
constexpr int kLongestNop = 8;

Item make_wait(const isa::Target& target, isa::Counts counts, Role role);
Item make_nop(const isa::Target& target, int wait_states);
// A v_mov_b32 or s_mov_b32 of one dword, or an s_mov_b64 of two.
Item make_copy(const isa::Target& target, isa::RegisterRange to, isa::RegisterRange from);
// `mnemonic` is s_branch or an s_cbranch on SCC, VCCZ or EXECZ.
Item make_branch(const isa::Target& target, std::string_view mnemonic, std::string_view label);
// The branch that is taken when this one is not; empty if there is none.
std::string_view opposite_branch(std::string_view mnemonic);

isa::Counts counts_of(const isa::Target& target, const Item& wait);

}  // namespace gcnsim::scheduler
