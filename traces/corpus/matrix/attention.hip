// Attention with a running softmax, in f16, for heads of 64 values. V is stored transposed. A wave has 32 queries, and
// works on transposed scores, so that a lane keeps to one query. With -DCAUSAL a query sees no later key.
#include "tiles.hpp"

constexpr int kHead = 64;
constexpr int kKeys = 64;  // at a time
constexpr int kPitch = 64 + kChunk;

DEVICE float from_other_half(unsigned lane, float value) {
  return __builtin_bit_cast(float, __builtin_amdgcn_ds_bpermute(4 * (lane ^ 32), __builtin_bit_cast(int, value)));
}

KERNEL attention(const Input* __restrict q, const Input* __restrict k, const Input* __restrict v,
                 float* __restrict output, unsigned length) {
  SHARED Input keys[kKeys * kPitch], values[kHead * kPitch];
  const unsigned item = __builtin_amdgcn_workitem_id_x(), lane = item % 64, half = lane / 32;
  const unsigned head = __builtin_amdgcn_workgroup_id_y() * length * kHead;
  const unsigned query = __builtin_amdgcn_workgroup_id_x() * 128 + item / 64 * 32 + lane % 32;
#ifdef CAUSAL
  const unsigned end = (__builtin_amdgcn_workgroup_id_x() + 1) * 128;
#else
  const unsigned end = length;
#endif
  Chunk own[4];
  UNROLLED for (int i = 0; i < 4; ++i) own[i] = chunk_at(q + head + query * kHead + 16 * i + 8 * half);
  Sums weighted[2] = {};
  float highest = -1e30F, total = 0;
#pragma nounroll
  for (unsigned first = 0; first < end; first += kKeys) {
    UNROLLED for (int i = 0; i < 2; ++i) {
      const unsigned row = 32 * i + item / 8, column = item % 8 * kChunk;
      chunk_at(keys + row * kPitch + column) = chunk_at(k + head + (first + row) * kHead + column);
      chunk_at(values + row * kPitch + column) = chunk_at(v + head + row * length + first + column);
    }
    synchronise();
    Sums scores[2] = {};
    const float before = highest;
    UNROLLED for (int part = 0; part < 2; ++part) {
      UNROLLED for (int i = 0; i < 4; ++i) {
        const Input* key = keys + (32 * part + lane % 32) * kPitch + 16 * i + 8 * half;
        scores[part] = multiply(chunk_at(key), own[i], scores[part]);
      }
      UNROLLED for (int i = 0; i < kSums; ++i) {
#ifdef CAUSAL
        if (first + 32 * part + row_of_sum(lane, i) > query) scores[part][i] = -1e30F;
#endif
        highest = __builtin_fmaxf(highest, scores[part][i]);
      }
    }
    highest = __builtin_fmaxf(highest, from_other_half(lane, highest));
    constexpr float kScale = 1.44269504F / 8;
    const float shrink = __builtin_amdgcn_exp2f((before - highest) * kScale);
    total *= shrink;
    UNROLLED for (Sums& sums : weighted) sums *= shrink;
    UNROLLED for (int run = 0; run < 8; ++run) {
      Half weights;
      UNROLLED for (int i = 0; i < 4; ++i) {
        const float weight = __builtin_amdgcn_exp2f((scores[run / 4][run % 4 * 4 + i] - highest) * kScale);
        total += weight;
        weights[i] = static_cast<Input>(weight);
      }
      UNROLLED for (int part = 0; part < 2; ++part) {
        const Input* value = values + (32 * part + lane % 32) * kPitch + 8 * run + 4 * half;
        weighted[part] = multiply_half(*reinterpret_cast<const Half*>(value), weights, weighted[part]);
      }
    }
    synchronise();
  }
  const float inverse = __builtin_amdgcn_rcpf(total + from_other_half(lane, total));
  UNROLLED for (int part = 0; part < 2; ++part) {
    UNROLLED for (int i = 0; i < kSums; ++i) {
      output[head + query * kHead + 32 * part + row_of_sum(lane, i)] = weighted[part][i] * inverse;
    }
  }
}
