// The opcode table against LLVM's: every opcode of every target, in each of its encodings.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <random>

#include "isa/program.hpp"
#include "isa/semantics/host.hpp"
#include "isa/semantics/operands.hpp"
#include "tests/isa/semantics/llvm_opcodes.hpp"
#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using isa::Instruction;
using isa::Opcode;

constexpr std::array kProcessors = {"gfx600", "gfx700", "gfx803", "gfx900", "gfx906", "gfx908", "gfx90a", "gfx942"};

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
  const bool keeps_half =
      gfx9 && !any({"V_PK_", "LEGACY"}) &&
      any({"V_MAD_F16", "V_MADAK_F16", "V_MADMK_F16", "V_MAD_I16", "V_MAD_U16", "V_FMA_F16", "V_DIV_FIXUP_F16",
           "V_ADD_I16", "V_SUB_I16", "3_F16", "3_I16", "3_U16", "V_INTERP_P2_F16", "_FP8_F32", "_BF8_F32"});
  const bool keeps_d16 =
      gfx9 && generation < isa::Generation::gfx90a && has("LOAD") && has("D16") && !any({"_XY_", "_XYZW"});
  if (keeps_half || keeps_d16 || any({"V_CVT_PKACCUM", "V_PK_FMAC", "V_INTERP_P2_F32"})) {
    RegisterSet kept = vgprs(llvm.writes);
    if (has("_TFE")) kept.erase(*kept.rbegin());
    llvm.reads.merge(kept);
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
  if (any({"S_SETVSKIP", "_CLASS_", "F32_UBYTE", "V_CVT_FLR", "V_CVT_RPI", "V_CVT_OFF", "V_CVT_PKNORM"}))
    llvm.reads.insert(isa::kMode);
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
  bench.wave.set_pair(isa::kExec, 5);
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
  for (const char* processor : {"gfx700", "gfx900", "gfx942"}) {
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

}  // namespace
}  // namespace gcnsim::test
