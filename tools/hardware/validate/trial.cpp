#include "tools/hardware/validate/trial.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "isa/reader/reader.hpp"
#include "sim/simulate.hpp"
#include "tools/hardware/validate/measurements.hpp"

namespace gcnsim::tools {
namespace {

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

double issue_at_label(const isa::Program& program, const sim::Profile& profile, std::string_view label) {
  const auto symbol = std::ranges::find(program.symbols, label, &isa::Symbol::name);
  if (symbol == program.symbols.end()) return 0;
  return static_cast<double>(profile.lines.at(program.instruction_at(symbol->address)).first_issue.value());
}

// The kernels of one trial take the same arguments.
sim::Launch launch_of(sim::Launch launch, const std::string& kernel) {
  launch.kernel = &launch.program->find_kernel(kernel);
  return launch;
}

}  // namespace

Trial make_trial(const Variables& variables) {
  Trial trial{.gpu = variables.text("gpu"),
              .settings = words_of(variables.text("set")),
              .assembly = variables.text("code"),
              .launch = variables.text("launch"),
              .setup = variables.text("setup"),
              .followers = words_of(variables.text("then")),
              .waves = variables.has("waves") ? static_cast<uint32_t>(variables.evaluate("waves")) : 0,
              .warm = variables.has("warm") && variables.evaluate("warm") != 0};
  std::ranges::replace(trial.assembly, '|', '\n');
  if (variables.has("file")) trial.assembly += measurement_file(variables.text("file"));
  return trial;
}

isa::Program assemble_trial(const Trial& trial, const sim::Gpu& gpu) {
  return isa::read_program(trial.assembly, "experiment.s", {.target = gpu.target, .trusted = true});
}

TrialResult run_trial(const Trial& trial, const isa::Program& program, const sim::Gpu& gpu) {
  sim::LaunchRequest request;
  if (!trial.launch.empty()) request = sim::parse_launch_file(trial.launch, "experiment.yaml");
  request.waves = trial.waves;
  isa::Memory memory;
  std::vector<sim::Launch> launches = {sim::prepare_launch(program, request, memory)};
  const sim::RunOptions options{.findings = false};
  if (!trial.setup.empty()) sim::execute(launch_of(launches.front(), trial.setup), memory, options);
  for (const std::string& kernel : trial.followers) launches.push_back(launch_of(launches.front(), kernel));

  sim::Device device(gpu);
  TrialResult result;
  for (int pass = trial.warm ? 2 : 1; pass > 0; --pass) {
    result = {};
    for (const sim::Launch& launch : launches) {
      const sim::Profile profile = device.launch(launch, memory, options);
      result.cycles += static_cast<double>(profile.cycles);
      result.gap += issue_at_label(program, profile, "to") - issue_at_label(program, profile, "from");
    }
  }
  return result;
}

}  // namespace gcnsim::tools
