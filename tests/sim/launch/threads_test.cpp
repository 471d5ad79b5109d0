// One timed launch on several host threads.

#include <gtest/gtest.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include <cstring>

#include "sim/simulate.hpp"
#include "tests/support/scheduling.hpp"
#include "tests/support/snippet.hpp"
#include "tools/report/run_json.hpp"

namespace gcnsim::test {
namespace {

constexpr uint32_t kGroups = 700;

struct Ran {
  std::string report;
  std::vector<uint32_t> out;

  bool operator==(const Ran&) const = default;
};

// v1 is 4 times the work-item's number in its workgroup, s[4:5] is `in` and s[6:7] is `out`.
Ran run_on(int threads, const std::string& gpu_name, const std::string& body, uint32_t groups = kGroups) {
  const sim::Gpu gpu = sim::load_gpu(gpu_name);
  const isa::Program program =
      assemble(gpu.target.processor,
               kernel_with(gpu.target.processor,
                           "s_load_dwordx4 s[4:7], s[0:1], 0\n v_lshlrev_b32 v1, 2, v0\n s_waitcnt 0\n" + body, false));
  sim::LaunchRequest request = launch_with(1);
  request.grid = {groups, 1, 1};
  request.block = {256, 1, 1};
  isa::Memory memory;
  const sim::Launch launch = sim::prepare_launch(program, request, memory);
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  const sim::Profile profile =
      tbb::task_arena(threads).execute([&] { return sim::simulate(gpu, launch, memory, {.parallel = threads > 1}); });
  Ran ran{tools::run_json({gpu, launch, profile, true}, true).dump(), std::vector<uint32_t>(kBufferElements)};
  std::memcpy(ran.out.data(), memory.regions().at(sim::find_buffer(launch, "out").address).bytes, 4 * ran.out.size());
  return ran;
}

TEST(Threads, EvenARacingKernelGivesTheSameBytes) {
  const std::string racing = R"(
    s_mov_b32 s8, 5
  again:
    global_load_dword v2, v1, s[6:7]
    s_waitcnt 0
    v_mad_u32_u24 v2, v2, 33, s2
    v_and_b32 v3, 0x3ffc, v2
    global_store_dword v3, v2, s[6:7]
    global_store_dword v1, v2, s[6:7]
    global_load_dword v4, v3, s[4:5]
    s_sub_u32 s8, s8, 1
    s_cbranch_scc0 again
  )";
  for (const char* gpu : {"vega64", "mi300x"}) {
    const Ran alone = run_on(1, gpu, racing);
    for (const int threads : {2, 7}) EXPECT_TRUE(run_on(threads, gpu, racing) == alone) << gpu << " " << threads;
  }
}

TEST(Threads, AtomicsHandOutEachTicketOnce) {
  const std::string body = R"(
    s_mov_b64 exec, 1
    v_mov_b32 v2, 1
    v_mov_b32 v3, 0
    global_atomic_add v4, v3, v2, s[6:7] glc
    s_waitcnt 0
    v_lshlrev_b32 v4, 2, v4
    v_add_u32 v2, s2, v2
    global_store_dword v4, v2, s[6:7] offset:4
  )";
  const Ran ran = run_on(4, "mi210", body);
  EXPECT_EQ(ran.out[0], 4 * kGroups);
  for (uint32_t group = 0; group < kGroups; ++group)
    ASSERT_EQ(std::count(ran.out.begin() + 1, ran.out.end(), group + 1), 4);
  EXPECT_TRUE(ran == run_on(1, "mi210", body));
}

TEST(Threads, AUnitReadsItsOwnStoresAtOnce) {
  // Work-item i reads what its neighbour in another wave stored, with one byte replaced.
  const Ran ran = run_on(2, "mi210", R"(
    v_lshl_add_u32 v1, s2, 10, v1
    v_xor_b32 v3, 0x100, v1
    v_mov_b32 v4, 7
    global_store_dword v1, v1, s[4:5]
    global_store_byte v1, v4, s[4:5] offset:3
    s_barrier
    global_load_dword v2, v3, s[4:5]
    s_waitcnt 0
    global_store_dword v1, v2, s[6:7]
  )",
                         16);
  for (uint32_t i = 0; i < kBufferElements; ++i) ASSERT_EQ(ran.out[i], (4 * i ^ 0x100) | 7 << 24) << i;
}

}  // namespace
}  // namespace gcnsim::test
