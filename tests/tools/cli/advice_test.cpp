// Loops, rates and advice. Expected cycles follow from docs/timing-model.md.

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string loop_of(const std::string& body, int trips = 100) {
  return fmt::format("s_mov_b32 s0, {}\nagain:\n{}\ns_sub_u32 s0, s0, 1\ns_cmp_lg_u32 s0, 0\ns_cbranch_scc1 again\n",
                     trips, body);
}

nlohmann::json run_on(const std::string& gpu, const std::string& text, const std::string& waves = "1") {
  return gcnsim_json({"run", "-", "--gpu", gpu, "--waves", waves}, text);
}

TEST(Flops, CountOnlyActiveLanes) {
  const std::string text =
      "v_add_f32 v1, v0, v0\ns_mov_b64 exec, 7\nv_fma_f32 v1, v0, v0, v0\nv_max_f32 v1, v0, v0\nv_pk_fma_f16 v1, v0, "
      "v0, v0\n"
      "v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[0:1], 0\nv_cmpx_eq_u32 vcc, 0, v0\nv_rcp_f32 v1, v0";
  const int expected = 64 + 3 * 2 + 3 * 4 + 2 * 16 * 16 * 16 + 1;
  EXPECT_EQ(run_on("mi210", text, "2")["flops"], 2 * expected);
  EXPECT_EQ(gcnsim_json({"run", "-", "--gpu", "mi210", "--functional"}, text)["flops"], expected);
}

// From AMD's data sheets, in TFLOP/s.
TEST(Flops, PeaksAreThoseOfTheProducts) {
  const auto peak = [](const std::string& gpu, const std::string& text) {
    return run_on(gpu, text)["peak_flops_per_second"].get<double>() / 1e12;
  };
  EXPECT_NEAR(peak("mi210", "v_mfma_f32_4x4x4f16 a[0:3], v[0:1], v[0:1], 0"), 181.0, 0.1);
  EXPECT_NEAR(peak("mi210", "v_add_f64 v[0:1], v[0:1], v[0:1]"), 22.6, 0.1);
  EXPECT_NEAR(peak("mi300x", "v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[0:1], 0"), 1307.4, 0.1);
  EXPECT_NEAR(peak("mi300x", "v_mfma_f32_16x16x32_fp8_fp8 a[0:3], v[0:1], v[0:1], 0"), 2614.9, 0.1);
  EXPECT_NEAR(peak("mi210", "v_mfma_f32_16x16x8bf16 a[0:3], v0, v0, 0"), 181.0, 0.1);
  EXPECT_NEAR(peak("mi210", "v_mfma_f64_4x4x4f64 a[0:1], v[0:1], v[0:1], 0"), 45.3, 0.1);
  EXPECT_NEAR(peak("mi100", "v_mfma_f32_16x16x8bf16 a[0:3], v0, v0, a[0:3]"), 92.3, 0.1);
  EXPECT_NEAR(peak("mi355x", "v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[0:1], 0"), 2516.6, 0.1);
  EXPECT_NEAR(peak("mi355x", "v_mfma_f32_16x16x32_fp8_fp8 a[0:3], v[0:1], v[0:1], 0"), 5033.2, 0.1);
  EXPECT_NEAR(peak("mi300x", "v_add_f32 v0, v0, v0"), 163.4, 0.1);
}

TEST(Flops, AUnitStillBusyAtTheEndIsAtItsPeakAndNoMore) {
  EXPECT_EQ(run_on("mi210", "v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[0:1], 0")["unit_use"]["matrix"], 1.0);
}

TEST(Loops, TheFloorIsWhatTheBusiestUnitNeedsForAllItsWaves) {
  // 16 passes of 4 cycles each. Of two waves on a SIMD the older goes first, so on average one and a half are there.
  const std::string text = loop_of(
      "v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[0:1], a[0:15]\nv_mfma_f32_32x32x8f16 a[16:31], v[0:1], v[0:1], "
      "a[16:31]");
  for (const auto& [waves, floor] : {std::pair{1, 128}, {4, 128}, {8, 192}}) {
    const nlohmann::json run = run_on("mi210", text, std::to_string(waves));
    const nlohmann::json& loop = run["loops"][0];
    EXPECT_EQ(loop["line"], 3);
    EXPECT_EQ(loop["trips"], 100 * waves);
    EXPECT_EQ(loop["limiter"], "matrix");
    EXPECT_NEAR(loop["floor"], floor, 0.01 * floor + 1) << waves;
    EXPECT_GE(loop["cycles_per_trip"], loop["floor"]);
    EXPECT_EQ(run["bottleneck"], "matrix");
  }
}

TEST(Loops, StartUpIsApartAndNestsAreFound) {
  const nlohmann::json run =
      run_on("vega64", "s_nop 15\ns_mov_b32 s1, 3\nouter:\n" + loop_of("v_mov_b32 v1, 0", 5) +
                           "s_sub_u32 s1, s1, 1\ns_cmp_lg_u32 s1, 0\ns_cbranch_scc1 outer\ns_nop 1");
  EXPECT_EQ(run["loops"][0]["trips"], 3);
  EXPECT_EQ(run["loops"][1]["trips"], 15);
  EXPECT_EQ(run["phases"]["startup"], 4 * (16 + 1));
  EXPECT_EQ(run["phases"]["startup"].get<int>() + run["phases"]["loops"].get<int>() + run["phases"]["rest"].get<int>(),
            run["wave_cycles"]);
}

TEST(Advice, ASmallStallIsNotTheBottleneckOfAMatrixLoop) {
  const std::string products =
      ".rept 8\nv_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[0:1], a[0:15]\n.rept 13\nv_mov_b32 v9, 0\n.endr\n.endr\n";
  const nlohmann::json run = run_on("mi210", ".rept 150\ns_nop 15\n.endr\n" + loop_of(products + "s_sleep 2"));
  EXPECT_LT(run["unit_use"]["matrix"], 0.75);
  EXPECT_EQ(run["bottleneck"], "matrix");
}

TEST(Advice, AConflictIsBlamedOnThePitchThatCausesIt) {
  const auto problem = [](int pitch) {
    const std::string text = fmt::format(
        "v_and_b32 v1, 3, v0\nv_lshrrev_b32 v2, 2, v0\nv_mul_u32_u24 v2, {}, v2\nv_lshl_add_u32 v1, v1, 4, "
        "v2\nds_write_b128 v1, v[4:7]",
        pitch);
    return run_on("mi210", text)["lines"][4]["memory"]["problem"].dump();
  };
  // Two rows of 64 bytes share the 128 bytes of the banks only if the pitch is 64 more than a multiple of 128.
  EXPECT_THAT(problem(80), AllOf(HasSubstr("groups 80 bytes apart"), HasSubstr("a pitch of 192 bytes")));
  EXPECT_EQ(problem(192), "null");
}

TEST(Advice, AddressesExplainOnlyMemoryStalls) {
  const std::string text = R"(.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
k: v_lshlrev_b32 v1, 12, v0
s_mov_b64 exec, 15
.rept 20
s_branch 1f
.fill 1024, 4, 0xbf800000
1: global_load_dword v2, v1, s[0:1]
.endr
s_endpgm
.rodata
.amdhsa_kernel k
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 4
.amdhsa_accum_offset 4
.end_amdhsa_kernel)";
  const nlohmann::json run = run_on("mi210", text);
  EXPECT_EQ(run["bottleneck"], "instruction-cache-miss");
  EXPECT_THAT(run["explanation"].get<std::string>(), Not(HasSubstr("lanes")));
}

}  // namespace

}  // namespace gcnsim::test
