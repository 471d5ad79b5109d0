// The table of features, held against what LLVM's assembler and compiler take on each target.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "isa/target.hpp"
#include "tests/support/process.hpp"

namespace gcnsim::isa {
namespace {

bool llvm_accepts(const Target& target, const std::string& text) {
  return test::run_process(
             {test::llvm_tool("llvm-mc"), "-triple=amdgcn-amd-amdhsa", fmt::format("-mcpu={}", target.processor)}, text)
             .status == 0;
}

std::vector<Target> one_of_each_generation() {
  std::vector<Target> chosen;
  for (const Target& target : targets()) {
    if (llvm_processor(target) == target.processor &&
        std::ranges::count(chosen, target.generation, &Target::generation) == 0)
      chosen.push_back(target);
  }
  return chosen;
}

TEST(Features, EncodingsExistWhereLlvmHasThem) {
  const std::pair<bool Features::*, const char*> samples[] = {
      {&Features::gcn3_encodings, "v_mov_b32_dpp v0, v1 row_shl:1"},
      {&Features::addr64, "buffer_load_dword v0, v[2:3], s[4:7], 0 addr64"},
      {&Features::integer_clamp, "v_mad_u32_u24 v0, v1, v2, v3 clamp"},
      {&Features::packed_math, "v_pk_add_f16 v0, v1, v2"},
      {&Features::packed_f32, "v_pk_add_f32 v[0:1], v[2:3], v[4:5]"},
      {&Features::op_sel, "v_mad_u16 v0, v1, v2, v3 op_sel:[1,0,0,0]"},
      {&Features::scalar_sdwa, "v_mov_b32_sdwa v0, s1 src0_sel:BYTE_1"},
      {&Features::signed_scalar_offsets, "s_load_dword s0, s[2:3], s4 offset:-4"},
      {&Features::flat, "flat_load_dword v0, v[2:3]"},
      {&Features::flat_offsets, "flat_load_dword v0, v[2:3] offset:4"},
      {&Features::flat_lds_bit, "global_load_dword v[2:3], off lds"},
      {&Features::scratch_vgpr_bit, "scratch_load_dword v0, v1, s2"},
      {&Features::scoped_caching, "flat_load_dword v0, v[2:3] sc1"},
      {&Features::far_lds_transfers, "global_load_lds_dwordx4 v[2:3], off"},
      {&Features::double_rate_mfma, "v_mfma_f32_16x16x32_f16 v[0:3], v[4:7], v[8:11], 0"},
      {&Features::matrix_unit, "v_accvgpr_read_b32 v0, a0"},
      {&Features::unified_registers, "ds_read_b32 a0, v0"},
      {&Features::die_register, "s_getreg_b32 s0, hwreg(HW_REG_XCC_ID)"},
      {&Features::aperture_register, "s_getreg_b32 s0, hwreg(HW_REG_SH_MEM_BASES)"},
  };
  ASSERT_EQ(one_of_each_generation().size(), kGenerationCount);
  for (const Target& target : one_of_each_generation()) {
    for (const auto& [feature, text] : samples) {
      EXPECT_EQ(target.features().*feature, llvm_accepts(target, text)) << target.processor << ": " << text;
    }
  }
}

TEST(Features, LimitsAreLlvms) {
  for (const Target& target : one_of_each_generation()) {
    const Features& features = target.features();
    for (const uint32_t beyond : {0, 1}) {
      const std::string kernel =
          fmt::format("kernel void k(global char* p) {{ volatile local char a[{}]; *p = a[*p]; }}",
                      features.group_lds_bytes + beyond);
      const test::Outcome compiled =
          test::run_process({test::llvm_tool("clang"), "-x", "cl", "-target", "amdgcn-amd-amdhsa",
                             fmt::format("-mcpu={}", target.processor), "-nogpulib", "-nogpuinc", "-S", "-o", "-", "-"},
                            kernel);
      EXPECT_EQ(compiled.status == 0, beyond == 0) << target.processor << compiled.err;
      EXPECT_EQ(llvm_accepts(target, fmt::format("s_waitcnt vmcnt({})", features.vm_count_limit + beyond)),
                beyond == 0);
      EXPECT_EQ(llvm_accepts(target, fmt::format("s_mov_b32 s{}, 0", features.addressable_sgprs - 1 + beyond)),
                beyond == 0);
    }
  }
}

}  // namespace
}  // namespace gcnsim::isa
