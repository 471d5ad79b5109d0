// Follows pointers from the kernel's arguments to the addresses of its memory instructions. Each register carries the
// set of arguments that it may be based on, in C's sense: a pointer plus anything that is no pointer keeps its base, a
// copy or a choice keeps the bases of its sources, and any other result is unknown. A number that was made from a
// pointer, such as the difference of two, can lead from one buffer to another, so what it is added to is unknown too.
// An address takes its base from its high dword, which indices and strides hardly ever reach. Lanes that EXEC has
// switched off keep their old contents, so those count again whenever EXEC may widen. Pointers that pass through memory
// are unknown, and offsets are never compared: one lane's offset 4 can be its neighbour's offset 0.
#include "scheduler/analysis/provenance.hpp"

#include <algorithm>
#include <array>

#include "isa/check/flat_reach.hpp"
#include "isa/data_flow.hpp"
#include "isa/operand_flow.hpp"
#include "isa/user_sgprs.hpp"
#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

using Roots = uint64_t;
constexpr int kPointerRoots = 56;  // further pointers share bits, which can only make them seem to alias
constexpr Roots kScratch = Roots{1} << 56;
constexpr Roots kArguments = Roots{1} << 57;  // the kernarg pointer itself
constexpr Roots kPacket = Roots{1} << 58;     // the dispatch pointer itself
constexpr Roots kIntoConstants = Roots{1} << 59;
constexpr Roots kNegated = Roots{1} << 60;  // something that is perhaps a pointer has been subtracted
constexpr Roots kDerived = Roots{1} << 61;  // made from a pointer, other than by adding to it
constexpr Roots kOpaque = Roots{1} << 62;   // taken from memory or a caller, and so perhaps a pointer
constexpr Roots kNumber = Roots{1} << 63;   // based on no known pointer
constexpr Roots kUnknown = kNumber | kOpaque;
constexpr Roots kConstants = kArguments | kPacket | kIntoConstants;
constexpr Roots kBases = kNegated - 1;

constexpr Roots pointer_root(uint32_t number) { return Roots{1} << number % kPointerRoots; }

Roots sum_of(Roots first, Roots second) {
  const Roots roots = (first | second) & ((first & second & kNumber) != 0 ? ~Roots{0} : ~kUnknown);
  return (roots & kConstants) != 0 ? (roots & ~kConstants) | kIntoConstants : roots;
}

struct PointerState {
  std::array<Roots, isa::kFirstAgpr> active;  // in the lanes that EXEC has on
  std::array<Roots, isa::kFirstAgpr> all;
  bool exec_changed = false;

  Roots of(const isa::Operand& operand, int dword) const {
    if (!operand.is_register() || dword >= operand.range.count) return kNumber;
    return operand.range.first < isa::kFirstAgpr ? active[operand.range.first + dword] : kUnknown;
  }

  void write(int reg, Roots roots) {
    if (reg >= isa::kFirstAgpr) return;
    active[reg] = roots;
    all[reg] = reg >= isa::kFirstVgpr && exec_changed ? all[reg] | roots : roots;
  }

  void forget() {
    active.fill(kUnknown);
    all.fill(kUnknown);
  }

  bool join(const PointerState& other) {
    Roots added = other.exec_changed && !exec_changed ? 1 : 0;
    exec_changed |= other.exec_changed;
    for (size_t reg = 0; reg < active.size(); ++reg) {
      added |= (other.active[reg] & ~active[reg]) | (other.all[reg] & ~all[reg]);
      active[reg] |= other.active[reg];
      all[reg] |= other.all[reg];
    }
    return added != 0;
  }
};

}  // namespace

class Provenance::Tracker {
 public:
  Tracker(const isa::Program& program, const isa::Kernel& kernel, const isa::ControlFlow& flow, bool no_alias)
      : kernel_(kernel),
        flat_reach_(isa::possible_flat_reach(program, kernel, flow)),
        restricted_(no_alias ? kScratch - 1 : 0) {
    Roots plain = 0;
    for (const isa::Parameter& parameter : kernel.parameters) {
      if (parameter.kind != "global_buffer") continue;
      (parameter.is_restrict ? restricted_ : plain) |= argument_root(parameter.offset);
    }
    if (!no_alias) restricted_ &= ~plain;
  }

  PointerState initial() const {
    PointerState state;
    state.forget();
    if (kernel_.is_snippet()) {
      for (int reg = 0; reg < isa::kFirstAgpr; ++reg) state.write(reg, pointer_root(reg / 2));
      return state;
    }
    const auto preset = [&](isa::UserSgpr item, uint32_t count, auto roots_of) {
      const std::optional<isa::Register> first = isa::user_sgpr(kernel_, item);
      for (uint32_t dword = 0; first && dword < count; ++dword) state.write(*first + dword, roots_of(dword));
    };
    preset(isa::UserSgpr::private_segment_buffer, 4, [](uint32_t) { return kScratch; });
    preset(isa::UserSgpr::dispatch_pointer, 2, [](uint32_t) { return kPacket; });
    preset(isa::UserSgpr::kernarg_pointer, 2, [](uint32_t) { return kArguments; });
    const uint32_t preload = kernel_.descriptor->kernarg_preload;
    preset(isa::UserSgpr::preloaded_arguments, preload & 127,
           [&](uint32_t dword) { return argument_root(4 * (dword + (preload >> 7))); });
    return state;
  }

  void step(const isa::Instruction& instruction, PointerState& state) const {
    if (touches_any_register(instruction)) {
      state.forget();
      return;
    }
    const isa::RegisterRange result = instruction.dst[0].range;
    std::array<Roots, 16> roots{};
    const int dwords = std::min<int>(result.count, roots.size());
    for (int dword = 0; dword < dwords; ++dword) roots[dword] = result_of(instruction, state, dword);
    for (const isa::RegisterRange range : instruction.writes) {
      for (int reg = range.first; reg < range.end(); ++reg) {
        const bool known = result.contains(reg) && reg - result.first < dwords;
        state.write(reg, known ? roots[reg - result.first] : kUnknown);
      }
    }
    if (!writes_exec(instruction)) return;
    state.exec_changed = true;
    if (!narrows_exec(instruction)) state.active = state.all;
  }

  Reach reach(const isa::Instruction& access, const PointerState& state) const {
    const isa::Space space = access.opcode->space;
    if (space == isa::Space::lds) return {.lds = access.opcode->access != isa::Access::permute};
    const Roots roots = address_of(access, state);
    Reach reach{.global = true, .lds = access.to_lds || access.from_lds};
    if ((roots & ~kConstants) == 0 && space == isa::Space::scalar && is_reorderable_load(access)) {
      reach.global = false;
      reach.constant = true;
      reach.speculable = !access.scalar_offset().is_register() && is_within_constants(access, state);
    } else if ((roots & (kConstants | ~kBases)) == 0) {
      reach.roots = roots;
      reach.restricted = (roots & ~restricted_) == 0;
    }
    if (space == isa::Space::flat && flat_reach_ == isa::FlatReach::any) {
      reach.lds |= reach.roots == 0 || !kernel_.has_metadata;
    }
    return reach;
  }

 private:
  Roots argument_root(uint32_t offset) const {
    const bool is_pointer =
        !kernel_.has_metadata || std::ranges::any_of(kernel_.parameters, [&](const auto& parameter) {
          return parameter.kind == "global_buffer" && parameter.offset / 8 == offset / 8;
        });
    return is_pointer ? pointer_root(offset / 8) : kUnknown;
  }

  bool is_within_constants(const isa::Instruction& load, const PointerState& state) const {
    constexpr uint32_t kPacketBytes = 64;
    const Roots base = state.of(load.scalar_base(), 0) | state.of(load.scalar_base(), 1);
    const uint32_t size = base == kArguments ? kernel_.descriptor->kernarg_bytes : base == kPacket ? kPacketBytes : 0;
    return load.immediate >= 0 && static_cast<uint32_t>(load.immediate) < size;
  }

  Roots loaded_by(const isa::Instruction& load, const PointerState& state, int dword) const {
    if (load.scalar_offset().is_register() || load.scalar_base().range.count != 2) return kUnknown;
    const Roots base = state.of(load.scalar_base(), 0) | state.of(load.scalar_base(), 1);
    const uint32_t offset = load.immediate + 4 * dword;
    // A snippet's arguments are whatever it loads through a pointer that it was given.
    const bool given = kernel_.is_snippet() && base == pointer_root(load.scalar_base().range.first / 2);
    if (given) return pointer_root(kPointerRoots / 2 + offset / 8);
    return base == kArguments ? argument_root(offset) : kUnknown;
  }

  Roots result_of(const isa::Instruction& instruction, const PointerState& state, int dword) const {
    if (instruction.opcode->space == isa::Space::scalar) return loaded_by(instruction, state, dword);
    using Kind = isa::PointerStep::Kind;
    const isa::PointerStep step = isa::pointer_step(instruction);
    if (step.kind == Kind::transfer || step.kind == Kind::flag) return kUnknown;
    const auto source = [&](int index) { return state.of(instruction.src[index], dword); };
    const bool has_second = step.second != isa::PointerStep::kNone;
    if (step.kind == Kind::choice) return source(step.first) | source(has_second ? step.second : step.first);
    if (step.kind == Kind::difference) {
      const bool may_be_pointer = (source(step.second) & (kBases | kOpaque | kNegated)) != 0;
      return sum_of(source(step.first), number_from(source(step.second)) | (may_be_pointer ? kNegated : 0));
    }
    if (has_second) {
      // Without metadata, what has the root may be the offset, and what was loaded the pointer.
      const bool is_doubtful = !kernel_.has_metadata && ((source(step.first) | source(step.second)) & kOpaque) != 0;
      return sum_of(source(step.first), source(step.second)) | (is_doubtful ? kUnknown : 0);
    }
    Roots others = instruction.keeps_destination ? state.of(instruction.dst[0], dword) : 0;
    for (int index = 0; index < static_cast<int>(instruction.src.size()); ++index) {
      const isa::Operand& other = instruction.src[index];
      for (int i = 0; index != step.first && i < other.range.count; ++i) others |= state.of(other, i);
    }
    return step.kind == Kind::sum ? sum_of(source(step.first), number_from(others)) : number_from(others);
  }

  // Without metadata, what has a root may as well be a number.
  Roots number_from(Roots sources) const {
    return kNumber | ((sources & (kernel_.has_metadata ? kBases | kDerived : kDerived)) != 0 ? kDerived : 0);
  }

  Roots address_of(const isa::Instruction& access, const PointerState& state) const {
    if (access.opcode->space == isa::Space::scratch) return kScratch;
    const Roots low = base_of(access, state, 0);
    const Roots offsets = state.of(access.vector_address(), 0) | state.of(access.vector_address(), 1) |
                          state.of(access.scalar_offset(), 0);
    return base_of(access, state, 1) | ((low | offsets) & kDerived) | (kernel_.has_metadata ? low & kBases : 0);
  }

  static Roots base_of(const isa::Instruction& access, const PointerState& state, int dword) {
    const bool has_base = access.scalar_base().is_register();
    switch (access.opcode->space) {
      case isa::Space::scalar:
        return state.of(access.scalar_base(), dword);
      case isa::Space::buffer:
        return sum_of(state.of(access.scalar_base(), dword),
                      access.modifiers.addr64 ? state.of(access.vector_address(), dword) : kNumber);
      case isa::Space::flat:
      case isa::Space::global:
        return state.of(has_base ? access.scalar_base() : access.vector_address(), dword);
      default:
        return kUnknown;
    }
  }

  const isa::Kernel& kernel_;
  isa::FlatReach flat_reach_;
  Roots restricted_;
};

Provenance::Provenance(const isa::Program& program, const isa::Kernel& kernel, const isa::ControlFlow& flow,
                       bool no_alias) {
  const Tracker tracker(program, kernel, flow, no_alias);
  const auto is_plain_pointer = [](const isa::Parameter& own) {
    return own.kind == "global_buffer" && !own.is_restrict;
  };
  rests_on_promise_ = no_alias && (!kernel.has_metadata || std::ranges::any_of(kernel.parameters, is_plain_pointer));
  bool calls = false;
  // A block's last visit starts from its final state, so the last reach recorded for each access is the right one.
  isa::block_entry_states(flow, tracker.initial(), [&](uint32_t block, PointerState& state) {
    for (uint32_t index = flow.blocks()[block].begin; index < flow.blocks()[block].end; ++index) {
      const isa::Instruction& instruction = program.code[index];
      if (instruction.opcode->space != isa::Space::none) reaches_[index] = tracker.reach(instruction, state);
      calls |= instruction.opcode->control == isa::Control::call;
      tracker.step(instruction, state);
    }
  });
  // A snippet may be part of something larger, and a callee may write anything.
  if (calls || kernel.is_snippet()) return;
  find_invariant_loads(program);
  find_early_loads(program, flow);
}

bool Provenance::publishes(const isa::Instruction& instruction, uint32_t index) const {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.unit == isa::Unit::lds || opcode.control == isa::Control::barrier) return false;
  const bool stores = writes_memory(instruction) && !instruction.to_lds && reach(index).roots != kScratch;
  return stores || synchronises(instruction) ||
         (opcode.control != isa::Control::none && opcode.unit == isa::Unit::salu);
}

void Provenance::find_early_loads(const isa::Program& program, const isa::ControlFlow& flow) {
  // The roots of what may have been stored so far, through `restrict` and otherwise.
  struct Stored {
    Roots restricted = 0;
    Roots plain = 0;

    bool join(const Stored& other) {
      const bool grows = ((other.restricted & ~restricted) | (other.plain & ~plain)) != 0;
      restricted |= other.restricted;
      plain |= other.plain;
      return grows;
    }
  };
  isa::block_entry_states(flow, Stored(), [&](uint32_t block, Stored& stored) {
    for (uint32_t index = flow.blocks()[block].begin; index < flow.blocks()[block].end; ++index) {
      const isa::Instruction& instruction = program.code[index];
      const Reach own = reach(index);
      if (publishes(instruction, index)) {
        (own.restricted ? stored.restricted : stored.plain) |= own.roots == 0 ? ~Roots{0} : own.roots;
        if (synchronises(instruction)) stored.plain = ~Roots{0};
      } else if (own.global && !own.lds && own.roots != kScratch && is_reorderable_load(instruction)) {
        const Roots roots = own.roots == 0 ? ~Roots{0} : own.roots;
        reaches_[index].early =
            (stored.restricted & roots) == 0 && (stored.plain & (own.restricted ? roots : ~Roots{0})) == 0;
      }
    }
  });
}

void Provenance::find_invariant_loads(const isa::Program& program) {
  Roots written = 0;
  // What is not `restrict` may also be written from outside, and be announced through an atomic or the like.
  bool only_restricted_change = true;
  for (const auto& [index, access] : reaches_) {
    const isa::Instruction& instruction = program.code[index];
    const bool writes_plain = writes_memory(instruction) && !access.restricted && access.roots != kScratch;
    only_restricted_change &= !access.global || !(writes_plain || synchronises(instruction));
    if (access.global && writes_memory(program.code[index])) written |= access.roots != 0 ? access.roots : ~Roots{0};
  }
  written_ = written;
  for (auto& [index, access] : reaches_) {
    access.invariant = (access.restricted || (only_restricted_change && access.roots != 0 && !access.lds &&
                                              (access.roots & kScratch) == 0)) &&
                       (access.roots & written) == 0 && is_reorderable_load(program.code[index]);
  }
}

Provenance::Reach Provenance::reach(uint32_t access) const {
  const auto found = reaches_.find(access);
  return found == reaches_.end() ? Reach{.global = true, .lds = true} : found->second;
}

bool Provenance::have_other_pointers(uint32_t first, uint32_t second) const {
  const Reach a = reach(first);
  const Reach b = reach(second);
  return !(a.lds && b.lds) && a.roots != 0 && b.roots != 0 && (a.roots & b.roots) == 0;
}

bool Provenance::may_alias(uint32_t first, uint32_t second) const {
  const Reach a = reach(first);
  const Reach b = reach(second);
  if (a.lds && b.lds) return true;
  if (!a.global || !b.global) return false;
  if (a.roots == 0 || b.roots == 0 || (a.roots & b.roots) != 0) return true;
  return !(a.restricted || b.restricted || a.roots == kScratch || b.roots == kScratch);
}

}  // namespace gcnsim::scheduler
