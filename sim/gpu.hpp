#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "isa/opcode.hpp"
#include "isa/target.hpp"

// Times are in shader clocks unless a name says otherwise. A latency runs from an instruction's issue to the first turn
// after the s_waitcnt that covers it, which is what thread traces show. sim/gpu_figures.cpp explains each figure.

namespace gcnsim::sim {

// Each compute unit runs at most this many cycles before the shared caches answer. No unit can have seen what another
// did meanwhile, as long as the L2's latency is no shorter; and a unit's state stays in the host's cache for that long.
constexpr int64_t kSlice = 128;

// When a wave may issue. Gaps are from one issue to the next.
struct IssueRules {
  std::array<int32_t, isa::kTimingCount> cycles{};  // by isa::Timing
  int32_t sgpr_write_to_salu = 0;
  int32_t valu_to_memory = 0;
  int32_t salu_to_vector_memory = 0;
  int32_t valu_to_branch = 0;
  int32_t salu_to_branch = 0;
  int32_t matrix_to_packed = 0;
  int32_t wide_matrix_reads = 0;
  int32_t taken_branch = 0;
  int32_t taken_branch_next_block = 0;
  int32_t untaken_branch_next_block = 0;
  int32_t fetch_refill = 0;
  int32_t late_long_penalty = 0;
  int32_t barrier_release = 0;
  int32_t scalar_load_dwords = 0;
  int32_t store_dword_cycles = 0;
  int32_t valu_per_turn = 1;
  int32_t export_latency = 0;
};

struct DispatchFigures {
  double group_cycles = 0;
  double wave_cycles = 0;
  int32_t latency = 0;
};

struct LdsFigures {
  int32_t banks = 0;
  int32_t port_bytes = 0;
  int32_t read_rate = 0;
  int32_t queue = 0;
  int32_t read_latency = 0;
  int32_t read64_latency = 0;
  int32_t read128_latency = 0;
  int32_t write_latency = 0;
};

struct AddressUnitFigures {
  int32_t queue = 0;
  int32_t issue_cycles = 0;
  int32_t fast_cycles = 0;
  int32_t cycles = 0;
  int32_t x2_cycles = 0;
  double line_cycles = 0;
  int32_t quad_conflicts = 0;
};

struct CacheFigures {
  int32_t kib = 0;
  int32_t line_bytes = 0;
  int32_t ways = 0;
  int32_t latency = 0;
  double bytes_per_cycle = 0;
};

struct L1Figures : CacheFigures {
  int32_t misses_in_flight = 0;
  int32_t swizzles = 0;
};

// A cache that a few compute units share.
struct SharedCacheFigures : CacheFigures {
  int32_t units = 0;
  int32_t miss_latency = 0;
};

struct InstructionCacheFigures : SharedCacheFigures {
  int32_t prefetch_lines = 0;
};

struct TlbFigures {
  int32_t entries = 0;
  int32_t page_kib = 0;
  int32_t miss_latency = 0;
};

struct L2Figures : CacheFigures {
  int32_t spare_ways = 0;
  int32_t channels = 0;
  int32_t interleave_bytes = 0;
  int32_t hashed = 0;
  int32_t write_latency = 0;
  int32_t partial_write_cost = 1;
  double atomic_cycles = 0;
  int32_t kept_between_launches = 0;
};

struct L3Figures {
  int32_t mib = 0;
  double latency_ns = 0;
  double gbs = 0;
};

struct DramFigures {
  double latency_ns = 0;
  double gbs = 0;
  double read_efficiency = 0;
  double write_efficiency = 0;
  double pause_ns = 0;
  double turnaround_ns = 0;
};

// A GPU description: the figures that the timing model runs on.
struct Gpu {
  // Where a figure comes from.
  struct Provenance {
    std::string basis;  // measured, documented, fitted or assumed
    std::string source;
  };

  std::string name;
  std::string product;
  isa::Target target;
  double clock_mhz = 0;
  int32_t compute_units = 0;
  int32_t dies = 1;
  DispatchFigures dispatch;
  IssueRules issue;
  LdsFigures lds;
  AddressUnitFigures address_unit;
  L1Figures l1;
  TlbFigures tlb;
  SharedCacheFigures scalar_cache;
  InstructionCacheFigures instruction_cache;
  L2Figures l2;
  L3Figures l3;
  DramFigures dram;
  std::map<std::string, Provenance, std::less<>> provenance;  // by key

  double seconds(int64_t cycles) const { return static_cast<double>(cycles) / (clock_mhz * 1e6); }
};

// The names of the built-in descriptions, oldest first.
std::vector<std::string> gpu_names();

// A built-in name, an LLVM name (that ISA with the timing of the nearest GPU), or a YAML file. Throws an InputError.
Gpu load_gpu(const std::string& name_or_path);

// Whether load_gpu would take it for a path.
inline bool names_a_file(std::string_view gpu) { return gpu.find_first_of("./") != std::string_view::npos; }

// The built-in GPU nearest to the target, running exactly that ISA.
Gpu gpu_for(const isa::Target& target);

// Applies "KEY=VALUE". Throws an InputError.
void set_figure(Gpu& gpu, std::string_view assignment);

// Throws an InputError if figures contradict each other or the simulator's premises. simulate() calls it.
void check_figures(const Gpu& gpu);

// A complete description that load_gpu reads back.
std::string to_yaml(const Gpu& gpu);

}  // namespace gcnsim::sim
