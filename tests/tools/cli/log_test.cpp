#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kTwoOrders = "v_add_u32 v1, vcc, 1, v0\ns_add_u32 s0, s0, 1\n";

TEST(Log, SaysWhatWasDecidedAndLeavesTheReportAlone) {
  const Outcome quiet = gcnsim({"schedule", "-", "--rename"}, kTwoOrders);
  const Outcome loud = gcnsim({"schedule", "-", "--rename", "-v"}, kTwoOrders);
  EXPECT_EQ(quiet.err, "");
  EXPECT_EQ(loud.out, quiet.out);
  EXPECT_THAT(loud.err,
              AllOf(HasSubstr("the first target that accepts it"), HasSubstr("the input takes 24 cycles"),
                    HasSubstr("candidate 1 loses: it is no faster than the input"),
                    ContainsRegex("candidate 2 .* takes 8 cycles"),
                    HasSubstr("candidate 3 loses: it only ties with a plainer one"), HasSubstr("candidate 2 wins"),
                    ContainsRegex("verifying took [0-9.]+ ms"), Not(HasSubstr("debug"))));
}

TEST(Log, TwiceGivesDetailsBeforeOrAfterTheCommand) {
  for (const std::vector<std::string>& words :
       {std::vector<std::string>{"run", "-", "-vv"}, {"-v", "run", "-v", "-"}}) {
    EXPECT_THAT(gcnsim(words, "v_mov_b32 v0, 1 # one\n").err,
                AllOf(HasSubstr("debug: - is rejected as written"), HasSubstr("needed repairs")));
  }
}

}  // namespace
}  // namespace gcnsim::test
