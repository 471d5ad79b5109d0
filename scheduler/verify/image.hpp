#pragma once

#include "scheduler/verify/routes.hpp"

namespace gcnsim::scheduler::proof {

// Proves that the two are launched alike, and start with the same bytes wherever they can read. Throws Refuted.
void require_same_image(const Routes& input, const Routes& output);

// Whether a version jumps where it cannot be followed, or computes with the layout of its code.
bool depends_on_layout(const Routes& routes);
// All that can be proved of such versions: they are the same instructions at the same distances. Throws Refuted.
void require_same_code(const Routes& input, const Routes& output);

}  // namespace gcnsim::scheduler::proof
