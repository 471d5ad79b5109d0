// Each rule that holds on the target is a bit. An instruction's roles select the rules that it may open and those
// that it may close, so a pair is examined only under the rules in both sets, and nearly every pair under none.

#include "isa/check/hazards.hpp"

#include <algorithm>
#include <bit>

#include "isa/check/hazard_rules.hpp"

namespace gcnsim::isa {
namespace {

RuleMask rules_for(const std::array<RuleMask, 64>& by_role, Roles roles) {
  RuleMask rules;
  for (; roles != 0; roles &= roles - 1) rules |= by_role[std::countr_zero(roles)];
  return rules;
}

}  // namespace

int wait_states_of(Generation generation, const Instruction& instruction) {
  if (instruction.opcode->control != Control::nop) return 1;
  return (instruction.immediate & features_of(generation).nop_mask) + 1;
}

HazardRules::HazardRules(const Target& target, const Kernel& kernel) : generation_(target.generation) {
  for (const HazardRule& rule : hazard_rules()) {
    const bool in_clause = rule.scope != HazardRule::Scope::distance;
    if (generation_ < rule.oldest || generation_ > rule.newest || (in_clause && !target.may_replay())) continue;
    const Mask own = Mask::of(rules_.size());
    rules_.push_back({&rule, rule.severity_in != nullptr ? rule.severity_in(target, kernel) : rule.severity});
    opened_by_role_[static_cast<int>(rule.first)] |= own;
    closed_by_role_[static_cast<int>(rule.second)] |= own;
    if (in_clause) clause_rules_ |= own;
    if (rule.unless) ended_by_role_[static_cast<int>(*rule.unless)] |= own;
    if (rule.through) {
      woken_by_role_[static_cast<int>(*rule.through)] |= own;
      dormant_rules_ |= own;
    }
  }
}

std::optional<Hazard> HazardRules::apply(size_t index, const Instruction& first, const Instruction& second) const {
  const HazardRule& rule = *rules_[index].rule;
  const Link link = rule.link(first, second);
  if (!link) return {};
  const auto of_pair = rule.wait_states_of_pair;
  return Hazard{.rule = rule.name,
                .severity = rules_[index].severity,
                .registers = *link,
                .needed = of_pair != nullptr ? of_pair(generation_, first, second) : rule.wait_states,
                .in_clause = rule.scope != HazardRule::Scope::distance};
}

int HazardRules::between(const Instruction& first, const Instruction& second) const {
  return between(first, opened_by(first), second, closed_by(second));
}

RuleMask HazardRules::opened_by(const Instruction& first) const {
  return rules_for(opened_by_role_, roles_of(first)) & ~dormant_rules_;
}

RuleMask HazardRules::closed_by(const Instruction& second) const {
  return rules_for(closed_by_role_, roles_of(second));
}

int HazardRules::between(const Instruction& first, RuleMask opened, const Instruction& second, RuleMask closed) const {
  int most = 0;
  (opened & closed).for_each([&](size_t index) {
    const HazardRule& rule = *rules_[index].rule;
    const bool in_clause = rule.scope != HazardRule::Scope::distance;
    if (most >= (in_clause ? 1 : rule.wait_states) || !rule.link(first, second)) return;
    most = std::max(most, in_clause ? 1 : apply(index, first, second)->needed);
  });
  return most;
}

int HazardRules::reach(const Instruction& first) const { return reach(rules_for(opened_by_role_, roles_of(first))); }

int HazardRules::reach(Mask opened) const {
  int most = 0;
  opened.for_each([&](size_t index) { most = std::max(most, rules_[index].rule->wait_states); });
  return most;
}

template <typename Visit>
void RecentInstructions::for_each_hazard(const Instruction& next, Visit visit) const {
  if (entries_.empty()) return;
  const HazardRules::Mask closed = rules_for(rules_->closed_by_role_, roles_of(next));
  for (const Entry& entry : entries_) {
    (entry.opened & closed).for_each([&](size_t index) {
      if (entry.age >= rules_->rules_[index].rule->wait_states) return;
      std::optional<Hazard> hazard = rules_->apply(index, *entry.instruction, next);
      if (!hazard || entry.age >= hazard->needed) return;
      hazard->cause = entry.id;
      hazard->present = hazard->in_clause ? 0 : entry.age;
      if (hazard->in_clause) hazard->needed = 1;
      visit(*hazard);
    });
  }
}

int RecentInstructions::missing(const Instruction& next) const {
  int most = 0;
  for_each_hazard(next, [&](const Hazard& hazard) { most = std::max(most, hazard.needed - hazard.present); });
  return most;
}

std::vector<Hazard> RecentInstructions::hazards(const Instruction& next) const {
  std::vector<Hazard> found;
  for_each_hazard(next, [&](const Hazard& hazard) { found.push_back(hazard); });
  return found;
}

void RecentInstructions::step(const Instruction& instruction, uint32_t id) {
  const Roles roles = roles_of(instruction);
  const HazardRules::Mask opened = rules_for(rules_->opened_by_role_, roles);
  const HazardRules::Mask ended = (rules_->clause_rules_ & ~opened) | rules_for(rules_->ended_by_role_, roles);
  age(wait_states_of(rules_->generation_, instruction), ended, rules_for(rules_->woken_by_role_, roles));
  if (opened.empty()) return;
  if ((roles & bit(Role::mfma)) != 0) {
    // The hardware chains MFMAs on one range, so from now on only this one's timing counts.
    const Roles replaced = bit(Role::mfma_result);
    for (Entry& entry : entries_) {
      const RegisterRange result = entry.instruction->dst[0].range;
      if (result != instruction.dst[0].range) continue;
      const bool is_in_place = result == entry.instruction->src[2].range;
      entry.opened &= ~rules_for(rules_->opened_by_role_, is_in_place ? replaced | bit(Role::mfma) : replaced);
    }
  }
  const HazardRules::Mask dormant = opened & rules_->dormant_rules_;
  entries_.push_back({&instruction, opened & ~dormant, dormant, id, 0, static_cast<int16_t>(rules_->reach(opened))});
}

void RecentInstructions::idle(int wait_states) {
  if (wait_states > 0) age(wait_states, rules_->clause_rules_, {});
}

void RecentInstructions::age(int wait_states, HazardRules::Mask ended, HazardRules::Mask woken) {
  for (Entry& entry : entries_) {
    entry.age = static_cast<int16_t>(std::min<int>(entry.age + wait_states, entry.reach));
    entry.dormant &= ~ended;
    entry.opened = (entry.opened | (entry.dormant & woken)) & ~ended;
  }
  std::erase_if(entries_,
                [](const Entry& entry) { return entry.age == entry.reach || (entry.opened | entry.dormant).empty(); });
}

bool RecentInstructions::join(const RecentInstructions& other) {
  // A function with a thousand callers starts with the entries of them all.
  if (!std::ranges::is_sorted(entries_, {}, &Entry::instruction)) {
    std::ranges::stable_sort(entries_, {}, &Entry::instruction);
  }
  const ptrdiff_t known = std::ssize(entries_);
  bool changed = false;
  for (const Entry& entry : other.entries_) {
    const auto end = entries_.begin() + known;
    const auto own = std::ranges::lower_bound(entries_.begin(), end, entry.instruction, {}, &Entry::instruction);
    if (own == end || own->instruction != entry.instruction) {
      entries_.push_back(entry);
      changed = true;
      continue;
    }
    changed |=
        entry.age < own->age || !(entry.opened & ~own->opened).empty() || !(entry.dormant & ~own->dormant).empty();
    own->dormant |= entry.dormant;
    own->age = std::min(own->age, entry.age);
    own->opened |= entry.opened;
  }
  return changed;
}

}  // namespace gcnsim::isa
