#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/memory/memory_port.hpp"

namespace gcnsim::sim {

// Answers what the ports have posted, in three steps. The calls of one step share nothing, so they may run at once.
// Each L2 slice sees its requests port by port, and each memory channel sees its own slice by slice.
class Exchange {
 public:
  Exchange(SharedMemory& shared, uint32_t ports, bool posts);

  MemoryPort& port(uint32_t number) { return ports_[number]; }
  size_t posted() const;
  size_t missed() const;  // the L2, of those

  // First for every part below kMemoryParts,
  void serve_l2(uint32_t part) { serve_l2_(*this, part); }
  // then this for every part,
  void serve_memory(uint32_t part) { serve_memory_(*this, part); }
  // and then this for every port, whose tickets then have their cycles.
  void deliver(MemoryPort& port) const;

  UnitUse traffic() const;

 private:
  struct Miss {
    uint64_t address;
    Cycle cycle;  // of its arrival, and then of the answer
    Cache::Line* fills;
    SharedMemory::Place place;
    uint32_t written_sectors;
  };

  struct alignas(64) Part {
    std::array<std::vector<Miss>, kMemoryParts> misses;  // of its L2 slices, by the part that serves them
    uint32_t used = 0;
    alignas(64) UnitUse traffic;
  };

  static void look_up(Exchange& self, uint32_t part);
  static void fetch(Exchange& self, uint32_t part);
  static void fill_lines(Part& part);

  SharedMemory& shared_;
  decltype(&look_up) serve_l2_;  // compiled for this host
  decltype(&fetch) serve_memory_;
  std::vector<MemoryPort> ports_;
  std::array<Part, kMemoryParts> parts_;
};

}  // namespace gcnsim::sim
