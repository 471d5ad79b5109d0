#pragma once

#include <optional>
#include <string>
#include <vector>

#include "isa/target.hpp"
#include "tools/hardware/probe/bench.hpp"

// The results file. docs/probe.md gives its format.

namespace gcnsim::probe {

struct Card {
  std::string name;
  isa::Target target;
  int compute_units = 0;
  double clock_mhz = 0;  // the highest, as HIP states it
  std::string driver;
  std::string runtime;
  bool simulated = false;  // it is `gcnsim exec`
};

struct ProbeResult {
  std::string name;
  std::string digest;
  std::string time_unit;
  Samples samples;
};

struct KernelResult {
  std::string file;
  std::string kernel;
  Samples nanoseconds;
  double model_nanoseconds = 0;
  std::vector<std::string> unlike_model;  // the buffers that end with other bits than the simulator's
};

struct Results {
  Card card;
  std::string date;
  std::vector<ProbeResult> probes;
  std::vector<KernelResult> kernels;
  // Of two versions of a kernel: the buffers that differ between them on the device.
  std::optional<std::vector<std::string>> unlike_each_other;
};

// "Instinct MI210 (gfx90a, 104 compute units at 1700 MHz), ...", with a warning if the results are simulated.
std::string results_heading(const Results& results);
// The user's kernels against the model and each other.
std::string kernels_text(const Results& results);

std::string results_json(const Results& results);
// Throws an InputError.
Results parse_results(const std::string& text, const std::string& path);

struct Calibration;

// What `gcnsim validate RESULTS --json` prints. `description` may be empty.
std::string calibration_json(const Results& results, const Calibration& calibration, const std::string& description);

}  // namespace gcnsim::probe
