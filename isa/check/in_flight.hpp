#pragma once

#include <cstdint>

#include "isa/check/pending.hpp"
#include "isa/data_flow.hpp"

namespace gcnsim::isa {

// Calls `visit(block, index, pending)` once for each instruction, with all that may be in flight just before it.
// `step(index, pending)` issues an instruction, under an id of the caller's choice.
template <typename Step, typename Visit>
void follow_operations(const Program& program, const ControlFlow& flow, Step step, Visit visit) {
  const PendingOperations nothing(program.target.generation, PendingOperations::Purpose::derive);
  auto states = block_entry_states(flow, nothing, [&](uint32_t number, PendingOperations& pending) {
    const Block& block = flow.blocks()[number];
    if (block.successors.empty()) return;
    for (uint32_t index = block.begin; index < block.end; ++index) step(index, pending);
    if (block.exit == Exit::unknown_call) pending.wait({});
  });
  for (size_t number = 0; number < flow.blocks().size(); ++number) {
    const Block& block = flow.blocks()[number];
    for (uint32_t index = block.begin; index < block.end; ++index) {
      visit(block, index, *states[number]);
      step(index, *states[number]);
    }
    states[number].reset();
  }
}

}  // namespace gcnsim::isa
