// A matrix loop waits at its barrier, reads its operands from LDS, and only then computes, so the matrix unit idles at
// the start of each trip. With the last MFMAs of one trip behind the back edge, they can run while the next trip passes
// its barrier and reads. No access changes its order, and no register is needed.

#include "scheduler/passes/rotate.hpp"

#include <algorithm>
#include <ranges>

#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

// The vector instructions that nothing needs in their own trip, but for others of them.
std::vector<bool> find_sinkable(const LinearLoop& loop) {
  const Conditions conditions = find_conditions(loop);
  std::vector<bool> sinkable(loop.trip.size());
  RegisterSet read = touched_by(loop.test);
  RegisterSet written;
  for (size_t index = loop.trip.size(); index-- > 0;) {
    const isa::Instruction& instruction = loop.trip[index].instruction;
    RegisterSet results;
    add(results, instruction.writes);
    sinkable[index] = instruction.opcode->unit == isa::Unit::valu && conditions.runs[index] == Conditions::kAlways &&
                      !writes_exec(instruction) && (results & read).none() &&
                      (touched_by(loop.trip[index]) & written).none();
    if (sinkable[index]) continue;
    add(read, instruction.reads);
    written |= results;
  }
  return sinkable;
}

std::vector<size_t> find_work(const std::vector<Item>& trip) {
  const auto is_mfma = [](const Item& item) { return item.instruction.passes != 0; };
  const bool has_mfma = std::ranges::any_of(trip, is_mfma);
  std::vector<size_t> work;
  RegisterSet from_lds;
  for (size_t index = 0; index < trip.size(); ++index) {
    const isa::Instruction& instruction = trip[index].instruction;
    if (instruction.opcode->unit == isa::Unit::lds) add(from_lds, instruction.writes);
    const bool uses_lds = instruction.opcode->unit == isa::Unit::valu && (touched_by(trip[index]) & from_lds).any();
    if (has_mfma ? is_mfma(trip[index]) : uses_lds) work.push_back(index);
  }
  return work;
}

}  // namespace

int rotate_loop(LinearLoop& loop, int parts) {
  const std::vector<bool> sinkable = find_sinkable(loop);
  std::vector<size_t> work = find_work(loop.trip);
  work.erase(work.begin(), work.end() - std::ssize(work) / parts);
  std::erase_if(work, [&](size_t index) { return !sinkable[index]; });
  if (work.empty()) return 0;

  LinearLoop::Turn turn;
  for (size_t index = 0; index < loop.trip.size(); ++index) {
    const Item& item = loop.trip[index];
    const bool sinks = std::ranges::binary_search(work, index) ||
                       std::ranges::any_of(turn.tail, [&](const Item& sunk) { return share_registers(sunk, item); });
    (sinks ? turn.tail : turn.head).push_back(item);
  }
  loop.trip = turn.tail;
  for (const Item& item : turn.head) ++loop.trip.emplace_back(item).trip;
  for (const Item& item : std::views::reverse(turn.tail)) {
    loop.live_in.step_back(item.instruction, true);
    loop.live_after.step_back(item.instruction, true);
  }
  loop.trips -= loop.entries;
  loop.turns.push_back(std::move(turn));
  return static_cast<int>(work.size());
}

}  // namespace gcnsim::scheduler
