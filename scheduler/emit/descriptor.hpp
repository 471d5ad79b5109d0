#pragma once

#include "scheduler/ir/code.hpp"
#include "scheduler/ir/source.hpp"

namespace gcnsim::scheduler {

// What the kernel needs with this code: never less than it had.
isa::RegisterCounts registers_used(const isa::Kernel& kernel, const Code& code);

// The most registers that the kernel can have and still fit `waves` waves on a SIMD, and its largest workgroup on a
// compute unit. Never less than it has, and no more if its descriptor is in a form that cannot be updated.
isa::RegisterCounts register_budget(const Source& source, const isa::Kernel& kernel, uint32_t waves);

// Raises the counts in the kernel's descriptor, its metadata and the compiler's remarks.
void declare_registers(const isa::Target& target, const isa::Kernel& kernel, const isa::RegisterCounts& counts,
                       isa::Listing& listing);

}  // namespace gcnsim::scheduler
