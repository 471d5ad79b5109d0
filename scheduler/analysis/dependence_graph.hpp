#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scheduler/analysis/liveness.hpp"

namespace gcnsim::scheduler {

// An item of a region, numbered in the region's present order.
using Node = uint32_t;

// A run of items that may be permuted: it holds nothing pinned.
struct Region {
  uint32_t block = 0;
  size_t begin = 0;  // in Block::items, with the waits and nops between them
  size_t end = 0;
  bool scc_live = true;  // after it
  bool vcc_live = true;
};

// The regions of a block, in order. Long runs are cut, so that time grows linearly with size.
std::vector<Region> regions_of(const Code& code, uint32_t block, const Liveness& liveness);

struct Dependence {
  enum class Kind : uint8_t {
    reads_result,
    overwrites_source,
    overwrites_result,
    alias,
    stores,
    synchronisation,
    address_order,  // not needed for correctness: loads through one address keep their order, for the caches
  };
  Kind kind = Kind::reads_result;
  isa::RegisterRange registers;
  int cycles = 0;  // from the issue of the first to that of the second, at least
};

// SCC and VCC are written so often that their order would chain everything. Instead of edges, each value of theirs is
// a range from its write to its last read; ranges may swap, but not overlap. This counts the reads still to come.
using OpenRanges = std::array<uint16_t, 2>;

// What must precede what in a region.
class DependenceGraph {
 public:
  struct Options {
    bool keeps_address_order = true;
  };

  DependenceGraph(const KernelContext& context, const Code& code, const Region& region, Options options);
  ~DependenceGraph();

  size_t size() const { return items_.size(); }
  const Item& item(Node node) const { return *items_[node]; }
  std::span<const Node> successors(Node node) const { return successors_[node]; }
  size_t predecessor_count(Node node) const;
  std::optional<Dependence> between(Node first, Node second) const;

  // The cycles from the node's issue to the end of the longest chain that starts there.
  int height(Node node) const { return heights_[node]; }
  std::vector<Node> critical_path() const;
  // The cycles that one wave needs in any order: for issue alone, or for the longest chain.
  int lower_bound() const;

  bool uses_flags(Node node) const;
  OpenRanges ranges_at_entry() const { return entry_ranges_; }
  // Takes the node next, unless it would overwrite SCC or VCC before their last read.
  bool admit(Node node, OpenRanges& open) const {
    OpenRanges after = open;
    for (size_t flag = 0; flag < after.size(); ++flag) {
      const FlagUse use = flag_uses_[node][flag];
      after[flag] -= use.reads ? 1 : 0;
      if (use.writes && after[flag] != 0) return false;
      if (use.writes) after[flag] = use.readers;
    }
    open = after;
    return true;
  }

  // As a Graphviz subgraph, with the critical path marked. `name` must be an identifier.
  std::string to_graphviz(const KernelContext& context, const std::string& name) const;

 private:
  struct Graph;
  struct FlagUse {
    bool reads = false;
    bool writes = false;
    uint16_t readers = 0;  // of what it writes
  };

  void connect(Node first, Node second, Dependence::Kind kind, isa::RegisterRange registers = {});
  void add_register_edges(const RegisterSet& skipped);
  void add_memory_edges(const KernelContext& context, bool keeps_address_order);
  bool is_used_whole(isa::RegisterRange flag) const;
  std::vector<int> add_range_edges(size_t flag, bool live_out);
  void order_chains(size_t flag, const std::vector<int>& chains);
  void measure(const KernelContext& context);

  std::vector<const Item*> items_;
  std::unique_ptr<Graph> graph_;
  std::vector<std::vector<Node>> successors_;
  std::vector<std::array<FlagUse, 2>> flag_uses_;
  OpenRanges entry_ranges_{};
  std::vector<int> heights_;
  int issue_cycles_ = 0;
};

// "reads v3, which is written by", to stand between the later instruction and the earlier one.
std::string describe(const Dependence& dependence);

}  // namespace gcnsim::scheduler
