#pragma once

#include "scheduler/subject.hpp"

namespace gcnsim::scheduler {

// Whether a 4-byte vector instruction has an 8-byte form that does the same. The longer form moves what follows it
// within its fetch block, and unlike padding takes no turn.
bool can_be_widened(const Subject& subject, const Item& item);
void widen(const Subject& subject, Item& item);

}  // namespace gcnsim::scheduler
