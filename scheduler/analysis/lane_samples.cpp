#include "scheduler/analysis/lane_samples.hpp"

#include <random>

namespace gcnsim::scheduler {

LaneSamples::LaneSamples(std::optional<LaneSample> exec) { masks_[isa::kExec / 2] = exec ? *exec : unknown(); }

LaneSample LaneSamples::unknown() {
  constexpr size_t kBitsADraw = 32;
  std::array<uint32_t, LaneSample().size() / kBitsADraw> words{};
  std::seed_seq{++draws_}.generate(words.begin(), words.end());
  LaneSample sample;
  for (const uint32_t word : words) sample = sample << kBitsADraw | LaneSample(word);
  return sample;
}

LaneSample LaneSamples::mask_in(isa::Register pair) {
  std::optional<LaneSample>& mask = masks_[pair / 2];
  if (!mask) mask = unknown();
  return *mask;
}

LaneSample LaneSamples::lanes_of(const isa::Operand& operand) {
  if (operand.is_register()) return mask_in(operand.range.first);
  if (operand.kind == isa::Operand::Kind::none || operand.value == 0) return {};
  return operand.value == UINT64_MAX ? ~LaneSample() : unknown();
}

void LaneSamples::step(const isa::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  const LaneSample active = exec();
  std::optional<LaneSample> result;
  if (opcode.unit == isa::Unit::valu && opcode.is(isa::Family::compare)) result = unknown() & active;
  if (opcode.mask_table != 0) {
    const LaneSample one = lanes_of(instruction.src[0]);
    const LaneSample other = opcode.timing == isa::Timing::save_exec ? active : lanes_of(instruction.src[1]);
    result.emplace();
    for (int row = 0; row < 4; ++row) {
      if ((opcode.mask_table >> row & 1) != 0) *result |= (row >= 2 ? one : ~one) & (row % 2 == 1 ? other : ~other);
    }
  }
  for (const isa::RegisterRange range : instruction.writes) {
    for (int reg = range.first; reg < range.end() && !range.is_vector(); ++reg) {
      masks_[reg / 2] = range.count == 2 ? result : std::nullopt;
    }
  }
  if (opcode.is(isa::Family::saves_old_exec) && instruction.dst[0].range.first != isa::kExec) {
    masks_[instruction.dst[0].range.first / 2] = active;
  }
}

}  // namespace gcnsim::scheduler
