#pragma once

#include <string>
#include <vector>

#include "tools/api/job.hpp"
#include "tools/hardware/trace/thread_trace.hpp"

namespace gcnsim::tools {

// The traced code as a program. Its instructions bear the trace's line numbers, and those that it lacks line 0.
struct TracedKernel {
  Job job;
  std::vector<uint32_t> instructions;  // for each row; kNoInstruction only for one that never ran
  std::vector<std::string> sources;    // for each instruction: "path:line", or empty
  std::string assembly;                // a file that assembles to it
  bool from_code_object = false;       // so its descriptor is the real one

  const isa::Kernel& kernel() const { return job.program.find_kernel(job.request.kernel); }
};

// From the code object beside the trace, or else from the trace's own listing. Throws an InputError.
TracedKernel load_traced_kernel(const ThreadTrace& trace, Options options, const FrontEnd& front_end);

}  // namespace gcnsim::tools
