#pragma once

#include <vector>

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

// The registers that the item reads or writes.
RegisterSet touched_by(const Item& item);

// The registers whose contents may still be read, at one point of the code.
struct Live {
  RegisterSet active;    // scalars, and vector registers in the lanes that EXEC has on
  RegisterSet inactive;  // vector registers in the other lanes

  RegisterSet any() const { return active | inactive; }
  void join(const Live& other);
  // From the point after the instruction to the point before it. With `all_lanes`, none is off for it.
  void step_back(const isa::Instruction& instruction, bool all_lanes = false);
};

class Liveness {
 public:
  Liveness(const KernelContext& context, const Code& code);

  const Live& in(uint32_t block) const { return in_[block]; }
  const Live& out(uint32_t block) const { return out_[block]; }
  // As out(), but not counting a branch back to the block itself.
  Live on_leaving(const Code& code, uint32_t block) const;

 private:
  Live at_end_;
  std::vector<Live> in_;
  std::vector<Live> out_;
};

}  // namespace gcnsim::scheduler
