#pragma once

#include <span>

#include "isa/check/unexplained.hpp"
#include "scheduler/verify/counterparts.hpp"
#include "scheduler/verify/verify.hpp"

namespace gcnsim::scheduler::proof {

// A version with its control flow.
struct FlowOf {
  const isa::Program& program;
  const isa::ControlFlow& flow;
};

// Proves that what the input's unexplained nops and waits hold apart is held apart in the output too: by as many wait
// states, or by as strong a wait. Throws Refuted.
void prove_kept_apart(FlowOf input, FlowOf output, std::span<const isa::Unexplained> unexplained,
                      const Counterparts& counterparts);

}  // namespace gcnsim::scheduler::proof
