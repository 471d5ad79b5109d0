#include "tests/isa/reader/reading.hpp"

namespace gcnsim::test {
namespace {

struct Form {
  std::string file;
  std::string twin;  // clean assembly with the same instructions
  std::string target;
};

class Forms : public testing::TestWithParam<Form> {};

TEST_P(Forms, ReadAsTheirTwinsAndRoundTrip) {
  const Form& form = GetParam();
  const std::string content = file_content(kForms + form.file);
  isa::ReadOptions options = on(form.target);
  options.symbols = {{"TRIPS", 3}};
  const std::vector<uint32_t> expected = words_of(read(file_content(kForms + form.twin), options));
  EXPECT_EQ(words_of(read(content, options)), expected);
  expect_round_trip(content, options);

  options.target.reset();
  EXPECT_EQ(read(content, options).code.size(), read(file_content(kForms + form.twin)).code.size());
  expect_round_trip(content, options);
}

INSTANTIATE_TEST_SUITE_P(Reader, Forms,
                         testing::ValuesIn(std::vector<Form>{
                             {"amd_isa.isa", "sum_gfx8.s", "gfx803"},
                             {"clrx_disasm.asm", "sum_gfx8.s", "gfx802"},
                             {"compiler.s", "sum_gfx9.s", "gfx906"},
                             {"cov2.s", "sum_gfx8.s", "gfx803"},
                             {"defsym.s", "sum_gfx9.s", "gfx900"},
                             {"macros.s", "sum_gfx9.s", "gfx900"},
                             {"multi2sim.s", "sum_gfx6.s", "gfx600"},
                             {"numeric_branch.s", "sum_gfx9.s", "gfx900"},
                             {"objdump.txt", "sum_gfx9.s", "gfx942"},
                             {"objdump_old.txt", "sum_gfx8.s", "gfx803"},
                             {"old_saddr.s", "old_saddr.twin.s", "gfx900"},
                             {"radeonsi.txt", "sum_gfx8.s", "gfx803"},
                             {"raw_words.s", "sum_gfx9.s", "gfx908"},
                             {"rga_lc.txt", "sum_gfx9.s", "gfx900"},
                             {"snippet.s", "snippet.twin.s", "gfx900"},
                             {"snippet_upper.s", "sum_gfx8.s", "gfx803"},
                             {"tbuffer_order.isa", "tbuffer_order.twin.s", "gfx600"},
                             {"triton.amdgcn", "sum_gfx9.s", "gfx942"},
                             {"xnack.s", "sum_gfx9.s", "gfx906"},
                         }),
                         [](const auto& tested) { return tested.param.file.substr(0, tested.param.file.find('.')); });

TEST(Dialects, LanguagesOfTheirOwnAreRefusedByName) {
  EXPECT_THAT(refusal(file_content(kForms + "hetpas.hpas")), HasSubstr("HetPas"));
  EXPECT_THAT(refusal(file_content(kForms + "sp3_source.sp3")), HasSubstr("SP3"));
}

TEST(Dialects, EncodingsTellTheTargetAndTheSize) {
  EXPECT_EQ(read(file_content(kForms + "tbuffer_order.isa")).target.processor, "gfx600");
  EXPECT_THAT(words_of(read("Disassembly of section .text:\nv_add_f32 v0, v1, v2 // 00000000: D2060000 00020501\n")),
              ElementsAre(0xd2060000, 0x00020501));
}

TEST(Dialects, APieceOfAListingThatLlvmAcceptsIsAssemblyAndSaysWhereThatMatters) {
  const isa::Program wide = read("v_add_f32 v0, v1, v2 // 00000000: D2060000 00020501\n");
  EXPECT_EQ(wide.target.processor, "gfx600");
  EXPECT_THAT(words_of(wide), ElementsAre(0x06000501));
  EXPECT_THAT(wide.assumptions, Contains(HasSubstr("another size")));
  const isa::Program cut = read("s_branch 1 // 000000001000: BF820001\ns_endpgm // 000000001008: BF810000\n");
  EXPECT_EQ(cut.code[0].target, 2);
  EXPECT_THAT(cut.assumptions, Contains(HasSubstr("break off at line 2")));
}

TEST(Dialects, CodeWithNoSymbolIsNamedAfterItsSection) {
  EXPECT_THAT(kernel_names_of(read("0000000000000000 <.text>:\n\ts_endpgm // 000000000000: BF810000\n")),
              ElementsAre("text"));
}

TEST(Dialects, AnEditedListingMeansWhatItsTextSays) {
  const isa::Program program = read(
      "Disassembly of section .text:\n"
      "s_mov_b32 s0, 4      // 000000001000: BE800083\n"
      "s_nop 0              // 000000001004: BF800000\n"
      "v_mov_b32 v0, 1234\n"
      "s_cbranch_scc1 65534 // 000000001008: BF85FFFE\n");
  EXPECT_EQ(program.code[0].words[0], 0xbe800084);
  EXPECT_EQ(program.code[3].target, 1);
  EXPECT_THAT(refusal("s_nop 0 // 000000001004: BF800000\nvv_mov_b32 v0, 0\ns_endpgm // 000000001008: BF810000"),
              StartsWith("test.s:2:1: error"));
}

TEST(Dialects, AMesaDumpHoldsAShaderForEachEnd) {
  const std::string dump = file_content(kForms + "mesa_pair.txt");
  const isa::Program program = read(dump);
  ASSERT_EQ(program.kernels.size(), 2);
  EXPECT_EQ(program.kernels[0].end - program.kernels[0].begin, 8);
  EXPECT_EQ(program.kernels[1].end - program.kernels[1].begin, 6);
  EXPECT_EQ(program.code[4].target, 5);
  EXPECT_EQ(program.code[9].target, 12);
  EXPECT_EQ(program.origins[8].location.line, 38);
  expect_round_trip(dump);
}

TEST(Dialects, CodeObjectV2HasItsDescriptorAndMetadata) {
  const std::string text = file_content(kForms + "tutorial_v2.s");
  const isa::Kernel kernel = read(text).find_kernel("fill");
  EXPECT_EQ(kernel.descriptor->properties, 1 << 3);
  EXPECT_EQ(kernel.descriptor->lds_bytes, 128);
  EXPECT_EQ(kernel.required_block, (std::array<uint32_t, 3>{64, 1, 1}));
  ASSERT_EQ(kernel.parameters.size(), 3);
  EXPECT_EQ(kernel.parameters[0].name, "n");
  EXPECT_EQ(kernel.parameters[1].offset, 8);
  EXPECT_EQ(kernel.parameters[2].kind, "hidden_global_offset_x");
  expect_round_trip(text);
}

TEST(Dialects, AGeneratedKernelExpandsForEachGeneration) {
  const std::string path = kForms + "generated.s";
  for (const char* target : {"gfx803", "gfx906"}) {
    const isa::Kernel kernel = isa::read_program(file_content(path), path, on(target)).find_kernel("generated");
    EXPECT_EQ(kernel.end, 1 + 4 + 3 + 3 + 3);
    EXPECT_EQ(kernel.registers.vgprs, 6);
    EXPECT_EQ(kernel.parameters.at(1).name, "N");
    expect_round_trip(file_content(path), on(target), path);
  }
}

}  // namespace
}  // namespace gcnsim::test
