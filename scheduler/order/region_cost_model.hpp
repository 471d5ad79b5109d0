#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "scheduler/analysis/dependence_graph.hpp"

namespace gcnsim::scheduler {

// An order of a region, with a choice of encoding for each of its nodes.
struct Order {
  std::vector<Node> nodes;
  std::vector<uint8_t> wide;  // by node: it takes its 8-byte form
};

// Cycles times kPricePerCycle, plus a little for each wait, nop and long encoding, which cost other waves something.
using Price = int64_t;
constexpr Price kPricePerCycle = 16;

// A region with the code that most often runs before and after it, ready to be priced in any order by the timing
// model. The region's nodes keep their numbers; those that follow it are numbered on from there, in order.
class RegionCostModel {
 public:
  enum Queue : uint8_t { kVector, kLds, kScalar, kQueueCount };
  using Serials = std::array<uint16_t, kQueueCount>;  // an operation in each queue, counting from 1

  // A wave part of the way through. Cursors share their history, so only the latest one may be advanced.
  struct Cursor {
    sim::LoneWave wave;
    uint32_t address = 0;
    int32_t wait_states = 0;
    uint16_t position = 0;
    Serials issued{};
    Serials complete{};
    Price extras = 0;
    uint32_t line = 0;                     // of the instruction cache, that it is in
    std::array<sim::Cycle, 2> requests{};  // when it asked for its present fetch block, and for the next
  };

  // What happened at one node.
  struct Slot {
    Node node = 0;
    sim::Cycle issued = 0;
    sim::Cycle waited = 0;  // for memory, just before
    bool waits = false;
    int nops = 0;  // in wait states
  };

  // With `cold`, the instruction cache misses of the recorded run are priced too. For `in_step`, see sim::LoneWave.
  RegionCostModel(const KernelContext& context, const Code& code, const Region& region, const DependenceGraph& graph,
                  bool cold = false, bool in_step = false);

  size_t region_size() const { return graph_.size(); }
  size_t size() const { return size_; }
  // The node at a position of the whole sequence.
  Node at(const Order& order, size_t position) const {
    return position < order.nodes.size() ? order.nodes[position] : static_cast<Node>(position);
  }
  const Cursor& start() const { return start_; }
  Order present_order() const;
  bool can_widen(Node node) const { return nodes_[node].can_widen; }
  int hold(Node node) const { return nodes_[node].step.cost.hold; }
  // The memory operations that must be complete before the node, and when one of them last was.
  std::span<const Node> needs(Node node) const { return nodes_[node].needs; }
  sim::Cycle done(Node operation) const { return records_[operation].done; }

  // Issues the node after whatever wait and nops it needs.
  Slot issue(Cursor& cursor, Node id, bool wide);
  Price price(const Order& order, std::vector<Slot>* slots = nullptr);
  // To the end of the sequence; and only until what follows the region can start, or is done if nothing does.
  sim::Cycle cycles(const Order& order);
  sim::Cycle own_cycles(const Order& order);
  // Of a cursor that has reached the end of the sequence.
  Price final_price(const Cursor& cursor) const;
  // The region in that order, with its waits and nops.
  std::vector<Item> items(const Order& order);

 private:
  struct ModelNode {
    const Item* item = nullptr;
    sim::Step step;
    std::vector<Node> needs;
    std::optional<uint32_t> address;  // if it does not simply follow the node before
    Queue queue = kQueueCount;
    bool unordered = false;  // a flat access, which only empty counters show to be complete
    bool is_wait = false;
    bool can_widen = false;
    bool cold = false;  // its line is not yet in the instruction cache
    uint8_t wait_states = 1;
    uint8_t longest_gap = 0;  // the most wait states that it needs after any other node
  };
  struct Record {
    uint16_t serial = 0;
    sim::Cycle done = 0;
  };
  struct Past {
    Node node = 0;
    int32_t wait_states = 0;  // up to and including it
  };

  void add_node(const Item& item, const Block& block, bool taken, std::optional<uint32_t> address);
  void add_following(const Code& code, const Region& region);
  void add_preceding(const Code& code, const Region& region);
  void find_needs(std::span<const Node> sequence);
  void find_gaps(std::span<const Node> sequence);

  Serials needed(const Cursor& cursor, const ModelNode& node) const;
  isa::Counts counts_for(const Serials& needed, const Serials& issued) const;
  void note_wait(isa::Counts counts, const Serials& issued, Serials& complete) const;
  sim::Cycle wait_for(Cursor& cursor, Serials needed, bool cold);
  int missing_wait_states(const Cursor& cursor, Node node) const;
  sim::Cycle issue_step(Cursor& cursor, sim::Step& step, bool cold) const;
  void fill(Cursor& cursor, sim::Step step, int wait_states, bool cold) const;
  sim::Cycle place(Cursor& cursor, Node id, bool wide);
  Cursor run(const Order& order, std::vector<Slot>* slots);
  sim::Cycle end_of(const Cursor& cursor) const { return finishes_ ? cursor.wave.drained() : cursor.wave.now(); }
  std::vector<Serials> weakest_waits(std::span<const Slot> slots) const;

  const KernelContext& context_;
  const DependenceGraph& graph_;
  bool cold_;
  isa::Counts limits_;
  sim::Step wait_step_;
  sim::Step nop_step_;
  std::vector<ModelNode> nodes_;  // the region, what follows it, then what precedes it
  size_t size_ = 0;
  bool finishes_ = false;
  Price dword_price_ = 0;      // of misses beyond the end of the sequence
  std::vector<uint8_t> gaps_;  // wait states, by second node and then by first
  Cursor start_;

  std::vector<Record> records_;
  std::array<std::vector<sim::Cycle>, kQueueCount> done_by_serial_;
  std::vector<Past> past_;
};

}  // namespace gcnsim::scheduler
