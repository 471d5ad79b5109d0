#include "tools/api/bottleneck.hpp"

#include <fmt/format.h>

#include <algorithm>
#include "isa/number_text.hpp"

namespace gcnsim::tools {
namespace {

// A unit this busy sets the pace, whatever single waves wait for.
constexpr double kSaturated = 0.75;
// Less than this share of the waves' time is not worth naming as the bottleneck.
constexpr double kNegligible = 0.05;

double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

template <class Weight>
uint32_t heaviest_line(const sim::Profile& profile, const Weight& weight) {
  return std::ranges::max_element(profile.lines, {}, weight) - profile.lines.begin();
}

// The access of that unit that wastes most, as a clause to append.
std::string worst_access(const sim::Gpu& gpu, const isa::Program& program, const sim::Profile& profile,
                         isa::Unit unit) {
  std::string clause;
  sim::Cycle most = 0;
  for (size_t i = 0; i < profile.lines.size(); ++i) {
    const sim::MemoryProfile& memory = profile.lines[i].memory;
    if (program.code[i].opcode->unit != unit || memory.unit_cycles <= most) continue;
    if (const std::string problem = access_problem(gpu, program.code[i], memory); !problem.empty()) {
      clause = fmt::format("on line {} {}", program.origins[i].location.line, problem);
      most = memory.unit_cycles;
    }
  }
  return clause;
}

Bottleneck unit_bound(const sim::Gpu& gpu, const isa::Program& program, const sim::Profile& profile, UnitLoad load) {
  const bool computes = load.key == "valu" || load.key == "matrix" || load.key == "salu";
  std::string advice = computes
                           ? "only fewer or cheaper instructions for it will help"
                           : worst_access(gpu, program, profile, load.key == "lds" ? isa::Unit::lds : isa::Unit::vmem);
  if (advice.empty()) advice = "only moving fewer bytes through it will help";
  return {std::string(load.key),
          fmt::format("The {} is the limit, at {} of its peak: {}.", load.label, percent(load.share, 1), advice)};
}

Bottleneck stall_bound(const sim::Gpu& gpu, const isa::Program& program, const sim::Profile& profile,
                       sim::Stall cause) {
  const uint32_t held = heaviest_line(profile, [&](const sim::LineProfile& line) { return line.stalls[cause]; });
  const uint32_t culprit = profile.lines[held].culprits[static_cast<size_t>(cause)];
  const uint32_t held_line = program.origins[held].location.line;
  const uint32_t culprit_line = program.origins[culprit].location.line;
  const std::string problem = access_problem(gpu, program.code[culprit], profile.lines[culprit].memory);
  return {std::string(name(cause)),
          fmt::format("{} of the waves' time goes to {} ({}), most of it on line {}{}: {}.",
                      percent(profile.stalls[cause], profile.wave_cycles), name(cause), explanation(cause), held_line,
                      culprit_line == held_line ? "" : fmt::format(" because of line {}", culprit_line),
                      problem.empty() ? remedy(cause) : problem)};
}

std::string lane_pattern(const sim::MemoryProfile& memory) {
  if (!memory.regular) return "lanes are scattered";
  if (memory.lane_stride == 0) return "lanes share an address";
  return fmt::format("lanes are {} bytes apart", std::abs(memory.lane_stride));
}

}  // namespace

std::vector<UnitLoad> unit_loads(const sim::Gpu& gpu, const sim::Profile& profile) {
  const sim::UnitUse& use = profile.use;
  const double unit_cycles = 1.0 * profile.cycles * profile.units_used;
  const double l2_peak = 1.0 * profile.cycles * gpu.l2.bytes_per_cycle * gpu.l2.channels * gpu.dies;
  const double dram_peak = gpu.seconds(profile.cycles) * gpu.dram.gbs * 1e9;
  const double dram_bytes =
      use.dram_read_bytes / gpu.dram.read_efficiency + use.dram_write_bytes / gpu.dram.write_efficiency;
  return {{"valu", "VALU", ratio(use.valu, unit_cycles * sim::kSimds)},
          {"matrix", "matrix unit", ratio(use.matrix, unit_cycles * sim::kSimds)},
          {"salu", "SALU", ratio(use.scalar, unit_cycles)},
          {"lds", "LDS", ratio(use.lds, unit_cycles)},
          {"vector_memory", "vector memory path", ratio(use.vector_memory, unit_cycles)},
          {"l2", "L2", ratio(use.l2_bytes, l2_peak)},
          {"dram", "DRAM", ratio(dram_bytes, dram_peak)}};
}

sim::Stall main_cause(const sim::StallCycles& stalls) {
  return static_cast<sim::Stall>(std::ranges::max_element(stalls) - stalls.begin());
}

Bottleneck find_bottleneck(const sim::Gpu& gpu, const isa::Program& program, const sim::Profile& profile) {
  const UnitLoad busiest = std::ranges::max(unit_loads(gpu, profile), {}, &UnitLoad::share);
  if (busiest.share >= kSaturated) return unit_bound(gpu, program, profile, busiest);
  if (ratio(profile.use.dispatch, 1.0 * profile.cycles * gpu.dies) >= kSaturated) {
    return {"dispatch",
            "The dispatcher is the limit: waves end faster than it can start them, so give each more work."};
  }
  const sim::Stall cause = main_cause(profile.stalls);
  if (ratio(profile.stalls[cause], profile.wave_cycles) >= kNegligible)
    return stall_bound(gpu, program, profile, cause);
  return {"issue", fmt::format("Waves issue in {} of their turns, and a wave has one turn in 4 cycles: only fewer "
                               "instructions or more waves will help.",
                               percent(1.0 * sim::kTurn * profile.instructions, profile.wave_cycles))};
}

std::string access_problem(const sim::Gpu& gpu, const isa::Instruction& instruction, const sim::MemoryProfile& memory) {
  if (memory.worst_conflict > 1) {
    const bool one_address = memory.regular && memory.lane_stride == 0;
    return fmt::format("{}: {}{}-way {}, {:.3g} extra cycles per access", lane_pattern(memory),
                       memory.regular ? "a " : "up to a ", memory.worst_conflict,
                       one_address ? "queue of atomics" : "bank conflict",
                       ratio(memory.bank_conflict_cycles, memory.accesses));
  }
  // Lanes that fill their lines, or would need as many anyway, have nothing to gain.
  const double lines = ratio(memory.lines, memory.accesses);
  const double fewest = ratio(memory.bytes_used, memory.accesses) / gpu.l1.line_bytes;
  if (instruction.opcode->unit != isa::Unit::vmem || 2 * memory.bytes_used > memory.bytes_moved || lines < fewest + 2) {
    return "";
  }
  const isa::Access access = instruction.opcode->access;
  const bool in_rows = memory.regular && std::abs(memory.lane_stride) <= instruction.access_bytes;
  return fmt::format("{}: {:.3g} lines per {}, {} of the bytes used",
                     in_rows ? "lanes form short runs" : lane_pattern(memory), lines,
                     access == isa::Access::load    ? "load"
                     : access == isa::Access::store ? "store"
                                                    : "atomic",
                     percent(memory.bytes_used, memory.bytes_moved));
}

}  // namespace gcnsim::tools
