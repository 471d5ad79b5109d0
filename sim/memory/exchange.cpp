#include "sim/memory/exchange.hpp"

#include <bit>

#include "isa/semantics/host.hpp"

namespace gcnsim::sim {
namespace {

// Tags are far too large for the host's cache, so those of the next few requests are asked for early.
template <class Element, class Prefetch, class Serve>
void serve_in_order(std::vector<Element>& list, const Prefetch& prefetch, const Serve& serve) {
  constexpr size_t kAhead = 12;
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
  for (const MemoryPort& port : ports_) count += port.sent_.size();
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
          posted.request.address = reply.filled;
          posted.hit = reply.hit;
        });
  }
}

inline void Exchange::fetch(Exchange& self, uint32_t part) {
  SharedMemory& shared = self.shared_;
  UnitUse& traffic = self.parts_[part].traffic;
  // The lists are short, so each is asked for while an earlier one is served.
  constexpr uint32_t kListsAhead = 2;
  for (uint32_t i = 0; i < kMemoryParts + kListsAhead; ++i) {
    if (i < kMemoryParts && (self.parts_[i].used >> part & 1) != 0) {
      for (const Miss& miss : self.parts_[i].misses[part]) shared.prefetch(miss.place);
    }
    if (i < kListsAhead || (self.parts_[i - kListsAhead].used >> part & 1) == 0) continue;
    for (Miss& miss : self.parts_[i - kListsAhead].misses[part]) {
      miss.cycle = shared.beyond_l2(miss.address, miss.place, miss.cycle, miss.written_sectors, traffic);
    }
  }
}

void Exchange::deliver(MemoryPort& port) const {
  port.delivered_.swap(port.sent_);
  port.joined_.swap(port.joins_);
  port.sent_.clear();
  port.joins_.clear();
  port.gathered_ = 0;
  std::vector<MemoryPort::Sent>& delivered = port.delivered_;
  for (const MemoryPort::Sent& sent : delivered) prefetch_bytes(sent.fills);
  for (; port.used_ != 0; port.used_ &= port.used_ - 1) {
    const uint32_t part = std::countr_zero(port.used_);
    const auto cycle_of = [&](Due due) {
      return is_known(due) ? due : parts_[part].misses[Ticket(due).list][Ticket(due).place].cycle;
    };
    for (const MemoryPort::Posted& posted : port.posted_[part]) {
      MemoryPort::Sent& sent = delivered[posted.sent];
      const Cycle served =
          std::max(cycle_of(posted.request.arrival), cycle_of(static_cast<Due>(posted.request.address)));
      sent = {served + sent.cycle, posted.hit, sent.fills};
    }
    port.posted_[part].clear();
  }
  for (MemoryPort::Join& join : port.joined_) {
    Cycle latest = std::max(port.cycle(join.one), port.cycle(join.other) + join.delay_of_other);
    uint64_t hits = 0;
    for (uint32_t i = join.first_sent; i < join.end_sent; ++i) {
      const MemoryPort::Sent sent = delivered[i];
      latest = std::max<Cycle>(latest, sent.cycle);
      hits += sent.hit;
      if (sent.fills != nullptr && sent.fills->ready == Ticket::of(MemoryPort::kSent, i))
        sent.fills->ready = sent.cycle;
    }
    join.one = latest;
    if (join.profile != nullptr) join.profile->l2_hits += hits;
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
