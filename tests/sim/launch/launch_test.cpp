#include "sim/launch/launch.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstring>
#include <numeric>

#include "sim/launch/npy.hpp"
#include "sim/simulate.hpp"
#include "tests/support/process.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

// Stores `value` at out[workgroup * 64 + work-item] for the first `n` work-items.
constexpr std::string_view kFill = R"(
fill:
  s_load_dwordx4 s[4:7], s[0:1], 0
  v_lshl_add_u32 v0, s2, 6, v0
  s_waitcnt lgkmcnt(0)
  v_cmpx_gt_u32 vcc, s7, v0
  v_lshlrev_b32 v0, 2, v0
  v_mov_b32 v1, s6
  s_nop 4
  global_store_dword v0, v1, s[4:5]
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel fill
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 16
  .amdhsa_next_free_vgpr 2
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: fill
    .symbol: fill.kd
    .kernarg_segment_size: 16
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 8
    .vgpr_count: 2
    .max_flat_workgroup_size: 64
    .args:
      - {.name: out, .type_name: "float*", .value_kind: global_buffer, .address_space: global, .offset: 0, .size: 8}
      - {.name: value, .type_name: float, .value_kind: by_value, .offset: 8, .size: 4}
      - {.name: count, .type_name: int, .value_kind: by_value, .offset: 12, .size: 4}
...
.end_amdgpu_metadata
)";

std::string fill_launch(std::string_view buffer, std::string_view rest = "grid: 2\nblock: [64]\n") {
  return "args:\n  - " + std::string(buffer) + "\n  - {type: f32, value: 2.5}\n  - {type: i32, value: 100}\n" +
         std::string(rest);
}

template <class Element>
std::vector<Element> first_buffer(const sim::LaunchRequest& request, bool run, std::string_view text = kFill) {
  const isa::Program program = assemble("gfx900", text);
  isa::Memory memory;
  const sim::Launch launch = sim::prepare_launch(program, request, memory);
  if (run) sim::simulate(sim::load_gpu("vega64"), launch, memory);
  const isa::Memory::Region& region = memory.regions().at(launch.buffers.at(0).address);
  std::vector<Element> elements(region.size / sizeof(Element));
  std::memcpy(elements.data(), region.bytes, region.size);
  return elements;
}

template <class Element>
std::vector<Element> filled(std::string_view buffer, const std::string& path = "launch.yaml") {
  return first_buffer<Element>(sim::parse_launch_file(fill_launch(buffer), path), false);
}

std::string refusal(const std::string& yaml, const std::string& path = "launch.yaml") {
  try {
    first_buffer<uint8_t>(sim::parse_launch_file(yaml, path), true);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST(LaunchFile, ArgumentsReachTheKernel) {
  sim::LaunchRequest request = sim::parse_launch_file(fill_launch("{type: f32, count: 128}"), "launch.yaml");
  std::vector<float> expected(128);
  std::fill_n(expected.begin(), 100, 2.5F);
  EXPECT_EQ(first_buffer<float>(request, true), expected);
  request.argument_overrides = {"value=-1", "2=3", "out=7"};
  std::ranges::fill(expected, 7.0F);
  std::fill_n(expected.begin(), 3, -1.0F);
  EXPECT_EQ(first_buffer<float>(request, true), expected);
}

TEST(LaunchFile, TheMembersOfAStructMayHaveAnEntryEach) {
  isa::Program program = assemble("gfx900", kFill);
  program.kernels[0].has_metadata = true;
  program.kernels[0].parameters = {{.kind = "by_value", .size = 16}};
  const auto launch_with = [&](const std::string& last) {
    isa::Memory memory;
    const std::string text = "args: [{type: u32, count: 64}, {type: u32, value: 7}" + last + "]";
    return sim::prepare_launch(program, sim::parse_launch_file(text, "launch.yaml"), memory);
  };
  const sim::Launch launch = launch_with(", {type: u32, value: 64}");
  std::array<uint64_t, 2> words{};
  ASSERT_EQ(launch.arguments.size(), sizeof words);
  std::memcpy(words.data(), launch.arguments.data(), sizeof words);
  EXPECT_THAT(words, ElementsAre(launch.buffers.at(0).address, 7 + (uint64_t{64} << 32)));
  EXPECT_THROW(launch_with(""), InputError);
}

TEST(LaunchFile, WindowsAndWebPagesChangeNothing) {
  for (const char* text : {"\ufeffgrid:\u00a0[2, 3]\r\nblock: 16x4\r\n", "grid: [2, 3]\rblock: 16x4\r",
                           "```yaml\ngrid: [2, 3]\nblock: 16x4\n```\n"}) {
    const sim::LaunchRequest request = sim::parse_launch_file(text, "l");
    EXPECT_THAT(*request.grid, ElementsAre(2, 3, 1)) << text;
    EXPECT_THAT(*request.block, ElementsAre(16, 4, 1)) << text;
  }
}

TEST(LaunchFile, BuffersAreFilledAsAsked) {
  EXPECT_THAT(filled<int16_t>("{type: i16, count: 3, fill: iota}"), ElementsAre(0, 1, 2));
  EXPECT_THAT(filled<uint64_t>("{type: u64, count: 1, fill: 0xffffffffffffffff}"), ElementsAre(UINT64_MAX));
  EXPECT_THAT(filled<int64_t>("{type: i64, count: 1, fill: -9007199254740993}"), ElementsAre(-9007199254740993));
  EXPECT_THAT(filled<uint16_t>("{type: f16, count: 3, fill: iota}"), ElementsAre(0, 0x3c00, 0x4000));
  EXPECT_THAT(filled<uint16_t>("{type: f16, count: 1, fill: 65504}"), ElementsAre(0x7bff));
  EXPECT_THAT(filled<uint16_t>("{type: f16, count: 1, fill: -6e-8}"), ElementsAre(0x8001));
  EXPECT_THAT(filled<float>("{type: f32, count: 1e0, fill: -.inf}"), ElementsAre(-INFINITY));
  const std::vector<double> random = filled<double>("{type: f64, count: 1000, fill: random}");
  EXPECT_THAT(random, testing::Each(AllOf(testing::Ge(0), testing::Lt(1))));
  EXPECT_NEAR(std::accumulate(random.begin(), random.end(), 0.0) / 1000, 0.5, 0.05);
  EXPECT_EQ(random, filled<double>("{type: f64, count: 1000, fill: random}"));
  EXPECT_NE(random, filled<double>("{type: f64, count: 1000, fill: random, seed: 1}"));
}

TEST(LaunchFile, FilesAreRelativeToIt) {
  const TemporaryFolder folder;
  const std::string launch = folder.path("launch.yaml");
  folder.write("raw.bin", std::string("\1\0\2\0", 4));
  folder.write("array.npy", sim::npy_header(sim::ElementType::u16, 2) + std::string("\1\0\2\0", 4));
  EXPECT_THAT(filled<uint16_t>("{type: u16, file: raw.bin}", launch), ElementsAre(1, 2));
  EXPECT_THAT(filled<uint16_t>("{file: array.npy}", launch), ElementsAre(1, 2));
  EXPECT_THAT(refusal(fill_launch("{type: f32, file: array.npy}"), launch), HasSubstr("holds u16, not f32"));
  EXPECT_THAT(refusal(fill_launch("{type: f64, file: raw.bin}"), launch), HasSubstr("not a whole number of f64"));
  EXPECT_THAT(refusal(fill_launch("{type: u8, file: absent}"), launch), HasSubstr("No such file"));
  folder.write("short.npy", sim::npy_header(sim::ElementType::u16, 9) + "ab");
  EXPECT_THAT(refusal(fill_launch("{file: short.npy}"), launch), HasSubstr("needs 18"));
}

TEST(LaunchFile, MistakesNameTheirPlaceAndCause) {
  const std::string good = "{type: f32, count: 128}";
  EXPECT_THAT(refusal(fill_launch(good, "gird: 1")),
              HasSubstr("launch.yaml:5:1: error: a launch file has no key 'gird'; did you mean 'grid'?"));
  EXPECT_THAT(refusal(fill_launch(good, "grid: 1\ngrid: 2")), AllOf(HasSubstr(":6:1:"), HasSubstr("twice")));
  EXPECT_THAT(refusal(fill_launch(good, "grid: [0]")), AllOf(HasSubstr(":5:7:"), HasSubstr("from 1")));
  EXPECT_THAT(refusal(fill_launch(good, "grid: [1, 1, 1, 1]")), HasSubstr("1 to 3 numbers"));
  EXPECT_THAT(refusal(fill_launch(good, "block: 128")), AllOf(HasSubstr(":5:8:"), HasSubstr("64 work-items")));
  EXPECT_THAT(refusal(fill_launch("{type: float, count: 1}")), AllOf(HasSubstr(":2:12:"), HasSubstr("f32")));
  EXPECT_THAT(refusal(fill_launch("{type: u8, count: 1, fill: 256}")), HasSubstr("a number that u8 can hold"));
  EXPECT_THAT(refusal(fill_launch("{type: f32, value: 1}")), HasSubstr("is a pointer"));
  EXPECT_THAT(refusal(fill_launch("{type: f32, count: 1e12}")), HasSubstr("count takes a whole number"));
  EXPECT_THAT(refusal("args: []"),
              HasSubstr("takes 3 arguments (float* out, float value, int count), but `args` has 0"));
  EXPECT_THAT(refusal("args: [{type: f32, count: 1}, {type: i32, value: 1}, {type: i32, value: 1}]"),
              HasSubstr("is a float"));
  EXPECT_THAT(refusal("args: ["), HasSubstr("not valid YAML"));
  EXPECT_THAT(refusal(""), HasSubstr("must be a map"));
}

TEST(LaunchFile, AStrayAddressNamesWaveLaneAndLine) {
  EXPECT_THAT(refusal(fill_launch("{type: f32, count: 70}")),
              AllOf(HasSubstr("test.s:10:3: error: wave 1 (workgroup 1), lane 6"), HasSubstr("past the end of 'out'")));
}

TEST(LaunchFile, NoIndexOf32BitsLeadsFromOneBufferToAnother) {
  const isa::Program program = assemble("gfx900", kFill);
  // The placed buffer lies where the next would have gone.
  const std::string more =
      "buffers:\n  - {name: placed, type: u8, count: 8, address: 0x2100020000}\n  - {name: last, type: u8, count: 8}\n";
  isa::Memory memory;
  const sim::Launch launch = sim::prepare_launch(
      program, sim::parse_launch_file(fill_launch("{type: f32, count: 70}", more), "a.yaml"), memory);
  constexpr uint64_t kReach = uint64_t{16} << 32;
  const uint64_t last = sim::find_buffer(launch, "last").address;
  ASSERT_EQ(launch.buffers.size(), 3);
  for (const auto& [address, region] : memory.regions()) {
    EXPECT_TRUE(address == last || address + region.size + kReach <= last || last + 8 + kReach <= address)
        << region.name;
  }
  EXPECT_THAT(memory.describe(last + (uint64_t{4} << 31)), HasSubstr("past the end of 'last'"));
  EXPECT_THAT(memory.describe(last - (uint64_t{4} << 31)), HasSubstr("before 'last'"));
}

TEST(Launch, ThousandsOfBuffersStayBelowScratchMemory) {
  isa::Memory memory;
  for (int i = 0; i < 3000; ++i) ASSERT_LT(memory.allocate("one", 4).address, isa::kScratchArena);
  EXPECT_EQ(memory.regions().size(), 3000);
}

TEST(Launch, AKernelWithNoLaunchStillDoesItsWork) {
  const std::vector<float> out = first_buffer<float>({}, true);
  EXPECT_EQ(std::ranges::count(out, 1.5F), 64);
}

TEST(Launch, ASnippetFindsItsArgumentsWhereTheLaunchFileSays) {
  const std::string store = "v_lshlrev_b32 v1, 2, v0\n buffer_store_dword v0, v1, s[4:7], 0 offen";
  const std::string args = "args: [{name: out, type: u32, count: 3}]\n";
  EXPECT_THAT(first_buffer<uint32_t>(sim::parse_launch_file(args, "l"), true, store), ElementsAre(0, 1, 2));
  const std::string scalar = "v_mov_b32 v1, 0\n v_mov_b32 v2, s3\n global_store_dword v1, v2, s[8:9]";
  EXPECT_THAT(
      first_buffer<uint32_t>(sim::parse_launch_file(args + "registers:\n  s[8:9]: out\n  s3: 17", "l"), true, scalar),
      ElementsAre(17, 0, 0));
}

TEST(Occupancy, FollowsLlvmsTablesForVectorRegisters) {
  const auto waves = [](const char* target, uint32_t vgprs) {
    return sim::occupancy(isa::parse_target(target), {.vgprs = vgprs}, 0, 1).waves_per_simd;
  };
  for (uint32_t fit = 10; const uint32_t most : {24, 28, 32, 36, 40, 48, 64, 84, 128, 256}) {
    EXPECT_EQ(waves("gfx803", most), fit);
    EXPECT_EQ(waves("gfx803", most + 1), --fit);
  }
  for (uint32_t fit = 8; const uint32_t most : {64, 72, 80, 96, 128, 168, 256, 512}) {
    EXPECT_EQ(waves("gfx90a", most), fit);
    EXPECT_EQ(waves("gfx90a", most + 1), --fit);
  }
}

TEST(Occupancy, NamesItsLimiter) {
  using Limiter = sim::Occupancy::Limiter;
  const auto fit = [](const char* target, isa::RegisterCounts registers, uint32_t lds, uint32_t group) {
    const sim::Occupancy occupancy = sim::occupancy(isa::parse_target(target), registers, lds, group);
    return std::pair(occupancy.waves_per_simd, occupancy.limiter);
  };
  EXPECT_EQ(fit("gfx900", {.sgprs = 90, .reserved_sgprs = 6}, 0, 4), std::pair(8U, Limiter::sgprs));
  EXPECT_EQ(fit("gfx600", {.sgprs = 62, .reserved_sgprs = 2}, 0, 4), std::pair(8U, Limiter::sgprs));
  EXPECT_EQ(fit("gfx900", {}, 16384, 4), std::pair(4U, Limiter::lds));
  EXPECT_EQ(fit("gfx900", {}, 16385, 4), std::pair(3U, Limiter::lds));
  EXPECT_EQ(fit("gfx900", {}, 0, 2), std::pair(8U, Limiter::barriers));
  EXPECT_EQ(fit("gfx900", {}, 0, 16), std::pair(8U, Limiter::group_size));
}

TEST(LaunchFile, BackticksInsideAValueAreItsOwn) {
  for (const char* text : {"kernel: a```b\n", "```yaml\nkernel: 'a```b'\n```", "  ```\r\nkernel: a```b ```\r\n"}) {
    EXPECT_EQ(sim::parse_launch_file(text, "launch.yaml").kernel, "a```b") << text;
  }
}

}  // namespace
}  // namespace gcnsim::test
