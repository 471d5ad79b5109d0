#include "scheduler/analysis/loops.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/dominator_tree.hpp>
#include <boost/graph/reverse_graph.hpp>

#include <algorithm>

namespace gcnsim::scheduler {
namespace {

using FlowGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS>;

// One more vertex, the last, leads to every entry. Blocks that it cannot reach get no edges, or Boost would take them
// for predecessors.
FlowGraph flow_graph(const Code& code) {
  const size_t root = code.blocks.size();
  FlowGraph graph(root + 1);
  for (const uint32_t entry : code.entries) boost::add_edge(root, entry, graph);
  std::vector<bool> reached(root);
  for (std::vector<uint32_t> work = code.entries; !work.empty();) {
    const uint32_t block = work.back();
    work.pop_back();
    if (reached[block]) continue;
    reached[block] = true;
    for (const uint32_t successor : code.blocks[block].successors) {
      boost::add_edge(block, successor, graph);
      work.push_back(successor);
    }
  }
  return graph;
}

// Searches backwards from the latches. The header is marked as seen, so the search ends there.
std::vector<uint32_t> loop_body(const FlowGraph& graph, uint32_t header, const std::vector<size_t>& latches) {
  std::vector<boost::default_color_type> colours(num_vertices(graph), boost::white_color);
  colours[header] = boost::black_color;
  std::vector<uint32_t> body{header};
  boost::queue<size_t> waiting;
  for (const size_t latch : latches) {
    if (colours[latch] != boost::white_color) continue;
    boost::breadth_first_visit(
        boost::make_reverse_graph(graph), latch, waiting,
        boost::make_bfs_visitor(boost::write_property(boost::identity_property_map(), std::back_inserter(body),
                                                      boost::on_discover_vertex())),
        colours.data());
  }
  std::ranges::sort(body);
  return body;
}

}  // namespace

LoopNest::LoopNest(const Code& code)
    : dominators_(code.blocks.size() + 1, FlowGraph::null_vertex()), depths_(code.blocks.size()) {
  const FlowGraph graph = flow_graph(code);
  boost::lengauer_tarjan_dominator_tree(
      graph, code.blocks.size(),
      boost::make_iterator_property_map(dominators_.begin(), get(boost::vertex_index, graph)));
  const auto dominates = [&](size_t above, size_t block) {
    while (block != above && block != FlowGraph::null_vertex()) block = dominators_[block];
    return block == above;
  };
  for (uint32_t header = 0; header < code.blocks.size(); ++header) {
    std::vector<size_t> latches;
    for (const uint32_t from : code.blocks[header].predecessors) {
      // The first test only saves a walk up the tree.
      if (from != dominators_[header] && dominates(header, from)) latches.push_back(from);
    }
    if (latches.empty()) continue;
    loops_.push_back({header, loop_body(graph, header, latches)});
    for (const uint32_t block : loops_.back().blocks) ++depths_[block];
  }
  for (Loop& loop : loops_) {
    loop.innermost =
        std::ranges::all_of(loop.blocks, [&](uint32_t block) { return depths_[block] == depths_[loop.header]; });
  }
}

std::optional<uint32_t> LoopNest::immediate_dominator(uint32_t block) const {
  return dominators_[block] < depths_.size() ? std::optional<uint32_t>(dominators_[block]) : std::nullopt;
}

bool LoopNest::share_a_loop(uint32_t one, uint32_t other) const {
  return std::ranges::any_of(loops_, [&](const Loop& loop) {
    return std::ranges::binary_search(loop.blocks, one) && std::ranges::binary_search(loop.blocks, other);
  });
}

std::optional<std::vector<uint32_t>> blocks_between(const Code& code, uint32_t dominator, uint32_t block) {
  constexpr size_t kMostBlocksPassed = 64;
  std::vector<uint32_t> found{block};
  for (size_t next = 0; next < found.size(); ++next) {
    for (const uint32_t predecessor : code.blocks[found[next]].predecessors) {
      if (predecessor == block || found.size() > kMostBlocksPassed) return std::nullopt;
      if (predecessor != dominator && std::ranges::count(found, predecessor) == 0) found.push_back(predecessor);
    }
  }
  found.erase(found.begin());
  return found;
}

}  // namespace gcnsim::scheduler
