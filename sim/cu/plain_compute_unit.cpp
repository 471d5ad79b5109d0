#include "sim/cu/plain_compute_unit.hpp"

#include <algorithm>

#include "sim/cu/matrix_issue.hpp"

namespace gcnsim::sim {
namespace {

// It takes one turn, and is no slow kind that a description happens to price so.
bool is_plain_valu(const Gpu& gpu, const isa::Instruction& instruction) {
  const isa::Timing timing = instruction.opcode->timing;
  return (timing == isa::Timing::full_rate || timing == isa::Timing::fma32) && vector_cycles(gpu, instruction) == kTurn;
}

void extend(Hold& unit, const Hold& hold) { unit = std::max(unit, hold); }

}  // namespace

Cycle PlainComputeUnit::run(std::span<const Workgroup> workgroups) {
  waiting_groups_ = workgroups;
  start_workgroups(0);
  for (Cycle now = 0; resident_waves() != 0; ++now) tick(now);
  return end_;
}

// The decoder visits one SIMD a clock, and there each wave has its turn: the higher priority first, then the older.
void PlainComputeUnit::tick(Cycle now) {
  const uint32_t simd = now % kSimds;
  std::list<Wave>& waves = simds_[simd].waves;
  waves.sort([](const Wave& one, const Wave& other) {
    return one.priority != other.priority ? one.priority > other.priority : one.number < other.number;
  });
  for (Wave& wave : waves) take_turn(wave, simd, now);

  // Only one can have issued s_endpgm, which takes the branch unit.
  const auto ended = std::ranges::find_if(waves, [](const Wave& wave) { return wave.path.empty(); });
  if (ended == waves.end()) return;
  const uint64_t group = ended->group;
  end_ = now + kTurn;
  observer_.wave_ended({ended->number, group, 0, simd, end_});
  waves.erase(ended);
  open_barrier_if_all_wait(group, simds_[simd].branch.culprit, now);
  start_workgroups(end_);
}

// In a turn a wave issues one instruction, or loses the turn to exactly one cause.
void PlainComputeUnit::take_turn(Wave& wave, uint32_t simd, Cycle now) {
  if (now < wave.first_turn || waits_at_barrier(wave, now)) return;
  const uint32_t index = wave.path.front().instruction;
  const isa::Instruction& next = code_[index];

  if (const std::optional<Hold> hold = wave.rules.held(next, index, now)) {
    const bool idles = hold->cause == Stall::nop || hold->cause == Stall::sleep;
    return charge(wave, idles ? hold->culprit : index, *hold, now, now + kTurn);
  }
  if (now < cached_from_(index))
    return charge(wave, index, {0, Stall::instruction_cache_miss, index}, now, now + kTurn);

  // Others may take the unit again and again, so the whole wait goes to whichever had it last.
  if (!wave.ready_since) wave.ready_since = now;
  const Hold unit = unit_for(next, simds_[simd]);
  if (now < unit.until) return;
  charge(wave, index, unit, *wave.ready_since, now);
  wave.ready_since.reset();
  issue(wave, simd, now);
}

bool PlainComputeUnit::waits_at_barrier(Wave& wave, Cycle now) {
  if (!wave.at_barrier_since) return false;
  if (!wave.released || now < wave.released->until) return true;
  charge(wave, wave.barrier, *wave.released, *wave.at_barrier_since, now);
  wave.at_barrier_since.reset();
  wave.released.reset();
  return false;
}

// A SIMD issues at most one instruction of each category in a turn. Waits, nops and barriers need no unit.
Hold PlainComputeUnit::unit_for(const isa::Instruction& instruction, const Simd& simd) const {
  const isa::Timing timing = instruction.opcode->timing;
  switch (instruction.opcode->unit) {
    case isa::Unit::valu:
      if (timing == isa::Timing::matrix || timing == isa::Timing::packed_f32) return std::max(simd.matrix, simd.valu);
      // Only a 4-byte instruction can join another in its turn.
      return is_plain_valu(gpu_, instruction) && instruction.size == 4 ? simd.second_valu : simd.valu;
    case isa::Unit::salu:
    case isa::Unit::smem:
      return simd.scalar;
    case isa::Unit::lds:
      return simd.lds;
    case isa::Unit::vmem:
      return simd.vector_memory;
    case isa::Unit::exporter:
      return simd.exporter;
    case isa::Unit::branch:
      return simd.branch;
    case isa::Unit::internal:
      break;
  }
  return {};
}

void PlainComputeUnit::issue(Wave& wave, uint32_t simd, Cycle now) {
  const PathStep& step = wave.path.front();
  const isa::Instruction& instruction = code_[step.instruction];
  wave.path = wave.path.subspan(1);
  observer_.issued({.wave = wave.number, .instruction = step.instruction, .cycle = now});

  wave.rules.issue(instruction, step.instruction, now, step.taken);
  take_unit(step.instruction, simds_[simd], now);
  const bool is_counted = isa::counter_increments(instruction.generation, instruction) != isa::Counts{};
  if (is_counted || instruction.opcode->unit == isa::Unit::vmem) send_to_memory(wave, step, simd, now);

  if (instruction.opcode->control == isa::Control::set_priority) wave.priority = instruction.immediate & 3;
  if (instruction.opcode->control == isa::Control::barrier) {
    wave.at_barrier_since = now + kTurn;
    wave.barrier = step.instruction;
    open_barrier_if_all_wait(wave.group, step.instruction, now);
  }
}

void PlainComputeUnit::take_unit(uint32_t index, Simd& simd, Cycle now) const {
  const isa::Instruction& instruction = code_[index];
  const auto busy = [&](Stall cause, Cycle cycles = kTurn) { return Hold{now + cycles, cause, index}; };
  switch (instruction.opcode->unit) {
    case isa::Unit::valu: {
      // An MFMA takes the vector ALU only while it reads its operands, so other work hides behind the rest of it.
      const bool is_mfma = instruction.opcode->timing == isa::Timing::matrix;
      if (is_mfma) extend(simd.matrix, busy(Stall::matrix_busy, vector_cycles(gpu_, instruction)));
      const Hold valu = busy(Stall::valu_busy,
                             is_mfma ? MatrixIssue(gpu_.issue, instruction).reads : vector_cycles(gpu_, instruction));
      const bool leaves_room =
          gpu_.issue.valu_per_turn == 2 && is_plain_valu(gpu_, instruction) && simd.valu.until <= now;
      if (!leaves_room) extend(simd.second_valu, valu);
      return extend(simd.valu, valu);
    }
    case isa::Unit::salu:
    case isa::Unit::smem:
      return extend(simd.scalar, busy(Stall::scalar_busy));
    case isa::Unit::lds:
      return extend(simd.lds, busy(Stall::lds_busy));
    case isa::Unit::vmem:
      return extend(simd.vector_memory, busy(Stall::vector_memory_busy,
                                             whole_turns(gpu_.issue.store_dword_cycles * store_dwords(instruction))));
    case isa::Unit::exporter:
      return extend(simd.exporter, busy(Stall::branch_busy));
    case isa::Unit::branch:
      return extend(simd.branch, busy(Stall::branch_busy));
    case isa::Unit::internal:
      return;
  }
}

// A pair of SIMDs shares a port into the LDS, and all four the address unit. A busy one closes their units.
void PlainComputeUnit::send_to_memory(Wave& wave, const PathStep& step, uint32_t simd, Cycle now) {
  const isa::Instruction& instruction = code_[step.instruction];
  const isa::Unit unit = instruction.opcode->unit;
  const LdsTransfer transfer = unit == isa::Unit::lds ? lds_transfer(gpu_.lds, instruction) : LdsTransfer();
  wave.rules.await(instruction, step.instruction,
                   pipes_.serve(gpu_, unit, transfer, simd, now, [&](Cycle /*start*/) { return step.memory; }));
  for (uint32_t other = 0; other < kSimds; ++other) {
    if (unit == isa::Unit::lds && other / 2 == simd / 2) {
      extend(simds_[other].lds, {pipes_.lds_has_room(gpu_, other), Stall::lds_busy, step.instruction});
    }
    if (unit == isa::Unit::vmem) {
      extend(simds_[other].vector_memory,
             {pipes_.address_unit_has_room(gpu_), Stall::vector_memory_busy, step.instruction});
    }
  }
}

// A wave that has ended no longer counts.
void PlainComputeUnit::open_barrier_if_all_wait(uint64_t group, uint32_t culprit, Cycle now) {
  std::vector<Wave*> members;
  for (Simd& simd : simds_) {
    for (Wave& wave : simd.waves) {
      if (wave.group == group) members.push_back(&wave);
    }
  }
  if (!std::ranges::all_of(members, [](const Wave* wave) { return wave->at_barrier_since && !wave->released; })) return;
  for (Wave* wave : members) wave->released = {now + std::max(gpu_.issue.barrier_release, 1), Stall::barrier, culprit};
}

// Each wave goes to the emptiest SIMD, and among equals to the next in turn.
void PlainComputeUnit::start_workgroups(Cycle now) {
  while (!waiting_groups_.empty() && resident_waves() + waiting_groups_.front().size() <= kSimds * waves_per_simd_) {
    for (const Path& path : waiting_groups_.front()) {
      uint32_t simd = next_simd_;
      for (uint32_t step = 1; step < kSimds; ++step) {
        const uint32_t other = (next_simd_ + step) % kSimds;
        if (simds_[other].waves.size() < simds_[simd].waves.size()) simd = other;
      }
      next_simd_ = (simd + 1) % kSimds;
      Cycle first_turn = now;
      while (first_turn % kSimds != simd) ++first_turn;
      observer_.wave_started({started_waves_, started_groups_, 0, simd, first_turn});
      simds_[simd].waves.push_back({started_waves_++, started_groups_, path, PlainWave(gpu_), first_turn});
    }
    ++started_groups_;
    waiting_groups_ = waiting_groups_.subspan(1);
  }
}

size_t PlainComputeUnit::resident_waves() const {
  size_t count = 0;
  for (const Simd& simd : simds_) count += simd.waves.size();
  return count;
}

void PlainComputeUnit::charge(const Wave& wave, uint32_t instruction, const Hold& hold, Cycle begin, Cycle end) const {
  if (begin < end) observer_.stalled({wave.number, instruction, hold.culprit, hold.cause, begin, end});
}

}  // namespace gcnsim::sim
