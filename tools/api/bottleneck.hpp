#pragma once

#include <string>

#include "tools/api/access_advice.hpp"
#include "tools/api/phases.hpp"

namespace gcnsim::tools {

// Reads a timed run's profile for the answer to "why is this slow?".

struct Bottleneck {
  std::string name;  // a unit's key, a stall's name, "dispatch" or "issue"
  std::string sentence;
};

Bottleneck find_bottleneck(const sim::Gpu& gpu, const sim::Launch& launch, const sim::Profile& profile,
                           const Phases& phases);

// The cause with the most cycles.
sim::Stall main_cause(const sim::StallCycles& stalls);

}  // namespace gcnsim::tools
