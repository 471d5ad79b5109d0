#include <algorithm>
#include <cmath>
#include <map>

#include "tools/hardware/trace/measured.hpp"
#include "tools/hardware/trace/trace_report.hpp"

namespace gcnsim::tools {

std::vector<std::string> TraceComparison::taken() const {
  if (!model || model->simulated_waves != 0) return {};
  return {"each wave's path, SIMD and start", "the wait for its first instruction",
          "the latency of vector and scalar memory, as far as waits show it",
          "the address unit's time over each access, as far as a full queue shows it"};
}

std::vector<std::string> TraceComparison::predicted() const {
  if (!model) return {};
  if (model->simulated_waves != 0) return {"everything, from the launch"};
  return {"issue", "the vector and matrix units", "the LDS and its bank conflicts", "barriers", "branches and fetch"};
}

std::vector<uint32_t> TraceComparison::disagreements() const {
  const auto distance = [&](uint32_t i) {
    return std::abs(cycles_of(model->profile.lines[i]) - cycles_of(hardware.lines[i]));
  };
  std::vector<uint32_t> order;
  for (uint32_t i = 0; model && i < hardware.lines.size(); ++i) {
    if (distance(i) != 0) order.push_back(i);
  }
  std::ranges::stable_sort(order, std::greater(), distance);
  return order;
}

TraceComparison::Model scaled_to(uint64_t waves, const sim::Profile& launch) {
  const auto scaled = [&](auto total) {
    return std::llround(static_cast<double>(total) * static_cast<double>(waves) / static_cast<double>(launch.waves));
  };
  sim::Profile profile{.cycles = launch.cycles, .waves = waves, .lines = launch.lines};
  for (sim::LineProfile& line : profile.lines) {
    line.executed = scaled(line.executed);
    for (sim::Cycle& cycles : line.stalls) cycles = scaled(cycles);
  }
  add_up(profile);
  return {std::move(profile), launch.waves};
}

std::vector<SourceLineCycles> by_source_line(const TracedKernel& traced, const sim::Profile& profile) {
  std::map<std::string, SourceLineCycles> sums;
  for (size_t i = 0; i < profile.lines.size(); ++i) {
    const sim::LineProfile& line = profile.lines[i];
    if (traced.sources[i].empty() || line.executed == 0) continue;
    SourceLineCycles& sum = sums.try_emplace(traced.sources[i], traced.sources[i]).first->second;
    sum.executed += line.executed;
    for (size_t cause = 0; cause < sim::kStallCount; ++cause) sum.stalls[cause] += line.stalls[cause];
  }
  std::vector<SourceLineCycles> lines;
  lines.reserve(sums.size());
  for (auto& [source, sum] : sums) lines.push_back(std::move(sum));
  std::ranges::stable_sort(lines, std::greater(), [](const SourceLineCycles& line) { return line.stalls.total(); });
  return lines;
}

}  // namespace gcnsim::tools
