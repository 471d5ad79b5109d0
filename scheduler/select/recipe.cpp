#include "scheduler/select/recipe.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "isa/number_text.hpp"
#include "scheduler/emit/descriptor.hpp"
#include "scheduler/ir/fragment.hpp"
#include "scheduler/passes/guarded_loads.hpp"
#include "scheduler/passes/hoist.hpp"
#include "scheduler/passes/hoist_slices.hpp"
#include "scheduler/passes/priority.hpp"
#include "scheduler/passes/reorder.hpp"
#include "scheduler/passes/skips.hpp"
#include "sim/occupancy.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr int64_t kTrialsAtEffortOne = 100;

std::string describe_treatment(const Treatment& treatment) {
  const LoopPlan& loop = treatment.loop;
  std::string text;
  if (treatment.drops_skips) text += "no skips, ";
  if (loop.rotation != 0) text += fmt::format("rotated by 1/{}, ", loop.rotation);
  if (loop.sets != 0)
    text += fmt::format("pipelined {} deep{}, ", loop.sets, loop.tests_overlap ? " behind a test" : "");
  if (loop.copies > 1) text += fmt::format("unrolled {} times, ", loop.copies);
  if (treatment.uses_ranges) text += "LDS ranges used, ";
  if (treatment.renaming != Renaming::none)
    text += treatment.renaming == Renaming::with_vcc ? "renamed with VCC, " : "renamed, ";
  if (treatment.waves == 0) return text + "the input's order, with its waits and nops derived";
  return text + "reordered for " + (treatment.waves > 1 ? counted(treatment.waves, "wave") : "one wave");
}

void move_across_blocks(const KernelContext& context, Candidate& candidate, const Occupancies& waves) {
  const Recipe& recipe = candidate.recipe;
  Code& code = candidate.code;
  if (recipe.motion >= Motion::arguments) hoist_argument_loads(context, code);
  const bool has_spares = recipe.motion == Motion::spare_registers;
  const isa::RegisterCounts budget =
      has_spares ? register_budget(context.source, context.kernel, waves.present) : context.kernel.registers;
  if (recipe.motion >= Motion::slices) hoist_slices(context, code, budget);

  std::set<uint32_t> loop_parts;
  for (const Block& block : code.blocks) {
    if (block.part != block.begin) loop_parts.insert(block.part);
  }
  const int skips = remove_skips(context, code, [&](uint32_t part) {
    if (recipe.treatment_of(part).drops_skips && loop_parts.contains(part)) return Skips::all;
    return recipe.motion >= Motion::skips ? Skips::that_cost : Skips::none;
  });
  if (skips != 0) {
    candidate.notes.push_back(fmt::format("{} on EXECZ {} taken out: with no lane on, the code behind does nothing.",
                                          skips == 1 ? "A branch" : fmt::format("{} branches", skips),
                                          skips == 1 ? "is" : "are"));
  }
  if (has_spares && !context.has_opaque_registers) sink_guarded_uses(context, code, budget);
}

}  // namespace

const Treatment& Recipe::treatment_of(uint32_t part) const {
  const auto found = special.find(part);
  return found == special.end() ? usual : found->second;
}

std::string describe(const Recipe& recipe) {
  constexpr std::array kMotions{"", "argument loads hoisted, ", "hoisted, ", "hoisted and straightened, ",
                                "hoisted and sunk in spare registers, "};
  constexpr std::array kPriorities{"", "s_setprio removed, ", "s_setprio placed, "};
  std::string text = fmt::format("{}{}{}", kMotions[static_cast<int>(recipe.motion)],
                                 kPriorities[static_cast<int>(recipe.priorities)], describe_treatment(recipe.usual));
  if (!recipe.special.empty())
    text += fmt::format(", but {} in other ways", counted(std::ssize(recipe.special), "part"));
  return recipe.usual.waves == 0 ? text : fmt::format("{} at effort {}", text, recipe.effort);
}

Candidate restructure(const KernelContext& context, const Code& input, const Recipe& recipe, const Occupancies& waves) {
  Candidate candidate{recipe, input};
  Code& code = candidate.code;
  if (recipe.priorities != Priorities::kept && remove_priorities(context, code)) {
    candidate.notes.emplace_back("The input's s_setprio instructions are taken out.");
  }
  for (Block& block : code.blocks) {
    for (Item& item : block.items) {
      item.is_ranged = recipe.treatment_of(block.part).uses_ranges && item.instruction.opcode->unit == isa::Unit::lds;
    }
  }
  move_across_blocks(context, candidate, waves);
  candidate.loops = rewrite_loops(context, code, register_budget(context.source, context.kernel, waves.for_loops),
                                  [&](uint32_t part) { return recipe.treatment_of(part).loop; });
  drop_idle_jumps(code);
  return candidate;
}

void schedule_blocks(const KernelContext& context, Candidate& candidate, const Occupancies& waves,
                     const std::stop_token& stop) {
  const Recipe& recipe = candidate.recipe;
  Code& code = candidate.code;
  if (recipe.usual.waves == 0 && recipe.special.empty()) return complete(context, code);
  const RenamingOf renaming_of = [&](uint32_t part) { return recipe.treatment_of(part).renaming; };
  const bool renames =
      std::ranges::any_of(code.blocks, [&](const Block& block) { return renaming_of(block.part) != Renaming::none; });
  if (renames) {
    const uint32_t fit = sim::occupancy(context.target(), registers_used(context.kernel, code), 0, 1).register_waves;
    const uint32_t kept = std::min(fit, recipe.sheds_waves ? waves.fewest : waves.present);
    spread_registers(context, code, register_budget(context.source, context.kernel, kept), renaming_of);
  }
  reorder(context, code,
          {.trials = trials_for(recipe.effort),
           .seed = static_cast<uint32_t>(recipe.effort),
           .waves_of = [&](uint32_t part) { return recipe.treatment_of(part).waves; },
           .cold = recipe.cold,
           .stop = stop});
  if (renames) {
    gather_registers(context, code, renaming_of);
    finish(context, code);
  }
  if (recipe.priorities == Priorities::placed && place_priorities(context, code)) {
    candidate.notes.emplace_back("s_setprio raises a wave's priority for each run of MFMAs in the hot blocks.");
  }
}

int64_t trials_for(int effort) { return effort == 0 ? 0 : kTrialsAtEffortOne << (effort - 1); }

}  // namespace gcnsim::scheduler
