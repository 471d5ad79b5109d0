#include "tools/hardware/trace/wave_paths.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <deque>

#include "sim/cu/fast/compute_unit.hpp"
#include "sim/replay.hpp"
#include "tools/hardware/trace/lds_patterns.hpp"

namespace gcnsim::tools {
namespace {

// An LDS instruction that issued longer ago than this is taken to be done.
constexpr sim::Cycle kLongestLdsWait = 400;
// The waves that a barrier lets go are seen to leave within a few turns.
constexpr sim::Cycle kBarrierSpread = 24;
// A vector memory instruction may wait this long with no miss in front of it.
constexpr sim::Cycle kLongestTurnTaking = 40;
constexpr uint32_t kMostWavesPerGroup = 16;

// A trace does not say when a memory instruction is done. It was done by the end of the first wait that covers it, and
// just then if it is the one that kept that wait.
class WaitReader {
 public:
  explicit WaitReader(const std::vector<sim::IssueCost>& costs) : costs_(costs) {}

  void read(TracedStep& step) {
    const sim::IssueCost& op = costs_[step.instruction];
    if (op.control == isa::Control::wait || op.control == isa::Control::end) retire(step, op.counts);
    for (const isa::Counter counter : {isa::kVmCount, isa::kLgkmCount}) {
      if (op.counted && op.counts[counter] != 0) pending_[counter].push_back(&step);
      if (pending_[counter].size() > size_t{op.room[counter]} + op.counts[counter]) pending_[counter].pop_front();
      step.counts[counter] = pending_[counter].size();
    }
  }

 private:
  void retire(TracedStep& wait, isa::Counts counts) {
    TracedStep* lds = nullptr;
    TracedStep* scalar = nullptr;
    TracedStep* vector = nullptr;
    for (const isa::Counter counter : {isa::kLgkmCount, isa::kVmCount}) {
      for (auto& pending = pending_[counter]; pending.size() > counts[counter]; pending.pop_front()) {
        TracedStep& done = *pending.front();
        const isa::Unit unit = costs_[done.instruction].unit;
        (unit == isa::Unit::lds ? lds : unit == isa::Unit::vmem ? vector : scalar) = &done;
        done.done_by = wait.issued;
        done.memory.latency = std::min<sim::Cycle>(done.memory.latency, wait.issued - done.issued);
      }
    }
    TracedStep* const far = vector != nullptr ? vector : scalar;
    const bool is_lds = lds != nullptr && (far == nullptr || wait.issued - lds->issued < kLongestLdsWait);
    TracedStep* const awaited = is_lds ? lds : far;
    if (awaited == nullptr || wait.issued == wait.tried) return;
    wait.awaited = awaited->instruction;
    awaited->memory.latency = std::min<sim::Cycle>(wait.issued - awaited->issued, INT32_MAX);
  }

  const std::vector<sim::IssueCost>& costs_;
  std::array<std::deque<TracedStep*>, isa::kCounterCount> pending_;
};

WavePath path_of(const TracedWave& wave, sim::Cycle origin, const TracedKernel& traced, const TracedPaths& paths,
                 const std::vector<sim::MemoryCost>& assumed) {
  const sim::Cycle shift = wave.simd - origin;
  WavePath path{.unit = wave.unit, .simd = wave.simd, .begin = wave.begin + shift};
  path.steps.reserve(wave.records.size());
  WaitReader waits(paths.costs);
  sim::Cycle turn = path.begin;
  for (const TraceRecord& record : wave.records) {
    const uint32_t index = traced.instructions[record.row];
    if (index == isa::kNoInstruction) throw InputError({traced.job.program.path}, "a wave ran a line that has no hits");
    // Records can overlap by a turn. The one of s_endpgm lasts until the wave's stores are done.
    TracedStep step{.tried = std::max(record.tried + shift, turn), .instruction = index, .memory = assumed[index]};
    const bool ends = paths.costs[index].control == isa::Control::end;
    step.issued = std::max(step.tried, (ends ? wave.end - sim::kTurn : record.issued) + shift);
    step.taken = record.taken;
    turn = step.issued + sim::kTurn;
    waits.read(path.steps.emplace_back(step));
  }
  path.end = turn;
  return path;
}

// Nor does it say how long the address unit took over an instruction. But while the unit's queue is full, an
// instruction is accepted just when the one that many places before it starts to be served.
void find_service_times(const sim::AddressUnitFigures& figures, uint32_t unit, TracedPaths& paths) {
  std::vector<TracedStep*> sent;
  for (WavePath& wave : paths.waves) {
    for (TracedStep& step : wave.steps) {
      if (wave.unit == unit && paths.costs[step.instruction].unit == isa::Unit::vmem) sent.push_back(&step);
    }
  }
  std::ranges::stable_sort(sent, {}, &TracedStep::issued);
  sim::Cycle start = sent.empty() ? 0 : sent.front()->issued;
  for (size_t i = 1; i < sent.size(); ++i) {
    int32_t& cycles = sent[i - 1]->memory.unit_cycles;
    sim::Cycle next_start = start + cycles;
    if (const size_t behind = i + figures.queue; behind < sent.size()) {
      const TracedStep& before = *sent[behind - 1];
      const sim::Cycle free =
          before.issued + std::max<sim::Cycle>(figures.issue_cycles, paths.costs[before.instruction].busy);
      // A short wait has other causes, and so has one that outlasts the instruction.
      const sim::Cycle accepted = sent[behind]->issued;
      const bool waited =
          accepted - std::max(sent[behind]->tried, free) > kLongestTurnTaking && accepted < sent[i]->done_by;
      next_start = waited ? accepted : std::min(next_start, accepted);
    }
    cycles = std::clamp<sim::Cycle>(next_start - start, 0, INT32_MAX);
    start = std::max(start + cycles, sent[i]->issued);
  }
}

// A wave does not name its workgroup, but the waves of one leave each barrier together.
void find_groups(TracedPaths& paths) {
  struct Group {
    uint32_t unit;
    std::vector<sim::Cycle> releases;
    std::array<uint32_t, sim::kSimds> waves_on{};
    uint32_t size = 0;
  };
  std::vector<Group> groups;
  for (WavePath& wave : paths.waves) {
    std::vector<sim::Cycle> releases;
    for (const TracedStep& step : wave.steps) {
      if (paths.costs[step.instruction].control == isa::Control::barrier) releases.push_back(step.issued);
    }
    const auto takes = [&](const Group& group) {
      const size_t both = std::min(releases.size(), group.releases.size());
      const auto together = [&](size_t i) { return std::abs(releases[i] - group.releases[i]) <= kBarrierSpread; };
      return group.unit == wave.unit && group.size < kMostWavesPerGroup &&
             group.waves_on[wave.simd] < sim::kSlotsPerSimd && both != 0 && together(0) && together((both - 1) / 2);
    };
    const auto found = std::find_if(groups.rbegin(), groups.rend(), takes);
    wave.group = found == groups.rend() ? groups.size() : groups.rend() - found - 1;
    if (wave.group == groups.size()) groups.push_back({wave.unit, releases});
    Group& group = groups[wave.group];
    wave.place = group.size++;
    ++group.waves_on[wave.simd];
    paths.waves_per_group = std::max(paths.waves_per_group, group.size);
  }
}

}  // namespace

sim::Stall wait_cause(const sim::IssueCost& awaited) {
  return awaited.unit == isa::Unit::vmem  ? sim::Stall::vector_memory_wait
         : awaited.unit == isa::Unit::lds ? sim::Stall::lds_wait
                                          : sim::Stall::scalar_memory_wait;
}

TracedPaths find_paths(const ThreadTrace& trace, const TracedKernel& traced) {
  const isa::Program& program = traced.job.program;
  if (program.code.size() >= sim::Stamp::kInstructionLimit) throw InputError({trace.path}, "the kernel is too long");
  TracedPaths paths;
  std::vector<sim::MemoryCost> assumed;
  for (const isa::Instruction& instruction : program.code) {
    const sim::Step step = sim::make_step(traced.job.gpu, instruction);
    paths.costs.push_back(step.cost);
    assumed.push_back(step.memory);
  }
  paths.waves.resize(trace.waves.size());
  tbb::parallel_for(size_t{0}, trace.waves.size(), [&](size_t i) {
    paths.waves[i] = path_of(trace.waves[i], trace.waves.front().begin, traced, paths, assumed);
  });
  for (const WavePath& wave : paths.waves) {
    if (wave.end >= sim::Stamp::kCycleLimit / 4) throw InputError({trace.path}, "the trace's times are out of range");
    paths.units = std::max(paths.units, wave.unit + 1);
    paths.unfinished += paths.costs[wave.steps.back().instruction].control == isa::Control::end ? 0 : 1;
  }
  for (uint32_t unit = 0; unit < paths.units; ++unit) find_service_times(traced.job.gpu.address_unit, unit, paths);
  find_groups(paths);
  tbb::parallel_for(size_t{0}, paths.waves.size(), [&](size_t i) { find_bank_conflicts(traced.job, paths.waves[i]); });
  return paths;
}

}  // namespace gcnsim::tools
