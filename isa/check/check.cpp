// The rules' memory of the past is joined at merges and iterated to a fixed point, which gives the worst case over
// all paths. One more walk over each block then reports. The state is bounded by the number of registers, so the
// time is linear in the code.

#include "isa/check/check.hpp"

#include <algorithm>

#include "isa/check/hazard_rules.hpp"
#include "isa/check/inspector.hpp"
#include "isa/check/notes.hpp"
#include "isa/check/order_rules.hpp"
#include "isa/check/register_limits.hpp"
#include "isa/data_flow.hpp"

namespace gcnsim::isa {

std::vector<Finding> check_kernel(const Program& program, const Kernel& kernel, const CheckOptions& options) {
  const ControlFlow flow(program, kernel, options.repeats);
  Inspector inspector(program, kernel, flow, {options.notes, options.generic_flat, options.by_the_book});
  const NoteFinder notes(program, kernel, flow);
  auto histories = block_entry_states(flow, inspector.start(), [&](uint32_t index, History& history) {
    const Block& block = flow.blocks()[index];
    if (block.successors.empty()) return;
    for (uint32_t i = block.begin; i < block.end; ++i) inspector.step(history, i);
  });

  std::vector<Finding> findings = find_unallocated_registers(program, kernel, flow);
  for (const uint32_t jump : flow.unknown_jumps()) {
    findings.push_back({"unknown-jump", Severity::warning, jump, kNoInstruction,
                        "`" + program.origins[jump].text +
                            "` cannot be followed, so no wait or wait state is checked across it; form its address "
                            "with s_getpc_b64 and a label"});
  }
  for (size_t index = 0; index < flow.blocks().size(); ++index) {
    const Block& block = flow.blocks()[index];
    // A function's waits serve its other callers too.
    const bool takes_notes = options.notes && block.begin >= kernel.begin && block.begin < kernel.end;
    History& history = *histories[index];
    for (uint32_t i = block.begin; i < block.end; ++i) {
      inspector.inspect(history, i, findings);
      if (auto note = takes_notes ? notes.note(history, block, i) : std::nullopt) findings.push_back(std::move(*note));
      inspector.step(history, i);
    }
  }
  std::ranges::stable_sort(findings, {}, &Finding::instruction);
  return findings;
}

bool is_repairable(const Finding& finding) {
  if (finding.severity == Severity::note) return false;
  const std::string_view name = rule_of(finding);
  const auto order = std::ranges::find(order_rules(), name, &OrderRule::name);
  if (order != order_rules().end()) return order->is_repaired;
  return name == "missing-wait" || std::ranges::count(hazard_rules(), name, &HazardRule::name) != 0;
}

std::set<std::string_view> rule_names() {
  std::set<std::string_view> names{"missing-wait", "stale-vccz",   "register-limit", "register-count", "accum-offset",
                                   "shift64",      "unknown-jump", "needless-wait",  "strong-wait",    "needless-nop"};
  for (const HazardRule& rule : hazard_rules()) names.insert(rule.name);
  for (const OrderRule& rule : order_rules()) names.insert(rule.name);
  return names;
}

struct PathChecker::State {
  State(const Program& program, const Kernel& kernel)
      : flow(program, kernel), inspector(program, kernel, flow, {.follows_a_wave = true}), history(inspector.start()) {}

  ControlFlow flow;
  Inspector inspector;
  History history;
};

PathChecker::PathChecker(const Program& program, const Kernel& kernel)
    : state_(std::make_unique<State>(program, kernel)) {}
PathChecker::PathChecker(PathChecker&& other) noexcept = default;
PathChecker& PathChecker::operator=(PathChecker&& other) noexcept = default;
PathChecker::~PathChecker() = default;

void PathChecker::step(uint32_t instruction, std::vector<Finding>& findings) {
  std::vector<Finding> met;
  state_->inspector.inspect(state_->history, instruction, met);
  for (Finding& finding : met) {
    const auto is_same = [&](const Finding& known) { return same_pair(known, finding); };
    if (std::ranges::none_of(findings, is_same)) findings.push_back(std::move(finding));
  }
  state_->inspector.step(state_->history, instruction);
}

}  // namespace gcnsim::isa
