#pragma once

#include <optional>

#include "tools/cli/views.hpp"
#include "tools/hardware/trace/trace_report.hpp"

namespace gcnsim::tools {

// Writes the files that the options ask for, if any: the hardware, and the model beside it. `simulated` is the model's
// side if a launch was simulated.
void write_trace_views(const ViewOptions& options, const Session& session, const TraceComparison& comparison,
                       const TracedPaths& paths, std::optional<Recording> simulated);

}  // namespace gcnsim::tools
