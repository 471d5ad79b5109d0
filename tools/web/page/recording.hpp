#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tools/api/session_state.hpp"
#include "tools/web/page/recorder.hpp"

namespace gcnsim::tools {

// A run with all that the views show of it.
struct Recording {
  // What the page says of a side of a thread trace, in place of the occupancy and the bottleneck.
  struct Account {
    std::string basis;  // "measured" or "simulated"
    std::string summary;
  };

  Session session;  // whose program the launch refers to
  std::string title;
  sim::Gpu gpu;
  sim::Launch launch;
  sim::Profile profile;
  Trace trace;
  isa::Listing listing;           // for comments and labels; may be empty
  std::vector<uint32_t> origins;  // of a schedule: the instruction of the other version that each one is
  std::optional<Account> account;
  std::string setup;    // what sets it apart from the other side: its kernel, its launch, figures of its GPU
  std::string warning;  // which the page shows before any figure
  std::function<bool(const std::string& path)> may_show = [](const std::string&) { return true; };  // of source files
};

// Runs the session. Throws what that throws, and an InputError if nothing runs in the window.
Recording record(const Session& session, const Window& window, const Monitor& monitor = {}, bool sample = false);

// Adds the comments and labels, which only a page shows.
void add_listing(Recording& recording);

// The two sides of a page or a trace.
std::vector<Recording> record_comparison(const CompareResult& result, const Window& window, const Monitor& monitor);
std::vector<Recording> record_schedule(const Session& before, const ScheduleResult& result, const Window& window,
                                       const Monitor& monitor);

}  // namespace gcnsim::tools
