#pragma once

#include <cstdint>
#include <vector>

#include "isa/control_flow.hpp"

namespace gcnsim::isa {

// What a flat_* access may address. One that stays in global memory returns in order and needs only vmcnt.
// gfx7 and gfx8 have no global_* instructions, so compilers rely on that there.
enum class FlatReach : uint8_t { global, any };

// `any` on gfx9, and on gfx7/8 if the kernel can learn where the LDS or scratch aperture is. Safe to transform by.
FlatReach possible_flat_reach(const Program& program, const Kernel& kernel, const ControlFlow& flow);

// The gfx7/8 flat accesses whose address is computed from an aperture, in address order. Safe to raise errors by.
std::vector<uint32_t> aperture_accesses(const Program& program, const Kernel& kernel, const ControlFlow& flow);

}  // namespace gcnsim::isa
