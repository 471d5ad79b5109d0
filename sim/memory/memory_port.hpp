#pragma once

#include <array>
#include <cstdint>
#include <utility>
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

  // When the request is served, plus `latency`. That is also when the line `fills` is ready, unless it is null.
  Due send(const SharedMemory::Request& request, Cycle latency, Cache::Line* fills) {
    const Due due = posts_ ? post(request, latency, fills) : answer(request, latency);
    if (fills != nullptr) fills->ready = due;
    return due;
  }

  // The latest of `one`, `other` plus its delay, and the requests since the last call, which `profile` then counts.
  Due gather(Due one, Due other, Cycle delay_of_other, MemoryProfile* profile) {
    const auto first = std::exchange(gathered_, sent_.size());
    if (profile != nullptr) {
      profile->l2_requests += sent_.size() - first + answered_.requests;
      profile->l2_hits += answered_.hits;
    }
    one = std::max(one, std::exchange(answered_, {}).latest);
    if (first == sent_.size()) return later(one, other, delay_of_other);
    joins_.push_back({one, other, delay_of_other, first, gathered_, profile});
    return Ticket::of(kJoins, joins_.size() - 1);
  }

  Due later(Due one, Due other, Cycle delay_of_other = 0) {
    if (is_known(one | other)) return std::max(one, other + delay_of_other);
    joins_.push_back({one, other, delay_of_other, 0, 0, nullptr});
    return Ticket::of(kJoins, joins_.size() - 1);
  }

  // Of a ticket from before the last Exchange::deliver.
  Cycle cycle(Due due) const {
    if (is_known(due)) return due;
    const Ticket ticket(due);
    return ticket.list == kJoins ? joined_[ticket.place].one : delivered_[ticket.place].cycle;
  }

 private:
  friend class Exchange;

  enum List : uint8_t { kSent, kJoins };

  struct Sent {
    Cycle cycle : 63;  // its latency, until it is delivered
    uint64_t hit : 1;
    Cache::Line* fills;
  };

  // The L2 leaves its reply in the request: `served` in `arrival`, and `filled` in `address`.
  struct Posted {
    SharedMemory::Request request;
    SharedMemory::L2Place place;
    uint32_t sent;
    bool hit;
  };

  struct Join {
    Due one;  // becomes the result
    Due other;
    Cycle delay_of_other;
    uint32_t first_sent;
    uint32_t end_sent;
    MemoryProfile* profile;
  };

  struct Answered {
    Cycle latest = 0;
    uint32_t requests = 0;
    uint32_t hits = 0;
  };

  Cycle answer(const SharedMemory::Request& request, Cycle latency) {
    const SharedMemory::Reply reply = shared_.access(request);
    answered_ = {std::max(answered_.latest, reply.served + latency), answered_.requests + 1,
                 answered_.hits + (reply.hit ? 1 : 0)};
    return reply.served + latency;
  }

  Due post(const SharedMemory::Request& request, Cycle latency, Cache::Line* fills) {
    const SharedMemory::L2Place place = shared_.place_in_l2(request);
    const uint32_t part = shared_.part_of(place.slice, kMemoryParts);
    const auto number = static_cast<uint32_t>(sent_.size());
    used_ |= 1U << part;
    posted_[part].push_back({request, place, number, false});
    sent_.push_back({latency, 0, fills});
    return Ticket::of(kSent, number);
  }

  SharedMemory& shared_;
  bool posts_;
  uint32_t used_ = 0;  // a bit for each list of `posted_` that is not empty
  uint32_t gathered_ = 0;
  Answered answered_;  // at once, since the last gather()
  std::vector<Sent> sent_;
  std::vector<Join> joins_;
  std::vector<Sent> delivered_;  // what those two were
  std::vector<Join> joined_;
  std::array<std::vector<Posted>, kMemoryParts> posted_;
};

}  // namespace gcnsim::sim
