#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "isa/check/finding.hpp"
#include "isa/wave.hpp"
#include "sim/occupancy.hpp"
#include "sim/stall.hpp"

namespace gcnsim::sim {

// Totals over every execution of one memory instruction.
struct MemoryProfile {
  uint64_t accesses = 0;
  uint64_t lanes = 0;        // active ones
  uint64_t bytes_used = 0;   // distinct bytes that the lanes asked for
  uint64_t bytes_moved = 0;  // whole cache lines
  uint64_t lines = 0;
  uint64_t l1_hits = 0;  // of `lines`; the scalar cache for scalar loads
  uint64_t l2_requests = 0;
  uint64_t l2_hits = 0;
  uint64_t bank_conflict_cycles = 0;
  uint32_t worst_conflict = 0;  // most distinct dwords on one LDS bank in one phase; 1 is no conflict
  int64_t lane_stride = 0;      // bytes between neighbouring lanes in the first execution, if that is regular
  bool regular = false;
  // If that execution's lanes lay in rows of this many, lane_stride apart within a row: the bytes from row to row.
  uint32_t row_lanes = 0;
  int64_t row_pitch = 0;
  Cycle unit_cycles = 0;  // that it kept the LDS or the address unit and L1 busy
  Cycle latency = 0;      // from the start of that service to done

  static constexpr std::array kCounts = {
      &MemoryProfile::accesses,    &MemoryProfile::lanes,   &MemoryProfile::bytes_used,
      &MemoryProfile::bytes_moved, &MemoryProfile::lines,   &MemoryProfile::l1_hits,
      &MemoryProfile::l2_requests, &MemoryProfile::l2_hits, &MemoryProfile::bank_conflict_cycles};
};

// Stalls belong to the instruction that was held; those of s_waitcnt, s_barrier, s_nop and s_sleep to themselves.
struct LineProfile {
  uint64_t executed = 0;
  uint64_t taken = 0;                // of a branch
  std::optional<Cycle> first_issue;  // by wave 0
  StallCycles stalls;
  std::array<uint32_t, kStallCount> culprits{};  // for each cause with cycles, the instruction most to blame
  MemoryProfile memory;
};

// Cycles in which each resource was busy, summed over its copies in the compute units that ran.
struct UnitUse {
  Cycle valu = 0;  // four a compute unit
  Cycle matrix = 0;
  Cycle scalar = 0;
  Cycle lds = 0;
  Cycle vector_memory = 0;
  Cycle dispatch = 0;  // one a die
  uint64_t l2_bytes = 0;
  uint64_t dram_read_bytes = 0;
  uint64_t dram_write_bytes = 0;
};

struct FinalRegisters {
  std::array<uint32_t, isa::kScalarCount> scalars{};
  std::vector<isa::Lanes> vgprs;
  std::vector<isa::Lanes> agprs;

  uint64_t pair(isa::Register first) const { return scalars[first] | uint64_t{scalars[first + 1]} << 32; }
};

// How a profile was extrapolated from a part of its launch.
struct Sampling {
  uint64_t groups_timed = 0;
  uint64_t groups = 0;
  double error = 0;     // an estimate, as a share of the cycles
  bool uneven = false;  // the workgroups differ in length
};

// What a run found out. After a functional run, everything about cycles is 0.
struct Profile {
  Cycle cycles = 0;
  Cycle wave_cycles = 0;  // the waves' lifetimes: kTurn * instructions + stalls.total()
  uint64_t waves = 0;
  uint64_t instructions = 0;
  uint64_t flops = 0;  // on active lanes
  uint32_t units_used = 0;
  uint32_t peak_waves_per_simd = 0;
  Occupancy occupancy;
  StallCycles stalls;
  UnitUse use;
  std::vector<LineProfile> lines;  // one for each of Program::code
  std::vector<isa::Finding> findings;
  std::vector<std::string> assumptions;
  std::optional<Sampling> sampling;
  bool has_results = true;   // in memory, and in `registers`
  FinalRegisters registers;  // of wave 0
};

}  // namespace gcnsim::sim
