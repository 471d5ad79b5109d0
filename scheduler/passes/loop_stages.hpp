#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scheduler/analysis/linear_loop.hpp"

namespace gcnsim::scheduler {

// A loop's body, cut so that the front of later trips can run before the back of earlier ones. Each stage is given
// once for each set of buffer registers.
struct LoopStages {
  std::vector<std::vector<Item>> fronts;      // the loads, their addresses and the exit test
  std::vector<std::vector<Item>> backs;       // the rest
  std::vector<std::vector<Item>> last_backs;  // for the final trip: these also put its results where they belong
  int loads = 0;                              // in a front
};

struct Staging {
  std::optional<LoopStages> stages;
  std::string obstacle;  // what kept the loop, or one of its loads, from being staged; a clause for a report
};

Staging stage_loop(const KernelContext& context, const LinearLoop& loop, const isa::RegisterCounts& budget, int sets);

}  // namespace gcnsim::scheduler
