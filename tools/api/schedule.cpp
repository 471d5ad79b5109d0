#include "tools/api/schedule.hpp"

#include "isa/reader/linker.hpp"
#include "tools/api/reporter.hpp"

namespace gcnsim::tools {
namespace {

scheduler::Schedule schedule_session(const Session& session, const ScheduleOptions& options) {
  const Reporter reporter(options.monitor);
  scheduler::ScheduleOptions asked = scheduler_options(session, options);
  asked.progress = [&](const std::string& step) { reporter.report({step}); };
  asked.run_options.progress = reporter.for_quiet_run();
  asked.stop = options.monitor.stop;
  const Job& job = job_of(session);
  if (job.listing) return scheduler::schedule(job.program, *job.listing, job.read_options, job.gpu, asked);
  isa::Listing listing;
  const isa::Program program = isa::read_program(job.content, job.program.path, job.read_options, &listing);
  return scheduler::schedule(program, listing, job.read_options, job.gpu, asked);
}

}  // namespace

scheduler::ScheduleOptions scheduler_options(const Session& session, const ScheduleOptions& options) {
  require_range("--effort", options.effort, 0, scheduler::kMostEffort);
  const Job& job = job_of(session);
  // A launch describes one kernel, so with several it must say which.
  const bool picks_kernel = !job.request.kernel.empty() || !session.state().options().launch_file.empty() ||
                            job.request.arguments || !job.request.given.empty() ||
                            !job.request.argument_overrides.empty() || job.traced;
  return {.kernel = picks_kernel ? job.program.find_kernel(job.request.kernel).name : "",
          .request = options.simulate ? std::optional(job.request) : std::nullopt,
          .launches = job.launches,
          .run_options = job.run_options,
          .traced = job.traced,
          .effort = options.effort,
          .rename = options.rename || options.all_passes,
          .pipeline = options.pipeline || options.all_passes,
          .all_passes = options.all_passes,
          .no_alias = options.no_alias,
          .trust_rules = options.trust_rules,
          .range = options.range};
}

}  // namespace gcnsim::tools

namespace gcnsim {

ScheduleResult Session::schedule(const ScheduleOptions& options) const {
  scheduler::Schedule schedule = state_->rewording_errors([&] { return tools::schedule_session(*this, options); });
  ScheduleResult result{.assembly = schedule.text};
  for (const scheduler::KernelSchedule& kernel : schedule.kernels) {
    std::vector<std::string> notes = kernel.notes;
    for (const auto* more : {&kernel.stray_accesses, &kernel.rejections})
      notes.insert(notes.end(), more->begin(), more->end());
    result.kernels.push_back({kernel.name, kernel.changed, kernel.estimated, kernel.before.cycles, kernel.after.cycles,
                              kernel.verdict.summary, state_->reword(std::move(notes)),
                              state_->reword(kernel.assumptions)});
  }
  result.details = std::make_shared<detail::ScheduleDetails>(detail::ScheduleDetails{std::move(schedule)});
  return result;
}

std::string ScheduleResult::code_object() const {
  if (!details) throw InputError("this result comes from no schedule");
  const isa::Program& program = details->schedule.program;
  return isa::make_code_object(assembly, program.path, {.target = program.target, .trusted = true});
}

}  // namespace gcnsim
