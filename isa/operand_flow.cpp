#include "isa/operand_flow.hpp"

#include <algorithm>
#include <string>

#include "isa/control_flow.hpp"

namespace gcnsim::isa {
namespace {

// A mask that keeps a half: descriptors cut an address to 48 bits, and alignment clears its lowest bits.
bool keeps_address(const Operand& mask) {
  const auto bits = static_cast<uint32_t>(mask.value);
  return mask.kind == Operand::Kind::constant && ((bits & 0xffff) == 0xffff || bits >> 16 == 0xffff);
}

bool has_modifiers(const Instruction& instruction) {
  return instruction.encoding == Encoding::sdwa || instruction.modifiers.clamp ||
         std::ranges::any_of(instruction.src, [](const Operand& source) { return source.negate || source.absolute; });
}

}  // namespace

PointerStep pointer_step(const Instruction& instruction) {
  using enum PointerStep::Kind;
  const Opcode& opcode = *instruction.opcode;
  const auto is_one_of = [&](std::initializer_list<std::string_view> stems) {
    return std::ranges::any_of(stems, [&](std::string_view stem) { return opcode.name.substr(2).starts_with(stem); });
  };
  if (opcode.access != Access::none || opcode.has(kLaneSelect) || opcode.has(kAccumulatorMove) ||
      opcode.has(kIndexed) || is_one_of({"swap", "pk_mov", "cmov"}) ||
      (instruction.encoding == Encoding::dpp && is_one_of({"mov_b"}))) {
    return {transfer};
  }
  if (is_one_of({"cmp", "bitcmp"})) return {flag};
  if (instruction.encoding == Encoding::dpp || has_modifiers(instruction)) return {};
  if (is_one_of({"mov_b", "readfirstlane"})) return {choice, 0};
  if (is_one_of({"cndmask", "cselect"})) return {choice, 0, 1};
  if (is_one_of({"and_b32"})) {
    if (keeps_address(instruction.src[0])) return {sum, 1};
    if (keeps_address(instruction.src[1])) return {sum, 0};
  }
  if (is_one_of({"add_u32", "add_i32", "add_co", "addc", "addk", "or_b32"})) return {sum, 0, 1};
  if (is_one_of({"subrev_u32", "subrev_co", "subbrev"})) return {difference, 1, 0};
  if (is_one_of({"sub_u32", "sub_i32", "sub_co", "subb"})) return {difference, 0, 1};
  if (is_one_of({"mad_u64", "mad_i64"})) return {sum, 2};
  if (is_one_of({"lshl_add_u64"})) {
    const bool shifts = instruction.src[1].kind != Operand::Kind::constant || instruction.src[1].value != 0;
    return {sum, 2, shifts ? PointerStep::kNone : 0};
  }
  return {};
}

bool reads_outside_state(const Instruction& instruction) {
  constexpr uint64_t kExitingWaveSource = 239;
  constexpr uint64_t kLdsSource = 254;
  return std::ranges::any_of(instruction.src, [](const Operand& source) {
    return source.kind == Operand::Kind::special && (source.value == kExitingWaveSource || source.value == kLdsSource);
  });
}

std::string_view unseen_reads(const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  // TRAPSTS gathers exceptions and IB_STS counts what is in flight; GPR_ALLOC, PC and INST_DW describe the code itself.
  constexpr std::array kIds{3, 5, 7, 8, 9, 10, 11};
  if (opcode.has(kGetsHardwareRegister) && std::ranges::count(kIds, instruction.immediate & 63) != 0) {
    return "reads a register that depends on the code's order or size";
  }
  if (opcode.space != Space::image || opcode.name.ends_with("resinfo")) return {};
  // The encoding does not hold the number of address registers, and a disassembler prints the fewest.
  const std::string words = std::string(opcode.name) + '_';
  const auto extras = std::ranges::count_if(std::array{"_o_", "_c_", "_b_", "_d_", "_cd_"},
                                            [&](const char* word) { return words.find(word) != std::string::npos; });
  return instruction.vector_address().range.count <= 1 + extras ? "may read more address registers than it names" : "";
}

uint8_t vector_modes_after(const Instruction& instruction, uint8_t before) {
  const Opcode& opcode = *instruction.opcode;
  if (opcode.control != Control::other) return before;
  const uint64_t value = instruction.src[0].kind == Operand::Kind::constant ? instruction.src[0].value : ~uint64_t{0};
  if (opcode.name == "s_set_gpr_idx_on") return before | kIndexing;
  if (opcode.name == "s_set_gpr_idx_off") return before & ~kIndexing;
  if (opcode.name == "s_setvskip") return value == 0 ? before & ~kSkipping : before | kSkipping;
  if (!opcode.has(kSetsHardwareRegister)) return before;
  constexpr uint32_t kModeId = 1;
  constexpr uint64_t kModeBits = 3U << 27;
  const auto field = static_cast<uint32_t>(instruction.immediate);
  const uint64_t width = (uint64_t{2} << (field >> 11 & 31)) - 1;
  const bool sets_either = (field & 63) == kModeId && ((value & width) << (field >> 6 & 31) & kModeBits) != 0;
  return sets_either ? before | kAnyMode : before;
}

bool ends_with_live_registers(const Program& program, const Kernel& kernel) {
  if (kernel.is_snippet()) return true;
  return kernel.descriptor->abi != Abi::hsa &&
         std::ranges::any_of(ControlFlow(program, kernel).blocks(),
                             [](const Block& block) { return block.may_finish && block.exit != Exit::end; });
}

}  // namespace gcnsim::isa
