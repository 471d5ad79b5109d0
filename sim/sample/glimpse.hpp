#pragma once

#include <optional>

#include "sim/simulate.hpp"

namespace gcnsim::sim {

// A rough figure for a large launch's cycles, from its pace over its first few million instructions. It sees nothing of
// how workgroups end, so it serves only to choose which launches are worth a sample. Empty if a sample would be about
// as quick, or the workgroups are unlike each other.
std::optional<Cycle> glimpse(const Gpu& gpu, const Launch& launch, isa::Memory& memory, RunOptions options);

}  // namespace gcnsim::sim
