#pragma once

#include <cstddef>

namespace gcnsim::sim {

// Asks the host's cache for some bytes. A full GPU's state is far larger than that cache, and is visited in an order
// that the host cannot guess.
inline void prefetch_bytes(const void* first, size_t bytes = 1) {
  constexpr size_t kLineBytes = 64;
  for (size_t offset = 0; offset < bytes; offset += kLineBytes)
    __builtin_prefetch(static_cast<const char*>(first) + offset);
  // GCC drops the calls of a function that does nothing but prefetch.
  __asm__ volatile("");
}

}  // namespace gcnsim::sim
