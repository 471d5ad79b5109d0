#pragma once

#include <array>
#include <boost/pending/disjoint_sets.hpp>
#include <boost/property_map/vector_property_map.hpp>
#include <functional>
#include <span>
#include <vector>

#include "scheduler/analysis/kernel_context.hpp"

namespace gcnsim::scheduler {

using ValueId = int;
constexpr ValueId kNoValue = -1;

// One dword that a register holds for a while.
struct Value {
  static constexpr int kLiveIn = -1;

  isa::Register reg = 0;
  int writer = kLiveIn;  // an index into the items
  bool fixed = false;    // it cannot be given another register
};

// An item, with the value of each dword in its `reads` and `writes`, in their order.
struct ValuedItem {
  Item item;
  std::vector<ValueId> reads;
  std::vector<ValueId> writes;
};

// A numbered SGPR or a VGPR.
bool is_general(isa::Register reg);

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
  explicit ValueTable(const KernelContext& context) : context_(context) { current_.fill(kNoValue); }

  // The next item, whose index is `position`.
  ValuedItem follow(const Item& item, int position);
  // What the register holds now.
  ValueId current(isa::Register reg);
  ValueId add(Value value);

  size_t size() const { return values_.size(); }
  Value& operator[](ValueId id) { return values_[id]; }

  void group_operands(const ValuedItem& item);
  ValueId group_of(ValueId id) { return groups_.find_set(id); }
  // The members of each group, in the order of their first values.
  std::vector<std::vector<ValueId>> groups();
  // A group moves by a multiple of this many registers.
  int alignment(ValueId group) const { return alignments_[group]; }

 private:
  bool can_take_other_registers(const Item& item, isa::RegisterRange range) const;
  void unite(ValueId first, ValueId second);

  const KernelContext& context_;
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
