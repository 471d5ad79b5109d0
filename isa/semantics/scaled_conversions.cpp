// gfx950's v_cvt_scalef32_* and its stochastic conversions to 16 bits. Each changes the format of 1 to 32 numbers that
// are packed in a lane's registers. A narrow number times the scale is the wide one.

#include <string>

#include "isa/semantics/lane_loop.hpp"
#include "isa/semantics/small_floats.hpp"

namespace gcnsim::isa {
namespace {

// Where in its register the part that op_sel picks begins.
int first_bit(const Operand& operand) {
  if (operand.select == Select::dword || operand.select == Select::word0) return 0;
  return operand.select == Select::word1 ? 16 : 8 * static_cast<int>(operand.select);
}

double read_number(const Wave& wave, const Operand& operand, ElementFormat format, int index, int lane) {
  const int width = bits_in(format);
  const uint32_t bits = bits_at(wave, operand, lane, first_bit(operand) + index * width);
  float value = format == ElementFormat::f32
                    ? flush(from_bits<float>(bits), (wave.scalars[kMode] & kKeepF32Inputs) == 0)
                    : small_float(format).decode(bits);
  if (width < 16) return value;
  if (operand.absolute) value = std::fabs(value);
  return operand.negate ? -value : value;
}

uint32_t encoded(const Conversion& conversion, double value, uint32_t random, uint32_t mode) {
  if (conversion.to == ElementFormat::f32) {
    return bits_of(is_nan(value) ? default_nan<float>()
                                 : flush(static_cast<float>(value), (mode & kKeepF32Outputs) == 0));
  }
  const SmallFloat format = small_float(conversion.to);
  const bool saturates =
      (mode & kFp16Overflow) != 0 && (format.width == 8 || (conversion.to == ElementFormat::f16 && is_finite(value)));
  return conversion.stochastic ? format.stochastic(value, random, saturates) : format.nearest(value, saturates);
}

void convert_lane(Wave& wave, const Instruction& instruction, int lane) {
  const Conversion& conversion = definition_of(instruction).conversion;
  const int width = bits_in(conversion.to);
  const Operand* extra = &instruction.src[conversion.operands];
  uint32_t random = conversion.stochastic ? bits_at(wave, *extra++, lane, 0) : 0;
  const double scale = conversion.scaled ? block_scale(bits_at(wave, *extra, lane, 23) & 0xff) : 1;

  std::array<uint32_t, 33> result{};
  for (int i = 0; i < conversion.count; ++i, random = next_random(random)) {
    const double value =
        read_number(wave, instruction.src[i % conversion.operands], conversion.from, i / conversion.operands, lane);
    const double scaled = is_nan(value)             ? value
                          : is_nan(scale)           ? scale
                          : conversion.is_packing() ? value / scale
                                                    : value * scale;
    const uint64_t bits = uint64_t{encoded(conversion, scaled, random, wave.scalars[kMode])} << i * width % 32;
    result[i * width / 32] |= static_cast<uint32_t>(bits);
    result[i * width / 32 + 1] |= bits >> 32;
  }

  const Operand& destination = instruction.dst[0];
  Lanes* registers = lanes_of(wave, destination);
  if (destination.select != Select::dword) {
    const int shift = first_bit(destination);
    result[0] = result[0] << shift | (registers[0][lane] & ~(low_bits(conversion.count * width) << shift));
  }
  for (int i = 0; i < destination.range.count; ++i) registers[i][lane] = result[i];
}

void convert_lanes(Wave& wave, const Instruction& instruction) {
  for_each_lane(wave.exec(), [&](int lane) { convert_lane(wave, instruction, lane); });
}

void convert(Wave& wave, const Instruction& instruction) { run_under_mode(wave, instruction, convert_lanes); }

Type type_for(ElementFormat format, int count) {
  using enum ElementFormat;
  switch (count * bits_in(format)) {
    case 8:
      return Type::int8;
    case 16:
      return format == f16 ? Type::f16 : format == bf16 ? Type::bf16 : Type::int16;
    case 32:
      return format == f32 ? Type::f32 : format == f16 ? Type::f16_pair : Type::bf16_pair;
    case 64:
      return Type::uint64;
    case 192:
      return Type::int192;
    case 512:
      return Type::int512;
    default:
      return Type::int1024;
  }
}

std::string_view name_of(ElementFormat format) {
  using enum ElementFormat;
  constexpr auto kNames = std::to_array<std::pair<ElementFormat, std::string_view>>({{f32, "f32"},
                                                                                     {f16, "f16"},
                                                                                     {bf16, "bf16"},
                                                                                     {fp8, "fp8"},
                                                                                     {bf8, "bf8"},
                                                                                     {fp6, "fp6"},
                                                                                     {bf6, "bf6"},
                                                                                     {fp4, "fp4"}});
  return std::ranges::find(kNames, format, [](const auto& entry) { return entry.first; })->second;
}

void add_conversion(OpcodeTable& table, std::string_view form, const Conversion& conversion) {
  Signature signature = {type_for(conversion.to, conversion.count)};
  Type* source = std::fill_n(signature.sources.data(), conversion.operands,
                             type_for(conversion.from, conversion.count / conversion.operands));
  if (conversion.stochastic) *source++ = Type::int32;
  if (conversion.scaled) *source = Type::f32;
  const int result_bits = conversion.count * bits_in(conversion.to);
  table
      .add({"v_cvt_", conversion.scaled ? "scalef32_" : "", conversion.stochastic ? "sr_" : "", form,
            name_of(conversion.to), "_", name_of(conversion.from)},
           {convert, signature})
      .costs(conversion.count > 2 ? Timing::wide_conversion : Timing::full_rate)
      .by(result_bits == 8    ? kKeepsHalf | kByteResult
          : result_bits == 16 ? kKeepsHalf
                              : Rule{})
      .conversion = conversion;
}

}  // namespace

void add_scaled_conversions(OpcodeTable& table) {
  using enum ElementFormat;
  for (const ElementFormat wide : {f32, f16, bf16}) {
    // Two f32s come in operands of their own, unless a random number takes the place of the second.
    const uint8_t operands = wide == f32 ? 2 : 1;
    for (const ElementFormat narrow : {fp8, bf8, fp4}) {
      add_conversion(table, "pk_", {.from = narrow, .to = wide, .count = 2});
      add_conversion(table, "pk_", {.from = wide, .to = narrow, .count = 2, .operands = operands});
    }
    for (const ElementFormat narrow : {fp8, bf8}) {
      if (wide != bf16) add_conversion(table, "", {.from = narrow, .to = wide});
      add_conversion(table, "", {.from = wide, .to = narrow, .stochastic = true});
    }
    add_conversion(table, "pk_", {.from = wide, .to = fp4, .count = 2, .stochastic = true});
    for (const ElementFormat narrow : {fp6, bf6}) {
      add_conversion(table, "pk32_", {.from = narrow, .to = wide, .count = 32});
      add_conversion(table, wide == f32 ? "2xpk16_" : "pk32_",
                     {.from = wide, .to = narrow, .count = 32, .operands = operands});
      add_conversion(table, "pk32_", {.from = wide, .to = narrow, .count = 32, .stochastic = true});
    }
    if (wide != f32) add_conversion(table, "", {.from = f32, .to = wide, .stochastic = true, .scaled = false});
  }
}

}  // namespace gcnsim::isa
