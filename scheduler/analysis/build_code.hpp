#pragma once

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

// The kernel's instructions in their input order, without the waits and nops that can be derived.
Code build_code(const KernelContext& context);

}  // namespace gcnsim::scheduler
