// A flat address reaches LDS or scratch when its high dword is an aperture. gfx7/8 code can learn the apertures only
// by loading them from the queue or from the hidden arguments, so following those loads finds such addresses.
// A pointer that passes through memory is lost from sight.

#include "isa/check/flat_reach.hpp"

#include <algorithm>
#include <bitset>

#include "isa/data_flow.hpp"
#include "isa/user_sgprs.hpp"

namespace gcnsim::isa {
namespace {

constexpr int64_t kQueueApertures = 0x40;  // LDS, then scratch

// Where the apertures can be loaded from: a pair of dwords at a fixed offset from a pointer that the launch provides.
struct ApertureSource {
  Register pointer = 0;
  int64_t offset = 0;
};

std::vector<ApertureSource> aperture_sources(const Kernel& kernel) {
  std::vector<ApertureSource> sources;
  if (const auto queue = user_sgpr(kernel, UserSgpr::queue_pointer)) sources.push_back({*queue, kQueueApertures});
  const auto kernarg = user_sgpr(kernel, UserSgpr::kernarg_pointer);
  const auto hidden = std::ranges::find(kernel.parameters, "hidden_private_base", &Parameter::kind);
  if (kernarg && hidden != kernel.parameters.end()) sources.push_back({*kernarg, hidden->offset});
  return sources;
}

struct Taint {
  std::bitset<kRegisterCount> apertures;
  std::bitset<kScalarCount> overwritten;

  bool join(const Taint& other) {
    const Taint before = *this;
    apertures |= other.apertures;
    overwritten |= other.overwritten;
    return apertures != before.apertures || overwritten != before.overwritten;
  }

  bool holds_aperture(const Operand& operand) const {
    return operand.is_register() && operand.range.count != 0 && apertures[operand.range.end() - 1];
  }

  void step(const Instruction& instruction, const std::vector<ApertureSource>& sources) {
    const Opcode& opcode = *instruction.opcode;

    const bool carries = opcode.is(Family::select) || opcode.is(Family::add_with_carry) || opcode.is(Family::move);
    const bool derived = carries && (holds_aperture(instruction.src[0]) || holds_aperture(instruction.src[1]));
    for (const RegisterRange range : instruction.writes) {
      for (int reg = range.first; reg < range.end(); ++reg) apertures[reg] = false;
    }
    const RegisterRange result = instruction.dst[0].range;
    if (derived) apertures[result.end() - 1] = true;
    for (const ApertureSource& source : sources) {
      if (!opcode.is(Family::scalar_load) || instruction.scalar_offset().is_register()) continue;
      if (instruction.scalar_base().range.first != source.pointer || overwritten[source.pointer]) continue;
      for (int i = 0; i < result.count; ++i) {
        const int64_t offset = instruction.immediate + 4 * i;
        if (offset == source.offset || offset == source.offset + 4) apertures[result.first + i] = true;
      }
    }
    for (const RegisterRange range : instruction.writes) {
      for (int reg = range.first; reg < std::min<int>(range.end(), kScalarCount); ++reg) overwritten[reg] = true;
    }
  }
};

bool has_in_order_flat(const Target& target) { return target.features().flat && target.features().flat_in_order; }

}  // namespace

FlatReach possible_flat_reach(const Program& program, const Kernel& kernel, const ControlFlow& flow) {
  if (!has_in_order_flat(program.target)) return FlatReach::any;
  // A function may be handed any pointer.
  const bool has_functions = std::ranges::any_of(flow.blocks(), [](const Block& block) {
    return block.exit == Exit::returns || block.exit == Exit::unknown_call || block.exit == Exit::unknown_jump;
  });
  if (has_functions) return FlatReach::any;
  for (const ApertureSource& source : aperture_sources(kernel)) {
    for (uint32_t i = kernel.begin; i < kernel.end; ++i) {
      const Instruction& load = program.code[i];
      if (load.opcode->unit != Unit::smem) continue;
      const int64_t end = load.immediate + load.access_bytes;
      if (source.offset == kQueueApertures || (load.immediate < source.offset + 8 && end > source.offset)) {
        return FlatReach::any;
      }
    }
  }
  return FlatReach::global;
}

std::vector<uint32_t> aperture_accesses(const Program& program, const Kernel& kernel, const ControlFlow& flow) {
  if (!has_in_order_flat(program.target) || possible_flat_reach(program, kernel, flow) == FlatReach::global) return {};
  const std::vector<ApertureSource> sources = aperture_sources(kernel);
  std::vector<uint32_t> accesses;
  block_entry_states(flow, Taint{}, [&](uint32_t block, Taint& taint) {
    for (uint32_t i = flow.blocks()[block].begin; i < flow.blocks()[block].end; ++i) {
      const Instruction& instruction = program.code[i];
      if (instruction.opcode->space == Space::flat && taint.holds_aperture(instruction.vector_address())) {
        accesses.push_back(i);
      }
      taint.step(instruction, sources);
    }
  });
  std::ranges::sort(accesses);
  accesses.erase(std::ranges::unique(accesses).begin(), accesses.end());
  return accesses;
}

}  // namespace gcnsim::isa
