// Puts the passes together. Hoisting, renaming and pipelining each help some kernels and harm others, through effects
// that only the whole simulation shows: occupancy, caches, contention. So they are not decided here. A handful of
// combinations are each scheduled in full, and the evaluator picks among them.
#include "scheduler/select/candidates.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "scheduler/analysis/build_code.hpp"
#include "scheduler/emit/descriptor.hpp"
#include "scheduler/passes/hoist.hpp"
#include "scheduler/passes/pipeline.hpp"
#include "scheduler/passes/priority.hpp"
#include "scheduler/passes/rename.hpp"
#include "scheduler/passes/reorder.hpp"
#include "scheduler/select/parallel.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr int64_t kTrialsAtEffortOne = 100;
// A pass has its own seeds, so that asking for another leaves its candidates as they were.
constexpr uint32_t kRenamingSeed = 100;
constexpr int kFewestSets = 1;
constexpr int kMostSets = 4;

class CandidateMaker {
 public:
  CandidateMaker(const KernelContext& context, const Evaluator& evaluator, const ScheduleOptions& options)
      : context_(context),
        options_(options),
        input_(evaluator.trial_of_input()),
        trusts_launch_(!evaluator.has_assumed_arguments()) {}

  Candidates make() {
    if (const std::string& reason = context_.source.why_frozen(context_.kernel); !reason.empty()) {
      return {.notes = {reason}};
    }
    const Code plain = build_code(context_);
    Code hoisted = plain;
    const bool hoists = hoist_argument_loads(context_, hoisted);
    const std::string base = hoists ? "argument loads hoisted, " : "";
    add({.code = plain}, std::nullopt, {.cold = false});
    if (hoists || context_.cold.matters()) add({.code = hoisted, .recipe = base}, std::nullopt);
    if (is_crowded()) add({.code = hoisted, .recipe = base}, std::nullopt, {.waves = waves_per_unit(), .cold = false});
    if (options_.rename && context_.has_opaque_registers) {
      result_.notes.emplace_back("No register is renamed, since the kernel calls a function or indexes registers.");
    }
    if (renames()) add_renamed({.code = hoisted, .recipe = base});
    // An s_setprio that --all-passes takes out is no loop's obstacle.
    Candidate unprioritised{.code = hoisted, .recipe = base};
    const bool had_priorities = options_.all_passes && remove_priorities(context_, unprioritised.code);
    if (options_.pipeline) add_pipelined({.code = hoisted, .recipe = base}, !had_priorities);
    if (options_.all_passes) add_further(std::move(unprioritised), had_priorities);
    if (!options_.all_passes) note_untried(plain);
    // Other seeds give the evaluator more to choose from.
    for (int effort = kDefaultEffort; effort < options_.effort; effort += 2)
      add({.code = hoisted, .recipe = base}, std::nullopt);
    for_each_index(recipes_.size(), [&](size_t index) {
      const LoggedStep step(fmt::format("{}: making candidate {}", context_.name(), index + 2), spdlog::level::debug);
      follow(recipes_[index], result_.all[index].code);
    });
    if (options_.all_passes && is_crowded()) add_priorities();
    Code untouched = plain;
    complete(context_, untouched);
    result_.all.insert(result_.all.begin(),
                       {.code = std::move(untouched), .recipe = "the input's order, with its waits and nops derived"});
    return std::move(result_);
  }

 private:
  struct Recipe {
    std::optional<isa::RegisterCounts> budget;  // for renaming
    ReorderOptions how;
  };

  isa::RegisterCounts budget_for(uint32_t waves) const {
    return register_budget(context_.source, context_.kernel, waves);
  }
  bool renames() const { return options_.rename && !context_.has_opaque_registers; }
  bool is_crowded() const { return input_.peak_waves_per_simd > 1; }
  uint32_t waves_per_unit() const { return input_.peak_waves_per_simd * sim::kSimds; }
  // Only a launch that the user gave can show that fewer waves would do.
  uint32_t fewest_waves() const {
    const uint32_t fit = input_.occupancy.waves_per_simd;
    return trusts_launch_ ? std::min(input_.peak_waves_per_simd, std::max(fit * 3 / 4, 1U)) : fit;
  }

  void add(Candidate candidate, const std::optional<isa::RegisterCounts>& budget, ReorderOptions how = {}) {
    how.trials = trials_for(options_.effort);
    how.stop = options_.stop;
    if (how.seed == 0) how.seed = seeds_++;
    if (budget) candidate.recipe += fmt::format("renamed within {} VGPRs, ", budget->vgprs);
    candidate.recipe +=
        fmt::format("reordered for {}{} from seed {}", how.waves > 1 ? fmt::format("{} waves", how.waves) : "one wave",
                    how.cold && context_.cold.matters() ? " and cold code" : "", how.seed);
    recipes_.push_back({budget, how});
    result_.all.push_back(std::move(candidate));
  }

  void follow(const Recipe& recipe, Code& code) const {
    if (recipe.budget) spread_registers(context_, code, *recipe.budget);
    reorder(context_, code, recipe.how);
    if (recipe.budget) {
      gather_registers(context_, code);
      finish(context_, code);
    }
  }

  void add_renamed(const Candidate& base) {
    const isa::RegisterCounts free = budget_for(input_.occupancy.waves_per_simd);
    const isa::RegisterCounts costly = budget_for(fewest_waves());
    add(base, free, {.seed = kRenamingSeed});
    if (costly.vgprs > free.vgprs) add(base, costly, {.seed = kRenamingSeed});
  }

  // The same passes again for all the waves of a unit, and with no s_setprio in their way.
  void add_further(Candidate base, bool had_priorities) {
    if (had_priorities) {
      base.recipe += "s_setprio removed, ";
      base.notes.emplace_back("The input's s_setprio instructions are taken out.");
      if (renames()) add_renamed(base);
      add_pipelined(base, true);
    }
    if (is_crowded() && renames()) {
      add(base, budget_for(input_.occupancy.waves_per_simd),
          {.seed = kRenamingSeed, .waves = waves_per_unit(), .cold = false});
    }
  }

  void add_priorities() {
    for (size_t index = 0, count = result_.all.size(); index < count; ++index) {
      Candidate candidate = result_.all[index];
      if (!recipes_[index].budget || !place_priorities(context_, candidate.code)) continue;
      candidate.recipe += ", s_setprio placed";
      candidate.notes.emplace_back("s_setprio raises a wave's priority for each run of MFMAs in the hot blocks.");
      result_.all.push_back(std::move(candidate));
    }
  }

  void note_untried(Code code) {
    std::vector<std::string> untried;
    const uint32_t spare = budget_for(input_.occupancy.waves_per_simd).vgprs - context_.kernel.registers.vgprs;
    if (!options_.rename && !context_.has_opaque_registers && spare != 0 && !context_.kernel.is_snippet()) {
      untried.push_back(fmt::format("renaming into {}", counted(spare, "spare VGPR")));
    }
    if (remove_priorities(context_, code)) untried.emplace_back("placing s_setprio afresh");
    if (!options_.pipeline && context_.run) pipeline_loops(context_, code, budget_for(1), kFewestSets);
    if (!code.pipelined.empty()) untried.push_back("pipelining " + counted(code.pipelined.size(), "loop"));
    if (!untried.empty())
      result_.notes.push_back(fmt::format("--all-passes would also try {}.", fmt::join(untried, ", and ")));
  }

  void add_pipelined(const Candidate& base, bool explains) {
    if (!context_.run) {
      if (explains) result_.notes.emplace_back("No loop is pipelined, since only a run can show whether that pays.");
      return;
    }
    for (int sets = kFewestSets; sets <= kMostSets; ++sets) {
      Candidate candidate = base;
      candidate.recipe += fmt::format("pipelined {} deep, ", sets);
      const std::vector<std::string> notes =
          pipeline_loops(context_, candidate.code, budget_for(trusts_launch_ ? 1 : fewest_waves()), sets);
      candidate.notes.insert(candidate.notes.end(), notes.begin(), notes.end());
      if (candidate.code.pipelined.empty()) {
        if (sets == kFewestSets && explains) result_.notes.insert(result_.notes.end(), notes.begin(), notes.end());
        return;
      }
      const uint32_t fit =
          sim::occupancy(context_.target(), registers_used(context_.kernel, candidate.code), 0, 1).register_waves;
      const uint32_t waves = std::min(fit, is_crowded() ? input_.occupancy.waves_per_simd : fewest_waves());
      const ReorderOptions how{.seed = kRenamingSeed + sets};
      if (!renames() || options_.all_passes) add(candidate, std::nullopt, how);
      if (renames()) add(std::move(candidate), budget_for(waves), how);
    }
  }

  const KernelContext& context_;
  const ScheduleOptions& options_;
  const sim::Profile& input_;
  bool trusts_launch_;
  uint32_t seeds_ = 0;
  std::vector<Recipe> recipes_;  // for each candidate
  Candidates result_;
};

}  // namespace

Guarantees guarantees_of(const ScheduleOptions& options) {
  const auto block = options.request ? options.request->block : std::nullopt;
  const bool whole_waves = !block || (*block)[0] * (*block)[1] * (*block)[2] % isa::kLanes == 0;
  return {options.no_alias, options.request && options.request->iterations > 1, options.trust_rules,
          (options.rename || options.pipeline) && whole_waves};
}

int64_t trials_for(int effort) { return effort == 0 ? 0 : kTrialsAtEffortOne << (effort - 1); }

Candidates make_candidates(const KernelContext& context, const Evaluator& evaluator, const ScheduleOptions& options) {
  Candidates made = CandidateMaker(context, evaluator, options).make();
  if (!options.no_alias || !context.memory.provenance().rests_on_promise()) return made;
  // More freedom can lead the search to a worse place, so what it finds without the promise competes too.
  Guarantees unpromised = context.guarantees;
  unpromised.no_alias = false;
  const KernelContext cautious(context.source, context.kernel, context.gpu, evaluator.recorded(), unpromised);
  for (Candidate& candidate : CandidateMaker(cautious, evaluator, options).make().all) {
    candidate.recipe += ", without the promise";
    candidate.notes = {"The fastest schedule makes no use of --no-alias."};
    made.all.push_back(std::move(candidate));
  }
  return made;
}

}  // namespace gcnsim::scheduler
