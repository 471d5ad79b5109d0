// Execution is the oracle: whenever a random change to a random program is proved harmless, it must be.

#include <gmock/gmock.h>

#include <random>

#include "scheduler/verify/results.hpp"
#include "tests/scheduler/verify/pair.hpp"

namespace gcnsim::test {
namespace {

using Lines = std::vector<std::string>;

class RandomProgram {
 public:
  explicit RandomProgram(uint32_t seed) : random_(seed) {}

  Lines make() {
    Lines lines;
    add(lines, 4);
    lines.insert(lines.end(), {"v_cmp_lt_u32 vcc, " + vgpr() + ", " + vgpr(), "s_and_saveexec_b64 s[20:21], vcc",
                               "s_cbranch_execz join"});
    add(lines, 3);
    lines.insert(lines.end(), {"join:", "s_or_b64 exec, exec, s[20:21]", "s_mov_b32 s22, 2", "loop:"});
    add(lines, 4);
    lines.insert(lines.end(), {"s_sub_u32 s22, s22, 1", "s_cbranch_scc0 loop"});
    add(lines, 3);
    return lines;
  }

  // Moves a line a little way, or renames a register in a few neighbouring lines.
  Lines change(Lines lines) {
    const size_t from = pick(lines.size() - 1);
    const size_t to = std::min(lines.size() - 1, from + 1 + pick(3));
    if (pick(4) != 0) {
      std::rotate(&lines[from], &lines[from + 1], &lines[to] + 1);
      return lines;
    }
    const std::string old = vgpr();
    for (size_t i = from; i <= to; ++i) {
      for (size_t at = 0; (at = lines[i].find(old)) != std::string::npos;) lines[i].replace(at, 2, "v9");
    }
    return lines;
  }

 private:
  size_t pick(size_t count) { return random_() % count; }
  std::string vgpr() { return "v" + std::to_string(1 + pick(5)); }
  std::string sgpr() { return "s" + std::to_string(4 + pick(4)); }

  void add(Lines& lines, int count) {
    static const Lines kPatterns{"v_add_u32 V, V, V",
                                 "v_xor_b32 V, S, V",
                                 "v_mov_b32 V, V",
                                 "v_mad_u32_u24 V, V, V, V",
                                 "v_add_co_u32 V, vcc, V, V",
                                 "v_cndmask_b32 V, V, V, vcc",
                                 "v_readlane_b32 S, V, 5",
                                 "v_writelane_b32 V, S, 9",
                                 "s_nop 1\nv_mov_b32 V, V row_shr:1",
                                 "s_add_u32 S, S, S",
                                 "s_cselect_b32 S, S, S",
                                 "ds_write_b32 v8, V offset:4",
                                 "ds_read_b32 V, v8\ns_waitcnt lgkmcnt(0)",
                                 "global_store_dword v8, V, s[0:1]",
                                 "global_load_dword V, v8, s[0:1] offset:4\ns_waitcnt vmcnt(0)"};
    for (int i = 0; i < count; ++i) {
      std::string line;
      for (const char c : kPatterns[pick(kPatterns.size())])
        line += c == 'V' ? vgpr() : c == 'S' ? sgpr() : std::string(1, c);
      lines.push_back(line);
    }
  }

  std::mt19937 random_;
};

isa::Program with_seeded_registers(const Lines& lines) {
  std::string text = "v_lshlrev_b32 v8, 2, v0\ns_mov_b64 s[0:1], 0\n";
  for (int i = 1; i <= 5; ++i) {
    text += "s_mov_b32 s" + std::to_string(i + 3) + ", " + std::to_string(0x9e3779b9U * i) + "\n";
    text += "v_mul_lo_u32 v" + std::to_string(i) + ", v0, s" + std::to_string(i + 3) + "\n";
  }
  for (const std::string& line : lines) text += line + "\n";
  return assemble("gfx900:xnack-", text);
}

scheduler::Execution executed(const isa::Program& program) {
  scheduler::Execution run;
  run.launch = sim::prepare_launch(program, {}, run.memory);
  run.profile = sim::execute(run.launch, run.memory, {.max_cycles = 100'000, .findings = false});
  return run;
}

TEST(Soundness, WhatIsProvedHoldsWhenRun) {
  constexpr int kPrograms = 600;
  int proved = 0;
  for (int seed = 0; seed < kPrograms; ++seed) {
    RandomProgram random(seed);
    const Lines lines = random.make();
    const isa::Program input = with_seeded_registers(lines);
    const isa::Program output = with_seeded_registers(random.change(lines));
    const scheduler::Version before{input, input.kernels.front()};
    ASSERT_EQ(scheduler::prove_equivalent(before, before).failure, "") << "seed " << seed;
    if (!scheduler::prove_equivalent(before, {output, output.kernels.front()}).passed()) continue;
    ++proved;
    EXPECT_THAT(scheduler::compare_results(executed(input), executed(output)).differences, testing::IsEmpty())
        << "seed " << seed;
  }
  EXPECT_GT(proved, kPrograms / 10);
  EXPECT_LT(proved, kPrograms * 9 / 10);
}

TEST(Verify, AlsoRunsTheLaunchAndRandomData) {
  const isa::Program input = assemble("gfx900", "v_add_u32 v1, s0, v0\nv_mov_b32 v2, v3");
  const isa::Program output = assemble("gfx900", "v_mov_b32 v2, v3\nv_add_u32 v1, s0, v0");
  const scheduler::Verdict verdict =
      scheduler::verify({input, input.kernels.front()}, {output, output.kernels.front()}, {});
  EXPECT_EQ(verdict.failure, "");
  EXPECT_EQ(verdict.runs, 2);
}

}  // namespace
}  // namespace gcnsim::test
