#include <gmock/gmock.h>

#include <regex>
#include <sstream>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

std::string output_of(const std::vector<std::string>& command) {
  const Outcome outcome = run_process(command);
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  return outcome.out;
}

TEST(Installed, AnOutsideProgramBuildsAndRunsAgainstAMovedTree) {
  const TemporaryFolder folder;
  output_of({"cmake", "--install", build_directory(), "--prefix", folder.path("first")});
  const std::string prefix = folder.path("moved here");
  std::filesystem::rename(folder.path("first"), prefix);
  output_of({"cmake", "-G", "Ninja", "-S", "tests/tools/api/outside", "-B", folder.path("build"),
             "-DCMAKE_PREFIX_PATH=" + prefix});
  output_of({"cmake", "--build", folder.path("build")});
  EXPECT_EQ(output_of({folder.path("build/app")}), "24 -> 8\ninput.s:2:1\n");

  const std::regex foreign_header(R"(#include (?!<[a-z_]+>|"gcnsim/))");
  for (const auto& header : std::filesystem::directory_iterator(prefix + "/include/gcnsim")) {
    EXPECT_FALSE(std::regex_search(file_content(header.path()), foreign_header)) << header;
  }
  std::istringstream symbols(
      output_of({"nm", "-D", "-C", "--defined-only", "--format=just-symbols", prefix + "/lib/libgcnsim.so"}));
  for (std::string symbol; std::getline(symbols, symbol);) {
    EXPECT_THAT(
        symbol,
        testing::ContainsRegex(
            "gcnsim::(Session::|RunResult::|ScheduleResult::|Error|InputError|KernelFault|Cancelled|to_string)"));
  }
}

}  // namespace
}  // namespace gcnsim::test
