#pragma once

#include <string>

#include "tools/api/job.hpp"

namespace gcnsim::tools {

// The job, with its kernel's weights and latencies from a thread trace of the same code. Throws an InputError.
Job with_trace(Job job, const std::string& folder, const FrontEnd& front_end);

}  // namespace gcnsim::tools
