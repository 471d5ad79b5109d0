#pragma once

#include <cstdint>

#include "isa/instruction.hpp"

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

// Whether a source changes with no write to any register: lds_direct, or the id of the exiting wave.
bool reads_outside_state(const Instruction& instruction);

}  // namespace gcnsim::isa
