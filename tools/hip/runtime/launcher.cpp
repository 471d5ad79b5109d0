#include "tools/hip/runtime/launcher.hpp"

#include <fmt/format.h>

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "isa/number_text.hpp"
#include "tools/api/run.hpp"
#include "tools/api/source_profile.hpp"
#include "tools/hip/host_calls.hpp"
#include "tools/hip/journal.hpp"
#include "tools/hip/runtime/capture.hpp"
#include "tools/hip/runtime/launch_check.hpp"
#include "tools/hip/runtime/replace.hpp"
#include "tools/hip/runtime/reschedule.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::hip {
namespace {

bool is_chosen(const Settings& settings, const isa::Kernel& kernel) {
  return settings.kernels.empty() || std::ranges::any_of(settings.kernels, [&](const std::string& name) {
           return names_kernel(name, kernel.name, kernel.demangled_name);
         });
}

void prepare(Runtime& runtime, Function& function, const sim::Launch& launch, bool schedule, KernelRecord& record) {
  if (replace_kernel(runtime, function, launch)) {
    record.notes.push_back(
        fmt::format("Replaced by {}{}.", function.replaced, schedule ? ", and so not rescheduled" : ""));
    return;
  }
  if (leaves_its_code(*launch.program, *launch.kernel)) {
    if (schedule) record.notes.emplace_back("Not rescheduled, since it calls functions or jumps indirectly.");
    return;
  }
  function.session = tools::session_of({.program = isolate(*launch.program, *launch.kernel), .gpu = runtime.gpu()});
  if (schedule) record.notes.push_back(reschedule(runtime, function, launch));
}

// The user has no listing to look a line up in, so this puts its instruction in its place.
std::string with_instructions(std::string text, const isa::Program& program) {
  constexpr std::string_view kLine = "line ";
  for (size_t at = text.find(kLine); at != std::string::npos; at = text.find(kLine, at + 1)) {
    std::string_view rest = std::string_view(text).substr(at + kLine.size());
    const uint32_t line = take_number<uint32_t>(rest).value_or(0);
    const auto origin =
        std::ranges::find(program.origins, line, [](const isa::Origin& one) { return one.location.line; });
    if (line != 0 && origin != program.origins.end())
      text.replace(at, text.size() - rest.size() - at, '`' + origin->text + '`');
  }
  return text;
}

RunResult simulate_launch(Runtime& runtime, const Function& function, sim::Launch& launch, KernelRecord& record) {
  isa::Memory& memory = runtime.heap.memory();
  sim::RunOptions options{
      .max_cycles = runtime.settings.max_cycles, .findings = function.launches == 1, .parallel = !runtime.is_forked};
  std::optional<HostCalls> host;
  if (HostCalls::are_possible(*launch.kernel)) {
    launch.hostcall_buffer = host.emplace(memory, runtime.gpu(), launch).buffer();
  }
  options.progress = [&](const sim::Progress&) {
    if (host) host->serve();
    allow_pause();
  };
  const auto context = [&](const Error& error) {
    return fmt::format("launch {} of '{}': {}", function.launches, launch.kernel->demangled_name, error.message());
  };
  try {
    const detail::ResidentLaunch resident{launch, memory, record.timed ? &runtime.device() : nullptr, options};
    const detail::RunHooks hooks{.resident = &resident};
    RunResult result =
        function.session.value_or(function.module->session()).run({.timed = record.timed, .hooks = &hooks});
    if (record.timed && host && host->were_made()) {
      record.notes.emplace_back(
          "It calls printf, so its time is not to be trusted: no model says how fast a host answers.");
    }
    return result;
  } catch (const KernelFault& fault) {
    throw KernelFault({launch.program->path}, context(fault));
  } catch (const InputError& unsupported) {
    throw InputError({launch.program->path}, context(unsupported));
  }
}

void describe(const RunResult& result, KernelRecord& record) {
  const scheduler::Execution& run = result.details->run;
  record.waves = result.waves;
  record.instructions = result.instructions;
  record.cycles = result.cycles;
  record.seconds = result.seconds;
  record.stalls = run.profile.stalls;
  record.occupancy = result.occupancy;
  for (const isa::Finding& finding : run.profile.findings) {
    if (finding.severity == isa::Severity::error) record.notes.push_back(finding.kind + ": " + finding.message);
  }
  record.bottleneck = result.bottleneck;
  record.explanation = with_instructions(result.explanation, *run.launch.program);
  if (!record.timed || result.source_lines.empty()) return;
  const SourceLineResult& hottest = result.source_lines.front();
  if (hottest.location.line == 0) return;
  auto cycles = static_cast<int64_t>(sim::kTurn * hottest.executed);
  for (const Stall& stall : hottest.stalls) cycles += stall.cycles;
  const std::string text = tools::one_line(tools::source_text(hottest.location));
  record.hot_line = fmt::format("{} of its waves' time is on {}{}", percent(cycles, run.profile.wave_cycles),
                                isa::short_place(hottest.location), text.empty() ? "." : ": " + text);
}

void require_fit(const Function& function, const sim::Launch& launch) {
  const isa::Kernel& kernel = *launch.kernel;
  if (launch.block_size() > kernel.max_block_size || launch.occupancy().groups_per_unit == 0 ||
      kernel.required_block.value_or(launch.block) != launch.block) {
    throw InputError({function.replaced}, fmt::format("the program launches it in blocks of {} work-items with {} "
                                                      "bytes of LDS, which this version does not allow",
                                                      launch.block_size(), launch.lds_bytes));
  }
}

// A stray access will end the process, so what was found is recorded first.
void record_findings(Runtime& runtime, Function& function, const sim::Launch& launch, KernelRecord record) {
  record.launches = 0;
  record.findings = check_launch(runtime, function, launch);
  if (!record.findings.empty()) append_launch(runtime.settings.journal, record);
}

}  // namespace

void run_launch(Runtime& runtime, Function& function, sim::Launch launch) {
  const Settings& settings = runtime.settings;
  const bool chosen = is_chosen(settings, *launch.kernel);
  KernelRecord record{.name = launch.kernel->name,
                      .demangled_name = launch.kernel->demangled_name,
                      .gpu = runtime.gpu().name,
                      .target = std::string(launch.program->target.processor),
                      .timed = chosen && !settings.functional,
                      .grid = launch.grid,
                      .block = launch.block};
  watch_for_exit(runtime);
  ++function.launches;
  if (chosen && !is_exiting() && !settings.capture_folder.empty() && function.launches == settings.capture_launch) {
    record.capture = capture_launch(runtime, *function.module, launch, settings.capture_folder);
  }
  if (!std::exchange(function.prepared, true)) prepare(runtime, function, launch, chosen && settings.schedule, record);
  if (function.session) launch = on_program(launch, tools::job_of(*function.session).program);
  record.scheduled = function.scheduled;
  record.replaced = function.replaced;
  if (!function.replaced.empty()) {
    require_fit(function, launch);
    copy_variables_in(runtime, function);
  }
  if (record.timed && !is_exiting() && !settings.page_folder.empty() &&
      (function.launches == 1 || function.launches == settings.capture_launch)) {
    const std::string folder = fmt::format("{}/{}", settings.page_folder, getpid());
    std::filesystem::create_directories(folder);
    record.page = capture_launch(runtime, *function.module, launch, folder, function.assembly);
  }
  if (chosen && settings.check) record_findings(runtime, function, launch, record);
  const RunResult result = simulate_launch(runtime, function, launch, record);
  if (!function.replaced.empty()) copy_variables_out(runtime, function);
  runtime.clock += result.cycles;
  describe(result, record);
  append_launch(settings.journal, record);
}

}  // namespace gcnsim::hip
