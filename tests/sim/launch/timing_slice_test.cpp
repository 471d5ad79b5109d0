#include "sim/run/timing_slice.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "isa/reader/reader.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scheduling.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {
namespace {

// Whether the multiply that starts `body` may be skipped, when v1 then gives a load its address.
bool skips_the_multiply(const std::string& body) {
  const isa::Program program = assemble(
      "gfx942", kernel_with("gfx942",
                            "v_mul_u32_u24 v2, 4, v0\n s_load_dwordx4 s[4:7], s[0:1], 0\n s_waitcnt 0\n" + body +
                                "\n s_waitcnt 0\n global_load_dword v3, v1, s[4:5]\n global_store_dword v1, v9, s[6:7]",
                            false));
  isa::Memory memory;
  return std::ranges::count(sim::outside_timing_slice(sim::prepare_launch(program, launch_with(1), memory)), 0U) != 0;
}

TEST(TimingSlice, KeepsWhateverMayReachAnAddressOrABranch) {
  EXPECT_TRUE(skips_the_multiply("v_mov_b32 v9, v2"));
  EXPECT_FALSE(skips_the_multiply("v_mov_b32 v1, v2"));
  EXPECT_TRUE(skips_the_multiply("v_mov_b32 v1, v2\n v_mov_b32 v1, 0"));
  EXPECT_FALSE(skips_the_multiply("v_mov_b32 v1, v2\n s_mov_b32 exec_lo, 0\n v_mov_b32 v1, 0\n s_mov_b32 exec_lo, -1"));
  EXPECT_FALSE(skips_the_multiply("s_mov_b32 exec_lo, 0\n v_mov_b32 v2, 0\n v_mov_b32_dpp v1, v2 wave_shr:1"));
  EXPECT_FALSE(skips_the_multiply("v_cmp_eq_u32 vcc, 0, v2\n s_cbranch_vccz 0"));
  const std::string saved = "v_mov_b32 v1, v2\n s_and_saveexec_b64 s[8:9], vcc\n";
  const std::string restored = "s_or_b64 exec, exec, s[8:9]\n";
  EXPECT_TRUE(skips_the_multiply(saved + restored + "v_mov_b32 v1, 0\n s_mov_b64 exec, -1"));
  EXPECT_FALSE(skips_the_multiply(saved + "v_mov_b32 v1, 0\n" + restored));
  EXPECT_FALSE(skips_the_multiply("v_cmpx_eq_u32 vcc, 0, v2"));
  EXPECT_TRUE(skips_the_multiply("ds_write_b32 v0, v2\n ds_read_b32 v9, v0"));
  EXPECT_FALSE(skips_the_multiply("ds_write_b32 v0, v2\n ds_read_b32 v1, v0"));
  EXPECT_FALSE(skips_the_multiply("ds_bpermute_b32 v1, v0, v2"));
  EXPECT_FALSE(skips_the_multiply("global_store_dword v0, v2, s[6:7]\n global_load_dword v1, v0, s[6:7]"));
  EXPECT_FALSE(skips_the_multiply("global_store_dword v0, v2, s[6:7]\n s_load_dword s4, s[6:7], 0"));
  EXPECT_FALSE(
      skips_the_multiply("global_store_dword v0, v2, s[6:7]\n global_load_lds_dword v0, s[6:7]\n ds_read_b32 v1, v0"));
}

TEST(TimingSlice, ChangesNoCycleOfTheCorpus) {
  size_t skipped = 0;
  for (const auto& entry : std::filesystem::directory_iterator("traces/corpus")) {
    std::filesystem::path path = entry.path();
    if (path.extension() != ".yaml") continue;
    sim::LaunchRequest request = sim::parse_launch_file(isa::read_file(path), path);
    request.waves = 8;
    const Outcome compiled = run_process({"traces/corpus/compile", "gfx942", path.replace_extension(".cl"), "-o", "-"});
    const isa::Program program = isa::read_program(compiled.out, path, {.trusted = true});
    const auto stalls = [&](bool results) {
      isa::Memory memory;
      const sim::Launch launch = sim::prepare_launch(program, request, memory);
      skipped += results ? 0 : sim::outside_timing_slice(launch).size();
      const sim::Profile profile = sim::simulate(sim::gpu_for(program.target), launch, memory, {.results = results});
      return std::pair(profile.cycles, profile.stalls);
    };
    EXPECT_EQ(stalls(false), stalls(true)) << path;
  }
  EXPECT_GT(skipped, 100U);
}

}  // namespace
}  // namespace gcnsim::test
