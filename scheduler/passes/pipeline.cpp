// Double-buffers single-block loops. With the body cut into a front F and a back B, and two register sets a and b:
//
//           F>a  exit 1      prologue
//           F>b  exit 2
//   loop:   B(a) F>a exit 3
//           B(b) F>b repeat
//   2:      B(a) B(b) done   epilogues
//   3:      B(b)
//   1:      B(a)
//
// The input's own exit test follows each front, so no trip count is worked out, any count is right, and no load runs
// that the input would not run. More sets extend the pattern. With one, the loop is only rotated, and a load moves up
// as far as the last use of its register. Loops with inner branches are left alone.
#include "scheduler/passes/pipeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "scheduler/analysis/loops.hpp"
#include "scheduler/passes/loop_stages.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr size_t kLargestBody = 1000;
constexpr double kFewestTrips = 2;

// The blocks that replace a loop. Their successors count from the first of them.
class PipelineBuilder {
 public:
  PipelineBuilder(const KernelContext& context, const Block& loop, const LoopStages& stages)
      : context_(context),
        loop_(loop),
        stages_(stages),
        sets_(stages.fronts.size()),
        entries_(loop.weight - loop.taken),
        stay_(loop.items.back().instruction.opcode->mnemonic) {}

  std::vector<Block> build() {
    const double rounds = std::max(loop_.weight / sets_ - entries_, entries_);
    for (uint32_t set = 0; set < sets_; ++set) {
      append(add_block(entries_), stages_.fronts[set]);
      end_with(*opposite_branch(stay_), set + 1 == sets_ ? drain(set) : tail(set), 0);
    }
    for (uint32_t set = 0; set < sets_; ++set) {
      append(add_block(rounds, set == 0 ? "loop" : ""), stages_.backs[set]);
      append(blocks_.back(), stages_.fronts[set]);
      if (set + 1 < sets_) end_with(*opposite_branch(stay_), drain(set), entries_ / sets_);
    }
    end_with(stay_, "loop", rounds - entries_ / sets_);
    for (uint32_t last = sets_; last-- > 0;) add_epilogue(last);
    add_block(entries_, "done");

    for (const auto& [block, name] : jumps_) blocks_[block].successors.push_back(labels_.at(name));
    return std::move(blocks_);
  }

 private:
  // Where the backs of all sets remain to be run, and where only those up to `last` do.
  static std::string drain(uint32_t last) { return fmt::format("drain{}", last); }
  static std::string tail(uint32_t last) { return fmt::format("tail{}", last); }

  std::string label_for(std::string_view name) const { return fmt::format(".Lpipe{}_{}", loop_.begin, name); }
  static void append(Block& block, const std::vector<Item>& items) {
    block.items.insert(block.items.end(), items.begin(), items.end());
  }

  Block& add_block(double weight, const std::string& name = "") {
    if (!blocks_.empty() && blocks_.back().falls_through) blocks_.back().successors.push_back(blocks_.size());
    if (!name.empty()) labels_[name] = blocks_.size();
    return blocks_.emplace_back(
        Block{.label = name.empty() ? "" : label_for(name), .falls_through = true, .weight = weight});
  }

  void end_with(isa::Mnemonic mnemonic, const std::string& target, double taken) {
    Block& block = blocks_.back();
    block.items.push_back(context_.builder().branch(mnemonic, label_for(target)));
    block.falls_through = mnemonic != isa::Mnemonic::s_branch;
    block.taken = taken;
    jumps_.emplace_back(blocks_.size() - 1, target);
  }

  // For when the final trip is in set `last`.
  void add_epilogue(uint32_t last) {
    const double weight = entries_ / sets_;
    add_block(weight, drain(last));
    for (uint32_t set = last + 1; set < sets_; ++set) append(blocks_.back(), stages_.backs[set]);
    if (last + 1 < sets_) add_block(weight, tail(last));
    for (uint32_t set = 0; set <= last; ++set)
      append(blocks_.back(), (set == last ? stages_.last_backs : stages_.backs)[set]);
    if (last > 0) end_with(isa::Mnemonic::s_branch, "done", weight);
  }

  const KernelContext& context_;
  const Block& loop_;
  const LoopStages& stages_;
  uint32_t sets_;
  double entries_;
  isa::Mnemonic stay_;  // the branch that repeats the loop
  std::vector<Block> blocks_;
  std::map<std::string, uint32_t> labels_;
  std::vector<std::pair<size_t, std::string>> jumps_;
};

void replace_loop(Code& code, uint32_t index, std::vector<Block> blocks) {
  const uint32_t added = blocks.size() - 1;
  const auto shifted = [&](uint32_t block) { return block > index ? block + added : block; };
  for (Block& block : code.blocks) std::ranges::transform(block.successors, block.successors.begin(), shifted);
  std::ranges::transform(code.entries, code.entries.begin(), shifted);
  for (PipelinedBlocks& other : code.pipelined) other = {shifted(other.first), shifted(other.last)};
  code.pipelined.push_back({index, index + added});
  for (Block& block : blocks) {
    for (uint32_t& successor : block.successors) successor += index;
  }

  Block& loop = code.blocks[index];
  std::erase(loop.successors, index);
  blocks.back().successors = std::exchange(loop.successors, blocks.front().successors);
  blocks.back().may_finish = std::exchange(loop.may_finish, false);
  blocks.back().settles = std::exchange(loop.settles, {});
  loop.items = std::move(blocks.front().items);
  loop.weight = blocks.front().weight;
  loop.taken = 0;
  code.blocks.insert(code.blocks.begin() + index + 1, blocks.begin() + 1, blocks.end());
  code.link();
}

std::string shape_objection(const KernelContext& context, const Block& loop, bool single) {
  if (!single) return "it has a branch or a label inside";
  if (context.has_opaque_registers) return "the kernel calls a function or indexes registers";
  if (!opposite_branch(loop.items.back().instruction.opcode->mnemonic))
    return "it does not end in a conditional branch";
  if (loop.items.size() > kLargestBody) return fmt::format("it has more than {} instructions", kLargestBody);
  return loop.weight < kFewestTrips * (loop.weight - loop.taken) ? "it makes fewer than two trips in this launch" : "";
}

}  // namespace

std::vector<std::string> pipeline_loops(const KernelContext& context, Code& code, const isa::RegisterCounts& budget,
                                        int sets) {
  // Going backward keeps the earlier blocks' numbers, and what is live around a loop does not change.
  const Liveness liveness(context, code);
  const Code input = code;
  std::vector<std::string> notes;
  std::vector<Loop> loops = LoopNest(input).loops();
  std::ranges::sort(loops, std::greater(), [](const Loop& loop) { return loop.blocks.back(); });
  for (const auto& [header, blocks, innermost] : loops) {
    const uint32_t index = blocks.back();
    const Block& loop = input.blocks[index];
    if (!innermost || loop.frozen || loop.body_end() == loop.items.size() || input.blocks[header].weight == 0) continue;
    Staging staging{.obstacle = shape_objection(context, loop, blocks.size() == 1)};
    if (staging.obstacle.empty()) {
      staging = stage_loop(context, loop, liveness.in(index), liveness.on_leaving(input, index), budget, sets);
    }
    const uint32_t line = context.program.origins[input.blocks[blocks.front()].begin].location.line;
    if (!staging.stages) {
      notes.push_back(fmt::format("The loop at line {} is not pipelined: {}.", line, staging.obstacle));
      continue;
    }
    replace_loop(code, index, PipelineBuilder(context, loop, *staging.stages).build());
    const std::string loads = fmt::format("{} load{}", staging.stages->loads, staging.stages->loads == 1 ? "" : "s");
    const std::string overlap = sets == 1 ? fmt::format("each trip starts {} of the next", loads)
                                          : fmt::format("{} of each of {} trips are in flight", loads, sets);
    notes.push_back(fmt::format("The loop at line {} is pipelined: {}{}{}.", line, overlap,
                                staging.obstacle.empty() ? "" : ", but ", staging.obstacle));
  }
  std::ranges::reverse(notes);
  return notes;
}

}  // namespace gcnsim::scheduler
