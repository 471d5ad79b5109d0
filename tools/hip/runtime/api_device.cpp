// Errors, and the device with its properties.

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "isa/number_text.hpp"
#include "tools/hip/runtime/runtime.hpp"

namespace gcnsim::hip {
namespace {

// From ROCm 5.
constexpr int32_t kRuntimeVersion[] = {50221153, 60342134, 70125424};

const StatusName& status_name(Status status) {
  const StatusName* found = std::ranges::find(kStatusNames, status, &StatusName::status);
  return found != std::end(kStatusNames) ? *found : status_name(Status::unknown);
}

// By hipDeviceAttribute's name, or by the field's where there is no attribute.
std::map<std::string_view, uint64_t> property_values(const sim::Gpu& gpu) {
  const isa::Features& features = gpu.target.features();
  constexpr uint64_t kBusBits = 4096;
  // Atomics of every width, doubles, votes, ballots, shuffles, system fences and 3D grids.
  constexpr uint64_t kFeatures = 0x97ff;
  const std::string digits(gpu.target.processor.substr(3));
  const uint64_t version = parse_number<uint64_t>(digits, 16).value();
  const uint64_t waves = sim::kSimds * sim::occupancy(gpu.target, {}, 0, 1).register_waves;
  const auto kilohertz = static_cast<uint64_t>(gpu.clock_mhz * 1e3);
  return {
      {"TotalGlobalMem", kDeviceMemoryBytes},
      {"TotalConstantMemory", INT32_MAX},
      {"MaxSharedMemoryPerBlock", features.group_lds_bytes},
      {"SharedMemPerBlockOptin", features.group_lds_bytes},
      {"MaxSharedMemoryPerMultiprocessor", features.lds_bytes},
      {"SharedMemPerMultiprocessor", features.lds_bytes},
      {"MaxRegistersPerBlock", 65536},
      {"MaxRegistersPerMultiprocessor", features.unified_registers ? 131072 : 65536},
      {"WarpSize", isa::kLanes},
      {"MaxThreadsPerBlock", 1024},
      {"MaxBlockDimX", 1024},
      {"MaxBlockDimY", 1024},
      {"MaxBlockDimZ", 1024},
      {"MaxGridDimX", INT32_MAX},
      {"MaxGridDimY", INT32_MAX},
      {"MaxGridDimZ", INT32_MAX},
      {"ClockRate", kilohertz},
      {"ClockInstructionRate", kilohertz},
      {"WallClockRate", 100000},
      // Programs work out the peak bandwidth from these two, at two transfers a clock.
      {"MemoryBusWidth", kBusBits},
      {"MemoryClockRate", static_cast<uint64_t>(gpu.dram.gbs * 1e6 * 8 / 2 / kBusBits)},
      {"ComputeCapabilityMajor", version >> 8},
      {"ComputeCapabilityMinor", version >> 4 & 15},
      {"gcnArch", (version >> 8) * 100 + (version >> 4 & 15) * 10 + (version & 15)},
      {"arch", kFeatures},
      {"MultiprocessorCount", gpu.compute_units},
      {"PhysicalMultiProcessorCount", gpu.compute_units},
      {"L2CacheSize", uint64_t{1024} * gpu.l2.kib},
      {"MaxThreadsPerMultiProcessor", waves * isa::kLanes},
      {"MaxBlocksPerMultiProcessor", waves},
      {"MaxPitch", INT32_MAX},
      {"TextureAlignment", 256},
      {"TexturePitchAlignment", 256},
      {"CanMapHostMemory", 1},
      {"ManagedMemory", 1},
      {"ConcurrentManagedAccess", 1},
      {"UnifiedAddressing", 1},
  };
}

void copy_text(char* destination, int64_t capacity, const std::string& text) {
  require(destination != nullptr && capacity > 0);
  destination[text.copy(destination, capacity - 1)] = '\0';
}

std::string device_name(const sim::Gpu& gpu) { return gpu.product + " (simulated)"; }

void fill_properties(const sim::Gpu& gpu, Rocm layout, char* bytes) {
  std::memset(&pointee(bytes), 0, kPropertiesBytes[layout]);
  copy_text(bytes, kNameBytes, device_name(gpu));
  copy_text(bytes + kArchNameOffset[layout], kNameBytes, to_string(gpu.target));
  const auto values = property_values(gpu);
  for (const Property& property : kProperties) {
    const uint64_t value = values.at(property.attribute.empty() ? property.field : property.attribute);
    if (property.offset[layout] != 0) std::memcpy(bytes + property.offset[layout], &value, property.bytes);
  }
}

// What the table does not list is a capability that the device lacks, or the size of one.
int32_t attribute_value(const sim::Gpu& gpu, int32_t number) {
  constexpr int32_t kCommonAttributes = 100;
  constexpr int32_t kFirstAmdAttribute = 10000;
  require(number >= 0 && number % kFirstAmdAttribute < kCommonAttributes && number < 2 * kFirstAmdAttribute);
  const Property* property = std::ranges::find(kProperties, number, &Property::number);
  if (property == std::end(kProperties)) return 0;
  return std::min<uint64_t>(property_values(gpu).at(property->attribute), INT32_MAX);
}

Status on_device(const char* function, int device, const std::function<void(Runtime&)>& body) {
  return serve(function, [&](Runtime& runtime) {
    require(device == 0, Status::invalid_device);
    body(runtime);
  });
}

Status answer(const char* function, int* destination, int value, int device = 0) {
  return on_device(function, device, [&](Runtime&) { pointee(destination) = value; });
}

}  // namespace

GCNSIM_HIP_API Status hipGetLastError() { return std::exchange(last_error(), Status::success); }
GCNSIM_HIP_API Status hipExtGetLastError() { return hipGetLastError(); }
GCNSIM_HIP_API Status hipPeekAtLastError() { return last_error(); }
GCNSIM_HIP_API const char* hipGetErrorName(Status status) { return status_name(status).name; }
GCNSIM_HIP_API const char* hipGetErrorString(Status status) { return status_name(status).meaning; }

GCNSIM_HIP_API Status hipDrvGetErrorName(Status status, const char** name) {
  return serve(__func__, [&](Runtime&) { pointee(name) = hipGetErrorName(status); });
}

GCNSIM_HIP_API Status hipDrvGetErrorString(Status status, const char** meaning) {
  return serve(__func__, [&](Runtime&) { pointee(meaning) = hipGetErrorString(status); });
}

GCNSIM_HIP_API Status hipInit(unsigned flags) {
  return serve(__func__, [&](Runtime&) { require(flags == 0); });
}

GCNSIM_HIP_API Status hipRuntimeGetVersion(int* version) {
  return answer(__func__, version, kRuntimeVersion[linked_release() - 5]);
}
GCNSIM_HIP_API Status hipDriverGetVersion(int* version) { return hipRuntimeGetVersion(version); }
GCNSIM_HIP_API Status hipGetDeviceCount(int* count) { return answer(__func__, count, 1); }
GCNSIM_HIP_API Status hipGetDevice(int* device) { return answer(__func__, device, 0); }
GCNSIM_HIP_API Status hipDeviceGet(int* device, int ordinal) { return answer(__func__, device, 0, ordinal); }
GCNSIM_HIP_API Status hipChooseDevice(int* device, const void* /*wishes*/) { return answer(__func__, device, 0); }
GCNSIM_HIP_API Status hipChooseDeviceR0000(int* device, const void* wishes) { return hipChooseDevice(device, wishes); }
GCNSIM_HIP_API Status hipChooseDeviceR0600(int* device, const void* wishes) { return hipChooseDevice(device, wishes); }
GCNSIM_HIP_API Status hipDeviceCanAccessPeer(int* can, int device, int peer) {
  return answer(__func__, can, 0, device | peer);
}
GCNSIM_HIP_API Status hipSetDevice(int device) {
  return on_device(__func__, device, [](Runtime&) {});
}
GCNSIM_HIP_API Status hipDeviceSynchronize() { return hipSetDevice(0); }

// AMD's GPUs have nothing to configure here, and ROCm accepts any choice.
GCNSIM_HIP_API Status hipDeviceSetCacheConfig(int /*choice*/) { return Status::success; }
GCNSIM_HIP_API Status hipDeviceSetSharedMemConfig(int /*choice*/) { return Status::success; }
GCNSIM_HIP_API Status hipDeviceGetCacheConfig(int* choice) { return answer(__func__, choice, 0); }

GCNSIM_HIP_API Status hipSetDeviceFlags(unsigned flags) {
  return serve(__func__, [&](Runtime& runtime) { runtime.device_flags = flags; });
}

GCNSIM_HIP_API Status hipGetDeviceFlags(unsigned* flags) {
  return serve(__func__, [&](Runtime& runtime) { pointee(flags) = runtime.device_flags; });
}

GCNSIM_HIP_API Status hipDeviceReset() {
  return serve(__func__, [](Runtime& runtime) {
    for (Module& module : runtime.modules) module.unload(runtime.heap.memory());
    runtime.heap.reset();
  });
}

GCNSIM_HIP_API Status hipGetDeviceProperties(char* properties, int device) {
  return on_device(__func__, device, [&](Runtime& runtime) { fill_properties(runtime.gpu(), kRocm5, properties); });
}

GCNSIM_HIP_API Status hipGetDevicePropertiesR0000(char* properties, int device) {
  return hipGetDeviceProperties(properties, device);
}

GCNSIM_HIP_API Status hipGetDevicePropertiesR0600(char* properties, int device) {
  return on_device(__func__, device, [&](Runtime& runtime) { fill_properties(runtime.gpu(), kRocm6, properties); });
}

GCNSIM_HIP_API Status hipDeviceGetAttribute(int* value, int attribute, int device) {
  return on_device(__func__, device,
                   [&](Runtime& runtime) { pointee(value) = attribute_value(runtime.gpu(), attribute); });
}

GCNSIM_HIP_API Status hipDeviceComputeCapability(int* major, int* minor, int device) {
  return on_device(__func__, device, [&](Runtime& runtime) {
    pointee(major) = attribute_value(runtime.gpu(), attribute_number("ComputeCapabilityMajor"));
    pointee(minor) = attribute_value(runtime.gpu(), attribute_number("ComputeCapabilityMinor"));
  });
}

GCNSIM_HIP_API Status hipDeviceGetName(char* name, int capacity, int device) {
  return on_device(__func__, device, [&](Runtime& runtime) { copy_text(name, capacity, device_name(runtime.gpu())); });
}

GCNSIM_HIP_API Status hipDeviceGetPCIBusId(char* text, int capacity, int device) {
  return on_device(__func__, device, [&](Runtime&) { copy_text(text, capacity, "0000:00:00.0"); });
}

GCNSIM_HIP_API Status hipDeviceTotalMem(size_t* bytes, int device) {
  return on_device(__func__, device, [&](Runtime&) { pointee(bytes) = kDeviceMemoryBytes; });
}

// ROCm's library also converts halves for host code.
GCNSIM_HIP_API float gnu_half_to_float(uint16_t bits) asm("__gnu_h2f_ieee");
GCNSIM_HIP_API uint16_t gnu_float_to_half(float value) asm("__gnu_f2h_ieee");
float gnu_half_to_float(uint16_t bits) { return std::bit_cast<_Float16>(bits); }
uint16_t gnu_float_to_half(float value) { return std::bit_cast<uint16_t>(static_cast<_Float16>(value)); }

}  // namespace gcnsim::hip
