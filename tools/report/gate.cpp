#include "tools/report/gate.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "tools/report/named_files.hpp"

namespace gcnsim::tools {
namespace {

CheckedFile check_or_fail(const std::string& path, const GateSettings& settings) {
  try {
    return open_for_command(path, settings.options).check(settings.check).details->file;
  } catch (const OutputClash&) {
    throw;
  } catch (const KernelFault& fault) {
    return {.path = path, .failure = fault, .faulted = true};
  } catch (const InputError& error) {
    return {.path = path, .failure = error};
  }
}

}  // namespace

void SeverityCounts::add(const CheckedFile& file) {
  for (const Diagnostic& finding : file.findings) {
    ++(finding.severity == isa::Severity::error     ? errors
       : finding.severity == isa::Severity::warning ? warnings
                                                    : notes);
  }
}

CheckedFile GateResult::totals() const {
  CheckedFile sum;
  std::set<std::string> targets;
  std::set<std::string> assumed;
  for (const CheckedFile& file : files) {
    if (!file.failure) targets.insert(file.target);
    for (const auto count : {&CheckedFile::kernels, &CheckedFile::instructions, &CheckedFile::disabled,
                             &CheckedFile::suppressed, &CheckedFile::known}) {
      sum.*count += file.*count;
    }
    sum.waves += file.waves;
    for (const std::string& assumption : file.assumptions) {
      if (assumed.insert(assumption).second) sum.assumptions.push_back(assumption);
    }
  }
  if (targets.size() == 1) sum.target = *targets.begin();
  return sum;
}

SeverityCounts GateResult::counts() const {
  SeverityCounts sum;
  for (const CheckedFile& file : files) sum.add(file);
  return sum;
}

std::vector<RuleGroup> GateResult::groups() const {
  std::map<std::pair<isa::Severity, std::string>, RuleGroup> by_rule;
  for (const CheckedFile& file : files) {
    for (const Diagnostic& finding : file.findings) {
      const auto entry =
          by_rule.try_emplace({finding.severity, finding.rule}, RuleGroup{finding.rule, finding.severity});
      entry.first->second.findings.emplace_back(&file, &finding);
    }
  }
  std::vector<RuleGroup> sorted;
  sorted.reserve(by_rule.size());
  for (auto& [key, group] : by_rule) sorted.push_back(std::move(group));
  std::ranges::stable_sort(
      sorted, {}, [](const RuleGroup& group) { return std::pair(group.severity, -std::ssize(group.findings)); });
  return sorted;
}

size_t GateResult::unchecked() const {
  return std::ranges::count_if(files, [](const CheckedFile& file) { return file.failure.has_value(); });
}

GateResult run_gate(const std::vector<std::string>& paths, const GateSettings& settings) {
  // A fault of the options is told once, and not for each file.
  read_options(settings.options, command_front_end());
  note_input(settings.options.launch_file);
  for (const std::string& path : paths) note_input(path);

  GateResult result{.has_notes = settings.check.notes, .warnings_fail = settings.warnings_fail};
  std::set<std::string> seen;
  for (const std::string& path : paths) {
    if (!seen.insert(path_from("", path)).second) continue;
    if (settings.on_file) settings.on_file(path);
    CheckedFile& file = result.files.emplace_back(check_or_fail(path, settings));
    if (file.failure) continue;
    result.gone += settings.baseline.excuse(file);
  }
  return result;
}

}  // namespace gcnsim::tools
