#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using testing::HasSubstr;

Outcome check_case(const std::string& name, const std::string& target) {
  return gcnsim({"check", "tests/isa/check/cases/" + name + ".s", "--gpu", target, "--no-notes"});
}

TEST(CheckCommand, NamesBothInstructionsAndTheFix) {
  const Outcome outcome = check_case("missing_wait", "gfx942");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(outcome.out, HasSubstr("missing_wait.s:4:1: error: `v_add_u32 v5, 1, v4` reads v4 while "
                                     "`global_load_dword v4, v1, s[2:3]` (line 3) may still be loading it; "
                                     "put `s_waitcnt vmcnt(0)` before it\n"));
  EXPECT_THAT(outcome.out, HasSubstr(":6:1: error: `s_mov_b32 s8, 9` overwrites s8"));
  EXPECT_THAT(outcome.out, HasSubstr("2 errors, 0 warnings"));
}

TEST(CheckCommand, CountsWaitStates) {
  const Outcome outcome = check_case("dpp_short", "gfx900");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out,
              HasSubstr("needs 2 wait states after `v_add_u32 v1, 1, v1` (line 5) because of v1, and has 1"));
}

TEST(CheckCommand, PassesTheCleanCases) {
  for (const char* name : {"no_false_alarm", "counted_waits", "bank_conflict"}) {
    EXPECT_THAT(check_case(name, "gfx942").out, HasSubstr("0 errors, 0 warnings")) << name;
  }
  for (const char* name : {"dpp_spare", "scc_chain", "sdwa_dst"}) {
    EXPECT_THAT(check_case(name, "gfx900").out, HasSubstr("0 errors, 0 warnings")) << name;
  }
}

TEST(CheckCommand, AWarningDoesNotFail) {
  const Outcome outcome =
      gcnsim({"check", "-", "--gpu", "gfx900", "--json"},
             "v_xor_b32 v5, v0, v0 row_shl:4 bound_ctrl:0\nv_xor_b32 v5, v0, v5 row_shl:8 bound_ctrl:0\n");
  EXPECT_EQ(outcome.status, 0);
  const nlohmann::json report = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(report["kernels"], 1);
  EXPECT_EQ(report["findings"].at(0)["kind"], "hazard");
  EXPECT_EQ(report["findings"].at(0)["severity"], "warning");
  EXPECT_EQ(report["findings"].at(0)["line"], 2);
}

TEST(CheckCommand, ALaunchFindsRaces) {
  const std::string snippet = "v_lshlrev_b32 v1, 2, v0\nds_read_b32 v2, v1\nds_write_b32 v1, v0\n";
  EXPECT_EQ(gcnsim({"check", "-", "--gpu", "gfx900"}, snippet).status, 0);
  const Outcome outcome = gcnsim({"check", "-", "--gpu", "gfx900", "--waves", "2"}, snippet);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("LDS address 0x0"));
}

class ShippedCode : public testing::TestWithParam<const char*> {};

TEST_P(ShippedCode, RocrandHasNoError) {
  const Outcome outcome =
      gcnsim({"check", "/usr/lib/x86_64-linux-gnu/librocrand.so.1", "--gpu", GetParam(), "--json", "--no-notes"});
  ASSERT_EQ(outcome.err, "");
  const nlohmann::json report = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(report["kernels"], 80);
  EXPECT_EQ(report["findings"], nlohmann::json::array());
}

INSTANTIATE_TEST_SUITE_P(Targets, ShippedCode, testing::Values("gfx803", "gfx900", "gfx906", "gfx908", "gfx90a"));

}  // namespace
}  // namespace gcnsim::test
