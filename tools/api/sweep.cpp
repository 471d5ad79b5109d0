#include "tools/api/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>

#include "isa/number_text.hpp"
#include "scheduler/select/parallel.hpp"
#include "tools/api/reporter.hpp"
#include "tools/api/session_state.hpp"

namespace gcnsim::tools {
namespace {

using AxisKind = SweepAxis::Kind;

uint64_t count_points(const std::vector<SweepAxis>& axes) {
  uint64_t points = 1;
  for (auto axis = axes.begin(); axis != axes.end(); ++axis) {
    const auto is_same = [&](const SweepAxis& other) { return other.kind == axis->kind && other.name == axis->name; };
    if (std::any_of(axes.begin(), axis, is_same)) {
      throw InputError(
          fmt::format("{} {} is given twice; put its values in one list", dashed_flag_of(axis->kind), axis->name));
    }
    points *= axis->values.size();
    if (points > kMostSweepPoints) throw too_many_points();
  }
  return points;
}

std::vector<std::string> values_at(const std::vector<SweepAxis>& axes, uint64_t point) {
  std::vector<std::string> values(axes.size());
  for (size_t i = axes.size(); i-- > 0; point /= axes[i].values.size())
    values[i] = axes[i].values[point % axes[i].values.size()].text();
  return values;
}

uint32_t positive_number(AxisKind kind, const std::string& text) {
  const int32_t number = parse_number<int32_t>(text).value_or(0);
  if (number < 1) throw InputError(fmt::format("--{} takes whole numbers from 1, not '{}'", flag_of(kind), text));
  return number;
}

template <typename Entries>
void put_last(Entries& entries, typename Entries::value_type entry) {
  std::erase_if(entries, [&](const auto& other) { return other.first == entry.first; });
  entries.push_back(std::move(entry));
}

void set_option(Options& options, const SweepAxis& axis, const std::string& value) {
  if (axis.kind == AxisKind::gpu) options.gpu = value;
  if (axis.kind == AxisKind::figure) put_last(options.figures, {axis.name, value});
  if (axis.kind == AxisKind::symbol) put_last(options.symbols, parse_symbol(axis.name + "=" + value));
  if (axis.kind == AxisKind::define) {
    std::erase_if(options.defines,
                  [&](const std::string& define) { return define.substr(0, define.find('=')) == axis.name; });
    options.defines.push_back(axis.name + "=" + value);
  }
  if (axis.kind == AxisKind::argument) options.arguments.emplace_back(axis.name, value);
  if (axis.kind == AxisKind::grid) options.grid = parse_size(value, "--grid");
  if (axis.kind == AxisKind::block) options.block = parse_size(value, "--block");
  if (axis.kind == AxisKind::iterations) options.iterations = positive_number(axis.kind, value);
  if (axis.kind == AxisKind::waves) options.waves = positive_number(axis.kind, value);
}

// The session's own job, if every point would read the file just as that does.
const Job* common_job(const detail::SessionState& state, const std::vector<SweepAxis>& axes) {
  const auto changes_program = [](const SweepAxis& axis) {
    return axis.kind == AxisKind::gpu || axis.kind == AxisKind::symbol || axis.kind == AxisKind::define;
  };
  if (std::ranges::any_of(axes, changes_program)) return nullptr;
  try {
    return &state.job();
  } catch (const InputError&) {
    return nullptr;  // each point tells of it
  }
}

void run_point(const detail::SessionState& state, const SweepOptions& sweep, const Job* common, SweepPoint& point) {
  Options options = state.options();
  for (size_t i = 0; i < sweep.axes.size(); ++i) set_option(options, sweep.axes[i], point.values[i]);
  Job job = load_job(std::string(state.content()), state.path(), options, state.front_end(), common);
  RunResult run =
      session_of(std::move(job), state.front_end()).run({.monitor = {.stop = sweep.monitor.stop}, .results = false});
  point = {.number = point.number,
           .values = std::move(point.values),
           .gpu = std::move(run.gpu),
           .cycles = run.cycles,
           .seconds = run.seconds,
           .waves = run.waves,
           .instructions = run.instructions,
           .occupancy = run.occupancy,
           .stalls = std::move(run.stalls),
           .bottleneck = std::move(run.bottleneck),
           .finding_count = run.findings.size(),
           .throughput = std::move(run.throughput)};
}

SweepResult sweep_session(const detail::SessionState& state, const SweepOptions& options) {
  const Reporter reporter(options.monitor);
  if (options.shard < 1 || options.shard > options.shards) {
    throw InputError(fmt::format("there is no shard {} of {}; they count from 1", options.shard, options.shards));
  }
  SweepResult result{.total_points = count_points(options.axes)};
  // Dealt in turn, so that a sweep from small to large gives every shard some of each.
  for (uint64_t number = options.shard - 1; number < result.total_points; number += options.shards) {
    result.points.push_back({.number = number, .values = values_at(options.axes, number)});
  }
  const Job* common = common_job(state, options.axes);
  const uint64_t total = result.points.size();
  std::atomic<uint64_t> finished = 0;
  scheduler::for_each_index(total, [&](size_t index) {
    reporter.poll();
    SweepPoint& point = result.points[index];
    try {
      state.rewording_errors([&] { run_point(state, options, common, point); });
    } catch (const Error& error) {
      point.error = error.what();
      point.failure = error;
      point.faulted = dynamic_cast<const KernelFault*>(&error) != nullptr;
    }
    const uint64_t done = ++finished;
    reporter.report({fmt::format("{} of {} done", with_commas(done), counted(total, "point")), done, total});
  });
  return result;
}

}  // namespace

InputError too_many_points() {
  return InputError(fmt::format("a sweep is limited to {} points; list fewer values", kMostSweepPoints));
}

std::string_view flag_of(SweepAxis::Kind kind) {
  constexpr auto kFlags =
      std::to_array<std::string_view>({"gpu", "set", "defsym", "arg", "grid", "block", "iterations", "waves", "D"});
  return kFlags.at(static_cast<size_t>(kind));
}

std::string dashed_flag_of(SweepAxis::Kind kind) {
  return fmt::format("{}{}", kind == AxisKind::define ? "-" : "--", flag_of(kind));
}

}  // namespace gcnsim::tools

namespace gcnsim {

SweepResult Session::sweep(const SweepOptions& options) const {
  return state_->rewording_errors([&] { return tools::sweep_session(*state_, options); });
}

}  // namespace gcnsim
