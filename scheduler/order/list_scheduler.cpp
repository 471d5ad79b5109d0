// Top-down list scheduling. At each step every ready node is tried on the timing model, and the one that would issue
// soonest wins, less a bonus for the length of the chain behind it. That fills the shadows of scalar writes and
// hazards, and starts loads early. It is greedy: it does not see that delaying a load to join the next one saves a
// stall, nor what the fetch blocks will cost. The search starts from its result.
#include "scheduler/order/list_scheduler.hpp"

#include <algorithm>
#include <array>

namespace gcnsim::scheduler {
namespace {

// In cycles of critical path.
struct Balance {
  int stall;       // the worth of a cycle of stall
  int non_vector;  // the bonus of scalar and memory instructions, which a vector instruction would hold back
};
constexpr std::array<Balance, 4> kBalances{{{1024, 0}, {1024, 64}, {4, 0}, {1, 0}}};
// Only the ready nodes with the longest chains are tried, which bounds the work for each step.
constexpr size_t kMostTried = 24;

}  // namespace

std::optional<std::vector<Node>> build_order(const DependenceGraph& graph,
                                             const std::function<Node(std::span<const Node>)>& choose) {
  std::vector<size_t> waiting(graph.size());
  std::vector<Node> ready;
  for (Node node = 0; node < graph.size(); ++node) {
    waiting[node] = graph.predecessor_count(node);
    if (waiting[node] == 0) ready.push_back(node);
  }
  std::vector<Node> order;
  std::vector<Node> admitted;
  for (OpenRanges open = graph.ranges_at_entry(); !ready.empty();) {
    admitted.clear();
    for (const Node node : ready) {
      if (OpenRanges trial = open; graph.admit(node, trial)) admitted.push_back(node);
    }
    if (admitted.empty()) return std::nullopt;
    const Node node = order.emplace_back(choose(admitted));
    graph.admit(node, open);
    std::erase(ready, node);
    for (const Node successor : graph.successors(node)) {
      if (--waiting[successor] == 0) ready.push_back(successor);
    }
  }
  return order;
}

std::vector<Order> list_schedules(const DependenceGraph& graph, RegionCostModel& model) {
  std::vector<Order> orders;
  std::vector<Node> tried;
  for (const Balance balance : kBalances) {
    const auto urgency = [&](Node node) {
      return graph.height(node) +
             (graph.item(node).instruction.opcode->unit == isa::Unit::valu ? 0 : balance.non_vector);
    };
    RegionCostModel::Cursor cursor = model.start();
    const auto nodes = build_order(graph, [&](std::span<const Node> ready) {
      tried.assign(ready.begin(), ready.end());
      std::ranges::sort(tried, {}, [&](Node node) { return std::pair(-urgency(node), node); });
      tried.resize(std::min(tried.size(), kMostTried));
      std::pair<sim::Cycle, Node> best{INT64_MAX, 0};
      for (const Node node : tried) {
        RegionCostModel::Cursor trial = cursor;
        const sim::Cycle stall = model.issue(trial, node, false).issued - cursor.wave.now();
        best = std::min(best, {stall * balance.stall - urgency(node), node});
        if (stall == 0) break;
      }
      model.issue(cursor, best.second, false);
      return best.second;
    });
    if (nodes) orders.push_back({*nodes, std::vector<uint8_t>(model.size())});
  }
  return orders;
}

Order best_list_schedule(const DependenceGraph& graph, RegionCostModel& model) {
  std::vector<Order> orders = list_schedules(graph, model);
  orders.insert(orders.begin(), model.present_order());
  return std::ranges::min(orders, {}, [&](const Order& order) { return model.price(order); });
}

}  // namespace gcnsim::scheduler
