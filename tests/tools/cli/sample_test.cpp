#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "gcnsim/gcnsim.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scheduling.hpp"
#include "tools/api/reporter.hpp"

namespace gcnsim::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

// `trips` sets s8 from the workgroup's number in s2. A trip takes the vector ALU 20 times.
class Sample : public testing::Test {
 protected:
  Outcome run(const std::string& trips, std::vector<std::string> flags, const std::string& grid = "6000") {
    const std::string path =
        folder_.write("k.s", kernel_with("gfx900", "s_load_dwordx4 s[4:7], s[0:1], 0\n s_waitcnt 0\n" + trips + R"(
      again:
        .rept 20
          v_fma_f32 v2, v2, v2, v2
        .endr
        s_sub_u32 s8, s8, 1
        s_cbranch_scc0 again)",
                                         false));
    flags.insert(flags.begin(), {"run", path, "--grid", grid, "--block", "256", "--set", "compute_units=4"});
    return gcnsim(flags);
  }

  // The sampled report, which must be near the full one.
  json checked(const std::string& trips) {
    const json full = json::parse(run(trips, {"--json"}).out);
    json sampled = json::parse(run(trips, {"--json", "--sample"}).out);
    EXPECT_EQ(full["sampled"], false);
    EXPECT_EQ(sampled["instructions"], full["instructions"]);
    EXPECT_EQ(sampled["waves"], full["waves"]);
    const double error = sampled["sampled"] == true ? sampled["sample"]["error"].get<double>() : 0;
    EXPECT_LE(error, 0.05);
    EXPECT_NEAR(sampled["cycles"].get<double>() / full["cycles"].get<double>(), 1, error);
    return sampled;
  }

  TemporaryFolder folder_;
};

TEST_F(Sample, EvenWorkgroupsNeedFewTimed) {
  const json report = checked("s_mov_b32 s8, 7");
  EXPECT_EQ(report["sampled"], true);
  EXPECT_EQ(report["sample"]["uneven"], false);
  EXPECT_LT(report["sample"]["workgroups_timed"], 1500);
  // Each SIMD runs a wave of a quarter of the workgroups, and its vector ALU is never idle.
  EXPECT_NEAR(report["cycles"].get<double>(), 1500 * 160 * 4, 20000);
}

TEST_F(Sample, UnevenWorkgroupsAreNoticed) {
  const json rising = checked("s_lshr_b32 s8, s2, 8");
  EXPECT_EQ(rising["sample"]["uneven"], true);
  const json even = json::parse(run("s_mov_b32 s8, 12", {"--json", "--sample"}).out);
  EXPECT_GT(rising["sample"]["workgroups_timed"].get<double>(), 1.4 * even["sample"]["workgroups_timed"].get<double>());
  checked("s_cmp_eq_u32 s2, 4321\n s_cselect_b32 s8, 9000, 3");
}

TEST_F(Sample, EveryOutputSaysSo) {
  const Outcome text = run("s_mov_b32 s8, 1", {"--sample", "--html", folder_.path("page.html")});
  EXPECT_THAT(text.out, testing::ContainsRegex("cycles +about [0-9,]+.*\nsampled +[0-9,]+ of 6,000 workgroups timed"));
  EXPECT_THAT(file_content(folder_.path("page.html")), HasSubstr("The figures are extrapolated from"));
}

TEST_F(Sample, SaysWhyItTimedEverything) {
  EXPECT_THAT(run("s_mov_b32 s8, 1", {"--sample"}, "50").out, HasSubstr("it is little longer"));
  const std::string queue =
      "v_mov_b32 v1, 0\n global_atomic_add v2, v1, v1, s[6:7] glc\n s_waitcnt 0\n v_readfirstlane_b32 s8, v2";
  const json report = json::parse(run(queue, {"--sample", "--json"}).out);
  EXPECT_EQ(report["sampled"], false);
  EXPECT_THAT(report["assumptions"].back(), HasSubstr("share out their work"));
}

TEST_F(Sample, HasNoResults) {
  for (const char* flag : {"--registers", "--functional", "--timeline"}) {
    const Outcome refused = run("s_mov_b32 s8, 1", {"--sample", flag});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("--sample"));
  }
  const Session session =
      Session::open(folder_.path("k.s"), {.figures = {{"compute_units", 4}}, .grid = Dimensions{20000}});
  const RunResult sampled = session.run({.sample = true});
  EXPECT_TRUE(sampled.sampled);
  EXPECT_THROW(sampled.buffer("1"), InputError);
  EXPECT_THROW(session.run({.results = false}).buffer("1"), InputError);
}

TEST(LongRun, IsForeseenFromTheWavesThatHaveStarted) {
  EXPECT_EQ(tools::minutes_to_expect({.done = 0, .total = 2000, .started = 100}, 3), 2);
  EXPECT_EQ(tools::minutes_to_expect({.done = 300, .total = 2000, .started = 400}, 3), std::nullopt);
  // No sample would be shorter.
  EXPECT_EQ(tools::minutes_to_expect({.done = 0, .total = 2000, .started = 2000}, 100), std::nullopt);
}

}  // namespace
}  // namespace gcnsim::test
