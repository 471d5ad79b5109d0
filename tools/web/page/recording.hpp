#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/api/session_state.hpp"
#include "tools/web/page/recorder.hpp"

namespace gcnsim::tools {

// A run with all that the views show of it.
struct Recording {
  Session session;  // whose program the launch refers to
  std::string title;
  sim::Gpu gpu;
  sim::Launch launch;
  sim::Profile profile;
  Trace trace;
  isa::Listing listing;           // for comments and labels; may be empty
  std::vector<uint32_t> origins;  // of a schedule: the instruction of the other version that each one is
};

// Runs the session. Throws what that throws, and an InputError if nothing runs in the window.
Recording record(const Session& session, const Window& window, const Monitor& monitor = {});

}  // namespace gcnsim::tools
