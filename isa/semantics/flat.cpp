// flat_*, global_* and scratch_*.

#include "isa/semantics/atomics.hpp"
#include "isa/semantics/lane_loop.hpp"
#include "isa/semantics/transfer.hpp"

namespace gcnsim::isa {
namespace {

uint64_t scratch_base(const Wave& wave, const Instruction& instruction) {
  if (instruction.features().flat_scratch_is_pointer) return wave.pair(kFlatScratch);
  return wave.scratch_arena + (uint64_t{wave.scalars[kFlatScratch + 1]} << 8);
}

uint64_t scratch_address(uint64_t base, uint32_t offset, int lane) {
  return base + uint64_t{offset / 4} * kScratchStride + (4 * lane + offset % 4);
}

// Runs an instruction whose active lanes are all in global memory, at the addresses in the footprint.
[[gnu::always_inline]] inline void access_global_lanes(Wave& wave, const Instruction& instruction,
                                                       uint32_t dword_stride) {
  Footprint& footprint = *wave.footprint;
  const uint64_t exec = active_lanes(wave);
  footprint.global_lanes = exec;
  footprint.lds_lanes = 0;
  footprint.dword_stride = dword_stride;
  Payload payload(wave, instruction, exec);
  move_global(wave, instruction, {instruction.opcode->access, exec, instruction.access_bytes, dword_stride},
              payload.data());
  payload.finish(exec);
}

[[gnu::always_inline]] inline void set_global_addresses(Wave& wave, const Instruction& instruction) {
  const Lanes* address = lanes_of(wave, instruction.vector_address());
  const uint64_t base = scalar_value<uint64_t>(wave, instruction.scalar_base()) + instruction.immediate;
  if (instruction.scalar_base().is_register()) {
    set_lanes(wave.footprint->global, [&](int lane) { return base + (*address)[lane]; });
  } else {
    set_lanes(wave.footprint->global, [&](int lane) { return base + get_lane<uint64_t>(address, lane); });
  }
}

[[gnu::always_inline]] inline void access_global(Wave& wave, const Instruction& instruction) {
  set_global_addresses(wave, instruction);
  access_global_lanes(wave, instruction, 4);
}

[[gnu::always_inline]] inline void access_scratch(Wave& wave, const Instruction& instruction) {
  static constexpr Lanes kZeros{};
  const Operand& address = instruction.vector_address();
  const Lanes& offsets = address.is_register() ? *lanes_of(wave, address) : kZeros;
  const uint64_t base = scratch_base(wave, instruction);
  const uint32_t offset = scalar_value(wave, instruction.scalar_base()) + instruction.immediate;
  set_lanes(wave.footprint->global, [&](int lane) { return scratch_address(base, offset + offsets[lane], lane); });
  access_global_lanes(wave, instruction, kScratchStride);
}

// The high dword of the address register, before any offset, picks each lane's memory.
[[gnu::noinline]] void access_apertures(Wave& wave, const Instruction& instruction) {
  Footprint& footprint = *wave.footprint;
  const Lanes& high = lanes_of(wave, instruction.vector_address())[1];
  const Access access = instruction.opcode->access;
  const uint32_t bytes = instruction.access_bytes;
  const uint64_t exec = active_lanes(wave);
  const uint64_t shared = exec & lanes_where([&](int lane) { return high[lane] == kLdsAperture; });
  const uint64_t scratch = exec & lanes_where([&](int lane) { return high[lane] == kScratchAperture; });
  const uint64_t base = scratch_base(wave, instruction);
  set_lanes(footprint.lds, [&](int lane) { return static_cast<uint32_t>(footprint.global[lane]); });
  for_each_lane(scratch, [&](int lane) { footprint.global[lane] = scratch_address(base, footprint.lds[lane], lane); });
  footprint.global_lanes = exec & ~shared;
  footprint.lds_lanes = shared & lanes_within(footprint.lds, bytes, lds_limit(wave, instruction));
  footprint.dword_stride = scratch != 0 ? kScratchStride : 4;

  Payload payload(wave, instruction, exec);
  move_global(wave, instruction, {access, exec & ~shared & ~scratch, bytes}, payload.data());
  move_global(wave, instruction, {access, scratch, bytes, kScratchStride}, payload.data());
  move_lds(wave, instruction, {access, footprint.lds_lanes, bytes}, footprint.lds, payload.data());
  payload.finish(footprint.global_lanes | footprint.lds_lanes);
}

[[gnu::always_inline]] inline void access_flat(Wave& wave, const Instruction& instruction) {
  const Lanes& high = lanes_of(wave, instruction.vector_address())[1];
  set_global_addresses(wave, instruction);
  uint32_t aperture_bits = 0;
  for (int lane = 0; lane < kLanes; ++lane) aperture_bits |= high[lane] & (kLdsAperture | kScratchAperture);
  if (aperture_bits != 0) return access_apertures(wave, instruction);
  access_global_lanes(wave, instruction, 4);
}

}  // namespace

void add_flat(OpcodeTable& table) {
  const Operation flat = {kVersions<access_flat>};
  const Operation global = {kVersions<access_global>};
  const Operation scratch = {kVersions<access_scratch>};
  add_loads_and_stores(table, "flat", Space::flat, flat);
  add_loads_and_stores(table, "global", Space::global, global);
  add_loads_and_stores(table, "scratch", Space::scratch, scratch);
  add_narrow_loads(table, "global", Space::global, global, kLoadsLds);
  add_narrow_loads(table, "scratch", Space::scratch, scratch, kLoadsLds);
  table.add("global_load_lds_dwordx3", global).accessing(Space::global, Access::load, 12).by(kLoadsLds);
  table.add("global_load_lds_dwordx4", global).accessing(Space::global, Access::load, 16).by(kLoadsLds);
  add_atomics(table, "flat", Space::flat, flat);
  add_atomics(table, "global", Space::global, global);
}

}  // namespace gcnsim::isa
