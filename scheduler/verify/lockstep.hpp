#pragma once

#include <map>
#include <set>
#include <utility>

#include "scheduler/verify/node.hpp"
#include "scheduler/verify/refuted.hpp"

namespace gcnsim::scheduler::proof {

// One time that an effect of the output came before one that the input has first.
struct Overtaking {
  Effect overtaken;
  Effect overtaker;
  Facts facts;

  auto operator<=>(const Overtaking&) const = default;
};

// How the effects of the two versions correspond, given that both compute the same values.
struct Correspondence {
  std::map<uint32_t, std::set<uint32_t>> twins;  // for each effect of the output, those of the input that it stands for
  // By an input effect, and an output effect that has overtaken it. Pairs of plain loads are left out.
  std::map<std::pair<uint32_t, uint32_t>, std::set<Overtaking>> overtakings;
  std::map<uint32_t, Origins> origins;  // of each input effect's address
  Counterparts counterparts;            // if they were asked for
  std::map<uint32_t, Arrivals> loops;   // by the number of their node
  std::vector<uint32_t> ages;           // by node: how many were left before it
  Value launched = 0;                   // EXEC at the start
  bool overlaps_trips = false;          // the output lags in some loop
};

// Walks both versions along every path, and proves that they branch alike, have the same effects and leave the same
// live registers, provided that reordering the effects as reported changes nothing. Throws Refuted.
// With `whole_waves`, the kernel starts with all lanes on.
Correspondence walk_in_lockstep(const Routes& input, const Routes& output, Values& values, bool finds_counterparts,
                                bool whole_waves);

}  // namespace gcnsim::scheduler::proof
