// Where a load and a store advance by the same step, their distance is the same in every trip. So no trip count is
// needed: the first trip's stores are held against the loads of the next few. Only the addresses' low dwords are
// compared, which is enough to tell them apart. The same pointer may pass too, as in `y[i] += x[i]`.

#include "scheduler/passes/overlap_test.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "isa/address_bounds.hpp"
#include "scheduler/analysis/strides.hpp"
#include "scheduler/analysis/values.hpp"
#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

using isa::Mnemonic;

constexpr size_t kMostPairs = 6;
constexpr uint32_t kWidestSpread = 0x3fff'ffff;  // so that no sum with it wraps

// Accesses that differ only in their constant offsets.
struct Stream {
  int32_t begin = INT32_MAX;
  int32_t end = INT32_MIN;

  void cover(const Item& item, const Stride& stride) {
    const isa::ByteSpan span = *isa::bytes_reached(item.instruction);
    begin = std::min(begin, span.begin + static_cast<int32_t>(stride.first.constant));
    end = std::max(end, span.end + static_cast<int32_t>(stride.first.constant));
  }
  uint32_t size() const { return end - begin; }
};

struct Pair {
  Stream stores;
  Stream loads;
  bool within_trip = false;  // a load follows a store
};

using Pairs = std::map<std::pair<Stride, Stride>, Pair>;  // by the stores' stride and the loads', without constants

Stride without_constant(Stride stride) {
  stride.first.constant = 0;
  return stride;
}

// Marks each load whose every store in the way keeps the same distance from it.
Pairs find_pairs(const KernelContext& context, LinearLoop& loop) {
  const std::map<size_t, Stride> strides = find_strides(loop);
  Pairs pairs;
  for (const auto& [index, stride] : strides) {
    Item& load = loop.trip[index];
    if (!is_reorderable_load(load.instruction) || stride.step == LinearForm()) continue;
    Pairs grown = pairs;
    bool has_store = false;
    bool is_testable = true;
    for (size_t other = 0; other < loop.trip.size() && is_testable; ++other) {
      const Ordering ordering = context.memory.ordering(loop.trip[other], load, true);
      if (ordering == Ordering::none) continue;
      const auto store = strides.find(other);
      is_testable = ordering == Ordering::alias && store != strides.end() && store->second.step == stride.step;
      if (!is_testable) break;
      Pair& pair = grown[{without_constant(store->second), without_constant(stride)}];
      pair.stores.cover(loop.trip[other], store->second);
      pair.loads.cover(load, stride);
      pair.within_trip |= other < index;
      has_store = true;
    }
    load.is_guarded = has_store && is_testable && grown.size() <= kMostPairs;
    if (load.is_guarded) pairs = std::move(grown);
  }
  return pairs;
}

class TestWriter {
 public:
  TestWriter(const KernelContext& context, RegisterSet taken, const isa::RegisterCounts& budget) : context_(context) {
    const auto name = [&](std::optional<isa::RegisterRange> range) {
      has_registers_ &= range.has_value();
      return range ? isa::to_string(*range) : "";
    };
    for (std::string* pair : {&failed_, &outcome_}) *pair = name(take_sgprs(taken, budget, 2));
    for (std::string* one : {&last_lane_, &start_, &spread_, &step_, &sum_, &factor_})
      *one = name(take_sgprs(taken, budget, 1));
    for (std::string* vector : {&address_, &product_}) *vector = name(take_vgpr(taken, budget));
  }

  std::vector<Item> write(const Pairs& pairs, int trips) {
    if (!has_registers_) return {};
    emit(Mnemonic::s_mov_b64, failed_, 0);
    emit(Mnemonic::s_flbit_i32_b64, last_lane_, "exec");
    emit(Mnemonic::s_sub_u32, last_lane_, 63, last_lane_);
    for (const auto& [strides, pair] : pairs) {
      // All the stores lie between those of the first and the last lane.
      set_lanes(strides.first.first);
      emit(Mnemonic::v_readfirstlane_b32, start_, address_);
      emit(Mnemonic::v_readlane_b32, spread_, address_, last_lane_);
      emit(Mnemonic::s_sub_u32, spread_, spread_, start_);
      emit(Mnemonic::s_and_b32, spread_, spread_, kWidestSpread);
      emit(Mnemonic::s_sub_u32, sum_, 0, start_);
      add_to_lanes(sum_);
      fail_if_below(spread_, address_);
      // No load of the next trips reaches into them.
      set_lanes(strides.second.first);
      set_scalar(strides.second.step, step_);
      emit(Mnemonic::s_sub_u32, sum_, pair.loads.end - 1 - pair.stores.begin, start_);
      add_to_lanes(sum_);
      emit(Mnemonic::s_add_u32, spread_, spread_, pair.stores.size() + pair.loads.size() - 1);
      for (int later = 0; later <= trips; ++later) {
        if (later > 0) add_to_lanes(step_);
        if (later > 0 || pair.within_trip) fail_if_below(address_, spread_);
      }
    }
    return std::move(items_);
  }

 private:
  template <typename... Operands>
  void emit(Mnemonic mnemonic, const Operands&... operands) {
    const std::array texts{fmt::to_string(operands)...};
    items_.push_back(context_.builder().make(mnemonic, fmt::to_string(fmt::join(texts, ", "))));
  }

  // Before gfx9, an addition has a carry.
  void add_to_lanes(const std::string& addend, const std::string& other = "") {
    const isa::Features& features = context_.target().features();
    const std::string& augend = other.empty() ? address_ : other;
    if (features.packed_math) return emit(Mnemonic::v_add_u32, address_, addend, augend);
    emit(features.gcn3_encodings ? Mnemonic::v_add_u32 : Mnemonic::v_add_i32, address_, outcome_, addend, augend);
  }

  // The scalar terms alone.
  void set_scalar(const LinearForm& form, const std::string& result) {
    emit(Mnemonic::s_mov_b32, result, form.constant);
    for (const auto& [reg, factor] : form.factors) {
      if (reg >= isa::kFirstVgpr) continue;
      if (factor != 1) emit(Mnemonic::s_mul_i32, factor_, isa::to_string({reg, 1}), factor);
      emit(Mnemonic::s_add_u32, result, result, factor != 1 ? factor_ : isa::to_string({reg, 1}));
    }
  }

  void set_lanes(const LinearForm& form) {
    set_scalar(form, sum_);
    bool is_set = false;
    for (const auto& [reg, factor] : form.factors) {
      if (reg < isa::kFirstVgpr) continue;
      if (factor != 1) {
        emit(Mnemonic::s_mov_b32, factor_, factor);
        emit(Mnemonic::v_mul_lo_u32, product_, isa::to_string({reg, 1}), factor_);
      }
      add_to_lanes(std::exchange(is_set, true) ? address_ : sum_, factor != 1 ? product_ : isa::to_string({reg, 1}));
    }
    if (!is_set) emit(Mnemonic::v_mov_b32, address_, sum_);
  }

  void fail_if_below(const std::string& left, const std::string& right) {
    emit(Mnemonic::v_cmp_lt_u32, outcome_, left, right);
    emit(Mnemonic::s_or_b64, failed_, failed_, outcome_);
  }

  const KernelContext& context_;
  bool has_registers_ = true;
  std::string failed_, outcome_;
  std::string last_lane_, start_, spread_, step_, sum_, factor_;
  std::string address_, product_;
  std::vector<Item> items_;
};

}  // namespace

std::vector<Item> make_overlap_test(const KernelContext& context, LinearLoop& loop, int trips,
                                    const isa::RegisterCounts& budget) {
  if (loop.ways > 1 || loop.live_in.active[isa::kScc]) return {};
  LinearLoop marked = loop;
  const Pairs pairs = find_pairs(context, marked);
  if (pairs.empty()) return {};
  std::vector<Item> test = TestWriter(context, loop.live_in.any(), budget).write(pairs, trips);
  if (!test.empty()) loop = std::move(marked);
  return test;
}

}  // namespace gcnsim::scheduler
