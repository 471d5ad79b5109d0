#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>

#include "scheduler/verify/counterparts.hpp"
#include "scheduler/verify/routes.hpp"
#include "scheduler/verify/values.hpp"

namespace gcnsim::scheduler::proof {

// Thrown when a proof cannot go on. The message names the instructions.
class Refuted : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// How the effects of the two versions correspond, given that both compute the same values.
struct Correspondence {
  std::map<uint32_t, std::set<uint32_t>> twins;  // for each effect of the output, those of the input that it stands for
  // An input effect, and an output effect that has overtaken it. Pairs of plain loads are left out.
  std::set<std::pair<uint32_t, uint32_t>> overtakings;
  std::map<uint32_t, Origins> origins;  // of each input effect's address
  Counterparts counterparts;            // if they were asked for
  bool bounded = false;
};

// Walks both versions along every path, and proves that they branch alike, have the same effects and leave the same
// live registers, provided that reordering the effects as reported changes nothing. Throws Refuted.
// With `whole_waves`, the kernel starts with all lanes on.
Correspondence walk_in_lockstep(const Routes& input, const Routes& output, bool finds_counterparts, bool whole_waves);

}  // namespace gcnsim::scheduler::proof
