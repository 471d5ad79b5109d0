// SMRD and SMEM. The low two bits of an address are ignored.

#include "isa/semantics/atomics.hpp"
#include "isa/semantics/buffer_resource.hpp"
#include "isa/semantics/transfer.hpp"

namespace gcnsim::isa {
namespace {

constexpr int kScalarLane = -1;

void set_scalar_footprint(Wave& wave, bool touches, uint64_t address) {
  Footprint& footprint = *wave.footprint;
  footprint.global_lanes = touches ? 1 : 0;
  footprint.lds_lanes = 0;
  footprint.dword_stride = 4;
  footprint.global[0] = address;
}

void update_scalar(Wave& wave, const Instruction& instruction, uint64_t address, bool in_range) {
  const Definition& row = definition_of(instruction);
  const auto operand = [&](int index) {
    const Register first = instruction.store_data().range.first + index * row.bytes / 4;
    return row.bytes == 8 ? wave.pair(first) : wave.scalars[first];
  };
  uint64_t old = 0;
  if (in_range) {
    move_bytes(wave, Access::load, kScalarLane, address, row.bytes, &old);
    uint64_t updated = row.atomic(old, operand(0), row.follows(kSecondData) ? operand(1) : 0, 0);
    move_bytes(wave, Access::store, kScalarLane, address, row.bytes, &updated);
  }
  const RegisterRange returned = instruction.dst[0].range;
  for (int i = 0; i < returned.count; ++i) wave.scalars[returned.first + i] = static_cast<uint32_t>(old >> 32 * i);
}

// Only the first `bytes` are in range.
void access_scalar(Wave& wave, const Instruction& instruction, uint64_t unaligned, uint32_t bytes) {
  const uint64_t address = unaligned & ~uint64_t{3};
  const Access access = instruction.opcode->access;
  set_scalar_footprint(wave, bytes != 0, address);
  if (access == Access::atomic) return update_scalar(wave, instruction, address, bytes == instruction.access_bytes);
  const RegisterRange range = access == Access::load ? instruction.dst[0].range : instruction.store_data().range;
  move_bytes(wave, access, kScalarLane, address, bytes, &wave.scalars[range.first]);
  if (access == Access::load) std::fill_n(&wave.scalars[range.first + bytes / 4], range.count - bytes / 4, 0);
}

// From gfx9 each part of an address loses its low two bits, and before that their sum does.
uint64_t address_part(const Instruction& instruction, uint64_t part) {
  return instruction.features().signed_scalar_offsets ? part & ~uint64_t{3} : part;
}

// s_scratch_* counts its register offset in units of 64 bytes.
template <uint64_t kOffsetUnit>
void access_by_pointer(Wave& wave, const Instruction& instruction) {
  const uint64_t address = address_part(instruction, scalar_value<uint64_t>(wave, instruction.scalar_base())) +
                           address_part(instruction, kOffsetUnit * scalar_value(wave, instruction.scalar_offset())) +
                           address_part(instruction, instruction.immediate);
  access_scalar(wave, instruction, address, instruction.access_bytes);
}

void access_by_resource(Wave& wave, const Instruction& instruction) {
  const BufferResource resource(wave, instruction);
  const uint64_t offset = (scalar_value(wave, instruction.scalar_offset()) & ~3U) + (instruction.immediate & ~3U);
  // gfx8 counts bytes, whatever the stride.
  const uint32_t record = instruction.features().scalar_buffers_count_bytes ? 1 : std::max(resource.stride, 1U);
  const uint64_t size = resource.unbounded ? UINT64_MAX : (uint64_t{resource.records} * record + 3) / 4 * 4;
  access_scalar(wave, instruction, resource.base + offset,
                std::min<uint64_t>(instruction.access_bytes, size - std::min(size, offset)));
}

void touch_no_memory(Wave& wave, const Instruction& /*instruction*/) { set_scalar_footprint(wave, false, 0); }

template <uint64_t Wave::* kClock>
void read_clock(Wave& wave, const Instruction& instruction) {
  set_scalar(wave, instruction.dst[0], wave.*kClock);
  touch_no_memory(wave, instruction);
}

void add_scalar_transfers(OpcodeTable& table, std::string_view prefix, Semantics semantics, uint32_t rules,
                          uint8_t implicit = 0) {
  for (const auto& [suffix, bytes] : {std::pair{"", 4}, {"x2", 8}, {"x4", 16}, {"x8", 32}, {"x16", 64}}) {
    table.add({prefix, "_load_dword", suffix}, {semantics})
        .accessing(Space::scalar, Access::load, bytes)
        .by(rules)
        .reading(implicit);
    if (bytes > 16) continue;
    table.add({prefix, "_store_dword", suffix}, {semantics})
        .accessing(Space::scalar, Access::store, bytes)
        .by(rules)
        .reading(implicit);
  }
}

}  // namespace

void add_scalar_memory(OpcodeTable& table) {
  add_scalar_transfers(table, "s", access_by_pointer<1>, 0);
  add_scalar_transfers(table, "s_buffer", access_by_resource, kDescribed);
  add_scalar_transfers(table, "s_scratch", access_by_pointer<64>, 0, kImplicitFlatScratch);
  add_atomics(table, "s", Space::scalar, {access_by_pointer<1>});
  add_atomics(table, "s_buffer", Space::scalar, {access_by_resource}, kDescribed);
  table.add("s_memtime", {read_clock<&Wave::clock>}).on(Unit::smem, Control::read_clock).by(kNoAddress);
  table.add("s_memrealtime", {read_clock<&Wave::real_time>}).on(Unit::smem, Control::read_clock).by(kNoAddress);
  const auto cache_control = [&](std::string_view name, uint32_t rules) {
    table.add(name, {touch_no_memory}).accessing(Space::scalar, Access::cache).by(rules);
  };
  for (const char* name : {"s_dcache_inv", "s_dcache_inv_vol", "s_dcache_wb", "s_dcache_wb_vol"})
    cache_control(name, kNoAddress);
  for (const char* name : {"s_dcache_discard", "s_dcache_discard_x2", "s_atc_probe"}) cache_control(name, 0);
  cache_control("s_atc_probe_buffer", kDescribed);
}

}  // namespace gcnsim::isa
