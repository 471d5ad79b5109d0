#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "isa/program.hpp"
#include "sim/launch/launch.hpp"
#include "sim/simulate.hpp"

namespace gcnsim::scheduler {

// A kernel, and the program that holds it.
struct Version {
  const isa::Program& program;
  const isa::Kernel& kernel;
};

struct VerifyOptions {
  // The user's promise that memory reached through one pointer argument is not reached through another.
  bool no_alias = false;
  bool repeats = false;      // a snippet runs as a loop body
  bool trust_rules = false;  // the output may lack nops and waits that no known rule explains
  // A kernel with MFMA may be taken to start with 64 lanes in every wave, if the proof needs it.
  bool whole_waves = false;
};

struct Verdict {
  std::string failure;  // empty if all is well; otherwise a sentence that names the instructions
  int runs = 0;         // pairs of executions that were compared
  std::string summary;  // what was established, as a sentence for a report

  bool passed() const { return failure.empty(); }
};

// Proves that the two compute the same for all inputs, that `output` keeps every order that a wait of `input` may
// have been there to enforce, and that it has no new `check` error or warning. Executes nothing.
Verdict prove_equivalent(Version input, Version output, const VerifyOptions& options = {});

// The proof, and then both are executed and compared, on `request` and on random data. A launch on which the input
// itself faults is not counted in Verdict::runs.
Verdict verify(Version input, Version output, const sim::LaunchRequest& request, const VerifyOptions& options = {},
               const sim::RunOptions& run_options = {});

}  // namespace gcnsim::scheduler
