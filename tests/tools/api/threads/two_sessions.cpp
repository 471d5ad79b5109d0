// Two Sessions on two threads, and one that both share, give what each gives alone. `tools/dev race` runs this under
// ThreadSanitizer.

#include <gtest/gtest.h>
#include <oneapi/tbb/global_control.h>

#include <gcnsim/gcnsim.hpp>
#include <latch>
#include <thread>

namespace gcnsim {
namespace {

constexpr const char* kSnippet = "traces/examples/checksum.s";

std::vector<std::string> use_everything(const std::string& path, const Options& options, const Session& shared) {
  const Session own = Session::open(path, options);
  const ScheduleResult schedule = own.schedule({.effort = 0, .rename = true, .pipeline = true});
  return {std::to_string(own.run().cycles),
          std::to_string(own.run({.timed = false}).instructions),
          std::to_string(own.check({.races = true}).findings.size()),
          schedule.assembly,
          own.compare(Session::from_text(schedule.assembly, options)).proof,
          std::to_string(shared.sweep({.axes = {{.values = {1, 2}}}}).points.back().cycles),
          shared.schedule({.effort = 1}).assembly};
}

TEST(Threads, TwoSessionsGiveWhatEachGivesAlone) {
#ifdef __SANITIZE_THREAD__
  // The sanitizer cannot see how the system's oneTBB hands work over, so each call stays on its own thread.
  const tbb::global_control no_workers(tbb::global_control::max_allowed_parallelism, 1);
#endif
  const std::array<std::pair<std::string, Options>, 2> inputs{{
      {kSnippet, {.waves = 4}},
      {"traces/questions/tiles/single_16.s",
       {.launch_file = "traces/questions/tiles/launch.yaml", .grid = Dimensions{2}}},
  }};
  // Nothing has been read yet, so the threads also meet in whatever is set up at first use.
  std::array<std::vector<std::string>, 2> together;
  std::optional<Session> shared;
  std::latch opened(2);
  const auto work = [&](size_t side) {
    const Session first = Session::open(kSnippet);
    if (side == 0) shared = first;
    opened.arrive_and_wait();
    together[side] = use_everything(inputs[side].first, inputs[side].second, *shared);
  };
  std::thread other(work, 1);
  work(0);
  other.join();
  for (const size_t side : {0, 1})
    EXPECT_EQ(together[side], use_everything(inputs[side].first, inputs[side].second, *shared));
}

}  // namespace
}  // namespace gcnsim
