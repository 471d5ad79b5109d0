#include "isa/control_flow.hpp"

#include <gmock/gmock.h>

#include "tests/support/snippet.hpp"

namespace gcnsim::test {
namespace {

// Each block as "BEGIN-END", then ">BEGIN" for each successor, and "." if the wave may end there.
std::string shape(std::string_view text, bool repeats = false) {
  const isa::Program program = assemble("gfx900", text);
  const isa::ControlFlow flow(program, program.kernels.front(), repeats);
  std::string words;
  for (const isa::Block& block : flow.blocks()) {
    words += (words.empty() ? "" : " ") + std::to_string(block.begin) + "-" + std::to_string(block.end);
    for (const uint32_t next : block.successors) words += ">" + std::to_string(flow.blocks()[next].begin);
    if (block.may_finish) words += ".";
  }
  return words;
}

TEST(ControlFlow, ALabelAloneSplitsNothing) { EXPECT_EQ(shape("s_nop 0\n.Ltmp0: s_nop 0\ns_endpgm"), "0-3."); }

TEST(ControlFlow, BranchesAndTheirTargetsSplit) {
  EXPECT_EQ(shape("s_nop 0\nloop: s_nop 0\ns_cbranch_scc1 loop\ns_endpgm"), "0-1>1 1-3>3>1 3-4.");
}

TEST(ControlFlow, UnreachableCodeIsLeftOut) {
  EXPECT_EQ(shape("s_branch end\ns_nop 0\nend: s_endpgm\ns_nop 0"), "0-1>2 2-3.");
}

TEST(ControlFlow, ASnippetMayBranchToItsEnd) {
  EXPECT_EQ(shape("s_cbranch_scc1 end\ns_nop 0\nend:"), "0-1>1. 1-2.");
  EXPECT_EQ(shape("s_cbranch_scc1 end\ns_nop 0\nend:", true), "0-1>1>0. 1-2>0.");
}

TEST(ControlFlow, ALongBranchIsAJump) {
  EXPECT_EQ(shape(R"(s_getpc_b64 s[0:1]
      here: s_add_u32 s0, s0, (far - here) & 4294967295
      s_addc_u32 s1, s1, (far - here) >> 32
      s_setpc_b64 s[0:1]
      s_nop 0
      far: s_endpgm)"),
            "0-4>5 5-6.");
}

TEST(ControlFlow, AFunctionReturnsToEachCaller) {
  EXPECT_EQ(shape(R"(s_getpc_b64 s[4:5]
      s_add_u32 s4, s4, f@rel32@lo+4
      s_addc_u32 s5, s5, f@rel32@hi+12
      s_swappc_b64 s[30:31], s[4:5]
      s_call_b64 s[30:31], f
      s_endpgm
      f: s_setpc_b64 s[30:31])"),
            "0-4>6 4-5>6 5-6. 6-7>4>5");
}

}  // namespace
}  // namespace gcnsim::test
