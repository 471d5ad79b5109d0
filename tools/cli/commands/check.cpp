#include <fmt/format.h>

#include <filesystem>
#include <memory>

#include "tools/api/rules.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/session_flags.hpp"
#include "tools/report/check_report.hpp"
#include "tools/report/json.hpp"
#include "tools/report/output.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

struct CheckRequest {
  std::vector<std::string> paths;
  SessionFlags shared;
  std::vector<std::string> disabled;
  std::string baseline;
  std::string new_baseline;
  std::string sarif;
  bool werror = false;
  bool no_notes = false;
  bool all_notes = false;
  bool all = false;
  bool run = false;

  int results_on_standard_output() const {
    return (shared.json ? 1 : 0) + (sarif == "-" ? 1 : 0) + (new_baseline == "-" ? 1 : 0);
  }
};

void check_gate_usage(const CheckRequest& request) {
  if (request.paths.empty()) throw InputError("name the files to check, as in `gcnsim check kernel.s`");
  if (request.results_on_standard_output() > 1)
    throw InputError("only one result can go to standard output; give the others a file");
  if (!request.baseline.empty() && !request.new_baseline.empty())
    throw InputError("--write-baseline records every finding afresh; leave out --baseline");
  for (const std::string& path : {request.sarif, request.new_baseline}) check_output_path(path);
}

Baseline load_baseline(const std::string& path) {
  if (path.empty()) return {};
  if (path != "-" && !std::filesystem::exists(path))
    throw InputError({path}, "there is no such baseline; write it first, with --write-baseline in place of --baseline");
  note_input(path);
  return {isa::read_file(path), path};
}

GateResult check_showing_progress(const CheckRequest& request) {
  ProgressLine progress;
  const RuleSet disabled = parse_rules(fmt::format("{}", fmt::join(request.disabled, ",")));
  GateSettings settings{
      .options = request.shared.options(),
      .check = {.notes = !request.no_notes,
                .races = request.run,
                .disabled_rules = {disabled.begin(), disabled.end()},
                .monitor = progress.monitor()},
      .baseline = load_baseline(request.baseline),
      .warnings_fail = request.werror,
      .on_file = [&](const std::string& path) { progress.update([&] { return "Checking " + one_line(path, 60); }); }};
  return run_gate(request.paths, settings);
}

// A file that could not be read has not said what it includes, so only an earlier report is safe to replace.
void refuse_possible_input(const std::string& path) {
  if (path == "-" || names_stream(path) || !std::filesystem::is_regular_file(path)) return;
  const isa::MappedFile existing(path);
  if (existing.bytes().empty() || existing.bytes().starts_with('{')) return;
  throw InputError({path}, "this is no earlier report, and the file that failed may include it; give it another name");
}

void write_gate_files(const CheckRequest& request, const GateResult& result) {
  if (!request.sarif.empty()) {
    if (result.unchecked() != 0) refuse_possible_input(request.sarif);
    write_file(request.sarif, check_sarif(result));
  }
  if (request.new_baseline.empty()) return;
  if (result.unchecked() != 0) {
    fmt::print(stderr, "gcnsim: error: no baseline was written, since it would lack the files that failed\n");
    return;
  }
  write_file(request.new_baseline, baseline_text(result.files, request.new_baseline));
  if (request.results_on_standard_output() != 0) return;
  const SeverityCounts counts = result.counts();
  print(fmt::format("Wrote {} to {}.\n", counted(counts.errors + counts.warnings, "known finding"),
                    request.new_baseline));
}

int check(const CheckRequest& request) {
  check_gate_usage(request);
  const GateResult result = check_showing_progress(request);
  const bool several = result.files.size() > 1;
  int status = request.new_baseline.empty() && result.fails(result.counts()) ? kExitFinding : kExitOk;
  for (const CheckedFile& file : result.files) {
    if (!file.failure) continue;
    fmt::print(stderr, "{}\n", failure_text(file, several));
    status = std::max<int>(status, file.faulted ? kExitKernelFault : kExitBadInput);
  }
  if (!several && result.unchecked() != 0 && request.shared.json)
    print(error_json(*result.files.front().failure, status));
  if (several || result.unchecked() == 0) {
    const Shown shown = request.all ? Shown::all : request.all_notes ? Shown::all_notes : Shown::first_few;
    if (request.shared.json) print(check_json(result));
    if (request.results_on_standard_output() == 0) print(check_text(result, shown));
  }
  write_gate_files(request, result);
  return status;
}

}  // namespace

Action check_command(Flags& flags) {
  const auto request = std::make_shared<CheckRequest>();
  flags.describe("Find missing waits and wait states in every kernel; with a launch, races and stray accesses too",
                 "  gcnsim check kernel.s\n"
                 "  gcnsim check librocrand.so --gpu gfx90a --no-notes\n"
                 "  gcnsim check kernel.s --launch kernel.yaml\n"
                 "  gcnsim check kernels/*.s --write-baseline known.json\n"
                 "  gcnsim check kernels/*.s --baseline known.json --werror --sarif check.sarif\n"
                 "  The comment `; gcnsim: ignore RULE` suppresses a rule on its line, and\n"
                 "  `; gcnsim: disable RULE` does so up to `; gcnsim: enable RULE`.");
  flags.texts("FILE", "", request->paths, "Assembly, code objects, libraries or source; - is standard input");
  add_input_flags(flags, request->shared);
  add_launch_flags(flags, request->shared);
  flags.flag("--races", request->run, "Look for races and stray accesses even with no launch, on an assumed one");
  flags.flag("--no-notes", request->no_notes, "Leave out needless nops and waits that are stronger than needed");
  flags.flag("--all", request->all, fmt::format("Print every finding, not only {} of each rule", kMostShownOfARule));
  flags.flag("--all-notes", request->all_notes, "Print every note");
  flags.texts("--disable", "RULE[,RULE]", request->disabled, "Leave out the findings of these rules");
  flags.flag("--werror", request->werror, "Let warnings fail the check too");
  flags.text("--baseline", "FILE", request->baseline, "Leave out the findings that this file lists");
  flags.text("--write-baseline", "FILE", request->new_baseline, "Write today's errors and warnings as a baseline");
  flags.text("--sarif", "FILE", request->sarif, "Also write the findings as SARIF 2.1.0, for code scanning");
  return [request] { return check(*request); };
}

}  // namespace gcnsim::tools
