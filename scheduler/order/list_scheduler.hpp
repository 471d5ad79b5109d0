#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "scheduler/order/region_cost_model.hpp"

namespace gcnsim::scheduler {

// Builds a legal order from the front. `choose` is given the nodes that may come next, and returns one of them.
// Empty if the choices open a range of SCC and one of VCC that each wait for the other.
std::optional<std::vector<Node>> build_order(const DependenceGraph& graph,
                                             const std::function<Node(std::span<const Node>)>& choose);

// A few good orders, each by a different balance between avoiding stalls and serving the critical path.
std::vector<Order> list_schedules(const DependenceGraph& graph, RegionCostModel& model);
// The cheapest of those and the present order.
Order best_list_schedule(const DependenceGraph& graph, RegionCostModel& model);

}  // namespace gcnsim::scheduler
