#pragma once

#include <string>
#include <vector>

#include "isa/program.hpp"
#include "tools/hardware/trace/thread_trace.hpp"

// Turns a trace's rows back into a file that assembles, with each instruction at its traced address.

namespace gcnsim::tools {

// The row that starts the function in which waves start, and that function's symbol.
uint32_t kernel_row(const ThreadTrace& trace);
std::string kernel_symbol(const ThreadTrace& trace);

// One row a line, and nothing else. Assembled, it gives each row's size and registers.
std::string bare_assembly(const ThreadTrace& trace);

struct TracedAssembly {
  std::string text;
  std::vector<int64_t> offsets;  // of each row, from the kernel's first
};

// With labels and a kernel descriptor. `bare` is the program of bare_assembly().
TracedAssembly kernel_assembly(const ThreadTrace& trace, const isa::Program& bare);

}  // namespace gcnsim::tools
