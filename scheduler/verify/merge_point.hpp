#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scheduler/verify/values.hpp"

namespace gcnsim::scheduler::proof {

// What stays true of a list of values over all the paths into a merge point: which do not depend on the path, and
// which depend on it alike. Each class of the latter becomes one phi, so equal registers of the two versions stay
// equal.
class MergePoint {
 public:
  explicit MergePoint(uint32_t number) : number_(number) {}

  // Merges the paths from above, and assumes of those from below only what earlier calls of confirm() have left.
  const std::vector<Value>& merge(std::span<const std::vector<Value>> arrivals, Values& values);
  // Whether a path from below bears out what merge() assumed. If not, the next merge() will assume less.
  bool confirm(const std::vector<Value>& arrival, Values& values);

 private:
  struct Partition {
    std::vector<uint32_t> leaders;  // the first member of each value's class
    std::vector<bool> varies;

    void refine(const std::vector<Value>& arrival, const std::vector<Value>& reference);
  };

  uint32_t number_;
  Partition below_;
  Partition assumed_;
  std::vector<Value> merged_;
};

}  // namespace gcnsim::scheduler::proof
