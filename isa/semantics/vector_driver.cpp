// Feeds a vector ALU instruction's lane loop and stores its results. Most instructions have whole registers or
// constants as operands, and take a plain driver. The general one adds SDWA, DPP, op_sel, packed halves, output
// modifiers, directed rounding and register indexing, as steps before and after the same loop.

#include "isa/semantics/vector_driver.hpp"

#include <algorithm>

#include "isa/semantics/modifiers.hpp"
#include "isa/semantics/numbers.hpp"
#include "isa/semantics/operands.hpp"

namespace gcnsim::isa {
namespace {

constexpr uint32_t kUnusualModes = kRoundingModes | kFp16Overflow | kGprIndexing | kVectorSkip;

using WideLanes = std::array<Lanes, 4>;

[[gnu::always_inline]] inline uint32_t effective_mode(const Wave& wave, const Instruction& instruction) {
  const Modifiers& modifiers = instruction.modifiers;
  return (wave.scalars[kMode] | modifiers.denormals_kept) & ~uint32_t{modifiers.denormals_flushed};
}

// abs and neg, on the dword that holds the sign.
struct SignChange {
  uint32_t kept;
  uint32_t flipped;

  explicit SignChange(const Operand& operand) {
    const uint32_t sign = is_16_bit(operand.type) ? 0x8000 : 0x80000000;
    kept = operand.absolute ? ~sign : ~0U;
    flipped = operand.negate ? sign : 0;
  }
  uint32_t operator()(uint32_t value) const { return (value & kept) ^ flipped; }
};

[[gnu::always_inline]] inline const Lanes* change_sign(const Operand& operand, int dwords, const Lanes* source,
                                                       Lanes* storage) {
  if (!operand.absolute && !operand.negate) return source;
  const SignChange change(operand);
  if (dwords > 1) copy_lanes(storage[0], kAllLanes, source[0]);
  set_lanes(storage[dwords - 1], [&](int lane) { return change(source[dwords - 1][lane]); });
  return storage;
}

// The operand's registers, or its one value in every lane of `storage`.
[[gnu::always_inline]] inline const Lanes* spread(const Wave& wave, const Operand& operand, int dwords,
                                                  Lanes* storage) {
  if (operand.range.is_vector()) return lanes_of(wave, operand);
  const uint64_t value = dwords > 1 ? scalar_value<uint64_t>(wave, operand) : scalar_value(wave, operand);
  set_lanes(storage[0], [&](int) { return static_cast<uint32_t>(value); });
  if (dwords > 1) set_lanes(storage[1], [&](int) { return static_cast<uint32_t>(value >> 32); });
  return storage;
}

[[gnu::always_inline]] inline void store_flags(Wave& wave, const Instruction& instruction, uint64_t flags) {
  if (instruction.dst[0].type == Type::mask) {
    wave.set_pair(instruction.dst[0].range.first, flags);
    if ((definition_of(instruction).implicit_writes & kImplicitExec) != 0) wave.set_pair(kExec, flags);
  } else if (instruction.dst[1].type == Type::mask) {
    wave.set_pair(instruction.dst[1].range.first, flags);
  }
}

// kSimple: every operand is one dword, and there are no masks.
// kInPlace: the loop may write the destination itself, since settle_nans will not need a source that it overlaps.
template <int kSources, bool kSimple, bool kInPlace>
[[gnu::always_inline]] inline void run_plain(Wave& wave, const Instruction& instruction) {
  if ((wave.scalars[kMode] & kUnusualModes) != 0) [[unlikely]]
    return run_vector_alu(wave, instruction);
  std::array<std::array<Lanes, kSimple ? 1 : 2>, kSources + 1> storage;
  LaneArguments arguments;
  arguments.mode = effective_mode(wave, instruction);
  arguments.clamp = false;
  arguments.truth_table = instruction.modifiers.truth_table;
#pragma GCC unroll 3
  for (int i = 0; i < kSources; ++i) {
    const Operand& operand = instruction.src[i];
    const int dwords = kSimple ? 1 : dwords_of(operand.type);
    arguments.src[i] =
        change_sign(operand, dwords, spread(wave, operand, dwords, storage[i].data()), storage[i].data());
  }
  if (!kSimple) arguments.mask = scalar_value<uint64_t>(wave, instruction.src[kSources]);

  const uint64_t exec = wave.exec();
  const Operand& result = instruction.dst[0];
  const bool has_result = kSimple || result.range.is_vector();
  const bool direct = kInPlace && has_result && exec == kAllLanes;
  arguments.dst = direct ? lanes_of(wave, result) : storage[kSources].data();
  if (instruction.lane_loop(arguments)) [[unlikely]]
    settle_nans(instruction, arguments, exec);
  if (has_result && !direct) {
    Lanes* registers = lanes_of(wave, result);
    for (int i = 0; i < (kSimple ? 1 : result.range.count); ++i) copy_lanes(registers[i], exec, storage[kSources][i]);
  }
  if (!kSimple) store_flags(wave, instruction, arguments.mask & exec);
}

struct BitField {
  int offset;
  int width;

  explicit BitField(Select select)
      : offset(select == Select::word1  ? 16
               : select < Select::word0 ? 8 * static_cast<int>(select)
                                        : 0),
        width(select == Select::dword  ? 32
              : select < Select::word0 ? 8
                                       : 16) {}
  uint32_t mask() const { return ~0U >> (32 - width); }
};

// One general execution of an instruction.
class GeneralRun {
 public:
  GeneralRun(Wave& wave, const Instruction& instruction)
      : wave_(wave), instruction_(instruction), row_(definition_of(instruction)), written_(wave.exec()) {}

  [[gnu::always_inline]] void run() {
    const int halves = row_.follows(kPacked) ? 2 : 1;
    uint64_t flags = 0;
    for (int half = 0; half < halves; ++half) flags = compute(half);
    if (instruction_.dst[0].range.is_vector()) store_result();
    store_flags(wave_, instruction_, flags & written_);
  }

 private:
  [[gnu::always_inline]] uint64_t compute(int half) {
    const Modifiers& modifiers = instruction_.modifiers;
    LaneArguments arguments{.dst = &result_[half],
                            .mode = effective_mode(wave_, instruction_),
                            .clamp = modifiers.clamp,
                            .truth_table = modifiers.truth_table};
    for (int i = 0, count = row_.signature.source_count(); i < count; ++i) {
      if (row_.signature.sources[i] == Type::mask) {
        arguments.mask = scalar_value<uint64_t>(wave_, instruction_.src[i]);
      } else {
        arguments.src[i] = fetch(row_.follows(kPacked) ? packed_half(i, half) : instruction_.src[i], i);
      }
    }
    const bool rounds = (arguments.mode & kRoundingModes) != 0 || row_.follows(kRoundsTowardZero);
    if (rounds ? run_with_rounding(instruction_, arguments) : instruction_.lane_loop(arguments)) {
      settle_nans(instruction_, arguments, written_);
    }
    if (modifiers.clamp || modifiers.omod != 0 || (arguments.mode & kFp16Overflow) != 0) {
      apply_output_modifiers(instruction_, arguments);
    }
    return arguments.mask;
  }

  // The operand that one half of a packed instruction reads.
  Operand packed_half(int index, int half) const {
    const Modifiers& modifiers = instruction_.modifiers;
    Operand operand = instruction_.src[index];
    const bool high = has_lane(half == 0 ? modifiers.op_sel : modifiers.op_sel_hi, index);
    if (half == 1) operand.negate = has_lane(modifiers.neg_hi, index);
    if (operand.type == Type::int16) operand.negate = false;
    if (high && is_16_bit(operand.type)) operand.select = Select::word1;
    if (high && operand.range.count == 2) ++operand.range.first;
    return operand;
  }

  [[gnu::always_inline]] const Lanes* fetch(const Operand& operand, int index) {
    Lanes* storage = sources_[index].data();
    const int dwords = dwords_of(operand.type);
    const Lanes* source = spread(wave_, operand, dwords, storage);
    if (index == 0 && instruction_.encoding == Encoding::dpp) {
      written_ = permute_for_dpp(instruction_.modifiers, wave_.exec(), source, dwords, storage);
      source = storage;
    }
    if (operand.select != Select::dword) {
      const BitField field(operand.select);
      const uint32_t kept = operand.sign_extend ? ~0U : field.mask();
      set_lanes(*storage, [&](int lane) { return sign_extend((*source)[lane] >> field.offset, field.width) & kept; });
      source = storage;
    }
    if (operand.type == Type::bf16_pair || (instruction_.encoding == Encoding::vop3p &&
                                            (operand.type == Type::f16_pair || operand.type == Type::int16_pair))) {
      return arrange_pair(operand, index, *source);
    }
    source = change_sign(operand, dwords, source, storage);
    if (row_.follows(kMixed) && operand.type == Type::f16) {
      const bool flushes = (effective_mode(wave_, instruction_) & kKeepF64Inputs) == 0;
      set_lanes(*storage, [&](int lane) {
        return bits_of(static_cast<float>(flush(from_bits<Half>((*source)[lane]), flushes)));
      });
      source = storage;
    }
    return source;
  }

  // op_sel and neg for a dot product's two halves.
  [[gnu::always_inline]] const Lanes* arrange_pair(const Operand& operand, int index, const Lanes& source) {
    const Modifiers& modifiers = instruction_.modifiers;
    const int low = has_lane(modifiers.op_sel, index) ? 16 : 0;
    const int high = has_lane(modifiers.op_sel_hi, index) ? 16 : 0;
    const uint32_t signs = (operand.negate ? 0x8000 : 0) | (has_lane(modifiers.neg_hi, index) ? 0x80000000 : 0);
    const uint32_t flipped = is_float_pair(operand.type) ? signs : 0;
    set_lanes(sources_[index][0],
              [&](int lane) { return ((source[lane] >> low & 0xffff) | source[lane] >> high << 16) ^ flipped; });
    return sources_[index].data();
  }

  [[gnu::always_inline]] void store_result() {
    const Operand& operand = instruction_.dst[0];
    Lanes* registers = lanes_of(wave_, operand);
    Lanes& low = result_[0];
    if (row_.follows(kPacked) && is_16_bit(operand.type)) {
      set_lanes(low, [&](int lane) { return low[lane] | result_[1][lane] << 16; });
    }
    if (operand.select != Select::dword) {
      const BitField field(operand.select);
      const Unused unused = instruction_.modifiers.dst_unused;
      const uint32_t from_result = unused == Unused::sign_extend ? ~0U : field.mask();
      const uint32_t from_old = unused == Unused::preserve ? ~(field.mask() << field.offset) : 0;
      set_lanes(low, [&](int lane) {
        return (sign_extend(low[lane], field.width) & from_result) << field.offset | (registers[0][lane] & from_old);
      });
    }
    for (int i = 0; i < operand.range.count; ++i) copy_lanes(registers[i], written_, result_[i]);
  }

  Wave& wave_;
  const Instruction& instruction_;
  const Definition& row_;
  uint64_t written_;
  std::array<WideLanes, 3> sources_;
  WideLanes result_;
};

[[gnu::always_inline]] inline void run_general(Wave& wave, const Instruction& instruction) {
  GeneralRun(wave, instruction).run();
}

bool needs_general_driver(const Instruction& instruction) {
  const auto unusual = [](const Operand& operand) {
    return operand.select != Select::dword || operand.type == Type::int128 || operand.type == Type::bf16_pair;
  };
  const bool vop3p = instruction.encoding == Encoding::vop3p && !instruction.opcode->has(kAccumulatorMove);
  return vop3p || instruction.encoding == Encoding::dpp || instruction.modifiers.clamp ||
         instruction.modifiers.omod != 0 || definition_of(instruction).follows(kPacked | kRoundsTowardZero) ||
         std::ranges::any_of(instruction.src, unusual) || unusual(instruction.dst[0]);
}

template <int kSources>
Versions<Semantics> plain_driver(bool simple, bool in_place) {
  if (simple)
    return in_place ? kVersions<run_plain<kSources, true, true>> : kVersions<run_plain<kSources, true, false>>;
  return in_place ? kVersions<run_plain<kSources, false, true>> : kVersions<run_plain<kSources, false, false>>;
}

}  // namespace

void run_displaced(Wave& wave, const Instruction& instruction, uint32_t offset, uint32_t operands,
                   Semantics semantics) {
  constexpr int kDestination = 3;
  Instruction moved = instruction;
  // False if the operand leaves the wave's registers, and then it is the first of them.
  const auto move = [&](Operand& operand, int position) {
    RegisterRange& range = operand.range;
    if (!has_lane(operands, position) || !range.is_vector()) return true;
    const bool accumulator = range.first >= kFirstAgpr;
    const Register file = accumulator ? kFirstAgpr : kFirstVgpr;
    const bool exists = uint64_t{offset} + range.end() <= file + (accumulator ? wave.agpr_count : wave.vgpr_count);
    range.first = exists ? range.first + offset : file;
    return exists;
  };
  const Definition& row = definition_of(instruction);
  const int accumulated = row.follows(kAccumulates) ? row.signature.source_count() - 1 : -1;
  for (int i = 0; i < 3; ++i) move(moved.src[i], i == accumulated ? kDestination : i);
  if (move(moved.dst[0], kDestination) && move(moved.dst[1], 0)) semantics(wave, moved);
}

void run_under_mode(Wave& wave, const Instruction& instruction, Semantics semantics) {
  const uint32_t mode = wave.scalars[kMode];
  if ((mode & kVectorSkip) != 0) return;
  if ((mode & kGprIndexing) == 0) return semantics(wave, instruction);
  const uint32_t m0 = wave.scalars[kM0];
  run_displaced(wave, instruction, m0 & 0xff, m0 >> 12 & 15, semantics);
}

[[gnu::noinline]] void run_vector_alu(Wave& wave, const Instruction& instruction) {
  run_under_mode(wave, instruction, kVersions<run_general>[instruction.host]);
}

Semantics choose_vector_driver(const Instruction& instruction) {
  if (needs_general_driver(instruction)) return run_vector_alu;
  const Signature& signature = definition_of(instruction).signature;
  const Operand& result = instruction.dst[0];
  int sources = 0;
  bool simple = !signature.sets_flag && result.range.count == 1;
  bool in_place = true;
  for (const Operand& operand : instruction.src) {
    if (operand.type != Type::none && operand.type != Type::mask) ++sources;
    if (dwords_of(operand.type) > 1) simple = false;
    if (is_float(result.type) && operand.range.overlaps(result.range)) in_place = false;
  }
  return std::array{plain_driver<1>, plain_driver<2>, plain_driver<3>}[sources - 1](simple, in_place)[instruction.host];
}

}  // namespace gcnsim::isa
