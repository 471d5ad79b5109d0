#pragma once

#include <cstdint>
#include <vector>

#include "sim/gpu.hpp"
#include "sim/memory/cache.hpp"
#include "sim/memory/channel.hpp"
#include "sim/memory/dram.hpp"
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
    uint32_t die = 0;
    uint32_t bytes = 0;
    uint32_t repeats = 0;  // how many of an atomic's lanes share an address
    Kind kind = Kind::read;
    bool streaming = false;  // the line is the first to go
  };

  struct Reply {
    Cycle served = 0;  // `arrival` for a hit in an idle L2; the caller adds the L2's own latency
    bool hit = false;
  };

  explicit SharedMemory(const Gpu& gpu);

  Reply access(const Request& request);

  // No later request is issued before this cycle: see Channel::serve.
  void set_floor(Cycle floor) { floor_ = floor; }
  Cycle floor() const { return floor_; }

  // Starts time again, with the caches as the last launch left them.
  void next_launch();

  const UnitUse& traffic() const { return traffic_; }

 private:
  // Where an address lies among `channels` interleaved ones.
  struct Place {
    uint32_t channel;
    uint64_t position;  // among that channel's lines
  };

  Place place(uint64_t address, const Divisor& channels, uint64_t rotation) const;
  Place l2_place(uint64_t address) const;
  Cycle beyond_l2(uint64_t address, Cycle arrival, uint32_t written_sectors);

  const Gpu& gpu_;
  uint32_t line_shift_;
  uint32_t interleave_shift_;
  uint32_t channel_bits_;
  uint64_t page_mask_;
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

}  // namespace gcnsim::sim
