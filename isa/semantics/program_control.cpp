// Branches, calls, waits, hardware registers and the rest of the wave's control state.

#include <fmt/core.h>

#include "gcnsim/error.hpp"
#include "isa/opcode_table.hpp"
#include "isa/program.hpp"
#include "isa/semantics/hardware_registers.hpp"
#include "isa/semantics/numbers.hpp"
#include "isa/semantics/operands.hpp"

namespace gcnsim::isa {
namespace {

void branch(Wave& wave, const Instruction& instruction) {
  if (instruction.target == kNoInstruction) throw LaneFault{-1, "the branch's target is not an instruction"};
  wave.next = instruction.target;
}

// Branches if the condition register is zero, or if it is not.
template <Register kCondition, bool kIfZero>
void branch_if(Wave& wave, const Instruction& instruction) {
  const uint64_t value = kCondition == kScc ? wave.scalars[kScc] : wave.pair(kCondition);
  if ((value == 0) == kIfZero) branch(wave, instruction);
}

void get_pc(Wave& wave, const Instruction& instruction) {
  set_scalar(wave, instruction.dst[0], instruction.address + instruction.size);
}

void set_pc(Wave& wave, const Instruction& instruction) {
  const auto address = scalar_value<uint64_t>(wave, instruction.src[0]);
  const uint32_t index = wave.program->instruction_at(address);
  if (index == kNoInstruction) {
    throw LaneFault{-1, fmt::format("jumps to {:#x}, where there is no instruction; a function that is called must be "
                                    "defined in the same file",
                                    address)};
  }
  wave.next = index;
}

// A snippet that is a function's body returns to an address that nobody set.
void jump_or_return(Wave& wave, const Instruction& instruction) {
  const bool returns = wave.memory->is_open() && scalar_value<uint64_t>(wave, instruction.src[0]) == 0;
  if (!returns) return set_pc(wave, instruction);
  wave.next = wave.program->code.size();
}

void swap_pc(Wave& wave, const Instruction& instruction) {
  set_pc(wave, instruction);
  get_pc(wave, instruction);
}

void call(Wave& wave, const Instruction& instruction) {
  branch(wave, instruction);
  get_pc(wave, instruction);
}

void trap(Wave& /*wave*/, const Instruction& instruction) {
  throw LaneFault{-1, fmt::format("reached s_trap {}, as a failed assertion or an abort does", instruction.immediate)};
}

void add_branches(OpcodeTable& table) {
  const auto conditional = [&](std::string_view condition, Semantics semantics, uint8_t reads) {
    table.add({"s_cbranch_", condition}, {semantics}).on(Unit::branch, Control::conditional).reading(reads);
  };
  table.add("s_branch", {branch}).on(Unit::branch, Control::jump);
  conditional("scc0", branch_if<kScc, true>, kImplicitScc);
  conditional("scc1", branch_if<kScc, false>, kImplicitScc);
  conditional("vccz", branch_if<kVcc, true>, kImplicitVcc);
  conditional("vccnz", branch_if<kVcc, false>, kImplicitVcc);
  conditional("execz", branch_if<kExec, true>, kImplicitExec);
  conditional("execnz", branch_if<kExec, false>, kImplicitExec);
  // No debugger is ever attached.
  for (const char* debugger : {"cdbgsys", "cdbguser", "cdbgsys_or_user", "cdbgsys_and_user"}) {
    conditional(debugger, do_nothing, 0);
  }
  table.add("s_getpc_b64", {get_pc, {Type::uint64}}).on(Unit::salu, Control::read_pc);
  table.add("s_setpc_b64", {jump_or_return, {Type::none, {Type::uint64}}}).on(Unit::branch, Control::indirect_jump);
  table.add("s_swappc_b64", {swap_pc, {Type::uint64, {Type::uint64}}}).on(Unit::branch, Control::call);
  table.add("s_call_b64", {call, {Type::uint64}}).on(Unit::branch, Control::call);
  for (const char* name : {"s_endpgm", "s_endpgm_saved", "s_endpgm_ordered_ps_done"}) {
    table.add(name, {do_nothing}).on(Unit::branch, Control::end);
  }
}

uint32_t hardware_register(const Wave& wave, const Instruction& instruction, uint32_t id) {
  switch (id) {
    case HardwareField::mode:
      return wave.scalars[kMode];
    case HardwareField::status:
      return wave.scalars[kStatus] | wave.scalars[kScc] | (wave.exec() == 0 ? kExecIsZero : 0) |
             (wave.pair(kVcc) == 0 ? kVccIsZero : 0) | kWaveValid;
    case HardwareField::hardware_id:
      return wave.hardware_id;
    case HardwareField::lds_allocation:
      return static_cast<uint32_t>((wave.lds.size() + 255) / 256) << 12;
    case HardwareField::memory_bases:
      if (instruction.features().aperture_register) return kLdsAperture | kScratchAperture >> 16;
      break;
    case HardwareField::die:
      if (instruction.features().die_register) return wave.scalars[kDie];
      break;
    default:
      break;
  }
  throw InputError(
      fmt::format("{} reads hardware register {}, which gcnsim does not model; it has MODE, STATUS, HW_ID, "
                  "LDS_ALLOC, SH_MEM_BASES from gfx9, and XCC_ID from gfx942",
                  instruction.opcode->name, id));
}

void get_register(Wave& wave, const Instruction& instruction) {
  const HardwareField field(instruction.immediate);
  set_scalar(wave, instruction.dst[0], hardware_register(wave, instruction, field.id) >> field.offset & field.mask);
}

void replace_bits(uint32_t& word, uint32_t mask, uint32_t value) { word = (word & ~mask) | (value & mask); }

void set_register(Wave& wave, const Instruction& instruction) {
  const HardwareField field(instruction.immediate);
  if (field.id != HardwareField::mode) {
    throw InputError(fmt::format("{} writes hardware register {}, but only MODE can be written in gcnsim",
                                 instruction.opcode->name, field.id));
  }
  replace_bits(wave.scalars[kMode], field.mask << field.offset, scalar_value(wave, instruction.src[0]) << field.offset);
}

void set_priority(Wave& wave, const Instruction& instruction) {
  replace_bits(wave.scalars[kStatus], 3U << kWavePriorityShift, instruction.immediate << kWavePriorityShift);
}

void set_vector_skip(Wave& wave, const Instruction& instruction) {
  const uint32_t bit = scalar_value(wave, instruction.src[0]) >> (scalar_value(wave, instruction.src[1]) & 31) & 1;
  replace_bits(wave.scalars[kMode], kVectorSkip, -bit);
}

// Under GPR indexing, M0[7:0] is the index and M0[15:12] says which operands it moves.
void set_index(Wave& wave, const Instruction& instruction) {
  replace_bits(wave.scalars[kM0], 0xff, scalar_value(wave, instruction.src[0]));
}

void set_index_mode(Wave& wave, const Instruction& instruction) {
  replace_bits(wave.scalars[kM0], 0xf000, instruction.immediate << 12);
}

void start_indexing(Wave& wave, const Instruction& instruction) {
  set_index(wave, instruction);
  replace_bits(wave.scalars[kM0], 0xf000, instruction.words[0] << 4);  // the SSRC1 field
  wave.scalars[kMode] |= kGprIndexing;
}

void stop_indexing(Wave& wave, const Instruction& /*instruction*/) { wave.scalars[kMode] &= ~kGprIndexing; }

void add_mode_changes(OpcodeTable& table) {
  constexpr Signature kOneSource = {Type::none, {Type::int32}};
  const auto changing = [&](std::string_view name, const Operation& operation, uint8_t state) -> Definition& {
    return table.add(name, operation).on(Unit::salu, Control::other).reading(state).writing(state);
  };
  table.add("s_getreg_b32", {get_register, {Type::int32}})
      .on(Unit::salu, Control::other)
      .with(kGetsHardwareRegister)
      .reading(kImplicitMode);
  for (const char* name : {"s_setreg_b32", "s_setreg_imm32_b32"}) {
    changing(name, {set_register, kOneSource}, kImplicitMode).costs(Timing::set_register).with(kSetsHardwareRegister);
  }
  changing("s_setvskip", {set_vector_skip, {Type::none, {Type::int32, Type::int32}}}, kImplicitMode);
  changing("s_set_gpr_idx_on", {start_indexing, kOneSource}, kImplicitM0 | kImplicitMode);
  changing("s_set_gpr_idx_idx", {set_index, kOneSource}, kImplicitM0 | kImplicitMode);
  changing("s_set_gpr_idx_mode", {set_index_mode}, kImplicitM0 | kImplicitMode);
  changing("s_set_gpr_idx_off", {stop_indexing}, kImplicitMode);
}

// These act on time or on the world outside the wave, which are the simulator's concern.
void add_timing_controls(OpcodeTable& table) {
  table.add("s_nop", {do_nothing}).on(Unit::internal, Control::nop);
  table.add("s_waitcnt", {do_nothing}).on(Unit::internal, Control::wait);
  table.add("s_barrier", {do_nothing}).on(Unit::internal, Control::barrier);
  table.add("s_sleep", {do_nothing}).on(Unit::internal, Control::sleep);
  table.add("s_setprio", {set_priority}).on(Unit::internal, Control::set_priority);
  table.add("s_sendmsg", {do_nothing}).on(Unit::branch, Control::message).reading(kImplicitM0 | kImplicitExec);
  table.add("s_ttracedata", {do_nothing}).on(Unit::internal, Control::message).reading(kImplicitM0);
  for (const char* name : {"s_wakeup", "s_icache_inv", "s_incperflevel", "s_decperflevel"}) {
    table.add(name, {do_nothing}).on(Unit::internal, Control::other);
  }
}

void add_excluded_controls(OpcodeTable& table) {
  const auto excluded = [&](std::string_view name, Control control, Signature signature = {}) -> Definition& {
    return table.add(name, {refuse, signature}).on(Unit::branch, control).with(kNotExecutable);
  };
  table.add("s_trap", {trap}).on(Unit::internal, Control::other).with(kNotExecutable);
  excluded("s_sethalt", Control::other);
  excluded("s_setkill", Control::other);
  excluded("s_sendmsghalt", Control::message).reading(kImplicitM0 | kImplicitExec);
  excluded("s_rfe_b64", Control::indirect_jump, {Type::none, {Type::uint64}});
  excluded("s_rfe_restore_b64", Control::indirect_jump, {Type::none, {Type::uint64, Type::int32}});
  for (Definition* row : {&excluded("s_cbranch_i_fork", Control::conditional, {Type::none, {Type::uint64}}),
                          &excluded("s_cbranch_g_fork", Control::other, {Type::none, {Type::uint64, Type::uint64}}),
                          &excluded("s_cbranch_join", Control::other, {Type::none, {Type::int32}})}) {
    row->reading(kImplicitExec | kImplicitMode).writing(kImplicitExec | kImplicitMode);
  }
}

}  // namespace

void add_program_control(OpcodeTable& table) {
  add_branches(table);
  add_mode_changes(table);
  add_timing_controls(table);
  add_excluded_controls(table);
}

}  // namespace gcnsim::isa
