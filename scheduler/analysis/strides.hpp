#pragma once

#include <map>
#include <optional>

#include "scheduler/analysis/linear_loop.hpp"

namespace gcnsim::scheduler {

// A constant plus multiples of registers, modulo 2^32.
struct LinearForm {
  uint32_t constant = 0;
  std::map<isa::Register, uint32_t> factors;  // none is 0

  LinearForm& add(const LinearForm& other, uint32_t factor = 1);
  auto operator<=>(const LinearForm&) const = default;
};

// The low dword of an address in the first trip, in the registers that the loop starts with, and what each trip adds.
struct Stride {
  LinearForm first;
  LinearForm step;  // the same in all lanes and trips

  auto operator<=>(const Stride&) const = default;
};

// By item, for the accesses to global memory that have one. It leaves out their constant offsets.
std::map<size_t, Stride> find_strides(const LinearLoop& loop);

}  // namespace gcnsim::scheduler
