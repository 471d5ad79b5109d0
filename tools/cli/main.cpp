#include "isa/reader/assembler_process.hpp"
#include "tools/cli/command_line.hpp"

int main(int argc, char** argv) {
  gcnsim::isa::serve_as_assembler(argc, argv);
  return gcnsim::tools::run_command_line(argc, argv);
}
