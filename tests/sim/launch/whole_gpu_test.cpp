// Launches over many compute units.

#include <gtest/gtest.h>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include <cstring>

#include "isa/semantics/host.hpp"
#include "sim/simulate.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {
namespace {

std::string with_descriptor(std::string_view body) {
  return "k:\n" + std::string(body) + R"(
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_group_segment_fixed_size 1024
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
)";
}

// Adds 1 to each element, with some arithmetic on the side.
constexpr std::string_view kIncrement = R"(
  s_load_dwordx2 s[4:5], s[0:1], 0
  v_lshl_add_u32 v0, s2, 8, v0
  v_lshlrev_b32 v0, 2, v0
  s_waitcnt lgkmcnt(0)
  global_load_dword v1, v0, s[4:5]
  .rept 20
  v_fma_f32 v2, v2, v2, v2
  v_rcp_f32 v3, v2
  .endr
  s_barrier
  s_waitcnt vmcnt(0)
  v_add_u32 v1, 1, v1
  global_store_dword v0, v1, s[4:5]
)";

struct GridRun {
  GridRun(std::string_view body, uint32_t groups, uint32_t block) : program(assemble("gfx900", with_descriptor(body))) {
    const sim::Argument counts{
        .kind = sim::Argument::Kind::buffer, .count = groups * block, .fill = sim::Argument::Fill::iota};
    launch = sim::prepare_launch(program, {.grid = {{groups, 1, 1}}, .block = {{block, 1, 1}}, .arguments = {{counts}}},
                                 memory);
  }

  sim::Profile simulate(const sim::RunOptions& options = {}) {
    return sim::simulate(sim::load_gpu("vega64"), launch, memory, options);
  }

  bool incremented() const {
    const isa::Memory::Region& region = memory.regions().at(launch.buffers[0].address);
    for (uint32_t i = 0, value = 0; i < region.size / 4; ++i) {
      std::memcpy(&value, region.bytes + 4 * i, 4);
      if (value != i + 1) return false;
    }
    return true;
  }

  isa::Program program;
  isa::Memory memory;
  sim::Launch launch;
};

TEST(WholeGpu, EveryWorkgroupRunsOnceHoweverItIsRun) {
  for (const bool warm : {false, true}) {
    GridRun timed(kIncrement, 1000, 256);
    EXPECT_EQ(timed.simulate({.warm = warm}).units_used, 64U);
    EXPECT_TRUE(timed.incremented());
  }
  const tbb::global_control enough_threads(tbb::global_control::max_allowed_parallelism, 4);
  for (const int threads : {1, 4}) {
    GridRun functional(kIncrement, 1000, 256);
    tbb::task_arena(threads).execute([&] {
      EXPECT_EQ(sim::execute(functional.launch, functional.memory, {.parallel = true}).instructions, 4000U * 50);
    });
    EXPECT_TRUE(functional.incremented());
  }
}

// An observer makes the simulator take every turn one by one.
TEST(WholeGpu, ShortcutsChangeNoCycle) {
  sim::Observer observer;
  const sim::Profile slow = GridRun(kIncrement, 1000, 256).simulate({.observer = &observer});
  const sim::Profile fast = GridRun(kIncrement, 1000, 256).simulate();
  EXPECT_EQ(fast.cycles, slow.cycles);
  EXPECT_TRUE(fast.stalls == slow.stalls);
  EXPECT_EQ(fast.wave_cycles, sim::kTurn * static_cast<sim::Cycle>(fast.instructions) + fast.stalls.total());
}

// Several loads in a row, of each kind, in a loop that passes data through the LDS.
constexpr std::string_view kLoadsInARow = R"(
  s_load_dwordx2 s[4:5], s[0:1], 0
  v_lshlrev_b32 v1, 2, v0
  v_mul_u32_u24 v2, 20, v0
  v_xor_b32 v3, 0x1c4, v1
  s_mov_b32 s3, 3
  s_waitcnt lgkmcnt(0)
again:
  global_load_dword v4, v2, s[4:5]
  s_load_dword s6, s[4:5], 64
  global_load_dword v5, v3, s[4:5]
  s_waitcnt vmcnt(0) lgkmcnt(0)
  v_add3_u32 v4, v4, v5, s6
  v_lshlrev_b32 v4, 2, v4
  global_load_dword v5, v4, s[4:5]
  ds_write_b32 v1, v4
  s_waitcnt vmcnt(0) lgkmcnt(0)
  s_barrier
  ds_read_b32 v6, v3
  ds_read2_b32 v[4:5], v2 offset1:1
  s_waitcnt lgkmcnt(0)
  v_lshlrev_b32 v2, 1, v6
  s_barrier
  s_sub_u32 s3, s3, 1
  s_cmp_lg_u32 s3, 0
  s_cbranch_scc1 again
)";

TEST(WholeGpu, LoadingAheadChangesNothingOnAnyHost) {
  sim::Observer observer;
  const sim::Profile slow = GridRun(kLoadsInARow, 700, 256).simulate({.observer = &observer});
  const isa::HostVectors usual = isa::host_vectors();
  for (const auto host : {isa::HostVectors::portable, isa::HostVectors::avx2, isa::HostVectors::avx512}) {
    isa::use_host_vectors(host);
    const sim::Profile fast = GridRun(kLoadsInARow, 700, 256).simulate();
    EXPECT_EQ(fast.cycles, slow.cycles);
    for (size_t i = 0; i < slow.lines.size(); ++i) {
      EXPECT_TRUE(fast.lines[i].stalls == slow.lines[i].stalls) << i;
      EXPECT_EQ(fast.lines[i].memory.l1_hits, slow.lines[i].memory.l1_hits) << i;
    }
    EXPECT_TRUE(fast.registers.vgprs == slow.registers.vgprs);
  }
  isa::use_host_vectors(usual);
}

// fsword73 measured 4 cycles a workgroup up to 256 threads, and one a wave above, with an empty kernel on Vega 10.
TEST(WholeGpu, TheDispatcherSetsThePaceOfAnEmptyKernel) {
  for (const auto& [block, cycles] : {std::pair{64, 4}, {256, 4}, {1024, 16}}) {
    const sim::Cycle more = GridRun("", 8000, block).simulate().cycles - GridRun("", 4000, block).simulate().cycles;
    EXPECT_NEAR(more / 4000.0, cycles, 0.05) << block;
  }
}

TEST(WholeGpu, WarmCachesMakeASecondLaunchFaster) {
  const sim::Profile warm = GridRun(kIncrement, 64, 256).simulate({.warm = true});
  EXPECT_EQ(warm.use.dram_read_bytes, 0U);
  EXPECT_LT(warm.cycles, GridRun(kIncrement, 64, 256).simulate().cycles);
}

}  // namespace
}  // namespace gcnsim::test
