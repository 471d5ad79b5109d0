#pragma once

#include <memory>
#include <memory_resource>
#include <vector>

#include "isa/program.hpp"
#include "sim/cu/coalescer.hpp"
#include "sim/cu/lds_banks.hpp"
#include "sim/memory/read_cache.hpp"
#include "sim/memory/vector_cache.hpp"

namespace gcnsim::sim {

// What timing needs of the memory instructions that one wave has executed and not yet issued, oldest first.
using AccessQueue = std::pmr::vector<uint64_t>;

// Turns the footprint of a memory instruction into its cost, and keeps each instruction's MemoryProfile.
class AccessTimer {
 public:
  AccessTimer(const Gpu& gpu, const isa::Program& program);

  // Where every wave of the run leaves its footprint.
  isa::Footprint& footprint() { return footprint_; }

  // Does the part that depends only on the footprint, just after the instruction has executed.
  void record(uint32_t index, AccessQueue& queue) { record_(*this, index, queue); }
  // Does the rest when it issues, and moves `entry` past its part of the queue.
  MemoryCost cost(uint32_t index, const uint64_t*& entry, Cycle start, VectorCache& l1, ReadCache& scalar_cache) {
    const uint64_t word = *entry++;
    if (code_[index].opcode->unit == isa::Unit::lds) return std::bit_cast<MemoryCost>(word);
    return cached_cost(index, word, entry, start, l1, scalar_cache);
  }

  void copy_to(uint32_t index, MemoryProfile& profile) const {
    if (sites_[index]) profile = sites_[index]->profile;
  }

 private:
  struct Site {
    MemoryProfile profile;
    BankMemo banks;
  };

  static void record_footprint(AccessTimer& self, uint32_t index, AccessQueue& queue);
  MemoryCost lds_cost(const isa::Instruction& instruction, Site& site) const;
  void record_vector(const isa::Instruction& instruction, Site& site, AccessQueue& queue);
  MemoryCost cached_cost(uint32_t index, uint64_t word, const uint64_t*& entry, Cycle start, VectorCache& l1,
                         ReadCache& scalar_cache);
  MemoryCost scalar_cost(const isa::Instruction& instruction, const uint64_t* address, Cycle start, ReadCache& cache,
                         MemoryProfile& profile) const;
  MemoryCost vector_cost(const isa::Instruction& instruction, uint64_t word, const uint64_t*& entry, Cycle start,
                         VectorCache& l1, MemoryProfile& profile) const;
  void note_stride(MemoryProfile& profile) const;

  isa::Footprint footprint_;
  const Gpu& gpu_;
  const isa::Instruction* code_;
  void (*record_)(AccessTimer&, uint32_t, AccessQueue&);  // compiled for this host
  Coalescer coalescer_;
  std::vector<std::unique_ptr<Site>> sites_;
};

}  // namespace gcnsim::sim
