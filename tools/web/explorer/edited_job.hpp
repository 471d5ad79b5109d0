#pragma once

#include <string>
#include <vector>

#include "tools/api/job.hpp"

namespace gcnsim::tools {

// The job with text from the browser in the place of its own. That text may include files only from the input's
// folder and its include folders. Throws an InputError.
Job edited_job(const Job& original, std::string text, bool lists = false);

// The errors and warnings of `gcnsim check`, with those that a run `met`. Loads into LDS are left out, since only their
// addresses decide. `heeds_comments` lets the text suppress some.
std::vector<isa::Finding> findings_on_all_paths(const Job& job, const std::vector<isa::Finding>& met,
                                                bool heeds_comments = true);

}  // namespace gcnsim::tools
