#include "sim/sample/sample.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <ranges>

#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "sim/sample/extrapolation.hpp"

namespace gcnsim::sim {
namespace {

constexpr double kInstructionsToTime = 40e6;
constexpr uint64_t kMostRounds = 32;  // at first, however short the workgroups are
constexpr double kShareOfNextRound = 0.15;
constexpr double kWantedError = 0.05;

// The part ends as the launch does, with the same share of a round. Before that it must keep the GPU full for long
// enough to show its pace: a unit that holds several workgroups ends them one after another.
uint64_t rounds_to_time(const Launch& launch, const Places& places, const Census& census) {
  const uint64_t groups = launch.group_count();
  const double per_round =
      census.instructions_of(0, groups) * static_cast<double>(places.round()) / static_cast<double>(groups);
  const double rest = static_cast<double>(groups % places.round()) / static_cast<double>(places.round());
  const uint64_t fewest = rest >= (launch.occupancy().groups_per_unit == 1 ? 0.25 : 0.5) ? 1 : 2;
  const uint64_t rounds = std::clamp(static_cast<uint64_t>(kInstructionsToTime / per_round), fewest, kMostRounds);
  return census.is_uneven() ? rounds + rounds / 2 + 1 : rounds;
}

// Runs of neighbours, which share cache lines, from the grid's start to its end. Each workgroup keeps its die.
std::vector<uint64_t> choose_groups(uint64_t groups, const Places& places, uint64_t rounds) {
  constexpr uint64_t kMostRuns = 8;
  const uint64_t runs = std::clamp<uint64_t>(rounds / 2, 1, kMostRuns);
  const uint64_t left_out = groups / places.round() - rounds;
  std::vector<uint64_t> chosen(rounds * places.round() + groups % places.round());
  for (uint64_t turn = 0; turn < chosen.size(); ++turn) {
    const uint64_t run = turn * runs / chosen.size();
    const uint64_t skipped = runs == 1 ? 0 : left_out * places.per_die * run / (runs - 1) * places.dies;
    chosen[turn] = turn + skipped;
  }
  return chosen;
}

// More than a round of them, so that no die runs dry at once.
std::vector<uint64_t> groups_after(const LaunchPart& part, const Places& places, uint64_t groups) {
  std::vector<uint64_t> next(places.round() + places.dies);
  std::iota(next.begin(), next.end(),
            std::min(part.groups.size(), groups - std::min(groups, next.size())) / places.dies * places.dies);
  for (uint64_t& group : next) group %= groups;
  return next;
}

// Otherwise the end of one launch has pushed its start out of the caches, though that of a part would not have.
bool fits_in_caches(const Gpu& gpu, const isa::Memory& memory) {
  uint64_t bytes = 0;
  for (const isa::Memory::Region& region : memory.regions() | std::views::values) bytes += region.size;
  return bytes <= std::max(static_cast<uint64_t>(gpu.l3.mib) << 20, static_cast<uint64_t>(gpu.l2.kib) * gpu.dies << 10);
}

std::string describe(const Sampling& sampling) {
  return fmt::format(
      "The figures are extrapolated from {} of {}{}, with an error that is estimated at {:.1f}%. "
      "Findings come from those alone.",
      with_commas(sampling.groups_timed), counted(sampling.groups, "workgroup"),
      sampling.uneven ? " of uneven length" : "", 100 * sampling.error);
}

}  // namespace

Profile simulate_sample(const Gpu& gpu, const Launch& launch, isa::Memory& memory, RunOptions options) {
  const auto time_in_full = [&](std::string_view reason) {
    Profile profile = Device(gpu).launch(launch, memory, options);
    profile.assumptions.push_back(fmt::format("In spite of --sample the whole launch was timed: {}.", reason));
    return profile;
  };
  check_figures(gpu);
  const Places places(gpu, launch);
  const uint64_t groups = launch.group_count();
  const auto is_worthwhile = [&](uint64_t rounds) {
    return 3 * (rounds * places.round() + groups % places.round()) <= 2 * groups;
  };
  constexpr std::string_view kTooSmall = "it is little longer than a sample would be";
  if (launch.waves != 0 || gpu.compute_units == 1 || !is_worthwhile(1)) return time_in_full(kTooSmall);
  const std::optional<Census> census = Census::take(launch, memory, options);
  if (!census) return time_in_full("its workgroups may wait for each other, or share out their work as they go");

  const uint64_t fewest = rounds_to_time(launch, places, *census);
  for (uint64_t rounds = fewest; is_worthwhile(rounds); rounds = 3 * rounds + 1) {
    LaunchPart part{.groups = choose_groups(groups, places, rounds)};
    RunOptions for_part = options;
    for_part.part = &part;
    for_part.warm = options.warm && fits_in_caches(gpu, memory);
    Device device(gpu);
    Profile profile = device.launch(launch, memory, for_part);
    // Another try needs memory as it was.
    const bool can_try_again = !profile.has_results;
    std::vector<Pace> paces = steady_paces(part, places.per_die * launch.waves_per_group());
    if (rounds == 1) {
      // It has seen only a round that found the caches empty. The start of the next shows how much that matters.
      const double round_instructions = census->instructions_of(0, places.round());
      LaunchPart next{.groups = groups_after(part, places, groups),
                      .most_instructions = static_cast<uint64_t>(kShareOfNextRound * round_instructions)};
      device.launch(launch, memory,
                    {.max_cycles = options.max_cycles,
                     .findings = false,
                     .results = false,
                     .parallel = options.parallel,
                     .part = &next,
                     .progress = options.progress});
      correct_for_cold_start(part, next, paces);
    }
    if (!census->is_uneven()) pool(paces);
    extrapolate(launch, places, *census, part, paces, profile);
    const Sampling& sampling = profile.sampling.value();
    logger().info("{} cycles from {} workgroups, give or take {:.1f}%", profile.cycles, part.groups.size(),
                  100 * sampling.error);
    if (sampling.error > kWantedError && can_try_again) continue;
    profile.assumptions.insert(profile.assumptions.begin(), describe(sampling));
    return profile;
  }
  return time_in_full(is_worthwhile(fewest) ? "its workgroups differ too much" : kTooSmall);
}

}  // namespace gcnsim::sim
