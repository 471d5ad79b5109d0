#include "tools/hardware/validate/row_results.hpp"

#include <fmt/format.h>
#include <oneapi/tbb/parallel_for_each.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <mutex>
#include <numeric>

#include "tools/hardware/validate/trial.hpp"
#include "tools/report/output.hpp"

namespace gcnsim::tools {
namespace {

// A row's figures are a weighted sum of those of its trials.
struct WeightedTrial {
  Trial trial;
  double weight = 1;
};

// A problem that is too large is simulated with its `shrink` variable at `small` and at `large`, and the straight line
// through the two is followed to the real size. A problem of size 0 takes no time, and needs no simulation.
std::vector<WeightedTrial> plan_trials(Variables variables) {
  const std::string shrunk = variables.text("shrink");
  if (shrunk.empty() || variables.evaluate(shrunk) <= variables.evaluate("large")) return {{make_trial(variables)}};
  const double small = variables.evaluate("small");
  const double large = variables.evaluate("large");
  const double reach = (variables.evaluate(shrunk) - small) / (large - small);
  variables.set(shrunk, large);
  std::vector<WeightedTrial> trials = {{make_trial(variables), reach}};
  variables.set(shrunk, small);
  if (small != 0) trials.push_back({make_trial(variables), 1 - reach});
  return trials;
}

// A row with what its formulas may know about its GPU, and its trials.
struct PlannedRow {
  PlannedRow(const Measurement& measurement, const sim::Gpu& gpu) : row(&measurement) {
    variables.set("target", std::string(gpu.target.processor));
    variables.set("clock_mhz", gpu.clock_mhz);
    variables.set("compute_units", gpu.compute_units);
    variables.set("l1_bytes", 1024.0 * gpu.l1.kib);
    variables.set("l2_bytes", 1024.0 * gpu.l2.kib);
    variables.set("l3_bytes", 1048576.0 * gpu.l3.mib);
    variables.set(measurement.variables);
    trials = plan_trials(variables);
    if (measurement.baseline.empty()) return;
    Variables changed = variables;
    changed.set(measurement.baseline);
    baseline = plan_trials(changed);
  }

  const Measurement* row;
  Variables variables;
  std::vector<WeightedTrial> trials;
  std::vector<WeightedTrial> baseline;
};

class Validation {
 public:
  Validation(std::span<const Measurement> rows, const std::vector<std::string>& settings) {
    for (const std::string& name : sim::gpu_names()) {
      sim::Gpu& gpu = gpus_[name] = sim::load_gpu(name);
      for (const std::string& setting : settings) sim::set_figure(gpu, setting);
    }
    for (const Measurement& row : rows) {
      if (row.left_out().empty()) rows_.emplace_back(row, gpus_.at(row.variables.text("gpu")));
    }
  }

  const std::vector<PlannedRow>& rows() const { return rows_; }

  void simulate(const std::function<void(size_t, size_t)>& progress) {
    std::map<std::pair<std::string_view, std::string_view>, std::vector<const Trial*>> by_program;
    for (const PlannedRow& row : rows_) {
      for (const auto* trials : {&row.trials, &row.baseline}) {
        for (const auto& [trial, weight] : *trials) {
          if (results_.try_emplace(trial).second) by_program[{trial.gpu, trial.assembly}].push_back(&trial);
        }
      }
    }
    std::mutex reporting;
    size_t done = 0;
    tbb::parallel_for_each(by_program, [&](const auto& entry) {
      const Trial& first = *entry.second.front();
      const isa::Program program = assemble_trial(first, gpus_.at(first.gpu));
      tbb::parallel_for_each(entry.second, [&](const Trial* trial) {
        sim::Gpu gpu = gpus_.at(trial->gpu);
        for (const std::string& setting : trial->settings) sim::set_figure(gpu, setting);
        results_.at(*trial) = run_trial(*trial, program, gpu);
        const std::scoped_lock lock(reporting);
        if (progress) progress(++done, results_.size());
      });
    });
  }

  RowResult compare(const PlannedRow& row) const {
    Variables variables = row.variables;
    add_results(row.trials, "", variables);
    add_results(row.baseline, "baseline_", variables);
    return {.row = row.row,
            .hardware = variables.evaluate("hardware"),
            .model = variables.evaluate("model"),
            .fitted = variables.has("fit"),
            .scaled = row.trials.front().weight != 1};
  }

 private:
  void add_results(const std::vector<WeightedTrial>& trials, const std::string& prefix, Variables& variables) const {
    const auto total = [&](double TrialResult::* figure) {
      double sum = 0;
      for (const auto& [trial, weight] : trials) sum += weight * results_.at(trial).*figure;
      return sum;
    };
    variables.set(prefix + "cycles", total(&TrialResult::cycles));
    variables.set(prefix + "us", total(&TrialResult::cycles) / variables.evaluate("clock_mhz"));
    variables.set(prefix + "gap", total(&TrialResult::gap));
  }

  std::map<std::string, sim::Gpu> gpus_;
  std::vector<PlannedRow> rows_;
  std::map<Trial, TrialResult> results_;
};

void export_trial(const Trial& trial, const std::filesystem::path& directory, const std::string& name) {
  std::string command = fmt::format("; gcnsim run {}.s --gpu {}", name, trial.gpu);
  for (const std::string& setting : trial.settings) command += " --set " + setting;
  if (!trial.launch.empty()) {
    command += fmt::format(" --launch {}.yaml", name);
    write_file(directory / (name + ".yaml"), trial.launch);
  }
  if (trial.waves != 0) command += fmt::format(" --waves {}", trial.waves);
  if (trial.warm) command += " --warm";
  if (!trial.setup.empty())
    command += fmt::format("\n; It needs the buffers as the kernel {} leaves them.", trial.setup);
  for (const std::string& kernel : trial.followers) command += fmt::format("\n; Then again with --kernel {}", kernel);
  write_file(directory / (name + ".s"), fmt::format("{}\n{}\n", command, trial.assembly));
}

ErrorSummary summarise_if(std::span<const RowResult> results, bool fitted) {
  std::vector<RowResult> chosen;
  std::ranges::copy_if(results, std::back_inserter(chosen), [&](const auto& one) { return one.fitted == fitted; });
  return summarise(chosen);
}

}  // namespace

std::vector<RowResult> compare_with_hardware(std::span<const Measurement> rows, const ValidationOptions& options) {
  Validation validation(rows, options.settings);
  validation.simulate(options.progress);
  std::vector<RowResult> results;
  for (const PlannedRow& row : validation.rows()) results.push_back(validation.compare(row));
  return results;
}

void export_trials(std::span<const Measurement> rows, const std::string& directory) {
  std::error_code problem;
  std::filesystem::create_directories(directory, problem);
  if (problem) throw InputError({directory}, "cannot make this folder: " + problem.message());
  const Validation validation(rows, {});
  for (const PlannedRow& row : validation.rows()) {
    export_trial(row.trials.front().trial, directory, row.row->id);
  }
}

ErrorSummary summarise(std::span<const RowResult> results) {
  if (results.empty()) return {};
  std::vector<double> errors;
  for (const RowResult& result : results) errors.push_back(std::abs(result.error()));
  std::ranges::sort(errors);
  const size_t count = errors.size();
  return {.rows = count,
          .exact = static_cast<size_t>(std::ranges::count(errors, 0.0)),
          .median = (errors[(count - 1) / 2] + errors[count / 2]) / 2,
          .mean = std::accumulate(errors.begin(), errors.end(), 0.0) / static_cast<double>(count),
          .worst = errors.back()};
}

std::vector<ResultGroup> group_by(std::span<const RowResult> results, std::string Measurement::* key) {
  std::vector<ResultGroup> groups;
  for (auto begin = results.begin(); begin != results.end();) {
    const auto end =
        std::find_if(begin, results.end(), [&](const RowResult& other) { return other.row->*key != begin->row->*key; });
    const std::span<const RowResult> members(begin, end);
    std::map<std::pair<std::string, std::string>, std::vector<RowResult>> experiments;
    for (const RowResult& one : members) experiments[{one.row->family, one.row->experiment}].push_back(one);
    double means = 0;
    for (const auto& [name, rows] : experiments) means += summarise(rows).mean;
    groups.push_back({members, summarise(members), summarise_if(members, true), summarise_if(members, false),
                      experiments.size(), means / static_cast<double>(experiments.size())});
    begin = end;
  }
  return groups;
}

}  // namespace gcnsim::tools
