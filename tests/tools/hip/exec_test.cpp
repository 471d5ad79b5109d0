#include <gmock/gmock.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

std::string hip_program(const std::string& name) { return build_directory() / "tests/hip" / name; }

Outcome exec(Words options, Words command) {
  command[0] = hip_program(command[0]);
  options.insert(options.begin(), "exec");
  options.emplace_back("--");
  options.insert(options.end(), command.begin(), command.end());
  return gcnsim(options);
}

// Of a program that compares its results with the CPU's.
json report_of_right_run(Words options, const Words& command) {
  options.emplace_back("--json");
  const Outcome outcome = exec(options, command);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "right\n");
  return json::parse(outcome.out);
}

json kernel_named(const json& report, const std::string& part) {
  for (const json& kernel : report["kernels"]) {
    if (kernel["demangled"].get<std::string>().find(part) != std::string::npos) return kernel;
  }
  ADD_FAILURE() << "no kernel is named " << part;
  return {};
}

void expect_right_with_and_without_scheduling(Words options, const Words& command) {
  EXPECT_GT(report_of_right_run(options, command)["seconds"], 0);
  options.emplace_back("--schedule");
  const json scheduled = report_of_right_run(options, command);
  EXPECT_THAT(scheduled["kernels"].dump(), HasSubstr("\"scheduled\":true"));
}

TEST(Exec, RunsOrdinaryKernels) { expect_right_with_and_without_scheduling({}, {"kernels"}); }

TEST(Exec, RunsRocprimReduceScanAndRadixSort) {
  expect_right_with_and_without_scheduling({}, {"rocprim", "1000", "50001", "1100000"});
}

TEST(Exec, RunsTheShippedRocrand) {
  expect_right_with_and_without_scheduling({"--gpu", "mi50"}, {"rocrand", "philox", "sobol", "mrg"});
}

TEST(Exec, RunsRocrandOnItsOtherTargets) {
  for (const char* gpu : {"gfx803", "gfx900", "gfx908", "gfx90a"}) {
    EXPECT_EQ(
        report_of_right_run({"--gpu", gpu, "--functional"}, {"rocrand", "philox", "sobol"})["kernels"][0]["target"],
        gpu);
  }
}

TEST(Exec, PrintsItsTableBesideTheProgramsOutput) {
  const Outcome outcome = exec({}, {"kernels"});
  EXPECT_EQ(outcome.out, "right\n");
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("8 launches of 7 kernels on mi50 (gfx906)"), HasSubstr("bottleneck"),
                                 HasSubstr("multiply<double, 16>")));
  EXPECT_EQ(exec({}, {"kernels"}).err, outcome.err);
}

TEST(Exec, TimesOnlyTheChosenKernels) {
  const json report = report_of_right_run({"--kernel", "saxpy"}, {"kernels"});
  const json saxpy = kernel_named(report, "saxpy");
  EXPECT_EQ(saxpy["launches"], 2);
  EXPECT_EQ(saxpy["waves"], 2 * 40 * 4);
  EXPECT_EQ(saxpy["seconds"], report["seconds"]);
  EXPECT_EQ(kernel_named(report, "histogram")["timed"], false);
  EXPECT_EQ(report_of_right_run({"--functional"}, {"kernels"})["seconds"], 0);
  EXPECT_THAT(exec({"--kernel", "saxby"}, {"kernels"}).err, HasSubstr("no kernel named 'saxby' was launched"));
}

TEST(Exec, CapturesALaunchThatRunRepeats) {
  const TemporaryFolder folder;
  const json report = report_of_right_run({"--capture", folder.path("hot")}, {"kernels"});
  for (const json& kernel : report["kernels"]) {
    const std::string stem = kernel["capture"];
    const Outcome run = gcnsim({"run", stem + ".s", "--launch", stem + ".yaml", "--json"});
    ASSERT_EQ(run.status, 0) << run.err;
    const int launches = kernel["launches"];
    EXPECT_EQ(json::parse(run.out)["instructions"].get<int>() * launches, kernel["instructions"]) << stem;
  }
  EXPECT_THAT(file_content(folder.path("hot/saxpy.yaml")), HasSubstr("type: f32, value: 2.5"));

  // This one reads through a struct, pointers in memory and a __constant__ array.
  const std::string stem = folder.path("hot/weigh_rows");
  gcnsim({"run", stem + ".s", "--launch", stem + ".yaml", "--dump", "arg1=" + folder.path("sums")});
  const int sums[] = {1235, 5679};
  EXPECT_EQ(file_content(folder.path("sums")), std::string(reinterpret_cast<const char*>(sums), sizeof sums));
}

TEST(Exec, CapturesALaterLaunch) {
  const TemporaryFolder folder;
  exec({"--capture", folder.path(""), "--capture-launch", "2", "--functional"}, {"kernels"});
  EXPECT_THAT(file_content(folder.path("saxpy.yaml")), HasSubstr("type: f32, value: -1"));
  EXPECT_FALSE(std::filesystem::exists(folder.path("histogram.yaml")));
}

TEST(Exec, KeepsNamesAsTextInThePage) {
  const TemporaryFolder folder;
  exec({"--html", folder.path("page.html")}, {"kernels", "<script>"});
  EXPECT_THAT(file_content(folder.path("page.html")),
              AllOf(HasSubstr("multiply&lt;float, 16&gt;"), Not(HasSubstr("<script>"))));
}

TEST(Exec, ServesTheDocumentedCalls) {
  for (const char* action : {"host_memory", "copies", "errors", "modules", "denormals"}) {
    const Outcome outcome = exec({}, {"runtime", action, hip_program("module.hsaco")});
    EXPECT_EQ(outcome.status, 0) << action << ": " << outcome.out << outcome.err;
  }
}

TEST(Exec, LoadsAModuleWithNoKernel) {
  const Outcome outcome = exec({}, {"runtime", "variables", hip_program("variables.hsaco")});
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

TEST(Exec, EventsGiveSimulatedTime) {
  const Outcome outcome = exec({"--json"}, {"runtime", "streams"});
  const double seconds = json::parse(outcome.out)["seconds"];
  EXPECT_GT(seconds, 0);
  EXPECT_NEAR(std::stod(outcome.err), seconds, seconds * 1e-6);
}

// 32 KiB of LDS leaves room for two blocks; without it, eight blocks of four waves fill a compute unit.
TEST(Exec, DescribesTheChosenDevice) {
  EXPECT_EQ(exec({"--set", "compute_units=10", "--set", "clock_mhz=1000"}, {"runtime", "device"}).out,
            "Instinct MI210 (simulated)|gfx90a|10|64|1000000|2|80x256\n");
}

TEST(Exec, AnswersDevicePrintf) {
  for (const Words& options : {Words{}, Words{"--functional"}}) {
    const Outcome outcome = exec(options, {"runtime", "print"});
    EXPECT_EQ(outcome.out,
              "0:  1.50|ab  |0xff|1099511627776|z|  7|100%\n-1:  1.50|ab  |0xff|1099511627776|z|  7|100%\n");
    EXPECT_EQ(outcome.status, 0);
  }
}

TEST(Exec, RefusesAnUnsupportedCallByNameAndKeepsTheExitStatus) {
  const Outcome outcome = exec({"--json"}, {"runtime", "graph"});
  EXPECT_EQ(outcome.status, 7);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("error: hipGraphCreate:"), HasSubstr("hipErrorNotSupported")));
  EXPECT_EQ(json::parse(outcome.out)["unsupported"], json::array({"hipGraphCreate"}));
}

TEST(Exec, AFaultEndsTheProgram) {
  const std::pair<const char*, const char*> faults[] = {{"overrun", "past the end of 'allocation2' (240 bytes"},
                                                        {"far", "past the end of 'allocation2' (1048576 bytes"},
                                                        {"spin", "'spin("},
                                                        {"assert", "value == 1"}};
  for (const auto& [action, message] : faults) {
    const Outcome outcome = exec({}, {"runtime", action});
    EXPECT_EQ(outcome.status, 3) << action;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

void expect_quiet_end(const char* action) {
  for (const char* launches : {"endless", "short"}) {
    for (const Words& options : {Words{}, Words{"--functional"}}) {
      const Outcome outcome = exec(options, {"runtime", action, launches});
      EXPECT_EQ(outcome.status, 0) << launches << ": " << outcome.out << outcome.err;
      EXPECT_THAT(outcome.err, Not(HasSubstr("error"))) << launches;
    }
  }
}

TEST(Exec, AChildForkedDuringALaunchCanLaunchAndExit) { expect_quiet_end("fork"); }

TEST(Exec, LeavingMainDuringALaunchIsNoFault) { expect_quiet_end("leave"); }

TEST(Exec, NoOutputReplacesAnInput) {
  const TemporaryFolder folder;
  const std::string description = "inherits: mi50\n";
  const std::string gpu = folder.write("saxpy.yaml", description);
  const std::string data = folder.write("saxpy.s", "data");
  const std::string module = folder.write("module.hsaco", file_content(hip_program("module.hsaco")));
  for (const Outcome& outcome :
       {exec({"--gpu", gpu, "--html", gpu}, {"kernels"}), exec({"--json-file", data}, {"kernels", data}),
        exec({"--gpu", gpu, "--capture", folder.path("")}, {"kernels"}),
        exec({"--capture", folder.path("")}, {"kernels", "--input=" + data}),
        exec({"--html", module}, {"runtime", "modules", folder.path(".") + "/module.hsaco"})}) {
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("would replace an input"));
  }
  EXPECT_EQ(file_content(gpu), description);
  EXPECT_EQ(file_content(data), "data");
  EXPECT_EQ(file_content(module), file_content(hip_program("module.hsaco")));
}

TEST(Exec, ASignalLeavesNoFolder) {
  for (const std::string signal : {"INT", "TERM", "QUIT"}) {
    const TemporaryFolder folder;
    const Outcome outcome =
        run_process({"env", "--default-signal", "TMPDIR=" + folder.path(""), build_directory() / "bin/gcnsim", "exec",
                     "--", "sh", "-c", "ulimit -c 0; kill -" + signal + " $PPID; exec sleep 100"});
    EXPECT_GT(outcome.status, 128) << signal;
    EXPECT_TRUE(std::filesystem::is_empty(folder.path(""))) << signal;
  }
}

TEST(Exec, ListsTheTargetsOfAProgramBuiltForAnother) {
  const Outcome outcome = exec({"--gpu", "mi300x"}, {"kernels"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("no code for gfx942, only for gfx906"));
}

TEST(Exec, RefusesBadUsageBeforeItStartsTheProgram) {
  for (const Words& options :
       {Words{"--gpu", "gtx"}, Words{"--set", "speed=1"}, Words{"--html", "/no/folder/a.html"}}) {
    const Outcome outcome = exec(options, {"kernels"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "");
  }
  EXPECT_EQ(gcnsim({"exec"}).status, 2);
  EXPECT_THAT(exec({}, {"absent"}).err, HasSubstr("cannot run"));
}

TEST(Exec, FollowsAProgramThroughAScriptAndReportsAfterASignal) {
  const Outcome outcome = gcnsim(
      {"exec", "--json", "--functional", "--", "sh", "-c", "\"$0\"; \"$0\"; kill -KILL $$", hip_program("kernels")});
  EXPECT_EQ(outcome.status, 128 + 9);
  EXPECT_EQ(json::parse(outcome.out)["launches"], 16);
}

TEST(Exec, WorksWhenInstalledUnderAnyPrefix) {
  const TemporaryFolder folder;
  const std::string prefix = folder.path("odd: place");
  ASSERT_EQ(run_process({"cmake", "--install", build_directory(), "--prefix", prefix}).status, 0);
  EXPECT_EQ(run_process({prefix + "/bin/gcnsim", "exec", "--", hip_program("kernels")}).out, "right\n");
}

}  // namespace
}  // namespace gcnsim::test
