// The library through its installed headers alone.

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>
#include <gcnsim/gcnsim.hpp>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace gcnsim {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

// A scalar instruction waits until 20 cycles after a carry, so this takes 24.
constexpr const char* kCarryThenScalar = "v_add_co_u32 v1, vcc, 1, v0\ns_add_u32 s0, s0, 1\n";
constexpr const char* kEndlessLoop = "again: s_add_u32 s0, s0, 1\ns_branch again\n";
constexpr const char* kScale = R"(
  kernel void scale(global float* y, float by) { y[__builtin_amdgcn_workitem_id_x()] *= by; }
  kernel void other(global int* y) { *y = 1; })";

std::string compiled_scale() {
  return test::run_process({"clang-19", "-x", "cl", "-O2", "-target", "amdgcn-amd-amdhsa", "-mcpu=gfx900", "-nogpulib",
                            "-nogpuinc", "-cl-kernel-arg-info", "-S", "-o", "-", "-"},
                           kScale)
      .out;
}

TEST(Session, RunSaysWhereTheCyclesWent) {
  const RunResult run = Session::from_text(kCarryThenScalar, {.gpu = "vega64", .figures = {{"clock_mhz", 1000}}}).run();
  EXPECT_EQ(run.cycles, 24);
  EXPECT_DOUBLE_EQ(run.seconds, 24e-9);
  EXPECT_EQ(run.bottleneck, "scalar-write-conflict");
  ASSERT_EQ(run.lines.size(), 2U);
  EXPECT_EQ(run.lines[1].location.line, 2U);
  EXPECT_THAT(run.lines[1].stalls,
              ElementsAre(AllOf(Field(&Stall::cause, "scalar-write-conflict"), Field(&Stall::cycles, 16))));
}

TEST(Session, AResultKeepsItsBuffersAfterTheSessionIsGone) {
  const Options options{.kernel = "scale",
                        .grid = Dimensions{1},
                        .block = Dimensions{64},
                        .arguments = {{"y", "{type: f32, count: 64, fill: iota}"}, {"by", 2.0}}};
  for (const bool timed : {true, false}) {
    const RunResult run = Session::from_text(compiled_scale(), options).run({.timed = timed});
    std::array<float, 64> y{};
    ASSERT_EQ(run.buffer("y").size(), sizeof y);
    std::memcpy(y.data(), run.buffer("y").data(), sizeof y);
    EXPECT_EQ(y[21], 42);
    EXPECT_EQ(run.cycles != 0, timed);
  }
}

TEST(Session, CheckFindsAMissingWaitUnlessItsRuleIsDisabled) {
  const Session session = Session::from_text("ds_read_b32 v1, v0\nv_mov_b32 v2, v1\n");
  EXPECT_THAT(session.check().findings,
              ElementsAre(AllOf(Field(&Finding::rule, "missing-wait"), Field(&Finding::severity, Severity::error))));
  EXPECT_TRUE(session.check({.disabled_rules = {"missing-wait"}}).findings.empty());
}

TEST(Session, AScheduleComparesAsFasterAndProved) {
  const Session before = Session::from_text(kCarryThenScalar);
  const ScheduleResult schedule = before.schedule();
  EXPECT_EQ(schedule.kernels.at(0).cycles_before, 24);
  EXPECT_EQ(schedule.kernels.at(0).cycles_after, 8);
  const CompareResult same = before.compare(Session::from_text(schedule.assembly));
  EXPECT_TRUE(same.proved);
  EXPECT_DOUBLE_EQ(same.speedup, 3);
  const CompareResult other = before.compare(Session::from_text("v_add_co_u32 v1, vcc, 2, v0\ns_add_u32 s0, s0, 1\n"));
  EXPECT_FALSE(other.same_results);
  EXPECT_FALSE(other.proved);
}

TEST(Session, SweepRunsTheProductAndReportsAFailureInItsPoint) {
  using enum SweepAxis::Kind;
  const Session session = Session::from_text(".rept N\nv_nop\n.endr\n", {.symbols = {{"N", 1}}});
  const SweepResult sweep = session.sweep({.axes = {{symbol, "N", {2, 5}}, {iterations, "", {1, 10, 0}}}});
  std::vector<int64_t> cycles(sweep.points.size());
  std::ranges::transform(sweep.points, cycles.begin(), &SweepPoint::cycles);
  EXPECT_THAT(cycles, ElementsAre(8, 80, 0, 20, 200, 0));
  EXPECT_THAT(sweep.points[2].error, HasSubstr("Options::iterations"));
}

TEST(Session, AgreesWithTheCommandLine) {
  const char* path = "traces/examples/checksum.s";
  const auto printed = nlohmann::json::parse(test::gcnsim({"run", path, "--waves", "5", "--json"}).out);
  EXPECT_EQ(Session::open(path, {.waves = 5}).run().cycles, printed["cycles"]);
  EXPECT_EQ(Session::open(path).schedule().assembly, test::gcnsim({"schedule", path, "-o", "-"}).out);
}

TEST(Session, MessagesNameOptionsAndNoFlag) {
  const std::string two_kernels = compiled_scale();
  const std::pair<std::function<void()>, const char*> failures[] = {
      {[&] { Session::from_text(two_kernels).run(); }, "Options::kernel"},
      {[&] { Session::from_text(two_kernels, {.kernel = "scale", .arguments = {{"z", 1}}}).run(); },
       "Options::arguments"},
      {[&] { Session::from_text(two_kernels, {.kernel = "scale", .arguments = {{"y", "{size: 1}"}}}); },
       "Options::arguments"},
      {[&] { Session::from_text(two_kernels, {.kernel = "scale", .iterations = 2}).run(); }, "Options::iterations"},
      {[&] { Session::from_text(two_kernels, {.gpu = "hd7970"}); }, "Options::gpu"},
      {[] { Session::from_text(".include \"absent.inc\""); }, "Options::include_directories"},
      {[] { Session::from_text(".if N\n.endif"); }, "Options::symbols"},
      {[] { Session::from_text("v_nop", {.grid = Dimensions{0}}); }, "Options::grid"},
      {[] { Session::from_text("v_nop").run().buffer("y"); }, "Options::launch_file"},
      {[] { Session::from_text("v_nop").schedule({.effort = 10}); }, "ScheduleOptions::effort"},
      {[] { Session::from_text("v_nop").schedule({.range = "absent"}); }, "ScheduleOptions::range"},
  };
  for (const auto& [fail, option] : failures) {
    EXPECT_THAT(fail, testing::ThrowsMessage<InputError>(AllOf(HasSubstr(option), Not(HasSubstr("--")))));
  }
  EXPECT_THAT([] { Session::from_text(kEndlessLoop, {.max_cycles = 100}).run(); },
              testing::ThrowsMessage<KernelFault>(HasSubstr("raise Options::max_cycles")));
  EXPECT_THAT(Session::from_text("v_nop").run().assumptions, testing::Each(Not(HasSubstr("--"))));
}

TEST(Session, EveryCallReportsProgressAndStopsWhenAsked) {
  const Session endless = Session::from_text(kEndlessLoop, {.max_cycles = 60'000'000'000});
  const std::function<void(const Monitor&)> calls[] = {
      [&](const Monitor& monitor) { endless.run({.monitor = monitor}); },
      [&](const Monitor& monitor) { endless.run({.timed = false, .monitor = monitor}); },
      [&](const Monitor& monitor) { endless.check({.races = true, .monitor = monitor}); },
      [&](const Monitor& monitor) { endless.compare(endless, {.monitor = monitor}); },
      [&](const Monitor& monitor) { endless.schedule({.monitor = monitor}); },
      [&](const Monitor& monitor) {
        Session::from_text("v_nop").sweep({.axes = {{.values = std::vector<Setting>(1000, 1)}}, .monitor = monitor});
      },
  };
  for (const auto& call : calls) {
    std::stop_source source;
    EXPECT_THROW(call({[&](const Progress&) { source.request_stop(); }, source.get_token()}), Cancelled);
  }
}

TEST(Session, TheAssemblerNeedsNothingOfTheProgramsSignalsAndLeavesNoChild) {
  const auto before = std::signal(SIGCHLD, SIG_IGN);
  EXPECT_EQ(Session::from_text("v_nop").run().cycles, 4);
  const std::string deep = "v_nop\ns_mov_b32 s0, " + std::string(1 << 20, '(');
  EXPECT_THAT([&] { Session::from_text(deep); }, testing::ThrowsMessage<InputError>(HasSubstr("input.s:2:")));
  std::signal(SIGCHLD, before);
  Session::from_text("v_nop");
  EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1);
}

}  // namespace
}  // namespace gcnsim
