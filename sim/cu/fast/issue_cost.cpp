#include "sim/cu/fast/issue_cost.hpp"

#include <algorithm>

#include "sim/cu/matrix_issue.hpp"
#include "sim/stall.hpp"

namespace gcnsim::sim {
namespace {

constexpr isa::RegisterRange kVccPair{isa::kVcc, 2};
constexpr isa::RegisterRange kExecPair{isa::kExec, 2};
constexpr int kSleepCycles = 64;

void wait_after(IssueCost& cost, Mark mark, int cycles, Stall cause) {
  const size_t free = std::ranges::find(cost.after, Mark::none) - cost.after.begin();
  cost.after[free] = mark;
  cost.gaps[free] = Stamp(cycles, 0, cause);
}

void use_port(IssueCost& cost, Port port, Stall cause, int cycles = kTurn) {
  cost.port = cost.claimed[0] = port;
  cost.claims[0] = Stamp(cycles, 0, cause);
}

Mark mark_if(bool applies, Mark mark) { return applies ? mark : Mark::unused; }

void cost_valu(const IssueRules& rules, const isa::Instruction& instruction, IssueCost& cost) {
  const isa::Timing timing = instruction.opcode->timing;
  const int cycles = rules.cycles[static_cast<size_t>(timing)];
  Cycle alu_cycles = whole_turns(cycles);
  if (timing == isa::Timing::matrix) {
    // It takes the vector ALU only while it reads its operands; other work hides behind the rest.
    const MatrixIssue mfma(rules, instruction);
    alu_cycles = mfma.reads;
    cost.hold = mfma.start + kTurn;
    cost.busy = whole_turns(cycles * instruction.passes);
    cost.mark_delays = {static_cast<uint16_t>(mfma.start + cost.busy), static_cast<uint16_t>(mfma.reads)};
    cost.port = Port::matrix;
    cost.marks = {Mark::matrix, Mark::matrix_reads, Mark::unused, Mark::unused};
  } else {
    const isa::RegisterList& writes = instruction.writes;
    const bool sgpr = std::ranges::any_of(writes, [](isa::RegisterRange range) { return !range.is_vector(); });
    cost.marks = {Mark::valu, mark_if(sgpr, Mark::valu_sgpr), mark_if(writes.overlaps(kVccPair), Mark::valu_vcc),
                  mark_if(writes.overlaps(kExecPair), Mark::valu_exec)};
    cost.hold = cost.busy = alu_cycles;
    const bool simple = timing == isa::Timing::full_rate || timing == isa::Timing::fma32;
    cost.leaves_room = rules.valu_per_turn > 1 && simple && cost.busy == kTurn;
    cost.port = cost.leaves_room && instruction.size == 4 ? Port::plain_valu : Port::valu;
  }
  if (timing == isa::Timing::packed_f32) {
    // Packed f32 does not hide behind an MFMA.
    cost.port = Port::matrix;
    wait_after(cost, Mark::matrix, rules.matrix_to_packed, Stall::matrix_busy);
  }
  const Stamp valu(alu_cycles, 0, Stall::valu_busy);
  cost.claimed = {Port::plain_valu, Port::valu, Port::matrix};
  cost.claims = {valu, valu, cost.is_matrix() ? Stamp(cost.busy, 0, Stall::matrix_busy) : valu};
}

void cost_salu(const IssueRules& rules, const isa::Instruction& instruction, IssueCost& cost) {
  use_port(cost, Port::scalar, Stall::scalar_busy);
  wait_after(cost, Mark::valu_sgpr, rules.sgpr_write_to_salu, Stall::scalar_write_conflict);
  cost.marks = {Mark::salu, mark_if(instruction.writes.overlaps(kVccPair), Mark::salu_vcc),
                mark_if(instruction.writes.overlaps(kExecPair), Mark::salu_exec), Mark::unused};
  const isa::Timing timing = instruction.opcode->timing;
  if (timing == isa::Timing::save_exec || timing == isa::Timing::set_register) {
    cost.hold = whole_turns(rules.cycles[static_cast<size_t>(timing)]);
  }
}

void cost_lds(const LdsFigures& lds, const isa::Instruction& instruction, IssueCost& cost) {
  use_port(cost, Port::lds, Stall::lds_busy);
  cost.lds = lds_transfer(lds, instruction);
  cost.busy = cost.lds.inbound;
  cost.hold = cost.lds.holds_wave ? whole_turns(cost.busy) : kTurn;
}

void cost_branch(const IssueRules& rules, const isa::Instruction& instruction, IssueCost& cost) {
  use_port(cost, Port::branch, Stall::branch_busy);
  // s_endpgm waits for everything.
  if (cost.control == isa::Control::end) cost.waits = true;
  if (cost.control != isa::Control::conditional) return;
  const bool on_vcc = instruction.reads.overlaps(kVccPair);
  if (on_vcc || instruction.reads.overlaps(kExecPair)) {
    wait_after(cost, on_vcc ? Mark::valu_vcc : Mark::valu_exec, rules.valu_to_branch, Stall::branch_condition);
    wait_after(cost, on_vcc ? Mark::salu_vcc : Mark::salu_exec, rules.salu_to_branch, Stall::branch_condition);
  } else {
    wait_after(cost, Mark::salu, rules.salu_to_branch, Stall::branch_condition);
  }
}

void cost_internal(isa::Generation generation, const isa::Instruction& instruction, IssueCost& cost) {
  const auto immediate = static_cast<uint32_t>(instruction.immediate);
  if (cost.control == isa::Control::wait) {
    cost.waits = true;
    cost.counts = isa::decode_wait(generation, immediate);
  } else if (cost.control == isa::Control::nop) {
    cost.hold = kTurn * (1 + (immediate & features_of(generation).nop_mask));
  } else if (cost.control == isa::Control::sleep) {
    cost.hold = whole_turns(kSleepCycles * (immediate & features_of(generation).sleep_mask));
  } else if (cost.control == isa::Control::set_priority) {
    cost.priority = immediate & 3;
  }
}

}  // namespace

IssueCost issue_cost(const Gpu& gpu, const isa::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  IssueCost cost{.address = static_cast<uint32_t>(instruction.address),
                 .size = instruction.size,
                 .unit = opcode.unit,
                 .control = opcode.control,
                 .counts = isa::counter_increments(gpu.target.generation, instruction)};
  cost.counted = cost.waits = cost.counts != isa::Counts{};
  cost.room = isa::counter_limits(gpu.target.generation);
  for (size_t counter = 0; counter < cost.room.size(); ++counter) cost.room[counter] -= cost.counts[counter];
  switch (opcode.unit) {
    case isa::Unit::valu:
      cost_valu(gpu.issue, instruction, cost);
      break;
    case isa::Unit::salu:
      cost_salu(gpu.issue, instruction, cost);
      break;
    case isa::Unit::smem:
      use_port(cost, Port::scalar, Stall::scalar_busy);
      cost.hold = whole_turns(kTurn * instruction.dst[0].range.count / gpu.issue.scalar_load_dwords);
      break;
    case isa::Unit::lds:
      cost_lds(gpu.lds, instruction, cost);
      wait_after(cost, Mark::valu, gpu.issue.valu_to_memory, Stall::memory_after_valu);
      wait_after(cost, Mark::matrix_reads, 0, Stall::memory_after_valu);
      break;
    case isa::Unit::vmem:
      cost.waits = true;
      cost.busy = whole_turns(gpu.issue.store_dword_cycles * store_dwords(instruction));
      use_port(cost, Port::vector_memory, Stall::vector_memory_busy, cost.busy);
      wait_after(cost, Mark::valu, gpu.issue.valu_to_memory, Stall::memory_after_valu);
      wait_after(cost, Mark::matrix_reads, 0, Stall::memory_after_valu);
      wait_after(cost, Mark::salu, gpu.issue.salu_to_vector_memory, Stall::memory_after_salu);
      break;
    case isa::Unit::exporter:
      use_port(cost, Port::exporter, Stall::branch_busy);
      break;
    case isa::Unit::branch:
      cost_branch(gpu.issue, instruction, cost);
      break;
    case isa::Unit::internal:
      cost_internal(gpu.target.generation, instruction, cost);
      break;
  }
  const bool computes = opcode.unit == isa::Unit::valu || opcode.unit == isa::Unit::salu;
  cost.plain =
      computes || cost.control == isa::Control::wait || (cost.control == isa::Control::nop && cost.hold == kTurn);
  return cost;
}

}  // namespace gcnsim::sim
