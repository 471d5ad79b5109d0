#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "isa/opcode.hpp"
#include "isa/target.hpp"

namespace gcnsim::sim {

// When a wave may issue. Gaps are from one issue to the next, in clocks.
struct IssueRules {
  std::array<int32_t, isa::kTimingCount> cycles{};  // by isa::Timing
  int32_t sgpr_write_to_salu = 0;
  int32_t valu_to_memory = 0;
  int32_t valu_to_branch = 0;
  int32_t salu_to_branch = 0;
  int32_t taken_branch = 0;
  int32_t taken_branch_next_block = 0;
  int32_t untaken_branch_next_block = 0;
  int32_t fetch_refill = 0;       // from the last use of a 32-byte block to the block after next
  int32_t late_long_penalty = 0;  // for an 8-byte instruction past the first three dwords of its block
  int32_t valu_per_turn = 1;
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
  IssueRules issue;
  std::map<std::string, Provenance, std::less<>> provenance;  // by key
};

// The names of the built-in descriptions, oldest first.
std::vector<std::string> gpu_names();

// A built-in name, an LLVM name (that ISA with the timing of the nearest GPU), or a YAML file. Throws an InputError.
Gpu load_gpu(const std::string& name_or_path);

// The built-in GPU nearest to the target, running exactly that ISA.
Gpu gpu_for(const isa::Target& target);

// Applies "KEY=VALUE". Throws an InputError.
void set_figure(Gpu& gpu, std::string_view assignment);

// A complete description that load_gpu reads back.
std::string to_yaml(const Gpu& gpu);

}  // namespace gcnsim::sim
