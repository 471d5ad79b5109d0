#pragma once

#include <optional>
#include <string>

#include "tools/python/native/arguments.hpp"
#include "tools/python/native/task.hpp"

// The commands, as work for a Task.

namespace gcnsim::python {

struct Source {
  std::string path;
  std::optional<std::string> content;  // otherwise the file is read
  Options options;
  GivenLaunch launch;
};

Work run(Source source, bool timed, bool sample);
Work check(Source source, CheckOptions options);
Work compare(Source a, Source b, CompareOptions options);
Work schedule(Source source, ScheduleOptions options);
Work sweep(Source source, SweepOptions options);
Work trace(Source folder);

// Rough seconds of a large launch, or null.
Work glimpse(Source source);
// The kernel as assembly.
Work listing(Source source);
// What a driver tells of a kernel on its GPU, and of a GPU.
Work describe_kernel(Source source);
Work describe_gpu(Options options);

}  // namespace gcnsim::python
