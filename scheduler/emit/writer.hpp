#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "scheduler/ir/code.hpp"
#include "scheduler/ir/source.hpp"

namespace gcnsim::scheduler {

// A kernel's new code.
struct Rewrite {
  const isa::Kernel* kernel = nullptr;
  const Code* code = nullptr;
};

struct Written {
  // Each line's `instruction` is the input's instruction that it holds, or a copy of.
  isa::Listing listing;
  std::vector<std::vector<size_t>> block_lines;  // for each rewrite, the line at which each of its blocks starts
};

// The source, with the code of some kernels replaced and their register counts brought up to date.
Written write(const Source& source, std::span<const Rewrite> rewrites);

std::string text_of(const isa::Listing& listing);

}  // namespace gcnsim::scheduler
