// The traces here are made up, with gaps that follow the rules of docs/timing-model.md unless a test says otherwise.

#include <gmock/gmock.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

enum RecordType : uint8_t { kScalar = 2, kFlat = 4, kLds = 5, kVector = 6, kJumps = 7, kGoesOn = 8, kImmediate = 9 };

struct MadeRow {
  std::string text;
  int bytes = 4;
  std::string source;
};

struct MadeWave {
  int simd = 0;
  int begin = 1000;
  int now = begin;
  json records = json::array();

  // It is first tried `idle` cycles after the wave's next turn, and accepted `stall` cycles after that.
  void issue(int line, RecordType type, int stall = 0, int idle = 0) {
    records.push_back({now + idle, type, type == kImmediate ? stall + 4 : stall, stall + 4, line});
    now += idle + stall + 4;
  }
};

class TraceCommand : public testing::Test {
 protected:
  // Returns the folder. Its rows are lines 1, 2, ...
  std::string write_trace(const std::vector<MadeRow>& rows, const std::vector<MadeWave>& waves, bool named = true) {
    std::filesystem::create_directories(dispatch());
    json code = json::array();
    if (named) code.push_back({"; made", 0, 0, "made()", 2, 4096, 0, 0, 0, 0});
    int address = 4096;
    int line = 0;
    for (const MadeRow& row : rows) {
      if (!row.text.empty()) code.push_back({row.text, 0, ++line, row.source, 2, address, 1, 0, 0, 0});
      address += row.bytes;
    }
    write("code.json", json{{"code", code}}.dump());
    json index = {{"gfxip", 9}, {"gfxv", "vega"}, {"wave_filenames", json::object()}};
    for (size_t i = 0; i < waves.size(); ++i) {
      const MadeWave& wave = waves[i];
      const std::string name = "wave" + std::to_string(i) + ".json";
      index["wave_filenames"]["0"][std::to_string(wave.simd)]["0"][std::to_string(i)] = {name, wave.begin, wave.now};
      const json fields = {{"cu", 1},
                           {"simd", wave.simd},
                           {"begin", wave.begin},
                           {"end", wave.now},
                           {"timeline", nullptr},
                           {"instructions", wave.records},
                           {"waitcnt", {{4, {{3, 0}}}}}};
      write(name, json{{"name", "SE0"}, {"wave", fields}}.dump());
    }
    write("filenames.json", index.dump());
    return dispatch();
  }

  // Ten trips of a load, its wait and a count. The multiply waits `surprise` cycles for no reason that the model has.
  std::string write_loop(int surprise = 0, bool named = true) {
    MadeWave wave;
    wave.issue(1, kScalar, 0, 600);
    for (int trip = 0; trip < 10; ++trip) {
      wave.issue(2, kScalar, 0, trip == 0 ? 0 : 16);
      wave.issue(3, kFlat, 0, 4);
      wave.issue(4, kImmediate, 500);
      wave.issue(5, kVector, surprise);
      wave.issue(6, kScalar);
      wave.issue(7, trip == 9 ? kGoesOn : kJumps, 0, 4);
    }
    wave.issue(8, kImmediate, 0, 16);
    return write_trace({{"s_mov_b32 s8, 0"},
                        {"s_add_i32 s8, s8, 1"},
                        {"global_load_dword v1, v0, s[0:1]", 8},
                        {"s_waitcnt vmcnt(0)", 4, "/src/<b>loop.hip:12"},
                        {"v_mul_f32_e32 v2, v1, v1"},
                        {"s_cmp_lt_u32 s8, 10"},
                        {"s_cbranch_scc1 65529"},
                        {"s_endpgm"}},
                       {wave}, named);
  }

  std::string dispatch() const { return folder_.path("ui_output_agent_1_dispatch_1"); }
  std::string write(const std::string& name, const std::string& text) const {
    return folder_.write("ui_output_agent_1_dispatch_1/" + name, text);
  }

  static json report(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"trace", "--json"});
    const Outcome outcome = gcnsim(arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return json::parse(outcome.out);
  }

  static std::string refusal(const std::string& path) {
    const Outcome outcome = gcnsim({"trace", path});
    EXPECT_EQ(outcome.status, 2);
    return outcome.err;
  }

  TemporaryFolder folder_;
};

TEST_F(TraceCommand, NamesTheCauseAndCulpritOfEachMeasuredGap) {
  for (const bool named : {true, false}) {
    const json hardware = report({write_loop(0, named)})["hardware"];
    const auto line = [&](int number) { return hardware["lines"][number - 1]; };
    EXPECT_EQ(line(1)["stalls"], json({{"instruction-cache-miss", 600}}));
    EXPECT_EQ(line(2)["stalls"], json({{"taken-branch", 9 * 16}}));
    EXPECT_EQ(line(2)["culprits"]["taken-branch"], 7);
    EXPECT_EQ(line(3)["stalls"], json({{"memory-after-salu", 10 * 4}}));
    EXPECT_EQ(line(4)["stalls"], json({{"vector-memory-wait", 10 * 500}}));
    EXPECT_EQ(line(4)["culprits"]["vector-memory-wait"], 3);
    EXPECT_EQ(line(4)["source"], json({{"file", "/src/<b>loop.hip"}, {"line", 12}}));
    EXPECT_EQ(line(7)["stalls"], json({{"branch-condition", 10 * 4}}));
    const int loop_cycles = 10 * (6 * 4 + 4 + 500 + 4) + 9 * 16;
    EXPECT_EQ(hardware["wave_cycles"], 604 + loop_cycles + 20);
    EXPECT_EQ(hardware["loops"],
              json::array({{{"line", 2}, {"last_line", 7}, {"trips", 10}, {"cycles_per_trip", loop_cycles / 10.0}}}));
  }
}

TEST_F(TraceCommand, TheModelTakesLatenciesAndPredictsTheRest) {
  const json agreeing = report({write_loop()});
  EXPECT_EQ(agreeing["model"]["wave_cycles"], agreeing["hardware"]["wave_cycles"]);
  EXPECT_TRUE(agreeing["disagreements"].empty());

  const json surprised = report({write_loop(40)});
  EXPECT_EQ(surprised["model"]["wave_cycles"], agreeing["hardware"]["wave_cycles"]);
  EXPECT_EQ(surprised["disagreements"], json::array({{{"line", 5}, {"hardware", 440}, {"model", 40}}}));
  EXPECT_THAT(gcnsim({"trace", dispatch()}).out, testing::AllOf(HasSubstr("Taken:"), HasSubstr("loop.hip:12")));
}

TEST_F(TraceCommand, WavesThatLeaveABarrierTogetherAreOneWorkgroup) {
  std::vector<MadeWave> waves{{.simd = 0}, {.simd = 1}, {.simd = 2}, {.simd = 3}};
  for (MadeWave& wave : waves) {
    // Wave 1 comes 200 cycles late, and only wave 0 waits for it.
    wave.issue(1, kImmediate, wave.simd == 0 ? 200 : 0, wave.simd == 1 ? 200 : 0);
    wave.issue(2, kImmediate);
  }
  const json both = report({write_trace({{"s_barrier"}, {"s_endpgm"}}, waves), "--export", folder_.path("k.s")});
  EXPECT_EQ(both["hardware"]["stalls"]["barrier"], 200);
  EXPECT_NEAR(both["model"]["stalls"]["barrier"], 200, 16);
  EXPECT_THAT(file_content(folder_.path("k.yaml")), HasSubstr("block: [128]"));
}

TEST_F(TraceCommand, BankConflictsAreWorkedOutFromTheCode) {
  const auto model_wait = [&](int shift) {
    MadeWave wave;
    wave.issue(1, kVector);
    wave.issue(2, kLds, 0, 8);
    wave.issue(3, kImmediate, 40);
    wave.issue(4, kImmediate);
    const std::string address = "v_lshlrev_b32_e32 v1, " + std::to_string(shift) + ", v0";
    const json both =
        report({write_trace({{address}, {"ds_read_b32 v2, v1", 8}, {"s_waitcnt lgkmcnt(0)"}, {"s_endpgm"}}, {wave})});
    return both["model"]["stalls"]["lds-wait"];
  };
  EXPECT_EQ(model_wait(2), 40);
  // 31 more lanes on one bank in each half of the wave, rounded up to a turn.
  EXPECT_EQ(model_wait(7), 40 + 64);
}

TEST_F(TraceCommand, TheExportRunsAndALaunchTakesNoTimeFromTheTrace) {
  report({write_loop(), "--export", folder_.path("k.s")});
  const Outcome run = gcnsim({"run", folder_.path("k.s"), "--launch", folder_.path("k.yaml"), "--json"});
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(json::parse(run.out)["instructions"], 62);

  const json model = report({write_loop(40), "--launch", folder_.path("k.yaml")})["model"];
  EXPECT_EQ(model["wave_cycles"], json::parse(run.out)["wave_cycles"]);
  EXPECT_EQ(model["loops"][0]["trips"], 10);
  EXPECT_TRUE(model["taken_from_trace"].empty());

  folder_.write("k.yaml", "grid: [7]\n");
  EXPECT_THAT(gcnsim({"trace", dispatch(), "--export", folder_.path("k.s")}).out, HasSubstr("kept"));
  EXPECT_EQ(file_content(folder_.path("k.yaml")), "grid: [7]\n");
}

TEST_F(TraceCommand, AListingOfOnlyWhatRanKeepsItsAddresses) {
  MadeWave wave;
  wave.issue(1, kScalar);
  wave.issue(2, kGoesOn, 0, 4);
  wave.issue(3, kJumps);
  wave.issue(4, kVector, 0, 16);
  wave.issue(5, kImmediate);
  // A literal that need not be one, a branch to nowhere, a gap, and an instruction of gfx950.
  const json both = report({write_trace({{"s_add_u32 s4, s4, 0", 8},
                                         {"s_cbranch_scc1 100"},
                                         {"s_branch 4"},
                                         {"", 16},
                                         {"v_cvt_pk_bf16_f32 v1, v0, v0", 8},
                                         {"s_endpgm"}},
                                        {wave}),
                            "--export", folder_.path("k.s")});
  EXPECT_EQ(both["target"], "gfx950");
  EXPECT_EQ(both["hardware"]["lines"].size(), 5U);
  EXPECT_EQ(both["model"]["wave_cycles"], 40);
  EXPECT_THAT(file_content(folder_.path("k.s")), HasSubstr("lit(0)"));
  EXPECT_THAT(gcnsim({"trace", dispatch(), "--gpu", "mi300x"}).err, HasSubstr(":4:1: error: 'v_cvt_pk_bf16_f32"));
}

TEST_F(TraceCommand, AKernelThatSpillsGetsScratchMemory) {
  MadeWave wave;
  wave.issue(1, kFlat);
  wave.issue(2, kImmediate);
  write_trace({{"scratch_store_dword off, v0, off offset:100", 8}, {"s_endpgm"}}, {wave});
  EXPECT_EQ(report({dispatch(), "--grid", "2"})["model"]["simulated_waves"], 2);
}

TEST_F(TraceCommand, ACodeObjectBesideTheTraceGivesTheTarget) {
  report({write_loop(), "--gpu", "gfx90a", "--export", folder_.path("k.s")});
  ASSERT_EQ(run_process({llvm_tool("llvm-mc"), "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-filetype=obj",
                         folder_.path("k.s"), "-o", folder_.path("9_gfx90a_code_object_id_2.out")})
                .status,
            0);
  EXPECT_EQ(report({folder_.path("")})["target"], "gfx90a");
}

TEST_F(TraceCommand, StatisticsAloneGiveLinesAndLoops) {
  const json both = report({folder_.write("stats.csv",
                                          "\"CodeObj\",\"Vaddr\",\"Instruction\",\"Hitcount\",\"Latency\",\"Stall\","
                                          "\"Idle\",\"Source\"\r\n"
                                          "2,4096,\"; made\",0,0,0,0,\"made(int, int)\"\r\n"
                                          "2,4096,\"s_nop 0\",2,8,8,0,\"\"\r\n"
                                          "2,4100,\"ds_read_b32 v1, v0\",20,80,0,288,\"\"\r\n"
                                          "2,4108,\"s_waitcnt lgkmcnt(0)\",20,880,880,0,\"a, b.hip:3\"\r\n"
                                          "2,4112,\"s_barrier\",40,1080,1080,0,\"\"\r\n"
                                          "2,4116,\"s_cbranch_scc1 65531\",20,80,0,0,\"\"\r\n"
                                          "2,4120,\"s_endpgm\",2,8,0,0,\"\"\r\n")});
  const json& hardware = both["hardware"];
  EXPECT_TRUE(both["model"].is_null());
  EXPECT_EQ(hardware["waves"], 2);
  EXPECT_EQ(hardware["stalls"], json({{"lds-wait", 800}, {"taken-branch", 288}, {"barrier", 1000}}));
  EXPECT_EQ(hardware["lines"][3]["executed"], 20);
  EXPECT_EQ(hardware["loops"][0]["cycles_per_trip"], (80 + 288 + 880 + 1080 + 80) / 20.0);
  EXPECT_EQ(hardware["source_lines"][0]["file"], "a, b.hip");
}

TEST_F(TraceCommand, ThePageHoldsBothSidesAndSourcesStayText) {
  report({write_loop(), "--html", folder_.path("page.html")});
  const std::string page = file_content(folder_.path("page.html"));
  EXPECT_THAT(page, testing::AllOf(HasSubstr(R"("basis":"measured")"), HasSubstr(R"("basis":"simulated")"),
                                   HasSubstr("loop.hip:12"), testing::Not(HasSubstr("<b>loop"))));
  EXPECT_THAT(gcnsim({"trace", dispatch(), "--html", dispatch() + "/wave0.json"}).err, HasSubstr("input"));
}

TEST_F(TraceCommand, SaysWhatIsWrongWithATrace) {
  EXPECT_THAT(refusal(folder_.path("")), HasSubstr("holds no thread trace"));
  EXPECT_THAT(refusal(folder_.write("x.csv", "a,b\n1,2\n")), HasSubstr("not a thread trace"));
  EXPECT_THAT(refusal(folder_.write("x.csv", "CodeObj,Vaddr,Instruction,Hitcount,Latency,Stall,Idle,Source\n")),
              HasSubstr("empty"));
  const auto damaged = [&](const std::string& name, const std::string& text) {
    write_loop();
    write(name, text);
    return refusal(dispatch());
  };
  EXPECT_THAT(damaged("filenames.json", R"({"gfxip": 12, "gfxv": "navi"})"), HasSubstr("RDNA"));
  EXPECT_THAT(damaged("filenames.json", R"({"gfxip": 9, "thread_trace": false})"), HasSubstr("no thread trace"));
  EXPECT_THAT(damaged("code.json", R"({"code": null})"), HasSubstr("empty"));
  EXPECT_THAT(damaged("code.json", R"({"code": [["s_nop 0", 0)"), HasSubstr("truncated"));
  EXPECT_THAT(damaged("wave0.json", R"({"wave": {"instructions": [[1, 2)"), HasSubstr("truncated"));
  const std::string wave = R"({"wave": {"simd": 0, "begin": 0, "end": 8, "instructions": )";
  EXPECT_THAT(damaged("wave0.json", wave + "null}}"), HasSubstr("empty"));
  EXPECT_THAT(damaged("wave0.json", wave + "[[0, 2, 0, 4, 99]]}}"), HasSubstr("line 99"));
  write("wave0.json", wave + "[[0, 2, 0, 4, 1]]}}");
  EXPECT_THAT(gcnsim({"trace", dispatch()}).out, HasSubstr("The trace is truncated"));
  std::filesystem::remove(dispatch() + "/wave0.json");
  EXPECT_THAT(refusal(dispatch()), HasSubstr("missing wave"));
}

TEST_F(TraceCommand, TakesThePlaceOfALaunchForTheScheduler) {
  const std::string trace = write_loop();
  const std::string kernel = write("made.s", "");
  ASSERT_EQ(gcnsim({"trace", trace, "--export", kernel}).status, 0);
  const Outcome outcome = gcnsim({"schedule", kernel, "--profile", trace, "--all-passes", "--json"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const json scheduled = json::parse(outcome.out)["kernels"][0];
  // Ten loads of 500 cycles, one after the other, and then at least two at a time.
  EXPECT_NEAR(scheduled["before"]["cycles"].get<double>(), 10 * 550, 300);
  EXPECT_LT(scheduled["after"]["cycles"], 5 * 550 + 300);
  EXPECT_EQ(scheduled["verified"], true);

  const std::string other = write("other.s", "s_mov_b32 s9, 0\ns_endpgm");
  EXPECT_THAT(gcnsim({"schedule", other, "--profile", trace}).err, HasSubstr("this is a trace of other code"));
  EXPECT_THAT(gcnsim({"schedule", kernel, "--profile", trace, "--waves", "2"}).err,
              HasSubstr("takes the place of a launch"));
}

}  // namespace
}  // namespace gcnsim::test
