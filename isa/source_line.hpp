#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gcnsim/error.hpp"

namespace gcnsim::isa {

// A line of the source that an instruction was compiled from. Instructions share them.
struct SourceFrame {
  Location location;                          // line 0 is code that the compiler gave no line
  std::shared_ptr<const SourceFrame> caller;  // where its function was inlined
};

// The line that stands for it in reports: the innermost outside the headers of the compiler, HIP and Triton. Null for
// null.
const SourceFrame* own_frame(const SourceFrame* frame);

// Its own frame and then the callers of that, without those that have no line.
std::vector<Location> source_chain(const SourceFrame* frame);

// "app.hip:12", with no folder.
std::string short_place(const Location& location);

}  // namespace gcnsim::isa
