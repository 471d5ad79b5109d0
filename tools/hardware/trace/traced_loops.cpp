#include "tools/hardware/trace/traced_loops.hpp"

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dominator_tree.hpp>
#include <map>
#include <set>

namespace gcnsim::tools {
namespace {

using StepGraph = boost::adjacency_list<boost::setS, boost::vecS, boost::bidirectionalS>;

// The steps that waves took; or with no waves, those that the code allows between instructions that ran.
StepGraph step_graph(const isa::Program& program, const TracedPaths& paths, const sim::Profile& measured) {
  StepGraph graph(program.code.size());
  std::vector<uint32_t> last_successors(program.code.size(), isa::kNoInstruction);
  for (const WavePath& wave : paths.waves) {
    for (size_t i = 1; i < wave.steps.size(); ++i) {
      const uint32_t from = wave.steps[i - 1].instruction;
      const uint32_t to = wave.steps[i].instruction;
      if (std::exchange(last_successors[from], to) != to) boost::add_edge(from, to, graph);
    }
  }
  const auto ran = [&](uint32_t index) { return index < program.code.size() && measured.lines[index].executed != 0; };
  for (uint32_t from = 0; paths.waves.empty() && from < program.code.size(); ++from) {
    const isa::Instruction& instruction = program.code[from];
    const isa::Control control = instruction.opcode->control;
    if (!ran(from) || control == isa::Control::end || control == isa::Control::indirect_jump) continue;
    if (ran(instruction.target)) boost::add_edge(from, instruction.target, graph);
    if (ran(from + 1) && control != isa::Control::jump) boost::add_edge(from, from + 1, graph);
  }
  return graph;
}

}  // namespace

sim::Cycle TracedLoop::cycles(const sim::Profile& profile) const {
  sim::Cycle total = 0;
  for (const uint32_t index : body) {
    total += sim::kTurn * static_cast<sim::Cycle>(profile.lines[index].executed) + profile.lines[index].stalls.total();
  }
  return total;
}

double TracedLoop::cycles_per_trip(const sim::Profile& profile) const {
  return static_cast<double>(cycles(profile)) / static_cast<double>(std::max<uint64_t>(trips(profile), 1));
}

std::vector<TracedLoop> find_loops(const isa::Program& program, uint32_t entry, const TracedPaths& paths,
                                   const sim::Profile& measured) {
  const StepGraph graph = step_graph(program, paths, measured);
  std::vector<size_t> dominators(program.code.size(), StepGraph::null_vertex());
  boost::lengauer_tarjan_dominator_tree(
      graph, entry, boost::make_iterator_property_map(dominators.begin(), boost::get(boost::vertex_index, graph)));

  std::vector<TracedLoop> loops;
  for (uint32_t header = 0; header < program.code.size(); ++header) {
    if (boost::in_degree(header, graph) + (header == entry ? 1 : 0) < 2) continue;
    std::vector<size_t> work;
    for (const auto edge : boost::make_iterator_range(boost::in_edges(header, graph))) {
      size_t above = boost::source(edge, graph);
      while (above != header && above != StepGraph::null_vertex()) above = dominators[above];
      if (above == header) work.push_back(boost::source(edge, graph));
    }
    if (work.empty()) continue;
    std::set<uint32_t> body{header};
    while (!work.empty()) {
      const size_t member = work.back();
      work.pop_back();
      if (!body.insert(member).second) continue;
      for (const auto edge : boost::make_iterator_range(boost::in_edges(member, graph))) {
        work.push_back(boost::source(edge, graph));
      }
    }
    loops.push_back({header, {body.begin(), body.end()}});
  }
  return loops;
}

}  // namespace gcnsim::tools
