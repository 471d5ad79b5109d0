// Renames values that live and die within one block. A vector value must also stay under one EXEC, so that the lanes
// that are off never see the change. Each register has a timetable of the values that it holds, and groups of values
// move one at a time into gaps, so the code is right after every step. Spreading seeks the widest gaps, which frees
// the scheduler; gathering then undoes each renaming that the schedule did not use.
// Data may move between VGPRs and AGPRs, and a mask from VCC to a pair of SGPRs.
#include "scheduler/passes/rename.hpp"

#include <algorithm>
#include <climits>
#include <map>

#include "scheduler/analysis/liveness.hpp"
#include "scheduler/analysis/values.hpp"
#include "scheduler/emit/descriptor.hpp"
#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

// Item i reads at time 2i and writes at 2i + 1.
using Time = int;
constexpr Time kWideGap = 2 * 96;
constexpr int kStoreShadow = 2;       // items after a wide store that may not overwrite its data
constexpr int kGfx6StoreShadow = 16;  // gfx6 needs a wait instead

class BlockRenamer {
 public:
  BlockRenamer(const KernelContext& context, const Block& block, const Live& live_out,
               const isa::RegisterCounts& budget, bool moves_vcc)
      : context_(context), values_(context, moves_vcc), budget_(budget), timetables_(isa::kRegisterCount) {
    std::map<size_t, RegisterSet> live_at_exec_writes;
    Live live = live_out;
    for (size_t index = block.items.size(); index-- > 0;) {
      live.step_back(block.items[index].instruction, context.runs_on_all_lanes(block.items[index]));
      if (writes_exec(block.items[index].instruction)) live_at_exec_writes[index] = live.active;
    }
    for (size_t index = 0; index < block.items.size(); ++index) {
      if (const auto found = live_at_exec_writes.find(index); found != live_at_exec_writes.end()) {
        fix_live(found->second, isa::kFirstVgpr, 2 * index);
      }
      items_.push_back(values_.follow(block.items[index], index));
      values_.group_operands(items_.back());
      note_times(block, index);
    }
    fix_live(live_out.any(), 0, 2 * block.items.size() + kWideGap);
    for (ValueId id = 0; id < std::ssize(spans_); ++id) {
      places_.push_back(values_[id].reg);
      enter(id);
    }
    for (std::vector<ValueId>& group : values_.groups()) {
      const auto stays = [&](ValueId id) { return values_[id].fixed || values_[id].writer == Value::kLiveIn; };
      if (std::ranges::none_of(group, stays)) groups_.push_back(std::move(group));
    }
  }

  void spread() {
    for (const std::vector<ValueId>& group : groups_) {
      move_to_best(group, [&](int shift, Gaps gaps) {
        return std::pair(2 * gaps.before + gaps.after, shift == 0 ? INT_MAX : -shift);
      });
    }
  }

  void gather() {
    constexpr int kRounds = 3;  // one value going home can make room for another
    for (int round = 0; round < kRounds; ++round) {
      for (const std::vector<ValueId>& group : groups_) {
        const std::optional<int> home = shift_home(group.front());
        if (home == 0) continue;
        const bool compacts = round == kRounds - 1;
        move_to_best(group, [&](int shift, Gaps /*gaps*/) {
          return std::pair(shift == home ? 1 : 0, compacts ? -shift : -std::abs(shift));
        });
      }
    }
  }

  std::vector<Item> items() const {
    std::vector<Item> result;
    result.reserve(items_.size());
    for (const ValuedItem& item : items_) {
      result.push_back(relocated(context_, item, [&](ValueId id) { return places_[id]; }));
    }
    return result;
  }

 private:
  // Within the guards, another value in the same register would cost a wait or a nop.
  struct Span {
    Time begin = -kWideGap;
    Time end = -kWideGap;
    Time guard_begin = -kWideGap;
    Time guard_end = -kWideGap;
  };
  struct Gaps {
    Time before = kWideGap;
    Time after = kWideGap;
  };

  void extend(ValueId id, Time end, Time guard_end) {
    spans_.resize(values_.size());
    spans_[id].end = std::max(spans_[id].end, end);
    spans_[id].guard_end = std::max(spans_[id].guard_end, guard_end);
  }

  void fix_live(const RegisterSet& live, isa::Register first, Time time) {
    for (isa::Register reg = first; reg < isa::kRegisterCount; ++reg) {
      if (!live[reg]) continue;
      const ValueId id = values_.current(reg);
      values_[id].fixed = true;
      extend(id, time, time);
    }
  }

  void note_times(const Block& block, int index) {
    const isa::Instruction& instruction = block.items[index].instruction;
    const isa::Unit unit = instruction.opcode->unit;
    int first = index;
    int last = index;
    if (context_.target().may_replay() && (unit == isa::Unit::vmem || unit == isa::Unit::smem)) {
      constexpr int kLongestClause = 32;
      const auto joins = [&](int other) {
        return other >= 0 && other < std::ssize(block.items) && std::abs(other - index) < kLongestClause &&
               block.items[other].instruction.opcode->unit == unit;
      };
      while (joins(first - 1)) --first;
      while (joins(last + 1)) ++last;
    }
    Time guard_end = first == last ? 2 * index : 2 * last + 1;
    // An MFMA still reads its factors as it starts to write.
    if (instruction.passes != 0) guard_end = 2 * index + 1;
    if (unit == isa::Unit::vmem && writes_memory(instruction)) {
      const int shadow = context_.target().features().stores_use_expcnt ? kGfx6StoreShadow
                         : instruction.store_data().range.count > 2     ? kStoreShadow
                                                                        : 0;
      guard_end = std::max(guard_end, 2 * (index + shadow) + 1);
    }
    for (const ValueId id : items_[index].reads) extend(id, 2 * index, guard_end);
    for (const ValueId id : items_[index].writes) {
      extend(id, 2 * index + 1, 2 * index + 1);
      spans_[id].begin = 2 * index + 1;
      spans_[id].guard_begin = first == last ? 2 * index + 1 : 2 * first;
    }
  }

  void enter(ValueId id) { timetables_[places_[id]].emplace(spans_[id].begin, id); }

  // The free time around the group if it moved by `shift`; empty if it does not fit there.
  std::optional<Gaps> gaps_at(std::span<const ValueId> group, int shift) const {
    Gaps gaps;
    for (const ValueId id : group) {
      const Span& own = spans_[id];
      const std::map<Time, ValueId>& timetable = timetables_[places_[id] + shift];
      const auto next = timetable.lower_bound(own.begin);
      if (next != timetable.end()) {
        const Span& other = spans_[next->second];
        gaps.after = std::min({gaps.after, other.begin - own.guard_end, other.guard_begin - own.end});
      }
      if (next != timetable.begin()) {
        const Span& other = spans_[std::prev(next)->second];
        gaps.before = std::min({gaps.before, own.begin - other.guard_end, own.guard_begin - other.end});
      }
      if (shift != 0 && (gaps.before <= 0 || gaps.after <= 0)) return std::nullopt;
    }
    return gaps;
  }

  template <typename Score>
  void move_to_best(std::span<const ValueId> group, Score score) {
    for (const ValueId id : group) timetables_[places_[id]].erase(spans_[id].begin);
    const auto [lowest, highest] = std::ranges::minmax(group, {}, [&](ValueId id) { return places_[id]; });
    std::vector<int> shifts = values_.shifts_for(group, places_[lowest], places_[highest], budget_);
    if (const std::optional<int> home = shift_home(lowest); home == isa::kVcc - places_[lowest])
      shifts.push_back(*home);
    int best = 0;
    auto best_score = score(0, *gaps_at(group, 0));
    for (const int shift : shifts) {
      const std::optional<Gaps> gaps = gaps_at(group, shift);
      if (!gaps || score(shift, *gaps) <= best_score) continue;
      best = shift;
      best_score = score(shift, *gaps);
    }
    for (const ValueId id : group) {
      places_[id] += best;
      enter(id);
    }
  }

  // How far the value is from the register that the input gave it.
  std::optional<int> shift_home(ValueId id) {
    const ValuedItem& writer = items_[values_[id].writer];
    if (writer.item.origin == isa::kNoInstruction) return std::nullopt;
    size_t dword = std::ranges::find(writer.writes, id) - writer.writes.begin();
    for (const isa::RegisterRange range : context_.program.code[writer.item.origin].writes) {
      if (dword < range.count) return static_cast<int>(range.first + dword) - places_[id];
      dword -= range.count;
    }
    return std::nullopt;
  }

  const KernelContext& context_;
  ValueTable values_;
  isa::RegisterCounts budget_;
  std::vector<ValuedItem> items_;
  std::vector<Span> spans_;                          // by value
  std::vector<isa::Register> places_;                // by value
  std::vector<std::map<Time, ValueId>> timetables_;  // by register
  std::vector<std::vector<ValueId>> groups_;         // that may move, in the order of their first writes
};

void rename_blocks(const KernelContext& context, Code& code, const isa::RegisterCounts& budget,
                   const RenamingOf& renaming_of, void (BlockRenamer::*policy)()) {
  const Liveness liveness(context, code);
  for (uint32_t index = 0; index < code.blocks.size(); ++index) {
    Block& block = code.blocks[index];
    const Renaming renaming = renaming_of(block.part);
    if (block.frozen || renaming == Renaming::none) continue;
    BlockRenamer renamer(context, block, liveness.out(index), budget, renaming == Renaming::with_vcc);
    (renamer.*policy)();
    block.items = renamer.items();
  }
}

}  // namespace

void spread_registers(const KernelContext& context, Code& code, const isa::RegisterCounts& budget,
                      const RenamingOf& renaming_of) {
  rename_blocks(context, code, budget, renaming_of, &BlockRenamer::spread);
}

void gather_registers(const KernelContext& context, Code& code, const RenamingOf& renaming_of) {
  rename_blocks(context, code, registers_used(context.kernel, code), renaming_of, &BlockRenamer::gather);
}

}  // namespace gcnsim::scheduler
