// Chooses between the VOP1, VOP2 or VOPC form of an instruction and its VOP3 form. Only those with 32-bit or 64-bit
// operands and no literal qualify: on gfx9 the two forms of a 16-bit operation can treat the high half differently.
#include "scheduler/order/encodings.hpp"

namespace gcnsim::scheduler {

bool can_be_widened(const KernelContext& context, const Item& item) {
  const isa::Instruction& instruction = item.instruction;
  const isa::Opcode& opcode = *instruction.opcode;
  return item.role == Role::movable && opcode.unit == isa::Unit::valu && instruction.size == 4 &&
         instruction.encoding != isa::Encoding::vintrp && !opcode.has(isa::kDot) &&
         !opcode.is(isa::Family::sixteen_bit) && context.builder().has_long_form(item);
}

}  // namespace gcnsim::scheduler
