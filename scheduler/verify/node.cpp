#include "scheduler/verify/node.hpp"

#include <algorithm>
#include <utility>

namespace gcnsim::scheduler::proof {
namespace {

template <typename AnyPath>
auto& merged_registers(AnyPath& path, int side) {
  return side == kInput && path.lag.header ? path.lag.trips.front().start : path.sides[side].registers;
}

// A lagging output does its work under the input's older masks.
Value viewing_mask(const Path& path, int side, const Walker& walker) {
  return walker.machine(side).exec(merged_registers(path, path.lag.header ? kInput : side));
}

// Every register of both versions, and then each vector register again as its active lanes show it, and as the
// others do. Registers that differ only in one kind of lane can so stay equal in the other. Last come the results of
// the recorded effects.
std::vector<Value> observe(const Path& path, const Walker& walker, Values& values) {
  std::vector<Value> seen;
  for (const int side : {kInput, kOutput}) {
    const std::vector<Value>& registers = merged_registers(path, side).values;
    const Value mask = viewing_mask(path, side, walker);
    for (const Value whole : registers) seen.push_back(values.plainest(whole));
    for (size_t slot = walker.slots().first_vector(); slot < registers.size(); ++slot) {
      seen.insert(seen.end(), {values.read(registers[slot], mask), values.outside(registers[slot], mask)});
    }
  }
  for (const Trip& trip : path.lag.trips) {
    for (const Performed& performed : trip.effects) seen.push_back(performed.result);
  }
  return seen;
}

// The reverse of observe().
void restore(Path& path, const std::vector<Value>& seen, const Walker& walker, Values& values) {
  const Slots& slots = walker.slots();
  auto next = seen.begin();
  for (const int side : {kInput, kOutput}) {
    std::vector<Value>& registers = merged_registers(path, side).values;
    registers.assign(next, next + slots.size());
    next += slots.size();
    const Value mask = viewing_mask(path, side, walker);
    for (size_t slot = slots.first_vector(); slot < slots.size(); ++slot, next += 2) {
      Value& whole = registers[slot];
      if (values.form(whole) == Form::phi && values.parts(whole)[0] == path.start) {
        whole = values.write(mask, next[0], next[1]);
      } else if (values.read(whole, mask) != next[0]) {
        const Value plain = std::exchange(whole, values.write(mask, next[0], whole));
        values.note_rewriting(whole, plain);
      }
    }
  }
  for (Trip& trip : path.lag.trips) {
    for (Performed& performed : trip.effects) performed.result = *next++;
  }
}

// Returns whether it kept them all.
bool keep_common(Facts& facts, const Facts& other) {
  const size_t lost = std::erase_if(facts.empty, [&](const auto& own) { return !other.empty.contains(own.first); }) +
                      std::erase_if(facts.passed, [&](uint32_t node) { return !other.passed.contains(node); });
  return lost == 0;
}

}  // namespace

std::vector<bool> take_window(Path& path, size_t trips) {
  std::vector<Trip>& recorded = path.lag.trips;
  recorded.erase(recorded.begin(), recorded.end() - std::min(trips, recorded.size()));
  std::vector<bool> pending;
  const auto take = [&](const auto& events, auto& open) {
    for (const auto& event : events) {
      pending.push_back(open.remove_if([&](const auto& own) { return own.serial == event.serial; }) != 0);
    }
  };
  for (const Trip& trip : recorded) take(trip.effects, path.sides[kInput].unpaired);
  for (const Trip& trip : recorded) take(trip.choices, path.lag.choices);
  return pending;
}

bool Node::arrive(Path path, int pass, const Walker& walker, Values& values) {
  Arrivals::Arrival arrival{observe(path, walker, values), path.facts};
  bool holds = !path.lag.header || links_.refine(path, walker.slots(), values);
  for (const int side : {kInput, kOutput}) {
    // Taking a mode for on where it is off only proves less.
    const uint8_t modes = modes_[side] | merged_registers(path, side).indexing;
    holds &= std::exchange(modes_[side], modes) == modes;
  }
  if (std::exchange(pass_reached_, pass) != pass) {
    arrivals_ = {};
    facts_ = trusts_facts_ ? path.facts : Facts{};
    for (Side& side : path.sides) side.registers.values = {};
    first_ = {.sides = std::move(path.sides), .lag = std::move(path.lag), .start = number_};
  }
  const bool keeps_facts = keep_common(facts_, arrival.facts);
  if (pass_left_ != pass) {
    arrivals_.from_above.push_back(std::move(arrival));
    return true;
  }
  trusts_facts_ &= keeps_facts;
  holds &= merge_point_.confirm(arrival.values, values) && keeps_facts;
  if (in_loop_) arrivals_.from_below.push_back(std::move(arrival));
  return holds;
}

Path Node::leave(Walker& walker, Values& values) {
  pass_left_ = pass_reached_;
  Path path = first_;
  path.facts = facts_;
  std::vector<std::vector<Value>> lists;
  lists.reserve(arrivals_.from_above.size());
  for (const Arrivals::Arrival& arrival : arrivals_.from_above) lists.push_back(arrival.values);
  restore(path, merge_point_.merge(lists, values), walker, values);
  if (in_loop_) {
    path.facts.passed.insert(number_);
    arrivals_.exec = viewing_mask(path, kInput, walker);
  } else {
    arrivals_ = {};
  }
  for (const int side : {kInput, kOutput}) {
    merged_registers(path, side).indexing = modes_[side];
    path.sides[side].at_cut = false;
    for (Performed& performed : path.sides[side].unpaired) performed.serial = 0;
  }
  for (Choice& choice : path.lag.choices) choice.serial = 0;
  path.lag.passed_join = path.lag.passed_header = path.lag.drains = false;
  if (!path.lag.header) return path;
  walker.replay(path, pending_);
  links_.apply(path, values);
  return path;
}

}  // namespace gcnsim::scheduler::proof
