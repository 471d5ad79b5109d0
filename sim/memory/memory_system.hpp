#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include "sim/memory/read_cache.hpp"
#include "sim/memory/shared_memory.hpp"

namespace gcnsim::sim {

// The caches that outlive a launch. Compute units are numbered across the dies in turn, and a cache exists only once
// a unit has asked for it, so idle ones cost nothing.
class MemorySystem {
 public:
  explicit MemorySystem(Gpu gpu) : gpu_(std::move(gpu)), shared_(gpu_) {}
  MemorySystem(const MemorySystem&) = delete;
  MemorySystem& operator=(const MemorySystem&) = delete;

  const Gpu& gpu() const { return gpu_; }
  SharedMemory& shared() { return shared_; }
  uint32_t die_of(uint32_t unit) const { return unit % gpu_.dies; }
  ReadCache& scalar_cache(uint32_t unit) { return cache_of(unit, gpu_.scalar_cache, scalar_caches_); }
  ReadCache& instruction_cache(uint32_t unit) { return cache_of(unit, gpu_.instruction_cache, instruction_caches_); }

  // A launch starts with empty vector and scalar caches, since nothing keeps them coherent.
  void next_launch() {
    shared_.next_launch();
    scalar_caches_.clear();
    for (auto& [place, cache] : instruction_caches_) cache.next_launch();
  }

 private:
  using Caches = std::map<std::pair<uint32_t, uint32_t>, ReadCache>;

  ReadCache& cache_of(uint32_t unit, const SharedCacheFigures& figures, Caches& caches) {
    return caches.try_emplace({die_of(unit), unit / gpu_.dies / figures.units}, figures, die_of(unit)).first->second;
  }

  Gpu gpu_;
  SharedMemory shared_;
  Caches scalar_caches_;
  Caches instruction_caches_;
};

}  // namespace gcnsim::sim
