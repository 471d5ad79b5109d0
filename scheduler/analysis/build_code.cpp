// Turns a kernel into blocks of items, and decides what may move. Waits and nops are left out, to be derived again,
// unless they may mean more than the rules can see. Whatever depends on its own address or on an indexing mode is
// pinned. Functions that the kernel calls are part of the graph but are never changed, since others may call them too.
#include "scheduler/analysis/build_code.hpp"

#include <algorithm>
#include <cmath>

#include "isa/data_flow.hpp"
#include "isa/operand_flow.hpp"
#include "scheduler/analysis/loops.hpp"
#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr double kAssumedTrips = 8;
constexpr int kDeepestAssumedNest = 4;
constexpr double kAssumedForwardShare = 0.25;  // of a conditional branch's executions that jump ahead

struct VectorModes {
  uint8_t bits = 0;

  bool join(VectorModes other) {
    const bool grows = (other.bits & ~bits) != 0;
    bits |= other.bits;
    return grows;
  }
};

class CodeBuilder {
 public:
  explicit CodeBuilder(const KernelContext& context)
      : context_(context), input_(context.program.code), flow_(context.flow.blocks()) {}

  Code build() {
    std::vector<uint32_t> firsts;
    const auto modes = isa::block_entry_states(context_.flow, VectorModes(), [&](uint32_t block, VectorModes& own) {
      for (uint32_t index = flow_[block].begin; index < flow_[block].end; ++index) {
        own.bits = isa::vector_modes_after(input_[index], own.bits);
      }
    });
    for (const isa::Block& block : flow_) {
      modes_ = *modes[firsts.size()];
      firsts.push_back(code_.blocks.size());
      add_blocks(block);
    }
    firsts.push_back(code_.blocks.size());
    for (size_t number = 0; number < flow_.size(); ++number) {
      Block& last = code_.blocks[firsts[number + 1] - 1];
      for (const uint32_t successor : flow_[number].successors) last.successors.push_back(firsts[successor]);
    }
    for (const uint32_t entry : context_.flow.entries()) code_.entries.push_back(firsts[entry]);
    code_.link();
    weigh();
    find_settled_loads();
    name_parts();
    return std::move(code_);
  }

 private:
  void add_blocks(const isa::Block& block) {
    start_block(block.begin);
    for (uint32_t index = block.begin; index < block.end; ++index) {
      if (context_.source.follows_boundary(index) && index != code_.blocks.back().begin) {
        code_.blocks.back().falls_through = true;
        code_.blocks.back().successors.push_back(code_.blocks.size());
        start_block(index);
      }
      code_.blocks.back().end = index + 1;
      if (context_.source.has_line(index)) add_item(index);
    }
    Block& last = code_.blocks.back();
    last.falls_through = block.exit == isa::Exit::falls_through || block.exit == isa::Exit::conditional ||
                         block.exit == isa::Exit::unknown_call;
    last.may_finish = block.may_finish;
    last.drains = block.exit == isa::Exit::unknown_call;
    guard_vccz(last);
  }

  void start_block(uint32_t index) {
    const isa::Kernel& kernel = context_.kernel;
    Block block{.begin = index,
                .frozen = index < kernel.begin || index >= kernel.end || !context_.source.why_frozen(kernel).empty(),
                .address = static_cast<uint32_t>(input_[index].address),
                .alignment = context_.source.alignment_of(index),
                .follows_on = !code_.blocks.empty() && !code_.blocks.back().frozen};
    if (block.follows_on) {
      const isa::Instruction& last = input_[code_.blocks.back().end - 1];
      block.skipped = input_[index].address - last.address - last.size;
    }
    code_.blocks.push_back(std::move(block));
  }

  void add_item(uint32_t index) {
    const isa::Instruction& instruction = input_[index];
    Item item{.instruction = instruction, .origin = index, .glued = index < glued_until_};
    if (instruction.opcode->control == isa::Control::read_pc) glue_address_sequence(index);
    item.role = role_of(item);
    modes_.bits = isa::vector_modes_after(instruction, modes_.bits);
    if (item.role == Role::movable && is_nop(instruction)) return;
    if (item.role == Role::movable && is_wait(instruction)) {
      const isa::Counts fence = context_.memory.fence_of(index);
      if (fence == isa::counter_limits(context_.target().generation)) return;
      if (fence != counts_of(context_.target(), item)) item = context_.builder().wait(fence, Role::fence);
      item.origin = index;
      item.role = Role::fence;
    }
    code_.blocks.back().items.push_back(std::move(item));
  }

  // The additions after s_getpc_b64 have their own distance from it in their constants.
  void glue_address_sequence(uint32_t index) {
    glued_until_ = isa::address_sequence(context_.program, index).members.back() + 1;
  }

  Role role_of(const Item& item) const {
    using enum isa::Control;
    const isa::Control control = item.instruction.opcode->control;
    const Block& block = code_.blocks.back();
    if (block.frozen || context_.source.is_pinned(item.origin) || context_.is_kept(item.origin) || item.glued ||
        modes_.bits != 0)
      return Role::pinned;
    if (control == jump || control == conditional || control == end) return Role::terminator;
    if (control == nop) return Role::movable;
    if (control == wait) return drains_for_caller(item.origin) ? Role::pinned : Role::movable;
    const bool plain = (control == none || control == barrier) && !touches_any_register(item.instruction) &&
                       !item.instruction.gds && !isa::reads_outside_state(item.instruction) &&
                       !context_.program.origins[item.origin].symbolic;
    return plain ? Role::movable : Role::pinned;
  }

  // A function starts by waiting for whatever its caller left in flight.
  bool drains_for_caller(uint32_t wait) const {
    const auto starts_here = [&](uint32_t entry) { return flow_[entry].begin == wait; };
    return std::ranges::any_of(context_.flow.entries(), starts_here) &&
           std::ranges::count(flow_, isa::Exit::returns, &isa::Block::exit) != 0;
  }

  // On gfx6 and gfx7 a scalar load spoils VCCZ until VCC is written after it, so that write must stay where it is.
  void guard_vccz(Block& block) const {
    if (!context_.target().features().scalar_loads_spoil_vccz || block.body_end() == block.items.size() ||
        !block.items.back().instruction.reads.overlaps(kVccPair)) {
      return;
    }
    const auto writer = std::find_if(block.items.rbegin(), block.items.rend(),
                                     [](const Item& item) { return item.instruction.writes.overlaps(kVccPair); });
    if (writer != block.items.rend()) writer->role = Role::pinned;
  }

  void weigh() {
    if (!context_.run) return assume_weights();
    for (Block& block : code_.blocks) {
      const sim::LineProfile& last = context_.run->line(block.end - 1);
      block.weight = static_cast<double>(last.executed);
      block.taken = block.falls_through ? static_cast<double>(last.taken) : block.weight;
    }
  }

  void assume_weights() {
    const LoopNest nest(code_);
    for (uint32_t index = 0; index < code_.blocks.size(); ++index) {
      Block& block = code_.blocks[index];

      block.weight = std::pow(kAssumedTrips, std::min(nest.depth(index), kDeepestAssumedNest));
      block.taken = block.falls_through ? 0 : block.weight;
      for (const uint32_t successor : block.successors) {
        if (!block.falls_through || successor == index + 1) continue;
        const bool repeats = successor <= index && nest.share_a_loop(index, successor);
        block.taken = block.weight * (repeats ? 1 - 1 / kAssumedTrips : kAssumedForwardShare);
      }
    }
  }

  void name_parts() {
    for (Block& block : code_.blocks) block.part = block.begin;
    const LoopNest nest(code_);
    for (const Loop& loop : nest.loops()) {
      if (!loop.innermost) continue;
      for (const uint32_t index : loop.blocks) code_.blocks[index].part = code_.blocks[loop.header].begin;
    }
  }

  void find_settled_loads() {
    for (uint32_t latch = 0; latch < code_.blocks.size(); ++latch) {
      for (const uint32_t header : code_.blocks[latch].successors) {
        const std::vector<uint32_t>& from = code_.blocks[header].predecessors;
        if (header <= latch && latch == from.back() && !code_.blocks[latch].frozen && !code_.blocks[header].frozen)
          settle_before(header, latch);
      }
    }
  }

  void settle_before(uint32_t header, uint32_t latch) {
    RegisterSet touched;
    for (uint32_t index = code_.blocks[header].begin; index < code_.blocks[latch].end; ++index) {
      add(touched, input_[index].reads);
      add(touched, input_[index].writes);
    }
    for (uint32_t inside = header; inside <= latch; ++inside) {
      for (const uint32_t outside : code_.blocks[inside].predecessors) {
        if (outside >= header && outside <= latch) continue;
        code_.blocks[outside].settles.push_back({code_.blocks[inside].begin, code_.blocks[header].begin, touched});
      }
    }
  }

  const KernelContext& context_;
  const std::vector<isa::Instruction>& input_;
  const std::vector<isa::Block>& flow_;
  Code code_;
  uint32_t glued_until_ = 0;
  VectorModes modes_;
};

}  // namespace

Code build_code(const KernelContext& context) { return CodeBuilder(context).build(); }

}  // namespace gcnsim::scheduler
