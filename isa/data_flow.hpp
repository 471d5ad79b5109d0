#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "isa/control_flow.hpp"

namespace gcnsim::isa {

// The state on entry to each block, at the fixed point of a forward analysis that starts from `initial` at every
// entry. `transfer(block index, State&)` steps a state through a block. `State::join(other)` returns whether it
// changed. A block's last transfer starts from the state that is returned for it.
template <typename State, typename Transfer>
std::vector<std::optional<State>> solve_forward(const ControlFlow& flow, const State& initial, Transfer transfer) {
  const std::vector<uint32_t>& order = flow.node_order();
  const std::vector<ControlFlow::Node>& nodes = flow.nodes();
  std::vector<uint32_t> rank(nodes.size());
  for (uint32_t i = 0; i < order.size(); ++i) rank[order[i]] = i;

  std::vector<std::optional<State>> states(nodes.size());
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
    transfer(nodes[order[position]].block, state);
    for (const uint32_t successor : nodes[order[position]].successors) {
      if (!states[successor]) {
        states[successor] = state;
      } else if (!states[successor]->join(state)) {
        continue;
      }
      work.insert(rank[successor]);
    }
  }
  std::set<uint32_t> copied;
  for (; states.size() > flow.blocks().size(); states.pop_back()) {
    if (!states.back()) continue;
    const uint32_t block = nodes[states.size() - 1].block;
    copied.insert(block);
    if (states[block]) {
      states[block]->join(*states.back());
    } else {
      states[block] = std::move(states.back());
    }
  }
  for (uint32_t block = 0; block < states.size(); ++block) {
    if (states[block] && !copied.contains(block)) continue;
    if (!states[block]) states[block] = initial;
    State state = *states[block];
    transfer(block, state);
  }
  return states;
}

}  // namespace gcnsim::isa
