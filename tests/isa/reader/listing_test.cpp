#include "tests/isa/reader/reading.hpp"

namespace gcnsim::test {
namespace {

TEST(Listing, OfAPlainFileIsTheFile) {
  const std::string text =
      "/* a\r\n   header */\r\n.set x, 3\r\n\r\nk:\t; entry\r\n  v_mov_b32 v[x], 0   // größe\r\n# "
      "note\r\n\ts_cbranch_scc0 k\r\n";
  EXPECT_EQ(listing_of(text), text);
}

TEST(Listing, PutsLabelsOnTheirOwnLinesAndNamesEveryBranchTarget) {
  EXPECT_EQ(listing_of("k: s_nop 0 ; first\n  s_cbranch_scc0 -2\n  s_branch 1f\n  s_nop 1\n1:\n"),
            "k:\n\ts_nop 0 ; first\n  s_cbranch_scc0 k\n  s_branch .Lat_10\n  s_nop 1\n.Lat_10:\n1:\n");
}

TEST(Listing, FreesInstructionsFromSymbolsThatChange) {
  EXPECT_EQ(listing_of("r = 1\nv_mov_b32 v[r], 0\nr = 2\nv_mov_b32 v[r], 0\ns_endpgm\n.long r\n"),
            "; r = 1\nv_mov_b32_e32 v1, 0\n; r = 2\nv_mov_b32_e32 v2, 0\ns_endpgm\n\t.set r, 2\n.long r\n");
}

TEST(Listing, KeepsAConstantThatIsSetAmidCodeButDoesNotDependOnIt) {
  EXPECT_EQ(listing_of("s_nop 0\n.set r, 1\nv_mov_b32 v[r], 0\n"), "s_nop 0\n.set r, 1\nv_mov_b32_e32 v1, 0\n");
}

TEST(Listing, AnnotatesExpansions) {
  EXPECT_THAT(listing_of(".macro m a\n s_nop \\a\n.endm\n  m 3\n"),
              testing::MatchesRegex(".*\n;   m 3\n\ts_nop 3 +; line 2\n"));
}

TEST(Listing, TurnsDistancesFromThePcIntoSymbols) {
  const std::string text =
      "s_getpc_b64 s[0:1]\ns_add_u32 s0, s0, 16\ns_addc_u32 s1, s1, 0\ns_setpc_b64 s[0:1]\ns_nop 0\ns_endpgm\n";
  EXPECT_THAT(listing_of(text),
              AllOf(HasSubstr("s_add_u32 s0, s0, .Lat_14@rel32@lo+4\n"), HasSubstr(".Lat_14:\ns_endpgm")));
  expect_round_trip(text);
}

TEST(Listing, PinsADistanceThatItCannotName) {
  isa::Listing listing;
  isa::read_program("s_nop 0\ns_getpc_b64 s[0:1]\ns_mov_b32 s2, 64\ns_add_u32 s0, s0, s2\n", "test.s", {}, &listing);
  EXPECT_THAT(listing.pinned, ElementsAre(1));
}

TEST(Listing, RoundTripsWhatSpansLinesOrSections) {
  expect_round_trip(".long 0xbe8000ff\n.long 0x12345678\n.byte 0, 0\n.short 0xbf81\n.long 5\n");
  expect_round_trip(
      "s_mov_b32 s0, size\n.pushsection .rodata\nt: .long 1, 2\n.size t, 8\n.popsection\n.long 0xbf810000\nsize = 8\n");
  expect_round_trip(
      ".macro loop\n1: s_sub_u32 s0, s0, 1\ns_cbranch_scc0 1b\n.Lx\\@: s_branch .Lx\\@\n.endm\nloop\nloop\n");
  expect_round_trip("s_mov_b32 s0, N\ns_endpgm\n.data\nt: .long N\n.size t, 4\n", {.symbols = {{"N", 77}}});
}

}  // namespace
}  // namespace gcnsim::test
