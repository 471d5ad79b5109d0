#include "sim/cu/compute_unit.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace gcnsim::sim {
namespace {

constexpr uint64_t slot_bit(uint32_t slot) { return uint64_t{1} << slot; }
constexpr uint32_t simd_of(uint32_t slot) { return slot % kSimds; }

}  // namespace

ComputeUnit::ComputeUnit(RunLog& log, WaveDriver& driver, uint32_t number, uint32_t waves_per_simd)
    : log_(log),
      gpu_(log.gpu),
      driver_(driver),
      number_(number),
      waves_per_simd_(std::min(waves_per_simd, kSlotsPerSimd)),
      line_mask_(gpu_.instruction_cache.line_bytes - 1) {
  next_turns_.fill(kNever);
}

uint32_t ComputeUnit::admit(const Arrival& arrival) {
  uint32_t chosen = next_simd_;
  for (uint32_t step = 1; step < kSimds; ++step) {
    const uint32_t other = (next_simd_ + step) % kSimds;
    if (simds_[other].count < simds_[chosen].count) chosen = other;
  }
  next_simd_ = (chosen + 1) % kSimds;
  uint32_t id = chosen;
  while ((occupied_ & slot_bit(id)) != 0) id += kSimds;
  occupied_ |= slot_bit(id);
  barriers_[arrival.barrier].members |= slot_bit(id);
  ++resident_;

  Simd& simd = simds_[chosen];
  Slot& wave = slots_[id];
  const Cycle first_turn = on_turn(arrival.cycle, chosen);
  wave = {.index = arrival.entry,
          .place = static_cast<uint8_t>(simd.count++),
          .watched = arrival.wave == 0 || log_.observer != nullptr,
          .clock = WaveClock(first_turn),
          .arrival = arrival};
  wave.arrival.cycle = first_turn;
  simd.slots[wave.place] = id;
  log_.peak_waves_per_simd = std::max(log_.peak_waves_per_simd, simd.count);
  if (log_.observer != nullptr) log_.observer->wave_started({arrival.wave, arrival.group, number_, chosen, first_turn});
  prepare(simd, wave);
  next_turns_[chosen] = std::min(next_turns_[chosen], simd.ready[wave.place]);
  return id;
}

Cycle ComputeUnit::next_event() const {
  return std::min(std::min(next_turns_[0], next_turns_[1]), std::min(next_turns_[2], next_turns_[3]));
}

void ComputeUnit::run_until(Cycle limit) {
  for (Cycle now = next_event(); now < limit; now = next_event()) take_turn(now & (kSimds - 1), now);
}

[[gnu::always_inline]] inline void ComputeUnit::take_turn(uint32_t simd_number, Cycle now) {
  Simd& simd = simds_[simd_number];
  next_turns_[simd_number] = kNever;
  Cycle next = kNever;
  for (uint32_t place = 0; place < simd.count; ++place) {
    Cycle at = std::max(simd.ready[place], simd.units.free(simd.ports[place]));
    if (at <= now) {
      issue(simd, slots_[simd.slots[place]], now);
      at = simd.ready[place];
    }
    next = std::min(next, at);
  }
  next_turns_[simd_number] = std::min(next_turns_[simd_number], on_turn(next, now));
  if (finished_ != 0 || simd.reorder) tidy(simd);
}

[[gnu::always_inline]] inline void ComputeUnit::charge(const Slot& wave, uint32_t instruction, Stall cause,
                                                       uint32_t culprit, Cycle begin, Cycle end) {
  if (end <= begin) return;
  log_.ledger.charge(instruction, cause, culprit, end - begin);
  if (wave.watched && log_.observer != nullptr) {
    log_.observer->stalled({wave.arrival.wave, instruction, culprit, cause, begin, end});
  }
}

[[gnu::always_inline]] inline void ComputeUnit::issue(Simd& simd, Slot& wave, Cycle now) {
  const IssueCost& op = *wave.op;
  charge(wave, wave.index, SimdPorts::busy_cause(op.port), simd.units.holder(op.port), simd.ready[wave.place], now);
  if (!wave.in_run) {
    const WaveDriver::Run run = driver_.run(id_of(wave), wave.index, now);
    wave.run_last = run.last;
    wave.after_run = run.next;
    wave.taken = run.taken;
    wave.in_run = true;
  }
  simd.units.occupy(gpu_.issue, op, wave.index, now);
  if (!op.plain || wave.watched || wave.index == wave.run_last) return issue_special(simd, wave, now);
  wave.clock.issue(gpu_.issue, op, wave.index, now);
  ++wave.index;
  prepare(simd, wave);
}

void ComputeUnit::issue_special(Simd& simd, Slot& wave, Cycle now) {
  const IssueCost& op = *wave.op;
  const uint32_t index = wave.index;
  if (op.unit == isa::Unit::branch) {
    wave.clock.branch(gpu_.issue, op, index, now, wave.taken);
  } else {
    wave.clock.issue(gpu_.issue, op, index, now);
  }
  wave.clock.hold_until(now + op.hold);
  const Cycle done = touches_memory(op) ? serve_memory(wave, now) : now + op.busy;
  if (wave.watched) report_issue(wave, now, done);
  wave.last_issued = index;
  wave.in_run = index != wave.run_last;
  wave.index = wave.in_run ? index + 1 : wave.after_run;

  if (wave.clock.next_turn() > now + kTurn) {
    const Stall cause = hold_cause(op);
    const uint32_t held = cause != Stall::multi_cycle || wave.index == kWaveEnded ? index : wave.index;
    charge(wave, held, cause, index, now + kTurn, now + op.hold);
    charge(wave, held, Stall::lds_busy, index, now + op.hold, wave.clock.next_turn());
  }
  if (wave.index != index + 1 && !wave.taken) wave.clock.refill();
  if (op.control == isa::Control::set_priority) {
    wave.priority = op.priority;
    simd.reorder = true;
  }
  if (op.control != isa::Control::barrier) return step(simd, wave);
  simd.ready[wave.place] = kNever;
  Barrier& barrier = barriers_[wave.arrival.barrier];
  barrier.waiting |= slot_bit(id_of(wave));
  release_if_complete(barrier, now, index);
}

Cycle ComputeUnit::serve_memory(Slot& wave, Cycle now) {
  const IssueCost& op = *wave.op;
  const uint32_t simd = simd_of(id_of(wave));
  const Service service =
      pipes_.serve(gpu_, op, simd, now, [&](Cycle start) { return driver_.memory_cost(wave.index, start); });
  if (op.unit == isa::Unit::lds) {
    for (const uint32_t paired : {simd, simd ^ 1}) {
      simds_[paired].units.block(Port::lds, pipes_.lds_has_room(gpu_, simd), wave.index);
    }
  } else if (op.unit == isa::Unit::vmem) {
    for (Simd& any : simds_) any.units.block(Port::vector_memory, pipes_.address_unit_has_room(gpu_), wave.index);
  }
  wave.clock.hold_until(on_turn(now + op.hold + service.port_wait, now));
  return wave.clock.expect(op, wave.index, service);
}

inline void ComputeUnit::step(Simd& simd, Slot& wave) {
  if (wave.index == kWaveEnded) return finish(simd, wave);
  prepare(simd, wave);
}

// Works out when the wave's own rules let its next instruction issue, and charges the wait to the latest of them.
[[gnu::always_inline]] inline void ComputeUnit::prepare(Simd& simd, Slot& wave) {
  const IssueCost& op = log_.costs[wave.index];
  wave.op = &op;
  Cycle ready = wave.clock.next_turn();
  const auto wait_for = [&](Stamp bound) {
    if (bound.cycle() <= ready) return;
    const Cycle turn = on_turn(bound.cycle(), ready);
    charge(wave, wave.index, bound.cause(), bound.instruction(), ready, turn);
    ready = turn;
  };
  wait_for(wave.clock.bound(gpu_, op, wave.index));
  if (const uint32_t line = (op.address + op.size - 1) | line_mask_; line != wave.fetched_line) {
    wave.fetched_line = line;
    wait_for({driver_.fetch(wave.index, wave.clock.fetched(op).cycle()), wave.index, Stall::instruction_cache_miss});
  }
  simd.ready[wave.place] = ready;
  simd.ports[wave.place] = op.port;
}

// A snippet has no s_endpgm to wait for its memory instructions, so that wait goes to its last line.
void ComputeUnit::finish(Simd& simd, Slot& wave) {
  const Stamp drained = wave.clock.drained();
  const Cycle turn = wave.clock.next_turn();
  const Cycle end = on_turn(std::max(turn, drained.cycle()), turn);
  charge(wave, wave.last_issued, drained.cause(), drained.instruction(), turn, end);
  wave.clock.hold_until(end);
  simd.ready[wave.place] = kNever;
  finished_ |= slot_bit(id_of(wave));
}

void ComputeUnit::release_if_complete(Barrier& barrier, Cycle now, uint32_t culprit) {
  if (barrier.waiting != barrier.members) return;
  for (uint64_t left = std::exchange(barrier.waiting, 0); left != 0; left &= left - 1) {
    const uint32_t id = std::countr_zero(left);
    Slot& wave = slots_[id];
    Simd& simd = simds_[simd_of(id)];
    const Cycle arrived = wave.clock.next_turn();
    const Cycle released = on_turn(std::max(arrived, now + std::max(gpu_.issue.barrier_release, 1)), arrived);
    charge(wave, wave.last_issued, Stall::barrier, culprit, arrived, released);
    wave.clock.hold_until(released);
    step(simd, wave);
    next_turns_[simd_of(id)] = std::min(next_turns_[simd_of(id)], simd.ready[wave.place]);
  }
}

// Reorders and retires between turns, when nobody is walking the SIMDs' lists.
void ComputeUnit::tidy(Simd& simd) {
  if (std::exchange(simd.reorder, false)) sort(simd);
  while (finished_ != 0) {
    const uint32_t id = std::countr_zero(finished_);
    finished_ &= finished_ - 1;
    const Slot& wave = slots_[id];
    const Cycle end = wave.clock.next_turn();
    Simd& home = simds_[simd_of(id)];
    --home.count;
    for (uint32_t place = wave.place; place < home.count; ++place) {
      home.ready[place] = home.ready[place + 1];
      home.ports[place] = home.ports[place + 1];
      home.slots[place] = home.slots[place + 1];
      slots_[home.slots[place]].place = place;
    }
    occupied_ &= ~slot_bit(id);
    --resident_;
    log_.wave_cycles += end - wave.arrival.cycle;
    log_.end = std::max(log_.end, end);
    if (log_.observer != nullptr) {
      log_.observer->wave_ended({wave.arrival.wave, wave.arrival.group, number_, simd_of(id), end});
    }
    // A wave that has ended no longer counts at its workgroup's barrier.
    Barrier& barrier = barriers_[wave.arrival.barrier];
    barrier.members &= ~slot_bit(id);
    release_if_complete(barrier, end - kTurn, wave.last_issued);
    driver_.retired(id, end, barrier.members == 0);
  }
}

void ComputeUnit::sort(Simd& simd) {
  const Simd before = simd;
  std::sort(simd.slots.begin(), simd.slots.begin() + std::min(simd.count, kSlotsPerSimd), [&](uint8_t a, uint8_t b) {
    return std::pair(slots_[b].priority, slots_[a].arrival.wave) <
           std::pair(slots_[a].priority, slots_[b].arrival.wave);
  });
  for (uint32_t place = 0; place < simd.count; ++place) {
    const uint8_t old_place = std::exchange(slots_[simd.slots[place]].place, place);
    simd.ready[place] = before.ready[old_place];
    simd.ports[place] = before.ports[old_place];
  }
}

void ComputeUnit::report_issue(const Slot& wave, Cycle now, Cycle done) {
  if (wave.arrival.wave == 0 && !log_.first_issues[wave.index]) log_.first_issues[wave.index] = now;
  if (log_.observer == nullptr) return;
  IssueEvent event{.wave = wave.arrival.wave,
                   .instruction = wave.index,
                   .cycle = now,
                   .busy = wave.op->busy,
                   .done = done,
                   .counts = wave.clock.counts(now)};
  driver_.complete(event);
  log_.observer->issued(event);
}

std::pair<uint32_t, uint32_t> ComputeUnit::oldest_runner() const {
  const Slot* oldest = nullptr;
  for (uint64_t left = occupied_; left != 0; left &= left - 1) {
    const Slot& wave = slots_[std::countr_zero(left)];
    if ((barriers_[wave.arrival.barrier].waiting & slot_bit(id_of(wave))) != 0) continue;
    if (oldest == nullptr || wave.arrival.wave < oldest->arrival.wave) oldest = &wave;
  }
  return oldest == nullptr ? std::pair(0U, 0U) : std::pair(id_of(*oldest), oldest->index);
}

}  // namespace gcnsim::sim
