#include "sim/run/path_tree.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace gcnsim::sim {
namespace {

constexpr size_t kMostNodes = 1 << 14;

}  // namespace

void PathTree::follow(Position& position, uint32_t first, uint32_t last) {
  if (position.own) return check(*position.own, first, last);
  for (uint32_t child = nodes_[position.node].child; child != 0; child = nodes_[child].sibling) {
    if (nodes_[child].first != first) continue;
    position.node = child;
    return;
  }
  isa::PathChecker checker = take_checker(position.node);
  check(checker, first, last);
  if (nodes_.size() == kMostNodes) {
    position.own = std::move(checker);
    return;
  }
  nodes_.push_back({first, last, position.node, 0, nodes_[position.node].child, std::move(checker)});
  nodes_[position.node].child = nodes_.size() - 1;
  position.node = nodes_.size() - 1;
}

void PathTree::leave(Position& position) {
  nodes_[position.node].checker.reset();
  position = {};
}

isa::PathChecker PathTree::take_checker(uint32_t node) {
  if (std::optional<isa::PathChecker> kept = std::exchange(nodes_[node].checker, std::nullopt)) return std::move(*kept);
  std::vector<uint32_t> way_back;
  for (; node != 0; node = nodes_[node].parent) way_back.push_back(node);
  isa::PathChecker checker(program_, kernel_);
  for (const uint32_t step : way_back | std::views::reverse) check(checker, nodes_[step].first, nodes_[step].last);
  return checker;
}

void PathTree::check(isa::PathChecker& checker, uint32_t first, uint32_t last) {
  for (uint32_t index = first; index <= last; ++index) checker.step(index, findings_);
}

void merge_findings(const std::vector<isa::Finding>& more, std::vector<isa::Finding>& all) {
  for (const isa::Finding& finding : more) {
    if (std::ranges::none_of(all, [&](const isa::Finding& known) { return isa::same_pair(known, finding); }))
      all.push_back(finding);
  }
}

}  // namespace gcnsim::sim
