#include "scheduler/ir/effects.hpp"

#include "isa/jump_targets.hpp"

namespace gcnsim::scheduler {

bool transfers_control(const isa::Instruction& instruction) {
  return isa::transfers_control(instruction.opcode->control);
}

bool uses_memory(const isa::Instruction& instruction) {
  const isa::Unit unit = instruction.opcode->unit;
  return unit == isa::Unit::smem || unit == isa::Unit::lds || unit == isa::Unit::vmem || unit == isa::Unit::exporter;
}

bool writes_memory(const isa::Instruction& instruction) {
  const isa::Access access = instruction.opcode->access;
  return access == isa::Access::store || access == isa::Access::atomic || instruction.to_lds;
}

bool synchronises(const isa::Instruction& instruction) {
  using enum isa::Control;
  const isa::Opcode& opcode = *instruction.opcode;
  return opcode.access == isa::Access::atomic || opcode.access == isa::Access::cache || instruction.policy.glc ||
         instruction.policy.sc1 || instruction.gds || opcode.unit == isa::Unit::exporter || opcode.control == barrier ||
         opcode.control == message || opcode.control == read_clock || opcode.control == other;
}

bool is_reorderable_load(const isa::Instruction& instruction) {
  const isa::Access access = instruction.opcode->access;
  return (access == isa::Access::load || access == isa::Access::permute) && !instruction.to_lds &&
         !synchronises(instruction);
}

bool narrows_exec(const isa::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  const auto is_exec = [&](int source) { return instruction.src[source].range == kExecPair; };
  return opcode.is(isa::Family::compare_to_exec) || opcode.is(isa::Mnemonic::s_and_saveexec_b64) ||
         (opcode.is(isa::Mnemonic::s_and_b64) && (is_exec(0) || is_exec(1))) ||
         (opcode.is(isa::Mnemonic::s_andn2_b64) && is_exec(0));
}

bool crosses_lanes(const isa::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return instruction.encoding == isa::Encoding::dpp || opcode.has(isa::kLaneSelect) || opcode.has(isa::kReadsLane) ||
         opcode.has(isa::kExchangesLanes) || opcode.has(isa::kNotComputed) || opcode.access == isa::Access::permute ||
         opcode.timing == isa::Timing::matrix;
}

bool touches_any_register(const isa::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return opcode.control == isa::Control::call || opcode.control == isa::Control::indirect_jump ||
         opcode.has(isa::kIndexed) || opcode.is(isa::Family::sets_gpr_index) || opcode.is(isa::Mnemonic::s_trap);
}

}  // namespace gcnsim::scheduler
