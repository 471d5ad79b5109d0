#include "sim/sample/pace.hpp"

#include <algorithm>
#include <cmath>

namespace gcnsim::sim {
namespace {

using Moment = LaunchPart::Moment;

// The pace of later rounds drifts by about this much even on regular kernels, as workgroups fall out of step.
constexpr double kLeastDoubt = 0.03;
// And by this much where no more than one round was seen.
constexpr double kDoubtOfOneRound = 0.05;

double pace_between(const Moment& from, const Moment& to) {
  return static_cast<double>(to.cycle - from.cycle) /
         static_cast<double>(std::max<uint64_t>(to.instructions - from.instructions, 1));
}

const Moment& first_with(std::span<const Moment> moments, uint64_t Moment::* count, uint64_t value) {
  return *std::ranges::lower_bound(moments.first(moments.size() - 1), value, {}, count);
}

// Workgroups that start together stay in step for a while, so the pace is taken over whole rounds, counted back from
// the end. The first quarter warms the caches.
Pace steady_pace(std::span<const Moment> moments, uint64_t round_waves) {
  constexpr uint64_t kMostBatches = 6;
  const Moment& last = moments.back();
  const uint64_t whole = last.waves_done / round_waves;
  if (whole == 0) return {pace_between(moments.front(), last), kDoubtOfOneRound};
  const uint64_t rounds = whole - (whole + 2) / 4;
  const auto rounds_back = [&](uint64_t count) -> const Moment& {
    return count == 0 ? last : first_with(moments, &Moment::waves_done, last.waves_done - count * round_waves);
  };
  const double mean = pace_between(rounds_back(rounds), last);
  const uint64_t batches = std::min(rounds, kMostBatches);
  if (batches == 1) return {mean, kDoubtOfOneRound};
  double squares = 0;
  for (uint64_t i = 0; i < batches; ++i) {
    squares += std::pow(
        pace_between(rounds_back((i + 1) * rounds / batches), rounds_back(i * rounds / batches)) / mean - 1, 2);
  }
  const double standard_error = std::sqrt(squares / static_cast<double>(batches * (batches - 1)));
  return {mean, std::hypot(kLeastDoubt, 2 * standard_error)};
}

}  // namespace

std::vector<Pace> steady_paces(const LaunchPart& part, uint64_t round_waves) {
  std::vector<Pace> paces(part.dies.size());
  std::ranges::transform(part.dies, paces.begin(),
                         [&](const LaunchPart::Die& die) { return steady_pace(die.moments, round_waves); });
  return paces;
}

void correct_for_cold_start(const LaunchPart& first, const LaunchPart& later, std::span<Pace> paces) {
  for (size_t die = 0; die < paces.size(); ++die) {
    const uint64_t end = later.dies[die].moments.back().instructions;
    // The first third holds the prologue.
    const auto early_pace = [&](std::span<const Moment> moments) {
      return pace_between(first_with(moments, &Moment::instructions, end / 3),
                          first_with(moments, &Moment::instructions, end));
    };
    const double before = early_pace(first.dies[die].moments);
    if (before > 0) paces[die].cycles_per_instruction *= early_pace(later.dies[die].moments) / before;
  }
}

void pool(std::span<Pace> paces) {
  Pace mean;
  for (const Pace& pace : paces) {
    mean.cycles_per_instruction += pace.cycles_per_instruction / static_cast<double>(paces.size());
    mean.doubt += pace.doubt / static_cast<double>(paces.size());
  }
  std::ranges::fill(paces, mean);
}

}  // namespace gcnsim::sim
