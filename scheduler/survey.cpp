// Shows the space that the search works in. The best orders of a small region are found by branch and bound over all
// legal ones, which also checks the search; those of a larger one by searching from many seeds. A random order picks
// uniformly among the ready instructions at each step, which is not quite uniform over all orders.
#include "scheduler/survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <set>

#include "scheduler/analysis/build_code.hpp"
#include "scheduler/emit/writer.hpp"
#include "scheduler/order/list_scheduler.hpp"
#include "scheduler/order/search.hpp"
#include "scheduler/passes/reorder.hpp"
#include "scheduler/select/planner.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr size_t kLargestExhaustive = 12;
constexpr int64_t kMostExhaustiveSteps = 30'000'000;
constexpr size_t kRandomOrders = 1000;
constexpr int kShuffleAttempts = 16;

using Ranking = std::set<std::pair<Price, std::vector<Node>>>;

class Enumerator {
 public:
  Enumerator(const DependenceGraph& graph, RegionCostModel& model, size_t count, Ranking& best)
      : graph_(graph), model_(model), count_(count), best_(best), predecessors_(graph.size()) {
    for (Node node = 0; node < graph.size(); ++node) {
      for (const Node successor : graph.successors(node)) predecessors_[successor] |= 1U << node;
    }
  }

  // Returns whether it saw every order.
  bool run() {
    sim::Cycle least = 0;
    for (Node node = 0; node < model_.size(); ++node) least += model_.hold(node);
    extend(model_.start(), graph_.ranges_at_entry(), 0, least);
    return steps_ < kMostExhaustiveSteps;
  }

 private:
  void extend(const RegionCostModel::Cursor& cursor, OpenRanges open, uint32_t placed, sim::Cycle remaining) {
    const Price least = kPricePerCycle * (cursor.wave.now() + remaining) + cursor.extras;
    if (steps_ >= kMostExhaustiveSteps || (best_.size() >= count_ && least >= best_.rbegin()->first)) return;
    if (order_.size() == graph_.size()) return finish(cursor);
    for (Node node = 0; node < graph_.size(); ++node) {
      OpenRanges after = open;
      if ((placed >> node & 1) != 0 || (predecessors_[node] & ~placed) != 0 || !graph_.admit(node, after)) continue;
      RegionCostModel::Cursor next = cursor;
      model_.issue(next, node, false);
      ++steps_;
      order_.push_back(node);
      extend(next, after, placed | 1U << node, remaining - model_.hold(node));
      order_.pop_back();
    }
  }

  void finish(RegionCostModel::Cursor cursor) {
    for (size_t node = graph_.size(); node < model_.size(); ++node, ++steps_) model_.issue(cursor, node, false);
    best_.emplace(model_.final_price(cursor), order_);
    if (best_.size() > count_) best_.erase(std::prev(best_.end()));
  }

  const DependenceGraph& graph_;
  RegionCostModel& model_;
  size_t count_;
  Ranking& best_;
  std::vector<uint32_t> predecessors_;
  std::vector<Node> order_;
  int64_t steps_ = 0;
};

Order random_order(const DependenceGraph& graph, const RegionCostModel& model, std::mt19937& random) {
  Order order = model.present_order();
  for (int attempt = 0; attempt < kShuffleAttempts; ++attempt) {
    const auto nodes = build_order(graph, [&](std::span<const Node> ready) { return ready[random() % ready.size()]; });
    if (nodes) return {*nodes, order.wide};
  }
  return order;
}

}  // namespace

struct Surveyor::State {
  State(const isa::Program& program, const isa::Listing& listing, const isa::Kernel& kernel, const sim::Gpu& gpu,
        const ScheduleOptions& options)
      : source(program, listing, options.range),
        evaluator(gpu, program, kernel, options),
        context(source, kernel, gpu, evaluator.recorded(), guarantees_of(options)),
        code(build_code(context)),
        trials(trials_for(options.effort)) {
    complete(context, code);
    const Liveness liveness(context, code);
    for (uint32_t block = 0; block < code.blocks.size(); ++block) {
      std::ranges::copy(regions_of(code, block, liveness), std::back_inserter(regions));
    }
  }

  OrderSurvey::Extent extent_of(const Region& region) const {
    OrderSurvey::Extent extent{.runs = code.blocks[region.block].weight};
    for (size_t index = region.begin; index < region.end; ++index) {
      const Item& item = code.blocks[region.block].items[index];
      if (item.is_filler()) continue;
      extent.last_line = context.program.origins[item.origin].location.line;
      if (extent.instructions++ == 0) extent.first_line = extent.last_line;
    }
    return extent;
  }

  const Region& region_at(uint32_t line) const {
    const auto found = line == 0
                           ? std::ranges::max_element(regions, {},
                                                      [&](const Region& region) {
                                                        return extent_of(region).runs *
                                                               static_cast<double>(extent_of(region).instructions);
                                                      })
                           : std::ranges::find_if(regions, [&](const Region& region) {
                               return extent_of(region).first_line <= line && line <= extent_of(region).last_line;
                             });
    if (found != regions.end()) return *found;
    throw InputError({context.program.path, line},
                     "no instruction that can move is here; give --at a line that has one");
  }

  Source source;
  Evaluator evaluator;
  KernelContext context;
  Code code;
  int64_t trials;
  std::vector<Region> regions;
};

Surveyor::Surveyor(const isa::Program& program, const isa::Listing& listing, const sim::Gpu& gpu,
                   const ScheduleOptions& options)
    : state_(std::make_unique<State>(program, listing, program.find_kernel(options.kernel), gpu, options)) {}

Surveyor::~Surveyor() = default;

OrderSurvey Surveyor::orders(uint32_t line, size_t count) const {
  const KernelContext& context = state_->context;
  const Region& region = state_->region_at(line);
  const DependenceGraph graph(context, state_->code, region, {});
  RegionCostModel model(context, state_->code, region, graph);
  OrderSurvey survey{.region = state_->extent_of(region)};
  for (const Region& other : state_->regions) survey.regions.push_back(state_->extent_of(other));

  // What follows the region is charged to it only as far as another order makes that faster or slower.
  const Order input = model.present_order();
  const sim::Cycle following = model.cycles(input) - model.own_cycles(input);
  const auto cycles_of = [&](const Order& order) { return model.cycles(order) - following; };
  survey.input_cycles = cycles_of(input);

  Ranking best;
  const Order listed = best_list_schedule(graph, model);
  const size_t seeds = graph.size() <= kLargestExhaustive ? 1 : 2 * count;
  for (uint32_t seed = 0; seed < seeds; ++seed) {
    const Order found = search(graph, model, listed, {state_->trials * std::ssize(input.nodes), seed, false});
    if (seed == 0) survey.searched_cycles = cycles_of(found);
    best.emplace(model.price(found), found.nodes);
  }
  survey.exhaustive = graph.size() <= kLargestExhaustive && Enumerator(graph, model, count, best).run();
  for (const auto& [price, nodes] : best) {
    if (survey.best.size() == count) break;
    const Order order{nodes, input.wide};
    RankedOrder& ranked = survey.best.emplace_back(RankedOrder{cycles_of(order)});
    for (const Item& item : model.items(order)) {
      ranked.statements.push_back(item.text.empty() ? context.program.origins[item.origin].text : item.text);
    }
  }
  std::mt19937 random(kRandomOrders);
  while (survey.random_cycles.size() < kRandomOrders)
    survey.random_cycles.push_back(cycles_of(random_order(graph, model, random)));
  std::ranges::sort(survey.random_cycles);
  return survey;
}

std::string Surveyor::graphviz(uint32_t line) const {
  std::string text = "digraph dependences {\n  node [shape=box, fontname=\"monospace\"];\n";
  for (const Region& region :
       line == 0 ? std::span<const Region>(state_->regions) : std::span(&state_->region_at(line), 1)) {
    text += DependenceGraph(state_->context, state_->code, region, {})
                .to_graphviz(state_->context, fmt::format("b{}_{}", region.block, region.begin));
  }
  return text + "}\n";
}

std::string Surveyor::shuffled(isa::ReadOptions read_options, uint32_t seed) const {
  std::mt19937 random(seed);
  Code code = state_->code;
  for (const Region& region : state_->regions) {
    const DependenceGraph graph(state_->context, state_->code, region, {});
    const Order order = random_order(graph, RegionCostModel(state_->context, state_->code, region, graph), random);
    auto node = order.nodes.begin();
    for (size_t index = region.begin; index < region.end; ++index) {
      Item& item = code.blocks[region.block].items[index];
      if (!item.is_filler()) item = graph.item(*node++);
    }
  }
  complete(state_->context, code);
  const Rewrite rewrite{&state_->context.kernel, &code};
  std::string text = text_of(write(state_->source, {&rewrite, 1}).listing);

  const KernelContext& context = state_->context;
  read_options.trusted = true;
  const isa::Program output = isa::read_program(text, context.program.path, read_options);
  const Verdict verdict =
      prove_equivalent({context.program, context.kernel}, {output, output.find_kernel(context.kernel.name)},
                       {context.guarantees.no_alias, context.guarantees.repeats, context.guarantees.trust_rules});
  if (!verdict.passed())
    throw InputError({context.program.path}, "this shuffle failed verification: " + verdict.failure);
  return text;
}

}  // namespace gcnsim::scheduler
