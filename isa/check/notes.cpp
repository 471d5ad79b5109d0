// A wait that completes a store, or stands next to a barrier or a cache operation, may be a fence, which the text
// does not mark. Such waits get no note.

#include "isa/check/notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "isa/check/mention.hpp"
#include "isa/check/unexplained.hpp"

namespace gcnsim::isa {
namespace {

constexpr uint32_t kLookAhead = 64;  // instructions

bool may_need_fence(const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  return opcode.access == Access::cache || opcode.access == Access::atomic ||
         (opcode.control != Control::none && opcode.control != Control::nop);
}

}  // namespace

NoteFinder::NoteFinder(const Program& program, const Kernel& kernel, const ControlFlow& flow)
    : program_(program),
      flow_(flow),
      generation_(program.target.generation),
      hides_generic_flat_(features_of(generation_).flat && features_of(generation_).flat_in_order &&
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
                   fmt::format("{} completes nothing that is known, on any path", quote(program_, index))};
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
  const std::optional<NopRun> run = nop_run_at(program_, flow_, recent, block, index);
  if (!run || run->needed.value_or(run->provided) == run->provided) return {};
  const std::string subject =
      run->end == index + 1 ? quote(program_, index) : fmt::format("this run of {} nops", run->end - index);
  return Finding{"needless-nop", Severity::note, index, kNoInstruction,
                 run->needed == 0 ? fmt::format("no known rule needs {}", subject)
                                  : fmt::format("{} gives {} wait states where {} would do by the known rules", subject,
                                                run->provided, *run->needed)};
}

}  // namespace gcnsim::isa
