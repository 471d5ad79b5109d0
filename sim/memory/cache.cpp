#include "sim/memory/cache.hpp"

#include <algorithm>

namespace gcnsim::sim {

Cache::Cache(uint64_t bytes, uint32_t line_bytes, uint32_t ways, uint32_t slices, uint32_t spare_ways)
    : enabled_(bytes >= line_bytes),
      sets_(std::max<uint64_t>(bytes / line_bytes / ways, 1)),
      ways_(std::max<uint64_t>(std::min<uint64_t>(bytes / line_bytes, ways), spare_ways + 1) - spare_ways),
      padded_ways_(ways_ <= kWaysAtOnce ? kWaysAtOnce
                                        : (ways_ + 4 * kWaysAtOnce - 1) / (4 * kWaysAtOnce) * 4 * kWaysAtOnce),
      set_count_(sets_.value() * slices),
      tags_(set_count_ * padded_ways_),
      ages_(set_count_ * padded_ways_),
      lines_(set_count_ * padded_ways_) {}

void Cache::invalidate_all() { std::fill_n(&tags_[0], set_count_ * padded_ways_, 0); }

void Cache::use_large_pages() {
  tags_.use_large_pages();
  ages_.use_large_pages();
  lines_.use_large_pages();
}

}  // namespace gcnsim::sim
