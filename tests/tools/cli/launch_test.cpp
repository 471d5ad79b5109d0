#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kFill = R"(typedef struct { int pad; __global int* out; int value; } Job;
__kernel void fill(__global int* y, int first, float scale, int second) { y[get_global_id(0)] = first * scale + 100 * second; }
__kernel void by_struct(Job job) { job.out[get_global_id(0)] = job.value; }
)";

class LaunchFiles : public testing::Test {
 protected:
  static void SetUpTestSuite() {
    folder = std::make_unique<TemporaryFolder>();
    gcnsim({"schedule", folder->write("k.cl", kFill), "--effort", "0", "-o", folder->path("k.s")});
  }
  static void TearDownTestSuite() { folder.reset(); }

  static Outcome run(const std::string& kernel, const std::string& launch, const std::string& buffer = "y") {
    return gcnsim({"run", folder->path("k.s"), "--kernel", kernel, "--launch", folder->write("l.yaml", launch),
                   "--dump", buffer + "=" + folder->path("y.bin")});
  }
  static int first_result() { return static_cast<unsigned char>(file_content(folder->path("y.bin")).at(0)); }

  static inline std::unique_ptr<TemporaryFolder> folder;
};

TEST_F(LaunchFiles, WhatLaunchPrintsRunsAsItIs) {
  const Outcome printed = gcnsim({"launch", folder->path("k.s"), "--kernel", "fill", "--grid", "3"});
  EXPECT_THAT(printed.out, AllOf(HasSubstr("{name: scale, type: f32, value: 1.5}"), HasSubstr("grid: [3")));
  const Outcome outcome = run("fill", printed.out);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, Not(HasSubstr("not given")));
  const std::string with_struct = gcnsim({"launch", folder->path("k.s"), "--kernel", "by_struct"}).out;
  EXPECT_EQ(gcnsim({"run", folder->path("k.s"), "--launch", folder->write("s.yaml", with_struct)}).status, 0)
      << with_struct;
}

TEST_F(LaunchFiles, ArgumentsGoByNameAndTheRestAreZero) {
  EXPECT_THAT(run("fill", "args:\n  scale: 2\n  first: 7\n  y: {type: i32, count: 256}").out,
              HasSubstr("so they are 0: second."));
  EXPECT_EQ(first_result(), 14);
  EXPECT_THAT(run("fill", "args:\n- {name: second, type: i32, value: 2}\n- {name: y, type: i32, count: 256}").out,
              HasSubstr("0: first, scale."));
  EXPECT_EQ(first_result(), 200);
  run("fill",
      "args:\n- {name: y, type: i32, count: 256}\n- {name: second, type: i32, value: 1}\n- {name: scale, type: f32, "
      "value: 1}\n- {name: first, type: i32, value: 2}");
  EXPECT_EQ(first_result(), 102);
}

TEST_F(LaunchFiles, OffsetsReachIntoAStruct) {
  const Outcome outcome =
      run("by_struct", "args:\n- {offset: 16, type: i32, value: 9}\n- {offset: 8, name: y, type: i32, count: 256}");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(first_result(), 9);
}

TEST_F(LaunchFiles, WrongKeysAreRefused) {
  EXPECT_THAT(run("fill", "args:\n  frist: 1").err,
              AllOf(HasSubstr("l.yaml:2:3"), HasSubstr("y, first, scale, second")));
  EXPECT_THAT(run("fill", "args:\n- {offset: 2, type: i32, value: 1}").err,
              HasSubstr("no argument of 4 bytes at offset 0x2"));
  EXPECT_THAT(run("fill", "args:\n- {offset: 8, type: i32, value: 1}\n- {name: first, type: i32, value: 1}").err,
              HasSubstr("twice"));
}

TEST_F(LaunchFiles, TritonsFilesGiveBlockLdsAndNames) {
  const TemporaryFolder cache;
  const std::string code = cache.path("add.amdgcn");
  gcnsim({"schedule", cache.write("add.cl", "__kernel void add(__global half* a, int b, __global int* c) {}"), "-o",
          code});
  cache.write("add.json", R"({"num_warps": 2, "shared": 512, "name": "add", "target": {"arch": "gfx90a"}})");
  cache.write("add.ttir",
              "module {\n  tt.func public @add(%x: !tt.ptr<bf16> {tt.divisibility = 16 : i32}, %size: i32) {\n");
  EXPECT_THAT(gcnsim({"launch", code}).out, AllOf(HasSubstr("block: [128"), HasSubstr("lds: 512"),
                                                  HasSubstr("name: x, type: bf16"), HasSubstr("name: size")));
  EXPECT_EQ(gcnsim_json({"run", code, "--arg", "size=3"})["waves"], 2);
}

// The bits are those of the formats' definitions: gfx942's have a bias that is 1 higher.
TEST(SmallTypes, AreTheTargetsOwnFormats) {
  const TemporaryFolder folder;
  const auto bits = [&](const std::string& gpu, const std::string& type, const std::string& value) {
    const std::string launch =
        folder.write("l.yaml", "buffers:\n- {name: x, type: " + type + ", count: 1, fill: " + value + "}");
    const Outcome outcome =
        gcnsim({"run", "-", "--gpu", gpu, "--launch", launch, "--dump", "x=" + folder.path("x")}, "s_nop 0");
    return outcome.status == 0 ? file_content(folder.path("x")) : outcome.err;
  };
  EXPECT_EQ(bits("gfx90a", "bf16", "-1.5"), "\xc0\xbf");
  EXPECT_EQ(bits("gfx950", "fp8", "1"), "\x38");
  EXPECT_EQ(bits("gfx942", "fp8", "1"), "\x40");
  EXPECT_EQ(bits("gfx950", "bf8", "1"), "\x3c");
  EXPECT_EQ(bits("gfx942", "bf8", "0.5"), "\x3c");
  EXPECT_EQ(bits("gfx950", "fp8", "448"), "\x7e");
  EXPECT_THAT(bits("gfx942", "fp8", "448"), HasSubstr("can hold"));
}

TEST(Tolerance, LetsFloatsDifferByTheirShare) {
  const TemporaryFolder folder;
  const auto compare = [&](const std::string& type, const std::string& tolerance) {
    const auto launch = [&](const std::string& fill) {
      return folder.write(fill + ".yaml", "buffers:\n- {name: x, count: 4, type: " + type + ", fill: " + fill + "}");
    };
    return gcnsim_json({"compare", folder.write("a.s", "s_nop 0"), "--launch", launch("64"), "--launch-b", launch("63"),
                        "--tolerance", tolerance});
  };
  for (const char* type : {"f16", "bf16", "f32", "f64"}) {
    const json within = compare(type, "0.02");
    EXPECT_EQ(within["same_results"], true) << type;
    EXPECT_EQ(within["proved"], false);
    EXPECT_DOUBLE_EQ(within["largest_error"], 1.0 / 64);
    EXPECT_EQ(compare(type, "1e-2")["same_results"], false);
  }
  EXPECT_EQ(compare("i32", "0.5")["same_results"], false);
  EXPECT_EQ(compare("f32", "-1")["exit_status"], 2);
}

}  // namespace

}  // namespace gcnsim::test
