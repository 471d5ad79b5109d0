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

using Tile = unsigned[kRows][256];
using Share = unsigned[kRows];  // one work-item's part of a tile

__device__ void fetch(Share& share, const unsigned* from) {
#pragma unroll
  for (unsigned row = 0; row < kRows; ++row) share[row] = from[256 * row];
}

__device__ void stage(Tile& tile, const Share& share) {
#pragma unroll
  for (unsigned row = 0; row < kRows; ++row) tile[row][thread_x()] = share[row];
  __syncthreads();
}

// Every staged value is read by eight work-items.
__device__ unsigned use(const Tile& tile, unsigned sum) {
#pragma unroll 2
  for (const auto& row : tile) {
    for (unsigned k = 0; k < 8; ++k) sum += row[(thread_x() + 33 * k) % 256] << k;
  }
  return sum;
}

__global__ __launch_bounds__(256) void tiles(const unsigned* in, unsigned* out) {
  __shared__ Tile staged[kBuffers];
  in += block_x() * kRowsInAll * 256 + thread_x();
  Share share;
  unsigned sum = 0;
#ifdef DOUBLE
  fetch(share, in);
#pragma unroll 1
  for (unsigned tile = 0; tile < kRowsInAll / kRows; ++tile) {
    stage(staged[tile % 2], share);
    if (tile + 1 < kRowsInAll / kRows) fetch(share, in + (tile + 1) * kRows * 256);
    sum = use(staged[tile % 2], sum);
  }
#else
#pragma unroll 1
  for (unsigned tile = 0; tile < kRowsInAll / kRows; ++tile) {
    fetch(share, in + tile * kRows * 256);
    stage(staged[0], share);
    sum = use(staged[0], sum);
    __syncthreads();
  }
#endif
  out[global_x()] = sum;
}
