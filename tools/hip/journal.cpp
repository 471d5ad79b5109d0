#include "tools/hip/journal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstring>
#include <fstream>
#include <map>

#include "tools/report/json.hpp"

namespace gcnsim::hip {
namespace {

using tools::Json;

void visit_record(auto& record, const auto& field) {
  field("kernel", record.name);
  field("demangled", record.demangled_name);
  field("gpu", record.gpu);
  field("target", record.target);
  field("timed", record.timed);
  field("launches", record.launches);
  field("waves", record.waves);
  field("instructions", record.instructions);
  field("cycles", record.cycles);
  field("seconds", record.seconds);
  field("grid", record.grid);
  field("block", record.block);
  field("occupancy", record.occupancy);
  field("bottleneck", record.bottleneck);
  field("explanation", record.explanation);
  field("scheduled", record.scheduled);
  field("capture", record.capture);
  field("notes", record.notes);
  field("replaced", record.replaced);
  field("page", record.page);
  field("hot_line", record.hot_line);
}

Json record_json(const KernelRecord& record) {
  Json json;
  visit_record(record, [&](const char* key, const auto& value) { json[key] = value; });
  json["stalls"] = tools::to_json(record.stalls);
  const auto place = [](const std::optional<Location>& source) {
    return source ? tools::source_json({&*source, 1}) : Json();
  };
  json["findings"] = Json::array();
  for (const LaunchFinding& finding : record.findings) {
    json["findings"].push_back({{"rule", finding.rule},
                                {"severity", finding.severity},
                                {"message", finding.message},
                                {"launch", finding.launch},
                                {"source", place(finding.source)},
                                {"cause_source", place(finding.cause_source)}});
  }
  return json;
}

KernelRecord parse_record(const Json& json) {
  KernelRecord record;
  visit_record(record, [&](const char* key, auto& value) { json.at(key).get_to(value); });
  for (size_t cause = 0; cause < sim::kStallCount; ++cause) {
    record.stalls[cause] = json.at("stalls").value(std::string(name(static_cast<sim::Stall>(cause))), sim::Cycle{0});
  }
  const auto place = [](const Json& source) {
    return source.is_null() ? std::nullopt : std::optional(Location{source.at("file"), source.at("line")});
  };
  for (const Json& finding : json.at("findings")) {
    record.findings.push_back({finding.at("rule"), finding.at("severity"), finding.at("message"), finding.at("launch"),
                               place(finding.at("source")), place(finding.at("cause_source"))});
  }
  return record;
}

// One write, so that the lines of several processes do not mix.
void append_line(const std::string& path, const Json& json) {
  if (path.empty()) return;
  const std::string line = tools::to_text(json);
  const int file = open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
  const bool written = file >= 0 && write(file, line.data(), line.size()) == std::ssize(line);
  const int cause = errno;
  if (file >= 0) close(file);
  // A process may outlive `gcnsim exec`, and with it the journal.
  if (!written && cause != ENOENT) throw InputError({path}, std::string("cannot write it: ") + std::strerror(cause));
}

void add_once(std::vector<std::string>& list, const std::string& text) {
  if (std::ranges::find(list, text) == list.end()) list.push_back(text);
}

void add_launch(KernelRecord& sum, const KernelRecord& launch, bool is_longest) {
  sum.launches += launch.launches;
  sum.waves += launch.waves;
  sum.instructions += launch.instructions;
  sum.cycles += launch.cycles;
  sum.seconds += launch.seconds;
  for (size_t cause = 0; cause < sim::kStallCount; ++cause) sum.stalls[cause] += launch.stalls[cause];
  for (const std::string& note : launch.notes) add_once(sum.notes, note);
  if (!launch.capture.empty()) sum.capture = launch.capture;
  if (!launch.page.empty()) sum.page = launch.page;
  sum.findings.insert(sum.findings.end(), launch.findings.begin(), launch.findings.end());
  if (!is_longest) return;
  sum.hot_line = launch.hot_line;
  sum.grid = launch.grid;
  sum.block = launch.block;
  sum.occupancy = launch.occupancy;
  sum.bottleneck = launch.bottleneck;
  sum.explanation = launch.explanation;
}

}  // namespace

double Journal::seconds() const {
  double sum = 0;
  for (const KernelRecord& kernel : kernels) sum += kernel.seconds;
  return sum;
}

int64_t Journal::launches() const {
  int64_t sum = 0;
  for (const KernelRecord& kernel : kernels) sum += kernel.launches;
  return sum;
}

int64_t Journal::errors() const {
  int64_t sum = 0;
  for (const KernelRecord& kernel : kernels)
    sum += std::ranges::count(kernel.findings, "error", &LaunchFinding::severity);
  return sum;
}

void append_launch(const std::string& path, const KernelRecord& launch) { append_line(path, record_json(launch)); }

void append_refusal(const std::string& path, const std::string& function) { append_line(path, function); }

void append_module(const std::string& path, const std::string& file) { append_line(path, Json::array({file})); }

Journal read_journal(const std::string& path) {
  struct Row {
    size_t index;
    sim::Cycle longest;
  };
  Journal journal;
  std::map<std::string, Row> rows;
  std::ifstream in(path);
  // A line with no end was cut short when its process was killed.
  for (std::string line; std::getline(in, line) && !in.eof();) {
    const Json json = Json::parse(line);
    if (json.is_string()) {
      add_once(journal.unsupported, json.get<std::string>());
      continue;
    }
    if (json.is_array()) {
      add_once(journal.modules, json.front().get<std::string>());
      continue;
    }
    const KernelRecord launch = parse_record(json);
    const auto [row, is_new] = rows.try_emplace(launch.name + ' ' + launch.target, journal.kernels.size(), 0);
    if (is_new) {
      journal.kernels.push_back(launch);
    } else {
      add_launch(journal.kernels[row->second.index], launch, launch.cycles > row->second.longest);
    }
    row->second.longest = std::max(row->second.longest, launch.cycles);
  }
  return journal;
}

std::string journal_json(const Journal& journal, int exit_status) {
  Json json = tools::json_report();
  json["gpu"] = journal.kernels.empty() ? Json() : Json(journal.kernels.front().gpu);
  json["exit_status"] = exit_status;
  json["launches"] = journal.launches();
  json["seconds"] = journal.seconds();
  json["kernels"] = Json::array();
  for (const KernelRecord& kernel : journal.kernels) json["kernels"].push_back(record_json(kernel));
  json["unsupported"] = journal.unsupported;
  return tools::to_text(json);
}

}  // namespace gcnsim::hip
