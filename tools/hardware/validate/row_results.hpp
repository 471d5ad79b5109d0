#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "tools/hardware/validate/measurements.hpp"

namespace gcnsim::tools {

// The model against one measurement.
struct RowResult {
  const Measurement* row = nullptr;
  double hardware = 0;
  double model = 0;
  bool fitted = false;  // a figure of the GPU's description was set from this row, or for it
  bool scaled = false;  // a smaller problem was simulated

  double error() const { return model / hardware - 1; }
};

struct ValidationOptions {
  std::vector<std::string> settings;                        // KEY=VALUE, for every GPU
  std::function<void(size_t done, size_t total)> progress;  // of the simulations; called by one thread at a time
};

// Simulates the rows that are not left out, on all of the host's cores.
std::vector<RowResult> compare_with_hardware(std::span<const Measurement> rows, const ValidationOptions& options);

// Writes the largest simulation of each row as ID.s, with ID.yaml if it has a launch. The first line says how to run
// it.
void export_trials(std::span<const Measurement> rows, const std::string& directory);

// Of absolute errors.
struct ErrorSummary {
  size_t rows = 0;
  size_t exact = 0;
  double median = 0;
  double mean = 0;
  double worst = 0;
};

ErrorSummary summarise(std::span<const RowResult> results);

// A suite or a family.
struct ResultGroup {
  std::span<const RowResult> results;
  ErrorSummary all;
  ErrorSummary fitted;
  ErrorSummary not_fitted;  // no blind test: these too were in view while the model was made
  size_t experiments = 0;
  double experiment_mean = 0;  // of each experiment's mean, so that one with many rows counts once

  const Measurement& first() const { return *results.front().row; }
};

// The runs of neighbours that share `key`.
std::vector<ResultGroup> group_by(std::span<const RowResult> results, std::string Measurement::* key);

}  // namespace gcnsim::tools
