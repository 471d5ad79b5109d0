#include "sim/run/timing_slice.hpp"

#include <algorithm>
#include <bitset>
#include <ranges>

#include "isa/all_lanes.hpp"
#include "isa/operand_flow.hpp"
#include "isa/semantics/transfer.hpp"
#include "sim/run/running_wave.hpp"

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

// A vector write replaces only the active lanes, so it ends a need only if that is for no others.
struct Needed {
  RegisterBits active;  // in the lanes that EXEC has here
  RegisterBits all;

  bool operator==(const Needed&) const = default;
};

bool hides_operands(const isa::Instruction& instruction) {
  constexpr int kStatusId = 2;  // it shows SCC and VCC
  const isa::Opcode& opcode = *instruction.opcode;
  return (opcode.has(isa::kGetsHardwareRegister) && (instruction.immediate & 63) == kStatusId) ||
         opcode.has(isa::kIndexed) || isa::vector_modes_after(instruction, 0) != 0 ||
         opcode.space == isa::Space::image || opcode.has(isa::kInterpolates) || isa::reads_outside_state(instruction);
}

bool may_reach_lds(const isa::Opcode& opcode) {
  return opcode.space == isa::Space::lds || opcode.space == isa::Space::flat;
}

bool crosses_lanes(const isa::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return instruction.encoding == isa::Encoding::dpp || instruction.passes != 0 || opcode.has(isa::kReadsLane) ||
         opcode.has(isa::kLaneSelect) || opcode.has(isa::kExchangesLanes) || opcode.access == isa::Access::permute;
}

class Slicer {
 public:
  Slicer(const Launch& launch, const isa::ControlFlow& flow, SliceOf goal)
      : code_(launch.program->code), flow_(flow), blocks_(flow.blocks()), goal_(goal) {
    all_active_ = launch.block_size() % isa::kLanes == 0 ? isa::runs_on_all_lanes(*launch.program, flow)
                                                         : std::vector<bool>(code_.size());
    slice_.needs.assign(code_.size(), Need::nothing);
    const isa::Descriptor& descriptor = *launch.kernel->descriptor;
    has_scratch_buffer_ = descriptor.scratch_bytes != 0 && !launch.program->target.features().architected_scratch;
  }

  TimingSlice run() {
    const std::vector<isa::ControlFlow::Node>& nodes = flow_.nodes();
    std::vector<Needed> at_entry(nodes.size());
    for (bool changed = true; changed;) {
      const std::pair memories(slice_.reads_lds, reads_scratch_);
      changed = false;
      for (const uint32_t node : flow_.node_order() | std::views::reverse) {
        Needed needed;
        for (const uint32_t successor : nodes[node].successors) {
          needed.active |= at_entry[successor].active;
          needed.all |= at_entry[successor].all;
        }
        const isa::Block& block = blocks_[nodes[node].block];
        for (uint32_t i = block.end; i-- > block.begin;) step_back(i, needed);
        changed |= std::exchange(at_entry[node], needed) != needed;
      }
      changed |= memories != std::pair(slice_.reads_lds, reads_scratch_);
    }
    return std::move(slice_);
  }

 private:
  void step_back(uint32_t index, Needed& needed) {
    const isa::Instruction& instruction = code_[index];
    const isa::Opcode& opcode = *instruction.opcode;
    const RegisterBits writes = bits_of(instruction.writes);
    const bool result_needed = (writes & (needed.active | needed.all | state_)).any();
    const bool accesses = has_footprint(instruction);
    const bool acts = opcode.has(isa::kNotExecutable) || opcode.control != isa::Control::none;
    const Need need = result_needed || acts || (accesses && sends_needed_data(instruction)) ? Need::everything
                      : accesses && goal_ == SliceOf::cycles                                ? Need::addresses
                                                                                            : Need::nothing;
    slice_.needs[index] = std::max(slice_.needs[index], need);
    if (need == Need::nothing) return;
    if (accesses && need == Need::everything) note_source(instruction, result_needed);

    if (instruction.writes.overlaps(kExecMask)) needed.all |= needed.active;
    const bool writes_all = all_active_[index] || instruction.passes != 0;
    const bool may_keep_lanes = crosses_lanes(instruction) && instruction.passes == 0;
    if (!may_keep_lanes) needed.active &= ~writes;
    needed.all &= ~(writes_all && !may_keep_lanes ? writes : writes & scalars_);

    RegisterBits reads = bits_of(instruction.reads);
    if (need == Need::addresses) {
      reads &= opcode.access == isa::Access::permute ? RegisterBits()
                                                     : scalars_ | bits_of(instruction.vector_address().range);
    }
    needed.all |= crosses_lanes(instruction) && result_needed ? reads : reads & scalars_;
    needed.active |= reads & ~scalars_;
  }

  // For a buffer it is only a guess, which the run checks. Compilers keep the scratch descriptor in s[0:3].
  bool may_reach_scratch(const isa::Instruction& instruction) const {
    const isa::Space space = instruction.opcode->space;
    return space == isa::Space::scratch || space == isa::Space::flat ||
           (space == isa::Space::buffer && has_scratch_buffer_ && instruction.scalar_base().range.first == 0);
  }

  bool sends_needed_data(const isa::Instruction& instruction) const {
    const isa::Opcode& opcode = *instruction.opcode;
    if (instruction.to_lds) return slice_.reads_lds;
    if (opcode.access != isa::Access::store && opcode.access != isa::Access::atomic) return false;
    isa::Instruction copy = instruction;
    return !isa::drop_data(copy) || (slice_.reads_lds && may_reach_lds(opcode)) ||
           (reads_scratch_ && may_reach_scratch(instruction));
  }

  void note_source(const isa::Instruction& instruction, bool result_needed) {
    const isa::Opcode& opcode = *instruction.opcode;
    slice_.reads_lds |= instruction.from_lds;
    if (opcode.access == isa::Access::permute || !(result_needed || instruction.to_lds)) return;
    slice_.reads_lds |= may_reach_lds(opcode);
    reads_scratch_ |= may_reach_scratch(instruction);
  }

  const RegisterBits scalars_ = ~RegisterBits() >> (isa::kRegisterCount - isa::kFirstVgpr);
  // Instructions use these without saying so.
  const RegisterBits state_ = bits_of(kExecMask) | bits_of({isa::kM0, 1}) | bits_of({isa::kMode, 5});
  const std::vector<isa::Instruction>& code_;
  const isa::ControlFlow& flow_;
  const std::vector<isa::Block>& blocks_;
  SliceOf goal_;
  std::vector<bool> all_active_;
  bool has_scratch_buffer_;
  bool reads_scratch_ = false;
  TimingSlice slice_;
};

}  // namespace

std::optional<TimingSlice> timing_slice(const Launch& launch, SliceOf goal) {
  if (launch.kernel->is_snippet() || launch.hostcall_buffer != 0) return std::nullopt;
  const isa::ControlFlow flow(*launch.program, *launch.kernel);
  const auto is_opaque = [&](const isa::Block& block) {
    const auto code = launch.program->code.begin();
    return block.exit == isa::Exit::unknown_call || std::any_of(code + block.begin, code + block.end, hides_operands);
  };
  if (!flow.unknown_jumps().empty() || std::ranges::any_of(flow.blocks(), is_opaque)) return std::nullopt;
  return Slicer(launch, flow, goal).run();
}

}  // namespace gcnsim::sim
