#include "sim/sample/extrapolation.hpp"

#include <algorithm>
#include <cmath>
#include <queue>
#include <span>

#include "sim/cu/fast/compute_unit.hpp"

namespace gcnsim::sim {
namespace {

using Moments = std::span<const LaunchPart::Moment>;

// The pace of later rounds drifts by about this much even on regular kernels, as workgroups fall out of step.
constexpr double kLeastDoubt = 0.03;
// And by this much where only the first rounds were seen.
constexpr double kDoubtOfAStart = 0.05;

struct Pace {
  double cycles_per_instruction;
  double doubt;  // as a share of that
};

double pace_between(const LaunchPart::Moment& from, const LaunchPart::Moment& to) {
  return static_cast<double>(to.cycle - from.cycle) /
         static_cast<double>(std::max<uint64_t>(to.instructions - from.instructions, 1));
}

// Workgroups that start together stay in step for a while, so the pace is taken over whole rounds, counted back from
// the end. The first quarter warms the caches.
Pace steady_pace(Moments moments, uint64_t round_waves) {
  constexpr uint64_t kMostBatches = 6;
  const LaunchPart::Moment& last = moments.back();
  const uint64_t whole = last.waves_done / round_waves;
  if (whole < 2) return {pace_between(moments.front(), last), kDoubtOfAStart};
  const uint64_t rounds = whole - (whole + 3) / 4;
  const auto rounds_back = [&](uint64_t count) -> const LaunchPart::Moment& {
    return *std::ranges::lower_bound(moments, last.waves_done - count * round_waves, {},
                                     &LaunchPart::Moment::waves_done);
  };
  const double mean = pace_between(rounds_back(rounds), last);
  const uint64_t batches = std::min(rounds, kMostBatches);
  if (batches == 1) return {mean, kDoubtOfAStart};
  double squares = 0;
  for (uint64_t i = 0; i < batches; ++i) {
    squares += std::pow(
        pace_between(rounds_back((i + 1) * rounds / batches), rounds_back(i * rounds / batches)) / mean - 1, 2);
  }
  const double standard_error = std::sqrt(squares / static_cast<double>(batches * (batches - 1)));
  return {mean, std::hypot(kLeastDoubt, 2 * standard_error)};
}

// How long the longest-serving place works, in instructions, if each takes the next workgroup of its die when it is
// free.
struct Span {
  double dealt = 0;
  double level = 0;  // if the work of a die could be spread evenly over its places
};

template <class GroupAt>
Span deal(const Places& places, const Census& census, uint64_t first, uint64_t end, const GroupAt& group_at) {
  Span span;
  for (uint64_t die = 0; die < places.dies; ++die) {
    std::priority_queue<double, std::vector<double>, std::greater<>> free({}, std::vector<double>(places.per_die));
    double sum = 0;
    for (uint64_t turn = first + die; turn < end; turn += places.dies) {
      const double instructions = census.instructions_of(group_at(turn));
      const double done = free.top() + instructions;
      free.pop();
      free.push(done);
      sum += instructions;
      span.dealt = std::max(span.dealt, done);
    }
    span.level = std::max(span.level, sum / static_cast<double>(places.per_die));
  }
  return span;
}

// Only the last rounds of a very long launch can make its end ragged.
Span deal_all(const Places& places, const Census& census, uint64_t groups) {
  constexpr uint64_t kMostDealt = 1 << 21;
  const uint64_t first = (groups - std::min(groups, kMostDealt)) / places.round() * places.round();
  const double before = census.instructions_of(0, first) / static_cast<double>(places.round());
  const Span span = deal(places, census, first, groups, std::identity());
  return {before + span.dealt, before + span.level};
}

template <class Count>
void scale(Count& count, double factor) {
  count = static_cast<Count>(std::llround(static_cast<double>(count) * factor));
}

void scale_counts(const Census& census, Profile& profile) {
  const auto timed = static_cast<double>(std::exchange(profile.instructions, 0));
  profile.stalls = {};
  for (size_t i = 0; i < profile.lines.size(); ++i) {
    LineProfile& line = profile.lines[i];
    const uint64_t executed = std::max(census.lines()[i].executed, line.executed);
    const double factor = static_cast<double>(executed) / static_cast<double>(std::max<uint64_t>(line.executed, 1));
    line.executed = executed;
    line.taken = std::max(census.lines()[i].taken, line.taken);
    profile.instructions += executed;
    for (size_t cause = 0; cause < kStallCount; ++cause) {
      scale(line.stalls[cause], factor);
      profile.stalls[cause] += line.stalls[cause];
    }
    for (const auto count : MemoryProfile::kCounts) scale(line.memory.*count, factor);
    for (Cycle* cycles : {&line.memory.unit_cycles, &line.memory.latency}) scale(*cycles, factor);
  }
  profile.wave_cycles = kTurn * static_cast<Cycle>(profile.instructions) + profile.stalls.total();
  const double factor = static_cast<double>(profile.instructions) / timed;
  UnitUse& use = profile.use;
  for (Cycle* cycles : {&use.valu, &use.matrix, &use.scalar, &use.lds, &use.vector_memory}) scale(*cycles, factor);
  for (uint64_t* bytes : {&use.l2_bytes, &use.dram_read_bytes, &use.dram_write_bytes}) scale(*bytes, factor);
}

}  // namespace

Places::Places(const Gpu& gpu, const Launch& launch)
    : dies(std::min(gpu.dies, gpu.compute_units)),
      per_die(gpu.compute_units / dies * std::min(launch.occupancy().groups_per_unit, kSlotsPerUnit)) {}

void extrapolate(const Launch& launch, const Places& places, const Census& census, const LaunchPart& part,
                 Profile& profile) {
  const uint64_t groups = launch.group_count();
  const Pace pace = steady_pace(part.moments, places.round() * launch.waves_per_group());
  const Span whole = deal_all(places, census, groups);
  const Span timed = deal(places, census, 0, part.groups.size(), [&](uint64_t turn) { return part.groups[turn]; });
  const double cycles_of_a_place = pace.cycles_per_instruction * static_cast<double>(places.round());
  const double added = std::max(whole.dealt - timed.dealt, 0.0) * cycles_of_a_place;
  // A workgroup that ends alone runs faster than that pace, so a ragged end that was not timed is doubtful.
  const double ragged = std::abs((whole.dealt - whole.level) - (timed.dealt - timed.level)) * cycles_of_a_place;
  profile.cycles += std::llround(added);
  profile.sampling = {.groups_timed = part.groups.size(),
                      .groups = groups,
                      .error = (pace.doubt * added + ragged / 2) / static_cast<double>(profile.cycles)};
  profile.has_results = false;
  scale(profile.use.dispatch, static_cast<double>(groups) / static_cast<double>(part.groups.size()));
  scale_counts(census, profile);
}

}  // namespace gcnsim::sim
