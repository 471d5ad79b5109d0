#pragma once

#include <string>
#include <utility>

#include "tools/api/job.hpp"

namespace gcnsim::tools {

// The job with text from the browser in the place of its own. That text may include files only from the input's
// folder and its include folders. Throws an InputError.
inline Job edited_job(const Job& original, std::string text, bool lists = false) {
  Job job{.content = std::move(text),
          .read_options = original.read_options,
          .gpu = original.gpu,
          .request = original.request,
          .run_options = original.run_options};
  job.read_options.confine_includes = true;
  job.program =
      isa::read_program(job.content, original.program.path, job.read_options, lists ? &job.listing.emplace() : nullptr);
  job.gpu.target = job.program.target;
  return job;
}

}  // namespace gcnsim::tools
