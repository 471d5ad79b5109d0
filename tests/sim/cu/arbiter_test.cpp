// How waves share a compute unit.

#include <random>

#include "sim/replay.hpp"
#include "tests/sim/cu/gaps.hpp"

namespace gcnsim::test {
namespace {

using sim::Stall;

class IssueRecorder : public sim::Observer {
 public:
  void issued(const sim::IssueEvent& event) override { cycles[event.wave].push_back(event.cycle); }
  void stalled(const sim::StallEvent& event) override { stalled_cycles += event.end - event.begin; }

  std::map<uint64_t, std::vector<sim::Cycle>> cycles;
  sim::Cycle stalled_cycles = 0;
};

sim::Profile observed(const char* gpu, const std::string& text, uint32_t waves, IssueRecorder& recorder) {
  const isa::Program program = assemble(gpu, text);
  isa::Memory memory;
  return sim::simulate(sim::load_gpu(gpu), sim::prepare_launch(program, {.waves = waves}, memory), memory,
                       {.observer = &recorder});
}

std::map<uint64_t, std::vector<sim::Cycle>> issues(const char* gpu, const std::string& text, uint32_t waves) {
  IssueRecorder recorder;
  observed(gpu, text, waves, recorder);
  return recorder.cycles;
}

TEST(Arbiter, TheFourSimdsRunOneClockApart) {
  const auto cycles = issues("gfx900", filler(2), 4);
  for (sim::Cycle wave = 0; wave < 4; ++wave) EXPECT_EQ(cycles.at(wave), (std::vector<sim::Cycle>{wave, wave + 4}));
}

TEST(Arbiter, VectorAndScalarWorkOverlapOnlyAcrossWaves) {
  const std::string pairs = repeated(100, "v_mov_b32 v1, 0\n s_mov_b32 s0, 0");
  EXPECT_EQ(simulate("gfx900", pairs, 1).cycles, 800);
  EXPECT_EQ(simulate("gfx900", pairs, 5).cycles, 804);
  EXPECT_EQ(simulate("gfx900", filler(100), 5).cycles, 800);
  EXPECT_EQ(simulate("gfx900", repeated(100, "s_nop 0"), 5).cycles, 403);
}

TEST(Arbiter, OtherWavesHideTheScalarWriteConflict) {
  const std::string body = "v_add_co_u32 v1, vcc, v0, v0\n s_mov_b32 s0, 0";
  EXPECT_EQ(simulate("gfx900", body, 1, 100).cycles, 2400);
  EXPECT_EQ(simulate("gfx900", body, 21, 100).cycles, 2420);
}

TEST(Arbiter, TheOlderWaveWinsUnlessPriorityDiffers) {
  EXPECT_EQ(issues("gfx900", repeated(3, "s_mov_b32 s0, 0"), 5).at(4).front(), 12);
  // The older wave lowers its priority first, and then loses its vector turns to the younger.
  const auto cycles = issues("gfx900", "s_setprio 1\n" + filler(1) + "s_setprio 0\n" + filler(4), 5);
  EXPECT_EQ(cycles.at(0)[1], 4);
  EXPECT_EQ(cycles.at(4)[1], 8);
  const auto raised = issues("gfx900", "s_setprio 1\n" + filler(2) + "s_setprio 0\n" + filler(1), 5);
  EXPECT_EQ(raised.at(4)[2], 16);
  EXPECT_EQ(raised.at(0)[4], 20);
}

TEST(Arbiter, TwoWavesOfGfx942ShareAPlainTurnButNeverThree) {
  EXPECT_EQ(simulate("gfx942", filler(100), 5).cycles, 403);
  EXPECT_EQ(simulate("gfx942", filler(100), 9).cycles, 800);
  EXPECT_EQ(simulate("gfx90a", filler(100), 5).cycles, 800);
  EXPECT_EQ(simulate("gfx942", repeated(10, "v_exp_f32 v1, v1"), 5).cycles, 320);
}

TEST(Arbiter, OnlyAFourByteInstructionJoinsAnothersTurn) {
  EXPECT_EQ(simulate("gfx942", "v_add_f32_e32 v1, v2, v3", 8).stalls[sim::Stall::valu_busy], 0);
  EXPECT_EQ(simulate("gfx942", "v_add_f32_e64 v1, v2, v3", 8).stalls[sim::Stall::valu_busy], 4 * 4);
}

TEST(Arbiter, ABarrierReleasesFourToEightCyclesAfterTheLastArrival) {
  const auto cycles = issues("gfx900", filler(5) + "s_barrier\n s_nop 0", 5);
  const sim::Cycle last_arrival = cycles.at(4)[5];
  EXPECT_EQ(last_arrival, 40);
  for (const auto& [wave, own] : cycles) EXPECT_EQ(own.back(), last_arrival + 4 + static_cast<sim::Cycle>(wave % 4));
}

TEST(Arbiter, WavesThatDoNotFitWaitForASlot) {
  const sim::Profile profile = simulate("gfx900", "v_mov_b32 v200, 0\n s_sleep 1", 8);
  EXPECT_EQ(profile.occupancy.waves_per_simd, 1U);
  EXPECT_EQ(profile.peak_waves_per_simd, 1U);
  EXPECT_GE(profile.cycles, 2 * 68);
}

std::string random_snippet(std::mt19937& random) {
  constexpr std::array kLines = {
      "v_mov_b32 v1, 0",
      "v_rcp_f32 v1, v0",
      "v_add_co_u32 v1, vcc, v0, v0",
      "v_fma_f32 v1, v0, v0, v0",
      "s_mov_b32 s0, 0",
      "s_nop 2",
      "s_waitcnt vmcnt(1)",
      "s_waitcnt lgkmcnt(0)",
      "ds_read_b64 v[2:3], v8",
      "ds_write_b32 v8, v0",
      "s_cbranch_scc0 1f\n1:",
      "s_cbranch_vccnz 1f\n1:",
      "s_barrier",
      "v_mov_b32 v1, 0\n v_rcp_f32 v1, v0\n v_mad_f32 v1, v0, v0, v0\n v_cmp_eq_u32 vcc, v0, v0",
      "s_sleep 1"};
  std::string text = random() % 4 == 0 ? "s_setprio 2\n" : "s_nop 0\n";
  for (uint32_t left = random() % 40; left != 0; --left) text.append(kLines[random() % kLines.size()]).append("\n");
  return text;
}

TEST(Accounting, EveryWaveCycleHasOneCauseAndObserversChangeNothing) {
  for (uint32_t seed = 0; seed < 60; ++seed) {
    std::mt19937 random(seed);
    const std::string text = random_snippet(random) + "global_load_dword v4, v0, s[2:3]\n" + random_snippet(random);
    const uint32_t waves = 1 + random() % 50;
    const sim::Profile profile = simulate("gfx900", text, waves);
    ASSERT_EQ(profile.wave_cycles, sim::kTurn * static_cast<sim::Cycle>(profile.instructions) + profile.stalls.total())
        << text;
    IssueRecorder recorder;
    const sim::Profile watched = observed("gfx900", text, waves, recorder);
    ASSERT_EQ(watched.cycles, profile.cycles) << text;
    for (size_t i = 0; i < profile.lines.size(); ++i)
      ASSERT_TRUE(watched.lines[i].stalls == profile.lines[i].stalls) << text;
    ASSERT_EQ(recorder.stalled_cycles, profile.stalls.total()) << text;
  }
}

TEST(Accounting, ReplayingAPathCostsWhatRunningItDoes) {
  for (uint32_t seed = 0; seed < 60; ++seed) {
    std::mt19937 random(seed);
    const std::string text = random_snippet(random);
    const sim::Gpu gpu = sim::load_gpu("gfx900");
    const isa::Program program = assemble("gfx900", text);
    const sim::Profile profile = simulate("gfx900", text);
    std::vector<sim::Step> path;
    sim::LoneWave wave(gpu);
    for (size_t i = 0; i < program.code.size(); ++i) {
      path.push_back(sim::make_step(gpu, program.code[i], &profile.lines[i]));
      path.back().taken = profile.lines[i].taken != 0;
      ASSERT_EQ(wave.earliest(path.back()), *profile.lines[i].first_issue) << text;
      wave.issue(path.back());
    }
    ASSERT_EQ(wave.drained(), profile.cycles) << text;
    ASSERT_EQ(sim::replay(gpu, path, 7, 1, 7).cycles, simulate("gfx900", text, 7).cycles) << text;
  }
}

}  // namespace
}  // namespace gcnsim::test
