// Built by the test with today's clang, against ROCm 7's headers. It multiplies with each target's own MFMA.

#include "expect.hpp"

using Halves4 = _Float16 __attribute__((ext_vector_type(4)));
using Halves8 = _Float16 __attribute__((ext_vector_type(8)));
using Floats4 = float __attribute__((ext_vector_type(4)));

constexpr int kDepth = 64;

// Both factors have k along their rows. The sums pass through the last bytes of the LDS that the launch asks for.
__global__ void product(const _Float16* a, const _Float16* b, float* c, int lds_bytes) {
  extern __shared__ Floats4 lds[];
  const int lane = __builtin_amdgcn_workitem_id_x();
  Floats4 sums = {};
#ifdef __gfx950__
  using Factors = Halves8;
#define MFMA __builtin_amdgcn_mfma_f32_16x16x32_f16
#else
  using Factors = Halves4;
#define MFMA __builtin_amdgcn_mfma_f32_16x16x16f16
#endif
  constexpr int kRun = sizeof(Factors) / 2;
  for (int k = lane / 16 * kRun; k < kDepth; k += 4 * kRun) {
    const int at = lane % 16 * kDepth + k;
    sums = MFMA(*reinterpret_cast<const Factors*>(a + at), *reinterpret_cast<const Factors*>(b + at), sums, 0, 0, 0);
  }
  Floats4* end = lds + lds_bytes / sizeof(Floats4);
  end[-1 - lane] = sums;
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
  const int other = 63 - lane;
  for (int i = 0; i < 4; ++i) c[(other / 16 * 4 + i) * 16 + other % 16] = end[-1 - other][i];
}

void check_product(int lds_bytes) {
  const auto a = random_values<_Float16>(16 * kDepth, 9), b = random_values<_Float16>(16 * kDepth, 9);
  std::vector<float> c(16 * 16);
  for (int i = 0; i < 16 * 16; ++i) {
    for (int k = 0; k < kDepth; ++k) c[i] += float(a[i / 16 * kDepth + k]) * float(b[i % 16 * kDepth + k]);
  }
  const DeviceArray<_Float16> device_a(a), device_b(b);
  const DeviceArray<float> device_c(c.size());
  hipEvent_t start, stop;
  OK(hipEventCreate(&start));
  OK(hipEventCreate(&stop));
  OK(hipEventRecordWithFlags(start, nullptr, hipEventRecordDefault));
  product<<<1, 64, lds_bytes>>>(device_a.data(), device_b.data(), device_c.data(), lds_bytes);
  OK(hipEventRecordWithFlags(stop, nullptr, hipEventRecordDefault));
  float milliseconds = 0;
  OK(hipEventElapsedTime(&milliseconds, start, stop));
  EXPECT(milliseconds > 0 && device_c.read() == c);

  OK(hipMemsetD2D8(device_c.data(), 64, 0, 64, 16));
  EXPECT(device_c.read() == std::vector<float>(c.size()));
  void* pointers[] = {device_a.data(), device_b.data(), device_c.data()};
  void* arguments[] = {&pointers[0], &pointers[1], &pointers[2], &lds_bytes};
  hipLaunchAttribute attribute = {hipLaunchAttributeCooperative};
  attribute.value.cooperative = 0;
  const hipLaunchConfig_t configuration = {dim3(1), dim3(64), size_t(lds_bytes), nullptr, &attribute, 1};
  const auto launch = [&] { return hipLaunchKernelExC(&configuration, reinterpret_cast<void*>(product), arguments); };

  // From ROCm 7 an error stays until it is read, whatever succeeds meanwhile.
  EXPECT(hipSetDevice(1) == hipErrorInvalidDevice);
  OK(launch());
  EXPECT(hipGetLastError() == hipErrorInvalidDevice && device_c.read() == c);
  attribute.value.cooperative = 1;
  EXPECT(launch() == hipErrorNotSupported);
}

int main(int, char** arguments) {
  hipDeviceProp_t properties;
  int version = 0;
  unsigned long long stream = 0;
  OK(hipGetDeviceProperties(&properties, 0));
  OK(hipRuntimeGetVersion(&version));
  OK(hipStreamGetId(nullptr, &stream));
  hipLibrary_t library;
  unsigned kernels = 0;
  OK(hipLibraryLoadFromFile(&library, arguments[1], nullptr, nullptr, 0, nullptr, nullptr, 0));
  OK(hipLibraryGetKernelCount(&kernels, library));
  OK(hipLibraryUnload(library));
  EXPECT(kernels == 1);
  check_product(properties.sharedMemPerBlock);
  std::printf("%s %zu %d\n", properties.gcnArchName, properties.sharedMemPerBlock, version / 10000000);
}
