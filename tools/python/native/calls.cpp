#include "tools/python/native/calls.hpp"

#include <algorithm>

#include "scheduler/emit/writer.hpp"
#include "sim/sample/glimpse.hpp"
#include "tools/api/reporter.hpp"
#include "tools/api/run.hpp"
#include "tools/api/schedule.hpp"
#include "tools/hip/host_calls.hpp"
#include "tools/report/check_report.hpp"
#include "tools/report/comparison.hpp"
#include "tools/report/run_json.hpp"
#include "tools/report/schedule_report.hpp"
#include "tools/report/sweep_report.hpp"
#include "tools/web/page/document.hpp"
#include "tools/web/page/trace_recordings.hpp"

namespace gcnsim::python {
namespace {

using tools::Job;
using tools::job_of;
using tools::Recording;

// With flags, so that the JSON is the command's. Python puts its own keywords into errors.
tools::FrontEnd front_end_for(const Source& source) {
  return {.has_flags = true, .complete_launch = std::bind_front(&GivenLaunch::complete, source.launch)};
}

Session open_source(const Source& source) {
  isa::MappedFile file = source.content ? isa::MappedFile::holding(*source.content) : isa::MappedFile(source.path);
  return Session(
      std::make_shared<detail::SessionState>(std::move(file), source.path, source.options, front_end_for(source)));
}

const isa::Kernel& kernel_of(const Job& job) { return job.program.find_kernel(job.request.kernel); }

Outcome page_of(std::vector<Recording> recordings) {
  std::ranges::for_each(recordings, tools::add_listing);
  return {.text = tools::report_page(recordings)};
}

std::shared_ptr<const scheduler::Execution> run_with_printf(const Job& job, bool timed, bool sample,
                                                            const Monitor& monitor) {
  const tools::Reporter reporter(monitor);
  const auto run = std::make_shared<scheduler::Execution>();
  run->launch = sim::prepare_launch(job.program, job.request, run->memory);
  hip::HostCalls host(run->memory, job.gpu, run->launch, !sample);
  run->launch.hostcall_buffer = host.buffer();
  sim::RunOptions options = job.run_options;
  options.progress = [&](const sim::Progress&) {
    reporter.poll();
    host.serve();
  };
  run->profile = timed ? sim::simulate(job.gpu, run->launch, run->memory, options)
                       : sim::execute(run->launch, run->memory, options);
  if (timed && host.were_made()) {
    run->profile.assumptions.emplace_back(
        "It calls printf, so its time is not to be trusted: no model says how fast a host answers.");
  }
  return run;
}

}  // namespace

Work run(Source source, bool timed, bool sample) {
  return [source = std::move(source), timed, sample](const Monitor& monitor) {
    const Session session = open_source(source);
    const Job& job = job_of(session);
    std::shared_ptr<const scheduler::Execution> run;
    if (hip::HostCalls::are_possible(kernel_of(job))) {
      run = run_with_printf(job, timed, sample, monitor);
    } else {
      const RunResult result = session.run({.timed = timed, .monitor = monitor, .sample = sample});
      run = {result.details, &result.details->run};
    }
    const tools::RunView view{job.gpu, run->launch, run->profile, timed};
    tools::Json json = run_json(view);
    if (!job.compile_command.empty()) json["compile_command"] = job.compile_command;
    return Outcome{.json = tools::to_text(json),
                   .text = run_text(view, {}, false),
                   .run = sample ? nullptr : run,
                   .page = [=](const Monitor& later) { return page_of({tools::record(session, {}, later, sample)}); }};
  };
}

Work check(Source source, CheckOptions options) {
  return [source = std::move(source), options = std::move(options)](const Monitor& monitor) mutable {
    options.monitor = monitor;
    const tools::GateResult result{.files = {open_source(source).check(options).details->file},
                                   .has_notes = options.notes};
    return Outcome{.json = check_json(result), .text = check_text(result, tools::Shown::first_few)};
  };
}

Work compare(Source a, Source b, CompareOptions options) {
  return [a = std::move(a), b = std::move(b), options = std::move(options)](const Monitor& monitor) mutable {
    options.monitor = monitor;
    const CompareResult result = open_source(a).compare(open_source(b), options);
    return Outcome{.json = tools::comparison_json(result),
                   .text = tools::comparison_text(result),
                   .page = [=](const Monitor& later) { return page_of(tools::record_comparison(result, {}, later)); }};
  };
}

Work schedule(Source source, ScheduleOptions options) {
  return [source = std::move(source), options = std::move(options)](const Monitor& monitor) mutable {
    options.monitor = monitor;
    const Session session = open_source(source);
    const ScheduleResult result = session.schedule(options);
    const tools::ScheduleView view{job_of(session).program, job_of(session).gpu, result.details->schedule, ""};
    return Outcome{
        .json = schedule_json(view),
        .text = schedule_text(view, {}, false),
        .assembly = result.assembly,
        .page = [=](const Monitor& later) { return page_of(tools::record_schedule(session, result, {}, later)); },
        .code_object = [=](const Monitor&) { return Outcome{.text = result.code_object()}; }};
  };
}

Work sweep(Source source, SweepOptions options) {
  return [source = std::move(source), options = std::move(options)](const Monitor& monitor) mutable {
    options.monitor = monitor;
    const SweepResult result = open_source(source).sweep(options);
    const auto is_bad_input = [](const SweepPoint& point) { return point.failure && !point.faulted; };
    if (!result.points.empty() && std::ranges::all_of(result.points, is_bad_input)) {
      const Error& first = *result.points.front().failure;
      throw InputError(first.location(), first.message());
    }
    return Outcome{.json = tools::sweep_json(options.axes, result), .text = tools::sweep_table(options.axes, result)};
  };
}

Work trace(Source folder) {
  return [folder = std::move(folder)](const Monitor& monitor) {
    const tools::FrontEnd front_end = front_end_for(folder);
    const auto study = std::make_shared<tools::TraceStudy>(tools::read_thread_trace(folder.path, front_end.on_input),
                                                           folder.options, front_end);
    study->compare([&] { return study->session.run({.monitor = monitor, .results = false}).details->run.profile; });
    const auto page = [study, simulates = tools::describes_launch(folder.options)](const Monitor& later) {
      const auto launch = simulates ? std::optional(tools::record(study->session, {}, later)) : std::nullopt;
      return Outcome{.text = tools::report_page(trace_recordings(*study, {}, launch))};
    };
    return Outcome{.json = tools::to_text(trace_json(study->comparison)),
                   .text = trace_text(study->comparison, {}, false),
                   .page = page};
  };
}

Work glimpse(Source source) {
  return [source = std::move(source)](const Monitor& monitor) {
    const Session session = open_source(source);
    const Job& job = job_of(session);
    const tools::Reporter reporter(monitor);
    isa::Memory memory;
    const sim::Launch launch = sim::prepare_launch(job.program, job.request, memory);
    const std::optional<sim::Cycle> cycles = sim::glimpse(
        job.gpu, launch, memory,
        {.max_cycles = job.run_options.max_cycles, .parallel = true, .progress = reporter.for_quiet_run()});
    return Outcome{.json = tools::to_text(cycles ? tools::Json(job.gpu.seconds(*cycles)) : tools::Json())};
  };
}

Work listing(Source source) {
  return [source = std::move(source)](const Monitor&) {
    Recording listed{.session = open_source(source)};
    tools::add_listing(listed);
    return Outcome{.text = scheduler::text_of(listed.listing)};
  };
}

Work describe_kernel(Source source) {
  return [source = std::move(source)](const Monitor&) {
    const Session session = open_source(source);
    const Job& job = job_of(session);
    const isa::Kernel& kernel = kernel_of(job);
    uint32_t waves = kernel.max_block_size / isa::kLanes;
    while (waves != 0 && sim::occupancy(job.program.target, kernel.registers, 0, waves).groups_per_unit == 0) --waves;
    return Outcome{.json = tools::to_text({{"registers", kernel.registers.vgprs + kernel.registers.agprs},
                                           {"scratch_bytes", kernel.descriptor ? kernel.descriptor->scratch_bytes : 0},
                                           {"largest_block", waves * isa::kLanes},
                                           {"prints", hip::HostCalls::are_possible(kernel)}})};
  };
}

Work describe_gpu(Options options) {
  return [options = std::move(options)](const Monitor&) {
    sim::Gpu gpu = sim::load_gpu(options.gpu);
    tools::set_figures(gpu, tools::assignments(options.figures));
    return Outcome{.json = tools::to_text({{"name", gpu.name},
                                           {"target", gpu.target.processor},
                                           {"compute_units", gpu.compute_units},
                                           {"clock_mhz", gpu.clock_mhz},
                                           {"dram_gbs", gpu.dram.gbs},
                                           {"lds_bytes", gpu.target.features().group_lds_bytes}})};
  };
}

}  // namespace gcnsim::python
