#include "sim/memory/shared_memory.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gcnsim::sim {
namespace {

constexpr uint32_t kL3Ways = 16;

}  // namespace

SharedMemory::SharedMemory(const Gpu& gpu)
    : gpu_(gpu),
      line_shift_(std::countr_zero(static_cast<uint32_t>(gpu.l2.line_bytes))),
      interleave_shift_(std::countr_zero(static_cast<uint32_t>(gpu.l2.interleave_bytes))),
      channel_bits_(std::bit_width(static_cast<uint32_t>(gpu.l2.channels - 1))),
      page_mask_(gpu.l2.hashed != 0 ? uint64_t{1024} * gpu.tlb.page_kib - 1 : 0),
      page_positions_(page_mask_ >> line_shift_ >> channel_bits_),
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
