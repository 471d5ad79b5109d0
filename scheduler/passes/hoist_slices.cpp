// A slice is an instruction with all that it needs from its own block. A load moves only to where it would surely have
// run later, so it cannot fault where the input would not. Arithmetic may also run on paths and lanes that do not need
// it. Each slice is tried on the registers that it has and then on free ones, and refused if any value would be lost.

#include "scheduler/passes/hoist_slices.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>

#include "scheduler/analysis/lane_samples.hpp"
#include "scheduler/analysis/liveness.hpp"
#include "scheduler/analysis/loops.hpp"
#include "scheduler/analysis/values.hpp"
#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr size_t kFarthestItem = 160;  // from the start of its block
constexpr size_t kMostPassedItems = 2000;
constexpr double kLeastShare = 0.5;  // of the upper block's runs that reach the lower
constexpr double kCyclesForAFiller = 8;

// Where the code that decides the block's branch, and sets EXEC for what follows, begins.
size_t start_of_tail(const Block& block) {
  size_t start = block.body_end();
  const auto take_writer = [&](isa::RegisterRange range) {
    const auto writer = std::find_if(block.items.rbegin(), block.items.rend(),
                                     [&](const Item& item) { return item.instruction.writes.overlaps(range); });
    if (writer != block.items.rend()) start = std::min<size_t>(start, block.items.rend() - writer - 1);
  };
  if (start == block.items.size()) return start;
  for (const isa::RegisterRange tested : block.items.back().instruction.reads) take_writer(tested);
  return start;
}

// After a loop that lanes leave one by one, the proof does not know that EXEC comes back to what it was.
bool has_loop_on_exec(const Code& code, std::span<const uint32_t> blocks) {
  return std::ranges::any_of(blocks, [&](uint32_t index) {
    const Block& block = code.blocks[index];
    const auto goes_back = [&](uint32_t next) { return next <= index && std::ranges::binary_search(blocks, next); };
    return std::ranges::any_of(block.successors, goes_back) &&
           std::ranges::any_of(block.items, writes_exec, &Item::instruction);
  });
}

// The moves from one block into its dominator.
class SliceHoister {
 public:
  SliceHoister(const KernelContext& context, const Code& code, uint32_t upper, std::span<const uint32_t> between,
               uint32_t lower, const RegisterSet& live_at_place, const RegisterSet& live_out,
               const isa::RegisterCounts& budget)
      : context_(context), values_(context), live_at_place_(live_at_place), live_out_(live_out), budget_(budget) {
    const Block& above = code.blocks[upper];
    const size_t place = start_of_tail(above);
    LaneSamples samples;
    for (const Item& item : std::span(above.items).first(place)) {
      samples.step(item.instruction);
      if (uses_memory(item.instruction) || (touched_by(item) & late_).any()) add(late_, item.instruction.writes);
    }
    late_.reset(isa::kScc);
    const LaneSample exec_at_place = samples.exec();
    for (const Item& item : std::span(above.items).subspan(place)) passed_.push_back(&item);
    const auto stays_inside = [&](uint32_t index) {
      const auto is_inside = [&](uint32_t next) { return next == lower || std::ranges::binary_search(between, next); };
      return !code.blocks[index].may_finish && std::ranges::all_of(code.blocks[index].successors, is_inside);
    };
    always_follows_ = stays_inside(upper) && std::ranges::all_of(between, stays_inside);
    for (const uint32_t index : between) {
      for (const Item& item : code.blocks[index].items) passed_.push_back(&item);
    }
    for (const Item* item : passed_) {
      samples.step(item->instruction);
      add(overwritten_, item->instruction.writes);
      taken_ |= touched_by(*item);
    }
    const bool loses_track = has_loop_on_exec(code, between);
    for (const Item& item : code.blocks[lower].items) {
      lanes_.push_back(loses_track                                ? Lanes::other
                       : samples.exec() == exec_at_place          ? Lanes::same
                       : (samples.exec() & ~exec_at_place).none() ? Lanes::fewer
                                                                  : Lanes::other);
      samples.step(item.instruction);
      items_.push_back(values_.follow(item, static_cast<int>(items_.size())));
      values_.group_operands(items_.back());
      taken_ |= touched_by(item);
    }
    taken_ |= live_at_place | live_out;
    hoisted_.resize(items_.size());
    shifts_.resize(values_.size());
    for (std::vector<ValueId>& group : values_.groups()) groups_[values_.group_of(group.front())] = std::move(group);
  }

  void choose(int fillers) {
    const auto is_pinned = [](const Item* item) { return item->role == Role::pinned; };
    if (passed_.size() > kMostPassedItems || std::ranges::any_of(passed_, is_pinned)) return;
    size_t end = 0;
    while (end < std::min(items_.size(), kFarthestItem) && items_[end].item.moves()) ++end;
    for (size_t index = 0; index < end && always_follows_; ++index) {
      if (uses_memory(items_[index].item.instruction)) try_slice(index, false);
    }
    for (size_t index = 0; index < end && fillers > 0; ++index) fillers -= try_slice(index, true) ? 1 : 0;
  }

  // Returns the registers that the moved items write.
  RegisterSet move(Block& upper, Block& lower) {
    std::vector<Item> moved;
    RegisterSet written;
    lower.items.clear();
    for (size_t index = 0; index < items_.size(); ++index) {
      const Item item = relocated(context_, items_[index], [&](ValueId id) { return place_of(id); });
      if (hoisted_[index]) add(written, item.instruction.writes);
      (hoisted_[index] ? moved : lower.items).push_back(item);
    }
    upper.items.insert(upper.items.begin() + start_of_tail(upper), moved.begin(), moved.end());
    return written;
  }

  int count() const { return static_cast<int>(std::ranges::count(hoisted_, true)); }

 private:
  enum class Lanes : uint8_t { same, fewer, other };  // than at the place that it would move to

  isa::Register place_of(ValueId id) { return values_[id].reg + shifts_[id]; }

  bool may_move(size_t index, bool fills) const {
    const Item& item = items_[index].item;
    const isa::Instruction& instruction = item.instruction;
    if (item.role != Role::movable || writes_exec(instruction) || instruction.opcode->has(isa::kGetsHardwareRegister)) {
      return false;
    }
    if (fills &&
        (uses_memory(instruction) || instruction.passes != 0 ||
         std::ranges::any_of(instruction.reads, [&](isa::RegisterRange own) { return intersects(late_, own); }))) {
      return false;
    }
    // More lanes than it had do no harm to a result that each lane keeps for itself.
    const bool is_lane_wise = instruction.opcode->unit == isa::Unit::valu && !crosses_lanes(instruction) &&
                              std::ranges::all_of(instruction.writes, &isa::RegisterRange::is_vector);
    const bool needs_exec = instruction.reads.overlaps(kExecPair);
    if (needs_exec && lanes_[index] != Lanes::same && !(lanes_[index] == Lanes::fewer && is_lane_wise)) return false;
    if (instruction.opcode->unit == isa::Unit::valu || instruction.opcode->unit == isa::Unit::salu) return true;
    // The proof could not tell it from a load just like it.
    const auto holds_back = [&](const Item& other) {
      const bool is_alike = other.instruction.opcode == instruction.opcode &&
                            other.instruction.immediate == instruction.immediate &&
                            std::ranges::equal(other.instruction.reads, instruction.reads) &&
                            !other.instruction.reads.overlaps(kExecPair);
      return is_alike || context_.memory.ordering(other, item) != Ordering::none;
    };
    return is_reorderable_load(instruction) && instruction.opcode->access != isa::Access::permute &&
           std::ranges::none_of(passed_, [&](const Item* other) { return holds_back(*other); }) &&
           std::ranges::none_of(std::span(items_).first(index), holds_back, &ValuedItem::item);
  }

  bool try_slice(size_t seed, bool fills) {
    if (hoisted_[seed]) return false;
    const auto before = std::tuple(hoisted_, shifts_, taken_);
    std::vector<size_t> slice;
    bool is_possible = true;
    for (std::vector<int> work{static_cast<int>(seed)}; !work.empty() && is_possible;) {
      const int index = work.back();
      work.pop_back();
      if (index == Value::kLiveIn || hoisted_[index]) continue;
      hoisted_[index] = true;
      slice.push_back(index);
      is_possible = may_move(index, fills);
      for (const ValueId id : items_[index].reads) {
        const int writer = kExecPair.contains(values_[id].reg) ? Value::kLiveIn : values_[id].writer;
        // What needs a load's result would only move the wait up.
        is_possible &= writer == Value::kLiveIn || !uses_memory(items_[writer].item.instruction);
        work.push_back(writer);
      }
    }
    if (is_possible && !keeps_values()) {
      for (const size_t index : slice) find_free_registers(index);
      is_possible = keeps_values();
    }
    if (!is_possible) std::tie(hoisted_, shifts_, taken_) = before;
    return is_possible;
  }

  void find_free_registers(size_t index) {
    for (const ValueId result : items_[index].writes) {
      const std::vector<ValueId>& group = groups_.at(values_.group_of(result));
      const auto stays = [&](ValueId id) {
        return values_[id].fixed || values_[id].writer == Value::kLiveIn || shifts_[id] != 0 || is_live_out(id) ||
               (values_[id].reg >= isa::kFirstVgpr && outlives_exec(id));
      };
      if (std::ranges::any_of(group, stays)) continue;
      const int shift = values_.take_registers(group, taken_, budget_).value_or(0);
      for (const ValueId id : group) shifts_[id] = shift;
    }
  }

  bool is_live_out(ValueId id) { return live_out_[values_[id].reg] && values_.current(values_[id].reg) == id; }

  // Lanes that are off may then keep it, or show what it left alone.
  bool outlives_exec(ValueId id) {
    return std::ranges::any_of(std::span(items_).subspan(values_[id].writer), writes_exec,
                               [](const ValuedItem& own) { return own.item.instruction; });
  }

  // Runs the new order, and tracks which value each register holds.
  bool keeps_values() {
    constexpr ValueId kOverwritten = -2;
    std::map<isa::Register, ValueId> held;
    const auto holds = [&](ValueId id) {
      const auto found = held.find(place_of(id));
      if (values_[id].writer != Value::kLiveIn) return found != held.end() && found->second == id;
      return found == held.end() || found->second == kOverwritten;
    };
    for (const bool is_hoisted : {true, false}) {
      for (size_t index = 0; index < items_.size(); ++index) {
        if (hoisted_[index] != is_hoisted) continue;
        for (const ValueId id : items_[index].reads) {
          if (kExecPair.contains(values_[id].reg)) continue;
          const bool is_early = is_hoisted && values_[id].writer == Value::kLiveIn && overwritten_[values_[id].reg];
          if (is_early || !holds(id)) return false;
        }
        for (const ValueId id : items_[index].writes) {
          if (is_hoisted && live_at_place_[place_of(id)]) return false;
          // A later write may reach only some lanes, so the order of the writes to a register must stay too.
          const auto last = held.find(place_of(id));
          if (last != held.end() && last->second >= 0 && last->second > id) return false;
          held[place_of(id)] = id;
        }
      }
      for (auto& [reg, id] : held) {
        if (is_hoisted && overwritten_[reg]) id = kOverwritten;
      }
    }
    for (ValueId id = 0; id < std::ssize(shifts_); ++id) {
      if (is_live_out(id) && !holds(id)) return false;
    }
    return true;
  }

  const KernelContext& context_;
  ValueTable values_;
  RegisterSet live_at_place_;
  RegisterSet live_out_;
  isa::RegisterCounts budget_;
  bool always_follows_ = false;
  std::vector<const Item*> passed_;
  RegisterSet overwritten_;  // by those
  RegisterSet late_;         // the upper block's results that wait for its loads
  RegisterSet taken_;
  std::vector<ValuedItem> items_;
  std::vector<Lanes> lanes_;
  std::map<ValueId, std::vector<ValueId>> groups_;
  std::vector<bool> hoisted_;
  std::vector<int> shifts_;  // by value
};

// How many instructions fit into the block's waits for memory.
int room_in(const KernelContext& context, const Block& block) {
  if (!context.run || block.weight == 0) return 0;
  double cycles = 0;
  for (const Item& item : block.items) {
    if (item.origin == isa::kNoInstruction || item.origin <= context.kernel.begin) continue;
    const uint32_t above = item.origin - 1;
    if (is_wait(context.program.code[above])) cycles += static_cast<double>(context.run->line(above).stalls.total());
  }
  return static_cast<int>(cycles / block.weight / kCyclesForAFiller);
}

}  // namespace

int hoist_slices(const KernelContext& context, Code& code, const isa::RegisterCounts& budget) {
  if (code.entries.size() != 1 || context.has_opaque_registers || context.memory.has_counted_fence() ||
      context.target().features().scalar_loads_spoil_vccz) {
    return 0;
  }
  const LoopNest nest(code);
  const Liveness liveness(context, code);
  // Results of what has moved are live further up than `liveness` knows.
  std::vector<RegisterSet> reserved(code.blocks.size());
  int moved = 0;
  for (uint32_t lower = code.blocks.size(); lower-- > 0;) {
    uint32_t upper = nest.immediate_dominator(lower).value_or(lower);
    // A loop is passed as a whole.
    while (upper != lower && nest.depth(upper) > nest.depth(lower))
      upper = nest.immediate_dominator(upper).value_or(lower);
    Block& above = code.blocks[upper];
    Block& block = code.blocks[lower];
    if (upper >= lower || above.frozen || block.frozen || block.items.empty() || block.weight == 0 ||
        nest.depth(upper) != nest.depth(lower) || block.weight < kLeastShare * above.weight) {
      continue;
    }
    std::optional<std::vector<uint32_t>> between = blocks_between(code, upper, lower);
    if (!between || (start_of_tail(above) > 0 && above.items[start_of_tail(above) - 1].role == Role::pinned)) continue;
    std::ranges::sort(*between);
    Live live = liveness.out(upper);
    for (size_t index = above.items.size(); index-- > start_of_tail(above);)
      live.step_back(above.items[index].instruction);
    RegisterSet in_use = live.any() | reserved[upper];
    for (const uint32_t index : *between) in_use |= reserved[index];
    SliceHoister hoister(context, code, upper, *between, lower, in_use, liveness.out(lower).any() | reserved[lower],
                         budget);
    hoister.choose(room_in(context, above));
    if (hoister.count() == 0) continue;
    const RegisterSet written = hoister.move(above, block);
    reserved[upper] |= written;
    for (const uint32_t index : *between) reserved[index] |= written;
    moved += hoister.count();
  }
  return moved;
}

}  // namespace gcnsim::scheduler
