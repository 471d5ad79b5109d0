// Double-buffers a loop. With a trip cut into a front F and a back B, and two register sets a and b:
//
//           F>a  exit 1      prologue
//           F>b  exit 2
//   loop:   B(a) F>a exit 3
//           B(b) F>b repeat
//   2:      B(a) B(b) done   epilogues
//   3:      B(b)
//   1:      B(a)
//
// The input's own exit test follows each front, so no trip count is worked out, any count is right, and no load runs
// that the input would not run. More sets extend the pattern. With one, the loop is only rotated, and a load moves up
// as far as the last use of its register.

#include "scheduler/passes/pipeline.hpp"

#include <fmt/format.h>
#include <algorithm>

namespace gcnsim::scheduler {
namespace {

// Where the backs of all sets remain to be run, and where only those up to `last` do.
std::string drain(int last) { return fmt::format("drain{}", last); }
std::string tail(int last) { return fmt::format("tail{}", last); }

}  // namespace

void add_pipelined(Fragment& fragment, const LinearLoop& loop, const LoopStages& stages, const std::string& end) {
  const auto sets = static_cast<int>(stages.fronts.size());
  const double rounds = std::max(loop.trips / sets - loop.entries, loop.entries);
  const double exits = loop.entries / sets;
  for (int set = 0; set < sets; ++set) {
    fragment.start(loop.entries);
    fragment.append(stages.fronts[set]);
    fragment.branch(loop.test, false, set + 1 == sets ? drain(set) : tail(set), 0);
  }
  for (int set = 0; set < sets; ++set) {
    fragment.start(rounds, set == 0 ? "loop" : "");
    fragment.append(stages.backs[set]);
    fragment.append(stages.fronts[set], sets);
    if (set + 1 < sets) fragment.branch(loop.test, false, drain(set), exits);
  }
  fragment.branch(loop.test, true, "loop", rounds - exits);
  // For when the final trip is in set `last`.
  for (int last = sets - 1; last >= 0; --last) {
    fragment.start(exits, drain(last));
    for (int set = last + 1; set < sets; ++set) fragment.append(stages.backs[set], set - sets);
    if (last + 1 < sets) fragment.start(exits, tail(last));
    for (int set = 0; set <= last; ++set) fragment.append((set == last ? stages.last_backs : stages.backs)[set], set);
    if (last > 0) fragment.jump(end);
  }
}

}  // namespace gcnsim::scheduler
