// A softmax over each row of a matrix, with one workgroup for a row. -DBUG removes a barrier.

#include <hip/hip_runtime.h>

#include <cstdio>
#include <vector>

constexpr int kBlock = 256;
constexpr int kWaves = kBlock / 64;

__global__ void softmax(const float* __restrict__ in, float* __restrict__ out, int n) {
  __shared__ float of_wave[kWaves];
  const float* row = in + blockIdx.x * n;
  float most = -1e30f;
  for (int i = threadIdx.x; i < n; i += kBlock) most = fmaxf(most, row[i]);
  for (int step = 32; step != 0; step /= 2) most = fmaxf(most, __shfl_xor(most, step));
  if (threadIdx.x % 64 == 0) of_wave[threadIdx.x / 64] = most;
  __syncthreads();
  for (int wave = 0; wave < kWaves; ++wave) most = fmaxf(most, of_wave[wave]);
#ifndef BUG
  __syncthreads();
#endif
  float sum = 0;
  for (int i = threadIdx.x; i < n; i += kBlock) sum += __expf(row[i] - most);
  for (int step = 32; step != 0; step /= 2) sum += __shfl_xor(sum, step);
  if (threadIdx.x % 64 == 0) of_wave[threadIdx.x / 64] = sum;
  __syncthreads();
  sum = 0;
  for (int wave = 0; wave < kWaves; ++wave) sum += of_wave[wave];
  for (int i = threadIdx.x; i < n; i += kBlock) out[blockIdx.x * n + i] = __expf(row[i] - most) / sum;
}

int main() {
  constexpr int kRows = 32;
  constexpr int kColumns = 4096;
  std::vector<float> values(kRows * kColumns);
  for (size_t i = 0; i < values.size(); ++i) values[i] = i * 37 % 100 / 10.0f;
  const size_t bytes = values.size() * sizeof(float);
  float* in = nullptr;
  float* out = nullptr;
  if (hipMalloc(&in, bytes) != hipSuccess || hipMalloc(&out, bytes) != hipSuccess) return 1;
  if (hipMemcpy(in, values.data(), bytes, hipMemcpyHostToDevice) != hipSuccess) return 1;
  softmax<<<kRows, kBlock>>>(in, out, kColumns);
  if (hipMemcpy(values.data(), out, bytes, hipMemcpyDeviceToHost) != hipSuccess) return 1;
  double total = 0;
  for (const float value : values) total += value;
  std::printf("The rows add up to %.4f.\n", total);
}
