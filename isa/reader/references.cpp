// Turns distances into names, so that code can change size: branch offsets, and the constants added to s_getpc_b64.

#include <fmt/format.h>

#include <algorithm>

#include "isa/address_sequence.hpp"
#include "isa/reader/loaded_program.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

constexpr size_t kReach = 8;  // instructions from s_getpc_b64 to the arithmetic on its result

// Whether it is `mnemonic reg, reg, constant`.
bool adjusts(const Instruction& instruction, Mnemonic mnemonic, int reg) {
  const RegisterRange range{static_cast<Register>(reg), 1};
  return instruction.opcode->is(mnemonic) && instruction.dst[0].range == range && instruction.src[0].is_register() &&
         instruction.src[0].range == range && instruction.src[1].kind == Operand::Kind::constant;
}

std::string with_offset(std::string_view symbol, int64_t offset) {
  return offset == 0 ? std::string(symbol) : fmt::format("{}{:+}", symbol, offset);
}

// Whether the code keeps a value of the PC, to which it may later add distances of its own.
bool measures_itself(const Program& program) {
  for (uint32_t index = 0; index < program.code.size(); ++index) {
    const bool reads_pc = program.code[index].opcode->control == Control::read_pc;
    if (reads_pc && address_sequence(program, index).members.size() == 1) return true;
  }
  return false;
}

class Resolver {
 public:
  explicit Resolver(LoadedProgram& loaded)
      : loaded_(loaded), code_(loaded.program.code), origins_(loaded.program.origins) {}

  void run() {
    loaded_.respelled.assign(code_.size(), false);
    for (const auto& [address, patch] : loaded_.image.patches) resolve_patch(address, patch);
    for (uint32_t index = 0; index < code_.size(); ++index) {
      if (const auto destination = branch_destination(code_[index])) resolve_branch(index, *destination);
      if (code_[index].opcode->control == Control::read_pc) resolve_pc_relative(index);
    }
  }

 private:
  bool is_assembled(uint32_t index) const { return loaded_.statements[index] != kNoStatement; }

  [[noreturn]] void fail(uint32_t index, const std::string& message) const {
    std::vector<Location> way{origins_[index].location};
    way.insert(way.end(), origins_[index].expansions.begin(), origins_[index].expansions.end());
    throw error_in_expansion(way, message);
  }

  void respell(uint32_t index, std::string text) {
    origins_[index].symbolic = true;
    if (!is_assembled(index)) origins_[index].text = text;
    origins_[index].canonical = std::move(text);
    loaded_.respelled[index] = true;
  }

  void resolve_patch(uint64_t address, const Patch& patch) {
    const auto after = std::ranges::upper_bound(code_, address, {}, &Instruction::address);
    if (after == code_.begin() || address >= after[-1].address + after[-1].size) return;
    const uint32_t index = after - code_.begin() - 1;
    if (!patch.undefined.empty() && patch.kind == Patch::Kind::bare) {
      fail(index, fmt::format("'{0}' is neither a register nor a defined symbol; check its spelling, or give it a "
                              "value with --defsym {0}=VALUE",
                              patch.undefined));
    }
    const bool is_half = patch.kind == Patch::Kind::low_half || patch.kind == Patch::Kind::high_half;
    if (is_assembled(index) || !is_half || !code_[index].opcode->is(Family::move) ||
        code_[index].dst[0].range.count != 1)
      return;
    const auto [symbol, offset] = loaded_.name_address(patch.target);
    if (symbol.empty()) return;
    loaded_.references.emplace(index, patch.target);
    const std::string half = symbol + (patch.kind == Patch::Kind::low_half ? "@abs32@lo" : "@abs32@hi");
    respell(index, with_last_operand(origins_[index].canonical, with_offset(half, offset)));
  }

  void resolve_branch(uint32_t index, uint64_t destination) {
    const auto found = std::ranges::lower_bound(code_, destination, {}, &Instruction::address);
    const bool at_instruction = found != code_.end() && found->address == destination;
    const bool at_end = found != code_.begin() && found[-1].address + found[-1].size == destination;
    if (!at_instruction && !at_end) {
      fail(index, fmt::format("'{}' goes {}; give the target a label, and branch to that", origins_[index].text,
                              loaded_.image.segment_at(destination) != nullptr ? "into the middle of an instruction"
                                                                               : "outside the code"));
    }
    code_[index].target = found - code_.begin();
    const std::string_view written = operands_of(origins_[index].canonical).back();
    if (origins_[index].symbolic && (is_symbol(written) || written.starts_with('"'))) return;
    loaded_.references.emplace(index, destination);
    respell(index, with_last_operand(origins_[index].canonical, loaded_.name_address(destination).first));
  }

  // Whether the constant is an expression of labels, which the assembler will work out afresh.
  bool follows_labels(uint32_t index) const {
    return origins_[index].symbolic && is_assembled(index) && !names_a_place(origins_[index].text);
  }

  void resolve_pc_relative(uint32_t index) {
    const bool has_room =
        index + 2 < code_.size() && code_[index + 2].address == code_[index + 1].address + code_[index + 1].size;
    const auto address =
        has_room ? pc_relative_address(code_[index], code_[index + 1], code_[index + 2]) : std::nullopt;
    if (!address && resolve_distance(index)) return;
    if (address && follows_labels(index + 1)) {
      origins_[index + 2].symbolic = true;
      return;
    }
    const auto [symbol, offset] = address ? loaded_.name_address(*address) : std::pair<std::string, int64_t>();
    // An expression takes a literal's room, which code that measures itself may not have.
    if (symbol.empty() || (code_[index + 1].size == 4 && measures_itself(loaded_.program))) return pin_if_offset(index);
    loaded_.references.emplace(index, *address);
    const auto reg = [&](uint32_t i) { return to_string(code_[i].dst[0].range); };
    // Within one section the high half is only a sign, and may keep its size: hand-written jump tables count on that.
    const bool is_near = code_[index + 2].size == 4 &&
                         loaded_.image.segment_at(*address) == loaded_.image.segment_at(code_[index].address);
    if (is_near && code_[index + 1].opcode->is(Mnemonic::s_sub_u32)) {
      const std::string pc = loaded_.name_address(code_[index + 1].address).first;
      respell(index + 1, fmt::format("s_sub_u32 {0}, {0}, {1}-({2})", reg(index + 1), pc, with_offset(symbol, offset)));
    } else {
      respell(index + 1,
              fmt::format("s_add_u32 {0}, {0}, {1}", reg(index + 1), with_offset(symbol + "@rel32@lo", offset + 4)));
    }
    origins_[index + 2].symbolic = true;
    if (is_near) return;
    respell(index + 2,
            fmt::format("s_addc_u32 {0}, {0}, {1}", reg(index + 2), with_offset(symbol + "@rel32@hi", offset + 12)));
  }

  // Tensile puts the distance in a register first: `s_add_i32 s2, label, 4`, where LLVM counts a bare label from the
  // literal's own address. Its code objects have the number there.
  bool resolve_distance(uint32_t index) {
    if (index + 2 >= code_.size() || follows_labels(index + 1)) return false;
    const Instruction& sum = code_[index + 1];
    const auto is_constant = [&](int i) { return sum.src[i].kind == Operand::Kind::constant; };
    if (!sum.opcode->is(Mnemonic::s_add_i32) || !is_constant(0) || !is_constant(1) || !is_added_to_pc(index))
      return false;
    const uint64_t address = sum.address + static_cast<int32_t>(sum.src[0].value + sum.src[1].value);
    const auto [symbol, offset] = loaded_.name_address(address);
    if (symbol.empty()) return false;
    loaded_.references.emplace(index, address);
    respell(index + 1, fmt::format("s_add_i32 {}, {}, 4", to_string(sum.dst[0].range), with_offset(symbol, offset)));
    return true;
  }

  // Whether the result of the instruction after s_getpc_b64 is added to the PC, or its magnitude subtracted.
  bool is_added_to_pc(uint32_t index) const {
    const RegisterRange low{code_[index].dst[0].range.first, 1};
    const RegisterRange distance = code_[index + 1].dst[0].range;
    Mnemonic expected = Mnemonic::s_add_u32;
    for (size_t i = index + 2; i < std::min(code_.size(), index + kReach); ++i) {
      const Instruction& next = code_[i];
      if (next.reads.overlaps(low)) return next.opcode->is(expected) && next.reads.overlaps(distance);
      if (next.opcode->is(Mnemonic::s_abs_i32) && next.reads.overlaps(distance) && next.writes.overlaps(distance)) {
        expected = Mnemonic::s_sub_u32;
      } else if (next.writes.overlaps(low) || next.writes.overlaps(distance)) {
        return false;
      }
    }
    return false;
  }

  void pin_if_offset(uint32_t index) {
    const RegisterRange low{code_[index].dst[0].range.first, 1};
    for (size_t i = index + 1; i < std::min(code_.size(), index + kReach); ++i) {
      if (follows_labels(i)) return;

      if (code_[i].opcode->is(Family::scalar_add_or_subtract) && code_[i].reads.overlaps(low)) {
        origins_[i].symbolic = true;
        loaded_.pinned.push_back(index);
        return;
      }
      if (code_[i].writes.overlaps(low)) return;
    }
  }

  LoadedProgram& loaded_;
  std::vector<Instruction>& code_;
  std::vector<Origin>& origins_;
};

}  // namespace

std::optional<uint64_t> branch_destination(const Instruction& instruction) {
  const Control control = instruction.opcode->control;
  const bool is_direct = instruction.encoding == Encoding::sopp
                             ? control == Control::jump || control == Control::conditional
                             : instruction.encoding == Encoding::sopk &&
                                   (control == Control::call || instruction.opcode->is(Mnemonic::s_cbranch_i_fork));
  if (!is_direct) return std::nullopt;
  return instruction.address + 4 + 4 * int64_t{static_cast<int16_t>(instruction.words[0])};
}

std::optional<uint64_t> pc_relative_address(const Instruction& read_pc, const Instruction& low,
                                            const Instruction& high) {
  const int reg = read_pc.dst[0].range.first;
  const uint64_t distance = high.src[1].value << 32 | static_cast<uint32_t>(low.src[1].value);
  if (adjusts(low, Mnemonic::s_add_u32, reg) && adjusts(high, Mnemonic::s_addc_u32, reg + 1))
    return read_pc.address + 4 + distance;
  if (adjusts(low, Mnemonic::s_sub_u32, reg) && adjusts(high, Mnemonic::s_subb_u32, reg + 1))
    return read_pc.address + 4 - distance;
  return std::nullopt;
}

std::pair<std::string, int64_t> LoadedProgram::name_address(uint64_t address) {
  const ImageSymbol* symbol = image.symbol_before(address);
  if (symbol != nullptr && symbol->address == address) return {quoted_symbol(symbol->name), 0};
  const auto label_at = [&](uint64_t place) {
    return labels.try_emplace(place, fmt::format("{}{:x}", label_prefix, place - image.base)).first->second;
  };
  const auto next = std::ranges::lower_bound(program.code, address, {}, &Instruction::address);
  const bool starts_instruction = next != program.code.end() && next->address == address;
  const uint64_t previous_end = next != program.code.begin() ? next[-1].address + next[-1].size : 0;
  if (starts_instruction || previous_end == address) return {label_at(address), 0};
  const Segment* segment = image.segment_at(address);
  if (segment == nullptr || previous_end > address) return {};
  // Data. Only a symbol with no instruction after it is a safe anchor.
  if (symbol != nullptr && symbol->address >= std::max(segment->address, previous_end)) {
    return {quoted_symbol(symbol->name), address - symbol->address};
  }
  return {assembly == nullptr ? label_at(address) : "", 0};
}

void resolve_references(LoadedProgram& loaded) { Resolver(loaded).run(); }

}  // namespace gcnsim::isa::reader
