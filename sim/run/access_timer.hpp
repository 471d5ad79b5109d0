#pragma once

#include <memory>
#include <vector>

#include "isa/program.hpp"
#include "sim/cu/coalescer.hpp"
#include "sim/cu/lds_banks.hpp"
#include "sim/memory/read_cache.hpp"
#include "sim/memory/vector_cache.hpp"

namespace gcnsim::sim {

// Turns the footprint of a memory instruction into its cost, and keeps each instruction's MemoryProfile.
class AccessTimer {
 public:
  AccessTimer(const Gpu& gpu, const isa::Program& program);

  // Where every wave of the run leaves its footprint.
  isa::Footprint& footprint() { return footprint_; }

  MemoryCost cost(uint32_t index, Cycle start, VectorCache& l1, ReadCache& scalar_cache);

  void copy_to(uint32_t index, MemoryProfile& profile) const {
    if (sites_[index]) profile = sites_[index]->profile;
  }

 private:
  struct Site {
    MemoryProfile profile;
    BankMemo banks;
  };

  MemoryCost lds_cost(const isa::Instruction& instruction, Site& site) const;
  MemoryCost scalar_cost(const isa::Instruction& instruction, Cycle start, ReadCache& cache, Site& site) const;
  MemoryCost vector_cost(const isa::Instruction& instruction, Cycle start, VectorCache& l1, Site& site);
  void note_stride(MemoryProfile& profile) const;

  isa::Footprint footprint_;
  const Gpu& gpu_;
  const std::vector<isa::Instruction>& code_;
  Coalescer coalescer_;
  std::vector<std::unique_ptr<Site>> sites_;
};

}  // namespace gcnsim::sim
