#include "sim/cu/plain_wave.hpp"

#include <algorithm>

#include "sim/cu/matrix_issue.hpp"

namespace gcnsim::sim {
namespace {

constexpr isa::RegisterRange kVccRegisters{isa::kVcc, 2};
constexpr isa::RegisterRange kExecRegisters{isa::kExec, 2};
constexpr uint64_t kBlockBytes = 32;
constexpr uint64_t kFourthDword = 12;
constexpr Cycle kSleepUnit = 64;

Cycle cycles_of(const Gpu& gpu, isa::Timing timing) { return gpu.issue.cycles[static_cast<size_t>(timing)]; }

}  // namespace

Cycle vector_cycles(const Gpu& gpu, const isa::Instruction& instruction) {
  const isa::Timing timing = instruction.opcode->timing;
  return whole_turns(cycles_of(gpu, timing) * (timing == isa::Timing::matrix ? instruction.passes : 1));
}

std::optional<Hold> PlainWave::held(const isa::Instruction& next, uint32_t index, Cycle now) const {
  if (now < executing_.until) return executing_;
  const Hold last_to_end = std::max({gap_before(next), fetch_of(next, index), counters_before(next)});
  if (now < last_to_end.until) return last_to_end;
  return std::nullopt;
}

Hold PlainWave::gap_before(const isa::Instruction& next) const {
  const IssueRules& rules = gpu_->issue;
  const isa::Opcode& opcode = *next.opcode;

  // Scalar registers have one write port, which a VALU instruction's carry or compare result takes late.
  if (opcode.unit == isa::Unit::salu)
    return valu_sgpr_write_.plus(rules.sgpr_write_to_salu, Stall::scalar_write_conflict);

  const Hold after_valu = std::max(valu_.plus(rules.valu_to_memory, Stall::memory_after_valu),
                                   mfma_reads_end_.plus(0, Stall::memory_after_valu));
  if (opcode.unit == isa::Unit::lds) return after_valu;
  if (opcode.unit == isa::Unit::vmem)
    return std::max(after_valu, salu_.plus(rules.salu_to_vector_memory, Stall::memory_after_salu));

  if (opcode.timing == isa::Timing::packed_f32) return mfma_end_.plus(rules.matrix_to_packed, Stall::matrix_busy);

  if (opcode.control != isa::Control::conditional) return {};
  const auto condition = [&](Latest by_valu, Latest by_salu) {
    return std::max(by_valu.plus(rules.valu_to_branch, Stall::branch_condition),
                    by_salu.plus(rules.salu_to_branch, Stall::branch_condition));
  };
  if (next.reads.overlaps(kVccRegisters)) return condition(valu_vcc_write_, salu_vcc_write_);
  if (next.reads.overlaps(kExecRegisters)) return condition(valu_exec_write_, salu_exec_write_);
  return salu_.plus(rules.salu_to_branch, Stall::branch_condition);
}

Hold PlainWave::fetch_of(const isa::Instruction& next, uint32_t index) const {
  const uint64_t offset = next.address % kBlockBytes;
  const Hold bytes = offset + next.size > kBlockBytes ? next_block_ : this_block_;
  const Cycle penalty = gpu_->issue.late_long_penalty;
  if (penalty == 0 || next.size == 4 || offset < kFourthDword) return bytes;
  return std::max(bytes, {any_.cycle + kTurn + penalty, Stall::fetch, index});
}

Hold PlainWave::counters_before(const isa::Instruction& next) const {
  const isa::Counts limits = isa::counter_limits(next.generation);
  const isa::Counts added = isa::counter_increments(next.generation, next);
  const isa::Counts fields =
      next.opcode->control == isa::Control::wait ? isa::decode_wait(next.generation, next.immediate) : limits;
  Hold hold;
  for (const isa::Counter counter : {isa::kVmCount, isa::kLgkmCount, isa::kExpCount}) {
    if (next.opcode->control == isa::Control::end) hold = std::max(hold, counter_falls_to(counter, 0));
    if (fields[counter] < limits[counter]) hold = std::max(hold, counter_falls_to(counter, fields[counter]));
    if (added[counter] != 0) hold = std::max(hold, counter_falls_to(counter, limits[counter] - added[counter]));
  }
  if (added != isa::Counts{}) hold.cause = Stall::counter_full;
  return hold;
}

Hold PlainWave::counter_falls_to(isa::Counter counter, size_t count) const {
  const std::vector<Hold>& falls = counters_[counter];
  return falls.size() > count ? falls[falls.size() - 1 - count] : Hold();
}

void PlainWave::issue(const isa::Instruction& instruction, uint32_t index, Cycle now, bool taken) {
  executing_ = duration_of(instruction, index, now);
  note_kinds(instruction, {now, index});
  advance_fetch(instruction, {now, index}, taken);
}

Hold PlainWave::duration_of(const isa::Instruction& instruction, uint32_t index, Cycle now) const {
  const isa::Opcode& opcode = *instruction.opcode;
  const auto lasts = [&](Cycle cycles, Stall cause = Stall::multi_cycle) {
    return Hold{now + whole_turns(cycles), cause, index};
  };
  if (opcode.control == isa::Control::nop)
    return lasts(kTurn * (1 + (instruction.immediate & instruction.features().nop_mask)), Stall::nop);
  if (opcode.control == isa::Control::sleep)
    return lasts(kSleepUnit * (instruction.immediate & instruction.features().sleep_mask), Stall::sleep);
  // An MFMA only starts the matrix unit, and the wave goes on.
  if (opcode.timing == isa::Timing::matrix) return lasts(MatrixIssue(gpu_->issue, instruction).start + kTurn);
  if (opcode.unit == isa::Unit::valu) return lasts(vector_cycles(*gpu_, instruction));
  if (opcode.timing == isa::Timing::save_exec || opcode.timing == isa::Timing::set_register)
    return lasts(cycles_of(*gpu_, opcode.timing));
  if (opcode.unit == isa::Unit::smem)
    return lasts(kTurn * instruction.dst[0].range.count / gpu_->issue.scalar_load_dwords);
  if (opcode.unit == isa::Unit::lds) {
    const LdsTransfer transfer = lds_transfer(gpu_->lds, instruction);
    if (transfer.holds_wave) return lasts(transfer.inbound);
  }
  return lasts(kTurn);
}

void PlainWave::note_kinds(const isa::Instruction& instruction, Latest issued) {
  const isa::RegisterList& writes = instruction.writes;
  any_ = issued;
  if (instruction.opcode->timing == isa::Timing::matrix) {
    const MatrixIssue mfma(gpu_->issue, instruction);
    mfma_reads_end_ = {issued.cycle + mfma.reads, issued.index};
    mfma_end_ = {issued.cycle + mfma.start + vector_cycles(*gpu_, instruction), issued.index};
  } else if (instruction.opcode->unit == isa::Unit::valu) {
    valu_ = issued;
    if (!std::ranges::all_of(writes, &isa::RegisterRange::is_vector)) valu_sgpr_write_ = issued;
    if (writes.overlaps(kVccRegisters)) valu_vcc_write_ = issued;
    if (writes.overlaps(kExecRegisters)) valu_exec_write_ = issued;
  } else if (instruction.opcode->unit == isa::Unit::salu) {
    salu_ = issued;
    if (writes.overlaps(kVccRegisters)) salu_vcc_write_ = issued;
    if (writes.overlaps(kExecRegisters)) salu_exec_write_ = issued;
  }
}

void PlainWave::advance_fetch(const isa::Instruction& instruction, Latest issued, bool taken) {
  const IssueRules& rules = gpu_->issue;
  if (taken) {
    this_block_ = issued.plus(rules.taken_branch, Stall::taken_branch);
    next_block_ = issued.plus(rules.taken_branch_next_block, Stall::fetch);
    return;
  }
  if (instruction.opcode->control == isa::Control::conditional) {
    next_block_ = std::max(next_block_, issued.plus(rules.untaken_branch_next_block, Stall::fetch));
  }
  const bool uses_up_its_block = instruction.address % kBlockBytes + instruction.size >= kBlockBytes;
  if (uses_up_its_block) {
    this_block_ = next_block_;
    next_block_ = issued.plus(rules.fetch_refill, Stall::fetch);
  }
}

void PlainWave::await(const isa::Instruction& instruction, uint32_t index, const Service& service) {
  const isa::Unit unit = instruction.opcode->unit;
  const Stall cause = unit == isa::Unit::vmem  ? Stall::vector_memory_wait
                      : unit == isa::Unit::lds ? Stall::lds_wait
                                               : Stall::scalar_memory_wait;
  const isa::Counts added = isa::counter_increments(instruction.generation, instruction);
  const auto count_in_order = [&](isa::Counter counter, Hold done) {
    if (added[counter] != 0) counters_[counter].push_back(std::max(done, counter_falls_to(counter, 0)));
  };
  count_in_order(isa::kVmCount, {service.done, cause, index});
  count_in_order(isa::kExpCount, {service.data_read, Stall::export_wait, index});
  // Scalar loads overtake each other and the LDS.
  std::vector<Hold>& lgkm = counters_[isa::kLgkmCount];
  const Hold done{service.lgkm_done, cause, index};
  lgkm.insert(std::ranges::upper_bound(lgkm, done), added[isa::kLgkmCount], done);
}

}  // namespace gcnsim::sim
