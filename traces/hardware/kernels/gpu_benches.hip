// Family F: the experiments of RRZE-HPC's gpu-benches, written afresh from their descriptions.

#include "hip_builtins.hpp"

// Never done, but it keeps the dynamic LDS that limits occupancy in use.
__device__ void touch_lds(bool never, double* a, unsigned long g) {
  extern __shared__ double unused[];
  if (never) a[g] = unused[g];
}

__global__ void stream_init(double* a, const double*, const double*, const double*, unsigned long n, bool never) {
  const unsigned long g = global_x();
  if (g >= n) return;
  a[g] = 0.23;
  touch_lds(never, a, g);
}

__global__ void stream_read(double* a, const double* __restrict b, const double*, const double*, unsigned long n,
                            bool never) {
  const unsigned long g = global_x();
  if (g >= n) return;
  const double value = b[g];
  if (value == 123.0) a[g] = value;
  touch_lds(never, a, g);
}

__global__ void stream_triad(double* a, const double* __restrict b, const double* __restrict c,
                             const double* __restrict d, unsigned long n, bool never) {
  const unsigned long g = global_x();
  if (g >= n) return;
  a[g] = b[g] * d[g] + c[g];
  touch_lds(never, a, g);
}

// Every workgroup reads the same two halves of kCount float4 over and over. A trip is 32 steps.
template <int kCount, int kBlock>
__device__ void cache_read(float4* out, const float4* first, int zero, int trips) {
  constexpr int kSteps = kCount / kBlock;
  float4 sum = 0;
  first += thread_x();
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
#pragma unroll
    for (int repeat = 0; repeat < 32 / kSteps; ++repeat) {
      first += zero;
#pragma unroll
      for (int i = 0; i < kCount; i += kBlock) sum += first[i] * first[kCount + i];
      sum *= 1.3f;
      // Left alone, clang 19 hoists all 64 loads and spills.
      if ((repeat + 1) * kSteps % 8 == 0) asm volatile("" : "+v"(sum)::"memory");
    }
  }
  if (sum.x + sum.y + sum.z + sum.w == 123.0f) out[thread_x()] = sum;
}

#define CACHE_READ(kib, block)                                                           \
  __global__ void cache_read_##kib(float4* out, const float4* in, int zero, int trips) { \
    cache_read<32 * kib, block>(out, in, zero, trips);                                   \
  }
CACHE_READ(4, 128)
CACHE_READ(8, 256)
CACHE_READ(16, 512)
CACHE_READ(32, 512)
CACHE_READ(64, 512)
CACHE_READ(128, 512)

// Links `visited` of the buffer's 128-byte blocks into a cycle that jumps all over it.
__global__ void link_chain(unsigned long* chain, unsigned blocks, unsigned visited, int) {
  unsigned long* last = chain;
  for (unsigned i = 1; i < visited; ++i) {
    // A prime step visits no block twice; taking the steps out of order leaves no stride.
    const unsigned long step = visited == blocks ? i : __builtin_bitreverse32(i) >> __builtin_clz(visited - 1);
    unsigned long* next = chain + 16 * (step * 2654435761 % blocks);
    *last = reinterpret_cast<unsigned long>(next);
    last = next;
  }
  *last = reinterpret_cast<unsigned long>(chain);
}

__global__ void pointer_chase(unsigned long* chain, unsigned, unsigned, int hops) {
  using Link = const __attribute__((address_space(1))) unsigned long*;
  unsigned long at = reinterpret_cast<unsigned long>(chain + thread_x());
#pragma unroll 1
  for (int hop = 0; hop < hops; hop += 32) {
#pragma unroll
    for (int i = 0; i < 32; ++i) at = *reinterpret_cast<Link>(at);
  }
  if (at == 0) chain[0] = at;
}

__global__ void l1_stride(float* out, const float* in, int stride, int zero, int trips) {
  float sum = 0;
  in += thread_x() % 64 * stride;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    in += zero;
#pragma unroll
    for (int i = 0; i < 32; i += 8) sum += in[i] * in[i + 4];
  }
  if (sum == 123.0f) out[thread_x()] = sum;
}
