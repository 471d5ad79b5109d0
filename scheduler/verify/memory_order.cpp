// Two effects may swap if both only read, or if they cannot touch the same bytes: they address different memories,
// or go through different pointer arguments of which one is restrict. Failing that, their addresses must
// be apart in all lanes, which separation.cpp decides.
//
// Assembly does not mark which waits are fences, so completion before issue is kept wherever a fence could have asked
// for it. It is given up only where the input's wait was there for a register, and no other wave could tell.

#include "scheduler/verify/memory_order.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "isa/check/mention.hpp"
#include "isa/check/surroundings.hpp"
#include "scheduler/verify/in_flight.hpp"
#include "scheduler/verify/separation.hpp"

namespace gcnsim::scheduler::proof {
namespace {

using isa::Access;
using isa::Instruction;
using Pairs = std::set<std::pair<uint32_t, uint32_t>>;  // of input effects

enum Memories : uint8_t { kInLds = 1, kInGlobal = 2, kInScratch = 4, kInExports = 8 };

constexpr Origins kPointerOrigins = (Origins{1} << kTrackedPointers) - 1;

bool is_volatile(const Instruction& instruction) { return instruction.policy.glc || instruction.policy.sc1; }

// What an input effect may touch, and how it orders others.
struct Footing {
  uint8_t reads = 0;  // Memories
  uint8_t writes = 0;
  Origins origins = 0;
  isa::Unit unit = isa::Unit::valu;
  bool synchronises = false;
  bool is_restricted = false;  // reached only through restrict arguments
  bool is_invariant = false;   // a load of memory that nothing writes during the launch

  uint8_t touched() const { return reads | writes; }
};

// Whether one effect must be complete before another issues, given that it is in the input.
enum class Need : uint8_t { never, after_fence, always };

class MemoryOrder {
 public:
  MemoryOrder(const Routes& input, const Routes& output, const Correspondence& found, const VerifyOptions& options)
      : input_(input),
        output_(output),
        found_(found),
        options_(options),
        flat_reach_(isa::possible_flat_reach(input.program(), input.kernel(), input.flow())),
        numbers_(input.program(), input.flow()) {
    const auto& parameters = input.kernel().parameters;
    for (size_t i = 0; i < std::min<size_t>(parameters.size(), kTrackedPointers); ++i) {
      if (parameters[i].is_restrict) restricted_ |= Origins{1} << i;
    }
    if (options.no_alias) restricted_ = kPointerOrigins;
    for (const auto& [in_output, twins] : found.twins) {
      for (const uint32_t twin : twins) footings_.emplace(twin, footing(twin));
    }
    mark_invariant_loads();
    has_barrier_ = !input.kernel().is_snippet() &&
                   std::ranges::any_of(footings_, [&](const auto& entry) { return is_barrier(input, entry.first); });
  }

  bool relies_on_barriers() const { return relies_on_barriers_; }

  void prove(Values& values) {
    const Pairs swapped = swapped_pairs(values);
    const Completion in_input({input_.program(), input_.kernel()}, options_.repeats, flat_reach_,
                              [&](uint32_t index) { return numbers_.of(index); });
    Instructions effects;
    for (const auto& [index, own] : footings_) effects.insert(index);
    const InFlight pending = in_input.in_flight(effects);

    // The pairs whose first is complete before the second in the input, and may not be in the output.
    Pairs relaxed;
    const auto consider = [&](uint32_t first, uint32_t second) {
      const auto own = footings_.find(first);
      if (own == footings_.end() || own->second.is_invariant || numbers_.of(first) == isa::kNoInstruction ||
          pending.at(second).contains(numbers_.of(first))) {
        return;
      }
      const Need demand = need(first, second);
      if (demand == Need::always) refuse_relaxing(first, second);
      if (demand == Need::after_fence) relaxed.emplace(first, second);
    };
    for (const auto& [first, second] : swapped) consider(first, second);
    for (const auto& [issuing, earlier] : in_flight_in_output()) {
      for (const uint32_t second : twins_of(issuing)) {
        if (footings_.at(second).is_invariant) continue;
        (earlier - pending.at(second)).for_each([&](uint32_t number) {
          for (const uint32_t first : numbered(number)) {
            if (!is_barrier(input_, second) || !is_early(first)) {
              if (!swapped.contains({second, first})) consider(first, second);
            } else if (may_stay_in_flight(first, issuing, pending)) {
              relies_on_barriers_ = true;
            } else {
              consider(first, second);
            }
          }
        });
      }
    }
    if (relaxed.empty()) return;

    const InFlight unfenced = in_input.in_flight_across_fences(effects);
    for (const auto& [first, second] : relaxed) {
      if (!unfenced.at(second).contains(numbers_.of(first))) refuse_relaxing(first, second);
    }
  }

 private:
  // Each pair in the input's order.
  Pairs swapped_pairs(Values& values) {
    Pairs swapped;
    std::vector<const Overtaking*> doubtful;
    const auto refuse = [&](uint32_t first, uint32_t second) {
      throw Refuted(fmt::format("{} has moved before {}, which it may depend on through memory",
                                isa::mention(input_.program(), second), isa::mention(input_.program(), first)));
    };
    for (const auto& [pair, times] : found_.overtakings) {
      const auto [first, overtaker] = pair;
      for (const uint32_t second : twins_of(overtaker)) {
        swapped.emplace(first, second);
        const Footing& one = footings_.at(first);
        const Footing& other = footings_.at(second);
        if (may_swap(one, other)) continue;
        if (is_barrier(input_, first) && is_early(second)) {
          relies_on_barriers_ = true;
          continue;
        }
        if (one.synchronises || other.synchronises) refuse(first, second);
        for (const Overtaking& own : times) doubtful.push_back(&own);
      }
    }
    if (const Overtaking* own = find_overlap(doubtful, input_, output_, found_, values)) {
      refuse(own->overtaken.instruction, *twins_of(own->overtaker.instruction).begin());
    }
    return swapped;
  }

  static bool is_barrier(const Routes& version, uint32_t index) {
    return version.program().code[index].opcode->control == isa::Control::barrier;
  }

  // Whether another wave may learn something about global memory from it, or pass something on.
  bool publishes(uint32_t index) const {
    const Footing& own = footings_.at(index);
    return (own.writes & kInGlobal) != 0 ||
           (own.synchronises && own.unit != isa::Unit::lds && !is_barrier(input_, index));
  }

  // Whether a path from after an instruction meets one that `is_wanted`, before any barrier if `stops_at_barriers`.
  template <typename IsWanted>
  static bool leads_to(const Routes& version, uint32_t start, bool stops_at_barriers, IsWanted is_wanted) {
    bool found = false;
    isa::walk_from(version.program(), version.flow(), start, isa::Direction::forward, [&](uint32_t index, int) {
      if (found || index == isa::kOutside) return false;
      found = is_wanted(index);
      return !stops_at_barriers || !is_barrier(version, index);
    });
    return found;
  }

  // A load of memory that nothing can have written before it, in a kernel with barriers. Those then order nothing for
  // it.
  bool is_early(uint32_t index) {
    const auto [known, is_new] = early_.try_emplace(index);
    if (!is_new || !has_barrier_ || !footings_.contains(index)) return known->second;
    const Footing& load = footings_.at(index);
    bool& early = known->second;
    early = is_nonvolatile_load(input_.program().code[index]) && load.reads == kInGlobal && !load.is_invariant;
    isa::walk_from(input_.program(), input_.flow(), index, isa::Direction::backward, [&](uint32_t other, int) {
      if (footings_.contains(other) && publishes(other)) {
        early &= !footings_.at(other).synchronises && !may_overlap(load, footings_.at(other));
      }
      return early;
    });
    return early;
  }

  // An early load need only be complete at the last barrier before a store, if the input has it so.
  bool may_stay_in_flight(uint32_t load, uint32_t barrier_in_output, const InFlight& pending) const {
    const std::set<uint32_t>& twins = twins_of(barrier_in_output);
    if (!leads_to(input_, load, false, [&](uint32_t index) { return twins.contains(index); })) return true;
    const auto stores = [&](uint32_t index) { return footings_.contains(index) && publishes(index); };
    const auto is_unguarded = [&](const auto& entry) {
      return is_barrier(input_, entry.first) && entry.second.contains(numbers_.of(load)) &&
             leads_to(input_, entry.first, true, stores);
    };
    return std::ranges::none_of(pending, is_unguarded) &&
           !leads_to(output_, barrier_in_output, true,
                     [&](uint32_t index) { return std::ranges::any_of(twins_of(index), stores); });
  }

  // An operation with one twin takes its number, so that the two versions' sets can be subtracted. The others are
  // numbered on from there, by their index.
  InFlight in_flight_in_output() const {
    Instructions effects;
    for (const auto& [index, twins] : found_.twins) effects.insert(index);
    const auto number_of = [&](uint32_t index) {
      const std::set<uint32_t>& twins = twins_of(index);
      return twins.size() == 1 ? numbers_.of(*twins.begin()) : numbers_.size() + index;
    };
    return Completion({output_.program(), output_.kernel()}, options_.repeats, flat_reach_, number_of)
        .in_flight(effects);
  }

  // The input's effects that such a number stands for.
  std::set<uint32_t> numbered(uint32_t number) const {
    return number < numbers_.size() ? std::set{numbers_.instruction(number)} : twins_of(number - numbers_.size());
  }

  [[noreturn]] void refuse_relaxing(uint32_t first, uint32_t second) const {
    throw Refuted(fmt::format("{} was complete before {}, and now may not be: that wait may be a fence",
                              isa::mention(input_.program(), first), isa::mention(input_.program(), second)));
  }

  const std::set<uint32_t>& twins_of(uint32_t in_output) const {
    static const std::set<uint32_t> kNone;
    const auto found = found_.twins.find(in_output);
    return found == found_.twins.end() ? kNone : found->second;
  }

  uint8_t memories(const Instruction& instruction, Origins origins) const {
    switch (instruction.opcode->space) {
      case isa::Space::lds:
        return kInLds;
      case isa::Space::scratch:
        return kInScratch;
      case isa::Space::flat: {
        const bool is_argument = (origins & ~kPointerOrigins) == 0 && input_.kernel().has_metadata;
        return flat_reach_ == isa::FlatReach::global || is_argument ? kInGlobal : kInLds | kInGlobal | kInScratch;
      }
      case isa::Space::buffer:
        if (origins == kScratchOrigin) return kInScratch;
        return (origins & (kUnknownOrigin | kScratchOrigin)) != 0 ? kInGlobal | kInScratch : kInGlobal;
      default:
        return kInGlobal;
    }
  }

  Footing footing(uint32_t index) const {
    const Instruction& instruction = input_.program().code[index];
    const isa::Opcode& opcode = *instruction.opcode;
    const auto known = found_.origins.find(index);
    Footing own{.origins = known == found_.origins.end() ? kUnknownOrigin : known->second, .unit = opcode.unit};
    if (opcode.unit == isa::Unit::exporter) {
      own.writes = kInExports;
    } else if (opcode.access == Access::load || opcode.access == Access::store) {
      (opcode.access == Access::load ? own.reads : own.writes) = memories(instruction, own.origins);
      if (instruction.to_lds) own.writes = kInLds;
      if (instruction.from_lds) own.reads = kInLds;
      own.synchronises = is_volatile(instruction) || instruction.gds;
    } else if (!opcode.has(isa::kGetsHardwareRegister)) {
      own.synchronises = true;
      if (opcode.access == Access::atomic) own.writes = memories(instruction, own.origins);
    }
    own.is_restricted = own.touched() == kInGlobal && (own.origins & ~restricted_) == 0;
    return own;
  }

  void mark_invariant_loads() {
    Origins written = 0;
    bool hears_from_outside = false;
    for (const auto& [index, own] : footings_) {
      const isa::Control control = input_.program().code[index].opcode->control;
      if (control == isa::Control::call || control == isa::Control::indirect_jump) written |= kUnknownOrigin;
      if ((own.writes & kInGlobal) != 0) written |= own.origins;
      hears_from_outside |= own.synchronises && (own.unit == isa::Unit::vmem || own.unit == isa::Unit::smem) &&
                            input_.program().code[index].opcode->access != Access::none;
    }
    // Then no other pointer leads to anything that changes. A snippet may be part of something larger.
    const bool only_restricted_change =
        (written & ~restricted_) == 0 && !hears_from_outside && !input_.kernel().is_snippet();
    for (auto& [index, own] : footings_) {
      const bool is_apart = own.is_restricted || (only_restricted_change && (own.origins & ~kPointerOrigins) == 0);
      const bool is_unwritten = is_apart && (written & (own.origins | kUnknownOrigin)) == 0;
      own.is_invariant = is_nonvolatile_load(input_.program().code[index]) && own.reads == kInGlobal &&
                         (own.origins == kReadOnlyOrigin || is_unwritten);
    }
  }

  bool may_overlap(const Footing& one, const Footing& other) const {
    const uint8_t shared = (one.writes & other.touched()) | (other.writes & one.reads);
    if (shared != kInGlobal) return shared != 0;
    if (((one.origins | other.origins) & ~kPointerOrigins) != 0 || (one.origins & other.origins) != 0) return true;
    return (one.origins & ~restricted_) != 0 && (other.origins & ~restricted_) != 0;
  }

  bool may_swap(const Footing& one, const Footing& other) const {
    if (one.is_invariant || other.is_invariant) return true;
    return !one.synchronises && !other.synchronises && !may_overlap(one, other);
  }

  Need need(uint32_t first, uint32_t second) {
    const Footing& one = footings_.at(first);
    const Footing& other = footings_.at(second);
    const bool is_cache_operation = input_.program().code[first].opcode->access == Access::cache;
    if (other.is_invariant || (one.touched() == 0 && !is_cache_operation)) return Need::never;
    if (one.synchronises || other.synchronises) return Need::always;
    if (one.touched() == kInLds && is_early(second)) return Need::never;
    if (one.unit == isa::Unit::lds && other.unit == isa::Unit::lds) return Need::never;
    const bool in_order =
        one.unit == other.unit && one.unit != isa::Unit::smem && ((one.touched() | other.touched()) & kInLds) == 0;
    if (may_overlap(one, other) && !in_order) return Need::always;
    if (one.writes == 0 || other.touched() == 0) return Need::never;
    const bool may_publish = other.writes != 0 && first != second && !(one.is_restricted && other.is_restricted);
    return may_publish ? Need::always : Need::after_fence;
  }

  const Routes& input_;
  const Routes& output_;
  const Correspondence& found_;
  const VerifyOptions& options_;
  isa::FlatReach flat_reach_;
  isa::OperationNumbers numbers_;
  Origins restricted_ = 0;
  bool has_barrier_ = false;
  std::map<uint32_t, bool> early_;
  bool relies_on_barriers_ = false;
  std::map<uint32_t, Footing> footings_;
};

}  // namespace

bool is_nonvolatile_load(const Instruction& instruction) {
  return instruction.opcode->access == Access::load && !instruction.to_lds && !instruction.gds &&
         !is_volatile(instruction);
}

bool prove_memory_order(const Routes& input, const Routes& output, const Correspondence& correspondence, Values& values,
                        const VerifyOptions& options) {
  MemoryOrder order(input, output, correspondence, options);
  order.prove(values);
  return order.relies_on_barriers();
}

}  // namespace gcnsim::scheduler::proof
