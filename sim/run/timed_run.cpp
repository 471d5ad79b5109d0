#include "sim/run/timed_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "isa/semantics/hardware_registers.hpp"

namespace gcnsim::sim {
namespace {

constexpr uint32_t kSlicesPerProgress = 64;
constexpr size_t kQueuedWords = 64;  // a wave with more in its AccessQueue loads no further ahead
constexpr double kRealTimeMhz = 100;

uint32_t units_needed(const Gpu& gpu, const Launch& launch) {
  return launch.waves != 0 ? 1 : std::min<uint64_t>(gpu.compute_units, launch.group_count());
}

std::vector<IssueCost> issue_costs(const Gpu& gpu, const isa::Program& program, const RunContext& context) {
  if (program.code.size() >= Stamp::kInstructionLimit) {
    throw InputError({program.path}, fmt::format("timing is limited to files of {} instructions; use --functional",
                                                 Stamp::kInstructionLimit));
  }
  std::vector<IssueCost> costs(program.code.size());
  for (uint32_t i = context.reach_begin(); i < context.reach_end(); ++i) costs[i] = issue_cost(gpu, program.code[i]);
  return costs;
}

}  // namespace

// A compute unit with its waves' registers, its workgroups' LDS and its caches.
class TimedRun::Unit final : public WaveDriver {
 public:
  Unit(TimedRun& run, uint32_t number)
      : run_(run),
        code_(run.launch_.program->code.data()),
        number_(number),
        timing_(run.log_, *this, number, run.occupancy_.register_waves),
        l1_(run.gpu_, run.caches_.shared(), run.caches_.die_of(number)),
        scalar_cache_(run.caches_.scalar_cache(number)),
        instruction_cache_(run.caches_.instruction_cache(number)),
        lds_(std::min(run.occupancy_.groups_per_unit, kSlotsPerUnit), &run.storage_),
        residents_(&run.storage_) {
    residents_.reserve(kSlotsPerUnit);
    while (residents_.size() < kSlotsPerUnit) residents_.emplace_back(&run.storage_);
  }

  ComputeUnit& timing() { return timing_; }
  uint32_t number() const { return number_; }
  RunningWave& wave(uint32_t slot) { return residents_[slot].wave; }

  bool has_room(uint32_t waves) const {
    return static_cast<size_t>(std::countr_one(groups_in_use_)) < lds_.size() && timing_.free_slots() >= waves;
  }

  void start_group(uint64_t group, Cycle cycle) {
    RunContext& context = run_.context_;
    const uint32_t place = std::countr_one(groups_in_use_);
    groups_in_use_ |= uint64_t{1} << place;
    lds_[place].assign(context.lds_bytes(), 0);
    for (uint32_t i = 0; i < context.waves_in_group(group); ++i) {
      const uint32_t slot = timing_.admit({.wave = group * run_.launch_.waves_per_group() + i,
                                           .group = group,
                                           .barrier = place,
                                           .entry = run_.launch_.kernel->begin,
                                           .cycle = cycle});
      context.start(wave(slot), group, i, number_ * kSlotsPerUnit + slot, lds_[place], run_.timer_.footprint());
      const uint32_t on_die = number_ / run_.gpu_.dies;
      wave(slot).state.hardware_id = slot / kSimds | slot % kSimds << 4 | on_die % 16 << 8 | on_die / 16 % 8 << 13;
      wave(slot).state.scalars[isa::kDie] = run_.caches_.die_of(number_);
      places_[slot] = place;
    }
  }

  Run run(uint32_t slot, uint32_t first, Cycle now) override {
    auto& [queue, wave] = residents_[slot];
    RunContext& context = run_.context_;
    const IssueCost* const costs = run_.log_.costs.data();
    if (run_.log_.observer != nullptr) exec_ = wave.state.exec();
    if (costs[first].control == isa::Control::read_clock) {
      wave.state.clock = now;
      wave.state.real_time = static_cast<uint64_t>(static_cast<double>(now) * kRealTimeMhz / run_.gpu_.clock_mhz);
    }
    // A lone unit's requests come in order.
    if (run_.unit_count_ == 1) run_.caches_.shared().set_floor(now);
    queue.clear();
    const bool loads_ahead = run_.loads_ahead_ && !wave.followed;
    uint32_t last = first - 1;
    do {
      const uint32_t head = last + 1;
      last = context.run(wave);
      ++run_.run_counts_[head];
      if (costs[head].touches_memory() && costs[head].unit != isa::Unit::exporter) run_.timer_.record(head, queue);
    } while (loads_ahead && context.falls_into_early_load(last) && queue.size() < kQueuedWords);
    run_.progress_.instructions += last - first + 1;
    const bool taken = may_jump(costs[last].control) && context.jumped(wave, last);
    if (taken) ++run_.taken_[last];
    context.settle(wave, last);
    return {queue.data(), last, wave.done ? kWaveEnded : wave.state.next, taken};
  }

  MemoryCost memory_cost(const uint64_t*& accesses, uint32_t instruction, Cycle start) override {
    return run_.timer_.cost(instruction, accesses, start, l1_, scalar_cache_);
  }

  Cycle fetch(uint32_t instruction, Cycle wanted) override {
    if (run_.launch_.kernel->is_snippet()) return wanted;
    return instruction_cache_.read_ahead(code_[instruction].address + code_[instruction].size - 1, wanted,
                                         run_.gpu_.instruction_cache.prefetch_lines);
  }

  void complete(IssueEvent& event) override {
    event.exec = exec_;
    if (has_footprint(code_[event.instruction])) event.footprint = &run_.timer_.footprint();
  }

  void retired(uint32_t slot, Cycle now, bool last_of_group) override {
    run_.context_.finish(wave(slot), run_.profile_);
    ++run_.progress_.waves_done;
    if (last_of_group) groups_in_use_ &= ~(uint64_t{1} << places_[slot]);
    while (run_.dispatch(*this, now, run_.caches_.shared().floor())) {
    }
  }

 private:
  struct Resident {
    explicit Resident(std::pmr::memory_resource* storage)
        : queue(storage), wave{.registers = std::pmr::vector<isa::Lanes>(storage)} {
      queue.reserve(2 * kQueuedWords);
    }

    AccessQueue queue;
    RunningWave wave;
  };

  TimedRun& run_;
  const isa::Instruction* code_;
  uint32_t number_;
  uint64_t exec_ = 0;
  uint64_t groups_in_use_ = 0;
  ComputeUnit timing_;
  VectorCache l1_;
  ReadCache& scalar_cache_;
  ReadCache& instruction_cache_;
  std::pmr::vector<std::pmr::vector<uint8_t>> lds_;  // for each workgroup that fits
  std::array<uint8_t, kSlotsPerUnit> places_{};
  std::pmr::vector<Resident> residents_;  // by slot
};

TimedRun::TimedRun(MemorySystem& caches, const Launch& launch, isa::Memory& memory, const RunOptions& options)
    : caches_(caches),
      gpu_(caches.gpu()),
      launch_(launch),
      options_(options),
      occupancy_(launch.occupancy()),
      unit_count_(units_needed(gpu_, launch)),
      loads_ahead_(unit_count_ > 1 && options.observer == nullptr),
      storage_(loads_ahead_ ? LargePages::kPageBytes : 1,
               loads_ahead_ ? &large_pages_ : std::pmr::new_delete_resource()),
      context_(launch, memory, options, unit_count_ * kSlotsPerUnit),
      log_(gpu_, issue_costs(gpu_, *launch.program, context_)),
      timer_(gpu_, *launch.program),
      dispatchers_(std::min<uint32_t>(gpu_.dies, unit_count_)),
      run_counts_(log_.costs.size()),
      taken_(log_.costs.size()),
      progress_{.waves = launch.wave_count()} {
  log_.observer = options.observer;
  const std::vector<isa::Instruction>& code = launch.program->code;
  const uint64_t line_bytes = gpu_.instruction_cache.line_bytes;
  const uint64_t lines = (code[context_.reach_end() - 1].address + 7) / line_bytes -
                         code[context_.reach_begin()].address / line_bytes + 1 + gpu_.instruction_cache.prefetch_lines;
  log_.code_fits = lines <= std::min<uint64_t>(uint64_t{1024} * gpu_.instruction_cache.kib / line_bytes, kTrackedLines);
  for (size_t die = 0; die < dispatchers_.size(); ++die) dispatchers_[die].next_group = die;
}

TimedRun::~TimedRun() = default;

void TimedRun::Destroy::operator()(Unit* unit) const { std::destroy_at(unit); }

bool TimedRun::dispatch(Unit& unit, Cycle now, Cycle floor) {
  Dispatcher& dispatcher = dispatchers_[unit.number() % dispatchers_.size()];
  const uint64_t group = dispatcher.next_group;
  if (group >= context_.group_count() || !unit.has_room(context_.waves_in_group(group))) return false;
  dispatcher.next_group += dispatchers_.size();
  // A snippet is a stretch out of the middle of some kernel, so it pays for no launch.
  if (!launch_.kernel->is_snippet()) {
    const DispatchFigures& figures = gpu_.dispatch;
    const Duration time(std::max(figures.group_cycles, figures.wave_cycles * context_.waves_in_group(group)));
    dispatch_ticks_ += time.ticks;
    now = dispatcher.queue.serve(floor, now, time) + figures.latency;
  }
  unit.start_group(group, now);
  started_waves_ += context_.waves_in_group(group);
  return true;
}

void TimedRun::fill_units() {
  for (uint32_t number = 0; number < unit_count_; ++number) {
    units_.emplace_back(std::pmr::polymorphic_allocator<>(&storage_).new_object<Unit>(*this, number));
  }
  for (bool placed = true; placed;) {
    placed = false;
    for (const auto& unit : units_) placed |= dispatch(*unit, 0, 0);
  }
}

Profile TimedRun::run() {
  fill_units();
  const Cycle limit = std::min(options_.max_cycles, Stamp::kCycleLimit);
  // A lone unit has nobody to keep in step with.
  const Cycle slice = unit_count_ == 1 ? 16 * kSlice : kSlice;
  std::vector<Cycle> next_events(units_.size());
  for (uint64_t slices = 1;; ++slices) {
    const Cycle now = std::ranges::min(next_events);
    if (now >= kNever) break;
    if (now >= limit) stop_at_limit();
    const Cycle begin = now / slice * slice;
    const Cycle end = std::min(begin + slice, limit);
    if (unit_count_ > 1) caches_.shared().set_floor(begin);
    for (size_t i = 0; i < units_.size(); ++i) {
      if (next_events[i] >= end) continue;
      units_[i]->timing().prefetch(end);
      units_[i]->timing().run_until(end);
      next_events[i] = units_[i]->timing().next_event();
    }
    if (watch_.due(progress_.instructions)) look_for_deadlock();
    progress_.cycle = end;
    const bool reports = slices % kSlicesPerProgress == 0 || launch_.hostcall_buffer != 0;
    if (reports && options_.progress) options_.progress(progress_);
  }
  collect();
  return std::move(profile_);
}

void TimedRun::look_for_deadlock() {
  std::vector<RunningWave*> live;
  for (const auto& unit : units_) {
    for (uint32_t slot = 0; slot < kSlotsPerUnit; ++slot) {
      if (!unit->wave(slot).done) live.push_back(&unit->wave(slot));
    }
  }
  // A wave that is about to end makes room for one that may be what the others wait for.
  const uint64_t resident = started_waves_ - progress_.waves_done;
  if (live.size() != resident) return;
  if (const RunningWave* wave = watch_.look(live, progress_.instructions)) {
    throw context_.deadlock(*wave,
                            "check who should write it, and that all workgroups that wait for each other fit at once");
  }
}

void TimedRun::stop_at_limit() const {
  const RunningWave* oldest = nullptr;
  uint32_t instruction = 0;
  for (const auto& unit : units_) {
    if (unit->timing().next_event() >= kNever) continue;
    const auto [slot, index] = unit->timing().oldest_runner();
    if (oldest != nullptr && oldest->number < unit->wave(slot).number) continue;
    oldest = &unit->wave(slot);
    instruction = index;
  }
  throw context_.cycle_limit(*oldest, instruction);
}

void TimedRun::collect() {
  context_.conclude(run_counts_, profile_);
  profile_.cycles = log_.end;
  profile_.wave_cycles = log_.wave_cycles;
  profile_.units_used = unit_count_;
  profile_.peak_waves_per_simd = log_.peak_waves_per_simd;
  UnitUse& use = profile_.use = caches_.shared().traffic();
  use.dispatch = dispatch_ticks_ >> Duration::kFractionBits;
  for (uint32_t i = context_.reach_begin(); i < context_.reach_end(); ++i) {
    LineProfile& line = profile_.lines[i];
    if (line.executed == 0) continue;
    log_.ledger.copy_to(i, line);
    timer_.copy_to(i, line.memory);
    line.first_issue = log_.first_issues[i];
    line.taken = taken_[i];
    for (size_t cause = 0; cause < kStallCount; ++cause) profile_.stalls[cause] += line.stalls[cause];
    const IssueCost& op = log_.costs[i];
    const auto executed = static_cast<Cycle>(line.executed);
    if (op.unit == isa::Unit::valu) use.valu += executed * op.hold;
    if (op.is_matrix()) use.matrix += executed * op.busy;
    if (op.port == Port::scalar) use.scalar += executed;
    if (op.unit == isa::Unit::lds) use.lds += line.memory.unit_cycles;
    if (op.unit == isa::Unit::vmem) use.vector_memory += line.memory.unit_cycles;
  }
}

}  // namespace gcnsim::sim
