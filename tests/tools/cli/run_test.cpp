#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kConflict = "; gfx900\nv_add_co_u32 v1, vcc, 5, v0\ns_mov_b32 s0, 7\n";

nlohmann::json run_json(std::vector<std::string> options, std::string_view text) {
  options.insert(options.begin(), {"run", "-", "--json"});
  const Outcome outcome = gcnsim(options, text);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  return nlohmann::json::parse(outcome.out);
}

TEST(Run, JsonHasTheFixedKeys) {
  const nlohmann::json report = run_json({"--registers", "--set", "clock_mhz=1000"}, kConflict);
  EXPECT_EQ(report["schema"], 1);
  EXPECT_EQ(report["gpu"], "vega64");
  EXPECT_EQ(report["waves"], 1);
  EXPECT_EQ(report["instructions"], 2);
  EXPECT_EQ(report["cycles"], 24);
  EXPECT_DOUBLE_EQ(report["seconds"], 24e-9);
  EXPECT_EQ(report["occupancy"], 10);
  EXPECT_EQ(report["stalls"].dump(), R"({"scalar-write-conflict":16})");
  EXPECT_EQ(report["lines"][1].dump(),
            R"({"culprits":{"scalar-write-conflict":2},"executed":1,"first_issue":20,"line":3,)"
            R"("stalls":{"scalar-write-conflict":16},"text":"s_mov_b32 s0, 7"})");
  EXPECT_EQ(report["registers"]["s"][0], 7);
  EXPECT_EQ(report["registers"]["v"][1][63], 68);
  EXPECT_EQ(report["registers"]["exec"], UINT64_MAX);
  EXPECT_TRUE(report["findings"].empty());
}

TEST(Run, IterationsRepeatTheBodyAndEndItOnce) {
  for (const std::string mode : {"--warm", "--functional"}) {
    const nlohmann::json report =
        run_json({"--gpu", "gfx900", "--iterations", "10", "--registers", mode}, "v_add_u32 v0, 2, v0\ns_endpgm\n");
    EXPECT_EQ(report["instructions"], 11);
    EXPECT_EQ(report["registers"]["v"][0][1], 21);
  }
}

TEST(Run, TheReportNamesCauseAndCulpritAndFitsATerminal) {
  const Outcome outcome = gcnsim({"run", "traces/examples/checksum.s", "--timeline", "--quarters", "--registers"});
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("bottleneck"), HasSubstr("vector-memory-wait"),
                                 HasSubstr("scalar-write-conflict"), Not(HasSubstr("\x1b"))));
  std::istringstream lines(outcome.out);
  for (std::string line; std::getline(lines, line);) EXPECT_LE(line.size(), 100U) << line;
}

TEST(Run, TheTimelineShowsTurnsAndQuarters) {
  const std::string out = gcnsim({"run", "-", "--waves", "2", "--quarters"}, kConflict).out;
  EXPECT_THAT(out, HasSubstr("wave 1    SIMD 1  VccccS\n"));
  EXPECT_THAT(out, HasSubstr("SIMD 0  stage 1   a0 a1 a2 a3\nSIMD 0  stage 2      a0 a1 a2 a3\n"));
  EXPECT_THAT(out, HasSubstr("SIMD 1  stage 1      a0 a1 a2 a3\n"));
}

TEST(Run, BadAccessPatternsAreSaidInWords) {
  const std::string out =
      gcnsim({"run", "-", "--gpu", "vega64"}, "v_lshlrev_b32 v1, 12, v0\nglobal_load_dword v2, v1, s[2:3]\n").out;
  EXPECT_THAT(out, HasSubstr("lanes are 4096 bytes apart: 64 lines per load, 6% of the bytes used"));
  EXPECT_THAT(out, HasSubstr("never sets, taken as 0: s[2:3] (line 2)"));
  EXPECT_THAT(gcnsim({"run", "-"}, "v_lshlrev_b32 v1, 7, v0\nds_read_b32 v2, v1\n").out,
              HasSubstr("32-way bank conflict"));
}

TEST(Run, DumpsRawAndNumpyButNeverOverAnInput) {
  const TemporaryFolder folder;
  const std::string launch = folder.write("l.yaml", "args: [{name: x, type: u8, count: 3, fill: 65}]");
  const std::vector<std::string> command = {"run", "-", "--launch", launch, "--dump"};
  const auto dump = [&](const std::string& request) {
    std::vector<std::string> all = command;
    all.push_back(request);
    return gcnsim(all, "s_nop 0");
  };
  ASSERT_EQ(dump("x=" + folder.path("x.bin")).status, 0);
  EXPECT_EQ(file_content(folder.path("x.bin")), "AAA");
  ASSERT_EQ(dump("0=" + folder.path("x.npy")).status, 0);
  EXPECT_THAT(file_content(folder.path("x.npy")),
              AllOf(testing::SizeIs(131), HasSubstr("{'descr': '|u1', 'fortran_order': False, 'shape': (3,), }")));
  EXPECT_THAT(dump("y=y.bin").err, HasSubstr("the buffers are x"));
  EXPECT_EQ(dump("x=" + launch).status, 2);
  EXPECT_THAT(file_content(launch), HasSubstr("args"));
}

TEST(Run, ARunawayKernelStopsWithItsWaveAndLine) {
  for (const std::string mode : {"--warm", "--functional"}) {
    const Outcome outcome = gcnsim({"run", "-", "--max-cycles", "1000", mode}, "s_nop 0\nspin: s_branch spin\n");
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr(":2:7: error: wave 0"), HasSubstr("--max-cycles")));
    EXPECT_EQ(outcome.out, "");
  }
}

TEST(Run, AWaveThatCanNeverMoveOnIsADeadlock) {
  const std::string spin =
      "spin: ds_read_b32 v2, v1\ns_waitcnt lgkmcnt(0)\nv_cmp_eq_u32 vcc, 0, v2\ns_cbranch_vccnz spin\n";
  for (const std::string mode : {"--warm", "--functional"}) {
    const Outcome outcome = gcnsim({"run", "-", "--waves", "3", mode}, spin);
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("error: wave 0, lane 0"), HasSubstr("deadlock")));
  }
  EXPECT_EQ(gcnsim({"run", "-"}, "again: s_add_u32 s0, s0, 1\ns_cmp_lt_u32 s0, 3000000\ns_cbranch_scc1 again").status,
            0);
}

TEST(Run, BadUsageExitsWithTwoAndAWayOut) {
  for (const auto& [options, hint] :
       std::vector<std::pair<std::vector<std::string>, std::string>>{{{"--gpu", "rtx4090"}, "mi300x"},
                                                                     {{"--gpu", "gfx1100"}, "RDNA"},
                                                                     {{"--set", "clock=1"}, "gcnsim gpus"},
                                                                     {{"--waves", "0"}, "from 1"},
                                                                     {{"--defsym", "N"}, "NAME=INTEGER"},
                                                                     {{"--grid", "2,x"}, "whole number"},
                                                                     {{"--kernel", "absent"}, "no kernel is named"},
                                                                     {{"--frobnicate"}, "gcnsim run --help"}}) {
    std::vector<std::string> command = {"run", "-"};
    command.insert(command.end(), options.begin(), options.end());
    const Outcome outcome = gcnsim(command, "s_nop 0");
    EXPECT_EQ(outcome.status, 2) << hint;
    EXPECT_THAT(outcome.err, HasSubstr(hint));
  }
}

}  // namespace
}  // namespace gcnsim::test
