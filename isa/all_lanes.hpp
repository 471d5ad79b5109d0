#pragma once

#include <vector>

#include "isa/control_flow.hpp"

namespace gcnsim::isa {

// For each of Program::code: whether EXEC has all 64 lanes on as it issues, on every path of a wave that starts so.
std::vector<bool> runs_on_all_lanes(const Program& program, const ControlFlow& flow);

// Whether it is a kernel with MFMA, which reads all 64 lanes whatever EXEC says: in a short wave, some were never set.
bool needs_whole_waves(const Program& program, const Kernel& kernel);

}  // namespace gcnsim::isa
