// Read from the encoded words, by masking out the opcode and register fields, so that no modifier can be overlooked.

#include "scheduler/verify/modifiers.hpp"

namespace gcnsim::scheduler::proof {
namespace {

constexpr uint32_t field(int highest, int lowest) { return (~0U >> (31 - highest)) & (~0U << lowest); }

std::array<uint32_t, 2> vop3_bits(isa::Generation generation, const isa::Instruction& instruction) {
  // With a second destination, its number takes the place of abs and op_sel.
  const bool has_carry_out = instruction.dst[1].is_register() && !instruction.dst[1].range.is_vector();
  const uint32_t clamp = features_of(generation).gcn3_encodings ? field(15, 15) : 0;
  // Interpolation keeps its attribute, and v_interp_mov its parameter, in the source fields.
  const uint32_t attribute =
      !instruction.opcode->has(isa::kInterpolates) ? 0 : field(instruction.src[0].is_register() ? 8 : 17, 0);
  return {instruction.words[0] & (has_carry_out ? clamp : field(15, 8)),
          instruction.words[1] & (field(31, 27) | attribute)};
}

}  // namespace

std::array<uint32_t, 2> modifier_bits(isa::Generation generation, const isa::Instruction& instruction) {
  using isa::Encoding;
  const auto [first, second, third, fourth] = instruction.words;
  const auto immediate = static_cast<uint32_t>(instruction.immediate);
  // The bits that say whether data lies in AGPRs belong to the register fields.
  const auto acc = [&](int bit) { return features_of(generation).unified_registers ? field(bit, bit) : 0; };
  switch (instruction.encoding) {
    case Encoding::sopk:
      return {first & field(15, 0), instruction.size > 4 ? second : 0};
    case Encoding::sopc:  // s_set_gpr_idx_on has its mode where the others have a second source
      return {instruction.src[1].kind == isa::Operand::Kind::none ? first & field(15, 8) : 0, 0};
    case Encoding::sopp:
      return {first & field(15, 0), 0};
    case Encoding::smem: {  // s_atc_probe has a number where the others have their data
      const bool has_data = instruction.dst[0].is_register() || instruction.store_data().is_register();
      return {immediate,
              features_of(generation).gcn3_encodings ? first & (field(16, 15) | (has_data ? 0 : field(12, 6))) : 0};
    }
    case Encoding::vop3:
      return vop3_bits(generation, instruction);
    case Encoding::vop3p:
      if (!instruction.is_scaled())
        return {first & field(15, 8), second & field(31, instruction.passes != 0 ? 29 : 27)};
      // Its first half has no third source, and assemblers differ in the op_sel bits that they leave for one.
      return {(first & field(15, 8) & ~field(14, 13)) | (third & field(15, 8)) >> 8,
              (second & field(31, 27)) | (fourth & field(31, 27)) >> 8};
    case Encoding::sdwa:  // a compare has its destination where the others have dst_sel
      return {1, second & (instruction.dst[0].range.is_vector() ? field(31, 8) : field(31, 16))};
    case Encoding::dpp:
      return {2, second & field(31, 8)};
    case Encoding::vintrp:
      return {first & field(15, 8), instruction.src[0].is_register() ? 0 : first & field(7, 0)};
    case Encoding::mubuf:
    case Encoding::mtbuf:
      return {first, second & field(23, 21) & ~acc(23)};
    case Encoding::mimg:
      return {first, second & field(31, 26)};
    case Encoding::flat:
      return {first, second & field(23, 23) & ~acc(23)};
    case Encoding::ds:
      return {first & ~acc(25), 0};
    case Encoding::exp:
      return {first, 0};
    default:
      return {};
  }
}

}  // namespace gcnsim::scheduler::proof
