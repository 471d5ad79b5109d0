#pragma once

#include <vector>

#include "isa/check/finding.hpp"
#include "isa/control_flow.hpp"

namespace gcnsim::isa {

// An error for each register file in which the code names more than the kernel's descriptor allocates.
std::vector<Finding> find_unallocated_registers(const Program& program, const Kernel& kernel, const ControlFlow& flow);

}  // namespace gcnsim::isa
