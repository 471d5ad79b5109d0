// Accesses outside the LDS, as findings of timed and functional runs.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "sim/simulate.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

// v1 is 4 * the work-item's number, in four workgroups of two waves. Both kinds of run must find the same.
std::vector<isa::Finding> stray_findings(std::string_view target, std::string_view code, uint32_t dynamic_lds) {
  const isa::Program program = assemble(target, fmt::format(R"(
k:
  v_lshlrev_b32 v1, 2, v0
  {}
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
)",
                                                            code));
  isa::Memory memory;
  const sim::Launch launch =
      sim::prepare_launch(program, {.grid = {{4, 1, 1}}, .block = {{128, 1, 1}}, .dynamic_lds = dynamic_lds}, memory);
  const auto strays = [](sim::Profile profile) {
    std::erase_if(profile.findings, [](const isa::Finding& finding) { return finding.kind != "stray-access"; });
    return profile.findings;
  };
  const std::vector<isa::Finding> timed = strays(sim::simulate(sim::load_gpu(std::string(target)), launch, memory));
  const std::vector<isa::Finding> functional = strays(sim::execute(launch, memory, {.parallel = true}));
  EXPECT_TRUE(std::ranges::equal(timed, functional, {}, &isa::Finding::message, &isa::Finding::message));
  return timed;
}

auto is_stray(isa::Severity severity, const std::string& text) {
  return AllOf(Field(&isa::Finding::severity, severity), Field(&isa::Finding::message, HasSubstr(text)));
}

TEST(StrayLds, AKernelWithNoLdsIsToldToAskForSome) {
  constexpr std::string_view kCode = "ds_write_b32 v1, v0\nds_read_b32 v2, v1";
  EXPECT_THAT(stray_findings("gfx900", kCode, 0), ElementsAre(is_stray(isa::Severity::error, "dynamic LDS as `lds:`"),
                                                              is_stray(isa::Severity::warning, "reads byte 0 ")));
  EXPECT_THAT(stray_findings("gfx900", kCode, 512), IsEmpty());
}

TEST(StrayLds, NamesTheFirstWaveAndLane) {
  EXPECT_THAT(stray_findings("gfx900", "ds_write_b32 v1, v0 offset:8", 512),
              ElementsAre(is_stray(isa::Severity::error,
                                   "byte 512 outside the workgroup's 512 bytes of LDS in wave 1, lane 62")));
  // The hardware rounds the size up, but that is not the kernel's to use.
  EXPECT_THAT(stray_findings("gfx900", "ds_write_b32 v1, v0", 402),
              ElementsAre(is_stray(isa::Severity::error, "wave 1, lane 36")));
  EXPECT_THAT(stray_findings("gfx900", "ds_read2_b32 v[2:3], v1 offset1:4", 520),
              ElementsAre(is_stray(isa::Severity::warning, "byte 520 ")));
}

TEST(StrayLds, CoversEveryWayIntoTheLds) {
  for (const char* code :
       {"ds_add_u32 v1, v0", "ds_write_addtid_b32 v0", "ds_append v2", "buffer_load_dword off, s[4:7], 0 lds",
        "s_mov_b64 s[0:1], src_shared_base\nv_mov_b32 v2, s1\nflat_store_dword v[1:2], v0"}) {
    EXPECT_THAT(stray_findings("gfx900", code, 0), ElementsAre(is_stray(isa::Severity::error, "writes"))) << code;
    EXPECT_THAT(stray_findings("gfx900", code, 516), IsEmpty()) << code;
  }
  EXPECT_THAT(stray_findings("gfx803", "ds_write_b32 v1, v0", 512), ElementsAre(is_stray(isa::Severity::error, "M0")));
}

TEST(StrayLds, IgnoresWhatTouchesNoStorage) {
  for (const char* code : {"ds_bpermute_b32 v2, v1, v0", "s_mov_b64 exec, 0\nds_write_b32 v1, v0\ns_mov_b64 exec, -1",
                           "s_setvskip 1, 0\nds_write_b32 v1, v0\ns_setvskip 0, 0"}) {
    EXPECT_THAT(stray_findings("gfx900", code, 0), IsEmpty()) << code;
  }
}

}  // namespace
}  // namespace gcnsim::test
