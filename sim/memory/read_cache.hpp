#pragma once

#include <cstdint>

#include "sim/memory/shared_memory.hpp"

namespace gcnsim::sim {

// A scalar or an instruction cache, which a few compute units share.
class ReadCache {
 public:
  ReadCache(const SharedCacheFigures& figures, SharedMemory& shared, uint32_t die)
      : figures_(figures),
        shared_(shared),
        die_(die),
        line_bytes_(figures.line_bytes),
        tags_(uint64_t{1024} * figures.kib, figures.line_bytes, figures.ways),
        byte_time_(figures.bytes_per_cycle > 0 ? 1 / figures.bytes_per_cycle : 0) {}

  // When the line that holds `address` is at hand, for a request that would have it at `wanted` on a hit.
  Cycle read_line(uint64_t address, Cycle wanted, bool bypass = false, MemoryProfile* profile = nullptr) {
    const uint64_t number = line_bytes_.quotient(address);
    const size_t set = tags_.set_of(number);
    if (bypass) tags_.invalidate(set, number);
    if (const Cache::Line* line = tags_.find(set, number)) {
      if (profile != nullptr) ++profile->l1_hits;
      return std::max<Cycle>(wanted, line->ready);
    }
    const SharedMemory::Reply reply = shared_.access(
        {.address = address, .arrival = wanted, .die = die_, .bytes = static_cast<uint32_t>(figures_.line_bytes)});
    if (profile != nullptr) {
      ++profile->l2_requests;
      profile->l2_hits += reply.hit ? 1 : 0;
    }
    return tags_.insert(set, number).ready = reply.served + figures_.miss_latency - figures_.latency;
  }

  // As read_line, and keeps the `ahead` lines after it on their way.
  Cycle read_ahead(uint64_t address, Cycle wanted, uint32_t ahead) {
    const uint64_t number = line_bytes_.quotient(address);
    // Whoever asked for this line has asked for all but the last of those.
    const bool known = tags_.find(tags_.set_of(number), number) != nullptr;
    const Cycle arrives = read_line(address, wanted);
    for (uint32_t step = known ? std::max(ahead, 1U) : 1; step <= ahead; ++step) {
      read_line(address + step * line_bytes_.value(), wanted);
    }
    return arrives;
  }

  // When a scalar load that issues at `now` is done.
  Cycle load(uint64_t address, uint32_t bytes, Cycle now, bool bypass, MemoryProfile& profile) {
    const Cycle served = port_.serve(shared_.floor(), now, byte_time_.times(bytes));
    Cycle arrived = served;
    for (uint64_t line = line_bytes_.quotient(address); line <= line_bytes_.quotient(address + bytes - 1); ++line) {
      arrived = std::max(arrived, read_line(line * line_bytes_.value(), served, bypass, &profile));
      ++profile.lines;
      profile.bytes_moved += line_bytes_.value();
    }
    profile.bytes_used += bytes;
    return arrived + figures_.latency - kTurn;
  }

  void invalidate() { tags_.invalidate_all(); }

  // Starts time again, and keeps the lines.
  void next_launch() {
    tags_.for_each_line([](Cache::Line& line) { line.ready = 0; });
    port_ = {};
  }

 private:
  const SharedCacheFigures& figures_;
  SharedMemory& shared_;
  uint32_t die_;
  Divisor line_bytes_;
  Cache tags_;
  Duration byte_time_;
  Channel port_;
};

}  // namespace gcnsim::sim
