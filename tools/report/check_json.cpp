#include "tools/report/check_report.hpp"
#include "tools/report/json.hpp"

namespace gcnsim::tools {
namespace {

Json diagnostic_json(const CheckedFile& file, const Diagnostic& finding) {
  return {{"kind", finding.kind},
          {"severity", to_string(finding.severity)},
          {"line", finding.location.line},
          {"cause_line", finding.cause ? Json(finding.cause->line) : Json()},
          {"message", finding.message},
          {"kernel", finding.kernel},
          {"offset", finding.offset},
          {"rule", finding.rule},
          {"source", source_json(finding.sources)},
          {"cause_source", source_json(finding.cause_sources)},
          {"file", file.path},
          {"instruction", finding.instruction_text},
          {"cause", finding.cause_text}};
}

Json sums_json(const CheckedFile& sums, const SeverityCounts& counts) {
  return {{"target", sums.target.empty() ? Json() : Json(sums.target)},
          {"kernels", sums.kernels},
          {"instructions", sums.instructions},
          {"waves", sums.waves},
          {"errors", counts.errors},
          {"warnings", counts.warnings},
          {"notes", counts.notes},
          {"suppressed", sums.suppressed},
          {"disabled", sums.disabled},
          {"known", sums.known}};
}

}  // namespace

std::string check_json(const GateResult& result) {
  const CheckedFile totals = result.totals();
  Json json = json_report();
  json.update(sums_json(totals, result.counts()));
  json["gone"] = result.gone;
  Json findings = Json::array();
  Json files = Json::array();
  for (const CheckedFile& file : result.files) {
    for (const Diagnostic& finding : file.findings) findings.push_back(diagnostic_json(file, finding));
    SeverityCounts counts;
    counts.add(file);
    files.push_back({{"file", file.path}, {"failure", file.failure ? Json(file.failure->what()) : Json()}});
    files.back().update(sums_json(file, counts));
  }
  json["assumptions"] = totals.assumptions;
  json["rules"] = Json::array();
  for (const RuleGroup& group : result.groups()) {
    json["rules"].push_back(
        {{"rule", group.rule}, {"severity", to_string(group.severity)}, {"count", group.findings.size()}});
  }
  json["files"] = std::move(files);
  json["findings"] = std::move(findings);
  return to_text(json);
}

}  // namespace gcnsim::tools
