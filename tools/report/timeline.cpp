#include "tools/report/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace gcnsim::tools {
namespace {

using sim::Cycle;
using sim::kTurn;

constexpr int kStages = 4;
constexpr int kQuarters = 4;
constexpr int kLabelWidth = 18;

// By isa::Unit.
constexpr std::string_view kUnitGlyphs = "SKVLMEBI";
constexpr std::string_view kUnitNames[] = {"scalar ALU",    "scalar memory", "vector ALU", "LDS",
                                           "vector memory", "export",        "branch",     "wait, nop or barrier"};
// By sim::Stall. Waiting for another wave is a dot, whatever the unit.
constexpr std::string_view kStallGlyphs = "mlkeqcaabjfi=nz|......";
static_assert(kStallGlyphs.size() == sim::kStallCount);

// Cycle numbers, one every `step` columns.
std::string ruler(Cycle first, Cycle cycles_per_column, size_t columns, size_t step, size_t column_width) {
  std::string line = fmt::format("{:>{}}", "cycle ", kLabelWidth);
  for (size_t column = 0; column < columns; column += step) {
    line += fmt::format("{:<{}}", first + static_cast<Cycle>(column) * cycles_per_column, step * column_width);
  }
  return line.erase(line.find_last_not_of(' ') + 1) + "\n";
}

// Cuts rows into bands that fit the width, and leaves out those rows of a band that are blank.
std::string bands(const std::vector<std::pair<std::string, std::string>>& rows, Cycle first, Cycle cycles_per_column,
                  size_t column_width, int width) {
  const size_t step = column_width == 1 ? 10 : 4;
  const size_t columns = (width - kLabelWidth) / column_width / step * step;
  std::string text;
  for (size_t at = 0; !rows.empty() && at < rows.front().second.size(); at += columns * column_width) {
    const size_t shown = std::min(columns, (rows.front().second.size() - at) / column_width);
    std::string drawn;
    for (const auto& [label, cells] : rows) {
      std::string band = cells.substr(at, columns * column_width);
      band.erase(band.find_last_not_of(' ') + 1);
      if (!band.empty()) drawn += fmt::format("{:<{}}{}\n", label, kLabelWidth, band);
    }
    const Cycle start = first + static_cast<Cycle>(at / column_width) * cycles_per_column;
    if (!drawn.empty()) text += "\n" + ruler(start, cycles_per_column, shown, step, column_width) + drawn;
  }
  return text;
}

}  // namespace

bool Timeline::overlaps_window(Cycle begin, Cycle end) const {
  return !from_ || (end > *from_ - kTurn && begin < *from_ + span_);
}

void Timeline::wave_started(const sim::WaveEvent& event) {
  if (event.unit == 0 && overlaps_window(event.cycle, INT64_MAX)) tracks_[event.wave].simd = event.simd;
}

void Timeline::issued(const sim::IssueEvent& event) {
  const auto track = tracks_.find(event.wave);
  if (track == tracks_.end()) return;
  if (!from_) from_ = event.cycle;
  if (overlaps_window(event.cycle, event.cycle + event.busy + kStages)) track->second.issues.push_back(event);
}

void Timeline::stalled(const sim::StallEvent& event) {
  const auto track = tracks_.find(event.wave);
  if (track != tracks_.end() && overlaps_window(event.begin, event.end)) track->second.stalls.push_back(event);
}

void Timeline::wave_ended(const sim::WaveEvent& event) {
  if (!overlaps_window(0, event.cycle)) tracks_.erase(event.wave);
}

std::pair<Cycle, Cycle> Timeline::window(Cycle cycles) const {
  const Cycle first = from_.value_or(0) / kTurn * kTurn;
  return {first, std::max(first, std::min(first + span_, cycles))};
}

std::string Timeline::title(std::string_view what, Cycle cycles, const TextStyle& style) const {
  const auto [first, end] = window(cycles);
  return "\n" + style.bold(wrapped("",
                                   fmt::format("{} of compute unit 0, cycles {} to {} of {}{}", what,
                                               with_commas(first), with_commas(end), with_commas(cycles),
                                               end - first < cycles ? " (--from and --span move the window)" : ""),
                                   style.width));
}

std::string Timeline::waves_text(Cycle cycles, const TextStyle& style) const {
  const auto [first, end] = window(cycles);
  std::vector<std::pair<std::string, std::string>> rows;
  std::set<std::string> legend;
  for (const auto& [wave, track] : tracks_) {
    std::string cells((end - first + kTurn - 1) / kTurn, ' ');
    const auto draw = [&, first = first, end = end](Cycle begin, Cycle until, char glyph, std::string_view meaning) {
      for (Cycle turn = begin; turn < std::min(until, end); turn += kTurn) {
        if (turn < first) continue;
        cells[(turn - first) / kTurn] = glyph;
        legend.insert(fmt::format("{} {}", glyph, glyph == '.' ? "unit busy" : meaning));
      }
    };
    for (const sim::StallEvent& stall : track.stalls) {
      draw(stall.begin, stall.end, kStallGlyphs[static_cast<size_t>(stall.cause)], name(stall.cause));
    }
    for (const sim::IssueEvent& issue : track.issues) {
      const auto unit = static_cast<size_t>(program_.code[issue.instruction].opcode->unit);
      draw(issue.cycle, issue.cycle + 1, kUnitGlyphs[unit], kUnitNames[unit]);
    }
    rows.emplace_back(fmt::format("wave {:<5}SIMD {}", wave, track.simd), cells);
  }
  return title("Waves", cycles, style) + bands(rows, first, kTurn, 1, style.width) + "\n" +
         wrapped("  ",
                 fmt::format("A column is one turn of 4 cycles; SIMD n's turn is n cycles into it. Capitals issue: {}",
                             fmt::join(legend, "; ")),
                 style.width);
}

std::string Timeline::quarters_text(Cycle cycles, const TextStyle& style) const {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  constexpr size_t kCell = 3;
  const auto [first, end] = window(cycles + kStages - 1);
  std::vector<std::pair<std::string, std::string>> rows;
  rows.reserve(size_t{sim::kSimds} * kStages);
  for (int row = 0; row < sim::kSimds * kStages; ++row) {
    rows.emplace_back(fmt::format("SIMD {}  stage {}", row / kStages, row % kStages + 1),
                      std::string((end - first) * kCell, ' '));
  }
  std::map<uint32_t, char> letters;  // by instruction
  for (const auto& [wave, track] : tracks_) {
    for (const sim::IssueEvent& issue : track.issues) {
      if (program_.code[issue.instruction].opcode->unit != isa::Unit::valu || issue.cycle >= end) continue;
      const char letter =
          letters.try_emplace(issue.instruction, kLetters[letters.size() % kLetters.size()]).first->second;
      for (Cycle step = 0; step < issue.busy; ++step) {
        for (int stage = 0; stage < kStages; ++stage) {
          const Cycle clock = issue.cycle + step + stage;
          if (clock < first || clock >= end) continue;
          rows[track.simd * kStages + stage].second.replace((clock - first) * kCell, 2,
                                                            fmt::format("{}{}", letter, step * kQuarters / issue.busy));
        }
      }
    }
  }
  std::vector<std::vector<std::string>> legend;
  legend.reserve(letters.size());
  for (const auto& [index, letter] : letters) {
    const isa::Origin& origin = program_.origins[index];
    legend.push_back({"", {letter}, fmt::format("line {}", origin.location.line), origin.text});
  }
  return title("Vector ALUs", cycles + kStages - 1, style) + bands(rows, first, 1, kCell, style.width) + "\n" +
         wrapped("  ",
                 "A cell is an instruction's letter and a quarter of its wave: 0 is lanes 0-15, 3 is lanes 48-63.",
                 style.width) +
         table(legend, "llll", style.width);
}

}  // namespace gcnsim::tools
