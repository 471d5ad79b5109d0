// Chooses between the VOP1, VOP2 or VOPC form of an instruction and its VOP3 form. Only those with 32-bit or 64-bit
// operands and no literal qualify: on gfx9 the two forms of a 16-bit operation can treat the high half differently.
#include "scheduler/order/encodings.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr std::string_view kShortSuffix = "_e32 ";

}  // namespace

bool can_be_widened(const KernelContext& context, const Item& item) {
  const isa::Instruction& instruction = item.instruction;
  const isa::Opcode& opcode = *instruction.opcode;
  return item.role == Role::movable && opcode.unit == isa::Unit::valu && instruction.size == 4 &&
         instruction.encoding != isa::Encoding::vintrp && !opcode.has(isa::kDot) &&
         opcode.name.find("16") == std::string_view::npos &&
         context.canonical(item).find(kShortSuffix) != std::string::npos;
}

void widen(const KernelContext& context, Item& item) {
  item.text = context.canonical(item);
  item.text.replace(item.text.find(kShortSuffix), kShortSuffix.size(), "_e64 ");
  item.instruction.size = 8;
}

}  // namespace gcnsim::scheduler
