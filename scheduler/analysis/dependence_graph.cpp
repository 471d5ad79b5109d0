// Builds the dependence graph of a region: registers dword by dword, implicit ones included, and the orders that
// MemoryOrder asks for. Every vector instruction reads EXEC, so none crosses a write of it. Nodes are numbered in an
// order that is already topological. Memory pairs are compared one by one, which is why regions have a size limit.
#include "scheduler/analysis/dependence_graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/range/iterator_range.hpp>
#include <set>

#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

using Kind = Dependence::Kind;

constexpr size_t kLargestRegion = 400;
constexpr std::array<isa::RegisterRange, 2> kFlags{{{isa::kScc, 1}, kVccPair}};
constexpr int kNoChain = -1;

// The second reads the same place again, or through the same registers a later one that a cache may have ready.
bool follows_in_address(const isa::Instruction& first, const isa::Instruction& second) {
  const bool same_base = first.opcode->unit == second.opcode->unit &&
                         first.vector_address().range == second.vector_address().range &&
                         first.scalar_base().range == second.scalar_base().range;
  return same_base && (first.immediate == second.immediate ||
                       (first.opcode->unit == isa::Unit::vmem && first.immediate < second.immediate));
}

std::string graphviz_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + '"';
}

}  // namespace

struct DependenceGraph::Graph
    : boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS, boost::no_property, Dependence> {
  using adjacency_list::adjacency_list;

  auto edges_from(Node node) const { return boost::make_iterator_range(boost::out_edges(node, *this)); }
  auto edges_to(Node node) const { return boost::make_iterator_range(boost::in_edges(node, *this)); }
};

std::vector<Region> regions_of(const Code& code, uint32_t block, const Liveness& liveness) {
  const std::vector<Item>& items = code.blocks[block].items;
  std::vector<Region> regions;
  Live live = liveness.out(block);
  for (size_t end = items.size(); end > 0;) {
    Region region{block, end, end, live.active[isa::kScc], intersects(live.active, kVccPair)};
    size_t size = 0;
    while (region.begin > 0 &&
           (items[region.begin - 1].is_filler() || (items[region.begin - 1].moves() && size < kLargestRegion))) {
      const Item& item = items[--region.begin];
      size += item.moves() ? 1 : 0;
      live.step_back(item.instruction);
    }
    if (size > 0) regions.push_back(region);
    end = region.begin;
    if (end > 0 && !items[end - 1].moves()) live.step_back(items[--end].instruction);
  }
  std::ranges::reverse(regions);
  return regions;
}

DependenceGraph::DependenceGraph(const KernelContext& context, const Code& code, const Region& region,
                                 Options options) {
  const std::vector<Item>& items = code.blocks[region.block].items;
  for (size_t index = region.begin; index < region.end; ++index) {
    if (items[index].moves()) items_.push_back(&items[index]);
  }
  graph_ = std::make_unique<Graph>(size());
  flag_uses_.resize(size());

  RegisterSet swapped;
  std::array<std::vector<int>, kFlags.size()> chains;
  for (size_t flag = 0; flag < kFlags.size(); ++flag) {
    if (!is_used_whole(kFlags[flag])) continue;
    add(swapped, kFlags[flag]);
    chains[flag] = add_range_edges(flag, flag == 0 ? region.scc_live : region.vcc_live);
  }
  add_register_edges(swapped);
  add_memory_edges(context, options.keeps_address_order);
  for (size_t flag = 0; flag < kFlags.size(); ++flag) order_chains(flag, chains[flag]);
  measure(context);
}

DependenceGraph::~DependenceGraph() = default;

void DependenceGraph::connect(Node first, Node second, Kind kind, isa::RegisterRange registers) {
  if (first == second) return;
  for (const auto edge : graph_->edges_to(second)) {
    if (boost::source(edge, *graph_) != first) continue;
    Dependence& known = (*graph_)[edge];
    if (kind < known.kind) known = {kind, registers};
    return;
  }
  boost::add_edge(first, second, Dependence{kind, registers}, *graph_);
}

void DependenceGraph::add_register_edges(const RegisterSet& skipped) {
  struct Users {
    std::optional<Node> writer;
    std::vector<Node> readers;
  };
  std::vector<Users> users(isa::kRegisterCount);
  for (Node node = 0; node < size(); ++node) {
    for (const isa::RegisterRange range : item(node).instruction.reads) {
      for (int reg = range.first; reg < range.end() && !skipped[reg]; ++reg) {
        if (users[reg].writer) connect(*users[reg].writer, node, Kind::reads_result, range);
        users[reg].readers.push_back(node);
      }
    }
    for (const isa::RegisterRange range : item(node).instruction.writes) {
      for (int reg = range.first; reg < range.end() && !skipped[reg]; ++reg) {
        for (const Node reader : users[reg].readers) connect(reader, node, Kind::overwrites_source, range);
        if (users[reg].writer) connect(*users[reg].writer, node, Kind::overwrites_result, range);
        users[reg] = {.writer = node};
      }
    }
  }
}

void DependenceGraph::add_memory_edges(const KernelContext& context, bool keeps_address_order) {
  std::vector<Node> earlier;
  for (Node node = 0; node < size(); ++node) {
    const isa::Instruction& instruction = item(node).instruction;
    if (instruction.opcode->unit == isa::Unit::valu || instruction.opcode->unit == isa::Unit::salu) continue;
    for (const Node first : earlier) {
      switch (context.memory.ordering(item(first), item(node))) {
        case Ordering::alias:
          connect(first, node, Kind::alias);
          break;
        case Ordering::stores:
          connect(first, node, Kind::stores);
          break;
        case Ordering::synchronisation:
          connect(first, node, Kind::synchronisation);
          break;
        case Ordering::none:
          if (keeps_address_order && is_reorderable_load(instruction) &&
              follows_in_address(context.program.code[item(first).origin], context.program.code[item(node).origin])) {
            connect(first, node, Kind::address_order);
          }
      }
    }
    earlier.push_back(node);
  }
}

bool DependenceGraph::is_used_whole(isa::RegisterRange flag) const {
  return std::ranges::all_of(items_, [&](const Item* item) {
    const auto whole = [&](isa::RegisterRange range) {
      return !range.overlaps(flag) || (range == flag && !uses_memory(item->instruction));
    };
    return std::ranges::all_of(item->instruction.reads, whole) && std::ranges::all_of(item->instruction.writes, whole);
  });
}

// Returns each node's chain: a range, and those that continue it by reading and writing the flag at once.
std::vector<int> DependenceGraph::add_range_edges(size_t flag, bool live_out) {
  std::vector<int> chains(size(), kNoChain);
  std::vector<Node> users;
  std::vector<Node> entry_readers;
  std::vector<Node> readers;
  std::optional<Node> writer;
  for (Node node = 0; node < size(); ++node) {
    FlagUse& use = flag_uses_[node][flag];
    use.reads = item(node).instruction.reads.overlaps(kFlags[flag]);
    use.writes = item(node).instruction.writes.overlaps(kFlags[flag]);
    if (!use.reads && !use.writes) continue;
    users.push_back(node);
    chains[node] = use.reads && writer ? chains[*writer] : node;
    if (use.reads) {
      ++(writer ? flag_uses_[*writer][flag].readers : entry_ranges_[flag]);
      (writer ? readers : entry_readers).push_back(node);
      if (writer) connect(*writer, node, Kind::reads_result, kFlags[flag]);
    }
    if (!use.writes) continue;
    for (const Node reader : use.reads&& writer ? readers : entry_readers) {
      connect(reader, node, Kind::overwrites_source, kFlags[flag]);
    }
    readers.clear();
    writer = node;
  }
  for (const Node user : users) {
    if (!live_out || !writer || chains[user] == chains[*writer]) continue;
    const Kind kind = flag_uses_[user][flag].writes ? Kind::overwrites_result : Kind::overwrites_source;
    connect(user, chains[*writer], kind, kFlags[flag]);
  }
  return chains;
}

// A chain that needs anything from another must follow all of it. Saying so keeps a list scheduler from opening a
// range that it cannot close.
void DependenceGraph::order_chains(size_t flag, const std::vector<int>& chains) {
  std::vector<std::set<int>> nearest(chains.size());
  std::vector<std::vector<Node>> members(chains.size());
  std::set<std::pair<int, int>> orders;
  for (Node node = 0; node < chains.size(); ++node) {
    for (const auto edge : graph_->edges_to(node)) {
      const std::set<int>& above = nearest[boost::source(edge, *graph_)];
      nearest[node].insert(above.begin(), above.end());
    }
    if (chains[node] == kNoChain) continue;
    for (const int other : nearest[node]) {
      if (other != chains[node] && flag_uses_[chains[node]][flag].writes) orders.emplace(other, chains[node]);
    }
    nearest[node] = {chains[node]};
    members[chains[node]].push_back(node);
  }
  for (const auto& [first, second] : orders) {
    for (const Node member : members[first]) connect(member, second, Kind::overwrites_source, kFlags[flag]);
  }
}

void DependenceGraph::measure(const KernelContext& context) {
  successors_.resize(size());
  heights_.resize(size());
  for (Node node = size(); node-- > 0;) {
    const sim::Step step = context.step(item(node));
    const int round_trip = step.cost.unit == isa::Unit::lds ? step.cost.lds.latency : step.memory.latency;
    const int latency = item(node).instruction.writes.empty() ? 0 : round_trip;
    issue_cycles_ += step.cost.hold;
    heights_[node] = std::max<int>(step.cost.hold, latency);
    for (const auto edge : graph_->edges_from(node)) {
      const Node successor = boost::target(edge, *graph_);
      Dependence& dependence = (*graph_)[edge];
      dependence.cycles = std::max<int>(step.cost.hold, dependence.kind == Kind::reads_result ? latency : 0);
      heights_[node] = std::max(heights_[node], dependence.cycles + heights_[successor]);
      successors_[node].push_back(successor);
    }
  }
}

bool DependenceGraph::uses_flags(Node node) const {
  return std::ranges::any_of(flag_uses_[node], [](FlagUse use) { return use.reads || use.writes; });
}

size_t DependenceGraph::predecessor_count(Node node) const { return boost::in_degree(node, *graph_); }

std::optional<Dependence> DependenceGraph::between(Node first, Node second) const {
  const auto [edge, exists] = boost::edge(first, second, *graph_);
  return exists ? std::optional((*graph_)[edge]) : std::nullopt;
}

std::vector<Node> DependenceGraph::critical_path() const {
  std::vector<Node> path{static_cast<Node>(std::ranges::max_element(heights_) - heights_.begin())};
  for (;;) {
    const Node node = path.back();
    const auto next = std::ranges::find_if(successors_[node], [&](Node successor) {
      return between(node, successor)->cycles + heights_[successor] == heights_[node];
    });
    if (next == successors_[node].end()) return path;
    path.push_back(*next);
  }
}

// A load that nothing in the region reads may finish after it, so chains are measured up to their last issue.
int DependenceGraph::lower_bound() const {
  std::vector<int> depths(size());
  for (Node node = 0; node < size(); ++node) {
    for (const auto edge : graph_->edges_to(node)) {
      depths[node] = std::max(depths[node], depths[boost::source(edge, *graph_)] + (*graph_)[edge].cycles);
    }
  }
  return std::max<int>(issue_cycles_, std::ranges::max(depths) + sim::kTurn);
}

std::string DependenceGraph::to_graphviz(const KernelContext& context, const std::string& name) const {
  constexpr std::string_view kCritical = ", color=\"#d55e00\", penwidth=2.5";
  const std::vector<Node> path = critical_path();
  std::string text = fmt::format("  subgraph cluster_{} {{\n", name);
  for (Node node = 0; node < size(); ++node) {
    const isa::Origin& origin = context.program.origins[item(node).origin];
    const auto place = std::ranges::find(path, node);
    text += fmt::format("    {}_{} [label={}{}];\n", name, node,
                        graphviz_string(fmt::format("{}: {}", origin.location.line, origin.text)),
                        place != path.end() ? kCritical : "");
    for (const auto edge : graph_->edges_from(node)) {
      const Dependence& dependence = (*graph_)[edge];
      const Node successor = boost::target(edge, *graph_);
      const bool critical = place != path.end() && place + 1 != path.end() && place[1] == successor;
      const std::string cause = dependence.registers.count != 0 ? isa::to_string(dependence.registers) : "memory";
      text += fmt::format("    {0}_{1} -> {0}_{2} [label=\"{3} +{4}\"{5}{6}];\n", name, node, successor, cause,
                          dependence.cycles, dependence.kind == Kind::reads_result ? "" : ", style=dashed",
                          critical ? kCritical : "");
    }
  }
  return text + "  }\n";
}

std::string describe(const Dependence& dependence) {
  const std::string registers = isa::to_string(dependence.registers);
  switch (dependence.kind) {
    case Kind::reads_result:
      return fmt::format("reads {}, which is written by", registers);
    case Kind::overwrites_source:
      return fmt::format("overwrites {}, which is needed by", registers);
    case Kind::overwrites_result:
      return fmt::format("overwrites {}, which is also written by", registers);
    case Kind::alias:
      return "may touch the same memory as";
    case Kind::stores:
      return "is a store, and other waves may rely on its order after";
    case Kind::synchronisation:
      return "is ordered by a barrier, fence or atomic after";
    default:
      return "follows, in address order,";
  }
}

}  // namespace gcnsim::scheduler
