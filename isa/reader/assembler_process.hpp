#pragma once

#include <string>

namespace gcnsim::isa {

// A program that calls this first in main() can be its own assembler process. If it was started as one, this does that
// job and ends the process.
void serve_as_assembler(int argc, const char* const* argv);

// The program to start: this one if it serves, and otherwise ../bin/gcnsim from the file that holds this code.
std::string assembler_program();

// From now on an assembler process stays for the next text, which saves the 7 ms that it takes to start. It is for a
// program that does not mind a lasting child, and ends with that program.
void keep_assemblers_running();

// Whether this program has called serve_as_assembler().
bool is_own_assembler();

// Answers the request on the socket that is standard output, and ends the process.
[[noreturn]] void assemble_one_request() noexcept;

}  // namespace gcnsim::isa
