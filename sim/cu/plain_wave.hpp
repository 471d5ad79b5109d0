#pragma once

#include <array>
#include <optional>
#include <vector>

#include "isa/counters.hpp"
#include "isa/instruction.hpp"
#include "sim/cu/memory_pipes.hpp"
#include "sim/gpu.hpp"
#include "sim/stall.hpp"

namespace gcnsim::sim {

// Something that keeps a wave from issuing. Where several do, the one that ends last is to blame, so they are ordered.
struct Hold {
  Cycle until = INT32_MIN;
  Stall cause = {};
  uint32_t culprit = 0;  // an instruction

  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the implied comparison with 0 for one with a pointer.
  auto operator<=>(const Hold&) const = default;
};

// The cycles for which a vector ALU instruction keeps the vector ALU, or an MFMA the matrix unit.
Cycle vector_cycles(const Gpu& gpu, const isa::Instruction& instruction);

// The rules by which a wave holds itself back, whatever other waves do: "Issue rules", "Fetch" and "Counters" of
// docs/timing-model.md. `index` numbers an instruction in its program.
class PlainWave {
 public:
  explicit PlainWave(const Gpu& gpu) : gpu_(&gpu) {}

  // What keeps this instruction from issuing now, if anything does.
  std::optional<Hold> held(const isa::Instruction& next, uint32_t index, Cycle now) const;

  void issue(const isa::Instruction& instruction, uint32_t index, Cycle now, bool taken);
  // After issue(), for an instruction that went to memory.
  void await(const isa::Instruction& instruction, uint32_t index, const Service& service);

 private:
  // The wave's latest instruction of some kind.
  struct Latest {
    Cycle cycle = INT32_MIN;
    uint32_t index = 0;

    Hold plus(Cycle gap, Stall cause) const { return {cycle + gap, cause, index}; }
  };

  Hold gap_before(const isa::Instruction& next) const;
  Hold fetch_of(const isa::Instruction& next, uint32_t index) const;
  Hold counters_before(const isa::Instruction& next) const;
  Hold counter_falls_to(isa::Counter counter, size_t count) const;
  Hold duration_of(const isa::Instruction& instruction, uint32_t index, Cycle now) const;
  void note_kinds(const isa::Instruction& instruction, Latest issued);
  void advance_fetch(const isa::Instruction& instruction, Latest issued, bool taken);

  const Gpu* gpu_;
  Hold executing_;  // its own last instruction

  Latest any_;
  Latest valu_;
  Latest valu_sgpr_write_;
  Latest valu_vcc_write_;
  Latest valu_exec_write_;
  Latest salu_;
  Latest salu_vcc_write_;
  Latest salu_exec_write_;
  Latest mfma_reads_end_;
  Latest mfma_end_;

  Hold this_block_;  // of code: the one that holds the next instruction's start
  Hold next_block_;

  // The hardware has no scoreboard, only a count. Each entry says when one unit of it comes down, earliest first.
  std::array<std::vector<Hold>, isa::kCounterCount> counters_;
};

}  // namespace gcnsim::sim
