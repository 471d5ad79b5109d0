#include "scheduler/ir/builder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gcnsim::scheduler {

using isa::Mnemonic;

Item Builder::wait(isa::Counts counts, Role role) const {
  return make(Mnemonic::s_waitcnt, isa::wait_fields(program_.target.generation, counts), role);
}

Item Builder::nop(int wait_states) const {
  return make(Mnemonic::s_nop, std::to_string(wait_states - 1), Role::derived);
}

Item Builder::copy(isa::RegisterRange to, isa::RegisterRange from) const {
  const bool from_agpr = from.first >= isa::kFirstAgpr;
  Mnemonic move = to.count == 1 ? Mnemonic::s_mov_b32 : Mnemonic::s_mov_b64;
  if (to.is_vector()) move = from_agpr ? Mnemonic::v_accvgpr_read_b32 : Mnemonic::v_mov_b32;
  if (to.first >= isa::kFirstAgpr) move = from_agpr ? Mnemonic::v_accvgpr_mov_b32 : Mnemonic::v_accvgpr_write_b32;
  return make(move, isa::to_string(to) + ", " + isa::to_string(from), Role::movable);
}

Item Builder::priority(int level) const { return make(Mnemonic::s_setprio, std::to_string(level), Role::movable); }

Item Builder::branch(Mnemonic kind, std::string_view label) const { return make(kind, label, Role::terminator); }

Item Builder::renamed(const Item& item, const RegisterMap& written, const RegisterMap& read) const {
  const std::scoped_lock lock(encoding_);
  std::optional<isa::Encoder::Encoded> result = encoder_.with_registers(text_of(item), written, read);
  if (!result) throw InputError({program_.path}, fmt::format("'{}' cannot be given other registers", text_of(item)));
  return rebuilt(item, std::move(*result));
}

Item Builder::widened(const Item& item) const {
  const std::scoped_lock lock(encoding_);
  std::optional<isa::Encoder::Encoded> result = encoder_.long_form(text_of(item));
  return result ? rebuilt(item, std::move(*result)) : item;
}

Item Builder::narrowed(const Item& item) const {
  const std::scoped_lock lock(encoding_);
  std::optional<isa::Encoder::Encoded> result = encoder_.short_form(text_of(item));
  return result ? rebuilt(item, std::move(*result)) : item;
}

bool Builder::can_leave_vcc(const Item& item) const {
  const auto is_vcc = [](const isa::Operand& operand) { return operand.range == isa::RegisterRange{isa::kVcc, 2}; };
  const isa::Instruction& instruction = item.instruction;
  if (instruction.opcode->has(isa::kDivFmas) ||
      (std::ranges::none_of(instruction.src, is_vcc) && std::ranges::none_of(instruction.dst, is_vcc))) {
    return false;
  }
  return instruction.encoding == isa::Encoding::vop3 || instruction.opcode->unit == isa::Unit::salu ||
         widened(item).instruction.encoding == isa::Encoding::vop3;
}

bool Builder::can_rebuild(const Item& item) const {
  if (!item.text.empty()) return true;
  const std::optional<isa::Encoder::Encoded>& again = encoded(text_of(item));
  return again && again->instruction.words == item.instruction.words;
}

const std::string& Builder::text_of(const Item& item) const {
  return item.text.empty() ? program_.origins[item.origin].canonical : item.text;
}

Item Builder::make(Mnemonic mnemonic, std::string_view operands, Role role) const {
  const std::string statement = fmt::format("{} {}", isa::name_of(mnemonic), operands);
  const std::optional<isa::Encoder::Encoded>& result = encoded(statement);
  if (!result)
    throw InputError({program_.path}, fmt::format("the scheduler needs '{}', which LLVM rejects", statement));
  return {.instruction = result->instruction, .role = role, .text = result->text};
}

const std::optional<isa::Encoder::Encoded>& Builder::encoded(const std::string& statement) const {
  const std::scoped_lock lock(encoding_);
  const auto [entry, is_new] = known_.try_emplace(statement);
  if (is_new) entry->second = encoder_.encode(statement);
  return entry->second;
}

Item Builder::rebuilt(const Item& item, isa::Encoder::Encoded encoded) const {
  // One that is back in its first form keeps the user's spelling.
  const bool is_original =
      item.origin != isa::kNoInstruction && encoded.text == program_.origins[item.origin].canonical;
  encoded.instruction.address = item.instruction.address;
  Item result = item;
  result.instruction = encoded.instruction;
  result.text = is_original ? "" : std::move(encoded.text);
  return result;
}

std::optional<Mnemonic> opposite_branch(Mnemonic branch) {
  using enum Mnemonic;
  for (const auto& [one, other] : {std::pair{s_cbranch_scc0, s_cbranch_scc1},
                                   {s_cbranch_vccz, s_cbranch_vccnz},
                                   {s_cbranch_execz, s_cbranch_execnz}}) {
    if (branch == one) return other;
    if (branch == other) return one;
  }
  return std::nullopt;
}

}  // namespace gcnsim::scheduler
