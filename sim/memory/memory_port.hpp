#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/memory/due.hpp"
#include "sim/memory/shared_memory.hpp"

namespace gcnsim::sim {

// The L2's slices are served in so many groups, and so are the memory channels.
constexpr uint32_t kMemoryParts = 16;

// Where the caches of some compute units send their misses. A lone unit's are answered at once. Otherwise they are
// posted, and an Exchange answers those of all ports together, in an order that does not depend on the host's threads.
class alignas(64) MemoryPort {
 public:
  MemoryPort(SharedMemory& shared, bool posts) : shared_(shared), posts_(posts) {}

  Cycle floor() const { return shared_.floor(); }

  // When the request is served, plus `latency`. That is also when the line `fills` is ready. Both pointers may be null.
  Due send(const SharedMemory::Request& request, Cycle latency, Cache::Line* fills, MemoryProfile* profile) {
    if (profile != nullptr) ++profile->l2_requests;
    const Due due = posts_ ? post(request, latency, fills, profile) : answer(request, profile) + latency;
    if (fills != nullptr) fills->ready = due;
    return due;
  }

  Due later(Due one, Due other, Cycle delay_of_other = 0) {
    if (is_known(one | other)) return std::max(one, other + delay_of_other);
    joins_.push_back({one, other, delay_of_other});
    return Ticket::of(kMemoryParts, joins_.size() - 1);
  }

  // Call it between Exchange::deliver and clear().
  Cycle cycle(Due due) const {
    if (is_known(due)) return due;
    const Ticket ticket(due);
    return ticket.list == kMemoryParts ? joins_[ticket.place].one : posted_[ticket.list][ticket.place].request.arrival;
  }

  void clear() {
    for (; used_ != 0; used_ &= used_ - 1) posted_[std::countr_zero(used_)].clear();
    joins_.clear();
  }

 private:
  friend class Exchange;

  struct Posted {
    SharedMemory::Request request;  // its `arrival` becomes when it is served
    SharedMemory::L2Place place;
    Due filled;  // when the L2 has its line
    Cache::Line* fills;
    MemoryProfile* profile;
    int32_t latency;
    bool hit;
  };

  struct Join {
    Due one;  // becomes the result
    Due other;
    Cycle delay_of_other;
  };

  Cycle answer(const SharedMemory::Request& request, MemoryProfile* profile) {
    const SharedMemory::Reply reply = shared_.access(request);
    if (profile != nullptr) profile->l2_hits += reply.hit ? 1 : 0;
    return reply.served;
  }

  Due post(const SharedMemory::Request& request, Cycle latency, Cache::Line* fills, MemoryProfile* profile) {
    const SharedMemory::L2Place place = shared_.place_in_l2(request);
    const uint32_t part = shared_.part_of(place.slice, kMemoryParts);
    used_ |= 1U << part;
    posted_[part].push_back({request, place, 0, fills, profile, static_cast<int32_t>(latency), false});
    return Ticket::of(part, posted_[part].size() - 1);
  }

  SharedMemory& shared_;
  bool posts_;
  uint32_t used_ = 0;  // a bit for each list that is not empty
  std::array<std::vector<Posted>, kMemoryParts> posted_;
  std::vector<Join> joins_;
};

}  // namespace gcnsim::sim
