// Schedules a file. For each kernel it times the input, makes candidates, writes and reassembles them, and times them
// too. The fastest is verified; one that fails gives way to the next, and the last resort is the input itself. So what
// is timed and proved is always the text that the user gets. All kernels go through the assembler together, since
// reading the file once for each would take quadratic time.

#include "scheduler/schedule.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <atomic>
#include <memory>

#include "isa/log.hpp"
#include "scheduler/select/parallel.hpp"
#include "scheduler/select/selection.hpp"

namespace gcnsim::scheduler {
namespace {

class FileScheduler {
 public:
  FileScheduler(const Source& source, isa::ReadOptions read_options, const sim::Gpu& gpu,
                const ScheduleOptions& options)
      : source_(source), read_options_(std::move(read_options)), gpu_(gpu), options_(options) {
    read_options_.trusted = true;
    read_options_.line_table = false;
    read_options_.target = source.program().target;
  }

  Schedule run(std::span<const isa::Kernel> kernels) {
    selections_.resize(kernels.size());
    std::atomic<size_t> entered = 0;
    for_each_index(kernels.size(), [&](size_t index) {
      report(fmt::format("Timing kernel {} of {}", ++entered, kernels.size()));
      const LoggedStep step(fmt::format("{}: timing the input",
                                        kernels[index].name.empty() ? source_.program().path : kernels[index].name));
      selections_[index] = std::make_unique<Selection>(source_, kernels[index], gpu_, options_);
    });
    for (size_t round = 1; time_lots(round);) ++round;
    for (;;) {
      report("Verifying");
      const LoggedStep step("verifying");
      const auto leader = [](const Selection& selection) { return selection.leader(); };
      const std::vector<Selection*> rewritten = selections_with(leader);
      Reassembly reassembly = reassemble(rewritten, leader);
      std::atomic<bool> settled = true;
      for_each_index(rewritten.size(), [&](size_t index) {
        if (!rewritten[index]->confirm(reassembly)) settled = false;
      });
      if (settled) return conclude(std::move(reassembly));
    }
  }

 private:
  void report(const std::string& step) const {
    if (options_.progress) options_.progress(step);
  }

  template <typename Pick>
  std::vector<Selection*> selections_with(Pick pick) const {
    std::vector<Selection*> chosen;
    for (const auto& selection : selections_) {
      if (pick(*selection) != nullptr) chosen.push_back(selection.get());
    }
    return chosen;
  }

  template <typename Pick>
  Reassembly reassemble(const std::vector<Selection*>& chosen, Pick pick) const {
    std::vector<Rewrite> rewrites;
    rewrites.reserve(chosen.size());
    for (const Selection* selection : chosen)
      rewrites.push_back({&selection->context().kernel, &pick(*selection)->candidate.code});
    return {source_, rewrites, read_options_};
  }

  // Makes and times each kernel's next lot of candidates. Returns whether any kernel had one.
  bool time_lots(size_t round) {
    report(fmt::format("Making candidates, round {}", round));
    const LoggedStep step(fmt::format("round {} of candidates", round));
    for_each_index(selections_.size(), [&](size_t index) { selections_[index]->next_lot(); });
    size_t longest = 0;
    for (const auto& selection : selections_) longest = std::max(longest, selection->lot().size());
    report(fmt::format("Timing candidates, round {}", round));
    for_each_index(longest, [&](size_t number) { time_candidates(number); });
    return longest != 0;
  }

  void time_candidates(size_t number) const {
    const auto pick = [&](const Selection& selection) {
      return number < selection.lot().size() ? selection.lot()[number] : nullptr;
    };
    const std::vector<Selection*> timed = selections_with(pick);
    try {
      const Reassembly reassembly = reassemble(timed, pick);
      for_each_index(timed.size(), [&](size_t index) {
        try {
          timed[index]->time(*pick(*timed[index]), reassembly, index);
        } catch (const Error& error) {
          timed[index]->drop(*pick(*timed[index]), error);
        }
      });
    } catch (const Error& error) {
      for (Selection* selection : timed) selection->drop(*pick(*selection), error);
    }
  }

  Schedule conclude(Reassembly reassembly) {
    for (size_t index = 0; index < reassembly.origins.size(); ++index) {
      const uint32_t origin = reassembly.origins[index];
      if (origin != isa::kNoInstruction)
        reassembly.program.origins[index].source = source_.program().origins[origin].source;
    }
    std::vector<KernelSchedule> kernels(selections_.size());
    {
      const Source output(reassembly.program, reassembly.listing);
      for_each_index(kernels.size(),
                     [&](size_t index) { kernels[index] = selections_[index]->conclude(output, reassembly); });
    }
    return {std::move(reassembly.text), std::move(reassembly.program), std::move(reassembly.origins),
            std::move(kernels)};
  }

  const Source& source_;
  isa::ReadOptions read_options_;
  const sim::Gpu& gpu_;
  const ScheduleOptions& options_;
  std::vector<std::unique_ptr<Selection>> selections_;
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
