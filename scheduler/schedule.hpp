#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "isa/reader/reader.hpp"
#include "scheduler/select/kernel_schedule.hpp"
#include "scheduler/select/options.hpp"

namespace gcnsim::scheduler {

struct Schedule {
  std::string text;
  isa::Program program;  // read from `text`
  // For each instruction of `program`, the input's instruction that it is, or is a copy of; or kNoInstruction.
  std::vector<uint32_t> origins;
  std::vector<KernelSchedule> kernels;
};

// Each kernel in the result is verified, and is no slower than it was unless it lacked a wait or nop. `read_options`
// are those that gave `program` and `listing`. Throws an InputError.
Schedule schedule(const isa::Program& program, const isa::Listing& listing, const isa::ReadOptions& read_options,
                  const sim::Gpu& gpu, const ScheduleOptions& options);

}  // namespace gcnsim::scheduler
