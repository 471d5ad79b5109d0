// Sets a region in its context, so that it is priced as it will run: after the loads and scalar writes that come
// before it, and before the instructions that wait for its own. The context is the most frequent path, which for a
// loop is its earlier and later trips. Everything that does not depend on the order is worked out here, once: which
// memory operations each node needs, and how many wait states each pair.
#include "scheduler/order/region_cost_model.hpp"

#include <algorithm>
#include <numeric>

#include "scheduler/ir/effects.hpp"
#include "scheduler/order/encodings.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr size_t kPrecedingItems = 160;
constexpr size_t kFollowingItems = 96;
constexpr size_t kLongestHazard = 20;  // in instructions

// Whether a wait-state rule could link the two: all but a few need a common register or a memory clause.
bool may_be_hazard(const Item& first, const RegisterSet& first_touches, const Item& second,
                   const RegisterSet& second_touches) {
  if (uses_memory(first.instruction) && uses_memory(second.instruction)) return true;
  const auto writes_into = [](const Item& item, const RegisterSet& set) {
    return std::ranges::any_of(item.instruction.writes,
                               [&](isa::RegisterRange range) { return intersects(set, range); });
  };
  return writes_into(first, second_touches) || writes_into(second, first_touches);
}

}  // namespace

RegionCostModel::RegionCostModel(const KernelContext& context, const Code& code, const Region& region,
                                 const DependenceGraph& graph, bool cold, bool in_step)
    : context_(context),
      graph_(graph),
      cold_(cold),
      limits_(isa::counter_limits(context.target().generation)),
      wait_step_(context.step(context.builder().wait(limits_, Role::derived))),
      nop_step_(context.step(context.builder().nop(1))),
      start_{sim::LoneWave(context.gpu, in_step)} {
  for (Node node = 0; node < graph.size(); ++node) {
    add_node(graph.item(node), code.blocks[region.block], false, {});
    nodes_.back().can_widen = can_be_widened(context, graph.item(node));
  }
  add_following(code, region);
  size_ = nodes_.size();
  add_preceding(code, region);

  std::vector<Node> sequence;
  for (size_t node = nodes_.size(); node-- > size_;) sequence.push_back(node);
  const size_t preceding = sequence.size();
  for (Node node = 0; node < size_; ++node) sequence.push_back(node);
  find_needs(sequence);
  find_gaps(sequence);

  records_.resize(nodes_.size());
  past_.resize(nodes_.size());
  for (auto& times : done_by_serial_) times.resize(nodes_.size() + 1);
  for (size_t position = 0; position < preceding; ++position) place(start_, sequence[position], false);
  const Block& block = code.blocks[region.block];
  if (block.weight > 0 && !(cold && finishes_ && context.cold.runs_once(block.weight))) {
    dword_price_ = static_cast<Price>(kPricePerCycle * context.cold.cycles_per_dword() / block.weight);
  }
  if (preceding == 0) start_.line = context.cold.line_of(block.address);
  start_.address = block.address;
  for (size_t index = 0; index < region.begin; ++index) start_.address += block.items[index].instruction.size;
}

void RegionCostModel::add_node(const Item& item, const Block& block, bool taken, std::optional<uint32_t> address) {
  const isa::Instruction& instruction = item.instruction;
  ModelNode node{.item = &item, .step = context_.step(item), .address = address, .is_wait = is_wait(instruction)};
  node.cold = cold_ && context_.cold.runs_once(block.weight);
  node.step.taken = taken && transfers_control(instruction);
  node.wait_states = isa::wait_states_of(context_.target().generation, instruction);
  if (!node.is_wait && node.step.cost.counts[isa::kVmCount] != 0) {
    node.queue = kVector;
    node.unordered =
        instruction.opcode->space == isa::Space::flat && context_.memory.flat_reach() == isa::FlatReach::any;
  } else if (!node.is_wait && node.step.cost.counts[isa::kLgkmCount] != 0) {
    node.queue = instruction.opcode->unit == isa::Unit::lds ? kLds : kScalar;
  }
  nodes_.push_back(std::move(node));
}

// Their waits and nops are left out, since those depend on the region's order.
void RegionCostModel::add_following(const Code& code, const Region& region) {
  const size_t limit = nodes_.size() + kFollowingItems;
  uint32_t index = region.block;
  size_t begin = region.end;
  std::optional<uint32_t> address;
  for (size_t visits = 0; visits < kFollowingItems; ++visits, begin = 0) {
    const Block& block = code.blocks[index];
    const auto next = std::ranges::max_element(block.successors, {}, [&](uint32_t successor) {
      return std::pair(code.edge_weight(index, successor), !code.jumps(index, successor));
    });
    const bool jumps = next != block.successors.end() && code.jumps(index, *next);
    for (const Item& item : std::span(block.items).subspan(begin)) {
      if (nodes_.size() == limit) return;
      if (!item.is_filler()) add_node(item, block, jumps, std::exchange(address, std::nullopt));
    }
    finishes_ = next == block.successors.end();
    if (finishes_) return;
    index = *next;
    if (jumps) address = code.blocks[index].address;
  }
}

// Latest first, and just as they are.
void RegionCostModel::add_preceding(const Code& code, const Region& region) {
  const size_t limit = nodes_.size() + kPrecedingItems;
  uint32_t index = region.block;
  size_t end = region.begin;
  bool jumps = false;
  for (size_t visits = 0; visits < kPrecedingItems; ++visits) {
    const Block& block = code.blocks[index];
    for (; end > 0; --end) {
      if (nodes_.size() == limit) return;
      add_node(block.items[end - 1], block, jumps, static_cast<uint32_t>(block.items[end - 1].instruction.address));
    }
    const auto previous = std::ranges::max_element(block.predecessors, {}, [&](uint32_t predecessor) {
      return std::pair(code.edge_weight(predecessor, index), !code.jumps(predecessor, index));
    });
    if (previous == block.predecessors.end()) return;
    jumps = code.jumps(*previous, index);
    index = *previous;
    end = code.blocks[index].items.size();
  }
}

void RegionCostModel::find_needs(std::span<const Node> sequence) {
  std::vector<std::optional<Node>> loaders(isa::kRegisterCount);
  std::vector<Node> operations;
  for (const Node id : sequence) {
    ModelNode& node = nodes_[id];
    const isa::Instruction& instruction = node.item->instruction;
    const bool returns_in_order = node.queue == kVector && instruction.opcode->space != isa::Space::flat;
    for (const isa::RegisterRange range : instruction.reads) {
      for (int reg = range.first; reg < range.end(); ++reg) {
        if (loaders[reg]) node.needs.push_back(*loaders[reg]);
      }
    }
    for (const isa::RegisterRange range : instruction.writes) {
      for (int reg = range.first; reg < range.end(); ++reg) {
        if (loaders[reg] && !(returns_in_order && nodes_[*loaders[reg]].queue == kVector)) {
          node.needs.push_back(*loaders[reg]);
        }
        loaders[reg] = node.queue != kQueueCount ? std::optional(id) : std::nullopt;
      }
    }
    if (id < size_ && context_.memory.observes_memory(*node.item)) {
      std::ranges::copy_if(operations, std::back_inserter(node.needs), [&](Node operation) {
        return context_.memory.must_complete(nodes_[operation].item->origin, *node.item);
      });
    }
    std::ranges::sort(node.needs);
    node.needs.erase(std::ranges::unique(node.needs).begin(), node.needs.end());
    if (node.queue != kQueueCount) operations.push_back(id);
  }
}

// Any two nodes of the region may become neighbours, and any of them may come first or last.
void RegionCostModel::find_gaps(std::span<const Node> sequence) {
  const size_t preceding = sequence.size() - size_;
  std::vector<RegisterSet> touches;
  touches.reserve(nodes_.size());
  for (const ModelNode& node : nodes_) touches.push_back(touched_by(*node.item));
  const isa::HazardRules& rules = context_.hazards;
  std::vector<isa::RuleMask> closed(size_);
  for (Node node = 0; node < size_; ++node) closed[node] = rules.closed_by(nodes_[node].item->instruction);
  gaps_.resize(size_ * nodes_.size());
  const size_t last = std::min(size_, region_size() + kLongestHazard);
  for (size_t position = preceding - std::min(preceding, kLongestHazard); position < sequence.size(); ++position) {
    const Node first = sequence[position];
    const isa::Instruction& instruction = nodes_[first].item->instruction;
    const isa::RuleMask opened = rules.opened_by(instruction);
    if (opened.empty()) continue;
    const bool follows = first >= region_size() && first < size_;
    const size_t end = follows ? std::min(size_, first + kLongestHazard) : last;
    for (size_t second = follows ? first + 1 : 0; second < end; ++second) {
      if (!may_be_hazard(*nodes_[first].item, touches[first], *nodes_[second].item, touches[second])) continue;
      const auto gap =
          static_cast<uint8_t>(rules.between(instruction, opened, nodes_[second].item->instruction, closed[second]));
      gaps_[second * nodes_.size() + first] = gap;
      nodes_[second].longest_gap = std::max(nodes_[second].longest_gap, gap);
    }
  }
}

Order RegionCostModel::present_order() const {
  Order order{std::vector<Node>(region_size()), std::vector<uint8_t>(size_)};
  std::iota(order.nodes.begin(), order.nodes.end(), 0);
  return order;
}

}  // namespace gcnsim::scheduler
