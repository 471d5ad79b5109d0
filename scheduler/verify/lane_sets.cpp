#include "scheduler/verify/lane_sets.hpp"

#include <algorithm>
#include <unordered_set>

namespace gcnsim::scheduler::proof {

LaneSet LaneSets::decide(Decision decision) {
  if (decision.outside == decision.inside) return decision.inside;
  const auto [entry, is_new] =
      numbers_.try_emplace(key_of(decision.unknown, decision.outside, decision.inside), decisions_.size());
  if (is_new) decisions_.push_back(decision);
  return entry->second;
}

LaneSet LaneSets::combine(uint8_t table, LaneSet one, LaneSet other) {
  if (one <= kEveryLane && other <= kEveryLane) return table >> (2 * one + other) & 1;
  const Key key = key_of(table, one, other);
  if (const auto known = combined_.find(key); known != combined_.end()) return known->second;
  const uint32_t asked = std::max(decisions_[one].unknown, decisions_[other].unknown);
  const auto split = [&](LaneSet set) {
    return set > kEveryLane && decisions_[set].unknown == asked ? decisions_[set] : Decision{asked, set, set};
  };
  const Decision left = split(one);
  const Decision right = split(other);
  const LaneSet outside = combine(table, left.outside, right.outside);
  return combined_[key] = decide({asked, outside, combine(table, left.inside, right.inside)});
}

bool LaneSets::is_small(LaneSet set) const {
  constexpr size_t kMostDecisions = 128;
  std::unordered_set<LaneSet> seen;
  for (std::vector<LaneSet> work{set}; !work.empty() && seen.size() <= kMostDecisions;) {
    const LaneSet next = work.back();
    work.pop_back();
    if (next > kEveryLane && seen.insert(next).second) {
      work.insert(work.end(), {decisions_[next].outside, decisions_[next].inside});
    }
  }
  return seen.size() <= kMostDecisions;
}

}  // namespace gcnsim::scheduler::proof
