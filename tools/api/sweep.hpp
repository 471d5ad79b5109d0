#pragma once

#include <string_view>

#include "gcnsim/error.hpp"
#include "gcnsim/options.hpp"

namespace gcnsim::tools {

constexpr uint64_t kMostSweepPoints = 1'000'000;

InputError too_many_points();

// The flag that sets it, without its dashes.
std::string_view flag_of(SweepAxis::Kind kind);
std::string dashed_flag_of(SweepAxis::Kind kind);

}  // namespace gcnsim::tools
