// The fast compute unit against the plain one, on random programs, paths, memory costs and GPU figures.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <bit>
#include <map>
#include <random>
#include <set>

#include "sim/cu/fast/compute_unit.hpp"
#include "sim/cu/plain_compute_unit.hpp"
#include "sim/gpu_figures.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::sim {
namespace {

struct Trial {
  Gpu gpu;
  std::string text;
  isa::Program program;
  std::vector<Workgroup> groups;
  uint32_t waves_per_simd = 0;
  std::map<uint64_t, Cycle> line_arrivals;

  Cycle cached_from(uint32_t index) const {
    const isa::Instruction& instruction = program.code[index];
    return line_arrivals.at((instruction.address + instruction.size - 1) / gpu.instruction_cache.line_bytes);
  }
};

std::vector<std::string> statements_for(const isa::Features& features) {
  std::vector<std::string> all = {"v_mov_b32 v1, 0",
                                  "v_add_f32 v1, 0x12345678, v0",
                                  "v_fma_f32 v1, v0, v0, v0",
                                  "v_rcp_f32 v1, v0",
                                  "v_mul_f64 v[2:3], v[2:3], v[2:3]",
                                  "v_cmp_eq_u32 vcc, v0, v0",
                                  "v_cmpx_eq_u32 vcc, v0, v0",
                                  "v_readfirstlane_b32 s8, v0",
                                  "s_mov_b32 s0, 0",
                                  "s_mov_b32 s0, 0x12345678",
                                  "s_mov_b64 vcc, 0",
                                  "s_and_saveexec_b64 s[8:9], vcc",
                                  "s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), s0",
                                  "s_nop 0",
                                  "s_nop 3",
                                  "s_sleep 1",
                                  "s_barrier",
                                  "s_setprio 0",
                                  "s_setprio 2",
                                  "s_waitcnt vmcnt(1)",
                                  "s_waitcnt lgkmcnt(0)",
                                  "s_waitcnt lgkmcnt(2) expcnt(0)",
                                  "s_load_dword s1, s[2:3], 0",
                                  "s_load_dwordx16 s[16:31], s[2:3], 0",
                                  "s_sendmsg sendmsg(MSG_INTERRUPT)",
                                  "ds_read_b32 v2, v8",
                                  "ds_read_b64 v[2:3], v8",
                                  "ds_write_b32 v8, v0",
                                  "ds_write_b64 v8, v[0:1]",
                                  "buffer_load_dword v4, off, s[4:7], 0",
                                  "buffer_store_dwordx4 v[4:7], off, s[4:7], 0",
                                  "s_cbranch_scc0 ",
                                  "s_cbranch_vccnz ",
                                  "s_cbranch_execz ",
                                  "s_branch "};
  if (features.flat) all.emplace_back("flat_load_dword v4, v[0:1]");
  if (!features.unified_registers) all.emplace_back("exp mrt0 v0, v0, v0, v0");
  if (features.matrix_unit)
    all.insert(all.end(),
               {"v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3]", "v_mfma_f32_16x16x4f32 a[0:3], v0, v1, a[0:3]"});
  if (features.double_rate_mfma)
    all.insert(all.end(), {"v_mfma_f32_16x16x32_f16 a[0:3], v[0:3], v[0:3], a[0:3]",
                           "v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[0:7], a[0:3], v0, v1"});
  if (features.packed_f32) all.emplace_back("v_pk_add_f32 v[2:3], v[2:3], v[2:3]");
  return all;
}

// Each program draws on a few kinds of statement, so that some are all arithmetic and some fill a counter.
std::string random_program(const isa::Features& features, std::mt19937& random) {
  const std::vector<std::string> all = statements_for(features);
  std::vector<std::string> chosen(random() % 4, all.front());
  for (uint32_t kinds = 1 + random() % 14; kinds != 0; --kinds) chosen.push_back(all[random() % all.size()]);
  const uint32_t size = 5 + random() % 90;
  std::string text;
  for (uint32_t line = 0; line < size; ++line) {
    const std::string& statement = chosen[random() % chosen.size()];
    const uint32_t target =
        statement == "s_branch " ? std::min<uint32_t>(line + 1 + random() % 4, size) : random() % size;
    text += fmt::format(".L{}: {}{}\n", line, statement, statement.ends_with(' ') ? fmt::format(".L{}", target) : "");
  }
  return text + fmt::format(".L{}: s_endpgm\n", size);
}

Path random_path(const isa::Program& program, std::mt19937& random) {
  Path path;
  for (uint32_t index = 0, jumps_left = 3; index < program.code.size();) {
    const isa::Instruction& instruction = program.code[index];
    const bool chooses_to =
        instruction.opcode->control == isa::Control::conditional && jumps_left != 0 && random() % 3 == 0;
    jumps_left -= chooses_to ? 1 : 0;
    const bool taken = chooses_to || instruction.opcode->control == isa::Control::jump;
    path.push_back(
        {index, taken, {static_cast<int32_t>(1 + random() % 20), static_cast<int32_t>(20 + random() % 400)}});
    index = taken ? instruction.target : index + 1;
  }
  return path;
}

void scramble_figures(Gpu& gpu, std::mt19937& random) {
  for (const Figure& figure : figures(gpu)) {
    const bool matters = figure.key.starts_with("issue.") || figure.key.starts_with("cycles.") ||
                         figure.key.starts_with("lds.") || figure.key == "address_unit.queue";
    if (!matters || random() % 3 != 0) continue;
    const auto least = static_cast<uint32_t>(figure.least);
    const uint32_t value =
        least + random() % (std::min<uint32_t>(figure.most, least + (figure.power_of_two ? 256 : 30)) - least + 1);
    figure.assign(std::to_string(figure.power_of_two ? std::bit_floor(value) : value), {});
  }
}

Trial random_trial(uint32_t seed) {
  std::mt19937 random(seed);
  Trial trial{.gpu = load_gpu(gpu_names()[seed % gpu_names().size()])};
  if (random() % 2 == 0) scramble_figures(trial.gpu, random);
  trial.text = random_program(trial.gpu.target.features(), random);
  trial.program = test::assemble(trial.gpu.target.processor, trial.text);
  trial.waves_per_simd = 1 + random() % trial.gpu.target.features().wave_slots;
  const uint32_t group_size = 1 + random() % std::min(16U, kSimds * trial.waves_per_simd);
  trial.groups.resize(1 + random() % (48 / group_size), Workgroup(group_size));
  for (Workgroup& group : trial.groups)
    std::ranges::generate(group, [&] { return random_path(trial.program, random); });
  const bool is_cold = random() % 3 == 0;
  for (const isa::Instruction& instruction : trial.program.code) {
    trial.line_arrivals[(instruction.address + instruction.size - 1) / trial.gpu.instruction_cache.line_bytes] =
        is_cold ? random() % 1500 : 0;
  }
  return trial;
}

// What each wave did in each of its turns.
class Turns : public Observer {
 public:
  struct Turn {
    uint32_t instruction = 0;
    std::string_view cause = "issue";
    uint32_t culprit = 0;
    bool operator==(const Turn&) const = default;
  };

  void issued(const IssueEvent& event) override { turns[{event.cycle, event.wave}] = {event.instruction}; }
  void stalled(const StallEvent& event) override {
    for (Cycle turn = event.begin; turn < event.end; turn += kTurn)
      turns[{turn, event.wave}] = {event.instruction, name(event.cause), event.culprit};
    by_instruction[event.instruction][event.cause] += event.end - event.begin;
  }

  std::map<std::pair<Cycle, uint64_t>, Turn> turns;
  std::map<uint32_t, StallCycles> by_instruction;
};

// Leads the fast unit along a trial's paths. If it `hesitates`, it often refuses or answers later.
class FastRun final : public WaveDriver {
 public:
  FastRun(const Trial& trial, Observer* observer, bool hesitates = false)
      : costs(costs_of(trial)),
        log(trial.gpu, costs),
        trial_(trial),
        hesitates_(hesitates),
        unit_(log, *this, 0, trial.waves_per_simd) {
    log.observer = observer;
    start_workgroups(0);
    for (Cycle next = 0; next < kNever; next = std::min(unit_.next_event(), unit_.waits_since())) {
      unit_.resume();
      unit_.run_until(next + kSlice);
    }
  }

  Run run(uint32_t slot, uint32_t /*first*/, Cycle /*now*/) override {
    if (hesitates()) return kRefusedRun;
    auto& [path, queue, barrier] = slots_[slot];
    queue.clear();
    for (;;) {
      const PathStep& step = path.front();
      path = path.subspan(1);
      const isa::Unit unit = trial_.program.code[step.instruction].opcode->unit;
      if (unit == isa::Unit::lds || unit == isa::Unit::smem || unit == isa::Unit::vmem)
        queue.push_back(std::bit_cast<uint64_t>(step.memory));
      if (unit == isa::Unit::branch)
        return {queue.data(), step.instruction, path.empty() ? kWaveEnded : path.front().instruction, step.taken};
    }
  }

  MemoryCost memory_cost(const uint64_t*& accesses, uint32_t instruction, Cycle start) override {
    const isa::Unit unit = costs[instruction].unit;
    if (unit == isa::Unit::vmem && hesitates()) return kRefusedAccess;
    const auto cost = std::bit_cast<MemoryCost>(*accesses++);
    if (unit == isa::Unit::lds || cost.latency < kSlice || !hesitates()) return cost;
    answers_.push_back(start + cost.latency);
    return {cost.unit_cycles, kAnswerLater};
  }

  Cycle fetch(uint32_t instruction, Cycle wanted) override {
    const Cycle arrives = std::max(wanted, trial_.cached_from(instruction));
    if (!hesitates()) return arrives;
    answers_.push_back(arrives);
    return wanted + kAnswerLater;
  }

  Cycle answer() override { return answers_.at(answered++); }

  void retired(uint32_t slot, Cycle now, bool last_of_group) override {
    if (last_of_group) barriers_in_use_ &= ~(uint64_t{1} << slots_[slot].barrier);
    start_workgroups(now);
  }

  std::vector<IssueCost> costs;
  RunLog log;
  size_t answered = 0;

 private:
  struct Resident {
    std::span<const PathStep> path;
    std::vector<uint64_t> costs;
    uint32_t barrier = 0;
  };

  static std::vector<IssueCost> costs_of(const Trial& trial) {
    std::vector<IssueCost> all(trial.program.code.size());
    std::ranges::transform(trial.program.code, all.begin(),
                           [&](const auto& one) { return issue_cost(trial.gpu, one); });
    return all;
  }

  bool hesitates() { return hesitates_ && random_() % 2 == 0; }

  void start_workgroups(Cycle now) {
    for (; groups_ < trial_.groups.size() && trial_.groups[groups_].size() <= unit_.free_slots(); ++groups_) {
      const auto barrier = static_cast<uint32_t>(std::countr_one(barriers_in_use_));
      barriers_in_use_ |= uint64_t{1} << barrier;
      for (const Path& path : trial_.groups[groups_])
        slots_[unit_.admit({waves_++, groups_, barrier, 0, now})] = {path, {}, barrier};
    }
  }

  const Trial& trial_;
  bool hesitates_;
  std::minstd_rand random_;
  std::vector<Cycle> answers_;
  ComputeUnit unit_;
  std::array<Resident, kSlotsPerUnit> slots_;
  uint64_t barriers_in_use_ = 0;
  uint64_t groups_ = 0;
  uint64_t waves_ = 0;
};

std::string first_difference(const Turns& plain, const Turns& fast) {
  const auto [one, other] = std::ranges::mismatch(plain.turns, fast.turns);
  const auto text = [](const auto& turn, const Turns& all) {
    if (turn == all.turns.end()) return std::string("nothing");
    const auto& [instruction, cause, culprit] = turn->second;
    return fmt::format("cycle {}, wave {}, .L{}: {} by .L{}", turn->first.first, turn->first.second, instruction, cause,
                       culprit);
  };
  return one == plain.turns.end() && other == fast.turns.end()
             ? ""
             : fmt::format("plain: {}; fast: {}", text(one, plain), text(other, fast));
}

TEST(PlainTwin, TheFastComputeUnitLosesTheSameTurnsToTheSameCauses) {
  constexpr uint32_t kTrials = 220;
  std::set<std::string_view> causes_met;
  size_t late_answers = 0;
  for (uint32_t seed = 0; seed < kTrials; ++seed) {
    const Trial trial = random_trial(seed);
    SCOPED_TRACE(fmt::format("seed {} on {}\n{}", seed, trial.gpu.name, trial.text));
    Turns plain;
    const Cycle end = PlainComputeUnit(
                          trial.gpu, trial.program.code, trial.waves_per_simd,
                          [&](uint32_t index) { return trial.cached_from(index); }, plain)
                          .run(trial.groups);
    for (const auto& [when, turn] : plain.turns) causes_met.insert(turn.cause);

    Turns watched;
    ASSERT_EQ(std::make_unique<FastRun>(trial, &watched)->log.end, end) << first_difference(plain, watched);
    ASSERT_EQ(first_difference(plain, watched), "");

    Turns late;
    ASSERT_EQ(std::make_unique<FastRun>(trial, &late, true)->log.end, end) << first_difference(plain, late);
    ASSERT_EQ(first_difference(plain, late), "");

    // With nobody watching, it issues ahead of time and keeps only sums.
    for (const bool hesitates : {false, true}) {
      const auto unwatched = std::make_unique<FastRun>(trial, nullptr, hesitates);
      late_answers += unwatched->answered;
      ASSERT_EQ(unwatched->log.end, end);
      for (uint32_t index = 0; index < trial.program.code.size(); ++index) {
        LineProfile line;
        unwatched->log.ledger.copy_to(index, line);
        ASSERT_EQ(line.stalls, plain.by_instruction[index]) << ".L" << index;
      }
    }
  }
  EXPECT_GT(late_answers, 10000U);
  EXPECT_EQ(causes_met.size(), kStallCount + 1U) << "the trials should meet every cause";
}

}  // namespace
}  // namespace gcnsim::sim
