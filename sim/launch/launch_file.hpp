#pragma once

#include <string>
#include <string_view>

#include "sim/launch/launch.hpp"

// The pieces of the launch file's syntax that the command line shares. All throw an InputError.

namespace gcnsim::sim {

constexpr uint64_t kMaxBufferBytes = uint64_t{16} << 30;

// "64", "16,16" or "16x16x1". `what` names the option.
Dimensions parse_dimensions(std::string_view text, std::string_view what, const Location& location = {});

// One entry of `args`: "{type: f32, count: 64}".
Argument parse_argument(const std::string& text, const std::string& origin, const isa::Target& target = {});

// Sets a value argument from a number, or a buffer's fill from a number or a fill's name.
void assign_argument(Argument& argument, std::string_view text, const Location& location);

}  // namespace gcnsim::sim
