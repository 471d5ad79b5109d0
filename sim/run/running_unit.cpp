#include "sim/run/running_unit.hpp"

#include <algorithm>
#include <bit>

#include "isa/semantics/hardware_registers.hpp"
#include "sim/run/shard.hpp"

namespace gcnsim::sim {
namespace {

// A wave runs no further ahead once its AccessQueue has its share of so many words.
constexpr uint32_t kQueuedWordsPerSimd = 512;
constexpr double kRealTimeMhz = 100;

}  // namespace

RunningUnit::Resident::Resident(std::pmr::memory_resource* storage)
    : wave{.registers = std::pmr::vector<isa::Lanes>(storage)} {}

RunningUnit::RunningUnit(RunSetting& setting, ShardState& shard, uint32_t number)
    : setting_(setting),
      shard_(shard),
      number_(number),
      scalar_cache_(setting.caches.scalar_cache(number)),
      instruction_cache_(setting.caches.instruction_cache(number)),
      residents_(&setting.storage),
      l1_(setting.gpu, shard.port, setting.caches.die_of(number)),
      timing_(shard.log, *this, number, setting.occupancy.register_waves),
      lds_(std::min(setting.occupancy.groups_per_unit, kSlotsPerUnit), &setting.storage) {
  const uint32_t slots = timing_.free_slots();
  residents_.reserve(slots);
  while (residents_.size() < slots) residents_.emplace_back(&setting.storage);
}

bool RunningUnit::reserve_room() {
  const uint32_t waves = setting_.dispatcher.next_waves(number_);
  const bool fits = std::popcount(groups_in_use_) + reserved_groups_ < lds_.size() &&
                    timing_.free_slots() >= (reserved_groups_ + 1) * waves;
  if (waves == 0 || !fits) return false;
  ++reserved_groups_;
  return true;
}

void RunningUnit::start_group(const Dispatcher::Start& start) {
  RunContext& context = setting_.context;
  const Launch& launch = context.launch();
  const uint32_t place = std::countr_one(groups_in_use_);
  groups_in_use_ |= uint64_t{1} << place;
  --reserved_groups_;
  const std::span<uint8_t> lds = context.fresh_lds(context.lds_is_unused() ? shard_.unused_lds : lds_[place]);
  for (uint32_t i = 0; i < launch.waves_in_group(start.group); ++i) {
    const uint32_t slot = timing_.admit({.wave = start.group * launch.waves_per_group() + i,
                                         .group = start.group,
                                         .barrier = place,
                                         .entry = launch.kernel->begin,
                                         .cycle = start.cycle});
    context.start(wave(slot), start.group, i, number_ * kSlotsPerUnit + slot, lds, shard_.timer.footprint(),
                  shard_.paths);
    const uint32_t on_die = number_ / setting_.gpu.dies;
    wave(slot).state.hardware_id = slot / kSimds | slot % kSimds << 4 | on_die % 16 << 8 | on_die / 16 % 8 << 13;
    wave(slot).state.scalars[isa::kDie] = setting_.caches.die_of(number_);
    places_[slot] = place;
  }
}

void RunningUnit::list_live_waves(std::vector<RunningWave*>& live) {
  for (Resident& resident : residents_) {
    if (!resident.wave.done) live.push_back(&resident.wave);
  }
}

void RunningUnit::prefetch(size_t step, Cycle limit) {
  if (step == 0) {
    prefetch_bytes(this, reinterpret_cast<const char*>(&timing_) - reinterpret_cast<const char*>(this));
    timing_.prefetch_arbiter();
  } else if (step == 1) {
    prefetched_slots_ = timing_.prefetch_waves(limit);
    prefetch_bytes(questions_.data(), questions_.size() * sizeof(Question));
    l1_.prefetch_ring();
  } else if (timing_.prefetch_accesses(prefetched_slots_)) {
    l1_.prefetch_tags();
  }
}

void RunningUnit::take_answers() {
  l1_.answers_came();
  for (Question& question : questions_) question.due = shard_.port.cycle(question.due);
  timing_.resume();
  questions_.erase(questions_.begin(), questions_.begin() + static_cast<ptrdiff_t>(std::exchange(answered_, 0)));
}

WaveDriver::Run RunningUnit::run(uint32_t slot, uint32_t first, Cycle now) {
  auto& [queue, wave] = residents_[slot];
  RunContext& context = setting_.context;
  const IssueCost* const costs = shard_.log.costs.data();
  if (context.needs_memory_alone(first)) {
    shard_.wants_memory_alone = true;
    if (!setting_.memory_alone) return kRefusedRun;
  }
  wave.state.stores = setting_.memory_alone ? nullptr : &shard_.stores;
  if (shard_.log.observer != nullptr) exec_ = wave.state.exec();
  if (costs[first].control == isa::Control::read_clock) {
    wave.state.clock = now;
    wave.state.real_time = static_cast<uint64_t>(static_cast<double>(now) * kRealTimeMhz / setting_.gpu.clock_mhz);
  }
  // A lone unit's requests come in order.
  if (setting_.is_alone()) setting_.caches.shared().set_floor(now);
  queue.clear();
  if (!setting_.is_alone()) context.prefetch(wave);
  const bool runs_ahead = !setting_.is_alone() && !wave.lap;
  uint32_t last = first - 1;
  do {
    const uint32_t head = last + 1;
    last = context.run(wave);
    ++shard_.run_counts[head];
    if (costs[head].touches_memory() && costs[head].unit != isa::Unit::exporter) shard_.timer.record(head, queue);
  } while (runs_ahead && context.falls_into_early_access(last) &&
           queue.size() * setting_.occupancy.waves_per_simd < kQueuedWordsPerSimd);
  shard_.work.instructions += last - first + 1;
  const bool taken = may_jump(costs[last].control) && context.jumped(wave, last);
  if (taken) ++shard_.taken[last];
  context.settle(wave, last);
  return {queue.data(), last, wave.done ? kWaveEnded : wave.state.next, taken};
}

MemoryCost RunningUnit::memory_cost(const uint64_t*& accesses, uint32_t instruction, Cycle start) {
  if (shard_.log.costs[instruction].unit == isa::Unit::lds) return AccessTimer::lds_cost(accesses);
  const auto [unit_free, done] = shard_.timer.serve(instruction, accesses, start, l1_, scalar_cache_, shard_.port);
  if (unit_free == VectorCache::kBlocked) return kRefusedAccess;
  const auto since_start = [&](Cycle cycle) {
    return static_cast<int32_t>(std::min<Cycle>(cycle - start, kLongestAnswer));
  };
  if (!is_known(done)) questions_.push_back({done, start, instruction});
  shard_.timer.add_times(instruction, unit_free - start, is_known(done) ? done - start : 0);
  return {since_start(unit_free), is_known(done) ? since_start(done) : kAnswerLater};
}

Cycle RunningUnit::fetch(uint32_t instruction, Cycle wanted) {
  const Launch& launch = setting_.context.launch();
  if (launch.kernel->is_snippet()) return wanted;
  const isa::Instruction& fetched = launch.program->code[instruction];
  const Due arrives = instruction_cache_.read_ahead(shard_.port, fetched.address + fetched.size - 1, wanted,
                                                    setting_.gpu.instruction_cache.prefetch_lines);
  if (is_known(arrives)) return arrives;
  questions_.push_back({arrives, wanted, isa::kNoInstruction});
  return wanted + kAnswerLater;
}

Cycle RunningUnit::answer() {
  const auto [done, start, instruction] = questions_[answered_++];
  if (instruction != isa::kNoInstruction) shard_.timer.add_times(instruction, 0, done - start);
  return done;
}

void RunningUnit::complete(IssueEvent& event) {
  event.exec = exec_;
  if (has_footprint(setting_.context.launch().program->code[event.instruction]))
    event.footprint = &shard_.timer.footprint();
}

void RunningUnit::retired(uint32_t slot, Cycle now, bool last_of_group) {
  setting_.context.finish(wave(slot), setting_.profile);
  ++shard_.work.waves_done;
  if (last_of_group) groups_in_use_ &= ~(uint64_t{1} << places_[slot]);
  while (reserve_room()) {
    if (setting_.is_alone()) {
      start_group(setting_.dispatcher.dispatch(number_, now, setting_.caches.shared().floor()));
    } else {
      shard_.vacancies.push_back({now, this});
      timing_.stop_at(now + setting_.dispatcher.latency());
    }
  }
}

}  // namespace gcnsim::sim
