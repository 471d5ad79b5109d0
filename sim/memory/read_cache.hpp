#pragma once

#include <cstdint>

#include "sim/memory/memory_port.hpp"

namespace gcnsim::sim {

// A scalar or an instruction cache, which a few compute units share.
class ReadCache {
 public:
  ReadCache(const SharedCacheFigures& figures, uint32_t die)
      : figures_(figures),
        die_(die),
        line_bytes_(figures.line_bytes),
        tags_(uint64_t{1024} * figures.kib, figures.line_bytes, figures.ways),
        byte_time_(figures.bytes_per_cycle > 0 ? 1 / figures.bytes_per_cycle : 0) {}

  // When the line that holds `address` is at hand, for a request that would have it at `wanted` on a hit.
  Due read_line(MemoryPort& port, uint64_t address, Cycle wanted, bool bypass = false,
                MemoryProfile* profile = nullptr) {
    const uint64_t number = line_bytes_.quotient(address);
    const size_t set = tags_.set_of(number);
    if (bypass) tags_.invalidate(set, number);
    if (const Cache::Line* line = tags_.find(set, number)) {
      if (profile != nullptr) ++profile->l1_hits;
      return port.later(wanted, line->ready);
    }
    port.send({.address = address, .arrival = wanted, .die = die_, .bytes = static_cast<uint16_t>(figures_.line_bytes)},
              figures_.miss_latency - figures_.latency, &tags_.insert(set, number));
    return port.gather(0, 0, 0, profile);
  }

  // As read_line, and keeps the `ahead` lines after it on their way.
  Due read_ahead(MemoryPort& port, uint64_t address, Cycle wanted, uint32_t ahead) {
    const uint64_t number = line_bytes_.quotient(address);
    // Whoever asked for this line has asked for all but the last of those.
    const bool known = tags_.find(tags_.set_of(number), number) != nullptr;
    const Due arrives = read_line(port, address, wanted);
    for (uint32_t step = known ? std::max(ahead, 1U) : 1; step <= ahead; ++step) {
      read_line(port, address + step * line_bytes_.value(), wanted);
    }
    return arrives;
  }

  // When a scalar load that issues at `now` is done.
  Due load(MemoryPort& port, uint64_t address, uint32_t bytes, Cycle now, bool bypass, MemoryProfile& profile) {
    const Cycle served = link_.serve(port.floor(), now, byte_time_.times(bytes));
    Due arrived = served;
    for (uint64_t line = line_bytes_.quotient(address); line <= line_bytes_.quotient(address + bytes - 1); ++line) {
      arrived = port.later(arrived, read_line(port, line * line_bytes_.value(), served, bypass, &profile));
      ++profile.lines;
      profile.bytes_moved += line_bytes_.value();
    }
    profile.bytes_used += bytes;
    return port.later(served, arrived, figures_.latency - kTurn);
  }

  void invalidate() { tags_.invalidate_all(); }

  // Starts time again, and keeps the lines.
  void next_launch() {
    tags_.for_each_line([](Cache::Line& line) { line.ready = 0; });
    link_ = {};
  }

 private:
  const SharedCacheFigures& figures_;
  uint16_t die_;
  Divisor line_bytes_;
  Cache tags_;
  Duration byte_time_;
  Channel link_;
};

}  // namespace gcnsim::sim
