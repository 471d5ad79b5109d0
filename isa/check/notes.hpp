#pragma once

#include <cstdint>
#include <optional>

#include "isa/check/inspector.hpp"

namespace gcnsim::isa {

// Points out waits and nops that cost more than the rules ask for.
class NoteFinder {
 public:
  NoteFinder(const Program& program, const Kernel& kernel, const ControlFlow& flow);

  // `history` is that just before instruction `index` of `block`.
  std::optional<Finding> note(const History& history, const Block& block, uint32_t index) const;

 private:
  std::optional<Finding> wait_note(const PendingOperations& pending, const Block& block, uint32_t index) const;
  std::optional<Finding> nop_note(const RecentInstructions& recent, const Block& block, uint32_t index) const;

  const Program& program_;
  const ControlFlow& flow_;
  Generation generation_;
  bool hides_generic_flat_;  // gfx7/8 accesses that look global may need lgkmcnt all the same
};

}  // namespace gcnsim::isa
