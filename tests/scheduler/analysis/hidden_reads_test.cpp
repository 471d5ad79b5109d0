// Dependences that no operand shows.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/scheduling.hpp"

namespace gcnsim::test {
namespace {

TEST(HiddenReads, StatusHoldsScc) {
  const std::string text = kernel_with("gfx900", R"(s_load_dwordx4 s[4:7], s[0:1], 0
s_load_dword s10, s[0:1], 16
v_lshlrev_b32 v1, 2, v0
s_waitcnt lgkmcnt(0)
s_load_dword s11, s[4:5], 4
s_waitcnt lgkmcnt(0)
s_add_u32 s14, s11, 1
s_add_u32 s14, s14, 1
s_add_u32 s14, s14, 1
s_cmp_eq_u32 s10, 7
s_getreg_b32 s12, hwreg(HW_REG_STATUS, 0, 1)
s_cmp_eq_u32 s11, 77
v_mov_b32 v2, s12
v_add_u32 v2, s14, v2
global_store_dword v1, v2, s[6:7])",
                                       false);
  EXPECT_EQ(output_of(scheduled("gfx900", text, {.request = launch_with(0)}).program, 7)[0], 5);
}

TEST(HiddenReads, LdsDirectFollowsTheWrite) {
  const auto schedule = scheduled("gfx900", R"(global_load_dword v1, v0, s[0:1]
s_waitcnt vmcnt(0)
ds_write_b32 v0, v1
s_waitcnt lgkmcnt(0)
v_mov_b32 v2, lds_direct)");
  EXPECT_LT(position_of(schedule, "ds_write"), position_of(schedule, "s_waitcnt lgkmcnt(0)"));
  EXPECT_LT(position_of(schedule, "s_waitcnt lgkmcnt(0)"), position_of(schedule, "v_mov"));
}

// Whether the load through s[8:9] passes the store through `out`. s[10:11] was loaded, and may point anywhere.
bool load_passes_store(std::string_view forming) {
  const std::string text = kernel_with("gfx900",
                                       fmt::format(R"(s_load_dwordx4 s[4:7], s[0:1], 0
v_lshlrev_b32 v1, 2, v0
s_waitcnt lgkmcnt(0)
s_load_dwordx2 s[10:11], s[6:7], 0
s_waitcnt lgkmcnt(0)
{}
global_load_dword v2, v1, s[6:7] offset:1024
s_waitcnt vmcnt(0)
global_store_dword v1, v2, s[6:7]
global_load_dword v3, v1, s[8:9]
s_waitcnt vmcnt(0)
global_store_dword v1, v3, s[6:7] offset:2048)",
                                                   forming),
                                       true);
  const auto schedule = scheduled("gfx900:xnack-", text, {.request = launch_with(0), .rename = true});
  const std::vector<std::string> lines = statements(schedule);
  return std::count_if(lines.begin(), lines.begin() + position_of(schedule, "global_store"),
                       [](const std::string& line) { return line.starts_with("global_load"); }) == 2;
}

TEST(HiddenReads, OnlyAPointerPlusANumberKeepsItsRestrictRoot) {
  const std::string plus_loaded = "\ns_add_u32 s8, s8, s10\ns_addc_u32 s9, s9, s11";
  EXPECT_TRUE(load_passes_store("s_mov_b64 s[8:9], s[4:5]" + plus_loaded));
  EXPECT_FALSE(load_passes_store("s_sub_u32 s8, s4, s4\ns_subb_u32 s9, s5, s5" + plus_loaded));
  EXPECT_FALSE(load_passes_store("s_sub_u32 s8, s4, s10\ns_subb_u32 s9, s5, s11" + plus_loaded));
  EXPECT_FALSE(load_passes_store("s_and_b32 s8, s4, s12\ns_and_b32 s9, s5, s12" + plus_loaded));
  EXPECT_FALSE(load_passes_store("s_xor_b32 s12, s6, s4\ns_xor_b32 s8, s4, s12\ns_mov_b32 s9, s5"));
}

}  // namespace
}  // namespace gcnsim::test
