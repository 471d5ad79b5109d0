#include "sim/memory/shared_memory.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gcnsim::sim {
namespace {

constexpr uint32_t kL3Ways = 16;
// The part of a line that is written back as one.
constexpr uint32_t kSectorBytes = 64;

}  // namespace

SharedMemory::SharedMemory(const Gpu& gpu)
    : gpu_(gpu),
      line_shift_(std::countr_zero(static_cast<uint32_t>(gpu.l2.line_bytes))),
      interleave_shift_(std::countr_zero(static_cast<uint32_t>(gpu.l2.interleave_bytes))),
      channel_bits_(std::bit_width(static_cast<uint32_t>(gpu.l2.channels - 1))),
      page_mask_(gpu.l2.hashed != 0 ? uint64_t{1024} * gpu.tlb.page_kib - 1 : 0),
      l2_channels_(gpu.l2.channels),
      memory_channels_(gpu.l2.channels * gpu.dies),
      l2_(uint64_t{1024} * gpu.l2.kib / gpu.l2.channels, gpu.l2.line_bytes, gpu.l2.ways, memory_channels_.value(),
          gpu.l2.spare_ways),
      l3_((uint64_t{1} << 20) * gpu.l3.mib / memory_channels_.value(), gpu.l2.line_bytes, kL3Ways,
          memory_channels_.value()),
      l2_queues_(memory_channels_.value()),
      l3_queues_(memory_channels_.value()),
      dram_(gpu, memory_channels_.value()),
      l2_byte_(1 / gpu.l2.bytes_per_cycle),
      atomic_(gpu.l2.atomic_cycles),
      l3_byte_(gpu.l3.mib == 0 ? 0 : gpu.l2.channels * gpu.dies / gpu.l3.gbs * gpu.clock_mhz / 1e3),
      l3_latency_(std::llround(gpu.l3.latency_ns * gpu.clock_mhz / 1e3)) {}

// A row is one chunk of addresses for each channel. Rotating it still gives every channel one of its chunks.
inline SharedMemory::Place SharedMemory::place(uint64_t address, const Divisor& channels, uint64_t rotation) const {
  const uint64_t chunk = address >> interleave_shift_;
  const uint32_t within_bits = interleave_shift_ - line_shift_;
  return {static_cast<uint32_t>(channels.remainder(chunk + rotation)),
          channels.quotient(chunk) << within_bits | (address >> line_shift_ & ((1U << within_bits) - 1))};
}

// The hash spreads any stride below a page over the channels. Lines whole pages apart still share a set.
inline SharedMemory::Place SharedMemory::l2_place(uint64_t address) const {
  const uint64_t row = l2_channels_.quotient((address & page_mask_) >> interleave_shift_);
  return place(address, l2_channels_, row ^ row >> channel_bits_ ^ row >> 2 * channel_bits_);
}

SharedMemory::Reply SharedMemory::access(const Request& request) {
  const Place at = l2_place(request.address);
  const uint32_t slice = request.die * l2_channels_.value() + at.channel;
  Duration service = l2_byte_.times(request.bytes);
  service.ticks = std::max(service.ticks, atomic_.times(request.repeats).ticks);
  Cycle served = l2_queues_[slice].serve(floor_, request.arrival, service);
  if (request.repeats > 1) served += service.ticks >> Duration::kFractionBits;
  traffic_.l2_bytes += request.bytes;

  const uint64_t number = request.address >> line_shift_;
  const size_t set = l2_.set_of(at.position, slice);
  const bool reads = request.kind != Request::Kind::write;
  Cache::Line* line = l2_.find(set, number);
  const bool hit = line != nullptr;
  if (!hit) {
    line = &l2_.insert(set, number);
    line->ready = reads ? beyond_l2(request.address, served, 0) : served;
    if (request.streaming) l2_.demote_newest(set);
  }
  if (request.kind != Request::Kind::read) {
    const uint32_t first = (request.address & (gpu_.l2.line_bytes - 1)) / kSectorBytes;
    const uint32_t dirtied = (request.bytes > kSectorBytes ? 3U : 1U) << first & ~line->dirty;
    line->dirty |= dirtied;
    if (dirtied != 0) served = beyond_l2(request.address, served, dirtied);
  }
  return {reads ? std::max<Cycle>(served, line->ready) : served, hit};
}

// Reads the whole line, or writes some of its sectors. Returns when the data is back, or has been accepted.
Cycle SharedMemory::beyond_l2(uint64_t address, Cycle arrival, uint32_t written_sectors) {
  const uint64_t row = memory_channels_.quotient(address >> interleave_shift_);
  const Place at = place(address, memory_channels_, gpu_.l2.hashed != 0 ? row * 0x9e3779b97f4a7c15 >> 40 : 0);
  const auto bytes_of = [&](uint32_t sectors) {
    return std::min<uint32_t>(sectors == 0 ? UINT32_MAX : kSectorBytes << (std::has_single_bit(sectors) ? 0 : 1),
                              gpu_.l2.line_bytes);
  };
  const auto from_dram = [&](Cycle asked, uint32_t sectors) {
    const uint32_t bytes = bytes_of(sectors);
    (sectors == 0 ? traffic_.dram_read_bytes : traffic_.dram_write_bytes) += bytes;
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

void SharedMemory::next_launch() {
  l2_.for_each_line([](Cache::Line& line) {
    line.ready = 0;
    line.dirty = 0;
  });
  if (gpu_.l2.kept_between_launches == 0) l2_.invalidate_all();
  l3_.for_each_line([](Cache::Line& line) { line.ready = 0; });
  for (std::vector<Channel>* queues : {&l2_queues_, &l3_queues_}) std::ranges::fill(*queues, Channel());
  dram_.restart();
  floor_ = 0;
  traffic_ = {};
}

}  // namespace gcnsim::sim
