#include "tools/hip/runtime/launch_check.hpp"

#include <regex>

#include "isa/check/mention.hpp"
#include "sim/races/races.hpp"
#include "tools/hip/host_calls.hpp"

namespace gcnsim::hip {

std::vector<LaunchFinding> check_launch(Runtime& runtime, Function& function, sim::Launch launch) {
  isa::Memory memory = runtime.heap.memory().clone();
  std::optional<HostCalls> host;
  if (HostCalls::are_possible(*launch.kernel))
    launch.hostcall_buffer = host.emplace(memory, runtime.gpu(), launch, false).buffer();
  const auto progress = [&](const sim::Progress&) {
    if (host) host->serve();
    allow_pause();
  };
  std::vector<isa::Finding> found;
  try {
    found = sim::find_races(launch, memory, {.max_cycles = runtime.settings.max_cycles, .progress = progress});
  } catch (const Error& error) {
    return {{"unchecked", "error", "it could not be checked: " + error.message(), function.launches}};
  }
  // The user has no listing to look an instruction's line up in.
  static const std::regex kListingLine(R"( \(line \d+\)|line \d+, )");
  const auto source = [&](uint32_t index) {
    return index == isa::kNoInstruction ? std::nullopt : isa::source_of(launch.program->origins[index]);
  };
  std::vector<LaunchFinding> findings;
  for (const isa::Finding& finding : found) {
    if (finding.severity == isa::Severity::note ||
        !function.found.insert(std::minmax(finding.instruction, finding.cause)).second)
      continue;
    findings.push_back({isa::rule_of(finding), to_string(finding.severity),
                        std::regex_replace(finding.message, kListingLine, ""), function.launches,
                        source(finding.instruction), source(finding.cause)});
  }
  return findings;
}

}  // namespace gcnsim::hip
