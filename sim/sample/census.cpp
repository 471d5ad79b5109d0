#include "sim/sample/census.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "isa/log.hpp"
#include "sim/run/group_runner.hpp"

namespace gcnsim::sim {
namespace {

constexpr uint64_t kWorkToStartAWave = 10;
constexpr uint64_t kFewestCounted = 16;
constexpr uint64_t kMostCounted = 1 << 18;

// Steps of this size visit every workgroup once, and evenly at any stage.
uint64_t golden_step(uint64_t groups) {
  auto step = static_cast<uint64_t>(static_cast<double>(groups) / std::numbers::phi);
  while (std::gcd(step, groups) != 1) ++step;
  return step;
}

}  // namespace

std::optional<Census> Census::take(const Launch& launch, isa::Memory& memory, const RunOptions& options,
                                   uint64_t most_work) {
  const LoggedStep step("counting the workgroups' instructions");
  const RunOptions quiet{.max_cycles = options.max_cycles, .findings = false};
  RunContext context(launch, memory, quiet, launch.waves_per_group(), {.skips_to = SliceOf::paths});
  if (context.groups_communicate()) return std::nullopt;
  Profile profile;
  GroupRunner runner(context, quiet, profile, 0);
  Census census;
  const uint64_t groups = launch.group_count();
  const uint64_t stride = golden_step(groups);
  const auto has_budget = [&] {
    const uint64_t starts = census.counts_.size() * launch.waves_per_group() * kWorkToStartAWave;
    return census.counts_.size() < kFewestCounted ||
           runner.runs() + starts +
                   static_cast<uint64_t>(static_cast<double>(runner.instructions()) * context.share_computed()) <
               most_work;
  };
  try {
    for (uint64_t group = 0; census.counts_.size() < std::min(groups, kMostCounted) && has_budget();
         group = (group + stride) % groups) {
      const uint64_t before = runner.instructions();
      runner.run(group);
      census.counts_.push_back({group, static_cast<double>(runner.instructions() - before)});
      if (options.progress && census.counts_.size() % 256 == 0) options.progress({.waves = launch.wave_count()});
    }
  } catch (const KernelFault&) {
    return std::nullopt;
  }
  logger().info("counted {} of {} workgroups", census.counts_.size(), groups);
  std::vector<uint64_t> run_counts(launch.program->code.size());
  profile.lines.resize(run_counts.size());
  runner.add_counts(run_counts, profile);
  context.conclude(run_counts, profile);
  census.lines_ = std::move(profile.lines);
  census.sum_up(groups);
  return census;
}

void Census::sum_up(uint64_t groups) {
  const auto counted = static_cast<double>(counts_.size());
  const double scale = static_cast<double>(groups) / counted;
  for (LineProfile& line : lines_) {
    for (uint64_t* count : {&line.executed, &line.taken}) *count = std::llround(static_cast<double>(*count) * scale);
  }
  std::ranges::sort(counts_, {}, &Count::group);
  double sum = 0;
  double squares = 0;
  for (size_t i = 0; i < counts_.size(); ++i) {
    sum += counts_[i].instructions;
    squares += counts_[i].instructions * counts_[i].instructions;
    if (i == 0) continue;
    const Count& before = counts_[i - 1];
    counts_[i].sum_before =
        before.sum_before + before.instructions * static_cast<double>(counts_[i].group - before.group);
  }
  spread_ = std::sqrt(std::max(squares * counted / (sum * sum) - 1, 0.0));
}

const Census::Count& Census::count_for(uint64_t group) const {
  return *std::prev(std::ranges::upper_bound(counts_, group, {}, &Count::group));
}

double Census::instructions_of(uint64_t group) const { return count_for(group).instructions; }

double Census::sum_before(uint64_t group) const {
  const Count& count = count_for(group);
  return count.sum_before + count.instructions * static_cast<double>(group - count.group);
}

}  // namespace gcnsim::sim
