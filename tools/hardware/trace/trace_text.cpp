#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "tools/api/bottleneck.hpp"
#include "tools/hardware/trace/trace_report.hpp"

namespace gcnsim::tools {
namespace {

constexpr size_t kCostliestTracedLines = 20;
constexpr size_t kMostTableRows = 10;

using TextRows = std::vector<std::vector<std::string>>;

std::string rounded(double cycles) { return with_commas(std::llround(cycles)); }

std::string short_source(const std::string& source) {
  return one_line(std::filesystem::path(source).filename().string(), 40);
}

class TraceText {
 public:
  TraceText(const TraceComparison& comparison, const TextStyle& style)
      : comparison_(comparison),
        style_(style),
        hardware_(comparison.hardware),
        model_(comparison.model ? &comparison.model->profile : nullptr),
        origins_(comparison.traced.job.program.origins) {}

  std::string headline() const {
    const sim::Gpu& gpu = comparison_.traced.job.gpu;
    std::string text = fmt::format(
        "{} on {} ({}): {} traced, {}", one_line(comparison_.traced.kernel().demangled_name, 48), gpu.name,
        gpu.target.processor, counted(hardware_.waves, "wave"), counted(hardware_.instructions, "instruction"));
    if (comparison_.trace.clock_mhz) text += fmt::format(", at {} MHz", rounded(*comparison_.trace.clock_mhz));
    TextRows rows{{"cycles", "trips a wave", "measured", "model", ""}};
    rows.push_back(pair_row({"a wave's life", ""}, [&](const sim::Profile& side) { return a_wave(side.wave_cycles); }));
    std::vector<ProfiledLoop> loops = comparison_.loops;
    std::ranges::stable_sort(loops, std::greater(), [&](const ProfiledLoop& loop) { return loop.cycles(hardware_); });
    loops.resize(std::min(loops.size(), kMostTableRows));
    for (const ProfiledLoop& loop : loops) {
      rows.push_back(
          pair_row({fmt::format("a trip of lines {} to {}", line_of(loop.body.front()), line_of(loop.body.back())),
                    fmt::format("{:.4g}", a_wave(static_cast<sim::Cycle>(loop.trips(hardware_))))},
                   [&](const sim::Profile& side) { return loop.cycles_per_trip(side); }));
    }
    return style_.bold(text) + "\n\n" + table(rows, "lrrrr");
  }

  std::string causes() const {
    std::vector<sim::Stall> order;
    for (size_t cause = 0; cause < sim::kStallCount; ++cause) {
      const sim::Cycle most = std::max(hardware_.stalls[cause], model_ != nullptr ? model_->stalls[cause] : 0);
      if (200 * most >= hardware_.wave_cycles) order.push_back(static_cast<sim::Stall>(cause));
    }
    std::ranges::stable_sort(order, std::greater(), [&](sim::Stall cause) { return hardware_.stalls[cause]; });
    TextRows rows{{"", "share", "measured", "model", ""}};
    const auto add = [&](std::string_view label, const auto& cycles) {
      rows.push_back(pair_row({std::string(label), percent(cycles(hardware_), hardware_.wave_cycles)},
                              [&](const sim::Profile& side) { return a_wave(cycles(side)); }));
      rows.back().back().clear();
    };
    add("issuing", [](const sim::Profile& side) { return side.wave_cycles - side.stalls.total(); });
    for (const sim::Stall cause : order) add(name(cause), [&](const sim::Profile& side) { return side.stalls[cause]; });
    return section("Where a wave's cycles go", rows, "lrrrl");
  }

  std::string lines(bool whole_listing) const {
    std::vector<uint32_t> listed;
    for (uint32_t i = 0; i < hardware_.lines.size(); ++i) {
      if (hardware_.lines[i].executed != 0) listed.push_back(i);
    }
    const bool is_cut = !whole_listing && listed.size() > 2 * kCostliestTracedLines;
    if (is_cut) {
      std::ranges::stable_sort(listed, std::greater(), [&](uint32_t i) { return hardware_.lines[i].stalls.total(); });
      listed.resize(kCostliestTracedLines);
      std::ranges::sort(listed);
    }
    return line_table(is_cut ? "The costliest lines, in stall cycles a wave (--all lists every line)"
                             : "Stall cycles a wave, by line",
                      listed, false);
  }

  std::string disagreements() const {
    std::vector<uint32_t> listed = comparison_.disagreements();
    listed.resize(std::min(listed.size(), kMostTableRows));
    return line_table("Where the two disagree most, with the cause on the slower side", listed, true);
  }

  std::string source_lines() const {
    TextRows rows{{"stalls a wave", "share", "cause", "source"}};
    for (const SourceLineCycles& line : by_source_line(comparison_.traced, hardware_)) {
      const sim::Cycle lost = line.stalls.total();
      if (rows.size() > kMostTableRows || lost == 0) break;
      rows.push_back({rounded(a_wave(lost)), percent(lost, hardware_.wave_cycles),
                      std::string(name(main_cause(line.stalls))), short_source(line.source)});
    }
    return section("The costliest source lines, as measured", rows, "rrll");
  }

  std::string method() const {
    const auto item = [&](std::string_view head, const std::string& text) { return wrapped(head, text, style_.width); };
    std::string text =
        "\n" +
        item("Measured:  ", "the cycles of each line. Their causes and culprits are the model's reading of them.");
    if (model_ == nullptr) {
      text += item("Model:     ", "none, since statistics hold no paths. Give the ui_output folder, or --launch.");
    } else if (const uint64_t waves = comparison_.model->simulated_waves; waves != 0) {
      text +=
          item("Model:     ", fmt::format("the mean of all {} of the launch, simulated with no time from the trace.",
                                          counted(static_cast<int64_t>(waves), "wave")));
    } else {
      text +=
          item("Taken:     ", fmt::format("from the trace, the model takes {}.", fmt::join(comparison_.taken(), "; ")));
      text += item("Predicted: ", fmt::format("{}.", fmt::join(comparison_.predicted(), "; ")));
    }
    for (const std::string& assumption : comparison_.assumptions) text += item("Assumed:   ", assumption);
    return text;
  }

 private:
  double a_wave(sim::Cycle total) const { return static_cast<double>(total) / static_cast<double>(hardware_.waves); }
  uint32_t line_of(uint32_t index) const { return origins_[index].location.line; }

  // `row`, then the measured figure, the model's and how far that is off.
  template <class Figure>
  std::vector<std::string> pair_row(std::vector<std::string> row, const Figure& figure) const {
    const double measured = figure(hardware_);
    const double model = model_ != nullptr ? figure(*model_) : 0;
    row.insert(row.end(), {rounded(measured), model_ != nullptr ? rounded(model) : "-",
                           model > 0 && measured > 0 ? fmt::format("{:+.1f}%", 100 * (model / measured - 1)) : ""});
    return row;
  }

  std::string section(std::string_view title, const TextRows& rows, std::string_view alignment) const {
    return rows.size() < 2 ? "" : "\n" + style_.bold(title) + "\n" + table(rows, alignment, style_.width);
  }

  std::string line_table(std::string_view title, const std::vector<uint32_t>& listed, bool of_slower_side) const {
    TextRows rows{{"line", "measured", "model", "cause", "culprit", "instruction"}};
    for (const uint32_t i : listed) {
      const bool is_model = of_slower_side && cycles_of(model_->lines[i]) > cycles_of(hardware_.lines[i]);
      const sim::LineProfile& line = is_model ? model_->lines[i] : hardware_.lines[i];
      const sim::Stall cause = main_cause(line.stalls);
      const bool stalls = line.stalls.total() != 0;
      const std::string& source = comparison_.traced.sources[i];
      rows.push_back(pair_row({std::to_string(line_of(i))},
                              [&](const sim::Profile& side) { return a_wave(side.lines[i].stalls.total()); }));
      rows.back().back() = stalls ? name(cause) : "";
      rows.back().push_back(stalls ? std::to_string(line_of(line.culprits[static_cast<size_t>(cause)])) : "");
      rows.back().push_back(source.empty() ? origins_[i].text
                                           : one_line(origins_[i].text, 22) + " ; " + short_source(source));
    }
    return section(title, rows, "rrrlrl");
  }

  const TraceComparison& comparison_;
  const TextStyle& style_;
  const sim::Profile& hardware_;
  const sim::Profile* model_;
  const std::vector<isa::Origin>& origins_;
};

}  // namespace

std::string trace_text(const TraceComparison& comparison, const TextStyle& style, bool whole_listing) {
  const TraceText text(comparison, style);
  return text.headline() + text.causes() + text.lines(whole_listing) + text.source_lines() + text.disagreements() +
         text.method();
}

}  // namespace gcnsim::tools
