#pragma once

#include <cstdint>
#include <vector>

#include "sim/cu/coalescer.hpp"
#include "sim/cu/memory_pipes.hpp"
#include "sim/memory/shared_memory.hpp"
#include "sim/memory/tlb.hpp"

namespace gcnsim::sim {

// One compute unit's vector L1: write-through, with a limited number of misses in flight. Loads return in the order
// in which they came, whatever their wave, so a hit waits behind an earlier miss.
class VectorCache {
 public:
  VectorCache(const Gpu& gpu, SharedMemory& shared, uint32_t die);

  // Serves the lines from `start`, and counts their hits in `profile`.
  MemoryCost access(const isa::Instruction& instruction, const Coalesced& coalesced, Cycle start,
                    MemoryProfile& profile) {
    return access_(*this, instruction, coalesced, start, profile);
  }

  void invalidate() { tags_.invalidate_all(); }

 private:
  static MemoryCost serve(VectorCache& self, const isa::Instruction& instruction, const Coalesced& coalesced,
                          Cycle start, MemoryProfile& profile);
  MemoryCost load(const isa::Instruction& instruction, const Coalesced& coalesced, Cycle start, MemoryProfile& profile);
  MemoryCost write_through(const isa::Instruction& instruction, const Coalesced& coalesced, Cycle start,
                           MemoryProfile& profile);
  size_t set_of(uint64_t number, const Coalesced& coalesced) const;
  bool bypasses(isa::CachePolicy policy) const;
  // Sends a request, once the link and a place among the misses are free. Returns when the answer is back.
  Cycle send(SharedMemory::Request request, Channel& link, Cycle latency, MemoryProfile& profile);

  const Gpu& gpu_;
  SharedMemory& shared_;
  decltype(&serve) access_;  // compiled for this host
  uint32_t die_;
  uint32_t line_shift_;
  Cache tags_;
  Tlb tlb_;
  Duration byte_time_;
  Channel fill_link_;
  Channel write_link_;
  Cycle last_sent_ = 0;
  Cycle last_returned_ = 0;
  std::vector<Cycle> in_flight_;  // a ring of when the latest misses end
  size_t oldest_miss_ = 0;
};

}  // namespace gcnsim::sim
