#pragma once

#include <string>

#include "isa/instruction.hpp"
#include "sim/gpu.hpp"
#include "sim/profile.hpp"

namespace gcnsim::tools {

// How the lanes of a memory instruction lie: "lanes are 16 bytes apart".
std::string lane_pattern(const sim::MemoryProfile& memory);

// What is wrong with its addresses, in words, or nothing.
std::string access_problem(const sim::Gpu& gpu, const isa::Instruction& instruction, const sim::MemoryProfile& memory);

}  // namespace gcnsim::tools
