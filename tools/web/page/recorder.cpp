#include "tools/web/page/recorder.hpp"

#include <algorithm>

namespace gcnsim::tools {

void Recorder::wave_started(const sim::WaveEvent& event) {
  if (event.unit != window_.unit || (end_ && event.cycle >= *end_)) return;
  open_.insert(event.wave);
  trace_.waves[event.wave] = {.group = event.group, .simd = event.simd, .begin = event.cycle};
}

// A compute unit issues in the order of time, so the window can close between two clocks.
void Recorder::issued(const sim::IssueEvent& event) {
  if (!open_.contains(event.wave)) return;
  if (end_ && event.cycle >= *end_) {
    open_.erase(event.wave);
    return;
  }
  if (std::max(event.done, event.cycle + sim::kTurn) <= window_.start) return;
  RecordedIssue issue{event, keep_footprint(event)};
  issue.footprint = nullptr;
  trace_.waves[event.wave].issues.push_back(issue);
  if (event.cycle >= window_.start && ++trace_.instructions == window_.instructions) end_ = event.cycle + 1;
}

void Recorder::stalled(const sim::StallEvent& event) {
  if (event.end > window_.start && open_.contains(event.wave)) trace_.waves[event.wave].stalls.push_back(event);
}

void Recorder::wave_ended(const sim::WaveEvent& event) {
  if (open_.erase(event.wave) == 0) return;
  trace_.waves[event.wave].end = event.cycle;
  if (event.cycle <= window_.start) trace_.waves.erase(event.wave);
}

std::optional<size_t> Recorder::keep_footprint(const sim::IssueEvent& event) {
  if (event.footprint == nullptr) return std::nullopt;
  const bool first = instructions_with_footprint_.insert(event.instruction).second;
  if (!first && trace_.accesses.size() >= window_.footprints) return std::nullopt;
  trace_.accesses.push_back({event.instruction, *event.footprint});
  return trace_.accesses.size() - 1;
}

Trace Recorder::finish() && {
  trace_.unit = window_.unit;
  trace_.begin = trace_.end = window_.start;
  for (const auto& [number, wave] : trace_.waves) trace_.end = std::max(trace_.end, wave.end);
  // A window that filled with the run's last instruction holds the whole run.
  if (trace_.end == RecordedWave().end) trace_.end = end_.value_or(window_.start);

  const auto clip = [&](auto& span) {
    span.begin = std::max(span.begin, trace_.begin);
    span.end = std::min(span.end, trace_.end);
  };
  for (auto& [number, wave] : trace_.waves) {
    clip(wave);
    std::ranges::for_each(wave.stalls, clip);
    std::erase_if(wave.stalls, [](const sim::StallEvent& stall) { return stall.begin >= stall.end; });
  }
  std::erase_if(trace_.waves, [](const auto& entry) { return entry.second.begin >= entry.second.end; });
  return std::move(trace_);
}

}  // namespace gcnsim::tools
