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

  void structure() {
    const int label = ++labels_;
    switch (pick(5)) {
      case 0:
        emit(fmt::format("v_cmp_gt_u32 vcc, {}, v0\ns_and_saveexec_b64 s[8:9], vcc", pick(64)));
        if (pick(2) != 0) emit(fmt::format("s_cbranch_execz .L{}", label));
        run();
        return emit(fmt::format(".L{}:\ns_or_b64 exec, exec, s[8:9]", label));
      case 1:
        emit(fmt::format("s_bitcmp1_b32 {}, 1\ns_cbranch_scc1 .L{}", sgpr(), label));
        run();
        return emit(fmt::format(".L{}:", label));
      case 2:
        emit(fmt::format("s_mov_b32 s10, {}\nv_mov_b32 v14, v7\n.L{}:", 1 + pick(12), label));
        run("v14", pick(4) != 0);
        return emit(fmt::format(
            "{} v14, vcc, 256, v14\ns_sub_u32 s10, s10, 1\ns_cmp_lg_u32 s10, 0\ns_cbranch_scc1 .L{}", add(), label));
      case 3:
        emit(fmt::format("s_mov_b64 s[8:9], exec\nv_mov_b32 v14, v7\n.L{}:", label));
        run("v14", pick(4) != 0);
        emit(fmt::format("{} v14, vcc, 256, v14\nv_cmp_gt_u32 vcc, {}, v14", add(), 100 + pick(3000)));
        return emit(fmt::format("s_and_b64 exec, exec, vcc\ns_cbranch_execnz .L{}\ns_mov_b64 exec, s[8:9]", label));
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
                                     .trust_rules = seed % 9 != 4});
    expect_sound(schedule);
    EXPECT_EQ(output_of(schedule.program, 9), output_of(assemble(target, text), 9)) << text;
    pipelined += schedule.text.find(".Lpipe") != std::string::npos ? 1 : 0;
  }
  EXPECT_GT(pipelined, program_count() / 20);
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
