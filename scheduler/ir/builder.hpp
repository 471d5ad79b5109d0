#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "isa/program.hpp"
#include "isa/reader/encoder.hpp"
#include "scheduler/ir/item.hpp"

namespace gcnsim::scheduler {

// The most wait states that one s_nop gives on every target.
constexpr int kLongestNop = 8;

// Makes the instructions that passes add or change. Opcodes come from the opcode table and LLVM encodes them, so an
// item's text, words and operands always agree. Any thread may use it.
class Builder {
 public:
  using RegisterMap = isa::Encoder::RegisterMap;

  // The program must outlive it.
  explicit Builder(const isa::Program& program) : program_(program), encoder_(program.target) {}

  Item wait(isa::Counts counts, Role role) const;
  Item nop(int wait_states) const;
  Item make(isa::Mnemonic mnemonic, std::string_view operands, Role role = Role::movable) const;
  // A move of one dword, or an s_mov_b64 of two.
  Item copy(isa::RegisterRange to, isa::RegisterRange from) const;
  Item priority(int level) const;
  Item branch(isa::Mnemonic kind, std::string_view label) const;

  // The item with other registers. Throws an InputError unless can_rebuild().
  Item renamed(const Item& item, const RegisterMap& written, const RegisterMap& read) const;
  // The item in its VOP3 encoding, or as it is if it has none.
  Item widened(const Item& item) const;
  // The reverse, if its operands allow.
  Item narrowed(const Item& item) const;
  // Whether it can take a numbered pair of SGPRs for VCC.
  bool can_leave_vcc(const Item& item) const;
  bool has_long_form(const Item& item) const { return isa::Encoder::is_short_form(text_of(item)); }
  // Whether LLVM reads its own print of the item back as the same machine code.
  bool can_rebuild(const Item& item) const;

  // The item as LLVM prints it.
  const std::string& text_of(const Item& item) const;

 private:
  const std::optional<isa::Encoder::Encoded>& encoded(const std::string& statement) const;
  Item rebuilt(const Item& item, isa::Encoder::Encoded encoded) const;

  const isa::Program& program_;
  mutable std::mutex encoding_;
  mutable isa::Encoder encoder_;
  mutable std::unordered_map<std::string, std::optional<isa::Encoder::Encoded>> known_;  // passes ask for few, often
};

// The branch that is taken when this one is not, if it tests SCC, VCCZ or EXECZ.
std::optional<isa::Mnemonic> opposite_branch(isa::Mnemonic branch);

}  // namespace gcnsim::scheduler
