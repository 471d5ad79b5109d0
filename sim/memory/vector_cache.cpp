#include "sim/memory/vector_cache.hpp"

#include <algorithm>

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
      die_(die),
      tags_(uint64_t{1024} * gpu.l1.kib, gpu.l1.line_bytes, gpu.l1.ways),
      tlb_(gpu.tlb),
      byte_time_(1 / gpu.l1.bytes_per_cycle),
      in_flight_(gpu.l1.misses_in_flight) {}

bool VectorCache::bypasses(isa::CachePolicy policy) const {
  return gpu_.target.generation == isa::Generation::gfx942 ? policy.sc1 || policy.slc : policy.glc;
}

MemoryCost VectorCache::access(const isa::Instruction& instruction, const Coalescer& coalesced, uint32_t active_lanes,
                               Cycle start, MemoryProfile& profile) {
  profile.lines += coalesced.lines().size();
  profile.bytes_moved += coalesced.lines().size() * gpu_.l1.line_bytes;
  for (const Coalescer::Line& line : coalesced.lines()) profile.bytes_used += line.bytes;
  if (instruction.opcode->access == isa::Access::load) return load(instruction, coalesced, start, profile);
  return write_through(instruction, coalesced, active_lanes, start, profile);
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

MemoryCost VectorCache::load(const isa::Instruction& instruction, const Coalescer& coalesced, Cycle start,
                             MemoryProfile& profile) {
  // The latencies are those of the fastest access; a slower one ends as much later.
  const Cycle last_step = start + coalesced.cycles() - gpu_.address_unit.fast_cycles;
  const bool bypass = bypasses(instruction.policy) || gpu_.l1.kib == 0;
  const auto line_bytes = static_cast<uint32_t>(gpu_.l1.line_bytes);
  // Images have no addresses here, and are taken to hit the L2.
  const bool image = instruction.opcode->space == isa::Space::image;
  Cycle done = last_step + (image ? gpu_.l2.latency : gpu_.l1.latency) - kTurn;
  for (const Coalescer::Line& wanted : coalesced.lines()) {
    const size_t set = tags_.set_of(wanted.number);
    if (bypass) {
      tags_.invalidate(set, wanted.number);
    } else if (const Cache::Line* line = tags_.find(set, wanted.number)) {
      ++profile.l1_hits;
      done = std::max<Cycle>(done, line->ready);
      continue;
    }
    // A miss needs a way whose own data has come, so lines that share a set have few misses in flight.
    Cache::Line* const way = bypass ? nullptr : &tags_.insert(set, wanted.number);
    const Cycle filled = send({.address = wanted.number * line_bytes,
                               .arrival = bypass ? start : std::max<Cycle>(start, way->ready),
                               .bytes = line_bytes,
                               .streaming = instruction.policy.slc},
                              fill_link_, gpu_.l2.latency, profile);
    if (!bypass) way->ready = filled;
    done = std::max({done, filled, last_step + gpu_.l2.latency - kTurn});
  }
  last_returned_ = std::max(done, last_returned_ + coalesced.cycles());
  return cost_between(start, std::max(start + coalesced.cycles(), last_sent_), last_returned_);
}

MemoryCost VectorCache::write_through(const isa::Instruction& instruction, const Coalescer& coalesced,
                                      uint32_t active_lanes, Cycle start, MemoryProfile& profile) {
  using Kind = SharedMemory::Request::Kind;
  const bool atomic = instruction.opcode->access == isa::Access::atomic;
  const auto line_bytes = static_cast<uint32_t>(gpu_.l1.line_bytes);
  const Cycle sent = start + coalesced.cycles();
  uint32_t repeats = 0;
  if (atomic && !coalesced.lines().empty()) {
    uint32_t bytes = 0;
    for (const Coalescer::Line& line : coalesced.lines()) bytes += line.bytes;
    repeats = (active_lanes * instruction.access_bytes + bytes - 1) / std::max(bytes, 1U);
  }
  Cycle done = sent + gpu_.l1.latency - kTurn;
  for (const Coalescer::Line& written : coalesced.lines()) {
    // Only a store of the whole line leaves it valid here.
    const size_t set = tags_.set_of(written.number);
    if (atomic || written.bytes != line_bytes || bypasses(instruction.policy)) {
      tags_.invalidate(set, written.number);
    } else if (tags_.find(set, written.number) == nullptr) {
      tags_.insert(set, written.number).ready = sent;
    }
    // A line of 128 bytes goes in halves, and an untouched half stays behind.
    const bool low = static_cast<uint64_t>(written.touched) != 0;
    const bool high = written.touched >> 64 != 0;
    const SharedMemory::Request request{.address = written.number * line_bytes + (low ? 0 : 64),
                                        .arrival = start,
                                        .bytes = low && high ? line_bytes : std::min(line_bytes, 64U),
                                        .repeats = repeats,
                                        .kind = atomic ? Kind::atomic : Kind::write,
                                        .streaming = instruction.policy.slc};
    const Cycle latency = atomic ? gpu_.l2.latency : gpu_.l2.write_latency;
    done = std::max({done, send(request, write_link_, latency, profile), sent + latency - kTurn});
  }
  return cost_between(start, std::max(sent, last_sent_), done);
}

}  // namespace gcnsim::sim
