#pragma once

#include <functional>

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

enum class Renaming : uint8_t { none, numbered, with_vcc };
using RenamingOf = std::function<Renaming(uint32_t part)>;

// Before reordering: moves short-lived values apart, within the budget, so that few false dependences remain.
void spread_registers(const KernelContext& context, Code& code, const isa::RegisterCounts& budget,
                      const RenamingOf& renaming_of);

// After reordering: moves every value back to its own register where the new order allows, or else to the lowest.
void gather_registers(const KernelContext& context, Code& code, const RenamingOf& renaming_of);

}  // namespace gcnsim::scheduler
