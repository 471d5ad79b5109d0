#include "tools/api/phases.hpp"

#include <algorithm>
#include <cmath>

#include "sim/unit_use.hpp"

namespace gcnsim::tools {
namespace {

// The shared levels keep no account by line, so a loop gets its share of their bytes by its requests and misses.
sim::UnitUse use_of(const sim::Gpu& gpu, const isa::Program& program, const sim::Profile& profile,
                    const ProfiledLoop& loop) {
  sim::UnitUse use;
  sim::MemoryProfile own;
  sim::MemoryProfile all;
  const auto count = [](const sim::LineProfile& line, sim::MemoryProfile& sum) {
    sum.l2_requests += line.memory.l2_requests;
    sum.l2_hits += line.memory.l2_hits;
  };
  for (const sim::LineProfile& line : profile.lines) count(line, all);
  for (const uint32_t index : loop.body) {
    sim::add_use(sim::issue_cost(gpu, program.code[index]), profile.lines[index], use);
    count(profile.lines[index], own);
  }
  const double misses = ratio(own.l2_requests - own.l2_hits, all.l2_requests - all.l2_hits);
  use.l2_bytes = std::llround(ratio(own.l2_requests, all.l2_requests) * profile.use.l2_bytes);
  use.dram_read_bytes = std::llround(misses * profile.use.dram_read_bytes);
  use.dram_write_bytes = std::llround(misses * profile.use.dram_write_bytes);
  return use;
}

void find_floor(const sim::Gpu& gpu, const isa::Program& program, const sim::Profile& profile, SteadyLoop& steady) {
  // The waves that a compute unit holds at once. The launch's start and end pull the mean below that.
  const double held = std::min(std::ceil(ratio(profile.wave_cycles, 1.0 * profile.cycles * profile.units_used)),
                               1.0 * profile.peak_waves_per_simd * sim::kSimds);
  for (const UnitLoad& load : unit_loads(gpu, profile, use_of(gpu, program, profile, steady.loop))) {
    const bool is_of_a_simd = load.key == "valu" || load.key == "matrix";
    const double waves = std::max<double>(held, is_of_a_simd ? sim::kSimds : 1) * profile.units_used;
    const double floor = load.share * profile.cycles * waves / steady.trips;
    if (floor < steady.floor) continue;
    steady.floor = floor;
    steady.limiter = load;
  }
  // It is higher only if the waves were not all in the loop together.
  steady.floor = std::min(std::round(100 * steady.floor) / 100, steady.cycles_per_trip);
  steady.limiter.share = ratio(steady.floor, steady.cycles_per_trip);
}

// Adds all that can be reached from what is marked.
void mark_reachable(const Steps& steps, std::vector<bool>& marked) {
  std::vector<uint32_t> work;
  for (const auto& [from, to] : steps) {
    if (marked[from]) work.push_back(to);
  }
  while (!work.empty()) {
    const uint32_t index = work.back();
    work.pop_back();
    if (marked[index]) continue;
    marked[index] = true;
    for (auto step = steps.lower_bound({index, 0}); step != steps.end() && step->first == index; ++step)
      work.push_back(step->second);
  }
}

}  // namespace

Phases find_phases(const sim::Gpu& gpu, const sim::Launch& launch, const sim::Profile& profile) {
  const isa::Program& program = *launch.program;
  const Steps steps = steps_taken(program, *launch.kernel, profile);
  std::vector<ProfiledLoop> loops = natural_loops(launch.kernel->begin, steps);
  std::vector<bool> in_loop(program.code.size());
  std::vector<bool> thrashes(program.code.size());  // in a loop that is larger than the instruction cache
  for (const ProfiledLoop& loop : loops) {
    int64_t bytes = 0;
    for (const uint32_t index : loop.body) bytes += program.code[index].size;
    for (const uint32_t index : loop.body) {
      in_loop[index] = true;
      if (bytes > int64_t{1024} * gpu.instruction_cache.kib) thrashes[index] = true;
    }
  }
  const auto first_fetch = [&](uint32_t index) {
    return thrashes[index] ? 0 : profile.lines[index].stalls[sim::Stall::instruction_cache_miss];
  };
  Phases phases;
  for (ProfiledLoop& loop : loops) {
    sim::Cycle cycles = loop.cycles(profile);
    for (const uint32_t index : loop.body) cycles -= first_fetch(index);
    const uint64_t trips = loop.trips(profile);
    phases.loops.push_back({std::move(loop), trips, ratio(cycles, profile.wave_cycles), ratio(cycles, trips)});
    find_floor(gpu, program, profile, phases.loops.back());
  }
  std::ranges::stable_sort(phases.loops, std::greater(), &SteadyLoop::share);
  std::vector<bool> follows_loop = in_loop;
  mark_reachable(steps, follows_loop);
  for (uint32_t index = 0; index < profile.lines.size(); ++index) {
    if (profile.lines[index].executed == 0) continue;
    const sim::Cycle fetch = in_loop[index] ? first_fetch(index) : 0;
    phases.startup += fetch;
    (in_loop[index]                         ? phases.steady
     : follows_loop[index] || loops.empty() ? phases.rest
                                            : phases.startup) += cycles_of(profile.lines[index]) - fetch;
  }
  return phases;
}

}  // namespace gcnsim::tools
