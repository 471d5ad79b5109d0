#include "isa/semantics/transfer.hpp"

#include <fmt/core.h>

#include <cstring>

#include "isa/semantics/dropped_stores.hpp"
#include "isa/semantics/numbers.hpp"
#include "isa/semantics/store_buffer.hpp"

namespace gcnsim::isa {
namespace {

constexpr int kRow = 16;  // lanes, as in a tile that is 16 work-items wide

// Host memory that holds all the requested lanes: a lane's data is at `bytes + (address - origin)`.
template <class Address>
struct Window {
  uint8_t* bytes;
  Address origin;
  const std::array<Address, kLanes>& addresses;

  uint8_t* at(int lane) const { return bytes + static_cast<Address>(addresses[lane] - origin); }

  // Whether, within each row, every lane is `step` bytes after the one before.
  [[gnu::always_inline]] bool rows_advance_by(Address step) const {
    alignas(64) std::array<Address, kRow> differences{};
#pragma GCC unroll 4
    for (int row = 0; row < kLanes; row += kRow) {
      const Address first = addresses[row];
      for (int i = 0; i < kRow; ++i) differences[i] |= (addresses[row + i] - first) ^ step * i;
    }
    Address any = 0;
    for (const Address difference : differences) any |= difference;
    return any == 0;
  }
};

template <class Unit, bool kLoads>
[[gnu::always_inline]] inline void move_unit(uint8_t* memory, uint32_t& value) {
  auto unit = static_cast<Unit>(value);
  if (kLoads) {
    std::memcpy(&unit, memory, sizeof unit);
    value = unit;
  } else {
    std::memcpy(memory, &unit, sizeof unit);
  }
}

template <class Unit, int kCount, bool kLoads>
[[gnu::always_inline]] inline void move_lane(uint8_t* memory, size_t stride, Lanes* data, int lane) {
#pragma GCC unroll 4
  for (int i = 0; i < kCount; ++i) move_unit<Unit, kLoads>(memory + i * stride, data[i][lane]);
}

// Rows of consecutive or equal addresses take no gather.
template <class Unit, int kCount, bool kLoads, class Address>
[[gnu::always_inline]] inline void move_all_lanes(const Window<Address>& window, Lanes* data) {
  constexpr Address kBytes = sizeof(Unit) * kCount;
  const Address step = window.addresses[1] - window.addresses[0];
  if (step == kBytes && window.rows_advance_by(kBytes)) {
#pragma GCC unroll 4
    for (int row = 0; row < kLanes; row += kRow) {
      uint8_t* start = window.at(row);
      GCNSIM_EACH_LANE
      for (int i = 0; i < kRow; ++i) move_lane<Unit, kCount, kLoads>(start + size_t{kBytes} * i, 4, data, row + i);
    }
  } else if (kLoads && step == 0 && window.rows_advance_by(0)) {
#pragma GCC unroll 4
    for (int row = 0; row < kLanes; row += kRow) {
      for (int dword = 0; dword < kCount; ++dword) {
        uint32_t value = 0;
        move_unit<Unit, true>(window.at(row) + 4 * dword, value);
        GCNSIM_EACH_LANE
        for (int i = 0; i < kRow; ++i) data[dword][row + i] = value;
      }
    }
  } else if constexpr (kCount == 2 || kCount == 4) {
    // Whole lanes move to or from a packed copy, which vectors then turn into registers.
    alignas(64) std::array<uint8_t, size_t{kBytes} * kLanes> packed;
    const auto turn = [&] {
      GCNSIM_EACH_LANE
      for (int lane = 0; lane < kLanes; ++lane) move_lane<Unit, kCount, kLoads>(&packed[kBytes * lane], 4, data, lane);
    };
    if (!kLoads) turn();
#pragma GCC unroll 8
    for (int lane = 0; lane < kLanes; ++lane) {
      std::memcpy(kLoads ? &packed[kBytes * lane] : window.at(lane), kLoads ? window.at(lane) : &packed[kBytes * lane],
                  kBytes);
    }
    if (kLoads) turn();
  } else {
#pragma GCC unroll 4
    for (int lane = 0; lane < kLanes; ++lane) move_lane<Unit, kCount, kLoads>(window.at(lane), 4, data, lane);
  }
}

// Each lane moves kCount Units. Lanes go in order, so the highest of several stores to one address wins.
template <class Unit, int kCount, bool kLoads, class Address>
[[gnu::always_inline]] inline void move_units(Window<Address> window, const Request& request, Lanes* data) {
  const size_t stride = kCount == 1 ? 4 : request.dword_stride;
  if (request.lanes == kAllLanes && stride == 4) return move_all_lanes<Unit, kCount, kLoads>(window, data);
  for_each_lane(request.lanes, [&](int lane) { move_lane<Unit, kCount, kLoads>(window.at(lane), stride, data, lane); });
}

template <bool kLoads, class Address>
[[gnu::always_inline]] inline void move_window(const Window<Address>& window, const Request& request, Lanes* data) {
  switch (request.bytes) {
    case 1:
      return move_units<uint8_t, 1, kLoads>(window, request, data);
    case 2:
      return move_units<uint16_t, 1, kLoads>(window, request, data);
    case 4:
      return move_units<uint32_t, 1, kLoads>(window, request, data);
    case 8:
      return move_units<uint32_t, 2, kLoads>(window, request, data);
    case 12:
      return move_units<uint32_t, 3, kLoads>(window, request, data);
    default:
      return move_units<uint32_t, 4, kLoads>(window, request, data);
  }
}

// One lane's bytes, for the paths that go lane by lane.
using LaneBytes = std::array<uint32_t, 4>;

// The LDS's atomics follow MODE, and so do those of gfx6's and gfx7's L2. Later L2s flush f32 denormals and no others.
uint32_t l2_mode(const Wave& wave, const Instruction& instruction) {
  return instruction.features().atomics_follow_mode ? wave.scalars[kMode] : kKeepF64Inputs | kKeepF64Outputs;
}

// Runs a request one lane at a time, through move(access, lane, bytes). `mode` is for atomics.
template <class Move>
[[gnu::noinline]] void move_each_lane(const Instruction& instruction, const Request& request, uint32_t mode,
                                      Lanes* data, Move move) {
  const uint32_t dwords = (request.bytes + 3) / 4;
  for_each_lane(request.lanes, [&](int lane) {
    const auto operand = [&](uint32_t first) {
      return data[first][lane] | (dwords > 1 ? uint64_t{data[first + 1][lane]} << 32 : 0);
    };
    LaneBytes value{};
    if (request.access == Access::store) {
      for (uint32_t i = 0; i < dwords; ++i) value[i] = data[i][lane];
      return move(Access::store, lane, value);
    }
    move(Access::load, lane, value);
    if (request.access == Access::atomic) {
      const Definition& row = definition_of(instruction);
      const uint64_t updated = row.atomic(value[0] | uint64_t{value[1]} << 32, operand(0),
                                          row.follows(kSecondData) ? operand(dwords) : 0, mode);
      LaneBytes stored = {static_cast<uint32_t>(updated), static_cast<uint32_t>(updated >> 32)};
      move(Access::store, lane, stored);
    }
    for (uint32_t i = 0; i < dwords; ++i) data[i][lane] = value[i];
  });
}

void copy_bytes(Access access, uint8_t* memory, void* data, uint32_t count) {
  std::memcpy(access == Access::load ? data : memory, access == Access::load ? memory : data, count);
}

template <class Address>
[[gnu::always_inline]] inline void move_through(const Window<Address>& window, const Instruction& instruction,
                                                const Request& request, uint32_t mode, Lanes* data) {
  if (request.access == Access::load) return move_window<true>(window, request, data);
  if (request.access == Access::store) return move_window<false>(window, request, data);
  move_each_lane(instruction, request, mode, data, [&](Access access, int lane, LaneBytes& value) {
    if (request.bytes == 4) return copy_bytes(access, window.at(lane), value.data(), 4);
    copy_bytes(access, window.at(lane), value.data(), 8);
  });
}

// For lanes in several regions, stray lanes, and unaligned accesses to interleaved memory.
[[gnu::noinline]] void move_global_slowly(Wave& wave, const Instruction& instruction, const Request& request,
                                          Lanes* data) {
  move_each_lane(
      instruction, request, l2_mode(wave, instruction), data, [&](Access access, int lane, LaneBytes& value) {
        uint64_t address = wave.footprint->global[lane] + request.offset;
        for (uint32_t done = 0; done < request.bytes;) {
          const uint32_t rest = request.bytes - done;
          const uint32_t count = request.dword_stride == 4 ? rest : std::min<uint32_t>(rest, 4 - address % 4);
          move_bytes(wave, access, lane, address, count,
                     instruction.moves_data ? reinterpret_cast<uint8_t*>(value.data()) + done : nullptr);
          done += count;
          address = address / 4 * 4 + request.dword_stride;
        }
      });
}

bool is_scratch(const Memory::Region& region) { return region.address == kScratchArena; }

// In a run that leaves out stores: whether the access does anything.
bool is_carried_out(DroppedStores& dropped, const Memory::Region& region, Access access, bool moves_data) {
  if (moves_data && access != Access::store) dropped.note_load(region);
  if (access == Access::load) return moves_data;
  if (moves_data && is_scratch(region)) return true;
  dropped.note_store(region);
  return false;
}

[[gnu::always_inline]] inline void buffer_store(StoreBuffer& buffer, const Window<uint64_t>& window,
                                                const Request& request, Lanes* data) {
  const uint32_t bytes = request.bytes;
  alignas(64) std::array<uint32_t, kLanes> offsets;
  set_lanes(offsets, [bytes](int lane) { return bytes * lane; });
  uint8_t* const packed = buffer.begin_store(size_t{bytes} * kLanes);
  move_window<false>(Window<uint32_t>{packed, 0, offsets}, {Access::store, kAllLanes, bytes}, data);
  if (request.lanes != kAllLanes || !window.rows_advance_by(bytes)) {
    return for_each_lane(request.lanes, [&](int lane) { buffer.add(window.at(lane), bytes, packed + offsets[lane]); });
  }
  for (int row = 0; row < kLanes; row += kRow) buffer.add(window.at(row), kRow * bytes, packed + offsets[row]);
}

[[gnu::always_inline]] inline bool may_cover(const StoreBuffer& buffer, const Window<uint64_t>& window, uint64_t last,
                                             uint64_t extent) {
  if (!buffer.may_cover(window.bytes, window.bytes + last + extent)) return false;
  uint64_t lowest = last;
  uint64_t highest = 0;
  for (const uint64_t address : window.addresses) {
    lowest = std::min(lowest, address - window.origin);
    highest = std::max(highest, address - window.origin);
  }
  return buffer.may_cover(window.bytes + lowest, window.bytes + std::min(highest, last) + extent);
}

[[gnu::always_inline]] inline void move_global_lanes(Wave& wave, const Instruction& instruction, const Request& request,
                                                     Lanes* data) {
  const std::array<uint64_t, kLanes>& addresses = wave.footprint->global;
  const bool writes = request.access != Access::load;
  const Memory::Region* region = wave.memory->find(addresses[std::countr_zero(request.lanes)] + request.offset, writes);
  const uint64_t extent = request.bytes <= 4 ? request.bytes : (request.bytes / 4 - 1) * request.dword_stride + 4;
  if (region == nullptr || region->size < extent || (writes && !region->writable)) {
    return move_global_slowly(wave, instruction, request, data);
  }
  const uint64_t origin = region->address - request.offset;
  const uint64_t last = region->size - extent;
  const uint32_t alignment = request.dword_stride == 4 ? 0 : std::min(request.bytes, 4U) - 1;
  // Negative if the lane lies outside the region, or is unaligned where that matters.
  const auto fit = [&](int lane) {
    const uint64_t offset = addresses[lane] - origin;
    return static_cast<int64_t>(offset | (last - offset) | -(addresses[lane] & alignment));
  };
  int64_t worst = 0;
  for (int lane = 0; lane < kLanes; ++lane) worst |= fit(lane);
  if ((worst < 0 && (lanes_where([&](int lane) { return fit(lane) < 0; }) & request.lanes) != 0) ||
      (request.access == Access::atomic && extent != request.bytes)) {
    return move_global_slowly(wave, instruction, request, data);
  }
  const Window<uint64_t> window{region->bytes, origin, addresses};
  if (wave.dropped_stores != nullptr) {
    if (!is_carried_out(*wave.dropped_stores, *region, request.access, instruction.moves_data)) return;
  } else if (wave.stores != nullptr && !is_scratch(*region)) {
    if (request.access == Access::store && extent == request.bytes)
      return buffer_store(*wave.stores, window, request, data);
    if (writes || (wave.stores->has_own() && may_cover(*wave.stores, window, last, extent))) {
      return move_global_slowly(wave, instruction, request, data);
    }
  }
  move_through(window, instruction, request, l2_mode(wave, instruction), data);
}

[[gnu::always_inline]] inline void move_lds_lanes(Wave& wave, const Instruction& instruction, const Request& request,
                                                  const std::array<uint32_t, kLanes>& addresses, Lanes* data) {
  move_through(Window<uint32_t>{wave.lds.data(), 0, addresses}, instruction, request, wave.scalars[kMode], data);
}

void move_piece(StoreBuffer* buffer, Access access, uint8_t* memory, uint8_t* data, uint32_t count) {
  if (buffer != nullptr && access == Access::store) {
    return buffer->add(memory, count, static_cast<uint8_t*>(std::memcpy(buffer->begin_store(count), data, count)));
  }
  copy_bytes(access, memory, data, count);
  if (buffer != nullptr) buffer->forward(memory, count, data);
}

struct NarrowLoad {
  std::string_view name;
  uint8_t bytes;
  uint32_t rules;
};
constexpr std::array<NarrowLoad, 5> kNarrowLoads = {
    {{"ubyte", 1, 0}, {"sbyte", 1, kSigned}, {"ushort", 2, 0}, {"sshort", 2, kSigned}, {"dword", 4, 0}}};

}  // namespace

void move_global(Wave& wave, const Instruction& instruction, const Request& request, Lanes* data) {
  if (request.lanes != 0) kVersions<move_global_lanes>[instruction.host](wave, instruction, request, data);
}

void move_lds(Wave& wave, const Instruction& instruction, const Request& request,
              const std::array<uint32_t, kLanes>& addresses, Lanes* data) {
  if (instruction.moves_data) kVersions<move_lds_lanes>[instruction.host](wave, instruction, request, addresses, data);
}

void move_bytes(Wave& wave, Access access, int lane, uint64_t address, uint32_t count, void* data) {
  const bool writes = access != Access::load;
  for (uint32_t done = 0; done < count;) {
    const uint64_t next = address + done;
    const Memory::Region* region = wave.memory->find(next, writes);
    if (region == nullptr || (writes && !region->writable)) {
      throw LaneFault{lane, fmt::format("{} {} bytes at {:#x}, {} {}{}", writes ? "writes" : "reads", count, address,
                                        done == 0 ? "which is" : "reaching", wave.memory->describe(next),
                                        region == nullptr ? "" : " and is read-only")};
    }
    const auto piece = static_cast<uint32_t>(std::min<uint64_t>(count - done, region->size - (next - region->address)));
    if (wave.dropped_stores == nullptr || is_carried_out(*wave.dropped_stores, *region, access, data != nullptr)) {
      move_piece(is_scratch(*region) ? nullptr : wave.stores, access, region->bytes + (next - region->address),
                 static_cast<uint8_t*>(data) + done, piece);
    }
    done += piece;
  }
}

// A load into LDS, or a store from it, uses one dword for each lane from the address in M0. A wider load uses four,
// even if it fills only three.
void Payload::move_own_lds(Access access) {
  Footprint& footprint = *wave_.footprint;
  const uint32_t address_bits = row_.follows(kLoadsLds) || instruction_.features().far_lds_transfers ? 0x3fffc : 0xffff;
  const uint32_t first = (wave_.scalars[kM0] & address_bits) + instruction_.immediate;
  const uint32_t bytes = instruction_.lds_bytes();
  set_lanes(footprint.lds, [&](int lane) { return first + std::bit_ceil(bytes) * lane; });
  footprint.lds_lanes = exec_ & lanes_within(footprint.lds, bytes, wave_.lds.size());
  move_lds(wave_, instruction_, {access, footprint.lds_lanes, bytes}, footprint.lds, staged_.data());
}

Lanes* Payload::stage() {
  if (row_.access == Access::load) return staged_.data();
  if (!instruction_.moves_data) return staged_.data();
  if (row_.follows(kNoData)) {
    staged_[0].fill(0);
    move_own_lds(Access::load);
    return staged_.data();
  }
  const Operand& data = instruction_.store_data();
  std::copy_n(lanes_of(wave_, data), data.range.count, staged_.begin());
  if (row_.space == Space::lds && row_.follows(kSecondData)) {
    std::copy_n(lanes_of(wave_, instruction_.scalar_base()), data.range.count, staged_.begin() + data.range.count);
  }
  if (row_.follows(kHighHalf)) set_lanes(staged_[0], [&](int lane) { return staged_[0][lane] >> 16; });
  return staged_.data();
}

void Payload::deliver(uint64_t reached) {
  if (!instruction_.moves_data) {
    if (instruction_.to_lds) move_own_lds(Access::store);
    return;
  }
  const int dwords = (row_.bytes + 3) / 4;
  if (reached != exec_) {
    for (int i = 0; i < dwords; ++i) fill_lanes(data_[i], exec_ & ~reached, 0);
  }
  if (data_ != staged_.data()) return;
  Lanes& first = staged_[0];
  if (row_.follows(kSigned))
    set_lanes(first, [&, width = 8 * row_.bytes](int lane) { return sign_extend(first[lane], width); });
  if (instruction_.to_lds) return move_own_lds(Access::store);
  if (!instruction_.dst[0].is_register()) return;
  Lanes* destination = lanes_of(wave_, instruction_.dst[0]);
  if (row_.follows(kLowHalf | kHighHalf)) return write_half(instruction_, *destination, exec_, first);
  for (int i = 0; i < dwords; ++i) copy_lanes(destination[i], exec_, staged_[i]);
}

void write_half(const Instruction& instruction, Lanes& destination, uint64_t lanes, const Lanes& values) {
  const int shift = definition_of(instruction).follows(kHighHalf) ? 16 : 0;
  const uint32_t kept = instruction.modifiers.dst_unused == Unused::preserve ? 0xffff0000 >> shift : 0;
  set_lanes(destination, lanes,
            [&](int lane) { return (values[lane] & 0xffff) << shift | (destination[lane] & kept); });
}

void add_narrow_loads(OpcodeTable& table, std::string_view prefix, Space space, const Operation& operation,
                      uint32_t rules) {
  for (const NarrowLoad& load : kNarrowLoads) {
    table.add({prefix, "_load_", (rules & kLoadsLds) != 0 ? "lds_" : "", load.name}, operation)
        .accessing(space, Access::load, load.bytes)
        .by(load.rules | rules);
  }
}

void add_loads_and_stores(OpcodeTable& table, std::string_view prefix, Space space, const Operation& operation) {
  const auto add = [&](Access access, std::string_view name, std::string_view half, uint8_t bytes, uint32_t rules = 0) {
    table.add({prefix, access == Access::load ? "_load_" : "_store_", name, half}, operation)
        .accessing(space, access, bytes)
        .by(rules);
  };
  add_narrow_loads(table, prefix, space, operation, 0);
  for (const NarrowLoad& load : {kNarrowLoads[0], kNarrowLoads[1], NarrowLoad{"short", 2, 0}}) {
    add(Access::load, load.name, "_d16", load.bytes, load.rules | kLowHalf);
    add(Access::load, load.name, "_d16_hi", load.bytes, load.rules | kHighHalf);
  }
  for (const auto& [name, bytes] : {std::pair{"byte", 1}, {"short", 2}}) {
    add(Access::store, name, "", bytes);
    add(Access::store, name, "_d16_hi", bytes, kHighHalf);
  }
  add(Access::store, "dword", "", 4);
  for (const auto& [name, bytes] : {std::pair{"dwordx2", 8}, {"dwordx3", 12}, {"dwordx4", 16}}) {
    add(Access::load, name, "", bytes);
    add(Access::store, name, "", bytes);
  }
}

}  // namespace gcnsim::isa
