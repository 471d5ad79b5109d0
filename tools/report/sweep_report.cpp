#include "tools/report/sweep_report.hpp"

#include <fmt/format.h>

#include "tools/api/sweep.hpp"
#include "tools/report/profile_json.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

// "waves", "set:clock_mhz", "defsym:N", "arg:n".
std::string axis_name(const SweepAxis& axis) {
  return fmt::format("{}{}{}", flag_of(axis.kind), axis.name.empty() ? "" : ":", axis.name);
}

std::vector<std::vector<std::string>> sweep_rows(const std::vector<SweepAxis>& axes, const SweepResult& result) {
  std::vector<std::vector<std::string>> rows = {{"point"}};
  for (const SweepAxis& axis : axes) rows[0].push_back(axis_name(axis));
  rows[0].insert(rows[0].end(), {"cycles", "seconds", "instructions", "occupancy", "findings", "bottleneck"});
  for (const SweepPoint& point : result.points) {
    std::vector<std::string>& row = rows.emplace_back(point.values);
    row.insert(row.begin(), std::to_string(point.number));
    if (!point.error.empty()) {
      row.insert(row.end(), {"", "", "", "", "", "error"});
      continue;
    }
    row.insert(row.end(),
               {std::to_string(point.cycles), fmt::format("{:.6g}", point.seconds), std::to_string(point.instructions),
                std::to_string(point.occupancy), std::to_string(point.finding_count), point.bottleneck});
  }
  return rows;
}

// After the table's columns, so that those keep their places.
void add_rate_columns(const SweepResult& result, std::vector<std::vector<std::string>>& rows) {
  rows[0].insert(rows[0].end(), {"flops", "flops_per_second", "flops_share"});
  for (const std::string level : {"lds", "l1", "l2", "dram"})
    rows[0].insert(rows[0].end(), {level + "_bytes_per_second", level + "_share"});
  for (size_t i = 0; i < result.points.size(); ++i) {
    const SweepPoint& point = result.points[i];
    std::vector<std::string>& row = rows[i + 1];
    const auto add = [&](uint64_t amount, double peak) {
      const double rate = ratio(amount, point.seconds);
      row.insert(row.end(), {fmt::format("{:.6g}", rate), fmt::format("{:.6g}", ratio(rate, peak))});
    };
    if (point.error.empty()) {
      row.push_back(std::to_string(point.throughput.flops));
      add(point.throughput.flops, point.throughput.peak_flops);
      for (const Traffic& traffic : point.throughput.traffic) add(traffic.bytes, traffic.peak);
    }
    row.resize(rows[0].size());
  }
}

Json point_json(const std::vector<SweepAxis>& axes, const SweepPoint& point) {
  Json json;
  json["point"] = point.number;
  Json& values = json["values"] = Json::object();
  for (size_t i = 0; i < axes.size(); ++i) values[axis_name(axes[i])] = point.values[i];
  if (!point.error.empty()) {
    json["error"] = point.error;
    return json;
  }
  json["gpu"] = point.gpu;
  json["waves"] = point.waves;
  json["instructions"] = point.instructions;
  json["cycles"] = point.cycles;
  json["seconds"] = point.seconds;
  json["occupancy"] = point.occupancy;
  Json& stalls = json["stalls"] = Json::object();
  for (const auto& [cause, cycles] : point.stalls) stalls[cause] = cycles;
  json["bottleneck"] = point.bottleneck;
  json["finding_count"] = point.finding_count;
  json["flops"] = point.throughput.flops;
  add_rates(point.throughput, point.seconds, json);
  return json;
}

}  // namespace

std::string sweep_table(const std::vector<SweepAxis>& axes, const SweepResult& result) {
  const auto rows = sweep_rows(axes, result);
  return table(rows, std::string(rows[0].size() - 1, 'r') + "l");
}

std::string sweep_csv(const std::vector<SweepAxis>& axes, const SweepResult& result) {
  std::string text;
  auto rows = sweep_rows(axes, result);
  add_rate_columns(result, rows);
  for (std::vector<std::string>& row : rows) {
    for (std::string& field : row) field = csv_field(field);
    text += fmt::format("{}\n", fmt::join(row, ","));
  }
  return text;
}

std::string sweep_json(const std::vector<SweepAxis>& axes, const SweepResult& result) {
  Json json = json_report();
  json["total_points"] = result.total_points;
  Json& listed = json["points"] = Json::array();
  for (const SweepPoint& point : result.points) listed.push_back(point_json(axes, point));
  return to_text(json);
}

}  // namespace gcnsim::tools
