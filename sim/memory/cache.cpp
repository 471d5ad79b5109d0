#include "sim/memory/cache.hpp"

#include <algorithm>

namespace gcnsim::sim {

Cache::Cache(uint64_t bytes, uint32_t line_bytes, uint32_t ways, uint32_t slices, uint32_t spare_ways)
    : enabled_(bytes >= line_bytes),
      sets_(std::max<uint64_t>(bytes / line_bytes / ways, 1)),
      ways_(std::max<uint64_t>(std::min<uint64_t>(bytes / line_bytes, ways), spare_ways + 1) - spare_ways),
      padded_ways_((ways_ + kWaysAtOnce - 1) / kWaysAtOnce * kWaysAtOnce),
      set_count_(sets_.value() * slices),
      heads_(set_count_),
      prints_(set_count_ * padded_ways_),
      lines_(set_count_ * ways_) {}

void Cache::invalidate_all() { std::fill_n(&prints_[0], set_count_ * padded_ways_, 0); }

int Cache::search(size_t set, uint64_t number) const {
  for (size_t way = 0; way < ways_; ++way) {
    if (holds(set, way, number)) return static_cast<int>(way);
  }
  return -1;
}

void Cache::link_ring(size_t set) {
  for (size_t way = 0; way < ways_; ++way) {
    lines_[set * ways_ + way].newer = way + 1 == ways_ ? 0 : way + 1;
    lines_[set * ways_ + way].older = way == 0 ? ways_ - 1 : way - 1;
  }
  heads_[set] = ways_;
}

}  // namespace gcnsim::sim
