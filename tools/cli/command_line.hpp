#pragma once

namespace gcnsim::tools {

// Runs one gcnsim command and returns its exit status. Errors are printed, never thrown.
int run_command_line(int argc, const char* const* argv);

}  // namespace gcnsim::tools
