// DS instructions. A lane whose address is out of range reads 0 and writes nothing.

#include <cstring>
#include <string>

#include "gcnsim/error.hpp"
#include "isa/semantics/atomics.hpp"
#include "isa/semantics/numbers.hpp"
#include "isa/semantics/transfer.hpp"

namespace gcnsim::isa {
namespace {

using LdsAddresses = std::array<uint32_t, kLanes>;

// Sets `addresses`, and returns the lanes that are in range. Before gfx9 the hardware aligns an address down.
[[gnu::always_inline]] inline uint64_t locate(const Wave& wave, const Instruction& instruction, const Lanes& base,
                                              uint32_t offset, LdsAddresses& addresses) {
  const uint32_t bytes = instruction.access_bytes;
  const uint32_t aligned = !instruction.features().unaligned_lds ? -std::bit_ceil(bytes) : ~0U;
  const uint32_t limit = lds_limit(wave, instruction);
  uint32_t highest = 0;
  GCNSIM_EACH_LANE
  for (int lane = 0; lane < kLanes; ++lane) {
    const uint32_t address = (base[lane] + offset) & aligned;
    addresses[lane] = address;
    highest = std::max(highest, address);
  }
  return uint64_t{highest} + bytes <= limit ? kAllLanes : lanes_within(addresses, bytes, limit);
}

Footprint& lds_footprint(Wave& wave, uint64_t lanes) {
  Footprint& footprint = *wave.footprint;
  footprint.global_lanes = 0;
  footprint.lds_lanes = lanes;
  footprint.dword_stride = 4;
  return footprint;
}

[[gnu::always_inline]] inline void access_at(Wave& wave, const Instruction& instruction, const Lanes& base) {
  const uint64_t exec = active_lanes(wave);
  const uint64_t lanes = exec & locate(wave, instruction, base, instruction.immediate, wave.footprint->lds);
  const Footprint& footprint = lds_footprint(wave, lanes);
  if (!instruction.moves_data) return;
  Payload payload(wave, instruction, exec);
  move_lds(wave, instruction, {instruction.opcode->access, lanes, instruction.access_bytes}, footprint.lds,
           payload.data());
  payload.finish(lanes);
}

[[gnu::always_inline]] inline void access_one(Wave& wave, const Instruction& instruction) {
  access_at(wave, instruction, *lanes_of(wave, instruction.vector_address()));
}

void access_by_thread_id(Wave& wave, const Instruction& instruction) {
  Lanes base;
  set_lanes(base, [first = wave.scalars[kM0] & 0xffff](int lane) { return first + 4 * lane; });
  access_at(wave, instruction, base);
}

[[gnu::always_inline]] inline void access_two(Wave& wave, const Instruction& instruction) {
  Footprint& footprint = *wave.footprint;
  const Access access = instruction.opcode->access;
  const Lanes& base = *lanes_of(wave, instruction.vector_address());
  const uint64_t exec = active_lanes(wave);
  const std::array<uint64_t, 2> lanes = {
      exec & locate(wave, instruction, base, instruction.immediate, footprint.lds),
      exec & locate(wave, instruction, base, instruction.modifiers.second_offset, footprint.second_lds)};
  lds_footprint(wave, lanes[0] & lanes[1]);
  if (!instruction.moves_data) return;
  const int dwords = instruction.access_bytes / 4;
  std::array<Lanes, 4> exchanged;
  // Equal offsets make a single write, of the first operand.
  const bool single =
      access == Access::store && static_cast<uint32_t>(instruction.immediate) == instruction.modifiers.second_offset;
  for (int half = 0; half < (single ? 1 : 2); ++half) {
    Lanes* data = access == Access::load ? lanes_of(wave, instruction.dst[0]) + half * dwords
                                         : lanes_of(wave, instruction.src[1 + half]);
    if (access == Access::atomic) data = std::copy_n(data, dwords, &exchanged[half * dwords]) - dwords;
    move_lds(wave, instruction, {access, lanes[half], instruction.access_bytes},
             half == 0 ? footprint.lds : footprint.second_lds, data);
    if (access == Access::store || lanes[half] == exec) continue;
    for (int i = 0; i < dwords; ++i) fill_lanes(data[i], exec & ~lanes[half], 0);
  }
  if (access != Access::atomic) return;
  for (int i = 0; i < 2 * dwords; ++i) copy_lanes(lanes_of(wave, instruction.dst[0])[i], exec, exchanged[i]);
}

// What 16 lanes read is a matrix of kWidth-bit numbers with 16 columns, row after row. Each lane gets one column.
template <int kWidth>
void read_transposed(Wave& wave, const Instruction& instruction) {
  constexpr int kRows = kWidth == 6 ? 16 : 64 / kWidth;
  const uint64_t exec = active_lanes(wave);
  access_one(wave, instruction);
  if (!instruction.moves_data && exec == kAllLanes) return;
  std::array<Lanes, 4> columns{};
  for_each_lane(exec, [&](int lane) {
    for (int row = 0; row < kRows; ++row) {
      const int from = (lane & -16) + (row * 16 + lane % 16) / kRows;
      if (!has_lane(exec, from)) {
        throw InputError(std::string(instruction.opcode->name) +
                         " needs a lane that is inactive, for which the manual gives no rule; set EXEC to all ones");
      }
      if (!instruction.moves_data) continue;
      const uint64_t number = bits_at(wave, instruction.dst[0], from, lane % kRows * kWidth) & low_bits(kWidth);
      columns[row * kWidth / 32][lane] |= number << row * kWidth % 32;
      columns[row * kWidth / 32 + 1][lane] |= number << row * kWidth % 32 >> 32;
    }
  });
  for (int i = 0; instruction.moves_data && i < instruction.dst[0].range.count; ++i)
    copy_lanes(lanes_of(wave, instruction.dst[0])[i], exec, columns[i]);
}

// ds_*_src2 takes its operand from LDS, a number of dwords away. That number is in the offset or, if the offset's top
// bit is set, in the top of the address.
void access_with_lds_operand(Wave& wave, const Instruction& instruction) {
  Footprint& footprint = *wave.footprint;
  const Lanes& address = *lanes_of(wave, instruction.vector_address());
  const bool in_address = (instruction.immediate & 0x8000) != 0;
  Lanes target;
  Lanes source;
  set_lanes(target, [&](int lane) { return in_address ? address[lane] & low_bits(17) : address[lane]; });
  set_lanes(source, [&](int lane) {
    return target[lane] + 4 * sign_extend(in_address ? address[lane] >> 17 : instruction.immediate, 15);
  });
  const uint64_t exec = active_lanes(wave);
  std::array<Lanes, 2> data{};
  const uint64_t readable = exec & locate(wave, instruction, source, 0, footprint.second_lds);
  move_lds(wave, instruction, {Access::load, readable, instruction.access_bytes}, footprint.second_lds, data.data());
  lds_footprint(wave, exec & locate(wave, instruction, target, 0, footprint.lds));
  move_lds(wave, instruction, {Access::atomic, footprint.lds_lanes, instruction.access_bytes}, footprint.lds,
           data.data());
}

// ds_append and ds_consume move one counter by the number of active lanes, and give them all its old value.
template <int kDirection>
void count_lanes(Wave& wave, const Instruction& instruction) {
  const uint64_t exec = active_lanes(wave);
  const uint32_t address = ((wave.scalars[kM0] & 0xffff) + instruction.immediate) & ~3U;
  const bool in_range = address + 4 <= wave.lds.size();
  lds_footprint(wave, in_range ? exec & -exec : 0).lds.fill(address);
  uint32_t old = 0;
  if (in_range) {
    std::memcpy(&old, &wave.lds[address], sizeof old);
    const uint32_t updated = old + kDirection * std::popcount(exec);
    std::memcpy(&wave.lds[address], &updated, sizeof updated);
  }
  fill_lanes(*lanes_of(wave, instruction.dst[0]), exec, old);
}

// Each active lane reads the lane that source(lane) names, or 0 if that one is inactive.
template <class Source>
void pull(Wave& wave, const Instruction& instruction, const Lanes& data, Source source) {
  const uint64_t exec = active_lanes(wave);
  Lanes result;
  set_lanes(result, [&](int lane) { return has_lane(exec, source(lane)) ? data[source(lane)] : 0; });
  copy_lanes(*lanes_of(wave, instruction.dst[0]), exec, result);
  lds_footprint(wave, 0);
}

int addressed_lane(const Wave& wave, const Instruction& instruction, int lane) {
  return static_cast<int>(((*lanes_of(wave, instruction.vector_address()))[lane] + instruction.immediate) / 4 % kLanes);
}

void permute_backward(Wave& wave, const Instruction& instruction) {
  pull(wave, instruction, *lanes_of(wave, instruction.store_data()),
       [&](int lane) { return addressed_lane(wave, instruction, lane); });
}

void permute_forward(Wave& wave, const Instruction& instruction) {
  const Lanes& data = *lanes_of(wave, instruction.store_data());
  Lanes pushed{};
  for_each_lane(active_lanes(wave), [&](int lane) { pushed[addressed_lane(wave, instruction, lane)] = data[lane]; });
  pull(wave, instruction, pushed, [](int lane) { return lane; });
}

// The source lane within a half of the wave.
uint32_t swizzled_lane(uint32_t pattern, uint32_t lane, bool gfx9) {
  const uint32_t mask = pattern & 31;
  const uint32_t second = pattern >> 5 & 31;
  if (gfx9 && pattern >= 0xe000) return reverse_bits(lane) >> 27 >> std::popcount(mask) | (lane & mask);  // FFT
  if (gfx9 && pattern >= 0xc000) {                                                                        // rotate
    return (lane & mask) | (((pattern & 0x400) != 0 ? lane - second : lane + second) & ~mask & 31);
  }
  if (pattern >= 0x8000) return (lane & ~3U) | (pattern >> 2 * (lane & 3) & 3);
  return ((lane & mask) | second) ^ (pattern >> 10 & 31);
}

void swizzle(Wave& wave, const Instruction& instruction) {
  pull(wave, instruction, *lanes_of(wave, instruction.vector_address()), [&](int lane) {
    return (lane & kHalfWave) |
           swizzled_lane(instruction.immediate, lane % kHalfWave, instruction.features().lds_swizzle_rotates);
  });
}

void touch_nothing(Wave& wave, const Instruction& /*instruction*/) { lds_footprint(wave, 0); }

Definition& add_ds(OpcodeTable& table, OpcodeTable::NameParts name, Versions<Semantics> semantics, Access access,
                   uint8_t bytes) {
  return table.add(name, {semantics}).accessing(Space::lds, access, bytes);
}

void add_reads_and_writes(OpcodeTable& table) {
  constexpr Versions<Semantics> kOne = kVersions<access_one>;
  constexpr Versions<Semantics> kTwo = kVersions<access_two>;
  for (const auto& [type, bytes] : {std::pair{"b32", 4}, {"b64", 8}, {"b96", 12}, {"b128", 16}}) {
    add_ds(table, {"ds_read_", type}, kOne, Access::load, bytes);
    add_ds(table, {"ds_write_", type}, kOne, Access::store, bytes);
    if (bytes > 8) continue;
    for (const auto& [stride, rule] : {std::pair{"2_", Rule{}}, {"2st64_", kStride64}}) {
      add_ds(table, {"ds_read", stride, type}, kTwo, Access::load, bytes).with(kTwoAddresses).by(rule);
      add_ds(table, {"ds_write", stride, type}, kTwo, Access::store, bytes).with(kTwoAddresses).by(rule);
      add_ds(table, {"ds_wrxchg", stride, "rtn_", type}, kTwo, Access::atomic, bytes)
          .with(kTwoAddresses)
          .by(rule | kReturns)
          .atomic = [](uint64_t /*old*/, uint64_t data, uint64_t /*second*/, uint32_t /*mode*/) { return data; };
    }
  }
  for (const auto& [width, bytes] : {std::pair{"8", 1}, {"16", 2}}) {
    for (const auto& [half, rule] : {std::pair{"", Rule{}}, {"_d16", kLowHalf}, {"_d16_hi", kHighHalf}}) {
      add_ds(table, {"ds_read_u", width, half}, kOne, Access::load, bytes).by(rule);
      add_ds(table, {"ds_read_i", width, half}, kOne, Access::load, bytes).by(rule | kSigned);
      if (rule != kLowHalf) add_ds(table, {"ds_write_b", width, half}, kOne, Access::store, bytes).by(rule);
    }
  }
  for (const auto& [name, access] :
       {std::pair{"ds_read_addtid_b32", Access::load}, {"ds_write_addtid_b32", Access::store}}) {
    add_ds(table, {name}, access_by_thread_id, access, 4).with(kAddsThreadId).by(kNoAddress).reading(kImplicitM0);
  }
}

void add_lds_atomics(OpcodeTable& table) {
  for (const Atomic& atomic : atomics()) {
    if (atomic.lds_stem.empty()) continue;
    const auto add = [&](std::string_view stem, std::string_view form, Versions<Semantics> semantics, uint32_t rules) {
      add_ds(table, {"ds_", stem, form, atomic.lds_type}, semantics, Access::atomic, atomic.bytes).by(rules).atomic =
          atomic.function;
    };
    add(atomic.lds_stem, "_", kVersions<access_one>, atomic.rules);
    add(atomic.lds_stem, "_rtn_", kVersions<access_one>, atomic.rules | kReturns);
    if (atomic.rules == 0)
      add(atomic.lds_stem == "wrxchg" ? "write" : atomic.lds_stem, "_src2_", access_with_lds_operand, kNoData);
  }
  add_ds(table, {"ds_append"}, count_lanes<1>, Access::atomic, 4)
      .by(kNoAddress | kNoData | kReturns)
      .reading(kImplicitM0);
  add_ds(table, {"ds_consume"}, count_lanes<-1>, Access::atomic, 4)
      .by(kNoAddress | kNoData | kReturns)
      .reading(kImplicitM0);
}

void add_global_data_share(OpcodeTable& table) {
  const auto add = [&](std::string_view name, uint8_t bytes, uint32_t rules) {
    add_ds(table, {name}, refuse, Access::atomic, bytes)
        .on(Unit::lds, Control::other)
        .with(kNotExecutable)
        .by(rules | kNoData)
        .reading(kImplicitM0);
  };
  add("ds_ordered_count", 4, kReturns);
  for (const char* name : {"ds_gws_init", "ds_gws_sema_br", "ds_gws_barrier"}) add(name, 0, 0);
  for (const char* name : {"ds_gws_sema_v", "ds_gws_sema_p", "ds_gws_sema_release_all"}) add(name, 0, kNoAddress);
}

}  // namespace

bool drop_data(Instruction& instruction) {
  const Definition& row = definition_of(instruction);
  if (row.has(kNotExecutable) || instruction.gds) return false;
  if (row.access == Access::permute) {
    instruction.semantics = touch_nothing;
  } else if (row.unit == Unit::smem || row.space == Space::image || row.follows(kFormatted) ||
             (row.access != Access::load && row.follows(kNoData))) {
    return false;
  }
  instruction.moves_data = false;
  return true;
}

void add_lds(OpcodeTable& table) {
  add_reads_and_writes(table);
  add_lds_atomics(table);
  add_global_data_share(table);
  add_ds(table, {"ds_read_b64_tr_b4"}, read_transposed<4>, Access::load, 8).with(kExchangesLanes);
  add_ds(table, {"ds_read_b96_tr_b6"}, read_transposed<6>, Access::load, 12).with(kExchangesLanes);
  add_ds(table, {"ds_read_b64_tr_b8"}, read_transposed<8>, Access::load, 8).with(kExchangesLanes);
  add_ds(table, {"ds_read_b64_tr_b16"}, read_transposed<16>, Access::load, 8).with(kExchangesLanes);
  add_ds(table, {"ds_permute_b32"}, permute_forward, Access::permute, 4).by(kReturns);
  add_ds(table, {"ds_bpermute_b32"}, permute_backward, Access::permute, 4).by(kReturns);
  add_ds(table, {"ds_swizzle_b32"}, swizzle, Access::permute, 4).by(kReturns | kNoData);
  add_ds(table, {"ds_nop"}, touch_nothing, Access::permute, 0).by(kNoAddress | kNoData);
}

}  // namespace gcnsim::isa
