#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/hardware/trace/traced_loops.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {

// A trace, and the model beside it.
struct TraceComparison {
  struct Model {
    sim::Profile profile;  // for as many waves as were traced
    // Not 0: the whole launch was simulated, with this many waves. Otherwise the model followed the traced paths.
    uint64_t simulated_waves = 0;
  };

  const ThreadTrace& trace;
  const TracedKernel& traced;
  sim::Profile hardware;
  std::optional<Model> model;
  std::vector<ProfiledLoop> loops;
  std::vector<std::string> assumptions;

  // What the model took from the trace, and what it predicted.
  std::vector<std::string> taken() const;
  std::vector<std::string> predicted() const;
  // The instructions where the two differ, by most first.
  std::vector<uint32_t> disagreements() const;
};

// The simulated launch's means, for the traced number of waves.
TraceComparison::Model scaled_to(uint64_t waves, const sim::Profile& launch);

sim::Cycle cycles_of(const sim::LineProfile& line);

struct SourceLineCycles {
  std::string source;
  uint64_t executed = 0;
  sim::StallCycles stalls;
};

// The costliest first.
std::vector<SourceLineCycles> by_source_line(const TracedKernel& traced, const sim::Profile& profile);

// A long listing shows only its costliest lines, unless `whole_listing` is set.
std::string trace_text(const TraceComparison& comparison, const TextStyle& style, bool whole_listing);
Json trace_json(const TraceComparison& comparison);

}  // namespace gcnsim::tools
