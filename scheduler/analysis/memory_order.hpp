#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "isa/check/pending.hpp"
#include "isa/control_flow.hpp"
#include "scheduler/analysis/lds_ranges.hpp"
#include "scheduler/analysis/provenance.hpp"
#include "scheduler/ir/item.hpp"

namespace gcnsim::scheduler {

// Why two memory instructions keep their order.
enum class Ordering : uint8_t { none, alias, stores, synchronisation };

// What a kernel's own waits and accesses say about the order of memory. In each pair, `first` comes first in the input.
class MemoryOrder {
 public:
  MemoryOrder(const isa::Program& program, const isa::Kernel& kernel, const isa::ControlFlow& flow, bool no_alias);

  const Provenance& provenance() const { return provenance_; }
  isa::FlatReach flat_reach() const { return flat_reach_; }
  const isa::OperationNumbers& numbers() const { return numbers_; }
  // The fields of one of the input's waits that may order memory; the rest are at their limits.
  isa::Counts fence_of(uint32_t wait) const { return fences_.at(wait); }
  // A fence counts operations instead of draining them, so none may pass another.
  bool has_counted_fence() const { return has_counted_fence_; }

  // With `in_any_trips`, the two may come from any trips of their loop, whatever Item::trip says.
  Ordering ordering(const Item& first, const Item& second, bool in_any_trips = false) const;
  const LdsRanges& lds_ranges() const { return lds_ranges_; }
  // Whether it may have to wait for more than its registers.
  bool observes_memory(const Item& item) const;
  // Whether the operation must be complete before `second` issues, although no register says so.
  bool must_complete(uint32_t first, const Item& second) const;
  // The same for any of some operations, given by their numbers.
  bool must_complete(const isa::OperationSet& operations, const Item& second) const;
  // The numbers of the operations that the input lets be in flight as the instruction issues.
  const isa::OperationSet& in_flight_at(uint32_t instruction) const;

 private:
  isa::Counts find_fence(uint32_t wait, const isa::Block& block, const isa::PendingOperations& pending) const;
  bool stays_complete(uint32_t first, const Item& second) const;
  bool is_unordered_load(uint32_t origin) const;
  bool is_early_load(uint32_t origin) const;
  bool share_a_queue(const isa::Instruction& first, const isa::Instruction& second) const;

  const isa::Program& program_;
  Provenance provenance_;
  LdsRanges lds_ranges_;
  isa::FlatReach flat_reach_;
  isa::OperationNumbers numbers_;
  std::unordered_map<uint32_t, isa::Counts> fences_;
  std::vector<isa::OperationSet> sets_ = {{}};
  std::unordered_map<uint32_t, uint32_t> in_flight_;  // an index into sets_; absent where nothing is
  bool has_counted_fence_ = false;
  bool has_barrier_ = false;
  uint32_t last_backward_branch_ = 0;
};

}  // namespace gcnsim::scheduler
