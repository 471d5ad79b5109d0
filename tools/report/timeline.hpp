#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "isa/program.hpp"
#include "sim/events.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {

// Records a window of the first compute unit's time, and draws it as text.
class Timeline final : public sim::Observer {
 public:
  // With no `from`, the window opens at the first issue.
  Timeline(const isa::Program& program, std::optional<sim::Cycle> from, sim::Cycle span)
      : program_(program), from_(from), span_(span) {}

  void wave_started(const sim::WaveEvent& event) override;
  void issued(const sim::IssueEvent& event) override;
  void stalled(const sim::StallEvent& event) override;
  void wave_ended(const sim::WaveEvent& event) override;

  // A row for each wave, and a column for each of its turns.
  std::string waves_text(sim::Cycle cycles, const TextStyle& style) const;
  // A row for each stage of each SIMD, and a column for each clock.
  std::string quarters_text(sim::Cycle cycles, const TextStyle& style) const;

 private:
  struct Track {
    uint32_t simd = 0;
    std::vector<sim::IssueEvent> issues;
    std::vector<sim::StallEvent> stalls;
  };

  bool overlaps_window(sim::Cycle begin, sim::Cycle end) const;
  // The window, cut to the run and moved back to SIMD 0's turn.
  std::pair<sim::Cycle, sim::Cycle> window(sim::Cycle cycles) const;
  std::string title(std::string_view what, sim::Cycle cycles, const TextStyle& style) const;

  const isa::Program& program_;
  std::optional<sim::Cycle> from_;
  sim::Cycle span_;
  std::map<uint64_t, Track> tracks_;  // by wave
};

}  // namespace gcnsim::tools
