#include "sim/cu/fast/compute_unit.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "isa/semantics/host.hpp"

namespace gcnsim::sim {
namespace {

constexpr uint64_t slot_bit(uint32_t slot) { return uint64_t{1} << slot; }
constexpr uint32_t simd_of(uint32_t slot) { return slot % kSimds; }

}  // namespace

ComputeUnit::ComputeUnit(RunLog& log, WaveDriver& driver, uint32_t number, uint32_t waves_per_simd)
    : log_(log),
      gpu_(log.gpu),
      driver_(driver),
      take_turns_(isa::kVersions<take_turns>[isa::host_vectors()]),
      number_(number),
      waves_per_simd_(std::min(waves_per_simd, kSlotsPerSimd)),
      line_shift_(std::countr_zero(static_cast<uint32_t>(gpu_.instruction_cache.line_bytes))) {
  next_turns_.fill(kNever);
  books_ahead_ = gpu_.issue.valu_per_turn == 1 && !log.has_priorities;
}

uint32_t ComputeUnit::admit(const Arrival& arrival) {
  uint32_t chosen = next_simd_;
  for (uint32_t step = 1; step < kSimds; ++step) {
    const uint32_t other = (next_simd_ + step) % kSimds;
    if (simds_[other].count < simds_[chosen].count) chosen = other;
  }
  if (arrival.simd < kSimds) chosen = arrival.simd;
  next_simd_ = (chosen + 1) % kSimds;
  uint32_t id = chosen;
  while ((occupied_ & slot_bit(id)) != 0) id += kSimds;
  occupied_ |= slot_bit(id);
  barriers_[arrival.barrier].members |= slot_bit(id);
  ++resident_;

  if (arrival.wave == 0) log_.first_issues.resize(log_.costs.size());
  Simd& simd = simds_[chosen];
  Slot& wave = slots_[id];
  const Cycle first_turn = on_turn(arrival.cycle, chosen);
  wave = {.index = arrival.entry,
          .next_run = arrival.entry,
          .place = static_cast<uint8_t>(simd.count++),
          .id = static_cast<uint8_t>(id),
          .watched = arrival.wave == 0 || log_.observer != nullptr,
          .fetched_line = UINT32_MAX,
          .barrier = static_cast<uint8_t>(arrival.barrier),
          .clock = WaveClock(first_turn),
          .arrival = arrival};
  wave.arrival.cycle = first_turn;
  simd.slots[wave.place] = id;
  log_.peak_waves_per_simd = std::max(log_.peak_waves_per_simd, simd.count);
  if (log_.observer != nullptr) log_.observer->wave_started({arrival.wave, arrival.group, number_, chosen, first_turn});
  step(simd, wave);
  next_turns_[chosen] = std::min(next_turns_[chosen], simd.ready[wave.place]);
  return id;
}

Cycle ComputeUnit::next_event() const {
  Cycle next = next_turns_[0];
#pragma GCC unroll 4
  for (const Cycle turn : next_turns_) next = turn < next ? turn : next;
  return next;
}

inline uint32_t ComputeUnit::Simd::due(Cycle now) const {
  // Clang lowers an alias's alignment only in this spelling, and GCC loses it through `auto`.
  using Four [[gnu::vector_size(32), gnu::may_alias, gnu::aligned(8)]] = int64_t;
  static_assert(static_cast<int>(Port::none) == 8 && kPlaces == 12);
  const Four* const waves{reinterpret_cast<const Four*>(ready.data())};
  const Four* const ports_free{reinterpret_cast<const Four*>(units.all_free().data())};
  const Four* const claimants{reinterpret_cast<const Four*>(wanting.data())};
  const int64_t last_stamp = std::bit_cast<int64_t>(Stamp(now + 1, 0)) - 1;
  constexpr Four kBits = {1, 2, 4, 8};
  const Four held = ((waves[0] > now) & kBits) | ((waves[1] > now) & kBits << 4) | ((waves[2] > now) & kBits << 8) |
                    ((ports_free[0] > last_stamp) & claimants[0]) | ((ports_free[1] > last_stamp) & claimants[1]);
  const Four halves = held | __builtin_shufflevector(held, held, 2, 3, 0, 1);
  return ~(halves[0] | halves[1]) & ((1U << kPlaces) - 1);
}

inline Cycle ComputeUnit::Simd::next_due() const {
  Cycle next = kNever;
  for (uint32_t place = 0; place < count; ++place) {
    next = std::min(next, std::max(ready[place], units.free(ports[place]).cycle()));
  }
  return next;
}

inline void ComputeUnit::take_turns(ComputeUnit& unit) {
  for (Cycle now = unit.next_event(); now < unit.limit_; now = unit.next_event()) {
    do {
      unit.take_turn(now & (kSimds - 1), now);
      ++now;
    } while (now < unit.limit_ && unit.next_turns_[now & (kSimds - 1)] == now);
  }
}

void ComputeUnit::prefetch_arbiter() const {
  prefetch_bytes(this, reinterpret_cast<const char*>(&barriers_[2]) - reinterpret_cast<const char*>(this));
}

uint64_t ComputeUnit::prefetch_waves(Cycle limit) const {
  constexpr size_t kBusyBytes = 6 * 64;  // of a slot
  uint64_t slots = parked_;
  for (const Simd& simd : simds_) {
    for (uint32_t place = 0; place < simd.count; ++place)
      slots |= uint64_t{simd.ready[place] < limit} << simd.slots[place];
  }
  for (uint64_t left = slots; left != 0; left &= left - 1) prefetch_bytes(&slots_[std::countr_zero(left)], kBusyBytes);
  prefetch_bytes(unanswered_.data(), unanswered_.size() * sizeof(Unanswered));
  return slots;
}

bool ComputeUnit::prefetch_accesses(uint64_t slots) const {
  bool is_near = false;
  for (; slots != 0; slots &= slots - 1) {
    const Slot& wave = slots_[std::countr_zero(slots)];
    wave.clock.prefetch_vm_count();
    prefetch_bytes(wave.accesses, 128);
    is_near |= wave.op != nullptr && wave.op->leads_to_vector_memory;
  }
  for (const Unanswered& late : unanswered_) {
    prefetch_bytes(&slots_[late.slot]);
    slots_[late.slot].clock.prefetch_vm_count();
  }
  return is_near;
}

inline void ComputeUnit::take_turn(uint32_t simd_number, Cycle now) {
  Simd& simd = simds_[simd_number];
  uint32_t due = simd.due(now);
  if (due == 0) {
    next_turns_[simd_number] = on_turn(simd.next_due(), now);
    return;
  }
  now_ = now;
  // Looking again at the next turn costs less than working out whether anybody will be due.
  next_turns_[simd_number] = now + kTurn;
  do {
    Slot& wave = slots_[simd.slots[std::countr_zero(due)]];
    due &= due - 1;
    due &= ~issue(simd, wave, now);
  } while (due != 0);
  // Reorder and retire between turns, when nobody is walking the SIMDs' lists.
  if ((finished_ == 0 && !simd.reorder) || limit_ == now) return;
  if (std::exchange(simd.reorder, false)) sort(simd);
  retire();
}

// The rest of the turn is taken when the unit next runs. Returns all places.
[[gnu::noinline]] uint32_t ComputeUnit::stop_before_turn(Cycle now) {
  limit_ = next_turns_[now & (kSimds - 1)] = now;
  return UINT32_MAX;
}

inline void ComputeUnit::charge(const Slot& wave, uint32_t instruction, Stamp blame, Cycle begin, Cycle end) {
  if (end <= begin) return;
  log_.ledger.charge(instruction, blame.cause(), blame.instruction(), end - begin);
  if (log_.observer != nullptr) [[unlikely]] {
    log_.observer->stalled({wave.arrival.wave, instruction, blame.instruction(), blame.cause(), begin, end});
  }
}

// Whether issuing it takes only the wave's own clock: it is plain, the wave goes straight on, and nobody is watching.
inline bool ComputeUnit::is_routine(const Slot& wave, const IssueCost& op, uint32_t index) const {
  if (wave.watched && (log_.observer != nullptr || !log_.first_issues[index])) return false;
  return op.plain && index != wave.leaves_at;
}

inline bool ComputeUnit::is_cached(const IssueCost& op) const {
  const uint32_t line = ((op.address + op.size - 1) >> line_shift_) % kTrackedLines;
  return (cached_lines_[line / 64] >> line % 64 & 1) != 0;
}

// The instruction cache is shared, so it must not be asked before its time.
inline bool ComputeUnit::may_issue_early(const Slot& wave, const IssueCost& op) const {
  return wave.index != wave.next_run && is_routine(wave, op, wave.index) && is_cached(op) && is_cached((&op)[1]);
}

// Returns the places of the waves that want a port which this has taken.
inline uint32_t ComputeUnit::issue(Simd& simd, Slot& wave, Cycle now) {
  const IssueCost& op = *wave.op;
  const uint32_t index = wave.index;
  if (index == wave.next_run && !start_run(wave, now)) return stop_before_turn(now);
  if (op.unit == isa::Unit::vmem) {
    vector_cost_ = driver_.memory_cost(wave.accesses, index, pipes_.address_unit_starts(now));
    if (vector_cost_.unit_cycles < 0) return stop_before_turn(now);
  }
  charge(wave, index, simd.units.free(op.port), simd.ready[wave.place], now);
  const bool shares = simd.units.occupy(op, index, now);
  const auto wanting = [&](size_t claim) { return simd.wanting[static_cast<size_t>(op.claimed[claim])]; };
  const uint32_t blocked = (shares ? 0 : wanting(0)) | wanting(1) | wanting(2);
  if (is_routine(wave, op, index)) {
    issue_routine(wave, op, now);
    if ((std::max(op.port, (&op)[1].port) <= Port::valu) & books_ahead_) book_ahead(simd, wave);
  } else if (!issue_special(simd, wave, now)) {
    return blocked;
  }
  prepare(simd, wave);
  return blocked;
}

inline bool ComputeUnit::start_run(Slot& wave, Cycle now) {
  const WaveDriver::Run run = driver_.run(wave.id, wave.index, now);
  if (run.last == WaveDriver::kRefusedRun.last) return false;
  wave.accesses = run.accesses;
  wave.next_run = run.last + 1;
  wave.leaves_at = run.next == run.last + 1 ? kWaveEnded : run.last;
  wave.after_run = run.next;
  wave.taken = run.taken;
  return true;
}

inline void ComputeUnit::issue_routine(Slot& wave, const IssueCost& op, Cycle now) {
  const uint32_t index = wave.index++;
  wave.clock.issue(gpu_.issue, op, index, now);
  charge(wave, index + 1, {0, index, Stall::multi_cycle}, now + kTurn, now + op.hold);
}

// A wave that has the vector ALU keeps it for as long as its next instruction is ready and no older wave is. Those
// turns are booked at once, with the same outcome as taking them one by one.
void ComputeUnit::book_ahead(Simd& simd, Slot& wave) {
  Cycle horizon = kNever;
  for (uint32_t older = 0; older < wave.place; ++older) {
    // Another workgroup's barrier may open at any time.
    if (simd.ready[older] == kNever && slots_[simd.slots[older]].barrier != wave.barrier) return;
    horizon = std::min(horizon, (parked_ & slot_bit(simd.slots[older])) != 0 ? limit_ : simd.ready[older]);
  }
  const IssueCost* const first = wave.op + 1;
  const IssueCost* op = first;
  for (Cycle turn = wave.clock.next_turn(); turn < horizon; turn += op++->hold) {
    if (op->port > Port::valu || !may_issue_early(wave, *op)) break;
    if (wave.clock.bound(gpu_, *op, wave.index).cycle() > turn) break;
    issue_routine(wave, *op, turn);
  }
  if (op-- != first) simd.units.occupy(*op, wave.index - 1, wave.clock.next_turn() - op->hold);
}

// Returns whether the wave goes on: it has not ended, nor arrived at a barrier.
inline bool ComputeUnit::issue_special(Simd& simd, Slot& wave, Cycle now) {
  const IssueCost& op = *wave.op;
  const uint32_t index = wave.index;
  if (op.unit == isa::Unit::branch) {
    wave.clock.branch(gpu_.issue, op, index, now, wave.taken);
  } else {
    wave.clock.issue(gpu_.issue, op, index, now);
  }
  const Cycle done = op.touches_memory() ? serve_memory(wave, now) : now + op.busy;
  if (wave.watched) report_issue(wave, now, done);
  wave.last_issued = index;
  wave.index = index + 1;
  if (index == wave.leaves_at) wave.index = wave.next_run = wave.after_run;

  if (wave.clock.next_turn() > now + kTurn) {
    const Stall cause = hold_cause(op);
    const uint32_t held = cause != Stall::multi_cycle || wave.index == kWaveEnded ? index : wave.index;
    charge(wave, held, {0, index, cause}, now + kTurn, now + op.hold);
  }
  if (index == wave.leaves_at && !wave.taken) wave.clock.refill();
  if (op.control == isa::Control::set_priority) {
    wave.priority = op.priority;
    simd.reorder = true;
  }
  if (op.control != isa::Control::barrier) {
    if (wave.index != kWaveEnded) return true;
    finish(simd, wave);
    return false;
  }
  simd.ready[wave.place] = kNever;
  Barrier& barrier = barriers_[wave.barrier];
  barrier.waiting |= slot_bit(wave.id);
  release_if_complete(barrier, now, index);
  return false;
}

Cycle ComputeUnit::serve_memory(Slot& wave, Cycle now) {
  const IssueCost& op = *wave.op;
  const uint32_t simd = simd_of(wave.id);
  MemoryCost cost = vector_cost_;
  const Service service = pipes_.serve(gpu_, op.unit, op.lds, simd, now, [&](Cycle start) {
    if (op.unit != isa::Unit::vmem) cost = driver_.memory_cost(wave.accesses, wave.index, start);
    return cost;
  });
  if (op.unit == isa::Unit::lds) {
    for (const uint32_t paired : {simd, simd ^ 1}) {
      simds_[paired].units.block(Port::lds, {pipes_.lds_has_room(gpu_, paired), wave.index, Stall::lds_busy});
    }
  } else if (op.unit == isa::Unit::vmem) {
    const Stamp room(pipes_.address_unit_has_room(gpu_), wave.index, Stall::vector_memory_busy);
    for (Simd& any : simds_) any.units.block(Port::vector_memory, room);
  }
  const Cycle done = wave.clock.expect(op, wave.index, service);
  if (op.unit != isa::Unit::vmem && op.unit != isa::Unit::smem) return done;
  const bool asks_driver = cost.latency == kAnswerLater;
  const isa::Counter counter = op.unit == isa::Unit::vmem ? isa::kVmCount : isa::kLgkmCount;
  // A vector access returns in order, so its end is unknown while an earlier one's is.
  if (asks_driver || (counter == isa::kVmCount && op.counts[counter] != 0 && wave.unanswered[counter] != 0)) {
    unanswered_.push_back({wave.id, wave.index, asks_driver ? 0 : service.done, asks_driver, false});
    wave.unanswered[counter] += op.counts[counter];
  }
  return done;
}

void ComputeUnit::resume() {
  if (unanswered_.empty()) return;
  for (const Unanswered& late : unanswered_) {
    Slot& wave = slots_[late.slot];
    const Cycle answer = late.asks_driver ? driver_.answer() : late.known;
    if (late.is_fetch) {
      simds_[simd_of(wave.id)].ready[wave.place] = wait_for_line(wave, late.known, answer);
    } else {
      const Cycle done = wave.clock.answer(log_.costs[late.instruction], late.instruction, answer, wave.unanswered);
      if (log_.observer != nullptr) log_.late_ends.push_back(done);
    }
  }
  unanswered_.clear();
  const uint64_t finished_before = std::exchange(finished_, 0);
  for (uint64_t left = std::exchange(parked_, 0); left != 0; left &= left - 1) {
    Slot& wave = slots_[std::countr_zero(left)];
    Simd& simd = simds_[simd_of(wave.id)];
    if (simd.ready[wave.place] == kNever) step(simd, wave);
    next_turns_[simd_of(wave.id)] = std::min(next_turns_[simd_of(wave.id)], simd.ready[wave.place]);
  }
  retire();
  finished_ = finished_before;
}

[[gnu::noinline]] void ComputeUnit::park(Simd& simd, const Slot& wave) {
  parked_ |= slot_bit(wave.id);
  simd.ready[wave.place] = kNever;
}

[[gnu::noinline]] void ComputeUnit::step(Simd& simd, Slot& wave) {
  if (wave.index == kWaveEnded) return finish(simd, wave);
  prepare(simd, wave);
}

// Scalar loads come back in any order, so one that is unanswered may bring forward any bound past the limit.
inline bool ComputeUnit::needs_answer(const Slot& wave, Cycle bound) const {
  if (bound < limit_) return false;
  return wave.unanswered[isa::kLgkmCount] != 0 ||
         (wave.unanswered[isa::kVmCount] != 0 && rests_on_answer(bound, limit_));
}

// Works out when the wave's own rules let its next instruction issue, and charges the wait to the latest of them.
inline void ComputeUnit::prepare(Simd& simd, Slot& wave) {
  const IssueCost* op = &log_.costs[wave.index];
  Cycle ready = 0;
  for (;; ++op) {
    const Cycle turn = wave.clock.next_turn();
    const Stamp bound = wave.clock.bound(gpu_, *op, wave.index);
    ready = on_turn(std::max(turn, bound.cycle()), turn);
    if (op->waits && needs_answer(wave, bound.cycle())) [[unlikely]]
      return park(simd, wave);
    charge(wave, wave.index, bound, turn, ready);
    // A wait or a nop competes for nothing, so its turn need not be played.
    if (op->port != Port::none || !may_issue_early(wave, *op)) break;
    issue_routine(wave, *op, ready);
  }
  wave.op = op;
  if (!is_cached(*op)) ready = fetch_line(wave, ready);
  const uint32_t place = wave.place;
  simd.wanting[static_cast<size_t>(simd.ports[place])] &= ~(1 << place);
  simd.wanting[static_cast<size_t>(op->port)] |= 1 << place;
  simd.ports[place] = op->port;
  simd.ready[place] = ready;
}

// Returns `ready`, or later if the instruction cache misses.
[[gnu::noinline]] Cycle ComputeUnit::fetch_line(Slot& wave, Cycle ready) {
  const uint32_t line = (wave.op->address + wave.op->size - 1) >> line_shift_;
  if (line == std::exchange(wave.fetched_line, line)) return ready;
  const Cycle wanted = wave.clock.fetched(*wave.op).cycle();
  const Cycle arrives = driver_.fetch(wave.index, wanted);
  if (arrives != wanted + kAnswerLater) return wait_for_line(wave, ready, arrives);
  // A fetch is dated back, so the line may have come by the time that the wave is ready.
  stop_at(ready);
  unanswered_.push_back({wave.id, wave.index, ready, true, true});
  parked_ |= slot_bit(wave.id);
  return kNever;
}

Cycle ComputeUnit::wait_for_line(Slot& wave, Cycle ready, Cycle arrives) {
  const uint32_t line = wave.fetched_line % kTrackedLines;
  if (log_.code_fits && arrives <= now_) cached_lines_[line / 64] |= uint64_t{1} << line % 64;
  const Cycle fetched = on_turn(std::max(ready, arrives), ready);
  charge(wave, wave.index, {0, wave.index, Stall::instruction_cache_miss}, ready, fetched);
  return fetched;
}

// A snippet has no s_endpgm to wait for its memory instructions, so that wait goes to its last line.
[[gnu::noinline]] void ComputeUnit::finish(Simd& simd, Slot& wave) {
  if (wave.unanswered != isa::Counts{}) return park(simd, wave);
  const Stamp drained = wave.clock.drained();
  const Cycle turn = wave.clock.next_turn();
  const Cycle end = on_turn(std::max(turn, drained.cycle()), turn);
  charge(wave, wave.last_issued, drained, turn, end);
  wave.clock.hold_until(end);
  simd.ready[wave.place] = kNever;
  finished_ |= slot_bit(wave.id);
}

[[gnu::noinline]] void ComputeUnit::release_if_complete(Barrier& barrier, Cycle now, uint32_t culprit) {
  if (barrier.waiting != barrier.members) return;
  for (uint64_t left = std::exchange(barrier.waiting, 0); left != 0; left &= left - 1) {
    const uint32_t id = std::countr_zero(left);
    Slot& wave = slots_[id];
    Simd& simd = simds_[simd_of(id)];
    const Cycle arrived = wave.clock.next_turn();
    const Cycle released = on_turn(std::max(arrived, now + std::max(gpu_.issue.barrier_release, 1)), arrived);
    charge(wave, wave.last_issued, {0, culprit, Stall::barrier}, arrived, released);
    wave.clock.hold_until(released);
    step(simd, wave);
    next_turns_[simd_of(id)] = std::min(next_turns_[simd_of(id)], simd.ready[wave.place]);
  }
}

[[gnu::noinline]] void ComputeUnit::retire() {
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
    }
    home.ready[home.count] = kNever;
    renumber(home);
    occupied_ &= ~slot_bit(id);
    --resident_;
    log_.wave_cycles += end - wave.arrival.cycle;
    log_.end = std::max(log_.end, end);
    if (log_.observer != nullptr) {
      log_.observer->wave_ended({wave.arrival.wave, wave.arrival.group, number_, simd_of(id), end});
    }
    // A wave that has ended no longer counts at its workgroup's barrier.
    Barrier& barrier = barriers_[wave.barrier];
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
    const uint8_t old_place = slots_[simd.slots[place]].place;
    simd.ready[place] = before.ready[old_place];
    simd.ports[place] = before.ports[old_place];
  }
  renumber(simd);
}

void ComputeUnit::renumber(Simd& simd) {
  simd.wanting = {};
  for (uint32_t place = 0; place < simd.count; ++place) {
    slots_[simd.slots[place]].place = place;
    simd.wanting[static_cast<size_t>(simd.ports[place])] |= 1U << place;
  }
}

[[gnu::noinline]] void ComputeUnit::report_issue(const Slot& wave, Cycle now, Cycle done) {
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
    if ((barriers_[wave.barrier].waiting & slot_bit(wave.id)) != 0) continue;
    if (oldest == nullptr || wave.arrival.wave < oldest->arrival.wave) oldest = &wave;
  }
  return oldest == nullptr
             ? std::pair(0U, 0U)
             : std::pair(uint32_t{oldest->id}, oldest->index == kWaveEnded ? oldest->last_issued : oldest->index);
}

}  // namespace gcnsim::sim
