// Schedules a file. For each kernel it times the input, makes the candidates, writes and reassembles them, and times
// them too. The fastest is verified; one that fails, or that is no faster on the final launch, gives way to the next,
// and the last resort is the input itself. So what is timed and proved is always the text that the user gets. All
// kernels go through the assembler together, since reading the file once for each would take quadratic time.
#include "scheduler/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <memory>

#include "isa/check/check.hpp"
#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "scheduler/emit/writer.hpp"
#include "scheduler/select/account.hpp"
#include "scheduler/select/candidates.hpp"
#include "scheduler/select/parallel.hpp"

namespace gcnsim::scheduler {
namespace {

// A candidate that lowers the occupancy, or that has more registers or loops, must win by this much.
constexpr double kOccupancyHandicap = 1.02;
constexpr double kComplexityHandicap = 1.002;

// A text that was written, and read back.
struct Reassembly {
  Written written;
  std::string text;
  isa::Listing listing;
  isa::Program program;

  const isa::Kernel& kernel_like(const isa::Kernel& input) const {
    return program.kernels.size() == 1 ? program.kernels.front() : program.find_kernel(input.name);
  }
  // The kernel's first instruction at or after a line of the text, counting from 0.
  uint32_t instruction_from(const isa::Kernel& kernel, size_t line) const {
    uint32_t index = kernel.begin;
    while (index < kernel.end && program.origins[index].location.line <= line) ++index;
    return index;
  }
};

struct Selection {
  std::unique_ptr<Evaluator> evaluator;
  std::unique_ptr<KernelContext> context;
  Candidates candidates;
  std::vector<std::pair<double, size_t>> ranking;  // handicapped cycles and candidate, best first
  size_t faults = 0;                               // of the input, that a wait or wait state would repair
  bool repairs = false;                            // the candidates have fewer
  sim::Profile after;
  KernelSchedule result;

  void log(size_t candidate, std::string_view what) const {
    logger().info("{}: candidate {} {}", context->name(), candidate + 1, what);
  }

  void reject(std::string reason) {
    if (std::ranges::count(result.rejections, reason) == 0) result.rejections.push_back(std::move(reason));
  }
  const Candidate* leader() const { return ranking.empty() ? nullptr : &candidates.all[ranking.front().second]; }
};

void log_outcome(const Selection& selection) {
  if (selection.ranking.empty()) return logger().info("{}: the input is kept", selection.context->name());
  const auto [least, winner] = selection.ranking.front();
  for (const auto& [cycles, number] : std::span(selection.ranking).subspan(1)) {
    selection.log(number,
                  fmt::format("loses: {} candidate {}",
                              cycles == least ? "it only ties with the plainer" : "it is slower than", winner + 1));
  }
  selection.log(winner, "wins, and is verified");
}

Figures figures_of(const sim::Profile& profile, const isa::Kernel& kernel) {
  return {profile.cycles, profile.occupancy, profile.stalls, profile.instructions, kernel.registers};
}

size_t repairable_faults(const isa::Program& program, const isa::Kernel& kernel, const Guarantees& guarantees) {
  const Excerpt excerpt(program, kernel);
  return std::ranges::count_if(
      isa::check_kernel(excerpt.program(), excerpt.kernel(), {.notes = false, .repeats = guarantees.repeats}),
      isa::is_repairable);
}

class FileScheduler {
 public:
  FileScheduler(const Source& source, isa::ReadOptions read_options, const sim::Gpu& gpu,
                const ScheduleOptions& options)
      : source_(source), read_options_(std::move(read_options)), gpu_(gpu), options_(options) {
    read_options_.trusted = true;
    read_options_.target = source.program().target;
    guarantees_ = guarantees_of(options);
  }

  Schedule run(std::span<const isa::Kernel> kernels) {
    selections_.resize(kernels.size());
    std::atomic<size_t> entered = 0;
    for_each_index(kernels.size(), [&](size_t index) {
      report(fmt::format("Scheduling kernel {} of {}", ++entered, kernels.size()));
      enter(kernels[index], selections_[index]);
    });
    for (size_t round = 0; time_candidates(round);) ++round;
    for (Selection& selection : selections_) std::ranges::sort(selection.ranking);
    for (;;) {
      report("Verifying");
      const LoggedStep step("verifying");
      Reassembly reassembly = reassemble([](const Selection& selection) { return selection.leader(); });
      const std::vector<Selection*> rewritten = selections_with(&Selection::leader);
      std::atomic<bool> settled = true;
      for_each_index(rewritten.size(), [&](size_t index) {
        Selection& selection = *rewritten[index];
        if (confirm(selection, reassembly, reassembly.written.block_lines[index])) return;
        selection.ranking.erase(selection.ranking.begin());
        settled = false;
      });
      if (settled) return conclude(std::move(reassembly));
    }
  }

 private:
  void report(const std::string& step) const {
    if (options_.progress) options_.progress(step);
  }

  void enter(const isa::Kernel& kernel, Selection& selection) const {
    const LoggedStep step(fmt::format("{}: timing the input and making candidates",
                                      kernel.name.empty() ? source_.program().path : kernel.name));
    selection.evaluator =
        std::make_unique<Evaluator>(gpu_, source_.program(), kernel, options_.request, options_.run_options);
    selection.context =
        std::make_unique<KernelContext>(source_, kernel, gpu_, selection.evaluator->recorded(), guarantees_);
    logger().info("{}: the input takes {} cycles, {}", selection.context->name(),
                  selection.evaluator->trial_of_input().cycles,
                  selection.evaluator->recorded() == nullptr
                      ? "estimated"
                      : fmt::format("simulated on {}", counted(selection.evaluator->trial_of_input().waves, "wave")));
    selection.candidates = make_candidates(*selection.context, *selection.evaluator, options_);
    selection.faults = repairable_faults(source_.program(), kernel, guarantees_);
    selection.result = {.name = kernel.name,
                        .estimated = selection.evaluator->recorded() == nullptr,
                        .before = figures_of(selection.evaluator->final_of_input(), kernel),
                        .assumptions = selection.evaluator->assumptions()};
  }

  template <typename Pick>
  std::vector<Selection*> selections_with(Pick pick) {
    std::vector<Selection*> chosen;
    for (Selection& selection : selections_) {
      if (std::invoke(pick, selection) != nullptr) chosen.push_back(&selection);
    }
    return chosen;
  }

  template <typename Pick>
  Reassembly reassemble(Pick pick) const {
    std::vector<Rewrite> rewrites;
    for (const Selection& selection : selections_) {
      if (const Candidate* candidate = pick(selection))
        rewrites.push_back({&selection.context->kernel, &candidate->code});
    }
    Reassembly reassembly{write(source_, rewrites)};
    reassembly.text = text_of(reassembly.written.listing);
    reassembly.program = isa::read_program(reassembly.text, source_.program().path, read_options_, &reassembly.listing);
    return reassembly;
  }

  // Times each kernel's candidate of that number. Returns whether any kernel has one.
  bool time_candidates(size_t number) {
    const auto pick = [&](const Selection& selection) {
      return number < selection.candidates.all.size() ? &selection.candidates.all[number] : nullptr;
    };
    const std::vector<Selection*> timed = selections_with(pick);
    if (timed.empty()) return false;
    report(fmt::format("Timing candidate {}", number + 1));
    const LoggedStep step(fmt::format("timing candidate {}", number + 1));
    const auto drop = [&](Selection& selection, const Error& error) {
      selection.log(number, "is dropped: " + error.message());
      selection.reject(fmt::format("A schedule was dropped: {}.", error.message()));
    };
    try {
      const Reassembly reassembly = reassemble(pick);
      for_each_index(timed.size(), [&](size_t index) {
        try {
          rank(*timed[index], number, reassembly);
        } catch (const Error& error) {
          drop(*timed[index], error);
        }
      });
    } catch (const Error& error) {
      for (Selection* selection : timed) drop(*selection, error);
    }
    return true;
  }

  static void rank(Selection& selection, size_t number, const Reassembly& reassembly) {
    const isa::Kernel& input = selection.context->kernel;
    const isa::Kernel& output = reassembly.kernel_like(input);
    const sim::Profile& before = selection.evaluator->trial_of_input();
    const sim::Profile after = selection.evaluator->trial(reassembly.program, output);
    const bool grows =
        output.registers.vgprs > input.registers.vgprs || !selection.candidates.all[number].code.pipelined.empty();
    const double handicap = after.occupancy.waves_per_simd < before.occupancy.waves_per_simd ? kOccupancyHandicap
                            : grows                                                          ? kComplexityHandicap
                                                                                             : 1;
    const double cycles = static_cast<double>(after.cycles) * handicap;
    // The first candidate is the input's order. If it has more instructions and still ties, it has split a wait, which
    // can only help when loads arrive further apart.
    const bool splits = number == 0 && after.cycles == before.cycles && after.instructions > before.instructions;
    const KernelContext& context = *selection.context;
    const bool sheds = context.guarantees.trust_rules && after.cycles == before.cycles &&
                       !std::ranges::all_of(context.unexplained, &isa::Unexplained::may_be_fence);
    if (number == 0 && selection.faults != 0) {
      selection.repairs = repairable_faults(reassembly.program, output, context.guarantees) < selection.faults;
    }
    selection.log(number,
                  fmt::format("({}) takes {} cycles{}", selection.candidates.all[number].recipe, after.cycles,
                              handicap == 1 ? ""
                                            : fmt::format(", counted as {:.0f} for its {}", cycles,
                                                          handicap == kOccupancyHandicap ? "lower occupancy"
                                                                                         : "extra registers or code")));
    if (cycles < static_cast<double>(before.cycles) || splits || sheds || selection.repairs) {
      selection.ranking.emplace_back(cycles, number);
    } else {
      selection.log(number, "loses: it is no faster than the input");
    }
  }

  // Verifies the leader, and times it on the final launch.
  bool confirm(Selection& selection, const Reassembly& reassembly, const std::vector<size_t>& block_lines) const {
    const isa::Kernel& kernel = reassembly.kernel_like(selection.context->kernel);
    const Excerpt before(source_.program(), selection.context->kernel);
    const Excerpt after(reassembly.program, kernel);
    const Version input{before.program(), before.kernel()};
    const Version output{after.program(), after.kernel()};
    const Code& code = selection.leader()->code;
    VerifyOptions options{.no_alias = guarantees_.no_alias,
                          .repeats = guarantees_.repeats,
                          .trust_rules = guarantees_.trust_rules,
                          .whole_waves = guarantees_.whole_waves};
    for (const auto [first, last] : code.pipelined) {
      options.pipelined_loops.push_back({before.index_of(code.blocks[first].begin),
                                         before.index_of(code.blocks[first].end),
                                         after.index_of(reassembly.instruction_from(kernel, block_lines[first])),
                                         after.index_of(reassembly.instruction_from(kernel, block_lines[last]))});
    }
    const Evaluator& evaluator = *selection.evaluator;
    Verdict& verdict = selection.result.verdict;
    verdict = evaluator.trial_request()
                  ? verify(input, output, *evaluator.trial_request(), options, evaluator.trial_options())
                  : prove_equivalent(input, output, options);
    const size_t leader = selection.ranking.front().second;
    if (!verdict.passed()) {
      selection.log(leader, "loses: it failed verification: " + verdict.failure);
      selection.reject("A faster schedule failed verification and was dropped: " + verdict.failure);
      return false;
    }
    selection.after = evaluator.final(output.program, output.kernel);
    if (selection.after.cycles <= selection.result.before.cycles || selection.repairs) return true;
    selection.log(leader, fmt::format("loses: the whole launch takes {} cycles, and the input's {}",
                                      selection.after.cycles, selection.result.before.cycles));
    return false;
  }

  Schedule conclude(Reassembly reassembly) {
    Schedule schedule;
    for (const isa::Origin& origin : reassembly.program.origins) {
      const size_t line = origin.location.line - 1;
      const std::vector<isa::ListingLine>& lines = reassembly.written.listing.lines;
      schedule.origins.push_back(line < lines.size() ? lines[line].instruction : isa::kNoInstruction);
    }
    const Source output(reassembly.program, reassembly.listing);
    for_each_index(selections_.size(), [&](size_t index) {
      account_for(selections_[index], output, reassembly.kernel_like(selections_[index].context->kernel),
                  schedule.origins);
    });
    for (Selection& selection : selections_) {
      log_outcome(selection);
      schedule.kernels.push_back(std::move(selection.result));
    }
    schedule.text = std::move(reassembly.text);
    schedule.program = std::move(reassembly.program);
    return schedule;
  }

  void account_for(Selection& selection, const Source& output, const isa::Kernel& kernel,
                   const std::vector<uint32_t>& origins) const {
    KernelSchedule& result = selection.result;
    const KernelContext& input = *selection.context;
    const Candidate* winner = selection.leader();
    result.changed = winner != nullptr;
    result.notes = selection.candidates.notes;
    if (winner == nullptr) {
      // The listing may be an expansion or a disassembly, so even the input's order is held to the proof.
      const Excerpt before(input.program, input.kernel);
      const Excerpt after(output.program(), kernel);
      result.verdict = prove_equivalent({before.program(), before.kernel()}, {after.program(), after.kernel()},
                                        {.repeats = guarantees_.repeats});
      if (!result.verdict.passed()) {
        throw InputError({input.program.path},
                         "the input cannot be written back as the same program: " + result.verdict.failure);
      }
      selection.after = selection.evaluator->final(output.program(), kernel);
      result.notes.emplace_back(
          "The input's order is kept: no other that was found and verified is faster in the model.");
    } else {
      result.notes.insert(result.notes.end(), winner->notes.begin(), winner->notes.end());
      const bool comparable = input.run && input.run->profile().waves == selection.after.waves;
      result.moves =
          find_moves(input, kernel, origins,
                     comparable ? std::optional(Recording(selection.after, output.program(), kernel)) : std::nullopt);
      if (selection.repairs)
        result.notes.emplace_back(
            "The input lacks a wait or wait state that `gcnsim check` names. The output has it, whatever that costs.");
    }
    note_unexplained(input, result);
    note_stray_accesses(input, selection.evaluator->final_of_input(), result);
    const auto is_pipelined = [](const Candidate& candidate) { return !candidate.code.pipelined.empty(); };
    if ((winner == nullptr || !is_pipelined(*winner)) && std::ranges::any_of(selection.candidates.all, is_pipelined)) {
      result.notes.emplace_back(result.rejections.empty()
                                    ? "Loops could be pipelined, but that was no faster in this launch."
                                    : "No pipelined schedule was both faster and verified.");
    }
    result.after = figures_of(selection.after, kernel);
    if (winner == nullptr && result.after.cycles != result.before.cycles) {
      result.notes.push_back(fmt::format(
          "The figures are the input's. Reassembled, the same code lies at other addresses, where it takes {} cycles.",
          result.after.cycles));
      result.after = result.before;
    }
    if (!result.estimated) {
      result.lower_bound = std::min(lower_bound(KernelContext(output, kernel, gpu_, &selection.after, guarantees_)),
                                    result.after.cycles);
    }
  }

  const Source& source_;
  isa::ReadOptions read_options_;
  const sim::Gpu& gpu_;
  const ScheduleOptions& options_;
  Guarantees guarantees_;
  std::vector<Selection> selections_;
};

}  // namespace

Schedule schedule(const isa::Program& program, const isa::Listing& listing, const isa::ReadOptions& read_options,
                  const sim::Gpu& gpu, const ScheduleOptions& options) {
  const Source source(program, listing, options.range);
  FileScheduler scheduler(source, read_options, gpu, options);
  if (options.kernel.empty()) return scheduler.run(program.kernels);
  return scheduler.run({&program.find_kernel(options.kernel), 1});
}

}  // namespace gcnsim::scheduler
