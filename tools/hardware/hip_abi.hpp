#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

// As much of HIP's binary interface as gcnsim uses, so that it builds with no ROCm. tests/tools/hip/abi_test.cpp holds
// every number here against the headers of ROCm 5, 6 and 7.

namespace gcnsim::hip {

// hipError_t.
enum class Status : int32_t {
  success = 0,
  invalid_value = 1,
  out_of_memory = 2,
  invalid_configuration = 9,
  invalid_pitch = 12,
  invalid_symbol = 13,
  invalid_direction = 21,
  missing_configuration = 52,
  invalid_function = 98,
  no_device = 100,
  invalid_device = 101,
  invalid_image = 200,
  no_binary_for_gpu = 209,
  file_not_found = 301,
  invalid_handle = 400,
  not_found = 500,
  not_ready = 600,
  out_of_resources = 701,
  already_registered = 712,
  not_registered = 713,
  launch_failure = 719,
  not_supported = 801,
  unknown = 999,
};

struct StatusName {
  Status status;
  const char* name;
  const char* meaning;
};

constexpr StatusName kStatusNames[] = {
    {Status::success, "hipSuccess", "no error"},
    {Status::invalid_value, "hipErrorInvalidValue", "invalid argument"},
    {Status::out_of_memory, "hipErrorOutOfMemory", "out of memory"},
    {Status::invalid_configuration, "hipErrorInvalidConfiguration", "invalid configuration argument"},
    {Status::invalid_pitch, "hipErrorInvalidPitchValue", "invalid pitch argument"},
    {Status::invalid_symbol, "hipErrorInvalidSymbol", "invalid device symbol"},
    {Status::invalid_direction, "hipErrorInvalidMemcpyDirection", "invalid copy direction"},
    {Status::missing_configuration, "hipErrorMissingConfiguration", "the launch is not configured"},
    {Status::invalid_function, "hipErrorInvalidDeviceFunction", "invalid device function"},
    {Status::no_device, "hipErrorNoDevice", "no device"},
    {Status::invalid_device, "hipErrorInvalidDevice", "invalid device ordinal"},
    {Status::invalid_image, "hipErrorInvalidImage", "invalid code object"},
    {Status::no_binary_for_gpu, "hipErrorNoBinaryForGpu", "no code object for this device"},
    {Status::file_not_found, "hipErrorFileNotFound", "file not found"},
    {Status::invalid_handle, "hipErrorInvalidHandle", "invalid resource handle"},
    {Status::not_found, "hipErrorNotFound", "named symbol not found"},
    {Status::not_ready, "hipErrorNotReady", "device not ready"},
    {Status::out_of_resources, "hipErrorLaunchOutOfResources", "too many resources requested for launch"},
    {Status::already_registered, "hipErrorHostMemoryAlreadyRegistered", "the memory is already registered"},
    {Status::not_registered, "hipErrorHostMemoryNotRegistered", "the memory is not registered"},
    {Status::launch_failure, "hipErrorLaunchFailure", "launch failure"},
    {Status::not_supported, "hipErrorNotSupported", "operation not supported"},
    {Status::unknown, "hipErrorUnknown", "unknown error"},
};

struct Dim3 {
  uint32_t x, y, z;
};

struct Extent {
  size_t width, height, depth;
};

struct PitchedPointer {
  void* pointer;
  size_t pitch, width, height;
};

struct Copy3D {
  struct Side {
    void* array;
    Extent position;
    PitchedPointer memory;
  };
  Side source, destination;
  Extent extent;
  int32_t kind;
};

struct LaunchAttribute {
  int32_t id, padding;
  int32_t value[16];
};
constexpr int32_t kCooperativeAttribute = 2;

struct LaunchConfiguration {
  Dim3 grid, block;
  size_t dynamic_lds;
  void* stream;
  const LaunchAttribute* attributes;
  uint32_t attribute_count;
};

struct FunctionAttributes {
  int32_t binary_version, cache_mode;
  size_t constant_bytes, scratch_bytes;
  int32_t max_dynamic_lds_bytes, max_block_size, registers, carveout, ptx_version;
  size_t lds_bytes;
};

struct PointerAttributes {
  int32_t type, device;
  void* device_pointer;
  void* host_pointer;
  int32_t is_managed;
  uint32_t flags;
};

constexpr int32_t kCopyHostToDevice = 1;
constexpr int32_t kCopyDeviceToHost = 2;
constexpr int32_t kCopyDefault = 4;
constexpr int32_t kCopyWithoutKernel = 1024;
constexpr uint32_t kEventDisableTiming = 2;
// The keys in hipModuleLaunchKernel's `extra`.
constexpr uintptr_t kExtraBuffer = 1;
constexpr uintptr_t kExtraSize = 2;
constexpr uintptr_t kExtraEnd = 3;
// The null, legacy and per-thread streams.
constexpr uintptr_t kLastBuiltInStream = 2;

// What ROCm 6 changed. ROCm 7 has its layouts.
enum Rocm : uint8_t { kRocm5, kRocm6 };
constexpr int32_t kHostMemoryType[] = {0, 1};
constexpr int32_t kDeviceMemoryType[] = {1, 2};
constexpr int32_t kManagedMemoryType[] = {0, 3};
constexpr size_t kPropertiesBytes[] = {792, 1472};
constexpr size_t kArchNameOffset[] = {396, 1160};
constexpr size_t kNameBytes = 256;  // of the name at offset 0, and of gcnArchName

// A number about the device: where hipDeviceProp_t keeps it, and how hipDeviceGetAttribute is asked for it.
struct Property {
  std::string_view field;
  uint16_t offset[2];  // by Rocm; 0 where the structure has no such field
  uint8_t bytes;
  std::string_view attribute;  // follows "hipDeviceAttribute"; empty if there is none
  int32_t number;
};

constexpr Property kProperties[] = {
    {"totalGlobalMem", {256, 288}, 8, "TotalGlobalMem", 84},
    {"sharedMemPerBlock", {264, 296}, 8, "MaxSharedMemoryPerBlock", 74},
    {"regsPerBlock", {272, 304}, 4, "MaxRegistersPerBlock", 71},
    {"warpSize", {276, 308}, 4, "WarpSize", 87},
    {"maxThreadsPerBlock", {280, 320}, 4, "MaxThreadsPerBlock", 56},
    {"maxThreadsDim[0]", {284, 324}, 4, "MaxBlockDimX", 26},
    {"maxThreadsDim[1]", {288, 328}, 4, "MaxBlockDimY", 27},
    {"maxThreadsDim[2]", {292, 332}, 4, "MaxBlockDimZ", 28},
    {"maxGridSize[0]", {296, 336}, 4, "MaxGridDimX", 29},
    {"maxGridSize[1]", {300, 340}, 4, "MaxGridDimY", 30},
    {"maxGridSize[2]", {304, 344}, 4, "MaxGridDimZ", 31},
    {"clockRate", {308, 348}, 4, "ClockRate", 5},
    {"memoryClockRate", {312, 608}, 4, "MemoryClockRate", 60},
    {"memoryBusWidth", {316, 612}, 4, "MemoryBusWidth", 59},
    {"totalConstMem", {320, 352}, 8, "TotalConstantMemory", 83},
    {"major", {328, 360}, 4, "ComputeCapabilityMajor", 23},
    {"minor", {332, 364}, 4, "ComputeCapabilityMinor", 61},
    {"multiProcessorCount", {336, 388}, 4, "MultiprocessorCount", 63},
    {"l2CacheSize", {340, 616}, 4, "L2CacheSize", 19},
    {"maxThreadsPerMultiProcessor", {344, 624}, 4, "MaxThreadsPerMultiProcessor", 57},
    {"clockInstructionRate", {352, 1424}, 4, "ClockInstructionRate", 10000},
    {"arch", {356, 1428}, 4, "", -1},
    {"maxSharedMemoryPerMultiProcessor", {376, 1416}, 8, "MaxSharedMemoryPerMultiprocessor", 10002},
    {"canMapHostMemory", {388, 400}, 4, "CanMapHostMemory", 3},
    {"gcnArch", {392, 0}, 4, "", -1},
    {"memPitch", {712, 312}, 8, "MaxPitch", 58},
    {"textureAlignment", {720, 368}, 8, "TextureAlignment", 81},
    {"texturePitchAlignment", {728, 376}, 8, "TexturePitchAlignment", 82},
    {"managedMemory", {772, 652}, 4, "ManagedMemory", 24},
    {"concurrentManagedAccess", {780, 676}, 4, "ConcurrentManagedAccess", 9},
    {"unifiedAddressing", {0, 604}, 4, "UnifiedAddressing", 85},
    {"sharedMemPerMultiprocessor", {0, 640}, 8, "SharedMemPerMultiprocessor", 76},
    {"regsPerMultiprocessor", {0, 648}, 4, "MaxRegistersPerMultiprocessor", 72},
    {"sharedMemPerBlockOptin", {0, 696}, 8, "SharedMemPerBlockOptin", 75},
    {"maxBlocksPerMultiProcessor", {0, 712}, 4, "MaxBlocksPerMultiProcessor", 25},
    {"", {0, 0}, 4, "PhysicalMultiProcessorCount", 10015},
    {"", {0, 0}, 4, "WallClockRate", 10017},
};

consteval int32_t attribute_number(std::string_view name) {
  const Property* property = kProperties;
  while (property->attribute != name) ++property;
  return property->number;
}

}  // namespace gcnsim::hip
