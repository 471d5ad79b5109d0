#include "kernel.h"

KERNEL(reduction, double) {
  local double partial[BLOCK];
  const int item = get_local_id(0);
  double sum = 0;
  for (int i = get_global_id(0); i < 10 * n; i += get_global_size(0)) sum += doubles[i];
  partial[item] = sum;
  for (int step = BLOCK / 2; step > 0; step /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item < step) partial[item] += partial[item + step];
  }
  if (item == 0) out[get_group_id(0)] = partial[0];
}

KERNEL(prefix_sum, ulong) {
  local ulong sums[2][BLOCK];
  const int item = get_local_id(0);
  int side = 0;
  sums[0][item] = words[get_global_id(0)];
  for (int step = 1; step < get_local_size(0); step *= 2, side ^= 1) {
    barrier(CLK_LOCAL_MEM_FENCE);
    sums[side ^ 1][item] = sums[side][item] + (item >= step ? sums[side][item - step] : 0);
  }
  out[get_global_id(0)] = sums[side][item];
}

KERNEL(tiled_product, float) {
  local float a[8][16], b[16][17];
  const int row = get_local_id(0) / 16;
  const int column = get_local_id(0) % 16;
  float sum = 0;
  for (int first = 0; first < n / 5; first += 16) {
    a[row][column] = singles[(8 * get_group_id(0) + row) * 64 + first + column];
    b[row][column] = singles[2048 + (first + row) * 16 + column];
    b[row + 8][column] = singles[2048 + (first + row + 8) * 16 + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < 16; ++k) sum = fma(a[row][k], b[k][column], sum);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[get_global_id(0)] = sum;
}

KERNEL(bitonic_sort, short) {
  local short keys[BLOCK];
  const int item = get_local_id(0);
  keys[item] = words[get_global_id(0)];
  for (int run = 2; run <= get_local_size(0); run *= 2) {
    for (int step = run / 2; step > 0; step /= 2) {
      barrier(CLK_LOCAL_MEM_FENCE);
      const short own = keys[item];
      const short other = keys[item ^ step];
      barrier(CLK_LOCAL_MEM_FENCE);
      keys[item] = ((item & run) == 0) == ((item & step) == 0) ? min(own, other) : max(own, other);
    }
  }
  out[get_global_id(0)] = keys[item];
}

KERNEL(histogram, uint) {
  local uint bins[BLOCK];
  bins[get_local_id(0)] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = get_global_id(0); i < 8 * n; i += get_global_size(0)) {
    atomic_inc(&bins[popcount(words[i]) + words[i] % 64]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&out[get_local_id(0)], bins[get_local_id(0)]);
}

KERNEL(global_atomics, int) {
  const uint word = words[get_global_id(0)];
  atomic_min(&out[word % 4], (int)word);
  atomic_max((global uint*)&out[4 + word % 4], word);
  atomic_or(&out[8 + word % 32], 1 << (word >> 27));
  atomic_xor(&out[40], (int)word);
  atomic_sub(&out[41], n);
  atom_add((global ulong*)out + 32, (ulong)word << 8);
  // A product modulo 2^32 does not depend on the order.
  for (int seen = 0, expected = 1; seen != expected;) {
    expected = seen;
    seen = atomic_cmpxchg(&out[128 + word % 64], expected, (int)(((uint)expected + 1) * (word | 1) - 1));
  }
}
