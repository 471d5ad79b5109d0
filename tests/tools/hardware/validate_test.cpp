#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "gcnsim/error.hpp"
#include "tests/support/process.hpp"
#include "tools/hardware/validate/row_results.hpp"

namespace gcnsim::test {
namespace {

using testing::HasSubstr;

nlohmann::json report_of(std::vector<std::string> arguments) {
  arguments.emplace_back("--json");
  const Outcome outcome = gcnsim(arguments);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  return nlohmann::json::parse(outcome.out);
}

nlohmann::json validate(std::initializer_list<const char*> patterns) {
  std::vector<std::string> arguments = {"validate"};
  for (const char* pattern : patterns) arguments.insert(arguments.end(), {"--only", pattern});
  return report_of(arguments);
}

TEST(Variables, EvaluateFormulasAndExpandTexts) {
  tools::Variables variables;
  variables.set("n", 1000);
  variables.set("groups", "ceil(n / 256)");
  variables.set("text", "grid: [${groups}] of $n, ${2 + 3 * (n < 1e4) - max(1, min(4, 2)) / 4}");
  EXPECT_EQ(variables.text("text"), "grid: [4] of 1000, 4.5");
  variables.set("loop", "loop + 1");
  for (const char* formula : {"loop", "missing", "1 +", "(1", "1 2", "floor(1, 2)"}) {
    EXPECT_THROW(variables.evaluate(formula), InputError) << formula;
  }
}

TEST(Validate, SummarisesAbsoluteErrors) {
  const std::vector<tools::RowResult> rows = {{.hardware = 10, .model = 10},
                                              {.hardware = 10, .model = 9},
                                              {.hardware = 10, .model = 13},
                                              {.hardware = 10, .model = 2}};
  const tools::ErrorSummary errors = tools::summarise(rows);
  EXPECT_EQ(errors.exact, 1);
  EXPECT_NEAR(errors.median, 0.2, 1e-12);
  EXPECT_NEAR(errors.mean, 0.3, 1e-12);
  EXPECT_NEAR(errors.worst, 0.8, 1e-12);
}

TEST(Validate, EveryRowHasAnIdOfItsOwnAndCreditsItsSource) {
  std::set<std::string> ids;
  for (const tools::Measurement& row : tools::published_measurements()) {
    EXPECT_TRUE(ids.insert(row.id).second) << row.id;
    EXPECT_NE(row.variables.text("source"), "") << row.id;
  }
}

TEST(Validate, IssueGapsAreExactAndMicroBenchmarksClose) {
  const nlohmann::json suites = validate({"gaps", "micro"})["suites"];
  EXPECT_GE(suites["gaps"]["rows"], 146);
  EXPECT_EQ(suites["gaps"]["exact"], suites["gaps"]["rows"]);
  EXPECT_GE(suites["micro"]["rows"], 170);
  EXPECT_LE(suites["micro"]["median_error"], 0.03);
}

// The quick rows of every family but G, which has a test of its own.
TEST(Validate, WholeKernelsAreClose) {
  const nlohmann::json report = validate({"A-00", "A-02", "A-03", "A-05", "A-07", "A-11", "B", "D-001", "D-010", "E",
                                          "F-00", "F-06", "F-10", "F-11", "H", "I", "J", "K-02"});
  EXPECT_EQ(report["families"].size(), 9);
  EXPECT_LE(report["suites"]["kernels"]["median_error"], 0.10);
  EXPECT_LE(report["suites"]["kernels"]["mean_error"], 0.15);
}

// On the hardware it is 1.49 times.
TEST(Validate, LoadsInAddressOrderSpeedUpTheLaplacian) {
  const nlohmann::json rows = validate({"G-005", "G-010"})["rows"];
  EXPECT_GT(rows[1]["model"].get<double>() / rows[0]["model"].get<double>(), 1.15);
}

TEST(Validate, AWrongFigureShows) {
  const nlohmann::json report = report_of({"validate", "--only", "gaps", "--set", "issue.taken_branch=24"});
  EXPECT_LT(report["suites"]["gaps"]["exact"], report["suites"]["gaps"]["rows"]);
}

TEST(Validate, GivesTheSameBytesOnOneCore) {
  const Outcome alone = run_process({"taskset", "1", build_directory() / "bin/gcnsim", "validate", "--only", "pyhip"});
  EXPECT_EQ(alone.out, gcnsim({"validate", "--only", "pyhip"}).out);
  EXPECT_THAT(alone.out, HasSubstr("Left out, 1 row: The other rows of its experiment are divided by it."));
}

TEST(Validate, AnExportedRowRunsToTheSameTime) {
  const TemporaryFolder folder;
  EXPECT_EQ(gcnsim({"validate", "--only", "B-013", "--export", folder.path("rows")}).status, 0);
  EXPECT_THAT(file_content(folder.path("rows/B-013.s")),
              testing::StartsWith("; gcnsim run B-013.s --gpu rx570 --set clock_mhz=1256 --launch B-013.yaml --warm"));
  const nlohmann::json run = report_of({"run", folder.path("rows/B-013.s"), "--gpu", "rx570", "--set", "clock_mhz=1256",
                                        "--launch", folder.path("rows/B-013.yaml"), "--warm"});
  EXPECT_NEAR(validate({"B-013"})["rows"][0]["model"], 3.2 + 1e6 * run["seconds"].get<double>(), 1e-9);
}

TEST(Validate, ThePageNeedsNothingElseAndKeepsTextAsText) {
  const std::string page = gcnsim({"validate", "--only", "internal", "--html", "-"}).out;
  EXPECT_THAT(page, HasSubstr("<circle"));
  EXPECT_THAT(page, HasSubstr("s_waitcnt (wait&lt;=8)"));
  EXPECT_THAT(page, testing::Not(HasSubstr("http")));
}

TEST(Validate, RefusesANameThatPicksNothing) {
  const Outcome outcome = gcnsim({"validate", "--only", "C"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("no row matches 'C'"));
}

// The four questions of docs/questions.md. Both versions must compute the same.
nlohmann::json ask(const std::string& question, const std::string& a, const std::string& b,
                   const std::vector<std::string>& options = {}) {
  const std::string folder = "traces/questions/" + question + "/";
  std::vector<std::string> arguments = {"compare", folder + a + ".s", folder + b + ".s", "--launch",
                                        folder + "launch.yaml"};
  arguments.insert(arguments.end(), options.begin(), options.end());
  nlohmann::json report = report_of(arguments);
  EXPECT_EQ(report["same_results"], true);
  return report;
}

TEST(Questions, TheWrongWayRoundAMatrixCostsMoreOnceDramIsOutOfTheWay) {
  const nlohmann::json once = ask("matrix_add", "along_columns", "along_rows");
  const nlohmann::json repeated = ask("matrix_add", "along_columns", "along_rows", {"--warm"});
  EXPECT_EQ(once["a"]["memory"]["lines"], 4 * once["b"]["memory"]["lines"].get<int>());
  EXPECT_EQ(once["a"]["memory"]["dram_read_bytes"], once["b"]["memory"]["dram_read_bytes"]);
  EXPECT_GT(repeated["speedup"], once["speedup"]);
}

TEST(Questions, SummingNeighboursRacesOnlyInPlace) {
  const auto check = [](const std::string& name) {
    return gcnsim({"check", "traces/questions/neighbours/" + name, "--launch",
                   "traces/questions/neighbours/launch.yaml", "--grid", "4"});
  };
  EXPECT_EQ(check("in_place.s").status, 1);
  EXPECT_THAT(check("in_place.s").out, HasSubstr("race"));
  EXPECT_EQ(check("through_l1.s").status, 0);
  EXPECT_EQ(check("through_lds.s").status, 0);
}

TEST(Questions, TheL1AndTheLdsBothSpareTheL2) {
  for (const char* cached : {"through_l1", "through_lds"}) {
    const nlohmann::json report = ask("neighbours", "without_l1", cached, {"--warm"});
    EXPECT_GT(report["a"]["memory"]["l2_requests"], 2 * report["b"]["memory"]["l2_requests"].get<int>());
    EXPECT_GT(report["speedup"], 1.2);
  }
}

TEST(Questions, EachCureForPageRankTouchesFewerLines) {
  for (const auto& [before, after] :
       {std::pair("chunks", "consecutive"), std::pair("chunks", "wide_chunks"), std::pair("consecutive", "merged")}) {
    const nlohmann::json report = ask("pagerank", before, after);
    EXPECT_GT(report["a"]["memory"]["lines"], report["b"]["memory"]["lines"]) << after;
    EXPECT_GT(report["speedup"], 1.05) << after;
  }
}

TEST(Questions, DoubleBufferingPaysOnlyWhenOccupancyIsLow) {
  const nlohmann::json small = ask("tiles", "single_8", "double_8", {"--set", "compute_units=1"});
  const nlohmann::json large = ask("tiles", "single_64", "double_64", {"--set", "compute_units=1"});
  EXPECT_EQ(large["a"]["occupancy"], 1);
  EXPECT_LT(small["speedup"], 1.05);
  EXPECT_GT(large["speedup"], 1.15);
}

}  // namespace
}  // namespace gcnsim::test
