#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "tools/hardware/validate/validation_report.hpp"

namespace gcnsim::tools {
namespace {

constexpr size_t kValidationColumns = 116;

std::string family_table(const ResultGroup& family) {
  size_t id_width = 3;
  for (const RowResult& one : family.results) id_width = std::max(id_width, one.row->id.size());
  std::string text = fmt::format("{}: {}\n  {:<{}}  {:<7}  {:>9}  {:>9}  {:>7}\n", family.first().family,
                                 family.first().title, "row", id_width, "gpu", "hardware", "model", "error");
  for (const RowResult& one : family.results) {
    const Variables& row = one.row->variables;
    text += fmt::format("  {:<{}}  {:<7}  {:>9.5g}  {:>9.5g}  {:>+6.1f}% {}{} {}: {}\n", one.row->id, id_width,
                        row.text("gpu"), one.hardware, one.model, 100 * one.error(), one.fitted ? 'f' : ' ',
                        one.scaled ? 's' : ' ', row.text("unit"), row.text("label"));
  }
  return text + "\n";
}

std::string left_out_list(std::span<const Measurement> rows) {
  std::string text;
  for (const auto& [reason, ids] : left_out_by_reason(rows)) {
    text += fmt::format("Left out, {} row{}: {}\n", ids.size(), ids.size() == 1 ? "" : "s", reason);
    std::string line = " ";
    for (const std::string& id : ids) {
      if (line.size() + id.size() >= kValidationColumns) text += std::exchange(line, " ") + "\n";
      line += " " + id;
    }
    text += line + "\n";
  }
  return text.empty() ? text : text + "\n";
}

std::string summary_columns(const ErrorSummary& errors) {
  if (errors.rows == 0) return fmt::format("{:>6}{:>8}{:>8}", 0, "-", "-");
  return fmt::format("{:>6}{:>7.1f}%{:>7.1f}%", errors.rows, 100 * errors.median, 100 * errors.mean);
}

std::string summary_line(const std::string& name, const ResultGroup& group) {
  return fmt::format("{:<18}{}{:>7.0f}%{:>7}  {}{:>8}{:>7.1f}%\n", name, summary_columns(group.all),
                     100 * group.all.worst, group.all.exact, summary_columns(group.not_fitted), group.experiments,
                     100 * group.experiment_mean);
}

}  // namespace

std::vector<std::pair<std::string, std::vector<std::string>>> left_out_by_reason(std::span<const Measurement> rows) {
  std::vector<std::pair<std::string, std::vector<std::string>>> reasons;
  for (const Measurement& row : rows) {
    const std::string reason = row.left_out();
    if (reason.empty()) continue;
    auto found = std::ranges::find_if(reasons, [&](const auto& entry) { return entry.first == reason; });
    if (found == reasons.end()) found = reasons.insert(found, {reason, {}});
    found->second.push_back(row.id);
  }
  return reasons;
}

std::string validation_text(std::span<const Measurement> rows, std::span<const RowResult> results) {
  std::string text =
      "Hardware figures are other people's published measurements; --json gives the source of each.\n"
      "f: a figure of the model was set from this row, or for it. s: scaled from a smaller simulation.\n\n";
  for (const ResultGroup& family : group_by(results, &Measurement::family)) text += family_table(family);
  text += left_out_list(rows);
  text += fmt::format("{:<20}{:<39}{:<26}{}\n", "", "all rows", "  not used for fitting", "experiments");
  text += fmt::format("{0:<18}{1:>6}{2:>8}{3:>8}{4:>8}{5:>7}  {1:>6}{2:>8}{3:>8}{6:>8}{3:>8}\n", "Absolute error",
                      "rows", "median", "mean", "worst", "exact", "count");
  for (const ResultGroup& suite : group_by(results, &Measurement::suite)) {
    text += summary_line(std::string(std::ranges::find(kSuites, suite.first().suite, &Suite::name)->title), suite);
    for (const ResultGroup& family : group_by(suite.results, &Measurement::family)) {
      text += summary_line("  " + family.first().family, family);
    }
  }
  return text;
}

}  // namespace gcnsim::tools
