#include "scheduler/verify/values.hpp"

#include <algorithm>
#include <functional>

namespace gcnsim::scheduler::proof {
namespace {

constexpr Value kEmptySlot = UINT32_MAX;
constexpr size_t kFirstSlots = 1024;
constexpr int kDeepestRead = 8;  // writes under other masks

}  // namespace

Values::Values() : starts_{0}, slots_(kFirstSlots, kEmptySlot) {
  name_lanes(kNoLanes, make(Form::mask, {constant(0), constant(0)}));
  name_lanes(kEveryLane, make(Form::mask, {constant(UINT32_MAX), constant(UINT32_MAX)}));
}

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

Value Values::constant(uint32_t bits) { return make(Form::atom, {kConstantAtom, bits}); }

LaneSet Values::lanes_of(Value mask) {
  if (const auto known = lanes_.find(mask); known != lanes_.end()) return known->second;
  const LaneSet lanes = lanes_[mask] = sets_.unknown(mask);
  if (form(mask) == Form::mask) masks_.emplace(lanes, mask);
  return lanes;
}

Value Values::name_lanes(LaneSet lanes, Value mask) {
  if (const auto known = masks_.find(lanes); known != masks_.end()) return known->second;
  if (sets_.is_small(lanes)) lanes_.emplace(mask, lanes);
  return masks_[lanes] = mask;
}

std::optional<LaneSet> Values::lanes_tested_by(Value tested) {
  if (const auto flag = flags_.find(tested); flag != flags_.end()) return lanes_of(flag->second);
  return form(tested) == Form::mask ? std::optional(lanes_of(tested)) : std::nullopt;
}

const Computation* Values::computation_of(Value value) const {
  const auto found = computations_.find(value);
  return found == computations_.end() ? nullptr : &found->second;
}

Value Values::plainest(Value value) const {
  const auto found = plain_.find(value);
  return found == plain_.end() ? value : found->second;
}

void Values::forget_merges() {
  phi_inputs_.clear();
  plain_.clear();
}

Value Values::outside(Value whole, Value mask) {
  while (form(whole) == Form::masked && (parts(whole)[0] == mask || lies_within(parts(whole)[0], mask))) {
    whole = parts(whole)[2];
  }
  return whole;
}

Value Values::write(Value mask, Value fresh, Value old) {
  if (mask == all_lanes()) return fresh;
  old = outside(old, mask);
  return fresh == old ? old : make(Form::masked, {mask, fresh, old});
}

Value Values::read(Value whole, Value mask) {
  if (form(whole) != Form::masked || mask == all_lanes()) return whole;
  return read(whole, lanes_of(mask), kDeepestRead);
}

// What two writes under opposite masks leave does not depend on what was there before.
Value Values::read(Value whole, LaneSet lanes, int depth) {
  if (form(whole) != Form::masked || depth == 0) return whole;
  const auto [mask, fresh, old] = std::array{parts(whole)[0], parts(whole)[1], parts(whole)[2]};
  const LaneSet others = sets_.without(lanes, lanes_of(mask));
  if (others == kNoLanes) return read(fresh, lanes, depth);
  const Value rest = read(old, others, depth - 1);
  return others == lanes || rest == fresh ? rest : make(Form::masked, {mask, fresh, rest});
}

}  // namespace gcnsim::scheduler::proof
