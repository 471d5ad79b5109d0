// Hoisting, renaming and pipelining each help some kernels and harm others, through effects that only the whole
// simulation shows: occupancy, caches, contention. So no pass decides whether it pays. Recipes are sketched with list
// scheduling alone, and timed; the best is varied, and mixed with the others part by part; and only the last few get
// the search. What is made for fewer options never depends on what more would allow, so more options only add
// candidates.

#include "scheduler/select/planner.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <boost/container_hash/hash.hpp>

#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "scheduler/analysis/build_code.hpp"
#include "scheduler/emit/descriptor.hpp"
#include "scheduler/ir/effects.hpp"
#include "scheduler/passes/priority.hpp"
#include "scheduler/select/parallel.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr size_t kLongestShortTrip = 32;  // such a loop needs more trips in flight to cover a load
constexpr uint32_t kLongestShortKernel = 300;
constexpr double kLeastPartGain = 0.99;  // for a part to be treated apart from the rest
constexpr double kRunnerUp = 1.03;       // in a short kernel, a second recipe this near to the best is searched too
constexpr double kHopeless = 1.1;        // one this far from the best with more options is not
constexpr double kHotShare = 0.2;        // of the wave-cycles, in one loop

bool lies_within(Needs needs, Needs given) { return (needs & ~given) == 0; }

// Equal for candidates that will come out the same.
size_t shape_of(const KernelContext& context, const Candidate& candidate) {
  const Recipe& recipe = candidate.recipe;
  size_t shape = boost::hash_value(
      std::tuple(recipe.effort, recipe.cold && context.cold.matters(), recipe.priorities == Priorities::placed));
  for (const Block& block : candidate.code.blocks) {
    const Treatment& own = recipe.treatment_of(block.part);
    boost::hash_combine(shape,
                        std::tuple(own.renaming, own.waves, own.renaming != Renaming::none && recipe.sheds_waves));
    for (const Item& item : block.items) boost::hash_combine(shape, std::tie(item.origin, item.text, item.is_ranged));
  }
  return shape;
}

// Whether a read and a write of LDS in one block could swap, given their ranges.
bool has_lds_to_reorder(const KernelContext& context, const Code& code) {
  for (const Block& block : code.blocks) {
    std::array<std::vector<uint32_t>, 2> accesses;
    for (const Item& item : block.items) {
      if (item.instruction.opcode->space != isa::Space::lds || block.weight == 0) continue;
      const bool writes = writes_memory(item.instruction);
      const auto is_apart = [&](uint32_t other) {
        return context.memory.lds_ranges().are_apart(other, item.origin, 0);
      };
      if (std::ranges::any_of(accesses[writes ? 0 : 1], is_apart)) return true;
      accesses[writes ? 1 : 0].push_back(item.origin);
    }
  }
  return false;
}

template <typename Change>
Recipe changed(Recipe recipe, Change change) {
  change(recipe);
  return recipe;
}

}  // namespace

Guarantees guarantees_of(const ScheduleOptions& options) {
  const auto block = options.request ? options.request->block : std::nullopt;
  const bool whole_waves = !block || (*block)[0] * (*block)[1] * (*block)[2] % isa::kLanes == 0;
  return {options.no_alias, options.request && options.request->iterations > 1, options.trust_rules,
          (options.rename || options.pipeline) && whole_waves};
}

Planner::Planner(const KernelContext& context, const Evaluator& evaluator, const ScheduleOptions& options)
    : context_(context), options_(options), input_(evaluator.trial_of_input()) {
  const uint32_t fit = input_.occupancy.waves_per_simd;
  waves_ = {fit, fit, fit};
  // Only a launch that the user gave can show that fewer waves would do.
  if (!evaluator.has_assumed_arguments()) {
    waves_ = {fit, std::min(input_.peak_waves_per_simd, std::max(fit * 3 / 4, 1U)), 1};
  }
  if (context.source.why_frozen(context.kernel).empty()) code_ = build_code(context);
}

std::vector<Entry*> Planner::next_lot() {
  constexpr std::array kStages{&Planner::plain_recipes, &Planner::asked_recipes, &Planner::loop_recipes,
                               &Planner::variations,    &Planner::mixtures,      &Planner::searches};
  while (stage_ < kStages.size() && !code_.blocks.empty() && (stage_ == 0 || !ranked(kNeedsNothing).empty())) {
    if (std::vector<Entry*> lot = make((this->*kStages[stage_++])()); !lot.empty()) return lot;
  }
  return {};
}

std::vector<Entry*> Planner::make(const std::vector<Wish>& wishes) {
  std::vector<Candidate> made(wishes.size());
  for_each_index(wishes.size(),
                 [&](size_t index) { made[index] = restructure(context_, code_, wishes[index].first, waves_); });
  std::vector<Entry*> lot;
  for (size_t index = 0; index < made.size(); ++index) {
    const auto& [recipe, needs] = wishes[index];
    if (recipe.usual.loop.sets == 1 && recipe.usual.loop.rotation == 0 && recipe.special.empty())
      attempts_ = made[index].loops;
    // The same candidate may be wished for again under options that do not include the first's.
    const auto [known, is_new] = shapes_.emplace(shape_of(context_, made[index]), needs);
    if (!is_new && lies_within(known->second, needs)) continue;
    lot.push_back(&entries_.emplace_back(std::move(made[index]), needs, context_.guarantees.no_alias));
  }
  for_each_index(lot.size(), [&](size_t index) {
    const LoggedStep step(
        fmt::format("{}: making a candidate ({})", context_.name(), describe(lot[index]->candidate.recipe)),
        spdlog::level::debug);
    schedule_blocks(context_, lot[index]->candidate, waves_, options_.stop);
  });
  return lot;
}

std::vector<Needs> Planner::allowed() const {
  const auto given = static_cast<Needs>(options_.all_passes ? kNeedsAllPasses
                                                            : (options_.rename ? kNeedsRename : 0) |
                                                                  (options_.pipeline ? kNeedsPipeline : 0));
  std::vector<Needs> sets{kNeedsNothing, kNeedsRename, kNeedsPipeline, kNeedsBoth, kNeedsAllPasses};
  std::erase_if(sets, [&](Needs needs) { return !lies_within(needs, given); });
  return sets;
}

// Those that were reordered and ran, the fastest first.
std::vector<const Entry*> Planner::ranked(Needs needs) const {
  std::vector<const Entry*> found;
  for (const Entry& entry : entries_) {
    if (entry.cycles && lies_within(entry.needs, needs) && entry.candidate.recipe.usual.waves != 0)
      found.push_back(&entry);
  }
  std::ranges::stable_sort(found, {}, &Entry::cycles);
  return found;
}

Recipe Planner::best(Needs needs) const { return ranked(needs).front()->candidate.recipe; }

std::vector<const Entry*> Planner::leaders() const {
  std::vector<const Entry*> found;
  for (const Needs needs : allowed()) {
    if (const std::vector<const Entry*> own = ranked(needs); !own.empty()) found.push_back(own.front());
  }
  return found;
}

std::vector<Planner::Wish> Planner::plain_recipes() const {
  return {{{.usual = {.waves = 0}}, kNeedsNothing},
          {{.cold = false}, kNeedsNothing},
          {{.motion = Motion::arguments}, kNeedsNothing},
          {{.motion = Motion::slices}, kNeedsNothing},
          {{.motion = Motion::skips, .usual = {.loop = {.straightens = true}}}, kNeedsNothing}};
}

std::vector<int> Planner::depths() const {
  // Only a run can show whether pipelining pays.
  if (!context_.run) return {};
  const auto is_short_loop = [&](const Block& block) {
    return block.taken > 0 && block.items.size() <= kLongestShortTrip && block.successors.size() == 2 &&
           code_.blocks[std::ranges::min(block.successors)].part == block.part &&
           std::ranges::min(block.successors) <= &block - code_.blocks.data();
  };
  if (std::ranges::none_of(code_.blocks, is_short_loop)) return {1, 2, 3, 4};
  return {1, 2, 3, 4, 6, 8};
}

// What --rename and --pipeline add.
std::vector<Planner::Wish> Planner::asked_recipes() const {
  const Recipe base = best(kNeedsNothing);
  std::vector<Wish> wishes;
  if (runs_in_step()) wishes.emplace_back(base, kNeedsNothing).first.usual.waves = sim::kSimds;
  if (is_crowded()) {
    wishes.emplace_back(base, kNeedsNothing).first.usual.waves = input_.peak_waves_per_simd * sim::kSimds;
    wishes.back().first.cold = false;
  }
  const Recipe renamed = changed(base, [](Recipe& own) { own.usual.renaming = Renaming::numbered; });
  const bool renames = options_.rename && can_rename();
  if (renames) wishes.emplace_back(renamed, kNeedsRename);
  if (renames && waves_.fewest < waves_.present) wishes.emplace_back(renamed, kNeedsRename).first.sheds_waves = true;
  for (const int sets : options_.pipeline ? depths() : std::vector<int>()) {
    const auto pipeline = [&](Recipe& own) {
      own.usual.loop.sets = sets;
      own.usual.drops_skips = true;
      own.usual.waves = runs_in_step() ? sim::kSimds : 1;
      own.sheds_waves = !is_crowded() && waves_.fewest < waves_.present;
    };
    wishes.emplace_back(changed(base, pipeline), kNeedsPipeline);
    if (renames) wishes.emplace_back(changed(renamed, pipeline), kNeedsBoth);
  }
  return wishes;
}

// What --all-passes adds for loops, with no s_setprio in the way.
std::vector<Planner::Wish> Planner::loop_recipes() const {
  if (!options_.all_passes) return {};
  Recipe base = best(kNeedsBoth);
  base.priorities = Priorities::removed;
  base.usual.waves = runs_in_step() ? sim::kSimds : 1;
  base.usual.drops_skips = true;
  base.usual.renaming = can_rename() ? Renaming::numbered : Renaming::none;
  base.sheds_waves = !is_crowded() && waves_.fewest < waves_.present;
  std::vector<Wish> wishes;
  const auto add = [&](LoopPlan plan) {
    plan.straightens = true;
    wishes.emplace_back(base, kNeedsAllPasses).first.usual.loop = plan;
  };
  add({});
  if (!context_.run) return wishes;
  for (const int sets : depths()) add({.sets = sets, .tests_overlap = true});
  for (const int copies : {2, 4}) add({.copies = copies});
  for (const int sets : {0, 1, 2}) {
    for (const int rotation : {2, 4}) add({.rotation = rotation, .sets = sets});
  }
  return wishes;
}

// Each changes one thing in the best recipe.
std::vector<Planner::Wish> Planner::variations() const {
  if (!options_.all_passes) return {};
  const Recipe base = best(kNeedsAllPasses);
  std::vector<Wish> wishes;
  const auto add = [&](auto change) { wishes.emplace_back(changed(base, change), kNeedsAllPasses); };
  add([](Recipe& own) { own.motion = Motion::spare_registers; });
  add([](Recipe& own) { own.usual.drops_skips = !own.usual.drops_skips; });
  if (has_lds_to_reorder(context_, code_)) add([](Recipe& own) { own.usual.uses_ranges = true; });
  if (can_rename()) add([](Recipe& own) { own.usual.renaming = Renaming::with_vcc; });
  if (input_.waves >= sim::kSimds) add([](Recipe& own) { own.usual.waves = own.usual.waves == 1 ? sim::kSimds : 1; });
  if (!is_crowded()) return wishes;
  add([&](Recipe& own) { own.usual.waves = input_.peak_waves_per_simd * sim::kSimds; });
  if (input_.use.matrix != 0) add([](Recipe& own) { own.priorities = Priorities::placed; });
  return wishes;
}

// The best recipe, with each part treated as it was where it ran fastest.
Recipe Planner::mixture(Needs needs) const {
  const Entry& leader = *ranked(needs).front();
  Recipe mixed = leader.candidate.recipe;
  std::map<uint32_t, double> least = leader.by_part;
  for (auto& [part, cycles] : least) cycles *= kLeastPartGain;
  for (const Entry& entry : entries_) {
    const Recipe& other = entry.candidate.recipe;
    // What moves between parts takes its cycles along.
    if (!lies_within(entry.needs, needs) ||
        std::min(other.motion, Motion::slices) != std::min(mixed.motion, Motion::slices))
      continue;
    for (const auto& [part, cycles] : entry.by_part) {
      if (cycles >= least[part]) continue;
      least[part] = cycles;
      mixed.special[part] = other.treatment_of(part);
    }
  }
  std::erase_if(mixed.special, [&](const auto& own) { return own.second == mixed.usual; });
  return mixed;
}

std::vector<Planner::Wish> Planner::mixtures() const {
  std::vector<Wish> wishes;
  for (const Needs needs : allowed()) wishes.emplace_back(mixture(needs), needs);
  return wishes;
}

// Every effort up to the one that was asked for, so that more of it can lose nothing.
std::vector<Planner::Wish> Planner::searches() const {
  std::vector<Wish> wishes;
  const double fastest = *ranked(allowed().back()).front()->cycles;
  for (const Needs needs : allowed()) {
    const std::vector<const Entry*> own = ranked(needs);
    const size_t count = context_.kernel.end - context_.kernel.begin <= kLongestShortKernel ? 2 : 1;
    for (const Entry* entry : std::span(own).first(std::min(own.size(), count))) {
      if (*entry->cycles > kRunnerUp * *own.front()->cycles || *entry->cycles > kHopeless * fastest) break;
      for (int effort = 1; effort <= options_.effort; ++effort)
        wishes.emplace_back(entry->candidate.recipe, needs).first.effort = effort;
    }
  }
  return wishes;
}

std::vector<std::string> Planner::notes(const Entry* winner) const {
  if (code_.blocks.empty()) return {context_.source.why_frozen(context_.kernel)};
  std::vector<std::string> notes;
  if (options_.rename && !can_rename()) {
    notes.emplace_back("No register is renamed, since the kernel calls a function or indexes registers.");
  }
  if (options_.pipeline && !context_.run)
    notes.emplace_back("No loop is pipelined, since only a run can show whether that pays.");
  std::map<uint32_t, LoopOutcome> loops =
      winner != nullptr ? winner->candidate.loops : std::map<uint32_t, LoopOutcome>();
  for (const auto& [part, attempt] : attempts_) loops.try_emplace(part);
  for (const auto& [part, outcome] : loops) {
    if (!outcome.changes.empty()) notes.push_back(outcome.changes);
    const auto attempt = attempts_.find(part);
    if (outcome.done.sets != 0 || attempt == attempts_.end()) continue;
    const std::string obstacle =
        attempt->second.done.sets == 0 ? attempt->second.obstacle : "that was no faster in this launch";
    notes.push_back(fmt::format("The loop at line {} is not pipelined: {}.",
                                context_.program.origins[part].location.line, obstacle));
  }
  if (winner != nullptr) notes.insert(notes.end(), winner->candidate.notes.begin(), winner->candidate.notes.end());
  if (!options_.all_passes) note_untried(notes);
  return notes;
}

void Planner::note_untried(std::vector<std::string>& notes) const {
  std::vector<std::string> untried;
  const uint32_t spare =
      register_budget(context_.source, context_.kernel, waves_.present).vgprs - context_.kernel.registers.vgprs;
  if (!options_.rename && can_rename() && spare != 0 && !context_.kernel.is_snippet()) {
    untried.push_back(fmt::format("renaming into {}", counted(spare, "spare VGPR")));
  }
  if (Code code = code_; remove_priorities(context_, code)) untried.emplace_back("placing s_setprio afresh");
  if (context_.run) {
    const auto loops_under = [&](LoopPlan plan) {
      const Recipe recipe{.priorities = Priorities::removed, .usual = {.loop = plan, .drops_skips = true}};
      return restructure(context_, code_, recipe, {.for_loops = 1}).loops;
    };
    int pipelined = 0;
    for (const auto& [part, outcome] : loops_under({.sets = 1, .tests_overlap = true})) {
      const auto attempt = attempts_.find(part);
      pipelined += outcome.done.sets != 0 && (attempt == attempts_.end() || attempt->second.done.sets == 0) ? 1 : 0;
      const auto cycles = entries_.front().by_part.find(part);
      if (options_.pipeline || outcome.done.sets != 0 || !outcome.has_loads ||
          cycles == entries_.front().by_part.end() ||
          cycles->second < kHotShare * static_cast<double>(input_.wave_cycles)) {
        continue;
      }
      notes.push_back(fmt::format("The loop at line {} cannot be pipelined: {}.",
                                  context_.program.origins[part].location.line, outcome.obstacle));
    }
    if (pipelined != 0) untried.push_back("pipelining " + counted(pipelined, "loop"));
    const auto others =
        std::ranges::count_if(loops_under({.copies = 2}), [](const auto& own) { return own.second.done.copies > 1; }) -
        pipelined;
    if (others > 0 && !options_.pipeline) untried.push_back("unrolling " + counted(others, "loop"));
  }
  if (!untried.empty()) notes.push_back(fmt::format("--all-passes would also try {}.", fmt::join(untried, ", and ")));
}

}  // namespace gcnsim::scheduler
