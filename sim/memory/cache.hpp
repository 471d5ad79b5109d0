#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "sim/prefetch.hpp"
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
    Cycle ready : 56;
    uint64_t dirty : 8;  // a bit for each 64 bytes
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
    prefetch_bytes(&tags_[set * padded_ways_]);
    prefetch_bytes(&ages_[set * padded_ways_]);
    prefetch_bytes(&lines_[set * padded_ways_], kWaysAtOnce * sizeof(Line));
  }

  void prefetch_tags() const {
    prefetch_bytes(&tags_[0], set_count_ * padded_ways_ * sizeof(uint32_t));
    prefetch_bytes(&ages_[0], set_count_ * padded_ways_);
  }

  // A hit makes the line the most recent.
  Line* find(size_t set, uint64_t number) {
    const size_t first = set * padded_ways_;
    const int way = way_of(first, number);
    if (way < 0) return nullptr;
    promote(first, way);
    return &lines_[first + way];
  }

  // Takes the least recent line's place.
  Line& insert(size_t set, uint64_t number) {
    const size_t first = set * padded_ways_;
    const auto oldest = static_cast<uint8_t>(ways_ - 1);
    const int way = first_way([&](size_t group) { return bits_of(ages_at(first, group) == oldest); });
    promote(first, way);
    tags_[first + way] = enabled_ ? tag_of(number) : 0;
    return lines_[first + way] = {};
  }

  // Makes the most recent line the next to go.
  void demote_newest(size_t set) {
    const size_t first = set * padded_ways_;
    const auto oldest = static_cast<uint8_t>(ways_ - 1);
    for (size_t group = 0; group < padded_ways_; group += kWaysAtOnce) {
      const Ages ages = ages_at(first, group);
      set_ages(first, group, ages == 0 ? oldest : ages <= oldest ? ages - 1 : ages);
    }
  }

  void invalidate(size_t set, uint64_t number) {
    const size_t first = set * padded_ways_;
    if (const int way = way_of(first, number); way >= 0) {
      promote(first, way);
      demote_newest(set);
      tags_[first + way] = 0;
    }
  }

  void invalidate_all();

  template <class Visit>
  void for_each_line(const Visit& visit) {
    for (size_t i = 0; i < set_count_ * padded_ways_; ++i) {
      if (tags_[i] != 0) visit(lines_[i]);
    }
  }

  // Most sets will be touched.
  void use_large_pages();

 private:
  static constexpr size_t kWaysAtOnce = 16;
  using Tags [[gnu::vector_size(4 * kWaysAtOnce)]] = uint32_t;
  using Ages [[gnu::vector_size(kWaysAtOnce)]] = uint8_t;
  using Flags [[gnu::vector_size(kWaysAtOnce)]] = int8_t;
  static constexpr Ages kWayNumbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

  // Never 0, which marks an empty way. Two lines of one stretch of 2^31 never share a tag, and other pairs do one time
  // in 2^31.
  static uint32_t tag_of(uint64_t number) { return (number ^ (number >> 31) * 0x9e3779b97f4a7c15 >> 32) | 1U << 31; }

  static uint32_t bits_of(Flags flags) {
#ifdef __SSE2__
    return _mm_movemask_epi8(reinterpret_cast<__m128i>(flags));
#else
    uint32_t bits = 0;
    for (size_t way = 0; way < kWaysAtOnce; ++way) bits |= (flags[way] & 1U) << way;
    return bits;
#endif
  }

  // matches(first way of a group) has a bit for each of its ways. Four groups are tried with no branch between them.
  template <class Matches>
  int first_way(const Matches& matches) const {
    if (padded_ways_ == kWaysAtOnce) {
      const uint32_t bits = matches(0);
      return bits == 0 ? -1 : std::countr_zero(bits);
    }
    for (size_t group = 0; group < padded_ways_; group += 4 * kWaysAtOnce) {
      uint64_t bits = 0;
#pragma GCC unroll 4
      for (size_t i = 0; i < 4 * kWaysAtOnce; i += kWaysAtOnce) bits |= uint64_t{matches(group + i)} << i;
      if (bits != 0) return static_cast<int>(group) + std::countr_zero(bits);
    }
    return -1;
  }

  int way_of(size_t first, uint64_t number) const {
    return first_way([&, tag = tag_of(number)](size_t group) {
      Tags tags;
      std::memcpy(&tags, &tags_[first + group], sizeof tags);
      return bits_of(__builtin_convertvector(tags == tag, Flags));
    });
  }

  // A set's ages are 0 for its most recent line and so on. They are stored so that all zeros is a valid order.
  Ages ages_at(size_t first, size_t group) const {
    Ages stored;
    std::memcpy(&stored, &ages_[first + group], sizeof stored);
    return stored ^ (kWayNumbers + static_cast<uint8_t>(group));
  }

  void set_ages(size_t first, size_t group, Ages ages) {
    ages ^= kWayNumbers + static_cast<uint8_t>(group);
    std::memcpy(&ages_[first + group], &ages, sizeof ages);
  }

  void promote(size_t first, int way) {
    const auto own = static_cast<uint8_t>(ages_[first + way] ^ way);
    for (size_t group = 0, end = padded_ways_; group < end; group += kWaysAtOnce) {
      const Ages ages = ages_at(first, group);
      set_ages(first, group, (ages - reinterpret_cast<Ages>(ages < own)) & reinterpret_cast<Ages>(ages != own));
    }
  }

  bool enabled_;
  Divisor sets_;  // in a slice
  size_t ways_;
  size_t padded_ways_;  // one group, or a multiple of four
  size_t set_count_;
  ZeroedArray<uint32_t> tags_;
  ZeroedArray<uint8_t> ages_;
  ZeroedArray<Line> lines_;
};

}  // namespace gcnsim::sim
