#include "sim/gpu_figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "isa/number_text.hpp"
#include "sim/yaml_file.hpp"

namespace gcnsim::sim {
namespace {

constexpr double kLongestGap = 1000;
constexpr double kLongestLatency = 100000;

void add_issue_figures(IssueRules& issue, std::vector<Figure>& all) {
  const auto cost = [&](std::string_view key, isa::Timing timing, std::string_view meaning) {
    all.push_back({key, &issue.cycles[static_cast<size_t>(timing)], 4, kLongestGap, meaning});
  };
  using enum isa::Timing;
  cost("cycles.full_rate", full_rate, "any vector ALU instruction not listed below");
  cost("cycles.transcendental", transcendental, "f16 and f32 exp, log, rcp, rsq, sqrt, sin, cos");
  cost("cycles.multiply32", multiply32, "v_mul_lo and v_mul_hi");
  cost("cycles.mad64", mad64, "v_mad_u64_u32 and v_mad_i64_i32");
  cost("cycles.quad_sad", quad_sad, "v_qsad and v_mqsad");
  cost("cycles.fma32", fma32, "v_fma_f32 and v_fmac_f32");
  cost("cycles.divide_step32", divide_step32, "f32 v_div_scale, v_div_fmas and v_div_fixup");
  cost("cycles.double_add", double_add, "f64 add, min, max, round, convert and compare");
  cost("cycles.double_multiply", double_multiply, "f64 mul and fma");
  cost("cycles.double_transcendental", double_transcendental, "f64 rcp, rsq and sqrt");
  cost("cycles.integer64", integer64, "64-bit vector shifts and integer compares");
  cost("cycles.packed_f32", packed_f32, "v_pk_add_f32, v_pk_mul_f32 and v_pk_fma_f32");
  cost("cycles.swap", swap, "v_swap_b32 and v_permlane*_swap_b32");
  cost("cycles.wide_conversion", wide_conversion, "of 32 numbers to or from 6 bits");
  cost("cycles.matrix_pass", matrix, "one pass of an MFMA instruction");
  cost("cycles.save_exec", save_exec, "s_*_saveexec_b64");
  cost("cycles.set_register", set_register, "s_setreg");

  const auto gap = [&](std::string_view key, int32_t& field, std::string_view meaning) {
    all.push_back({key, &field, 0, kLongestGap, meaning});
  };
  gap("issue.sgpr_write_to_salu", issue.sgpr_write_to_salu, "from a VALU write of an SGPR or VCC to any SALU");
  gap("issue.valu_to_memory", issue.valu_to_memory, "from any VALU instruction to an LDS or vector memory one");
  gap("issue.salu_to_vector_memory", issue.salu_to_vector_memory, "from any SALU instruction to a vector memory one");
  gap("issue.valu_to_branch", issue.valu_to_branch, "from a VALU write of VCC or EXEC to a branch on it");
  gap("issue.salu_to_branch", issue.salu_to_branch, "from a SALU write of a condition to a branch on it");
  gap("issue.matrix_to_packed", issue.matrix_to_packed, "from the end of an MFMA to that wave's packed f32");
  gap("issue.wide_matrix_reads", issue.wide_matrix_reads,
      "from an MFMA with factors of four registers or more to VALU or memory");
  gap("issue.taken_branch", issue.taken_branch, "from a taken branch to its target");
  gap("issue.taken_branch_next_block", issue.taken_branch_next_block, "to the 32-byte block after the target's");
  gap("issue.untaken_branch_next_block", issue.untaken_branch_next_block, "from an untaken branch to the next block");
  gap("issue.fetch_refill", issue.fetch_refill, "from the last use of a block to the block after next");
  gap("issue.late_long_penalty", issue.late_long_penalty, "for 8 bytes that start past the third dword of a block");
  gap("issue.barrier_release", issue.barrier_release, "from the last arrival at a barrier to the next issue");
  gap("issue.export_latency", issue.export_latency, "until an export or a gfx6 store has read its registers");
  gap("issue.store_dword_cycles", issue.store_dword_cycles, "of its SIMD's memory port, for each dword of a store");
  all.push_back({"issue.scalar_load_dwords", &issue.scalar_load_dwords, 1, 16, "that a scalar load issues in a turn"});
  all.push_back({"issue.valu_per_turn", &issue.valu_per_turn, 1, 2, "waves of a SIMD that issue a plain VALU at once"});
}

std::vector<Figure> memory_figures(Gpu& gpu) {
  return {
      {"lds.banks", &gpu.lds.banks, 1, 64, "of 4 bytes each", true},
      {"lds.port_bytes", &gpu.lds.port_bytes, 4, 256, "a clock, each way, for each pair of SIMDs", true},
      {"lds.read_rate", &gpu.lds.read_rate, 1, 2, "times the lanes, banks and port that a read has, against a write"},
      {"lds.queue", &gpu.lds.queue, 1, 8, "instructions that a pair of SIMDs can have waiting, half each"},
      {"lds.read_latency", &gpu.lds.read_latency, 8, kLongestLatency, "of a dword with no conflict"},
      {"lds.read64_latency", &gpu.lds.read64_latency, 8, kLongestLatency, "of two dwords"},
      {"lds.read128_latency", &gpu.lds.read128_latency, 8, kLongestLatency, "of three or four dwords"},
      {"lds.write_latency", &gpu.lds.write_latency, 8, kLongestLatency, "after the data has crossed the port"},

      {"address_unit.queue", &gpu.address_unit.queue, 1, 32, "vector memory instructions that can wait for it"},
      {"address_unit.issue_cycles", &gpu.address_unit.issue_cycles, 0, kLongestGap, "between two, from any SIMDs"},
      {"address_unit.fast_cycles", &gpu.address_unit.fast_cycles, 1, kLongestGap, "for a coalesced load of a dword"},
      {"address_unit.cycles", &gpu.address_unit.cycles, 1, kLongestGap, "for any other access, at four lanes a step"},
      {"address_unit.x2_cycles", &gpu.address_unit.x2_cycles, 1, kLongestGap, "for a load of two dwords"},
      {"address_unit.line_cycles", &gpu.address_unit.line_cycles, 0, kLongestGap, "at least, for each line touched"},
      {"address_unit.quad_conflicts", &gpu.address_unit.quad_conflicts, 0, 1, "1 if four lanes share four banks"},

      {"l1.kib", &gpu.l1.kib, 0, 1024, "for each compute unit; 0 turns it off"},
      {"l1.line_bytes", &gpu.l1.line_bytes, 32, 128, "", true},
      {"l1.ways", &gpu.l1.ways, 1, 256, ""},
      {"l1.latency", &gpu.l1.latency, 16, kLongestLatency, "of a coalesced dword load that hits"},
      {"l1.bytes_per_cycle", &gpu.l1.bytes_per_cycle, 1, 1024, "between it and the L2, each way"},
      {"l1.misses_in_flight", &gpu.l1.misses_in_flight, 1, 1024, "lines"},
      {"l1.swizzles", &gpu.l1.swizzles, 0, 1, "1 if a descriptor's cache swizzle bit spreads strides over its sets"},

      {"tlb.entries", &gpu.tlb.entries, 1, 256, "pages that a compute unit translates by itself"},
      {"tlb.page_kib", &gpu.tlb.page_kib, 64, 1 << 20, "of addresses that are contiguous in memory", true},
      {"tlb.miss_latency", &gpu.tlb.miss_latency, 0, kLongestLatency, "added for any other page"},

      {"scalar_cache.kib", &gpu.scalar_cache.kib, 0, 1024, ""},
      {"scalar_cache.line_bytes", &gpu.scalar_cache.line_bytes, 32, 128, "", true},
      {"scalar_cache.ways", &gpu.scalar_cache.ways, 1, 256, ""},
      {"scalar_cache.units", &gpu.scalar_cache.units, 1, 64, "compute units that share one"},
      {"scalar_cache.latency", &gpu.scalar_cache.latency, 8, kLongestLatency, "of a hit"},
      {"scalar_cache.miss_latency", &gpu.scalar_cache.miss_latency, 8, kLongestLatency, "of a hit in the L2"},
      {"scalar_cache.bytes_per_cycle", &gpu.scalar_cache.bytes_per_cycle, 1, 1024, "for all that share it"},

      {"instruction_cache.kib", &gpu.instruction_cache.kib, 0, 1024, ""},
      {"instruction_cache.line_bytes", &gpu.instruction_cache.line_bytes, 32, 128, "", true},
      {"instruction_cache.ways", &gpu.instruction_cache.ways, 1, 256, ""},
      {"instruction_cache.units", &gpu.instruction_cache.units, 1, 64, "compute units that share one"},
      {"instruction_cache.miss_latency", &gpu.instruction_cache.miss_latency, 0, kLongestLatency, "added by an L2 hit"},
      {"instruction_cache.prefetch_lines", &gpu.instruction_cache.prefetch_lines, 0, 64, "asked for ahead of a wave"},

      {"l2.kib", &gpu.l2.kib, 0, 1 << 18, "for each die"},
      {"l2.line_bytes", &gpu.l2.line_bytes, 32, 256, "", true},
      {"l2.ways", &gpu.l2.ways, 1, 256, ""},
      {"l2.spare_ways", &gpu.l2.spare_ways, 0, 255, "of those, that do not count when a line must survive"},
      {"l2.channels", &gpu.l2.channels, 1, 256, "for each die"},
      {"l2.interleave_bytes", &gpu.l2.interleave_bytes, 32, 1 << 16, "of addresses that go to one channel", true},
      {"l2.hashed", &gpu.l2.hashed, 0, 1, "1 if all address bits within a page choose the channel and set"},
      {"l2.bytes_per_cycle", &gpu.l2.bytes_per_cycle, 1, 1024, "for each channel"},
      {"l2.latency", &gpu.l2.latency, 16, kLongestLatency, "of a coalesced dword load that hits"},
      {"l2.write_latency", &gpu.l2.write_latency, 16, kLongestLatency, "until a store is acknowledged"},
      {"l2.partial_write_cost", &gpu.l2.partial_write_cost, 1, 16, "times its time, for a write of part of 64 bytes"},
      {"l2.atomic_cycles", &gpu.l2.atomic_cycles, 0, kLongestGap, "of its channel, for each atomic on one address"},
      {"l2.kept_between_launches", &gpu.l2.kept_between_launches, 0, 1, "0 if a launch starts with it empty"},

      {"l3.mib", &gpu.l3.mib, 0, 1024, "the last-level cache that all dies share; 0 if there is none"},
      {"l3.latency_ns", &gpu.l3.latency_ns, 0, kLongestLatency, "that a hit adds to the L2's latency"},
      {"l3.gbs", &gpu.l3.gbs, 0, 1e6, "that it, or the fabric before it, sustains"},

      {"dram.latency_ns", &gpu.dram.latency_ns, 0, kLongestLatency, "that it adds to the L2's latency"},
      {"dram.gbs", &gpu.dram.gbs, 1, 1e6, "peak"},
      {"dram.read_efficiency", &gpu.dram.read_efficiency, 0.01, 1, "the share of the peak that reads reach"},
      {"dram.write_efficiency", &gpu.dram.write_efficiency, 0.01, 1, "the share of the peak that writes reach"},
      {"dram.pause_ns", &gpu.dram.pause_ns, 0, kLongestLatency, "the rest is lost in pauses this long, as for refresh"},
      {"dram.turnaround_ns", &gpu.dram.turnaround_ns, 0, 1000, "that a channel loses between a write and a read"},
  };
}

}  // namespace

double Figure::value() const {
  return std::visit([](const auto* number) { return static_cast<double>(*number); }, field);
}

void Figure::assign(std::string_view text, const Location& location) const {
  const bool whole = std::holds_alternative<int32_t*>(field);
  const double number = parse_number<double>(text).value_or(NAN);
  const bool in_range = number >= least && number <= most;
  if (!in_range || (whole && number != std::floor(number)) ||
      (power_of_two && !std::has_single_bit(static_cast<uint32_t>(number)))) {
    const char* kind = power_of_two ? "a power of two" : whole ? "a whole number" : "a number";
    throw InputError(location, fmt::format("{} takes {} from {} to {}, not '{}'", key, kind, least, most, text));
  }
  if (whole) {
    *std::get<int32_t*>(field) = static_cast<int32_t>(number);
  } else {
    *std::get<double*>(field) = number;
  }
}

std::vector<Figure> figures(Gpu& gpu) {
  std::vector<Figure> all = {
      {"clock_mhz", &gpu.clock_mhz, 1, 100000, "the shader clock"},
      {"compute_units", &gpu.compute_units, 1, 1024, "in all"},
      {"dies", &gpu.dies, 1, 64, "each with its own L2 and dispatcher"},
      {"dispatch.group_cycles", &gpu.dispatch.group_cycles, 0, kLongestGap, "of a die's dispatcher, for a workgroup"},
      {"dispatch.wave_cycles", &gpu.dispatch.wave_cycles, 0, kLongestGap, "for each of its waves, if that is more"},
      {"dispatch.latency", &gpu.dispatch.latency, 0, kLongestLatency, "from a free slot to the new wave's first fetch"},
  };
  add_issue_figures(gpu.issue, all);
  std::ranges::copy(memory_figures(gpu), std::back_inserter(all));
  return all;
}

std::string_view assign_figure(const std::vector<Figure>& figures, std::string_view key, std::string_view value,
                               const Location& key_place, const Location& value_place,
                               std::span<const FormerKey> former_keys) {
  if (const auto former = std::ranges::find(former_keys, key, &FormerKey::then); former != former_keys.end()) {
    if (former->now.empty()) return {};
    key = former->now;
  }
  if (const auto found = std::ranges::find(figures, key, &Figure::key); found != figures.end()) {
    found->assign(value, value_place);
    return found->key;
  }
  std::vector<std::string_view> keys(figures.size());
  std::ranges::transform(figures, keys.begin(), &Figure::key);
  const std::string hint = suggestion(key, keys);
  throw InputError(key_place, fmt::format("a GPU description has no key '{}'; {}", key,
                                          hint.empty() ? "`gcnsim gpus mi50` shows them all" : hint));
}

void set_figure(Gpu& gpu, std::string_view assignment) {
  const size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(fmt::format("--set takes KEY=VALUE, as in clock_mhz=1200, not '{}'", assignment));
  }
  const std::string_view key = assign_figure(figures(gpu), assignment.substr(0, equals), assignment.substr(equals + 1));
  if (!key.empty()) gpu.provenance[std::string(key)] = {"assumed", "set on the command line"};
}

void check_figures(const Gpu& gpu) {
  const auto require = [&](bool holds, std::string_view rule) {
    if (!holds) throw InputError(fmt::format("in the description of {}, {}; change one of them", gpu.name, rule));
  };
  require(
      gpu.l2.line_bytes >= std::max({gpu.l1.line_bytes, gpu.scalar_cache.line_bytes, gpu.instruction_cache.line_bytes}),
      "l2.line_bytes is less than the line_bytes of a cache in front of it");
  require(gpu.l2.interleave_bytes >= gpu.l2.line_bytes, "l2.interleave_bytes is less than l2.line_bytes");
  require(gpu.l3.mib == 0 || gpu.l3.gbs >= 1, "l3.mib is set but l3.gbs is not");
  require(
      gpu.compute_units == 1 || gpu.l2.latency >= kSlice,
      fmt::format("l2.latency is under the {} cycles that each compute unit runs alone, and compute_units is over 1",
                  kSlice));
}

}  // namespace gcnsim::sim
