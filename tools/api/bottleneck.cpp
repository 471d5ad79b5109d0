#include "tools/api/bottleneck.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <numeric>

#include "isa/check/mention.hpp"
#include "isa/number_text.hpp"
#include "tools/api/source_profile.hpp"

namespace gcnsim::tools {
namespace {

// A unit this busy sets the pace, whatever single waves wait for.
constexpr double kSaturated = 0.75;
// Less than this share of the waves' time is not worth naming as the bottleneck.
constexpr double kNegligible = 0.05;
// A stall is not the bottleneck if a unit is this many times as busy as the stall is long.
constexpr double kOutweighs = 3;

class Diagnosis {
 public:
  Diagnosis(const sim::Gpu& gpu, const sim::Launch& launch, const sim::Profile& profile)
      : gpu_(gpu), program_(*launch.program), profile_(profile) {}

  Bottleneck unit_bound(const UnitLoad& load) const {
    std::vector<uint32_t> all(profile_.lines.size());
    std::iota(all.begin(), all.end(), 0);
    return {std::string(load.key), fmt::format("The {} is the limit, at {} of its peak: {}.", load.label,
                                               percent(load.share, 1), unit_advice(load, all))};
  }

  Bottleneck loop_bound(const SteadyLoop& loop) const {
    return {std::string(loop.limiter.key),
            fmt::format("The {} is the limit of the loop at {}, where it needs {} of the {} cycles of a trip: {}.",
                        loop.limiter.label, loop_place(loop.loop), with_commas(std::llround(loop.floor)),
                        with_commas(std::llround(loop.cycles_per_trip)), unit_advice(loop.limiter, loop.loop.body))};
  }

  Bottleneck stall_bound(sim::Stall cause) const {
    const auto stalled = [&](const sim::LineProfile& line) { return line.stalls[cause]; };
    const uint32_t held = std::ranges::max_element(profile_.lines, {}, stalled) - profile_.lines.begin();
    const uint32_t culprit = profile_.lines[held].culprits[static_cast<size_t>(cause)];
    const bool is_most = 2 * stalled(profile_.lines[held]) > profile_.stalls[cause];
    return {std::string(name(cause)),
            fmt::format("{} of the waves' time goes to {} ({}), {} on {}{}: {}.",
                        percent(profile_.stalls[cause], profile_.wave_cycles), name(cause), explanation(cause),
                        is_most ? "most of it" : "the largest part", place(held),
                        place(culprit) == place(held) ? "" : " because of " + place(culprit),
                        stall_advice(cause, held, culprit))};
  }

 private:
  std::string place(uint32_t index) const { return isa::line_and_source(program_.origins[index]); }

  std::string loop_place(const ProfiledLoop& loop) const {
    const std::optional<Location> source = loop_source(program_, loop);
    return fmt::format("line {}{}", program_.origins[loop.header].location.line,
                       source ? " (" + isa::short_place(*source) + ")" : "");
  }

  std::string problem_of(uint32_t index) const {
    return access_problem(gpu_, program_.code[index], profile_.lines[index].memory);
  }

  // The cycles of the LDS or the address unit that better addresses would save.
  double waste_of(uint32_t index) const {
    const sim::MemoryProfile& memory = profile_.lines[index].memory;
    if (problem_of(index).empty()) return 0;
    return memory.worst_conflict > 1 ? memory.bank_conflict_cycles
                                     : memory.unit_cycles * (1 - ratio(memory.bytes_used, memory.bytes_moved));
  }

  // The access of that unit that wastes most, if waste is a real part of the unit's work.
  std::string worst_access(isa::Unit unit, const std::vector<uint32_t>& among) const {
    double busy = 0;
    double wasted = 0;
    std::pair<double, uint32_t> worst;
    for (const uint32_t index : among) {
      if (profile_.lines[index].executed == 0 || program_.code[index].opcode->unit != unit) continue;
      const double waste = waste_of(index);
      busy += profile_.lines[index].memory.unit_cycles;
      wasted += waste;
      if (waste > worst.first) worst = {waste, index};
    }
    return 10 * wasted > busy ? fmt::format("on {} {}", place(worst.second), problem_of(worst.second)) : "";
  }

  std::string unit_advice(const UnitLoad& load, const std::vector<uint32_t>& among) const {
    if (load.key == "valu" || load.key == "matrix" || load.key == "salu") {
      return load.share >= kSaturated
                 ? "only fewer or cheaper instructions for it will help"
                 : "overlap the other work with it; beyond that, only fewer or cheaper instructions for it will help";
    }
    std::string access = worst_access(load.key == "lds" ? isa::Unit::lds : isa::Unit::vmem, among);
    if (!access.empty()) return access;
    return load.key == "lds" || load.key == "vector_memory" ? "only fewer or wider accesses will help"
                                                            : "only moving fewer bytes through it will help";
  }

  std::string stall_advice(sim::Stall cause, uint32_t held, uint32_t culprit) const {
    using enum sim::Stall;
    const isa::Opcode& opcode = *program_.code[culprit].opcode;
    const sim::MemoryProfile& memory = profile_.lines[culprit].memory;
    const bool is_queue = cause == lds_busy || cause == vector_memory_busy || cause == counter_full;
    // Waiting is mostly latency, which better addresses do not shorten.
    const bool addresses_matter =
        is_queue || ((cause == vector_memory_wait || cause == lds_wait) && 10 * waste_of(culprit) > memory.latency);
    if (addresses_matter && !problem_of(culprit).empty()) return problem_of(culprit);
    if (cause == vector_memory_wait && opcode.access == isa::Access::store) {
      return program_.code[held].opcode->control == isa::Control::end
                 ? "a wave ends only when its stores are done, so give each wave more work, or run more waves"
                 : "the wait covers a store too, so store after it, or run more waves";
    }
    if (cause == lds_wait && opcode.access != isa::Access::load)
      return "put independent work before the wait, or run more waves";
    if (cause == lds_wait && memory.worst_conflict <= 1)
      return "issue LDS reads earlier, wait in steps, or run more waves";
    if (cause == multi_cycle && opcode.timing == isa::Timing::matrix)
      return "put only work that hides behind an MFMA next to it, or run more waves";
    if (cause == multi_cycle && opcode.unit != isa::Unit::valu) return "run more waves, which use those turns";
    return std::string(remedy(cause));
  }

  const sim::Gpu& gpu_;
  const isa::Program& program_;
  const sim::Profile& profile_;
};

}  // namespace

sim::Stall main_cause(const sim::StallCycles& stalls) {
  return static_cast<sim::Stall>(std::ranges::max_element(stalls) - stalls.begin());
}

Bottleneck find_bottleneck(const sim::Gpu& gpu, const sim::Launch& launch, const sim::Profile& profile,
                           const Phases& phases) {
  const Diagnosis diagnosis(gpu, launch, profile);
  const UnitLoad busiest = std::ranges::max(unit_loads(gpu, profile), {}, &UnitLoad::share);
  if (busiest.share >= kSaturated) return diagnosis.unit_bound(busiest);
  if (ratio(profile.use.dispatch, 1.0 * profile.cycles * gpu.dies) >= kSaturated) {
    return {"dispatch",
            "The dispatcher is the limit: waves end faster than it can start them, so give each more work."};
  }
  const sim::Stall cause = main_cause(profile.stalls);
  const double stalled = ratio(profile.stalls[cause], profile.wave_cycles);
  if (!phases.loops.empty() && phases.loops.front().share >= 0.5) {
    const SteadyLoop& loop = phases.loops.front();
    // Waiting for the matrix unit is that unit's own time.
    const double apart = cause == sim::Stall::matrix_busy && loop.limiter.key == "matrix" ? 0 : stalled;
    const bool fills_unit = loop.limiter.share >= kSaturated || loop.limiter.share >= std::max(0.5, kOutweighs * apart);
    if (fills_unit) return diagnosis.loop_bound(loop);
  }
  if (stalled >= kNegligible) return diagnosis.stall_bound(cause);
  return {"issue", fmt::format("Waves issue in {} of their turns, and a wave has one turn in 4 cycles: only fewer "
                               "instructions or more waves will help.",
                               percent(1.0 * sim::kTurn * profile.instructions, profile.wave_cycles))};
}

}  // namespace gcnsim::tools
