#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scheduler/select/options.hpp"

namespace gcnsim::scheduler {

// A version of the kernel, with the input's instruction that each of its program's is, or kNoInstruction.
struct Rewritten {
  const isa::Program& program;
  const isa::Kernel& kernel;
  std::span<const uint32_t> origins;
};

// Times versions of one kernel, always in the same way, at a bounded cost. Profiles are of the kernel's Excerpt.
class Evaluator {
 public:
  // Times the input. The arguments must outlive it. Throws an InputError if the request does not fit the kernel.
  Evaluator(const sim::Gpu& gpu, const isa::Program& program, const isa::Kernel& kernel,
            const ScheduleOptions& options);

  // Why the figures are not simply the launch's, and what the launch assumed, in whole sentences.
  const std::vector<std::string>& assumptions() const { return assumptions_; }
  bool has_assumed_arguments() const { return assumed_arguments_; }

  // What candidates run on; empty for an estimate or a trace.
  const std::optional<sim::LaunchRequest>& trial_request() const { return trial_request_; }
  sim::RunOptions trial_options() const;
  // Whether the final figures come from more than that.
  bool has_larger_launch() const { return final_request_.has_value(); }

  const sim::Profile& trial_of_input() const { return input_trial_; }
  // The costs of each line, from a run or a trace; null for an estimate.
  const sim::Profile* recorded() const;
  const sim::Profile& final_of_input() const { return input_final_ ? *input_final_ : input_trial_; }

  // These throw an Error if the version does not run. Memory is `slowness` times as far away, and as much narrower.
  sim::Profile trial(const Rewritten& version, double slowness = 1) const;
  sim::Profile final(const Rewritten& version) const;
  // Over the options' other launches that the input can run; 1 if there are none.
  double least_gain_elsewhere(const Rewritten& version) const;
  Rewritten input() const { return {program_, kernel_, own_origins_}; }

 private:
  void time_input(const isa::Program& program, const sim::LaunchRequest& request);
  std::optional<sim::Profile> run(const sim::Gpu& gpu, const isa::Program& program, const sim::LaunchRequest& request,
                                  uint64_t most_instructions, bool is_final = false) const;
  sim::Profile estimate(const isa::Program& program, const isa::Kernel& kernel) const;

  const sim::Gpu& gpu_;
  const isa::Program& program_;
  const isa::Kernel& kernel_;
  sim::RunOptions options_;
  std::shared_ptr<const TracedRun> traced_;
  std::vector<uint32_t> own_origins_;  // for a trace
  std::vector<std::string> assumptions_;
  bool assumed_arguments_ = true;
  bool samples_final_ = false;
  std::optional<sim::LaunchRequest> trial_request_;
  std::optional<sim::LaunchRequest> final_request_;                        // if it is another
  std::vector<std::pair<sim::LaunchRequest, sim::Cycle>> other_launches_;  // with the input's cycles
  sim::Profile input_trial_;
  std::optional<sim::Profile> input_final_;
};

}  // namespace gcnsim::scheduler
