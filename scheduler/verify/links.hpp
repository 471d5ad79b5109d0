#pragma once

#include <vector>

#include "scheduler/verify/path.hpp"

namespace gcnsim::scheduler::proof {

// The invariant of a pipelined loop: each register of the output holds a value that the input had at a certain step of
// its last few trips, in all lanes or in those that were on at a certain step. It starts as all that the first path
// allows, and only shrinks.
class Links {
 public:
  // Drops the links that the path does not bear out. Returns whether all those that apply() uses are left.
  bool refine(const Path& path, const Slots& slots, Values& values);
  // Gives the output's registers the values of the path's trips.
  void apply(Path& path, Values& values) const;

 private:
  struct Link {
    uint32_t mask = 0;  // 0 for all lanes, and otherwise one of the trips' masks
    uint32_t value = 0;
  };

  std::vector<std::vector<Link>> by_slot_;  // the widest first
};

}  // namespace gcnsim::scheduler::proof
