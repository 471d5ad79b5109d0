#include <hip/hip_runtime.h>

extern "C" {
__device__ int bias = 5;

__global__ void scale(char factor, int* values) { values[threadIdx.x] = values[threadIdx.x] * factor + bias; }
}
