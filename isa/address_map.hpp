#pragma once

#include <cstdint>

// Where buffers lie. Each starts at a multiple of kBufferAlignment, a little after the last, and kBufferGap further on.

namespace gcnsim::isa {

constexpr uint64_t kBufferAlignment = 1 << 16;
// No 32-bit index, signed or not, into elements of up to 16 bytes crosses this.
constexpr uint64_t kBufferGap = uint64_t{1} << 36;
// Above lie scratch memory, the kernel's arguments and the host's own memory.
constexpr uint64_t kBufferLimit = 0x500000000000;

// The address with up to 255 gaps taken out. It picks channels, sets and pages, which thus see the buffers side by
// side, as a driver would place them. Caches still tell lines apart by their whole address.
constexpr uint64_t packed_address(uint64_t address) {
  return address < kBufferLimit ? address & ~(255 * kBufferGap) : address;
}

}  // namespace gcnsim::isa
