// LLVM is the oracle: what it emits must be clean, and it seldom emits an s_nop without a reason.

#include <gmock/gmock.h>

#include "tests/isa/check/findings.hpp"
#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

std::vector<isa::Finding> check_all(const isa::Program& program) {
  std::vector<isa::Finding> findings;
  for (const isa::Kernel& kernel : program.kernels) {
    std::ranges::move(isa::check_kernel(program, kernel, {.notes = false}), std::back_inserter(findings));
  }
  return findings;
}

class CompilerOutput : public testing::TestWithParam<const char*> {};

TEST_P(CompilerOutput, IsCleanAndItsNopsAreNeeded) {
  const Outcome compiled =
      run_process({"clang-19", "-x", "cl", "-cl-std=CL2.0", "-target", "amdgcn-amd-amdhsa", "-nogpulib",
                   std::string("-mcpu=") + GetParam(), "-O2", "-S", "-o", "-", "tests/isa/check/hazard_kernels.cl"});
  ASSERT_EQ(compiled.status, 0) << compiled.err;
  const isa::Program program = assemble(GetParam(), compiled.out);
  // It chains an f16 MFMA on an f32 one with no wait states, which the CDNA3 manual asks for.
  const size_t expected = std::string_view(GetParam()) == "gfx942" ? 1 : 0;
  EXPECT_THAT(check_all(program), testing::SizeIs(expected));
  for (const isa::Finding& finding : check_all(program)) {
    EXPECT_TRUE(finding.rule == "mfma-accumulator" && finding.severity == isa::Severity::warning) << finding.message;
  }

  int nops = 0;
  std::vector<std::string> unnoticed;
  for (size_t at = 0; (at = compiled.out.find("\ts_nop ", at + 1)) != std::string::npos; ++nops) {
    std::string mutant = compiled.out;
    mutant[at] = ';';
    if (check_all(assemble(GetParam(), mutant)).size() == expected)
      unnoticed.push_back(compiled.out.substr(at - 200, 400));
  }
  EXPECT_GT(nops, 0);
  // LLVM pads the top of the MFMA loop before it has padded the bottom, which makes one nop needless.
  EXPECT_THAT(unnoticed, testing::SizeIs(testing::Le(std::string_view(GetParam()) == "gfx90a" ? 1 : 0)));
}

INSTANTIATE_TEST_SUITE_P(Targets, CompilerOutput,
                         testing::Values("gfx600", "gfx700", "gfx803", "gfx900", "gfx908", "gfx90a", "gfx942"));

}  // namespace
}  // namespace gcnsim::test
