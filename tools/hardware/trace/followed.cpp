#include "tools/hardware/trace/followed.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <memory>

#include "sim/cu/fast/compute_unit.hpp"
#include "tools/hardware/trace/measured.hpp"

namespace gcnsim::tools {
namespace {

// Leads the waves of one traced compute unit along their paths.
class PathFollower final : public sim::WaveDriver {
 public:
  PathFollower(sim::RunLog& log, const TracedPaths& paths, uint32_t number)
      : log_(log), paths_(paths), unit_(log, *this, number, sim::kSlotsPerSimd) {
    for (uint32_t wave = 0; wave < paths.waves.size(); ++wave) {
      if (paths.waves[wave].unit != number) continue;
      waiting_[paths.waves[wave].group].push_back(wave);
      traced_ends_.push_back(paths.waves[wave].end);
    }
    std::ranges::sort(traced_ends_);
  }

  void follow() {
    admit();
    unit_.run_until(sim::kNever);
  }

  // A run ends before a memory instruction, so that `now` is when that issues.
  Run run(uint32_t slot, uint32_t /*first*/, sim::Cycle now) override {
    Resident& resident = residents_[slot];
    const std::vector<TracedStep>& steps = resident.path->steps;
    head_ = &steps[resident.next];
    now_ = now;
    for (;;) {
      const TracedStep& last = steps[resident.next++];
      const uint32_t next = resident.next == steps.size() ? sim::kWaveEnded : steps[resident.next].instruction;
      const bool branches = log_.costs[last.instruction].unit == isa::Unit::branch;
      if (next != last.instruction + 1 || branches || log_.costs[next].touches_memory()) {
        return {nullptr, last.instruction, next,
                branches && (last.taken || (next != last.instruction + 1 && next != sim::kWaveEnded))};
      }
    }
  }

  sim::MemoryCost memory_cost(const uint64_t*& /*accesses*/, uint32_t /*instruction*/, sim::Cycle start) override {
    const sim::MemoryCost traced = head_->memory;
    return {traced.unit_cycles, static_cast<int32_t>(std::max<sim::Cycle>(traced.latency - (start - now_), 0))};
  }

  sim::Cycle fetch(uint32_t /*instruction*/, sim::Cycle wanted) override {
    return wanted + std::exchange(first_fetch_, 0);
  }

  void complete(sim::IssueEvent& event) override { event.exec = ~uint64_t{0}; }

  void retired(uint32_t slot, sim::Cycle now, bool last_of_group) override {
    --waves_on_[residents_[slot].path->simd];
    if (last_of_group) barriers_in_use_ &= ~(uint64_t{1} << residents_[slot].barrier);
    ends_.push_back(now);
    admit();
  }

 private:
  struct Resident {
    const WavePath* path = nullptr;
    size_t next = 0;
    uint32_t barrier = 0;
  };

  // A workgroup starts once as many waves have ended as had in the trace, and as long after the last of them.
  void admit() {
    for (; !waiting_.empty(); waiting_.erase(waiting_.begin())) {
      const std::vector<uint32_t>& members = waiting_.begin()->second;
      const sim::Cycle begin = paths_.waves[members.front()].begin;
      const size_t ended = std::ranges::upper_bound(traced_ends_, begin) - traced_ends_.begin();
      std::array<uint32_t, sim::kSimds> waves_on = waves_on_;
      for (const uint32_t wave : members) ++waves_on[paths_.waves[wave].simd];
      if (ended > ends_.size() || std::ranges::max(waves_on) > sim::kSlotsPerSimd) return;
      waves_on_ = waves_on;
      const sim::Cycle now = ends_.empty() ? 0 : ends_.back();
      const sim::Cycle shift = std::max(ended == 0 ? 0 : ends_[ended - 1] - traced_ends_[ended - 1], now - begin);
      const uint32_t barrier = std::countr_one(barriers_in_use_);
      barriers_in_use_ |= uint64_t{1} << barrier;
      for (const uint32_t wave : members) {
        const WavePath& path = paths_.waves[wave];
        first_fetch_ = path.steps.front().tried - path.begin;
        residents_[unit_.admit({.wave = wave,
                                .group = path.group,
                                .barrier = barrier,
                                .entry = path.steps.front().instruction,
                                .cycle = path.begin + shift,
                                .simd = path.simd})] = {&path, 0, barrier};
      }
    }
  }

  sim::RunLog& log_;
  const TracedPaths& paths_;
  std::map<uint32_t, std::vector<uint32_t>> waiting_;  // waves by workgroup
  std::vector<sim::Cycle> traced_ends_;
  std::vector<sim::Cycle> ends_;
  std::array<Resident, sim::kSlotsPerUnit> residents_;
  std::array<uint32_t, sim::kSimds> waves_on_{};
  uint64_t barriers_in_use_ = 0;
  const TracedStep* head_ = nullptr;  // of the latest run
  sim::Cycle now_ = 0;
  sim::Cycle first_fetch_ = 0;  // of the wave that is being admitted
  sim::ComputeUnit unit_;
};

}  // namespace

sim::Profile followed_profile(const sim::Gpu& gpu, const TracedPaths& paths, sim::Observer* observer) {
  sim::RunLog log(gpu, paths.costs);
  log.observer = observer;
  // So that every wave asks for its first line.
  log.code_fits = false;
  for (uint32_t unit = 0; unit < paths.units; ++unit) std::make_unique<PathFollower>(log, paths, unit)->follow();

  sim::Profile profile{.cycles = log.end, .waves = paths.waves.size(), .units_used = paths.units};
  profile.peak_waves_per_simd = log.peak_waves_per_simd;
  profile.lines.resize(paths.costs.size());
  for (const WavePath& wave : paths.waves) {
    for (const TracedStep& step : wave.steps) {
      ++profile.lines[step.instruction].executed;
      profile.lines[step.instruction].taken += step.taken ? 1 : 0;
    }
  }
  for (uint32_t i = 0; i < profile.lines.size(); ++i) {
    log.ledger.copy_to(i, profile.lines[i]);
    if (!log.first_issues.empty()) profile.lines[i].first_issue = log.first_issues[i];
  }
  add_up(profile);
  return profile;
}

}  // namespace gcnsim::tools
