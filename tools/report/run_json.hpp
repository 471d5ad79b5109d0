#pragma once

#include "tools/report/json.hpp"
#include "tools/report/run_report.hpp"

namespace gcnsim::tools {

// The object that `gcnsim run --json` prints.
Json run_json(const RunView& run, bool with_registers = false);

}  // namespace gcnsim::tools
