// A wait that completes a store, or stands next to a barrier or a cache operation, may be a fence, which the text
// does not mark. Such waits get no note.

#include "isa/check/notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "isa/check/mention.hpp"

namespace gcnsim::isa {
namespace {

constexpr uint32_t kLookAhead = 64;  // instructions
constexpr int kLongestHazard = 19;   // wait states

bool may_need_fence(const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  return opcode.access == Access::cache || opcode.access == Access::atomic ||
         (opcode.control != Control::none && opcode.control != Control::nop);
}

// The most wait states that are missing on any path from `index` on, or nothing if there are too many paths.
class MissingAhead {
 public:
  MissingAhead(const Program& program, const ControlFlow& flow) : program_(program), flow_(flow) {}

  std::optional<int> from(const RecentInstructions& recent, const Block& block, uint32_t index) {
    follow(recent, block, index, 0);
    return steps_ < kMostSteps ? std::optional(most_) : std::nullopt;
  }

 private:
  static constexpr int kMostSteps = 400;

  void follow(RecentInstructions recent, const Block& block, uint32_t index, int passed) {
    for (; index < block.end; ++index) {
      if (passed >= kLongestHazard || ++steps_ >= kMostSteps) return;
      const Instruction& instruction = program_.code[index];
      most_ = std::max(most_, recent.missing(instruction, Enforce::errors_and_warnings));
      recent.step(instruction, index);
      passed += wait_states_of(program_.target.generation, instruction);
    }
    for (const uint32_t next : block.successors)
      follow(recent, flow_.blocks()[next], flow_.blocks()[next].begin, passed);
  }

  const Program& program_;
  const ControlFlow& flow_;
  int most_ = 0;
  int steps_ = 0;
};

}  // namespace

NoteFinder::NoteFinder(const Program& program, const Kernel& kernel, const ControlFlow& flow)
    : program_(program),
      flow_(flow),
      generation_(program.target.generation),
      hides_generic_flat_((generation_ == Generation::gfx7 || generation_ == Generation::gfx8) &&
                          possible_flat_reach(program, kernel, flow) == FlatReach::any) {}

std::optional<Finding> NoteFinder::note(const History& history, const Block& block, uint32_t index) const {
  const Control control = program_.code[index].opcode->control;
  if (control == Control::wait) return wait_note(history.pending, block, index);
  if (control == Control::nop) return nop_note(history.recent, block, index);
  return {};
}

std::optional<Finding> NoteFinder::wait_note(const PendingOperations& pending, const Block& block,
                                             uint32_t index) const {
  const Counts counts = decode_wait(generation_, program_.code[index].immediate);
  const bool opens_function = index == block.begin && counts == Counts{};
  const bool follows_cache_operation = index > 0 && program_.code[index - 1].opcode->access == Access::cache;
  if (opens_function || follows_cache_operation || hides_generic_flat_) return {};

  bool completes_any = false;
  for (const PendingOperation& operation : pending.operations()) {
    if (counts[counter_of(operation.queue)] > operation.younger) continue;
    const CachePolicy policy = program_.code[operation.id].policy;
    if (operation.writes_memory || policy.glc || policy.sc1) return {};
    completes_any = true;
  }
  if (!completes_any) {
    return Finding{"needless-wait", Severity::note, index, kNoInstruction,
                   fmt::format("{} completes nothing on any path; it can go", quote(program_, index))};
  }

  for (uint32_t user = index + 1; user < std::min(block.end, index + kLookAhead); ++user) {
    if (may_need_fence(program_.code[user])) return {};
    Counts needed = pending.required(program_.code[user]);
    if (needed == counter_limits(generation_)) continue;
    for (int counter = 0; counter < kCounterCount; ++counter)
      needed[counter] = std::max(needed[counter], counts[counter]);
    PendingOperations after_weaker = pending;
    PendingOperations after_own = pending;
    after_weaker.wait(needed);
    after_own.wait(counts);
    if (after_weaker.operations().size() == after_own.operations().size()) return {};
    return Finding{
        "strong-wait", Severity::note, index, user,
        fmt::format("{} is stronger than {} needs: `{}` would do here, and the rest could wait until its use",
                    quote(program_, index), mention(program_, user), wait_text(generation_, needed))};
  }
  return {};
}

std::optional<Finding> NoteFinder::nop_note(const RecentInstructions& recent, const Block& block,
                                            uint32_t index) const {
  const auto is_nop = [&](uint32_t i) { return program_.code[i].opcode->control == Control::nop; };
  const bool is_padding = program_.origins[index].text.starts_with('.');
  if (is_padding || (index > block.begin && is_nop(index - 1))) return {};
  int provided = 0;
  uint32_t end = index;
  for (; end < block.end && is_nop(end); ++end) provided += wait_states_of(generation_, program_.code[end]);

  const std::optional<int> needed = MissingAhead(program_, flow_).from(recent, block, end);
  if (!needed || *needed >= provided) return {};
  const std::string subject =
      end == index + 1 ? quote(program_, index) : fmt::format("this run of {} nops", end - index);
  return Finding{"needless-nop", Severity::note, index, kNoInstruction,
                 *needed == 0 ? fmt::format("no rule needs {}; it can go", subject)
                              : fmt::format("{} gives {} wait states where {} would do", subject, provided, *needed)};
}

}  // namespace gcnsim::isa
