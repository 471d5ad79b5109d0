#pragma once

#include <string>

#include "gcnsim/results.hpp"

namespace gcnsim::tools {

std::string comparison_text(const CompareResult& result);
std::string comparison_json(const CompareResult& result);

}  // namespace gcnsim::tools
