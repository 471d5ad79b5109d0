#pragma once

#include <string>

#include "tools/web/page/recording.hpp"

namespace gcnsim::tools {

// The JSON that the page draws a run from. web/types.js describes it, as RunData.
std::string run_data(const Recording& recording);

}  // namespace gcnsim::tools
