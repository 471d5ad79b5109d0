#pragma once

#include "sim/cu/fast/issue_cost.hpp"
#include "sim/profile.hpp"

namespace gcnsim::sim {

// Adds the cycles for which one line kept the parts of a compute unit busy.
inline void add_use(const IssueCost& op, const LineProfile& line, UnitUse& use) {
  const auto executed = static_cast<Cycle>(line.executed);
  if (op.unit == isa::Unit::valu) use.valu += executed * op.hold;
  if (op.is_matrix()) use.matrix += executed * op.busy;
  if (op.port == Port::scalar) use.scalar += executed;
  if (op.unit == isa::Unit::lds) use.lds += line.memory.unit_cycles;
  if (op.unit == isa::Unit::vmem) use.vector_memory += line.memory.unit_cycles;
}

}  // namespace gcnsim::sim
