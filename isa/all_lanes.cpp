#include "isa/all_lanes.hpp"

#include <algorithm>
#include <bitset>

#include "isa/data_flow.hpp"

namespace gcnsim::isa {
namespace {

constexpr RegisterRange kWholeExec{kExec, 2};

// The scalar registers whose bits are all set. Compilers save EXEC before a branch on lanes, and put it back after.
struct FullMasks {
  std::bitset<kScalarCount> registers;

  bool is_full(RegisterRange mask) const {
    return mask.count == 2 && !mask.is_vector() && registers[mask.first] && registers[mask.first + 1];
  }

  void step(const Instruction& instruction) {
    const Opcode& opcode = *instruction.opcode;
    const auto has_full = [&](size_t i) {
      const Operand& source = instruction.src[i];
      return source.is_register() ? is_full(source.range)
                                  : source.kind == Operand::Kind::constant && source.value == UINT64_MAX;
    };
    const RegisterRange result = instruction.dst[0].range;
    const bool writes_full = (opcode.is(Mnemonic::s_and_saveexec_b64) && is_full(kWholeExec) && result != kWholeExec) ||
                             (opcode.is(Mnemonic::s_mov_b64) && has_full(0)) ||
                             (opcode.is(Mnemonic::s_or_b64) && (has_full(0) || has_full(1)));
    for (const RegisterRange range : instruction.writes) {
      for (int reg = range.first; reg < range.end() && !range.is_vector(); ++reg) registers.reset(reg);
    }
    if (opcode.has(kIndexed) && opcode.unit == Unit::salu) registers.reset();
    if (writes_full) registers.set(result.first).set(result.first + 1);
  }

  bool join(const FullMasks& other) {
    const auto before = registers;
    registers &= other.registers;
    return registers != before;
  }
};

}  // namespace

std::vector<bool> runs_on_all_lanes(const Program& program, const ControlFlow& flow) {
  std::vector<bool> all_lanes(program.code.size());
  FullMasks at_launch;
  at_launch.registers.set(kExec).set(kExec + 1);
  block_entry_states(flow, at_launch, [&](uint32_t block, FullMasks& state) {
    for (uint32_t i = flow.blocks()[block].begin; i < flow.blocks()[block].end; ++i) {
      all_lanes[i] = state.is_full(kWholeExec);
      state.step(program.code[i]);
    }
  });
  return all_lanes;
}

bool needs_whole_waves(const Program& program, const Kernel& kernel) {
  const auto is_mfma = [](const Instruction& instruction) { return instruction.passes != 0; };
  return !kernel.is_snippet() && std::any_of(&program.code[kernel.begin], program.code.data() + kernel.end, is_mfma);
}

}  // namespace gcnsim::isa
