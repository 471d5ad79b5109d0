#include "sim/run/stray_lds.hpp"

#include <fmt/format.h>

#include <bit>

#include "isa/check/mention.hpp"
#include "isa/opcode_table.hpp"
#include "isa/semantics/operands.hpp"

namespace gcnsim::sim {
namespace {

// Those of `lanes`, whose addresses the hardware accepted, that start after `last`.
uint64_t lanes_after(const std::array<uint32_t, isa::kLanes>& addresses, uint64_t lanes, uint32_t last) {
  uint32_t signs = 0;
  for (const uint32_t address : addresses) signs |= last - address;
  if (static_cast<int32_t>(signs) >= 0) return 0;
  return lanes & isa::lanes_where([&](int lane) { return static_cast<int32_t>(last - addresses[lane]) < 0; });
}

bool writes_to_lds(const isa::Instruction& instruction) {
  // buffer_store_lds_dword stores what it reads there.
  if (instruction.opcode->space == isa::Space::buffer) return instruction.to_lds;
  return instruction.to_lds || instruction.opcode->access != isa::Access::load;
}

}  // namespace

StrayLds::StrayLds(const Launch& launch, uint32_t allocated_bytes)
    : launch_(launch),
      bytes_(launch.kernel->is_snippet() ? allocated_bytes : launch.lds_bytes),
      has_slack_(bytes_ < allocated_bytes) {}

bool StrayLds::may_reach_lds(const isa::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.space == isa::Space::lds) return opcode.access != isa::Access::permute;
  return opcode.space == isa::Space::flat || instruction.to_lds || instruction.from_lds;
}

void StrayLds::examine(uint32_t index, uint64_t wave, uint64_t lanes, const isa::Footprint& footprint) {
  const isa::Instruction& instruction = launch_.program->code[index];
  const isa::Opcode& opcode = *instruction.opcode;
  const bool two = opcode.has(isa::kTwoAddresses);
  if (opcode.space == isa::Space::flat) lanes &= ~footprint.global_lanes;
  // ds_append and ds_consume make one access for the whole wave.
  if (opcode.space == isa::Space::lds && opcode.access == isa::Access::atomic &&
      !instruction.vector_address().is_register()) {
    lanes &= -lanes;
  }
  uint64_t strays = lanes & ~footprint.lds_lanes;
  if (has_slack_ && lanes != 0) {
    const uint32_t last = bytes_ - instruction.lds_bytes();
    strays |= lanes_after(footprint.lds, lanes, last) | (two ? lanes_after(footprint.second_lds, lanes, last) : 0);
  }
  if (strays == 0) return;
  const int lane = std::countr_zero(strays);
  const Example example = {wave, lane, std::max(footprint.lds[lane], two ? footprint.second_lds[lane] : 0)};
  const std::scoped_lock lock(mutex_);
  Example& known = examples_.try_emplace(index, example).first->second;
  if (wave < known.wave) known = example;
}

std::string StrayLds::advice(const isa::Instruction& instruction, const Example& example) const {
  if (bytes_ == 0) return "the kernel declares none, so give the size of its dynamic LDS as `lds:` in the launch file";
  if (instruction.features().m0_bounds_lds && uint64_t{example.address} + instruction.access_bytes <= bytes_) {
    return "on this target M0 limits the LDS too, so set it to -1 first";
  }
  return launch_.kernel->is_snippet() ? "check the index"
                                      : "check the index, or allocate more with `lds:` in the launch file";
}

void StrayLds::report(std::vector<isa::Finding>& findings) const {
  for (const auto& [index, example] : examples_) {
    const isa::Instruction& instruction = launch_.program->code[index];
    const bool writes = writes_to_lds(instruction);
    // Compilers do hoist LDS loads above their bounds checks, since the hardware gives 0.
    findings.push_back(
        {.kind = "stray-access",
         .severity = writes ? isa::Severity::error : isa::Severity::warning,
         .instruction = index,
         .message = fmt::format(
             "{} is out of range: it {} byte {} outside the workgroup's {} bytes of LDS in wave {}, lane {}; {}",
             isa::quote(*launch_.program, index), writes ? "writes" : "reads", example.address, bytes_, example.wave,
             example.lane, advice(instruction, example))});
  }
}

}  // namespace gcnsim::sim
