// Vector integer arithmetic, shifts and bit operations, with their packed forms.

#include "isa/semantics/lane_loop.hpp"

namespace gcnsim::isa {
namespace {

using u16 = uint16_t;
using i16 = int16_t;
using u32 = uint32_t;
using i32 = int32_t;
using u64 = uint64_t;
using i64 = int64_t;

Flagged<u32> add_with_carry(u32 a, u32 b, u32 carry_in, Context context) {
  const u32 sum = a + b + carry_in;
  const bool carry = static_cast<i32>((a & b) | ((a | b) & ~sum)) < 0;
  return {context.clamp && carry ? ~0U : sum, carry};
}

Flagged<u32> subtract_with_borrow(u32 a, u32 b, u32 borrow_in, Context context) {
  const u32 difference = a - b - borrow_in;
  const bool borrow = static_cast<i32>((~a & b) | ((~a | b) & difference)) < 0;
  return {context.clamp && borrow ? 0 : difference, borrow};
}

Pair<u32> shift_left(Pair<u32> value, u32 amount) {
  const u32 whole_dword = -(amount >> 5 & 1);
  const u32 low = value.low << (amount & 31);
  const u32 high = value.high << (amount & 31) | value.low >> 1 >> (~amount & 31);
  return {low & ~whole_dword, (low & whole_dword) | (high & ~whole_dword)};
}

Pair<u32> wide_sum(Pair<u32> a, Pair<u32> b) {
  const u32 low = a.low + b.low;
  return {low, a.high + b.high + (low < a.low ? 1 : 0)};
}

// The forms with a carry-out have been renamed twice, and gfx9 gave their old names to forms without one.
void add_additions(OpcodeTable& table) {
  const auto carrying = [&](std::string_view name, const Operation& operation, uint32_t traits = 0) {
    table.add({name, "_i32"}, operation).with(traits).until(Generation::gfx7);
    table.add({name, "_u32"}, operation).with(traits).until(Generation::gfx8);
    table.add({name, "_co_u32"}, operation).with(traits);
  };
  const auto chained = [&](std::string_view name, const Operation& operation) {
    for (const char* suffix : {"_u32", "_co_u32"}) table.add({name, suffix}, operation).with(kCarryIn);
  };
  const auto carryless = [&](std::string_view name, const Operation& operation) -> Definition& {
    return table.add(name, operation).since(Generation::gfx900);
  };
  carrying("v_add", hot([](u32 a, u32 b, Context c) { return add_with_carry(a, b, 0, c); }), kCommutative);
  carrying("v_sub", hot([](u32 a, u32 b, Context c) { return subtract_with_borrow(a, b, 0, c); }));
  carrying("v_subrev", common([](u32 a, u32 b, Context c) { return subtract_with_borrow(b, a, 0, c); }));
  chained("v_addc", hot([](u32 a, u32 b, bool carry, Context c) { return add_with_carry(a, b, carry, c); }));
  chained("v_subb", common([](u32 a, u32 b, bool borrow, Context c) { return subtract_with_borrow(a, b, borrow, c); }));
  chained("v_subbrev",
          common([](u32 a, u32 b, bool borrow, Context c) { return subtract_with_borrow(b, a, borrow, c); }));
  carryless("v_add_u32", hot([](u32 a, u32 b, Context c) { return add_with_carry(a, b, 0, c).value; }))
      .with(kCommutative);
  carryless("v_sub_u32", hot([](u32 a, u32 b, Context c) { return subtract_with_borrow(a, b, 0, c).value; }));
  carryless("v_subrev_u32", common([](u32 a, u32 b, Context c) { return subtract_with_borrow(b, a, 0, c).value; }));
  carryless("v_add_i32", lanewise([](i32 a, i32 b, Context c) { return c.fit<i32>(i64{a} + b); })).with(kCommutative);
  carryless("v_sub_i32", lanewise([](i32 a, i32 b, Context c) { return c.fit<i32>(i64{a} - b); }));
  table.add("v_add3_u32", hot([](u32 a, u32 b, u32 c) { return a + b + c; })).with(kCommutative);
  table.add("v_xad_u32", common([](u32 a, u32 b, u32 c) { return (a ^ b) + c; }));
  table.add("v_lshl_add_u32", hot([](u32 a, u32 b, u32 c) { return (a << (b & 31)) + c; }));
  table.add("v_add_lshl_u32", hot([](u32 a, u32 b, u32 c) { return (a + b) << (c & 31); }));
  table.add("v_lshl_add_u64", hot([](Pair<u32> a, u32 b, Pair<u32> c) { return wide_sum(shift_left(a, b & 7), c); }))
      .costs(Timing::full_rate);
}

u32 u24(u32 value) { return value & 0xffffff; }
i32 i24(u32 value) { return sign_extend(value, 24); }

void add_multiplications(OpcodeTable& table) {
  const auto multiply = [&](std::string_view name, const Operation& operation, Timing timing = Timing::full_rate) {
    table.add(name, operation).with(kCommutative).costs(timing);
  };
  const Operation& low_product = hot([](u32 a, u32 b) { return a * b; });
  multiply("v_mul_lo_u32", low_product, Timing::multiply32);
  multiply("v_mul_lo_i32", low_product, Timing::multiply32);
  multiply("v_mul_hi_u32", hot([](u32 a, u32 b) -> u32 { return u64{a} * b >> 32; }), Timing::multiply32);
  multiply("v_mul_hi_i32", hot([](i32 a, i32 b) -> i32 { return i64{a} * b >> 32; }), Timing::multiply32);
  multiply("v_mul_u32_u24", hot([](u32 a, u32 b, Context c) { return c.fit<u32>(u64{u24(a)} * u24(b)); }));
  multiply("v_mul_i32_i24", hot([](u32 a, u32 b, Context c) { return c.fit<i32>(i64{i24(a)} * i24(b)); }));
  multiply("v_mul_hi_u32_u24", lanewise([](u32 a, u32 b) -> u32 { return u64{u24(a)} * u24(b) >> 32; }));
  multiply("v_mul_hi_i32_i24", lanewise([](u32 a, u32 b) -> i32 { return i64{i24(a)} * i24(b) >> 32; }));
  multiply("v_mad_u32_u24", hot([](u32 a, u32 b, u32 c, Context x) { return x.fit<u32>(u64{u24(a)} * u24(b) + c); }));
  multiply("v_mad_i32_i24", hot([](u32 a, u32 b, i32 c, Context x) { return x.fit<i32>(i64{i24(a)} * i24(b) + c); }));
  multiply("v_mad_u32_u16", lanewise([](u16 a, u16 b, u32 c, Context x) { return x.fit<u32>(u64{a} * b + c); }));
  multiply("v_mad_i32_i16", lanewise([](i16 a, i16 b, i32 c, Context x) { return x.fit<i32>(i64{a} * b + c); }));
  multiply("v_mad_u64_u32", hot([](u32 a, u32 b, u64 c, Context x) {
             const u64 sum = u64{a} * b + c;
             return Flagged{x.clamp && sum < c ? ~u64{0} : sum, sum < c};
           }),
           Timing::mad64);
  // The flag is bit 64 of the exact sum, which is its sign.
  multiply("v_mad_i64_i32", hot([](i32 a, i32 b, i64 c, Context x) {
             const i64 product = i64{a} * b;
             const auto sum = static_cast<i64>(static_cast<u64>(product) + c);
             const i64 overflow = (product ^ sum) & (c ^ sum);
             return Flagged{x.clamp && overflow < 0 ? INT64_MAX ^ c >> 63 : sum, (sum ^ overflow) < 0};
           }),
           Timing::mad64);
}

template <class T>
constexpr Use kIntegerUse = sizeof(T) == 2 ? Use::rare : Use::hot;

// A 16-bit opcode, and its packed form.
void add_with_packed(OpcodeTable& table, std::string_view name, std::string_view suffix, const Operation& operation,
                     uint32_t rules = 0) {
  table.add({"v_", name, suffix}, operation).by(rules);
  if (is_16_bit(operation.signature.result)) table.add({"v_pk_", name, suffix}, operation).by(kPacked);
}

template <class T>
void add_integer_ordering(OpcodeTable& table) {
  constexpr Use kUse = kIntegerUse<T>;
  constexpr uint32_t kRules = sizeof(T) == 2 ? kKeepsHalf : Rule{};
  add_with_packed(table, "min", kSuffix<T>, lanewise<kUse>([](T a, T b) { return std::min(a, b); }));
  add_with_packed(table, "max", kSuffix<T>, lanewise<kUse>([](T a, T b) { return std::max(a, b); }));
  table.add({"v_min3", kSuffix<T>}, lanewise([](T a, T b, T c) { return std::min(std::min(a, b), c); })).by(kRules);
  table.add({"v_max3", kSuffix<T>}, lanewise([](T a, T b, T c) { return std::max(std::max(a, b), c); })).by(kRules);
  table
      .add({"v_med3", kSuffix<T>},
           lanewise([](T a, T b, T c) { return std::max(std::min(a, b), std::min(std::max(a, b), c)); }))
      .by(kRules);
}

template <class T>
void add_16_bit_arithmetic(OpcodeTable& table) {
  constexpr uint32_t kRules = std::is_signed_v<T> ? kKeepsHalf : Rule{};
  const Operation& mad = lanewise([](T a, T b, T c, Context x) { return x.fit<T>(i64{a} * b + c); });
  add_with_packed(table, "add", kSuffix<T>, lanewise([](T a, T b, Context x) { return x.fit<T>(a + b); }), kRules);
  add_with_packed(table, "sub", kSuffix<T>, lanewise([](T a, T b, Context x) { return x.fit<T>(a - b); }), kRules);
  add_with_packed(table, "mad", kSuffix<T>, mad, kKeepsHalf);
  table.add({"v_mad_legacy", kSuffix<T>}, mad);
}

template <class T>
void add_shifts(OpcodeTable& table) {
  using Signed = std::make_signed_t<T>;
  using Amount = std::conditional_t<sizeof(T) == 2, u16, u32>;
  static constexpr u32 kLast = kBitCount<T> - 1;
  constexpr Use kUse = kIntegerUse<T>;
  if constexpr (sizeof(T) == 8) {
    table.add("v_lshlrev_b64", hot([](u32 a, Pair<u32> b) { return shift_left(b, a); }));
  } else {
    add_with_packed(table, "lshlrev", kBitsSuffix<T>,
                    lanewise<kUse>([](Amount a, T b) -> T { return b << (a & kLast); }));
  }
  add_with_packed(table, "lshrrev", kBitsSuffix<T>,
                  lanewise<kUse>([](Amount a, T b) -> T { return b >> (a & kLast); }));
  add_with_packed(table, "ashrrev", kSuffix<Signed>,
                  lanewise<kUse>([](Amount a, Signed b) -> Signed { return b >> (a & kLast); }));
  if constexpr (sizeof(T) > 2) {
    table.add({"v_lshl", kBitsSuffix<T>}, common([](T a, u32 b) { return a << (b & kLast); }));
    table.add({"v_lshr", kBitsSuffix<T>}, lanewise([](T a, u32 b) { return a >> (b & kLast); }));
    table.add({"v_ashr", kSuffix<Signed>}, lanewise([](Signed a, u32 b) { return a >> (b & kLast); }));
  }
}

// Spelled out, because it vectorises on hosts that have no vector population count.
u32 count_ones(u32 value) {
  value -= value >> 1 & 0x55555555;
  value = (value & 0x33333333) + (value >> 2 & 0x33333333);
  value = (value + (value >> 4)) & 0x0f0f0f0f;
  value += value >> 8;
  return (value + (value >> 16)) & 63;
}

// The bits of a mask's half that belong to lanes below `lane`, counted from the start of that half.
u32 below_lane(i32 lane) { return low_bits(std::max(lane, 0) & 31) | -static_cast<u32>(lane >= kHalfWave); }

u32 funnel_shift(u32 high, u32 low, u32 amount) { return low >> amount | high << 1 << (31 - amount); }

u32 permuted_byte(u32 high, u32 low, u32 selector) {
  const u32 index = selector < 8 ? selector : 2 * (selector & 3) + 1;
  const u32 byte = ((index & 4) != 0 ? high : low) >> 8 * (index & 3) & 0xff;
  const u32 ones = selector < 12 ? byte >> 7 : selector - 12;
  return selector < 8 ? byte : ones != 0 ? 0xff : 0;
}

// Builds a dword from byte(0), byte(8), byte(16) and byte(24).
template <class Byte>
u32 from_bytes(Byte byte) {
  return byte(0) | byte(8) << 8 | byte(16) << 16 | byte(24) << 24;
}

void add_vector_bit_operations(OpcodeTable& table) {
  table.add("v_not_b32", hot([](u32 a) { return ~a; }));
  table.add("v_and_b32", hot([](u32 a, u32 b) { return a & b; })).with(kCommutative);
  table.add("v_or_b32", hot([](u32 a, u32 b) { return a | b; })).with(kCommutative);
  table.add("v_xor_b32", hot([](u32 a, u32 b) { return a ^ b; })).with(kCommutative);
  table.add("v_xnor_b32", lanewise([](u32 a, u32 b) { return ~(a ^ b); })).with(kCommutative);
  table.add("v_or3_b32", hot([](u32 a, u32 b, u32 c) { return a | b | c; })).with(kCommutative);
  table.add("v_and_or_b32", hot([](u32 a, u32 b, u32 c) { return (a & b) | c; })).with(kCommutative);
  table.add("v_lshl_or_b32", hot([](u32 a, u32 b, u32 c) { return a << (b & 31) | c; }));
  table.add("v_bfi_b32", hot([](u32 a, u32 b, u32 c) { return (a & b) | (~a & c); }));
  table.add("v_bfm_b32", lanewise([](u32 a, u32 b) { return low_bits(a & 31) << (b & 31); }));
  table.add("v_bfe_u32", hot([](u32 a, u32 b, u32 c) { return extract_bits(a, b & 31, c & 31); }));
  table.add("v_bfe_i32", hot([](i32 a, u32 b, u32 c) { return extract_bits(a, b & 31, c & 31); }));
  table.add("v_alignbit_b32", hot([](u32 a, u32 b, u32 c) { return funnel_shift(a, b, c & 31); }));
  table.add("v_alignbyte_b32", lanewise([](u32 a, u32 b, u32 c) { return funnel_shift(a, b, 8 * (c & 3)); }));
  table.add("v_perm_b32", common([](u32 a, u32 b, u32 c) {
              return from_bytes([&](int shift) { return permuted_byte(a, b, c >> shift & 0xff); });
            }));
  table.add("v_bfrev_b32", lanewise([](u32 a) { return reverse_bits(a); }));
  table.add("v_ffbl_b32", lanewise([](u32 a) { return first_one_from_bottom(a); }));
  table.add("v_ffbh_u32", lanewise([](u32 a) { return first_one_from_top(a); }));
  table.add("v_ffbh_i32", lanewise([](i32 a) { return first_unlike_sign(a); }));
  table.add("v_bcnt_u32_b32", common([](u32 a, u32 b) { return count_ones(a) + b; }));
  table.add("v_mbcnt_lo_u32_b32",
            common([](u32 a, u32 b, Context c) { return count_ones(a & below_lane(c.lane)) + b; }));
  table.add("v_mbcnt_hi_u32_b32",
            common([](u32 a, u32 b, Context c) { return count_ones(a & below_lane(c.lane - kHalfWave)) + b; }));
}

u32 distance(u32 a, u32 b) { return a > b ? a - b : b - a; }

// The sum of absolute differences of fields. Masked, it skips those where the reference is zero.
template <int kWidth, bool kMasked = false>
u64 sad(u32 value, u32 reference) {
  u32 sum = 0;
  for (int shift = 0; shift < 32; shift += kWidth) {
    const u32 wanted = reference >> shift & low_bits(kWidth);
    sum += kMasked && wanted == 0 ? 0 : distance(value >> shift & low_bits(kWidth), wanted);
  }
  return sum;
}

template <bool kMasked>
const Operation& packed_quad_sad() {
  return lanewise([](u64 a, u32 b, u64 c, Context x) {
    u64 sums = 0;
    for (int i = 0; i < 4; ++i)
      sums |= u64{x.fit<u16>(sad<8, kMasked>(a >> 8 * i, b) + (c >> 16 * i & 0xffff))} << 16 * i;
    return sums;
  });
}

void add_media_operations(OpcodeTable& table) {
  table.add("v_sad_u8", lanewise([](u32 a, u32 b, u32 c, Context x) { return x.fit<u32>(sad<8>(a, b) + c); }));
  table.add("v_sad_hi_u8",
            lanewise([](u32 a, u32 b, u32 c, Context x) { return x.fit<u32>((sad<8>(a, b) << 16) + c); }));
  table.add("v_sad_u16", lanewise([](u32 a, u32 b, u32 c, Context x) { return x.fit<u32>(sad<16>(a, b) + c); }));
  table.add("v_sad_u32", lanewise([](u32 a, u32 b, u32 c, Context x) { return x.fit<u32>(u64{distance(a, b)} + c); }));
  table.add("v_msad_u8", lanewise([](u32 a, u32 b, u32 c, Context x) { return x.fit<u32>(sad<8, true>(a, b) + c); }));
  table.add("v_qsad_pk_u16_u8", packed_quad_sad<false>()).costs(Timing::quad_sad);
  table.add("v_mqsad_pk_u16_u8", packed_quad_sad<true>()).costs(Timing::quad_sad);
  table
      .add("v_mqsad_u32_u8", lanewise([](u64 a, u32 b, Dwords4 sums, Context x) {
             for (int i = 0; i < 4; ++i) sums[i] = x.fit<u32>(sad<8, true>(a >> 8 * i, b) + sums[i]);
             return sums;
           }))
      .costs(Timing::quad_sad);
  table.add("v_lerp_u8", lanewise([](u32 a, u32 b, u32 c) {
              return from_bytes([&](int at) { return ((a >> at & 0xff) + (b >> at & 0xff) + (c >> at & 1)) >> 1; });
            }));
}

// Bit 4a + 2b + c of the table is the result for those three bits of the sources.
template <class T>
const Operation& by_truth_table() {
  return common([](T a, T b, T c, Context x) {
    const auto entry = [&](int index) { return 0U - (x.truth_table >> index & 1U); };
    const auto choose = [](uint32_t by, uint32_t zero, uint32_t one) { return (~by & zero) | (by & one); };
    const auto half = [&](int first) {
      return choose(b, choose(c, entry(first), entry(first + 1)), choose(c, entry(first + 2), entry(first + 3)));
    };
    return static_cast<T>(choose(a, half(0), half(4)));
  });
}

}  // namespace

void add_vector_integer(OpcodeTable& table) {
  table.add("v_bitop3_b32", by_truth_table<uint32_t>()).by(kTruthTable);
  table.add("v_bitop3_b16", by_truth_table<uint16_t>()).by(kTruthTable | kKeepsHalf);
  add_additions(table);
  add_multiplications(table);
  add_16_bit_arithmetic<u16>(table);
  add_16_bit_arithmetic<i16>(table);
  table.add("v_subrev_u16", lanewise([](u16 a, u16 b, Context x) { return x.fit<u16>(b - a); }));
  add_with_packed(table, "mul_lo", "_u16", lanewise([](u16 a, u16 b) -> u16 { return u32{a} * b; }));
  add_integer_ordering<u16>(table);
  add_integer_ordering<i16>(table);
  add_integer_ordering<u32>(table);
  add_integer_ordering<i32>(table);
  add_shifts<u16>(table);
  add_shifts<u32>(table);
  add_shifts<u64>(table);
  add_vector_bit_operations(table);
  add_media_operations(table);
}

}  // namespace gcnsim::isa
