// The recorder and the Perfetto trace. The page itself is tested in tests/browser.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/process.hpp"
#include "tools/report/json.hpp"
#include "tools/web/page/perfetto.hpp"

namespace gcnsim::tools {
namespace {

constexpr std::string_view kCarryThenScalar = "v_add_u32 v1, vcc, 1, v0\ns_add_u32 s0, s0, 1\n";

Session snippet_session(std::string_view text, uint32_t waves, uint32_t iterations = 1) {
  return Session::from_text(std::string(text), {.gpu = "gfx803", .waves = waves, .iterations = iterations}, "test.s");
}

// The cycles of a wave that its issues and stalls cover, within the window.
sim::Cycle covered(const RecordedWave& wave) {
  sim::Cycle cycles = 0;
  for (const sim::StallEvent& stall : wave.stalls) cycles += stall.end - stall.begin;
  for (const RecordedIssue& issue : wave.issues) {
    cycles += std::max<sim::Cycle>(std::min(issue.cycle + sim::kTurn, wave.end) - std::max(issue.cycle, wave.begin), 0);
  }
  return cycles;
}

TEST(Recorder, AWindowAccountsForEveryCycleOfItsWaves) {
  const Session session =
      snippet_session("ds_read_b32 v1, v0\nv_rcp_f32 v2, v0\ns_waitcnt lgkmcnt(0)\ns_barrier\n", 9, 5000);
  for (const Window window :
       {Window{}, Window{.start = 1001, .instructions = 50}, Window{.start = 7, .instructions = 1}}) {
    const Recording recording = record(session, window);
    EXPECT_EQ(recording.profile.instructions, 9U * 4 * 5000);
    EXPECT_EQ(recording.trace.begin, window.start);
    EXPECT_THAT(recording.trace.instructions,
                testing::AllOf(testing::Ge(window.instructions), testing::Le(window.instructions + 2)));
    EXPECT_LE(recording.trace.accesses.size(), window.footprints);
    ASSERT_EQ(recording.trace.waves.size(), 9U);
    for (const auto& [number, wave] : recording.trace.waves) EXPECT_EQ(covered(wave), wave.end - wave.begin) << number;
  }
}

TEST(Recorder, RefusesAWindowInWhichNothingRuns) {
  const Session session = snippet_session(kCarryThenScalar, 1);
  EXPECT_THROW(record(session, {.start = 24}), InputError);
  EXPECT_THROW(record(session, {.unit = 1}), InputError);
  EXPECT_EQ(record(session, {.start = 23}).trace.end, 24);
}

TEST(Perfetto, HasASliceForEachIssueAndStall) {
  const Session session = snippet_session(kCarryThenScalar, 1);
  const Recording recordings[] = {record(session, {})};
  const Json trace = Json::parse(perfetto_trace(recordings));
  std::vector<std::string> slices;
  for (const Json& event : trace.at("traceEvents")) {
    if (event.at("ph") != "X") continue;
    slices.push_back(
        fmt::format("{} {} {}", event.at("name").get<std::string>(), event.at("ts").dump(), event.at("dur").dump()));
  }
  EXPECT_THAT(slices, testing::UnorderedElementsAre("v_add_u32 0 4", "scalar-write-conflict 4 16", "s_add_u32 20 4"));
}

TEST(Views, NeverReplaceAnInputOrEachOther) {
  const test::TemporaryFolder folder;
  const std::string input = folder.write("a.s", kCarryThenScalar);
  const std::string output = folder.path("out");
  EXPECT_EQ(test::gcnsim({"run", input, "--html", input}).status, 2);
  EXPECT_EQ(test::gcnsim({"run", input, "--html", output, "--perfetto", output}).status, 2);
  EXPECT_EQ(test::gcnsim({"schedule", input, "-o", output, "--html", output}).status, 2);
  EXPECT_EQ(test::file_content(input), kCarryThenScalar);
}

}  // namespace
}  // namespace gcnsim::tools
