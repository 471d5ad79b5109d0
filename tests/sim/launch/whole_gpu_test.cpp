// Launches over many compute units.

#include <gtest/gtest.h>

#include <oneapi/tbb/task_arena.h>

#include <cstring>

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
