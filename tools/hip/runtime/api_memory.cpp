// Allocation, and questions about pointers.

#include "tools/hip/runtime/runtime.hpp"

namespace gcnsim::hip {
namespace {

using Kind = Allocation::Kind;

constexpr size_t kPitchAlignment = 256;

Status allocate(const char* function, void** pointer, Kind kind, size_t size, unsigned flags,
                Stream* stream = nullptr) {
  return serve(function, stream, [&](Runtime& runtime) {
    pointee(pointer) = nullptr;
    *pointer = runtime.heap.allocate(kind, size, flags);
  });
}

const Allocation& allocation_at(Runtime& runtime, const void* pointer) { return pointee(runtime.heap.find(pointer)); }

Status deallocate(const char* function, void* pointer, Stream* stream = nullptr) {
  return serve(function, stream, [&](Runtime& runtime) {
    if (pointer == nullptr) return;
    const Allocation& allocation = allocation_at(runtime, pointer);
    require(allocation.address == address_of(pointer) && allocation.kind <= Kind::managed);
    runtime.heap.release(allocation);
  });
}

PointerAttributes attributes_of(Runtime& runtime, void* pointer) {
  const Rocm rocm = linked_rocm();
  const Allocation* allocation = runtime.heap.find(pointer);
  if (!runtime.heap.is_mapped(pointer)) {
    // ROCm 6 calls it unregistered.
    require(rocm == kRocm6 && pointer != nullptr);
    return {.device = -2};
  }
  if (allocation == nullptr || allocation->kind == Kind::device) {
    return {.type = kDeviceMemoryType[rocm], .device_pointer = pointer};
  }
  const uint64_t address = runtime.heap.device_address(address_of(pointer));
  const bool managed = allocation->kind == Kind::managed || allocation->kind == Kind::permanent;
  return {.type = managed ? kManagedMemoryType[rocm] : kHostMemoryType[rocm],
          .device_pointer = as_pointer(address),
          .host_pointer = allocation->bytes + (address - allocation->address),
          .is_managed = managed ? 1 : 0,
          .flags = allocation->flags};
}

// There is one memory, so advice on where to keep its pages changes nothing.
Status advise(const char* function, const void* pointer, size_t size, Stream* stream = nullptr) {
  return serve(function, stream, [&](Runtime& runtime) { runtime.heap.bytes(pointer, size); });
}

}  // namespace

GCNSIM_HIP_API Status hipMalloc(void** pointer, size_t size) {
  return allocate(__func__, pointer, Kind::device, size, 0);
}

GCNSIM_HIP_API Status hipExtMallocWithFlags(void** pointer, size_t size, unsigned flags) {
  return allocate(__func__, pointer, Kind::device, size, flags);
}

GCNSIM_HIP_API Status hipMallocAsync(void** pointer, size_t size, Stream* stream) {
  return allocate(__func__, pointer, Kind::device, size, 0, stream);
}

GCNSIM_HIP_API Status hipMallocManaged(void** pointer, size_t size, unsigned flags) {
  return allocate(__func__, pointer, Kind::managed, size, flags);
}

GCNSIM_HIP_API Status hipHostMalloc(void** pointer, size_t size, unsigned flags) {
  return allocate(__func__, pointer, Kind::pinned, size, flags);
}

GCNSIM_HIP_API Status hipHostAlloc(void** pointer, size_t size, unsigned flags) {
  return hipHostMalloc(pointer, size, flags);
}
GCNSIM_HIP_API Status hipMallocHost(void** pointer, size_t size) { return hipHostMalloc(pointer, size, 0); }
GCNSIM_HIP_API Status hipMemAllocHost(void** pointer, size_t size) { return hipHostMalloc(pointer, size, 0); }

GCNSIM_HIP_API Status hipMalloc3D(PitchedPointer* memory, Extent extent) {
  return serve(__func__, [&](Runtime& runtime) {
    require(1.0 * extent.width * extent.height * extent.depth <= kDeviceMemoryBytes, Status::out_of_memory);
    const size_t pitch = (extent.width + kPitchAlignment - 1) / kPitchAlignment * kPitchAlignment;
    pointee(memory) = {nullptr, pitch, extent.width, extent.height};
    memory->pointer = runtime.heap.allocate(Kind::device, pitch * extent.height * extent.depth);
  });
}

GCNSIM_HIP_API Status hipMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height) {
  PitchedPointer memory{};
  const Status status = hipMalloc3D(pointer != nullptr && pitch != nullptr ? &memory : nullptr, {width, height, 1});
  if (status != Status::success) return status;
  *pointer = memory.pointer;
  *pitch = memory.pitch;
  return status;
}

GCNSIM_HIP_API Status hipMemAllocPitch(void** pointer, size_t* pitch, size_t width, size_t height,
                                       unsigned /*element_bytes*/) {
  return hipMallocPitch(pointer, pitch, width, height);
}

GCNSIM_HIP_API Status hipFree(void* pointer) { return deallocate(__func__, pointer); }
GCNSIM_HIP_API Status hipFreeAsync(void* pointer, Stream* stream) { return deallocate(__func__, pointer, stream); }
GCNSIM_HIP_API Status hipHostFree(void* pointer) { return deallocate(__func__, pointer); }
GCNSIM_HIP_API Status hipFreeHost(void* pointer) { return deallocate(__func__, pointer); }

GCNSIM_HIP_API Status hipHostRegister(void* host, size_t size, unsigned flags) {
  return serve(__func__, [&](Runtime& runtime) { runtime.heap.register_host(host, size, flags); });
}

GCNSIM_HIP_API Status hipHostUnregister(void* host) {
  return serve(__func__, [&](Runtime& runtime) {
    const Allocation* allocation = runtime.heap.find(host);
    require(allocation != nullptr && allocation->kind == Kind::registered, Status::not_registered);
    runtime.heap.release(*allocation);
  });
}

GCNSIM_HIP_API Status hipHostGetDevicePointer(void** pointer, void* host, unsigned /*flags*/) {
  return serve(__func__, [&](Runtime& runtime) {
    require(allocation_at(runtime, host).kind != Kind::device);
    pointee(pointer) = as_pointer(runtime.heap.device_address(address_of(host)));
  });
}

GCNSIM_HIP_API Status hipHostGetFlags(unsigned* flags, void* host) {
  return serve(__func__, [&](Runtime& runtime) { pointee(flags) = allocation_at(runtime, host).flags; });
}

GCNSIM_HIP_API Status hipPointerGetAttributes(PointerAttributes* attributes, void* pointer) {
  return serve(__func__, [&](Runtime& runtime) { pointee(attributes) = attributes_of(runtime, pointer); });
}

GCNSIM_HIP_API Status hipMemGetAddressRange(void** base, size_t* size, void* pointer) {
  return serve(__func__, [&](Runtime& runtime) {
    const Allocation& allocation = allocation_at(runtime, pointer);
    if (base != nullptr) *base = as_pointer(allocation.address);
    if (size != nullptr) *size = allocation.size;
  });
}

GCNSIM_HIP_API Status hipMemPtrGetInfo(void* pointer, size_t* size) {
  return hipMemGetAddressRange(nullptr, size, pointer);
}

GCNSIM_HIP_API Status hipMemGetInfo(size_t* free, size_t* total) {
  return serve(__func__, [&](Runtime& runtime) {
    if (free != nullptr) *free = runtime.heap.free_bytes();
    if (total != nullptr) *total = kDeviceMemoryBytes;
  });
}

GCNSIM_HIP_API Status hipMemPrefetchAsync(const void* pointer, size_t size, int /*device*/, Stream* stream) {
  return advise(__func__, pointer, size, stream);
}

// A location is two ints.
GCNSIM_HIP_API Status hipMemPrefetchAsync_v2(const void* pointer, size_t size, uint64_t /*location*/,
                                             unsigned /*flags*/, Stream* stream) {
  return advise(__func__, pointer, size, stream);
}

GCNSIM_HIP_API Status hipMemAdvise_v2(const void* pointer, size_t size) { return advise(__func__, pointer, size); }

GCNSIM_HIP_API Status hipMemAdvise(const void* pointer, size_t size, int /*advice*/, int /*device*/) {
  return advise(__func__, pointer, size);
}

GCNSIM_HIP_API Status hipStreamAttachMemAsync(Stream* stream, void* pointer, size_t size, unsigned /*flags*/) {
  return advise(__func__, pointer, size, stream);
}

}  // namespace gcnsim::hip
