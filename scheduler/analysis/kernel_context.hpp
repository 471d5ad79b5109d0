#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "isa/check/hazards.hpp"
#include "isa/check/unexplained.hpp"
#include "isa/control_flow.hpp"
#include "scheduler/analysis/cold_code.hpp"
#include "scheduler/analysis/memory_order.hpp"
#include "scheduler/ir/excerpt.hpp"
#include "scheduler/ir/item.hpp"
#include "scheduler/ir/source.hpp"
#include "sim/replay.hpp"

namespace gcnsim::scheduler {

// What the user says about a kernel, beyond its text.
struct Guarantees {
  bool no_alias = false;     // memory reached through one pointer argument is not reached through another
  bool repeats = false;      // a snippet runs as a loop body
  bool trust_rules = false;  // a nop or wait that no known rule explains is needless
  bool whole_waves = false;  // every wave starts with 64 lanes; only a kernel with MFMA makes use of it
};

// The kernel that is being scheduled, and all that is known about it before anything moves.
struct KernelContext {
  // `recorded` is a run of the kernel's Excerpt, or null. The arguments must outlive the context.
  KernelContext(const Source& text, const isa::Kernel& entry, const sim::Gpu& model, const sim::Profile* recorded,
                Guarantees given);

  const isa::Target& target() const { return program.target; }
  const Builder& builder() const { return source.builder(); }
  // For the log.
  const std::string& name() const { return kernel.name.empty() ? program.path : kernel.name; }

  // The item as the timing model sees it, with the memory cost that was recorded for it.
  sim::Step step(const Item& item) const;
  // Whether an instruction stays where it is because of a nop or wait that no known rule explains.
  bool is_kept(uint32_t instruction) const { return std::ranges::binary_search(kept, instruction); }
  // Whether EXEC surely has all lanes on for it.
  bool runs_on_all_lanes(const Item& item) const { return item.origin < all_lanes.size() && all_lanes[item.origin]; }
  // "`v_mov_b32 v0, 0` (line 12)", for a message.
  std::string quote(uint32_t instruction) const;

  const Source& source;
  const isa::Program& program;
  const isa::Kernel& kernel;
  const sim::Gpu& gpu;
  std::optional<Recording> run;
  Guarantees guarantees;
  isa::ControlFlow flow;
  MemoryOrder memory;
  isa::HazardRules hazards;
  ColdCode cold;
  std::vector<isa::Unexplained> unexplained;
  std::vector<bool> all_lanes;        // by instruction; empty unless whole waves are relied on
  std::vector<uint32_t> kept;         // in ascending order
  bool has_opaque_registers = false;  // it calls, returns or indexes registers
};

}  // namespace gcnsim::scheduler
