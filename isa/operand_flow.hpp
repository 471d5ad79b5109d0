#pragma once

#include <cstdint>
#include <string_view>

#include "isa/program.hpp"

namespace gcnsim::isa {

// What an instruction's first result is to a pointer among its sources, dword by dword.
struct PointerStep {
  enum class Kind : uint8_t {
    choice,      // either source: a copy or a select
    sum,         // of the two; or of the first and a number made of the other sources, as aligning is
    difference,  // the first less the second
    transfer,    // whatever lay in memory, another lane or an AGPR: it may be a pointer, or a number
    number,      // made of all its sources
    flag,        // a comparison's, which holds nothing of its sources
  };
  static constexpr int kNone = -1;

  Kind kind = Kind::number;
  int first = kNone;  // indices in Instruction::src
  int second = kNone;
};

PointerStep pointer_step(const Instruction& instruction);

// The opcode's formula, unless a modifier changes what the instruction computes. Then it has no operator.
Formula formula_of(const Instruction& instruction);

// Works a formula out on any kind of number. `apply(operator, left, right)` is never given a copy, and gets counts that
// are already cut by `mask(count, bits)`.
template <typename Source, typename Apply, typename Mask>
auto evaluate(Formula formula, Source source, Apply apply, Mask mask) {
  const auto step = [&](Operator kind, const auto& left, const auto& right) {
    const bool counts = kind == Operator::shift_left || kind == Operator::shift_right || kind == Operator::low_bits;
    return apply(kind, left, counts ? mask(right, formula.count_mask) : right);
  };
  if (formula.first == Operator::copy) return source(0);
  const auto first = step(formula.first, source(formula.reversed ? 1 : 0), source(formula.reversed ? 0 : 1));
  return formula.second == Operator::none ? first : step(formula.second, first, source(2));
}

// Whether a source changes with no write to any register: lds_direct, or the id of the exiting wave.
bool reads_outside_state(const Instruction& instruction);

// What it reads that no list of registers can say, as words that follow its name; or empty. No change to the code
// around such an instruction is known to be harmless.
std::string_view unseen_reads(const Instruction& instruction);

// The modes under which vector instructions do not do what their operands say, as bits.
enum VectorMode : uint8_t {
  kIndexing = 1,
  kSkipping = 2,
  kAnyMode = 4,  // s_setreg has set either, and no other instruction is known to end that
};

// The modes that may be on after the instruction.
uint8_t vector_modes_after(const Instruction& instruction, uint8_t before);

// Whether its registers are its result: it is a snippet, or a part of a shader that runs on into the next.
bool ends_with_live_registers(const Program& program, const Kernel& kernel);

}  // namespace gcnsim::isa
