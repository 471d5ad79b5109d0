#pragma once

#include <cstdint>

namespace gcnsim::sim {

// The index-th number of a stream: a pure function, so that contents never depend on the order of filling.
constexpr uint64_t random_bits(uint64_t seed, uint64_t index) {
  // SplitMix64's constants (Steele, Lea and Flood, 2014).
  constexpr auto mix = [](uint64_t x) {
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
  };
  return mix(mix(seed) + (index + 1) * 0x9e3779b97f4a7c15);
}

}  // namespace gcnsim::sim
