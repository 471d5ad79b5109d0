#include "tools/report/profile_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <cctype>

#include "isa/check/mention.hpp"
#include "isa/number_text.hpp"
#include "tools/api/bottleneck.hpp"
#include "tools/api/source_profile.hpp"

namespace gcnsim::tools {
namespace {

using TableRows = std::vector<std::vector<std::string>>;

constexpr size_t kMostSourceLines = 8;
constexpr size_t kMostLoops = 5;
// Of the waves' time: what has less is left out of a short report.
constexpr double kLeastShare = 0.01;

// "1.23 T".
std::string with_prefix(double value) {
  size_t power = 0;
  for (; value >= 999.5 && power < 5; value /= 1000) ++power;
  return fmt::format("{:.3g} {}", value, std::array{"", "k", "M", "G", "T", "P"}.at(power));
}

std::string share_of_peak(double rate, double peak) {
  return fmt::format("{:.{}f}%", 100 * ratio(rate, peak), ratio(rate, peak) < 0.1 ? 1 : 0);
}

std::string source_table(const RunView& run, const std::vector<SourceCost>& costs, size_t most,
                         const TextStyle& style) {
  TableRows rows{{"", "share", "stall", "cause", "culprit", "line", ""}};
  for (const SourceCost& cost : costs) {
    if (rows.size() > most || (most != SIZE_MAX && ratio(cost.cycles(), run.profile.wave_cycles) < kLeastShare)) break;
    const sim::Stall cause = main_cause(cost.stalls);
    const sim::LineProfile& worst = run.profile.lines[cost.costliest];
    const auto culprit = worst.stalls[cause] == 0
                             ? std::nullopt
                             : isa::source_of(run.program().origins[worst.culprits[static_cast<size_t>(cause)]]);
    const std::string own = cost.location.line == 0 ? "(no line)" : one_line(isa::short_place(cost.location));
    const std::string blamed = culprit ? one_line(isa::short_place(*culprit)) : own;
    rows.push_back({"", percent(cost.cycles(), run.profile.wave_cycles), with_commas(cost.stalls.total()),
                    cost.stalls.total() == 0 ? "" : std::string(name(cause)), blamed == own ? "" : blamed, own,
                    one_line(source_text(cost.location))});
  }
  return rows.size() == 1 ? "" : table(rows, "lrrllll", style.width);
}

}  // namespace

std::string source_lines_text(const RunView& run, const TextStyle& style, bool whole) {
  const SourceProfile profile = profile_by_source(run.program(), run.profile);
  std::string text;
  for (const auto& [title, costs] :
       {std::pair{"Source lines", &profile.lines}, {"Inlined calls, with all that they call", &profile.calls}}) {
    const std::string rows = source_table(run, *costs, whole ? SIZE_MAX : kMostSourceLines, style);
    if (!rows.empty()) text += fmt::format("\n{}\n{}", style.bold(title), rows);
  }
  return text;
}

std::string loops_text(const RunView& run, const Phases& phases, const TextStyle& style, bool whole) {
  const auto a_wave = [&](double total) { return ratio(total, run.profile.waves); };
  TableRows rows{{"", "line", "share", "trips a wave", "cycles a trip", "floor", "set by", ""}};
  for (const SteadyLoop& loop : phases.loops) {
    if (!whole && (rows.size() > kMostLoops || loop.share < kLeastShare)) break;
    const std::optional<Location> source = loop_source(run.program(), loop.loop);
    rows.push_back({"", std::to_string(run.program().origins[loop.loop.header].location.line), percent(loop.share, 1),
                    fmt::format("{:.4g}", a_wave(loop.trips)), with_commas(std::llround(loop.cycles_per_trip)),
                    with_commas(std::llround(loop.floor)), std::string(loop.limiter.label),
                    source ? one_line(isa::short_place(*source)) : ""});
  }
  if (rows.size() == 1) return "";
  const auto part = [&](sim::Cycle cycles) {
    return fmt::format("{} ({})", with_commas(std::llround(a_wave(cycles))), percent(cycles, run.profile.wave_cycles));
  };
  return fmt::format("\n{}\n{}{}", style.bold("Loops, in the steady state"), table(rows, "lrrrrrll", style.width),
                     wrapped("  ",
                             fmt::format("A wave's cycles: {} to start up, {} in loops, {} between and after them.",
                                         part(phases.startup), part(phases.steady), part(phases.rest)),
                             style.width));
}

std::string flops_text(const Throughput& throughput, double seconds) {
  if (throughput.flops == 0) return "";
  const double rate = ratio(throughput.flops, seconds);
  return fmt::format("{}FLOP/s, {} of the GPU's {} peak", with_prefix(rate), share_of_peak(rate, throughput.peak_flops),
                     throughput.arithmetic);
}

std::string traffic_text(const Throughput& throughput, double seconds) {
  std::vector<std::string> parts;
  for (auto [level, bytes, peak] : throughput.traffic) {
    std::ranges::transform(level, level.begin(), [](unsigned char letter) { return std::toupper(letter); });
    const double rate = ratio(bytes, seconds);
    if (bytes != 0) parts.push_back(fmt::format("{} {}B/s ({})", level, with_prefix(rate), share_of_peak(rate, peak)));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace gcnsim::tools
