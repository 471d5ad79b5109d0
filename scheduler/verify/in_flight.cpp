#include "scheduler/verify/in_flight.hpp"

#include <algorithm>

#include "isa/check/pending.hpp"
#include "isa/data_flow.hpp"

namespace gcnsim::scheduler::proof {

using isa::PendingOperation;
using isa::PendingOperations;

Completion::Completion(Version version, bool repeats, isa::FlatReach flat_reach)
    : program_(version.program), flow_(version.program, version.kernel, repeats), flat_reach_(flat_reach) {
  const isa::Generation generation = program_.target.generation;
  for (int counter = 0; counter < isa::kCounterCount; ++counter) {
    uint32_t& horizon = horizons_[counter];
    for (const isa::Block& block : flow_.blocks()) {
      for (uint32_t i = block.begin; i < block.end; ++i) {
        const isa::Instruction& instruction = program_.code[i];
        if (instruction.opcode->control != isa::Control::wait) continue;
        if (isa::decode_wait(generation, instruction.immediate)[counter] < isa::counter_limits(generation)[counter])
          horizon = i + 1;
      }
      if (block.exit == isa::Exit::unknown_call) horizon = block.end;
    }
    for (bool grew = true; grew;) {
      grew = false;
      for (const isa::Block& block : flow_.blocks()) {
        const auto leads_back = [&](uint32_t next) { return flow_.blocks()[next].begin < horizon; };
        if (block.end <= horizon || std::ranges::none_of(block.successors, leads_back)) continue;
        horizon = block.end;
        grew = true;
      }
    }
  }
}

bool Completion::may_be_waited_for(uint32_t operation) const {
  const isa::Counts counts = isa::counter_increments(program_.target.generation, program_.code[operation]);
  return (counts[isa::kVmCount] != 0 && operation < horizons_[isa::kVmCount]) ||
         (counts[isa::kLgkmCount] != 0 && operation < horizons_[isa::kLgkmCount]) ||
         (counts[isa::kExpCount] != 0 && operation < horizons_[isa::kExpCount]);
}

// Calls `visit(index, pending)` once for each instruction, with the state just before it.
template <typename Visit>
void Completion::follow(const Instructions& operations, const Instructions& ignored, Visit visit) const {
  const auto walk = [&](uint32_t index, PendingOperations& pending, bool visits) {
    const isa::Block& block = flow_.blocks()[index];
    for (uint32_t i = block.begin; i < block.end; ++i) {
      if (visits) visit(i, pending);
      if (!ignored.contains(i))
        pending.step(program_.code[i], operations.contains(i) ? i : isa::kNoInstruction, flat_reach_);
    }
    if (block.exit == isa::Exit::unknown_call) pending.wait({});
  };
  const PendingOperations nothing(program_.target.generation, PendingOperations::Purpose::derive);
  auto states = isa::solve_forward(flow_, nothing,
                                   [&](uint32_t block, PendingOperations& pending) { walk(block, pending, false); });
  for (uint32_t block = 0; block < states.size(); ++block) walk(block, *states[block], true);
}

InFlight Completion::collect(const Instructions& operations, const Instructions& points,
                             const Instructions& ignored) const {
  InFlight result;
  follow(operations, ignored, [&](uint32_t index, const PendingOperations& pending) {
    if (!points.contains(index)) return;
    std::vector<uint32_t>& ids = result[index];
    for (const PendingOperation& operation : pending.operations()) {
      if (operation.id != isa::kNoInstruction) ids.push_back(operation.id);
    }
    std::ranges::sort(ids);
  });
  return result;
}

InFlight Completion::in_flight(const Instructions& operations, const Instructions& points) const {
  return collect(operations, points, {});
}

InFlight Completion::in_flight_across_fences(const Instructions& operations, const Instructions& points) const {
  Instructions register_waits;
  follow({}, {}, [&](uint32_t index, const PendingOperations& pending) {
    if (program_.code[index].opcode->control != isa::Control::wait) return;
    const isa::Counts counts = isa::decode_wait(program_.target.generation, program_.code[index].immediate);
    for (const PendingOperation& operation : pending.operations()) {
      const bool completes = counts[isa::counter_of(operation.queue)] <= operation.younger;
      if (completes && operation.registers.count != 0 && !operation.writes_memory) register_waits.insert(index);
    }
  });
  return collect(operations, points, register_waits);
}

}  // namespace gcnsim::scheduler::proof
