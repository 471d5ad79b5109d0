#pragma once

#include <optional>
#include <vector>

#include "isa/program.hpp"
#include "tools/api/loops.hpp"

namespace gcnsim::tools {

// The instructions of one source line, summed.
struct SourceCost {
  Location location;  // line 0 has the code that the compiler gave no line
  uint64_t executed = 0;
  sim::StallCycles stalls;
  uint32_t costliest = 0;  // its instruction with the most cycles

  sim::Cycle cycles() const { return sim::kTurn * static_cast<sim::Cycle>(executed) + stalls.total(); }
};

// Each list has the costliest first. Both are empty without a line table.
struct SourceProfile {
  std::vector<SourceCost> lines;  // every instruction is in one
  std::vector<SourceCost> calls;  // lines that call an inlined function, with all that was inlined there
};

SourceProfile profile_by_source(const isa::Program& program, const sim::Profile& profile);

// The line of the branch that closes the loop, which is where compilers put its `for`; or else of its first
// instruction.
std::optional<Location> loop_source(const isa::Program& program, const ProfiledLoop& loop);

// Whether it is source code, and still there.
bool is_readable_source(const std::string& file);

// That line of the file, if it is such.
std::string source_text(const Location& location);

}  // namespace gcnsim::tools
