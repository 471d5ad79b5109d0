#include "isa/memory.hpp"

#include <fmt/format.h>
#include <sys/mman.h>

#include <array>
#include <cstring>

#include "gcnsim/error.hpp"
#include "isa/address_map.hpp"

namespace gcnsim::isa {
namespace {

constexpr uint64_t kPageBytes = 4096;
constexpr uint64_t kMaxOpenPages = 1 << 18;

constexpr std::array<uint8_t, kPageBytes> kZeros{};

std::shared_ptr<uint8_t> zeroed_bytes(uint64_t size) {
  if (size <= kPageBytes) return {new uint8_t[kPageBytes](), std::default_delete<uint8_t[]>()};
  void* bytes = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (bytes == MAP_FAILED) throw InputError(fmt::format("this machine cannot map a buffer of {} bytes", size));
  return {static_cast<uint8_t*>(bytes), [size](uint8_t* mapped) { munmap(mapped, size); }};
}

}  // namespace

const Memory::Region& Memory::allocate(std::string name, uint64_t size) {
  const auto is_clear = [&](uint64_t first, uint64_t margin) {
    const auto after = regions_.lower_bound(first + size + margin);
    return after == regions_.begin() || std::prev(after)->first + std::prev(after)->second.size + margin <= first;
  };
  // Past a thousand buffers there is room only for small gaps.
  uint64_t gap = 0;
  do {
    gap = next_address_ + kBufferGap < kBufferLimit ? kBufferGap : kBufferAlignment;
    next_address_ += gap;
  } while (!is_clear(next_address_, gap));
  const uint64_t address = next_address_;
  next_address_ += (size + 2 * kBufferAlignment - 1) / kBufferAlignment * kBufferAlignment;
  const Region& region = allocate_at(std::move(name), address, size);
  // A kernel strides through its buffers, so large host pages save many faults. This is only advice.
  if (size > kPageBytes) madvise(region.bytes, size, MADV_HUGEPAGE);
  return region;
}

const Memory::Region& Memory::allocate_at(std::string name, uint64_t address, uint64_t size, bool writable) {
  const auto& bytes = storage_[address] = zeroed_bytes(size);
  return regions_[address] = {std::move(name), address, size, bytes.get(), writable};
}

const Memory::Region& Memory::map(std::string name, uint64_t address, std::span<uint8_t> bytes) {
  return regions_[address] = {std::move(name), address, bytes.size(), bytes.data()};
}

void Memory::release(uint64_t address) {
  regions_.erase(address);
  storage_.erase(address);
}

Memory Memory::clone() const {
  Memory copy = *this;
  for (const auto& [address, region] : regions_) {
    uint8_t* bytes = copy.allocate_at(region.name, address, region.size, region.writable).bytes;
    for (uint64_t at = 0; at < region.size; at += kPageBytes) {
      // Pages of zeros stay untouched, and so cost nothing.
      const uint64_t size = std::min(kPageBytes, region.size - at);
      if (std::memcmp(region.bytes + at, kZeros.data(), size) != 0) std::memcpy(bytes + at, region.bytes + at, size);
    }
  }
  return copy;
}

const Memory::Region* Memory::containing(uint64_t address) const {
  const auto after = regions_.upper_bound(address);
  if (after == regions_.begin()) return nullptr;
  const Region& region = std::prev(after)->second;
  return region.contains(address, 1) ? &region : nullptr;
}

const Memory::Region* Memory::find(uint64_t address, bool write) {
  if (const Region* region = containing(address); region != nullptr || !open_) return region;
  // The page is cut short where it meets a named region.
  uint64_t first = address / kPageBytes * kPageBytes;
  uint64_t last = first + (kPageBytes - 1);
  const auto after = regions_.upper_bound(address);
  if (after != regions_.end()) last = std::min(last, after->first - 1);
  if (after != regions_.begin()) first = std::max(first, std::prev(after)->first + std::prev(after)->second.size);
  if (!write) {
    zero_page_ = {"", first, last - first + 1, const_cast<uint8_t*>(kZeros.data()), false};
    return &zero_page_;
  }
  if (++open_pages_ > kMaxOpenPages) {
    throw KernelFault({}, "the snippet wrote to more than 1 GiB of memory; give it a descriptor and a launch file");
  }
  return &allocate_at("", first, last - first + 1);
}

std::string Memory::describe(uint64_t address) const {
  const auto named = [](const Region& region) {
    return fmt::format("'{}' ({} bytes at {:#x})", region.name, region.size, region.address);
  };
  // A small address is more likely a bad pointer than an overrun of the program's own data, which lies there.
  const uint64_t near = address < kBufferGap / 2 ? uint64_t{1} << 30 : kBufferGap;
  const auto after = regions_.upper_bound(address);
  const uint64_t to_next = after == regions_.end() ? near : after->first - address;
  if (after != regions_.begin()) {
    const Region& before = std::prev(after)->second;
    const uint64_t offset = address - before.address;
    if (offset < before.size) return fmt::format("byte {} of {}", offset, named(before));
    if (offset - before.size < std::min(to_next, near)) {
      return fmt::format("{} bytes past the end of {}", offset - before.size, named(before));
    }
  }
  return to_next < near ? fmt::format("{} bytes before {}", to_next, named(after->second)) : "far from any buffer";
}

}  // namespace gcnsim::isa
