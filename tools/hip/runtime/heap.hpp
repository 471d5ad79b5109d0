#pragma once

#include <cstdint>
#include <map>

#include "isa/memory.hpp"

namespace gcnsim::hip {

// Modules, then allocations, lie where Linux puts nothing of its own accord. So addresses, and with them cache
// behaviour, are the same in every run, and a device pointer is never taken for a host one.
constexpr uint64_t kFirstModuleAddress = 0x200000000000;
constexpr uint64_t kFirstHeapAddress = 0x300000000000;
constexpr uint64_t kHeapEnd = 0x500000000000;
constexpr uint64_t kDeviceMemoryBytes = uint64_t{16} << 30;

struct Allocation {
  // The host reaches all but `device` memory. `permanent` is a __managed__ variable.
  enum class Kind : uint8_t { device, pinned, managed, permanent, registered };

  Kind kind = Kind::device;
  uint64_t address = 0;  // for the device
  uint64_t size = 0;
  uint8_t* bytes = nullptr;
  uint32_t flags = 0;
};

// The program's allocations. Its functions throw a Failure.
class Heap {
 public:
  isa::Memory& memory() { return memory_; }
  uint64_t free_bytes() const { return kDeviceMemoryBytes - device_bytes_; }

  // Null for no bytes.
  void* allocate(Allocation::Kind kind, uint64_t size, uint32_t flags = 0);
  void register_host(void* host, uint64_t size, uint32_t flags);
  void release(const Allocation& allocation);
  void reset();

  // The allocation that holds a device or host pointer, or null.
  const Allocation* find(const void* pointer) const;
  // Registered memory has a second address, which does not change from run to run.
  uint64_t device_address(uint64_t pointer) const;
  // Whether kernels can reach it.
  bool is_mapped(const void* pointer) { return memory_.find(address_in(pointer), false) != nullptr; }
  // Where the host finds these bytes of host or device memory.
  uint8_t* bytes(const void* pointer, uint64_t size);

 private:
  static uint64_t address_in(const void* pointer) { return reinterpret_cast<uintptr_t>(pointer); }
  uint64_t next_address(uint64_t size) const;
  uint64_t address_in_a_gap(uint64_t size) const;

  isa::Memory memory_;
  std::map<uint64_t, Allocation> allocations_;
  std::map<uint64_t, uint64_t> registered_;  // from host to device addresses
  uint64_t device_bytes_ = 0;
  uint64_t count_ = 0;
};

}  // namespace gcnsim::hip
