#pragma once

#include "scheduler/verify/results.hpp"
#include "scheduler/verify/verify.hpp"

namespace gcnsim::detail {

struct CompareDetails {
  scheduler::ResultComparison results;
  bool needed_fixed_order = false;  // the timed results differed, but not those with one wave order and no clock
  scheduler::Verdict proof;
};

}  // namespace gcnsim::detail
