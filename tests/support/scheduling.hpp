#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scheduler/schedule.hpp"
#include "scheduler/select/recipe.hpp"

namespace gcnsim::test {

// Schedules assembly for an LLVM target, on the default launch unless the options give one. No candidate may have
// failed verification.
scheduler::Schedule scheduled(std::string_view target, std::string_view text, scheduler::ScheduleOptions options = {});

// The text as one recipe leaves it, whether or not that is faster.
std::string rewritten(std::string_view target, std::string_view text, const scheduler::Recipe& recipe, uint32_t n = 9);

// The result's instructions, as they are written.
std::vector<std::string> statements(const scheduler::Schedule& schedule);
// The index of the first that starts with `prefix`. There must be one.
size_t position_of(const scheduler::Schedule& schedule, std::string_view prefix);
std::string notes_of(const scheduler::Schedule& schedule);

// A kernel k(uint* in, uint* out, uint n) with `body` for its code. It has 16 VGPRs and 24 SGPRs, and its
// arguments are at s[0:1].
std::string kernel_with(std::string_view target, std::string_view body, bool is_restrict);

constexpr uint32_t kBufferElements = 4096;
// One wave of that kernel, with in[i] = i.
sim::LaunchRequest launch_with(uint32_t n);
// What that launch leaves in `out`.
std::vector<uint32_t> output_of(const isa::Program& program, uint32_t n);

}  // namespace gcnsim::test
