// Kernels for --check and --replace. The second launch of `scatter` reaches past its buffer if there is an argument.

#include <hip/hip_runtime.h>

#include <cstdio>

#ifndef STEP
#define STEP 1
#endif

__device__ int total;

__global__ void count() { total += STEP; }

__global__ void scatter(int* out, int stride) {
  if (stride < 0) printf("backwards\n");
  out[threadIdx.x * stride] = total;
}

int main(int arguments, char**) {
  int* out = nullptr;
  int value = 100;
  hipMalloc(&out, 128 * sizeof(int));
  hipMemcpyToSymbol(HIP_SYMBOL(total), &value, sizeof value);
  count<<<1, 1>>>();
  count<<<1, 1>>>();
  scatter<<<1, 1>>>(out, -1);
  scatter<<<1, 128>>>(out, arguments);
  hipMemcpy(&value, out, sizeof value, hipMemcpyDeviceToHost);
  std::printf("%d\n", value);
}
