// Checks one move against the dependence graph of its region, and carries it out with the same passes for waits, nops
// and text as the scheduler. Nothing else moves with the instruction, and nothing leaves its basic block.
#include "scheduler/editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "scheduler/analysis/build_code.hpp"
#include "scheduler/analysis/dependence_graph.hpp"
#include "scheduler/emit/writer.hpp"
#include "scheduler/ir/effects.hpp"
#include "scheduler/passes/reorder.hpp"

namespace gcnsim::scheduler {

constexpr DependenceGraph::Options kStrictGraph{.keeps_address_order = false};

struct Editor::State {
  State(const isa::Program& program, const isa::Listing& listing, const isa::Kernel& kernel, const sim::Gpu& gpu,
        Guarantees guarantees)
      : source(program, listing), context(source, kernel, gpu, nullptr, guarantees), code(build_code(context)) {
    const Liveness liveness(context, code);
    for (uint32_t block = 0; block < code.blocks.size(); ++block) {
      std::ranges::copy(regions_of(code, block, liveness), std::back_inserter(regions));
    }
  }

  std::span<const Item> items_of(const Region& region) const {
    return std::span(code.blocks[region.block].items).subspan(region.begin, region.end - region.begin);
  }

  const Region* region_of(uint32_t instruction) const {
    const auto found = std::ranges::find_if(regions, [&](const Region& region) {
      return std::ranges::count(items_of(region), instruction, &Item::origin) != 0;
    });
    return found == regions.end() ? nullptr : &*found;
  }

  // The region's nodes after the move.
  std::vector<Node> order_after(const Region& region, uint32_t from, uint32_t to) const {
    const std::span<const Item> items = items_of(region);
    std::vector<Node> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](Node node) {
      return items[node].origin == from ? 2 * int64_t{to} + (to < from ? -1 : 1) : 2 * int64_t{items[node].origin};
    });
    return order;
  }

  std::string objection(const Region& region, const DependenceGraph& graph, uint32_t from, uint32_t to) const {
    const std::span<const Item> items = items_of(region);
    if (to < items.front().origin || to > items.back().origin) {
      return fmt::format("{} cannot leave its block, or pass a label, a branch or an instruction that is pinned.",
                         context.quote(from));
    }
    const std::vector<Node> order = order_after(region, from, to);
    const auto moved = static_cast<Node>(std::ranges::find(items, from, &Item::origin) - items.begin());
    const auto place = static_cast<Node>(std::ranges::find(order, moved) - order.begin());
    for (Node other = moved; other != place;) {
      other += place < moved ? -1 : 1;
      const auto [first, second] = std::minmax(moved, other);
      if (const std::optional<Dependence> dependence = graph.between(first, second)) {
        return fmt::format("{} {} {}.", context.quote(items[second].origin), describe(*dependence),
                           context.quote(items[first].origin));
      }
    }
    OpenRanges open = graph.ranges_at_entry();
    for (const Node node : order) {
      if (graph.admit(node, open)) continue;
      const bool vcc = open[1] != 0 && items[node].instruction.writes.overlaps(kVccPair);
      return fmt::format("{} would overwrite {} between its write and its last read.",
                         context.quote(items[node].origin), vcc ? "vcc" : "scc");
    }
    return "";
  }

  // Where a node can go in one direction, and what stops it there.
  std::pair<uint32_t, std::string> farthest(const Region& region, const DependenceGraph& graph, Node node,
                                            int step) const {
    const uint32_t from = graph.item(node).origin;
    for (int other = node + step;; other += step) {
      const uint32_t reached = graph.item(other - step).origin;
      if (other < 0 || other == std::ssize(items_of(region)))
        return {reached, objection(region, graph, from, step < 0 ? reached - 1 : reached + 1)};
      const bool may_object = graph.between(std::min<Node>(node, other), std::max<Node>(node, other)) ||
                              (graph.uses_flags(node) && graph.uses_flags(other));
      std::string reason = may_object ? objection(region, graph, from, graph.item(other).origin) : "";
      if (!reason.empty()) return {graph.item(other).origin - step, std::move(reason)};
    }
  }

  // Whether the move passed only waits and nops, and `moved` has one in the same place again.
  bool is_undone(const Code& moved, uint32_t from, uint32_t to) const {
    const auto is_derived = [](const isa::Instruction& one) { return is_wait(one) || is_nop(one); };
    const auto passed =
        std::span(context.program.code).subspan(to < from ? to : from + 1, to < from ? from - to : to - from);
    if (passed.empty() || !std::ranges::all_of(passed, is_derived)) return false;
    const std::vector<Item>& items = moved.blocks[region_of(from)->block].items;
    const auto neighbour = std::ranges::find(items, from, &Item::origin) - items.begin() + (to < from ? -1 : 1);
    return neighbour >= 0 && neighbour < std::ssize(items) && is_derived(items[neighbour].instruction);
  }

  std::string why_fixed(uint32_t index) const {
    const isa::Instruction& instruction = context.program.code.at(index);
    return context.quote(index) + (is_wait(instruction) || is_nop(instruction)
                                       ? " is placed by rule: move the instruction that needs it."
                                       : " stays where it is: it changes control or the wave's state, or is pinned.");
  }

  Source source;
  KernelContext context;
  Code code;
  std::vector<Region> regions;
};

Editor::Editor(const isa::Program& program, const isa::Listing& listing, const isa::Kernel& kernel, const sim::Gpu& gpu,
               bool no_alias, bool repeats)
    : state_(std::make_unique<State>(program, listing, kernel, gpu, Guarantees{no_alias, repeats})) {}

Editor::~Editor() = default;

std::vector<Editor::Freedom> Editor::freedoms() const {
  std::vector<Freedom> freedoms(state_->context.program.code.size());
  for (uint32_t index = 0; index < freedoms.size(); ++index) {
    freedoms[index] = {index, index, state_->why_fixed(index), state_->why_fixed(index)};
  }
  for (const Region& region : state_->regions) {
    const DependenceGraph graph(state_->context, state_->code, region, kStrictGraph);
    for (Node node = 0; node < graph.size(); ++node) {
      Freedom& freedom = freedoms[graph.item(node).origin];
      std::tie(freedom.first, freedom.above) = state_->farthest(region, graph, node, -1);
      std::tie(freedom.last, freedom.below) = state_->farthest(region, graph, node, +1);
    }
  }
  return freedoms;
}

std::string Editor::objection(uint32_t from, uint32_t to) const {
  if (from == to) return "";
  const Region* region = state_->region_of(from);
  if (region == nullptr) return state_->why_fixed(from);
  return state_->objection(*region, DependenceGraph(state_->context, state_->code, *region, kStrictGraph), from, to);
}

std::vector<uint32_t> Editor::places(uint32_t from) const {
  std::vector<uint32_t> places{from};
  const Region* region = state_->region_of(from);
  if (region == nullptr) return places;
  const DependenceGraph graph(state_->context, state_->code, *region, kStrictGraph);
  const std::span<const Item> items = state_->items_of(*region);
  const auto node = static_cast<int>(std::ranges::find(items, from, &Item::origin) - items.begin());
  for (const int step : {-1, +1}) {
    for (int other = node + step; other >= 0 && other < std::ssize(items); other += step) {
      if (graph.between(std::min(node, other), std::max(node, other))) break;
      const uint32_t to = items[other].origin;
      if (!graph.uses_flags(node) || state_->objection(*region, graph, from, to).empty()) places.push_back(to);
    }
  }
  std::ranges::sort(places);
  return places;
}

Editor::Moved Editor::move(uint32_t from, uint32_t to) const {
  if (const std::string reason = objection(from, to); !reason.empty()) throw InputError(reason);
  Code code = state_->code;
  if (const Region* region = state_->region_of(from)) {
    std::ranges::transform(state_->order_after(*region, from, to),
                           code.blocks[region->block].items.begin() + region->begin,
                           [&](Node node) { return state_->items_of(*region)[node]; });
  }
  complete(state_->context, code);
  if (state_->is_undone(code, from, to)) {
    throw InputError(fmt::format("Nothing moved: {} is placed by rule, just before the instruction that needs it.",
                                 state_->context.quote(to)));
  }
  const Rewrite rewrite{&state_->context.kernel, &code};
  const isa::Listing listing = write(state_->source, {&rewrite, 1}).listing;
  const auto line = std::ranges::find(listing.lines, from, &isa::ListingLine::instruction) - listing.lines.begin();
  return {text_of(listing), static_cast<uint32_t>(line + 1)};
}

}  // namespace gcnsim::scheduler
