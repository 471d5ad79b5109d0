#include "tools/hip/runtime/heap.hpp"

#include <fmt/format.h>
#include <sys/mman.h>

#include <bit>

#include "gcnsim/error.hpp"
#include "isa/address_map.hpp"
#include "tools/hip/runtime/failure.hpp"

namespace gcnsim::hip {
namespace {

using isa::kBufferAlignment;
using isa::kBufferGap;

static_assert(kHeapEnd <= isa::kBufferLimit);
constexpr uint64_t kHostPageBytes = 4096;

uint8_t* map_for_host(uint64_t address, uint64_t size) {
  void* bytes = mmap(as_pointer(address), size, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE, -1, 0);
  require(bytes == as_pointer(address), Status::out_of_memory);
  return static_cast<uint8_t*>(bytes);
}

}  // namespace

// After the highest live allocation, so that a program which frees and allocates again meets warm caches.
uint64_t Heap::next_address(uint64_t size) const {
  require(size < kHeapEnd - kFirstHeapAddress, Status::out_of_memory);
  if (allocations_.empty()) return kFirstHeapAddress;
  const Allocation& last = allocations_.rbegin()->second;
  const uint64_t address =
      (last.address + last.size + 2 * kBufferAlignment - 1) / kBufferAlignment * kBufferAlignment + kBufferGap;
  return address + size < kHeapEnd ? address : address_in_a_gap(size);
}

// Tries places that are evenly spread over the heap, and asks for less and less room around them.
uint64_t Heap::address_in_a_gap(uint64_t size) const {
  constexpr uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
  constexpr uint64_t kTries = 32;
  constexpr int kHeapBits = std::countr_zero(kHeapEnd - kFirstHeapAddress);
  uint64_t fraction = count_ * kGoldenRatio;
  for (uint64_t margin = kBufferGap; margin >= kBufferAlignment; margin /= 2) {
    for (uint64_t i = 0; i < kTries; ++i, fraction += kGoldenRatio) {
      const uint64_t address = kFirstHeapAddress + (fraction >> (64 - kHeapBits)) / kBufferAlignment * kBufferAlignment;
      const auto after = allocations_.lower_bound(address + size + margin);
      const bool is_clear =
          after == allocations_.begin() || std::prev(after)->first + std::prev(after)->second.size + margin <= address;
      if (is_clear && address + size + margin < kHeapEnd) return address;
    }
  }
  throw Failure{Status::out_of_memory, "the heap has no addresses left"};
}

void* Heap::allocate(Allocation::Kind kind, uint64_t size, uint32_t flags) {
  if (size == 0) return nullptr;
  const bool on_device = kind == Allocation::Kind::device;
  require(size <= (on_device ? free_bytes() : kDeviceMemoryBytes), Status::out_of_memory);
  const uint64_t address = next_address(size);
  const std::string name = fmt::format("allocation{}", ++count_);
  // A compiler may widen a load to the aligned dword that holds it.
  const uint64_t readable = (size + 3) / 4 * 4;
  try {
    uint8_t* bytes = on_device ? memory_.allocate_at(name, address, readable).bytes
                               : memory_.map(name, address, {map_for_host(address, readable), readable}).bytes;
    allocations_[address] = {kind, address, size, bytes, flags};
  } catch (const InputError& exhausted) {
    throw Failure{Status::out_of_memory, exhausted.message()};
  }
  device_bytes_ += on_device ? size : 0;
  return as_pointer(address);
}

void Heap::register_host(void* host, uint64_t size, uint32_t flags) {
  require(host != nullptr && size != 0);
  const uint64_t first = address_of(host);
  const uint64_t address = next_address(size) + first % kHostPageBytes;
  const auto later = memory_.regions().lower_bound(first);
  require(!is_mapped(host) && (later == memory_.regions().end() || later->first >= first + size),
          Status::already_registered);
  const std::string name = fmt::format("allocation{}", ++count_);
  const std::span bytes(static_cast<uint8_t*>(host), size);
  memory_.map(name, address, bytes);
  memory_.map(name + "_on_host", first, bytes);
  allocations_[address] = {Allocation::Kind::registered, address, size, bytes.data(), flags};
  registered_[first] = address;
}

void Heap::release(const Allocation& allocation) {
  const uint64_t address = allocation.address;
  if (allocation.kind == Allocation::Kind::device) {
    device_bytes_ -= allocation.size;
  } else if (allocation.kind == Allocation::Kind::registered) {
    memory_.release(address_of(allocation.bytes));
    registered_.erase(address_of(allocation.bytes));
  } else {
    munmap(allocation.bytes, allocation.size);
  }
  memory_.release(address);
  allocations_.erase(address);
}

void Heap::reset() {
  for (auto next = allocations_.begin(); next != allocations_.end();) {
    const Allocation& allocation = (next++)->second;
    if (allocation.kind != Allocation::Kind::permanent) release(allocation);
  }
}

uint64_t Heap::device_address(uint64_t pointer) const {
  const auto after = registered_.upper_bound(pointer);
  if (after == registered_.begin()) return pointer;
  const auto [host, device] = *std::prev(after);
  return pointer - host < allocations_.at(device).size ? device + (pointer - host) : pointer;
}

const Allocation* Heap::find(const void* pointer) const {
  const uint64_t address = device_address(address_of(pointer));
  const auto after = allocations_.upper_bound(address);
  if (after == allocations_.begin()) return nullptr;
  const Allocation& allocation = std::prev(after)->second;
  return address - allocation.address < allocation.size ? &allocation : nullptr;
}

uint8_t* Heap::bytes(const void* pointer, uint64_t size) {
  require(pointer != nullptr);
  const uint64_t address = address_of(pointer);
  if (address < kFirstModuleAddress || address >= kHeapEnd) return static_cast<uint8_t*>(const_cast<void*>(pointer));
  const isa::Memory::Region* region = memory_.find(address, false);
  if (region == nullptr || !region->contains(address, size)) {
    throw Failure{Status::invalid_value, fmt::format("{} bytes at {:#x} do not lie in one allocation: the first is {}",
                                                     size, address, memory_.describe(address))};
  }
  return region->bytes + (address - region->address);
}

}  // namespace gcnsim::hip
