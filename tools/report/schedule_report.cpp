#include "tools/report/schedule_report.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gcnsim::tools {
namespace {

using scheduler::Figures;
using scheduler::KernelSchedule;
using TextRows = std::vector<std::vector<std::string>>;

constexpr size_t kMovesListed = 20;
constexpr size_t kStrayAccessesListed = 3;
constexpr size_t kMoveTextWidth = 40;

std::string speedup_text(sim::Cycle before, sim::Cycle after) {
  return fmt::format("{:.3f}x", static_cast<double>(before) / static_cast<double>(std::max<sim::Cycle>(after, 1)));
}

std::string signed_text(sim::Cycle change) { return (change > 0 ? "+" : "") + with_commas(change); }

std::string figures_table(const KernelSchedule& kernel) {
  TextRows rows{{"", "before", "after", "change"}};
  const auto add = [&](std::string name, int64_t before, int64_t after) {
    rows.push_back(
        {std::move(name), with_commas(before), with_commas(after), before == after ? "" : signed_text(after - before)});
  };
  const Figures& before = kernel.before;
  const Figures& after = kernel.after;
  add("cycles", before.cycles, after.cycles);
  add("waves a SIMD that fit", before.occupancy.waves_per_simd, after.occupancy.waves_per_simd);
  if (before.registers.vgprs != after.registers.vgprs) add("VGPRs", before.registers.vgprs, after.registers.vgprs);
  if (before.registers.agprs != after.registers.agprs) add("AGPRs", before.registers.agprs, after.registers.agprs);
  if (before.registers.sgprs != after.registers.sgprs) add("SGPRs", before.registers.sgprs, after.registers.sgprs);
  rows.push_back({"wave-cycles by cause:", "", "", ""});
  add("  issue", sim::kTurn * before.instructions, sim::kTurn * after.instructions);
  std::vector<size_t> causes;
  for (size_t cause = 0; cause < sim::kStallCount; ++cause) {
    if (before.stalls[cause] != 0 || after.stalls[cause] != 0) causes.push_back(cause);
  }
  std::ranges::stable_sort(causes, {}, [&](size_t cause) { return after.stalls[cause] - before.stalls[cause]; });
  for (const size_t cause : causes) {
    add(fmt::format("  {}", sim::name(static_cast<sim::Stall>(cause))), before.stalls[cause], after.stalls[cause]);
  }
  return table(rows, "lrrr");
}

std::string moves_table(const isa::Program& input, const KernelSchedule& kernel, const TextStyle& style, bool all) {
  std::vector<scheduler::Move> moves = kernel.moves;
  if (!all && moves.size() > kMovesListed) {
    std::ranges::stable_sort(moves, {}, [](const scheduler::Move& move) { return -std::abs(move.distance); });
    moves.resize(kMovesListed);
    std::ranges::sort(moves, {}, &scheduler::Move::instruction);
  }
  TextRows rows{{"line", "instruction", "moved", "why"}};
  for (const scheduler::Move& move : moves) {
    const isa::Origin& origin = input.origins[move.instruction];
    rows.push_back({std::to_string(origin.location.line), one_line(origin.text, kMoveTextWidth),
                    move.distance == 0
                        ? "swapped"
                        : fmt::format("{} {}", move.distance < 0 ? "up" : "down", std::abs(move.distance)),
                    move.reason});
  }
  const std::string heading =
      fmt::format("{} moved{}", counted(std::ssize(kernel.moves), "instruction"),
                  moves.size() < kernel.moves.size() ? "; these went farthest (--all lists every one)" : "");
  return '\n' + style.bold(heading) + '\n' + table(rows, "rlll", style.width);
}

std::string stray_accesses_text(const KernelSchedule& kernel, const TextStyle& style, bool all) {
  const std::vector<std::string>& strays = kernel.stray_accesses;
  const size_t shown = all ? strays.size() : std::min(strays.size(), kStrayAccessesListed);
  std::string text;
  for (const std::string& stray : std::span(strays).first(shown)) text += wrapped("Found:    ", stray, style.width);
  if (shown == strays.size()) return text;
  return text + fmt::format("Found:    {} more outside the LDS; --all lists them.\n", strays.size() - shown);
}

std::string kernel_text(const ScheduleView& result, const KernelSchedule& kernel, const TextStyle& style, bool all) {
  const sim::Cycle after = kernel.after.cycles;
  std::string text = style.bold(fmt::format(
      "{} on {}: {} -> {} cycles, {} ({})", kernel.name.empty() ? one_line(result.input.path) : one_line(kernel.name),
      result.gpu.name, with_commas(kernel.before.cycles), with_commas(after), speedup_text(kernel.before.cycles, after),
      kernel.estimated ? "estimated" : "simulated"));
  text += "\n\n" + figures_table(kernel);
  if (!kernel.moves.empty()) text += moves_table(result.input, kernel, style, all);
  text += '\n';
  if (kernel.lower_bound != 0) {
    text += wrapped(
        "Bound:    ",
        fmt::format(
            "At these memory latencies no order within these blocks takes under {} cycles, so at most {} is left.",
            with_commas(kernel.lower_bound),
            percent(static_cast<double>(after - kernel.lower_bound), static_cast<double>(after))),
        style.width);
  }
  if (const auto [faster, slower] = kernel.gains_at_other_memory; faster != 0 && slower != 0) {
    text += wrapped(
        "Range:    ",
        fmt::format("It gains {:.3f}x if memory is twice as fast, and {:.3f}x if half as fast.", faster, slower),
        style.width);
  }
  text += wrapped("Verified: ", kernel.verdict.summary, style.width);
  text += stray_accesses_text(kernel, style, all);
  for (const std::string& note : kernel.notes) text += wrapped("Note:     ", note, style.width);
  for (const std::string& rejection : kernel.rejections) text += wrapped("Note:     ", rejection, style.width);
  for (const std::string& assumption : kernel.assumptions) text += wrapped("Assumed:  ", assumption, style.width);
  return text;
}

std::string kernels_table(const ScheduleView& result, const TextStyle& style) {
  TextRows rows{{"before", "after", "gain", "cycles are", "kernel"}};
  std::string notes;
  size_t unexplained = 0;
  for (const KernelSchedule& kernel : result.schedule.kernels) {
    notes += stray_accesses_text(kernel, style, false);
    unexplained += kernel.unexplained.size();
    rows.push_back({with_commas(kernel.before.cycles), with_commas(kernel.after.cycles),
                    kernel.changed ? speedup_text(kernel.before.cycles, kernel.after.cycles) : "kept",
                    kernel.estimated ? "estimated" : "simulated", one_line(kernel.name)});
  }
  if (unexplained != 0) {
    notes += wrapped("Note:     ",
                     fmt::format("Nops and waits that are kept, since no known rule explains them: {}. --all names "
                                 "them, and --trust-rules removes them.",
                                 unexplained),
                     style.width);
  }
  return style.bold(fmt::format("{} on {}, each verified", counted(std::ssize(rows) - 1, "kernel"), result.gpu.name)) +
         "\n\n" + table(rows, "rrrll", style.width) + '\n' + notes +
         wrapped("Assumed:  ",
                 "Each kernel's launch is made up from its metadata. --kernel with --launch tunes one for a real "
                 "launch, and --all reports on each in full.",
                 style.width);
}

}  // namespace

std::string schedule_text(const ScheduleView& result, const TextStyle& style, bool all) {
  std::string text;
  if (result.schedule.kernels.size() > 1 && !all) {
    text = kernels_table(result, style);
  } else {
    for (const KernelSchedule& kernel : result.schedule.kernels)
      text += (text.empty() ? "" : "\n") + kernel_text(result, kernel, style, all);
  }
  for (const std::string& assumption : result.input.assumptions) text += wrapped("Assumed:  ", assumption, style.width);
  return text + (result.output_path.empty() ? "Nothing was written; -o FILE keeps the result.\n"
                                            : fmt::format("Wrote {}\n", one_line(result.output_path)));
}

std::string survey_text(const scheduler::OrderSurvey& survey, const TextStyle& style) {
  std::string text = style.bold(fmt::format("Lines {} to {}: {}, {} cycles as given (one wave, one pass, simulated)",
                                            survey.region.first_line, survey.region.last_line,
                                            counted(static_cast<int64_t>(survey.region.instructions), "instruction"),
                                            survey.input_cycles));
  text += survey.exhaustive ? "\nThe best of all legal orders:\n" : "\nThe best orders that the search found:\n";
  for (size_t rank = 0; rank < survey.best.size(); ++rank) {
    text += '\n' + style.bold(fmt::format("{}. {} cycles", rank + 1, survey.best[rank].cycles)) + '\n';
    for (const std::string& statement : survey.best[rank].statements) text += "    " + one_line(statement) + '\n';
  }
  const std::vector<sim::Cycle>& random = survey.random_cycles;
  text += '\n' +
          style.bold(fmt::format("{} random legal orders: best {}, median {}, worst {} cycles",
                                 with_commas(std::ssize(random)), random.front(), random[random.size() / 2],
                                 random.back())) +
          '\n';
  constexpr sim::Cycle kBars = 10;
  constexpr int64_t kLongestBar = 50;
  const sim::Cycle width = ((random.back() - random.front()) / sim::kTurn / kBars + 1) * sim::kTurn;
  TextRows rows{{"from", "orders", ""}};
  for (sim::Cycle low = random.front(); low <= random.back(); low += width) {
    const int64_t count = std::ranges::lower_bound(random, low + width) - std::ranges::lower_bound(random, low);
    rows.push_back({with_commas(low), with_commas(count),
                    std::string((count * kLongestBar + std::ssize(random) - 1) / std::ssize(random), '#')});
  }
  return text + table(rows, "rrl");
}

}  // namespace gcnsim::tools
