#include "sim/run/timing_slice.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <random>

#include "isa/reader/reader.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scheduling.hpp"
#include "tests/support/snippet.hpp"
#include "tools/report/run_json.hpp"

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
  const sim::Launch launch = sim::prepare_launch(program, launch_with(1), memory);
  return sim::timing_slice(launch, sim::SliceOf::cycles).value().needs[0] == sim::Need::nothing;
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
  EXPECT_FALSE(
      skips_the_multiply("scratch_store_dword off, v2, s9 offset:0\n scratch_load_dword v1, off, s9 offset:0"));
  EXPECT_FALSE(skips_the_multiply("s_mov_b32 m0, 0\n global_load_lds_dword v2, s[6:7]"));
}

// Values pass through lanes, the LDS, scratch and both buffers, and some become addresses, branches or EXEC.
std::string random_body(std::mt19937& random) {
  // A is a new address, L one in the LDS; D, X and Y are registers.
  const std::vector<std::string> statements = {
      "v_add_u32 D, X, Y",
      "v_mul_lo_u32 D, X, Y",
      "v_xor_b32 D, s2, X",
      "v_lshl_add_u32 D, X, 5, v0",
      "v_mov_b32 D, v0",
      "v_mov_b32_dpp D, X row_ror:3",
      "v_readfirstlane_b32 s10, X\n s_mul_i32 s11, s10, 37",
      "v_add_u32 D, s11, X",
      "v_writelane_b32 D, s11, 5",
      "v_cmp_lt_u32 vcc, X, Y",
      "v_cndmask_b32 D, X, Y, vcc",
      "v_mfma_i32_16x16x32_i8 v[4:7], v[2:3], v[4:5], v[4:7]",
      "v_accvgpr_write_b32 a0, X",
      "v_accvgpr_read_b32 D, a0",
      "A global_load_dword D, v1, s[4:5]",
      "A global_load_dwordx2 v[2:3], v1, s[6:7]",
      "A global_load_short_d16 D, v1, s[4:5]",
      "A global_store_dword v1, X, s[6:7]",
      "A global_store_dword v1, X, s[6:7]",
      "A global_atomic_add v1, X, s[6:7]",
      "A global_atomic_add D, v1, X, s[6:7] sc0",
      "A s_mov_b32 m0, 0\n global_load_lds_dword v1, s[4:5]",
      "s_and_b32 s12, s11, 0xffc\n s_load_dword s11, s[6:7], s12\n s_waitcnt 0",
      "L ds_write_b32 v1, X",
      "L ds_read_b32 D, v1",
      "L ds_read2_b32 v[2:3], v1 offset1:40",
      "L ds_add_rtn_u32 D, v1, X",
      "ds_bpermute_b32 D, X, Y",
      "scratch_store_dword off, X, s9 offset:4",
      "scratch_load_dword D, off, s9 offset:4",
      "s_barrier",
      "s_waitcnt 0",
      "s_waitcnt 0",
      "v_cmp_lt_u32 vcc, X, Y\n s_and_b64 exec, exec, vcc",
      "s_mov_b64 exec, -1",
      "s_mov_b64 exec, -1",
      "s_cbranch_vccz 1\n s_nop 7",
      "v_and_b32 v1, 0x4ffc, X\n global_load_dword D, v1, s[4:5]"};
  const auto any_register = [&] { return fmt::format("v{}", 2 + random() % 6); };
  std::vector<std::string> chosen;
  for (int kinds = 6 + random() % 8; kinds != 0; --kinds) chosen.push_back(statements[random() % statements.size()]);
  std::string body =
      "s_load_dwordx4 s[4:7], s[0:1], 0\n s_waitcnt 0\n s_mov_b32 s13, 3\n v_mul_lo_u32 v2, v0, v0\n v_lshlrev_b32 v3, "
      "6, v0\n loop:\n";
  for (int lines = 4 + random() % 16; lines != 0; --lines) {
    for (const char letter : chosen[random() % chosen.size()] + "\n") {
      if (letter == 'A' || letter == 'L') {
        body += fmt::format("v_and_b32 v1, {}, {}\n", letter == 'A' ? 0x3ff8 : 0x3fc,
                            random() % 3 == 0 ? "v0" : any_register());
      } else {
        body += letter == 'D' || letter == 'X' || letter == 'Y' ? any_register() : std::string(1, letter);
      }
    }
  }
  return body + "s_sub_u32 s13, s13, 1\n s_cbranch_scc0 loop";
}

TEST(TimingSlice, ChangesNoFigureFindingOrFault) {
  std::map<std::string, int> ways;
  for (uint32_t seed = 0; seed < 400; ++seed) {
    std::mt19937 random(seed);
    std::string text = kernel_with("gfx942", random_body(random), false);
    text.insert(text.find(".end_amdhsa_kernel"),
                ".amdhsa_private_segment_fixed_size 16\n.amdhsa_enable_private_segment 1\n");
    text.replace(text.find("next_free_vgpr 16"), 17, "next_free_vgpr 20");
    const isa::Program program = assemble("gfx942", text);
    sim::LaunchRequest request = launch_with(1);
    request.grid = {seed % 2 == 0 ? 1U : 5U, 1, 1};
    request.block = {seed % 3 == 0 ? 100U : 128U, 1, 1};
    const sim::Gpu gpu = sim::gpu_for(program.target);
    const auto report = [&](bool results) -> std::string {
      isa::Memory memory;
      const sim::Launch launch = sim::prepare_launch(program, request, memory);
      try {
        const sim::Profile profile = sim::simulate(gpu, launch, memory, {.results = results});
        if (!results) ++ways[profile.has_results ? "ran again" : profile.findings.empty() ? "skipped" : "found"];
        return tools::run_json({gpu, launch, profile, true}, false).dump();
      } catch (const KernelFault& fault) {
        ++ways["faulted"];
        return fault.what();
      }
    };
    ASSERT_EQ(report(false), report(true)) << "seed " << seed << "\n" << text;
  }
  for (const char* way : {"ran again", "skipped", "found", "faulted"}) EXPECT_GE(ways[way], 8) << way;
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
      const sim::Profile profile = sim::simulate(sim::gpu_for(program.target), launch, memory, {.results = results});
      skipped += profile.has_results ? 0 : 1;
      return std::pair(profile.cycles, profile.stalls);
    };
    EXPECT_EQ(stalls(false), stalls(true)) << path;
  }
  EXPECT_GT(skipped, 30U);
}

}  // namespace
}  // namespace gcnsim::test
