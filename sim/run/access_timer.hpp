#pragma once

#include <memory>
#include <vector>

#include "isa/program.hpp"
#include "sim/cu/coalescer.hpp"
#include "sim/cu/lds_banks.hpp"
#include "sim/cu/memory_pipes.hpp"
#include "sim/memory/read_cache.hpp"
#include "sim/memory/vector_cache.hpp"

namespace gcnsim::sim {

// What timing needs of the memory instructions that one wave has executed and not yet issued, oldest first.
using AccessQueue = std::vector<uint64_t>;

// Turns the footprint of a memory instruction into its cost, and keeps each instruction's MemoryProfile.
class AccessTimer {
 public:
  AccessTimer(const Gpu& gpu, const isa::Program& program);

  // Where every wave of the run leaves its footprint.
  isa::Footprint& footprint() { return footprint_; }

  // Does the part that depends only on the footprint, just after the instruction has executed.
  void record(uint32_t index, AccessQueue& queue) { record_(*this, index, queue); }
  // These do the rest when it issues, and move `entry` past its part of the queue unless it is blocked.
  static MemoryCost lds_cost(const uint64_t*& entry) { return std::bit_cast<MemoryCost>(*entry++); }
  VectorCache::Served serve(uint32_t index, const uint64_t*& entry, Cycle start, VectorCache& l1,
                            ReadCache& scalar_cache, MemoryPort& port);

  // For what serve() gave, once it is known.
  void add_times(uint32_t index, Cycle unit_cycles, Cycle latency) {
    sites_[index]->profile.unit_cycles += unit_cycles;
    sites_[index]->profile.latency += latency;
  }

  void add_to(uint32_t index, MemoryProfile& total) const;

 private:
  struct Site {
    MemoryProfile profile;
  };

  static void record_footprint(AccessTimer& self, uint32_t index, AccessQueue& queue);
  MemoryCost bank_cost(const isa::Instruction& instruction, Site& site);
  void record_vector(const isa::Instruction& instruction, Site& site, AccessQueue& queue);
  Due serve_scalar(const isa::Instruction& instruction, const uint64_t*& entry, Cycle start, ReadCache& cache,
                   MemoryPort& port, MemoryProfile& profile) const;
  VectorCache::Served serve_vector(const isa::Instruction& instruction, const uint64_t*& entry, Cycle start,
                                   VectorCache& l1, MemoryPort& port, MemoryProfile& profile) const;
  void note_stride(MemoryProfile& profile) const;

  isa::Footprint footprint_;
  const Gpu& gpu_;
  const isa::Instruction* code_;
  void (*record_)(AccessTimer&, uint32_t, AccessQueue&);  // compiled for this host
  Coalescer coalescer_;
  BankMemo banks_;
  std::vector<std::unique_ptr<Site>> sites_;
};

}  // namespace gcnsim::sim
