#include <gmock/gmock.h>

#include "tests/scheduler/verify/pair.hpp"

namespace gcnsim::test {
namespace {

using testing::HasSubstr;

const std::string kLoadX = "global_load_dword v1, v0, s[4:5]\n";
const std::string kLoadY = "global_load_dword v2, v0, s[6:7]\n";
const std::string kStoreX = "global_store_dword v0, v3, s[4:5] offset:4\n";
const std::string kStoreY = "global_store_dword v0, v3, s[6:7]\n";
const std::string kWriteLds = "ds_write_b32 v0, v3\n";
const std::string kBarrier = "s_barrier\n";
const std::string kDrain = "s_waitcnt vmcnt(0)\n";

std::string in_kernel(const std::string& input, const std::string& output, bool restricted = false,
                      const scheduler::VerifyOptions& options = {}) {
  return refutation(kernel_of(input, restricted), kernel_of(output, restricted), options);
}

// Before gfx90a nothing may be in flight at a barrier at all.
std::string on_gfx90a(const std::string& input, const std::string& output, bool restricted = false) {
  const auto kernel = [&](const std::string& code) {
    std::string text = kernel_of(code, restricted);
    return text.insert(text.find(".end_amdhsa_kernel"), ".amdhsa_accum_offset 16\n");
  };
  return refutation(kernel(input), kernel(output), {}, "gfx90a:xnack-");
}

TEST(MemoryOrder, LoadsMaySwap) { EXPECT_EQ(in_kernel(kLoadX + kLoadY, kLoadY + kLoadX), ""); }

TEST(MemoryOrder, EqualLoadsAreInterchangeableUnlessAStoreLiesBetween) {
  const std::string again = "global_load_dword v2, v0, s[4:5]\n";
  const auto then_store = [](const std::string& v) { return kDrain + "global_store_dword v0, " + v + ", s[6:7]\n"; };
  EXPECT_EQ(in_kernel(kLoadX + again + then_store("v1"), kLoadX + again + then_store("v2")), "");
  EXPECT_NE(in_kernel(kLoadX + kStoreX + again + then_store("v1"), kLoadX + kStoreX + again + then_store("v2")), "");
}

TEST(MemoryOrder, AliasingIsAssumed) {
  EXPECT_THAT(in_kernel(kStoreY + kLoadX, kLoadX + kStoreY), HasSubstr("has moved before"));
  EXPECT_NE(in_kernel(kLoadX + kStoreY, kStoreY + kLoadX), "");
}

TEST(MemoryOrder, AStoreFromLdsReadsIt) {
  const std::string store = "buffer_store_lds_dword s[4:7], 0 lds\n";
  EXPECT_THAT(in_kernel(store + kWriteLds, kWriteLds + store), HasSubstr("has moved before"));
}

TEST(MemoryOrder, RestrictOrAPromiseDisprovesIt) {
  EXPECT_EQ(in_kernel(kStoreY + kLoadX, kLoadX + kStoreY, true), "");
  EXPECT_EQ(in_kernel(kStoreY + kLoadX, kLoadX + kStoreY, false, {.no_alias = true}), "");
}

TEST(MemoryOrder, ThePromiseCoversPointersThatASnippetLoads) {
  const std::string start = "s_load_dwordx4 s[4:7], s[0:1], 0\ns_waitcnt lgkmcnt(0)\n";
  EXPECT_NE(refutation(start + kStoreY + kLoadX, start + kLoadX + kStoreY), "");
  EXPECT_EQ(refutation(start + kStoreY + kLoadX, start + kLoadX + kStoreY, {.no_alias = true}), "");
  EXPECT_NE(refutation(start + kStoreX + kLoadX, start + kLoadX + kStoreX, {.no_alias = true}), "");
}

TEST(MemoryOrder, OffsetsFromOnePointerProveNothing) {
  EXPECT_NE(in_kernel(kStoreX + kLoadX, kLoadX + kStoreX, true), "");
}

TEST(MemoryOrder, APointerMayBeEitherArgument) {
  const std::string choose = "s_cselect_b64 s[8:9], s[4:5], s[6:7]\n";
  const std::string load = "global_load_dword v1, v0, s[8:9]\n";
  EXPECT_NE(in_kernel(choose + kStoreY + load, choose + load + kStoreY, true), "");
}

TEST(MemoryOrder, LdsIsApartFromGlobalMemoryButNotFromFlat) {
  const std::string flat = "flat_load_dword v1, v[4:5]\n";
  EXPECT_EQ(in_kernel(kWriteLds + kLoadX, kLoadX + kWriteLds), "");
  EXPECT_NE(in_kernel(kWriteLds + flat, flat + kWriteLds), "");
}

TEST(MemoryOrder, AStoreMayNotPassABarrier) {
  EXPECT_THAT(in_kernel(kStoreY + kBarrier, kBarrier + kStoreY, true),
              HasSubstr("`s_barrier` (line 4) has moved before"));
  EXPECT_NE(in_kernel(kBarrier + kStoreY, kStoreY + kBarrier, true), "");
}

TEST(MemoryOrder, ALoadMayOnlyIfNothingCanHaveWrittenItsBuffer) {
  EXPECT_EQ(on_gfx90a(kBarrier + kLoadX + kStoreX, kLoadX + kBarrier + kStoreX), "");
  const std::string stored = kStoreY + kDrain;
  EXPECT_NE(on_gfx90a(stored + kBarrier + kLoadX, stored + kLoadX + kBarrier), "");
  EXPECT_EQ(on_gfx90a(stored + kBarrier + kLoadX, stored + kLoadX + kBarrier, true), "");
  const auto repeated = [](const std::string& trip) { return "again:\n" + trip + kDrain + "s_cbranch_scc0 again\n"; };
  EXPECT_NE(on_gfx90a(repeated(kBarrier + kLoadX + kStoreX), repeated(kLoadX + kBarrier + kStoreX), true), "");
  // Another wave may overwrite it once the last barrier is passed.
  EXPECT_NE(on_gfx90a(kLoadX + kDrain + kBarrier + kStoreY, kLoadX + kBarrier + kStoreY), "");
  EXPECT_EQ(on_gfx90a(kLoadX + kDrain + kBarrier + kBarrier + kStoreY, kLoadX + kBarrier + kDrain + kBarrier + kStoreY),
            "");
  EXPECT_THAT(in_kernel(kBarrier + kLoadX + kStoreY, kLoadX + kBarrier + kStoreY, true), HasSubstr("xnack-barrier"));
}

TEST(MemoryOrder, VolatileLoadsKeepTheirPlace) {
  const std::string flag = "global_load_dword v1, v0, s[4:5] glc\n";
  EXPECT_NE(in_kernel(flag + kLoadY, kLoadY + flag), "");
  EXPECT_NE(in_kernel(flag + kDrain + kLoadY, flag + kLoadY + kDrain), "");
}

TEST(MemoryOrder, NoAccessMayBeDroppedOrAdded) {
  EXPECT_THAT(in_kernel(kStoreX + kStoreX, kStoreX), HasSubstr("no counterpart"));
  EXPECT_THAT(in_kernel(kLoadX, kLoadX + kLoadY), HasSubstr("no counterpart"));
}

TEST(MemoryOrder, ALoadMayBeHoistedButNotSpeculated) {
  const std::string skip = "s_cbranch_scc1 join\nv_mov_b32 v5, 0\n";
  const std::string use = kDrain + "global_store_dword v0, v1, s[6:7]\n";
  EXPECT_EQ(in_kernel(skip + "join: " + kLoadX + use, kLoadX + skip + "join: " + use), "");
  EXPECT_NE(in_kernel(skip + kLoadX + "join:", kLoadX + skip + "join:"), "");
  EXPECT_NE(in_kernel(skip + kStoreY + "join: " + kLoadX + use, kLoadX + skip + kStoreY + "join: " + use), "");
}

TEST(MemoryOrder, AnArgumentLoadMayBeSpeculated) {
  const std::string load = "s_load_dword s8, s[0:1], 16\n";
  const std::string use = "s_waitcnt lgkmcnt(0)\nv_mov_b32 v3, s8\n" + kStoreY + "end:";
  EXPECT_EQ(in_kernel("s_cbranch_scc1 end\n" + load + use, load + "s_cbranch_scc1 end\n" + use), "");
}

TEST(Fences, AWaitForRegistersMayBeSplitButNotWeakened) {
  const auto writes = [](const std::string& first, const std::string& second) {
    return kLoadX + kLoadY + first + "\nds_write_b32 v0, v1\n" + second + "\nds_write_b32 v0, v2 offset:256";
  };
  EXPECT_EQ(in_kernel(writes(kDrain, ""), writes("s_waitcnt vmcnt(1)", kDrain)), "");
  EXPECT_THAT(in_kernel(writes(kDrain, ""), writes("s_waitcnt vmcnt(1)", "")), HasSubstr("new error"));
}

TEST(Fences, AWaitForAStoreStays) {
  EXPECT_THAT(on_gfx90a(kStoreX + kDrain + kBarrier, kStoreX + kBarrier + kDrain), HasSubstr("may be a fence"));
  EXPECT_NE(in_kernel(kStoreX + kDrain + kStoreY, kStoreX + kStoreY, true), "");
  EXPECT_NE(in_kernel(kStoreX + kDrain + kLoadY, kStoreX + kLoadY), "");
  EXPECT_NE(in_kernel(kStoreX + kLoadY + kDrain + kStoreY, kStoreX + kLoadY + kStoreY), "");
}

TEST(Fences, AScalarLoadCompletesBeforeAStoreToItsAddress) {
  const std::string load = "s_load_dword s8, s[6:7], 0\n";
  EXPECT_NE(in_kernel(load + "s_waitcnt lgkmcnt(0)\n" + kStoreY, load + kStoreY), "");
}

TEST(Fences, ADroppedNopIsANewFinding) {
  const auto with = [](const std::string& nop) { return "v_mov_b32 v1, 0\n" + nop + "\nv_mov_b32 v2, v1 row_shr:1"; };
  EXPECT_THAT(refutation(with("s_nop 1"), with("s_nop 0")), HasSubstr("needs 2 wait states"));
  EXPECT_EQ(refutation(with("s_nop 0"), with("s_nop 1")), "");
}

}  // namespace
}  // namespace gcnsim::test
