#include "sim/memory/vector_cache.hpp"

#include <algorithm>
#include <bit>

#include "isa/semantics/host.hpp"

namespace gcnsim::sim {
namespace {

MemoryCost cost_between(Cycle start, Cycle unit_free, Cycle done) {
  const auto since_start = [&](Cycle cycle) { return static_cast<int32_t>(std::min<Cycle>(cycle - start, INT32_MAX)); };
  return {since_start(unit_free), since_start(done)};
}

}  // namespace

VectorCache::VectorCache(const Gpu& gpu, SharedMemory& shared, uint32_t die)
    : gpu_(gpu),
      shared_(shared),
      access_(isa::kVersions<serve>[isa::host_vectors()]),
      die_(die),
      line_shift_(std::countr_zero(static_cast<uint32_t>(gpu.l1.line_bytes))),
      tags_(uint64_t{1024} * gpu.l1.kib, gpu.l1.line_bytes, gpu.l1.ways),
      tlb_(gpu.tlb),
      byte_time_(1 / gpu.l1.bytes_per_cycle),
      in_flight_(gpu.l1.misses_in_flight) {}

inline bool VectorCache::bypasses(isa::CachePolicy policy) const {
  return gpu_.target.features().scoped_caching ? policy.sc1 || policy.slc : policy.glc;
}

// Lines a power of two apart share a set, unless their descriptor asks for the cache swizzle.
inline size_t VectorCache::set_of(uint64_t number, const Coalesced& coalesced) const {
  return coalesced.cache_swizzled && gpu_.l1.swizzles != 0 ? tags_.scattered_set_of(number, number)
                                                           : tags_.set_of(number);
}

inline MemoryCost VectorCache::serve(VectorCache& self, const isa::Instruction& instruction, const Coalesced& coalesced,
                                     Cycle start, MemoryProfile& profile) {
  if (instruction.opcode->access == isa::Access::load) return self.load(instruction, coalesced, start, profile);
  return self.write_through(instruction, coalesced, start, profile);
}

inline Cycle VectorCache::send(SharedMemory::Request request, Channel& link, Cycle latency, MemoryProfile& profile) {
  Cycle& place = in_flight_[oldest_miss_];
  oldest_miss_ = oldest_miss_ + 1 == in_flight_.size() ? 0 : oldest_miss_ + 1;
  last_sent_ = request.arrival = link.serve(std::max(request.arrival, place), byte_time_.times(request.bytes));
  request.die = die_;
  const SharedMemory::Reply reply = shared_.access(request);
  ++profile.l2_requests;
  profile.l2_hits += reply.hit ? 1 : 0;
  return place = reply.served + latency - kTurn + tlb_.delay(request.address);
}

inline MemoryCost VectorCache::load(const isa::Instruction& instruction, const Coalesced& coalesced, Cycle start,
                                    MemoryProfile& profile) {
  // The latencies are those of the fastest access; a slower one ends as much later.
  const Cycle last_step = start + coalesced.cycles - gpu_.address_unit.fast_cycles;
  const bool bypass = bypasses(instruction.policy) || gpu_.l1.kib == 0;
  const auto line_bytes = static_cast<uint32_t>(gpu_.l1.line_bytes);
  // Images have no addresses here, and are taken to hit the L2.
  const bool image = instruction.opcode->space == isa::Space::image;
  Cycle done = last_step + (image ? gpu_.l2.latency : gpu_.l1.latency) - kTurn;
  for (const LineRequest wanted : coalesced.lines) {
    const uint64_t number = wanted >> line_shift_;
    const size_t set = set_of(number, coalesced);
    if (bypass) {
      tags_.invalidate(set, number);
    } else if (const Cache::Line* line = tags_.find(set, number)) {
      ++profile.l1_hits;
      done = std::max<Cycle>(done, line->ready);
      continue;
    }
    Cache::Line* const way = bypass ? nullptr : &tags_.insert(set, number);
    const Cycle filled =
        send({.address = wanted, .arrival = start, .bytes = line_bytes, .streaming = instruction.policy.slc},
             fill_link_, gpu_.l2.latency, profile);
    if (!bypass) way->ready = filled;
    done = std::max({done, filled, last_step + gpu_.l2.latency - kTurn});
  }
  last_returned_ = std::max(done, last_returned_ + coalesced.cycles);
  return cost_between(start, std::max(start + coalesced.cycles, last_sent_), last_returned_);
}

inline MemoryCost VectorCache::write_through(const isa::Instruction& instruction, const Coalesced& coalesced,
                                             Cycle start, MemoryProfile& profile) {
  using Kind = SharedMemory::Request::Kind;
  const bool atomic = instruction.opcode->access == isa::Access::atomic;
  const auto line_bytes = static_cast<uint32_t>(gpu_.l1.line_bytes);
  const Cycle sent = start + coalesced.cycles;
  Cycle done = sent + gpu_.l1.latency - kTurn;
  for (const LineRequest written : coalesced.lines) {
    const uint64_t number = written >> line_shift_;
    // Only a store of the whole line leaves it valid here.
    const size_t set = set_of(number, coalesced);
    if (atomic || (written & kWholeLine) == 0 || bypasses(instruction.policy)) {
      tags_.invalidate(set, number);
    } else if (tags_.find(set, number) == nullptr) {
      tags_.insert(set, number).ready = sent;
    }
    // A line of 128 bytes goes in halves, and an untouched half stays behind.
    const bool low = (written & kFirst64Bytes) != 0;
    const bool high = (written & kSecond64Bytes) != 0;
    const SharedMemory::Request request{.address = (written & ~kLineParts) + (low ? 0 : 64),
                                        .arrival = start,
                                        .bytes = low && high ? line_bytes : std::min(line_bytes, 64U),
                                        .repeats = coalesced.repeats,
                                        .kind = atomic ? Kind::atomic : Kind::write,
                                        .streaming = instruction.policy.slc,
                                        .partial = !atomic && (written & kPartOfSector) != 0};
    const Cycle latency = atomic ? gpu_.l2.latency : gpu_.l2.write_latency;
    done = std::max({done, send(request, write_link_, latency, profile), sent + latency - kTurn});
  }
  return cost_between(start, std::max(sent, last_sent_), done);
}

}  // namespace gcnsim::sim
