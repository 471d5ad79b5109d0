#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gcnsim/options.hpp"
#include "tools/report/baseline.hpp"

namespace gcnsim::tools {

struct GateSettings {
  Options options;
  CheckOptions check;
  Baseline baseline;
  bool warnings_fail = false;
  std::function<void(const std::string& path)> on_file;  // before each
};

// How many findings there are of each Severity.
struct SeverityCounts {
  size_t errors = 0;
  size_t warnings = 0;
  size_t notes = 0;

  void add(const CheckedFile& file);
};

// The findings of one rule and severity, over all files. It points into a GateResult.
struct RuleGroup {
  std::string rule;
  isa::Severity severity = isa::Severity::error;
  std::vector<std::pair<const CheckedFile*, const Diagnostic*>> findings;
};

struct GateResult {
  std::vector<CheckedFile> files;
  size_t gone = 0;        // findings that the baseline lists for these files, and that were not found
  bool has_notes = true;  // they were looked for
  bool warnings_fail = false;

  // Every sum of the files, and their assumptions, but no findings. The target is empty if they differ in it.
  CheckedFile totals() const;
  SeverityCounts counts() const;
  // The gravest first, and among those the most frequent.
  std::vector<RuleGroup> groups() const;
  bool fails(const SeverityCounts& found) const { return found.errors != 0 || (warnings_fail && found.warnings != 0); }
  size_t unchecked() const;
};

// Checks each file once. One that cannot be checked has a `failure`, and the rest go on. Throws an InputError for what
// is wrong with the settings themselves.
GateResult run_gate(const std::vector<std::string>& paths, const GateSettings& settings);

}  // namespace gcnsim::tools
