#pragma once

#include <optional>
#include <vector>

#include "isa/program.hpp"
#include "sim/launch/element_type.hpp"

namespace gcnsim::sim {

// The type of a value, or of what a pointer points to, from a name such as OpenCL's "uint4*" or our own "bf16*".
std::optional<ElementType> type_from_name(std::string_view type_name);

// That of each of the kernel's explicit `parameters`, where the metadata or the mangled name tells.
std::vector<std::optional<ElementType>> declared_types(const isa::Kernel& kernel,
                                                       const std::vector<isa::Parameter>& parameters);

}  // namespace gcnsim::sim
