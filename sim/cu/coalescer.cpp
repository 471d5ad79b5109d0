#include "sim/cu/coalescer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gcnsim::sim {
namespace {

constexpr int kQuads = isa::kLanes / 4;

// Whether all 64 lanes read one address, or follow each other with no gap.
bool is_dense(const isa::Footprint& footprint, uint32_t bytes) {
  const uint64_t stride = footprint.global[1] - footprint.global[0];
  if (footprint.global_lanes != UINT64_MAX || (stride != 0 && stride != bytes)) return false;
  uint64_t differs = 0;
  for (int lane = 2; lane < isa::kLanes; ++lane)
    differs |= (footprint.global[lane] - footprint.global[lane - 1]) ^ stride;
  return differs == 0;
}

// The addresses of four lanes. An idle one repeats an active one's, which costs nothing.
std::array<uint64_t, 4> quad_addresses(const isa::Footprint& footprint, int quad) {
  const uint32_t active = footprint.global_lanes >> (4 * quad) & 15;
  const uint64_t* lanes = &footprint.global[4 * quad];
  if (active == 15) return {lanes[0], lanes[1], lanes[2], lanes[3]};
  std::array<uint64_t, 4> addresses{};
  for (int i = 0; i < 4 && active != 0; ++i)
    addresses[i] = lanes[(active >> i & 1) != 0 ? i : std::countr_zero(active)];
  return addresses;
}

// The most distinct elements that fall on one of four banks.
int quad_conflict(std::array<uint64_t, 4> addresses, int element_shift) {
  std::array<int, 4> depths{};
  for (int i = 0; i < 4; ++i) {
    addresses[i] >>= element_shift;
    bool repeats = false;
    for (int j = 0; j < i; ++j) repeats |= addresses[j] == addresses[i];
    depths[addresses[i] % 4] += repeats ? 0 : 1;
  }
  return std::max(std::max(depths[0], depths[1]), std::max(depths[2], depths[3]));
}

}  // namespace

Coalescer::Coalescer(const Gpu& gpu)
    : figures_(gpu.address_unit), line_shift_(std::countr_zero(static_cast<uint32_t>(gpu.l1.line_bytes))) {}

void Coalescer::coalesce(const isa::Instruction& instruction, const isa::Footprint& footprint) {
  count_ = 0;
  // A swizzled access goes a dword at a time.
  const uint32_t pieces = footprint.dword_stride == 4 ? 1 : std::clamp(instruction.access_bytes / 4, 1, 4);
  const uint32_t bytes = std::clamp<uint32_t>(instruction.access_bytes / pieces, 1, 16);
  const bool dense = is_dense(footprint, bytes);
  for (uint64_t piece = 0; piece < pieces; ++piece) {
    const uint64_t offset = piece * footprint.dword_stride;
    if (dense) {
      add_range(footprint.global.front() + offset, footprint.global.back() + offset + bytes);
    } else if (footprint.global_lanes != 0) {
      add_lanes(footprint, offset, bytes);
    }
  }
  const auto for_lines = static_cast<int32_t>(std::lround(figures_.line_cycles * static_cast<double>(count_)));
  cycles_ = std::max<int32_t>(pieces * address_cycles(instruction, footprint, dense), for_lines);
}

void Coalescer::add_lanes(const isa::Footprint& footprint, uint64_t offset, uint32_t bytes) {
  uint64_t begin = footprint.global[std::countr_zero(footprint.global_lanes)];
  uint64_t end = begin;
  for (uint64_t left = footprint.global_lanes; left != 0; left &= left - 1) {
    const uint64_t address = footprint.global[std::countr_zero(left)];
    if (address - begin > end - begin) {
      add_range(begin + offset, end + offset);
      begin = end = address;
    }
    end = begin + std::max(end - begin, address + bytes - begin);
  }
  add_range(begin + offset, end + offset);
}

void Coalescer::add_range(uint64_t begin, uint64_t end) {
  const uint64_t line_bytes = uint64_t{1} << line_shift_;
  while (begin != end) {
    const uint64_t within = begin & (line_bytes - 1);
    const uint64_t bytes = std::min(end - begin, line_bytes - within);
    Line& line = line_for(begin >> line_shift_);
    const auto touched = ~decltype(line.touched){0} >> (128 - bytes) << within;
    const auto repeated = touched & line.touched;
    line.bytes += bytes;
    if (repeated != 0) line.bytes -= std::popcount<uint64_t>(repeated) + std::popcount<uint64_t>(repeated >> 64);
    line.touched |= touched;
    begin += bytes;
  }
}

inline Coalescer::Line& Coalescer::line_for(uint64_t number) {
  const auto hash = [](uint64_t line) { return line * 0x9e3779b97f4a7c15 >> 54; };
  static_assert(std::tuple_size_v<decltype(hints_)> == 1 << 10);
  uint16_t& hint = hints_[hash(number)];
  if (count_ != 0 && number <= highest_ && hint < count_ && hash(lines_[hint].number) == hash(number)) {
    if (lines_[hint].number == number) return lines_[hint];
    // Two lines share the hint, so only a search can tell.
    Line* const found = std::ranges::find(lines_.data(), lines_.data() + count_, number, &Line::number);
    if (found != lines_.data() + count_) return *found;
  }
  highest_ = count_ == 0 ? number : std::max(highest_, number);
  hint = count_;
  return lines_[count_++] = {.number = number};
}

int32_t Coalescer::address_cycles(const isa::Instruction& instruction, const isa::Footprint& footprint,
                                  bool dense) const {
  const uint32_t bytes = std::max<uint32_t>(instruction.access_bytes, 1);
  const isa::Opcode& opcode = *instruction.opcode;
  const bool load = opcode.access == isa::Access::load && opcode.space != isa::Space::image;
  const bool narrow = load && (bytes <= 4 || footprint.dword_stride != 4);
  const bool compares = opcode.access == isa::Access::atomic && 4U * instruction.store_data().range.count > bytes;
  const int32_t base = compares ? 2 * figures_.cycles : load && bytes == 8 ? figures_.x2_cycles : figures_.cycles;
  if (dense) return narrow ? figures_.fast_cycles : base;

  bool adjacent = true;
  int steps = 0;
  for (int quad = 0; quad < kQuads; ++quad) {
    const std::array<uint64_t, 4> at = quad_addresses(footprint, quad);
    const uint64_t span = std::max(std::max(at[0], at[1]), std::max(at[2], at[3])) -
                          std::min(std::min(at[0], at[1]), std::min(at[2], at[3]));
    const bool near = span < 4 * bytes;
    adjacent &= near;
    if (near || bytes == 12) {
      steps += near ? 1 : 2;
    } else {
      steps += figures_.quad_conflicts != 0 ? quad_conflict(at, std::countr_zero(std::max(bytes, 4U))) : 1;
    }
  }
  return narrow && adjacent ? figures_.fast_cycles : base * steps / kQuads;
}

}  // namespace gcnsim::sim
