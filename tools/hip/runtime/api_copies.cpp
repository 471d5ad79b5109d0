// Copies and fills. As in ROCm, the pointers decide a copy's direction. They take no simulated time.

#include <fmt/format.h>

#include <cstring>

#include "tools/hip/runtime/runtime.hpp"

namespace gcnsim::hip {
namespace {

void check_direction(int32_t kind) {
  require((kind >= 0 && kind <= kCopyDefault) || kind == kCopyWithoutKernel, Status::invalid_direction);
}

void copy_bytes(Heap& heap, void* to, const void* from, size_t size) {
  if (size != 0) std::memmove(heap.bytes(to, size), heap.bytes(from, size), size);
}

Status copy(const char* function, void* to, const void* from, size_t size, int32_t kind, Stream* stream = nullptr) {
  return serve(function, stream, [&](Runtime& runtime) {
    check_direction(kind);
    copy_bytes(runtime.heap, to, from, size);
  });
}

void* row_of(const Copy3D::Side& side, size_t y, size_t z) {
  const size_t row = (side.position.depth + z) * side.memory.height + side.position.height + y;
  return as_pointer(address_of(side.memory.pointer) + row * side.memory.pitch + side.position.width);
}

void for_each_row(const Extent& extent, const std::function<void(size_t, size_t)>& visit) {
  for (size_t z = 0; z < extent.depth && extent.width != 0; ++z) {
    for (size_t y = 0; y < extent.height; ++y) visit(y, z);
  }
}

Status copy_box(const char* function, const Copy3D* request, Stream* stream) {
  return serve(function, stream, [&](Runtime& runtime) {
    const Copy3D& box = pointee(request);
    check_direction(box.kind);
    require(box.source.array == nullptr && box.destination.array == nullptr);
    require(box.extent.width <= std::min(box.source.memory.pitch, box.destination.memory.pitch), Status::invalid_pitch);
    for_each_row(box.extent, [&](size_t y, size_t z) {
      copy_bytes(runtime.heap, row_of(box.destination, y, z), row_of(box.source, y, z), box.extent.width);
    });
  });
}

template <class T>
void fill_elements(Heap& heap, void* to, T value, size_t count) {
  if (count == 0) return;
  require(heap.is_mapped(to) && count <= kDeviceMemoryBytes);
  uint8_t* bytes = heap.bytes(to, count * sizeof value);
  if constexpr (sizeof value == 1) {
    std::memset(bytes, value, count);
  } else {
    for (size_t i = 0; i < count; ++i) std::memcpy(bytes + i * sizeof value, &value, sizeof value);
  }
}

template <class T>
Status fill(const char* function, void* to, T value, size_t count, Stream* stream = nullptr) {
  return serve(function, stream, [&](Runtime& runtime) { fill_elements(runtime.heap, to, value, count); });
}

Status fill_box(const char* function, PitchedPointer to, int value, Extent extent, Stream* stream = nullptr) {
  return serve(function, stream, [&](Runtime& runtime) {
    require(extent.width <= to.pitch);
    for_each_row(extent, [&](size_t y, size_t z) {
      fill_elements<uint8_t>(runtime.heap, row_of({.memory = to}, y, z), value, extent.width);
    });
  });
}

// A __device__, __constant__ or __managed__ variable, by the host's name for it.
isa::Symbol variable_at(Runtime& runtime, const void* shadow) {
  const Allocation* managed = runtime.heap.find(shadow);
  if (managed != nullptr && managed->kind == Allocation::Kind::permanent) {
    return {"a __managed__ variable", managed->address, managed->size};
  }
  const auto found = runtime.variables.find(shadow);
  require(found != runtime.variables.end(), Status::invalid_symbol);
  const isa::Symbol* symbol = runtime.loaded(*found->second.module).find_variable(found->second.name);
  require(symbol != nullptr, Status::invalid_symbol);
  return *symbol;
}

void* part_of_variable(Runtime& runtime, const void* shadow, size_t size, size_t offset) {
  const isa::Symbol symbol = variable_at(runtime, shadow);
  if (offset <= symbol.size && size <= symbol.size - offset) return as_pointer(symbol.address + offset);
  throw Failure{Status::invalid_value,
                fmt::format("{} bytes at offset {} pass the {} bytes of {}", size, offset, symbol.size, symbol.name)};
}

}  // namespace

GCNSIM_HIP_API Status hipMemcpy(void* to, const void* from, size_t size, int kind) {
  return copy(__func__, to, from, size, kind);
}
GCNSIM_HIP_API Status hipMemcpyAsync(void* to, const void* from, size_t size, int kind, Stream* stream) {
  return copy(__func__, to, from, size, kind, stream);
}
GCNSIM_HIP_API Status hipMemcpyWithStream(void* to, const void* from, size_t size, int kind, Stream* stream) {
  return copy(__func__, to, from, size, kind, stream);
}
GCNSIM_HIP_API Status hipMemcpyHtoD(void* to, const void* from, size_t size) {
  return copy(__func__, to, from, size, kCopyDefault);
}
GCNSIM_HIP_API Status hipMemcpyHtoDAsync(void* to, const void* from, size_t size, Stream* stream) {
  return copy(__func__, to, from, size, kCopyDefault, stream);
}
GCNSIM_HIP_API Status hipMemcpyDtoH(void*, const void*, size_t) __attribute__((alias("hipMemcpyHtoD")));
GCNSIM_HIP_API Status hipMemcpyDtoD(void*, const void*, size_t) __attribute__((alias("hipMemcpyHtoD")));
GCNSIM_HIP_API Status hipMemcpyDtoHAsync(void*, const void*, size_t, Stream*)
    __attribute__((alias("hipMemcpyHtoDAsync")));
GCNSIM_HIP_API Status hipMemcpyDtoDAsync(void*, const void*, size_t, Stream*)
    __attribute__((alias("hipMemcpyHtoDAsync")));

GCNSIM_HIP_API Status hipMemcpy3D(const Copy3D* request) { return copy_box(__func__, request, nullptr); }
GCNSIM_HIP_API Status hipMemcpy3DAsync(const Copy3D* request, Stream* stream) {
  return copy_box(__func__, request, stream);
}

GCNSIM_HIP_API Status hipMemcpy2DAsync(void* to, size_t to_pitch, void* from, size_t from_pitch, size_t width,
                                       size_t height, int kind, Stream* stream) {
  const Copy3D request{{.memory = {from, from_pitch}}, {.memory = {to, to_pitch}}, {width, height, 1}, kind};
  return copy_box("hipMemcpy2D", &request, stream);
}

GCNSIM_HIP_API Status hipMemcpy2D(void* to, size_t to_pitch, void* from, size_t from_pitch, size_t width, size_t height,
                                  int kind) {
  return hipMemcpy2DAsync(to, to_pitch, from, from_pitch, width, height, kind, nullptr);
}

GCNSIM_HIP_API Status hipMemcpyToSymbolAsync(const void* shadow, const void* from, size_t size, size_t offset, int kind,
                                             Stream* stream) {
  return serve("hipMemcpyToSymbol", stream, [&](Runtime& runtime) {
    check_direction(kind);
    copy_bytes(runtime.heap, part_of_variable(runtime, shadow, size, offset), from, size);
  });
}

GCNSIM_HIP_API Status hipMemcpyFromSymbolAsync(void* to, const void* shadow, size_t size, size_t offset, int kind,
                                               Stream* stream) {
  return serve("hipMemcpyFromSymbol", stream, [&](Runtime& runtime) {
    check_direction(kind);
    copy_bytes(runtime.heap, to, part_of_variable(runtime, shadow, size, offset), size);
  });
}

GCNSIM_HIP_API Status hipMemcpyToSymbol(const void* shadow, const void* from, size_t size, size_t offset, int kind) {
  return hipMemcpyToSymbolAsync(shadow, from, size, offset, kind, nullptr);
}
GCNSIM_HIP_API Status hipMemcpyFromSymbol(void* to, const void* shadow, size_t size, size_t offset, int kind) {
  return hipMemcpyFromSymbolAsync(to, shadow, size, offset, kind, nullptr);
}

GCNSIM_HIP_API Status hipGetSymbolAddress(void** pointer, const void* shadow) {
  return serve(__func__,
               [&](Runtime& runtime) { pointee(pointer) = as_pointer(variable_at(runtime, shadow).address); });
}
GCNSIM_HIP_API Status hipGetSymbolSize(size_t* size, const void* shadow) {
  return serve(__func__, [&](Runtime& runtime) { pointee(size) = variable_at(runtime, shadow).size; });
}

GCNSIM_HIP_API Status hipMemset(void* to, int value, size_t size) { return fill<uint8_t>(__func__, to, value, size); }
GCNSIM_HIP_API Status hipMemsetAsync(void* to, int value, size_t size, Stream* stream) {
  return fill<uint8_t>(__func__, to, value, size, stream);
}
GCNSIM_HIP_API Status hipMemsetD8(void* to, uint8_t value, size_t count) { return fill(__func__, to, value, count); }
GCNSIM_HIP_API Status hipMemsetD8Async(void* to, uint8_t value, size_t count, Stream* stream) {
  return fill(__func__, to, value, count, stream);
}
GCNSIM_HIP_API Status hipMemsetD16(void* to, uint16_t value, size_t count) { return fill(__func__, to, value, count); }
GCNSIM_HIP_API Status hipMemsetD16Async(void* to, uint16_t value, size_t count, Stream* stream) {
  return fill(__func__, to, value, count, stream);
}
GCNSIM_HIP_API Status hipMemsetD32(void* to, int value, size_t count) { return fill(__func__, to, value, count); }
GCNSIM_HIP_API Status hipMemsetD32Async(void* to, int value, size_t count, Stream* stream) {
  return fill(__func__, to, value, count, stream);
}
GCNSIM_HIP_API Status hipMemset2D(void* to, size_t pitch, int value, size_t width, size_t height) {
  return fill_box(__func__, {to, pitch}, value, {width, height, 1});
}
GCNSIM_HIP_API Status hipMemset2DAsync(void* to, size_t pitch, int value, size_t width, size_t height, Stream* stream) {
  return fill_box(__func__, {to, pitch}, value, {width, height, 1}, stream);
}
GCNSIM_HIP_API Status hipMemsetD2D8(void* to, size_t pitch, uint8_t value, size_t width, size_t height) {
  return fill_box(__func__, {to, pitch}, value, {width, height, 1});
}
GCNSIM_HIP_API Status hipMemsetD2D8Async(void* to, size_t pitch, uint8_t value, size_t width, size_t height,
                                         Stream* stream) {
  return fill_box(__func__, {to, pitch}, value, {width, height, 1}, stream);
}
GCNSIM_HIP_API Status hipMemset3D(PitchedPointer to, int value, Extent extent) {
  return fill_box(__func__, to, value, extent);
}
GCNSIM_HIP_API Status hipMemset3DAsync(PitchedPointer to, int value, Extent extent, Stream* stream) {
  return fill_box(__func__, to, value, extent, stream);
}

}  // namespace gcnsim::hip
