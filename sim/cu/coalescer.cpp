// Nearly all loads have addresses that never go down from lane to lane, and their lines can be listed in one pass.
// Everything else is merged line by line, with a bit for each byte.

#include "sim/cu/coalescer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "isa/semantics/operands.hpp"

namespace gcnsim::sim {
namespace {

constexpr int kQuads = isa::kLanes / 4;

// Whether all 64 lanes read one address, or follow each other with no gap.
bool is_dense(const isa::Footprint& footprint, uint32_t bytes) {
  const uint64_t stride = footprint.global[1] - footprint.global[0];
  if (footprint.global_lanes != UINT64_MAX || (stride != 0 && stride != bytes)) return false;
  uint64_t differs = 0;
  uint64_t expected = footprint.global[0];
  for (int lane = 0; lane < isa::kLanes; ++lane, expected += stride) differs |= footprint.global[lane] ^ expected;
  return differs == 0;
}

// The most distinct elements that fall on one of four banks.
int quad_conflict(const uint64_t* addresses, int element_shift) {
  std::array<int, 4> depths{};
  for (int i = 0; i < 4; ++i) {
    bool repeats = false;
    for (int j = 0; j < i; ++j) repeats |= (addresses[j] ^ addresses[i]) >> element_shift == 0;
    depths[(addresses[i] >> element_shift) % 4] += repeats ? 0 : 1;
  }
  return std::max(std::max(depths[0], depths[1]), std::max(depths[2], depths[3]));
}

}  // namespace

Coalescer::Coalescer(const Gpu& gpu)
    : coalesce_(isa::kVersions<recall>[isa::host_vectors()]),
      figures_(gpu.address_unit),
      line_bytes_(gpu.l1.line_bytes) {}

inline Coalesced Coalescer::recall(Coalescer& self, const isa::Instruction& instruction,
                                   const isa::Footprint& footprint) {
  const Addresses& addresses = footprint.global;
  // Narrow loads are dense or data-dependent, and quick to list either way.
  const bool is_tile = instruction.access_bytes > 4 || instruction.opcode->access == isa::Access::store;
  if (!is_tile || footprint.global_lanes != UINT64_MAX || footprint.dword_stride != 4)
    return run(self, instruction, footprint);
  const uint64_t origin = addresses[0] & -self.line_bytes_;
  auto hash = reinterpret_cast<uintptr_t>(instruction.opcode);
  for (const int lane : {0, 1, 4, 16, 63}) hash = hash * 0x2f0b4c47 + (addresses[lane] - origin);
  std::unique_ptr<Pattern>& known = self.patterns_[hash * 0x9e3779b97f4a7c15 >> (64 - kPatternBits)];
  if (!known) known = std::make_unique<Pattern>();
  uint64_t differs = known->opcode == instruction.opcode ? 0 : 1;
  for (int lane = 0; lane < isa::kLanes; ++lane) {
    differs |= (addresses[lane] - origin) ^ static_cast<uint64_t>(static_cast<int32_t>(known->offsets[lane]));
  }
  if (differs == 0) {
    std::ranges::transform(known->lines, self.lines_.begin(), [origin](LineRequest line) { return line + origin; });
    return known->result;
  }
  known->result = run(self, instruction, footprint);
  uint64_t cut = 0;
  for (int lane = 0; lane < isa::kLanes; ++lane) {
    known->offsets[lane] = addresses[lane] - origin;
    cut |= (addresses[lane] - origin + (1U << 31)) >> 32;
  }
  known->opcode = cut == 0 ? instruction.opcode : nullptr;
  known->lines.resize(self.count_);
  std::ranges::transform(known->result.lines, known->lines.begin(),
                         [origin](LineRequest line) { return line - origin; });
  return known->result;
}

inline Coalesced Coalescer::run(Coalescer& self, const isa::Instruction& instruction, const isa::Footprint& footprint) {
  self.count_ = self.bytes_ = 0;
  // A swizzled access goes a dword at a time.
  const bool swizzled = footprint.dword_stride != 4;
  const uint32_t pieces = swizzled ? std::clamp(instruction.access_bytes / 4, 1, 4) : 1;
  const uint32_t bytes = std::clamp<uint32_t>(pieces == 1 ? instruction.access_bytes : 4, 1, 16);
  const bool dense = footprint.global_lanes == 0 || is_dense(footprint, bytes);
  const Addresses& addresses = self.without_idle_lanes(footprint);
  const isa::Access access = instruction.opcode->access;
  const bool plain_load = access == isa::Access::load && pieces == 1;
  if (footprint.global_lanes == 0) {
    // It touches no line, but still passes through the address unit.
  } else if (plain_load && dense) {
    self.list_range(addresses.front(), addresses.back() + bytes);
  } else if (!plain_load || !self.list_ascending(addresses, bytes)) {
    for (uint64_t piece = 0; piece < pieces; ++piece) {
      const uint64_t offset = piece * footprint.dword_stride;
      if (dense) {
        self.add_range(addresses.front() + offset, addresses.back() + offset + bytes);
      } else {
        self.add_lanes(addresses, offset, bytes);
      }
    }
    if (access != isa::Access::load) self.mark_parts();
  }
  const auto for_lines = static_cast<int32_t>(std::round(self.figures_.line_cycles * static_cast<double>(self.count_)));
  const int32_t for_lanes = pieces * self.address_cycles(instruction, dense ? nullptr : &addresses, swizzled);
  Coalesced result{
      {self.lines_.data(), self.count_}, std::max(for_lanes, for_lines), static_cast<uint16_t>(self.bytes_)};
  if (access == isa::Access::atomic && self.count_ != 0) {
    result.repeats =
        (std::popcount(footprint.global_lanes) * instruction.access_bytes + result.bytes - 1) / result.bytes;
  }
  return result;
}

// An idle lane repeats the address of an active one, of its own four if there is one, which costs nothing.
inline const Coalescer::Addresses& Coalescer::without_idle_lanes(const isa::Footprint& footprint) {
  const uint64_t active = footprint.global_lanes;
  if (active == UINT64_MAX || active == 0) return footprint.global;
  filled_ = footprint.global;
  isa::for_each_lane(~active, [&](int lane) {
    const int quad = lane & ~3;
    const uint64_t before = active & ((uint64_t{1} << lane) - 1);
    const bool looks_ahead = before == 0 || (before >> quad == 0 && (active >> quad & 15) != 0);
    filled_[lane] =
        footprint.global[looks_ahead ? lane + std::countr_zero(active >> lane) : std::bit_width(before) - 1];
  });
  return filled_;
}

inline void Coalescer::list_range(uint64_t begin, uint64_t end) {
  const uint64_t first = begin & -line_bytes_;
  const uint64_t span = ((end - 1) & -line_bytes_) - first;
  size_t count = 0;
  for (uint64_t offset = 0; offset <= span; offset += line_bytes_) lines_[count++] = first + offset;
  count_ = count;
  bytes_ = end - begin;
}

// Returns false, and lists nothing, if an address is below the one before or an access straddles two lines.
inline bool Coalescer::list_ascending(const Addresses& addresses, uint32_t bytes) {
  const uint64_t line_mask = -line_bytes_;
  alignas(64) Addresses before;
  before[0] = addresses[0];
  std::copy_n(addresses.begin(), isa::kLanes - 1, before.begin() + 1);
  int64_t refused = 0;
  int64_t distinct = bytes;
  const uint64_t last_start = line_bytes_ - bytes;
  for (int lane = 0; lane < isa::kLanes; ++lane) {
    const auto step = static_cast<int64_t>(addresses[lane] - before[lane]);
    refused |= step | static_cast<int64_t>(last_start - (addresses[lane] & ~line_mask));
    distinct += step < int64_t{bytes} ? step : int64_t{bytes};
  }
  if (refused < 0) return false;
  const uint64_t opens_line =
      1 | isa::lanes_where([&](int lane) { return ((addresses[lane] ^ before[lane]) & line_mask) != 0; });
  size_t count = 0;
  isa::for_each_lane(opens_line, [&](int lane) { lines_[count++] = addresses[lane] & line_mask; });
  count_ = count;
  bytes_ = distinct;
  return true;
}

inline void Coalescer::add_lanes(const Addresses& addresses, uint64_t offset, uint32_t bytes) {
  uint64_t begin = addresses[0];
  uint64_t end = begin;
  for (const uint64_t address : addresses) {
    if (address - begin > end - begin) {
      add_range(begin + offset, end + offset);
      begin = end = address;
    }
    end = begin + std::max(end - begin, address + bytes - begin);
  }
  add_range(begin + offset, end + offset);
}

inline void Coalescer::add_range(uint64_t begin, uint64_t end) {
  while (begin != end) {
    const uint64_t within = begin & (line_bytes_ - 1);
    const uint64_t bytes = std::min(end - begin, line_bytes_ - within);
    ByteMask& touched = touched_[place_of(begin - within)];
    const ByteMask added = ~ByteMask{0} >> (128 - bytes) << within;
    const ByteMask repeated = added & touched;
    bytes_ += bytes;
    if (repeated != 0) bytes_ -= std::popcount<uint64_t>(repeated) + std::popcount<uint64_t>(repeated >> 64);
    touched |= added;
    begin += bytes;
  }
}

inline size_t Coalescer::place_of(uint64_t line) {
  const auto hash = [](uint64_t address) { return address * 0x9e3779b97f4a7c15 >> 52; };
  static_assert(std::tuple_size_v<decltype(hints_)> == 1 << 12);
  uint16_t& hint = hints_[hash(line)];
  if (hash(lines_[hint]) == hash(line) && hint < count_) {
    if (lines_[hint] == line) return hint;
    // Two lines share the hint, so only a search can tell.
    const size_t found = std::find(lines_.begin(), lines_.begin() + count_, line) - lines_.begin();
    if (found != count_) return found;
  }
  hint = count_;
  lines_[count_] = line;
  touched_[count_] = 0;
  return count_++;
}

inline void Coalescer::mark_parts() {
  const ByteMask whole = ~ByteMask{0} >> (128 - line_bytes_);
  for (size_t i = 0; i < count_; ++i) {
    const auto is_partial = [&](int first) {
      const auto bytes = static_cast<uint64_t>(touched_[i] >> first);
      return bytes != 0 && bytes != static_cast<uint64_t>(whole);
    };
    lines_[i] |= (touched_[i] == whole ? kWholeLine : 0) | (is_partial(0) || is_partial(64) ? kPartOfSector : 0) |
                 (static_cast<uint64_t>(touched_[i]) != 0 ? kFirst64Bytes : 0) |
                 (touched_[i] >> 64 != 0 ? kSecond64Bytes : 0);
  }
}

// `scattered` is null for a dense access.
inline int32_t Coalescer::address_cycles(const isa::Instruction& instruction, const Addresses* scattered,
                                         bool swizzled) const {
  const uint32_t bytes = std::max<uint32_t>(instruction.access_bytes, 1);
  const isa::Opcode& opcode = *instruction.opcode;
  const bool load = opcode.access == isa::Access::load && opcode.space != isa::Space::image;
  const bool narrow = load && (bytes <= 4 || swizzled);
  const bool compares = opcode.access == isa::Access::atomic && 4U * instruction.store_data().range.count > bytes;
  const int32_t base = compares ? 2 * figures_.cycles : load && bytes == 8 ? figures_.x2_cycles : figures_.cycles;
  if (scattered == nullptr) return narrow ? figures_.fast_cycles : base;

  const bool each_takes_one_step = bytes != 12 && figures_.quad_conflicts == 0;
  if (each_takes_one_step && !narrow) return base;
  bool adjacent = true;
  int steps = kQuads;
  for (const uint64_t* at = scattered->data(); at != scattered->data() + isa::kLanes; at += 4) {
    const uint64_t span = std::max(std::max(at[0], at[1]), std::max(at[2], at[3])) -
                          std::min(std::min(at[0], at[1]), std::min(at[2], at[3]));
    if (span < 4 * bytes) continue;
    if (each_takes_one_step) return base;
    adjacent = false;
    steps += bytes == 12 ? 1 : quad_conflict(at, std::countr_zero(std::max(bytes, 4U))) - 1;
  }
  return narrow && adjacent ? figures_.fast_cycles : base * steps / kQuads;
}

}  // namespace gcnsim::sim
