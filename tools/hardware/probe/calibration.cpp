// Fitting moves one figure at a time, by the one probe that bears its name, to the value at which the model gives the
// probe's time. A probe may also depend on figures that are fitted later, so rounds follow until nothing moves.

#include "tools/hardware/probe/calibration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

#include "isa/reader/reader.hpp"
#include "sim/gpu_figures.hpp"
#include "sim/simulate.hpp"
#include "tools/api/job.hpp"

namespace gcnsim::probe {
namespace {

// A new value must bring the model this near, and at least halve the difference, or it explains nothing.
constexpr double kExplained = 0.1;
constexpr int kFitRounds = 3;

using Programs = std::map<std::string, isa::Program>;

class ModelBench : public Bench {
 public:
  ModelBench(const sim::Gpu& gpu, Programs& programs) : gpu_(gpu), device_(gpu), programs_(programs) {}

  void load(const std::string& source) override {
    if (!programs_.contains(source)) programs_[source] = isa::read_program(source, "probe.s", {.trusted = true});
    program_ = &programs_[source];
  }

  uint64_t allocate(uint64_t size) override { return memory_.allocate("data", size).address; }

  void read(uint64_t address, std::span<uint8_t> bytes) override {
    std::memcpy(bytes.data(), memory_.regions().at(address).bytes, bytes.size());
  }

  double run(const Dispatch& dispatch) override {
    const isa::Kernel& kernel = program_->find_kernel(dispatch.kernel);
    const sim::Launch launch{.program = program_,
                             .kernel = &kernel,
                             .grid = dispatch.grid,
                             .block = dispatch.block,
                             .lds_bytes = kernel.descriptor->lds_bytes + dispatch.dynamic_lds,
                             .arguments = dispatch.arguments};
    return gpu_.seconds(device_.launch(launch, memory_, {.findings = false}).cycles) * 1e9;
  }

 private:
  const sim::Gpu& gpu_;
  sim::Device device_;
  isa::Memory memory_;
  Programs& programs_;
  const isa::Program* program_ = nullptr;
};

std::vector<double> candidate_values(const Search& search, const sim::Figure& figure) {
  std::vector<double> values = search.choices;
  if (!values.empty()) return values;
  // Dividing by the inverse keeps 0.85 from becoming 0.8500000000000001.
  const double per_unit = 1 / search.step;
  for (auto i = std::llround(std::ceil(figure.least * per_unit)); static_cast<double>(i) <= figure.most * per_unit;
       ++i) {
    values.push_back(search.step < 1 ? static_cast<double>(i) / per_unit : static_cast<double>(i) * search.step);
  }
  return values;
}

// The first index below `size` at which `reached` holds, or `size`. It looks outward from `start`, as the answer is
// usually near and extreme figures are slow to simulate.
size_t first_reached(size_t size, size_t start, const std::function<bool(size_t)>& reached) {
  size_t low = 0;
  size_t high = size;
  for (size_t at = start, stride = 1; low < high; stride *= 2) {
    const bool holds = reached(at);
    (holds ? high : low) = holds ? at : at + 1;
    const size_t middle = (low + high) / 2;
    at = holds ? std::max(at - std::min(at, stride), middle) : std::min(at + stride, middle);
  }
  return low;
}

class Calibrator {
 public:
  Calibrator(const Results& results, const sim::Gpu& gpu, const std::function<void(const std::string&)>& progress)
      : results_(results), progress_(progress), out_{.base = gpu, .fitted = gpu}, figures_(sim::figures(out_.fitted)) {}

  void compare() {
    const isa::Target& target = results_.card.target;
    std::vector<ProbeResult> left = results_.probes;
    for (const Probe& probe : probe_suite(target)) {
      const auto result = std::ranges::find(left, probe.name, &ProbeResult::name);
      if (result == left.end()) continue;
      std::vector<Probe> forms = probe.earlier_forms;
      forms.push_back(probe);
      const auto form =
          std::ranges::find(forms, result->digest, [&](const Probe& own) { return probe_digest(own, target); });
      if (form == forms.end()) continue;
      out_.rows.push_back({*form, result->samples.median(), result->samples.spread(), predict(*form)});
      left.erase(result);
    }
    for (const ProbeResult& result : left) out_.skipped.push_back(result.name);
  }

  void fit() {
    const std::vector<sim::Figure> originals = sim::figures(out_.base);
    for (int round = 0, before = -1; round < kFitRounds && std::exchange(before, version_) != version_; ++round) {
      for (const Comparison& row : out_.rows) {
        const auto figure = std::ranges::find(figures_, row.probe.name, &sim::Figure::key);
        if (figure != figures_.end()) fit_figure(row, *figure, originals[figure - figures_.begin()].value());
      }
    }
    for (Comparison& row : out_.rows) row.fitted_model = current(row.probe);
    for (size_t i = 0; i < figures_.size(); ++i) {
      if (figures_[i].value() != originals[i].value()) record(figures_[i], originals[i].value());
    }
  }

  Calibration release() { return std::move(out_); }

 private:
  double predict(const Probe& probe) {
    progress_(probe.name);
    ModelBench bench(out_.fitted, programs_);
    const double time = run_probe(bench, probe, results_.card.target, 1, 1).median();
    latest_.try_emplace({probe.name, 0}, time);
    return time;
  }

  // With the figures as they stand.
  double current(const Probe& probe) {
    const auto known = latest_.find({probe.name, version_});
    return known != latest_.end() ? known->second : latest_[{probe.name, version_}] = predict(probe);
  }

  static void set(const sim::Figure& figure, double value) { figure.assign(fmt::format("{}", value), {}); }

  void fit_figure(const Comparison& row, const sim::Figure& figure, double original) {
    const double present = figure.value();
    std::map<double, double> times{{present, current(row.probe)}};
    const auto time_with = [&](double value) {
      set(figure, value);
      try {
        if (!times.contains(value)) times[value] = predict(row.probe);
      } catch (const InputError&) {
        times[value] = HUGE_VAL;  // it contradicts another figure
      }
      return times[value];
    };
    const auto error = [&](double value) { return std::abs(time_with(value) - row.median); };

    // The description's own value stands unless the probe speaks against it.
    double best = original;
    if (!row.agrees(time_with(original))) {
      const double nearest = row.agrees(times[present]) ? present : search(row, figure, present, time_with);
      if (error(nearest) <= std::min(kExplained * std::abs(row.median), error(original) / 2)) best = nearest;
    }
    const double time = time_with(best);
    if (best != present) latest_[{row.probe.name, ++version_}] = time;
  }

  // Of values that give the same time, it takes the least.
  static double search(const Comparison& row, const sim::Figure& figure, double present,
                       const std::function<double(double)>& time_with) {
    const std::vector<double> values = candidate_values(row.probe.search, figure);
    const double sign = row.probe.search.speeds_up ? -1 : 1;
    const auto excess = [&](size_t index) { return sign * (time_with(values[index]) - row.median); };
    const size_t start =
        std::min<size_t>(std::ranges::lower_bound(values, present) - values.begin(), values.size() - 1);
    const double rounding = 1e-4 * std::abs(row.median);
    const size_t above = first_reached(values.size(), start, [&](size_t index) { return excess(index) >= -rounding; });
    const bool lower = above == values.size() || (above != 0 && -excess(above - 1) < excess(above));
    return values[lower ? above - 1 : above];
  }

  void record(const sim::Figure& figure, double before) {
    const std::string key(figure.key);
    out_.changes.push_back({key, before, figure.value()});
    out_.fitted.provenance[key] = results_.card.simulated
                                      ? sim::Gpu::Provenance{"assumed", "fitted to a simulated probe, not to hardware"}
                                      : sim::Gpu::Provenance{"fitted", "to `gcnsim probe` on this card"};
  }

  const Results& results_;
  const std::function<void(const std::string&)>& progress_;
  Calibration out_;
  std::vector<sim::Figure> figures_;  // of out_.fitted
  Programs programs_;
  int version_ = 0;                                       // counts the changes to the figures
  std::map<std::pair<std::string, int>, double> latest_;  // by probe and version
};

sim::Gpu nearest_gpu(const Card& card) {
  sim::Gpu nearest = sim::gpu_for(card.target);
  for (const std::string& name : sim::gpu_names()) {
    const sim::Gpu other = sim::load_gpu(name);
    const auto distance = [&](const sim::Gpu& gpu) { return std::abs(gpu.compute_units - card.compute_units); };
    if (other.target.generation == card.target.generation && distance(other) < distance(nearest)) nearest = other;
  }
  for (const auto& [key, value] :
       {std::pair{"compute_units", 1.0 * card.compute_units}, {"clock_mhz", card.clock_mhz}}) {
    sim::set_figure(nearest, fmt::format("{}={}", key, value));
    nearest.provenance[key] = {card.simulated ? "assumed" : "documented", "as HIP reports it"};
  }
  return nearest;
}

}  // namespace

bool Comparison::agrees(double time) const {
  return std::abs(time - median) <= std::max(probe.tolerance * std::abs(median), spread);
}

sim::Gpu describe_card(const Card& card, const std::string& name, const std::vector<std::string>& settings) {
  sim::Gpu gpu = name.empty() ? nearest_gpu(card) : sim::load_gpu(name);
  if (gpu.target.generation != card.target.generation) {
    throw InputError(fmt::format("{} runs {}, but the card runs {}; leave out --gpu", gpu.name, gpu.target.processor,
                                 card.target.processor));
  }
  gpu.target = card.target;
  tools::set_figures(gpu, settings);
  return gpu;
}

Calibration calibrate(const Results& results, const sim::Gpu& gpu, bool fit,
                      const std::function<void(const std::string&)>& progress) {
  Calibrator calibrator(results, gpu, progress);
  calibrator.compare();
  if (fit) calibrator.fit();
  return calibrator.release();
}

}  // namespace gcnsim::probe
