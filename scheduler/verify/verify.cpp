// The verifier shares the ISA's rules with the scheduler, and nothing else: no dependence graph, no liveness, no alias
// analysis. It is given only the two programs, the second as it was read back from the text that will be written.

#include "scheduler/verify/verify.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "isa/all_lanes.hpp"
#include "isa/check/check.hpp"
#include "isa/check/flat_reach.hpp"
#include "scheduler/verify/image.hpp"
#include "scheduler/verify/kept_apart.hpp"
#include "scheduler/verify/memory_order.hpp"
#include "scheduler/verify/results.hpp"

namespace gcnsim::scheduler {
namespace {

using proof::Refuted;

constexpr uint64_t kRandomDataSeed = 0x5eed;
// Random data can make a loop very long. Such a run is given up once a wave takes this many cycles more than before.
constexpr sim::Cycle kRandomRunAllowance = 2'000'000;

// The callers of a function may be out of sight, and leave it to the function to drain the counters.
void require_entry_waits(const proof::Routes& input, const proof::Routes& output) {
  if (std::ranges::count(input.flow().blocks(), isa::Exit::returns, &isa::Block::exit) == 0) return;
  const auto drains = [](const proof::Routes& routes, size_t entry) {
    const isa::Instruction& first = routes.program().code[routes.flow().blocks()[routes.flow().entries()[entry]].begin];
    return first.opcode->control == isa::Control::wait &&
           isa::decode_wait(routes.program().target.generation, first.immediate) == isa::Counts{};
  };
  for (size_t entry = input.kernel().is_snippet() ? 0 : 1; entry < input.flow().entries().size(); ++entry) {
    if (drains(input, entry) && !drains(output, entry))
      throw Refuted("a function no longer starts by waiting for its caller's loads");
  }
}

// Lines and registers change, so findings are matched by their rule and the opcode of their cause.
void require_no_new_finding(Version input, Version output, isa::CheckOptions options) {
  const auto key = [](Version version, const isa::Finding& finding) {
    const bool has_cause = finding.cause != isa::kNoInstruction;
    return std::tuple(isa::rule_of(finding), finding.severity,
                      has_cause ? version.program.code[finding.cause].opcode->name : "");
  };
  const std::vector<isa::Finding> findings = isa::check_kernel(output.program, output.kernel, options);
  if (findings.empty()) return;
  std::map<decltype(key(input, findings.front())), int> allowed;
  for (const isa::Finding& finding : isa::check_kernel(input.program, input.kernel, options))
    ++allowed[key(input, finding)];
  for (const isa::Finding& finding : findings) {
    if (--allowed[key(output, finding)] >= 0) continue;
    throw Refuted(fmt::format("the second version has a new {} at line {}: {}", isa::to_string(finding.severity),
                              output.program.origins[finding.instruction].location.line, finding.message));
  }
}

// What a proof came to rest on, or had to cover.
struct Grounds {
  bool overlaps_trips = false;
  bool relies_on_barriers = false;
};

size_t count_exec_branches(const proof::Routes& routes) {
  return std::ranges::count_if(routes.flow().blocks(), [&](const isa::Block& block) {
    const isa::Opcode& last = *routes.program().code[block.end - 1].opcode;
    return last.is(isa::Mnemonic::s_cbranch_execz) || last.is(isa::Mnemonic::s_cbranch_execnz);
  });
}

Grounds prove(Version input, Version output, const VerifyOptions& options, bool flattens) {
  const proof::Routes input_routes(input, flattens);
  const proof::Routes output_routes(output, flattens);
  proof::require_same_image(input_routes, output_routes);
  if (proof::depends_on_layout(input_routes) || proof::depends_on_layout(output_routes)) {
    proof::require_same_code(input_routes, output_routes);
    return {};
  }
  const isa::ControlFlow input_flow(input.program, input.kernel, options.repeats);
  std::vector<isa::Unexplained> unexplained;
  if (!options.trust_rules) unexplained = isa::find_unexplained(input.program, input.kernel, input_flow);
  proof::Values values;
  const proof::Correspondence correspondence =
      proof::walk_in_lockstep(input_routes, output_routes, values, !unexplained.empty(), options.whole_waves);

  isa::CheckOptions check_options{.notes = false, .repeats = options.repeats, .by_the_book = true};
  require_no_new_finding(input, output, check_options);
  if (input.program.target.features().flat_in_order &&
      isa::possible_flat_reach(input.program, input.kernel, input_routes.flow()) == isa::FlatReach::any) {
    check_options.generic_flat = true;
    require_no_new_finding(input, output, check_options);
  }
  const bool relies_on_barriers =
      proof::prove_memory_order(input_routes, output_routes, correspondence, values, options);
  require_entry_waits(input_routes, output_routes);
  if (!unexplained.empty()) {
    const isa::ControlFlow output_flow(output.program, output.kernel, options.repeats);
    proof::prove_kept_apart({input.program, input_flow}, {output.program, output_flow}, unexplained,
                            correspondence.counterparts);
  }
  return {correspondence.overlaps_trips, relies_on_barriers};
}

std::string summary_of(Grounds grounds, const VerifyOptions& given) {
  return fmt::format(
      "Proved equivalent for all inputs{}{}{}{}{}, with no new finding. NaN payloads, clocks and data races are left "
      "out.",
      grounds.overlaps_trips ? " and all trip counts, by induction" : "",
      given.no_alias ? ", given that pointer arguments do not overlap" : "",
      given.whole_waves ? ", given that workgroups are whole waves" : "",
      grounds.relies_on_barriers ? ", given that a workgroup's waves meet at the same barriers" : "",
      given.trust_rules ? ", given that hardware needs no nop or wait beyond the known rules" : "");
}

// Integer buffers that the user filled are indices and sizes as often as data, so they stay.
sim::LaunchRequest with_random_data(sim::LaunchRequest request) {
  request.random_seed += kRandomDataSeed;
  if (!request.arguments) return request;
  for (uint64_t seed = kRandomDataSeed; sim::Argument & argument : *request.arguments) {
    if (argument.kind != sim::Argument::Kind::buffer) continue;
    if (!sim::is_float(argument.type) && argument.fill != sim::Argument::Fill::random) continue;
    argument.fill = sim::Argument::Fill::random;
    argument.seed += seed++;
  }
  return request;
}

Execution execute(Version version, sim::LaunchRequest request, sim::Cycle max_cycles) {
  request.kernel = version.kernel.name;
  Execution run;
  run.launch = sim::prepare_launch(version.program, request, run.memory);
  run.profile = sim::execute(run.launch, run.memory, {.max_cycles = max_cycles, .findings = false});
  return run;
}

// Returns the instructions that a wave of the input executed on average, or nothing if the input cannot run so.
std::optional<uint64_t> require_same_results(Version input, Version output, const sim::LaunchRequest& request,
                                             sim::Cycle max_cycles, std::string_view data) {
  std::optional<Execution> expected;
  try {
    expected = execute(input, request, max_cycles);
  } catch (const Error&) {
    return {};
  }
  try {
    // The output may spend more instructions on waits and copies.
    const Execution actual = execute(output, request, std::min(max_cycles, INT64_MAX / 8) * 8);
    const std::vector<std::string> differences = compare_results(*expected, actual).differences;
    if (!differences.empty()) throw Refuted(fmt::format("on {}, {}", data, differences.front()));
  } catch (const Error& error) {
    throw Refuted(fmt::format("on {}, only the second version fails: {}", data, error.message()));
  }
  return expected->profile.instructions / std::max<uint64_t>(expected->profile.waves, 1);
}

}  // namespace

Verdict prove_equivalent(Version input, Version output, const VerifyOptions& options) {
  // Branches on EXECZ are either followed or flattened. The likelier way comes first, and gives the message.
  const std::array branches{count_exec_branches({input, false}), count_exec_branches({output, false})};
  std::vector<bool> ways{branches[0] != branches[1]};
  if (branches[0] + branches[1] != 0) ways.push_back(!ways.front());
  const bool may_assume = options.whole_waves && isa::needs_whole_waves(input.program, input.kernel);
  std::string failure;
  for (const bool flattens : ways) {
    // The premise is taken up, and named, only if the proof fails without it.
    for (const bool whole_waves : {false, true}) {
      if (whole_waves && !may_assume) continue;
      VerifyOptions given = options;
      given.whole_waves = whole_waves;
      try {
        return {.summary = summary_of(prove(input, output, given, flattens), given)};
      } catch (const Refuted& refutation) {
        if (flattens == ways.front()) failure = refutation.what();
      }
    }
  }
  return {.failure = failure};
}

Verdict verify(Version input, Version output, const sim::LaunchRequest& request, const VerifyOptions& options,
               const sim::RunOptions& run_options) {
  Verdict verdict = prove_equivalent(input, output, options);
  if (!verdict.passed()) return verdict;
  std::optional<uint64_t> on_launch;
  std::optional<uint64_t> on_random;
  try {
    // A snippet's pointers all start as 0, which would break the promise.
    if (!options.no_alias || !input.kernel.is_snippet()) {
      on_launch = require_same_results(input, output, request, run_options.max_cycles, "the launch");
    }
    const auto allowance = static_cast<sim::Cycle>(8 * sim::kTurn * on_launch.value_or(0)) + kRandomRunAllowance;
    on_random = require_same_results(input, output, with_random_data(request),
                                     std::min(run_options.max_cycles, allowance), "random data");
  } catch (const Refuted& refutation) {
    return {.failure = refutation.what()};
  }
  verdict.runs = static_cast<int>(on_launch.has_value()) + static_cast<int>(on_random.has_value());
  if (verdict.runs == 0) {
    verdict.summary += " Not executed, since the input itself does not run on this launch.";
  } else {
    verdict.summary += fmt::format(" Same results on {}.", !on_random  ? "the launch"
                                                           : on_launch ? "the launch and on random data"
                                                                       : "random data");
  }
  return verdict;
}

}  // namespace gcnsim::scheduler
