#include "sim/run/access_timer.hpp"

#include <algorithm>
#include <bit>

namespace gcnsim::sim {
namespace {

uint32_t count_lanes(uint64_t lanes) {
  return lanes == UINT64_MAX ? isa::kLanes : lanes == 0 ? 0 : std::popcount(lanes);
}

}  // namespace

AccessTimer::AccessTimer(const Gpu& gpu, const isa::Program& program)
    : gpu_(gpu), code_(program.code), coalescer_(gpu), sites_(code_.size()) {}

MemoryCost AccessTimer::cost(uint32_t index, Cycle start, VectorCache& l1, ReadCache& scalar_cache) {
  const isa::Instruction& instruction = code_[index];
  if (!sites_[index]) sites_[index] = std::make_unique<Site>();
  Site& site = *sites_[index];
  const isa::Unit unit = instruction.opcode->unit;
  const MemoryCost cost = unit == isa::Unit::lds    ? lds_cost(instruction, site)
                          : unit == isa::Unit::smem ? scalar_cost(instruction, start, scalar_cache, site)
                                                    : vector_cost(instruction, start, l1, site);
  if (site.profile.lanes == 0) note_stride(site.profile);
  ++site.profile.accesses;
  site.profile.lanes += count_lanes(footprint_.global_lanes | footprint_.lds_lanes);
  site.profile.unit_cycles += cost.unit_cycles;
  site.profile.latency += cost.latency;
  return cost;
}

MemoryCost AccessTimer::lds_cost(const isa::Instruction& instruction, Site& site) const {
  const BankUse use = site.banks.use(gpu_.lds, instruction, footprint_);
  const auto conflicts = static_cast<int32_t>(use.cycles - lds_phases(instruction));
  site.profile.bank_conflict_cycles += conflicts;
  site.profile.worst_conflict = std::max(site.profile.worst_conflict, use.worst);
  return {static_cast<int32_t>(use.cycles), static_cast<int32_t>(gpu_.lds.read_latency - kTurn + conflicts)};
}

MemoryCost AccessTimer::scalar_cost(const isa::Instruction& instruction, Cycle start, ReadCache& cache,
                                    Site& site) const {
  if (instruction.opcode->access == isa::Access::cache) cache.invalidate();
  if (footprint_.global_lanes == 0 || instruction.access_bytes == 0) {
    return {0, static_cast<int32_t>(gpu_.scalar_cache.latency - kTurn)};
  }
  const bool bypass = instruction.policy.glc || instruction.opcode->access == isa::Access::atomic;
  const Cycle done = cache.load(footprint_.global[0], instruction.access_bytes, start, bypass, site.profile);
  return {0, static_cast<int32_t>(done - start)};
}

MemoryCost AccessTimer::vector_cost(const isa::Instruction& instruction, Cycle start, VectorCache& l1, Site& site) {
  if (instruction.opcode->access == isa::Access::cache) {
    l1.invalidate();
    return {gpu_.address_unit.cycles, gpu_.address_unit.cycles};
  }
  coalescer_.coalesce(instruction, footprint_);
  // A flat instruction's lanes may lie in the LDS.
  const bool reaches_lds = footprint_.lds_lanes != 0 && instruction.opcode->space == isa::Space::flat;
  const MemoryCost lds = reaches_lds ? lds_cost(instruction, site) : MemoryCost{};
  const MemoryCost global =
      reaches_lds && footprint_.global_lanes == 0
          ? MemoryCost{coalescer_.cycles(), coalescer_.cycles() + lds.latency}
          : l1.access(instruction, coalescer_, count_lanes(footprint_.global_lanes), start, site.profile);
  return {std::max(global.unit_cycles, lds.unit_cycles), std::max(global.latency, lds.latency)};
}

// A pattern counts as regular if most neighbouring lanes are the same distance apart, as in a 16x16 block.
void AccessTimer::note_stride(MemoryProfile& profile) const {
  const bool global = footprint_.global_lanes != 0;
  const uint64_t lanes = global ? footprint_.global_lanes : footprint_.lds_lanes;
  std::vector<int64_t> steps;
  for (uint64_t pairs = lanes & lanes >> 1; pairs != 0; pairs &= pairs - 1) {
    const int lane = std::countr_zero(pairs);
    steps.push_back(global ? static_cast<int64_t>(footprint_.global[lane + 1] - footprint_.global[lane])
                           : int64_t{footprint_.lds[lane + 1]} - footprint_.lds[lane]);
  }
  if (steps.empty()) return;
  std::ranges::sort(steps);
  profile.lane_stride = steps[steps.size() / 2];
  profile.regular = 4 * static_cast<size_t>(std::ranges::count(steps, profile.lane_stride)) >= 3 * steps.size();
}

}  // namespace gcnsim::sim
