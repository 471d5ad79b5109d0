#include "tools/api/run.hpp"

#include <fmt/format.h>

#include "isa/check/mention.hpp"
#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "tools/api/bottleneck.hpp"
#include "tools/api/reporter.hpp"
#include "tools/api/source_profile.hpp"
#include "tools/api/throughput.hpp"

namespace gcnsim::tools {
namespace {

std::vector<Stall> stalls_by_cause(const sim::StallCycles& cycles) {
  std::vector<Stall> stalls;
  for (size_t cause = 0; cause < sim::kStallCount; ++cause) {
    if (cycles[cause] != 0) stalls.push_back({std::string(name(static_cast<sim::Stall>(cause))), cycles[cause]});
  }
  return stalls;
}

scheduler::Execution run_resident(const detail::ResidentLaunch& resident, bool timed) {
  const auto& [launch, memory, device, options] = resident;
  return {.launch = launch,
          .profile = timed ? device->launch(launch, memory, options) : sim::execute(launch, memory, options)};
}

}  // namespace

scheduler::Execution run_job(const Job& job, bool timed, const sim::RunOptions& options,
                             const std::function<void(const sim::Launch&)>& on_launch) {
  const LoggedStep step(timed ? "simulating" : "executing");
  scheduler::Execution run;
  run.launch = sim::prepare_launch(job.program, job.request, run.memory);
  logger().info("launching {} in workgroups of {}{}", counted(run.launch.wave_count(), "wave"), run.launch.block_size(),
                run.launch.assumed_arguments ? ", on assumed arguments" : "");
  if (on_launch) on_launch(run.launch);
  run.profile =
      timed ? sim::simulate(job.gpu, run.launch, run.memory, options) : sim::execute(run.launch, run.memory, options);
  return run;
}

Severity public_severity(isa::Severity severity) {
  return severity == isa::Severity::error     ? Severity::error
         : severity == isa::Severity::warning ? Severity::warning
                                              : Severity::note;
}

RunResult summarise(detail::RunDetails details) {
  const detail::SessionState& state = details.session.state();
  const sim::Gpu& gpu = state.job().gpu;
  const sim::Profile& profile = details.run.profile;
  const isa::Program& program = *details.run.launch.program;
  RunResult result{.gpu = gpu.name,
                   .kernel = details.run.launch.kernel->name,
                   .cycles = profile.cycles,
                   .seconds = gpu.seconds(profile.cycles),
                   .waves = profile.waves,
                   .instructions = profile.instructions,
                   .occupancy = profile.occupancy.waves_per_simd,
                   .stalls = stalls_by_cause(profile.stalls),
                   .assumptions = state.reword(profile.assumptions),
                   .sampled = profile.sampling.has_value(),
                   .sample_error = profile.sampling ? profile.sampling->error : 0};
  if (details.timed) {
    const Phases phases = find_phases(gpu, details.run.launch, profile);
    for (const SteadyLoop& loop : phases.loops) {
      const isa::Origin& header = program.origins[loop.loop.header];
      result.loops.push_back({header.location, loop_source(program, loop.loop), loop.trips, loop.cycles_per_trip,
                              loop.floor, std::string(loop.limiter.key)});
    }
    Bottleneck bottleneck = find_bottleneck(gpu, details.run.launch, profile, phases);
    result.bottleneck = std::move(bottleneck.name);
    result.explanation = std::move(bottleneck.sentence);
  }
  result.throughput = throughput_of(gpu, program, profile);
  for (const SourceCost& line : profile_by_source(program, profile).lines)
    result.source_lines.push_back({line.location, line.executed, stalls_by_cause(line.stalls)});
  for (size_t index = 0; index < profile.lines.size(); ++index) {
    const sim::LineProfile& line = profile.lines[index];
    const isa::Origin& origin = program.origins[index];
    if (line.executed != 0)
      result.lines.push_back({origin.location, origin.text, line.executed, stalls_by_cause(line.stalls)});
  }
  for (const isa::Finding& finding : profile.findings) {
    result.findings.push_back({isa::rule_of(finding), public_severity(finding.severity),
                               program.origins[finding.instruction].location, result.kernel, finding.message,
                               isa::source_of(program.origins[finding.instruction])});
  }
  result.details = std::make_shared<detail::RunDetails>(std::move(details));
  return result;
}

}  // namespace gcnsim::tools

namespace gcnsim {

RunResult Session::run(const RunOptions& options) const {
  return state_->rewording_errors([&] {
    if (options.sample && !options.timed)
      throw InputError("--sample extrapolates cycles, so it does not go with --functional");
    const tools::Reporter reporter(options.monitor);
    const detail::RunHooks hooks = options.hooks != nullptr ? *options.hooks : detail::RunHooks();
    if (hooks.resident != nullptr)
      return tools::summarise({*this, tools::run_resident(*hooks.resident, options.timed), options.timed});
    const tools::Job& job = state_->job();
    sim::RunOptions run_options = job.run_options;
    run_options.parallel = true;
    run_options.results = options.results && !options.sample;
    run_options.sample = options.sample;
    run_options.observer = hooks.observer;
    run_options.progress = reporter.for_run();
    return tools::summarise({*this, tools::run_job(job, options.timed, run_options, hooks.on_launch), options.timed});
  });
}

std::span<const std::byte> RunResult::buffer(const std::string& name) const {
  if (!details) throw InputError("this result comes from no run");
  return details->session.state().rewording_errors([&] {
    if (!details->run.profile.has_results)
      throw InputError("this run computed only cycles; run with RunOptions::results, and without RunOptions::sample");
    const sim::Buffer& found = sim::find_buffer(details->run.launch, name);
    return std::as_bytes(std::span(details->run.memory.regions().at(found.address).bytes, found.size));
  });
}

}  // namespace gcnsim
