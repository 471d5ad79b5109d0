#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <unordered_map>

#include "gcnsim/error.hpp"

namespace gcnsim::sim {

// What is remembered of the smallest unit that the kernel stores. Accesses are known by number; 0 is none.
struct ShadowCell {
  uint32_t write = 0;
  uint32_t value = 0;  // that `write` left
  // Two reads that nothing orders, so that no later write can be ordered after one of them by being its wave's.
  std::array<uint32_t, 2> reads{};
};

// A cell for every unit of a sparse address space.
class Shadow {
 public:
  ShadowCell& at(uint64_t unit) {
    if (last_page_ == nullptr || unit / kPageCells != last_number_) turn_to(unit / kPageCells);
    return (*last_page_)[unit % kPageCells];
  }

  void clear() {
    pages_.clear();
    last_page_ = nullptr;
  }

 private:
  static constexpr uint64_t kPageCells = 256;
  static constexpr uint64_t kMostPages = 1 << 20;
  using Page = std::array<ShadowCell, kPageCells>;

  void turn_to(uint64_t number) {
    std::unique_ptr<Page>& page = pages_[number];
    if (pages_.size() > kMostPages) {
      throw KernelFault({}, "following this launch's accesses takes over 4 GiB; look for races with a smaller --grid");
    }
    if (!page) page = std::make_unique<Page>();
    last_page_ = page.get();
    last_number_ = number;
  }

  std::unordered_map<uint64_t, std::unique_ptr<Page>> pages_;
  Page* last_page_ = nullptr;
  uint64_t last_number_ = 0;
};

}  // namespace gcnsim::sim
