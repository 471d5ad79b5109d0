#pragma once

#include <cstdint>
#include <vector>

#include "sim/cu/coalescer.hpp"
#include "sim/memory/memory_port.hpp"
#include "sim/memory/tlb.hpp"

namespace gcnsim::sim {

// One compute unit's vector L1: write-through, with a limited number of misses in flight. Loads return in the order
// in which they came, whatever their wave, so a hit waits behind an earlier miss.
class VectorCache {
 public:
  struct Served {
    Cycle unit_free;  // kBlocked if it needs an answer first: ask again after answers_came(), and it goes on
    Due done;
  };
  static constexpr Cycle kBlocked = -1;

  VectorCache(const Gpu& gpu, MemoryPort& port, uint32_t die);

  // Serves the lines from `start`, and counts their hits in `profile`.
  Served access(const isa::Instruction& instruction, const Coalesced& coalesced, Cycle start, MemoryProfile& profile) {
    return access_(*this, instruction, coalesced, start, profile);
  }

  void invalidate() { tags_.invalidate_all(); }

  // For answers_came(), and for accesses.
  void prefetch_ring() const {
    const size_t first = oldest_miss_ - std::min(oldest_miss_, unanswered_);
    prefetch_bytes(&in_flight_[first], (oldest_miss_ - first + 16) * sizeof(Due));
  }
  void prefetch_tags() const { tags_.prefetch_tags(); }

  bool expects_answers() const { return unanswered_ != 0; }
  // Trades its tickets for their cycles.
  void answers_came();

 private:
  static Served serve(VectorCache& self, const isa::Instruction& instruction, const Coalesced& coalesced, Cycle start,
                      MemoryProfile& profile);
  Served load(const isa::Instruction& instruction, const Coalesced& coalesced, Cycle start, MemoryProfile& profile);
  Served write_through(const isa::Instruction& instruction, const Coalesced& coalesced, Cycle start,
                       MemoryProfile& profile);
  size_t set_of(uint64_t number, const Coalesced& coalesced) const;
  bool bypasses(isa::CachePolicy policy) const;
  // Sends a request, once the link and a place among the misses are free.
  void send(SharedMemory::Request request, Channel& link, Cycle latency, Cache::Line* fills);
  bool can_send() const { return is_known(in_flight_[oldest_miss_]); }
  Served block_at(size_t line, Due done, MemoryProfile& profile);

  const Gpu& gpu_;
  MemoryPort& port_;
  decltype(&serve) access_;  // compiled for this host
  uint16_t die_;
  uint32_t line_shift_;
  Cache tags_;
  Tlb tlb_;
  Duration byte_time_;
  Channel fill_link_;
  Channel write_link_;
  Cycle last_sent_ = 0;
  Due last_returned_ = 0;
  std::vector<Due> in_flight_;  // a ring of when the latest misses end
  size_t oldest_miss_ = 0;
  size_t unanswered_ = 0;  // of those
  // How far a blocked access has come.
  size_t lines_served_ = 0;
  Due answered_ = 0;
};

}  // namespace gcnsim::sim
