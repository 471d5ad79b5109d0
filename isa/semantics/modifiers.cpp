#include "isa/semantics/modifiers.hpp"

#include <cfenv>

#include "isa/semantics/lane_loop.hpp"

namespace gcnsim::isa {
namespace {

constexpr int kNoLane = -1;
constexpr int kRowLanes = 16;

int dpp_source_lane(uint32_t control, int lane) {
  const int row = lane & -kRowLanes;
  const int column = lane % kRowLanes;
  const int count = static_cast<int>(control % kRowLanes);
  if (control <= 0xff) return (lane & ~3) | static_cast<int>(control >> 2 * (lane & 3) & 3);  // quad_perm
  switch (control - count) {
    case 0x100:  // row_shl
      return column + count < kRowLanes ? lane + count : kNoLane;
    case 0x110:  // row_shr
      return column >= count ? lane - count : kNoLane;
    case 0x120:  // row_ror
      return row + ((column - count) & (kRowLanes - 1));
    case 0x150:  // row_newbcast
      return row + count;
    default:
      break;
  }
  switch (control) {
    case 0x130:  // wave_shl
      return lane + 1 < kLanes ? lane + 1 : kNoLane;
    case 0x134:  // wave_rol
      return (lane + 1) % kLanes;
    case 0x138:  // wave_shr
      return lane - 1;
    case 0x13c:  // wave_ror
      return (lane + kLanes - 1) % kLanes;
    case 0x140:  // row_mirror
      return lane ^ 15;
    case 0x141:  // row_half_mirror
      return lane ^ 7;
    case 0x142:  // row_bcast:15
      return row - 1;
    case 0x143:  // row_bcast:31
      return (lane & kHalfWave) - 1;
    default:
      return kNoLane;
  }
}

template <Float T>
void settle_nans_of(const Signature& signature, const LaneArguments& arguments, uint64_t lanes) {
  const uint64_t nans = lanes_where([&](int lane) { return is_nan(get_lane<T>(arguments.dst, lane)); });
  for_each_lane(lanes & nans, [&](int lane) {
    T nan = default_nan<T>();
    for (int i = 2; i >= 0; --i) {
      if (signature.sources[i] != signature.result) continue;
      if (const T source = get_lane<T>(arguments.src[i], lane); is_nan(source)) nan = quieted(source);
    }
    put_lane(arguments.dst, lane, nan);
  });
}

// An infinity that comes from an infinite source or from a pole at zero is not an overflow.
bool overflowed(const Signature& signature, const LaneArguments& arguments, int lane) {
  for (int i = 0; i < 3; ++i) {
    const Type type = signature.sources[i];
    if (type != Type::f16 && type != Type::f32) continue;
    const double source = type == Type::f16 ? double{get_lane<Half>(arguments.src[i], lane)}
                                            : double{get_lane<float>(arguments.src[i], lane)};
    if (is_infinite(source) || (source == 0 && signature.source_count() == 1)) return false;
  }
  return true;
}

template <Float T>
void apply_output_modifiers_of(const Instruction& instruction, const LaneArguments& arguments) {
  constexpr std::array<Arithmetic<T>, 4> kFactors = {1, 2, 4, 0.5};
  const Modifiers& modifiers = instruction.modifiers;
  const bool scales = modifiers.omod != 0 && (arguments.mode & (kIeeeMode | kKeepOutputs<T>)) == 0;
  const bool limits = std::is_same_v<T, Half> && (arguments.mode & kFp16Overflow) != 0;
  for (int lane = 0; lane < kLanes; ++lane) {
    T value = get_lane<T>(arguments.dst, lane);
    if (is_nan(value)) {
      if (modifiers.clamp && (arguments.mode & kDx10Clamp) != 0) put_lane(arguments.dst, lane, T(0));
      continue;
    }
    if (scales) value = flush<T>(value * kFactors[modifiers.omod]);
    if (scales && value == 0) value = 0;
    if (limits && is_infinite(value) && overflowed(definition_of(instruction).signature, arguments, lane)) {
      value = from_bits<T>(bits_of(value) - 1);
    }
    if (modifiers.clamp) value = value > 1 ? T(1) : value > 0 ? value : T(0);
    put_lane(arguments.dst, lane, value);
  }
}

}  // namespace

uint64_t permute_for_dpp(const Modifiers& modifiers, uint64_t exec, const Lanes* source, int dwords, Lanes* permuted) {
  uint64_t written = 0;
  for (int lane = 0; lane < kLanes; ++lane) {
    const int from = dpp_source_lane(modifiers.dpp_control, lane);
    const bool valid = from != kNoLane && has_lane(exec, from);
    for (int i = 0; i < dwords; ++i) permuted[i][lane] = valid ? source[i][from] : 0;
    const bool enabled = has_lane(modifiers.row_mask, lane / kRowLanes) && has_lane(modifiers.bank_mask, lane / 4 % 4);
    if (enabled && (valid || modifiers.bound_control)) written |= uint64_t{1} << lane;
  }
  return written & exec;
}

void settle_nans(const Instruction& instruction, const LaneArguments& arguments, uint64_t lanes) {
  const Definition& row = definition_of(instruction);
  const Signature& signature = row.signature;
  const bool converts = signature.source_count() == 1 && signature.sources[0] != signature.result;
  if (converts || row.follows(kOwnNans)) return;
  if (signature.result == Type::f16) settle_nans_of<Half>(signature, arguments, lanes);
  if (signature.result == Type::f32) settle_nans_of<float>(signature, arguments, lanes);
  if (signature.result == Type::f64) settle_nans_of<double>(signature, arguments, lanes);
}

void apply_output_modifiers(const Instruction& instruction, const LaneArguments& arguments) {
  const Type type = instruction.dst[0].type;
  if (type == Type::f16) apply_output_modifiers_of<Half>(instruction, arguments);
  if (type == Type::f32) apply_output_modifiers_of<float>(instruction, arguments);
  if (type == Type::f64) apply_output_modifiers_of<double>(instruction, arguments);
}

bool run_with_rounding(const Instruction& instruction, LaneArguments& arguments) {
  constexpr std::array<int, 4> kDirections = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  const Definition& row = definition_of(instruction);
  int direction = kDirections[arguments.mode >> (row.signature.result == Type::f32 ? 0 : 2) & 3];
  if (!is_float(row.signature.result) || row.follows(kIgnoresRounding)) direction = FE_TONEAREST;
  if (row.follows(kRoundsTowardZero)) direction = FE_TOWARDZERO;
  std::fesetround(direction);
  const bool has_nans = instruction.lane_loop(arguments);
  std::fesetround(FE_TONEAREST);
  return has_nans;
}

}  // namespace gcnsim::isa
