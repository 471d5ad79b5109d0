#include "isa/semantics/operands.hpp"

#include <cstring>
#include <string>

#include "gcnsim/error.hpp"
#include "isa/semantics/numbers.hpp"

namespace gcnsim::isa {
namespace {

// M0 holds the address, and above it the type: u8, u16, dword, (none), i8, i16.
uint32_t lds_direct(const Wave& wave) {
  const uint32_t address = wave.scalars[kM0] & 0xffff;
  const uint32_t type = wave.scalars[kM0] >> 16 & 7;
  const uint32_t bytes = 1U << std::min(type & 3, 2U);
  uint32_t value = 0;
  if (address + bytes <= wave.lds.size()) std::memcpy(&value, &wave.lds[address], bytes);
  return type >= 4 ? sign_extend(value, static_cast<int>(8 * bytes)) : value;
}

}  // namespace

uint64_t special_value(const Wave& wave, const Operand& operand) {
  switch (operand.value) {
    case kSharedBaseCode:
      return uint64_t{kLdsAperture} << 32;
    case kSharedLimitCode:
      return uint64_t{kLdsAperture} << 32 | UINT32_MAX;
    case kPrivateBaseCode:
      return uint64_t{kScratchAperture} << 32;
    case kPrivateLimitCode:
      return uint64_t{kScratchAperture} << 32 | UINT32_MAX;
    case kVcczCode:
      return wave.pair(kVcc) == 0 ? 1 : 0;
    case kExeczCode:
      return wave.exec() == 0 ? 1 : 0;
    case kSccCode:
      return wave.scalars[kScc];
    case kLdsDirectCode:
      return lds_direct(wave);
    default:
      throw InputError("source operand " + std::to_string(operand.value) +
                       " has no value in a compute kernel; `gcnsim check` reads such code without running it");
  }
}

void do_nothing(Wave& /*wave*/, const Instruction& /*instruction*/) {}

void refuse(Wave& /*wave*/, const Instruction& instruction) {
  throw InputError(std::string(instruction.opcode->name) + (instruction.gds ? " with gds" : "") +
                   " cannot be executed: gcnsim has no GDS, trap handler, debugger or branch stack; remove it, or use "
                   "`gcnsim check`, which does not run the code");
}

}  // namespace gcnsim::isa
