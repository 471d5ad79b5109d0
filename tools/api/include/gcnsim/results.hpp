#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gcnsim/error.hpp"

namespace gcnsim {

// What gcnsim's own reports need beyond the fields below.
namespace detail {
struct RunDetails;
struct CheckDetails;
struct CompareDetails;
struct ScheduleDetails;
}  // namespace detail

enum class Severity : uint8_t { error, warning, note };

struct Finding {
  std::string rule;  // as in docs/rules.md
  Severity severity = Severity::error;
  Location location;
  std::string kernel;
  std::string message;
  std::optional<Location> source{};  // the line that it was compiled from
};

struct Stall {
  std::string cause;   // as in docs/timing-model.md
  int64_t cycles = 0;  // summed over the waves
};

// An instruction that ran.
struct LineResult {
  Location location;
  std::string text;
  uint64_t executed = 0;
  std::vector<Stall> stalls;
};

// A line of the source, with the instructions that were compiled from it. Line 0 has those of no line.
struct SourceLineResult {
  Location location;
  uint64_t executed = 0;
  std::vector<Stall> stalls;
};

// In the cycles of one wave, once the code is cached.
struct LoopResult {
  Location location;  // of its first instruction
  std::optional<Location> source;
  uint64_t trips = 0;  // over all waves
  double cycles_per_trip = 0;
  double floor = 0;  // what its busiest unit needs for a trip
  std::string limiter;
};

// What went through one level of memory.
struct Traffic {
  std::string level;  // "lds", "l1", "l2" or "dram"
  uint64_t bytes = 0;
  double peak = 0;  // of the whole GPU, in bytes a second
};

struct Throughput {
  uint64_t flops = 0;      // on active lanes
  double peak_flops = 0;   // of the whole GPU, a second, for `arithmetic`
  std::string arithmetic;  // the kind that most of them are: "f32 vector", "f16 matrix"
  std::vector<Traffic> traffic;
};

// All times are simulated. After a run that was not timed they are 0, and there is no bottleneck.
struct RunResult {
  std::string gpu;
  std::string kernel;
  int64_t cycles = 0;
  double seconds = 0;
  uint64_t waves = 0;
  uint64_t instructions = 0;
  uint32_t occupancy = 0;  // waves that fit on a SIMD
  std::vector<Stall> stalls;
  std::string bottleneck;  // a unit, a cause, "dispatch" or "issue"
  std::string explanation;
  std::vector<LineResult> lines;
  std::vector<Finding> findings;  // that the waves met
  std::vector<std::string> assumptions;
  std::shared_ptr<const detail::RunDetails> details;
  bool sampled = false;                          // the figures are extrapolated from a part of the launch
  double sample_error = 0;                       // an estimate, as a share of the cycles
  std::vector<SourceLineResult> source_lines{};  // costliest first; empty without a line table
  std::vector<LoopResult> loops{};               // costliest first
  Throughput throughput{};

  // What a buffer holds after the run, by name or argument index. The bytes live as long as this or a copy of it.
  GCNSIM_API std::span<const std::byte> buffer(const std::string& name) const;
};

struct CheckResult {
  std::string target;
  uint64_t kernels = 0;
  std::vector<Finding> findings;
  std::vector<std::string> assumptions;
  std::shared_ptr<const detail::CheckDetails> details;
};

struct CompareResult {
  RunResult a;
  RunResult b;
  double speedup = 1;         // a's time over b's
  bool same_results = false;  // on this launch
  std::vector<std::string> differences;
  bool proved = false;  // for all inputs
  std::string proof;    // what was proved, or why nothing was
  std::shared_ptr<const detail::CompareDetails> details;
  double largest_error = 0;  // relative, over the floating-point buffers
};

struct ScheduledKernel {
  std::string name;
  bool changed = false;
  bool estimated = false;  // the cycles come from no run
  int64_t cycles_before = 0;
  int64_t cycles_after = 0;
  std::string proof;
  std::vector<std::string> notes;
  std::vector<std::string> assumptions;
};

struct ScheduleResult {
  std::string assembly;  // the whole file
  std::vector<ScheduledKernel> kernels;
  std::shared_ptr<const detail::ScheduleDetails> details;

  // The assembly as a code object that HIP loads.
  GCNSIM_API std::string code_object() const;
};

struct SweepPoint {
  uint64_t number = 0;              // among all the points, from 0
  std::vector<std::string> values;  // one for each axis
  std::string error;                // if it is not empty, the point failed and has no figures
  bool faulted = false;             // the failure is the kernel's, and not the input's
  std::string gpu;
  int64_t cycles = 0;
  double seconds = 0;
  uint64_t waves = 0;
  uint64_t instructions = 0;
  uint32_t occupancy = 0;
  std::vector<Stall> stalls;
  std::string bottleneck;
  uint64_t finding_count = 0;
  Throughput throughput{};
  std::optional<Error> failure{};  // `error` in its parts
};

struct SweepResult {
  uint64_t total_points = 0;  // over all shards
  std::vector<SweepPoint> points;
};

}  // namespace gcnsim
