#include <fmt/format.h>
#include <oneapi/tbb/parallel_for.h>

#include <cinttypes>
#include <memory>
#include <mutex>

#include "tools/api/bottleneck.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/sweep_space.hpp"
#include "tools/report/json.hpp"
#include "tools/report/output.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

struct SweepOptions {
  std::string file;
  JobOptions job;
  std::string waves;
  std::string iterations;
  std::string shard = "1/1";
  bool csv = false;
};

struct SweepPoint {
  uint64_t number = 0;
  std::string gpu;
  sim::Cycle cycles = 0;
  double seconds = 0;
  uint64_t instructions = 0;
  uint64_t waves = 0;
  uint32_t occupancy = 0;
  sim::StallCycles stalls;
  std::string bottleneck;
  size_t findings = 0;
  std::string error;
  ExitStatus status = kExitOk;
};

// Dealt in turn, so that a sweep from small to large gives every shard some of each.
std::vector<SweepPoint> shard_points(const std::string& shard, uint64_t size) {
  uint32_t index = 0;
  uint32_t count = 0;
  int length = 0;
  std::sscanf(shard.c_str(), "%9" SCNu32 "/%9" SCNu32 "%n", &index, &count, &length);
  if (static_cast<size_t>(length) != shard.size() || index < 1 || index > count || count > INT32_MAX) {
    throw InputError(fmt::format("--shard takes I/N, with I from 1 to N, not '{}'", shard));
  }
  std::vector<SweepPoint> points;
  for (uint64_t number = index - 1; number < size; number += count) points.push_back({.number = number});
  return points;
}

void simulate_point(const Job& job, SweepPoint& point) {
  isa::Memory memory;
  const sim::Profile profile =
      sim::simulate(job.gpu, sim::prepare_launch(job.program, job.request, memory), memory, job.run_options);
  point = {.number = point.number,
           .gpu = job.gpu.name,
           .cycles = profile.cycles,
           .seconds = job.gpu.seconds(profile.cycles),
           .instructions = profile.instructions,
           .waves = profile.waves,
           .occupancy = profile.occupancy.waves_per_simd,
           .stalls = profile.stalls,
           .bottleneck = find_bottleneck(job.gpu, job.program, profile).name,
           .findings = profile.findings.size()};
}

// A point that fails is reported in its row, and the others still run.
void simulate_points(const SweepOptions& options, const SweepSpace& space, std::vector<SweepPoint>& points) {
  const std::string content = isa::read_file(options.file);
  ProgressLine progress;
  std::mutex progress_mutex;
  size_t done = 0;
  tbb::parallel_for(size_t{0}, points.size(), [&](size_t i) {
    SweepPoint& point = points[i];
    try {
      simulate_point(load_job(content, options.file, space.options(point.number)), point);
    } catch (const Error& error) {
      point.error = error.what();
      point.status = dynamic_cast<const KernelFault*>(&error) != nullptr ? kExitKernelFault : kExitBadInput;
    }
    const std::scoped_lock lock(progress_mutex);
    ++done;
    progress.update([&] { return fmt::format("{} of {} done", with_commas(done), counted(points.size(), "point")); });
  });
}

std::vector<std::vector<std::string>> sweep_rows(const SweepSpace& space, const std::vector<SweepPoint>& points) {
  std::vector<std::vector<std::string>> rows = {space.names()};
  rows[0].insert(rows[0].begin(), "point");
  rows[0].insert(rows[0].end(), {"cycles", "seconds", "instructions", "occupancy", "findings", "bottleneck"});
  for (const SweepPoint& point : points) {
    std::vector<std::string>& row = rows.emplace_back(space.values(point.number));
    row.insert(row.begin(), std::to_string(point.number));
    if (point.status != kExitOk) {
      row.insert(row.end(), {"", "", "", "", "", "error"});
      continue;
    }
    row.insert(row.end(),
               {std::to_string(point.cycles), fmt::format("{:.6g}", point.seconds), std::to_string(point.instructions),
                std::to_string(point.occupancy), std::to_string(point.findings), point.bottleneck});
  }
  return rows;
}

// RFC 4180. A spreadsheet would run text that starts like a formula, so that gets a leading apostrophe.
std::string csv_field(std::string text) {
  if (text.find_first_of("=+-@\t\r") == 0 && !sim::parse_element(sim::ElementType::f64, text)) text.insert(0, "'");
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + "\"";
}

std::string sweep_csv(std::vector<std::vector<std::string>> rows) {
  std::string text;
  for (std::vector<std::string>& row : rows) {
    for (std::string& field : row) field = csv_field(field);
    text += fmt::format("{}\n", fmt::join(row, ","));
  }
  return text;
}

Json point_json(const SweepSpace& space, const SweepPoint& point) {
  Json json;
  json["point"] = point.number;
  Json& values = json["values"] = Json::object();
  const std::vector<std::string> chosen = space.values(point.number);
  for (size_t i = 0; const std::string& name : space.names()) values[name] = chosen[i++];
  if (point.status != kExitOk) {
    json["error"] = point.error;
    return json;
  }
  json["gpu"] = point.gpu;
  json["waves"] = point.waves;
  json["instructions"] = point.instructions;
  json["cycles"] = point.cycles;
  json["seconds"] = point.seconds;
  json["occupancy"] = point.occupancy;
  json["stalls"] = to_json(point.stalls);
  json["bottleneck"] = point.bottleneck;
  json["finding_count"] = point.findings;
  return json;
}

int sweep(const SweepOptions& options) {
  if (options.csv && options.job.json) throw InputError("give --csv or --json, not both");
  const SweepSpace space(options.job, options.waves, options.iterations);
  std::vector<SweepPoint> points = shard_points(options.shard, space.size());
  simulate_points(options, space, points);

  ExitStatus status = kExitOk;
  std::vector<std::string> errors;
  for (const SweepPoint& point : points) {
    if (status == kExitOk) status = point.status;
    if (point.status != kExitOk && std::ranges::find(errors, point.error) == errors.end())
      errors.push_back(point.error);
  }
  if (!errors.empty()) fmt::print(stderr, "{}\n", fmt::join(errors, "\n"));
  const auto bad_input = [](const SweepPoint& point) { return point.status == kExitBadInput; };
  if (!points.empty() && std::ranges::all_of(points, bad_input)) return kExitBadInput;

  if (options.job.json) {
    Json json = json_report();
    json["total_points"] = space.size();
    Json& listed = json["points"] = Json::array();
    for (const SweepPoint& point : points) listed.push_back(point_json(space, point));
    print(to_text(json));
  } else {
    const auto rows = sweep_rows(space, points);
    print(options.csv ? sweep_csv(rows) : table(rows, std::string(rows[0].size() - 1, 'r') + "l"));
  }
  return status;
}

}  // namespace

Action sweep_command(Flags& flags) {
  const auto options = std::make_shared<SweepOptions>();
  flags.describe("Simulate one kernel over a product of values",
                 "  gcnsim sweep loop.s --waves 1..8 --defsym UNROLL=1,2,4\n"
                 "  gcnsim sweep fir.s --launch fir.yaml --arg taps=8..64:8 --set l1.kib=0,16 --csv\n"
                 "  gcnsim sweep fir.s --launch fir.yaml --grid 16,64,256 --shard 2/4 --json\n\n"
                 "--gpu, --set, --defsym, --arg, --grid, --block, --waves and --iterations take lists: values with\n"
                 "commas between them, FIRST..LAST or FIRST..LAST:STEP. Write a two-dimensional size as 16x16.");
  flags.text("FILE", "", options->file, "Assembly, a listing or a code object; - for standard input", true);
  add_input_flags(flags, options->job);
  add_workload_flags(flags, options->job);
  flags.text("--waves", "LIST", options->waves, "Run this many waves on one compute unit");
  flags.text("--iterations", "LIST", options->iterations, "Repeat a snippet, as a loop body");
  flags.text("--shard", "I/N", options->shard, "Run only the I-th of N shares of the points, counting from 1");
  flags.flag("--csv", options->csv, "Print CSV");
  return [options] { return sweep(*options); };
}

}  // namespace gcnsim::tools
