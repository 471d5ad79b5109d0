#include "isa/check/surroundings.hpp"

#include <queue>
#include <unordered_set>
#include <utility>
#include <vector>

#include "isa/check/hazards.hpp"

namespace gcnsim::isa {

void walk_from(const Program& program, const ControlFlow& flow, uint32_t start, Direction direction,
               const std::function<bool(uint32_t, int)>& goes_on) {
  using Arrival = std::pair<int, uint32_t>;
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> arrivals;
  std::unordered_set<uint32_t> met;
  const Block& entry = flow.blocks()[flow.entries().front()];
  const auto leave = [&](uint32_t index, int distance) {
    const Block& block = flow.blocks()[flow.block_of(index)];
    if (direction == Direction::forward) {
      if (index + 1 != block.end) return arrivals.emplace(distance, index + 1);
      for (const uint32_t next : block.successors) arrivals.emplace(distance, flow.blocks()[next].begin);
      if (block.may_finish) arrivals.emplace(distance, kOutside);
    } else {
      if (index != block.begin) return arrivals.emplace(distance, index - 1);
      for (const uint32_t previous : block.predecessors) arrivals.emplace(distance, flow.blocks()[previous].end - 1);
      if (&block == &entry) arrivals.emplace(distance, kOutside);
    }
  };
  start == kOutside ? arrivals.emplace(0, entry.begin) : leave(start, 0);
  while (!arrivals.empty()) {
    const auto [distance, index] = arrivals.top();
    arrivals.pop();
    if (!met.insert(index).second || !goes_on(index, distance) || index == kOutside) continue;
    const bool counts = !program.origins[index].padding;
    leave(index, distance + (counts ? wait_states_of(program.target.generation, program.code[index]) : 0));
  }
}

}  // namespace gcnsim::isa
