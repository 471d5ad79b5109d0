#pragma once

#include <bit>
#include <cstdint>

#include "isa/address_map.hpp"
#include "sim/gpu.hpp"
#include "sim/memory/cache.hpp"

namespace gcnsim::sim {

// A compute unit's own translations. It starts out holding whichever pages come first, so only a launch that outgrows
// it pays.
class Tlb {
 public:
  explicit Tlb(const TlbFigures& figures)
      : pages_(figures.entries, 1, figures.entries),
        page_shift_(10 + std::countr_zero(static_cast<uint32_t>(figures.page_kib))),
        unused_(figures.entries),
        miss_latency_(figures.miss_latency) {}

  // What translating the address adds to an access.
  Cycle delay(uint64_t address) {
    const uint64_t page = isa::packed_address(address) >> page_shift_;
    if (page == last_page_) return 0;
    last_page_ = page;
    if (pages_.find(0, page) != nullptr) return 0;
    pages_.insert(0, page);
    if (unused_ == 0) return miss_latency_;
    --unused_;
    return 0;
  }

 private:
  Cache pages_;
  uint32_t page_shift_;
  int32_t unused_;
  Cycle miss_latency_;
  uint64_t last_page_ = UINT64_MAX;
};

}  // namespace gcnsim::sim
