#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "isa/program.hpp"

namespace gcnsim::isa {

// An instruction as a message quotes it: "`v_mov_b32 v0, 1`".
std::string quote(const Program& program, uint32_t instruction);

// The same with its place: "`v_mov_b32 v0, 1` (line 12)", or with its address if it is padding.
std::string mention(const Program& program, uint32_t instruction);

// Where the compiler says that it came from.
std::optional<Location> source_of(const Origin& origin);

// "line 12", or "line 12 (app.hip:7)".
std::string line_and_source(const Origin& origin);

}  // namespace gcnsim::isa
