#include "sim/sample/extrapolation.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

#include <span>
#include "isa/flops.hpp"

#include "sim/cu/fast/compute_unit.hpp"

namespace gcnsim::sim {
namespace {

// How long the longest-serving place of a die works, in instructions, if each takes the next workgroup when it is free.
struct Span {
  double dealt = 0;
  double level = 0;  // if the work could be spread evenly over the places
};

template <class GroupAt>
Span deal(const Places& places, const Census& census, uint64_t first, uint64_t end, const GroupAt& group_at) {
  Span span;
  std::priority_queue<double, std::vector<double>, std::greater<>> free({}, std::vector<double>(places.per_die));
  for (uint64_t turn = first; turn < end; turn += places.dies) {
    const double instructions = census.instructions_of(group_at(turn));
    const double done = free.top() + instructions;
    free.pop();
    free.push(done);
    span.level += instructions / static_cast<double>(places.per_die);
    span.dealt = std::max(span.dealt, done);
  }
  return span;
}

// Only the last rounds of a very long launch can make its end ragged.
Span deal_all(const Places& places, const Census& census, uint64_t die, uint64_t groups) {
  constexpr uint64_t kMostDealt = 1 << 21;
  const uint64_t first = (groups - std::min(groups, kMostDealt)) / places.round() * places.round();
  const double before = census.instructions_of(0, first) / static_cast<double>(places.round());
  const Span span = deal(places, census, first + die, groups, std::identity());
  return {before + span.dealt, before + span.level};
}

template <class Count>
void scale(Count& count, double factor) {
  count = static_cast<Count>(std::llround(static_cast<double>(count) * factor));
}

double flops_on_all_lanes(const isa::Program& program, const Profile& profile) {
  double flops = 0;
  for (size_t i = 0; i < profile.lines.size(); ++i)
    flops += static_cast<double>(profile.lines[i].executed) * static_cast<double>(isa::flops_of(program.code[i]));
  return flops;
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
                 std::span<const Pace> paces, Profile& profile) {
  const uint64_t groups = launch.group_count();
  const Cycle last_end = std::ranges::max(part.dies, {}, &LaunchPart::Die::end).end;
  double cycles = 0;
  double doubt = 0;
  for (uint64_t die = 0; die < places.dies; ++die) {
    const Span whole = deal_all(places, census, die, groups);
    const Span timed = deal(places, census, die, part.groups.size(), [&](uint64_t turn) { return part.groups[turn]; });
    const double cycles_of_a_place = paces[die].cycles_per_instruction * static_cast<double>(places.per_die);
    const double added = std::max(whole.dealt - timed.dealt, 0.0) * cycles_of_a_place;
    const double end = static_cast<double>(profile.cycles - (last_end - part.dies[die].end)) + added;
    // A workgroup that ends alone runs faster than that pace, so a ragged end that was not timed is doubtful.
    const double ragged = std::abs((whole.dealt - whole.level) - (timed.dealt - timed.level)) * cycles_of_a_place;
    if (end > cycles) doubt = paces[die].doubt * added + ragged / 2;
    cycles = std::max(cycles, end);
  }
  profile.cycles = std::llround(cycles);
  profile.sampling = {
      .groups_timed = part.groups.size(), .groups = groups, .error = doubt / cycles, .uneven = census.is_uneven()};
  profile.has_results = false;
  scale(profile.use.dispatch, static_cast<double>(groups) / static_cast<double>(part.groups.size()));
  const double timed_flops = flops_on_all_lanes(*launch.program, profile);
  scale_counts(census, profile);
  if (timed_flops > 0) scale(profile.flops, flops_on_all_lanes(*launch.program, profile) / timed_flops);
}

}  // namespace gcnsim::sim
