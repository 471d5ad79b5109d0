#include "tools/hip/runtime/reschedule.hpp"

#include <fmt/format.h>

#include "isa/log.hpp"
#include "tools/api/process.hpp"
#include "tools/api/schedule.hpp"
#include "tools/hardware/trace/traced_schedule.hpp"
#include "tools/hip/host_calls.hpp"
#include "tools/hip/runtime/capture.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::hip {
namespace {

// The listing refers to the module's data where that already lies. Its code gets an address of its own, or it would
// find another kernel's lines in the instruction cache.
std::string relocated_listing(const Module& module, const isa::Kernel& kernel) {
  constexpr uint64_t kEntryAlignment = 256;
  const uint64_t offset =
      module.program().code[kernel.begin].address - module.read_options().load_address + module.extent();
  return module.listing(kernel) +
         fmt::format(".set gcnsim.offset.text, {}\n", offset / kEntryAlignment * kEntryAlignment);
}

// On a copy of the memory, and with cold caches.
sim::Cycle trial_cycles(Runtime& runtime, const sim::Launch& launch) {
  isa::Memory copy = runtime.heap.memory().clone();
  return sim::simulate(runtime.gpu(), launch, copy, {.max_cycles = runtime.settings.max_cycles, .findings = false})
      .cycles;
}

// For the trace if it is of this kernel, or else for this launch. With neither, cycles are estimated.
ScheduleResult schedule_job(Runtime& runtime, const Module& module, const sim::Launch& launch,
                            const tools::Job& kernel) {
  const Settings& settings = runtime.settings;
  ScheduleOptions options = settings.passes;
  if (!settings.profile.empty() && tools::is_trace_of(settings.profile, *launch.kernel))
    return tools::session_of(tools::with_trace(kernel, settings.profile, {})).schedule(options);
  tools::Job job = kernel;
  const tools::WorkFolder work;
  options.simulate = !settings.functional && !HostCalls::are_possible(*launch.kernel);
  if (options.simulate) {
    const std::string file = capture_launch(runtime, module, launch, work.path()) + ".yaml";
    job.request = sim::parse_launch_file(isa::read_file(file), file);
    job.run_options.max_cycles = settings.max_cycles;
    try {
      isa::Memory memory;
      sim::prepare_launch(job.program, job.request, memory);
    } catch (const InputError& error) {
      logger().info("the launch cannot be repeated alone, so cycles are estimated: {}", error.message());
      job.request = {};
      options.simulate = false;
    }
  }
  return tools::session_of(std::move(job)).schedule(options);
}

std::string try_to_reschedule(Runtime& runtime, Function& function, const sim::Launch& launch) {
  const Module& module = *function.module;
  tools::Job job{.content = relocated_listing(module, *launch.kernel),
                 .read_options = module.read_options(),
                 .gpu = runtime.gpu()};
  job.program = isa::read_program(job.content, module.name(), job.read_options, &job.listing.emplace());
  const isa::Program& input = job.program;
  // A function's address may be stored anywhere, and would lead back into the old code.
  if (input.kernels.front().end - input.kernels.front().begin != input.code.size()) {
    return "Not rescheduled, since it refers to other functions.";
  }
  const ScheduleResult result = schedule_job(runtime, module, launch, job);
  const scheduler::Schedule& schedule = result.details->schedule;
  if (!schedule.kernels.front().changed) return "Not rescheduled, as no better order was found.";
  std::string gain;
  if (!runtime.settings.functional && !HostCalls::are_possible(*launch.kernel)) {
    const sim::Cycle before = trial_cycles(runtime, on_program(launch, input));
    const sim::Cycle after = trial_cycles(runtime, on_program(launch, schedule.program));
    if (after >= before) return "Not rescheduled, as the new order is no faster on its first launch.";
    gain = fmt::format(", from {} to {} cycles on its first launch", with_commas(before), with_commas(after));
  }
  function.session = tools::session_of({.program = schedule.program, .gpu = runtime.gpu()});
  function.assembly = schedule.text;
  function.scheduled = true;
  return fmt::format("Rescheduled and proved equivalent{}.", gain);
}

}  // namespace

std::string reschedule(Runtime& runtime, Function& function, const sim::Launch& launch) {
  try {
    return try_to_reschedule(runtime, function, launch);
  } catch (const Error& error) {
    return "Not rescheduled: " + error.message();
  }
}

}  // namespace gcnsim::hip
