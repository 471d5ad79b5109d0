// In a short launch much of the time goes to fetching the code for the first time. A load that is issued just before
// such a miss is hidden behind it, and every added instruction has a price even if it takes no turn. Both are read
// from the input's run. The longest stall stands for all lines, since shorter ones were partly hidden by a wait.
#include "scheduler/analysis/cold_code.hpp"

#include <algorithm>
#include <bit>

namespace gcnsim::scheduler {

ColdCode::ColdCode(const sim::Gpu& gpu, const isa::Program& program, const isa::Kernel& kernel,
                   const std::optional<Recording>& run)
    : line_shift_(std::countr_zero(static_cast<uint32_t>(gpu.instruction_cache.line_bytes))),
      lines_in_l2_line_(gpu.l2.line_bytes / gpu.instruction_cache.line_bytes) {
  if (!run) return;
  waves_ = static_cast<double>(run->profile().waves);
  double dwords = 0;
  for (uint32_t index = kernel.begin; index < kernel.end; ++index) {
    const isa::Instruction& instruction = program.code[index];
    if (run->line(index).executed == 0) continue;
    dwords += instruction.size / 4.0;
    const sim::Cycle stalled = run->line(index).stalls[sim::Stall::instruction_cache_miss];
    int& miss = misses_[line_of(instruction.address + instruction.size - 1) % lines_in_l2_line_ == 0 ? 0 : 1];
    if (index != kernel.begin) miss = std::max(miss, static_cast<int>(stalled / run->profile().waves));
  }
  cycles_per_dword_ =
      static_cast<double>(run->profile().stalls[sim::Stall::instruction_cache_miss]) / std::max(dwords, 1.0);
}

}  // namespace gcnsim::scheduler
