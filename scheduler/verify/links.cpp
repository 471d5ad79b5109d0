#include "scheduler/verify/links.hpp"

#include <algorithm>

namespace gcnsim::scheduler::proof {
namespace {

// All that links can point at. Of values that are equal on arrival but not when the trips are made again, the input
// goes on with those in its registers, so they come first.
struct History {
  History(const Path& path, Values& table) : values(path.sides[kInput].registers.values), masks{table.all_lanes()} {
    const std::vector<Trip>& trips = path.lag.trips;
    values.insert(values.end(), trips.front().start.values.begin(), trips.front().start.values.end());
    for (const Trip& trip : trips) {
      values.insert(values.end(), trip.written.begin(), trip.written.end());
      masks.insert(masks.end(), trip.masks.begin(), trip.masks.end());
    }
  }

  std::vector<Value> values;
  std::vector<Value> masks;
};

}  // namespace

bool Links::refine(const Path& path, const Slots& slots, Values& values) {
  const History history(path, values);
  const std::vector<Value>& registers = path.sides[kOutput].registers.values;
  if (by_slot_.empty()) {
    by_slot_.resize(registers.size());
    for (uint32_t mask = 0; mask < history.masks.size(); ++mask) {
      std::unordered_multimap<Value, size_t> holders;
      for (size_t slot = mask == 0 ? 0 : slots.first_vector(); slot < registers.size(); ++slot) {
        holders.emplace(values.read(registers[slot], history.masks[mask]), slot);
      }
      for (uint32_t value = 0; value < history.values.size(); ++value) {
        auto [holder, end] = holders.equal_range(values.read(history.values[value], history.masks[mask]));
        for (; holder != end; ++holder) by_slot_[holder->second].push_back({mask, value});
      }
    }
    for (uint32_t slot = 0; slot < registers.size(); ++slot) {
      std::ranges::stable_sort(by_slot_[slot], {}, [&](Link link) { return std::pair(link.mask, link.value != slot); });
    }
    return true;
  }
  bool holds = true;
  for (size_t slot = 0; slot < registers.size(); ++slot) {
    const auto is_broken = [&](Link link) {
      const Value mask = history.masks[link.mask];
      return values.read(registers[slot], mask) != values.read(history.values[link.value], mask);
    };
    holds &= by_slot_[slot].empty() || !is_broken(by_slot_[slot].front());
    std::erase_if(by_slot_[slot], is_broken);
  }
  return holds;
}

void Links::apply(Path& path, Values& values) const {
  const History history(path, values);
  std::vector<Value>& registers = path.sides[kOutput].registers.values;
  for (size_t slot = 0; slot < registers.size(); ++slot) {
    if (by_slot_[slot].empty()) continue;
    const auto [mask, value] = by_slot_[slot].front();
    const Value merged = registers[slot];
    registers[slot] =
        values.write(history.masks[mask], values.read(history.values[value], history.masks[mask]), merged);
    if (mask != 0) values.note_rewriting(registers[slot], merged);
  }
}

}  // namespace gcnsim::scheduler::proof
