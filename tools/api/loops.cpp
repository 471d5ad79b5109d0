#include "tools/api/loops.hpp"

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dominator_tree.hpp>
#include <map>
#include <optional>

#include "isa/control_flow.hpp"

namespace gcnsim::tools {
namespace {

using StepGraph = boost::adjacency_list<boost::setS, boost::vecS, boost::bidirectionalS>;

// Straight stretches of the steps are its vertices, in address order.
struct StretchGraph {
  StretchGraph(uint32_t entry, const Steps& steps) {
    std::set<uint32_t> starts{entry};
    std::set<uint32_t> ends;
    std::set<uint32_t> all{entry};
    for (const auto& [from, to] : steps) {
      all.insert({from, to});
      if (to == from + 1) continue;
      ends.insert(from);
      starts.insert(to);
    }
    for (const uint32_t index : all) {
      if (starts.contains(index) || ends.contains(index - 1) || !steps.contains({index - 1, index}))
        stretches.emplace_back();
      stretches.back().push_back(index);
    }
    graph = StepGraph(stretches.size());
    for (const auto& [from, to] : steps) {
      if (stretches[vertex_of(to)].front() == to) boost::add_edge(vertex_of(from), vertex_of(to), graph);
    }
  }

  size_t vertex_of(uint32_t index) const {
    return std::ranges::lower_bound(stretches, index, {}, [](const auto& stretch) { return stretch.back(); }) -
           stretches.begin();
  }

  std::vector<std::vector<uint32_t>> stretches;
  StepGraph graph;
};

}  // namespace

sim::Cycle ProfiledLoop::cycles(const sim::Profile& profile) const {
  sim::Cycle total = 0;
  for (const uint32_t index : body) total += cycles_of(profile.lines[index]);
  return total;
}

double ProfiledLoop::cycles_per_trip(const sim::Profile& profile) const {
  return static_cast<double>(cycles(profile)) / static_cast<double>(std::max<uint64_t>(trips(profile), 1));
}

Steps steps_taken(const isa::Program& program, const isa::Kernel& kernel, const sim::Profile& profile) {
  using enum isa::Control;
  const auto ran = [&](uint32_t index) { return index < profile.lines.size() && profile.lines[index].executed != 0; };
  std::optional<isa::ControlFlow> flow;
  Steps steps;
  const auto add = [&](uint32_t from, uint32_t to) {
    if (ran(to)) steps.emplace(from, to);
  };
  for (uint32_t from = 0; from < profile.lines.size(); ++from) {
    const sim::LineProfile& line = profile.lines[from];
    if (!ran(from)) continue;
    const isa::Control control = program.code[from].opcode->control;
    if (control == call || (control != end && line.taken < line.executed)) add(from, from + 1);
    if (line.taken != 0) add(from, program.code[from].target);
    if (control != call && control != indirect_jump) continue;
    if (!flow) flow.emplace(program, kernel);
    if (const uint32_t block = flow->block_of(from); block != isa::kNoBlock) {
      for (const uint32_t target : flow->blocks()[block].targets) add(from, target);
    }
  }
  return steps;
}

std::vector<ProfiledLoop> natural_loops(uint32_t entry, const Steps& steps) {
  const StretchGraph code(entry, steps);
  const StepGraph& graph = code.graph;
  std::vector<size_t> dominators(code.stretches.size(), StepGraph::null_vertex());
  boost::lengauer_tarjan_dominator_tree(
      graph, code.vertex_of(entry),
      boost::make_iterator_property_map(dominators.begin(), boost::get(boost::vertex_index, graph)));
  std::vector<ProfiledLoop> loops;
  for (size_t header = 0; header < code.stretches.size(); ++header) {
    std::vector<size_t> work;
    for (const auto edge : boost::make_iterator_range(boost::in_edges(header, graph))) {
      size_t above = boost::source(edge, graph);
      if (dominators[header] == above) continue;
      while (above != header && above != StepGraph::null_vertex()) above = dominators[above];
      if (above == header) work.push_back(boost::source(edge, graph));
    }
    if (work.empty()) continue;
    std::set<size_t> members{header};
    while (!work.empty()) {
      const size_t member = work.back();
      work.pop_back();
      if (!members.insert(member).second) continue;
      for (const auto edge : boost::make_iterator_range(boost::in_edges(member, graph)))
        work.push_back(boost::source(edge, graph));
    }
    ProfiledLoop& loop = loops.emplace_back(code.stretches[header].front());
    for (const size_t member : members)
      loop.body.insert(loop.body.end(), code.stretches[member].begin(), code.stretches[member].end());
  }
  return loops;
}

}  // namespace gcnsim::tools
