#pragma once

#include <string>

#include "gcnsim/results.hpp"
#include "tools/api/phases.hpp"
#include "tools/report/run_report.hpp"

namespace gcnsim::tools {

// The parts of a run's report that sum over its instructions. Each is empty if it has nothing to show.

std::string source_lines_text(const RunView& run, const TextStyle& style, bool whole);
std::string loops_text(const RunView& run, const Phases& phases, const TextStyle& style, bool whole);

// "1.2 TFLOP/s, 3% of the GPU's f32 vector peak".
std::string flops_text(const Throughput& throughput, double seconds);
// "L1 210 GB/s (2%), ...".
std::string traffic_text(const Throughput& throughput, double seconds);

}  // namespace gcnsim::tools
