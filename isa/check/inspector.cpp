#include "isa/check/inspector.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "isa/check/mention.hpp"

namespace gcnsim::isa {
namespace {

std::string conflict_text(const Program& program, uint32_t index, const Conflict& conflict) {
  const std::string later = quote(program, index);
  const std::string earlier = mention(program, conflict.operation.id);
  const std::string registers = to_string(conflict.registers);
  if (conflict.kind == Conflict::Kind::overwrites_source) {
    return fmt::format("{} overwrites {} while {} may not have read it yet", later, registers, earlier);
  }
  return fmt::format("{} {} {} while {} may still be loading it{}", later,
                     conflict.kind == Conflict::Kind::reads_result ? "reads" : "overwrites", registers, earlier,
                     conflict.severity == Severity::warning ? " (the two return in order, but LLVM would wait)" : "");
}

// What goes wrong if `next` issues while `operation` is in flight, though they share no register. Empty if nothing.
std::string_view ordering_risk(const PendingOperation& operation, const Instruction& next) {
  constexpr int kGeometryDoneMessage = 3;
  const Opcode& opcode = *next.opcode;
  const bool is_vector = counter_of(operation.queue) == kVmCount;
  if (opcode.control == Control::barrier && operation.writes_lds && operation.queue == Queue::lds) {
    return "a barrier does not wait for memory, so other waves may miss the write";
  }
  if (opcode.space == Space::lds && opcode.access != Access::permute && operation.writes_lds && is_vector) {
    return "if they share an address, the LDS instruction may come first";
  }
  if (opcode.access == Access::cache && is_vector && operation.registers.count != 0 &&
      opcode.name.starts_with("buffer_wbinvl1")) {
    return "its line may arrive after the invalidation";
  }
  if (opcode.control == Control::message && is_vector && operation.writes_memory && opcode.name == "s_sendmsg" &&
      (next.immediate & 15) == kGeometryDoneMessage) {
    return "GS_DONE must follow every store";
  }
  return {};
}

std::string nop_text(int wait_states) {
  constexpr int kLongestNop = 8;
  std::string text;
  for (; wait_states > 0; wait_states -= kLongestNop) {
    text += fmt::format("{}`s_nop {}`", text.empty() ? "" : " and ", std::min(wait_states, kLongestNop) - 1);
  }
  return text;
}

std::string hazard_text(const Program& program, uint32_t index, const Hazard& hazard) {
  const std::string later = quote(program, index);
  const std::string earlier = mention(program, hazard.cause);
  if (hazard.in_clause) {
    const std::string harm = hazard.registers.count == 0
                                 ? "the store may change what the load reads"
                                 : fmt::format("{} is both an input and a result", to_string(hazard.registers));
    return fmt::format(
        "{} is in one clause with {}, and {}, so a replay after a page fault would go wrong; put `s_nop 0` before it, "
        "or name the target as {}:xnack- [{}]",
        later, earlier, harm, program.target.processor, hazard.rule);
  }
  const std::string because = hazard.registers.count == 0 ? "" : " because of " + to_string(hazard.registers);
  return fmt::format("{} needs {} wait state{} after {}{}, and has {}; put {} before it [{}]", later, hazard.needed,
                     hazard.needed == 1 ? "" : "s", earlier, because, hazard.present,
                     nop_text(hazard.needed - hazard.present), hazard.rule);
}

}  // namespace

Inspector::Inspector(const Program& program, const Kernel& kernel, const ControlFlow& flow, FlatReach flat_reach)
    : program_(program),
      flow_(flow),
      generation_(program.target.generation),
      rules_(program.target, kernel),
      flat_reach_(generation_ >= Generation::gfx900 ? FlatReach::any : flat_reach),
      aperture_accesses_(aperture_accesses(program, kernel, flow)) {}

History Inspector::start() const {
  return {PendingOperations(generation_, PendingOperations::Purpose::check), RecentInstructions(rules_)};
}

void Inspector::step(History& history, uint32_t index) const {
  const Instruction& instruction = program_.code[index];
  const bool is_generic =
      instruction.opcode->space == Space::flat && std::ranges::binary_search(aperture_accesses_, index);
  history.pending.dismiss_conflicts(instruction);
  history.pending.step(instruction, index, is_generic ? FlatReach::any : flat_reach_);
  history.recent.step(instruction, index);
  if (instruction.opcode->control != Control::call) return;
  const uint32_t block = flow_.block_of(index);
  if (block == kNoBlock || flow_.blocks()[block].exit == Exit::unknown_call) history = start();
}

void Inspector::inspect(const History& history, uint32_t index, std::vector<Finding>& findings) {
  find_missing_waits(history.pending, index, findings);
  find_unordered_memory(history.pending, index, findings);
  find_stale_vccz(history.pending, index, findings);
  find_hazards(history.recent, index, findings);
}

void Inspector::find_missing_waits(const PendingOperations& pending, uint32_t index, std::vector<Finding>& findings) {
  const Instruction& instruction = program_.code[index];
  for (const Conflict& conflict : pending.conflicts(instruction)) {
    if (!told_waits_.emplace(index, conflict.operation.id).second) continue;
    findings.push_back({"missing-wait", conflict.severity, index, conflict.operation.id,
                        fmt::format("{}; put `{}` before it", conflict_text(program_, index, conflict),
                                    wait_text(generation_, pending.required(instruction)))});
  }
}

void Inspector::find_unordered_memory(const PendingOperations& pending, uint32_t index,
                                      std::vector<Finding>& findings) {
  if (program_.code[index].opcode->unit == Unit::valu) return;
  for (const PendingOperation& operation : pending.operations()) {
    const std::string_view risk = ordering_risk(operation, program_.code[index]);
    // Only its first victim is told of: a load into LDS may stay in flight on purpose.
    if (risk.empty() || !told_waits_.emplace(kNoInstruction, operation.id).second) continue;
    findings.push_back({"missing-wait", Severity::warning, index, operation.id,
                        fmt::format("{} issues while {} may be in flight: {}; put `{}` before it",
                                    quote(program_, index), mention(program_, operation.id), risk,
                                    wait_text(generation_, pending.required_for(operation.id)))});
  }
}

void Inspector::find_stale_vccz(const PendingOperations& pending, uint32_t index, std::vector<Finding>& findings) {
  const std::optional<uint32_t> cause = pending.stale_vccz(program_.code[index]);
  if (!cause || !told_hazards_.emplace(index, *cause).second) return;
  const bool is_load = program_.code[*cause].opcode->unit == Unit::smem;
  findings.push_back(
      {"hazard", Severity::error, index, *cause,
       fmt::format("{} may see a stale VCCZ, because {} {}; put {}`s_mov_b64 vcc, vcc` before it [stale-vccz]",
                   quote(program_, index), mention(program_, *cause),
                   is_load ? "can corrupt it when it returns" : "writes only half of VCC",
                   is_load ? "`s_waitcnt lgkmcnt(0)` and " : ""),
       "stale-vccz"});
}

void Inspector::find_hazards(const RecentInstructions& recent, uint32_t index, std::vector<Finding>& findings) {
  std::vector<Hazard> hazards = recent.hazards(program_.code[index]);
  std::ranges::sort(hazards, {}, [](const Hazard& hazard) {
    return std::tuple(hazard.severity, hazard.present - hazard.needed, ~hazard.cause, hazard.rule);
  });
  bool has_clause = false;
  for (const Hazard& hazard : hazards) {
    const bool same_clause = hazard.in_clause && std::exchange(has_clause, true);
    if (same_clause || !told_hazards_.emplace(index, hazard.cause).second) continue;
    findings.push_back({"hazard", hazard.severity, index, hazard.cause, hazard_text(program_, index, hazard),
                        std::string(hazard.rule)});
  }
}

}  // namespace gcnsim::isa
