#pragma once

#include <vector>

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

// The registers that the item reads or writes.
RegisterSet touched_by(const Item& item);

// Whether the two must keep their order for their registers, leaving out those that are `ignored`.
bool share_registers(const Item& one, const Item& other, const RegisterSet& ignored = {});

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
  const Live& at_end() const { return at_end_; }

 private:
  Live at_end_;
  std::vector<Live> in_;
  std::vector<Live> out_;
};

}  // namespace gcnsim::scheduler
