#include <fmt/format.h>

#include <thread>

#include "tests/isa/reader/reading.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size);

namespace gcnsim::test {
namespace {

TEST(Assembly, ASnippetStartsOnA256ByteBoundaryAndCountsTheRegistersThatItNames) {
  const isa::Program program = read(".data\n.long 1\n.text\nstart: v_mov_b32 v9, s20\ns_nop 0\n");
  const isa::Kernel& snippet = program.find_kernel("");
  EXPECT_EQ(program.code[0].address % 256, 0);
  EXPECT_TRUE(snippet.is_snippet());
  EXPECT_EQ(snippet.name, "start");
  EXPECT_EQ(snippet.end, 2);
  EXPECT_EQ(snippet.registers.vgprs, 10);
  EXPECT_EQ(snippet.registers.sgprs, 21);
}

TEST(Assembly, AFunctionThatOnlyReturnsIsNoSnippetOfItsOwn) {
  const isa::Program program = read("s_call_b64 s[30:31], f\ns_endpgm\n.type f,@function\nf: s_setpc_b64 s[30:31]\n");
  EXPECT_THAT(kernel_names_of(program), ElementsAre(""));
  EXPECT_EQ(program.code[0].target, 2);
}

TEST(Assembly, ABranchMayGoToTheEnd) { EXPECT_EQ(read("s_cbranch_scc0 done\ns_nop 0\ndone:").code[0].target, 2); }

TEST(Assembly, PaddingThatIsExecutedIsCodeAndDataAfterTheEndIsNot) {
  EXPECT_EQ(read("s_mov_b32 s0, 0\n.p2align 4\ns_endpgm\n.long 0xffffffff\n", on("gfx600")).code.size(), 5);
}

TEST(Assembly, OriginsLeadThroughIncludesMacrosAndRepeats) {
  const TemporaryFolder folder;
  const std::string include =
      folder.write("lib/a.inc", "\xef\xbb\xbf.macro inner r\r\n  v_mov_b32 v\\r, 0 # zero\r\n.endm");
  const isa::Program program =
      read(".include \"a.inc\"\n.macro outer\n.irp r,1,2\n inner \\r\n.endr\n.endm\ns_nop 0\n   outer\n",
           {.include_directories = {folder.path("lib")}});
  const isa::Origin& origin = program.origins.at(2);
  EXPECT_EQ(origin.text, "v_mov_b32 v2, 0");
  EXPECT_EQ(to_string(origin.location), "test.s:8:4");
  ASSERT_EQ(origin.expansions.size(), 2);
  EXPECT_EQ(to_string(origin.expansions[0]), "test.s:4:2");
  EXPECT_EQ(to_string(origin.expansions[1]), include + ":2:3");
}

TEST(Assembly, MacrosMayBePurgedRedefinedAndLeftEarly) {
  EXPECT_EQ(words_of(read(".macro m\ns_nop 1\n.endm\nm\n.purgem m\n.macro m\ns_nop 2\n.exitm\ns_nop 3\n.endm\nm\n")),
            words_of(read("s_nop 1\ns_nop 2")));
}

TEST(Assembly, InlineAssemblyIsMarked) {
  const isa::Program program = read("s_nop 0\n\t;;#ASMSTART\ns_nop 1\n\t;;#ASMEND\ns_nop 2\n");
  EXPECT_FALSE(program.origins[0].inline_assembly);
  EXPECT_TRUE(program.origins[1].inline_assembly);
  EXPECT_FALSE(program.origins[2].inline_assembly);
}

TEST(Assembly, DataKeepsItsAddressWhenTheCodeGrows) {
  const auto table = [](int nops) {
    return symbol_of(read(fmt::format(".rept {}\ns_nop 0\n.endr\n.rodata\ntable: .long 7\n", nops)), "table").address;
  };
  EXPECT_EQ(table(1), table(40000));
}

TEST(Assembly, DescriptorsGiveExactRegisterCounts) {
  const isa::RegisterCounts counts =
      read(
          "k: s_endpgm\n.rodata\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr late\n.amdhsa_next_free_sgpr 9\n"
          ".amdhsa_accum_offset 8\n.end_amdhsa_kernel\nlate = 13\n",
          on("gfx90a"))
          .kernels[0]
          .registers;
  EXPECT_EQ(counts.vgprs, 8);
  EXPECT_EQ(counts.agprs, 5);
  EXPECT_EQ(counts.sgprs, 9);
}

TEST(Assembly, TheWayAFileWasSavedChangesNothing) {
  const std::vector<uint32_t> expected = words_of(read("s_mov_b32 s0, -1\nv_mov_b32 v1, s0\n"));
  std::string utf16 = "\xff\xfe";
  for (const char c : std::string("s_mov_b32 s0, -1\r\nv_mov_b32 v1, s0\r\n")) utf16 += {c, '\0'};
  for (const std::string& text : std::vector<std::string>{
           utf16,
           std::string("\x1b[1;32ms_mov_b32\x1b[0m s0, -1\nv_mov_b32 v1, s0\n") + '\0',
           "\xef\xbb\xbfs_mov_b32\ts0,\t-1\r\nv_mov_b32 v1, s0",
           "s_mov_b32 s0, -1 ; Gr\366\337e\rv_mov_b32 v1, s0 // 大小\r",
           "```asm\nS_MOV_B32 S0,\u00a0\u22121 # all ones\nV_MOV_B32 V[1], S0\n```\n",
           "f(int*, int):  ; @f(int*, int)\ns_mov_b32 s0, -1 /* one\n two */ v_mov_b32 v1, s0\n",
       }) {
    EXPECT_EQ(words_of(read(text)), expected) << text;
  }
}

TEST(Assembly, OlderSpellingsAreUnderstood) {
  struct Case {
    const char *target, *written, *meant;
  };
  for (const Case& c : std::vector<Case>{
           {"gfx803", "v_addc_u32 v0, v1, v2", "v_addc_u32 v0, vcc, v1, v2, vcc"},
           {"gfx900", "global_atomic_add v0, v[2:3], v1, s[0:1] glc", "global_atomic_add v0, v2, v1, s[0:1] glc"},
           {"gfx900", "global_load_dword v0, v[2:3], s[0:1] inst_offset:4",
            "global_load_dword v0, v2, s[0:1] offset:4"},
           {"gfx600", "v_add_f32 v0, v1, v2 vop3", "v_add_f32_e64 v0, v1, v2"},
           {"gfx600", "buffer_load_dword v1, v0, s[4:7], 0", "buffer_load_dword v1, off, s[4:7], 0"},
           {"gfx600", "tbuffer_load_format_x v2, v1, s[4:7], 0 offen format:[32,float]",
            "tbuffer_load_format_x v2, v1, s[4:7], 0 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT] offen"},
           {"gfx900", ".set S0, 5\nv_mov_b32 v0, S0", "v_mov_b32 v0, 5"},
       }) {
    EXPECT_EQ(words_of(read(c.written, on(c.target))), words_of(read(c.meant, on(c.target)))) << c.written;
  }
}

TEST(Assembly, SeveralThreadsMayRead) {
  std::vector<std::jthread> threads;
  threads.reserve(4);
  for (uint32_t t = 0; t < 4; ++t) {
    threads.emplace_back([t] {
      for (int i = 0; i < 10; ++i)
        EXPECT_THAT(words_of(read(fmt::format("s_nop {}", t), {.trusted = t % 2 == 0})), ElementsAre(0xbf800000 + t));
    });
  }
}

TEST(Targets, TheFirstThatAcceptsTheFileIsChosenAndStated) {
  for (const auto& [text, target] : std::vector<std::pair<std::string, std::string>>{
           {"s_nop 0", "gfx900"},
           {"v_add_u32 v0, vcc, v1, v2", "gfx803"},
           {"v_lshl_b32 v0, v1, v2", "gfx600"},
           {"v_lshl_b32 v0, v1, v2\nflat_load_dword v0, v[0:1]", "gfx701"},
           {"v_fmac_f32 v0, v1, v2", "gfx906"},
           {"v_accvgpr_read_b32 v0, a0", "gfx908"},
           {"v_pk_add_f32 v[0:1], v[0:1], v[2:3]", "gfx90a"},
           {"v_mov_b64 v[0:1], 0", "gfx942"},
           {".long 0xd3d84000, 0x18000100", "gfx908"},
       }) {
    const isa::Program program = read(text);
    EXPECT_EQ(program.target.processor, target) << text;
    EXPECT_THAT(program.assumptions, ElementsAre(HasSubstr(target)));
  }
}

TEST(Targets, AFirstLineCommentNamesOneUnlessAnotherIsAskedFor) {
  EXPECT_EQ(to_string(read("; gfx90a:xnack-\ns_nop 0").target), "gfx90a:xnack-");
  EXPECT_THAT(read("// gfx803\ns_nop 0").assumptions, testing::IsEmpty());
  EXPECT_EQ(read("; gfx942\ns_nop 0", on("gfx600")).target.processor, "gfx600");
}

TEST(Targets, AStatedTargetGivesWayOnlyWithinItsFamily) {
  const std::string text = "  .amdgcn_target \"amdgcn-amd-amdhsa--gfx900:xnack-\"\ns_nop 0\n";
  EXPECT_EQ(to_string(read(text, on("gfx906")).target), "gfx906:xnack-");
  EXPECT_THAT(listing_of(text, on("gfx906")), HasSubstr("amdhsa--gfx906:xnack-\""));
  EXPECT_THAT(refusal(text, on("gfx803")),
              AllOf(StartsWith("test.s:1:3: error: this code is for gfx900"), HasSubstr("--gpu gfx900")));
  EXPECT_EQ(to_string(read(".amdgcn_target \"amdgcn-amd-amdhsa--gfx906+xnack+sram-ecc\"\ns_nop 0").target),
            "gfx906:sramecc+:xnack+");
}

TEST(Diagnostics, NameThePlaceTheCauseAndAWayOut) {
  struct Case {
    const char *text, *place, *message;
  };
  for (const Case& c : std::vector<Case>{
           {"", "1:1", "no instructions"},
           {"s_nop 0\n  v_mov_b32 v0, vv1", "2:3", "'vv1' is neither a register nor a defined symbol"},
           {"v_mvo_b32 v0, v1", "1:1", "did you mean"},
           {"v_mov_b32 v0, v999", "1:15", "out of range"},
           {"v_add_u32 v0, vcc, v1, v2\nv_mov_b32 v0", "2:1", "too few operands"},
           {"v_mov_b32 v0, #5", "1:15", "without it"},
           {"s_mov_b32 s0, \"1\ns_endpgm", "1:15", "not closed"},
           {"w = 4 * width\n.if 1 + w\n.endif", "2:5", "--defsym width=VALUE"},
           {".rept trips\nv_nop\n.endr", "1:7", "--defsym trips=VALUE"},
           {"s_branch nowhere", "1:10", "nowhere"},
           {"s_branch 9", "1:1", "outside the code"},
           {"s_branch 1\ns_mov_b32 s0, 999", "1:1", "middle of an instruction"},
           {"s_nop 0\n.long 0xffffffff", "2:1", "0xffffffff"},
           {"; gfx600\n.long 0xbe800383", "2:1", "cannot disassemble gfx600"},
           {"s_nop 0\n.frobnicate 1", "2:1", ".frobnicate"},
           {"s_nop 0 /* never\nclosed", "1:1", "close it with */"},
           {".include \"missing.inc\"", "1:10", "-I"},
           {"#include \"regs.h\"\ns_nop COUNT", "1:1", "preprocessor"},
           {"k: s_endpgm\n.amdhsa_kernel k\n", "2:1", ".end_amdhsa_kernel"},
           {".amdgcn_target \"amdgcn-amd-amdhsa--gfx1100\"\ns_nop 0", "1:1", "RDNA"},
           {"s_nop 0\nv_add_nc_u32 v0, v1, v2", "2:1", "RDNA"},
           {"v_mfma_ld_scale_b32 v0, v1", "1:1", "v_mfma_scale_"},
           {"__kernel void f() {}", "1:1", "name the file .cl"},
       }) {
    EXPECT_THAT(refusal(c.text), AllOf(StartsWith(fmt::format("test.s:{}: error: ", c.place)), HasSubstr(c.message)));
  }
}

TEST(Diagnostics, ShowTheExpansionChain) {
  EXPECT_THAT(refusal(".macro inner\n  v_mov_b32 v0, v999\n.endm\n.macro outer\n inner\n.endm\nouter\n"),
              AllOf(StartsWith("test.s:2:17: error: "),
                    testing::EndsWith("\ntest.s:5:2: note: expanded from here\ntest.s:7:1: note: expanded from here")));
}

TEST(Includes, MayBeConfinedToTheInputsFolders) {
  const TemporaryFolder folder;
  const std::string outside = folder.write("outside.inc", "s_nop 0\n");
  const std::string input = folder.write("project/main.s", "");
  folder.write("project/sub/inside.inc", "s_nop 0\n");
  std::filesystem::create_symlink(outside, folder.path("project/link.inc"));
  const isa::ReadOptions confined{.confine_includes = true};
  EXPECT_EQ(refusal(".include \"sub/inside.inc\"", confined, input), "accepted");
  EXPECT_EQ(refusal(".include \"../outside.inc\"", {}, input), "accepted");
  for (const std::string& name : std::vector<std::string>{"../outside.inc", outside, "link.inc"}) {
    for (const char* directive : {".include", ".INCLUDE", "s_endpgm\n.incbin"}) {
      EXPECT_THAT(refusal(fmt::format("{} \"{}\"", directive, name), confined, input),
                  HasSubstr("within the input's folder"));
    }
  }
}

TEST(Limits, AreRefusedByName) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {".rept 2000000000\ns_nop 0\n.endr", "test.s:1:1: error: 2000000000 rounds"},
           {".rept 100000\n.rept 100000\n.endr\n.endr", "limit"},
           {".macro m\nm\n.endm\nm", "deeper than the limit of 100"},
           {".macro m a\nm \\a\\a\\a\\a\n.endm\nm x", "limit"},
           {"s_endpgm\n.fill 4000000000, 4, 0", "test.s:2:1: error: the file's data passes the limit"},
           {"s_endpgm\n.zero 1 << 34", "limit"},
           {"s_endpgm\n.p2align 31", "limit"},
           {"s_endpgm\n.bss\n.zero 1 << 50", "limit"},
           {"s_nop 0\ns_mov_b32 s0, " + std::string(1'000'000, '('), "test.s:2:1: error: "},
       }) {
    EXPECT_THAT(refusal(text), HasSubstr(message)) << text.substr(0, 60);
  }
  const TemporaryFolder folder;
  EXPECT_THAT(refusal(".include \"a.s\"", {}, folder.write("a.s", ".include \"a.s\"")),
              HasSubstr("deeper than the limit"));
}

TEST(Fuzzing, WhatItFoundIsReadOrRefused) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator("tests/isa/reader/findings")) {
    const std::string bytes = file_content(entry.path());
    EXPECT_NO_THROW(LLVMFuzzerTestOneInput(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()))
        << entry.path();
    EXPECT_THAT(refusal(bytes), Not(HasSubstr("seconds"))) << entry.path();
    ++count;
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace gcnsim::test
