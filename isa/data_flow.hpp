#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "isa/control_flow.hpp"

namespace gcnsim::isa {

// The state on entry to each block, at the fixed point of a forward analysis that starts from `initial` at every
// entry. `transfer(block index, State&)` steps a state through a block. `State::join(other)` returns whether it
// changed.
template <typename State, typename Transfer>
std::vector<std::optional<State>> solve_forward(const ControlFlow& flow, const State& initial, Transfer transfer) {
  const std::vector<uint32_t>& order = flow.reverse_postorder();
  std::vector<uint32_t> rank(order.size());
  for (uint32_t i = 0; i < order.size(); ++i) rank[order[i]] = i;

  std::vector<std::optional<State>> states(order.size());
  std::set<uint32_t> work;
  for (const uint32_t entry : flow.entries()) {
    states[entry] = initial;
    work.insert(rank[entry]);
  }
  // Sweeping in order, instead of always taking the earliest block, keeps a loop with many back edges linear.
  for (uint32_t position = 0; !work.empty();) {
    const auto next = work.lower_bound(position);
    position = work.extract(next == work.end() ? work.begin() : next).value();
    State state = *states[order[position]];
    transfer(order[position], state);
    for (const uint32_t successor : flow.blocks()[order[position]].successors) {
      if (!states[successor]) {
        states[successor] = state;
      } else if (!states[successor]->join(state)) {
        continue;
      }
      work.insert(rank[successor]);
    }
  }
  return states;
}

}  // namespace gcnsim::isa
