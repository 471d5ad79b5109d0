// The memory system against closed forms. Each test sets the figures that it depends on.

#include <gtest/gtest.h>

#include <list>
#include <random>
#include <set>

#include "sim/memory/exchange.hpp"
#include "sim/memory/read_cache.hpp"
#include "sim/memory/vector_cache.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::sim {
namespace {

using Kind = SharedMemory::Request::Kind;

// At 1 GHz, so that a nanosecond is a cycle: 16 channels that each move a line from DRAM in 4.
Gpu plain_gpu(std::initializer_list<const char*> changes = {}) {
  Gpu gpu = load_gpu("vega64");
  for (const char* setting : {"clock_mhz=1000", "l1.latency=100", "l2.latency=200", "l2.write_latency=200",
                              "l2.spare_ways=0", "dram.latency_ns=300", "dram.gbs=256", "dram.read_efficiency=1",
                              "dram.write_efficiency=1", "dram.turnaround_ns=0", "dram.pause_ns=0"}) {
    set_figure(gpu, setting);
  }
  for (const char* setting : changes) set_figure(gpu, setting);
  return gpu;
}

// Asks for `count` lines at once, and returns when the last is served.
Cycle stream(SharedMemory& memory, uint64_t count, uint64_t stride = 64, Kind kind = Kind::read) {
  Cycle last = 0;
  for (uint64_t i = 0; i < count; ++i) {
    last = std::max(last, memory.access({.address = i * stride, .bytes = 64, .kind = kind}).served);
  }
  return last;
}

isa::Footprint lanes_apart(uint64_t stride, uint64_t base = 0, uint64_t lanes = UINT64_MAX) {
  isa::Footprint footprint{.global_lanes = lanes};
  for (int lane = 0; lane < isa::kLanes; ++lane) footprint.global[lane] = base + lane * stride;
  return footprint;
}

// One compute unit's path to memory.
struct VectorPath {
  explicit VectorPath(Gpu description) : gpu(std::move(description)) {}

  // From `start` to the first turn after the wait.
  Cycle access(std::string_view text, const isa::Footprint& footprint, Cycle start) {
    const isa::Instruction instruction = test::assemble("gfx900", text).code.front();
    shared.set_floor(start);
    return l1.access(instruction, coalescer.coalesce(instruction, footprint), start, profile).done - start + kTurn;
  }
  Cycle load(const isa::Footprint& footprint, Cycle start) {
    return access("global_load_dword v0, v[0:1], off", footprint, start);
  }

  Gpu gpu;
  SharedMemory shared{gpu};
  Coalescer coalescer{gpu};
  MemoryPort port{shared, false};
  VectorCache l1{gpu, port, 0};
  MemoryProfile profile;
};

TEST(Coalescer, CountsLinesBytesAndCycles) {
  struct Case {
    const char* gpu;
    const char* load;
    isa::Footprint footprint;
    size_t lines;
    uint32_t bytes;
    int cycles;
  };
  const char* const dword = "global_load_dword v0, v[0:1], off";
  const char* const wide = "global_load_dwordx4 v[0:3], v[0:1], off";
  for (const Case& expected :
       {Case{"vega64", dword, lanes_apart(4), 4, 256, 4}, Case{"vega64", dword, lanes_apart(4, 4), 5, 256, 4},
        Case{"vega64", dword, lanes_apart(0), 1, 4, 4}, Case{"vega64", dword, lanes_apart(4, 0, 0xff), 1, 32, 4},
        Case{"vega64", dword, lanes_apart(8), 8, 256, 16}, Case{"vega64", dword, lanes_apart(4096), 64, 256, 48},
        Case{"vega64", wide, lanes_apart(16), 16, 1024, 16}, Case{"vega64", wide, lanes_apart(4), 5, 268, 16},
        Case{"mi300x", wide, lanes_apart(16), 8, 1024, 16}, Case{"mi210", dword, lanes_apart(8), 8, 256, 32},
        Case{"mi210", dword, lanes_apart(16), 16, 256, 64}}) {
    SCOPED_TRACE(testing::Message() << expected.gpu << ", " << expected.load << ", " << expected.footprint.global[1]);
    Coalescer coalescer(load_gpu(expected.gpu));
    const Coalesced access =
        coalescer.coalesce(test::assemble("gfx900", expected.load).code.front(), expected.footprint);
    EXPECT_EQ(access.lines.size(), expected.lines);
    EXPECT_EQ(access.bytes, expected.bytes);
    EXPECT_EQ(access.cycles, expected.cycles);
  }
}

TEST(Coalescer, AgreesWithListingEveryByte) {
  const isa::Program program = test::assemble("gfx900", R"(
    global_load_ubyte v0, v[0:1], off
    global_load_dword v0, v[0:1], off
    global_load_dwordx4 v[0:3], v[0:1], off
    global_store_dwordx2 v[0:1], v[2:3], off)");
  Coalescer coalescer(load_gpu("vega64"));
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const isa::Instruction& instruction = program.code[trial % 4];
    const uint64_t unit = random() % 4 == 0 ? 1 : instruction.access_bytes;
    const uint64_t steps = 2 + random() % 20;
    const bool ascends = random() % 2 == 0;
    const uint64_t half_the_lanes = random();
    isa::Footprint footprint{.global_lanes = random() % 2 == 0 ? UINT64_MAX : half_the_lanes & random()};
    std::set<uint64_t> bytes;
    std::vector<uint64_t> lines;
    for (uint64_t lane = 0, address = 4096; lane < isa::kLanes; ++lane) {
      address = ascends ? address + random() % steps * unit : random() % (steps * steps) * unit;
      const bool active = (footprint.global_lanes >> lane & 1) != 0;
      footprint.global[lane] = active ? address : random();
      for (uint64_t byte = address; active && byte < address + instruction.access_bytes; ++byte) {
        bytes.insert(byte);
        if (std::ranges::count(lines, byte / 64 * 64) == 0) lines.push_back(byte / 64 * 64);
      }
    }
    const Coalesced access = coalescer.coalesce(instruction, footprint);
    ASSERT_EQ(access.bytes, bytes.size()) << trial;
    ASSERT_EQ(access.lines.size(), lines.size()) << trial;
    for (size_t i = 0; i < lines.size(); ++i) ASSERT_EQ(access.lines[i] & ~kLineParts, lines[i]) << trial;
  }
}

TEST(Cache, HitsExactlyWhenAListOfRecentLinesWould) {
  for (const auto& [ways, spare] : {std::pair{1U, 0U}, {4, 0}, {16, 0}, {16, 1}, {24, 0}, {64, 0}, {256, 0}}) {
    Cache cache(uint64_t{ways} * 64, 64, ways, 1, spare);
    std::list<uint64_t> recent(ways - spare, UINT64_MAX);
    std::mt19937 random(1);
    for (int i = 0; i < 5000; ++i) {
      const uint64_t line = random() % (ways + ways / 2 + 1) << (ways == 64 ? 29 : 0);
      const bool hit = recent.remove(line) != 0;
      ASSERT_EQ(cache.find(0, line) != nullptr, hit) << i;
      if (!hit) cache.insert(0, line);
      if (recent.size() == ways - spare) recent.pop_back();
      // A streaming line is the next to go, and an invalid one holds its place until then.
      const uint32_t fate = random() % 8;
      if (fate == 0) cache.demote_newest(0);
      if (fate == 1) cache.invalidate(0, line);
      recent.insert(fate < 2 ? recent.end() : recent.begin(), fate == 1 ? UINT64_MAX : line);
    }
  }
}

TEST(Tlb, ChargesOnlyForPagesBeyondItsReach) {
  Tlb tlb({.entries = 4, .page_kib = 64, .miss_latency = 90});
  for (uint64_t i = 0; i < 12; ++i) EXPECT_EQ(tlb.delay(i % 4 << 16), 0);
  for (uint64_t i = 4; i < 14; ++i) EXPECT_EQ(tlb.delay(i % 5 << 16), 90);
}

TEST(SharedMemory, StreamsAtTheSustainedRateWhateverThePauses) {
  for (const char* pause : {"dram.pause_ns=0", "dram.pause_ns=200"}) {
    const Gpu gpu = plain_gpu({"dram.read_efficiency=0.5", pause});
    SharedMemory memory(gpu);
    EXPECT_NEAR(stream(memory, 16'000), 300 + 1000 * 8, gpu.dram.pause_ns + 8);
  }
}

TEST(SharedMemory, AStrideOfAllChannelsUsesOneUnlessHashed) {
  const Gpu plain = plain_gpu();
  const Gpu hashed = plain_gpu({"l2.hashed=1"});
  SharedMemory one_channel(plain);
  SharedMemory all_channels(hashed);
  EXPECT_EQ(stream(one_channel, 256, 4096), 300 + 255 * 4);
  EXPECT_LT(stream(all_channels, 256, 4096), 300 + 255);
}

TEST(SharedMemory, AChannelLosesTimeBetweenAWriteAndARead) {
  const Gpu gpu = plain_gpu({"dram.turnaround_ns=10"});
  SharedMemory memory(gpu);
  Cycle last = 0;
  for (uint64_t i = 0; i <= 201; ++i) {
    last = memory.access({.address = i * 4096, .bytes = 64, .kind = i % 2 == 0 ? Kind::write : Kind::read}).served;
  }
  EXPECT_EQ(last, 300 + 100 * (4 + 4 + 10) + 4);
}

TEST(SharedMemory, EachLaunchWritesADirtyLineBackOnce) {
  const Gpu gpu = plain_gpu();
  SharedMemory memory(gpu);
  for (int launch = 0; launch < 2; ++launch) {
    for (int pass = 0; pass < 3; ++pass) stream(memory, 100, 64, Kind::write);
    EXPECT_EQ(memory.traffic().dram_write_bytes, 6400);
    EXPECT_EQ(memory.traffic().dram_read_bytes, 0);
    memory.next_launch();
  }
}

TEST(SharedMemory, KeepsWhatFitsBetweenLaunches) {
  const auto second_launch_reads = [](const Gpu& gpu, uint64_t lines) {
    SharedMemory memory(gpu);
    stream(memory, lines);
    memory.next_launch();
    stream(memory, lines);
    return memory.traffic().dram_read_bytes / 64;
  };
  EXPECT_EQ(second_launch_reads(plain_gpu({"l2.kib=64"}), 1024), 0);
  EXPECT_EQ(second_launch_reads(plain_gpu({"l2.kib=64"}), 2048), 2048);
  EXPECT_EQ(second_launch_reads(plain_gpu({"l2.kib=64", "l2.kept_between_launches=0"}), 1024), 1024);
  EXPECT_EQ(second_launch_reads(plain_gpu({"l2.kib=64", "l3.mib=1", "l3.gbs=500"}), 2048), 0);
}

TEST(SharedMemory, AtomicsOnOneAddressTakeTurns) {
  const Gpu gpu = plain_gpu({"l2.atomic_cycles=2"});
  SharedMemory memory(gpu);
  Cycle last = 0;
  for (int i = 0; i < 10; ++i) last = memory.access({.bytes = 64, .repeats = 64, .kind = Kind::atomic}).served;
  EXPECT_EQ(last, 10 * 64 * 2);
}

TEST(ReadCache, AFetchThatWasAskedForEarlyOverlapsWhatCameSince) {
  const Gpu gpu = plain_gpu({"instruction_cache.miss_latency=150"});
  SharedMemory memory(gpu);
  MemoryPort port(memory, false);
  ReadCache cache(gpu.instruction_cache, 0);
  memory.set_floor(1200);
  EXPECT_EQ(cache.read_line(port, 0, 1000), 1000 + 150 + 300);
  EXPECT_EQ(cache.read_line(port, 32, 2000), 2000);
}

TEST(VectorCache, EachLevelHasItsLatency) {
  VectorPath path(plain_gpu());
  EXPECT_EQ(path.load(lanes_apart(0), 0), 200 + 300);
  EXPECT_EQ(path.load(lanes_apart(0), 1000), 100);
  EXPECT_EQ(path.access("global_load_dword v0, v[0:1], off glc", lanes_apart(0), 2000), 200);
  VectorPath off(plain_gpu({"l1.kib=0"}));
  off.load(lanes_apart(0), 0);
  EXPECT_EQ(off.load(lanes_apart(0), 1000), 200);
}

TEST(VectorCache, AHitReturnsAfterAnEarlierMiss) {
  VectorPath path(plain_gpu());
  path.load(lanes_apart(0), 0);
  EXPECT_EQ(path.load(lanes_apart(0, 4096), 1000), 500);
  EXPECT_EQ(path.load(lanes_apart(0), 1100), 400 + 4);
}

TEST(VectorCache, OnlyAStoreOfAWholeLineLeavesItValid) {
  VectorPath path(plain_gpu());
  const char* const store = "global_store_dword v[0:1], v0, off";
  path.access(store, lanes_apart(4), 0);
  EXPECT_EQ(path.load(lanes_apart(0), 1000), 100);
  path.access(store, lanes_apart(0), 2000);
  EXPECT_EQ(path.load(lanes_apart(0), 3000), 200);
}

TEST(VectorCache, MissesWaitForAPlaceInFlightWhateverTheirSet) {
  const auto second_load_takes = [](const char* limit) {
    VectorPath path(plain_gpu({limit}));
    path.load(lanes_apart(256), 0);
    return path.load(lanes_apart(0, uint64_t{64} * 256), 100);
  };
  EXPECT_EQ(second_load_takes("l1.misses_in_flight=65"), 500);
  // The oldest of the 64 lines comes at 496.
  EXPECT_EQ(second_load_takes("l1.misses_in_flight=64"), 496 - 100 + 500);
}

TEST(VectorCache, TheCacheSwizzleKeepsLinesThatWouldShareASet) {
  // Two laps of lines 4 KiB apart. A set has 64 ways.
  const auto hits = [](int lines, bool swizzled) {
    const std::string load = "buffer_load_dword v2, v1, s[4:7], s8 offen\n";
    const std::string text = std::string("s_mov_b32 s5, ") + (swizzled ? "0x50000000" : "0") +
                             "\n v_lshlrev_b32 v1, 12, v0\n s_mov_b32 s8, 0\n" + load +
                             "s_mov_b32 s8, 0x40000\n s_bfm_b64 exec, " + std::to_string(lines - 64) + ", 0\n" + load +
                             "s_mov_b64 exec, -1";
    return test::simulate("gfx942", text, 1, 2).lines[3].memory.l1_hits;
  };
  EXPECT_EQ(hits(64, false), 64U);
  EXPECT_EQ(hits(65, false), 0U);
  EXPECT_EQ(hits(96, true), 64U);
}

TEST(VectorCache, AStoreOfAPartOfASectorTakesItsChannelTwiceAsLong) {
  const auto last_store_takes = [](uint64_t lanes) {
    VectorPath path(plain_gpu({"l2.partial_write_cost=2", "l2.bytes_per_cycle=1"}));
    path.access("global_store_dword v[0:1], v0, off", lanes_apart(4, 0, lanes), 0);
    return path.access("global_store_dword v[0:1], v0, off", lanes_apart(4, 0, lanes), 0);
  };
  EXPECT_EQ(last_store_takes(0xffff), 64 + 200);
  EXPECT_EQ(last_store_takes(0x7fff), 128 + 200);
}

TEST(SharedMemory, HashedSetsHoldAnyStrideWithinAPage) {
  // A quarter of the L2's lines, eight apart: unhashed, they have an eighth of the sets.
  const auto hits = [](const char* hashed) {
    const Gpu gpu = plain_gpu({hashed, "l2.kib=256", "l2.channels=1"});
    SharedMemory memory(gpu);
    stream(memory, 1024, 512);
    int count = 0;
    for (uint64_t i = 0; i < 1024; ++i) count += memory.access({.address = i * 512, .bytes = 64}).hit ? 1 : 0;
    return count;
  };
  EXPECT_EQ(hits("l2.hashed=0"), 0);
  EXPECT_EQ(hits("l2.hashed=1"), 1024);
}

TEST(ReadCache, AFetchAsksForTheLinesAheadOfIt) {
  const auto arrives = [](uint64_t line) {
    const Gpu gpu = plain_gpu();
    SharedMemory shared(gpu);
    MemoryPort port(shared, false);
    ReadCache cache(gpu.instruction_cache, 0);
    cache.read_ahead(port, 0, 0, 16);
    return cache.read_ahead(port, 64 * line, 1000, 16);
  };
  EXPECT_EQ(arrives(16), 1000);
  EXPECT_GE(arrives(17), 1000 + 300);
}

TEST(Exchange, AnswersAsTheCachesWouldAtOnce) {
  const Gpu gpu = plain_gpu({"l1.misses_in_flight=24", "l2.kib=64", "l3.mib=1", "l3.gbs=500"});
  const isa::Program program =
      test::assemble("gfx900", "global_load_dword v0, v[0:1], off\nglobal_store_dword v[0:1], v0, off");
  const auto ends = [&](bool posts) {
    SharedMemory shared(gpu);
    Exchange exchange(shared, 1, posts);
    VectorCache l1(gpu, exchange.port(0), 0);
    Coalescer coalescer(gpu);
    MemoryProfile profile;
    std::vector<Due> done;
    const auto settle = [&] {
      for (uint32_t part = 0; part < kMemoryParts; ++part) exchange.serve_l2(part);
      for (uint32_t part = 0; part < kMemoryParts; ++part) exchange.serve_memory(part);
      exchange.deliver(exchange.port(0));
      l1.answers_came();
      for (Due& due : done) due = exchange.port(0).cycle(due);
    };
    std::mt19937 random(3);
    for (Cycle start = 0; start < 40000; start += 40) {
      const isa::Instruction& instruction = program.code[random() % 4 / 3];
      const uint64_t stride = uint64_t{4} << random() % 6;
      const Coalesced access = coalescer.coalesce(instruction, lanes_apart(stride, random() % 2000 * 64));
      VectorCache::Served served{};
      while ((served = l1.access(instruction, access, start, profile)).unit_free == VectorCache::kBlocked) settle();
      done.push_back(served.done);
      if (random() % 5 == 0) settle();
    }
    settle();
    return std::tuple(done, profile.l1_hits, profile.l2_requests, profile.l2_hits, exchange.traffic().dram_write_bytes);
  };
  EXPECT_EQ(ends(true), ends(false));
}

}  // namespace
}  // namespace gcnsim::sim
