#pragma once

#include <optional>
#include <vector>

#include "tools/hardware/trace/trace_study.hpp"
#include "tools/web/page/recording.hpp"

namespace gcnsim::tools {

// The hardware, and the model beside it. `simulated` is the model's side if a launch was simulated.
std::vector<Recording> trace_recordings(const TraceStudy& study, const Window& window,
                                        std::optional<Recording> simulated);

}  // namespace gcnsim::tools
