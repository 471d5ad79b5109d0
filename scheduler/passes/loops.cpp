// Carries a plan out on each innermost loop, as far as the loop allows, and says what kept it from more.

#include "scheduler/passes/loops.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <span>

#include "isa/number_text.hpp"
#include "scheduler/ir/effects.hpp"
#include "scheduler/passes/guarded_loads.hpp"
#include "scheduler/passes/overlap_test.hpp"
#include "scheduler/passes/pipeline.hpp"
#include "scheduler/passes/rotate.hpp"
#include "scheduler/passes/unroll.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr double kFewestTrips = 2;
constexpr size_t kLargestRound = 800;         // in instructions; a longer trip hides a load by itself
constexpr size_t kLongestUnrolledTrip = 150;  // beyond that, a taken branch is nothing
constexpr double kMostWaysToProve = 64;       // through all the trips that overlap

class LoopRewriter {
 public:
  LoopRewriter(const KernelContext& context, LinearLoop loop, const isa::RegisterCounts& budget)
      : context_(context), loop_(std::move(loop)), budget_(budget), size_(loop_.trip.size() + 1) {}

  void prepare(const LoopPlan& plan) {
    done_.straightens = plan.straightens && loop_.turns.empty() && loop_.blocks.size() > 1;
    if (loop_.trips < kFewestTrips * loop_.entries) {
      obstacle_ = "it makes fewer than two trips in this launch";
      return;
    }
    if (plan.rotation != 0 && fits(1)) rotated_ = rotate_loop(loop_, plan.rotation);
    if (rotated_ != 0) done_.rotation = plan.rotation;
    if (plan.sets != 0) stage(plan);
    if (!stages_ && plan.copies > 1 && size_ <= kLongestUnrolledTrip && fits(plan.copies)) done_.copies = plan.copies;
  }

  const LoopPlan& done() const { return done_; }

  // Blocks have been put in behind one.
  void renumber(uint32_t behind, uint32_t added) {
    for (uint32_t& block : loop_.blocks) block += block > behind ? added : 0;
    if (loop_.exit && *loop_.exit > behind) *loop_.exit += added;
  }

  // Returns the header, behind which the new blocks lie.
  uint32_t replace(Code& code, uint32_t part) const {
    Fragment fragment(context_.source, part);
    const auto after_turn = [](size_t turn) { return turn == 0 ? std::string("done") : fmt::format("turn{}", turn); };
    for (size_t turn = 0; turn < loop_.turns.size(); ++turn) {
      fragment.start(loop_.entries);
      fragment.append(loop_.turns[turn].head);
      fragment.branch(loop_.test, false, after_turn(turn + 1), 0);
    }
    const std::string end = after_turn(loop_.turns.size());
    if (!overlap_test_.empty()) {
      fragment.start(loop_.entries);
      fragment.append(overlap_test_);
      fragment.branch(context_.builder().branch(isa::Mnemonic::s_cbranch_scc1, "0"), true, "plain", 0);
    }
    if (stages_) add_pipelined(fragment, loop_, *stages_, end);
    if (!stages_) add_unrolled(fragment, loop_, done_.copies, "loop", end);
    if (unguarded_) {
      fragment.jump(end);
      add_unrolled(fragment, *unguarded_, 1, "plain", end);
    }
    for (size_t turn = loop_.turns.size(); turn > 0; --turn) {
      fragment.start(loop_.entries, after_turn(turn));
      fragment.append(loop_.turns[turn - 1].tail);
    }
    fragment.start(loop_.entries, "done");
    replace_blocks(context_.source, code, loop_.blocks, loop_.exit, fragment.finish());
    code.pipelined_loops += stages_ ? 1 : 0;
    code.has_copies |= stages_ || done_.copies > 1 || !loop_.turns.empty();
    return loop_.blocks.front();
  }

  LoopOutcome outcome(uint32_t line) const {
    std::vector<std::string> clauses;
    if (stages_) {
      const std::string loads = counted(stages_->loads, "load");
      clauses.push_back(done_.sets == 1
                            ? fmt::format("is pipelined: each trip starts {} of the next", loads)
                            : fmt::format("is pipelined: {} trips are in flight, with {} each", done_.sets, loads));
      if (unguarded_) clauses.emplace_back("runs as it was if a test finds that its loads may meet its stores");
    }
    if (done_.copies > 1) clauses.push_back(fmt::format("is unrolled {} times", done_.copies));
    if (rotated_ != 0) {
      clauses.push_back(fmt::format("is rotated: {} of each trip overlap the next trip's LDS reads",
                                    counted(rotated_, "instruction")));
    }
    if (stages_ && !obstacle_.empty()) clauses.push_back("keeps a load in its own trip: " + obstacle_);
    const std::string changes = fmt::format("The loop at line {} {}.", line, fmt::join(clauses, ". It "));
    return {done_, clauses.empty() ? "" : changes, obstacle_};
  }

 private:
  bool fits(int trips) const {
    const auto overlapping = static_cast<double>(trips + 1 + loop_.turns.size());
    return (trips == 1 || trips * size_ <= kLargestRound) && std::pow(loop_.ways, overlapping) <= kMostWaysToProve;
  }

  void stage(const LoopPlan& plan) {
    if (!fits(plan.sets)) {
      obstacle_ = loop_.ways > 1 ? "it has too many branches for the proof" : "it is too long";
      return;
    }
    LinearLoop guarded = loop_;
    std::vector<Item> test;
    if (plan.tests_overlap && rotated_ == 0) test = make_overlap_test(context_, guarded, plan.sets, budget_);
    const auto loads_of = [](const Staging& staging) { return staging.stages ? staging.stages->loads : 0; };
    const auto stage_best = [&](LinearLoop loop) {
      Staging whole = stage_loop(context_, loop, budget_, plan.sets);
      if (!split_guarded_loads(context_, loop, budget_)) return whole;
      Staging split = stage_loop(context_, loop, budget_, plan.sets);
      return loads_of(split) > loads_of(whole) ? split : whole;
    };
    Staging staging = stage_best(loop_);
    if (Staging tested = test.empty() ? Staging() : stage_best(guarded); loads_of(tested) > loads_of(staging)) {
      staging = std::move(tested);
      overlap_test_ = std::move(test);
      unguarded_ = loop_;
      unguarded_->trips = unguarded_->entries = 0;
      done_.tests_overlap = true;
    }
    stages_ = std::move(staging.stages);
    obstacle_ = std::move(staging.obstacle);
    if (stages_) done_.sets = plan.sets;
  }

  const KernelContext& context_;
  LinearLoop loop_;
  isa::RegisterCounts budget_;
  size_t size_;
  LoopPlan done_;
  int rotated_ = 0;
  std::optional<LoopStages> stages_;
  std::vector<Item> overlap_test_;
  std::optional<LinearLoop> unguarded_;  // the other branch of that test
  std::string obstacle_;
};

}  // namespace

std::map<uint32_t, LoopOutcome> rewrite_loops(const KernelContext& context, Code& code,
                                              const isa::RegisterCounts& budget,
                                              const std::function<LoopPlan(uint32_t)>& plan_of) {
  // What is live around a loop does not change.
  const Liveness liveness(context, code);
  const LoopNest nest(code);
  std::map<uint32_t, LoopOutcome> outcomes;
  std::vector<std::pair<uint32_t, LoopRewriter>> rewriters;
  for (const Loop& loop : nest.loops()) {
    const Block& header = code.blocks[loop.header];
    const LoopPlan plan = plan_of(header.part);
    if (!loop.innermost || header.frozen || header.weight == 0 || plan == LoopPlan()) continue;
    const uint32_t line = context.program.origins[header.part].location.line;
    Linearised linear = context.has_opaque_registers
                            ? Linearised{.obstacle = "the kernel calls a function or indexes registers"}
                            : linearise(context, code, loop, liveness);
    LoopOutcome& outcome = outcomes[header.part] = {.obstacle = linear.obstacle};
    if (linear.loop) {
      LoopRewriter rewriter(context, std::move(*linear.loop), budget);
      rewriter.prepare(plan);
      outcome = rewriter.outcome(line);
      if (rewriter.done() != LoopPlan()) rewriters.emplace_back(header.part, std::move(rewriter));
    }
    outcome.has_loads = std::ranges::any_of(loop.blocks, [&](uint32_t index) {
      return std::ranges::any_of(code.blocks[index].items, is_reorderable_load, &Item::instruction);
    });
  }
  for (size_t next = 0; next < rewriters.size(); ++next) {
    const size_t before = code.blocks.size();
    const uint32_t header = rewriters[next].second.replace(code, rewriters[next].first);
    for (auto& [part, later] : std::span(rewriters).subspan(next + 1))
      later.renumber(header, code.blocks.size() - before);
  }
  return outcomes;
}

}  // namespace gcnsim::scheduler
