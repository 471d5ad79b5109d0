// Probes of the LDS and the caches. No address depends on what was loaded, so the data may hold anything.

#include <fmt/format.h>

#include <algorithm>

#include "sim/gpu.hpp"
#include "tools/hardware/probe/suite.hpp"

namespace gcnsim::probe {
namespace {

using isa::Generation;

constexpr uint32_t kProbeMiB = 1 << 20;
// When the whole GPU contends for memory, the time also depends on where the data happens to lie.
constexpr double kContendedTolerance = 0.02;
constexpr auto kLooped = Probe::Work::looped;

const Search kMoreIsFaster{.step = 1, .speeds_up = true};

Search fewer_is_slower(std::vector<double> choices) { return {.choices = std::move(choices), .speeds_up = true}; }

std::string lanes_apart(int bytes) { return fmt::format("v_mul_u32_u24 v20, {}, v1", bytes); }

std::string load(std::string_view width, std::string_view offsets, std::string_view policy = "") {
  const std::string_view data = width == "x4" ? "v[4:7]" : width == "x2" ? "v[4:5]" : "v4";
  return fmt::format("buffer_load_dword{} {}, {}, s[4:7], s20 offen {}", width, data, offsets, policy);
}

std::string waited(const std::string& access) { return access + "; s_waitcnt 0"; }

// Moves s20 on, and back to 0 at `bytes`, a power of two.
std::string advance(uint32_t stride, uint32_t bytes) {
  return fmt::format("s_add_u32 s20, s20, {}; s_and_b32 s20, s20, {}", stride, bytes - 1);
}

// Laps of ever larger rings of lines that share a set. The more ways there are, the more of the rings fit.
std::string rings(const std::string& access, uint32_t stride, std::initializer_list<uint32_t> sizes) {
  std::string code;
  for (const uint32_t size : sizes) {
    code += fmt::format(
        "s_mov_b32 s21, {}; s_mov_b32 s20, 0; 1: {}; s_add_u32 s20, s20, {}; s_cmp_eq_u32 s20, {};"
        "s_cselect_b32 s20, 0, s20; s_sub_u32 s21, s21, 1; s_cmp_lg_u32 s21, 0; s_cbranch_scc1 1b;",
        4 * size, waited(access), stride, stride * size);
  }
  return code;
}

// Many accesses, then enough idling to finish them. It takes longer the sooner a full queue holds the wave.
std::string burst(const std::string& access, int count, int idle_cycles) {
  return fmt::format("{}; {}; s_waitcnt 0", times(access, count), times("s_nop 7", idle_cycles / 32));
}

void add_lds_probes(std::vector<Probe>& suite) {
  suite.insert(
      suite.end(),
      {{"lds.read_latency", "ds_read_b32 and its wait", waited("ds_read_b32 v4, v2")},
       {"lds.read64_latency", "ds_read_b64 and its wait", waited("ds_read_b64 v[4:5], v20"), lanes_apart(8)},
       {"lds.read128_latency", "ds_read_b128 and its wait", waited("ds_read_b128 v[4:7], v3")},
       {.name = "lds.port_bytes",
        .unit = "ds_write_b128",
        .body = "ds_write_b128 v3, v[4:7]",
        .search = fewer_is_slower({16, 32, 64, 128, 256})},
       {"lds.write_latency", "ds_write_b32 and its wait", waited("ds_write_b32 v2, v4")},
       {"rule.permute_latency", "ds_bpermute_b32 and its wait", waited("ds_bpermute_b32 v4, v2, v5")},
       {.name = "lds.banks",
        .unit = "ds_read_b32 with lanes 32 bytes apart, and its wait",
        .body = waited("ds_read_b32 v4, v20"),
        .setup = lanes_apart(32),
        .search = fewer_is_slower({8, 16, 32, 64})},
       {"rule.bank_conflict", "ds_read_b32 with all lanes on one bank, and its wait", waited("ds_read_b32 v4, v20"),
        lanes_apart(128)},
       {.name = "lds.queue",
        .unit = "a burst of 14 conflicting reads",
        .body = burst(".irp n, 4,5,6,7,8,9,10,11,12,13,14,15,16,17; ds_read_b32 v\\n, v20; .endr", 1, 1024),
        .setup = lanes_apart(128),
        .count = 4,
        .search = fewer_is_slower({2, 4, 6, 8})},
       // Were the port not taken in turns, one wave of each pair would idle while the other read.
       {.name = "rule.lds_port_in_turns",
        .unit = "a burst of 8 ds_read_b64 in a wave of each SIMD",
        .body = burst(".irp n, 4,6,8,10,12,14,16,18; ds_read_b64 v[\\n:\\n+1], v20; .endr", 1, 256) + "; s_barrier",
        .setup = lanes_apart(8),
        .count = 4,
        .waves = 4},
       {"issue.valu_to_memory", "v_mov_b32, ds_read_b32 and its wait", waited("v_mov_b32 v5, 0; ds_read_b32 v4, v2")}});
}

void add_scalar_probes(std::vector<Probe>& suite) {
  const std::string narrow = "s_load_dword s22, s[8:9], s20";
  const std::string wide = "s_load_dwordx16 s[32:47], s[8:9], 0";
  suite.insert(suite.end(), {{"scalar_cache.latency", "s_load_dword that hits, and its wait", waited(narrow)},
                             {.name = "issue.scalar_load_dwords",
                              .unit = "s_load_dwordx16 and 128 cycles of s_nop",
                              .body = burst(wide, 1, 128),
                              .search = fewer_is_slower({1, 2, 4, 8, 16})},
                             {.name = "scalar_cache.bytes_per_cycle",
                              .unit = "two s_load_dwordx16 in each of 16 waves",
                              .body = waited(wide + "; s_load_dwordx16 s[48:63], s[8:9], 64"),
                              .waves = 16,
                              .search = fewer_is_slower({2, 4, 8, 16, 32, 64})},
                             {.name = "scalar_cache.miss_latency",
                              .unit = "s_load_dword that hits the L2, in a loop",
                              .body = waited(narrow) + "; " + advance(64, 1 << 16),
                              .count = 1024,
                              .work = kLooped},
                             {.name = "scalar_cache.line_bytes",
                              .unit = "s_load_dword of the next 32 bytes, in a loop",
                              .body = waited(narrow) + "; " + advance(32, 1 << 16),
                              .count = 2048,
                              .work = kLooped,
                              .search = fewer_is_slower({32, 64, 128})},
                             {.name = "scalar_cache.ways",
                              .unit = "rings of 2 to 16 lines, 16 KiB apart",
                              .body = rings(narrow, 1 << 14, {2, 4, 8, 16}),
                              .count = 2,
                              .work = kLooped,
                              .data_bytes = kProbeMiB,
                              .search = fewer_is_slower({1, 2, 4, 8, 16})},
                             {.name = "instruction_cache.miss_latency",
                              .unit = "jumps through 768 lines in 96 KiB of code",
                              .body = times("s_branch 1f; .p2align 7; 1:", 768),
                              .count = 1,
                              .work = kLooped},
                             {.name = "instruction_cache.prefetch_lines",
                              .unit = "96 KiB of straight code",
                              .body = ".rept 12288; v_mov_b32 v4, 1000; .endr",
                              .count = 1,
                              .work = kLooped,
                              .search = fewer_is_slower({0, 1, 2, 16})}});
}

void add_address_unit_probes(std::vector<Probe>& suite) {
  const auto rate = [&](const char* figure, const char* what, const std::string& access, int stride, Search search) {
    suite.push_back({.name = std::string("address_unit.") + figure,
                     .unit = fmt::format("{} in each of 16 waves", what),
                     .body = access,
                     .setup = lanes_apart(stride),
                     .count = 64,
                     .waves = 16,
                     .search = std::move(search)});
  };
  rate("fast_cycles", "a coalesced load of a dword", load("", "v20"), 4, {.step = 1});
  rate("cycles", "a load of four dwords", load("x4", "v20"), 16, {.step = 1});
  rate("x2_cycles", "a load of two dwords", load("x2", "v20"), 8, {.step = 1});
  rate("quad_conflicts", "a load with lanes 16 bytes apart", load("", "v20"), 16, {.choices = {0, 1}});
  rate("line_cycles", "a load of 64 lines", load("", "v20"), 132, {.step = 0.125});
  suite.insert(suite.end(), {{"l1.latency", "a load that hits, and its wait", waited(load("", "v2"))},
                             {"issue.salu_to_vector_memory", "s_mov_b32, a load and its wait",
                              waited("s_mov_b32 s22, 0; " + load("", "v2"))},
                             {.name = "address_unit.issue_cycles",
                              .unit = "a burst of 2 loads in a wave of each SIMD",
                              .body = burst(load("", "v2"), 2, 512) + "; s_barrier",
                              .count = 4,
                              .waves = 4},
                             {.name = "address_unit.queue",
                              .unit = "a burst of 48 wide loads",
                              .body = burst(load("x4", "v3"), 48, 1024),
                              .count = 4,
                              .search = kMoreIsFaster}});
}

void add_cache_probes(std::string_view past_l1, std::vector<Probe>& suite) {
  const std::string to_l2 = load("", "v2", past_l1);
  suite.insert(suite.end(),
               {{"l2.latency", "a load that hits the L2, and its wait", waited(to_l2)},
                {"l2.write_latency", "a store and its wait", waited("buffer_store_dword v4, v2, s[4:7], 0 offen")},
                {.name = "issue.store_dword_cycles",
                 .unit = "a burst of 8 stores of four dwords",
                 .body = burst("buffer_store_dwordx4 v[4:7], v3, s[4:7], 0 offen", 8, 1024),
                 .count = 4,
                 .search = {.step = 1}},
                {.name = "l2.atomic_cycles",
                 .unit = "an atomic add of 64 lanes to one address, and its wait",
                 .body = waited("buffer_atomic_add v4, off, s[4:7], 0"),
                 .search = {.step = 0.25}},
                {.name = "l1.bytes_per_cycle",
                 .unit = "a load of 1 KiB from the L2 in each of 8 waves",
                 .body = load("x4", "v20", past_l1),
                 .setup = "v_lshlrev_b32 v20, 4, v0",
                 .count = 64,
                 .waves = 8,
                 .search = kMoreIsFaster},
                {.name = "l1.misses_in_flight",
                 .unit = "a load of 64 lines from the L2 in each of 8 waves",
                 .body = load("", "v20", past_l1),
                 .setup = "v_mul_u32_u24 v20, 132, v0",
                 .waves = 8,
                 .data_bytes = kProbeMiB,
                 .search = fewer_is_slower({16, 32, 48, 64, 96, 128, 192, 256})}});
}

// Many compute units ask for the same lines, so that the L2's channels are what limits them.
void add_channel_probes(std::string_view past_l1, std::vector<Probe>& suite) {
  const auto contend = [&](const char* figure, const char* lines, const char* width, int stride, uint32_t count,
                           Search search) {
    suite.push_back({.name = figure,
                     .unit = fmt::format("a load of {} in 128 workgroups of 4 waves", lines),
                     .body = load(width, "v20", past_l1),
                     .setup = lanes_apart(stride),
                     .count = count,
                     .work = kLooped,
                     .timer = Probe::Timer::events,
                     .waves = 4,
                     .groups = 128,
                     .lds_bytes = 0,
                     .data_bytes = kProbeMiB,
                     .search = std::move(search),
                     .tolerance = kContendedTolerance});
  };
  contend("l2.bytes_per_cycle", "one line", "", 0, 64, kMoreIsFaster);
  contend("l2.interleave_bytes", "1 KiB", "x4", 16, 16, {.choices = {128, 256, 512, 1024}});
  contend("l2.channels", "64 lines, 256 bytes apart,", "", 256, 8, fewer_is_slower({4, 8, 12, 16, 24, 32}));
  contend("l2.hashed", "64 lines, 8 KiB apart,", "", 8192, 4, fewer_is_slower({0, 1}));
}

void add_partial_write_probe(std::vector<Probe>& suite) {
  suite.push_back({.name = "l2.partial_write_cost",
                   .unit = "a store of a part of one line in 128 workgroups of 4 waves",
                   .body = "buffer_store_dword v4, off, s[4:7], 0",
                   .count = 64,
                   .work = kLooped,
                   .timer = Probe::Timer::events,
                   .waves = 4,
                   .groups = 128,
                   .lds_bytes = 0,
                   .search = {.step = 1},
                   .tolerance = kContendedTolerance});
}

void add_far_probes(std::string_view past_l1, std::vector<Probe>& suite) {
  const std::string one_line = load("", "v20", past_l1);
  const Probe walk{.body = waited(one_line) + "; s_add_u32 s20, s20, 4224",
                   .setup = lanes_apart(0),
                   .count = 64,
                   .work = kLooped,
                   .data_bytes = kProbeMiB,
                   .warm_pass = false};
  Probe& cold = suite.emplace_back(walk);
  cold.name = "dram.latency_ns";
  cold.unit = "a load of a line that nothing has touched, in a loop";
  cold.fresh_data = true;
  cold.search.step = 2;
  Probe sequential = cold;
  sequential.name = "l2.line_bytes";
  sequential.unit = "a load of the next 64 bytes that nothing has touched, in a loop";
  sequential.body = waited(one_line) + "; s_add_u32 s20, s20, 64";
  sequential.search = fewer_is_slower({64, 128});
  suite.push_back(sequential);
  Probe& kept = suite.emplace_back(walk);
  kept.name = "l2.kept_between_launches";
  kept.unit = "a load of a line that the last launch read, in a loop";
  kept.search = fewer_is_slower({0, 1});
}

// How many lines of one set, and how many pages, can be held at once.
void add_reach_probes(bool has_l3, std::string_view past_l1, std::vector<Probe>& suite) {
  const auto laps = [&](const char* figure, uint32_t stride, std::initializer_list<uint32_t> sizes, Search search) {
    suite.push_back({.name = figure,
                     .unit = fmt::format("laps of {} lines, {} KiB apart", fmt::join(sizes, ", "), stride / 1024),
                     .body = rings(load("", "v20", past_l1), stride, sizes),
                     .setup = lanes_apart(0),
                     .count = 1,
                     .work = kLooped,
                     .data_bytes = stride * std::max(sizes),
                     .search = std::move(search)});
  };
  suite.push_back({.name = "l1.ways",
                   .unit = "laps of 3 to 96 lines, 32 KiB apart",
                   .body = rings(load("", "v20"), 1 << 15, {3, 6, 12, 24, 48, 96}),
                   .setup = lanes_apart(0),
                   .count = 1,
                   .work = kLooped,
                   .data_bytes = 4 * kProbeMiB,
                   .search = fewer_is_slower({2, 4, 8, 16, 32, 64, 128})});
  Probe swizzled = suite.back();
  swizzled.name = "l1.swizzles";
  swizzled.unit = "laps of 96 lines, 8 KiB apart, with the cache swizzle";
  swizzled.body = rings(load("", "v20"), 1 << 13, {96});
  // The descriptor's stride is the one that the swizzle is for.
  swizzled.setup += "; s_or_b32 s5, s5, 0x60000000";
  swizzled.search = fewer_is_slower({0, 1});
  suite.push_back(swizzled);
  constexpr uint32_t kPage = 2 * kProbeMiB;
  constexpr uint32_t kNextSet = 128;
  laps("tlb.miss_latency", kPage + kNextSet, {128}, {});
  laps("tlb.entries", kPage + kNextSet, {12, 24, 48, 96}, fewer_is_slower({8, 16, 32, 64, 128}));
  laps("tlb.page_kib", kPage / 4 + kNextSet, {512}, fewer_is_slower({512, 1024, 2048, 4096, 8192}));
  laps("l2.ways", kPage, {3, 6, 12, 24}, fewer_is_slower({2, 4, 8, 16, 32}));
  laps("l2.spare_ways", kPage, {13, 14, 15, 16}, {.choices = {0, 1, 2, 3, 4}});
  if (has_l3) laps("l3.latency_ns", kPage, {28}, {.step = 2});
}

void add_stream_probes(Generation generation, std::vector<Probe>& suite) {
  constexpr uint32_t kGroupBytes = 4096;
  const auto stream = [&](const char* figure, const char* verb, const std::string& access, uint32_t groups,
                          uint32_t mib, Search search) {
    const uint32_t trip_bytes = groups * kGroupBytes;
    suite.push_back({.name = figure,
                     .unit = fmt::format("{} {} KiB of a stream", verb, trip_bytes / 1024),
                     .body = fmt::format("{}; s_add_u32 s20, s20, {}", access, trip_bytes),
                     .setup = fmt::format("s_mul_i32 s20, s2, {}; v_lshlrev_b32 v20, 4, v0; v_or_b32 v21, {}, v20",
                                          kGroupBytes, 2 * mib * kProbeMiB),
                     .count = mib * kProbeMiB / trip_bytes,
                     .work = kLooped,
                     .timer = Probe::Timer::events,
                     .waves = 4,
                     .groups = groups,
                     .lds_bytes = 0,
                     .data_bytes = 4 * mib * kProbeMiB,
                     .search = std::move(search),
                     .tolerance = kContendedTolerance});
  };
  const std::string read = load("x4", "v20");
  const std::string write = "buffer_store_dwordx4 v[8:11], v21, s[4:7], s20 offen";
  // From gfx942, streams of this length stay in the last-level cache.
  if (sim::gpu_for({.generation = generation}).l3.mib != 0)
    return stream("l3.gbs", "reading", read, 1024, 64, {.step = 50, .speeds_up = true});
  const Search share{.step = 0.01, .speeds_up = true};
  stream("dram.read_efficiency", "reading", read, 1024, 32, share);
  stream("dram.write_efficiency", "writing", write, 1024, 32, share);
  stream("dram.turnaround_ns", "reading and writing", read + "; s_nop 0; " + write, 1024, 16, {.step = 0.5});
  // How often a channel turns round depends on which requests happen to meet, which moves the time by 3%.
  suite.back().tolerance = 2 * kContendedTolerance;
  stream("dram.pause_ns", "waiting for", waited(read), 64, 16, {.step = 50});
  // Its waves move in step, so that the order of the channels matters still more.
  suite.back().tolerance = 4 * kContendedTolerance;
}

}  // namespace

void add_memory_probes(Generation generation, std::vector<Probe>& suite) {
  const std::string_view past_l1 = features_of(generation).scoped_caching ? "sc1" : "glc";
  add_lds_probes(suite);
  add_scalar_probes(suite);
  add_address_unit_probes(suite);
  add_cache_probes(past_l1, suite);
  add_channel_probes(past_l1, suite);
  add_partial_write_probe(suite);
  add_far_probes(past_l1, suite);
  add_reach_probes(sim::gpu_for({.generation = generation}).l3.mib != 0, past_l1, suite);
  add_stream_probes(generation, suite);
}

}  // namespace gcnsim::probe
