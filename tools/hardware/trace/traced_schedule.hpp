#pragma once

#include <string>

#include "tools/api/job.hpp"

namespace gcnsim::tools {

// The job, with its kernel's weights and latencies from a thread trace of the same code. Throws an InputError.
Job with_trace(Job job, const std::string& folder, const FrontEnd& front_end);

// Whether the trace names that kernel, or none. Throws an InputError.
bool is_trace_of(const std::string& folder, const isa::Kernel& kernel);

}  // namespace gcnsim::tools
