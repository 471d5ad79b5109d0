// A mutant differs from its program in one place. Whenever it runs differently, or lacks a wait, it must not be proved.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <map>
#include <random>
#include <regex>

#include "isa/check/check.hpp"
#include "scheduler/verify/results.hpp"
#include "tests/scheduler/verify/pair.hpp"

namespace gcnsim::test {
namespace {

// Each % is a VGPR of data, each $ an SGPR of data, and each ~ a number that makes labels unique. v7 is the lane's
// offset.
constexpr std::array kFragments{
    "v_add_u32 %, %, %",
    "v_xor_b32 %, 0x1234, %",
    "v_sub_u32 %, $, % clamp",
    "v_mad_u32_u24 %, %, 7, %",
    "v_fma_f32 %, -%, |%|, 0.5 mul:2",
    "v_madak_f32 %, %, %, 0x41200000",
    "v_pk_add_u16 %, %, % op_sel:[1,0] op_sel_hi:[0,1]",
    "v_add_u32_sdwa %, %, sext(%) dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:WORD_0",
    "s_nop 4\nv_add_u32_dpp %, %, % row_shr:1 row_mask:0x7 bank_mask:0xe bound_ctrl:1",
    "v_add_co_u32 %, vcc, %, %\nv_addc_co_u32 %, vcc, %, %, vcc",
    "v_cmp_lt_u32 vcc, %, %\nv_cndmask_b32 %, %, %, vcc",
    "v_readlane_b32 $, %, 5\nv_writelane_b32 %, $, 9\ns_nop 4",
    "s_cmpk_lt_u32 $, 300\ns_cselect_b32 $, $, 5",
    "s_add_u32 $, $, $\nv_add_u32 %, src_scc, %",
    "s_setprio 1\ns_bitcmp1_b32 $, 1\ns_getreg_b32 $, hwreg(HW_REG_STATUS, 0, 5)\ns_setprio 0",
    "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 3\ns_nop 2\nv_add_f32 %, 0x00000100, v0\n"
    "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 0\ns_nop 2",
    "s_and_b32 s10, $, 1\ns_set_gpr_idx_on s10, gpr_idx(SRC0)\ns_nop 0\nv_mov_b32 v2, v4\ns_set_gpr_idx_off",
    "s_and_b32 m0, $, 1\ns_nop 0\ns_movrels_b32 $, s12",
    "ds_write_b32 v7, % offset:4\nds_read_b32 %, v7 offset:8\ns_waitcnt lgkmcnt(0)",
    "ds_swizzle_b32 %, % offset:32795\ns_waitcnt lgkmcnt(0)",
    "global_load_dword v1, v7, s[4:5] offset:16\nglobal_load_ushort v2, v7, s[6:7] offset:8\ns_waitcnt vmcnt(1)\n"
    "v_add_u32 v3, v1, v3\ns_waitcnt vmcnt(0)",
    "global_store_dword v7, %, s[6:7] offset:12\nglobal_load_dword %, v7, s[6:7] offset:16\ns_waitcnt vmcnt(0)",
    "global_atomic_add v1, v7, %, s[6:7] offset:4 glc\ns_waitcnt vmcnt(0)",
    "s_sub_u32 s8, s6, s4\ns_subb_u32 s9, s7, s5\ns_add_u32 s8, s4, s8\ns_addc_u32 s9, s5, s9\n"
    "global_store_dword v7, v2, s[6:7] offset:4\nglobal_load_dword v1, v7, s[8:9]\ns_waitcnt vmcnt(0)",
    "s_getpc_b64 s[8:9]\ns_add_u32 s8, s8, table~@rel32@lo+4\ns_addc_u32 s9, s9, table~@rel32@hi+12\n"
    "v_and_b32 v8, 12, v7\nglobal_load_dword %, v8, s[8:9]\ns_waitcnt vmcnt(0)\n"
    ".rodata\ntable~: .long 11, 22\n.long 33, 44\n.text",
    "s_bitcmp1_b32 $, 0\ns_cbranch_scc1 .La~\nv_not_b32 %, %\n.La~:\nv_add_u32 %, 3, %\n.Lb~:",
    "v_cmp_gt_u32 vcc, 20, v0\ns_and_saveexec_b64 s[8:9], vcc\ns_cbranch_execz .La~\nv_not_b32 %, %\n.La~:\n"
    "s_or_b64 exec, exec, s[8:9]\n.Lb~:",
    "s_mov_b32 s10, 2\n.La~:\nv_mad_u32_u24 %, %, 3, %\n.Lb~:\ns_sub_u32 s10, s10, 1\ns_cbranch_scc0 .La~",
    "global_load_dword v1, v7, s[4:5]\ns_getpc_b64 s[8:9]\ns_add_i32 s10, .La~, 4\ns_add_u32 s8, s8, s10\n"
    "s_addc_u32 s9, s9, 0\ns_setpc_b64 s[8:9]\n.Lb~:\nv_not_b32 v6, v6\n.La~:\ns_waitcnt vmcnt(0)",
    "s_call_b64 s[30:31], .La~\ns_branch .Lb~\n.La~:\nv_add_u32 %, 9, %\ns_setpc_b64 s[30:31]\n.Lb~:",
};

struct Mutation {
  const char* kind;
  std::regex place;
  std::vector<std::string> replacements;  // `#` is the number that was there, a little larger or smaller
};

const std::vector<Mutation>& mutations() {
  static const std::vector<Mutation> kMutations{
      {"operand", std::regex(R"(\b([vs])(\d+)\b)"), {"$1#"}},
      {"operand", std::regex(R"(s\[[468]:[579]\])"), {"s[4:5]", "s[6:7]"}},
      {"constant", std::regex(R"(( |0x|@lo\+)(\d+)(?=[,\n]))"), {"$1#"}},
      {"constant", std::regex(R"((\.long .*?)(\d+)\n)"), {"$1#\n"}},
      {"modifier", std::regex(R"(([a-z]:\[?|:0x|WORD_|BYTE_|SRC)(\d+))"), {"$1#"}},
      {"modifier", std::regex(R"( (clamp|glc|bound_ctrl:1)|-(?=v))"), {""}},
      {"modifier", std::regex(R"(SRC0)"), {"DST", "SRC0,DST"}},
      {"modifier", std::regex(R"(\n(v_|global_|ds_).*)"), {"$& clamp", "$& slc", "$& offset:4"}},
      {"wait", std::regex(R"((cnt\()(\d+))"), {"$1#"}},
      {"wait", std::regex(R"(s_waitcnt .*)"), {""}},
      {"branch", std::regex(R"(_(scc[01]|execz) )"), {"_scc0 ", "_scc1 ", "_execnz ", "_vccz "}},
      {"branch", std::regex(R"( \.L[ab])"), {" .La", " .Lb"}},
      {"order", std::regex(R"(\n(.+)\n(.+)(?=\n))"), {"\n$2\n$1"}},
      {"order", std::regex(R"((\n.+)(\n.+\n.+)(?=\n))"), {"$2$1"}},
  };
  return kMutations;
}

class Mutator {
 public:
  explicit Mutator(uint32_t seed) : random_(seed) {}

  std::string body(size_t first_fragment) {
    std::string text = "\n";
    for (int part = 0; part < 3; ++part) {
      for (const char letter :
           std::string_view(kFragments[(part == 1 ? first_fragment : random_()) % kFragments.size()])) {
        text += letter == '%'   ? fmt::format("v{}", 1 + random_() % 6)
                : letter == '$' ? fmt::format("s{}", 12 + random_() % 4)
                : letter == '~' ? std::to_string(part)
                                : std::string(1, letter);
      }
      text += '\n';
    }
    return text;
  }

  std::string mutant(const std::string& text, const Mutation& mutation) {
    const std::vector<std::smatch> places(std::sregex_iterator(text.begin(), text.end(), mutation.place), {});
    if (places.empty()) return text;
    const std::smatch& place = places[random_() % places.size()];
    std::string changed = place.format(mutation.replacements[random_() % mutation.replacements.size()]);
    if (const size_t mark = changed.find('#'); mark != std::string::npos) {
      constexpr std::array kSteps{-1, 1, 1, 4};
      changed.replace(mark, 1, std::to_string(std::abs(std::stoi(place[2]) + kSteps[random_() % kSteps.size()])));
    }
    return place.prefix().str() + changed + place.suffix().str();
  }

 private:
  std::mt19937 random_;
};

// Every register of data starts from the buffer x, and ends in y.
isa::Program observed(const std::string& body, bool restricted) {
  std::string text = "v_lshlrev_b32 v7, 2, v0\ns_load_dwordx4 s[12:15], s[4:5], 0\n";
  for (int i = 1; i <= 6; ++i) text += fmt::format("global_load_dword v{}, v7, s[4:5] offset:{}\n", i, 256 * i);
  text += "s_waitcnt vmcnt(0) lgkmcnt(0)" + body + "s_nop 4\ns_mov_b64 exec, -1\n";
  for (int i = 0; i < 4; ++i) text += fmt::format("v_writelane_b32 v0, s{}, {}\n", 12 + i, i);
  for (int i = 0; i <= 6; ++i) text += fmt::format("global_store_dword v7, v{}, s[6:7] offset:{}\n", i, 512 + 256 * i);
  return assemble("gfx900:xnack-", kernel_of(text, restricted));
}

scheduler::Execution run_on_random_data(const isa::Program& program, uint64_t seed) {
  const std::string file = fmt::format(R"({{grid: [1], block: [64], args: [
      {{name: x, type: u32, count: 1024, fill: random, seed: {}}}, {{name: y, type: u32, count: 1024, fill: iota}}]}})",
                                       seed);
  scheduler::Execution run;
  run.launch = sim::prepare_launch(program, sim::parse_launch_file(file, "launch.yaml"), run.memory);
  run.profile = sim::execute(run.launch, run.memory, {.max_cycles = 20'000, .findings = false});
  return run;
}

bool lacks_a_wait(const isa::Program& program) {
  return std::ranges::any_of(isa::check_kernel(program, program.kernels.front(), {.notes = false}),
                             [](const isa::Finding& finding) {
                               return finding.kind == "missing-wait" && finding.severity == isa::Severity::error;
                             });
}

bool runs_differently(const std::vector<scheduler::Execution>& expected, const isa::Program& mutant) {
  try {
    for (size_t seed = 0; seed < expected.size(); ++seed) {
      if (!scheduler::compare_results(expected[seed], run_on_random_data(mutant, seed)).differences.empty())
        return true;
    }
  } catch (const Error&) {
    return true;
  }
  return lacks_a_wait(mutant);
}

// GCNSIM_RANDOM_PROGRAMS asks for more.
TEST(Mutation, NoMutantThatRunsDifferentlyIsProved) {
  const char* const asked = std::getenv("GCNSIM_RANDOM_PROGRAMS");
  const size_t programs = asked != nullptr ? std::stoul(asked) : 8 * kFragments.size();
  std::map<std::string, int> harmful;
  int proved = 0;
  for (uint32_t seed = 0; seed < programs && !HasFailure(); ++seed) {
    Mutator mutator(seed);
    const std::string body = mutator.body(seed);
    const isa::Program program = observed(body, seed % 4 != 0);
    const scheduler::Version original{program, program.kernels.front()};
    ASSERT_EQ(scheduler::prove_equivalent(original, original).failure, "") << body;
    ASSERT_FALSE(lacks_a_wait(program)) << body;
    std::vector<scheduler::Execution> expected(2);
    for (uint64_t data = 0; data < expected.size(); ++data) expected[data] = run_on_random_data(program, data);
    for (const Mutation& mutation : mutations()) {
      const std::string changed = mutator.mutant(body, mutation);
      if (changed == body) continue;
      std::optional<isa::Program> mutant;
      try {
        mutant = observed(changed, seed % 4 != 0);
      } catch (const InputError&) {
        continue;
      }
      const bool is_proved = scheduler::prove_equivalent(original, {*mutant, mutant->kernels.front()}).passed();
      const bool differs = runs_differently(expected, *mutant);
      EXPECT_FALSE(is_proved && differs) << "seed " << seed << body << "became" << changed;
      proved += is_proved ? 1 : 0;
      harmful[mutation.kind] += differs ? 1 : 0;
    }
  }
  // Neither a verifier that proves nothing nor mutations that change nothing may pass.
  EXPECT_GT(proved, 20);
  for (const Mutation& mutation : mutations()) EXPECT_GT(harmful[mutation.kind], 10) << mutation.kind;
  RecordProperty("proved", proved);
  for (const auto& [kind, count] : harmful) RecordProperty(kind, count);
}

// LLVM's disassembler is the oracle: if a bit shows in its text, the proof must notice that bit.
void expect_every_bit_noticed(std::string_view target, const std::string& line) {
  const auto raw = [&](const isa::Instruction& like, int flipped) {
    auto words = like.words;
    if (flipped >= 0) words[flipped / 32] ^= 1U << flipped % 32;
    return assemble(target,
                    fmt::format("s_nop 0\n.long {}\ns_endpgm", fmt::join(std::span(words).first(like.size / 4), ", ")));
  };
  const isa::Instruction instruction = assemble(target, line).code.front();
  const isa::Program original = raw(instruction, -1);
  int shown = 0;
  for (int bit = 0; bit < 8 * instruction.size; ++bit) {
    std::optional<isa::Program> mutant;
    try {
      mutant = raw(instruction, bit);
    } catch (const InputError&) {
      continue;
    }
    if (mutant->code.size() < 2 || mutant->origins[1].canonical == original.origins[1].canonical) continue;
    ++shown;
    EXPECT_FALSE(
        scheduler::prove_equivalent({original, original.kernels.front()}, {*mutant, mutant->kernels.front()}).passed())
        << line << " became " << mutant->origins[1].canonical;
  }
  EXPECT_GT(shown, 0) << line;
}

// The first is as AMD's own assembler writes it, and the second as LLVM does.
TEST(Mutation, BitsThatAScaledMfmaIgnoresDoNotCount) {
  const auto scaled = [](uint32_t first) {
    return assemble("gfx950", fmt::format("s_nop 0\n.long {}, 0x3319c, 0xd3ad8c00, 0x8402194c\ns_endpgm", first));
  };
  const isa::Program one = scaled(0xd3ac6000);
  const isa::Program other = scaled(0xd3ac0000);
  EXPECT_TRUE(scheduler::prove_equivalent({one, one.kernels.front()}, {other, other.kernels.front()}).passed());
}

TEST(Mutation, EveryBitOfEveryEncodingCounts) {
  for (const char* line : {"s_add_u32 s1, s2, 0x1234",
                           "s_set_gpr_idx_on s1, gpr_idx(SRC0)",
                           "s_set_gpr_idx_mode gpr_idx(DST)",
                           "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 3",
                           "s_addk_i32 s1, 77",
                           "s_sendmsg 3",
                           "s_load_dword s1, s[2:3], s4 offset:8",
                           "s_atc_probe 1, s[2:3], 4",
                           "v_madmk_f32 v1, v2, 0x41200000, v3",
                           "v_fma_f16 v1, v2, v3, v4",
                           "v_div_scale_f32 v1, vcc, v2, v3, v4",
                           "v_pk_fma_f16 v1, v2, v3, v4",
                           "v_mad_mixhi_f16 v1, v2, v3, v4",
                           "v_sub_f32_sdwa v1, v2, v3",
                           "v_cmp_lt_f32_sdwa s[2:3], v2, v3",
                           "v_sub_f32_dpp v1, v2, v3 row_shr:1",
                           "v_interp_p2_f32 v1, v2, attr1.y",
                           "v_interp_p1ll_f16 v1, v2, attr1.y",
                           "ds_write2_b32 v1, v2, v3",
                           "buffer_load_dword v1, v2, s[4:7], s8 offen",
                           "tbuffer_store_format_x v1, v2, s[4:7], s8 idxen",
                           "global_atomic_add v1, v2, v3, s[4:5] glc",
                           "scratch_load_dword v1, off, s2",
                           "image_sample v1, v[2:3], s[8:15], s[4:7] dmask:0x1",
                           "exp mrt0 v1, v2, v3, v4"}) {
    expect_every_bit_noticed("gfx900:xnack-", line);
  }
  for (const char* line : {"v_mfma_f32_4x4x4f16 a[0:3], v[0:1], v[2:3], a[4:7]", "v_cvt_sr_fp8_f32 v1, v2, v3",
                           "v_smfmac_f32_16x16x32_f16 a[0:3], v[0:1], v[4:7], v8", "global_load_lds_dword v1, s[2:3]",
                           "buffer_wbl2 sc1", "scratch_store_dword v1, a2, s2", "ds_read_b32 a1, v2"}) {
    expect_every_bit_noticed("gfx942:xnack-", line);
  }
  for (const char* line : {"v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[4:11], v[12:19], a[4:7], v20, v21",
                           "v_bitop3_b16 v1, v2, v3, v4 bitop3:0x12", "v_permlane16_swap_b32_e64 v1, v2",
                           "v_cvt_scalef32_sr_pk_fp4_f16 v1, v2, v3, v4", "ds_read_b64_tr_b8 v[2:3], v1"}) {
    expect_every_bit_noticed("gfx950:xnack-", line);
  }
}

}  // namespace
}  // namespace gcnsim::test
