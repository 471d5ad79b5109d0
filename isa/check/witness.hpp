#pragma once

#include <cstdint>
#include <string>

#include "isa/check/branch_facts.hpp"
#include "isa/check/hazards.hpp"
#include "isa/check/pending.hpp"
#include "isa/control_flow.hpp"

// The rules count instructions over every path of the graph, as LLVM does. An error claims more: that hardware goes
// wrong. So it needs a witness, a path from the one instruction to the other that a wave can take, and in too little
// time. Each function returns why there is none, as a clause for the message, or nothing if there is one.

namespace gcnsim::isa {

std::string doubt_hazard(const Program& program, const ControlFlow& flow, const Hazard& hazard, uint32_t second);

// With `is_taken`, a wave has been seen to go from the one to the other, so the branches are not questioned.
std::string doubt_conflict(const Program& program, const ControlFlow& flow, const Conflict& conflict, uint32_t user,
                           FlatReach flat_reach, TakenBranches& branches, bool is_taken);

}  // namespace gcnsim::isa
