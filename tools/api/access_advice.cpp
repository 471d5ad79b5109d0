#include "tools/api/access_advice.hpp"

#include <fmt/format.h>
#include <cstdlib>

#include "isa/number_text.hpp"
#include "sim/cu/lds_banks.hpp"
#include "tools/api/unit_loads.hpp"

namespace gcnsim::tools {
namespace {

bool lies_in_rows(const sim::MemoryProfile& memory) { return memory.row_lanes != 0 && memory.row_lanes < isa::kLanes; }

// Of lanes that lay exactly so.
uint32_t conflict_ways(const sim::Gpu& gpu, const isa::Instruction& instruction, uint32_t row_lanes, int64_t stride,
                       int64_t pitch) {
  constexpr uint32_t kBase = 1 << 24;  // leaves room below it for negative steps
  isa::Footprint footprint{.lds_lanes = ~uint64_t{0}};
  for (uint32_t lane = 0; lane < isa::kLanes; ++lane)
    footprint.lds[lane] = kBase + lane / row_lanes * pitch + lane % row_lanes * stride;
  return sim::bank_use(gpu.lds, instruction, footprint).worst;
}

// The larger of the two steps is the pitch of the user's array, which padding changes.
std::string conflict_remedy(const sim::Gpu& gpu, const isa::Instruction& instruction,
                            const sim::MemoryProfile& memory) {
  const uint32_t row_lanes = lies_in_rows(memory) ? memory.row_lanes : isa::kLanes;
  const bool pads_rows = lies_in_rows(memory) && std::abs(memory.row_pitch) > std::abs(memory.lane_stride);
  const int64_t pitch = pads_rows ? memory.row_pitch : memory.lane_stride;
  const int64_t step = std::max<int64_t>(std::bit_ceil<uint32_t>(instruction.access_bytes), 4);
  for (int64_t padded = pitch + step; pitch > 0 && padded <= pitch + int64_t{4} * gpu.lds.banks; padded += step) {
    if (conflict_ways(gpu, instruction, row_lanes, pads_rows ? memory.lane_stride : padded,
                      pads_rows ? padded : memory.row_pitch) == 1)
      return fmt::format("a pitch of {} bytes in place of {} would have none here", padded, pitch);
  }
  return "no padding removes it, so swizzle the addresses";
}

std::string bank_problem(const sim::Gpu& gpu, const isa::Instruction& instruction, const sim::MemoryProfile& memory) {
  const std::string cost =
      fmt::format("{:.3g} extra cycles per access", ratio(memory.bank_conflict_cycles, memory.accesses));
  if (memory.regular && memory.lane_stride == 0 && instruction.opcode->access == isa::Access::atomic)
    return fmt::format("{}: a {}-way queue of atomics, {}", lane_pattern(memory), memory.worst_conflict, cost);
  // The pattern is that of one execution, and is blamed only if it alone gives the conflict.
  const bool explains = (memory.regular || lies_in_rows(memory)) &&
                        conflict_ways(gpu, instruction, lies_in_rows(memory) ? memory.row_lanes : isa::kLanes,
                                      memory.lane_stride, memory.row_pitch) == memory.worst_conflict;
  if (!explains)
    return fmt::format("lanes follow no one stride: up to a {}-way bank conflict, {}", memory.worst_conflict, cost);
  return fmt::format("{}: a {}-way bank conflict, {}; {}", lane_pattern(memory), memory.worst_conflict, cost,
                     conflict_remedy(gpu, instruction, memory));
}

}  // namespace

std::string lane_pattern(const sim::MemoryProfile& memory) {
  if (lies_in_rows(memory)) {
    return fmt::format("lanes are {} bytes apart in groups of {}, and the groups {} bytes apart",
                       std::abs(memory.lane_stride), memory.row_lanes, std::abs(memory.row_pitch));
  }
  if (!memory.regular) return "lanes are scattered";
  if (memory.lane_stride == 0) return "lanes share an address";
  return fmt::format("lanes are {} bytes apart", std::abs(memory.lane_stride));
}

std::string access_problem(const sim::Gpu& gpu, const isa::Instruction& instruction, const sim::MemoryProfile& memory) {
  if (memory.worst_conflict > 1) return bank_problem(gpu, instruction, memory);
  // Lanes that fill their lines, or would need as many anyway, have nothing to gain.
  const double lines = ratio(memory.lines, memory.accesses);
  const double fewest = ratio(memory.bytes_used, memory.accesses) / gpu.l1.line_bytes;
  if (instruction.opcode->unit != isa::Unit::vmem || 2 * memory.bytes_used > memory.bytes_moved || lines < fewest + 2)
    return "";
  const isa::Access access = instruction.opcode->access;
  const bool in_runs =
      !lies_in_rows(memory) && memory.regular && std::abs(memory.lane_stride) <= instruction.access_bytes;
  return fmt::format("{}: {:.3g} lines per {}, {} of the bytes used",
                     in_runs ? "lanes form short runs" : lane_pattern(memory), lines,
                     access == isa::Access::load    ? "load"
                     : access == isa::Access::store ? "store"
                                                    : "atomic",
                     percent(memory.bytes_used, memory.bytes_moved));
}

}  // namespace gcnsim::tools
