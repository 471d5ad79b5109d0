#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "isa/control_flow.hpp"

namespace gcnsim::isa {

// Runs a forward data-flow analysis to its fixed point. `states` holds the state on entry to each node, and starts with
// one wherever the analysis begins. `transfer(node, State&)` steps a state through a node, and `State::join(other)`
// returns whether it changed. A node's last transfer starts from its final state.
template <typename Node, typename State, typename Transfer>
void solve_forward(const std::vector<Node>& nodes, const std::vector<uint32_t>& order,
                   std::vector<std::optional<State>>& states, Transfer transfer) {
  std::vector<uint32_t> rank(nodes.size());
  std::set<uint32_t> work;
  for (uint32_t position = 0; position < order.size(); ++position) {
    rank[order[position]] = position;
    if (states[order[position]]) work.insert(work.end(), position);
  }
  // Sweeping in order, instead of always taking the earliest node, keeps a loop with many back edges linear.
  for (uint32_t position = 0; !work.empty();) {
    const auto next = work.lower_bound(position);
    position = work.extract(next == work.end() ? work.begin() : next).value();
    State state = *states[order[position]];
    transfer(order[position], state);
    for (const uint32_t successor : nodes[order[position]].successors) {
      if (!states[successor]) {
        states[successor] = state;
      } else if (!states[successor]->join(state)) {
        continue;
      }
      work.insert(rank[successor]);
    }
  }
}

// The solution for each block of a kernel, from `initial` at every entry. A function's block gets the join over its
// callers, and one that nothing reaches gets `initial`.
template <typename State, typename Transfer>
std::vector<std::optional<State>> block_entry_states(const ControlFlow& flow, const State& initial, Transfer transfer) {
  const std::vector<ControlFlow::Node>& nodes = flow.nodes();
  std::vector<std::optional<State>> states(nodes.size());
  for (const uint32_t entry : flow.entries()) states[entry] = initial;
  solve_forward(nodes, flow.node_order(), states,
                [&](uint32_t node, State& state) { transfer(nodes[node].block, state); });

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
