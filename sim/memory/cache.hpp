#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "sim/stall.hpp"
#include "sim/zeroed_array.hpp"

namespace gcnsim::sim {

// Divides by a number that is fixed for a run, and nearly always a power of two.
class Divisor {
 public:
  explicit Divisor(uint64_t value) : value_(value), shift_(std::has_single_bit(value) ? std::countr_zero(value) : -1) {}
  uint64_t value() const { return value_; }
  uint64_t quotient(uint64_t number) const { return shift_ >= 0 ? number >> shift_ : number / value_; }
  uint64_t remainder(uint64_t number) const { return shift_ >= 0 ? number & (value_ - 1) : number % value_; }

 private:
  uint64_t value_;
  int shift_;
};

// The tags of a set-associative cache with least-recently-used replacement. It holds no data: results come from
// isa::Memory, and a line only remembers when its data arrives.
class Cache {
 public:
  struct Line {
    uint64_t number;
    Cycle ready : 44;
    uint64_t dirty : 4;  // a bit for each 64 bytes
    uint64_t newer : 8;  // the set's ways form a ring
    uint64_t older : 8;
  };

  // `slices` equal parts, each of `bytes`. With no room for a line, it never hits. Each set keeps at least one
  // way, whatever `spare_ways` takes from it.
  Cache(uint64_t bytes, uint32_t line_bytes, uint32_t ways, uint32_t slices = 1, uint32_t spare_ways = 0);

  // The set of a line, from its position among the lines that map to the slice.
  size_t set_of(uint64_t position, uint32_t slice = 0) const {
    return slice * sets_.value() + sets_.remainder(position);
  }

  // The same, but each lap of the sets starts at a set of its own, so that no stride keeps to a few. Laps that differ
  // only in the bits that `seen`, a position, lacks start alike.
  size_t scattered_set_of(uint64_t position, uint64_t seen, uint32_t slice = 0) const {
    const uint64_t start = (sets_.quotient(seen) * 0x9e3779b97f4a7c15 >> 32) * sets_.value() >> 32;
    return set_of(position + start, slice);
  }

  // Asks the host's cache for the set.
  void prefetch(size_t set) const {
    __builtin_prefetch(&heads_[set]);
    __builtin_prefetch(&prints_[set * padded_ways_]);
    for (size_t way = 0; way < std::min(ways_, kWaysAtOnce); way += 4) __builtin_prefetch(&lines_[set * ways_ + way]);
  }

  // A hit makes the line the most recent.
  Line* find(size_t set, uint64_t number) {
    const int way = way_of(set, number);
    if (way < 0) return nullptr;
    promote(set, way);
    return &lines_[set * ways_ + way];
  }

  // Takes the least recent line's place, and leaves its `ready` for the caller to replace.
  Line& insert(size_t set, uint64_t number) {
    if (heads_[set] == 0) link_ring(set);
    Line* const ring = &lines_[set * ways_];
    const uint32_t way = ring[heads_[set] - 1].newer;
    heads_[set] = way + 1;
    prints_[set * padded_ways_ + way] = enabled_ ? fingerprint(number) : 0;
    ring[way].number = number;
    ring[way].dirty = 0;
    return ring[way];
  }

  // Makes the most recent line the next to go.
  void demote_newest(size_t set) { heads_[set] = lines_[set * ways_ + heads_[set] - 1].older + 1; }

  void invalidate(size_t set, uint64_t number) {
    if (const int way = way_of(set, number); way >= 0) {
      promote(set, way);
      demote_newest(set);
      prints_[set * padded_ways_ + way] = 0;
    }
  }

  void invalidate_all();

  template <class Visit>
  void for_each_line(const Visit& visit) {
    for (size_t set = 0; set < set_count_; ++set) {
      for (size_t way = 0; way < ways_ && heads_[set] != 0; ++way) visit(lines_[set * ways_ + way]);
    }
  }

 private:
  static constexpr size_t kWaysAtOnce = 16;

  // Never 0, which marks an empty way.
  static uint16_t fingerprint(uint64_t number) { return number * 0x9e3779b97f4a7c15 >> 48 | 1; }

  // Compares the fingerprints of many ways at once, and the line's own number only for a way that matches.
  int way_of(size_t set, uint64_t number) const {
    // Clang lowers an alias's alignment only in this spelling, and GCC loses it through `auto`.
    using Prints [[gnu::vector_size(2 * kWaysAtOnce), gnu::may_alias, gnu::aligned(2)]] = int16_t;
    using Words = uint64_t __attribute__((vector_size(sizeof(Prints))));
    const Prints* const prints{reinterpret_cast<const Prints*>(&prints_[set * padded_ways_])};
    const auto print = static_cast<int16_t>(fingerprint(number));
    Prints places = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    Prints matches = (prints[0] == print) & places;
    for (size_t i = 1; i < padded_ways_ / kWaysAtOnce; ++i) {
      places += static_cast<int16_t>(kWaysAtOnce);
      matches |= (prints[i] == print) & places;
    }
    const auto words = reinterpret_cast<Words>(matches);
    const Words halves = words | __builtin_shufflevector(words, words, 2, 3, 0, 1);
    const uint64_t folded = halves[0] | halves[1];
    if (folded == 0) return -1;
    // The way, if only one matches.
    const size_t way = (folded * 0x0001000100010001 >> 48) - 1;
    if (way < ways_ && holds(set, way, number)) [[likely]]
      return static_cast<int>(way);
    return search(set, number);
  }

  bool holds(size_t set, size_t way, uint64_t number) const {
    return prints_[set * padded_ways_ + way] != 0 && lines_[set * ways_ + way].number == number;
  }

  [[gnu::noinline]] int search(size_t set, uint64_t number) const;

  void promote(size_t set, uint32_t way) {
    Line* const ring = &lines_[set * ways_];
    const uint32_t newest = heads_[set] - 1;
    heads_[set] = way + 1;
    const uint32_t oldest = ring[newest].newer;
    if (way == newest || way == oldest) return;
    ring[ring[way].newer].older = ring[way].older;
    ring[ring[way].older].newer = ring[way].newer;
    ring[way].older = newest;
    ring[way].newer = oldest;
    ring[newest].newer = way;
    ring[oldest].older = way;
  }

  [[gnu::noinline]] void link_ring(size_t set);

  bool enabled_;
  Divisor sets_;  // in a slice
  size_t ways_;
  size_t padded_ways_;
  size_t set_count_;
  ZeroedArray<uint16_t> heads_;  // the most recent way, plus 1; 0 until the set is first used
  ZeroedArray<uint16_t> prints_;
  ZeroedArray<Line> lines_;
};

}  // namespace gcnsim::sim
