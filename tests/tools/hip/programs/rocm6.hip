// Host code only, built by the test against ROCm 6's headers and library.

#include <cstdio>

#include "hip_api.h"

int main() {
  hipDeviceProp_tR0600 properties;
  hipPointerAttribute_t on_device, on_host;
  void* memory = nullptr;
  int version = 0;
  if (hipGetDevicePropertiesR0600(&properties, 0) || hipMalloc(&memory, 4) || hipMemset_spt(memory, 0, 4) ||
      hipPointerGetAttributes(&on_device, memory) || hipPointerGetAttributes(&on_host, &version) ||
      hipRuntimeGetVersion(&version)) {
    return 1;
  }
  std::printf("%s %d %d %d %d\n", properties.gcnArchName, properties.multiProcessorCount, version / 10000000,
              on_device.type == hipMemoryTypeDevice, on_host.type == hipMemoryTypeUnregistered);
}
