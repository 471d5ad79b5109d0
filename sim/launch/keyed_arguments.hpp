#pragma once

#include <string>
#include <vector>

#include "sim/launch/launch.hpp"

namespace gcnsim::sim {

// Arguments that are given by name or offset, and not one for each parameter in order.

// Whether `request` gives them so.
bool has_keyed_arguments(const LaunchRequest& request, const std::vector<isa::Parameter>& parameters);

struct ArrangedArguments {
  // Side by side. After the kernel's own come those that lie inside a struct, or in a kernel with no metadata.
  std::vector<isa::Parameter> parameters;
  std::vector<Argument> arguments;
  std::vector<bool> left_out;  // and so zero
};

// Throws an InputError.
ArrangedArguments arrange_by_key(const isa::Kernel& kernel, std::vector<isa::Parameter> parameters,
                                 const std::vector<Argument>& given);

// Its own name, or else "arg2".
std::string parameter_label(const isa::Parameter& parameter, size_t index);

}  // namespace gcnsim::sim
