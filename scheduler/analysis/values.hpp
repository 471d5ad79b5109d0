#pragma once

#include <array>
#include <boost/pending/disjoint_sets.hpp>
#include <boost/property_map/vector_property_map.hpp>
#include <functional>
#include <span>
#include <vector>

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/register_set.hpp"

namespace gcnsim::scheduler {

using ValueId = int;
constexpr ValueId kNoValue = -1;

// One dword that a register holds for a while.
struct Value {
  static constexpr int kLiveIn = -1;

  isa::Register reg = 0;
  int writer = kLiveIn;    // an index into the items
  bool fixed = false;      // it cannot be given another register
  bool fits_agpr = false;  // all that write or read it could do so in an AGPR as well
};

// An item, with the value of each dword in its `reads` and `writes`, in their order.
struct ValuedItem {
  Item item;
  std::vector<ValueId> reads;
  std::vector<ValueId> writes;
  std::vector<ValueId> kept;  // what its registers held, and may still hold, since it runs under a condition
  int run = -1;               // see Conditions
};

// A numbered SGPR, a VGPR or an AGPR.
bool is_general(isa::Register reg);

// The lowest registers within the budget that are not taken. They then are. `count` is 1 or 2.
std::optional<isa::RegisterRange> take_sgprs(RegisterSet& taken, const isa::RegisterCounts& budget, uint8_t count);
std::optional<isa::RegisterRange> take_vgpr(RegisterSet& taken, const isa::RegisterCounts& budget);

// Calls `visit` with the values of each range of the list in turn.
template <typename Values, typename Visit>
void for_each_range(const isa::RegisterList& list, Values& values, Visit visit) {
  size_t first = 0;
  for (const isa::RegisterRange range : list) {
    visit(std::span(values).subspan(first, range.count));
    first += range.count;
  }
}

// The data flow of straight-line code, apart from the registers that carry it. Values that one operand holds side by
// side form a group, which can only move as a whole.
class ValueTable {
 public:
  explicit ValueTable(const KernelContext& context, bool moves_vcc = false) : context_(context), moves_vcc_(moves_vcc) {
    current_.fill(kNoValue);
  }

  // The next item, whose index is `position`.
  ValuedItem follow(const Item& item, int position, const RegisterSet& kept = {});
  // What the register holds now.
  ValueId current(isa::Register reg);
  void set_current(isa::Register reg, ValueId id) { current_[reg] = id; }
  ValueId add(Value value);

  size_t size() const { return values_.size(); }
  Value& operator[](ValueId id) { return values_[id]; }

  void group_operands(const ValuedItem& item);
  ValueId group_of(ValueId id) { return groups_.find_set(id); }
  // The members of each group, in the order of their first values.
  std::vector<std::vector<ValueId>> groups();
  // The distances by which a group that lies from `lowest` to `highest` can move within a budget: VGPRs before
  // AGPRs, and upward.
  std::vector<int> shifts_for(std::span<const ValueId> group, int lowest, int highest,
                              const isa::RegisterCounts& budget);
  // The first of those at which none of its registers is taken. They then are.
  std::optional<int> take_registers(std::span<const ValueId> group, RegisterSet& taken,
                                    const isa::RegisterCounts& budget);
  // A group moves by a multiple of this many registers.
  int alignment(ValueId group) const { return alignments_[group]; }

 private:
  bool can_take_other_registers(const Item& item, isa::RegisterRange range) const;
  bool can_take_agprs(const isa::Instruction& instruction, isa::RegisterRange range) const;
  void unite(ValueId first, ValueId second);

  const KernelContext& context_;
  bool moves_vcc_;
  std::vector<Value> values_;
  boost::disjoint_sets<boost::vector_property_map<int>, boost::vector_property_map<ValueId>> groups_{
      boost::vector_property_map<int>(), boost::vector_property_map<ValueId>()};
  std::vector<int> alignments_;
  std::array<ValueId, isa::kRegisterCount> current_{};
};

// The item with each value in the register that `place` gives for it.
Item relocated(const KernelContext& context, const ValuedItem& item,
               const std::function<isa::Register(ValueId)>& place);

}  // namespace gcnsim::scheduler
