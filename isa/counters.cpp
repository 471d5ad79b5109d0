#include "isa/counters.hpp"

#include <fmt/format.h>

namespace gcnsim::isa {
namespace {

// As AMD has confirmed for buffer_wbl2 and buffer_inv (llvm-project 178316 and 220694). The others may count too.
bool is_counted_cache_operation(Generation generation, const Opcode& opcode) {
  return features_of(generation).counts_cache_operations || writes_back_l2(opcode);
}

}  // namespace

bool writes_back_l2(const Opcode& opcode) { return opcode.access == Access::cache && opcode.is(Mnemonic::buffer_wbl2); }

Counts counter_increments(Generation generation, const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  Counts counts{};
  switch (opcode.unit) {
    case Unit::smem:
      counts[kLgkmCount] = instruction.dst[0].range.count > 1 ? 2 : 1;
      break;
    case Unit::lds:
      counts[kLgkmCount] = 1;
      counts[kExpCount] = instruction.gds ? 1 : 0;
      break;
    case Unit::vmem:
      counts[kVmCount] = opcode.access != Access::cache || is_counted_cache_operation(generation, opcode) ? 1 : 0;
      counts[kLgkmCount] = opcode.space == Space::flat ? 1 : 0;
      counts[kExpCount] = features_of(generation).stores_use_expcnt &&
                                  (opcode.access == Access::store || opcode.access == Access::atomic)
                              ? 1
                              : 0;
      break;
    case Unit::exporter:
      counts[kExpCount] = 1;
      break;
    default:
      counts[kLgkmCount] = opcode.control == Control::message && opcode.unit == Unit::branch ? 1 : 0;
  }
  return counts;
}

std::string wait_fields(Generation generation, Counts counts) {
  const Counts limits = counter_limits(generation);
  std::string text;
  for (const auto& [counter, name] : {std::pair{kVmCount, "vmcnt"}, {kExpCount, "expcnt"}, {kLgkmCount, "lgkmcnt"}}) {
    if (counts[counter] < limits[counter] || counts == limits) text += fmt::format(" {}({})", name, counts[counter]);
  }
  return text.substr(1);
}

std::string wait_text(Generation generation, Counts counts) { return "s_waitcnt " + wait_fields(generation, counts); }

}  // namespace gcnsim::isa
