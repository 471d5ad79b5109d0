#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "isa/address_map.hpp"
#include "sim/gpu.hpp"
#include "sim/memory/cache.hpp"
#include "sim/memory/channel.hpp"
#include "sim/memory/dram.hpp"
#include "sim/memory/due.hpp"
#include "sim/profile.hpp"

namespace gcnsim::sim {

// What all compute units share: each die's L2 with its channels, the last-level cache, and DRAM.
//
// Caches write back, and a write allocates without fetching. A write-back is charged when the data first becomes dirty,
// not when it is evicted. The traffic is the same, and a launch then pays for all that it writes, as it does on a GPU
// whose L2 is flushed when a kernel ends and whose caches are never empty.
class SharedMemory {
 public:
  struct Request {
    enum class Kind : uint8_t { read, write, atomic };

    uint64_t address = 0;
    Cycle arrival = 0;
    uint16_t die = 0;
    uint16_t bytes = 0;
    uint8_t repeats = 0;  // how many of an atomic's lanes share an address
    Kind kind = Kind::read;
    bool streaming = false;  // the line is the first to go
    bool partial = false;    // a write of only a part of some sector
  };

  struct Reply {
    Cycle served = 0;  // `arrival` for a hit in an idle L2; the caller adds the L2's own latency
    bool hit = false;
  };

  // Where an address lies among interleaved channels.
  struct Place {
    uint32_t channel;
    uint64_t position;  // among that channel's lines
  };

  struct L2Place {
    uint32_t slice;
    uint32_t set;
  };

  // The request is done at the later of the two.
  struct L2Reply {
    Due served;
    Due filled;
    bool hit;
  };

  explicit SharedMemory(const Gpu& gpu);

  Reply access(const Request& request);

  // The steps of access(). Requests for different slices, or different channels, share nothing.
  L2Place place_in_l2(const Request& request) const;
  // pass_on(address, arrival, written sectors, the line that it fills or null) stands for beyond_l2.
  template <class PassOn>
  L2Reply at_l2(const Request& request, L2Place at, UnitUse& traffic, const PassOn& pass_on);
  Place place_in_memory(uint64_t address) const;
  // Reads the whole line, or writes some of its sectors. Returns when the data is back, or has been accepted.
  Cycle beyond_l2(uint64_t address, Place at, Cycle arrival, uint32_t written_sectors, UnitUse& traffic);

  // Which of so many even runs of them a slice or channel is in.
  uint32_t part_of(uint32_t channel, uint32_t parts) const {
    return memory_channels_.quotient(uint64_t{channel} * parts);
  }
  void prefetch(L2Place at) const { l2_.prefetch(at.set); }
  void prefetch(Place at) const { l3_.prefetch(l3_.set_of(at.position, at.channel)); }

  // No later request is issued before this cycle: see Channel::serve.
  void set_floor(Cycle floor) { floor_ = floor; }
  Cycle floor() const { return floor_; }

  // Starts time again, with the caches as the last launch left them.
  void next_launch();

  // Most of the caches' sets will be touched.
  void use_large_pages() {
    l2_.use_large_pages();
    l3_.use_large_pages();
  }

  const UnitUse& traffic() const { return traffic_; }

 private:
  // The part of a line that is written back as one.
  static constexpr uint32_t kSectorBytes = 64;

  Place place(uint64_t address, const Divisor& channels, uint64_t rotation) const;
  Place l2_place(uint64_t address) const;

  const Gpu& gpu_;
  uint32_t line_shift_;
  uint32_t interleave_shift_;
  uint32_t channel_bits_;
  uint64_t page_mask_;
  uint64_t page_positions_;  // the bits of a Place::position that lie within a page, if they are hashed
  Divisor l2_channels_;      // of one die
  Divisor memory_channels_;  // of the L3 and DRAM
  Cache l2_;
  Cache l3_;
  std::vector<Channel> l2_queues_;
  std::vector<Channel> l3_queues_;
  Dram dram_;
  Duration l2_byte_;
  Duration atomic_;
  Duration l3_byte_;
  Cycle l3_latency_;
  Cycle floor_ = 0;
  UnitUse traffic_;
};

// A row is one chunk of addresses for each channel. Rotating it still gives every channel one of its chunks.
inline SharedMemory::Place SharedMemory::place(uint64_t address, const Divisor& channels, uint64_t rotation) const {
  const uint64_t chunk = address >> interleave_shift_;
  const uint32_t within_bits = interleave_shift_ - line_shift_;
  return {static_cast<uint32_t>(channels.remainder(chunk + rotation)),
          channels.quotient(chunk) << within_bits | (address >> line_shift_ & ((1U << within_bits) - 1))};
}

// The hash spreads any stride below a page over the channels, and then over the sets. Lines whole pages apart still
// share a set.
inline SharedMemory::Place SharedMemory::l2_place(uint64_t address) const {
  const uint64_t row = l2_channels_.quotient((address & page_mask_) >> interleave_shift_);
  return place(address, l2_channels_, row ^ row >> channel_bits_ ^ row >> 2 * channel_bits_);
}

inline SharedMemory::Reply SharedMemory::access(const Request& request) {
  const L2Reply reply = at_l2(request, place_in_l2(request), traffic_,
                              [&](uint64_t address, Cycle arrival, uint32_t written_sectors, Cache::Line* /*fills*/) {
                                return beyond_l2(address, place_in_memory(address), arrival, written_sectors, traffic_);
                              });
  return {std::max(reply.served, reply.filled), reply.hit};
}

inline SharedMemory::L2Place SharedMemory::place_in_l2(const Request& request) const {
  const Place at = l2_place(isa::packed_address(request.address));
  const uint32_t slice = request.die * l2_channels_.value() + at.channel;
  return {slice, static_cast<uint32_t>(l2_.scattered_set_of(at.position, at.position & page_positions_, slice))};
}

template <class PassOn>
SharedMemory::L2Reply SharedMemory::at_l2(const Request& request, L2Place at, UnitUse& traffic, const PassOn& pass_on) {
  const auto [slice, set] = at;
  // Its check bits cover a whole sector, so the rest of one must be read first.
  Duration service = l2_byte_.times(request.bytes * (request.partial ? gpu_.l2.partial_write_cost : 1));
  service.ticks = std::max(service.ticks, atomic_.times(request.repeats).ticks);
  Cycle served = l2_queues_[slice].serve(floor_, request.arrival, service);
  if (request.repeats > 1) served += service.ticks >> Duration::kFractionBits;
  traffic.l2_bytes += request.bytes;

  const uint64_t number = request.address >> line_shift_;
  const bool reads = request.kind != Request::Kind::write;
  Cache::Line* line = l2_.find(set, number);
  const bool hit = line != nullptr;
  if (!hit) {
    line = &l2_.insert(set, number);
    line->ready = reads ? pass_on(request.address, served, 0, line) : served;
    if (request.streaming) l2_.demote_newest(set);
  }
  if (request.kind != Request::Kind::read) {
    const uint32_t first = (request.address & (gpu_.l2.line_bytes - 1)) / kSectorBytes;
    const uint32_t dirtied = (request.bytes > kSectorBytes ? 3U : 1U) << first & ~line->dirty;
    line->dirty |= dirtied;
    if (dirtied != 0) served = pass_on(request.address, served, dirtied, nullptr);
  }
  return {served, reads ? line->ready : 0, hit};
}

inline SharedMemory::Place SharedMemory::place_in_memory(uint64_t address) const {
  const uint64_t packed = isa::packed_address(address);
  const uint64_t row = memory_channels_.quotient(packed >> interleave_shift_);
  return place(packed, memory_channels_, gpu_.l2.hashed != 0 ? row * 0x9e3779b97f4a7c15 >> 40 : 0);
}

inline Cycle SharedMemory::beyond_l2(uint64_t address, Place at, Cycle arrival, uint32_t written_sectors,
                                     UnitUse& traffic) {
  const auto bytes_of = [&](uint32_t sectors) {
    return std::min<uint32_t>(sectors == 0 ? UINT32_MAX : kSectorBytes << (std::has_single_bit(sectors) ? 0 : 1),
                              gpu_.l2.line_bytes);
  };
  const auto from_dram = [&](Cycle asked, uint32_t sectors) {
    const uint32_t bytes = bytes_of(sectors);
    (sectors == 0 ? traffic.dram_read_bytes : traffic.dram_write_bytes) += bytes;
    return sectors == 0 ? dram_.read(at.channel, floor_, asked, bytes) : dram_.write(at.channel, floor_, asked, bytes);
  };
  if (gpu_.l3.mib == 0) return from_dram(arrival, written_sectors);

  const Cycle served = l3_queues_[at.channel].serve(floor_, arrival, l3_byte_.times(bytes_of(written_sectors)));
  const size_t set = l3_.set_of(at.position, at.channel);
  Cache::Line* line = l3_.find(set, address >> line_shift_);
  if (line == nullptr) {
    line = &l3_.insert(set, address >> line_shift_);
    line->ready = written_sectors == 0 ? from_dram(served, 0) : served;
  }
  if (written_sectors == 0) return std::max<Cycle>(served + l3_latency_, line->ready);
  const uint32_t dirtied = written_sectors & ~line->dirty;
  line->dirty |= dirtied;
  return dirtied == 0 ? served : from_dram(served, dirtied);
}

}  // namespace gcnsim::sim
