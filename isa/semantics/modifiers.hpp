#pragma once

#include <cstdint>

#include "isa/semantics/vector_driver.hpp"

// The steps before and after a lane loop that few instructions need.

namespace gcnsim::isa {

// Gives each lane the value of its DPP source lane, or 0. Returns the lanes that are to be written.
uint64_t permute_for_dpp(const Modifiers& modifiers, uint64_t exec, const Lanes* source, int dwords, Lanes* permuted);

// Makes each NaN result the first NaN source, quieted, or else the default NaN. Hosts differ in this, and so do the
// operand orders that a compiler picks.
void settle_nans(const Instruction& instruction, const LaneArguments& arguments, uint64_t lanes);

// Applies FP16_OVFL, omod and clamp to a floating-point result.
void apply_output_modifiers(const Instruction& instruction, const LaneArguments& arguments);

// Runs the lane loop with the host rounding as MODE says.
bool run_with_rounding(const Instruction& instruction, LaneArguments& arguments);

}  // namespace gcnsim::isa
