#include "tools/cli/views.hpp"

#include <algorithm>

#include "tools/cli/progress.hpp"
#include "tools/report/output.hpp"
#include "tools/web/page/document.hpp"
#include "tools/web/page/perfetto.hpp"

namespace gcnsim::tools {
namespace {

Recording record_for_views(const ViewOptions& options, const Session& session) {
  ProgressLine progress;
  Recording recording = record(session, options.window(), progress.monitor(), options.sample);
  if (!options.html.empty()) {
    const Job& job = job_of(session);
    isa::ReadOptions read = job.read_options;
    read.list_one_kernel = true;
    isa::read_program(job.content, job.program.path, read, &recording.listing);
  }
  return recording;
}

}  // namespace

void add_view_flags(Flags& flags, ViewOptions& options) {
  flags.text("--html", "FILE", options.html, "Write a self-contained page: stalls, timeline and pipeline");
  flags.text("--perfetto", "FILE", options.perfetto, "Write a trace that Perfetto opens");
  flags.number("--from", options.from, 0, INT64_MAX / 2, "The first cycle that timelines show");
  flags.number("--compute-unit", options.unit, 0, INT32_MAX, "The compute unit that --html and --perfetto show");
}

void check_view_options(const ViewOptions& options, const std::vector<std::string>& others) {
  if (options.unit != 0 && !options.wanted()) throw InputError("--compute-unit goes with --html or --perfetto");
  for (const std::string& path : {options.html, options.perfetto}) {
    if (path.empty()) continue;
    if (path == "-") throw InputError("--html and --perfetto take a file name: standard output holds the report");
    if (options.html == options.perfetto || std::ranges::count(others, path) != 0) {
      throw InputError({path}, "the command names this file twice; give --html or --perfetto another name");
    }
    check_output_path(path, others);
  }
}

void write_views(const ViewOptions& options, const Session& session) {
  if (!options.wanted()) return;
  const Recording recordings[] = {record_for_views(options, session)};
  write_views(options, recordings);
}

void write_views(const ViewOptions& options, const Session& before, const Session& after,
                 std::vector<uint32_t> origins) {
  if (!options.wanted()) return;
  Recording recordings[] = {record_for_views(options, before), record_for_views(options, after)};
  recordings[0].title = "Before: " + recordings[0].title;
  recordings[1].title = "After: " + recordings[1].title;
  recordings[1].origins = std::move(origins);
  write_views(options, recordings);
}

void write_views(const ViewOptions& options, std::span<const Recording> recordings) {
  if (!options.html.empty()) write_file(options.html, report_page(recordings));
  if (!options.perfetto.empty()) write_file(options.perfetto, perfetto_trace(recordings));
}

}  // namespace gcnsim::tools
