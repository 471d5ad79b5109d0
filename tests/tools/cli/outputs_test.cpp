#include <gmock/gmock.h>

#include <csignal>
#include <map>

#include "tests/support/process.hpp"
#include "tools/report/held_signals.hpp"

namespace gcnsim::test {
namespace {

namespace fs = std::filesystem;

class Outputs : public testing::Test {
 protected:
  void SetUp() override {
    for (const auto& [name, content] : inputs_) folder_.write(name, content);
  }

  // A shell command in the folder, in which `gcnsim` is this build's.
  Outcome shell(const std::string& command) const {
    return run_process(
        {"sh", "-c", R"(cd "$0"; PATH="$1:$PATH"; )" + command, folder_.path(""), build_directory() / "bin"});
  }

  void expect_refusal(const std::string& command) const {
    const Outcome outcome = shell(command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, testing::HasSubstr("would replace an input")) << command;
    EXPECT_EQ(outcome.out, "") << command;
    for (const auto& [name, content] : inputs_) ASSERT_EQ(file_content(folder_.path(name)), content) << command;
  }

  TemporaryFolder folder_;
  const std::map<std::string, std::string> inputs_{
      {"k.s", ".include \"sub/outer.inc\"\nv_mov_b32 v1, ONE\ns_endpgm\n.rodata\n.incbin \"table.bin\"\n"},
      {"sub/outer.inc", ".include \"inner.inc\"\n"},
      {"sub/inner.inc", "ONE = 1\n"},
      {"table.bin", "1234"},
      {"card.yaml", "inherits: mi50\n"},
      {"launch.yaml",
       "args:\n  - {name: x, type: u32, file: x.bin}\n  - {name: y, type: u32, count: 1}\n"
       "buffers:\n  - {name: z, type: u32, file: z.bin}\n"},
      {"x.bin", "abcd"},
      {"y.bin", "efgh"},
      {"z.bin", "ijkl"}};
  const std::string job_ = " k.s --gpu card.yaml --launch launch.yaml --arg 'y={type: u32, file: y.bin}' ";
};

TEST_F(Outputs, NoneReplacesAnyInput) {
  for (const auto& [command, option] : {std::pair{"run", "--dump x="},
                                        {"run", "--html "},
                                        {"run", "--perfetto "},
                                        {"schedule", "-o "},
                                        {"schedule", "--graph "},
                                        {"compare k.s", "--html "},
                                        {"check", "--sarif "},
                                        {"check", "--write-baseline "}}) {
    for (const auto& [name, content] : inputs_) {
      expect_refusal(std::string("gcnsim ").append(command).append(job_).append(option).append("./").append(name));
    }
  }
  expect_refusal("gcnsim check k.s --sarif sub/inner.inc");
  expect_refusal("gcnsim validate results.json --gpu card.yaml --fit -o card.yaml");
  expect_refusal("gcnsim probe k.s --gpu card.yaml -o card.yaml");
  expect_refusal(
      "gcnsim check k.s --write-baseline b.json >/dev/null; gcnsim check k.s --baseline b.json --sarif b.json");
}

TEST_F(Outputs, NorThroughLinksOrStandardInput) {
  expect_refusal("ln -s sub/inner.inc soft; gcnsim schedule k.s -o soft");
  expect_refusal("ln table.bin hard; gcnsim schedule k.s -o hard");
  expect_refusal("gcnsim schedule - -o k.s < k.s");
  expect_refusal("gcnsim schedule k.s -o /dev/stdout >> k.s");
}

TEST_F(Outputs, NorTheIncludeOfAFileThatFails) {
  EXPECT_EQ(shell("echo v_nonsense >> k.s; gcnsim check k.s --sarif sub/inner.inc").status, 2);
  EXPECT_EQ(file_content(folder_.path("sub/inner.inc")), inputs_.at("sub/inner.inc"));
}

TEST_F(Outputs, TwoDoNotShareAFile) {
  EXPECT_EQ(shell("gcnsim run" + job_ + "--dump x=out --dump y=./out").status, 2);
  EXPECT_EQ(shell("gcnsim run" + job_ + "--dump x=/dev/null --dump y=/dev/null").status, 0);
}

TEST_F(Outputs, AStreamIsAddedTo) {
  for (const char* stream : {"/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>", "/proc/self/fd/1 >>"}) {
    ASSERT_EQ(shell("echo before > log; gcnsim run" + job_ + "--dump x=" + stream + " log").status, 0);
    EXPECT_THAT(file_content(folder_.path("log")), testing::StartsWith("before\nabcd")) << stream;
  }
}

TEST_F(Outputs, ALinkStaysALink) {
  ASSERT_EQ(shell("ln -s sub/new link; gcnsim run" + job_ + "--dump x=link").status, 0);
  EXPECT_EQ(file_content(folder_.path("sub/new")), "abcd");
}

// A limit on file size is the one way to get a signal in the middle of a write every time.
TEST_F(Outputs, ASignalDuringAWriteLeavesNothing) {
  const Outcome outcome = shell("mkdir out; ulimit -c 0; ulimit -f 8; exec gcnsim run k.s --html out/page.html");
  EXPECT_EQ(outcome.status, 128 + SIGXFSZ);
  EXPECT_TRUE(fs::is_empty(folder_.path("out")));
}

TEST(HeldSignalsDeathTest, EndTheProcessOnlyAfterTheCleanUp) {
  for (const int number : {SIGINT, SIGTERM}) {
    const auto interrupted = [number] {
      std::signal(number, SIG_DFL);
      const tools::HeldSignals held;
      std::raise(number);
      if (held.is_ending()) std::fputs("cleaned up", stderr);
    };
    EXPECT_EXIT(interrupted(), testing::KilledBySignal(number), "cleaned up");
  }
}

}  // namespace
}  // namespace gcnsim::test
