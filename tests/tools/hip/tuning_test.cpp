#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using Words = std::vector<std::string>;

constexpr const char* kSoftmax = "traces/examples/softmax.hip";
constexpr const char* kCounter = "tests/tools/hip/programs/counter.hip";

std::string built(const std::string& name) { return build_directory() / "tests/hip" / name; }

Outcome compile(Words options, const Words& command) {
  options.insert(options.begin(), "cc");
  options.emplace_back("--");
  options.insert(options.end(), command.begin(), command.end());
  return gcnsim(options);
}

double seconds_of_right_softmax(const std::string& program, Words options = {}) {
  options.insert(options.begin(), {"exec", "--json"});
  options.insert(options.end(), {"--", program});
  const Outcome outcome = gcnsim(options);
  EXPECT_EQ(outcome.err, "The rows add up to 32.0000.\n");
  return json::parse(outcome.out)["seconds"];
}

TEST(Cc, BuildsAFasterProgramForEachTarget) {
  const TemporaryFolder folder;
  const Outcome outcome = compile({"--pipeline", "--rename", "--effort", "0"},
                                  {"hipcc", "-O3", "-g", "--offload-arch=gfx90a", "--offload-arch=gfx906",
                                   "--offload-arch=gfx1030", "-c", kSoftmax, "-o", folder.path("a.o")});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("gfx90a: 1 of 1"), HasSubstr("gfx906: 1 of 1"), HasSubstr("gfx1030 is left as it was")));
  ASSERT_EQ(compile({}, {"hipcc", "--offload-arch=gfx90a", folder.path("a.o"), "-o", folder.path("fast")}).status, 0);
  EXPECT_LT(seconds_of_right_softmax(folder.path("fast"), {"--gpu", "mi210"}),
            0.9 * seconds_of_right_softmax(built("softmax")));
  EXPECT_GT(seconds_of_right_softmax(folder.path("fast"), {"--gpu", "mi50"}), 0);
  EXPECT_THAT(gcnsim({"exec", "--", folder.path("fast")}).err, HasSubstr("softmax.hip:"));
}

TEST(Cc, TunesForCaptures) {
  const TemporaryFolder folder;
  gcnsim({"exec", "--functional", "--capture", folder.path("hot"), "--", built("softmax")});
  const Outcome outcome = compile({"--captures", folder.path("hot"), "--pipeline", "--effort", "0"},
                                  {"hipcc", "-O3", "--offload-arch=gfx90a", kSoftmax, "-o", folder.path("fast")});
  EXPECT_THAT(outcome.err, HasSubstr("simulated for its capture"));
  EXPECT_LT(seconds_of_right_softmax(folder.path("fast")), seconds_of_right_softmax(built("softmax")));
}

TEST(Cc, IsACompilerLauncherForCmake) {
  const TemporaryFolder folder;
  folder.write("CMakeLists.txt",
               "cmake_minimum_required(VERSION 3.20)\nproject(app CXX)\nadd_executable(app app.cpp)\n");
  folder.write("app.cpp", file_content(kSoftmax));
  const std::string launcher = build_directory() / "bin/gcnsim;cc;--";
  ASSERT_EQ(
      run_process({"cmake", "-GNinja", "-S", folder.path(""), "-B", folder.path("b"), "-DCMAKE_CXX_COMPILER=hipcc",
                   "-DCMAKE_CXX_FLAGS=--offload-arch=gfx90a", "-DCMAKE_CXX_COMPILER_LAUNCHER=" + launcher})
          .status,
      0);
  EXPECT_THAT(run_process({"cmake", "--build", folder.path("b")}).out, HasSubstr("app.cpp for gfx90a: "));
  EXPECT_GT(seconds_of_right_softmax(folder.path("b/app")), 0);
  EXPECT_THAT(run_process({"ninja", "-C", folder.path("b"), "-t", "deps"}).out, HasSubstr("hip_runtime.h"));
}

TEST(Cc, WorksWithClangAndLeavesTheRestToTheCompiler) {
  const TemporaryFolder folder;
  const Words clang{llvm_tool("clang"), "-O3", "--offload-arch=gfx942:xnack-", "-nogpuinc", "-nogpulib", "-c", "-o",
                    folder.path("k.o")};
  const auto build = [&](const std::string& body, const std::string& flag = "-O3") {
    Words command = clang;
    command.insert(command.end(),
                   {flag, "--cuda-device-only",
                    folder.write("k.hip", "__attribute__((global)) void k(float* x, float* y) {" + body + "}")});
    return compile({}, command);
  };
  const Outcome unchanged = build("");
  EXPECT_THAT(unchanged.err, HasSubstr("0 of 1 kernel"));
  EXPECT_EQ(gcnsim({"run", folder.path("k.o")}).status, 0);
  const Outcome broken = build("nonsense");
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.err, HasSubstr("undeclared identifier 'nonsense'"));
  const Outcome relocatable = build("", "-fgpu-rdc");
  EXPECT_EQ(relocatable.status, 0);
  EXPECT_THAT(relocatable.err, HasSubstr("nothing is scheduled"));
  const Outcome host = compile({}, {"g++", "-E", "-P", folder.write("a.cpp", "int a;")});
  EXPECT_EQ(host.out + host.err, "int a;\n");
}

TEST(ExecTuning, ScheduleTakesThePassesOfSchedule) {
  EXPECT_LT(seconds_of_right_softmax(built("softmax"), {"--schedule", "--pipeline", "--rename", "--effort", "0"}),
            0.9 * seconds_of_right_softmax(built("softmax")));
}

TEST(ExecTuning, AScheduledCodeObjectReplacesItsKernel) {
  const TemporaryFolder folder;
  ASSERT_EQ(
      gcnsim({"schedule", kSoftmax, "--arg", "n=4096", "--pipeline", "--effort", "0", "-o", folder.path("fast.hsaco")})
          .status,
      0);
  EXPECT_LT(seconds_of_right_softmax(built("softmax"), {"--replace", "softmax=" + folder.path("fast.hsaco")}),
            seconds_of_right_softmax(built("softmax")));
  // Its metadata is that of code object v4, whose number in the header is 2.
  EXPECT_EQ(file_content(folder.path("fast.hsaco"))[8], 2);
}

TEST(ExecTuning, AReplacementSharesTheProgramsVariables) {
  const TemporaryFolder folder;
  const std::string other = folder.write("other.hip", "#define STEP 20\n" + file_content(kCounter));
  EXPECT_EQ(gcnsim({"exec", "--replace", "count=" + other, "--", built("counter")}).out, "backwards\n140\n");
  const Outcome misfit = gcnsim({"exec", "--replace", std::string("scatter=") + kSoftmax, "--", built("counter")});
  EXPECT_EQ(misfit.status, 2);
  EXPECT_THAT(misfit.err, HasSubstr("other arguments"));
}

TEST(ExecTuning, CheckFindsARaceByItsLines) {
  const TemporaryFolder folder;
  const std::string faulty = folder.write("faulty.hip", "#define BUG\n#line 1\n" + file_content(kSoftmax));
  const Outcome outcome =
      gcnsim({"exec", "--check", "--functional", "--replace", "softmax=" + faulty, "--", built("softmax")});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("faulty.hip:19"), HasSubstr("faulty.hip:26"), HasSubstr("[race]")));
  EXPECT_EQ(gcnsim({"exec", "--check", "--", built("softmax")}).status, 0);
}

TEST(ExecTuning, CheckLooksAtEveryLaunchAndPrintsOnce) {
  EXPECT_EQ(gcnsim({"exec", "--check", "--", built("counter")}).out, "backwards\n102\n");
  const json report = gcnsim_json({"exec", "--check", "--", built("counter"), "far"});
  EXPECT_EQ(report["exit_status"], 3);
  const json& finding = report["kernels"][1]["findings"][0];
  EXPECT_EQ(finding["rule"], "stray-access");
  EXPECT_EQ(finding["launch"], 2);
  EXPECT_EQ(finding["source"]["line"], 17);
}

TEST(ExecTuning, ThePageLeadsToEachKernelsOwnAndCapturesKeepTheirLines) {
  const TemporaryFolder folder;
  const Outcome outcome =
      gcnsim({"exec", "--html", folder.path("a b.html"), "--capture", folder.path("hot"), "--", built("softmax")});
  EXPECT_THAT(outcome.err, HasSubstr("softmax.hip:15"));
  EXPECT_THAT(file_content(folder.path("a b.html")), HasSubstr("href=\"a%20b.kernels/1%2Dsoftmax.html\""));
  EXPECT_THAT(file_content(folder.path("a b.kernels/1-softmax.html")), HasSubstr("softmax.hip:15"));
  EXPECT_EQ(gcnsim_json({"run", folder.path("hot/softmax.s"), "--launch",
                         folder.path("hot/softmax.yaml")})["source_lines"][0]["line"],
            15);
}

}  // namespace

}  // namespace gcnsim::test
