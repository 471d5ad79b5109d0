// Decides which part of a loop can run trips ahead of the rest. The front is the exit test and the loads, with all
// that they depend on, in this trip or an earlier one; so it never waits for the back, and a trip's front runs only
// if the input would have run that trip. A load stays in the back if it must keep its order with a store or barrier,
// or if its own result leads to its next address. EXEC may change once, after the vector work, by losing lanes.
#include "scheduler/passes/loop_split.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

bool is_flag(isa::Register reg) { return !is_general(reg) && reg < isa::kFirstVgpr && !kExecPair.contains(reg); }

}  // namespace

LoopSplit::LoopSplit(const KernelContext& context, const Block& loop, bool takes_flags)
    : context_(context), values_(context), front_(loop.items.size()) {
  for (const Item& item : loop.items) {
    if (item.role == Role::pinned) {
      refuse(fmt::format("{} may not move", context.quote(item.origin)));
      return;
    }
    items_.push_back(values_.follow(item, static_cast<int>(items_.size())));
  }
  if (!check_exec()) return;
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

bool LoopSplit::check_exec() {
  for (int index = 0; index < std::ssize(items_); ++index) {
    const Item& item = items_[index].item;
    const bool too_late = divergent_ && item.role != Role::terminator && item.instruction.reads.overlaps(kExecPair);
    if (too_late || (writes_exec(item.instruction) && (divergent_ || !narrows_exec(item.instruction)))) {
      refuse(fmt::format("{} runs under another EXEC than the start of its trip", context_.quote(item.origin)));
      return false;
    }
    if (!writes_exec(item.instruction)) continue;
    divergent_ = true;
    close(front_, index);
  }
  return true;
}

void LoopSplit::close(Members& members, int item) {
  for (std::vector<int> work{item}; !work.empty();) {
    const int next = work.back();
    work.pop_back();
    if (next == Value::kLiveIn || members[next]) continue;
    members[next] = true;
    for (const ValueId id : items_[next].reads) work.push_back(producer(id));
  }
}

// Why these items cannot all run ahead of the others; empty if they can.
std::string LoopSplit::objection(const Members& members) const {
  for (size_t index = 0; index < items_.size(); ++index) {
    const Item& item = items_[index].item;
    if (!members[index] || !uses_memory(item.instruction)) continue;
    if (!is_reorderable_load(item.instruction)) {
      return fmt::format("the next trip depends on {}, which must stay in order", context_.quote(item.origin));
    }
    for (const ValuedItem& other : items_) {
      const Ordering ordering = &other.item == &item ? Ordering::none : context_.memory.ordering(other.item, item);
      if (ordering == Ordering::none) continue;
      const Provenance& provenance = context_.memory.provenance();
      const bool promise_helps =
          !context_.memory.has_counted_fence() &&
          (provenance.is_unwritten(item.origin) ||
           (ordering == Ordering::alias && provenance.have_other_pointers(item.origin, other.item.origin)));
      return fmt::format("{} {} {}{}", context_.quote(item.origin),
                         ordering == Ordering::alias ? "may read what is written by" : "may not pass",
                         context_.quote(other.item.origin),
                         promise_helps ? "; `restrict` pointers or --no-alias would lift that" : "");
    }
  }
  return "";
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
      reason = fmt::format("the next address of {} depends on its own result, through {}",
                           context_.quote(items_[load].item.origin), context_.quote(items_[*reader].item.origin));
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
