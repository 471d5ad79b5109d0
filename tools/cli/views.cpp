#include "tools/cli/views.hpp"

#include <algorithm>

#include "tools/cli/progress.hpp"
#include "tools/report/output.hpp"
#include "tools/web/page/document.hpp"
#include "tools/web/page/perfetto.hpp"

namespace gcnsim::tools {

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

void record_views(const ViewOptions& options, const Recorders& make) {
  if (!options.wanted()) return;
  std::vector<Recording> recordings = [&] {
    ProgressLine progress;
    return make(options.window(), progress.monitor());
  }();
  if (!options.html.empty()) std::ranges::for_each(recordings, add_listing);
  write_views(options, recordings);
}

void write_views(const ViewOptions& options, std::span<const Recording> recordings) {
  if (!options.html.empty()) write_file(options.html, report_page(recordings));
  if (!options.perfetto.empty()) write_file(options.perfetto, perfetto_trace(recordings));
}

}  // namespace gcnsim::tools
