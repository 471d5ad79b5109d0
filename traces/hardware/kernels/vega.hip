// Family E: fsword73's experiments on Vega 10, written afresh from their descriptions.

#include "hip_builtins.hpp"

__global__ void empty() {}

__global__ void store_window(int* out, unsigned mask) {
  const unsigned g = global_x();
  out[(g & 0xffff0000) | (g & mask)] = g;
}

// The input is all zero, so nothing is stored. As in the original, radix 4 has no barriers between its steps.
__global__ void lds_reduce(const int* in, int* out, int radix) {
  __shared__ int slots[256];
  const unsigned t = thread_x();
  slots[t] = in[global_x()];
  __syncthreads();
  if (radix == 2) {
    for (unsigned half = 128; half > 0; half /= 2) {
      if (t < half) slots[t] += slots[t + half];
      __syncthreads();
    }
  } else {
    for (unsigned step = 64; step > 0; step /= 4) {
      if (t < step) slots[t] += slots[t + step] + slots[t + 2 * step] + slots[t + 3 * step];
    }
  }
  if (t == 0 && slots[0] != 0) out[block_x()] = slots[0];
}
