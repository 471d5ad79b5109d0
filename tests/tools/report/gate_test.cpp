#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// Two lines each, with one finding on the second.
const std::string kUnwaited = "ds_read_b32 v1, v0\nv_mov_b32 v2, v1";
const std::string kEarlyDpp = "v_mov_b32 v3, 1\nv_mov_b32 v4, v3 row_shl:1";
const std::string kOnlyWarned = "ds_write_b32 v0, v0\ns_barrier";

class Gate : public testing::Test {
 protected:
  // In the folder, so that files are named as users name them.
  Outcome check(std::vector<std::string> words, const std::string& within = "") const {
    words.insert(words.begin(), {"env", "-C", folder_.path(within), build_directory() / "bin/gcnsim", "check", "--gpu",
                                 "gfx900", "--no-notes"});
    return run_process(words);
  }

  std::vector<int> lines_told(const std::string& source) {
    folder_.write("k.s", source);
    const Outcome outcome = check({"k.s", "--json"});
    EXPECT_EQ(outcome.err, "");
    report_ = json::parse(outcome.out);
    std::vector<int> lines;
    for (const json& finding : report_["findings"]) lines.push_back(finding["line"]);
    return lines;
  }

  TemporaryFolder folder_;
  json report_;
};

TEST_F(Gate, OneRuleDoesNotBuryTheRest) {
  folder_.write("k.s", ".rept 5000\n" + kUnwaited + "\n.endr\n" + kEarlyDpp);
  const std::string text = check({"k.s"}).out;
  EXPECT_THAT(text, AllOf(HasSubstr("[missing-wait] 5,000 errors"), HasSubstr("4,980 more"),
                          HasSubstr("\nk.s:6:1: error: `v_mov_b32 v4"), HasSubstr("5,001 errors")));
  EXPECT_LT(std::ranges::count(text, '\n'), 70);
  EXPECT_GT(std::ranges::count(check({"k.s", "--all"}).out, '\n'), 5000);
  EXPECT_EQ(json::parse(check({"k.s", "--json"}).out)["rules"], json::parse(R"([
      {"rule": "missing-wait", "severity": "error", "count": 5000},
      {"rule": "dpp-source", "severity": "error", "count": 1}])"));
}

TEST_F(Gate, PlacesBothInstructionsInsideAnInclude) {
  folder_.write("body.inc", kUnwaited);
  folder_.write("k.s", ".include \"body.inc\"");
  EXPECT_THAT(check({"k.s"}).out,
              HasSubstr("  expanded from body.inc:2:1\n  the other instruction is expanded from body.inc:1:1\n"));
}

TEST_F(Gate, ABadFileDoesNotStopTheOthers) {
  folder_.write("good.s", "s_endpgm");
  folder_.write("bad.s", "v_nonsense");
  folder_.write("wrong.s", kUnwaited);
  EXPECT_EQ(check({"good.s", "./good.s"}).status, 0);
  EXPECT_EQ(check({"wrong.s", "good.s"}).status, 1);
  const Outcome outcome = check({"bad.s", "absent.s", "wrong.s", "good.s", "--json"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("bad.s:1:1: error"), HasSubstr("absent.s: error")));
  const json report = json::parse(outcome.out);
  EXPECT_EQ(report["kernels"], 2);
  EXPECT_EQ(report["findings"].at(0)["file"], "wrong.s");
  EXPECT_TRUE(report["files"].at(0)["failure"].is_string());
  EXPECT_EQ(json::parse(check({"bad.s", "--json"}).out)["error"]["file"], "bad.s");
  EXPECT_EQ(check({}).status, 2);
}

TEST_F(Gate, DisablesRulesByName) {
  folder_.write("k.s", kUnwaited + "\n" + kEarlyDpp);
  EXPECT_EQ(check({"--disable", "dpp-source", "k.s"}).status, 1);
  EXPECT_EQ(check({"--disable", "dpp-source", "--disable", "missing-wait", "k.s"}).status, 0);
  EXPECT_THAT(check({"k.s", "--disable", "dpp-source,missing-wait"}).out, HasSubstr("2 of disabled rules"));
  const Outcome typo = check({"k.s", "--disable", "dpp"});
  EXPECT_EQ(typo.status, 2);
  EXPECT_THAT(typo.err, AllOf(HasSubstr("'dpp'"), HasSubstr("dpp-source"), HasSubstr("race")));
}

TEST_F(Gate, WerrorLetsWarningsFail) {
  folder_.write("k.s", kOnlyWarned);
  EXPECT_EQ(check({"k.s"}).status, 0);
  EXPECT_EQ(check({"k.s", "--werror"}).status, 1);
}

TEST_F(Gate, ACommentSuppressesOneRuleOnOneLine) {
  for (const char* comment : {" ; gcnsim: ignore missing-wait", " // gcnsim:ignore race, missing-wait -- it is dead",
                              " /* gcnsim: ignore */", " ; a copy; GCNSIM: ignore missing-wait\r"}) {
    EXPECT_THAT(lines_told(fmt::format("{0}{1}\n{0}", kUnwaited, comment)), ElementsAre(4)) << comment;
    EXPECT_EQ(report_["suppressed"], 1);
  }
  EXPECT_THAT(lines_told(kUnwaited + " ; gcnsim: ignore dpp-source"), ElementsAre(2));
  EXPECT_THAT(lines_told("ds_read_b32 v1, v0\n; gcnsim: ignore missing-wait\n\nv_mov_b32 v2, v1"), IsEmpty());
  EXPECT_THAT(lines_told(".ident \"; gcnsim: disable\"\n" + kUnwaited), ElementsAre(3));
  folder_.write("k.s", kUnwaited + " ; gcnsim: ignore missing-wiat");
  EXPECT_THAT(check({"k.s"}).err, HasSubstr("k.s:2:1: error: no rule is named 'missing-wiat'"));
}

TEST_F(Gate, CommentsSuppressARegion) {
  const std::string both = kUnwaited + "\n" + kEarlyDpp + "\n";
  EXPECT_THAT(lines_told("; gcnsim: disable missing-wait\n" + both + "; gcnsim: enable\n" + both),
              ElementsAre(5, 8, 10));
  EXPECT_THAT(lines_told("; gcnsim: disable\n" + both + "; gcnsim: enable dpp-source\n" + both), ElementsAre(10));
}

TEST_F(Gate, CommentsWorkInMacrosAndIncludes) {
  folder_.write("m.inc", ".macro quiet\n" + kUnwaited + " ; gcnsim: ignore missing-wait\n.endm\n.macro loud\n" +
                             kUnwaited + "\n.endm\n; gcnsim: disable\n" + kEarlyDpp + "\n");
  EXPECT_THAT(lines_told(".include \"m.inc\"\nquiet\nloud\nloud ; gcnsim: ignore missing-wait\n"), ElementsAre(3));
  EXPECT_EQ(report_["suppressed"], 3);
}

TEST_F(Gate, ABaselineExcusesOnlyWhatItLists) {
  folder_.write("src/k.s", kUnwaited + "\n" + kOnlyWarned);
  ASSERT_EQ(check({"src/k.s", "--write-baseline", "known.json"}).status, 0);
  folder_.write("src/k.s", "; moved\ns_mov_b32 s0, 0\nds_read_b32   v1, v0\n\n  v_mov_b32_e32 v2,v1\n" + kOnlyWarned);
  const Outcome moved = check({"k.s", "--baseline", "../known.json", "--werror"}, "src");
  EXPECT_EQ(moved.status, 0);
  EXPECT_THAT(moved.out, HasSubstr("2 known from the baseline"));

  folder_.write("src/k.s", kUnwaited + "\n" + kUnwaited);
  const json copied = json::parse(check({"src/k.s", "--baseline", "known.json", "--json"}).out);
  EXPECT_EQ(copied["errors"], 1);
  EXPECT_EQ(copied["known"], 1);
  EXPECT_EQ(copied["gone"], 1);
  folder_.write("src/other.s", kUnwaited);
  EXPECT_EQ(check({"src/other.s", "--baseline", "known.json"}).status, 1);
}

TEST_F(Gate, AJsonReportServesAsABaseline) {
  folder_.write("k.s", kUnwaited);
  folder_.write("report.json", check({"k.s", "--json"}).out);
  EXPECT_EQ(check({"k.s", "--baseline", "report.json"}).status, 0);
}

TEST_F(Gate, RefusesABadBaseline) {
  folder_.write("k.s", kUnwaited);
  EXPECT_THAT(check({"k.s", "--baseline", "b.json"}).err, HasSubstr("--write-baseline"));
  for (const char* text : {"", "[]", "{\"findings\": 3}", "{\"findings\": [{}]}", "{\"gcnsim_baseline\": 2}"}) {
    folder_.write("b.json", text);
    const Outcome outcome = check({"k.s", "--baseline", "b.json"});
    EXPECT_EQ(outcome.status, 2) << text;
    EXPECT_THAT(outcome.err, HasSubstr("b.json: error: this "));
  }
  EXPECT_EQ(check({"k.s", "absent.s", "--write-baseline", "new.json"}).status, 2);
  EXPECT_FALSE(std::filesystem::exists(folder_.path("new.json")));
}

TEST_F(Gate, WritesSarif) {
  const auto run_of = [&](const std::string& source) {
    folder_.write("my src/k#1.s", source);
    EXPECT_EQ(check({folder_.path("my src/k#1.s"), "--sarif", "out.sarif"}).status, 1);
    const json log = json::parse(file_content(folder_.path("out.sarif")));
    EXPECT_EQ(log["version"], "2.1.0");
    return log["runs"].at(0);
  };
  const json run = run_of(kUnwaited + "\n" + kUnwaited);
  const json& result = run["results"].at(0);
  EXPECT_EQ(result["level"], "error");
  EXPECT_EQ(run["tool"]["driver"]["rules"].at(result["ruleIndex"].get<int>())["id"], "missing-wait");
  const json& place = result["locations"].at(0)["physicalLocation"];
  EXPECT_EQ(place["artifactLocation"]["uri"], "my%20src/k%231.s");
  EXPECT_EQ(place["region"]["startLine"], 2);
  EXPECT_EQ(result["relatedLocations"].at(0)["physicalLocation"]["region"]["startLine"], 1);
  EXPECT_NE(result["partialFingerprints"], run["results"].at(1)["partialFingerprints"]);
  EXPECT_EQ(result["partialFingerprints"],
            run_of("\ns_mov_b32 s0, 0\n" + kUnwaited)["results"].at(0)["partialFingerprints"]);
}

TEST_F(Gate, SarifPlacesAFindingInABinary) {
  const std::string source = folder_.write("k.s", ".globl k\n.type k,@function\nk:\n" + kUnwaited + "\ns_endpgm\n");
  ASSERT_EQ(run_process({llvm_tool("llvm-mc"), "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx900", "-filetype=obj", source,
                         "-o", folder_.path("k.o")})
                .status,
            0);
  const json result = json::parse(check({"k.o", "--sarif", "-"}).out)["runs"].at(0)["results"].at(0);
  EXPECT_THAT(result["message"]["text"].get<std::string>(), HasSubstr("k+0x8"));
  EXPECT_EQ(result["locations"].at(0)["physicalLocation"]["region"], json({{"startLine", 1}}));
}

TEST(StagedWaits, ALaunchSettlesTheStaticWarning) {
  const auto stages = [](const char* wait, const char* last) {
    return gcnsim({"check", "tests/tools/report/lds_stages.s", "--gpu", "gfx942", "--defsym", wait, "--werror", last});
  };
  EXPECT_THAT(stages("W=1", "--waves=1").out, HasSubstr("0 errors, 0 warnings, 0 notes"));
  EXPECT_EQ(stages("W=1", "--no-notes").status, 1);
  const Outcome wrong = stages("W=2", "--waves=1");
  EXPECT_THAT(wrong.out, AllOf(HasSubstr(":12:2: error:"), HasSubstr("(line 7)"), HasSubstr("put `s_waitcnt vmcnt(1)`"),
                               HasSubstr("1 error, 0 warnings"), Not(HasSubstr("put `s_waitcnt vmcnt(0)`"))));
}

TEST(StagedWaits, ALaunchSettlesNothingOnAPathThatItSkips) {
  const Outcome outcome = gcnsim({"check", "-", "--gpu", "gfx942", "--waves", "1", "--no-notes"},
                                 "global_load_lds_dword v1, s[4:5]\ns_cbranch_scc0 end\nds_read_b32 v2, v1\n"
                                 "end: s_waitcnt 0\n");
  EXPECT_THAT(outcome.out, HasSubstr("[lds-load-order] 1 warning"));
}

TEST(StrayLds, IsToldOnce) {
  const Outcome outcome = gcnsim({"check", "-", "--gpu", "gfx900", "--waves", "1", "--json", "--no-notes"},
                                 "v_mov_b32 v1, 0x10000\nds_write_b32 v1, v0\n");
  EXPECT_EQ(json::parse(outcome.out)["findings"].size(), 1U);
}

}  // namespace
}  // namespace gcnsim::test
