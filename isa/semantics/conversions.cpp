// v_cvt_* and the other operations that change a number's format or pack two into a dword.

#include "isa/semantics/lane_loop.hpp"
#include "isa/semantics/small_floats.hpp"

namespace gcnsim::isa {
namespace {

template <class Integer, class Real, Use kUse>
void add_integer_conversions(OpcodeTable& table) {
  table.add({"v_cvt", kSuffix<Real>, kSuffix<Integer>}, lanewise<kUse>([](Integer a) { return static_cast<Real>(a); }));
  table.add({"v_cvt", kSuffix<Integer>, kSuffix<Real>},
            lanewise<kUse>([](Real a) { return to_integer<Integer, Arithmetic<Real>>(a); }));
}

template <int kByte>
const Operation& float_from_byte() {
  return common([](uint32_t a) { return static_cast<float>(static_cast<int32_t>(a >> 8 * kByte & 0xff)); });
}

uint32_t packed(uint16_t low, uint16_t high) { return low | uint32_t{high} << 16; }

// Maps [0, 1] or [-1, 1] onto the integer type.
template <class Integer>
Integer normalised(double value) {
  return to_integer<Integer>(std::rint(std::clamp(value, -1.0, 1.0) * std::numeric_limits<Integer>::max()));
}

template <class Integer>
void add_packing(OpcodeTable& table) {
  using Wide = std::conditional_t<std::is_signed_v<Integer>, int32_t, uint32_t>;
  constexpr std::string_view kTo = kSuffix<Integer>;
  table.add({"v_cvt_norm", kTo, "_f16"}, lanewise([](Half a) { return normalised<Integer>(a); }));
  table.add({"v_cvt_pknorm", kTo, "_f16"},
            lanewise([](Half a, Half b) { return packed(normalised<Integer>(a), normalised<Integer>(b)); }));
  table.add({"v_cvt_pknorm", kTo, "_f32"},
            lanewise([](float a, float b) { return packed(normalised<Integer>(a), normalised<Integer>(b)); }));
  table.add({"v_cvt_pk", kTo, kSuffix<Wide>},
            lanewise([](Wide a, Wide b) { return packed(saturate<Integer>(a), saturate<Integer>(b)); }));
}

void add_byte_packing(OpcodeTable& table) {
  const Operation& insert_byte = lanewise([](float a, uint32_t b, uint32_t c) {
    const uint32_t shift = 8 * (b & 3);
    return (c & ~(0xffU << shift)) | uint32_t{to_integer<uint8_t>(std::rint(a))} << shift;
  });
  table.add("v_cvt_pk_u8_f32", insert_byte);
  table.add("v_cvt_pkaccum_u8_f32", insert_byte).by(kAccumulates);
  table.add("v_sat_pk_u8_i16", lanewise([](uint32_t a) -> uint32_t {
              return saturate<uint8_t>(sign_extend(a, 16)) | saturate<uint8_t>(sign_extend(a >> 16, 16)) << 8;
            }));
}

// FP16_OVFL also decides whether these saturate.
template <ElementFormat kFormat>
void add_8_bit_floats(OpcodeTable& table, std::string_view name, Generation first, Generation last) {
  static constexpr SmallFloat kByte = small_float(kFormat);
  const auto add = [&](OpcodeTable::NameParts parts, const Operation& operation) -> Definition& {
    return table.add(parts, operation).costs(Timing::full_rate).since(first).until(last);
  };
  add({"v_cvt_f32_", name}, lanewise([](uint32_t a) { return kByte.decode(a); }));
  add({"v_cvt_pk_f32_", name},
      lanewise([](uint32_t a) { return bits_of(kByte.decode(a)) | uint64_t{bits_of(kByte.decode(a >> 8))} << 32; }));
  add({"v_cvt_pk_", name, "_f32"}, lanewise([](float a, float b, Context x) {
        const bool saturates = (x.mode & kFp16Overflow) != 0;
        return kByte.nearest(a, saturates) | kByte.nearest(b, saturates) << 8;
      }))
      .by(kKeepsHalf);
  add({"v_cvt_sr_", name, "_f32"}, lanewise([](float a, uint32_t random, Context x) {
        return kByte.stochastic(a, random, (x.mode & kFp16Overflow) != 0);
      }))
      .by(kKeepsHalf | kByteResult);
}

// As v_cvt_f16_f32 rounds to nearest.
uint32_t nearest_half(float value, uint32_t mode) {
  const Half half = flush(Half(value), (mode & kKeepF64Outputs) == 0);
  if (is_nan(value)) return bits_of(default_nan<Half>());
  return half.bits - ((mode & kFp16Overflow) != 0 && is_infinite(half) && !is_infinite(value) ? 1 : 0);
}

template <class Byte>
const Operation& shifted_bytes() {
  return lanewise([](int32_t a, int32_t b, uint32_t shift) {
    const auto byte = [&](int32_t value) { return saturate<Byte>(value >> shift % 32) & 0xff; };
    return static_cast<uint16_t>(byte(a) | byte(b) << 8);
  });
}

void add_gfx950_conversions(OpcodeTable& table) {
  table.add("v_cvt_f32_bf16", common([](Bfloat a) { return a.value(); })).by(kNeverFlushes | kOwnNans);
  table.add("v_cvt_pk_bf16_f32",
            common([](float a, float b) { return Bfloat::nearest(a).bits | Bfloat::nearest(b).bits << 16; }));
  table.add("v_cvt_pk_f16_f32", common([](float a, float b, Context x) {
              return nearest_half(a, x.mode) | nearest_half(b, x.mode) << 16;
            }));
  table.add("v_ashr_pk_i8_i32", shifted_bytes<int8_t>()).by(kKeepsHalf);
  table.add("v_ashr_pk_u8_i32", shifted_bytes<uint8_t>()).by(kKeepsHalf);
  table.add("v_prng_b32", lanewise([](uint32_t a) { return next_random(a); }));
}

}  // namespace

void add_conversions(OpcodeTable& table) {
  add_integer_conversions<int16_t, Half, Use::rare>(table);
  add_integer_conversions<uint16_t, Half, Use::rare>(table);
  add_integer_conversions<int32_t, float, Use::common>(table);
  add_integer_conversions<uint32_t, float, Use::common>(table);
  add_integer_conversions<int32_t, double, Use::common>(table);
  add_integer_conversions<uint32_t, double, Use::rare>(table);
  table.add("v_cvt_f32_f64", common([](double a) { return static_cast<float>(a); }));
  table.add("v_cvt_f64_f32", common([](float a) -> double { return a; }));
  // gfx6 and gfx7 have no f16 arithmetic, and their conversions keep f16 denormals.
  const Operation& to_half = common([](float a) -> Half { return a; });
  const Operation& from_half = common([](Half a) { return static_cast<float>(a); });
  table.add("v_cvt_f16_f32", to_half).by(kFlushesFromGfx9).until(Generation::gfx7);
  table.add("v_cvt_f32_f16", from_half).by(kFlushesFromGfx9).until(Generation::gfx7);
  table.add("v_cvt_f16_f32", to_half).since(Generation::gfx8);
  table.add("v_cvt_f32_f16", from_half).since(Generation::gfx8);
  table.add("v_cvt_rpi_i32_f32", lanewise([](float a) { return to_integer<int32_t>(std::floor(a + 0.5)); }));
  table.add("v_cvt_flr_i32_f32", lanewise([](float a) { return to_integer<int32_t>(std::floor(a)); }));
  table.add("v_cvt_off_f32_i4", lanewise([](uint32_t a) { return static_cast<float>(sign_extend(a, 4)) / 16; }));
  table.add("v_cvt_f32_ubyte0", float_from_byte<0>());
  table.add("v_cvt_f32_ubyte1", float_from_byte<1>());
  table.add("v_cvt_f32_ubyte2", float_from_byte<2>());
  table.add("v_cvt_f32_ubyte3", float_from_byte<3>());
  table.add("v_cvt_pkrtz_f16_f32", lanewise([](float a, float b) { return packed(Half(a).bits, Half(b).bits); }))
      .by(kRoundsTowardZero);
  table.add("v_pack_b32_f16", common([](Half a, Half b) { return a.bits | b.bits << 16; }));
  add_packing<int16_t>(table);
  add_packing<uint16_t>(table);
  add_byte_packing(table);
  add_8_bit_floats<ElementFormat::fp8_fnuz>(table, "fp8", Generation::gfx942, Generation::gfx942);
  add_8_bit_floats<ElementFormat::bf8_fnuz>(table, "bf8", Generation::gfx942, Generation::gfx942);
  add_8_bit_floats<ElementFormat::fp8>(table, "fp8", Generation::gfx950, kOnward);
  add_8_bit_floats<ElementFormat::bf8>(table, "bf8", Generation::gfx950, kOnward);
  add_gfx950_conversions(table);
}

}  // namespace gcnsim::isa
