#pragma once

#include <string_view>

#include "isa/program.hpp"
#include "sim/profile.hpp"

namespace gcnsim::test {

// Reads assembly for an LLVM target, as a file named test.s.
isa::Program assemble(std::string_view target, std::string_view text);

// Executes one wave of a snippet, untimed, and returns its final registers.
sim::FinalRegisters final_registers(std::string_view target, std::string_view text);

// Simulates a snippet on the GPU of that name, or the one nearest to that LLVM target.
sim::Profile simulate(std::string_view gpu, std::string_view text, uint32_t waves = 1, uint32_t iterations = 1);

}  // namespace gcnsim::test
