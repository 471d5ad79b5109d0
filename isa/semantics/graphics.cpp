// Images, exports and interpolation are decoded and timed, but their values are not computed: results are 0.

#include "isa/opcode_table.hpp"
#include "isa/semantics/atomics.hpp"
#include "isa/semantics/operands.hpp"

namespace gcnsim::isa {
namespace {

void clear_result(Wave& wave, const Instruction& instruction) {
  const Operand& result = instruction.dst[0];
  for (int i = 0; i < result.range.count; ++i) fill_lanes(lanes_of(wave, result)[i], active_lanes(wave), 0);
}

// For timing, the lanes are taken to touch consecutive texels at the start of the image.
void access_image(Wave& wave, const Instruction& instruction) {
  Footprint& footprint = *wave.footprint;
  const uint64_t base = (wave.pair(instruction.scalar_base().range.first) << 8) & 0xffffffffffff;
  footprint.global_lanes = active_lanes(wave);
  footprint.lds_lanes = 0;
  footprint.dword_stride = 4;
  set_lanes(footprint.global, [&](int lane) { return base + lane * instruction.access_bytes; });
  clear_result(wave, instruction);
}

Definition& add_image(OpcodeTable& table, OpcodeTable::NameParts name, Access access) {
  return table.add(name, {access_image}).accessing(Space::image, access).with(kNotComputed);
}

void add_images(OpcodeTable& table) {
  for (const char* mip : {"", "_mip"}) {
    for (const char* packing : {"", "_pck", "_pck_sgn"}) {
      add_image(table, {"image_load", mip, packing}, Access::load);
      add_image(table, {"image_store", mip, packing}, Access::store);
    }
  }
  add_image(table, {"image_get_resinfo"}, Access::load);
  add_image(table, {"image_get_lod"}, Access::load).with(kUsesSampler);
  add_image(table, {"image_gather4h"}, Access::load).with(kUsesSampler).by(kGathers);
  add_image(table, {"image_atomic_rsub"}, Access::atomic);
  for (const Atomic& atomic : atomics()) {
    if (atomic.bytes == 4 && !atomic.memory_name.empty())
      add_image(table, {"image_atomic_", atomic.memory_name}, Access::atomic);
  }
  for (const char* compare : {"", "_c"}) {
    for (const char* level : {"", "_cl", "_l", "_b", "_b_cl", "_lz", "_d", "_d_cl", "_cd", "_cd_cl"}) {
      for (const char* offset : {"", "_o"}) {
        add_image(table, {"image_sample", compare, level, offset}, Access::load).with(kUsesSampler);
        add_image(table, {"image_gather4", compare, level, offset}, Access::load).with(kUsesSampler).by(kGathers);
      }
    }
  }
}

void add_interpolation(OpcodeTable& table) {
  const auto add = [&](std::string_view name, std::array<Type, 4> sources, uint32_t rules = 0) {
    table.add({"v_interp_", name}, {clear_result, {Type::f32, sources}})
        .with(kInterpolates | kNotComputed)
        .by(rules)
        .reading(kImplicitM0 | kImplicitMode);
  };
  add("mov_f32", {});
  add("p1_f32", {Type::f32});
  add("p2_f32", {Type::f32}, kAccumulates);
  add("p1ll_f16", {Type::f32});
  add("p1lv_f16", {Type::f32, Type::f16});
  add("p2_f16", {Type::f32, Type::f32}, kKeepsHalf);
  add("p2_legacy_f16", {Type::f32, Type::f32});
}

}  // namespace

void add_graphics(OpcodeTable& table) {
  add_images(table);
  add_interpolation(table);
  table.add("exp", {do_nothing}).on(Unit::exporter).with(kNotComputed);
  table.add("v_screen_partition_4se_b32", {clear_result, {Type::int32, {Type::int32}}}).with(kNotComputed);
}

}  // namespace gcnsim::isa
