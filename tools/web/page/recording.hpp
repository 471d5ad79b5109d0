#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/api/job.hpp"
#include "tools/web/page/recorder.hpp"

namespace gcnsim::tools {

// A run with all that the views show of it. The launch refers to a Program, which must outlive this.
struct Recording {
  std::string title;
  sim::Gpu gpu;
  sim::Launch launch;
  sim::Profile profile;
  Trace trace;
  isa::Listing listing;           // for comments and labels; may be empty
  std::vector<uint32_t> origins;  // of a schedule: the instruction of the other version that each one is
};

// Simulates the job. Throws what the simulator throws, and an InputError if nothing runs in the window.
Recording record(const Job& job, const Window& window, const std::function<void(const sim::Progress&)>& progress = {});

}  // namespace gcnsim::tools
