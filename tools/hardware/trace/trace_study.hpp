#pragma once

#include <functional>
#include <string>

#include "gcnsim/session.hpp"
#include "tools/hardware/trace/trace_report.hpp"
#include "tools/hardware/trace/wave_paths.hpp"

namespace gcnsim::tools {

// A thread trace with all that is made of it. Its parts refer to each other, so it never moves.
class TraceStudy {
 public:
  // Throws an InputError.
  TraceStudy(ThreadTrace read, const Options& options, const FrontEnd& front_end);
  TraceStudy(const TraceStudy&) = delete;
  TraceStudy& operator=(const TraceStudy&) = delete;

  // Fills in `comparison`. If the options describe a launch, `simulate` gives its profile; otherwise the model follows
  // the traced paths. `exported` says that the user gets the kernel's descriptor in a file.
  void compare(const std::function<sim::Profile()>& simulate, bool exported = false);

  const ThreadTrace trace;
  const TracedKernel traced;
  const TracedPaths paths;
  const Session session;
  TraceComparison comparison;

 private:
  bool simulates_;
};

}  // namespace gcnsim::tools
