#pragma once

#include "scheduler/verify/lockstep.hpp"

namespace gcnsim::scheduler::proof {

// A load into registers that is not volatile.
bool is_nonvolatile_load(const isa::Instruction& instruction);

// Proves that no two effects have swapped unless that is harmless, and that whatever the input's waits complete
// before an effect is still complete there in the output, wherever the wait may have been a fence. Throws Refuted.
// Returns whether that rests on a workgroup's waves meeting at the same barriers.
bool prove_memory_order(const Routes& input, const Routes& output, const Correspondence& correspondence, Values& values,
                        const VerifyOptions& options);

}  // namespace gcnsim::scheduler::proof
