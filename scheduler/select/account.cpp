// Explains a schedule. The instructions that kept their order are a longest increasing subsequence of the origins, and
// the others count as moved. The search keeps no reasons, so they are read off afterwards, from the stalls that
// vanished at the instruction or just after its new place.
#include "scheduler/select/account.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "scheduler/analysis/build_code.hpp"
#include "scheduler/analysis/dependence_graph.hpp"
#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr size_t kLongestShadow = 5;  // instructions
constexpr size_t kMostQuotes = 3;

// An instruction of the input, and where it is in the output.
struct Placement {
  uint32_t origin = 0;
  uint32_t index = 0;
};

std::vector<bool> longest_increasing(const std::vector<Placement>& placements) {
  std::vector<size_t> ends;  // of the best subsequence of each length
  std::vector<size_t> previous(placements.size(), SIZE_MAX);
  for (size_t position = 0; position < placements.size(); ++position) {
    const auto place = std::ranges::lower_bound(ends, placements[position].origin, {},
                                                [&](size_t end) { return placements[end].origin; });
    if (place != ends.begin()) previous[position] = place[-1];
    if (place == ends.end()) {
      ends.push_back(position);
    } else {
      *place = position;
    }
  }
  std::vector<bool> members(placements.size());
  for (size_t position = ends.empty() ? SIZE_MAX : ends.back(); position != SIZE_MAX; position = previous[position]) {
    members[position] = true;
  }
  return members;
}

class MoveExplainer {
 public:
  MoveExplainer(const KernelContext& context, const std::vector<Placement>& placements,
                const std::optional<Recording>& after)
      : context_(context), placements_(placements), after_(after) {}

  std::string reason(size_t position, bool earlier) const {
    const uint32_t origin = placements_[position].origin;
    const isa::Instruction& instruction = context_.program.code[origin];
    if (earlier && uses_memory(instruction)) {
      return is_reorderable_load(instruction) ? "starts its load sooner, to hide the latency"
                                              : "starts its write sooner";
    }
    if (const auto cause = stall_lost(position)) return fmt::format("avoids its {} stall", sim::name(*cause));
    for (size_t next = position + 1; next < std::min(placements_.size(), position + 1 + kLongestShadow); ++next) {
      const uint32_t other = placements_[next].origin;
      const uint32_t line = context_.program.origins[other].location.line;
      if (earlier && other > origin && uses_memory(context_.program.code[other]) && feeds(origin, other)) {
        return fmt::format("prepares the access at line {}", line);
      }
      if (const auto cause = stall_lost(next))
        return fmt::format("fills the {} stall of line {}", sim::name(*cause), line);
      if (other > context_.kernel.begin && (other < origin) == earlier) {
        const isa::Instruction& above = context_.program.code[other - 1];
        if (is_wait(above)) return fmt::format("runs during the wait for line {}", line);
        if (is_nop(above)) return fmt::format("takes the place of the s_nop for line {}", line);
      }
    }
    return earlier ? "goes ahead with the instructions that need it" : "gives way to more urgent instructions";
  }

 private:
  bool feeds(uint32_t first, uint32_t second) const {
    return std::ranges::any_of(context_.program.code[first].writes, [&](isa::RegisterRange range) {
      return context_.program.code[second].reads.overlaps(range);
    });
  }

  // The cause of which the instruction lost the most.
  std::optional<sim::Stall> stall_lost(size_t position) const {
    if (!after_) return std::nullopt;
    const sim::StallCycles& before = context_.run->line(placements_[position].origin).stalls;
    const sim::StallCycles& after = after_->line(placements_[position].index).stalls;
    std::optional<sim::Stall> best;
    sim::Cycle most = 0;
    for (size_t cause = 0; cause < sim::kStallCount; ++cause) {
      if (before[cause] - after[cause] <= most) continue;
      most = before[cause] - after[cause];
      best = static_cast<sim::Stall>(cause);
    }
    return best;
  }

  const KernelContext& context_;
  const std::vector<Placement>& placements_;
  std::optional<Recording> after_;
};

}  // namespace

std::vector<Move> find_moves(const KernelContext& context, const isa::Kernel& output, std::span<const uint32_t> origins,
                             const std::optional<Recording>& after) {
  std::unordered_map<uint32_t, int> copies;
  for (uint32_t index = output.begin; index < output.end; ++index) ++copies[origins[index]];
  std::vector<Placement> placements;
  for (uint32_t index = output.begin; index < output.end; ++index) {
    const uint32_t origin = origins[index];
    if (origin == isa::kNoInstruction || copies[origin] > 1) continue;
    if (!is_wait(context.program.code[origin]) && !is_nop(context.program.code[origin]))
      placements.push_back({origin, index});
  }
  std::vector<Placement> by_origin = placements;
  std::ranges::sort(by_origin, {}, &Placement::origin);

  const std::vector<bool> stayed = longest_increasing(placements);
  const MoveExplainer explainer(context, placements, after);
  std::vector<Move> moves;
  uint32_t last_stayed = 0;
  for (size_t position = 0; position < placements.size(); ++position) {
    const uint32_t origin = placements[position].origin;
    if (stayed[position]) {
      last_stayed = origin;
      continue;
    }
    const ptrdiff_t was = std::ranges::lower_bound(by_origin, origin, {}, &Placement::origin) - by_origin.begin();
    const auto distance = static_cast<int>(static_cast<ptrdiff_t>(position) - was);
    moves.push_back(
        {origin, distance, explainer.reason(position, distance == 0 ? origin > last_stayed : distance < 0)});
  }
  std::ranges::sort(moves, {}, &Move::instruction);
  return moves;
}

void note_unexplained(const KernelContext& context, KernelSchedule& result) {
  std::vector<std::string> quotes;
  bool has_fence = false;
  for (const isa::Unexplained& own : context.unexplained) {
    const bool is_own = own.begin >= context.kernel.begin && own.begin < context.kernel.end;
    if (!is_own || !context.is_kept(own.begin) || context.source.is_pinned(own.begin)) continue;
    result.unexplained.push_back(own.begin);
    has_fence |= own.may_be_fence;
    if (quotes.size() < kMostQuotes) quotes.push_back(context.quote(own.begin));
  }
  if (quotes.empty()) return;
  const size_t others = result.unexplained.size() - quotes.size();
  result.notes.push_back(
      fmt::format("Kept, since no known rule explains {0}: {1}{2}. Nothing crosses {0}; --trust-rules removes {0}{3}.",
                  result.unexplained.size() == 1 ? "it" : "them", fmt::join(quotes, ", "),
                  others == 0 ? "" : fmt::format(" and {} more", others),
                  has_fence ? ", but for a wait that may order memory" : ""));
}

void note_stray_accesses(const KernelContext& context, const sim::Profile& run, KernelSchedule& result) {
  const Excerpt excerpt(context.program, context.kernel);
  for (const isa::Finding& finding : run.findings) {
    if (finding.kind != "stray-access") continue;
    result.stray_accesses.push_back(fmt::format("{}: {}: {} [{}]",
                                                to_string(excerpt.program().origins[finding.instruction].location),
                                                to_string(finding.severity), finding.message, finding.kind));
  }
}

sim::Cycle lower_bound(const KernelContext& context) {
  const sim::Profile& run = context.run->profile();
  const Code code = build_code(context);
  const Liveness liveness(context, code);
  double wave_cycles = 0;
  for (uint32_t index = 0; index < code.blocks.size(); ++index) {
    const Block& block = code.blocks[index];
    if (block.weight == 0) continue;
    sim::Cycle cycles = 0;
    for (const Region& region : regions_of(code, index, liveness)) {
      cycles += DependenceGraph(context, code, region, {.keeps_address_order = false}).lower_bound();
    }
    for (const Item& item : block.items) cycles += item.moves() ? 0 : context.step(item).cost.hold;
    wave_cycles += block.weight * static_cast<double>(cycles);
    if (!block.successors.empty())
      wave_cycles += block.taken * static_cast<double>(context.gpu.issue.taken_branch - sim::kTurn);
  }
  const uint64_t slots = uint64_t{run.units_used} * sim::kSimds * run.occupancy.waves_per_simd;
  const sim::Cycle busiest_unit = std::max({run.use.valu / sim::kSimds / context.gpu.issue.valu_per_turn,
                                            run.use.matrix / sim::kSimds, run.use.lds, run.use.vector_memory});
  return std::max(static_cast<sim::Cycle>(wave_cycles / static_cast<double>(std::min(run.waves, slots))),
                  busiest_unit / run.units_used);
}

}  // namespace gcnsim::scheduler
