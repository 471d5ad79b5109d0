// Prices an order by issuing it, node by node, to the timing model's lone wave, with the waits and nops that it will
// need. A wait goes just before the first node that needs it, and also takes in whatever has finished by then, since
// that can save a later wait its turn. These are forecasts for the most frequent path: the passes for waits and nops
// have the last word, and the simulator judges the result.
#include <algorithm>

#include "scheduler/ir/effects.hpp"
#include "scheduler/order/encodings.hpp"
#include "scheduler/order/region_cost_model.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr Price kFillerPrice = 6;
constexpr Price kWidePrice = 2;

}  // namespace

// The youngest operation in each queue that the node needs and that no wait has yet covered; 0 for none.
RegionCostModel::Serials RegionCostModel::needed(const Cursor& cursor, const ModelNode& node) const {
  Serials serials{};
  for (const Node operation : node.needs) {
    const ModelNode& source = nodes_[operation];
    if (records_[operation].serial <= cursor.complete[source.queue]) continue;
    serials[source.queue] = std::max(serials[source.queue], records_[operation].serial);
    if (source.unordered) serials = {cursor.issued[kVector], serials[kLds], UINT16_MAX};
  }
  return serials;
}

isa::Counts RegionCostModel::counts_for(const Serials& needed, const Serials& issued) const {
  isa::Counts counts = limits_;
  for (const auto& [queue, counter] : {std::pair{kVector, isa::kVmCount}, {kLds, isa::kLgkmCount}}) {
    if (needed[queue] != 0) counts[counter] = std::min(issued[queue] - needed[queue], limits_[counter] - 1);
  }
  if (needed[kScalar] != 0) counts[isa::kLgkmCount] = 0;
  return counts;
}

void RegionCostModel::note_wait(isa::Counts counts, const Serials& issued, Serials& complete) const {
  for (const auto& [queue, counter] : {std::pair{kVector, isa::kVmCount}, {kLds, isa::kLgkmCount}}) {
    if (counts[counter] < limits_[counter])
      complete[queue] = std::max<int>(complete[queue], issued[queue] - counts[counter]);
  }
  if (counts[isa::kLgkmCount] == 0) complete[kScalar] = issued[kScalar];
}

// A lone wave knows no instruction cache, so a miss is put in as a pause that takes no room.
sim::Cycle RegionCostModel::issue_step(Cursor& cursor, sim::Step& step, bool cold) const {
  step.cost.address = std::exchange(cursor.address, cursor.address + step.cost.size);
  const uint32_t reach = step.cost.address % kFetchBytes + step.cost.size;
  const uint32_t line = context_.cold.line_of(cursor.address - 1);
  if (std::exchange(cursor.line, line) != line && cold) {
    const sim::Cycle arrives = cursor.requests[reach > kFetchBytes ? 1 : 0] + context_.cold.miss_cycles(line);
    sim::Step pause = nop_step_;
    pause.cost.address = kFetchBytes / 2;  // well inside a fetch block, so that it uses none up
    pause.cost.size = 0;
    pause.cost.hold = std::clamp<sim::Cycle>(arrives - cursor.wave.now(), 0, INT16_MAX) / sim::kTurn * sim::kTurn;
    if (pause.cost.hold != 0) cursor.wave.issue(pause);
  }
  const sim::Cycle issued = cursor.wave.issue(step);
  if (reach >= kFetchBytes) cursor.requests = {cursor.requests[1], issued};
  if (step.taken) cursor.requests = {issued, issued};
  return issued;
}

void RegionCostModel::fill(Cursor& cursor, sim::Step step, int wait_states, bool cold) const {
  issue_step(cursor, step, cold);
  cursor.wait_states += wait_states;
  cursor.extras += kFillerPrice + dword_price_;
}

// Returns the cycles that the wait loses.
sim::Cycle RegionCostModel::wait_for(Cursor& cursor, Serials needed, bool cold) {
  sim::Step step = wait_step_;
  step.cost.counts = counts_for(needed, cursor.issued);
  const sim::Cycle start = cursor.wave.now();
  fill(cursor, step, 1, cold);
  note_wait(step.cost.counts, cursor.issued, cursor.complete);
  const sim::Cycle ended = cursor.wave.now() - sim::kTurn;
  for (const Queue queue : {kVector, kLds}) {
    uint16_t& complete = cursor.complete[queue];
    while (complete < cursor.issued[queue] && done_by_serial_[queue][complete + 1] <= ended) ++complete;
  }
  if (cursor.complete[kLds] == cursor.issued[kLds] && done_by_serial_[kScalar][cursor.issued[kScalar]] <= ended) {
    cursor.complete[kScalar] = cursor.issued[kScalar];
  }
  return ended - start;
}

int RegionCostModel::missing_wait_states(const Cursor& cursor, Node node) const {
  const uint8_t* gaps = &gaps_[node * nodes_.size()];
  const isa::Unit unit = nodes_[node].step.cost.unit;
  bool in_clause = unit == isa::Unit::smem || unit == isa::Unit::vmem;
  int missing = 0;
  for (int position = cursor.position - 1, between = 0; position >= 0; --position, ++between) {
    const Past& past = past_[position];
    const int present = cursor.wait_states - past.wait_states;
    in_clause &= present == between && nodes_[past.node].step.cost.unit == unit;
    if (!in_clause && present >= nodes_[node].longest_gap) break;
    missing = std::max(missing, gaps[past.node] - (in_clause ? 0 : present));
  }
  return missing;
}

sim::Cycle RegionCostModel::place(Cursor& cursor, Node id, bool wide) {
  ModelNode& node = nodes_[id];
  const uint8_t size = wide ? 8 : node.item->instruction.size;
  if (id >= size_) cursor.address = *node.address;
  node.step.cost.size = size;
  const sim::Cycle issued = issue_step(cursor, node.step, node.cold);
  cursor.wait_states += node.wait_states;
  cursor.extras += wide ? kWidePrice + dword_price_ : 0;
  past_[cursor.position++] = {id, cursor.wait_states};
  if (node.is_wait) note_wait(node.step.cost.counts, cursor.issued, cursor.complete);
  if (node.queue == kQueueCount) return issued;

  const uint16_t serial = ++cursor.issued[node.queue];
  std::vector<sim::Cycle>& done = done_by_serial_[node.queue];
  done[serial] = std::max(done[serial - 1], cursor.wave.last_done());
  records_[id] = {serial, done[serial]};
  return issued;
}

RegionCostModel::Slot RegionCostModel::issue(Cursor& cursor, Node id, bool wide) {
  const ModelNode& node = nodes_[id];
  Slot slot{.node = id};
  if (node.address) cursor.address = *node.address;
  if (!node.needs.empty()) {
    const Serials serials = needed(cursor, node);
    slot.waits = serials != Serials{};
    if (slot.waits) slot.waited = wait_for(cursor, serials, node.cold);
  }
  if (node.longest_gap != 0) slot.nops = missing_wait_states(cursor, id);
  for (int left = slot.nops; left > 0; left -= kLongestNop) {
    sim::Step nop = nop_step_;
    nop.cost.hold = sim::kTurn * std::min(left, kLongestNop);
    fill(cursor, nop, std::min(left, kLongestNop), node.cold);
  }
  slot.issued = place(cursor, id, wide);
  return slot;
}

Price RegionCostModel::final_price(const Cursor& cursor) const {
  return kPricePerCycle * end_of(cursor) + cursor.extras;
}

RegionCostModel::Cursor RegionCostModel::run(const Order& order, std::vector<Slot>* slots) {
  Cursor cursor = start_;
  for (size_t position = 0; position < size_; ++position) {
    const Node node = at(order, position);
    const Slot slot = issue(cursor, node, order.wide[node] != 0);
    if (slots != nullptr) slots->push_back(slot);
  }
  return cursor;
}

Price RegionCostModel::price(const Order& order, std::vector<Slot>* slots) { return final_price(run(order, slots)); }

sim::Cycle RegionCostModel::cycles(const Order& order) { return end_of(run(order, nullptr)) - start_.wave.now(); }

sim::Cycle RegionCostModel::own_cycles(const Order& order) {
  std::vector<Slot> slots;
  const sim::Cycle end = end_of(run(order, &slots));
  return (size_ <= region_size() + 1 ? end : slots[region_size()].issued) - start_.wave.now();
}

// For each slot that waits, only what the nodes up to the next wait really need.
std::vector<RegionCostModel::Serials> RegionCostModel::weakest_waits(std::span<const Slot> slots) const {
  std::vector<Serials> waits(slots.size());
  Cursor cursor = start_;
  Serials issued_at_wait{};
  size_t open = 0;
  for (size_t position = 0; position < slots.size(); ++position) {
    const ModelNode& node = nodes_[slots[position].node];
    if (slots[position].waits) {
      open = position;
      issued_at_wait = cursor.issued;
    }
    const Serials serials = needed(cursor, node);
    for (size_t queue = 0; queue < kQueueCount; ++queue) {
      waits[open][queue] = std::max(
          waits[open][queue], queue == kScalar ? serials[queue] : std::min(serials[queue], issued_at_wait[queue]));
    }
    note_wait(counts_for(waits[open], issued_at_wait), issued_at_wait, cursor.complete);
    if (node.is_wait) note_wait(node.step.cost.counts, cursor.issued, cursor.complete);
    if (node.queue != kQueueCount) ++cursor.issued[node.queue];
  }
  return waits;
}

std::vector<Item> RegionCostModel::items(const Order& order) {
  std::vector<Slot> slots;
  price(order, &slots);
  const std::vector<Serials> waits = weakest_waits(slots);
  std::vector<Item> items;
  Serials issued = start_.issued;
  for (size_t position = 0; position < region_size(); ++position) {
    const Slot& slot = slots[position];
    if (slot.waits) items.push_back(context_.builder().wait(counts_for(waits[position], issued), Role::planned));
    for (int left = slot.nops; left > 0; left -= kLongestNop)
      items.push_back(context_.builder().nop(std::min(left, kLongestNop)));
    items.push_back(*nodes_[slot.node].item);
    if (order.wide[slot.node] != 0) items.back() = context_.builder().widened(items.back());
    if (nodes_[slot.node].queue != kQueueCount) ++issued[nodes_[slot.node].queue];
  }
  return items;
}

}  // namespace gcnsim::scheduler
