#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "isa/check/flat_reach.hpp"
#include "isa/counters.hpp"
#include "scheduler/verify/verify.hpp"

namespace gcnsim::scheduler::proof {

using Instructions = std::set<uint32_t>;

// For some instructions, the earlier ones that may not be complete when they issue, in ascending order.
using InFlight = std::map<uint32_t, std::vector<uint32_t>>;

// Asks the counter rules what one version has in flight. Each question names the operations that it is about, since
// following all those that are never waited for would take quadratic time.
class Completion {
 public:
  Completion(Version version, bool repeats, isa::FlatReach flat_reach);

  // Whether a wait on the operation's counter can follow it at all.
  bool may_be_waited_for(uint32_t operation) const;

  // Which of `operations` may be in flight at each of `points`.
  InFlight in_flight(const Instructions& operations, const Instructions& points) const;
  // The same, had the code none of the waits that complete a load into registers: those that remain can only be fences.
  InFlight in_flight_across_fences(const Instructions& operations, const Instructions& points) const;

 private:
  template <typename Visit>
  void follow(const Instructions& operations, const Instructions& ignored, Visit visit) const;
  InFlight collect(const Instructions& operations, const Instructions& points, const Instructions& ignored) const;

  const isa::Program& program_;
  isa::ControlFlow flow_;
  isa::FlatReach flat_reach_;
  std::array<uint32_t, isa::kCounterCount> horizons_{};  // from here on, no path leads to a wait on that counter
};

}  // namespace gcnsim::scheduler::proof
