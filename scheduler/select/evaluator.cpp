// The simulator has the last word on every schedule, but a launch can be of any size and there are several candidates.
// They are compared on the launch if it is small, and otherwise on its first waves, enough to fill one compute unit
// twice. The winner is then timed on the whole launch, unless that is very long. If the kernel cannot run at all, one
// wave is replayed along its code with assumed memory costs. The limits count instructions, never host time.
#include "scheduler/select/evaluator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scheduler/ir/excerpt.hpp"
#include "sim/replay.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr uint64_t kLongestTrial = 2'000'000;  // in instructions, for a whole launch
constexpr uint64_t kLongestSample = 20'000'000;
constexpr uint64_t kLongestAssumedRun = 1'000'000;
constexpr uint64_t kLongestFinal = 50'000'000;
constexpr uint32_t kSampleRounds = 2;
constexpr int kEstimatedTrips = 8;

struct TooLong : std::exception {};

}  // namespace

Evaluator::Evaluator(const sim::Gpu& gpu, const isa::Program& program, const isa::Kernel& kernel,
                     std::optional<sim::LaunchRequest> request, sim::RunOptions options)
    : gpu_(gpu), options_(std::move(options)) {
  std::string reason = "No launch was given";
  try {
    if (request) {
      request->kernel = kernel.name;
      time_input(Excerpt(program, kernel).program(), *request);
      reason = "The launch is too long to simulate for each candidate";
    }
  } catch (const KernelFault& fault) {
    reason = fmt::format("The input does not run to its end (line {}: {})", fault.location().line, fault.message());
    basis_ = Basis::estimate;
  }
  if (basis_ != Basis::estimate) return;
  trial_request_.reset();
  final_request_.reset();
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
  const uint32_t groups = kSampleRounds * launch.occupancy().groups_per_unit;
  const uint64_t sample_waves =
      std::min<uint64_t>(launch.wave_count(), std::max(groups, 1U) * launch.waves_per_group());
  const uint64_t longest = assumed_arguments_ ? kLongestAssumedRun : kLongestSample;

  trial_request_ = request;
  const bool is_small = sample_waves == launch.wave_count();
  std::optional<sim::Profile> profile = run(program, request, is_small ? longest : std::min(longest, kLongestTrial));
  if (profile) basis_ = Basis::launch;
  if (!profile && !is_small) {
    trial_request_->waves = sample_waves;
    profile = run(program, *trial_request_, longest);
    if (profile) basis_ = Basis::sample;
  }
  if (!profile) return;
  input_trial_ = std::move(*profile);
  if (basis_ == Basis::launch) return;

  const uint64_t expected = input_trial_.instructions / sample_waves * launch.wave_count();
  if (expected <= kLongestFinal && !assumed_arguments_) input_final_ = run(program, request, kLongestFinal);
  if (input_final_) {
    basis_ = Basis::launch;
    final_request_ = request;
  } else {
    assumptions_.push_back(
        fmt::format("The launch is long, so cycles are for its first {} waves of {}, on one compute unit.",
                    sample_waves, launch.wave_count()));
  }
}

std::optional<sim::Profile> Evaluator::run(const isa::Program& program, const sim::LaunchRequest& request,
                                           uint64_t most_instructions) const {
  sim::RunOptions options = options_;
  options.results = false;
  options.progress = [&](const sim::Progress& progress) {
    if (progress.instructions > most_instructions) throw TooLong();
    if (options_.progress) options_.progress(progress);
  };
  isa::Memory memory;
  try {
    sim::Profile profile = sim::simulate(gpu_, sim::prepare_launch(program, request, memory), memory, options);
    if (profile.instructions <= most_instructions) return profile;
  } catch (const TooLong&) {
    return std::nullopt;
  }
  return std::nullopt;
}

sim::RunOptions Evaluator::trial_options() const {
  constexpr sim::Cycle kLeeway = 16;  // other data may take longer
  sim::RunOptions options;
  options.max_cycles = std::min(options_.max_cycles, kLeeway * input_trial_.cycles + 100'000);
  return options;
}

sim::Profile Evaluator::trial(const isa::Program& program, const isa::Kernel& kernel) const {
  if (!trial_request_) return estimate(program, kernel);
  std::optional<sim::Profile> profile =
      run(Excerpt(program, kernel).program(), *trial_request_, 4 * input_trial_.instructions + kLongestTrial);
  if (!profile) throw KernelFault({}, "it runs far longer than the input");
  return std::move(*profile);
}

sim::Profile Evaluator::final(const isa::Program& program, const isa::Kernel& kernel) const {
  return final_request_ ? *run(Excerpt(program, kernel).program(), *final_request_, UINT64_MAX)
                        : trial(program, kernel);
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
