// CLRX source. What each form means is from CLRX's manual.

#include <gmock/gmock.h>

#include "isa/reader/reader.hpp"
#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::vector<std::string> instructions(const std::string& text, isa::ReadOptions options = {}) {
  if (!options.target) options.target = isa::parse_target("gfx900");
  std::vector<std::string> texts;
  for (const isa::Origin& origin : isa::read_program(text, "a.asm", options).origins) texts.push_back(origin.canonical);
  return texts;
}

void expect_same(const std::string& clrx, const std::string& llvm) {
  EXPECT_EQ(instructions(".rawcode\nunused = 0\n" + clrx), instructions(llvm)) << clrx;
}

std::string clrx_refusal(const std::string& text) {
  try {
    instructions(".amdcl2\nunused = 0\n" + text);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

TEST(Clrx, StatementsAliasesAndComments) {
  expect_same(
      "pool = %v[16:31]\nz = 10\none = %pool[z+1] # v27\nV_XOR_B32 pool[4], one, V[z]; s_nop /* a\nb */ "
      "1\nv_lshlrev_b64 pool[0:1], 1, \\\n pool[2:3]",
      "v_xor_b32 v20, v27, v10\ns_nop 1\nv_lshlrev_b64 v[16:17], 1, v[18:19]");
  expect_same("m = %vcc\nhalf = %0.5\ns_mov_b32 m[1], half\nv_add_f32 v0, -v1, |v2| clamp",
              "s_mov_b32 vcc_hi, 0.5\nv_add_f32 v0, -v1, |v2| clamp");
}

TEST(Clrx, ExpressionsHaveItsOperators) {
  expect_same(
      "s_mov_b32 s0, 1 + 2 & 2\ns_mov_b32 s0, 7 // 2 * 3\ns_mov_b32 s0, -8 >>> 1\ns_mov_b32 s0, 1 < 2\ns_mov_b32 s0, "
      "-1 <@ 2 ? 5 : 010",
      "s_mov_b32 s0, 3\ns_mov_b32 s0, 9\ns_mov_b32 s0, -4\ns_mov_b32 s0, -1\ns_mov_b32 s0, 8");
  expect_same("offset = 4\nds_read_b32 v0, v1 offset:offset * 2 gds\ns_waitcnt vmcnt(offset - 1) & lgkmcnt(0)",
              "ds_read_b32 v0, v1 offset:8 gds\ns_waitcnt vmcnt(3) lgkmcnt(0)");
}

TEST(Clrx, MacrosRepeatsAndConditions) {
  expect_same(
      ".macro put a, b=7\n.if \\a > 1\ns_nop \\a\n.exitm\n.endif\ns_sleep \\b\n.endm\nPUT 2\nput 1\nput 0 1 + 2",
      "s_nop 2\ns_sleep 7\ns_sleep 3");
  expect_same(".for i=1, i<5, i+i\ns_nop i\n.endr\n.irp r v1 v3\n.rept 2\nv_not_b32 \\r, v0\n.endr\n.endr",
              "s_nop 1\ns_nop 2\ns_nop 4\nv_not_b32 v1, v0\nv_not_b32 v1, v0\nv_not_b32 v3, v0\nv_not_b32 v3, v0");
  const std::string choice =
      ".rawcode\n.ifgpu ellesmere\ns_nop 1\n.elseifarch vega\n.ifndef N\ns_nop 2\n.else\ns_nop N\n.endif\n.endif\n.set "
      "a, 0";
  EXPECT_EQ(instructions(choice, {.target = isa::parse_target("gfx803")}), instructions("s_nop 1"));
  EXPECT_EQ(instructions(choice), instructions("s_nop 2"));
  EXPECT_EQ(instructions(choice, {.symbols = {{"N", 5}}}), instructions("s_nop 5"));
}

TEST(Clrx, ItsOwnSpellings) {
  expect_same(
      "v_cmp_lg_i32 vcc, 0, v1\ns_setreg_b32 hwreg(mode, 2, 2), s1\nv_cmp_class_f64 vcc, v[0:1], v[2:3]\nv_or_b32 v0, "
      "v1, v2 src0_sel:b1 dst_sel:word1",
      "v_cmp_ne_i32 vcc, 0, v1\ns_setreg_b32 hwreg(HW_REG_MODE, 2, 2), s1\nv_cmp_class_f64 vcc, v[0:1], v2\n"
      "v_or_b32 v0, v1, v2 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1");
}

TEST(Clrx, AConfiguredKernelRunsOnItsAbi) {
  const TemporaryFolder folder;
  folder.write("table.inc", ".globaldata\ntable: .int 5, 40\n");
  const std::string file = folder.write("k.asm", R"(.amdcl2
.gpu Ellesmere
.64bit
.include "table.inc"
.kernel put
  .config
    .dims x
    .cws WIDTH, 1, 1
    .useargs
    .usesetup
    .setupargs
    .arg n, "uint", uint
    .arg out, "uint*", uint*, global
  .text
    s_mov_b32 s0, (table + 4) & 0xffffffff
    s_mov_b32 s1, (table + 4) >> 32
    s_load_dword s0, s[0:1], 0
    s_load_dword s1, s[6:7], 0x30
    s_load_dwordx2 s[2:3], s[6:7], 0x38
    s_waitcnt lgkmcnt(0)
    s_add_u32 s0, s0, s1; s_add_u32 s0, s0, s8
    v_mov_b32 v0, s2; v_mov_b32 v1, s3; v_mov_b32 v2, s0
    flat_store_dword v[0:1], v2
    s_endpgm
)");
  const std::vector<std::string> options{
      "-DWIDTH=64", "--grid", "2", "--arg", "n=24", "--arg", "out={type: u8, count: 4}"};
  const auto result = [&](const std::string& path) {
    std::vector<std::string> command{"run", path, "--functional", "--dump", "out=" + folder.path("out")};
    command.insert(command.end(), options.begin(), options.end());
    const Outcome outcome = gcnsim(command);
    return outcome.status == 0 ? file_content(folder.path("out")).substr(0, 1) : outcome.err;
  };
  EXPECT_EQ(result(file), "A");  // 40 + 24 + the last workgroup's number
  ASSERT_EQ(gcnsim({"schedule", file, "-DWIDTH=64", "-o", folder.path("fast.s")}).status, 0);
  EXPECT_EQ(result(folder.path("fast.s")), "A");
}

TEST(Clrx, RefusesByNameAndLine) {
  EXPECT_THAT(clrx_refusal(".regvar a:v"), AllOf(HasSubstr("a.asm:3:1"), HasSubstr("register variables")));
  EXPECT_THAT(clrx_refusal(".scope a"), HasSubstr(".scope is not supported"));
  EXPECT_THAT(clrx_refusal("p = %s[0:1]\ns_mov_b32 p[2], 0"), HasSubstr("2 registers"));
  EXPECT_THAT(clrx_refusal(".macro m\n  v_bogus v0\n.endm\nm"),
              AllOf(HasSubstr("a.asm:4:3: error"), HasSubstr("a.asm:6:1: note")));
  EXPECT_THAT(clrx_refusal(".if 1\ns_nop 0"), HasSubstr("never ends"));
  EXPECT_THAT(clrx_refusal(".macro m\nm\n.endm\nm"), HasSubstr("limit"));
  EXPECT_THAT(clrx_refusal(".while 1\n.endr"), HasSubstr("limit"));
  EXPECT_THAT(clrx_refusal("s_nop 1 / 0"), HasSubstr("divides by zero"));
}

}  // namespace

}  // namespace gcnsim::test
