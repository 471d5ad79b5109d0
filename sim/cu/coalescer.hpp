#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "isa/wave.hpp"
#include "sim/gpu.hpp"

namespace gcnsim::sim {

// A cache line's address. For a store, its low bits say what part is written.
using LineRequest = uint64_t;
constexpr LineRequest kWholeLine = 1;
constexpr LineRequest kFirst64Bytes = 2;
constexpr LineRequest kSecond64Bytes = 4;
constexpr LineRequest kPartOfSector = 8;  // some 64 bytes are written, but not all of them
constexpr LineRequest kLineParts = kWholeLine | kFirst64Bytes | kSecond64Bytes | kPartOfSector;

// What the address unit makes of one instruction.
struct Coalesced {
  std::span<const LineRequest> lines;  // in the order in which lanes first touch them
  int32_t cycles = 0;
  uint16_t bytes = 0;    // distinct ones that the lanes ask for
  uint16_t repeats = 0;  // how many of an atomic's lanes share an address, on average
  bool cache_swizzled = false;
};

// Turns the addresses of a vector memory instruction's lanes into cache lines, and cycles of the address unit.
class Coalescer {
 public:
  explicit Coalescer(const Gpu& gpu);

  // The lines are valid until the next call.
  Coalesced coalesce(const isa::Instruction& instruction, const isa::Footprint& footprint) {
    return coalesce_(*this, instruction, footprint);
  }

 private:
  using Addresses = std::array<uint64_t, isa::kLanes>;
  __extension__ using ByteMask = unsigned __int128;
  static constexpr size_t kMostLines = 8 * isa::kLanes;

  // A scattered access that was worked out before. Moved by whole lines, it touches the same lines moved.
  struct Pattern {
    alignas(64) std::array<uint32_t, isa::kLanes> offsets{};  // from the first lane's line
    const isa::Opcode* opcode = nullptr;
    Coalesced result;
    std::vector<LineRequest> lines;
  };
  static constexpr int kPatternBits = 7;

  static Coalesced recall(Coalescer& self, const isa::Instruction& instruction, const isa::Footprint& footprint);
  static Coalesced run(Coalescer& self, const isa::Instruction& instruction, const isa::Footprint& footprint);
  const Addresses& without_idle_lanes(const isa::Footprint& footprint);
  void list_range(uint64_t begin, uint64_t end);
  bool list_ascending(const Addresses& addresses, uint32_t bytes);
  void add_lanes(const Addresses& addresses, uint64_t offset, uint32_t bytes);
  void add_range(uint64_t begin, uint64_t end);
  size_t place_of(uint64_t line);
  void mark_parts();
  int32_t address_cycles(const isa::Instruction& instruction, const Addresses* scattered, bool swizzled) const;

  Coalesced (*coalesce_)(Coalescer&, const isa::Instruction&, const isa::Footprint&);  // compiled for this host
  AddressUnitFigures figures_;
  uint64_t line_bytes_;
  size_t count_ = 0;
  uint64_t bytes_ = 0;
  alignas(64) Addresses filled_;
  std::array<LineRequest, kMostLines> lines_{};
  std::array<ByteMask, kMostLines> touched_;
  // Where a line of that hash was last put. Stale entries are harmless, so it is never cleared.
  std::array<uint16_t, 4096> hints_{};
  std::array<std::unique_ptr<Pattern>, 1 << kPatternBits> patterns_;
};

}  // namespace gcnsim::sim
