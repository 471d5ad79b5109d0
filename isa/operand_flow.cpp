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
  if (opcode.access != Access::none || opcode.has(kLaneSelect) || opcode.has(kAccumulatorMove) ||
      opcode.has(kIndexed) || opcode.is(Family::partial_move) ||
      (instruction.encoding == Encoding::dpp && opcode.is(Family::move))) {
    return {transfer};
  }
  if (opcode.is(Family::compare)) return {flag};
  if (instruction.encoding == Encoding::dpp || has_modifiers(instruction)) return {};
  if (opcode.is(Family::move) || opcode.has(kReadsLane)) return {choice, 0};
  if (opcode.is(Family::select)) return {choice, 0, 1};
  if (opcode.is(Mnemonic::s_and_b32) || opcode.is(Mnemonic::v_and_b32)) {
    if (keeps_address(instruction.src[0])) return {sum, 1};
    if (keeps_address(instruction.src[1])) return {sum, 0};
  }
  if (opcode.is(Family::add)) return {sum, 0, 1};
  if (opcode.is(Family::subtract_reversed)) return {difference, 1, 0};
  if (opcode.is(Family::subtract)) return {difference, 0, 1};
  if (opcode.is(Family::multiply_add64)) return {sum, 2};
  if (opcode.is(Mnemonic::v_lshl_add_u64)) {
    const bool shifts = instruction.src[1].kind != Operand::Kind::constant || instruction.src[1].value != 0;
    return {sum, 2, shifts ? PointerStep::kNone : 0};
  }
  return {};
}

Formula formula_of(const Instruction& instruction) {
  const bool is_plain = instruction.encoding != Encoding::dpp && !has_modifiers(instruction) &&
                        instruction.modifiers.omod == 0 && instruction.modifiers.op_sel == 0;
  return is_plain ? instruction.opcode->formula : Formula{};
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
  if (opcode.space != Space::image || opcode.is(Mnemonic::image_get_resinfo)) return {};
  // The encoding does not hold the number of address registers, and a disassembler prints the fewest.
  return instruction.vector_address().range.count <= 1 + opcode.image_extras
             ? "may read more address registers than it names"
             : "";
}

uint8_t vector_modes_after(const Instruction& instruction, uint8_t before) {
  const Opcode& opcode = *instruction.opcode;
  if (opcode.control != Control::other) return before;
  const uint64_t value = instruction.src[0].kind == Operand::Kind::constant ? instruction.src[0].value : ~uint64_t{0};
  if (opcode.is(Mnemonic::s_set_gpr_idx_on)) return before | kIndexing;
  if (opcode.is(Mnemonic::s_set_gpr_idx_off)) return before & ~kIndexing;
  if (opcode.is(Mnemonic::s_setvskip)) return value == 0 ? before & ~kSkipping : before | kSkipping;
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
