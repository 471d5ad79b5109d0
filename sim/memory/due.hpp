#pragma once

#include <cstdint>

#include "sim/stall.hpp"

namespace gcnsim::sim {

// When something arrives: a cycle or, until the shared caches have answered, a ticket that stands for one.
using Due = Cycle;

// Later than any cycle, and small enough for a Cache::Line.
constexpr Due kFirstTicket = Due{1} << 42;

constexpr bool is_known(Due due) { return due < kFirstTicket; }

// A ticket names a place in one of a few lists.
struct Ticket {
  static constexpr int kListBits = 5;

  explicit Ticket(Due due) : list(due & ((1 << kListBits) - 1)), place((due - kFirstTicket) >> kListBits) {}
  static constexpr Due of(uint32_t list, size_t place) {
    return kFirstTicket + static_cast<Due>(place << kListBits | list);
  }

  uint32_t list;
  size_t place;
};

}  // namespace gcnsim::sim
