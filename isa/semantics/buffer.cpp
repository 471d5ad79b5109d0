// buffer_* and tbuffer_*. Out of range, a load gives 0 and a store or an atomic is dropped.

#include "isa/semantics/atomics.hpp"
#include "isa/semantics/buffer_format.hpp"
#include "isa/semantics/buffer_resource.hpp"
#include "isa/semantics/lane_loop.hpp"
#include "isa/semantics/transfer.hpp"

namespace gcnsim::isa {
namespace {

// Each lane's record and offset, from which its address and range check follow.
class BufferAccess {
 public:
  [[gnu::always_inline]] BufferAccess(Wave& wave, const Instruction& instruction)
      : resource(wave, instruction),
        wave_(wave),
        instruction_(instruction),
        scalar_offset_(scalar_value(wave, instruction.scalar_offset())) {
    static constexpr Lanes kZeros{};
    const Modifiers& modifiers = instruction.modifiers;
    const Lanes* address =
        instruction.vector_address().is_register() ? lanes_of(wave, instruction.vector_address()) : &kZeros;
    const Lanes& indices = modifiers.idxen ? *address : kZeros;
    const Lanes& offsets = modifiers.offen ? address[modifiers.idxen ? 1 : 0] : kZeros;
    const uint32_t lane_mask = resource.adds_lane ? ~0U : 0;
    set_lanes(index_, [&](int lane) { return indices[lane] + (lane & lane_mask); });
    set_lanes(offset_, [&, immediate = instruction.immediate](int lane) { return offsets[lane] + immediate; });
    set_addresses(address);
  }

  // The lanes whose access is in range as far as this byte of it.
  [[gnu::always_inline]] uint64_t in_range(uint32_t last_byte) const {
    const BufferBounds bounds = instruction_.features().buffer_bounds;
    const bool gfx9 = bounds == BufferBounds::bytes_unless_indexed;
    const bool idxen = instruction_.modifiers.idxen;
    const uint32_t stride = resource.stride;
    const uint32_t records = resource.records;
    const bool is_private = resource.adds_lane && (gfx9 || (resource.swizzled && !idxen));
    if (resource.unbound) return 0;
    if (instruction_.modifiers.addr64 || resource.unbounded || is_private) return kAllLanes;
    // Before gfx9 a dword need only start in range.
    const uint32_t byte = gfx9 ? last_byte : last_byte / 4 * 4;
    if (stride == 0 || (gfx9 ? !idxen : bounds == BufferBounds::bytes_unless_swizzled && !resource.swizzled)) {
      const auto limit = static_cast<uint32_t>(records - std::min<uint64_t>(records, uint64_t{byte} + scalar_offset_));
      return lanes_where([&](int lane) { return index_[lane] * stride + offset_[lane] < limit; });
    }
    if (gfx9 || !(idxen || resource.adds_lane)) return lanes_where([&](int lane) { return index_[lane] < records; });
    const uint32_t limit = stride - std::min(stride, byte);
    return lanes_where([&](int lane) { return index_[lane] < records; }) &
           lanes_where([&](int lane) { return offset_[lane] < limit; });
  }

  const BufferResource resource;

 private:
  [[gnu::always_inline]] void set_addresses(const Lanes* address) {
    Footprint& footprint = *wave_.footprint;
    const uint64_t base = resource.base + scalar_offset_;
    const uint32_t stride = resource.stride;
    // Later targets run with unaligned access enabled.
    const uint64_t aligned =
        !instruction_.features().unaligned_buffers && instruction_.access_bytes >= 4 ? ~uint64_t{3} : ~uint64_t{0};
    footprint.lds_lanes = 0;
    footprint.cache_swizzled = resource.cache_swizzled;
    footprint.dword_stride = resource.swizzled && resource.element_size == 4 ? 4 * resource.index_stride : 4;
    if (instruction_.modifiers.addr64) {
      set_lanes(footprint.global,
                [&](int lane) { return (base + get_lane<uint64_t>(address, lane) + offset_[lane]) & aligned; });
    } else if (!resource.swizzled) {
      set_lanes(footprint.global, [&](int lane) { return (base + (index_[lane] * stride + offset_[lane])) & aligned; });
    } else {
      const uint32_t size = resource.element_size;
      const uint32_t group = resource.index_stride;
      set_lanes(footprint.global, [&](int lane) {
        const uint32_t index = index_[lane];
        const uint32_t offset = offset_[lane];
        const uint32_t element = (index & -group) * stride + (offset & -size) * group + (index & (group - 1)) * size;
        return (base + (element + (offset & (size - 1)))) & aligned;
      });
    }
  }

  Wave& wave_;
  const Instruction& instruction_;
  uint32_t scalar_offset_;
  Lanes index_;
  Lanes offset_;
};

// Loads and stores of several dwords are checked dword by dword, and atomics as a whole.
[[gnu::always_inline]] inline void access_buffer(Wave& wave, const Instruction& instruction) {
  const BufferAccess buffer(wave, instruction);
  const Access access = instruction.opcode->access;
  const uint32_t bytes = instruction.access_bytes;
  const uint32_t stride = wave.footprint->dword_stride;
  const uint64_t exec = active_lanes(wave);
  const uint64_t whole = exec & buffer.in_range(bytes - 1);
  wave.footprint->global_lanes = whole;
  Payload payload(wave, instruction, exec);
  move_global(wave, instruction, {access, whole, bytes, stride}, payload.data());
  payload.finish(whole);
  if (whole == exec || access == Access::atomic) return;
  for (uint32_t dword = 0; 4 * (dword + 1) < bytes; ++dword) {
    const uint64_t partial = exec & ~whole & buffer.in_range(4 * dword + 3);
    wave.footprint->global_lanes |= partial;
    move_global(wave, instruction, {access, partial, 4, stride, dword * stride}, payload.data() + dword);
  }
}

// Converts between a typed buffer's elements and the registers of one instruction.
class Components {
 public:
  Components(const Instruction& instruction, const BufferResource& resource)
      : instruction_(instruction), row_(definition_of(instruction)), count_(row_.bytes / 4) {
    constexpr uint32_t kInOrder = 04 | 05 << 3 | 06 << 6 | 07 << 9;
    constexpr uint32_t kFourFloats = 14 | 7 << 4;
    const bool typed = instruction.encoding == Encoding::mtbuf;
    format = typed ? instruction.modifiers.format : resource.unbounded ? kFourFloats : resource.format;
    // A tbuffer load gives 0 for the components that its format lacks.
    selectors_ = typed || resource.unbounded ? kInOrder & low_bits(3 * component_count(format)) : resource.selectors;
  }

  Element from_registers(const Wave& wave, int lane) const {
    const Operand& data = instruction_.store_data();
    Element components{};
    for (int i = 0; i < count_; ++i) {
      const bool packed = data.range.count < count_;
      const uint32_t word = lanes_of(wave, data)[packed ? i / 2 : i][lane];
      const bool high = row_.follows(kHighHalf) || (packed && i % 2 != 0);
      components[i] = is_d16() ? widen_component(format, high ? word >> 16 : word) : word;
    }
    return components;
  }

  void to_registers(Wave& wave, uint64_t exec, std::array<Lanes, 4>& values) const {
    const Operand& destination = instruction_.dst[0];
    Lanes* registers = lanes_of(wave, destination);
    const int per_register = destination.range.count < count_ ? 2 : 1;
    for (int i = 0; i < count_; i += per_register) {
      if (is_d16() && (per_register == 1 || i + 1 == count_)) {
        write_half(instruction_, registers[i / per_register], exec, values[i]);
      } else {
        set_lanes(registers[i / per_register], exec,
                  [&](int lane) { return values[i][lane] | (is_d16() ? values[i + 1][lane] << 16 : 0); });
      }
    }
  }

  // dst_sel: 0 and 1 are those constants, and 4 to 7 are the components.
  uint32_t selected(const Element& components, int index) const {
    const uint32_t selector = selectors_ >> 3 * index & 7;
    const uint32_t value = selector >= 4 ? components[selector - 4] : selector == 1 ? format_one(format) : 0;
    return is_d16() ? narrow_component(format, value) : value;
  }

  uint32_t format;

 private:
  bool is_d16() const { return row_.follows(kLowHalf | kHighHalf); }

  const Instruction& instruction_;
  const Definition& row_;
  int count_;
  uint32_t selectors_;
};

void access_formatted(Wave& wave, const Instruction& instruction) {
  const BufferAccess buffer(wave, instruction);
  const Components components(instruction, buffer.resource);
  const uint32_t bytes = element_bytes(components.format);
  const uint64_t exec = active_lanes(wave);
  const uint64_t lanes = bytes == 0 ? 0 : exec & buffer.in_range(bytes - 1);
  const Request request = {instruction.opcode->access, lanes, bytes, wave.footprint->dword_stride};
  wave.footprint->global_lanes = lanes;
  std::array<Lanes, 4> data{};
  if (request.access == Access::store) {
    for_each_lane(lanes, [&](int lane) {
      put_lane(data.data(), lane, pack_element(components.format, components.from_registers(wave, lane)));
    });
    return move_global(wave, instruction, request, data.data());
  }
  move_global(wave, instruction, request, data.data());
  for_each_lane(exec, [&](int lane) {
    const Element element =
        has_lane(lanes, lane) ? unpack_element(components.format, get_lane<Element>(data.data(), lane)) : Element{};
    for (int i = 0; i < 4; ++i) data[i][lane] = components.selected(element, i);
  });
  if (!instruction.to_lds) return components.to_registers(wave, exec, data);
  Payload payload(wave, instruction, exec);
  *payload.data() = data[0];
  payload.finish(exec);
}

void control_cache(Wave& wave, const Instruction& /*instruction*/) {
  wave.footprint->global_lanes = 0;
  wave.footprint->lds_lanes = 0;
  wave.footprint->dword_stride = 4;
}

void add_formatted(OpcodeTable& table, std::string_view stem, Access access) {
  const auto add = [&](std::string_view half, uint32_t count, uint32_t rules) {
    table.add({stem, "_format_", half, std::string_view("xyzw", count)}, {access_formatted})
        .accessing(Space::buffer, access, 4 * count)
        .by(kFormatted | rules);
  };
  for (uint32_t count = 1; count <= 4; ++count) {
    add("", count, 0);
    add("d16_", count, kLowHalf);
  }
  add("d16_hi_", 1, kHighHalf);
}

}  // namespace

void add_buffer(OpcodeTable& table) {
  const Operation untyped = {kVersions<access_buffer>};
  add_loads_and_stores(table, "buffer", Space::buffer, untyped);
  add_atomics(table, "buffer", Space::buffer, untyped);
  table.add("buffer_store_lds_dword", untyped).accessing(Space::buffer, Access::store, 4).by(kNoData);
  add_formatted(table, "buffer_load", Access::load);
  add_formatted(table, "buffer_store", Access::store);
  add_formatted(table, "tbuffer_load", Access::load);
  add_formatted(table, "tbuffer_store", Access::store);
  for (const char* name : {"wbinvl1", "wbinvl1_sc", "wbinvl1_vol", "wbl2", "invl2", "inv"}) {
    table.add({"buffer_", name}, {control_cache}).accessing(Space::buffer, Access::cache);
  }
}

}  // namespace gcnsim::isa
