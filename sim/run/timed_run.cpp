#include "sim/run/timed_run.hpp"

#include <fmt/format.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <chrono>
#include <numeric>
#include <ranges>

#include "isa/log.hpp"
#include "isa/semantics/dropped_stores.hpp"
#include "sim/unit_use.hpp"

namespace gcnsim::sim {
namespace {

constexpr uint32_t kRoundsPerProgress = 8;
constexpr uint32_t kMostShards = 16;
// A launch with both touches most sets of the shared caches.
constexpr uint32_t kManyUnits = 64;
constexpr uint64_t kLargeBuffer = 4 << 20;
// Less work than this, in instructions or requests, is not worth waking other threads for.
constexpr uint64_t kLeastSpreadWork = 200;

uint32_t units_needed(const Gpu& gpu, const Launch& launch) {
  return launch.waves != 0 ? 1 : std::min<uint64_t>(gpu.compute_units, launch.group_count());
}

std::vector<IssueCost> issue_costs(const Gpu& gpu, const RunContext& context) {
  const isa::Program& program = *context.launch().program;
  if (program.code.size() >= Stamp::kInstructionLimit) {
    throw InputError({program.path}, fmt::format("timing is limited to files of {} instructions; use --functional",
                                                 Stamp::kInstructionLimit));
  }
  std::vector<IssueCost> costs(program.code.size());
  for (uint32_t i = context.reach_begin(); i < context.reach_end(); ++i) costs[i] = issue_cost(gpu, program.code[i]);
  constexpr uint32_t kNear = 12;
  for (uint32_t i = context.reach_end(), next = UINT32_MAX; i-- > context.reach_begin();) {
    if (costs[i].unit == isa::Unit::vmem) next = i;
    costs[i].leads_to_vector_memory = next - i < kNear;
  }
  return costs;
}

// Units that share a scalar or an instruction cache stay together, and so do those of a die, as far as they can.
std::vector<uint32_t> deal_to_shards(const Gpu& gpu, uint32_t units) {
  const uint32_t dies = std::min<uint32_t>(gpu.dies, units);
  const uint32_t together = std::lcm(gpu.scalar_cache.units, gpu.instruction_cache.units);
  const uint32_t clusters_per_die = (units - 1) / dies / together + 1;
  const uint32_t clusters = dies * clusters_per_die;
  std::vector<uint32_t> shards(units);
  for (uint32_t unit = 0; unit < units; ++unit) {
    shards[unit] =
        (unit % dies * clusters_per_die + unit / dies / together) * std::min(kMostShards, clusters) / clusters;
  }
  return shards;
}

// No answer to a request of one slice is due before the next.
Cycle slice_cycles(const Gpu& gpu) {
  const Cycle soonest = std::min({gpu.l2.latency, gpu.l2.write_latency, gpu.scalar_cache.miss_latency});
  return std::clamp<Cycle>(soonest - kTurn, kTurn, kSlice);
}

double seconds_since(std::chrono::steady_clock::time_point begin) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - begin).count();
}

}  // namespace

TimedRun::TimedRun(MemorySystem& caches, const Launch& launch, isa::Memory& memory, const RunOptions& options)
    : launch_(launch),
      options_(options),
      setting_{.caches = caches,
               .gpu = caches.gpu(),
               .occupancy = launch.occupancy(),
               .unit_count = units_needed(caches.gpu(), launch),
               .storage = SharedArena(!setting_.is_alone()),
               .context = RunContext(launch, memory, options, setting_.unit_count * kSlotsPerUnit,
                                     {.skips_to = options.results ? std::nullopt : std::optional(SliceOf::cycles),
                                      .runs_ahead = !setting_.is_alone()}),
               .costs = issue_costs(caches.gpu(), setting_.context),
               .dispatcher = Dispatcher(caches.gpu(), launch, setting_.unit_count,
                                        options.part != nullptr ? options.part->groups : std::span<const uint64_t>())},
      shard_of_unit_(deal_to_shards(setting_.gpu, setting_.unit_count)),
      exchange_(caches.shared(), std::ranges::max(shard_of_unit_) + 1, !setting_.is_alone()),
      // A write to a snippet's memory may map a page.
      buffers_stores_(!setting_.is_alone() && !memory.is_open()),
      threads_(buffers_stores_ && options.parallel && options.observer == nullptr),
      progress_{.waves = options.part == nullptr ? launch.wave_count()
                                                 : options.part->groups.size() * launch.waves_per_group()} {
  setting_.memory_alone = !buffers_stores_;
  const auto is_large = [](const isa::Memory::Region& region) { return region.size >= kLargeBuffer; };
  if (setting_.unit_count >= kManyUnits && std::ranges::any_of(memory.regions() | std::views::values, is_large)) {
    caches.shared().use_large_pages();
  }
}

void TimedRun::build_units() {
  for (uint32_t number = 0; number < shard_of_unit_.size(); ++number) {
    while (shards_.size() <= shard_of_unit_[number]) {
      shards_.push_back(std::make_unique<Shard>(setting_, exchange_, shards_.size(), options_.observer));
    }
    units_.push_back(&shards_[shard_of_unit_[number]]->add_unit(number));
  }
  for (bool placed = true; placed;) {
    placed = false;
    for (RunningUnit* unit : units_) {
      if (!unit->reserve_room()) continue;
      shards_[shard_of_unit_[unit->number()]]->give(*unit, setting_.dispatcher.dispatch(unit->number(), 0, 0));
      placed = true;
    }
  }
}

Profile TimedRun::run() {
  const auto started = std::chrono::steady_clock::now();
  build_units();
  if (options_.part != nullptr) {
    options_.part->dies.assign(std::min<uint32_t>(setting_.gpu.dies, setting_.unit_count),
                               {.moments = {LaunchPart::Moment()}});
    for (const auto& shard : shards_) shard->work_by_die.resize(options_.part->dies.size());
  }
  const Cycle limit = std::min(options_.max_cycles, Stamp::kCycleLimit);
  // A lone unit has nobody to keep in step with.
  const Cycle slice = setting_.is_alone() ? 16 * kSlice : slice_cycles(setting_.gpu);
  bool at_limit = false;
  for (uint64_t rounds = 1; next_event() < kNever; ++rounds) {
    // One more round brings the answers that may end the last waves.
    if (next_event() >= limit && std::exchange(at_limit, true)) stop_at_limit();
    const Cycle begin = std::min(next_event(), limit) / slice * slice;
    const Cycle end = std::min(begin + slice, limit);
    run_round(begin, end);
    if (options_.part != nullptr) note_pace(end);
    if (options_.part != nullptr && progress_.instructions >= options_.part->most_instructions) return {};
    if (watch_.due(progress_.instructions)) look_for_deadlock();
    progress_.cycle = setting_.is_alone() ? end : begin;
    const bool reports = rounds % kRoundsPerProgress == 0 || launch_.hostcall_buffer != 0;
    if (reports && options_.progress) options_.progress(progress_);
  }
  // What nobody waited for, such as code that was fetched ahead, must not leave its tickets in the caches.
  run_shards(0);
  collect();
  logger().debug("{:.3f} s of the timed run's {:.3f} s are in steps that can use all cores", parallel_seconds_,
                 seconds_since(started));
  return std::move(setting_.profile);
}

Cycle TimedRun::next_event() const {
  Cycle next = kNever;
  for (const auto& shard : shards_) next = std::min(next, shard->next_event());
  return next;
}

void TimedRun::run_round(Cycle begin, Cycle end) {
  if (!setting_.is_alone()) setting_.caches.shared().set_floor(begin);
  run_shards(end);
  serve_requests();
  fill_vacancies(begin);
  const uint64_t before = std::exchange(progress_.instructions, 0);
  progress_.waves_done = 0;
  progress_.waves_started = setting_.dispatcher.started_waves();
  bool wants_memory_alone = !buffers_stores_;
  for (const auto& shard : shards_) {
    progress_.instructions += shard->work.instructions;
    progress_.waves_done += shard->work.waves_done;
    wants_memory_alone |= shard->wants_memory_alone;
  }
  setting_.memory_alone = wants_memory_alone;
  // Waves execute ahead of their issue, so one round may count little and still be busy.
  last_work_ = std::max(progress_.instructions - before, last_work_ / 2);
}

template <class Body>
void TimedRun::for_each_part(size_t count, bool spreads, tbb::affinity_partitioner& partitioner, const Body& body) {
  if (!spreads || !threads_) {
    for (size_t part = 0; part < count; ++part) body(part);
    return;
  }
  const auto started = std::chrono::steady_clock::now();
  // While it waits, this thread must not take up some other long run.
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(size_t{0}, count, body, partitioner); });
  parallel_seconds_ += seconds_since(started);
}

void TimedRun::run_shards(Cycle end) {
  const bool writes_in_turn = setting_.memory_alone && !setting_.context.drops_stores();
  for_each_part(shards_.size(), last_work_ >= kLeastSpreadWork && !writes_in_turn, partitioners_[0],
                [&](size_t shard) { shards_[shard]->run_until(end); });
  // Whichever thread comes second notices that values are needed, so that must come before any fault.
  if (setting_.context.needs_values()) throw isa::ValuesNeeded();
  const Shard& first = **std::ranges::min_element(shards_, {}, &Shard::failed_unit);
  if (first.failure) std::rethrow_exception(first.failure);
}

void TimedRun::serve_requests() {
  const size_t posted = exchange_.posted();
  const auto write_stores = [&] {
    for (const auto& shard : shards_) shard->stores.write_all();
  };
  if (posted == 0) return write_stores();
  for_each_part(kMemoryParts + 1, posted >= kLeastSpreadWork, partitioners_[1],
                [&](size_t part) { part == 0 ? write_stores() : exchange_.serve_l2(part - 1); });
  for_each_part(kMemoryParts, exchange_.missed() >= kLeastSpreadWork, partitioners_[2],
                [&](size_t part) { exchange_.serve_memory(part); });
}

void TimedRun::fill_vacancies(Cycle floor) {
  vacancies_.clear();
  for (const auto& shard : shards_) {
    vacancies_.insert(vacancies_.end(), shard->vacancies.begin(), shard->vacancies.end());
    shard->vacancies.clear();
  }
  std::ranges::stable_sort(vacancies_, {}, &Vacancy::cycle);
  for (const auto& [cycle, unit] : vacancies_) {
    if (setting_.dispatcher.next_waves(unit->number()) == 0) continue;
    shards_[shard_of_unit_[unit->number()]]->give(*unit, setting_.dispatcher.dispatch(unit->number(), cycle, floor));
  }
}

void TimedRun::note_pace(Cycle now) const {
  std::vector<LaunchPart::Die>& dies = options_.part->dies;
  for (uint32_t die = 0; die < dies.size(); ++die) {
    LaunchPart::Moment moment{.cycle = now};
    for (const auto& shard : shards_) {
      moment.instructions += shard->work_by_die[die].instructions;
      moment.waves_done += shard->work_by_die[die].waves_done;
    }
    std::vector<LaunchPart::Moment>& moments = dies[die].moments;
    if (moment.waves_done != dies[die].waves_done) dies[die].end = now;
    dies[die].waves_done = moment.waves_done;
    // At most a few hundred for each doubling of the time.
    const bool is_due = now > moments.back().cycle + moments.back().cycle / 256;
    if (setting_.dispatcher.next_waves(die) != 0 && is_due) moments.push_back(moment);
  }
}

void TimedRun::look_for_deadlock() {
  std::vector<RunningWave*> live;
  for (RunningUnit* unit : units_) unit->list_live_waves(live);
  // A wave that is about to end makes room for one that may be what the others wait for.
  if (live.size() != setting_.dispatcher.started_waves() - progress_.waves_done) return;
  const RunningWave* const wave = watch_.look(live, progress_.instructions);
  if (wave == nullptr) return;
  // What was left out may have changed from trip to trip.
  if (setting_.context.drops_stores()) throw isa::ValuesNeeded();
  throw setting_.context.deadlock(
      *wave, "check who should write it, and that all workgroups that wait for each other fit at once");
}

void TimedRun::stop_at_limit() const {
  const RunningWave* oldest = nullptr;
  uint32_t instruction = 0;
  for (RunningUnit* unit : units_) {
    if (!unit->timing().has_waves()) continue;
    const auto [slot, index] = unit->timing().oldest_runner();
    if (oldest != nullptr && oldest->number < unit->wave(slot).number) continue;
    oldest = &unit->wave(slot);
    instruction = index;
  }
  if (oldest != nullptr) throw setting_.context.cycle_limit(*oldest, instruction);
}

void TimedRun::collect() {
  const RunContext& context = setting_.context;
  Profile& profile = setting_.profile;
  std::vector<uint64_t> run_counts(setting_.costs.size());
  for (const auto& shard : shards_) {
    for (uint32_t i = context.reach_begin(); i < context.reach_end(); ++i) run_counts[i] += shard->run_counts[i];
    merge_findings(shard->paths.findings(), profile.findings);
    profile.cycles = std::max(profile.cycles, shard->log.end);
    profile.wave_cycles += shard->log.wave_cycles;
    profile.peak_waves_per_simd = std::max(profile.peak_waves_per_simd, shard->log.peak_waves_per_simd);
  }
  context.conclude(run_counts, profile);
  profile.units_used = setting_.unit_count;
  UnitUse& use = profile.use = exchange_.traffic();
  use.dispatch = setting_.dispatcher.busy_cycles();
  RunLog& first = shards_.front()->log;
  for (uint32_t i = context.reach_begin(); i < context.reach_end(); ++i) {
    LineProfile& line = profile.lines[i];
    if (line.executed == 0) continue;
    for (const auto& shard : shards_) {
      if (&shard->log != &first) first.ledger.add(shard->log.ledger, i);
      shard->timer.add_to(i, line.memory);
      line.taken += shard->taken[i];
    }
    first.ledger.copy_to(i, line);
    line.first_issue = first.first_issues[i];
    for (size_t cause = 0; cause < kStallCount; ++cause) profile.stalls[cause] += line.stalls[cause];
    add_use(setting_.costs[i], line, use);
  }
}

}  // namespace gcnsim::sim
