// Generators differ in how they add a distance to the PC. LLVM and MIOpen add two literals; Tensile works the distance
// out in a spare register, and may branch on its sign to add or subtract it. So the instructions are evaluated, and
// no form is matched.

#include "isa/address_sequence.hpp"

#include <algorithm>
#include <cstring>
#include <map>

namespace gcnsim::isa {
namespace {

constexpr size_t kMostSequenceMembers = 16;

class SequenceEvaluator {
 public:
  SequenceEvaluator(const Program& program, uint32_t read_pc)
      : code_(program.code),
        pc_(code_[read_pc].address + code_[read_pc].size),
        pc_pair_(code_[read_pc].dst[0].range.first),
        sequence_{.members = {read_pc}, .pair = pc_pair_, .address = pc_} {}

  AddressSequence run() {
    AddressSequence alone = sequence_;
    for (next_ = alone.members.front() + 1; next_ < code_.size() && sequence_.members.size() < kMostSequenceMembers;) {
      sequence_.members.push_back(next_);
      const Instruction& instruction = code_[next_++];
      if (low_ && add_high(instruction)) return sequence_;
      if (instruction.opcode->control == Control::nop) continue;
      if (low_ || !(add_low(instruction) || compute(instruction) || branch(instruction))) break;
    }
    return alone;
  }

 private:
  struct LowStep {
    uint32_t distance;
    bool subtracts;
  };

  std::optional<uint32_t> number(const Operand& operand) const {
    if (operand.kind == Operand::Kind::constant) return static_cast<uint32_t>(operand.value);
    const auto known = operand.is_register() ? numbers_.find(operand.range.first) : numbers_.end();
    return known == numbers_.end() ? std::nullopt : std::optional(known->second);
  }

  // The number that the instruction combines with a half of the PC.
  std::optional<uint32_t> step_from(const Instruction& instruction, Register half, bool subtracts) const {
    const auto is_half = [&](int source) {
      return instruction.src[source].is_register() && instruction.src[source].range.first == half;
    };
    if (is_half(0)) return number(instruction.src[1]);
    return is_half(1) && !subtracts ? number(instruction.src[0]) : std::nullopt;
  }

  bool add_low(const Instruction& instruction) {
    const bool subtracts = instruction.opcode->is(Mnemonic::s_sub_u32);
    if (!subtracts && !instruction.opcode->is(Mnemonic::s_add_u32)) return false;
    const Register low = instruction.dst[0].range.first;
    const auto distance = step_from(instruction, pc_pair_, subtracts);
    if (!distance || low % 2 != 0 || low >= kExec) return false;
    low_ = LowStep{*distance, subtracts};
    sequence_.pair = low;
    numbers_.erase(low);
    return true;
  }

  bool add_high(const Instruction& instruction) {
    if (!low_ || !instruction.opcode->is(low_->subtracts ? Mnemonic::s_subb_u32 : Mnemonic::s_addc_u32)) return false;
    const auto high = step_from(instruction, pc_pair_ + 1, low_->subtracts);
    if (!high || instruction.dst[0].range.first != sequence_.pair + 1) return false;
    const uint64_t distance = uint64_t{*high} << 32 | low_->distance;
    sequence_.address = low_->subtracts ? pc_ - distance : pc_ + distance;
    sequence_.carry = low_->subtracts ? sequence_.address > pc_ : sequence_.address < pc_;
    numbers_.erase(sequence_.pair + 1);
    for (const auto& [reg, value] : numbers_) sequence_.residues.push_back(reg);
    if (sequence_.pair != pc_pair_) {
      sequence_.residues.insert(sequence_.residues.end(), {pc_pair_, static_cast<Register>(pc_pair_ + 1)});
    }
    return true;
  }

  bool compute(const Instruction& instruction) {
    const Opcode& opcode = *instruction.opcode;
    const auto first = opcode.is(Mnemonic::s_movk_i32)
                           ? std::optional<uint32_t>(static_cast<int16_t>(instruction.words[0]))
                           : number(instruction.src[0]);
    if (!first) return false;
    const auto signed_first = static_cast<int32_t>(*first);
    if (opcode.is(Mnemonic::s_mov_b32) || opcode.is(Mnemonic::s_movk_i32)) return keep(instruction, *first);
    if (opcode.is(Mnemonic::s_abs_i32)) return keep(instruction, signed_first < 0 ? 0 - *first : *first);
    const auto second = number(instruction.src[1]);
    if (!second) return false;
    if (opcode.is(Mnemonic::s_add_i32) || opcode.is(Mnemonic::s_add_u32)) return keep(instruction, *first + *second);
    if (opcode.is(Mnemonic::s_sub_i32) || opcode.is(Mnemonic::s_sub_u32)) return keep(instruction, *first - *second);
    if (opcode.is(Mnemonic::s_ashr_i32)) return keep(instruction, signed_first >> (*second & 31));
    const auto signed_second = static_cast<int32_t>(*second);
    scc_ = opcode.is(Mnemonic::s_cmp_ge_i32)   ? std::optional(signed_first >= signed_second)
           : opcode.is(Mnemonic::s_cmp_gt_i32) ? std::optional(signed_first > signed_second)
           : opcode.is(Mnemonic::s_cmp_le_i32) ? std::optional(signed_first <= signed_second)
           : opcode.is(Mnemonic::s_cmp_lt_i32) ? std::optional(signed_first < signed_second)
                                               : std::nullopt;
    return scc_.has_value();
  }

  bool keep(const Instruction& instruction, uint32_t value) {
    const Register reg = instruction.dst[0].range.first;
    if (instruction.writes.overlaps({kScc, 1})) scc_.reset();
    numbers_[reg] = value;
    return reg < kSgprLimit && !RegisterRange{pc_pair_, 2}.contains(reg);
  }

  bool branch(const Instruction& instruction) {
    const Opcode& opcode = *instruction.opcode;
    if (!scc_ || (!opcode.is(Mnemonic::s_cbranch_scc0) && !opcode.is(Mnemonic::s_cbranch_scc1)) ||
        instruction.target < next_)
      return false;
    if (*scc_ == opcode.is(Mnemonic::s_cbranch_scc1)) next_ = instruction.target;
    return true;
  }

  const std::vector<Instruction>& code_;
  uint64_t pc_;
  Register pc_pair_;
  AddressSequence sequence_;
  uint32_t next_ = 0;
  std::map<Register, uint32_t> numbers_;
  std::optional<bool> scc_;
  std::optional<LowStep> low_;
};

}  // namespace

AddressSequence address_sequence(const Program& program, uint32_t read_pc) {
  return SequenceEvaluator(program, read_pc).run();
}

const Segment* segment_at(const Program& program, uint64_t address) {
  const Segment* found = nullptr;
  for (const Segment& segment : program.segments) {
    if (address - segment.address < segment.size) return &segment;
    if (address - segment.address == segment.size) found = &segment;
  }
  return found;
}

std::optional<uint64_t> stored_pointer(const Program& program, uint64_t address) {
  const Segment* segment = segment_at(program, address);
  uint64_t pointer = 0;
  if (segment == nullptr || address - segment->address + sizeof pointer > segment->bytes.size()) return {};
  std::memcpy(&pointer, &segment->bytes[address - segment->address], sizeof pointer);
  return pointer;
}

const Symbol* function_at(const Program& program, uint64_t address) {
  const Symbol* found = nullptr;
  for (const Symbol& symbol : program.symbols) {
    if (symbol.address != address || symbol.kind != Symbol::Kind::function) continue;
    if (found == nullptr || symbol.name < found->name) found = &symbol;
  }
  return found;
}

std::optional<uint64_t> absolute_address(const Program& program, uint32_t index) {
  const Instruction& instruction = program.code[index];
  const Origin& origin = program.origins[index];
  if (!origin.symbolic || instruction.size != 8 || origin.canonical.find("@abs32@hi") != std::string::npos ||
      origin.canonical.find("@abs") == std::string::npos) {
    return {};
  }
  for (const Segment& segment : program.segments) {
    const uint32_t offset = instruction.words[1] - static_cast<uint32_t>(segment.address);
    if (offset < segment.size) return segment.address + offset;
  }
  return {};
}

}  // namespace gcnsim::isa
