// What the MFMA kernels share. They build with -nogpuinc -nogpulib, for gfx90a, gfx942 and gfx950.
// -DBF16 or -DFP8 picks the inputs, which are otherwise f16. -DSIDE=16 picks the 16x16 MFMA over the 32x32 one.
#pragma once

#ifndef SIDE
#define SIDE 32
#endif

#define KERNEL extern "C" __attribute__((global, amdgpu_flat_work_group_size(256, 256))) void
#define DEVICE __attribute__((device, always_inline)) inline
#define SHARED __attribute__((shared, aligned(16)))
#define UNROLLED _Pragma("unroll")

template <class T, int kCount>
using Vector = T __attribute__((ext_vector_type(kCount)));

#if defined(FP8)
using Input = char;
#elif defined(BF16)
using Input = short;
#else
using Input = _Float16;
#endif

constexpr int kSide = SIDE;
constexpr int kGroups = 64 / kSide;  // of lanes, each with its own run of k
constexpr int kChunk = 16 / sizeof(Input);
constexpr int kSums = kSide * kSide / 64;

using Chunk = Vector<Input, kChunk>;  // what a lane loads at once
using Half = Vector<Input, kChunk / 2>;
using Sums = Vector<float, kSums>;

DEVICE Sums multiply_half(Half a, Half b, Sums sums) {
#if defined(FP8) && SIDE == 32
  return __builtin_amdgcn_mfma_f32_32x32x16_fp8_fp8(__builtin_bit_cast(long, a), __builtin_bit_cast(long, b), sums, 0,
                                                    0, 0);
#elif defined(FP8)
  return __builtin_amdgcn_mfma_f32_16x16x32_fp8_fp8(__builtin_bit_cast(long, a), __builtin_bit_cast(long, b), sums, 0,
                                                    0, 0);
#elif defined(BF16) && SIDE == 32
  return __builtin_amdgcn_mfma_f32_32x32x8bf16_1k(a, b, sums, 0, 0, 0);
#elif defined(BF16)
  return __builtin_amdgcn_mfma_f32_16x16x16bf16_1k(a, b, sums, 0, 0, 0);
#elif SIDE == 32
  return __builtin_amdgcn_mfma_f32_32x32x8f16(a, b, sums, 0, 0, 0);
#else
  return __builtin_amdgcn_mfma_f32_16x16x16f16(a, b, sums, 0, 0, 0);
#endif
}

DEVICE Sums multiply(Chunk a, Chunk b, Sums sums) { return multiply_half(a.hi, b.hi, multiply_half(a.lo, b.lo, sums)); }

// The row of a lane's `index`th sum. Its column is the lane's number modulo kSide.
DEVICE unsigned row_of_sum(unsigned lane, int index) { return (index / 4 * kGroups + lane / kSide) * 4 + index % 4; }

DEVICE Chunk& chunk_at(Input* address) { return *reinterpret_cast<Chunk*>(address); }
DEVICE Chunk chunk_at(const Input* address) { return *reinterpret_cast<const Chunk*>(address); }

DEVICE void synchronise() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// A workgroup's kTile x kTile part of A times B transposed, a slab of k at a time. Each of four waves has a quarter.
template <int kTile>
struct TileProduct {
  static constexpr int kDepth = 4 * kChunk;
  static constexpr int kPitch = kDepth + kChunk;  // the padding spreads rows over the banks
  static constexpr int kSlab = kTile * kPitch;
  static constexpr int kLoads = kTile / 64;  // a work-item's chunks of a slab
  static constexpr int kAcross = kTile / 2 / kSide;

  const unsigned item = __builtin_amdgcn_workitem_id_x();
  const unsigned lane = item % 64;
  const unsigned first_row = item / 128 * (kTile / 2);
  const unsigned first_column = item / 64 % 2 * (kTile / 2);
  Sums sums[kAcross][kAcross] = {};

  DEVICE unsigned loaded_row(int load) const { return 64 * load + item / 4; }
  DEVICE unsigned loaded_k() const { return item % 4 * kChunk; }

  DEVICE void stage(Input* slab, const Chunk (&chunks)[kLoads]) const {
    UNROLLED for (int i = 0; i < kLoads; ++i) chunk_at(slab + loaded_row(i) * kPitch + loaded_k()) = chunks[i];
  }

  DEVICE void add(const Input* a, const Input* b) {
    UNROLLED for (int k = 0; k < kDepth; k += kGroups * kChunk) {
      const unsigned own = lane % kSide * kPitch + k + lane / kSide * kChunk;
      UNROLLED for (int i = 0; i < kAcross; ++i) {
        UNROLLED for (int j = 0; j < kAcross; ++j) {
          sums[i][j] = multiply(chunk_at(a + (first_row + i * kSide) * kPitch + own),
                                chunk_at(b + (first_column + j * kSide) * kPitch + own), sums[i][j]);
        }
      }
    }
  }

  DEVICE void write(float* tile, unsigned pitch) const {
    UNROLLED for (int i = 0; i < kAcross; ++i) {
      UNROLLED for (int j = 0; j < kAcross; ++j) {
        UNROLLED for (int sum = 0; sum < kSums; ++sum) {
          const unsigned row = first_row + i * kSide + row_of_sum(lane, sum);
          tile[row * pitch + first_column + j * kSide + lane % kSide] = sums[i][j][sum];
        }
      }
    }
  }
};
