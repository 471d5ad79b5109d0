// The simulator has the last word on every schedule, but a launch can be of any size and there are many candidates.
// They are compared on the launch if it is small, and otherwise on one compute unit's share of it. The best few are
// then timed on the whole GPU, from a sample if the launch is very long. If the kernel cannot run at all, one wave is
// replayed along its code with assumed memory costs. The limits count instructions, never host time.

#include "scheduler/select/evaluator.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <numeric>

#include "gcnsim/error.hpp"
#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "scheduler/ir/excerpt.hpp"
#include "sim/replay.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr uint64_t kLongestTrial = 400'000;  // in instructions, for a whole launch
constexpr uint64_t kLongestOtherLaunch = 4'000'000;
constexpr uint64_t kLongestSample = 20'000'000;
constexpr uint64_t kLongestAssumedRun = 1'000'000;
constexpr uint64_t kLongestExactFinal = 20'000'000;
constexpr uint32_t kSampleRounds = 2;
constexpr int kEstimatedTrips = 8;

struct TooLong : std::exception {};

sim::Gpu with_slower_memory(sim::Gpu gpu, double slowness) {
  const auto slow = [&](int32_t& latency) { latency = static_cast<int32_t>(latency * slowness); };
  for (sim::CacheFigures* cache : std::array<sim::CacheFigures*, 3>{&gpu.l1, &gpu.scalar_cache, &gpu.l2}) {
    slow(cache->latency);
    cache->bytes_per_cycle /= slowness;
  }
  slow(gpu.scalar_cache.miss_latency);
  slow(gpu.l2.write_latency);
  gpu.l2.latency = std::max<int32_t>(gpu.l2.latency, gpu.compute_units == 1 ? 0 : sim::kSlice);
  gpu.l3.latency_ns *= slowness;
  gpu.dram.latency_ns *= slowness;
  gpu.l3.gbs /= slowness;
  gpu.dram.gbs /= slowness;
  return gpu;
}

}  // namespace

Evaluator::Evaluator(const sim::Gpu& gpu, const isa::Program& program, const isa::Kernel& kernel,
                     const ScheduleOptions& options)
    : gpu_(gpu), program_(program), kernel_(kernel), options_(options.run_options), traced_(options.traced) {
  if (traced_) {
    own_origins_.resize(program.code.size());
    std::iota(own_origins_.begin(), own_origins_.end(), 0);
    input_trial_ = trial(input());
    assumed_arguments_ = false;
    assumptions_ = {
        fmt::format("Cycles are simulated for {} on one compute unit, each on the path of a wave in {}, with the "
                    "memory latencies that were measured there.",
                    counted(input_trial_.waves, "wave"), traced_->path)};
    return;
  }
  for (const sim::LaunchRequest& request : options.other_launches) {
    try {
      if (const auto profile = run(gpu_, Excerpt(program, kernel).program(), request, kLongestOtherLaunch))
        other_launches_.emplace_back(request, profile->cycles);
    } catch (const Error& error) {
      logger().debug("{} does not run on one of its other launches: {}", kernel.name, error.message());
    }
  }
  std::string reason = "No launch was given";
  try {
    if (std::optional<sim::LaunchRequest> request = options.request) {
      request->kernel = kernel.name;
      time_input(Excerpt(program, kernel).program(), *request);
      reason = "The launch is too long to simulate for each candidate";
    }
  } catch (const KernelFault& fault) {
    reason = fmt::format("The input does not run to its end (line {}: {})", fault.location().line, fault.message());
    trial_request_.reset();
  }
  if (trial_request_) return;
  assumptions_ = {
      fmt::format("{}, so cycles are estimated for one wave that takes no forward branch and makes {} trips "
                  "of each inner loop.",
                  reason, kEstimatedTrips)};
  input_trial_ = estimate(program, kernel);
}

void Evaluator::time_input(const isa::Program& program, const sim::LaunchRequest& request) {
  isa::Memory memory;
  const sim::Launch launch = sim::prepare_launch(program, request, memory);
  assumed_arguments_ = launch.assumed_arguments;
  assumptions_ = launch.assumptions;
  // One compute unit's share of the launch, or as much of it as fills the unit twice.
  const uint64_t units = request.waves != 0 ? 1 : gpu_.compute_units;
  const uint64_t share =
      (launch.wave_count() + units * launch.waves_per_group() - 1) / (units * launch.waves_per_group());
  const uint64_t groups =
      std::clamp<uint64_t>(kSampleRounds * launch.occupancy().groups_per_unit, 1, std::max<uint64_t>(share, 1));
  const uint64_t sample_waves = std::min<uint64_t>(launch.wave_count(), groups * launch.waves_per_group());
  const uint64_t longest = assumed_arguments_ ? kLongestAssumedRun : kLongestSample;

  sim::LaunchRequest chosen = request;
  const bool is_small = sample_waves == launch.wave_count();
  std::optional<sim::Profile> profile = run(gpu_, program, request, is_small ? longest : kLongestTrial);
  const bool is_whole = profile.has_value();
  if (!is_whole && !is_small) {
    chosen.waves = sample_waves;
    profile = run(gpu_, program, chosen, longest);
  }
  if (!profile) return;
  input_trial_ = std::move(*profile);
  trial_request_ = chosen;
  if (is_whole) return;
  if (assumed_arguments_) {
    assumptions_.push_back(
        fmt::format("The launch is long, so cycles are for its first {} waves of {}, on one compute unit.",
                    sample_waves, launch.wave_count()));
    return;
  }
  samples_final_ = input_trial_.instructions / sample_waves * launch.wave_count() > kLongestExactFinal;
  input_final_ = run(gpu_, program, request, UINT64_MAX, true);
  final_request_ = request;
  if (const std::optional<sim::Sampling>& sampling = input_final_->sampling) {
    assumptions_.push_back(fmt::format("The launch is long, so cycles are extrapolated from {} of its {}.",
                                       with_commas(sampling->groups_timed), counted(sampling->groups, "workgroup")));
  }
}

std::optional<sim::Profile> Evaluator::run(const sim::Gpu& gpu, const isa::Program& program,
                                           const sim::LaunchRequest& request, uint64_t most_instructions,
                                           bool is_final) const {
  sim::RunOptions options = options_;
  options.results = false;
  options.sample = is_final && samples_final_;
  options.parallel = is_final;
  options.progress = [&](const sim::Progress& progress) {
    if (progress.instructions > most_instructions) throw TooLong();
    if (options_.progress) options_.progress(progress);
  };
  isa::Memory memory;
  try {
    sim::Profile profile = sim::simulate(gpu, sim::prepare_launch(program, request, memory), memory, options);
    if (profile.instructions <= most_instructions) return profile;
  } catch (const TooLong&) {
    return std::nullopt;
  }
  return std::nullopt;
}

const sim::Profile* Evaluator::recorded() const {
  if (traced_) return &traced_->profile;
  return trial_request_ ? &input_trial_ : nullptr;
}

sim::RunOptions Evaluator::trial_options() const {
  constexpr sim::Cycle kLeeway = 16;  // other data may take longer
  sim::RunOptions options;
  options.max_cycles = std::min(options_.max_cycles, kLeeway * input_trial_.cycles + 100'000);
  return options;
}

sim::Profile Evaluator::trial(const Rewritten& version, double slowness) const {
  if (traced_)
    return follow_trace(gpu_, *traced_, program_, version.program, version.kernel, version.origins, slowness);
  if (!trial_request_) return estimate(version.program, version.kernel);
  const std::optional<sim::Gpu> other =
      slowness == 1 ? std::nullopt : std::optional(with_slower_memory(gpu_, slowness));
  std::optional<sim::Profile> profile = run(other ? *other : gpu_, Excerpt(version.program, version.kernel).program(),
                                            *trial_request_, 4 * input_trial_.instructions + kLongestAssumedRun);
  if (!profile) throw KernelFault({}, "it runs far longer than the input");
  return std::move(*profile);
}

double Evaluator::least_gain_elsewhere(const Rewritten& version) const {
  double least = 1;
  for (const auto& [request, before] : other_launches_) {
    try {
      const auto profile =
          run(gpu_, Excerpt(version.program, version.kernel).program(), request, 2 * kLongestOtherLaunch);
      least = profile ? std::min(least, static_cast<double>(before) / static_cast<double>(profile->cycles)) : 0;
    } catch (const Error&) {
      return 0;
    }
  }
  return least;
}

sim::Profile Evaluator::final(const Rewritten& version) const {
  if (!final_request_) return trial(version);
  return *run(gpu_, Excerpt(version.program, version.kernel).program(), *final_request_, UINT64_MAX, true);
}

sim::Profile Evaluator::estimate(const isa::Program& program, const isa::Kernel& kernel) const {
  std::vector<sim::Step> path;
  std::vector<size_t> starts;
  uint32_t last_loop_end = kernel.begin;
  for (uint32_t index = kernel.begin; index < kernel.end; ++index) {
    const isa::Instruction& instruction = program.code[index];
    starts.push_back(path.size());
    path.push_back(sim::make_step(gpu_, instruction));
    if (instruction.target > index || instruction.target < last_loop_end) continue;
    const std::vector<sim::Step> trip(path.begin() + starts[instruction.target - kernel.begin], path.end());
    for (int count = 1; count < kEstimatedTrips; ++count) {
      path.back().taken = true;
      path.insert(path.end(), trip.begin(), trip.end());
    }
    last_loop_end = index + 1;
  }
  const sim::Replay replay = sim::replay(gpu_, path, 1);
  const uint32_t lds_bytes = kernel.descriptor ? kernel.descriptor->lds_bytes : 0;
  return {.cycles = replay.cycles,
          .waves = 1,
          .instructions = path.size(),
          .units_used = 1,
          .peak_waves_per_simd = 1,
          .occupancy = sim::occupancy(program.target, kernel.registers, lds_bytes, sim::kSimds),
          .stalls = replay.stalls};
}

}  // namespace gcnsim::scheduler
