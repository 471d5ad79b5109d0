#pragma once

#include <atomic>
#include <cstdint>
#include <map>

#include "isa/memory.hpp"

namespace gcnsim::isa {

// Thrown when a run that leaves out stores would need what one of them wrote.
struct ValuesNeeded {};

// For a run that only counts cycles, and leaves global memory as it is. That is sound as long as no region is both
// written by a store that is left out and read by a load whose value is used. Thread-safe.
class DroppedStores {
 public:
  // With `strict`, the second of those two throws ValuesNeeded.
  DroppedStores(const Memory& memory, bool strict) : strict_(strict) {
    for (const auto& [address, region] : memory.regions()) uses_[address];
  }

  void note_load(const Memory::Region& region) { note(region, kLoaded); }
  void note_store(const Memory::Region& region) { note(region, kDropped); }

  bool has_thrown() const { return has_thrown_; }

 private:
  enum Use : uint8_t { kLoaded = 1, kDropped = 2 };

  void note(const Memory::Region& region, Use use) {
    if (!strict_) return;
    std::atomic<uint8_t>& uses = uses_.find(region.address)->second;
    if (uses.load(std::memory_order_relaxed) == use || (uses.fetch_or(use) & ~use) == 0) return;
    has_thrown_ = true;
    throw ValuesNeeded();
  }

  bool strict_;
  std::atomic<bool> has_thrown_ = false;
  std::map<uint64_t, std::atomic<uint8_t>> uses_;  // by the region's address
};

}  // namespace gcnsim::isa
