#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "isa/wave.hpp"
#include "sim/gpu.hpp"

namespace gcnsim::sim {

// Turns the addresses of a vector memory instruction's lanes into cache lines, and cycles of the address unit.
class Coalescer {
 public:
  struct Line {
    __extension__ unsigned __int128 touched = 0;  // a bit for each byte
    uint64_t number = 0;
    uint32_t bytes = 0;
  };

  explicit Coalescer(const Gpu& gpu);

  void coalesce(const isa::Instruction& instruction, const isa::Footprint& footprint);

  // In the order in which lanes first touch them.
  std::span<const Line> lines() const { return {lines_.data(), count_}; }
  int32_t cycles() const { return cycles_; }

 private:
  static constexpr size_t kMostLines = 8 * isa::kLanes;

  void add_lanes(const isa::Footprint& footprint, uint64_t offset, uint32_t bytes);
  void add_range(uint64_t begin, uint64_t end);
  Line& line_for(uint64_t number);
  int32_t address_cycles(const isa::Instruction& instruction, const isa::Footprint& footprint, bool dense) const;

  AddressUnitFigures figures_;
  uint32_t line_shift_;
  size_t count_ = 0;
  int32_t cycles_ = 0;
  uint64_t highest_ = 0;  // line so far
  std::array<Line, kMostLines> lines_;
  // Where a line of that hash was last put. Stale entries are harmless, so it is never cleared.
  std::array<uint16_t, 2 * kMostLines> hints_{};
};

}  // namespace gcnsim::sim
