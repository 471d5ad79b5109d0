// Decides which part of a loop can run trips ahead of the rest. The front is the exit test and the loads, with all
// that they depend on, in this trip or an earlier one; so it never waits for the back, and a trip's front runs only
// if the input would have run that trip. A load stays in the back if it must keep its order with a store or barrier,
// or if its own result leads to its next address. Code under a condition goes to one stage as a whole. Between trips
// EXEC may only lose lanes.
#include "scheduler/passes/loop_split.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

bool is_flag(isa::Register reg) { return !is_general(reg) && reg < isa::kFirstVgpr && !kExecPair.contains(reg); }

}  // namespace

LoopSplit::LoopSplit(const KernelContext& context, const LinearLoop& loop, bool takes_flags)
    : context_(context), values_(context), front_(loop.trip.size() + 1) {
  const Conditions conditions = find_conditions(loop);
  if (conditions.stray) {
    refuse(fmt::format("{} runs under another EXEC than the next trip starts with",
                       context.quote(loop.trip[*conditions.stray].origin)));
    return;
  }
  follow(loop, conditions);
  divergent_ = conditions.narrowing.has_value();
  if (conditions.narrowing) close(front_, static_cast<int>(*conditions.narrowing));
  close(front_, static_cast<int>(items_.size()) - 1);
  refuse(objection(front_));
  if (!obstacle_.empty()) return;
  take_loads();
  if (takes_flags) take_flag_writers();
  if (!take_flag_readers()) return;
  for (int item = 0; item < std::ssize(items_); ++item) {
    if (!front_[item] || !uses_memory(items_[item].item.instruction)) continue;
    if (!reader_in(front_, item)) ++loads_;
  }
  for (int item = 0; item < std::ssize(items_) && loads_ == 0; ++item) {
    if (!front_[item] || !uses_memory(items_[item].item.instruction)) continue;
    refuse(fmt::format("the next trip depends on {}, through {}", context.quote(items_[item].item.origin),
                       context.quote(items_[*reader_in(front_, item)].item.origin)));
  }
  if (loads_ == 0) refuse("it loads nothing");
}

void LoopSplit::refuse(std::string reason) {
  if (obstacle_.empty()) obstacle_ = std::move(reason);
}

int LoopSplit::producer(ValueId id) {
  const Value value = values_[id];
  return value.writer != Value::kLiveIn ? value.writer : values_[values_.current(value.reg)].writer;
}

// After a run EXEC is what it was before, so what follows does not depend on the run for that.
void LoopSplit::follow(const LinearLoop& loop, const Conditions& conditions) {
  const std::array exec{values_.current(isa::kExec), values_.current(isa::kExec + 1)};
  for (size_t index = 0; index < loop.trip.size(); ++index) {
    items_.push_back(values_.follow(loop.trip[index], static_cast<int>(index), conditions.kept[index]));
    const int run = items_.back().run = conditions.runs[index];
    if (run == Conditions::kAlways || (index + 1 < loop.trip.size() && conditions.runs[index + 1] == run)) continue;
    for (int half = 0; half < 2; ++half) values_.set_current(isa::kExec + half, exec[half]);
  }
  items_.push_back(values_.follow(loop.test, static_cast<int>(items_.size())));
}

void LoopSplit::close(Members& members, int item) {
  for (std::vector<int> work{item}; !work.empty();) {
    const int next = work.back();
    work.pop_back();
    if (next == Value::kLiveIn || members[next]) continue;
    members[next] = true;
    for (const ValueId id : items_[next].reads) work.push_back(producer(id));
    for (const ValueId id : items_[next].kept) work.push_back(producer(id));
    if (items_[next].run == Conditions::kAlways) continue;
    work.push_back(items_[next].run);
    if (items_[next + 1].run == items_[next].run) work.push_back(next + 1);
  }
}

// Why these items cannot all run ahead of the others; empty if they can.
std::string LoopSplit::objection(const Members& members) const {
  for (size_t index = 0; index < items_.size(); ++index) {
    const Item& item = items_[index].item;
    const bool has_order = uses_memory(item.instruction) || synchronises(item.instruction) || item.role == Role::fence;
    if (!members[index] || !has_order) continue;
    if (!is_reorderable_load(item.instruction)) {
      return fmt::format("the next trip's loads or exit test depend on {}, which must stay in order",
                         context_.quote(item.origin));
    }
    for (const ValuedItem& other : items_) {
      if (std::string reason = order_objection(item, other.item); !reason.empty()) return reason;
    }
  }
  return "";
}

std::string LoopSplit::order_objection(const Item& load, const Item& other) const {
  const Ordering ordering = &other == &load ? Ordering::none : context_.memory.ordering(other, load, true);
  if (ordering == Ordering::none) return "";
  const Provenance& provenance = context_.memory.provenance();
  const bool promise_helps =
      !context_.memory.has_counted_fence() &&
      (provenance.is_unwritten(load.origin) ||
       (ordering == Ordering::alias && provenance.have_other_pointers(load.origin, other.origin)));
  return fmt::format("{} {} {}{}", context_.quote(load.origin),
                     ordering == Ordering::alias ? "may read what is written by" : "may not pass",
                     context_.quote(other.origin),
                     promise_helps ? "; `restrict` pointers or --no-alias would lift that" : "");
}

std::optional<int> LoopSplit::reader_in(const Members& members, int load) {
  for (int index = 0; index < std::ssize(items_); ++index) {
    const auto is_loaded = [&](ValueId id) { return producer(id) == load; };
    if (members[index] && std::ranges::any_of(items_[index].reads, is_loaded)) return index;
  }
  return std::nullopt;
}

// The obstacle that it keeps is that of the load with the longest wait.
void LoopSplit::take_loads() {
  int longest_held = -1;
  for (int load = 0; load < std::ssize(items_); ++load) {
    if (front_[load] || !is_reorderable_load(items_[load].item.instruction)) continue;
    Members trial = front_;
    close(trial, load);
    std::string reason = objection(trial);
    if (const std::optional<int> reader = reader_in(trial, load); reader && reason.empty()) {
      const bool is_in_run = items_[load].run != Conditions::kAlways && items_[load].run == items_[*reader].run;
      reason = fmt::format(fmt::runtime(is_in_run ? "{} is under the same condition as {}, which uses it"
                                                  : "the next address of {} depends on its own result, through {}"),
                           context_.quote(items_[load].item.origin), context_.quote(items_[*reader].item.origin));
    }
    const auto is_fixed = [&](ValueId id) { return values_[id].fixed && values_[id].reg >= isa::kFirstVgpr; };
    if (reason.empty() && std::ranges::any_of(items_[load].writes, is_fixed)) {
      reason = fmt::format("the result of {} is read across lanes, so it cannot take other registers",
                           context_.quote(items_[load].item.origin));
    }
    if (reason.empty()) {
      front_ = std::move(trial);
    } else if (const int latency = context_.step(items_[load].item).memory.latency; latency > longest_held) {
      longest_held = latency;
      obstacle_ = std::move(reason);
    }
  }
}

void LoopSplit::take_flag_writers() {
  for (int index = 0; index < std::ssize(items_); ++index) {
    if (std::ranges::none_of(items_[index].writes, [&](ValueId id) { return is_flag(values_[id].reg); })) continue;
    Members slice(items_.size());
    close(slice, index);
    bool needs_memory = false;
    for (size_t other = 0; other < items_.size(); ++other) {
      needs_memory |= slice[other] && uses_memory(items_[other].item.instruction);
    }
    if (!needs_memory) close(front_, index);
  }
}

// SCC, VCC and M0 have no buffers, so whatever reads the front's must be in the front.
bool LoopSplit::take_flag_readers() {
  for (int index = 0; index < std::ssize(items_); ++index) {
    const auto is_front_flag = [&](ValueId id) {
      const int writer = producer(id);
      return is_flag(values_[id].reg) && writer != Value::kLiveIn && front_[writer];
    };
    if (front_[index] || std::ranges::none_of(items_[index].reads, is_front_flag)) continue;
    close(front_, index);
    index = -1;
  }
  std::string reason = objection(front_);
  if (reason.empty()) return true;
  obstacle_ = std::move(reason);
  return false;
}

}  // namespace gcnsim::scheduler
