// An entry of an AccessQueue is, for the LDS, its MemoryCost; for scalar memory, how many addresses follow (0 or 1);
// and for vector memory a VectorHead, then the LDS's MemoryCost if some lanes go there, then the lines.

#include "sim/run/access_timer.hpp"

#include <algorithm>
#include <bit>

#include "isa/semantics/host.hpp"

namespace gcnsim::sim {
namespace {

struct VectorHead {
  int32_t cycles;
  uint16_t lines;
  uint8_t repeats;
  bool reaches_lds : 1;
  bool cache_swizzled : 1;
  uint8_t unused : 6 = 0;
};

}  // namespace

AccessTimer::AccessTimer(const Gpu& gpu, const isa::Program& program)
    : gpu_(gpu),
      code_(program.code.data()),
      record_(isa::kVersions<record_footprint>[isa::host_vectors()]),
      coalescer_(gpu),
      sites_(program.code.size()) {}

inline void AccessTimer::record_footprint(AccessTimer& self, uint32_t index, AccessQueue& queue) {
  const isa::Instruction& instruction = self.code_[index];
  const isa::Footprint& footprint = self.footprint_;
  if (!self.sites_[index]) self.sites_[index] = std::make_unique<Site>();
  Site& site = *self.sites_[index];
  if (site.profile.lanes == 0) self.note_stride(site.profile);
  ++site.profile.accesses;
  site.profile.lanes += std::popcount(footprint.global_lanes | footprint.lds_lanes);
  if (instruction.opcode->unit == isa::Unit::lds) {
    const MemoryCost cost = self.bank_cost(instruction, site);
    site.profile.unit_cycles += cost.unit_cycles;
    site.profile.latency += cost.latency;
    queue.push_back(std::bit_cast<uint64_t>(cost));
  } else if (instruction.opcode->unit == isa::Unit::smem) {
    const bool addressed = footprint.global_lanes != 0 && instruction.access_bytes != 0;
    queue.push_back(addressed ? 1 : 0);
    if (addressed) queue.push_back(footprint.global[0]);
  } else {
    self.record_vector(instruction, site, queue);
  }
}

inline MemoryCost AccessTimer::bank_cost(const isa::Instruction& instruction, Site& site) {
  const BankUse use = banks_.use(gpu_.lds, instruction, footprint_);
  site.profile.bank_conflict_cycles += use.conflict_cycles;
  site.profile.worst_conflict = std::max(site.profile.worst_conflict, use.worst);
  return {static_cast<int32_t>(use.cycles), static_cast<int32_t>(gpu_.lds.read_latency - kTurn + use.conflict_cycles)};
}

inline void AccessTimer::record_vector(const isa::Instruction& instruction, Site& site, AccessQueue& queue) {
  if (instruction.opcode->access == isa::Access::cache) return queue.push_back(0);
  const Coalesced access = coalescer_.coalesce(instruction, footprint_);
  site.profile.lines += access.lines.size();
  site.profile.bytes_moved += access.lines.size() * gpu_.l1.line_bytes;
  site.profile.bytes_used += access.bytes;
  // A flat instruction's lanes may lie in the LDS.
  const bool reaches_lds = footprint_.lds_lanes != 0 && instruction.opcode->space == isa::Space::flat;
  const bool cache_swizzled = footprint_.cache_swizzled && instruction.opcode->space == isa::Space::buffer;
  queue.push_back(
      std::bit_cast<uint64_t>(VectorHead{access.cycles, static_cast<uint16_t>(access.lines.size()),
                                         static_cast<uint8_t>(access.repeats), reaches_lds, cache_swizzled}));
  if (reaches_lds) queue.push_back(std::bit_cast<uint64_t>(bank_cost(instruction, site)));
  for (const LineRequest line : access.lines) queue.push_back(line);
}

VectorCache::Served AccessTimer::serve(uint32_t index, const uint64_t*& entry, Cycle start, VectorCache& l1,
                                       ReadCache& scalar_cache, MemoryPort& port) {
  const isa::Instruction& instruction = code_[index];
  MemoryProfile& profile = sites_[index]->profile;
  if (instruction.opcode->unit != isa::Unit::smem) return serve_vector(instruction, entry, start, l1, port, profile);
  return {start, serve_scalar(instruction, entry, start, scalar_cache, port, profile)};
}

inline Due AccessTimer::serve_scalar(const isa::Instruction& instruction, const uint64_t*& entry, Cycle start,
                                     ReadCache& cache, MemoryPort& port, MemoryProfile& profile) const {
  if (instruction.opcode->access == isa::Access::cache) cache.invalidate();
  if (*entry++ == 0) return start + gpu_.scalar_cache.latency - kTurn;
  const bool bypass = instruction.policy.glc || instruction.opcode->access == isa::Access::atomic;
  return cache.load(port, *entry++, instruction.access_bytes, start, bypass, profile);
}

inline VectorCache::Served AccessTimer::serve_vector(const isa::Instruction& instruction, const uint64_t*& entry,
                                                     Cycle start, VectorCache& l1, MemoryPort& port,
                                                     MemoryProfile& profile) const {
  if (instruction.opcode->access == isa::Access::cache) {
    ++entry;
    l1.invalidate();
    return {start + gpu_.address_unit.cycles, start + gpu_.address_unit.cycles};
  }
  const auto head = std::bit_cast<VectorHead>(entry[0]);
  const MemoryCost lds = head.reaches_lds ? std::bit_cast<MemoryCost>(entry[1]) : MemoryCost{};
  const Coalesced access{.lines = {entry + (head.reaches_lds ? 2 : 1), head.lines},
                         .cycles = head.cycles,
                         .repeats = head.repeats,
                         .cache_swizzled = head.cache_swizzled};
  const VectorCache::Served global = head.reaches_lds && head.lines == 0
                                         ? VectorCache::Served{start + head.cycles, start + head.cycles + lds.latency}
                                         : l1.access(instruction, access, start, profile);
  if (global.unit_free == VectorCache::kBlocked) return global;
  entry = access.lines.data() + head.lines;
  if (!head.reaches_lds) return global;
  return {std::max(global.unit_free, start + lds.unit_cycles), port.later(global.done, start + lds.latency)};
}

void AccessTimer::add_to(uint32_t index, MemoryProfile& total) const {
  if (!sites_[index]) return;
  const MemoryProfile& own = sites_[index]->profile;
  if (total.lanes == 0) {
    total.lane_stride = own.lane_stride;
    total.regular = own.regular;
    total.row_lanes = own.row_lanes;
    total.row_pitch = own.row_pitch;
  }
  total.worst_conflict = std::max(total.worst_conflict, own.worst_conflict);
  for (const auto count : MemoryProfile::kCounts) total.*count += own.*count;
  total.unit_cycles += own.unit_cycles;
  total.latency += own.latency;
}

// A pattern counts as regular if most neighbouring lanes are the same distance apart, as in a 16x16 block.
[[gnu::noinline]] void AccessTimer::note_stride(MemoryProfile& profile) const {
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
  if (lanes != ~uint64_t{0}) return;
  const auto offset = [&](uint32_t lane) {
    return global ? static_cast<int64_t>(footprint_.global[lane] - footprint_.global[0])
                  : int64_t{footprint_.lds[lane]} - footprint_.lds[0];
  };
  uint32_t row = 2;
  while (row < isa::kLanes && offset(row) == row * offset(1)) ++row;
  const int64_t pitch = offset(row % isa::kLanes);
  for (uint32_t lane = 0; lane < isa::kLanes; ++lane) {
    if (offset(lane) != lane / row * pitch + lane % row * offset(1)) return;
  }
  profile.lane_stride = offset(1);
  profile.row_lanes = row;
  profile.row_pitch = pitch;
}

}  // namespace gcnsim::sim
