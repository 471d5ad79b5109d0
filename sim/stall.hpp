#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gcnsim::sim {

using Cycle = int64_t;

// A wave has one turn to issue in this many clocks, because the decoder visits the four SIMDs in turn.
constexpr Cycle kTurn = 4;
constexpr int kSimds = 4;

// Rounded up, and at least one.
constexpr Cycle whole_turns(Cycle cycles) { return cycles <= kTurn ? kTurn : (cycles + kTurn - 1) / kTurn * kTurn; }

// Why a wave did not issue. Each of its cycles belongs to an issue turn or to exactly one of these.
enum class Stall : uint8_t {
  vector_memory_wait,
  lds_wait,
  scalar_memory_wait,
  export_wait,
  counter_full,
  scalar_write_conflict,
  memory_after_valu,
  memory_after_salu,
  branch_condition,
  taken_branch,
  fetch,
  instruction_cache_miss,
  multi_cycle,
  nop,
  sleep,
  barrier,
  valu_busy,
  matrix_busy,
  scalar_busy,
  lds_busy,
  vector_memory_busy,
  branch_busy,
};
constexpr int kStallCount = static_cast<int>(Stall::branch_busy) + 1;

// Wave-cycles by cause.
struct StallCycles : std::array<Cycle, kStallCount> {
  StallCycles() : array{} {}
  using array::operator[];
  Cycle& operator[](Stall cause) { return array::operator[](static_cast<size_t>(cause)); }
  Cycle operator[](Stall cause) const { return array::operator[](static_cast<size_t>(cause)); }
  Cycle total() const;
};

// The name in reports and JSON: "scalar-write-conflict".
std::string_view name(Stall cause);
// One clause that says what it means.
std::string_view explanation(Stall cause);
// One clause that says what helps.
std::string_view remedy(Stall cause);

}  // namespace gcnsim::sim
