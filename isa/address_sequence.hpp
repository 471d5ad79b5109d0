#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "isa/program.hpp"

namespace gcnsim::isa {

// An s_getpc_b64 and the scalar arithmetic right behind it that adds a constant distance to the result.
struct AddressSequence {
  std::vector<uint32_t> members;  // in the order in which they run, from the s_getpc_b64
  Register pair = 0;              // where the address ends up
  uint64_t address = 0;
  bool carry = false;              // what it leaves in SCC, unless it has only one member
  std::vector<Register> residues;  // other registers that it leaves holding a distance or a part of the PC
};

// The sequence that starts at an s_getpc_b64. If nothing that follows is understood, it is that instruction alone.
AddressSequence address_sequence(const Program& program, uint32_t read_pc);

// The segment that holds an address or ends at it, or null.
const Segment* segment_at(const Program& program, uint64_t address);
// The eight bytes at an address, as the program is loaded.
std::optional<uint64_t> stored_pointer(const Program& program, uint64_t address);
// The function that starts at an address, or null.
const Symbol* function_at(const Program& program, uint64_t address);
// The address that an instruction's literal is the low half of, as in `s_mov_b32 s0, table@abs32@lo`.
std::optional<uint64_t> absolute_address(const Program& program, uint32_t index);

}  // namespace gcnsim::isa
