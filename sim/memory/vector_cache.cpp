#include "sim/memory/vector_cache.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "isa/semantics/host.hpp"

namespace gcnsim::sim {

VectorCache::VectorCache(const Gpu& gpu, MemoryPort& port, uint32_t die)
    : gpu_(gpu),
      port_(port),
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

inline VectorCache::Served VectorCache::serve(VectorCache& self, const isa::Instruction& instruction,
                                              const Coalesced& coalesced, Cycle start, MemoryProfile& profile) {
  if (instruction.opcode->access == isa::Access::load) return self.load(instruction, coalesced, start, profile);
  return self.write_through(instruction, coalesced, start, profile);
}

void VectorCache::answers_came() {
  if (unanswered_ == 0) return;
  for (size_t place = oldest_miss_; unanswered_ != 0; --unanswered_) {
    place = (place == 0 ? in_flight_.size() : place) - 1;
    in_flight_[place] = port_.cycle(in_flight_[place]);
  }
  last_returned_ = port_.cycle(last_returned_);
  answered_ = port_.cycle(answered_);
}

inline VectorCache::Served VectorCache::block_at(size_t line, Due done, MemoryProfile& profile) {
  lines_served_ = line;
  answered_ = port_.gather(done, 0, 0, &profile);
  return {kBlocked, 0};
}

inline void VectorCache::send(SharedMemory::Request request, Channel& link, Cycle latency, Cache::Line* fills) {
  Due& place = in_flight_[oldest_miss_];
  oldest_miss_ = oldest_miss_ + 1 == in_flight_.size() ? 0 : oldest_miss_ + 1;
  last_sent_ = request.arrival = link.serve(std::max(request.arrival, place), byte_time_.times(request.bytes));
  request.die = die_;
  place = port_.send(request, latency - kTurn + tlb_.delay(request.address), fills);
  unanswered_ += is_known(place) ? 0 : 1;
}

inline VectorCache::Served VectorCache::load(const isa::Instruction& instruction, const Coalesced& coalesced,
                                             Cycle start, MemoryProfile& profile) {
  // The latencies are those of the fastest access; a slower one ends as much later.
  const Cycle last_step = start + coalesced.cycles - gpu_.address_unit.fast_cycles;
  const bool bypass = bypasses(instruction.policy) || gpu_.l1.kib == 0;
  const auto line_bytes = static_cast<uint16_t>(gpu_.l1.line_bytes);
  const Cycle l2_latency = gpu_.l2.latency;
  // Images have no addresses here, and are taken to hit the L2.
  const bool image = instruction.opcode->space == isa::Space::image;
  Cycle known = last_step + (image ? l2_latency : gpu_.l1.latency) - kTurn;
  Due filled = std::exchange(answered_, 0);
  for (size_t i = std::exchange(lines_served_, 0); i < coalesced.lines.size(); ++i) {
    const LineRequest wanted = coalesced.lines[i];
    const uint64_t number = wanted >> line_shift_;
    const size_t set = set_of(number, coalesced);
    if (bypass) {
      tags_.invalidate(set, number);
    } else if (const Cache::Line* line = tags_.find(set, number)) {
      ++profile.l1_hits;
      filled = port_.later(filled, line->ready);
      continue;
    }
    if (!can_send()) return block_at(i, port_.later(known, filled), profile);
    send({.address = wanted, .arrival = start, .bytes = line_bytes, .streaming = instruction.policy.slc}, fill_link_,
         l2_latency, bypass ? nullptr : &tags_.insert(set, number));
    known = std::max(known, last_step + l2_latency - kTurn);
  }
  last_returned_ = port_.gather(port_.later(known, filled), last_returned_, coalesced.cycles, &profile);
  return {std::max(start + coalesced.cycles, last_sent_), last_returned_};
}

inline VectorCache::Served VectorCache::write_through(const isa::Instruction& instruction, const Coalesced& coalesced,
                                                      Cycle start, MemoryProfile& profile) {
  using Kind = SharedMemory::Request::Kind;
  const bool atomic = instruction.opcode->access == isa::Access::atomic;
  const auto line_bytes = static_cast<uint16_t>(gpu_.l1.line_bytes);
  const Cycle sent = start + coalesced.cycles;
  const Cycle latency = atomic ? gpu_.l2.latency : gpu_.l2.write_latency;
  const Due done = std::max(std::exchange(answered_, 0),
                            sent + std::max<Cycle>(gpu_.l1.latency, coalesced.lines.empty() ? 0 : latency) - kTurn);
  for (size_t i = std::exchange(lines_served_, 0); i < coalesced.lines.size(); ++i) {
    if (!can_send()) return block_at(i, done, profile);
    const LineRequest written = coalesced.lines[i];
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
                                        .bytes = low && high ? line_bytes : std::min<uint16_t>(line_bytes, 64),
                                        .repeats = static_cast<uint8_t>(coalesced.repeats),
                                        .kind = atomic ? Kind::atomic : Kind::write,
                                        .streaming = instruction.policy.slc,
                                        .partial = !atomic && (written & kPartOfSector) != 0};
    send(request, write_link_, latency, nullptr);
  }
  return {std::max(sent, last_sent_), port_.gather(done, 0, 0, &profile)};
}

}  // namespace gcnsim::sim
