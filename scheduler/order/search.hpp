#pragma once

#include <cstdint>

#include "scheduler/order/region_cost_model.hpp"

namespace gcnsim::scheduler {

struct SearchOptions {
  int64_t trials = 0;  // orders to price
  uint32_t seed = 0;
  bool widens = true;  // it may choose long encodings
};

// An order that is priced no higher than `order`, and is as near to the region's present one as that price allows.
Order search(const DependenceGraph& graph, RegionCostModel& model, Order order, const SearchOptions& options);

}  // namespace gcnsim::scheduler
