// A workgroup of 256 works through its part of the input a tile at a time, in KIB of LDS. With double buffering that
// LDS holds two tiles of half the size, and the next is on its way while the last is used.

#include "hip_builtins.hpp"

#ifdef DOUBLE
constexpr unsigned kBuffers = 2;
#else
constexpr unsigned kBuffers = 1;
#endif
constexpr unsigned kRows = KIB / kBuffers;  // of 256 ints, in a tile
constexpr unsigned kRowsInAll = 256;

using uint4 = unsigned __attribute__((ext_vector_type(4)));
using Tile = unsigned[kRows][256];
using Share = uint4[kRows / 4];  // one work-item's part of a tile

__device__ void fetch(Share& share, const uint4* in, unsigned tile) {
#pragma unroll
  for (unsigned i = 0; i < kRows / 4; ++i) share[i] = in[64 * kRows * tile + 256 * i];
}

__device__ void stage(Tile& tile, const Share& share) {
#pragma unroll
  for (unsigned i = 0; i < kRows / 4; ++i) reinterpret_cast<uint4*>(tile)[256 * i + thread_x()] = share[i];
  __syncthreads();
}

// Every staged value is read by four work-items.
__device__ unsigned use(const Tile& tile, unsigned sum) {
#pragma unroll 8
  for (const auto& row : tile) {
#pragma unroll
    for (unsigned k = 0; k < 4; ++k) sum += row[(thread_x() + 65 * k) % 256] << k;
  }
  return sum;
}

__global__ __launch_bounds__(256) void tiles(const uint4* in, unsigned* out) {
  alignas(16) __shared__ Tile staged[kBuffers];
  in += block_x() * kRowsInAll * 64 + thread_x();
  Share share;
  unsigned sum = 0;
#ifdef DOUBLE
  fetch(share, in, 0);
#pragma unroll 1
  for (unsigned tile = 0; tile < kRowsInAll / kRows; ++tile) {
    stage(staged[tile % 2], share);
    if (tile + 1 < kRowsInAll / kRows) fetch(share, in, tile + 1);
    sum = use(staged[tile % 2], sum);
  }
#else
#pragma unroll 1
  for (unsigned tile = 0; tile < kRowsInAll / kRows; ++tile) {
    fetch(share, in, tile);
    stage(staged[0], share);
    sum = use(staged[0], sum);
    __syncthreads();
  }
#endif
  out[global_x()] = sum;
}
