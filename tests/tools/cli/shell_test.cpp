#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Completion, BashOffersCommandsOptionsAndGpus) {
  const auto offers = [](const std::string& words) {
    return run_process(
               {"bash", "-c",
                R"(source <("$0" completion bash); COMP_WORDS=(gcnsim $1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _gcnsim; echo "${COMPREPLY[*]}")",
                build_directory() / "bin/gcnsim", words})
        .out;
  };
  EXPECT_EQ(offers("sch"), "schedule\n");
  EXPECT_EQ(offers("compare a.s --tol"), "--tolerance\n");
  EXPECT_EQ(offers("run --tol"), "\n");
  EXPECT_EQ(offers("run --gpu mi30"), "mi300a mi300x\n");
}

TEST(Completion, ZshCompletesInARealTerminal) {
  const TemporaryFolder folder;
  folder.write("_gcnsim", gcnsim({"completion", "zsh"}).out);
  const Outcome outcome = run_process({"timeout", "60", "zsh", "-fc", R"(zmodload zsh/zpty; zpty shell zsh -f
zpty -w shell "fpath+=$0; autoload compinit; compinit -u -D; gcnsim() { print got \$* end }"
zpty -w shell $'gcnsim sched\t--all-p\t--gpu mi21\t'
zpty -r shell seen '*got schedule*end*'; print $seen)",
                                       folder.path("")});
  EXPECT_THAT(outcome.out, HasSubstr("got schedule --all-passes --gpu mi210 end"));
}

TEST(Manual, IsValidRoffWithEveryCommand) {
  const Outcome page = run_process({"groff", "-man", "-ww", "-Tascii", "-P-cbou"}, gcnsim({"manual"}).out);
  EXPECT_EQ(page.err, "");
  EXPECT_THAT(page.out, AllOf(HasSubstr("gcnsim cc"), HasSubstr("--tolerance REL"), HasSubstr("EXIT STATUS")));
}

}  // namespace

}  // namespace gcnsim::test
