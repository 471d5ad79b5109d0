#include "isa/check/surroundings.hpp"

#include <queue>
#include <tuple>
#include <unordered_set>
#include <vector>

#include "isa/check/hazards.hpp"

namespace gcnsim::isa {

void walk_from(const Program& program, const ControlFlow& flow, uint32_t start, Direction direction,
               const std::function<bool(uint32_t, int)>& goes_on) {
  using Arrival = std::tuple<int, uint32_t, uint32_t>;  // wait states, instruction and node
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> arrivals;
  std::unordered_set<uint64_t> met;
  const uint32_t entry = flow.entries().front();
  const auto block_at = [&](uint32_t node) -> const Block& { return flow.blocks()[flow.nodes()[node].block]; };
  const auto leave = [&](uint32_t index, uint32_t node, int distance) {
    const Block& block = block_at(node);
    if (direction == Direction::forward) {
      if (index + 1 != block.end) return arrivals.emplace(distance, index + 1, node);
      // A walk that has followed a call returns to that caller alone.
      const bool knows_caller = node >= flow.blocks().size() || block.exit != Exit::returns;
      for (const uint32_t next : knows_caller ? flow.nodes()[node].successors : block.successors) {
        arrivals.emplace(distance, block_at(next).begin, next);
      }
      if (block.may_finish) arrivals.emplace(distance, kOutside, 0);
    } else {
      if (index != block.begin) return arrivals.emplace(distance, index - 1, node);
      for (const uint32_t previous : block.predecessors)
        arrivals.emplace(distance, block_at(previous).end - 1, previous);
      if (node == entry) arrivals.emplace(distance, kOutside, 0);
    }
  };
  start == kOutside ? arrivals.emplace(0, block_at(entry).begin, entry) : leave(start, flow.block_of(start), 0);
  while (!arrivals.empty()) {
    const auto [distance, index, node] = arrivals.top();
    arrivals.pop();
    if (!met.insert(uint64_t{node} << 32 | index).second || !goes_on(index, distance) || index == kOutside) continue;
    const bool counts = !program.origins[index].padding;
    leave(index, node, distance + (counts ? wait_states_of(program.target.generation, program.code[index]) : 0));
  }
}

}  // namespace gcnsim::isa
