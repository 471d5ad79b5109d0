#include "tools/hip/runtime/launcher.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "tools/api/bottleneck.hpp"
#include "tools/hip/journal.hpp"
#include "tools/hip/runtime/capture.hpp"
#include "tools/hip/runtime/host_calls.hpp"
#include "tools/hip/runtime/reschedule.hpp"

namespace gcnsim::hip {
namespace {

bool is_chosen(const Settings& settings, const isa::Kernel& kernel) {
  return settings.kernels.empty() || std::ranges::any_of(settings.kernels, [&](const std::string& name) {
           return names_kernel(name, kernel.name, kernel.demangled_name);
         });
}

void prepare(Runtime& runtime, Function& function, const sim::Launch& launch, bool schedule, KernelRecord& record) {
  if (leaves_its_code(*launch.program, *launch.kernel)) {
    if (schedule) record.notes.emplace_back("Not rescheduled, since it calls functions or jumps indirectly.");
    return;
  }
  function.program = isolate(*launch.program, *launch.kernel);
  if (schedule) record.notes.push_back(reschedule(runtime, function, launch));
}

// The user has no listing to look a line up in, so this puts its instruction in its place.
std::string with_instructions(std::string text, const isa::Program& program) {
  constexpr std::string_view kLine = "line ";
  for (size_t at = text.find(kLine); at != std::string::npos; at = text.find(kLine, at + 1)) {
    uint32_t line = 0;
    const char* end = std::from_chars(&text[at + kLine.size()], text.data() + text.size(), line).ptr;
    const auto origin =
        std::ranges::find(program.origins, line, [](const isa::Origin& one) { return one.location.line; });
    if (line != 0 && origin != program.origins.end()) text.replace(at, end - &text[at], '`' + origin->text + '`');
  }
  return text;
}

sim::Profile simulate_launch(Runtime& runtime, const Function& function, sim::Launch& launch, KernelRecord& record) {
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
    sim::Profile profile =
        record.timed ? runtime.device().launch(launch, memory, options) : sim::execute(launch, memory, options);
    if (record.timed && host && host->were_made()) {
      record.notes.emplace_back(
          "It calls printf, so its time is not to be trusted: no model says how fast a host answers.");
    }
    return profile;
  } catch (const KernelFault& fault) {
    throw KernelFault({launch.program->path}, context(fault));
  } catch (const InputError& unsupported) {
    throw InputError({launch.program->path}, context(unsupported));
  }
}

void describe(const sim::Gpu& gpu, const sim::Launch& launch, const sim::Profile& profile, KernelRecord& record) {
  record.waves = profile.waves;
  record.instructions = profile.instructions;
  record.cycles = profile.cycles;
  record.seconds = gpu.seconds(profile.cycles);
  record.stalls = profile.stalls;
  record.occupancy = profile.occupancy.waves_per_simd;
  for (const isa::Finding& finding : profile.findings) {
    if (finding.severity == isa::Severity::error) record.notes.push_back(finding.kind + ": " + finding.message);
  }
  if (!record.timed) return;
  tools::Bottleneck bottleneck = tools::find_bottleneck(gpu, *launch.program, profile);
  record.bottleneck = std::move(bottleneck.name);
  record.explanation = with_instructions(bottleneck.sentence, *launch.program);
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
    record.capture = capture_launch(runtime, *function.module, launch);
  }
  if (!std::exchange(function.prepared, true)) prepare(runtime, function, launch, chosen && settings.schedule, record);
  if (function.program) launch = on_program(launch, *function.program);
  record.scheduled = function.scheduled;
  const sim::Profile profile = simulate_launch(runtime, function, launch, record);
  runtime.clock += profile.cycles;
  describe(runtime.gpu(), launch, profile, record);
  append_launch(settings.journal, record);
}

}  // namespace gcnsim::hip
