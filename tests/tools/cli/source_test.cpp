#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view kInlining = R"(static float square(__global const float* x, int i) {
  return x[i] * x[i];
}
__kernel void squares(__global const float* x, __global float* y) {
  int i = get_global_id(0);
  y[i] = square(x, i) + SHIFT;
}
)";

// The lines of the instruction that starts so: its own, and then those that inlined it.
std::vector<int> lines_of(const json& run, const std::string& mnemonic) {
  for (const json& line : run["lines"]) {
    if (!line["text"].get<std::string>().starts_with(mnemonic)) continue;
    std::vector<int> lines{line["source"]["line"]};
    for (const json& caller : line["source"].value("inlined_at", json::array())) lines.push_back(caller["line"]);
    std::erase(lines, 4);  // clang 22 inlines a kernel's body into a stub at its declaration
    return lines;
  }
  return {};
}

TEST(SourceInput, OpenclIsCompiledWithItsDefinesAndComputesWhatItSays) {
  const TemporaryFolder folder;
  const std::string source = folder.write("my kernel; (1).cl", kInlining);
  const Outcome outcome = gcnsim({"run", source, "--gpu", "mi50", "-DSHIFT=1.0f", "--block", "64", "--arg",
                                  "x={type: f32, count: 64, fill: 3}", "--arg", "y={type: f32, count: 64}", "--dump",
                                  "y=" + folder.path("y.bin")});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("compiled with: "), HasSubstr("-mcpu=gfx906"), HasSubstr("kernel; (1).cl'")));
  EXPECT_EQ(file_content(folder.path("y.bin")).substr(252), std::string("\x00\x00\x20\x41", 4));  // 10.0
  EXPECT_THAT(outcome.out, HasSubstr("return x[i] * x[i];"));
}

// clang 19 has the calls only in DWARF, and clang 22 in its comments too.
TEST(SourceInput, LinesAndInlinedCallsSurviveEveryForm) {
  const TemporaryFolder folder;
  const std::string source = folder.write("k.cl", kInlining);
  for (const std::string& compiler : {std::string("clang-19"), llvm_tool("clang")}) {
    const json run = gcnsim_json({"run", source, "-DSHIFT=1", "--compiler", compiler});
    EXPECT_THAT(lines_of(run, "global_load"), testing::ElementsAre(2, 6)) << compiler;
    EXPECT_EQ(std::ranges::count(run["inlined_calls"], 6, [](const json& call) { return call["line"].get<int>(); }), 1);
    int64_t cycles = 0;
    for (const json& line : run["source_lines"]) {
      cycles += line["wave_cycles"].get<int64_t>();
      EXPECT_EQ(line["file"], source);
    }
    EXPECT_EQ(cycles, run["wave_cycles"]);
    for (const char* output : {"fast.s", "fast.hsaco"}) {
      ASSERT_EQ(gcnsim({"schedule", source, "-DSHIFT=1", "--compiler", compiler, "-o", folder.path(output)}).status, 0);
      EXPECT_THAT(lines_of(gcnsim_json({"run", folder.path(output)}), "global_store"), testing::ElementsAre(6))
          << output;
    }
  }
  gcnsim({"schedule", folder.path("fast.hsaco"), "-o", folder.path("listed.s")});
  EXPECT_THAT(lines_of(gcnsim_json({"run", folder.path("listed.s")}), "global_load"), testing::ElementsAre(2, 6));
}

TEST(SourceInput, LocDirectivesAloneNameLinesInFindingsAndFaults) {
  const std::string text =
      ".file 1 \"a.c\"\n.loc 1 7 3\nglobal_load_dword v1, v[2:3], off\n.loc 1 9 1\nv_mov_b32 v2, v1\n.loc 1 11 "
      "1\ns_trap 2\n";
  const json finding = gcnsim_json({"check", "-"}, text)["findings"][0];
  EXPECT_EQ(finding["source"], json({{"file", "a.c"}, {"line", 9}}));
  EXPECT_EQ(finding["cause_source"]["line"], 7);
  EXPECT_THAT(gcnsim({"run", "-"}, text).err, HasSubstr("from a.c:11"));
}

TEST(SourceInput, LlvmIrNamesItsOwnTarget) {
  const TemporaryFolder folder;
  const std::string source = folder.write("k.ll", R"(target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @k(ptr addrspace(1) %p) #0 {
  store i32 1, ptr addrspace(1) %p
  ret void
}
attributes #0 = { "target-cpu"="gfx942" })");
  EXPECT_EQ(gcnsim_json({"run", source})["target"], "gfx942");
}

TEST(SourceInput, SweepVariesADefine) {
  const TemporaryFolder folder;
  const std::string source = folder.write("k.cl", R"(__kernel void k(__global float* x) {
  float v = x[get_local_id(0)];
  for (int i = 0; i < N; ++i) v = fma(v, v, SHIFT);
  x[get_local_id(0)] = v;
})");
  const json points = gcnsim_json({"sweep", source, "-D", "N=1,5", "-DSHIFT", "--block", "64"})["points"];
  EXPECT_EQ(points[0]["flops"], 2 * 64);
  EXPECT_EQ(points[1]["flops"], 5 * 2 * 64);
  EXPECT_THAT(
      gcnsim({"sweep", source, "-DN=5", "-DSHIFT", "--block", "64", "--csv"}).out,
      AllOf(HasSubstr("bottleneck,flops,flops_per_second,flops_share,lds_bytes_per_second"), HasSubstr(",640,")));
}

TEST(SourceInput, ErrorsNameTheLineOrThePackage) {
  const TemporaryFolder folder;
  const std::string source = folder.write("k.cl", kInlining);
  const json error = gcnsim_json({"run", source})["error"];
  EXPECT_EQ(error["line"], 6);
  EXPECT_THAT(error["message"].get<std::string>(), HasSubstr("SHIFT"));
  EXPECT_THAT(run_process({"env", "PATH=" + folder.path(""), build_directory() / "bin/gcnsim", "run", source}).err,
              HasSubstr("install the packages clang"));
}

TEST(SourceInput, AHipRaceIsFoundByItsLines) {
  const std::string source = "traces/examples/softmax.hip";
  for (const char* gpu : {"mi210", "mi300x"}) {
    const json finding =
        gcnsim_json({"check", source, "--gpu", gpu, "-DBUG", "--races", "--no-notes"})["findings"].back();
    EXPECT_EQ(finding["rule"], "race");
    EXPECT_THAT((std::array<int, 2>{finding["source"]["line"], finding["cause_source"]["line"]}),
                testing::UnorderedElementsAre(19, 26));
  }
  EXPECT_EQ(gcnsim({"check", source, "--races"}).status, 0);
}

TEST(JsonErrors, EveryFailureIsOneObject) {
  for (const char* command : {"run", "check", "sweep", "schedule", "launch"}) {
    const json report = gcnsim_json({command, "-"}, "s_nop 0\nv_bogus v0\n");
    EXPECT_EQ(report["error"]["kind"], "input") << command;
    EXPECT_EQ(report["error"]["line"], 2) << command;
    EXPECT_EQ(report["exit_status"], 2) << command;
  }
  EXPECT_EQ(gcnsim_json({"run", "-"}, "s_trap 2\n")["error"]["kind"], "fault");
  EXPECT_EQ(gcnsim_json({"run", "--no-such-flag"})["exit_status"], 2);
}

}  // namespace

}  // namespace gcnsim::test
