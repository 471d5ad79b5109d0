#include "sim/sample/glimpse.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "sim/sample/extrapolation.hpp"

namespace gcnsim::sim {
namespace {

constexpr uint64_t kInstructionsToGlimpse = 10'000'000;
constexpr uint64_t kWorkToCount = 2'000'000;

struct SeenEnough {};

// As many workgroups as would take the launch's time if the GPU kept its first pace. Some units idle toward the end.
double groups_at_first_pace(const Gpu& gpu, const Launch& launch) {
  const auto units = static_cast<double>(gpu.compute_units);
  const double of_busiest = std::ceil(static_cast<double>(launch.group_count()) / units);
  const double at_once = std::min(of_busiest, static_cast<double>(Places(gpu, launch).round()) / units);
  const double first_round = std::min(static_cast<double>(launch.group_count()), at_once * units);
  const double rounds = of_busiest / at_once;
  // A part of a round takes its share if a unit is the limit, and a whole round if latency is. This lies between.
  return first_round * (std::floor(rounds) + std::sqrt(rounds - std::floor(rounds)));
}

}  // namespace

std::optional<Cycle> glimpse(const Gpu& gpu, const Launch& launch, isa::Memory& memory, RunOptions options) {
  if (launch.waves != 0) return std::nullopt;
  const std::optional<Census> census = Census::take(launch, memory, options, kWorkToCount);
  if (!census || census->is_uneven()) return std::nullopt;
  const double instructions = census->instructions_of(0, launch.group_count());
  if (instructions < 2 * kInstructionsToGlimpse) return std::nullopt;

  std::vector<Progress> seen;
  options.results = options.findings = options.warm = options.sample = false;
  options.progress = [&, outer = options.progress](const Progress& progress) {
    if (outer) outer(progress);
    seen.push_back(progress);
    if (progress.instructions >= kInstructionsToGlimpse && seen.size() > 2) throw SeenEnough();
  };
  try {
    return simulate(gpu, launch, memory, options).cycles;
  } catch (const SeenEnough&) {
    // The first half fills the caches.
    const Progress& last = seen.back();
    const Progress& middle =
        *std::ranges::lower_bound(seen.begin(), seen.end() - 2, last.instructions / 2, {}, &Progress::instructions);
    const double pace =
        static_cast<double>(last.cycle - middle.cycle) / static_cast<double>(last.instructions - middle.instructions);
    const double paced = groups_at_first_pace(gpu, launch) * instructions / static_cast<double>(launch.group_count());
    return last.cycle + std::llround(pace * (paced - static_cast<double>(last.instructions)));
  }
}

}  // namespace gcnsim::sim
