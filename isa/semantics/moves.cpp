// Moves: between lanes, between register files, and through an index in M0.

#include "isa/semantics/lane_loop.hpp"

namespace gcnsim::isa {
namespace {

uint32_t lane_value(const Wave& wave, const Operand& operand, uint32_t lane) {
  return operand.range.is_vector() ? (*lanes_of(wave, operand))[lane % kLanes] : scalar_value(wave, operand);
}

// Semantics that bypass the vector driver still obey VSKIP and register indexing.
template <Semantics kMove>
void under_mode(Wave& wave, const Instruction& instruction) {
  run_under_mode(wave, instruction, kMove);
}

void read_lane(Wave& wave, const Instruction& instruction) {
  set_scalar(wave, instruction.dst[0], lane_value(wave, instruction.src[0], scalar_value(wave, instruction.src[1])));
}

// With no lane active, the count is 64, which wraps to lane 0.
void read_first_lane(Wave& wave, const Instruction& instruction) {
  set_scalar(wave, instruction.dst[0], lane_value(wave, instruction.src[0], std::countr_zero(wave.exec())));
}

void write_lane(Wave& wave, const Instruction& instruction) {
  (*lanes_of(wave, instruction.dst[0]))[scalar_value(wave, instruction.src[1]) % kLanes] =
      scalar_value(wave, instruction.src[0]);
}

void swap_registers(Wave& wave, const Instruction& instruction) {
  Lanes& first = *lanes_of(wave, instruction.dst[0]);
  Lanes& second = *lanes_of(wave, instruction.dst[1]);
  const Lanes saved = first;
  copy_lanes(first, wave.exec(), second);
  copy_lanes(second, wave.exec(), saved);
}

// The upper kWidth lanes of each pair of runs in the destination change places with the lower ones of the source. The
// manual gives no rule for EXEC, so this follows v_permlane16_b32, whose modifiers it shares.
template <int kWidth>
void swap_rows(Wave& wave, const Instruction& instruction) {
  const std::array registers = {lanes_of(wave, instruction.dst[1]), lanes_of(wave, instruction.dst[0])};
  const std::array before = {*registers[0], *registers[1]};
  const Modifiers& modifiers = instruction.modifiers;
  const uint64_t exec = wave.exec();
  for_each_lane(exec, [&](int lane) {
    const int upper = lane / kWidth % 2;
    const bool valid = modifiers.fetch_inactive || has_lane(exec, lane ^ kWidth);
    if (valid || modifiers.bound_control) (*registers[upper])[lane] = valid ? before[1 - upper][lane ^ kWidth] : 0;
  });
}

// The low result is the half of src0 that op_sel picks, and the high result that of src1.
void move_packed(Wave& wave, const Instruction& instruction) {
  std::array<Lanes, 2> halves;
  for (int i = 0; i < 2; ++i) {
    Operand operand = instruction.src[i];
    if (operand.is_register() && has_lane(instruction.modifiers.op_sel, i)) ++operand.range.first;
    if (operand.range.is_vector()) {
      halves[i] = *lanes_of(wave, operand);
    } else {
      halves[i].fill(scalar_value(wave, operand));
    }
  }
  for (int i = 0; i < 2; ++i) copy_lanes(lanes_of(wave, instruction.dst[0])[i], wave.exec(), halves[i]);
}

constexpr uint32_t kMovesSource = 1;
constexpr uint32_t kMovesDestination = 8;

template <uint32_t kMoved>
void move_vector_relative(Wave& wave, const Instruction& instruction) {
  run_displaced(wave, instruction, wave.scalars[kM0], kMoved, run_vector_alu);
}

template <class T, uint32_t kMoved>
void move_scalar_relative(Wave& wave, const Instruction& instruction) {
  Operand source = instruction.src[0];
  Operand destination = instruction.dst[0];
  RegisterRange& moved = kMoved == kMovesSource ? source.range : destination.range;
  const bool exists = uint64_t{wave.scalars[kM0]} + moved.end() <= kSgprLimit || wave.scalars[kM0] == 0;
  moved.first = exists ? moved.first + wave.scalars[kM0] : 0;
  if (exists || kMoved == kMovesSource) set_scalar(wave, destination, scalar_value<T>(wave, source));
}

template <class T>
void add_scalar_relative_moves(OpcodeTable& table) {
  constexpr Signature kMove = {type_of<T>(), {type_of<T>()}};
  table.add({"s_movrels", kBitsSuffix<T>}, {move_scalar_relative<T, kMovesSource>, kMove})
      .with(kIndexed)
      .reading(kImplicitM0);
  table.add({"s_movreld", kBitsSuffix<T>}, {move_scalar_relative<T, kMovesDestination>, kMove})
      .with(kIndexed)
      .reading(kImplicitM0);
}

}  // namespace

void add_moves(OpcodeTable& table) {
  constexpr Type kDword = Type::int32;
  const Operation& move = hot([](uint32_t a) { return a; });
  table.add("v_nop", {do_nothing});
  table.add("v_clrexcp", {do_nothing});
  table.add("v_mov_b32", move);
  table.add("v_mov_b64", hot([](Pair<uint32_t> a) { return a; })).costs(Timing::full_rate);
  table.add("v_cndmask_b32", hot([](uint32_t a, uint32_t b, bool condition) { return condition ? b : a; }));
  table.add("v_accvgpr_read_b32", move).with(kAccumulatorMove).by(kAccumulatorSource);
  table.add("v_accvgpr_write_b32", move).with(kAccumulatorMove).by(kAccumulatorResult);
  table.add("v_accvgpr_mov_b32", move).with(kAccumulatorMove).by(kAccumulatorSource | kAccumulatorResult);
  table.add("v_pk_mov_b32", {under_mode<move_packed>, {kDword, {kDword, kDword}}})
      .by(kPacked)
      .costs(Timing::packed_f32);
  table.add("v_swap_b32", {under_mode<swap_registers>, {kDword, {kDword, kDword}}})
      .by(kAccumulates | kSwaps)
      .costs(Timing::swap);
  const auto row_swap = [&](std::string_view name, Semantics semantics) {
    table.add(name, {semantics, {kDword, {kDword, kDword}}})
        .with(kExchangesLanes)
        .by(kAccumulates | kSwaps)
        .costs(Timing::swap);
  };
  row_swap("v_permlane16_swap_b32", under_mode<swap_rows<16>>);
  row_swap("v_permlane32_swap_b32", under_mode<swap_rows<32>>);

  table.add("v_readlane_b32", {under_mode<read_lane>, {kDword, {kDword, kDword}}})
      .with(kLaneSelect | kReadsLane)
      .by(kScalarResult);
  table.add("v_readfirstlane_b32", {under_mode<read_first_lane>, {kDword, {kDword}}})
      .with(kReadsLane)
      .by(kScalarResult);
  table.add("v_writelane_b32", {under_mode<write_lane>, {kDword, {kDword, kDword, kDword}}})
      .with(kLaneSelect)
      .by(kAccumulates);

  const auto relative = [&](std::string_view name, Semantics semantics) {
    table.add(name, {semantics, move.signature, move.lane_loop}).with(kIndexed).reading(kImplicitM0);
  };
  relative("v_movrels_b32", move_vector_relative<kMovesSource>);
  relative("v_movreld_b32", move_vector_relative<kMovesDestination>);
  relative("v_movrelsd_b32", move_vector_relative < kMovesSource | kMovesDestination >);
  add_scalar_relative_moves<uint32_t>(table);
  add_scalar_relative_moves<uint64_t>(table);
}

}  // namespace gcnsim::isa
