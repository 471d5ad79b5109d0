// Schedules a file. For each kernel it times the input, makes the candidates, writes and reassembles them, and times
// them too. The fastest is verified; one that fails, or that is no faster on the final launch, gives way to the next,
// and the last resort is the input itself. So what is timed and proved is always the text that the user gets. All
// kernels go through the assembler together, since reading the file once for each would take quadratic time.
#include "scheduler/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>

#include "isa/check/check.hpp"
#include "scheduler/account.hpp"
#include "scheduler/candidates.hpp"
#include "scheduler/parallel.hpp"
#include "scheduler/writer.hpp"

namespace gcnsim::scheduler {
namespace {

// A candidate that lowers the occupancy, or that has more registers or loops, must win by this much.
constexpr double kOccupancyHandicap = 1.02;
constexpr double kComplexityHandicap = 1.002;

// A text that was written, and read back.
struct Draft {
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

struct Contest {
  std::unique_ptr<Judge> judge;
  std::unique_ptr<Subject> subject;
  Candidates candidates;
  std::vector<std::pair<double, size_t>> ranking;  // handicapped cycles and candidate, best first
  size_t faults = 0;                               // of the input, that a wait or wait state would repair
  bool repairs = false;                            // the candidates have fewer
  sim::Profile after;
  KernelSchedule result;

  void reject(std::string reason) {
    if (std::ranges::count(result.rejections, reason) == 0) result.rejections.push_back(std::move(reason));
  }
  const Candidate* leader() const { return ranking.empty() ? nullptr : &candidates.all[ranking.front().second]; }
};

Figures figures_of(const sim::Profile& profile, const isa::Kernel& kernel) {
  return {profile.cycles, profile.occupancy, profile.stalls, profile.instructions, kernel.registers};
}

size_t repairable_faults(const isa::Program& program, const isa::Kernel& kernel, const Premises& premises) {
  const Excerpt excerpt(program, kernel);
  return std::ranges::count_if(
      isa::check_kernel(excerpt.program(), excerpt.kernel(), {.notes = false, .repeats = premises.repeats}),
      isa::is_repairable);
}

class FileScheduler {
 public:
  FileScheduler(const Source& source, isa::ReadOptions read_options, const sim::Gpu& gpu,
                const ScheduleOptions& options)
      : source_(source), read_options_(std::move(read_options)), gpu_(gpu), options_(options) {
    read_options_.trusted = true;
    read_options_.target = source.program().target;
    premises_ = premises_of(options);
  }

  Schedule run(std::span<const isa::Kernel> kernels) {
    contests_.resize(kernels.size());
    std::atomic<size_t> entered = 0;
    for_each_index(kernels.size(), [&](size_t index) {
      report(fmt::format("Scheduling kernel {} of {}", ++entered, kernels.size()));
      enter(kernels[index], contests_[index]);
    });
    for (size_t round = 0; time_candidates(round);) ++round;
    for (Contest& contest : contests_) std::ranges::sort(contest.ranking);
    for (;;) {
      report("Verifying");
      Draft draft = write_draft([](const Contest& contest) { return contest.leader(); });
      const std::vector<Contest*> rewritten = contests_with(&Contest::leader);
      std::atomic<bool> settled = true;
      for_each_index(rewritten.size(), [&](size_t index) {
        Contest& contest = *rewritten[index];
        if (confirm(contest, draft, draft.written.block_lines[index])) return;
        contest.ranking.erase(contest.ranking.begin());
        settled = false;
      });
      if (settled) return conclude(std::move(draft));
    }
  }

 private:
  void report(const std::string& step) {
    const std::scoped_lock lock(progress_mutex_);
    if (options_.progress) options_.progress(step);
  }

  void enter(const isa::Kernel& kernel, Contest& contest) const {
    contest.judge = std::make_unique<Judge>(gpu_, source_.program(), kernel, options_.request, options_.run_options);
    contest.subject = std::make_unique<Subject>(source_, kernel, gpu_, contest.judge->recorded(), premises_);
    contest.candidates = make_candidates(*contest.subject, *contest.judge, options_);
    contest.faults = repairable_faults(source_.program(), kernel, premises_);
    contest.result = {.name = kernel.name,
                      .estimated = contest.judge->recorded() == nullptr,
                      .before = figures_of(contest.judge->final_of_input(), kernel),
                      .assumptions = contest.judge->assumptions()};
  }

  template <typename Pick>
  std::vector<Contest*> contests_with(Pick pick) {
    std::vector<Contest*> chosen;
    for (Contest& contest : contests_) {
      if (std::invoke(pick, contest) != nullptr) chosen.push_back(&contest);
    }
    return chosen;
  }

  template <typename Pick>
  Draft write_draft(Pick pick) const {
    std::vector<Rewrite> rewrites;
    for (const Contest& contest : contests_) {
      if (const Candidate* candidate = pick(contest)) rewrites.push_back({contest.subject.get(), &candidate->code});
    }
    Draft draft{write(source_, rewrites)};
    draft.text = text_of(draft.written.listing);
    draft.program = isa::read_program(draft.text, source_.program().path, read_options_, &draft.listing);
    return draft;
  }

  // Times each kernel's candidate of that number. Returns whether any kernel has one.
  bool time_candidates(size_t number) {
    const auto pick = [&](const Contest& contest) {
      return number < contest.candidates.all.size() ? &contest.candidates.all[number] : nullptr;
    };
    const std::vector<Contest*> entrants = contests_with(pick);
    if (entrants.empty()) return false;
    report(fmt::format("Timing candidate {}", number + 1));
    const auto drop = [](Contest& contest, const Error& error) {
      contest.reject(fmt::format("A schedule was dropped: {}.", error.message()));
    };
    try {
      const Draft draft = write_draft(pick);
      for_each_index(entrants.size(), [&](size_t index) {
        try {
          rank(*entrants[index], number, draft);
        } catch (const Error& error) {
          drop(*entrants[index], error);
        }
      });
    } catch (const Error& error) {
      for (Contest* contest : entrants) drop(*contest, error);
    }
    return true;
  }

  static void rank(Contest& contest, size_t number, const Draft& draft) {
    const isa::Kernel& input = contest.subject->kernel;
    const isa::Kernel& output = draft.kernel_like(input);
    const sim::Profile& before = contest.judge->trial_of_input();
    const sim::Profile after = contest.judge->trial(draft.program, output);
    const bool grows =
        output.registers.vgprs > input.registers.vgprs || !contest.candidates.all[number].code.pipelined.empty();
    const double handicap = after.occupancy.waves_per_simd < before.occupancy.waves_per_simd ? kOccupancyHandicap
                            : grows                                                          ? kComplexityHandicap
                                                                                             : 1;
    const double cycles = static_cast<double>(after.cycles) * handicap;
    // The first candidate is the input's order. If it has more instructions and still ties, it has split a wait, which
    // can only help when loads arrive further apart.
    const bool splits = number == 0 && after.cycles == before.cycles && after.instructions > before.instructions;
    const Subject& subject = *contest.subject;
    const bool sheds = subject.premises.trust_rules && after.cycles == before.cycles &&
                       !std::ranges::all_of(subject.unexplained, &isa::Unexplained::may_be_fence);
    if (number == 0 && contest.faults != 0) {
      contest.repairs = repairable_faults(draft.program, output, subject.premises) < contest.faults;
    }
    if (cycles < static_cast<double>(before.cycles) || splits || sheds || contest.repairs) {
      contest.ranking.emplace_back(cycles, number);
    }
  }

  // Verifies the leader, and times it on the final launch.
  bool confirm(Contest& contest, const Draft& draft, const std::vector<size_t>& block_lines) const {
    const isa::Kernel& kernel = draft.kernel_like(contest.subject->kernel);
    const Excerpt before(source_.program(), contest.subject->kernel);
    const Excerpt after(draft.program, kernel);
    const Version input{before.program(), before.kernel()};
    const Version output{after.program(), after.kernel()};
    const Code& code = contest.leader()->code;
    VerifyOptions options{
        .no_alias = premises_.no_alias, .repeats = premises_.repeats, .trust_rules = premises_.trust_rules};
    for (const auto [first, last] : code.pipelined) {
      options.pipelined_loops.push_back({before.index_of(code.blocks[first].begin),
                                         before.index_of(code.blocks[first].end),
                                         after.index_of(draft.instruction_from(kernel, block_lines[first])),
                                         after.index_of(draft.instruction_from(kernel, block_lines[last]))});
    }
    const Judge& judge = *contest.judge;
    Verdict& verdict = contest.result.verdict;
    verdict = judge.trial_request() ? verify(input, output, *judge.trial_request(), options, judge.trial_options())
                                    : prove_equivalent(input, output, options);
    if (!verdict.passed()) {
      contest.reject("A faster schedule failed verification and was dropped: " + verdict.failure);
      return false;
    }
    contest.after = judge.final(output.program, output.kernel);
    return contest.after.cycles <= contest.result.before.cycles || contest.repairs;
  }

  Schedule conclude(Draft draft) {
    Schedule schedule;
    for (const isa::Origin& origin : draft.program.origins) {
      const size_t line = origin.location.line - 1;
      const std::vector<isa::ListingLine>& lines = draft.written.listing.lines;
      schedule.origins.push_back(line < lines.size() ? lines[line].instruction : isa::kNoInstruction);
    }
    const Source output(draft.program, draft.listing);
    for_each_index(contests_.size(), [&](size_t index) {
      account_for(contests_[index], output, draft.kernel_like(contests_[index].subject->kernel), schedule.origins);
    });
    for (Contest& contest : contests_) schedule.kernels.push_back(std::move(contest.result));
    schedule.text = std::move(draft.text);
    schedule.program = std::move(draft.program);
    return schedule;
  }

  void account_for(Contest& contest, const Source& output, const isa::Kernel& kernel,
                   const std::vector<uint32_t>& origins) const {
    KernelSchedule& result = contest.result;
    const Subject& input = *contest.subject;
    const Candidate* winner = contest.leader();
    result.changed = winner != nullptr;
    result.notes = contest.candidates.notes;
    if (winner == nullptr) {
      // The listing may be an expansion or a disassembly, so even the input's order is held to the proof.
      const Excerpt before(input.program, input.kernel);
      const Excerpt after(output.program(), kernel);
      result.verdict = prove_equivalent({before.program(), before.kernel()}, {after.program(), after.kernel()},
                                        {.repeats = premises_.repeats});
      if (!result.verdict.passed()) {
        throw InputError({input.program.path},
                         "the input cannot be written back as the same program: " + result.verdict.failure);
      }
      contest.after = contest.judge->final(output.program(), kernel);
      result.notes.emplace_back(
          "The input's order is kept: no other that was found and verified is faster in the model.");
    } else {
      result.notes.insert(result.notes.end(), winner->notes.begin(), winner->notes.end());
      const bool comparable = input.run && input.run->profile().waves == contest.after.waves;
      result.moves =
          find_moves(input, kernel, origins,
                     comparable ? std::optional(Recording(contest.after, output.program(), kernel)) : std::nullopt);
      if (contest.repairs)
        result.notes.emplace_back(
            "The input lacks a wait or wait state that `gcnsim check` names. The output has it, whatever that costs.");
    }
    note_unexplained(input, result);
    note_stray_accesses(input, contest.judge->final_of_input(), result);
    const auto is_pipelined = [](const Candidate& candidate) { return !candidate.code.pipelined.empty(); };
    if ((winner == nullptr || !is_pipelined(*winner)) && std::ranges::any_of(contest.candidates.all, is_pipelined)) {
      result.notes.emplace_back(result.rejections.empty()
                                    ? "Loops could be pipelined, but that was no faster in this launch."
                                    : "No pipelined schedule was both faster and verified.");
    }
    result.after = figures_of(contest.after, kernel);
    if (winner == nullptr && result.after.cycles != result.before.cycles) {
      result.notes.push_back(fmt::format(
          "The figures are the input's. Reassembled, the same code lies at other addresses, where it takes {} cycles.",
          result.after.cycles));
      result.after = result.before;
    }
    if (!result.estimated) {
      result.lower_bound =
          std::min(lower_bound(Subject(output, kernel, gpu_, &contest.after, premises_)), result.after.cycles);
    }
  }

  const Source& source_;
  isa::ReadOptions read_options_;
  const sim::Gpu& gpu_;
  const ScheduleOptions& options_;
  Premises premises_;
  std::vector<Contest> contests_;
  std::mutex progress_mutex_;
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
