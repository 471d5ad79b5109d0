#pragma once

#include <cstdint>
#include <functional>

#include "isa/control_flow.hpp"

namespace gcnsim::isa {

// Stands for the place before a kernel's first instruction, and for the place after its last.
constexpr uint32_t kOutside = kNoInstruction;

enum class Direction : uint8_t { backward, forward };

// Walks all paths from an instruction, nearest first, and calls `goes_on(index, wait states in between)` once for each
// instruction that it meets, or for each call of a small function, and for kOutside. Where that returns false, the path
// ends. Padding counts as no wait state, since another layout may lack it. A walk from kOutside starts at the kernel's
// entry, and must go forward.
void walk_from(const Program& program, const ControlFlow& flow, uint32_t start, Direction direction,
               const std::function<bool(uint32_t, int)>& goes_on);

}  // namespace gcnsim::isa
