#include <fmt/format.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <set>
#include <tuple>

#include "isa/check/check.hpp"
#include "isa/log.hpp"
#include "sim/races/lds_loads.hpp"
#include "sim/races/races.hpp"
#include "tools/api/reporter.hpp"
#include "tools/api/run.hpp"
#include "tools/api/suppressions.hpp"

namespace gcnsim::tools {
namespace {

constexpr int kMostObjectsInMemory = 8;

struct CheckSettings {
  bool notes = true;
  bool repeats = false;
  const Reporter& reporter;
};

// What was found in one text or code object.
class ProgramFindings {
 public:
  ProgramFindings(const isa::Program& program, const CheckSettings& settings)
      : program_(program),
        settings_(settings),
        result_{.target = isa::to_string(program.target), .assumptions = program.assumptions} {}

  // `followed` are the LDS accesses and waits that a run has judged by address, which is better than the rules can.
  void check(const isa::Kernel& kernel, const std::set<uint32_t>& followed = {}) {
    settings_.reporter.poll();
    ++result_.kernels;
    result_.instructions += kernel.end - kernel.begin;
    std::vector<isa::Finding> findings =
        isa::check_kernel(program_, kernel, {.notes = settings_.notes, .repeats = settings_.repeats});
    std::erase_if(findings, [&](const isa::Finding& finding) {
      if (finding.kind == "needless-wait" || finding.kind == "strong-wait")
        return followed.contains(finding.instruction);
      return isa::rule_of(finding) == sim::kLdsLoadOrder && followed.contains(finding.cause) &&
             followed.contains(finding.instruction);
    });
    add(kernel, findings);
  }

  void add(const isa::Kernel& kernel, const std::vector<isa::Finding>& findings) {
    for (const isa::Finding& finding : findings) {
      if (finding.severity == isa::Severity::note && !settings_.notes) continue;
      if (!told_.emplace(finding.instruction, finding.cause, isa::rule_of(finding)).second) continue;
      result_.findings.push_back(diagnose(program_, kernel, finding));
    }
  }

  CheckedFile release() { return std::move(result_); }

 private:
  const isa::Program& program_;
  const CheckSettings& settings_;
  CheckedFile result_;
  std::set<std::tuple<uint32_t, uint32_t, std::string>> told_;  // kernels share the functions that they call
};

void append_checked(CheckedFile& whole, CheckedFile part) {
  whole.target = part.target;
  whole.kernels += part.kernels;
  whole.instructions += part.instructions;
  for (const std::string& assumption : part.assumptions) {
    if (std::ranges::count(whole.assumptions, assumption) == 0) whole.assumptions.push_back(assumption);
  }
  std::ranges::move(part.findings, std::back_inserter(whole.findings));
}

void apply_comments(const Job& job, CheckedFile& checked) {
  const isa::Program& program = job.program;
  checked.is_binary = !isa::find_code_objects(job.content, program.path, job.read_options).empty();
  checked.is_compiled = !job.compile_command.empty();
  if (checked.is_binary) return;
  Suppressions suppressions;
  suppressions.read(program.path, job.content);
  std::set<std::string> read{program.path};
  for (const Diagnostic& finding : checked.findings) {
    for (const Location& place : finding.expansions) {
      if (read.insert(place.file).second) suppressions.read(place.file, isa::read_file(place.file));
    }
  }
  checked.suppressed =
      std::erase_if(checked.findings, [&](const Diagnostic& finding) { return suppressions.suppress(finding); });
}

CheckedFile check_every_kernel(const isa::Program& program, const CheckSettings& settings) {
  ProgramFindings found(program, settings);
  for (const isa::Kernel& kernel : program.kernels) found.check(kernel);
  return found.release();
}

// A library is read a few code objects at a time, so that memory does not grow with its size.
CheckedFile check_library(const std::vector<isa::CodeObject>& objects, const std::string& path,
                          const isa::ReadOptions& options, const CheckSettings& settings) {
  using Part = std::shared_ptr<CheckedFile>;
  CheckedFile checked{.is_binary = true};
  size_t next = 0;
  const auto take = [&](tbb::flow_control& control) {
    if (next == objects.size()) control.stop();
    return next++;
  };
  const auto check = [&](size_t index) {
    return std::make_shared<CheckedFile>(
        check_every_kernel(isa::read_program(objects[index].bytes, path, options), settings));
  };
  size_t done = 0;
  const auto keep = [&](const Part& part) {
    append_checked(checked, std::move(*part));
    ++done;
    settings.reporter.report(
        {fmt::format("{} of {} code objects checked", done, objects.size()), done, objects.size()});
  };
  tbb::parallel_pipeline(std::min(kMostObjectsInMemory, 2 * tbb::this_task_arena::max_concurrency()),
                         tbb::make_filter<void, size_t>(tbb::filter_mode::serial_in_order, take) &
                             tbb::make_filter<size_t, Part>(tbb::filter_mode::parallel, check) &
                             tbb::make_filter<Part, void>(tbb::filter_mode::serial_in_order, keep));
  return checked;
}

CheckedFile check_whole_file(const detail::SessionState& state, const CheckSettings& settings) {
  const std::vector<isa::CodeObject> objects = state.code_objects();
  if (objects.size() > 1)
    return check_library(objects, state.path(), read_options(state.options(), state.front_end()), settings);
  CheckedFile checked = check_every_kernel(state.job().program, settings);
  apply_comments(state.job(), checked);
  return checked;
}

CheckedFile check_one_kernel(const Job& job, const CheckSettings& settings, bool runs) {
  const isa::Kernel& kernel = job.program.find_kernel(job.request.kernel);
  sim::Launch launch;
  std::set<uint32_t> followed;
  std::vector<isa::Finding> met;
  if (runs) {
    isa::Memory memory;
    launch = sim::prepare_launch(job.program, job.request, memory);
    sim::RunOptions options = job.run_options;
    options.progress = settings.reporter.for_run();
    met = sim::find_races(launch, memory, options, &followed);
  }
  ProgramFindings found(job.program, settings);
  found.check(kernel, followed);
  found.add(kernel, met);
  CheckedFile checked = found.release();
  checked.waves = runs ? launch.wave_count() : 0;
  std::ranges::copy(launch.assumptions, std::back_inserter(checked.assumptions));
  apply_comments(job, checked);
  return checked;
}

CheckedFile check_file(const detail::SessionState& state, const CheckOptions& options) {
  const LoggedStep step("checking");
  const Reporter reporter(options.monitor);
  const RuleSet disabled = parse_rules(fmt::format("{}", fmt::join(options.disabled_rules, ",")));
  const CheckSettings settings{options.notes, state.options().iterations > 1, reporter};
  const bool runs = options.races || describes_launch(state.options());
  CheckedFile checked = runs || !state.options().kernel.empty() ? check_one_kernel(state.job(), settings, runs)
                                                                : check_whole_file(state, settings);
  checked.path = state.path();
  checked.disabled =
      std::erase_if(checked.findings, [&](const Diagnostic& finding) { return disabled.contains(finding.rule); });
  return checked;
}

}  // namespace
}  // namespace gcnsim::tools

namespace gcnsim {

CheckResult Session::check(const CheckOptions& options) const {
  tools::CheckedFile file = state_->rewording_errors([&] { return tools::check_file(*state_, options); });
  CheckResult result{.target = file.target, .kernels = file.kernels, .assumptions = state_->reword(file.assumptions)};
  for (const tools::Diagnostic& finding : file.findings) {
    result.findings.push_back({finding.rule, tools::public_severity(finding.severity), finding.location, finding.kernel,
                               finding.message,
                               finding.sources.empty() ? std::nullopt : std::optional(finding.sources.front())});
  }
  result.details = std::make_shared<detail::CheckDetails>(detail::CheckDetails{std::move(file)});
  return result;
}

}  // namespace gcnsim
