#include "sim/memory/shared_memory.hpp"

#include <bit>

namespace gcnsim::sim {
namespace {

constexpr uint32_t kL3Ways = 16;
// Requests are whole multiples of this.
constexpr uint32_t kSectorBytes = 32;

Cycle cycles_of(const Gpu& gpu, double nanoseconds) { return std::llround(nanoseconds * gpu.clock_mhz / 1e3); }

// How long one of the memory channels takes over a line, when together they sustain `gbs`.
Duration line_time(const Gpu& gpu, double gbs) {
  return Duration(gbs > 0 ? 1.0 * gpu.l2.line_bytes * gpu.l2.channels * gpu.dies / gbs * gpu.clock_mhz / 1e3 : 0);
}

}  // namespace

SharedMemory::SharedMemory(const Gpu& gpu)
    : gpu_(gpu),
      line_shift_(std::countr_zero(static_cast<uint32_t>(gpu.l2.line_bytes))),
      interleave_shift_(std::countr_zero(static_cast<uint32_t>(gpu.l2.interleave_bytes))),
      l2_channels_(gpu.l2.channels),
      memory_channels_(gpu.l2.channels * gpu.dies),
      l2_(uint64_t{1024} * gpu.l2.kib / gpu.l2.channels, gpu.l2.line_bytes, gpu.l2.ways, memory_channels_.value()),
      l3_((uint64_t{1} << 20) * gpu.l3.mib / memory_channels_.value(), gpu.l2.line_bytes, kL3Ways,
          memory_channels_.value()),
      l2_queues_(memory_channels_.value()),
      l3_queues_(memory_channels_.value()),
      dram_queues_(memory_channels_.value()),
      l2_sector_(kSectorBytes / gpu.l2.bytes_per_cycle),
      atomic_(gpu.l2.atomic_cycles),
      l3_line_(line_time(gpu, gpu.l3.gbs)),
      dram_read_(line_time(gpu, gpu.dram.gbs * gpu.dram.read_efficiency)),
      dram_write_(line_time(gpu, gpu.dram.gbs * gpu.dram.write_efficiency)),
      l3_latency_(cycles_of(gpu, gpu.l3.latency_ns)),
      dram_latency_(cycles_of(gpu, gpu.dram.latency_ns)) {}

inline SharedMemory::Place SharedMemory::place(uint64_t address, const Divisor& channels) const {
  const uint64_t chunk = address >> interleave_shift_;
  const uint64_t row = channels.quotient(chunk);
  // The hash rotates each row of chunks, so that a row still covers every channel once.
  const uint64_t rotation = gpu_.l2.hashed != 0 ? row * 0x9e3779b97f4a7c15 >> 40 : 0;
  const uint32_t within_bits = interleave_shift_ - line_shift_;
  return {static_cast<uint32_t>(channels.remainder(chunk + rotation)),
          row << within_bits | (address >> line_shift_ & ((1U << within_bits) - 1))};
}

SharedMemory::Reply SharedMemory::access(const Request& request) {
  const Place at = place(request.address, l2_channels_);
  const uint32_t slice = request.die * l2_channels_.value() + at.channel;
  Duration service = l2_sector_.times((request.bytes + kSectorBytes - 1) / kSectorBytes);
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
    Cache::Line victim;
    line = &l2_.insert(set, number, victim);
    // The line's place is free only once the old contents are on their way.
    if (victim.dirty != 0) served = beyond_l2(victim.number, served, true);
    line->ready = reads ? beyond_l2(number, served, false) : served;
    if (request.streaming) l2_.demote_newest(set);
  }
  if (request.kind != Request::Kind::read) line->dirty = 1;
  return {reads ? std::max<Cycle>(served, line->ready) : served, hit};
}

// When a read's data is back, or when a write has been accepted.
Cycle SharedMemory::beyond_l2(uint64_t line_number, Cycle arrival, bool write) {
  const Place at = place(line_number << line_shift_, memory_channels_);
  if (gpu_.l3.mib == 0) return dram(at.channel, arrival, write);
  Cycle served = l3_queues_[at.channel].serve(floor_, arrival, l3_line_);
  const size_t set = l3_.set_of(at.position, at.channel);
  Cache::Line* line = l3_.find(set, line_number);
  if (line == nullptr) {
    Cache::Line victim;
    line = &l3_.insert(set, line_number, victim);
    if (victim.dirty != 0) served = dram(at.channel, served, true);
    line->ready = write ? served : dram(at.channel, served, false);
  }
  if (write) line->dirty = 1;
  return write ? served : std::max<Cycle>(served + l3_latency_, line->ready);
}

Cycle SharedMemory::dram(uint32_t channel, Cycle arrival, bool write) {
  (write ? traffic_.dram_write_bytes : traffic_.dram_read_bytes) += gpu_.l2.line_bytes;
  return dram_queues_[channel].serve(floor_, arrival, write ? dram_write_ : dram_read_) + (write ? 0 : dram_latency_);
}

void SharedMemory::next_launch() {
  const bool kept = gpu_.l2.kept_between_launches != 0;
  l2_.for_each_line([&](Cache::Line& line) {
    if (!kept && line.dirty != 0) {
      beyond_l2(line.number, 0, true);
      line.dirty = 0;
    }
    line.ready = 0;
  });
  if (!kept) l2_.invalidate_all();
  l3_.for_each_line([](Cache::Line& line) { line.ready = 0; });
  for (std::vector<Channel>* queues : {&l2_queues_, &l3_queues_, &dram_queues_}) std::ranges::fill(*queues, Channel());
  floor_ = 0;
  traffic_ = {};
}

}  // namespace gcnsim::sim
