#pragma once

#include "sim/sample/census.hpp"
#include "sim/sample/pace.hpp"

namespace gcnsim::sim {

// How many workgroups the GPU holds at once, which is called a round here.
struct Places {
  Places(const Gpu& gpu, const Launch& launch);

  uint64_t round() const { return per_die * dies; }

  uint64_t dies;
  uint64_t per_die;
};

// Turns the profile of a part into that of the whole launch, given the pace of each die.
void extrapolate(const Launch& launch, const Places& places, const Census& census, const LaunchPart& part,
                 std::span<const Pace> paces, Profile& profile);

}  // namespace gcnsim::sim
