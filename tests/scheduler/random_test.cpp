#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <cstdlib>
#include <random>

#include "isa/check/check.hpp"
#include "tests/support/scheduling.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {
namespace {

// Programs over a few registers, so that dependences are dense. v0 is the lane and v7 its offset; v1 to v6, v[8:11]
// and s12 to s15 hold data. Every wait and nop that they could need is in place.
class RandomProgram {
 public:
  RandomProgram(uint32_t seed, isa::Generation generation) : random_(seed), generation_(generation) {}

  std::string body() {
    emit("s_load_dwordx4 s[4:7], s[0:1], 0\ns_mov_b32 m0, -1\nv_lshlrev_b32 v7, 2, v0\ns_waitcnt lgkmcnt(0)");
    for (const int reg : {1, 2, 3, 4, 5, 6, 8, 9, 10, 11}) emit(fmt::format("v_xor_b32 v{}, {}, v0", reg, pick(64)));
    for (int reg = 12; reg < 16; ++reg) emit(fmt::format("s_mov_b32 s{}, {}", reg, pick(999)));
    for (int part = 2 + pick(3); part > 0; --part) structure();
    for (int reg = 1; reg < 7; reg += 1 + pick(2)) access(fmt::format("v{}", reg), "v7", true, 256 * reg);
    return text_;
  }

 private:
  int pick(int count) { return static_cast<int>(random_() % count); }
  void emit(const std::string& line) { text_ += line + '\n'; }
  std::string vgpr() { return fmt::format("v{}", pick(4) != 0 ? 1 + pick(6) : 8 + pick(4)); }
  std::string pair() { return pick(2) != 0 ? "v[8:9]" : "v[10:11]"; }
  std::string sgpr() { return fmt::format("s{}", 12 + pick(4)); }
  std::string add() const { return generation_ == isa::Generation::gfx8 ? "v_add_u32" : "v_add_co_u32"; }
  std::string add_carry() const { return generation_ == isa::Generation::gfx8 ? "v_addc_u32" : "v_addc_co_u32"; }

  // Fills each % with a VGPR, each & with a pair and each $ with an SGPR.
  void emit_pattern(std::string_view pattern) {
    std::string line;
    for (const char letter : pattern)
      line += letter == '%' ? vgpr() : letter == '&' ? pair() : letter == '$' ? sgpr() : std::string(1, letter);
    emit(line);
  }

  void access(const std::string& data, const std::string& offset, bool store, int constant) {
    const int base = store || pick(6) == 0 ? 6 : 4;
    if (generation_ == isa::Generation::gfx8) {
      emit(fmt::format("v_add_u32 v12, vcc, {}, {}\nv_mov_b32 v13, s{}", constant, offset, base + 1));
      emit(fmt::format("v_add_u32 v12, vcc, s{}, v12\nv_addc_u32 v13, vcc, 0, v13, vcc", base));
      emit(store ? "flat_store_dword v[12:13], " + data : "flat_load_dword " + data + ", v[12:13]");
    } else {
      emit(fmt::format("s_nop 0\nglobal_{}, s[{}:{}] offset:{}",
                       store ? "store_dword " + offset + ", " + data : "load_dword " + data + ", " + offset, base,
                       base + 1, constant));
    }
    if (!store || pick(8) == 0) emit("s_waitcnt vmcnt(0)");
  }

  void instruction(const std::string& offset, bool tame) {
    constexpr std::array kPatterns{
        "v_xor_b32 %, %, %",
        "v_mul_u32_u24 %, $, %",
        "v_mad_u32_u24 %, %, %, %",
        "v_mov_b32 %, 0x12345",
        "v_lshlrev_b64 &, 1, &",
        "v_cmp_lt_u32 vcc, %, %\ns_nop 1\nv_cndmask_b32 %, %, %, vcc",
        "s_add_u32 $, $, $\ns_addc_u32 $, $, 0",
        "s_xor_b32 $, $, 77",
        "s_cmp_lt_u32 $, $\ns_cselect_b32 $, $, 5",
        "ds_read_b32 %, v7\ns_waitcnt lgkmcnt(0)",
        "s_load_dword $, s[4:5], 12\ns_waitcnt lgkmcnt(0)",
        // The rest keep most loops from being pipelined.
        "ds_write_b32 v7, % offset:4",
        "s_nop 4\nv_mov_b32 %, % row_shr:1",
        "v_mov_b32_sdwa %, % dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD\ns_nop 0",
        "s_nop 3\nv_readlane_b32 $, %, 40\ns_nop 4",
        "s_waitcnt vmcnt(0) lgkmcnt(0)\ns_barrier",
        "ds_add_u32 v7, %",
        "s_load_dword $, s[0:1], 16\ns_waitcnt lgkmcnt(0)",
    };
    constexpr std::array kGfx950Patterns{"s_nop 3\nv_permlane16_swap_b32 %, %", "s_nop 3\nv_permlane32_swap_b32 %, %",
                                         "v_bitop3_b32 %, %, %, % bitop3:0x1e", "v_ashr_pk_u8_i32 %, %, %, 3",
                                         "v_cvt_scalef32_pk_fp4_f16 %, %, 1.0 op_sel:[0,0,1,0]\ns_nop 0"};
    if (generation_ == isa::Generation::gfx950 && pick(4) == 0)
      return emit_pattern(kGfx950Patterns[pick(kGfx950Patterns.size())]);
    constexpr int kTamePatterns = 11;
    const int choice = pick(10);
    if (choice < 2) return access(vgpr(), offset, false, 4 * pick(500));
    if (choice == 2) return access(vgpr(), offset, true, 4 * pick(500));
    if (choice == 3) return emit_pattern(add() + " %, vcc, %, %\ns_nop 1\n" + add_carry() + " %, vcc, %, %, vcc");
    emit_pattern(kPatterns[pick(tame ? kTamePatterns : kPatterns.size())]);
  }

  void run(const std::string& offset = "v7", bool tame = false) {
    for (int count = 2 + pick(10); count > 0; --count) instruction(offset, tame);
  }

  // Code under a condition on lanes or on the wave, in the forms that compilers write.
  void conditional(const std::string& offset, bool tame, int saved) {
    const int label = ++labels_;
    const auto skip = [&](std::string_view to) {
      if (pick(3) != 0) emit(fmt::format("s_cbranch_execz .L{}{}", to, label));
    };
    const auto branch = [&] {
      for (int count = 1 + pick(4); count > 0; --count) instruction(offset, tame);
      if (saved == 16 && pick(4) == 0) conditional(offset, tame, saved + 2);
    };
    const std::string pair = fmt::format("s[{}:{}]", saved, saved + 1);
    const int kind = pick(4);
    if (kind < 2) {
      emit(fmt::format("v_cmp_gt_u32 vcc, {}, {}\ns_and_saveexec_b64 {}, vcc", pick(64), pick(2) != 0 ? "v0" : vgpr(),
                       pair));
      if (kind == 1) {
        emit(fmt::format("s_xor_b64 {0}, exec, {0}", pair));
        skip("else");
        branch();
        emit(fmt::format(".Lelse{0}:\ns_andn2_saveexec_b64 {1}, {1}", label, pair));
      }
      skip("");
      branch();
      return emit(fmt::format(".L{}:\ns_or_b64 exec, exec, {}", label, pair));
    }
    emit(fmt::format("s_bitcmp1_b32 {}, 1\ns_cbranch_scc1 .Lelse{}", sgpr(), label));
    branch();
    if (kind == 3) emit(fmt::format("s_branch .L{}", label));
    emit(fmt::format(".Lelse{}:", label));
    if (kind == 3) branch();
    emit(fmt::format(".L{}:", label));
  }

  void trip() {
    const bool tame = pick(4) != 0;
    run("v14", tame);
    if (pick(2) == 0) conditional("v14", tame, 16);
    if (pick(2) == 0) run("v14", tame);
  }

  void structure() {
    const int label = ++labels_;
    const std::string advance = add() + " v14, vcc, 256, v14\n";
    const std::string count = "s_sub_u32 s10, s10, 1\ns_cmp_lg_u32 s10, 0\n";
    const std::string start = fmt::format("s_mov_b32 s10, {}\nv_mov_b32 v14, v7\n", 1 + pick(12));
    switch (pick(7)) {
      case 0:
      case 1:
        return conditional("v7", false, 16);
      case 2:
        emit(fmt::format("{}.L{}:", start, label));
        trip();
        return emit(fmt::format("{}{}s_cbranch_scc1 .L{}", advance, count, label));
      case 3:
        emit(fmt::format("s_mov_b64 s[8:9], exec\nv_mov_b32 v14, v7\n.L{}:", label));
        trip();
        emit(fmt::format("{}v_cmp_gt_u32 vcc, {}, v14", advance, 100 + pick(3000)));
        return emit(fmt::format("s_and_b64 exec, exec, vcc\ns_cbranch_execnz .L{}\ns_mov_b64 exec, s[8:9]", label));
      case 4:  // the latch lies above the header
        emit(fmt::format("{0}s_branch .L{1}\n.Llatch{1}:\n{2}{3}s_cbranch_scc0 .Lexit{1}\n.L{1}:", start, label,
                         advance, count));
        trip();
        return emit(fmt::format("s_branch .Llatch{0}\n.Lexit{0}:", label));
      case 5:  // the test comes first
        emit(fmt::format("{0}.L{1}:\n{2}s_cbranch_scc0 .Lexit{1}", start, label, count));
        trip();
        return emit(fmt::format("{1}s_branch .L{0}\n.Lexit{0}:", label, advance));
      default:
        run();
    }
  }

  std::mt19937 random_;
  isa::Generation generation_;
  std::string text_;
  int labels_ = 0;
};

// GCNSIM_RANDOM_PROGRAMS asks for more.
uint32_t program_count() {
  const char* const asked = std::getenv("GCNSIM_RANDOM_PROGRAMS");
  return asked != nullptr ? std::stoul(asked) : 40;
}

constexpr std::array<std::string_view, 5> kRandomTargets{"gfx803", "gfx900", "gfx90a", "gfx942", "gfx950"};

void expect_sound(const scheduler::Schedule& schedule) {
  EXPECT_LE(schedule.kernels[0].after.cycles, schedule.kernels[0].before.cycles);
  EXPECT_THAT(isa::check_kernel(schedule.program, schedule.program.kernels[0], {.notes = false}), testing::IsEmpty());
}

TEST(RandomPrograms, KernelsKeepTheirOutput) {
  uint32_t pipelined = 0;
  for (uint32_t seed = 0; seed < program_count() && !HasFailure(); ++seed) {
    const std::string_view target = kRandomTargets[seed % kRandomTargets.size()];
    const std::string text =
        kernel_with(target, RandomProgram(seed, isa::parse_target(target).generation).body(), seed % 7 != 0);
    SCOPED_TRACE(fmt::format("seed {} on {}", seed, target));
    const auto schedule = scheduled(target, text,
                                    {.request = launch_with(9),
                                     .effort = 1,
                                     .rename = seed % 3 != 0,
                                     .pipeline = seed % 7 != 0,
                                     .all_passes = seed % 21 == 1,
                                     .trust_rules = seed % 9 != 4});
    expect_sound(schedule);
    EXPECT_EQ(output_of(schedule.program, 9), output_of(assemble(target, text), 9)) << text;
    pipelined += notes_of(schedule).find("is pipelined") != std::string::npos ? 1 : 0;
  }
  EXPECT_GT(pipelined, program_count() / 20);
}

// Most recipes lose, and so are never proved or run in the test above.
TEST(RandomPrograms, EveryRecipeIsRightAndProved) {
  using namespace scheduler;
  uint32_t unproved = 0;
  const uint32_t count = 3 * program_count();
  for (uint32_t seed = 0; seed < count && !HasFailure(); ++seed) {
    const std::string_view target = kRandomTargets[seed % kRandomTargets.size()];
    const std::string text =
        kernel_with(target, RandomProgram(seed, isa::parse_target(target).generation).body(), seed % 3 != 0);
    std::mt19937 random(seed);
    const auto pick = [&](int choices) { return static_cast<int>(random() % choices); };
    const Recipe recipe{.motion = static_cast<Motion>(pick(5)),
                        .usual = {.loop = {true, 2 * pick(2), pick(4), pick(2) != 0, 1 + pick(3)},
                                  .drops_skips = pick(2) != 0,
                                  .uses_ranges = pick(2) != 0,
                                  .renaming = static_cast<Renaming>(pick(3))}};
    const std::string after = rewritten(target, text, recipe);
    SCOPED_TRACE(fmt::format("seed {} on {}: {}", seed, target, describe(recipe)));
    const isa::Program input = assemble(target, text);
    const isa::Program output = assemble(target, after);
    EXPECT_TRUE(output_of(output, 9) == output_of(input, 9)) << text << "became\n" << after;
    const Verdict verdict =
        prove_equivalent({input, input.kernels[0]}, {output, output.kernels[0]}, {.trust_rules = true});
    unproved += verdict.passed() ? 0 : 1;
  }
  // The proof is cautious, and such a candidate only gives way to the next.
  EXPECT_LE(unproved, count / 25);
}

TEST(RandomPrograms, SnippetsKeepTheirRegisters) {
  for (uint32_t seed = 0; seed < program_count() && !HasFailure(); ++seed) {
    const std::string_view target = kRandomTargets[seed % kRandomTargets.size()];
    const std::string text = RandomProgram(~seed, isa::parse_target(target).generation).body();
    SCOPED_TRACE(fmt::format("seed {} on {}", seed, target));
    const auto schedule =
        scheduled(target, text, {.effort = 1, .rename = seed % 3 != 0, .pipeline = true, .trust_rules = seed % 5 < 2});
    expect_sound(schedule);
    const sim::FinalRegisters before = final_registers(target, text);
    const sim::FinalRegisters after = final_registers(target, schedule.text);
    for (int reg = 1; reg < 7; ++reg) EXPECT_EQ(after.vgprs[reg], before.vgprs[reg]) << text;
    for (const int reg : {12, 13, 14, 15, int{isa::kVcc}, int{isa::kScc}})
      EXPECT_EQ(after.scalars[reg], before.scalars[reg]) << text;
  }
}

}  // namespace
}  // namespace gcnsim::test
