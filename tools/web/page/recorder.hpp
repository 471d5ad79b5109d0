#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <unordered_set>
#include <vector>

#include "sim/events.hpp"

namespace gcnsim::tools {

// The part of a run to record: one compute unit, from a cycle on, until a number of instructions have issued.
struct Window {
  sim::Cycle start = 0;
  uint32_t unit = 0;
  size_t instructions = 131'072;
  size_t footprints = 4096;  // past these, only each memory instruction's first is kept
};

struct RecordedIssue : sim::IssueEvent {
  std::optional<size_t> access;  // in Trace::accesses
};

struct RecordedAccess {
  uint32_t instruction = 0;
  isa::Footprint footprint;
};

struct RecordedWave {
  uint64_t group = 0;
  uint32_t simd = 0;
  sim::Cycle begin = 0;
  sim::Cycle end = std::numeric_limits<sim::Cycle>::max();
  std::vector<RecordedIssue> issues;  // those from before the window are still in flight at its start
  std::vector<sim::StallEvent> stalls;
};

// What happened in a window. Waves and stalls are cut off at its edges.
struct Trace {
  uint32_t unit = 0;
  sim::Cycle begin = 0;
  sim::Cycle end = 0;
  uint64_t instructions = 0;
  std::map<uint64_t, RecordedWave> waves;  // by number
  std::vector<RecordedAccess> accesses;
};

// Keeps the events of a window, in memory that does not grow with the run.
class Recorder final : public sim::Observer {
 public:
  explicit Recorder(const Window& window) : window_(window) {}

  void wave_started(const sim::WaveEvent& event) override;
  void issued(const sim::IssueEvent& event) override;
  void stalled(const sim::StallEvent& event) override;
  void wave_ended(const sim::WaveEvent& event) override;

  // The window is full, and no later event can fall into it.
  bool complete() const { return end_.has_value() && open_.empty(); }
  Trace finish() &&;

 private:
  std::optional<size_t> keep_footprint(const sim::IssueEvent& event);

  Window window_;
  Trace trace_;
  std::optional<sim::Cycle> end_;      // known once the window is full
  std::unordered_set<uint64_t> open_;  // waves that may still have events in the window
  std::unordered_set<uint32_t> instructions_with_footprint_;
};

}  // namespace gcnsim::tools
