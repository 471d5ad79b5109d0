#pragma once

#include <bitset>

#include "isa/instruction.hpp"

namespace gcnsim::scheduler {

using RegisterSet = std::bitset<isa::kRegisterCount>;

inline void add(RegisterSet& set, isa::RegisterRange range) {
  for (int reg = range.first; reg < range.end(); ++reg) set.set(reg);
}

inline void add(RegisterSet& set, const isa::RegisterList& list) {
  for (const isa::RegisterRange range : list) add(set, range);
}

inline bool intersects(const RegisterSet& set, isa::RegisterRange range) {
  for (int reg = range.first; reg < range.end(); ++reg) {
    if (set[reg]) return true;
  }
  return false;
}

}  // namespace gcnsim::scheduler
