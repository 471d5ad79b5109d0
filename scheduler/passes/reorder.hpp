#pragma once

#include <functional>
#include <stop_token>

#include <cstdint>

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

struct ReorderOptions {
  int64_t trials = 0;  // for the search, for each instruction; with none, list scheduling is all
  uint32_t seed = 0;
  // By part. Above one for each SIMD, each region's order is chosen among its finalists with this many waves running.
  // At one for each SIMD, the search takes them to run in step. With 0, the part keeps its order.
  std::function<uint32_t(uint32_t part)> waves_of = [](uint32_t /*part*/) { return 1; };
  bool cold = true;  // it hides loads behind the instruction cache misses of the recorded run
  std::stop_token stop;
};

// Derives the waits and nops afresh, and lays the code out.
void complete(const KernelContext& context, Code& code);

// Completes the code, and aligns its branch targets.
void finish(const KernelContext& context, Code& code);

// Puts every region in the best order that it finds, and finishes the code.
void reorder(const KernelContext& context, Code& code, const ReorderOptions& options);

}  // namespace gcnsim::scheduler
