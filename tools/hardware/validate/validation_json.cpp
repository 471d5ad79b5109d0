#include <algorithm>

#include "tools/hardware/validate/validation_report.hpp"
#include "tools/report/json.hpp"

namespace gcnsim::tools {
namespace {

Json errors_json(const ErrorSummary& errors) {
  const auto figure = [&](double value) { return errors.rows == 0 ? Json() : Json(value); };
  return {{"rows", errors.rows},
          {"exact", errors.exact},
          {"median_error", figure(errors.median)},
          {"mean_error", figure(errors.mean)},
          {"worst_error", figure(errors.worst)}};
}

Json group_json(const ResultGroup& group) {
  Json json = errors_json(group.all);
  json["fitted"] = errors_json(group.fitted);
  // The older name is kept for programs that read it.
  json["held_out"] = errors_json(group.not_fitted);
  json["not_fitted"] = errors_json(group.not_fitted);
  json["experiments"] = group.experiments;
  json["mean_experiment_error"] = group.experiment_mean;
  return json;
}

Json measurement_json(const Measurement& row) {
  Json json = {{"id", row.id}, {"suite", row.suite}, {"family", row.family}, {"experiment", row.experiment}};
  for (const char* key : {"gpu", "label", "unit", "source"}) json[key] = row.variables.text(key);
  return json;
}

}  // namespace

std::string validation_json(std::span<const Measurement> rows, std::span<const RowResult> results) {
  Json report = json_report();
  report["suites"] = report["families"] = Json::object();
  report["rows"] = report["left_out"] = Json::array();
  for (const ResultGroup& suite : group_by(results, &Measurement::suite)) {
    Json& json = report["suites"][suite.first().suite] = group_json(suite);
    json["left_out"] = std::ranges::count_if(
        rows, [&](const Measurement& row) { return row.suite == suite.first().suite && !row.left_out().empty(); });
  }
  for (const ResultGroup& family : group_by(results, &Measurement::family)) {
    Json& json = report["families"][family.first().family] = group_json(family);
    json["suite"] = family.first().suite;
    json["title"] = family.first().title;
  }
  for (const RowResult& one : results) {
    Json& json = report["rows"].emplace_back(measurement_json(*one.row));
    json["hardware"] = one.hardware;
    json["model"] = one.model;
    json["error"] = one.error();
    json["fitted"] = one.fitted;
    json["scaled"] = one.scaled;
  }
  for (const Measurement& row : rows) {
    if (!row.left_out().empty()) report["left_out"].emplace_back(measurement_json(row))["reason"] = row.left_out();
  }
  return to_text(report);
}

}  // namespace gcnsim::tools
