// Uses the runtime as HIP's documentation describes it. The first argument chooses what to do.

#include <hip/hip_ext.h>
#include <sys/wait.h>
#include <unistd.h>
#include <xmmintrin.h>

#include <cassert>
#include <cstring>
#include <map>
#include <string>
#include <thread>

#include "expect.hpp"

__managed__ int managed_total = 7;

__global__ void __launch_bounds__(256) increment(int* values) { ++values[blockIdx.x * blockDim.x + threadIdx.x]; }
__global__ void add_to_total() { atomicAdd(&managed_total, 1); }
__global__ void halve(float* value) { *value *= 0.5F; }
__global__ void spin(volatile int* flag) {
  while (*flag == 0) {
  }
}
__global__ void count_forever(volatile int* count) {
  while (true) ++*count;
}
__global__ void greet(int* lengths) {
  lengths[threadIdx.x] = printf("%d: %5.2f|%-4s|%#x|%lld|%c|%*d|100%%\n", -static_cast<int>(threadIdx.x), 1.5, "ab",
                                255U, 1LL << 40, 'z', 3, 7);
}
__global__ void insist(int value) { assert(value == 1); }

const char* argument = nullptr;

void host_memory() {
  int *pinned = nullptr, *managed = nullptr, *mapped = nullptr;
  std::vector<int> registered(64, 1);
  OK(hipHostMalloc(&pinned, 256));
  OK(hipMallocManaged(&managed, 256));
  OK(hipHostRegister(registered.data(), 256, 0));
  EXPECT(hipHostRegister(registered.data(), 256, 0) == hipErrorHostMemoryAlreadyRegistered);
  OK(hipHostGetDevicePointer(reinterpret_cast<void**>(&mapped), registered.data(), 0));
  pinned[63] = managed[63] = 10;
  for (int* values : {pinned, managed, mapped, registered.data()}) increment<<<1, 64>>>(values);
  add_to_total<<<1, 35>>>();
  OK(hipDeviceSynchronize());
  EXPECT(pinned[63] == 11 && managed[63] == 11 && registered[63] == 3 && managed_total == 42);
  hipPointerAttribute_t attributes;
  OK(hipPointerGetAttributes(&attributes, managed + 1));
  EXPECT(attributes.isManaged && attributes.devicePointer == managed + 1);
  OK(hipPointerGetAttributes(&attributes, pinned));
  EXPECT(attributes.memoryType == hipMemoryTypeHost && !attributes.isManaged);
  OK(hipHostUnregister(registered.data()));
  OK(hipHostFree(pinned));
  OK(hipFree(managed));
}

void copies() {
  char* rows = nullptr;
  size_t pitch = 0;
  OK(hipMallocPitch(reinterpret_cast<void**>(&rows), &pitch, 4, 3));
  OK(hipMemset2D(rows, pitch, '.', 4, 3));
  OK(hipMemcpy2D(rows + pitch + 1, pitch, "abcd", 2, 2, 2, hipMemcpyHostToDevice));
  OK(hipMemsetD16(rows, 'x' | 'y' << 8, 1));
  OK(hipMemcpyDtoD(rows + 3, rows + pitch + 1, 1));
  char text[13] = {};
  OK(hipMemcpy2DAsync(text, 4, rows, pitch, 4, 3, hipMemcpyDefault, hipStreamPerThread));
  EXPECT(std::string(text) == "xy.a.ab..cd.");

  hipMemcpy3DParms box{};
  OK(hipMalloc3D(&box.dstPtr, {2, 2, 3}));
  box.srcPtr = {text, 2, 2, 2};
  box.extent = {2, 2, 3};
  box.kind = hipMemcpyHostToDevice;
  OK(hipMemcpy3D(&box));
  OK(hipMemcpy(text, static_cast<char*>(box.dstPtr.ptr) + 4 * box.dstPtr.pitch, 2, hipMemcpyDeviceToHost));
  EXPECT(text[0] == '.' && text[1] == 'c');
}

void errors() {
  const DeviceArray<int> values(64);
  void* huge = nullptr;
  EXPECT(hipMalloc(&huge, size_t{1} << 50) == hipErrorOutOfMemory);
  EXPECT(hipPeekAtLastError() == hipErrorOutOfMemory && hipGetLastError() == hipErrorOutOfMemory);
  OK(hipGetLastError());
  EXPECT(hipMemset(values.data(), 0, 257) == hipErrorInvalidValue);
  EXPECT(hipFree(values.data() + 1) == hipErrorInvalidValue);
  EXPECT(hipSetDevice(1) == hipErrorInvalidDevice);
  EXPECT(hipMemcpyToSymbol(&huge, &huge, 1) == hipErrorInvalidSymbol);
  increment<<<1, 2048>>>(values.data());
  EXPECT(hipGetLastError() == hipErrorInvalidConfiguration);
  increment<<<1, 512>>>(values.data());
  EXPECT(hipGetLastError() == hipErrorLaunchFailure);
  EXPECT(values.read()[0] == 0);
  EXPECT(std::string(hipGetErrorName(hipErrorInvalidValue)) == "hipErrorInvalidValue");
}

void streams() {
  hipStream_t stream;
  hipEvent_t start, stop;
  OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  OK(hipEventCreate(&start));
  OK(hipEventCreate(&stop));
  float milliseconds = 0;
  EXPECT(hipEventElapsedTime(&milliseconds, start, stop) == hipErrorInvalidHandle);
  const DeviceArray<int> values(4096);
  OK(hipEventRecord(start, stream));
  std::thread other([&] { increment<<<16, 256, 0, stream>>>(values.data()); });
  other.join();
  hipExtLaunchKernelGGL(increment, 16, 256, 0, stream, nullptr, stop, 0, values.data());
  bool called = false;
  OK(hipStreamAddCallback(
      stream, [](hipStream_t, hipError_t, void* flag) { *static_cast<bool*>(flag) = true; }, &called, 0));
  OK(hipStreamSynchronize(stream));
  OK(hipEventElapsedTime(&milliseconds, start, stop));
  EXPECT(called && values.read()[4095] == 2);
  OK(hipStreamDestroy(stream));
  std::printf("%.9g\n", milliseconds / 1e3);
}

void device() {
  hipDeviceProp_t properties;
  OK(hipGetDeviceProperties(&properties, 0));
  int clock = 0, groups = 0, grid = 0, block = 0;
  OK(hipDeviceGetAttribute(&clock, hipDeviceAttributeClockRate, 0));
  OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&groups, increment, 256, 32768));
  OK(hipOccupancyMaxPotentialBlockSize(&grid, &block, increment, 0, 0));
  std::printf("%s|%s|%d|%d|%d|%d|%dx%d\n", properties.name, properties.gcnArchName, properties.multiProcessorCount,
              properties.warpSize, clock, groups, grid, block);
}

void modules() {
  hipModule_t module;
  hipFunction_t scale;
  EXPECT(hipModuleLoad(&module, "no such file") == hipErrorFileNotFound);
  OK(hipModuleLoad(&module, argument));
  EXPECT(hipModuleGetFunction(&scale, module, "absent") == hipErrorNotFound);
  OK(hipModuleGetFunction(&scale, module, "scale"));
  const DeviceArray<int> values({1, 2});
  struct {
    char factor;
    int* values;
  } packed{3, values.data()};
  void* pointers[] = {&packed.factor, &packed.values};
  OK(hipModuleLaunchKernel(scale, 1, 1, 1, 2, 1, 1, 0, nullptr, pointers, nullptr));
  void* bias = nullptr;
  size_t size = 0;
  OK(hipModuleGetGlobal(&bias, &size, module, "bias"));
  OK(hipMemsetD32(bias, 100, size / 4));
  size = sizeof packed;
  void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &packed, HIP_LAUNCH_PARAM_BUFFER_SIZE, &size, HIP_LAUNCH_PARAM_END};
  OK(hipExtModuleLaunchKernel(scale, 2, 1, 1, 2, 1, 1, 0, nullptr, nullptr, extra));
  EXPECT(values.read() == std::vector({124, 133}));
  OK(hipModuleUnload(module));
}

void variables() {
  hipModule_t module;
  void* variable = nullptr;
  size_t size = 0;
  int value = 0;
  OK(hipModuleLoad(&module, argument));
  OK(hipModuleGetGlobal(&variable, &size, module, "lone_variable"));
  OK(hipMemcpyDtoH(&value, variable, size));
  EXPECT(value == 4);
}

// As in a program linked with -ffast-math.
void denormals() {
  _mm_setcsr(_mm_getcsr() | 0x8040);
  const DeviceArray<uint32_t> bits(std::vector<uint32_t>{0x00800000});
  halve<<<1, 1>>>(reinterpret_cast<float*>(bits.data()));
  EXPECT(bits.read()[0] == 0x00400000);
}

void print() {
  const DeviceArray<int> lengths(2);
  greet<<<1, 2>>>(lengths.data());
  EXPECT(lengths.read() == std::vector({44, 45}));
}

// Runs 64 KiB past its array, towards the next, on a heap that has run out of wide gaps.
void far_overrun() {
  constexpr int kCount = 1 << 18;
  const DeviceArray<int> first(kCount), second(kCount);
  for (int i = 0; i < 2000; ++i) {
    int* more = nullptr;
    OK(hipMalloc(&more, 4));
  }
  increment<<<1, 64>>>(first.data() + kCount + (1 << 14));
}

void graph() {
  hipGraph_t graph;
  std::puts(hipGetErrorName(hipGraphCreate(&graph, 0)));
  std::exit(7);
}

// Returns once another thread is launching: one endless kernel, or short ones without end.
void launch_in_background() {
  int* count = nullptr;
  OK(hipHostMalloc(&count, 4 * 64 * 256));
  const bool endless = std::strcmp(argument, "endless") == 0;
  std::thread([=] {
    if (endless) count_forever<<<1, 1>>>(count);
    while (true) {
      increment<<<64, 256>>>(count);
      OK(hipGetLastError());
    }
  }).detach();
  while (*static_cast<volatile int*>(count) == 0) std::this_thread::yield();
}

void fork_in_launch() {
  launch_in_background();
  for (int i = 0; i < 3; ++i) {
    if (fork() == 0) {
      alarm(120);  // so that a hang fails the test
      const DeviceArray<int> values(512);
      increment<<<2, 256>>>(values.data());
      std::exit(values.read() == std::vector<int>(512, 1) ? 7 : 1);
    }
    int status = 0;
    wait(&status);
    EXPECT(WIFEXITED(status) && WEXITSTATUS(status) == 7);
  }
}

// The other thread gets time to meet whatever exit() has destroyed.
struct SlowExit {
  bool armed = false;
  ~SlowExit() { usleep(armed ? 200'000 : 0); }
} slow_exit;

void leave_in_launch() {
  slow_exit.armed = true;
  launch_in_background();
}

int main(int, char** arguments) {
  const std::map<std::string, void (*)()> actions = {
      {"host_memory", host_memory},
      {"copies", copies},
      {"errors", errors},
      {"streams", streams},
      {"device", device},
      {"modules", modules},
      {"variables", variables},
      {"denormals", denormals},
      {"print", print},
      {"graph", graph},
      {"fork", fork_in_launch},
      {"leave", leave_in_launch},
      {"overrun", [] { increment<<<1, 64>>>(DeviceArray<int>(60).data()); }},
      {"far", far_overrun},
      {"spin", [] { spin<<<1, 1>>>(DeviceArray<int>(1).data()); }},
      {"assert", [] { insist<<<1, 1>>>(2); }},
  };
  argument = arguments[2];
  actions.at(arguments[1])();
}
