// The vector ALU formats: VOP1, VOP2, VOPC with their SDWA and DPP forms, VOP3, VOP3P and VINTRP.

#include <algorithm>
#include <utility>

#include "isa/decoder.hpp"
#include "isa/semantics/operands.hpp"
#include "isa/semantics/vector_driver.hpp"

namespace gcnsim::isa {
namespace {

Select select_of(uint32_t code) { return static_cast<Select>(std::min(code, static_cast<uint32_t>(Select::dword))); }

}  // namespace

uint8_t Decoder::vector_width(Type type) const {
  return row_.follows(kPacked) && !is_16_bit(type) ? 2 : dwords_of(type);
}

void Decoder::vector_result(uint32_t number) {
  const Type type = row_.signature.result;
  if (type == Type::none) return;
  out_.dst[0] = row_.follows(kScalarResult)
                    ? scalar_register(number, 1)
                    : vector_register(number, vector_width(type), row_.follows(kAccumulatorResult));
  out_.dst[0].type = type;
}

void Decoder::flag_result(uint32_t code) {
  if (!row_.signature.sets_flag) return;
  Operand& flag = out_.dst[row_.signature.result == Type::none ? 0 : 1];
  flag = scalar_register(code, 2);
  flag.type = Type::mask;
}

void Decoder::vector_alu() {
  const Signature& signature = row_.signature;
  Modifiers& modifiers = out_.modifiers;
  if (row_.has(kInterpolates)) return interpolation();
  if (row_.timing == Timing::matrix) return matrix();
  if (out_.encoding == Encoding::vop3) {
    long_vector();
  } else if (out_.encoding == Encoding::vop3p) {
    packed_vector();
  } else {
    short_vector();
  }
  repurposed_fields();
  if (row_.follows(kAccumulates)) {
    Operand& accumulator = out_.src[signature.source_count() - 1];
    accumulator = {.range = out_.dst[0].range, .kind = Operand::Kind::reg, .type = signature.result};
  }
  if (row_.follows(kAccumulatorSource) && out_.src[0].range.is_vector()) {
    out_.src[0].range.first += kFirstAgpr - kFirstVgpr;
  }
  if (row_.follows(kSwaps)) out_.dst[1] = out_.src[0];
  place_16_bit_result();

  if (row_.follows(kAlwaysFlushes)) modifiers.denormals_flushed = kDenormalModes;
  if (row_.follows(kKeepsDenormalInputs)) modifiers.denormals_kept = kKeepF32Inputs | kKeepF64Inputs;
  if (row_.follows(kNeverFlushes) || (row_.follows(kFlushesFromGfx9) && !features().min_max_flush)) {
    modifiers.denormals_kept = kDenormalModes;
  }
  if (!features().integer_clamp && !is_float(signature.result)) modifiers.clamp = false;
  out_.lane_loop = row_.lane_loop[out_.host];
  if (out_.semantics == nullptr) out_.semantics = choose_vector_driver(out_);
}

// Some of gfx950's opcodes give the modifier fields another meaning.
void Decoder::repurposed_fields() {
  Modifiers& modifiers = out_.modifiers;
  const bool is_long = out_.encoding == Encoding::vop3;
  if (row_.follows(kTruthTable)) {
    modifiers.truth_table = std::exchange(modifiers.omod, 0) << 6 | field(10, 8) << 3 | field(63, 61);
    for (Operand& operand : out_.src) operand.negate = operand.absolute = false;
  }
  if (row_.has(kExchangesLanes)) {
    modifiers.fetch_inactive = is_long && bit(11);
    modifiers.bound_control = is_long && bit(12);
  }
  if (row_.signature.sources[0] == Type::int8) out_.src[0].select = select_of(field(12, 11));
  if (row_.has(kDot) && row_.signature.sources[0] == Type::bf16_pair && out_.encoding != Encoding::vop3p) {
    for (int i = 0; i < 2; ++i) {
      modifiers.neg_hi |= out_.src[i].absolute ? 1 << i : 0;
      out_.src[i].absolute = false;
    }
  }
}

void Decoder::place_16_bit_result() {
  Operand& result = out_.dst[0];
  Unused& unused = out_.modifiers.dst_unused;
  if (out_.encoding != Encoding::sdwa && row_.follows(kKeepsHalf) && features().op_sel) {
    const uint32_t op_sel = out_.encoding == Encoding::vop3 ? field(14, 11) : 0;
    result.select = (op_sel & 8) != 0 || row_.follows(kHighHalf) ? Select::word1 : Select::word0;
    if (row_.follows(kByteResult)) result.select = select_of(op_sel >> 2);
    unused = Unused::preserve;
  }
  // LLVM goes by the destination's op_sel bit, even where the result is a whole dword. It also mistakes a VOP3P
  // instruction's op_sel_hi[0] for that bit, which rules that follow LLVM must test for themselves.
  const bool has_op_sel = out_.encoding == Encoding::vop3 && features().op_sel && !row_.signature.sets_flag;
  out_.writes_half = has_op_sel && bit(14);
  if (result.select == Select::dword) return;
  out_.keeps_destination |= unused == Unused::preserve;
  out_.writes_half |=
      out_.encoding == Encoding::sdwa || (result.select != Select::word0 && result.select != Select::byte0);
}

void Decoder::short_vector() {
  const std::array<Type, 4>& types = row_.signature.sources;
  const bool extended = out_.encoding == Encoding::sdwa || out_.encoding == Encoding::dpp;
  const bool scalar_sdwa = out_.encoding == Encoding::sdwa && features().scalar_sdwa;
  vector_result(field(24, 17));
  flag_result(kVcc);
  if (types[0] == Type::none) return;

  const uint32_t first_code = !extended ? field(8, 0) : field(39, 32) + (scalar_sdwa && bit(55) ? 0 : kFirstVgpr);
  out_.src[0] = source(first_code, types[0]);
  if (types[1] != Type::none && field(30, 25) != 0x3f) {
    const bool is_scalar = row_.has(kLaneSelect) || (scalar_sdwa && bit(63));
    out_.src[1] = source(field(16, 9) + (is_scalar ? 0 : kFirstVgpr), types[1]);
  }
  if (types[2] == Type::mask) out_.src[2] = source(kVcc, Type::mask);
  if (row_.follows(kLiteralAddend)) out_.src[2] = literal(types[2]);
  if (row_.follows(kLiteralFactor)) out_.src[2] = std::exchange(out_.src[1], literal(types[1]));
  out_.modifiers.op_sel_hi = 7;
  if (out_.encoding == Encoding::sdwa) sdwa_fields();
  if (out_.encoding == Encoding::dpp) dpp_fields();
}

void Decoder::sdwa_fields() {
  for (int i = 0; i < 2; ++i) {
    Operand& operand = out_.src[i];
    const int base = 48 + 8 * i;
    if (operand.kind == Operand::Kind::none) continue;
    operand.select = select_of(field(base + 2, base));
    operand.sign_extend = bit(base + 3);
    operand.negate = bit(base + 4);
    operand.absolute = bit(base + 5);
  }
  if (row_.signature.result == Type::none) {
    if (features().scalar_sdwa && bit(47)) flag_result(field(46, 40));
    return;
  }
  if (out_.dst[0].range.count == 1) out_.dst[0].select = select_of(field(42, 40));
  out_.modifiers.dst_unused = static_cast<Unused>(std::min(field(44, 43), 2U));
  out_.modifiers.clamp = bit(45);
  out_.modifiers.omod = features().scalar_sdwa ? field(47, 46) : 0;
}

void Decoder::dpp_fields() {
  for (int i = 0; i < 2; ++i) {
    out_.src[i].negate = bit(52 + 2 * i);
    out_.src[i].absolute = bit(53 + 2 * i);
  }
  out_.modifiers.dpp_control = field(48, 40);
  out_.modifiers.bound_control = bit(51);
  out_.modifiers.bank_mask = field(59, 56);
  out_.modifiers.row_mask = field(63, 60);
  out_.keeps_destination = row_.signature.result != Type::none;
}

void Decoder::long_vector() {
  const Signature& signature = row_.signature;
  // VOP3B has a scalar destination where VOP3A has abs and op_sel.
  const bool vop3b = signature.sets_flag && signature.result != Type::none;
  vector_result(field(7, 0));
  flag_result(vop3b ? field(14, 8) : field(7, 0));
  const int encoded = std::min(signature.source_count() - (row_.follows(kAccumulates) ? 1 : 0), 3);
  for (int i = 0; i < encoded; ++i) {
    Operand& operand = out_.src[i];
    operand = source(field(40 + 9 * i, 32 + 9 * i), signature.sources[i]);
    operand.negate = bit(61 + i);
    operand.absolute = !vop3b && bit(8 + i);
    if (!vop3b && features().op_sel && is_16_bit(operand.type) && bit(11 + i)) operand.select = Select::word1;
  }
  if (row_.has(kDivFmas)) out_.src[3] = source(kVcc, Type::mask);
  out_.modifiers.clamp = features().gcn3_encodings ? bit(15) : !vop3b && bit(11);
  out_.modifiers.omod = field(60, 59);
  out_.modifiers.op_sel_hi = 7;
}

void Decoder::packed_vector() {
  Modifiers& modifiers = out_.modifiers;
  vector_result(field(7, 0));
  modifiers.neg_hi = field(10, 8);
  modifiers.op_sel = field(13, 11);
  modifiers.op_sel_hi = field(60, 59) | field(14, 14) << 2;
  modifiers.clamp = bit(15);
  for (int i = 0; i < row_.signature.source_count(); ++i) {
    const bool mixed_half = row_.follows(kMixed) && (modifiers.op_sel_hi >> i & 1) != 0;
    const Type type = mixed_half ? Type::f16 : row_.signature.sources[i];
    Operand& operand = out_.src[i];
    operand = source(field(40 + 9 * i, 32 + 9 * i), type, vector_width(type));
    operand.negate = bit(61 + i);
    operand.absolute = row_.follows(kMixed) && bit(8 + i);
    if (mixed_half && bit(11 + i)) operand.select = Select::word1;
  }
}

void Decoder::matrix() {
  out_.modifiers.cbsz = field(10, 8);
  out_.modifiers.abid = field(14, 11);
  out_.modifiers.blgp = field(63, 61);
  const MatrixShape shape = matrix_shape(out_);
  const bool accumulators = !target_.features().unified_registers || bit(15);
  const auto input = [&](int index, uint8_t count, bool in_accumulators) {
    const uint32_t code = field(40 + 9 * index, 32 + 9 * index);
    return code >= kFirstVgpr ? vector_register(code - kFirstVgpr, count, in_accumulators)
                              : source(code, shape.a == ElementFormat::f64 ? Type::f64 : Type::f32);
  };
  out_.dst[0] = vector_register(field(7, 0), shape.result_dwords(), accumulators);
  out_.src[0] = input(0, shape.a_dwords(), bit(59));
  out_.src[1] = input(1, shape.b_dwords(), bit(60));
  out_.src[2] = shape.sparse ? input(2, 1, false) : input(2, shape.result_dwords(), accumulators);
  out_.keeps_destination = shape.sparse;
  out_.passes = shape.passes;
  if (out_.is_scaled()) matrix_scales();
}

// The first two words are a VOP3P instruction of their own, whose two op_sel bits for each source pick a byte.
void Decoder::matrix_scales() {
  bits_ = out_.words[0] | uint64_t{out_.words[1]} << 32;
  for (int i = 0; i < 2; ++i) {
    Operand& scale = out_.src[3 + i];
    scale = source(field(40 + 9 * i, 32 + 9 * i), Type::f32);
    scale.select = select_of(field(59 + i, 59 + i) << 1 | field(11 + i, 11 + i));
  }
}

// The attribute and v_interp_mov's parameter are not registers, so they are left out of `src`.
void Decoder::interpolation() {
  const Signature& signature = row_.signature;
  const bool is_long = out_.encoding == Encoding::vop3;
  vector_result(is_long ? field(7, 0) : field(25, 18));
  for (int i = 0; i < signature.source_count(); ++i) {
    out_.src[i] = source(is_long ? field(49 + 9 * i, 41 + 9 * i) : kFirstVgpr + field(7, 0), signature.sources[i]);
  }
  out_.keeps_destination = row_.follows(kAccumulates) || (row_.follows(kKeepsHalf) && features().op_sel);
}

}  // namespace gcnsim::isa
