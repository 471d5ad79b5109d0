#pragma once

#include <array>
#include <cstdint>

#include "isa/opcode_table.hpp"
#include "isa/semantics/operands.hpp"

// Moving data between registers and memory, once a family has put its addresses in the footprint.

namespace gcnsim::isa {

// Scratch memory interleaves the dwords of a wave's lanes.
constexpr uint32_t kScratchStride = 4 * kLanes;

// What one step of an instruction does at each lane's address.
struct Request {
  Access access = Access::load;
  uint64_t lanes = 0;
  uint32_t bytes = 4;
  uint32_t dword_stride = 4;
  uint32_t offset = 0;  // added to each global address
};

// A load leaves zero-extended values in the requested lanes of `data`, and a store takes them from there. An atomic
// takes its operands from there, and leaves the old values.
// Global addresses are those of the footprint, and a stray one throws a LaneFault. LDS addresses must be in range.
void move_global(Wave& wave, const Instruction& instruction, const Request& request, Lanes* data);
void move_lds(Wave& wave, const Instruction& instruction, const Request& request,
              const std::array<uint32_t, kLanes>& addresses, Lanes* data);

// The same for a run of bytes at one address. `lane` is for the fault. With no `data`, nothing moves.
void move_bytes(Wave& wave, Access access, int lane, uint64_t address, uint32_t count, void* data);

// Makes a vector memory or LDS instruction leave its footprint and raise its faults, but move nothing. It then touches
// no vector register but its address. Returns false, and changes nothing, for the few that cannot.
bool drop_data(Instruction& instruction);

// The LDS bytes that the wave may reach. Before gfx9, M0 limits them too.
inline uint32_t lds_limit(const Wave& wave, const Instruction& instruction) {
  const auto size = static_cast<uint32_t>(wave.lds.size());
  return instruction.features().m0_bounds_lds && wave.scalars[kM0] < size ? wave.scalars[kM0] : size;
}

[[gnu::always_inline]] inline uint64_t lanes_within(const std::array<uint32_t, kLanes>& addresses, uint32_t bytes,
                                                    uint32_t limit) {
  return limit < bytes ? 0 : lanes_where([&](int lane) { return addresses[lane] <= limit - bytes; });
}

// The register side of a vector memory instruction. Whole dwords move straight from or to their registers; anything
// else passes through a copy here.
class Payload {
 public:
  Payload(Wave& wave, const Instruction& instruction, uint64_t exec)
      : wave_(wave), instruction_(instruction), row_(definition_of(instruction)), exec_(exec) {
    const bool whole = row_.access == Access::load ? row_.bytes >= 4 && !instruction.to_lds
                                                   : row_.access == Access::store && !row_.follows(kHighHalf | kNoData);
    data_ = whole && instruction.moves_data
                ? lanes_of(wave, row_.access == Access::load ? instruction.dst[0] : instruction.store_data())
                : stage();
  }

  Lanes* data() const { return data_; }

  // Writes what was loaded or returned. Active lanes other than `reached` were out of range, and get zeros.
  void finish(uint64_t reached) {
    if (row_.access != Access::store && (reached != exec_ || data_ == staged_.data())) deliver(reached);
  }

 private:
  Lanes* stage();
  void deliver(uint64_t reached);
  void move_own_lds(Access access);

  Wave& wave_;
  const Instruction& instruction_;
  const Definition& row_;
  uint64_t exec_;
  Lanes* data_;
  std::array<Lanes, 4> staged_;
};

// Writes 16-bit values into the half of a register that a d16 load names.
void write_half(const Instruction& instruction, Lanes& destination, uint64_t lanes, const Lanes& values);

// Adds the loads and stores that the buffer, flat, global and scratch families share, under `prefix`.
void add_loads_and_stores(OpcodeTable& table, std::string_view prefix, Space space, const Operation& operation);

// Adds the loads that may write LDS.
void add_narrow_loads(OpcodeTable& table, std::string_view prefix, Space space, const Operation& operation,
                      uint32_t rules);

}  // namespace gcnsim::isa
