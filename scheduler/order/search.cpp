// Simulated annealing over the legal orders of a region. A move slides one node up or down and carries along whatever
// it depends on, or whatever depends on it; another switches a node's encoding. A long region is annealed through a
// window that slides over it, so a trial costs the same at any size: it issues the window and a few nodes more, and
// estimates the rest from when the window's loads arrive. A window's result stands only if the whole sequence agrees.
// Finally every move that bought nothing is undone, which keeps the diff short. The random numbers are seeded.
#include "scheduler/order/search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>

namespace gcnsim::scheduler {
namespace {

constexpr size_t kWindow = 40;
constexpr size_t kLargestWholeRegion = 64;  // a node is a bit of a mask
constexpr size_t kStride = 24;
constexpr size_t kLookahead = 14;
constexpr double kFirstTemperature = 2.5 * kPricePerCycle;
constexpr double kLastTemperature = 0.25 * kPricePerCycle;
constexpr uint32_t kEncodingMoveOdds = 10;

class WindowSearch {
 public:
  // The window is positions [begin, end) of `order`.
  WindowSearch(const DependenceGraph& graph, RegionCostModel& model, const Order& order, size_t begin, size_t end)
      : graph_(graph),
        model_(model),
        begin_(begin),
        horizon_(std::min(end + kLookahead, model.size())),
        start_(model.start()),
        open_(graph.ranges_at_entry()),
        nodes_(order.nodes.begin() + begin, order.nodes.begin() + end) {
    for (size_t position = end; position < horizon_; ++position) {
      lookahead_.emplace_back(model.at(order, position), order.wide[model.at(order, position)] != 0);
    }
    estimate_tail(order);
    for (size_t position = 0; position < begin; ++position) {
      model.issue(start_, order.nodes[position], order.wide[order.nodes[position]] != 0);
      graph.admit(order.nodes[position], open_);
    }
    for (size_t member = 0; member < nodes_.size(); ++member) {
      current_.members[member] = member;
      current_.wide |= uint64_t{order.wide[nodes_[member]]} << member;
      if (model.can_widen(nodes_[member])) widenable_.push_back(member);
      least_cycles_ += model.hold(nodes_[member]);
      for (const Node successor : graph.successors(nodes_[member])) {
        const size_t other = std::ranges::find(nodes_, successor) - nodes_.begin();
        if (other == nodes_.size()) continue;
        successors_[member] |= bit(other);
        predecessors_[other] |= bit(member);
      }
    }
    for (const auto& [node, wide] : lookahead_) least_cycles_ += model.hold(node);
    price_ = price_of(current_, INT64_MAX);
  }

  void anneal(int64_t trials, bool widens, std::mt19937& random) {
    Arrangement best = current_;
    Price best_price = price_;
    const double cooling = std::pow(kLastTemperature / kFirstTemperature, 1.0 / static_cast<double>(trials));
    double temperature = kFirstTemperature;
    for (int64_t trial = 0; trial < trials; ++trial, temperature *= cooling) {
      Arrangement next = current_;
      if (widens && !widenable_.empty() && random() % kEncodingMoveOdds == 0) {
        next.wide ^= bit(widenable_[random() % widenable_.size()]);
      } else if (!slide_at_random(next, random)) {
        continue;
      }
      const double luck = -std::log((static_cast<double>(random()) + 1) / (static_cast<double>(UINT32_MAX) + 1));
      if (accept(next, price_ + static_cast<Price>(temperature * luck)) && price_ < best_price) {
        best = current_;
        best_price = price_;
      }
    }
    current_ = best;
    price_ = best_price;
  }

  void tidy() {
    const int size = static_cast<int>(nodes_.size());
    for (bool again = true; again;) {
      again = false;
      for (const size_t member : widenable_) {
        Arrangement next = current_;
        next.wide &= ~bit(member);
        again |= next.wide != current_.wide && accept(next, price_);
      }
      for (int from = 0; from < size; ++from) again |= move_home(from, -1) || move_home(from, +1);
    }
  }

  void store(Order& order) const {
    for (size_t index = 0; index < nodes_.size(); ++index) {
      order.nodes[begin_ + index] = nodes_[current_.members[index]];
      order.wide[nodes_[index]] = current_.wide >> index & 1;
    }
  }

 private:
  struct Arrangement {
    std::array<uint8_t, kLargestWholeRegion> members{};  // indices into nodes_
    uint64_t wide = 0;
  };
  struct Deadline {
    Node operation;
    sim::Cycle tail;  // from its arrival to the end of the sequence
  };

  static uint64_t bit(size_t member) { return uint64_t{1} << member; }

  void estimate_tail(const Order& order) {
    std::vector<RegionCostModel::Slot> slots;
    model_.price(order, &slots);
    if (horizon_ == model_.size()) return;
    std::vector<bool> early(model_.size());
    for (size_t position = 0; position < horizon_; ++position) early[slots[position].node] = true;
    const sim::Cycle end = slots.back().issued;
    tail_ = end - slots[horizon_ - 1].issued - model_.hold(slots[horizon_ - 1].node);
    // Stalls on loads that issue before the horizon are left to the deadlines, so they count in no tail.
    sim::Cycle excused = 0;
    for (size_t position = horizon_; position < slots.size(); ++position) {
      const std::span<const Node> needs = model_.needs(slots[position].node);
      const auto is_early = [&](Node operation) { return operation >= model_.size() || early[operation]; };
      const auto last = std::ranges::max_element(needs, {}, [&](Node operation) { return model_.done(operation); });
      if (last != needs.end() && is_early(*last)) excused += slots[position].waited;
      for (const Node operation : needs) {
        const auto same = [&](const Deadline& deadline) { return deadline.operation == operation; };
        if (!is_early(operation) || std::ranges::any_of(deadlines_, same)) continue;
        deadlines_.push_back({operation, end - slots[position].issued + sim::kTurn + excused});
      }
    }
    tail_ -= excused;
    for (Deadline& deadline : deadlines_) deadline.tail -= excused;
  }

  // INT64_MAX if the arrangement is illegal, or as soon as its price is sure to pass `limit`.
  Price price_of(const Arrangement& arrangement, Price limit) {
    OpenRanges open = open_;
    for (size_t index = 0; index < nodes_.size(); ++index) {
      if (!graph_.admit(nodes_[arrangement.members[index]], open)) return INT64_MAX;
    }
    RegionCostModel::Cursor cursor = start_;
    sim::Cycle remaining = least_cycles_ + tail_;
    for (size_t index = 0; index < nodes_.size(); ++index) {
      const uint8_t member = arrangement.members[index];
      model_.issue(cursor, nodes_[member], (arrangement.wide >> member & 1) != 0);
      remaining -= model_.hold(nodes_[member]);
      if (kPricePerCycle * (cursor.wave.now() + remaining) + cursor.extras > limit) return INT64_MAX;
    }
    for (const auto& [node, wide] : lookahead_) model_.issue(cursor, node, wide);
    if (horizon_ == model_.size()) return model_.final_price(cursor);
    sim::Cycle end = cursor.wave.now() + tail_;
    for (const Deadline& deadline : deadlines_) end = std::max(end, model_.done(deadline.operation) + deadline.tail);
    return kPricePerCycle * end + cursor.extras;
  }

  bool accept(const Arrangement& next, Price limit) {
    const Price price = price_of(next, limit);
    if (price > limit) return false;
    current_ = next;
    price_ = price;
    return true;
  }

  // Moves the member at `from` to `to`, with those between that it cannot pass. Returns whether anything changed.
  bool slide(Arrangement& arrangement, int from, int to) const {
    const int step = to < from ? -1 : 1;
    const auto& bonds = step < 0 ? predecessors_ : successors_;
    std::array<uint8_t, kLargestWholeRegion> carried{arrangement.members[from]};
    int count = 1;
    uint64_t bound = bonds[carried[0]];
    int free = from;
    for (int index = from + step; index != to + step; index += step) {
      const uint8_t member = arrangement.members[index];
      if ((bound & bit(member)) != 0) {
        carried[count++] = member;
        bound |= bonds[member];
      } else {
        arrangement.members[free] = member;
        free += step;
      }
    }
    for (int index = 0; index < count; ++index) arrangement.members[free + index * step] = carried[index];
    return free != from;
  }

  bool slide_at_random(Arrangement& arrangement, std::mt19937& random) const {
    const int size = static_cast<int>(nodes_.size());
    const uint32_t draw = random();
    const int from = static_cast<int>((draw >> 16) % size);
    const int reach = std::min(size, 4 << (draw & 3));
    const int distance = 1 + static_cast<int>((draw >> 3 & 0x1fff) % reach);
    const int to = std::clamp((draw & 4) != 0 ? from + distance : from - distance, 0, size - 1);
    return to != from && slide(arrangement, from, to);
  }

  // Moves a member back past neighbours that it has overtaken, as far as is free.
  bool move_home(int from, int step) {
    const auto node_at = [&](int index) { return nodes_[current_.members[index]]; };
    int to = from;
    while (to + step >= 0 && to + step < static_cast<int>(nodes_.size()) &&
           (node_at(to + step) > node_at(from)) == (step < 0)) {
      to += step;
    }
    for (; to != from; to -= step) {
      Arrangement next = current_;
      if (slide(next, from, to) && accept(next, price_)) return true;
    }
    return false;
  }

  const DependenceGraph& graph_;
  RegionCostModel& model_;
  size_t begin_;
  size_t horizon_;
  RegionCostModel::Cursor start_;
  OpenRanges open_;
  std::vector<Node> nodes_;
  std::vector<std::pair<Node, bool>> lookahead_;
  std::vector<size_t> widenable_;
  std::array<uint64_t, kLargestWholeRegion> predecessors_{};
  std::array<uint64_t, kLargestWholeRegion> successors_{};
  std::vector<Deadline> deadlines_;
  sim::Cycle tail_ = 0;          // from the horizon to the end of the sequence
  sim::Cycle least_cycles_ = 0;  // up to the horizon
  Arrangement current_;
  Price price_ = 0;
};

}  // namespace

Order search(const DependenceGraph& graph, RegionCostModel& model, Order order, const SearchOptions& options) {
  const size_t size = graph.size();
  const size_t window = size <= kLargestWholeRegion ? size : kWindow;
  const auto windows = static_cast<int64_t>((size - window + kStride - 1) / kStride + 1);
  std::mt19937 random(options.seed);
  Price price = model.price(order);
  for (int64_t number = 0; number < windows; ++number) {
    const size_t begin = std::min(number * kStride, size - window);
    WindowSearch searcher(graph, model, order, begin, begin + window);
    if (options.trials >= windows) searcher.anneal(options.trials / windows, options.widens, random);
    searcher.tidy();
    Order found = order;
    searcher.store(found);
    if (const Price found_price = model.price(found); found_price <= price) {
      order = std::move(found);
      price = found_price;
    }
  }
  return order;
}

}  // namespace gcnsim::scheduler
