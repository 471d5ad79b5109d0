#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using testing::HasSubstr;

Outcome compare_texts(const std::string& a, const std::string& b, const std::vector<std::string>& options = {}) {
  const TemporaryFolder folder;
  std::vector<std::string> arguments{"compare", folder.write("a.s", a), folder.write("b.s", b), "--gpu", "gfx900"};
  arguments.insert(arguments.end(), options.begin(), options.end());
  return gcnsim(arguments);
}

TEST(CompareCommand, AReorderingIsFasterAndProved) {
  const std::string carry = "v_add_co_u32 v1, vcc, v0, v0\n";
  const std::string scalar = "s_mov_b32 s0, 1\n";
  const Outcome outcome = compare_texts(carry + scalar, scalar + carry, {"--json"});
  EXPECT_EQ(outcome.status, 0);
  const auto report = nlohmann::json::parse(outcome.out);
  EXPECT_GT(report["a"]["cycles"], report["b"]["cycles"]);
  EXPECT_GT(report["a"]["stalls"]["scalar-write-conflict"], 0);
  EXPECT_EQ(report["same_results"], true);
  EXPECT_EQ(report["proved"], true);
}

TEST(CompareCommand, EqualResultsAreNotAProof) {
  const Outcome outcome = compare_texts("v_add_u32 v1, v0, v0", "v_lshlrev_b32 v1, 1, v0");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("Compared: registers v1, written memory."));
  EXPECT_THAT(outcome.out, HasSubstr("Shown for this launch only"));
}

TEST(CompareCommand, SaysWhichSideReachesOutsideItsLds) {
  const std::string write = "v_mov_b32 v1, 0xfffc\nds_write_b32 v1, v0";
  const Outcome outcome = compare_texts(write + " offset:4", write + " offset:8");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("B reaches outside its LDS in 1 instruction"));
  EXPECT_THAT(outcome.out, HasSubstr("writes byte 65540"));
  EXPECT_THAT(outcome.out, testing::Not(HasSubstr("wait states")));
  const auto report = nlohmann::json::parse(compare_texts(write, write + " offset:8", {"--json"}).out);
  EXPECT_TRUE(report["a"]["findings"].empty());
  EXPECT_EQ(report["b"]["findings"][0]["kind"], "stray-access");
}

TEST(CompareCommand, DifferentRegistersFail) {
  const Outcome outcome = compare_texts("v_add_u32 v1, v0, v0", "v_mul_u32_u24 v1, v0, v0");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("v1 differs, first in lane 1: 0x2 against 0x1"));
}

TEST(CompareCommand, DifferentMemoryFails) {
  const Outcome outcome =
      compare_texts("global_store_dword v[2:3], v0, off", "global_store_dword v[2:3], v0, off offset:8");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("memory differs"));
}

TEST(CompareCommand, TheClockIsNoDifference) {
  const std::string clock = "s_memtime s[0:1]\ns_waitcnt lgkmcnt(0)";
  EXPECT_EQ(compare_texts(clock, "s_nop 7\n" + clock).status, 0);
}

TEST(CompareCommand, OneFileWithTwoSettingsShowsTheAccessPattern) {
  const Outcome outcome =
      gcnsim({"compare", "-", "--gpu", "gfx900", "--defsym", "SHIFT=2", "--defsym-b", "SHIFT=8"},
             "v_lshlrev_b32 v1, SHIFT, v0\nglobal_load_dword v2, v1, s[0:1]\ns_waitcnt vmcnt(0)\nv_mov_b32 v1, 0\n");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("lanes are 256 bytes apart: 64.0 lines an access, 6% of their bytes used"));
}

TEST(CompareCommand, OneFileAloneIsBadUsage) {
  const Outcome outcome = gcnsim({"compare", "-"}, "s_nop 0");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("--kernel-b"));
}

}  // namespace
}  // namespace gcnsim::test
