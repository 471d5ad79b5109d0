#pragma once

#include <string>
#include <vector>

#include "gcnsim/options.hpp"
#include "gcnsim/results.hpp"

namespace gcnsim::tools {

std::string sweep_table(const std::vector<SweepAxis>& axes, const SweepResult& result);
std::string sweep_csv(const std::vector<SweepAxis>& axes, const SweepResult& result);
std::string sweep_json(const std::vector<SweepAxis>& axes, const SweepResult& result);

}  // namespace gcnsim::tools
