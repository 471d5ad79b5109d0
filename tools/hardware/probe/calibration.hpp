#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sim/gpu.hpp"
#include "tools/hardware/probe/results.hpp"

namespace gcnsim::probe {

// A probe's result beside the model's for the very same kernels.
struct Comparison {
  Probe probe;
  double median = 0;
  double spread = 0;
  double model = 0;
  std::optional<double> fitted_model;

  bool agrees(double time) const;
};

struct Change {
  std::string key;
  double before = 0;
  double after = 0;
};

struct Calibration {
  sim::Gpu base;
  std::vector<Comparison> rows;
  std::vector<std::string> skipped;  // results of probes that no release up to this one has had
  sim::Gpu fitted;
  std::vector<Change> changes;
};

// The description that --gpu names, or else the built-in one nearest to the card, with the card's size and clock.
// Throws an InputError.
sim::Gpu describe_card(const Card& card, const std::string& name, const std::vector<std::string>& settings);

// Runs the results' probes on the model and, with `fit`, looks for the figures with which it gives their times.
// `progress` is told each probe's name.
Calibration calibrate(const Results& results, const sim::Gpu& gpu, bool fit,
                      const std::function<void(const std::string&)>& progress);

}  // namespace gcnsim::probe
