#include "tools/api/compare.hpp"

#include <array>

#include "isa/log.hpp"
#include "scheduler/select/parallel.hpp"
#include "tools/api/reporter.hpp"
#include "tools/api/run.hpp"

namespace gcnsim {
namespace {

// If both fail, it is the first one's failure that is thrown, whichever came first.
std::array<scheduler::Execution, 2> run_both(const Session& a, const Session& b, bool timed,
                                             const tools::Reporter& reporter) {
  std::array<scheduler::Execution, 2> runs;
  scheduler::for_each_index(runs.size(), [&](size_t side) {
    const tools::Job& job = tools::job_of(side == 0 ? a : b);
    sim::RunOptions options = job.run_options;
    options.progress = side == 0 ? reporter.for_run() : reporter.for_quiet_run();
    runs[side] = tools::run_job(job, timed, options);
  });
  return runs;
}

// Snippets name no target, and each would get the first that accepts it. They are compared on one if they can be.
Session on_target_of(const Session& other, const Session& own) {
  const isa::Program& program = tools::job_of(own).program;
  const isa::Target& wanted = tools::job_of(other).program.target;
  if (!program.kernels.front().is_snippet() || program.target.generation == wanted.generation) return own;
  Options options = own.state().options();
  options.gpu = wanted.processor;
  try {
    Session moved = own.state().reopen(options);
    tools::job_of(moved);
    return moved;
  } catch (const InputError& error) {
    logger().info("{} stays on {}: {}", program.path, program.target.processor, error.message());
    return own;
  }
}

CompareResult compare_versions(Session a, Session b, const CompareOptions& options) {
  const tools::Reporter reporter(options.monitor);
  if (!(options.tolerance >= 0 && options.tolerance < 1))
    throw InputError("--tolerance takes a share from 0 to below 1, such as 1e-3");
  const bool repeats = tools::job_of(a).request.iterations > 1;
  tools::job_of(b);
  if (a.state().options().gpu.empty() && b.state().options().gpu.empty()) {
    b = on_target_of(a, b);
    a = on_target_of(b, a);
  }
  auto runs = run_both(a, b, true, reporter);
  detail::CompareDetails details{.results = compare_results(runs[0], runs[1], options.tolerance)};
  if (!details.results.differences.empty()) {
    logger().info("the timed results differ, so both run again with one wave order and no clock");
    const auto untimed = run_both(a, b, false, reporter);
    details.results = compare_results(untimed[0], untimed[1], options.tolerance);
    details.needed_fixed_order = details.results.differences.empty();
  }
  reporter.report({"Proving"});
  const LoggedStep step("proving");
  const auto version = [](const scheduler::Execution& run) {
    return scheduler::Version{*run.launch.program, *run.launch.kernel};
  };
  details.proof = scheduler::prove_equivalent(version(runs[0]), version(runs[1]),
                                              {.repeats = repeats,
                                               .trust_rules = options.trust_rules,
                                               .whole_waves = runs[0].launch.block_size() % isa::kLanes == 0});

  CompareResult result{.a = tools::summarise({a, std::move(runs[0])}), .b = tools::summarise({b, std::move(runs[1])})};
  result.speedup = result.a.seconds / result.b.seconds;
  result.differences = details.results.differences;
  result.same_results = result.differences.empty();
  result.largest_error = details.results.largest_error;
  result.proved = result.same_results && details.results.tolerated.empty() && details.proof.passed();
  result.proof = a.state().reword(details.proof.passed() ? details.proof.summary : details.proof.failure);
  result.details = std::make_shared<detail::CompareDetails>(std::move(details));
  return result;
}

}  // namespace

CompareResult Session::compare(const Session& other, const CompareOptions& options) const {
  return state_->rewording_errors([&] { return compare_versions(*this, other, options); });
}

}  // namespace gcnsim
