#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using testing::HasSubstr;

// N full-rate instructions take 4N cycles for each wave of the fullest SIMD.
constexpr std::string_view kChain = "; gfx900\n.rept N\nv_mov_b32 v1, 0\n.endr\n";

std::set<std::string> line_set(const std::string& text) {
  std::set<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.insert(line);
  return lines;
}

TEST(Sweep, RunsTheProductOfItsLists) {
  const Outcome outcome =
      gcnsim({"sweep", "-", "--defsym", "N=10..20:10", "--waves", "1,5", "--set", "clock_mhz=1000", "--csv"}, kChain);
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.out,
            "point,set:clock_mhz,defsym:N,waves,cycles,seconds,instructions,occupancy,findings,bottleneck,"
            "flops,flops_per_second,flops_share,lds_bytes_per_second,lds_share,l1_bytes_per_second,l1_share,"
            "l2_bytes_per_second,l2_share,dram_bytes_per_second,dram_share\n"
            "0,1000,10,1,40,4e-08,10,10,0,issue,0,0,0,0,0,0,0,0,0,0,0\n"
            "1,1000,10,5,80,8e-08,50,10,0,valu-busy,0,0,0,0,0,0,0,0,0,0,0\n"
            "2,1000,20,1,80,8e-08,20,10,0,issue,0,0,0,0,0,0,0,0,0,0,0\n"
            "3,1000,20,5,160,1.6e-07,100,10,0,valu-busy,0,0,0,0,0,0,0,0,0,0,0\n");
}

TEST(Sweep, ShardsUnderGnuParallelMakeUpTheWhole) {
  const TemporaryFolder folder;
  const std::vector<std::string> sweep = {
      "sweep", folder.write("chain.s", kChain), "--defsym", "N=1..5", "--waves", "1,9", "--csv"};
  std::vector<std::string> sharded = {"parallel", "--plain", "--quote", build_directory() / "bin/gcnsim"};
  sharded.insert(sharded.end(), sweep.begin(), sweep.end());
  sharded.insert(sharded.end(), {"--shard", "{}/3", ":::", "1", "2", "3"});
  const std::string shards = run_process(sharded).out;
  EXPECT_EQ(std::ranges::count(shards, '\n'), 10 + 3);
  EXPECT_EQ(line_set(shards), line_set(gcnsim(sweep).out));
}

TEST(Sweep, APointThatFailsLosesNoOther) {
  const Outcome outcome = gcnsim({"sweep", "-", "--defsym", "N=1,1000", "--max-cycles", "100", "--json"}, kChain);
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr(R"("cycles":4,)"), HasSubstr(R"("error":)")));
}

TEST(Sweep, TextStaysTextInCsv) {
  const std::string out = gcnsim({"sweep", "-", "--defsym", "N=1", "--gpu", "mi50,=cmd(\"x\")", "--csv"}, kChain).out;
  EXPECT_THAT(out, HasSubstr("1,\"'=cmd(\"\"x\"\")\",1,"));
}

TEST(Sweep, RefusesBadListsAtOnce) {
  EXPECT_THAT(gcnsim({"sweep", "-", "--waves", "1..2000000000"}).err, HasSubstr("limited to 1000000 points"));
  EXPECT_THAT(gcnsim({"sweep", "-", "--waves", "4..1"}).err, HasSubstr("counting up"));
  EXPECT_THAT(gcnsim({"sweep", "-", "--shard", "0/2"}).err, HasSubstr("I from 1 to N"));
}

}  // namespace
}  // namespace gcnsim::test
