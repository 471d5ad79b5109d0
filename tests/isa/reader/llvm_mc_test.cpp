// Whatever llvm-mc assembles means the same here. The files are full of what the reader's repairs and dialects look
// for, in places where LLVM accepts it.

#include <fmt/format.h>

#include <array>
#include <map>
#include <random>

#include "tests/isa/reader/reading.hpp"

namespace gcnsim::test {
namespace {

using namespace std::literals;

// Text that sets off a repair, a dialect or a refusal.
constexpr auto kBait = std::to_array<std::string_view>({
    "#alloc",
    "a, #5",
    "# note",
    "\u00a0x\u2212y\u2013",
    "\u201cq\u201d",
    "\x1b[1;32mx\x1b[0m",
    "\0"sv,
    "\f\x1a\xa0",
    "```",
    "f(int):",
    "/* open",
    "*/",
    "; x",
    "// x",
    "it's",
    ".gpu Fiji",
    "asic(VI)",
    "asm_isa(",
    "isa79xx",
    ".args",
    "Disassembly of section .text:",
    "000000001000: D2060000 00020501",
    "gfx1100",
    "V_MOV_B32 V0, S1",
    "@kernel k",
    ".option.machine_version_major",
    "shader main",
    "s_clause 1",
    "name: y",
});

// `@N` is a fresh number, and `@B` is bait.
constexpr auto kCodePieces = std::to_array<std::string_view>({
    "s_nop 1 ; @B",
    "v_add_f32 v0, v1, v2 // @B",
    "# @B",
    "  #define X@N @B",
    "#include <x.h>",
    "s_nop 0\n# @N \"k.S\" 2\nV_NOP\n# 1 \"<built-in>\"",
    "l@N: # note",
    "s_mov_b32 s0, /* one\n two */ @N",
    "s_mov_b32 s1, @N /* one\n.gpu Fiji\nDisassembly of section .text:\n*/",
    "/*/ \" one\n*/ s_mov_b32 s2, @N",
    "s_mov_b32 s3, '#'\ns_mov_b32 s3, ';'\ns_mov_b32 s3, '\"'\ns_mov_b32 s3, '\\''",
    "s_mov_b32\0s4,\0 @N"sv,
    "v_mov_b32 v0, S@N\nS@N = 77",
    ".set V@N, 3\nv_mov_b32 v[V@N], V@N",
    "s_mov_b32 s0, A@N-V@N\nV@N: s_nop 0\nA@N:",
    "S_MOV_B32 s5, @N",
    "v_add_f32 v0, v1, v2 // 00000000: D2060000 00020501",
    "s_cbranch_scc0 1 // 000000001000: BF840002\ns_nop 0 // 000000001008: BF800000",
    ".if 0\n.amdgcn_target \"amdgcn-amd-amdhsa--gfx1100\"\n.gpu Fiji\n.metadata\nasic(VI)\nisa79xx\n.endif",
    ".ifndef .option.machine_version_major\ns_nop 2\n.else\ns_nop 3\n.endif",
    ".ifdef .kernel.vgpr_count\n.error \"taken\"\n.endif",
    ".macro shader@N x:vararg\ns_nop 4\n.endm\nshader@N a, #b",
    ".macro .gpu x\ns_nop 5\n.endm\n.gpu Fiji\n.purgem .gpu",
    ".macro .hsatext\ns_nop 6\n.endm\n.hsatext\n.purgem .hsatext",
    ".irp r, 1, 2\nv_mov_b32 v\\r, 0 ; @B\n.endr",
    "\"f@N(int)\": s_nop 7",
    "v_add_u32 v0, v1, v2",
});

constexpr auto kDataPieces = std::to_array<std::string_view>({
    ".ascii \"@B\"",
    ".asciz \"a\\\"@B\" ; @B",
    ".ascii \"one\n@B\n# two\"",
    ".byte '#', ';', '\"' ; @B",
    ".section .rodata,#alloc",
    ".section .data@N,#alloc,#write\n.long @N",
    ".type t@N,#object\nt@N: .long @N",
    ".section .debug_info\n.byte 0 ; @B\n.rodata",
    ".macro text@N s\n.ascii \"\\s\"\n.endm\ntext@N \"# @N\"",
});

class Generator {
 public:
  explicit Generator(uint32_t seed) : random_(seed), line_ending_(seed % 3 == 0 ? "\r\n" : "\n") {}

  template <size_t N>
  std::string pieces(const std::array<std::string_view, N>& choices, int count) {
    std::string text;
    while (count-- > 0) {
      const std::string piece = std::string(choices[random_() % N]) + '\n';
      ++number_;
      for (size_t i = 0; i < piece.size(); ++i) {
        if (piece[i] != '@') {
          text += piece[i] == '\n' ? line_ending_ : std::string(1, piece[i]);
        } else {
          text += piece[++i] == 'N' ? std::to_string(number_) : std::string(kBait[random_() % kBait.size()]);
        }
      }
    }
    return text;
  }

 private:
  std::mt19937 random_;
  std::string line_ending_;
  int number_ = 0;
};

std::map<std::string, std::vector<uint8_t>> sections_of(const isa::Program& program) {
  std::map<std::string, std::vector<uint8_t>> sections;
  for (const isa::Segment& segment : program.segments) sections[segment.name] = segment.bytes;
  return sections;
}

std::string llvm_mc(const std::string& text, const std::string& processor, const std::string& include_folder = ".") {
  return tool(
      {llvm_tool("llvm-mc"), "-triple=amdgcn-amd-amdhsa", "-mcpu=" + processor, "-filetype=obj", "-I", include_folder},
      text);
}

TEST(LlvmMc, ADescriptorIsWordsWhateverItsLines) {
  for (const std::string fields :
       {" .amdhsa_next_free_vgpr 9 .amdhsa_next_free_sgpr 13 .end_amdhsa_kernel",
        "\n.amdhsa_next_free_vgpr 9 /*\n.end_amdhsa_kernel\n*/\n; .end_amdhsa_kernel\n"
        "# .amdhsa_next_free_sgpr 1\n.amdhsa_next_free_sgpr 13\n/* */ .end_amdhsa_kernel // done"}) {
    const std::string text = "k: s_endpgm\n.rodata\n.amdhsa_kernel k" + fields + "\n";
    const isa::Program program = isa::read_program(text, "k.s", on("gfx906"));
    EXPECT_EQ(sections_of(program), sections_of(isa::read_program(llvm_mc(text, "gfx906"), "k.o", on("gfx906"))));
    EXPECT_EQ(program.kernels.at(0).registers.vgprs, 9) << text;
  }
}

TEST(LlvmMc, APreloadingKernelWithNoHeaderIsToldSo) {
  const std::string text =
      "k: s_endpgm\n.rodata\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 4\n.amdhsa_next_free_sgpr 8\n"
      ".amdhsa_accum_offset 4\n.amdhsa_user_sgpr_kernarg_preload_length 1\n.end_amdhsa_kernel\n";
  EXPECT_THAT([&] { isa::read_program(text, "k.s", on("gfx942")); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("entered 256 bytes after its label")));
}

TEST(LlvmMc, WhatItAssemblesHasTheSameBytesHereAndInTheListing) {
  for (uint32_t seed = 0; seed < 60; ++seed) {
    Generator generator(seed);
    const TemporaryFolder folder;
    folder.write("code.inc", generator.pieces(kCodePieces, 3));
    std::string text = generator.pieces(kCodePieces, 2 + seed % 10);
    if (seed % 2 == 0) text += ".include \"code.inc\"\n";
    text += "s_endpgm\n.rodata\n" + generator.pieces(kDataPieces, seed % 7);
    SCOPED_TRACE(text);
    isa::ReadOptions options = on("gfx906");
    options.include_directories = {folder.path("")};
    const auto expected = sections_of(read(llvm_mc(text, "gfx906", folder.path(""))));
    ASSERT_EQ(refusal(text, options), "accepted");
    ASSERT_EQ(sections_of(read(text, options)), expected);
    ASSERT_EQ(sections_of(read(llvm_mc(listing_of(text, options), "gfx906"))), expected);
  }
}

TEST(LlvmMc, ARepairLeavesTheOtherLinesAlone) {
  const std::string rest =
      "v_mov_b32 v0, S1\nS1 = 77\n.ifdef .option.machine_version_major\ns_nop 1\n.endif\ns_endpgm\n"
      ".section .rodata,#alloc\n.type t,#object\nt: .ascii \"\u00a0#\x1b[0m\" ; \0\n"s;
  const auto expected = sections_of(read(llvm_mc("v_mov_b32 v2, s2\n" + rest, "gfx900")));
  for (const char* line : {"v_mov_b32\u00a0v2, s2 # copy\n", "V_MOV_B32 V2, S2\n", "v_mov_b32 v2, S2\n"})
    EXPECT_EQ(sections_of(read(line + rest)), expected) << line;
}

TEST(LlvmMc, TheOldAssemblersSymbolsExistOnlyForAFileThatFailsWithoutThem) {
  const auto value = [](const std::string& prelude) {
    return read(prelude + "s_mov_b32 s0, .option.machine_version_major\n", on("gfx803")).code.back().src[0].value;
  };
  EXPECT_EQ(value(""), 8);
  EXPECT_EQ(value(".ifndef .option.machine_version_major\n.error \"too new\"\n.endif\n"), 8);
  EXPECT_EQ(value(".ifdef .option.machine_version_major\n.error \"taken\"\n.endif\n"
                  ".set .option.machine_version_major, .amdgcn.gfx_generation_number + 1\n"),
            9);
}

TEST(LlvmMc, ATargetThatAnIncludeStatesIsTheFilesOwn) {
  const TemporaryFolder folder;
  folder.write("target.inc", ".amdgcn_target \"amdgcn-amd-amdhsa--gfx90a:xnack-\"\n");
  const std::string text = ".include \"target.inc\"\ns_endpgm\n";
  const isa::Program program = isa::read_program(text, folder.path("k.s"));
  EXPECT_EQ(to_string(program.target), "gfx90a:xnack-");
  EXPECT_THAT(program.assumptions, testing::IsEmpty());
  EXPECT_THAT(refusal(text, on("gfx803"), folder.path("k.s")), HasSubstr("this code is for gfx90a"));
}

TEST(LlvmMc, AnIncludeFolderComesBeforeTheFilesOwn) {
  const TemporaryFolder folder;
  folder.write("n.inc", "s_nop 1\n");
  folder.write("lib/n.inc", "s_nop 2\n");
  EXPECT_THAT(words_of(isa::read_program(".include \"n.inc\"", folder.path("k.s"),
                                         {.include_directories = {folder.path("lib")}})),
              ElementsAre(0xbf800002));
}

TEST(LlvmMc, APreprocessorLineIsACommentThatIsPointedOut) {
  EXPECT_THAT(read("#include \"regs.h\"\ns_nop 0", on("gfx900")).assumptions, ElementsAre(HasSubstr("cpp -P")));
}

TEST(LlvmMc, GenericCodeRunsOnItsMembersAndStaysGeneric) {
  const std::string text =
      ".amdhsa_code_object_version 6\n.amdgcn_target \"amdgcn-amd-amdhsa--gfx9-generic\"\nk: s_endpgm\n.rodata\n"
      ".amdhsa_kernel k\n.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1\n.end_amdhsa_kernel\n";
  const std::string object = llvm_mc(text, "gfx9-generic");
  for (const std::string& input : {text, object}) {
    EXPECT_EQ(read(input, on("gfx906")).target.processor, "gfx906");
    EXPECT_THAT(kernel_names_of(read(llvm_mc(listing_of(input, on("gfx906")), "gfx9-generic"))), ElementsAre("k"));
    EXPECT_THAT(refusal(input, on("gfx90a")), HasSubstr("would mean something else"));
  }
}

TEST(LlvmMc, CodeForGfx9x4GenericRunsOnBothOfItsGenerations) {
  const std::string text =
      ".amdhsa_code_object_version 6\n.amdgcn_target \"amdgcn-amd-amdhsa--gfx9-4-generic\"\nk: s_endpgm\n.rodata\n"
      ".amdhsa_kernel k\n.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1\n.amdhsa_accum_offset "
      "4\n.end_amdhsa_kernel\n";
  for (const std::string& input : {text, llvm_mc(text, "gfx9-4-generic")}) {
    for (const char* member : {"gfx942", "gfx950"}) {
      EXPECT_EQ(read(input, on(member)).target.processor, member);
      EXPECT_THAT(kernel_names_of(read(llvm_mc(listing_of(input, on(member)), "gfx9-4-generic"))), ElementsAre("k"));
    }
    EXPECT_THAT(refusal(input, on("gfx90a")), HasSubstr("would mean something else"));
  }
}

// LLVM counts a bare label from the literal's own address, so the sum is the distance from the end of s_getpc_b64.
TEST(LlvmMc, TensilesLongBranchFollowsItsLabelWhenCodeGrows) {
  const auto branch = [](std::string_view padding) {
    return fmt::format(
        ".type k,@function\nk: s_getpc_b64 s[0:1]\ns_add_i32 s2, end, 4\ns_add_u32 s0, s0, s2\ns_addc_u32 s1, s1, 0\n"
        "s_setpc_b64 s[0:1]\n{}end: s_endpgm\n",
        padding);
  };
  for (const std::string& input : {branch(""), llvm_mc(branch(""), "gfx900")}) {
    isa::Listing listing;
    EXPECT_TRUE(isa::read_program(input, "test.s", {}, &listing).origins[1].symbolic);
    EXPECT_THAT(listing.pinned, testing::IsEmpty());
    std::string text = listing_of(input);
    text.insert(text.find("end:"), "s_nop 0\n");
    EXPECT_EQ(read(text).code[1].src[0].value + 4, 8 + 4 + 4 + 4 + 4);
  }
}

TEST(LlvmMc, AnAddressWithinTheCodeKeepsItsSizeInTheListing) {
  for (const char* steps :
       {"s_add_u32 s0, s0, 412\ns_addc_u32 s1, s1, 0", "s_sub_u32 s0, s0, 404\ns_subb_u32 s1, s1, 0"}) {
    const std::string filler = ".rept 100\ns_nop 0\n.endr\n";
    const std::string text = fmt::format("{0}s_getpc_b64 s[0:1]\n{1}\n{0}s_endpgm\n", filler, steps);
    EXPECT_EQ(words_of(read(llvm_mc(listing_of(text), "gfx900"))), words_of(read(llvm_mc(text, "gfx900"))));
  }
}

TEST(LlvmMc, TheListingOfACodeObjectKeepsADescriptorThatLeavesTheArgumentsSizeToTheMetadata) {
  const std::string object = llvm_mc(
      "k: s_endpgm\n.rodata\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1\n.end_amdhsa_kernel\n"
      ".amdgpu_metadata\namdhsa.version: [1, 0]\namdhsa.kernels:\n- {.name: k, .symbol: k.kd, .kernarg_segment_size: 8,"
      " .kernarg_segment_align: 8, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: 64,"
      " .sgpr_count: 1, .vgpr_count: 1, .max_flat_workgroup_size: 64}\n.end_amdgpu_metadata\n",
      "gfx900");
  EXPECT_EQ(sections_of(read(llvm_mc(listing_of(object), "gfx900"))), sections_of(read(object)));
}

}  // namespace
}  // namespace gcnsim::test
