// Gives registers to a split loop. Front and back are like two threads. What each carries from trip to trip stays in
// its own register. What the front hands to the back goes to a buffer, of which there is a set for each trip in flight:
// loads write it directly, and a carried value is copied there. If one stage has a temporary in a register that
// the other carries a value in, the temporary is renamed. In a divergent loop each back runs under the EXEC that its
// front saved. The assignment is then run symbolically, and one that would lose a value is refused.
#include "scheduler/passes/loop_stages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "scheduler/ir/effects.hpp"
#include "scheduler/passes/loop_split.hpp"

namespace gcnsim::scheduler {
namespace {

std::vector<ValueId> needs_of(const ValuedItem& item) {
  std::vector<ValueId> needs = item.reads;
  needs.insert(needs.end(), item.kept.begin(), item.kept.end());
  return needs;
}

class Stager {
 public:
  Stager(const KernelContext& context, LoopSplit& split, const Live& live_in, const Live& live_after,
         const isa::RegisterCounts& budget, int sets)
      : context_(context),
        split_(split),
        values_(split.values()),
        live_after_(live_after.any()),
        taken_(live_in.any() | live_after_),
        budget_(budget),
        sets_(sets) {
    for (size_t index = 0; index + 1 < split.items().size(); ++index) {
      const ValuedItem& item = split.items()[index];
      (split.in_front(index) ? front_ : back_).push_back(item);
      taken_ |= touched_by(item.item);
      add(written_, item.item.instruction.writes);
      for (const ValueId id : needs_of(item)) {
        if (values_[id].writer == Value::kLiveIn) read_first_.set(values_[id].reg);
      }
    }
    for (isa::Register reg = 0; reg < isa::kRegisterCount; ++reg) {
      if (written_[reg]) finals_[reg] = values_.current(reg);
    }
  }

  Staging stage() {
    if (std::string obstacle = find_unbufferable_load(); !obstacle.empty()) return {.obstacle = std::move(obstacle)};
    for (const ValuedItem& item : front_) values_.group_operands(item);
    copy_anchored_values();
    for (const ValuedItem& item : back_) values_.group_operands(item);
    if (!place_groups() || !place_saved_masks()) return {.obstacle = "there are not enough spare registers"};
    restore_results();
    if (const std::optional<isa::Register> lost = find_lost_value()) {
      return {.obstacle = fmt::format("its loads and its other work both need {}", isa::to_string({*lost, 1}))};
    }
    LoopStages stages{.loads = split_.loads()};
    for (int set = 0; set < sets_; ++set) {
      stages.fronts.push_back(emit(front_, set));
      if (split_.is_divergent())
        stages.fronts.back().insert(stages.fronts.back().begin(), copy(masks_[set], kExecPair));
      stages.backs.push_back(emit_back(set, false));
      stages.last_backs.push_back(emit_back(set, true));
    }
    return {std::move(stages), split_.obstacle()};
  }

 private:
  Item copy(isa::RegisterRange to, isa::RegisterRange from) const { return context_.builder().copy(to, from); }

  bool is_carried(ValueId id) {
    const isa::Register reg = values_[id].reg;
    return read_first_[reg] && finals_.contains(reg) && finals_[reg] == id;
  }
  bool is_result(ValueId id) {
    const isa::Register reg = values_[id].reg;
    return live_after_[reg] && finals_.contains(reg) && finals_[reg] == id;
  }
  bool from_front(ValueId id) {
    const int producer = split_.producer(id);
    return copies_.contains(id) || (producer != Value::kLiveIn && split_.in_front(producer));
  }
  // It must stay in its register.
  bool is_anchor(ValueId id) {
    return values_[id].fixed || (values_[id].writer == Value::kLiveIn && !copies_.contains(id)) || is_carried(id);
  }

  std::string find_unbufferable_load() {
    for (const ValuedItem& item : back_) {
      for (const ValueId id : item.reads) {
        if (!from_front(id) || values_[id].reg < isa::kFirstVgpr || !values_[id].fixed) continue;
        return fmt::format("the result of {} cannot take other registers for {}, which reads it across lanes",
                           context_.quote(split_.items()[split_.producer(id)].item.origin),
                           context_.quote(item.item.origin));
      }
    }
    return "";
  }

  // Where the back reads a value that the front cannot write straight into a buffer, it gets a copy. So do values
  // that never change but share an operand with a buffered one.
  void copy_anchored_values() {
    std::vector<bool> anchored(values_.size());
    for (ValueId id = 0; id < std::ssize(anchored); ++id) {
      if (is_anchor(id)) anchored[values_.group_of(id)] = true;
    }
    std::map<ValueId, ValueId> made;
    for (ValuedItem& item : back_) {
      for_each_range(item.item.instruction.reads, item.reads, [&](std::span<ValueId> operand) {
        const auto crosses = [&](ValueId id) { return is_general(values_[id].reg) && from_front(id); };
        if (std::ranges::none_of(operand, crosses)) return;
        for (ValueId& id : operand) {
          const bool constant = split_.producer(id) == Value::kLiveIn;
          if (!constant && !(crosses(id) && anchored[values_.group_of(id)])) continue;
          if (!made.contains(id)) made[id] = add_copy(id);
          id = made[id];
        }
      });
    }
  }

  ValueId add_copy(ValueId source) {
    const isa::RegisterRange range{values_[source].reg, 1};
    const ValueId id =
        values_.add({.reg = range.first, .writer = values_[source].writer, .fixed = values_[source].fixed});
    copies_.insert(id);
    auto writer = std::ranges::find_if(
        front_, [&](const ValuedItem& item) { return std::ranges::count(item.writes, source) != 0; });
    const auto goes_on = [&] {
      return writer->run != Conditions::kAlways && writer + 1 != front_.end() && writer[1].run == writer->run;
    };
    while (writer != front_.end() && goes_on()) ++writer;
    front_.insert(writer == front_.end() ? front_.begin() : writer + 1, valued_copy(id, source));
    return id;
  }

  ValuedItem valued_copy(ValueId to, ValueId from) {
    ValuedItem item{copy({values_[to].reg, 1}, {values_[from].reg, 1}), {}, {to}};
    for (const isa::RegisterRange range : item.item.instruction.reads) {
      for (int reg = range.first; reg < range.end(); ++reg) {
        item.reads.push_back(reg == values_[from].reg ? from : values_.add({.reg = static_cast<isa::Register>(reg)}));
      }
    }
    return item;
  }

  bool place_groups() {
    std::vector<bool> read_by_back(values_.size());
    for (const ValuedItem& item : back_) {
      for (const ValueId id : needs_of(item)) read_by_back[id] = true;
    }
    const std::vector<std::vector<ValueId>> groups = values_.groups();
    std::set<ValueId> anchored;
    for (const std::vector<ValueId>& group : groups) {
      if (std::ranges::any_of(group, [&](ValueId id) { return is_anchor(id); }))
        anchored.insert(group.begin(), group.end());
    }
    RegisterSet owned_by_front;
    RegisterSet owned_by_back;
    for (const auto& [reg, id] : finals_) {
      if (!is_carried(id) && !is_result(id)) continue;
      values_[id].fits_agpr = false;  // a plain move puts it back
      (from_front(id) && anchored.contains(id) ? owned_by_front : owned_by_back).set(reg);
    }
    shifts_.assign(sets_, std::vector<int>(values_.size()));
    for (const std::vector<ValueId>& group : groups) {
      if (anchored.contains(group.front())) continue;
      const bool buffered =
          std::ranges::any_of(group, [&](ValueId id) { return from_front(id) && (read_by_back[id] || is_result(id)); });
      const bool in_the_way = std::ranges::any_of(
          group, [&](ValueId id) { return (from_front(id) ? owned_by_back : owned_by_front)[values_[id].reg]; });
      for (int set = 0; set < sets_ && (buffered || in_the_way); ++set) {
        const std::optional<int> shift = buffered || set == 0 ? claim(group) : shifts_[0][group.front()];
        if (!shift) return false;
        for (const ValueId id : group) shifts_[set][id] = *shift;
      }
    }
    return true;
  }

  // Takes the lowest free registers that lie as the group's do, and returns how far away they are.
  std::optional<int> claim(const std::vector<ValueId>& group) { return values_.take_registers(group, taken_, budget_); }

  // One for each set, and one more for the front's own while a back runs.
  bool place_saved_masks() {
    for (int count = 0; split_.is_divergent() && count <= sets_; ++count) {
      const std::optional<isa::RegisterRange> pair = take_sgprs(taken_, budget_, 2);
      if (!pair) return false;
      masks_.push_back(*pair);
    }
    return true;
  }

  // Lanes leave a divergent loop at any trip, so each trip puts their results back.
  void restore_results() {
    for (auto& [reg, id] : finals_) {
      if (!is_result(id) || shifts_[0][id] == 0) continue;
      const ValueId restored = values_.add({.reg = reg, .writer = 0});
      (split_.is_divergent() && reg >= isa::kFirstVgpr ? back_ : farewell_).push_back(valued_copy(restored, id));
      id = restored;
    }
    for (std::vector<int>& shifts : shifts_) shifts.resize(values_.size());
  }

  isa::Register place(ValueId id, int set) { return values_[id].reg + shifts_[set][id]; }

  // Runs the stages in their new order, tracking which value of which trip each register holds.
  std::optional<isa::Register> find_lost_value() {
    using Instance = std::pair<ValueId, int>;
    std::map<isa::Register, Instance> held;
    std::optional<isa::Register> lost;
    const auto expect = [&](isa::Register reg, std::optional<Instance> instance) {
      const auto found = held.find(reg);
      const bool right = found == held.end() ? !instance : instance == found->second;
      if (!right && !kExecPair.contains(reg) && !lost) lost = reg;
    };
    const auto run = [&](const std::vector<ValuedItem>& items, int trip) {
      for (const ValuedItem& item : items) {
        for (const ValueId id : needs_of(item)) {
          const isa::Register reg = values_[id].reg;
          const bool live_in = values_[id].writer == Value::kLiveIn && !copies_.contains(id);
          const bool carried = live_in && trip > 0 && finals_.contains(reg);
          expect(place(id, trip % sets_), carried   ? Instance{finals_[reg], trip - 1}
                                          : live_in ? std::optional<Instance>()
                                                    : Instance{id, trip});
        }
        for (const ValueId id : item.writes) held[place(id, trip % sets_)] = {id, trip};
      }
    };
    const int trips = 2 * sets_ + 1;
    for (int step = 0; step < trips + sets_; ++step) {
      if (step >= sets_) run(back_, step - sets_);
      if (step < trips) run(front_, step);
      if (step < trips) run({split_.items().back()}, step);
    }
    run(farewell_, trips - 1);
    for (const auto& [reg, id] : finals_) {
      if (live_after_[reg]) expect(reg, Instance{id, trips - 1});
    }
    return lost;
  }

  std::vector<Item> emit(const std::vector<ValuedItem>& items, int set) {
    std::vector<Item> result;
    result.reserve(items.size());
    for (const ValuedItem& item : items) {
      result.push_back(relocated(context_, item, [&](ValueId id) { return place(id, set); }));
    }
    return result;
  }

  std::vector<Item> emit_back(int set, bool last) {
    std::vector<Item> items = emit(back_, set);
    if (last) std::ranges::move(emit(farewell_, set), std::back_inserter(items));
    if (!split_.is_divergent()) return items;
    items.insert(items.begin(), {copy(masks_.back(), kExecPair), copy(kExecPair, masks_[set])});
    items.push_back(copy(kExecPair, masks_.back()));
    return items;
  }

  const KernelContext& context_;
  LoopSplit& split_;
  ValueTable& values_;
  RegisterSet live_after_;
  RegisterSet taken_;
  RegisterSet written_;
  RegisterSet read_first_;  // before the trip writes them, if it does
  isa::RegisterCounts budget_;
  int sets_;
  std::map<isa::Register, ValueId> finals_;  // what each register that the loop writes holds after a trip
  std::set<ValueId> copies_;
  std::vector<ValuedItem> front_;
  std::vector<ValuedItem> back_;
  std::vector<ValuedItem> farewell_;      // after the last back
  std::vector<std::vector<int>> shifts_;  // by set and value
  std::vector<isa::RegisterRange> masks_;
};

}  // namespace

Staging stage_loop(const KernelContext& context, const LinearLoop& loop, const isa::RegisterCounts& budget, int sets) {
  Staging staging;
  for (const bool takes_flags : {false, true}) {
    LoopSplit split(context, loop, takes_flags);
    if (!split.is_possible()) return {.obstacle = split.obstacle()};
    staging = Stager(context, split, loop.live_in, loop.live_after, budget, sets).stage();
    if (staging.stages) break;
  }
  return staging;
}

}  // namespace gcnsim::scheduler
