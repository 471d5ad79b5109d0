// Each copy of the trip keeps its exit test, so the remainder is a round that ends early. A branch that is not taken
// costs a turn, where one that is taken also empties the fetch buffer.

#include "scheduler/passes/unroll.hpp"

#include <algorithm>

namespace gcnsim::scheduler {

void add_unrolled(Fragment& fragment, const LinearLoop& loop, int copies, const std::string& name,
                  const std::string& end) {
  const double rounds = std::max(loop.trips / copies, loop.entries);
  const double exits = loop.entries / copies;
  for (int copy = 0; copy < copies; ++copy) {
    fragment.start(rounds, copy == 0 ? name : "");
    fragment.append(loop.trip);
    if (copy + 1 < copies) fragment.branch(loop.test, false, end, exits);
  }
  fragment.branch(loop.test, true, name, rounds - exits);
}

}  // namespace gcnsim::scheduler
