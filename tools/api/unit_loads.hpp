#pragma once

#include <string_view>
#include <vector>

#include "sim/gpu.hpp"
#include "sim/profile.hpp"

namespace gcnsim::tools {

inline double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

struct UnitLoad {
  std::string_view key;    // in JSON: "valu"
  std::string_view label;  // in text: "VALU"
  double share = 0;        // of its peak, over the compute units that ran
};

// Of the whole run, or of the part of its work that `use` is.
std::vector<UnitLoad> unit_loads(const sim::Gpu& gpu, const sim::Profile& profile, const sim::UnitUse& use);
inline std::vector<UnitLoad> unit_loads(const sim::Gpu& gpu, const sim::Profile& profile) {
  return unit_loads(gpu, profile, profile.use);
}

}  // namespace gcnsim::tools
