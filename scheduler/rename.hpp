#pragma once

#include "scheduler/code.hpp"

namespace gcnsim::scheduler {

// Before reordering: moves short-lived values apart, within the budget, so that few false dependences remain.
void spread_registers(const Subject& subject, Code& code, const isa::RegisterCounts& budget);

// After reordering: moves every value back to its own register where the new order allows, or else to the lowest.
void gather_registers(const Subject& subject, Code& code);

}  // namespace gcnsim::scheduler
