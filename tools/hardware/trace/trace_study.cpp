#include "tools/hardware/trace/trace_study.hpp"

#include <fmt/format.h>

#include "tools/api/session_state.hpp"
#include "tools/hardware/trace/followed.hpp"
#include "tools/hardware/trace/measured.hpp"

namespace gcnsim::tools {
namespace {

std::vector<std::string> trace_assumptions(const ThreadTrace& trace, const TracedKernel& traced,
                                           const TracedPaths& paths, bool has_descriptor_use) {
  std::vector<std::string> assumptions = trace.notes;
  if (paths.unfinished != 0) {
    assumptions.push_back(fmt::format(
        "The trace is truncated: the records of {} stop before s_endpgm, and the figures cover only what is there. "
        "rocprofv3's --att-buffer-size makes room for more.",
        counted(paths.unfinished, "wave")));
  }
  if (has_descriptor_use && !traced.from_code_object) {
    assumptions.emplace_back(
        "No code object lies beside the trace, so the kernel's descriptor is made from its code: the workgroup's ids "
        "follow the arguments' pointer, and the launch file gives all the LDS.");
  }
  return assumptions;
}

TracedKernel kernel_for_timing(const ThreadTrace& trace, const Options& options, const FrontEnd& front_end) {
  if (options.warm && !describes_launch(options)) throw InputError("--warm goes with --launch");
  TracedKernel traced = load_traced_kernel(trace, options, front_end);
  traced.job.run_options.results = traced.job.run_options.findings = false;
  return traced;
}

}  // namespace

TraceStudy::TraceStudy(ThreadTrace read, const Options& options, const FrontEnd& front_end)
    : trace(std::move(read)),
      traced(kernel_for_timing(trace, options, front_end)),
      paths(find_paths(trace, traced)),
      session(session_of(traced.job)),
      comparison{.trace = trace, .traced = traced},
      simulates_(describes_launch(options)) {}

void TraceStudy::compare(const std::function<sim::Profile()>& simulate, bool exported) {
  const Job& job = traced.job;
  comparison.hardware = trace.waves.empty() ? measured_profile(trace, traced, paths) : measured_profile(job.gpu, paths);
  comparison.assumptions = trace_assumptions(trace, traced, paths, simulates_ || exported);
  comparison.loops = find_loops(job.program, traced.instructions[trace.entry], paths, comparison.hardware);
  std::vector<std::string> assumed = job.program.assumptions;
  if (simulates_) {
    const sim::Profile launch = simulate();
    comparison.model = scaled_to(comparison.hardware.waves, launch);
    assumed = launch.assumptions;
  } else if (!trace.waves.empty()) {
    comparison.model = {followed_profile(job.gpu, paths)};
  }
  comparison.assumptions.insert(comparison.assumptions.end(), assumed.begin(), assumed.end());
}

}  // namespace gcnsim::tools
