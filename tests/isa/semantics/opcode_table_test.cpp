// The opcode table against LLVM's: every opcode of every target, in each of its encodings.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <random>

#include "isa/program.hpp"
#include "isa/semantics/host.hpp"
#include "isa/semantics/matrix.hpp"
#include "isa/semantics/operands.hpp"
#include "tests/isa/semantics/llvm_opcodes.hpp"
#include "tests/support/process.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {
namespace {

using isa::Instruction;
using isa::Opcode;

constexpr std::array kProcessors = {"gfx600", "gfx700", "gfx803", "gfx900", "gfx906",
                                    "gfx908", "gfx90a", "gfx942", "gfx950"};

RegisterSet listed(const isa::RegisterList& list) {
  RegisterSet registers;
  for (const isa::RegisterRange range : list) {
    for (int reg = range.first; reg < range.end(); ++reg) registers.insert(reg);
  }
  return registers;
}

std::string difference(const RegisterSet& from, const RegisterSet& removed) {
  std::string text;
  for (const isa::Register reg : from) {
    if (!removed.contains(reg)) text += " " + isa::to_string({reg, 1});
  }
  return text;
}

void add_pair(RegisterSet& registers, isa::Register first) {
  registers.insert({first, static_cast<isa::Register>(first + 1)});
}

void remove_pair(RegisterSet& registers, isa::Register first) {
  registers.erase(first);
  registers.erase(first + 1);
}

// Corrects LLVM's lists where they are coarser than the ISA manuals, or leave out what its compiler adds later.
void amend(LlvmInstruction& llvm, isa::Generation generation) {
  const auto has = [&](std::string_view part) { return llvm.opcode.find(part) != std::string::npos; };
  const auto any = [&](std::initializer_list<std::string_view> parts) { return std::ranges::any_of(parts, has); };
  const bool gfx9 = generation >= isa::Generation::gfx900;
  const auto vgprs = [](const RegisterSet& all) { return RegisterSet(all.lower_bound(isa::kFirstVgpr), all.end()); };

  // Destinations that are partly kept.
  const bool keeps_half = gfx9 && !any({"V_PK_", "LEGACY"}) &&
                          any({"V_MAD_F16", "V_MADAK_F16", "V_MADMK_F16", "V_MAD_I16", "V_MAD_U16", "V_FMA_F16",
                               "V_DIV_FIXUP_F16", "V_ADD_I16", "V_SUB_I16", "3_F16", "3_I16", "3_U16",
                               "V_INTERP_P2_F16", "_FP8_F32", "_BF8_F32", "V_ASHR_PK", "V_BITOP3_B16"});
  const bool keeps_d16 =
      gfx9 && generation < isa::Generation::gfx90a && has("LOAD") && has("D16") && !any({"_XY_", "_XYZW"});
  if (keeps_half || keeps_d16 || any({"V_CVT_PKACCUM", "V_PK_FMAC", "V_INTERP_P2_F32", "_TFE"})) {
    llvm.reads.merge(vgprs(llvm.writes));
  }
  if (any({"S_BITSET", "S_CMOV"})) llvm.reads.insert(llvm.writes.begin(), llvm.writes.end());
  // ECC makes a d16 load write its whole register.
  if (has("DS_READ") && has("D16") && generation >= isa::Generation::gfx90a) llvm.reads.erase(*llvm.writes.begin());

  // What is written.
  if (any({"MOVRELD", "MOVRELSD"})) {
    // LLVM lists the destination, which is register 0 in every example, as a source.
    for (const int reg : {0, 1, int{isa::kFirstVgpr}}) llvm.writes.insert(llvm.reads.extract(reg));
  }
  if (has("IMAGE_ATOMIC")) llvm.writes.clear();  // without glc
  if (has("CMPSWAP") && any({"BUFFER_", "S_ATOMIC"}))
    llvm.writes.erase(std::next(llvm.writes.begin(), llvm.writes.size() / 2), llvm.writes.end());
  if (has("S_QUADMASK")) llvm.writes.insert(isa::kScc);
  if (has("_sdwa") && llvm.writes.contains(0)) remove_pair(llvm.writes, isa::kVcc);
  if (has("S_SETVSKIP")) llvm.writes = {isa::kMode};
  if (any({"_FORK", "_JOIN"})) {
    for (RegisterSet* registers : {&llvm.reads, &llvm.writes})
      registers->insert({isa::kExec, isa::kExec + 1, isa::kMode});
  }

  // What is read with no operand.
  const bool needs_m0 = any({"ADDTID", "APPEND", "CONSUME", "GWS", "ORDERED_COUNT"});
  if (llvm.opcode.starts_with("DS_") && !needs_m0 && (gfx9 || has("DS_NOP"))) llvm.reads.erase(isa::kM0);
  if ((has("FLAT_") && !gfx9) || any({"GPR_IDX_MODE", "V_INTERP"})) llvm.reads.insert(isa::kM0);
  if (has("SCRATCH_LOAD_LDS")) add_pair(llvm.reads, isa::kFlatScratch);
  // VSKIP, which LLVM never sets, governs every vector instruction.
  if (has("S_SETVSKIP") || !llvm.opcode.starts_with("S_")) llvm.reads.insert(isa::kMode);
}

// A wave with every register, in open memory.
struct Bench {
  std::vector<isa::Lanes> vectors = std::vector<isa::Lanes>(512);
  std::vector<uint8_t> lds = std::vector<uint8_t>(1024);
  isa::Memory memory;
  isa::Footprint footprint;
  isa::Program program;
  isa::Wave wave{.vgprs = vectors.data(),
                 .agprs = vectors.data() + 256,
                 .vgpr_count = 256,
                 .agpr_count = 256,
                 .program = &program,
                 .memory = &memory,
                 .footprint = &footprint,
                 .lds = lds};

  Bench() {
    memory.open_everywhere();
    program.code.resize(1);
  }
};

bool executes(Instruction instruction, Bench& bench) {
  bench.wave.scalars = {};
  bench.wave.set_pair(isa::kExec, instruction.opcode->has(isa::kExchangesLanes) ? isa::kAllLanes : 5);
  instruction.target = 0;
  if (instruction.opcode->has(isa::kGetsHardwareRegister) || instruction.opcode->has(isa::kSetsHardwareRegister))
    instruction.immediate = 1;
  try {
    isa::execute(bench.wave, instruction);
    return true;
  } catch (const InputError&) {
    return false;
  } catch (const isa::LaneFault&) {
    return false;
  }
}

TEST(OpcodeTable, HoldsEveryOpcodeOfLlvmWithItsRegisters) {
  const std::string manual = file_content("docs/instructions.md");
  std::set<std::string> never_assembled = llvm_mnemonics();
  Bench bench;
  for (const char* processor : kProcessors) {
    const isa::Target target = isa::parse_target(processor);
    std::map<std::string_view, const Opcode*> opcodes;
    for (LlvmInstruction& llvm : llvm_instructions(target)) {
      const std::string where = fmt::format("{} {}: {}", processor, llvm.opcode, llvm.text);
      Instruction ours;
      try {
        ours = llvm.decode(target);
      } catch (const InputError& error) {
        ADD_FAILURE() << where << ": " << error.what();
        continue;
      }
      never_assembled.erase(std::string(ours.opcode->name));
      opcodes[ours.opcode->name] = ours.opcode;
      amend(llvm, target.generation);
      const RegisterSet reads = listed(ours.reads);
      const RegisterSet writes = listed(ours.writes);
      if (reads != llvm.reads || writes != llvm.writes) {
        ADD_FAILURE() << where << " | reads more:" << difference(reads, llvm.reads)
                      << "; fewer:" << difference(llvm.reads, reads)
                      << "; writes more:" << difference(writes, llvm.writes)
                      << "; fewer:" << difference(llvm.writes, writes);
      }
      EXPECT_EQ(executes(ours, bench), !ours.opcode->has(isa::kNotExecutable)) << where;
    }
    int graphics = 0;
    int excluded = 0;
    for (const auto& [name, opcode] : opcodes) {
      graphics += opcode->has(isa::kNotComputed) ? 1 : 0;
      excluded += opcode->has(isa::kNotExecutable) ? 1 : 0;
      EXPECT_TRUE(!opcode->has(isa::kNotExecutable) || manual.find(fmt::format("`{}`", name)) != std::string::npos)
          << name << " is excluded, but the manual does not say why";
    }
    const std::string counts = fmt::format("| {} | {} | {} | {} | {} |", processor, opcodes.size(),
                                           opcodes.size() - graphics - excluded, graphics, excluded);
    EXPECT_NE(manual.find(counts), std::string::npos) << "the manual lacks " << counts;
  }
  // An example that no target accepts would hide its opcode from this test.
  EXPECT_EQ(fmt::format("{}", fmt::join(never_assembled, " ")), "");
}

Instruction only_instruction(std::string_view target, std::string_view text) {
  return assemble(target, text).code.front();
}

TEST(OpcodeTable, StatusHoldsSccVcczAndExecz) {
  using namespace isa;
  EXPECT_THAT(listed(only_instruction("gfx900", "s_getreg_b32 s0, hwreg(HW_REG_STATUS, 0, 1)").reads),
              testing::IsSupersetOf<Register>({kScc, kVcc, kVcc + 1, kExec, kExec + 1}));
  EXPECT_TRUE(listed(only_instruction("gfx900", "s_setreg_b32 hwreg(HW_REG_STATUS), s0").writes).contains(kScc));
  EXPECT_EQ(listed(only_instruction("gfx900", "s_getreg_b32 s0, hwreg(HW_REG_MODE)").reads), RegisterSet{kMode});
}

// LLVM's examples have plain registers as operands, and no modifiers.
TEST(OpcodeTable, SpecialOperandsAndModifiersAddReads) {
  using namespace isa;
  const std::vector<std::tuple<const char*, const char*, Register>> cases = {
      {"gfx900", "s_mov_b32 s0, src_scc", kScc},
      {"gfx900", "s_mov_b32 s0, src_vccz", kVcc + 1},
      {"gfx900", "s_mov_b32 s0, src_execz", kExec + 1},
      {"gfx900", "v_mov_b32 v0, src_lds_direct", kM0},
      {"gfx900", "v_add_f32_sdwa v0, src_scc, v1", kScc},
      {"gfx900", "buffer_load_dword v0, off, s[0:3], src_scc", kScc},
      {"gfx900", "ds_add_u32 v0, v1 gds", kM0},
      {"gfx900", "buffer_load_dword off, s[0:3], 0 lds", kM0},
      {"gfx900", "global_load_dword v[0:1], off lds", kM0},
      {"gfx942", "scratch_load_lds_dword v0, off", kM0},
      {"gfx900", "v_mov_b32_sdwa v7, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE", kFirstVgpr + 7},
      {"gfx900", "v_mov_b32_dpp v7, v0 row_shr:1", kFirstVgpr + 7},
      {"gfx900", "image_load v[6:7], v0, s[0:7] dmask:1 tfe", kFirstVgpr + 7},
      {"gfx906:sramecc-", "global_load_short_d16_hi v7, v[0:1], off", kFirstVgpr + 7},
      {"gfx90a:sramecc-", "ds_read_u16_d16 v7, v0", kFirstVgpr + 7},
  };
  for (const auto& [target, text, reg] : cases) {
    EXPECT_TRUE(listed(only_instruction(target, text).reads).contains(reg)) << text;
  }
}

TEST(OpcodeTable, KnowsResultsThatAreMovedWithinARegister) {
  const std::vector<std::tuple<const char*, bool, bool>> cases = {
      {"v_cvt_pk_fp8_f32 v0, v1, v2", false, true},
      {"v_cvt_pk_fp8_f32 v0, v1, v2 op_sel:[0,0,1]", true, true},
      {"v_cvt_sr_bf8_f32 v0, v1, v2", false, true},
      {"v_cvt_sr_bf8_f32 v0, v1, v2 op_sel:[0,0,1,0]", true, true},
      {"v_cvt_sr_bf8_f32 v0, v1, v2 op_sel:[0,0,0,1]", true, true},
      {"v_fma_mixlo_f16 v0, v1, v2, v3", false, true},
      {"v_fma_mixhi_f16 v0, v1, v2, v3", true, true},
      {"v_fma_f16 v0, v1, v2, v3 op_sel:[0,0,0,1]", true, true},
      {"v_pack_b32_f16 v0, v1, v2 op_sel:[0,0,1]", true, false},
      {"v_mov_b32_sdwa v0, v1 dst_sel:WORD_0 dst_unused:UNUSED_PAD", true, false},
      {"v_mov_b32_sdwa v0, v1 src0_sel:WORD_1", false, false},
      {"v_add_co_u32 v0, s[64:65], v1, v2", false, false},
  };
  for (const auto& [text, writes_half, keeps_destination] : cases) {
    const Instruction instruction = only_instruction("gfx942", text);
    EXPECT_EQ(instruction.writes_half, writes_half) << text;
    EXPECT_EQ(instruction.keeps_destination, keeps_destination) << text;
  }
}

// Random bits, and the values at which floating-point hosts tend to differ.
uint32_t awkward_value(std::mt19937& random) {
  constexpr std::array<uint32_t, 14> kExponents = {0,          0,          0x00100000, 0x00800000, 0x1f800000,
                                                   0x3f800000, 0x3ff00000, 0x4f000000, 0x5f800000, 0x7f000000,
                                                   0x7f800000, 0x7fc00000, 0x7ff00000, 0x7c007c00};
  constexpr std::array<uint32_t, 6> kNoise = {0, 0x80000000, 0x8000003f, 0x800fffff, 0x80ffffff, ~0U};
  return kExponents[random() % kExponents.size()] ^ (random() & kNoise[random() % kNoise.size()]);
}

// The registers that an instruction writes, after it runs from a state that depends only on the seed.
std::vector<uint32_t> outcome(const Instruction& instruction, const std::vector<isa::Lanes>& values, uint32_t seed,
                              Bench& bench) {
  std::minstd_rand random(seed);
  isa::Wave& wave = bench.wave;
  for (const isa::RegisterList& list : {instruction.reads, instruction.writes}) {
    for (const isa::Register reg : listed(list)) {
      const isa::Lanes& value = values[random() % values.size()];
      if (reg < isa::kFirstVgpr) {
        wave.scalars[reg] = value[0];
      } else {
        bench.vectors[reg - isa::kFirstVgpr] = value;
      }
    }
  }
  wave.scalars[isa::kM0] = 3;
  wave.scalars[isa::kMode] = seed % 4 == 3 ? random() % 0x400 : seed % 2 == 0 ? 0x3f0 : 0x3c0;
  wave.set_pair(isa::kExec, seed % 4 < 2 ? isa::kAllLanes : uint64_t{random()} << 33 ^ random());
  if (seed % 4 == 0) wave.set_pair(isa::kVcc, 0);
  isa::execute(wave, instruction);
  std::vector<uint32_t> written;
  for (const isa::Register reg : listed(instruction.writes)) {
    const uint32_t* first = reg < isa::kFirstVgpr ? &wave.scalars[reg] : bench.vectors[reg - isa::kFirstVgpr].data();
    written.insert(written.end(), first, first + (reg < isa::kFirstVgpr ? 1 : isa::kLanes));
  }
  return written;
}

TEST(HostVectors, AllThatThisHostCanRunGiveTheSameBits) {
  const isa::HostVectors widest = isa::widest_host_vectors();
  if (widest == isa::HostVectors::portable) GTEST_SKIP() << "this host runs only the portable path";
  std::mt19937 random(1);
  std::vector<isa::Lanes> values(997);
  // The quick loops give way to the careful ones at the first awkward lane, so most registers have none.
  for (isa::Lanes& lanes : values) {
    const bool awkward = random() % 3 == 0;
    std::ranges::generate(lanes,
                          [&] { return awkward ? awkward_value(random) : 0x3a000000 + (random() & 0x87ffffff); });
  }
  Bench bench;
  uint32_t seed = 0;
  for (const char* processor : {"gfx700", "gfx900", "gfx942", "gfx950"}) {
    const isa::Target target = isa::parse_target(processor);
    for (const LlvmInstruction& llvm : llvm_instructions(target)) {
      isa::use_host_vectors(isa::HostVectors::portable);
      const Instruction portable = llvm.decode(target);
      if (portable.opcode->unit != isa::Unit::valu) continue;
      for (isa::HostVectors host : {isa::HostVectors::avx2, isa::HostVectors::avx512}) {
        if (host > widest) continue;
        isa::use_host_vectors(host);
        const Instruction wide = llvm.decode(target);
        for (int round = 0; round < 16; ++round, ++seed) {
          const std::vector<uint32_t> expected = outcome(portable, values, seed, bench);
          EXPECT_TRUE(outcome(wide, values, seed, bench) == expected)
              << processor << " " << llvm.text << ", seed " << seed;
        }
      }
    }
  }
}

TEST(HostVectors, EveryMfmaGivesTheBitsOfItsPlainTwin) {
  std::mt19937 random(2);
  std::vector<isa::Lanes> values(499);
  // Most numbers are near 1 in every format, or a NaN would hide the whole of a sum.
  for (isa::Lanes& lanes : values) {
    const uint32_t kind = random() % 4;
    std::ranges::generate(lanes, [&] {
      if (kind == 0 && random() % 16 == 0) return awkward_value(random);
      return static_cast<uint32_t>(kind == 1 ? random() & 0x83878387 : 0x30303030 | (random() & 0x8f8f8f8f));
    });
  }
  Bench bench;
  uint32_t seed = 0;
  for (const char* processor : {"gfx908", "gfx90a", "gfx942", "gfx950"}) {
    const isa::Target target = isa::parse_target(processor);
    for (const LlvmInstruction& llvm : llvm_instructions(target)) {
      if (llvm.decode(target).passes == 0) continue;
      for (int round = 0; round < 12; ++round, ++seed) {
        isa::use_host_vectors(static_cast<isa::HostVectors>(round % 3));
        Instruction tiled = llvm.decode(target);
        const isa::MatrixShape shape = isa::definition_of(tiled).matrix;
        if (shape.sparse) tiled.modifiers.abid = random() % 4;
        if (shape.chooses_formats) tiled.modifiers = {.cbsz = uint8_t(random() % 5), .blgp = uint8_t(random() % 5)};
        if (round % 4 == 1 && !shape.sparse) tiled.src[2] = {.value = 0x3f800000, .kind = isa::Operand::Kind::constant};
        Instruction plain = tiled;
        plain.semantics = isa::multiply_plainly;
        const std::vector<uint32_t> expected = outcome(plain, values, seed, bench);
        EXPECT_TRUE(outcome(tiled, values, seed, bench) == expected) << processor << " " << llvm.text << " " << seed;
      }
    }
  }
  EXPECT_GT(seed, 2000U);
}

}  // namespace
}  // namespace gcnsim::test
