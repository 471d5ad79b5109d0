#include "sim/run/timing_slice.hpp"

#include <algorithm>
#include <bitset>

#include "isa/data_flow.hpp"
#include "isa/operand_flow.hpp"
#include "isa/user_sgprs.hpp"

namespace gcnsim::sim {
namespace {

constexpr isa::RegisterRange kExecMask{isa::kExec, 2};

using RegisterBits = std::bitset<isa::kRegisterCount>;

RegisterBits bits_of(isa::RegisterRange range) { return ~(~RegisterBits() << range.count) << range.first; }

RegisterBits bits_of(const isa::RegisterList& list) {
  RegisterBits bits;
  for (const isa::RegisterRange range : list) bits |= bits_of(range);
  return bits;
}

// What holds on every path to an instruction.
struct Certain {
  RegisterBits all_lanes;       // the registers whose bits are all set, EXEC among them
  bool kernarg_pointer = true;  // it is as the launch set it

  bool is_full(isa::RegisterRange mask) const { return mask.count == 2 && (bits_of(mask) & ~all_lanes).none(); }

  // Compilers save EXEC before a branch on lanes, and put it back after.
  void step(const isa::Instruction& instruction, isa::RegisterRange kernarg) {
    const isa::Opcode& opcode = *instruction.opcode;
    const auto has_full = [&](size_t i) {
      return instruction.src[i].is_register() && is_full(instruction.src[i].range);
    };
    const bool writes_full =
        (opcode.is(isa::Mnemonic::s_and_saveexec_b64) && is_full(kExecMask) && instruction.dst[0].range != kExecMask) ||
        (opcode.is(isa::Mnemonic::s_mov_b64) && has_full(0)) ||
        (opcode.is(isa::Mnemonic::s_or_b64) && (has_full(0) || has_full(1)));
    all_lanes &= ~bits_of(instruction.writes);
    if (writes_full) all_lanes |= bits_of(instruction.dst[0].range);
    kernarg_pointer &= !instruction.writes.overlaps(kernarg);
  }

  bool join(const Certain& other) {
    const Certain before = *this;
    all_lanes &= other.all_lanes;
    kernarg_pointer &= other.kernarg_pointer;
    return all_lanes != before.all_lanes || kernarg_pointer != before.kernarg_pointer;
  }
};

// A vector write replaces only the active lanes, so it ends a need only if that is for no others.
struct Needed {
  RegisterBits active;  // in the lanes that EXEC has here
  RegisterBits all;

  bool operator==(const Needed&) const = default;
};

bool hides_operands(const isa::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return opcode.has(isa::kIndexed) || isa::vector_modes_after(instruction, 0) != 0 ||
         opcode.space == isa::Space::image || opcode.has(isa::kInterpolates) || isa::reads_outside_state(instruction) ||
         opcode.control == isa::Control::call || opcode.control == isa::Control::message;
}

bool crosses_lanes(const isa::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return instruction.encoding == isa::Encoding::dpp || instruction.passes != 0 || opcode.has(isa::kReadsLane) ||
         opcode.has(isa::kLaneSelect) || opcode.has(isa::kExchangesLanes) || opcode.access == isa::Access::permute;
}

class Slicer {
 public:
  Slicer(const Launch& launch, const isa::ControlFlow& flow)
      : code_(launch.program->code), blocks_(flow.blocks()), before_(code_.size()), wanted_(code_.size()) {
    const std::optional<isa::Register> kernarg = isa::user_sgpr(*launch.kernel, isa::UserSgpr::kernarg_pointer);
    kernarg_ = {kernarg.value_or(0), static_cast<uint8_t>(kernarg ? 2 : 0)};
    const Certain at_launch{launch.block_size() % isa::kLanes == 0 ? bits_of(kExecMask) : RegisterBits(),
                            kernarg.has_value()};
    isa::block_entry_states(flow, at_launch, [&](uint32_t block, Certain& state) {
      for (uint32_t i = blocks_[block].begin; i < blocks_[block].end; ++i) {
        before_[i] = state;
        state.step(code_[i], kernarg_);
      }
    });
  }

  std::vector<uint32_t> skipped() {
    std::vector<Needed> at_entry(blocks_.size());
    for (bool changed = true; changed;) {
      const std::pair memories(lds_needed_, global_needed_);
      changed = false;
      for (size_t block = blocks_.size(); block-- > 0;) {
        Needed needed;
        for (const uint32_t successor : blocks_[block].successors) {
          needed.active |= at_entry[successor].active;
          needed.all |= at_entry[successor].all;
        }
        for (uint32_t i = blocks_[block].end; i-- > blocks_[block].begin;) step_back(i, needed);
        changed |= std::exchange(at_entry[block], needed) != needed;
      }
      changed |= memories != std::pair(lds_needed_, global_needed_);
    }
    std::vector<uint32_t> indices;
    for (const isa::Block& block : blocks_) {
      for (uint32_t i = block.begin; i < block.end; ++i) {
        if (!wanted_[i] && code_[i].opcode->unit == isa::Unit::valu) indices.push_back(i);
      }
    }
    return indices;
  }

 private:
  void step_back(uint32_t index, Needed& needed) {
    const isa::Instruction& instruction = code_[index];
    const isa::Opcode& opcode = *instruction.opcode;
    const RegisterBits writes = bits_of(instruction.writes);
    const RegisterBits state = bits_of(kExecMask) | bits_of({isa::kM0, 1}) | bits_of({isa::kMode, 5});
    const bool computes = opcode.unit == isa::Unit::valu || opcode.unit == isa::Unit::salu;
    const bool result_needed = (writes & (needed.active | needed.all | state)).any();
    wanted_[index] =
        result_needed || opcode.has(isa::kNotExecutable) || opcode.control != isa::Control::none || !computes;
    if (!wanted_[index]) return;

    if (instruction.writes.overlaps(kExecMask)) needed.all |= needed.active;
    const RegisterBits scalars = ~RegisterBits() >> (isa::kRegisterCount - isa::kFirstVgpr);
    const bool writes_all = before_[index].is_full(kExecMask) || instruction.passes != 0;
    const bool may_keep_lanes = crosses_lanes(instruction) && instruction.passes == 0;
    if (!may_keep_lanes) needed.active &= ~writes;
    needed.all &= ~(writes_all && !may_keep_lanes ? writes : writes & scalars);

    RegisterBits reads = bits_of(instruction.reads);
    if (opcode.space != isa::Space::none || opcode.access == isa::Access::permute) {
      const bool moves_needed_data = note_access(index, result_needed);
      if (!moves_needed_data) reads &= scalars | bits_of(instruction.vector_address().range);
    }
    needed.all |= crosses_lanes(instruction) && result_needed ? reads : reads & scalars;
    needed.active |= reads & ~scalars;
  }

  // Returns whether the data that it sends is needed.
  bool note_access(uint32_t index, bool result_needed) {
    const isa::Instruction& instruction = code_[index];
    const isa::Opcode& opcode = *instruction.opcode;
    if (opcode.access == isa::Access::permute) return result_needed;
    // No kernel writes its arguments.
    if (opcode.unit == isa::Unit::smem && before_[index].kernarg_pointer &&
        instruction.scalar_base().range == kernarg_) {
      return false;
    }
    const bool in_lds = opcode.space == isa::Space::lds || opcode.space == isa::Space::flat;
    const bool in_global = opcode.space != isa::Space::lds;
    lds_needed_ |= (result_needed && in_lds) || (instruction.from_lds && global_needed_);
    global_needed_ |= (result_needed && in_global) || (instruction.to_lds && lds_needed_);
    return result_needed || (in_lds && lds_needed_) || (in_global && global_needed_);
  }

  const std::vector<isa::Instruction>& code_;
  const std::vector<isa::Block>& blocks_;
  isa::RegisterRange kernarg_;
  std::vector<Certain> before_;
  std::vector<bool> wanted_;
  bool lds_needed_ = false;
  bool global_needed_ = false;
};

}  // namespace

std::vector<uint32_t> outside_timing_slice(const Launch& launch) {
  if (launch.kernel->is_snippet()) return {};
  const isa::ControlFlow flow(*launch.program, *launch.kernel);
  const auto is_opaque = [&](const isa::Block& block) {
    const auto code = launch.program->code.begin();
    return block.exit == isa::Exit::returns || std::any_of(code + block.begin, code + block.end, hides_operands);
  };
  if (!flow.unknown_jumps().empty() || std::ranges::any_of(flow.blocks(), is_opaque)) return {};
  return Slicer(launch, flow).skipped();
}

}  // namespace gcnsim::sim
