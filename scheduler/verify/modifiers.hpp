#pragma once

#include <array>
#include <cstdint>

#include "isa/instruction.hpp"
#include "isa/target.hpp"

namespace gcnsim::scheduler::proof {

// All that an instruction's encoding says besides its opcode and its operands: offsets, cache policy, abs and neg,
// selects and DPP controls. It is 0 for a short encoding, and for the plain long form of the same instruction.
std::array<uint32_t, 2> modifier_bits(isa::Generation generation, const isa::Instruction& instruction);

}  // namespace gcnsim::scheduler::proof
