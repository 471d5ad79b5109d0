#include "tools/hardware/probe/results.hpp"

#include <fmt/format.h>

#include "tools/hardware/probe/calibration.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::probe {
namespace {

using tools::Json;

constexpr std::string_view kResultsFormat = "gcnsim-probe";
constexpr int kResultsVersion = 1;

void add_samples(Json& json, const Samples& samples) {
  json["median"] = samples.median();
  json["spread"] = samples.spread();
  json["samples"] = samples.values;
}

Samples parse_samples(const Json& json) {
  json.at("samples").at(0);
  return {json.at("samples").get<std::vector<double>>()};
}

void add_card(Json& json, const Results& results) {
  const Card& card = results.card;
  json["simulated"] = card.simulated;
  json["date"] = results.date;
  Json& device = json["device"];
  device["name"] = card.name;
  device["target"] = to_string(card.target);
  device["compute_units"] = card.compute_units;
  device["clock_mhz"] = card.clock_mhz;
  device["driver"] = card.driver;
  device["runtime"] = card.runtime;
}

void add_kernels(Json& json, const Results& results) {
  json["kernels"] = Json::array();
  for (const KernelResult& kernel : results.kernels) {
    Json& entry = json["kernels"].emplace_back();
    entry["file"] = kernel.file;
    entry["kernel"] = kernel.kernel;
    entry["unit"] = "ns";
    add_samples(entry, kernel.nanoseconds);
    entry["model"] = kernel.model_nanoseconds;
    entry["unlike_model"] = kernel.unlike_model;
  }
  if (results.unlike_each_other) json["unlike_each_other"] = *results.unlike_each_other;
}

Results results_from(const Json& json) {
  using Names = std::vector<std::string>;
  const Json& device = json.at("device");
  Results results{
      {device.at("name"), isa::parse_target(device.at("target").get<std::string>()), device.at("compute_units"),
       device.at("clock_mhz"), device.at("driver"), device.at("runtime"), json.at("simulated")},
      json.at("date")};
  for (const Json& entry : json.at("probes")) {
    results.probes.push_back({entry.at("name"), entry.at("digest"), entry.at("unit"), parse_samples(entry)});
  }
  for (const Json& entry : json.at("kernels")) {
    results.kernels.push_back({entry.at("file"), entry.at("kernel"), parse_samples(entry), entry.at("model"),
                               entry.at("unlike_model").get<Names>()});
  }
  if (json.contains("unlike_each_other")) results.unlike_each_other = json["unlike_each_other"].get<Names>();
  return results;
}

std::string sameness(const std::vector<std::string>& unlike) {
  return unlike.empty() ? "the same, bit for bit"
                        : tools::one_line(fmt::format("different in {}", fmt::join(unlike, ", ")));
}

}  // namespace

std::string results_heading(const Results& results) {
  const Card& card = results.card;
  return tools::one_line(fmt::format("{}: {}, {} compute units at {} MHz, driver {}, {}", card.name,
                                     to_string(card.target), card.compute_units, card.clock_mhz, card.driver,
                                     results.date)) +
         (card.simulated ? "\nSIMULATED: these figures come from `gcnsim exec`, and say nothing about hardware.\n"
                         : "\n");
}

std::string kernels_text(const Results& results) {
  if (results.kernels.empty()) return "";
  const auto time = [](double nanoseconds) { return tools::duration_text(nanoseconds / 1e9); };
  std::vector<std::vector<std::string>> rows{
      {"file", results.card.simulated ? "simulated" : "measured", "spread", "model", "outputs against the model's"}};
  for (const KernelResult& kernel : results.kernels) {
    rows.push_back({tools::one_line(kernel.file), time(kernel.nanoseconds.median()), time(kernel.nanoseconds.spread()),
                    time(kernel.model_nanoseconds), sameness(kernel.unlike_model)});
  }
  std::string text = "\n" + tools::table(rows, "lrrrl");
  if (results.unlike_each_other) {
    const KernelResult& first = results.kernels.front();
    const KernelResult& second = results.kernels.back();
    text += fmt::format("\nThe second is {:.3f} times as fast; the model says {:.3f}. Their outputs are {}.\n",
                        first.nanoseconds.median() / second.nanoseconds.median(),
                        first.model_nanoseconds / second.model_nanoseconds, sameness(*results.unlike_each_other));
  }
  return text;
}

std::string results_json(const Results& results) {
  Json json = tools::json_report();
  json["format"] = kResultsFormat;
  json["version"] = kResultsVersion;
  add_card(json, results);
  json["probes"] = Json::array();
  for (const ProbeResult& probe : results.probes) {
    Json& entry = json["probes"].emplace_back();
    entry["name"] = probe.name;
    entry["digest"] = probe.digest;
    entry["unit"] = probe.time_unit;
    add_samples(entry, probe.samples);
  }
  add_kernels(json, results);
  return tools::to_text(json);
}

Results parse_results(const std::string& text, const std::string& path) {
  const auto refusal = [&](const std::string& why) { return InputError({path}, why); };
  const Json json = Json::parse(text, nullptr, false);
  if (!json.is_object() || !json.contains("format") || json["format"] != kResultsFormat) {
    throw refusal("this is not a whole results file; make one with `gcnsim probe`");
  }
  try {
    if (json.at("version") > kResultsVersion) throw refusal("these results are in a newer format; upgrade gcnsim");
    return results_from(json);
  } catch (const Json::exception& problem) {
    throw refusal(fmt::format("the results file is damaged ({}); run `gcnsim probe` again", problem.what()));
  } catch (const InputError& problem) {
    throw refusal(problem.message());
  }
}

std::string calibration_json(const Results& results, const Calibration& calibration, const std::string& description) {
  Json json = tools::json_report();
  json["gpu"] = calibration.base.name;
  json["hardware"] = !results.card.simulated;
  add_card(json, results);
  json["probes"] = Json::array();
  for (const Comparison& row : calibration.rows) {
    Json& entry = json["probes"].emplace_back();
    entry["name"] = row.probe.name;
    entry["unit"] = row.probe.time_unit();
    entry["median"] = row.median;
    entry["spread"] = row.spread;
    entry["model"] = row.model;
    entry["agrees"] = row.agrees(row.model);
    if (row.fitted_model) entry["fitted_model"] = *row.fitted_model;
  }
  json["skipped"] = calibration.skipped;
  add_kernels(json, results);
  if (!description.empty()) {
    json["fitted"] = Json::object();
    for (const Change& change : calibration.changes) json["fitted"][change.key] = change.after;
    json["description"] = description;
  }
  return tools::to_text(json);
}

}  // namespace gcnsim::probe
