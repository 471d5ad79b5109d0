#include "tools/hip/runtime/reschedule.hpp"

#include <fmt/format.h>

#include "tools/api/schedule.hpp"
#include "tools/hip/runtime/host_calls.hpp"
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

std::string try_to_reschedule(Runtime& runtime, Function& function, const sim::Launch& launch) {
  const Module& module = *function.module;
  tools::Job job{.content = relocated_listing(module, *launch.kernel),
                 .read_options = module.read_options(),
                 .gpu = runtime.gpu()};
  job.program = isa::read_program(job.content, module.name(), job.read_options, &job.listing.emplace());
  const Session session = tools::session_of(std::move(job));
  const isa::Program& input = tools::job_of(session).program;
  // A function's address may be stored anywhere, and would lead back into the old code.
  if (input.kernels.front().end - input.kernels.front().begin != input.code.size()) {
    return "Not rescheduled, since it refers to other functions.";
  }
  const ScheduleResult result = session.schedule({.simulate = false});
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
