#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

// 32 cycles as it is, and 16 with the scalar move first.
constexpr std::string_view kConflict =
    "v_cmp_eq_u32 vcc, 0, v0\ns_mov_b32 s0, 1\nv_cndmask_b32 v1, 0, v0, vcc\nv_mov_b32 v2, v1\n";

TEST(ScheduleCommand, ReportsGainMovesBoundAndProof) {
  const TemporaryFolder folder;
  const Outcome outcome =
      gcnsim({"schedule", folder.write("in.s", kConflict), "--gpu", "gfx900", "-o", folder.path("out.s")});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  for (const char* const part : {"32 -> 16 cycles", "simulated", "scalar-write-conflict", "1 instruction moved",
                                 "under 16 cycles", "Verified:"}) {
    EXPECT_THAT(outcome.out, HasSubstr(part));
  }
  EXPECT_THAT(file_content(folder.path("out.s")), testing::StartsWith("s_mov_b32 s0, 1\n"));
}

TEST(ScheduleCommand, HasThePromisedJsonKeys) {
  EXPECT_THAT(
      gcnsim({"schedule", "-", "--gpu", "gfx900", "--json"}, kConflict).out,
      ContainsRegex(
          R"("before":\{"cycles":32,"occupancy":10,"stalls":\{"scalar-write-conflict":16\}.*"after":\{"cycles":16.*"verified":true)"));
}

TEST(ScheduleCommand, WillNotOverwriteItsInput) {
  const TemporaryFolder folder;
  const std::string path = folder.write("in.s", kConflict);
  EXPECT_EQ(gcnsim({"schedule", path, "-o", path}).status, 2);
  EXPECT_EQ(file_content(path), kConflict);
}

TEST(ScheduleCommand, FallsBackToAnEstimateIfTheInputNeverEnds) {
  const Outcome outcome = gcnsim({"schedule", "-", "--gpu", "gfx900", "--max-cycles", "1000"},
                                 "again:\n" + std::string(kConflict) + "s_branch again\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("(estimated)"));
  EXPECT_THAT(outcome.out, HasSubstr("does not run to its end"));
}

TEST(ScheduleCommand, ListsEveryOrderOfASmallBlock) {
  const std::string report = gcnsim({"schedule", "-", "--gpu", "gfx900", "--orders", "9"}, kConflict).out;
  EXPECT_THAT(report,
              ContainsRegex("all legal orders.*1\\. 16 cycles.*2\\. 24 cycles.*3\\. 28 cycles.*4\\. 32 cycles"));
  EXPECT_THAT(report, testing::Not(HasSubstr("5. ")));
  EXPECT_THAT(report, ContainsRegex("random legal orders: best 16, median [0-9]+, worst 32"));
}

TEST(ScheduleCommand, DrawsTheGraphWithItsCriticalPath) {
  const std::string graph = gcnsim({"schedule", "-", "--gpu", "gfx900", "--graph", "-"}, kConflict).out;
  EXPECT_THAT(graph, HasSubstr("b0_0_0 -> b0_0_2 [label=\"vcc +4\", color="));
  EXPECT_THAT(graph, HasSubstr("b0_0_1 [label=\"2: s_mov_b32 s0, 1\"];"));
}

TEST(ScheduleCommand, CompilerOutputReassemblesAndComputesTheSame) {
  const TemporaryFolder folder;
  const std::string in = folder.path("in.s");
  const std::string out = folder.path("out.s");
  for (const auto& [name, target] : {std::pair<std::string, std::string>{"triad", "gfx803"},
                                     {"gemm_tiled", "gfx900"},
                                     {"softmax", "gfx90a"},
                                     {"spmv_ell", "gfx942"},
                                     {"dot_product", "gfx600"}}) {
    SCOPED_TRACE(name);
    const std::string launch = "traces/corpus/" + name + ".yaml";
    ASSERT_EQ(run_process({"traces/corpus/compile", target, "traces/corpus/" + name + ".cl", "-o", in}).status, 0);
    const Outcome outcome = gcnsim({"schedule", in, "--launch", launch, "--waves", "4", "--rename", "--pipeline",
                                    "--effort", "1", "-o", out, "--json"});
    EXPECT_THAT(outcome.out, ContainsRegex(R"("changed":true.*"rejections":\[\])"));
    EXPECT_EQ(run_process({llvm_tool("llvm-mc"), "-triple=amdgcn-amd-amdhsa", "-mcpu=" + target, "-filetype=obj", "-o",
                           folder.path("out.o"), out})
                  .err,
              "");
    EXPECT_EQ(gcnsim({"check", out}).status, 0);
    EXPECT_EQ(gcnsim({"compare", in, out, "--launch", launch}).status, 0);
  }
}

}  // namespace
}  // namespace gcnsim::test
