#include "tools/hardware/trace/measured.hpp"

#include <algorithm>
#include <queue>

#include "sim/cu/fast/simd_ports.hpp"
#include "sim/cu/fast/stall_ledger.hpp"
#include "sim/cu/fast/wave_clock.hpp"

namespace gcnsim::tools {
namespace {

using sim::Cycle;
using sim::kTurn;
using sim::Stamp;

// A wave that has nothing to try for longer than this is waiting for a line of code, not for its buffer.
constexpr Cycle kLongestFetch = 40;

bool idles(const sim::IssueCost& op) {
  return op.control == isa::Control::nop || op.control == isa::Control::sleep || op.control == isa::Control::barrier;
}

// Plays the measured issues in the order of time, and finds what held each.
class CauseFinder {
 public:
  CauseFinder(const sim::Gpu& gpu, const TracedPaths& paths, sim::Observer* observer)
      : gpu_(gpu),
        paths_(paths),
        observer_(observer),
        ledger_(paths.costs.size()),
        units_(paths.units),
        profile_{.waves = paths.waves.size(), .units_used = paths.units} {
    profile_.lines.resize(paths.costs.size());
    for (const WavePath& path : paths.waves) waves_.push_back({sim::WaveClock(path.begin), path.begin});
  }

  sim::Profile run() && {
    using Turn = std::pair<Cycle, uint32_t>;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns;
    for (uint32_t number = 0; number < waves_.size(); ++number) {
      const WavePath& path = paths_.waves[number];
      if (observer_ != nullptr) observer_->wave_started({number, path.group, path.unit, path.simd, path.begin});
      turns.emplace(issue_time(path.steps.front()), number);
    }
    while (!turns.empty()) {
      const uint32_t number = turns.top().second;
      turns.pop();
      const WavePath& path = paths_.waves[number];
      play(number, path.steps[waves_[number].next++]);
      if (waves_[number].next < path.steps.size()) {
        turns.emplace(issue_time(path.steps[waves_[number].next]), number);
        continue;
      }
      profile_.cycles = std::max(profile_.cycles, path.end);
      if (observer_ != nullptr) observer_->wave_ended({number, path.group, path.unit, path.simd, path.end});
    }
    for (uint32_t i = 0; i < profile_.lines.size(); ++i) ledger_.copy_to(i, profile_.lines[i]);
    add_up(profile_);
    return std::move(profile_);
  }

 private:
  struct Wave {
    sim::WaveClock clock;
    Cycle explained = 0;  // its cycles before this have their cause
    size_t next = 0;
    uint32_t last = 0;
  };

  // The trace puts the turn of a nop or a barrier after its idling, and the model before.
  Cycle issue_time(const TracedStep& step) const {
    return idles(paths_.costs[step.instruction]) ? step.tried : step.issued;
  }

  void play(uint32_t number, const TracedStep& step) {
    Wave& wave = waves_[number];
    const WavePath& path = paths_.waves[number];
    std::array<sim::SimdPorts, sim::kSimds>& simds = units_[path.unit];
    const uint32_t index = step.instruction;
    const sim::IssueCost& op = paths_.costs[index];
    const Cycle now = issue_time(step);
    const auto blame = [&](Cycle until, sim::Stall cause, uint32_t culprit) {
      if (until <= wave.explained) return;
      ledger_.charge(index, cause, culprit, until - wave.explained);
      if (observer_ != nullptr) observer_->stalled({number, index, culprit, cause, wave.explained, until});
      wave.explained = until;
    };

    blame(std::min(now, wave.clock.next_turn()), sim::Stall::multi_cycle, wave.last);
    const Stamp bound = wave.clock.bound(gpu_, op, index);
    blame(std::min(now, sim::on_turn(bound.cycle(), now)), bound.cause(), bound.instruction());
    const bool misses = wave.next == 1 || step.tried - wave.explained > kLongestFetch;
    blame(step.tried, misses ? sim::Stall::instruction_cache_miss : sim::Stall::fetch, index);
    if (step.awaited != isa::kNoInstruction) {
      blame(now, wait_cause(paths_.costs[step.awaited]), step.awaited);
    } else if (const Stamp user = simds[path.simd].free(op.port); user.cycle() >= 0) {
      blame(now, user.cause(), user.instruction());
    } else {
      blame(now, op.port == sim::Port::none ? sim::Stall::multi_cycle : op.claims[0].cause(), index);
    }

    occupy(simds, path.simd, op, index, now);
    if (op.unit == isa::Unit::branch) {
      wave.clock.branch(gpu_.issue, op, index, now, step.taken);
    } else {
      wave.clock.issue(gpu_.issue, op, index, now);
    }
    note_issue(number, step, now);
    wave.last = index;
    wave.explained = now + kTurn;
    if (!idles(op)) return;
    blame(step.issued + kTurn, op.control == isa::Control::barrier ? sim::Stall::barrier : hold_cause(op), index);
    wave.clock.hold_until(wave.explained);
  }

  // The LDS and the address unit serve all four SIMDs, so whoever came last is to blame for a wait at either.
  void occupy(std::array<sim::SimdPorts, sim::kSimds>& simds, uint32_t simd, const sim::IssueCost& op, uint32_t index,
              Cycle now) const {
    const bool shared = op.port == sim::Port::lds || op.port == sim::Port::vector_memory;
    for (uint32_t other = 0; other < sim::kSimds; ++other) {
      if (other == simd || shared) simds[other].occupy(op, index, now);
    }
  }

  void note_issue(uint32_t number, const TracedStep& step, Cycle now) {
    const sim::IssueCost& op = paths_.costs[step.instruction];
    sim::LineProfile& line = profile_.lines[step.instruction];
    ++line.executed;
    line.taken += step.taken ? 1 : 0;
    if (number == 0 && !line.first_issue) line.first_issue = now;
    if (observer_ == nullptr) return;
    observer_->issued({.wave = number,
                       .instruction = step.instruction,
                       .cycle = now,
                       .busy = op.busy,
                       .done = now + std::max<Cycle>(op.busy, step.memory.latency),
                       .exec = ~uint64_t{0},
                       .counts = step.counts});
  }

  const sim::Gpu& gpu_;
  const TracedPaths& paths_;
  sim::Observer* observer_;
  sim::StallLedger ledger_;
  std::vector<Wave> waves_;
  std::vector<std::array<sim::SimdPorts, sim::kSimds>> units_;
  sim::Profile profile_;
};

// Some versions of the decoder count s_barrier twice.
uint64_t executions_of(const ThreadTrace& trace, size_t row, const sim::IssueCost& op) {
  const bool doubled = op.control == isa::Control::barrier && row != 0 && row + 1 < trace.rows.size() &&
                       trace.rows[row].hits == 2 * trace.rows[row + 1].hits;
  return trace.rows[row].hits / (doubled ? 2 : 1);
}

}  // namespace

void add_up(sim::Profile& profile) {
  for (const sim::LineProfile& line : profile.lines) {
    profile.instructions += line.executed;
    for (size_t cause = 0; cause < sim::kStallCount; ++cause) profile.stalls[cause] += line.stalls[cause];
  }
  profile.wave_cycles = kTurn * static_cast<Cycle>(profile.instructions) + profile.stalls.total();
}

sim::Profile measured_profile(const sim::Gpu& gpu, const TracedPaths& paths, sim::Observer* observer) {
  return CauseFinder(gpu, paths, observer).run();
}

// The causes are those of one made-up wave that goes through the rows in order, and loses the mean at each.
sim::Profile measured_profile(const ThreadTrace& trace, const TracedKernel& traced, const TracedPaths& paths) {
  const isa::Program& program = traced.job.program;
  ThreadTrace mean{.path = trace.path, .waves = {{}}};
  std::vector<Cycle> lost(program.code.size());
  std::vector<uint64_t> executed(program.code.size());
  Cycle now = 0;
  for (uint32_t row = 0; row < trace.rows.size(); ++row) {
    const TraceRow& totals = trace.rows[row];
    if (totals.hits == 0) continue;
    const uint32_t index = traced.instructions[row];
    const auto count = static_cast<Cycle>(executed[index] = executions_of(trace, row, paths.costs[index]));
    const auto turns = [&](Cycle total) { return (total + kTurn * count - 1) / (kTurn * count) * kTurn; };
    const Cycle held = std::max<Cycle>(totals.latency - kTurn * count, 0);
    lost[index] = totals.idle + held;
    const Cycle tried = now + turns(totals.idle);
    mean.waves[0].records.push_back({tried, tried + turns(std::min(totals.stall, held)), row});
    mean.waves[0].end = tried + turns(held) + kTurn;
    now = mean.waves[0].records.back().issued + kTurn;
  }
  const sim::Profile once = measured_profile(traced.job.gpu, find_paths(mean, traced));

  sim::Profile profile{.waves = trace.rows[trace.entry].hits, .lines = once.lines};
  for (uint32_t index = 0; index < program.code.size(); ++index) {
    sim::LineProfile& line = profile.lines[index];
    line.executed = executed[index];
    line.first_issue.reset();
    const Cycle total = line.stalls.total();
    for (Cycle& cycles : line.stalls)
      cycles = total == 0 ? 0 : std::llround(std::floor(1.0 * lost[index] * cycles / total));
    // The rest is what rounding left, or the instruction's own turns beyond its first.
    const auto most = total == 0 ? static_cast<size_t>(sim::Stall::multi_cycle)
                                 : std::ranges::max_element(line.stalls) - line.stalls.begin();
    if (total == 0) line.culprits[most] = index;
    line.stalls[most] += lost[index] - line.stalls.total();
  }
  for (uint32_t branch = 0; branch < program.code.size(); ++branch) {
    const uint32_t target = program.code[branch].target;
    if (executed[branch] == 0 || target >= program.code.size()) continue;
    sim::LineProfile& line = profile.lines[target];
    line.stalls[sim::Stall::taken_branch] += std::exchange(line.stalls[sim::Stall::fetch], 0);
    line.culprits[static_cast<size_t>(sim::Stall::taken_branch)] = branch;
  }
  add_up(profile);
  return profile;
}

}  // namespace gcnsim::tools
