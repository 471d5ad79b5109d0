#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>

namespace gcnsim::isa {

// The high dwords of the flat apertures.
constexpr uint32_t kLdsAperture = 0x10000;
constexpr uint32_t kScratchAperture = 0x20000;

// Where the waves' scratch memory lies in the global address space.
constexpr uint64_t kScratchArena = 0x7d0000000000;

// The GPU's global address space: named regions with unmapped gaps between them.
class Memory {
 public:
  struct Region {
    std::string name;
    uint64_t address = 0;
    uint64_t size = 0;
    uint8_t* bytes = nullptr;
    bool writable = true;

    bool contains(uint64_t first, uint64_t count) const {
      return first - address < size && count <= size - (first - address);
    }
    std::span<uint8_t> span() const { return {bytes, size}; }
  };

  // A zeroed region at an address that depends only on earlier calls. Pages cost nothing until they are touched.
  const Region& allocate(std::string name, uint64_t size);
  const Region& allocate_at(std::string name, uint64_t address, uint64_t size, bool writable = true);
  // Maps bytes that the caller owns.
  const Region& map(std::string name, uint64_t address, std::span<uint8_t> bytes);
  void release(uint64_t address);

  // A copy with bytes of its own.
  Memory clone() const;

  // A snippet's memory: any address is valid, and reads 0 until it is written.
  void open_everywhere() { open_ = true; }
  bool is_open() const { return open_; }

  // The region that holds `address`, or null. In open memory a write creates a page, and a read of an untouched
  // page gives a shared page of zeros, valid until the next call. A wave's lanes nearly always share one region:
  // look it up once, and test the other lanes with contains(). An unaligned access may span two pages of open memory.
  const Region* find(uint64_t address, bool write);

  // "12 bytes past the end of 'y' (256 bytes at 0x...)", for a fault's message.
  std::string describe(uint64_t address) const;

  const std::map<uint64_t, Region>& regions() const { return regions_; }

 private:
  const Region* containing(uint64_t address) const;

  std::map<uint64_t, Region> regions_;
  std::map<uint64_t, std::shared_ptr<uint8_t>> storage_;
  Region zero_page_;
  uint64_t next_address_ = 0x100000000;
  uint64_t open_pages_ = 0;
  bool open_ = false;
};

}  // namespace gcnsim::isa
