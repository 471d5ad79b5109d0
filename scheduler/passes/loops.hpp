#pragma once

#include <functional>
#include <map>
#include <string>

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

// What to do to an innermost loop. One that is rewritten at all has its blocks put in the order in which they run.
struct LoopPlan {
  bool straightens = false;    // that much, even if nothing else is done
  int rotation = 0;            // see rotate_loop()
  int sets = 0;                // of registers, for pipelining
  bool tests_overlap = false;  // pipeline also the loads that only a test at run time can tell from the stores
  int copies = 1;              // unroll it, if it is not pipelined

  auto operator<=>(const LoopPlan&) const = default;
};

struct LoopOutcome {
  LoopPlan done;         // as much of the plan as was possible
  std::string changes;   // as sentences; empty if there are none to speak of
  std::string obstacle;  // to pipelining it, as a clause
  bool has_loads = false;
};

// Returns what became of each innermost loop that ran, by its part.
std::map<uint32_t, LoopOutcome> rewrite_loops(const KernelContext& context, Code& code,
                                              const isa::RegisterCounts& budget,
                                              const std::function<LoopPlan(uint32_t part)>& plan_of);

}  // namespace gcnsim::scheduler
