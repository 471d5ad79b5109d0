#include "tools/api/throughput.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "isa/flops.hpp"
#include "sim/cu/fast/issue_cost.hpp"

namespace gcnsim::tools {
namespace {

struct Arithmetic {
  double flops = 0;
  double peak_per_simd = 0;  // a cycle
};

std::string_view format_name(isa::ElementFormat format) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"", "f64", "f32", "xf32", "f16", "bf16", "i8", "fp8", "bf8", "fp8", "bf8", "fp6", "bf6", "fp4"});
  return kNames.at(static_cast<size_t>(format));
}

// The instruction's kind of arithmetic, and the rate of the fastest instruction for that: FMA, packed where it can be.
std::pair<std::string, double> vector_peak(const sim::Gpu& gpu, const isa::Instruction& instruction) {
  using enum isa::Timing;
  const isa::Features& features = gpu.target.features();
  const auto rate = [&](int lane_flops, isa::Timing timing) {
    return 1.0 * lane_flops * isa::kLanes / sim::whole_turns(gpu.issue.cycles[static_cast<size_t>(timing)]);
  };
  if (instruction.dst[0].type == isa::Type::f64) return {"f64 vector", rate(2, double_multiply)};
  if (instruction.opcode->is(isa::Family::sixteen_bit))
    return {"f16 vector", rate(features.packed_math ? 4 : 2, full_rate)};
  return {"f32 vector", std::max(rate(2, full_rate), features.packed_f32 ? rate(4, packed_f32) : 0)};
}

// A GPU may keep an older, slower MFMA for a format. This is what its best does in a pass, by AMD's CDNA white papers;
// or 0 where it has only one rate.
int best_flops_a_pass(const isa::Features& features, const isa::MatrixShape& shape) {
  if (shape.a == isa::ElementFormat::f64) return features.double_rate_mfma ? 128 : 256;
  if (features.double_rate_mfma && bits_in(shape.a) == 16) return shape.sparse ? 8192 : 4096;
  if (features.double_rate_mfma && bits_in(shape.a) == 8) return shape.sparse ? 16384 : 8192;
  return shape.a == isa::ElementFormat::bf16 && !features.separate_agprs ? 1024 : 0;
}

std::pair<std::string, double> matrix_peak(const sim::Gpu& gpu, const isa::Instruction& instruction) {
  const isa::MatrixShape shape = isa::matrix_shape(instruction);
  const double own = 2.0 * shape.size * shape.size * shape.depth * shape.blocks / instruction.passes;
  const double best = std::max<double>(own, best_flops_a_pass(gpu.target.features(), shape));
  return {std::string(format_name(shape.a)) + (shape.sparse ? " sparse matrix" : " matrix"),
          best / gpu.issue.cycles[static_cast<size_t>(isa::Timing::matrix)]};
}

}  // namespace

Throughput throughput_of(const sim::Gpu& gpu, const isa::Program& program, const sim::Profile& profile) {
  std::map<std::pair<const isa::Opcode*, int>, std::pair<const isa::Instruction*, double>> by_opcode;
  uint64_t lds_bytes = 0;
  uint64_t l1_bytes = 0;
  for (size_t index = 0; index < profile.lines.size(); ++index) {
    const sim::LineProfile& line = profile.lines[index];
    const isa::Instruction& instruction = program.code[index];
    if (line.executed == 0) continue;
    const uint64_t bytes =
        line.memory.lanes * instruction.access_bytes * (instruction.opcode->has(isa::kTwoAddresses) ? 2 : 1);
    if (instruction.opcode->unit == isa::Unit::lds || instruction.to_lds) lds_bytes += bytes;
    if (instruction.opcode->unit == isa::Unit::vmem) l1_bytes += bytes;
    if (isa::flops_of(instruction) == 0) continue;
    auto& [example, flops] = by_opcode[{instruction.opcode, instruction.passes}];
    example = &instruction;
    flops += static_cast<double>(line.executed * isa::flops_of(instruction));
  }
  std::map<std::string, Arithmetic> kinds;
  for (const auto& [opcode, work] : by_opcode) {
    const auto [name, peak] = work.first->passes != 0 ? matrix_peak(gpu, *work.first) : vector_peak(gpu, *work.first);
    kinds[name] = {kinds[name].flops + work.second, std::max(kinds[name].peak_per_simd, peak)};
  }
  const double hertz = gpu.clock_mhz * 1e6;
  Throughput throughput{.flops = profile.flops};
  const auto most = std::ranges::max_element(kinds, {}, [](const auto& kind) { return kind.second.flops; });
  if (most != kinds.end()) {
    throughput.arithmetic = most->first;
    throughput.peak_flops = most->second.peak_per_simd * sim::kSimds * gpu.compute_units * hertz;
  }
  if (profile.cycles == 0) return throughput;
  throughput.traffic = {{"lds", lds_bytes, 4.0 * gpu.lds.banks * gpu.compute_units * hertz},
                        {"l1", l1_bytes, gpu.l1.bytes_per_cycle * gpu.compute_units * hertz},
                        {"l2", profile.use.l2_bytes, gpu.l2.bytes_per_cycle * gpu.l2.channels * gpu.dies * hertz},
                        {"dram", profile.use.dram_read_bytes + profile.use.dram_write_bytes, gpu.dram.gbs * 1e9}};
  return throughput;
}

}  // namespace gcnsim::tools
