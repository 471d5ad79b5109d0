#pragma once

#include <optional>
#include <string>

#include "sim/simulate.hpp"

namespace gcnsim::scheduler {

// Times versions of one kernel, always in the same way, at a bounded cost. Profiles are of the kernel's Excerpt.
class Evaluator {
 public:
  enum class Basis : uint8_t {
    launch,    // the whole launch is simulated
    sample,    // only its first waves, on one compute unit
    estimate,  // nothing is executed: each loop is taken to make a few trips
  };

  // Times the input. Throws an InputError if the request does not fit the kernel.
  Evaluator(const sim::Gpu& gpu, const isa::Program& program, const isa::Kernel& kernel,
            std::optional<sim::LaunchRequest> request, sim::RunOptions options);

  // The basis of final figures. Candidates may be compared on a sample all the same.
  Basis basis() const { return basis_; }
  // Why the basis is not the launch, and what the launch assumed, in whole sentences.
  const std::vector<std::string>& assumptions() const { return assumptions_; }
  bool has_assumed_arguments() const { return assumed_arguments_; }
  // What candidates run on; empty for an estimate.
  const std::optional<sim::LaunchRequest>& trial_request() const { return trial_request_; }
  sim::RunOptions trial_options() const;

  const sim::Profile& trial_of_input() const { return input_trial_; }
  // The same if it is a real run, with costs for each line; otherwise null.
  const sim::Profile* recorded() const { return trial_request_ ? &input_trial_ : nullptr; }
  const sim::Profile& final_of_input() const { return input_final_ ? *input_final_ : input_trial_; }
  // Both throw an Error if the version does not run.
  sim::Profile trial(const isa::Program& program, const isa::Kernel& kernel) const;
  sim::Profile final(const isa::Program& program, const isa::Kernel& kernel) const;

 private:
  void time_input(const isa::Program& program, const sim::LaunchRequest& request);
  std::optional<sim::Profile> run(const isa::Program& program, const sim::LaunchRequest& request,
                                  uint64_t most_instructions) const;
  sim::Profile estimate(const isa::Program& program, const isa::Kernel& kernel) const;

  const sim::Gpu& gpu_;
  sim::RunOptions options_;
  Basis basis_ = Basis::estimate;
  std::vector<std::string> assumptions_;
  bool assumed_arguments_ = true;
  std::optional<sim::LaunchRequest> trial_request_;
  std::optional<sim::LaunchRequest> final_request_;  // if it is another
  sim::Profile input_trial_;
  std::optional<sim::Profile> input_final_;
};

}  // namespace gcnsim::scheduler
