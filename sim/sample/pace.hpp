#pragma once

#include <span>
#include <vector>

#include "sim/simulate.hpp"

namespace gcnsim::sim {

// Of a die while it is full.
struct Pace {
  double cycles_per_instruction = 0;
  double doubt = 0;  // as a share of that
};

// For each die. `round_waves` is how many waves one holds.
std::vector<Pace> steady_paces(const LaunchPart& part, uint64_t round_waves);

// Scales them by how the start of a `later` round compares with that of the `first`.
void correct_for_cold_start(const LaunchPart& first, const LaunchPart& later, std::span<Pace> paces);

// Dies with the same work differ only by chance, so each gets their mean.
void pool(std::span<Pace> paces);

}  // namespace gcnsim::sim
