#include "tools/hardware/trace/thread_trace.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "isa/number_text.hpp"
#include "isa/reader/reader.hpp"
#include "sim/cu/fast/stamp.hpp"
#include "tools/hardware/trace/trace_files.hpp"

namespace gcnsim::tools {
namespace {

namespace fs = std::filesystem;

constexpr const char* kEmptyTrace =
    "the trace is empty: no wave of this dispatch ran on the traced compute unit. Trace another dispatch, or choose "
    "the unit with rocprofv3's --att-target-cu";

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code unreadable;
  std::vector<fs::path> entries(fs::directory_iterator(folder, unreadable), fs::directory_iterator{});
  std::ranges::sort(entries);
  return entries;
}

// Calls `use` with the file's JSON, and says which file it was if that is not as expected.
template <class Use>
auto with_json(const fs::path& path, const Use& use) {
  try {
    return use(nlohmann::json::parse(isa::read_file(path)));
  } catch (const nlohmann::json::parse_error& error) {
    throw InputError({path},
                     fmt::format("the trace is truncated or damaged: its JSON breaks off at byte {}", error.byte));
  } catch (const nlohmann::json::exception& error) {
    throw InputError({path}, fmt::format("this is not what rocprofv3 --att writes: {}", error.what()));
  }
}

// Each wave's file, with its shader engine.
std::vector<std::pair<std::string, fs::path>> wave_files(const fs::path& folder) {
  return with_json(folder / "filenames.json", [&](const nlohmann::json& index) {
    if (index.value("gfxip", 9) > 9 || index.value("gfxv", "") == "navi") {
      throw InputError({folder},
                       "this is a trace of an RDNA GPU, which has another pipeline: gcnsim is for GCN and CDNA");
    }
    if (!index.value("thread_trace", true)) throw InputError({folder}, "this holds PC samples, and no thread trace");
    std::vector<std::pair<std::string, fs::path>> files;
    const nlohmann::json engines = index.value("wave_filenames", nlohmann::json());
    for (const auto& [engine, simds] : engines.items()) {
      for (const nlohmann::json& slots : simds) {
        for (const nlohmann::json& waves : slots) {
          for (const nlohmann::json& wave : waves) {
            files.emplace_back(engine, folder / fs::path(wave.at(0).get<std::string>()).filename());
          }
        }
      }
    }
    return files;
  });
}

bool is_dispatch(const fs::path& folder) {
  std::error_code unreadable;
  return fs::exists(folder / "filenames.json", unreadable) || fs::exists(folder / "code.json", unreadable);
}

fs::path choose_dispatch(const fs::path& folder) {
  if (is_dispatch(folder)) return folder;
  std::vector<std::string> dispatches;
  for (const fs::path& entry : entries_of(folder)) {
    if (is_dispatch(entry)) dispatches.push_back(entry);
  }
  if (dispatches.empty()) {
    throw InputError({folder}, "this holds no thread trace: give the ui_output folder that rocprofv3 --att wrote");
  }
  std::erase_if(dispatches, [](const std::string& dispatch) { return wave_files(dispatch).empty(); });
  if (dispatches.empty()) throw InputError({folder}, kEmptyTrace);
  if (dispatches.size() == 1) return dispatches.front();
  throw InputError({folder}, fmt::format("this holds {} traced dispatches; name one:\n  {}", dispatches.size(),
                                         fmt::join(dispatches, "\n  ")));
}

std::vector<TraceRow> code_rows(const nlohmann::json& file) {
  std::vector<TraceRow> rows;
  for (const nlohmann::json& row : file.at("code")) {
    rows.push_back({.text = row.at(0),
                    .source = row.at(3),
                    .line = row.at(2),
                    .code_object = row.at(4),
                    .address = row.at(5),
                    .hits = row.at(6)});
  }
  return rows;
}

// A row that names a function has the address of the function's first instruction.
std::vector<TraceRow> fold_names(std::vector<TraceRow> rows) {
  const auto place = [](const TraceRow& row) { return std::pair(row.code_object, row.address); };
  std::map<std::pair<uint32_t, uint64_t>, std::string> names;
  for (const TraceRow& row : rows) {
    if (row.text.starts_with("; ")) names[place(row)] = row.text.substr(2);
  }
  std::erase_if(rows, [](const TraceRow& row) { return row.text.starts_with(';'); });
  std::ranges::stable_sort(rows, {}, place);
  for (TraceRow& row : rows) {
    if (const auto name = names.find(place(row)); name != names.end()) row.function = name->second;
  }
  return rows;
}

void read_waves(const std::vector<std::pair<std::string, fs::path>>& files, ThreadTrace& trace) {
  std::unordered_map<uint32_t, uint32_t> rows_by_line;
  for (uint32_t row = 0; row < trace.rows.size(); ++row) rows_by_line[trace.rows[row].line] = row;
  for (const auto& [engine, file] : files) {
    if (!fs::exists(file)) throw InputError({file}, "the trace is truncated: filenames.json lists this missing wave");
  }
  std::vector<TracedWave>& waves = trace.waves;
  waves.resize(files.size());
  tbb::parallel_for(size_t{0}, files.size(),
                    [&](size_t i) { waves[i] = read_wave_file(files[i].second, rows_by_line); });

  std::map<std::pair<std::string, uint32_t>, uint32_t> units;
  for (size_t i = 0; i < files.size(); ++i) {
    if (waves[i].records.empty()) continue;
    waves[i].unit = units.try_emplace({files[i].first, waves[i].unit}, units.size()).first->second;
  }
  const size_t empty = std::erase_if(waves, [](const TracedWave& wave) { return wave.records.empty(); });
  if (waves.empty()) throw InputError({trace.path}, kEmptyTrace);
  if (empty != 0) trace.notes.push_back(fmt::format("Left out: {} with no instructions.", counted(empty, "wave")));
  std::ranges::stable_sort(waves, {}, &TracedWave::begin);
  trace.entry = waves.front().records.front().row;
}

// Each shader engine has two readings of its own clock and of a reference.
std::optional<double> shader_mhz(const nlohmann::json& clocks) {
  for (const nlohmann::json& points : clocks) {
    if (!points.is_array() || points.size() < 2) continue;
    const auto span = [&](int clock) {
      return points.back().at(clock).get<double>() - points[0].at(clock).get<double>();
    };
    if (span(1) > 0) return span(0) / span(1) * clocks.at("metadata").at("frequency").get<double>() / 1e6;
  }
  return std::nullopt;
}

void read_dispatch(const fs::path& folder, const InputCallback& on_input, ThreadTrace& trace) {
  trace.path = folder;
  for (const char* name : {"filenames.json", "code.json"}) {
    if (!fs::exists(folder / name))
      throw InputError({folder}, fmt::format("the trace is truncated: it has no {}", name));
    on_input(folder / name);
  }
  const auto files = wave_files(folder);
  trace.rows = fold_names(with_json(folder / "code.json", code_rows));
  if (trace.rows.empty()) throw InputError({folder}, kEmptyTrace);
  read_waves(files, trace);
  for (const auto& [engine, file] : files) on_input(file);
  if (fs::exists(folder / "realtime.json")) trace.clock_mhz = with_json(folder / "realtime.json", shader_mhz);
}

// rocprofv3 puts them beside the dispatches, or in a folder there that is named after the host.
std::vector<fs::path> code_objects_near(const fs::path& dispatch, uint32_t number) {
  const std::string ending = fmt::format("_code_object_id_{}.out", number);
  std::vector<fs::path> found;
  for (const fs::path& neighbour : entries_of(fs::canonical(dispatch).parent_path())) {
    found.push_back(neighbour);
    if (!is_dispatch(neighbour)) std::ranges::copy(entries_of(neighbour), std::back_inserter(found));
  }
  std::erase_if(found, [&](const fs::path& file) { return !file.string().ends_with(ending); });
  return found;
}

}  // namespace

ThreadTrace read_thread_trace(const std::string& path, const InputCallback& on_input) {
  ThreadTrace trace{.path = path};
  std::error_code absent;
  if (fs::is_directory(path, absent)) {
    read_dispatch(choose_dispatch(path), on_input, trace);
  } else {
    trace.rows = fold_names(read_statistics_file(path));
    on_input(path);
    const auto first = std::ranges::find_if(trace.rows, [](const TraceRow& row) { return row.hits != 0; });
    if (first == trace.rows.end()) throw InputError({path}, kEmptyTrace);
    trace.entry = first - trace.rows.begin();
  }
  if (fs::is_regular_file(path, absent) || !trace.waves.empty()) {
    trace.code_objects = code_objects_near(trace.path, trace.rows[trace.entry].code_object);
  }
  return trace;
}

}  // namespace gcnsim::tools
