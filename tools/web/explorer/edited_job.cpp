#include "tools/web/explorer/edited_job.hpp"

#include <algorithm>

#include "isa/check/check.hpp"
#include "sim/races/lds_loads.hpp"
#include "tools/api/suppressions.hpp"

namespace gcnsim::tools {

Job edited_job(const Job& original, std::string text, bool lists) {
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

std::vector<isa::Finding> findings_on_all_paths(const Job& job, const std::vector<isa::Finding>& met,
                                                bool heeds_comments) {
  const isa::Kernel& kernel = job.program.find_kernel(job.request.kernel);
  std::vector<isa::Finding> findings =
      isa::check_kernel(job.program, kernel, {.notes = false, .repeats = job.request.iterations > 1});
  for (const isa::Finding& finding : met) {
    if (std::ranges::none_of(findings, std::bind_front(isa::same_pair, finding))) findings.push_back(finding);
  }
  Suppressions suppressions;
  if (heeds_comments) suppressions.read(job.program.path, job.content);
  std::erase_if(findings, [&](const isa::Finding& finding) {
    return finding.severity == isa::Severity::note || rule_of(finding) == sim::kLdsLoadOrder ||
           suppressions.suppress(diagnose(job.program, kernel, finding));
  });
  std::ranges::stable_sort(findings, {}, &isa::Finding::severity);
  return findings;
}

}  // namespace gcnsim::tools
