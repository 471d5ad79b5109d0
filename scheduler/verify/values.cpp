#include "scheduler/verify/values.hpp"

#include <algorithm>
#include <functional>

namespace gcnsim::scheduler::proof {
namespace {

constexpr Value kEmptySlot = UINT32_MAX;
constexpr size_t kFirstSlots = 1024;
constexpr int kMaskSearchSteps = 64;

}  // namespace

Values::Values() : starts_{0}, slots_(kFirstSlots, kEmptySlot) {}

size_t Values::find_slot(Form wanted_form, std::span<const uint32_t> wanted) const {
  const std::string_view bytes(reinterpret_cast<const char*>(wanted.data()), wanted.size_bytes());
  for (size_t slot = std::hash<std::string_view>()(bytes);; ++slot) {
    slot &= slots_.size() - 1;
    const Value value = slots_[slot];
    if (value == kEmptySlot || (form(value) == wanted_form && std::ranges::equal(parts(value), wanted))) return slot;
  }
}

Value Values::make(Form new_form, std::span<const uint32_t> new_parts) {
  const size_t slot = find_slot(new_form, new_parts);
  if (slots_[slot] != kEmptySlot) return slots_[slot];
  const Value value = slots_[slot] = starts_.size() - 1;
  words_.push_back(static_cast<uint32_t>(new_form));
  words_.insert(words_.end(), new_parts.begin(), new_parts.end());
  starts_.push_back(words_.size());
  if (2 * starts_.size() > slots_.size()) {
    slots_.assign(4 * slots_.size(), kEmptySlot);
    for (Value known = 0; known <= value; ++known) slots_[find_slot(form(known), parts(known))] = known;
  }
  return value;
}

Value Values::text(std::string_view characters) {
  std::vector<uint32_t> numbers{kTextAtom};
  numbers.insert(numbers.end(), characters.begin(), characters.end());
  return make(Form::atom, numbers);
}

bool Values::lies_within(Value inner, Value outer, int& budget) const {
  if (inner == outer) return true;
  const auto bound = bounds_.find(inner);
  if (bound == bounds_.end() || --budget < 0) return false;
  const auto is_within = [&](Value mask) { return lies_within(mask, outer, budget); };
  const auto& [masks, is_union] = bound->second;
  return is_union ? std::ranges::all_of(masks, is_within) : std::ranges::any_of(masks, is_within);
}

bool Values::lies_within(Value inner, Value outer) const {
  int budget = kMaskSearchSteps;
  return lies_within(inner, outer, budget);
}

Value Values::write(Value mask, Value fresh, Value old) {
  if (has_all_lanes(mask)) return fresh;
  while (form(old) == Form::masked && lies_within(parts(old)[0], mask)) old = parts(old)[2];
  return fresh == old ? old : make(Form::masked, {mask, fresh, old});
}

Value Values::read(Value whole, Value mask) const {
  while (form(whole) == Form::masked && lies_within(mask, parts(whole)[0])) whole = parts(whole)[1];
  return whole;
}

}  // namespace gcnsim::scheduler::proof
