#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/launch/launch.hpp"

// What a kernel gets when the user gives no arguments.

namespace gcnsim::sim {

// Assumed buffers lie this far apart in open memory, so that no index strays from one into the next.
constexpr uint64_t kAssumedSpacing = uint64_t{1} << 36;

// The parameters that a launch gives values for.
std::vector<isa::Parameter> explicit_parameters(const isa::Kernel& kernel);
// With what the request declares of them.
std::vector<isa::Parameter> explicit_parameters(const isa::Kernel& kernel, const LaunchRequest& request);

// Stands in for missing metadata: every eight bytes of the kernarg segment are taken as one parameter.
std::vector<isa::Parameter> untyped_parameters(const isa::Kernel& kernel);

// Something useful for the parameter. Integers get the number of work-items, so that bounds checks pass.
Argument assume_argument(const isa::Parameter& parameter, uint32_t index, uint64_t work_items, uint64_t random_seed);

// "n = 256".
std::string describe_assumed(const Argument& argument, uint32_t index);

}  // namespace gcnsim::sim
