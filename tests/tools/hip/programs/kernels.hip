// Ordinary kernels, each held against the CPU's answer.

#include <cmath>
#include <numeric>

#include "expect.hpp"

__global__ void saxpy(int count, float factor, const float* x, float* y) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) y[i] += factor * x[i];
}

void check_saxpy() {
  constexpr int kCount = 10001;
  const auto x = random_values<float>(kCount, 100);
  auto y = random_values<float>(kCount, 100);
  const DeviceArray<float> device_x(x), device_y(y);
  for (const float factor : {2.5F, -1.0F}) {
    saxpy<<<(kCount + 255) / 256, 256>>>(kCount, factor, device_x.data(), device_y.data());
    for (int i = 0; i < kCount; ++i) y[i] += factor * x[i];
  }
  EXPECT(device_y.read() == y);
}

template <class T, int kTile>
__global__ void multiply(const T* a, const T* b, T* c, int size) {
  __shared__ T tile_a[kTile][kTile], tile_b[kTile][kTile];
  const int row = blockIdx.y * kTile + threadIdx.y, column = blockIdx.x * kTile + threadIdx.x;
  T sum = 0;
  for (int first = 0; first < size; first += kTile) {
    tile_a[threadIdx.y][threadIdx.x] = a[row * size + first + threadIdx.x];
    tile_b[threadIdx.y][threadIdx.x] = b[(first + threadIdx.y) * size + column];
    __syncthreads();
    for (int k = 0; k < kTile; ++k) sum += tile_a[threadIdx.y][k] * tile_b[k][threadIdx.x];
    __syncthreads();
  }
  c[row * size + column] = sum;
}

template <class T>
void check_multiply() {
  constexpr int kSize = 48;
  const auto a = random_values<T>(kSize * kSize, 20), b = random_values<T>(kSize * kSize, 20);
  std::vector<T> c(a.size());
  for (int i = 0; i < kSize * kSize; ++i) {
    for (int k = 0; k < kSize; ++k) c[i] += a[i / kSize * kSize + k] * b[k * kSize + i % kSize];
  }
  const DeviceArray<T> device_a(a), device_b(b), device_c(c.size());
  multiply<T, 16><<<dim3(3, 3), dim3(16, 16)>>>(device_a.data(), device_b.data(), device_c.data(), kSize);
  EXPECT(device_c.read() == c);
}

__global__ void histogram(const unsigned char* values, int count, unsigned* bins, double* total) {
  extern __shared__ unsigned local[];
  local[threadIdx.x] = 0;
  __syncthreads();
  int sum = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    atomicAdd(&local[values[i]], 1);
    sum += values[i];
  }
  __syncthreads();
  atomicAdd(&bins[threadIdx.x], local[threadIdx.x]);
  for (int distance = warpSize / 2; distance != 0; distance /= 2) sum += __shfl_down(sum, distance);
  if (threadIdx.x % warpSize == 0) atomicAdd(total, static_cast<double>(sum));
}

void check_histogram() {
  const auto values = random_values<unsigned char>(20003, 256);
  std::vector<unsigned> bins(256);
  for (const unsigned char value : values) ++bins[value];
  const DeviceArray<unsigned char> device_values(values);
  const DeviceArray<unsigned> device_bins(bins.size());
  const DeviceArray<double> total(1);
  histogram<<<7, 256, 1024>>>(device_values.data(), values.size(), device_bins.data(), total.data());
  EXPECT(device_bins.read() == bins);
  EXPECT(total.read()[0] == std::accumulate(values.begin(), values.end(), 0.0));
}

template <class T>
__host__ __device__ T mixed_functions(T x) {
  return std::sin(x) + std::exp(-x / 50) * std::log(x + 1) + std::sqrt(x) / (x + 3) + std::atan(x) +
         std::pow(x, T(0.3));
}

__global__ void functions(float* singles, double* doubles) {
  singles[threadIdx.x] = mixed_functions(singles[threadIdx.x]);
  doubles[threadIdx.x] = mixed_functions(doubles[threadIdx.x]);
}

void check_functions() {
  const auto x = random_values<double>(200, 1000);
  const DeviceArray<float> singles({x.begin(), x.end()});
  const DeviceArray<double> doubles(x);
  functions<<<1, x.size()>>>(singles.data(), doubles.data());
  const auto single_results = singles.read();
  const auto double_results = doubles.read();
  for (size_t i = 0; i < x.size(); ++i) {
    EXPECT(std::abs(single_results[i] - mixed_functions(x[i])) < 1e-5);
    EXPECT(std::abs(double_results[i] - mixed_functions(x[i])) < 1e-13);
  }
}

// An array too large for registers, and 64-bit division.
__host__ __device__ uint64_t scramble(uint64_t seed) {
  uint64_t table[300];
  for (uint64_t i = 0; i < 300; ++i) table[i] = seed * (i + 1) / (i % 7 + seed % 5 + 1);
  for (int step = 0; step < 20; ++step) seed += table[seed % 300] ^= seed;
  return seed;
}

__global__ void scramble_all(uint64_t* values) {
  const int i = (blockIdx.z * blockDim.z + threadIdx.z) * 16 + threadIdx.y * 4 + threadIdx.x;
  values[i] = scramble(values[i]);
}

void check_scratch() {
  auto values = random_values<uint64_t>(160, UINT64_MAX);
  const DeviceArray<uint64_t> device_values(values);
  scramble_all<<<dim3(1, 1, 2), dim3(4, 4, 5)>>>(device_values.data());
  for (uint64_t& value : values) value = scramble(value);
  EXPECT(device_values.read() == values);
}

struct Table {
  char tag;
  const int* const* rows;
  short columns;
};

__constant__ int weights[4];
__device__ int calls = 40;

// Reaches memory through a struct, through pointers in memory, and through variables.
__global__ void weigh_rows(Table table, int* sums) {
  int sum = table.tag;
  for (int i = 0; i < table.columns; ++i) sum += weights[i] * table.rows[threadIdx.x][i];
  sums[threadIdx.x] = sum;
  atomicAdd(&calls, 1);
}

void check_variables() {
  const DeviceArray<int> first({1, 2, 3, 4}), second({0, 5, 6, 7, 8}), sums(2);
  const DeviceArray<const int*> rows({first.data(), second.data() + 1});
  const int host_weights[] = {1000, 100, 10, 1};
  OK(hipMemcpyToSymbol(weights, host_weights, sizeof host_weights));
  weigh_rows<<<1, 2>>>({1, rows.data(), 4}, sums.data());
  EXPECT(sums.read() == std::vector({1235, 5679}));
  int count = 0;
  OK(hipMemcpyFromSymbol(&count, calls, sizeof count));
  EXPECT(count == 42);
}

int main() {
  check_saxpy();
  check_multiply<float>();
  check_multiply<double>();
  check_histogram();
  check_functions();
  check_scratch();
  check_variables();
  std::puts("right");
}
