#include "isa/check/witness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <map>

namespace gcnsim::isa {
namespace {

// In issue turns of 4 clocks. A taken branch costs 20 clocks, by CLRX's timings and by traces of gfx942.
constexpr int kTakenBranchTurns = 5;
// An LDS read was measured at 48 to 60 clocks, and at up to 300 on a busy compute unit. This is 512.
constexpr int kLateLdsTurns = 128;
// On gfx942, pyhip measured that the 24th scattered load stalls until the first has left the memory pipeline.
constexpr int kMemoryPipelineDepth = 23;

// The least time that a path takes.
struct Stopwatch {
  int turns = 0;
  int matrix_busy = 0;   // turns until the matrix unit takes another MFMA, or packed f32
  int matrix_reads = 0;  // turns until it has read its operands, which holds back vector instructions

  void wait_to_issue(const Instruction& instruction) {
    const Timing timing = instruction.opcode->timing;
    const Unit unit = instruction.opcode->unit;
    if (unit == Unit::valu || unit == Unit::lds || unit == Unit::vmem) pass(matrix_reads);
    if (timing == Timing::matrix || timing == Timing::packed_f32) pass(matrix_busy);
  }
  void start(const Instruction& instruction) {
    if (instruction.opcode->timing != Timing::matrix) return;
    matrix_busy = instruction.passes - 1;
    // In traces of gfx950, wide factors take a second turn.
    matrix_reads = instruction.features().double_rate_mfma && instruction.has_wide_factors() ? 1 : 0;
  }
  void step(const Instruction& instruction) {
    wait_to_issue(instruction);
    pass(wait_states_of(instruction.generation, instruction));
    start(instruction);
  }
  void follow(const Block& from, const Block& to) { pass(to.begin == from.end ? 0 : kTakenBranchTurns - 1); }
  void pass(int more) {
    turns += more;
    matrix_busy = std::max(matrix_busy - more, 0);
    matrix_reads = std::max(matrix_reads - more, 0);
  }
};

class HazardSearch {
 public:
  HazardSearch(const Program& program, const ControlFlow& flow, const Hazard& hazard, uint32_t second)
      : code_(program.code), flow_(flow), hazard_(hazard), second_(second) {}

  std::string doubt() {
    Path path;
    path.clock.start(code_[hazard_.cause]);
    for (const RegisterRange result : code_[hazard_.cause].writes) {
      for (int reg = result.first; reg < result.end() && !result.is_vector(); ++reg) {
        path.fresh[reg] = hazard_.registers.contains(reg) || code_[second_].reads.overlaps({Register(reg), 1});
      }
    }
    follows_scalars_ = hazard_.registers.count != 0 && !hazard_.registers.is_vector();
    return has_witness(path, flow_.blocks()[flow_.block_of(hazard_.cause)], hazard_.cause + 1) ? "" : doubt_;
  }

 private:
  struct Path {
    int wait_states = 0;
    Stopwatch clock;
    std::bitset<kScalarCount> fresh;  // the scalar results of the first that the second reads
  };

  bool has_witness(Path path, const Block& block, uint32_t index) {
    for (; index < block.end && path.wait_states < hazard_.needed; ++index) {
      if (index == second_ && is_witness(path)) return true;
      path.wait_states += wait_states_of(code_[index].generation, code_[index]);
      path.clock.step(code_[index]);
      for (const RegisterRange result : code_[index].writes) {
        for (int reg = result.first; reg < result.end() && !result.is_vector(); ++reg) path.fresh[reg] = false;
      }
    }
    if (path.wait_states >= hazard_.needed) return false;
    return std::ranges::any_of(block.successors, [&](uint32_t successor) {
      const Block& next = flow_.blocks()[successor];
      Path onward = path;
      onward.clock.follow(block, next);
      return has_witness(onward, next, next.begin);
    });
  }

  bool is_witness(const Path& path) {
    // The rules around an MFMA wait for another unit, so any time will do. The others guard a bypass.
    const auto is_mfma = [&](uint32_t index) { return code_[index].opcode->timing == Timing::matrix; };
    Stopwatch clock = path.clock;
    if (!is_mfma(hazard_.cause)) clock.wait_to_issue(code_[second_]);
    if ((is_mfma(hazard_.cause) || is_mfma(second_)) && clock.turns >= hazard_.needed) {
      doubt_ = "MFMAs or taken branches in between take that long, but LLVM counts each as one";
    } else if (follows_scalars_ && path.fresh.none()) {
      doubt_ = fmt::format("{} is written again in between, but LLVM would wait", to_string(hazard_.registers));
    } else {
      return true;
    }
    return false;
  }

  const std::vector<Instruction>& code_;
  const ControlFlow& flow_;
  const Hazard& hazard_;
  uint32_t second_;
  bool follows_scalars_ = false;
  std::string doubt_;
};

class ConflictSearch {
 public:
  ConflictSearch(const Program& program, const ControlFlow& flow, const Conflict& conflict, uint32_t user,
                 FlatReach flat_reach, TakenBranches& branches)
      : program_(program),
        flow_(flow),
        conflict_(conflict),
        user_(user),
        flat_reach_(flat_reach),
        branches_(branches) {}

  std::string doubt(bool is_taken) {
    if (!finds_path({.heeds_time = true})) return finds_path({}) ? lateness() : "";
    if (is_taken || finds_path({.heeds_time = true, .heeds_branches = true})) return "";
    return "only on paths where branches that test the same register would have to disagree, but LLVM would wait";
  }

 private:
  struct Question {
    bool heeds_time = false;
    bool heeds_branches = false;
  };
  struct Path {
    uint32_t block = 0;
    uint32_t index = 0;
    PendingOperations pending;  // the one operation
    Stopwatch clock;
    BranchFacts facts;
  };

  const PendingOperation& operation() const { return conflict_.operation; }

  std::string lateness() const {
    if (operation().queue == Queue::lds) {
      return fmt::format("it has had {} cycles or more, so it has all but certainly arrived", 4 * kLateLdsTurns);
    }
    return fmt::format("its result is never read, and {} or more later accesses have pushed it through the pipeline",
                       kMemoryPipelineDepth);
  }

  bool is_late(const Path& path) const {
    if (operation().queue == Queue::lds) return path.clock.turns >= kLateLdsTurns;
    return operation().queue == Queue::vector_memory && conflict_.kind == Conflict::Kind::overwrites_result &&
           path.pending.operations().front().younger >= kMemoryPipelineDepth;
  }

  void step(Path& path) const {
    const Instruction& instruction = program_.code[path.index];
    path.pending.step(instruction, kNoInstruction, flat_reach_);
    path.pending.forget([](const PendingOperation& other) { return other.id == kNoInstruction; });
    path.clock.step(instruction);
    path.facts.step(instruction);
    ++path.index;
  }

  bool finds_path(Question question) const {
    const uint32_t first = operation().id;
    Path start{flow_.block_of(first), first + 1, {program_.target.generation, PendingOperations::Purpose::check}};
    start.pending.step(program_.code[first], first, flat_reach_);
    start.pending.forget([&](const PendingOperation& other) {
      return other.queue != operation().queue || other.registers != operation().registers;
    });
    if (question.heeds_branches) start.facts = branches_.before(first);
    std::map<std::pair<uint32_t, uint8_t>, int> soonest;  // by block and younger operations
    for (std::vector<Path> paths{start}; !paths.empty();) {
      Path path = std::move(paths.back());
      paths.pop_back();
      const Block& block = flow_.blocks()[path.block];
      const auto is_open = [&] {
        return !path.pending.operations().empty() && !(question.heeds_time && is_late(path));
      };
      for (; path.index < block.end && is_open(); step(path)) {
        if (path.index == user_) return true;
      }
      if (!is_open()) continue;
      for (const uint32_t successor : block.successors) {
        const Block& next = flow_.blocks()[successor];
        Path onward = path;
        onward.block = successor;
        onward.index = next.begin;
        onward.clock.follow(block, next);
        if (question.heeds_branches && onward.facts.follow(program_, block, next) != BranchFacts::Outcome::free)
          continue;
        const int turns = operation().queue == Queue::lds && question.heeds_time ? onward.clock.turns : 0;
        const auto [known, is_new] = soonest.try_emplace({successor, path.pending.operations().front().younger}, turns);
        if (!is_new && known->second <= turns) continue;
        known->second = turns;
        paths.push_back(std::move(onward));
      }
    }
    return false;
  }

  const Program& program_;
  const ControlFlow& flow_;
  const Conflict& conflict_;
  uint32_t user_;
  FlatReach flat_reach_;
  TakenBranches& branches_;
};

}  // namespace

std::string doubt_hazard(const Program& program, const ControlFlow& flow, const Hazard& hazard, uint32_t second) {
  if (hazard.in_clause || flow.block_of(hazard.cause) == kNoBlock) return "";
  return HazardSearch(program, flow, hazard, second).doubt();
}

std::string doubt_conflict(const Program& program, const ControlFlow& flow, const Conflict& conflict, uint32_t user,
                           FlatReach flat_reach, TakenBranches& branches, bool is_taken) {
  if (flow.block_of(conflict.operation.id) == kNoBlock) return "";
  return ConflictSearch(program, flow, conflict, user, flat_reach, branches).doubt(is_taken);
}

}  // namespace gcnsim::isa
