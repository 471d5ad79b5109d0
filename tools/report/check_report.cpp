#include "tools/report/check_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

std::string finding_lines(const CheckedFile& file, const Diagnostic& finding) {
  std::string text =
      fmt::format("{}: {}: {}\n", to_string(file.place_of(finding)), to_string(finding.severity), finding.message);
  if (file.is_binary) text += fmt::format("  at {}{:+#x}\n", finding.kernel, finding.offset);
  for (size_t depth = file.is_compiled ? 1 : 0; depth < finding.sources.size(); ++depth)
    text += fmt::format("  {} {}\n", depth == 0 ? "from" : "inlined at", to_string(finding.sources[depth]));
  if (!finding.cause_sources.empty())
    text += fmt::format("  the other instruction is from {}\n", to_string(finding.cause_sources.front()));
  for (const Location& expansion : finding.expansions)
    text += fmt::format("  expanded from {}\n", to_string(expansion));
  for (const Location& expansion : finding.cause_expansions)
    text += fmt::format("  the other instruction is expanded from {}\n", to_string(expansion));
  return text;
}

std::string group_text(const RuleGroup& group, Shown shown) {
  const bool shows_all = shown == Shown::all || (shown == Shown::all_notes && group.severity == isa::Severity::note);
  const size_t count = group.findings.size();
  const size_t printed = shows_all ? count : std::min(count, kMostShownOfARule);
  std::string text = fmt::format("[{}] {}\n", group.rule, counted(count, to_string(group.severity)));
  for (size_t i = 0; i < printed; ++i) text += finding_lines(*group.findings[i].first, *group.findings[i].second);
  if (printed < count) text += fmt::format("  and {} more; --all prints them\n", with_commas(count - printed));
  return text + "\n";
}

std::string rules_table(const std::vector<RuleGroup>& groups) {
  if (groups.size() < 2) return "";
  std::vector<std::vector<std::string>> rows{{"count", "severity", "rule"}};
  for (const RuleGroup& group : groups)
    rows.push_back({with_commas(group.findings.size()), to_string(group.severity), group.rule});
  return table(rows, "rll") + "\n";
}

// Every file that fails is named, since its findings may be among those not printed.
std::string failing_files_table(const GateResult& result) {
  std::vector<std::vector<std::string>> rows{{"errors", "warnings", "file"}};
  for (const CheckedFile& file : result.files) {
    SeverityCounts counts;
    counts.add(file);
    if (result.fails(counts)) rows.push_back({with_commas(counts.errors), with_commas(counts.warnings), file.path});
  }
  return result.files.size() < 2 || rows.size() == 1 ? "" : table(rows, "rrl") + "\n";
}

std::string left_out_text(const GateResult& result, const CheckedFile& totals) {
  std::vector<std::string> parts;
  for (const auto& [count, why] : {std::pair{totals.suppressed, "suppressed by comments"},
                                   {totals.disabled, "of disabled rules"},
                                   {totals.known, "known from the baseline"}}) {
    if (count != 0) parts.push_back(fmt::format("{} {}", with_commas(count), why));
  }
  std::string text = parts.empty() ? "" : fmt::format("Left out: {}.\n", fmt::join(parts, ", "));
  if (result.gone == 0) return text;
  return text +
         fmt::format("Not found: {} of the baseline; --write-baseline renews it.\n", counted(result.gone, "finding"));
}

std::string gate_summary(const GateResult& result, const CheckedFile& totals) {
  const SeverityCounts counts = result.counts();
  std::string text =
      fmt::format("Checked {} ({})", counted(totals.kernels, "kernel"), counted(totals.instructions, "instruction"));
  if (result.files.size() > 1) text += " in " + counted(result.files.size() - result.unchecked(), "file");
  if (!totals.target.empty()) text += " for " + totals.target;
  if (totals.waves != 0)
    text += fmt::format(", and ran {} for races and stray accesses", counted(totals.waves, "wave"));
  text += fmt::format(": {}, {}", counted(counts.errors, "error"), counted(counts.warnings, "warning"));
  if (result.warnings_fail && counts.warnings != 0) text += " (failing, by --werror)";
  if (result.has_notes) text += ", " + counted(counts.notes, "note");
  if (result.unchecked() != 0) text += fmt::format("; {} could not be checked", counted(result.unchecked(), "file"));
  return text + ".\n";
}

}  // namespace

std::string check_text(const GateResult& result, Shown shown) {
  const std::vector<RuleGroup> groups = result.groups();
  const CheckedFile totals = result.totals();
  std::string text;
  for (const RuleGroup& group : groups) text += group_text(group, shown);
  text += failing_files_table(result) + rules_table(groups);
  for (const std::string& assumption : totals.assumptions) text += fmt::format("Assumed: {}\n", assumption);
  return text + left_out_text(result, totals) + gate_summary(result, totals);
}

std::string failure_text(const CheckedFile& file, bool is_one_of_several) {
  const Error& error = *file.failure;
  if (!is_one_of_several || error.location().file == file.path) return error.what();
  if (error.location().file.empty()) return Error({file.path}, error.message()).what();
  return fmt::format("{}\n  while checking {}", error.what(), file.path);
}

}  // namespace gcnsim::tools
