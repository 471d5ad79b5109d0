#pragma once

#include <cstdint>
#include <string>

#include "isa/program.hpp"

namespace gcnsim::isa {

// An instruction as a message quotes it: "`v_mov_b32 v0, 1`".
std::string quote(const Program& program, uint32_t instruction);

// The same with its place: "`v_mov_b32 v0, 1` (line 12)", or with its address if it is padding.
std::string mention(const Program& program, uint32_t instruction);

}  // namespace gcnsim::isa
