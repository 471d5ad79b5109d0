#include "scheduler/select/selection.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "isa/check/check.hpp"
#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "scheduler/select/account.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr double kMostLossElsewhere = 1.01;
// A candidate that lowers the occupancy, or that has more registers or code, must win by this much.
constexpr double kOccupancyHandicap = 1.02;
constexpr double kComplexityHandicap = 1.002;
// One that loses more than this with other memory is fitted to the model.
constexpr double kMostLoss = 1.02;
constexpr std::array kSlownesses{0.5, 2.0};

Figures figures_of(const sim::Profile& profile, const isa::Kernel& kernel) {
  return {profile.cycles, profile.occupancy, profile.stalls, profile.instructions, kernel.registers};
}

size_t repairable_faults(const isa::Program& program, const isa::Kernel& kernel, const Guarantees& guarantees) {
  const Excerpt excerpt(program, kernel);
  return std::ranges::count_if(
      isa::check_kernel(excerpt.program(), excerpt.kernel(), {.notes = false, .repeats = guarantees.repeats}),
      isa::is_repairable);
}

ScheduleOptions options_for(const isa::Kernel& kernel, ScheduleOptions options) {
  if (const auto own = std::exchange(options.launches, {}).extract(kernel.name)) {
    options.request = own.mapped().front();
    options.other_launches.assign(own.mapped().begin() + 1, own.mapped().end());
  }
  return options;
}

}  // namespace

Selection::Selection(const Source& source, const isa::Kernel& kernel, const sim::Gpu& gpu,
                     const ScheduleOptions& options)
    : options_(options_for(kernel, options)), evaluator_(gpu, source.program(), kernel, options_) {
  Guarantees guarantees = guarantees_of(options_);
  do {
    contexts_.push_back(std::make_unique<KernelContext>(source, kernel, gpu, evaluator_.recorded(), guarantees));
    planners_.push_back(std::make_unique<Planner>(*contexts_.back(), evaluator_, options_));
  } while (std::exchange(guarantees.no_alias, false) && context().memory.provenance().rests_on_promise());
  const sim::Profile& input = evaluator_.trial_of_input();
  logger().info(
      "{}: the input takes {} cycles, {}", context().name(), input.cycles,
      evaluator_.recorded() == nullptr ? "estimated" : fmt::format("simulated on {}", counted(input.waves, "wave")));
  faults_ = repairable_faults(source.program(), kernel, context().guarantees);
  result_ = {.name = kernel.name,
             .estimated = evaluator_.recorded() == nullptr,
             .before = figures_of(evaluator_.final_of_input(), kernel),
             .assumptions = evaluator_.assumptions()};
}

void Selection::log(const Entry& entry, std::string_view what) const {
  logger().info("{}: candidate {} {}", context().name(), std::ranges::find(entries_, &entry) - entries_.begin() + 1,
                what);
}

void Selection::reject(std::string reason) {
  const std::scoped_lock lock(mutex_);
  if (std::ranges::count(result_.rejections, reason) == 0) result_.rejections.push_back(std::move(reason));
  std::ranges::sort(result_.rejections);
}

void Selection::drop(const Entry& entry, const Error& error) {
  log(entry, "is dropped: " + error.message());
  reject(fmt::format("A schedule was dropped: {}.", error.message()));
}

const std::vector<Entry*>& Selection::next_lot() {
  lot_.clear();
  if (is_at_finals_) {
    rank();
    return lot_;
  }
  for (const auto& planner : planners_) std::ranges::copy(planner->next_lot(), std::back_inserter(lot_));
  entries_.insert(entries_.end(), lot_.begin(), lot_.end());
  if (!lot_.empty()) return lot_;
  is_at_finals_ = true;
  for (const auto& planner : planners_) {
    const std::vector<const Entry*> leaders = planner->leaders();
    std::ranges::copy_if(entries_, std::back_inserter(lot_), [&](const Entry* entry) {
      return evaluator_.has_larger_launch() && contenders_.contains(entry) && std::ranges::count(leaders, entry) != 0;
    });
  }
  if (lot_.empty()) rank();
  return lot_;
}

// Those that were timed on the whole GPU come first, in that order.
void Selection::rank() {
  ranking_.clear();
  std::ranges::copy_if(entries_, std::back_inserter(ranking_),
                       [&](const Entry* entry) { return contenders_.contains(entry); });
  std::ranges::stable_sort(ranking_, {}, [&](const Entry* entry) {
    const auto whole = finals_.find(entry);
    return std::pair(whole != finals_.end() ? whole->second.cycles : INT64_MAX, *entry->cycles);
  });
  // The others are no more than variants of those.
  if (!finals_.empty() && !repairs_) ranking_.resize(finals_.size());
}

void Selection::time(Entry& entry, const Reassembly& reassembly, size_t rewrite) {
  const Rewritten version = reassembly.version_of(context().kernel);
  if (is_at_finals_) {
    sim::Profile whole = evaluator_.final(version);
    log(entry, fmt::format("takes {} cycles on the whole launch", whole.cycles));
    const std::scoped_lock lock(mutex_);
    finals_.emplace(&entry, std::move(whole));
    return;
  }
  const sim::Profile& before = evaluator_.trial_of_input();
  const sim::Profile after = evaluator_.trial(version);
  const Code& code = entry.candidate.code;
  const isa::RegisterCounts& given = context().kernel.registers;
  const bool grows =
      version.kernel.registers.vgprs + version.kernel.registers.agprs > given.vgprs + given.agprs || code.has_copies;
  const double handicap = after.occupancy.waves_per_simd < before.occupancy.waves_per_simd ? kOccupancyHandicap
                          : grows                                                          ? kComplexityHandicap
                                                                                           : 1;
  entry.cycles = static_cast<double>(after.cycles) * handicap;
  entry.by_part = reassembly.cycles_by_part(rewrite, code, version.kernel, after);
  log(entry,
      fmt::format("({}{}) takes {} cycles{}", describe(entry.candidate.recipe),
                  entry.is_promised == context().guarantees.no_alias ? "" : ", without the promise", after.cycles,
                  handicap == 1
                      ? ""
                      : fmt::format(", counted as {:.0f} for its {}", *entry.cycles,
                                    handicap == kOccupancyHandicap ? "lower occupancy" : "extra registers or code")));

  // The first candidate is the input's order. If it has more instructions and still ties, it has split a wait, which
  // can only help when loads arrive further apart.
  const bool is_first = &entry == entries_.front();
  const bool splits = is_first && after.cycles == before.cycles && after.instructions > before.instructions;
  const bool sheds = context().guarantees.trust_rules && after.cycles == before.cycles &&
                     !std::ranges::all_of(context().unexplained, &isa::Unexplained::may_be_fence);
  const bool repairs =
      faults_ != 0 && repairable_faults(version.program, version.kernel, context().guarantees) < faults_;
  if (*entry.cycles >= static_cast<double>(before.cycles) && !splits && !sheds && !repairs) {
    return log(entry, "loses: it is no faster than the input");
  }
  const std::scoped_lock lock(mutex_);
  repairs_ |= repairs;
  contenders_.insert(&entry);
}

// Why the leader may not be written; empty if it may.
std::string Selection::objection(const Rewritten& version) {
  const auto whole = finals_.find(leader());
  after_ = whole != finals_.end() ? whole->second : evaluator_.final(version);
  if (after_.cycles > result_.before.cycles && !repairs_) {
    return fmt::format("the whole launch takes {} cycles, and the input's {}", after_.cycles, result_.before.cycles);
  }
  for (size_t corner = 0; corner < kSlownesses.size() && !result_.estimated; ++corner) {
    sim::Cycle& before = input_at_other_memory_[corner];
    double& gain = result_.gains_at_other_memory[corner];
    try {
      if (before == 0) before = evaluator_.trial(evaluator_.input(), kSlownesses[corner]).cycles;
      gain = static_cast<double>(before) /
             static_cast<double>(std::max<sim::Cycle>(evaluator_.trial(version, kSlownesses[corner]).cycles, 1));
    } catch (const KernelFault&) {
      // Slower memory can take a run past its limit of cycles.
      gain = 0;
    }
    if (gain != 0 && gain * kMostLoss < 1 && !repairs_) {
      return fmt::format("it gains {:.3f} times if memory is {}", gain, corner == 0 ? "twice as fast" : "half as fast");
    }
  }
  if (const double gain = repairs_ ? 1 : evaluator_.least_gain_elsewhere(version); gain * kMostLossElsewhere < 1)
    return fmt::format("it gains {:.3f} times on another launch", gain);

  const Excerpt before(context().program, context().kernel);
  const Excerpt after(version.program, version.kernel);
  const Version input{before.program(), before.kernel()};
  const Version output{after.program(), after.kernel()};
  const Guarantees& given = context().guarantees;
  const VerifyOptions options{given.no_alias, given.repeats, given.trust_rules, given.whole_waves};
  result_.verdict = evaluator_.trial_request()
                        ? verify(input, output, *evaluator_.trial_request(), options, evaluator_.trial_options())
                        : prove_equivalent(input, output, options);
  if (result_.verdict.passed()) return "";
  reject("A faster schedule failed verification and was dropped: " + result_.verdict.failure);
  return "it failed verification: " + result_.verdict.failure;
}

bool Selection::confirm(const Reassembly& reassembly) {
  const std::string reason = objection(reassembly.version_of(context().kernel));
  if (reason.empty()) return true;
  log(*leader(), "loses: " + reason);
  result_.gains_at_other_memory = {};
  finals_.erase(leader());
  ranking_.erase(ranking_.begin());
  return false;
}

KernelSchedule Selection::conclude(const Source& output, const Reassembly& reassembly) {
  const KernelContext& input = context();
  const Rewritten version = reassembly.version_of(input.kernel);
  const Entry* winner = leader();
  const bool is_cautious = winner != nullptr && winner->is_promised != input.guarantees.no_alias;
  result_.changed = winner != nullptr;
  result_.notes = planners_[is_cautious ? 1 : 0]->notes(winner);
  if (is_cautious) result_.notes.emplace_back("The fastest schedule makes no use of --no-alias.");
  if (winner == nullptr) {
    // The listing may be an expansion or a disassembly, so even the input's order is held to the proof.
    const Excerpt before(input.program, input.kernel);
    const Excerpt after(version.program, version.kernel);
    result_.verdict = prove_equivalent({before.program(), before.kernel()}, {after.program(), after.kernel()},
                                       {.repeats = input.guarantees.repeats});
    if (!result_.verdict.passed()) {
      throw InputError({input.program.path},
                       "the input cannot be written back as the same program: " + result_.verdict.failure);
    }
    after_ = evaluator_.final(version);
    result_.notes.emplace_back(
        "The input's order is kept: no other that was found and verified is faster in the model.");
    logger().info("{}: the input is kept", input.name());
  } else {
    const bool comparable = input.run && !after_.lines.empty() && input.run->profile().waves == after_.waves;
    result_.moves =
        find_moves(input, version.kernel, version.origins,
                   comparable ? std::optional(Recording(after_, version.program, version.kernel)) : std::nullopt);
    if (repairs_) {
      result_.notes.emplace_back(
          "The input lacks a wait or wait state that `gcnsim check` names. The output has it, whatever that costs.");
    }
    for (const Entry* other : std::span(ranking_).subspan(1)) {
      log(*other, other->cycles == winner->cycles ? "loses: it only ties with a plainer one" : "loses: it is slower");
    }
    log(*winner, "wins, and is verified");
  }
  note_unexplained(input, result_);
  note_stray_accesses(input, evaluator_.final_of_input(), result_);
  result_.after = figures_of(after_, version.kernel);
  if (winner == nullptr && result_.after.cycles != result_.before.cycles) {
    result_.notes.push_back(fmt::format(
        "The figures are the input's. Reassembled, the same code lies at other addresses, where it takes {} cycles.",
        result_.after.cycles));
    result_.after = result_.before;
  }
  if (!after_.lines.empty()) {
    result_.lower_bound = std::min(
        lower_bound(KernelContext(output, version.kernel, input.gpu, &after_, input.guarantees)), result_.after.cycles);
  }
  return std::move(result_);
}

}  // namespace gcnsim::scheduler
