#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>

#include "isa/check/flat_reach.hpp"
#include "isa/check/operation_set.hpp"
#include "scheduler/verify/verify.hpp"

namespace gcnsim::scheduler::proof {

using Instructions = std::set<uint32_t>;

// For some instructions, the numbers of the operations that may not be complete when they issue.
using InFlight = std::map<uint32_t, isa::OperationSet>;

// Asks the counter rules what one version has in flight.
class Completion {
 public:
  using Numbering = std::function<uint32_t(uint32_t instruction)>;

  Completion(Version version, bool repeats, isa::FlatReach flat_reach, Numbering number_of);

  InFlight in_flight(const Instructions& points) const { return collect(points, {}); }
  // The same, had the code none of the waits that complete a load into registers: those that remain can only be fences.
  InFlight in_flight_across_fences(const Instructions& points) const;

 private:
  template <typename Visit>
  void follow(const Instructions& ignored, Visit visit) const;
  InFlight collect(const Instructions& points, const Instructions& ignored) const;

  const isa::Program& program_;
  isa::ControlFlow flow_;
  isa::FlatReach flat_reach_;
  Numbering number_of_;
};

}  // namespace gcnsim::scheduler::proof
