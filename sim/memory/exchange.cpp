#include "sim/memory/exchange.hpp"

#include <bit>

#include "isa/semantics/host.hpp"

namespace gcnsim::sim {
namespace {

// Tags are far too large for the host's cache, so those of the next few requests are asked for early.
template <class Element, class Prefetch, class Serve>
void serve_in_order(std::vector<Element>& list, const Prefetch& prefetch, const Serve& serve) {
  constexpr size_t kAhead = 8;
  for (size_t i = 0; i < list.size() + kAhead; ++i) {
    if (i < list.size()) prefetch(list[i]);
    if (i >= kAhead) serve(list[i - kAhead]);
  }
}

}  // namespace

Exchange::Exchange(SharedMemory& shared, uint32_t ports, bool posts)
    : shared_(shared),
      serve_l2_(isa::kVersions<look_up>[isa::host_vectors()]),
      serve_memory_(isa::kVersions<fetch>[isa::host_vectors()]),
      ports_(ports, MemoryPort(shared, posts)) {}

size_t Exchange::posted() const {
  size_t count = 0;
  for (const MemoryPort& port : ports_) {
    for (uint32_t left = port.used_; left != 0; left &= left - 1) count += port.posted_[std::countr_zero(left)].size();
  }
  return count;
}

size_t Exchange::missed() const {
  size_t count = 0;
  for (const Part& part : parts_) {
    for (uint32_t left = part.used; left != 0; left &= left - 1) count += part.misses[std::countr_zero(left)].size();
  }
  return count;
}

// The lines that missed last time still hold their tickets.
inline void Exchange::fill_lines(Part& part) {
  for (; part.used != 0; part.used &= part.used - 1) {
    const uint32_t list = std::countr_zero(part.used);
    std::vector<Miss>& misses = part.misses[list];
    for (size_t i = 0; i < misses.size(); ++i) {
      Cache::Line* const line = misses[i].fills;
      if (line != nullptr && line->ready == Ticket::of(list, i)) line->ready = misses[i].cycle;
    }
    misses.clear();
  }
}

inline void Exchange::look_up(Exchange& self, uint32_t part) {
  Part& own = self.parts_[part];
  SharedMemory& shared = self.shared_;
  fill_lines(own);
  const auto pass_on = [&](uint64_t address, Cycle arrival, uint32_t written_sectors, Cache::Line* fills) {
    const SharedMemory::Place place = shared.place_in_memory(address);
    const uint32_t list = shared.part_of(place.channel, kMemoryParts);
    own.used |= 1U << list;
    own.misses[list].push_back({address, arrival, fills, place, written_sectors});
    return Ticket::of(list, own.misses[list].size() - 1);
  };
  for (MemoryPort& port : self.ports_) {
    if ((port.used_ >> part & 1) == 0) continue;
    serve_in_order(
        port.posted_[part], [&](const MemoryPort::Posted& posted) { shared.prefetch(posted.place); },
        [&](MemoryPort::Posted& posted) {
          const SharedMemory::L2Reply reply = shared.at_l2(posted.request, posted.place, own.traffic, pass_on);
          posted.request.arrival = reply.served;
          posted.filled = reply.filled;
          posted.hit = reply.hit;
        });
  }
}

inline void Exchange::fetch(Exchange& self, uint32_t part) {
  SharedMemory& shared = self.shared_;
  UnitUse& traffic = self.parts_[part].traffic;
  for (Part& source : self.parts_) {
    if ((source.used >> part & 1) == 0) continue;
    serve_in_order(
        source.misses[part], [&](const Miss& miss) { shared.prefetch(miss.place); },
        [&](Miss& miss) {
          miss.cycle = shared.beyond_l2(miss.address, miss.place, miss.cycle, miss.written_sectors, traffic);
        });
  }
}

void Exchange::deliver(MemoryPort& port) const {
  for (uint32_t left = port.used_; left != 0; left &= left - 1) {
    const uint32_t part = std::countr_zero(left);
    const auto cycle_of = [&](Due due) {
      return is_known(due) ? due : parts_[part].misses[Ticket(due).list][Ticket(due).place].cycle;
    };
    size_t place = 0;
    for (MemoryPort::Posted& posted : port.posted_[part]) {
      const Cycle done = std::max(cycle_of(posted.request.arrival), cycle_of(posted.filled)) + posted.latency;
      posted.request.arrival = done;
      if (posted.fills != nullptr && posted.fills->ready == Ticket::of(part, place)) posted.fills->ready = done;
      if (posted.profile != nullptr) posted.profile->l2_hits += posted.hit ? 1 : 0;
      ++place;
    }
  }
  for (MemoryPort::Join& join : port.joins_) {
    join.one = std::max(port.cycle(join.one), port.cycle(join.other) + join.delay_of_other);
  }
}

UnitUse Exchange::traffic() const {
  UnitUse total = shared_.traffic();
  for (const Part& part : parts_) {
    total.l2_bytes += part.traffic.l2_bytes;
    total.dram_read_bytes += part.traffic.dram_read_bytes;
    total.dram_write_bytes += part.traffic.dram_write_bytes;
  }
  return total;
}

}  // namespace gcnsim::sim
