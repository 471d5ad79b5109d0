#pragma once

#include <deque>
#include <map>

#include "scheduler/select/evaluator.hpp"
#include "scheduler/select/options.hpp"
#include "scheduler/select/recipe.hpp"

namespace gcnsim::scheduler {

// The options that a candidate needs, as bits.
enum Needs : uint8_t { kNeedsNothing = 0, kNeedsRename = 1, kNeedsPipeline = 2, kNeedsBoth = 3, kNeedsAllPasses = 7 };

// A candidate, and what its trial showed.
struct Entry {
  Candidate candidate;
  Needs needs = kNeedsNothing;
  bool is_promised = false;            // it may rest on --no-alias
  std::optional<double> cycles;        // with its handicap; none until it is timed, or if it does not run
  std::map<uint32_t, double> by_part;  // wave-cycles
};

Guarantees guarantees_of(const ScheduleOptions& options);

// Makes a kernel's candidates, a few at a time, each lot from what the trials of the earlier ones showed.
class Planner {
 public:
  // The arguments must outlive it.
  Planner(const KernelContext& context, const Evaluator& evaluator, const ScheduleOptions& options);

  // The next lot, to be timed before this is called again. Empty at the end. The very first candidate is the input's
  // order with its waits and nops derived.
  std::vector<Entry*> next_lot();

  // The fastest for each set of options, from the fewest up to those that were given.
  std::vector<const Entry*> leaders() const;
  // What to say of the loops and of the passes, if this candidate or none wins.
  std::vector<std::string> notes(const Entry* winner) const;

 private:
  using Wish = std::pair<Recipe, Needs>;

  std::vector<Wish> plain_recipes() const;
  std::vector<Wish> asked_recipes() const;
  std::vector<Wish> loop_recipes() const;
  std::vector<Wish> variations() const;
  std::vector<Wish> mixtures() const;
  std::vector<Wish> searches() const;

  std::vector<Needs> allowed() const;
  std::vector<const Entry*> ranked(Needs needs) const;
  Recipe best(Needs needs) const;
  std::vector<int> depths() const;
  Recipe mixture(Needs needs) const;
  std::vector<Entry*> make(const std::vector<Wish>& wishes);
  void note_untried(std::vector<std::string>& notes) const;
  bool is_crowded() const { return input_.peak_waves_per_simd > 1; }
  bool runs_in_step() const { return input_.waves >= sim::kSimds && input_.stalls[sim::Stall::barrier] != 0; }
  bool can_rename() const { return !context_.has_opaque_registers; }

  const KernelContext& context_;
  const ScheduleOptions& options_;
  const sim::Profile& input_;
  Occupancies waves_;
  Code code_;
  size_t stage_ = 0;
  std::deque<Entry> entries_;
  std::map<size_t, Needs> shapes_;            // of the candidates so far
  std::map<uint32_t, LoopOutcome> attempts_;  // at pipelining, by part: the last and so the boldest
};

}  // namespace gcnsim::scheduler
