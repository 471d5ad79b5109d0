#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "isa/check/pending.hpp"
#include "isa/control_flow.hpp"
#include "scheduler/item.hpp"
#include "scheduler/provenance.hpp"

namespace gcnsim::scheduler {

// Why two memory instructions keep their order.
enum class Ordering : uint8_t { none, alias, stores, synchronisation };

// What a kernel's own waits and accesses say about the order of memory. In each pair, `first` comes first in the input.
class MemoryOrder {
 public:
  // What one of the input's waits is for.
  struct WaitUse {
    isa::Counts fence{};  // the counters that may order memory; the rest are at their limits
    bool idle = false;    // nothing that the kernel is seen to issue is pending there
  };

  MemoryOrder(const isa::Program& program, const isa::Kernel& kernel, const isa::ControlFlow& flow, bool no_alias);

  const Provenance& provenance() const { return provenance_; }
  isa::FlatReach flat_reach() const { return flat_reach_; }
  WaitUse use_of(uint32_t wait) const { return wait_uses_.at(wait); }
  // A fence counts operations instead of draining them, so none may pass another.
  bool has_counted_fence() const { return has_counted_fence_; }

  Ordering ordering(const Item& first, const Item& second) const;
  // Whether the operation must be complete before `second` issues, although no register says so.
  bool must_complete(uint32_t first, const Item& second) const;
  // Whether the input lets the operation be in flight as the instruction issues.
  bool was_pending(uint32_t operation, uint32_t instruction) const;

 private:
  WaitUse classify_wait(uint32_t wait, const isa::Block& block, const isa::PendingOperations& pending) const;
  bool is_unordered_load(uint32_t origin) const;
  bool share_a_queue(const isa::Instruction& first, const isa::Instruction& second) const;

  const isa::Program& program_;
  Provenance provenance_;
  isa::FlatReach flat_reach_;
  std::unordered_map<uint32_t, WaitUse> wait_uses_;
  std::unordered_map<uint32_t, std::vector<uint32_t>> pending_;  // sorted; absent where nothing is
  bool has_counted_fence_ = false;
  bool has_cache_operation_ = false;
};

}  // namespace gcnsim::scheduler
