#include "isa/check/inspector.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "isa/check/mention.hpp"
#include "isa/check/order_rules.hpp"
#include "isa/check/witness.hpp"

namespace gcnsim::isa {
namespace {

std::string aside(const std::string& doubt) { return doubt.empty() ? "" : " (" + doubt + ")"; }

std::string caution(const Conflict& conflict) {
  return conflict.kind == Conflict::Kind::overwrites_source ? "it is only an address, but LLVM would wait"
                                                            : "the two return in order, but LLVM would wait";
}

std::string conflict_text(const Program& program, uint32_t index, const Conflict& conflict) {
  const std::string later = quote(program, index);
  const std::string earlier = mention(program, conflict.operation.id);
  const std::string registers = to_string(conflict.registers);
  if (conflict.kind == Conflict::Kind::overwrites_source) {
    return fmt::format("{} overwrites {} while {} may not have read it yet", later, registers, earlier);
  }
  return fmt::format("{} {} {} while {} may still be loading it", later,
                     conflict.kind == Conflict::Kind::reads_result ? "reads" : "overwrites", registers, earlier);
}

std::string nop_text(int wait_states) {
  constexpr int kLongestNop = 8;
  std::string text;
  for (; wait_states > 0; wait_states -= kLongestNop) {
    text += fmt::format("{}`s_nop {}`", text.empty() ? "" : " and ", std::min(wait_states, kLongestNop) - 1);
  }
  return text;
}

std::string hazard_text(const Program& program, uint32_t index, const Hazard& hazard, const std::string& doubt) {
  const std::string later = quote(program, index);
  const std::string earlier = mention(program, hazard.cause);
  if (hazard.in_clause) {
    const bool is_store = hazard.rule == "xnack-store";
    const std::string harm =
        hazard.registers.count == 0
            ? is_store ? "the store may change what the load reads" : "a d16 load keeps half of its register"
            : fmt::format("{} is both an input and a result", to_string(hazard.registers));
    return fmt::format(
        "{} is in one clause with {}, and {}, so a replay after a page fault would go wrong; put `s_nop 0` before it, "
        "or name the target as {}:xnack- [{}]",
        later, earlier, harm, program.target.processor, hazard.rule);
  }
  const std::string because = hazard.registers.count == 0 ? "" : " because of " + to_string(hazard.registers);
  return fmt::format("{} needs {} wait state{} after {}{}, and has {}{}; put {} before it [{}]", later, hazard.needed,
                     hazard.needed == 1 ? "" : "s", earlier, because, hazard.present, aside(doubt),
                     nop_text(hazard.needed - hazard.present), hazard.rule);
}

}  // namespace

Inspector::Inspector(const Program& program, const Kernel& kernel, const ControlFlow& flow, Options options)
    : program_(program),
      options_(options),
      flow_(flow),
      generation_(program.target.generation),
      rules_(program.target, kernel),
      branches_(program, flow),
      aperture_accesses_(aperture_accesses(program, kernel, flow)) {}

History Inspector::start() const {
  return {PendingOperations(generation_, PendingOperations::Purpose::check), RecentInstructions(rules_)};
}

FlatReach Inspector::reach_of(uint32_t index) const {
  const bool is_generic = !features_of(generation_).flat_in_order || options_.generic_flat ||
                          std::ranges::binary_search(aperture_accesses_, index);
  return is_generic ? FlatReach::any : FlatReach::global;
}

void Inspector::step(History& history, uint32_t index) const {
  const Instruction& instruction = program_.code[index];
  history.pending.dismiss_conflicts(instruction);
  history.pending.step(instruction, index, reach_of(index));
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
    std::string doubt = conflict.severity == Severity::error ? "" : caution(conflict);
    if (doubt.empty() && !options_.by_the_book) {
      doubt = doubt_conflict(program_, flow_, conflict, index, reach_of(conflict.operation.id), branches_,
                             options_.follows_a_wave);
    }
    findings.push_back({"missing-wait", doubt.empty() ? Severity::error : Severity::warning, index,
                        conflict.operation.id,
                        fmt::format("{}{}; put `{}` before it", conflict_text(program_, index, conflict), aside(doubt),
                                    wait_text(generation_, pending.required(instruction)))});
  }
}

void Inspector::find_unordered_memory(const PendingOperations& pending, uint32_t index,
                                      std::vector<Finding>& findings) {
  if (program_.code[index].opcode->unit == Unit::valu) return;
  for (const PendingOperation& operation : pending.operations()) {
    const OrderRule* rule = find_order_rule(program_.target, operation, program_.code[index]);
    if (rule == nullptr) continue;
    const Severity severity = severity_in(program_.target, *rule);
    if (severity == Severity::note && !options_.notes && !options_.by_the_book) continue;
    // Only its first victim is told of: a load into LDS may stay in flight on purpose.
    if (!told_waits_.emplace(kNoInstruction, operation.id).second) continue;
    Counts counts = counter_limits(generation_);
    PendingOperations::require(operation, counts);
    findings.push_back(
        {"missing-wait", severity, index, operation.id,
         fmt::format("{} issues while {} may be in flight: {}; put `{}` before it [{}]", quote(program_, index),
                     mention(program_, operation.id), rule->risk, wait_text(generation_, counts), rule->name),
         std::string(rule->name)});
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
    if (hazard.severity == Severity::note && !options_.by_the_book) continue;
    const bool same_clause = hazard.in_clause && std::exchange(has_clause, true);
    if (same_clause || !told_hazards_.emplace(index, hazard.cause).second) continue;
    const bool questions = hazard.severity == Severity::error && !options_.by_the_book;
    const std::string doubt = questions ? doubt_hazard(program_, flow_, hazard, index) : "";
    findings.push_back({"hazard", doubt.empty() ? hazard.severity : Severity::warning, index, hazard.cause,
                        hazard_text(program_, index, hazard, doubt), std::string(hazard.rule)});
  }
}

}  // namespace gcnsim::isa
