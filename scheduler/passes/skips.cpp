// With no lane on, vector instructions do nothing, so a branch over them only saves time. It costs a turn when it is
// not taken, and nothing can be scheduled across it.

#include "scheduler/passes/skips.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "scheduler/analysis/lane_samples.hpp"
#include "scheduler/analysis/liveness.hpp"
#include "scheduler/ir/effects.hpp"
#include "scheduler/ir/fragment.hpp"

namespace gcnsim::scheduler {
namespace {

// Whether it acts only on the lanes that are on, or else only on scalar registers.
bool is_idle_without_lanes(const KernelContext& context, const Item& item) {
  const isa::Instruction& instruction = item.instruction;
  const isa::Opcode& opcode = *instruction.opcode;
  if (item.role == Role::terminator) return opcode.is(isa::Mnemonic::s_branch);
  if (item.role != Role::movable) return false;
  switch (opcode.unit) {
    case isa::Unit::salu:
      return !opcode.has(isa::kGetsHardwareRegister);
    case isa::Unit::valu:
      return opcode.timing != isa::Timing::matrix && !opcode.has(isa::kLaneSelect);
    case isa::Unit::smem:
      return context.memory.provenance().is_speculable(item.origin);
    case isa::Unit::lds:
      return instruction.vector_address().is_register();
    default:
      return opcode.unit == isa::Unit::vmem && opcode.access != isa::Access::cache;
  }
}

class SkipRemover {
 public:
  SkipRemover(const KernelContext& context, Code& code) : context_(context), code_(code), liveness_(context, code) {}

  bool remove(uint32_t index, bool takes_all) {
    Block& block = code_.blocks[index];
    if (block.items.empty() || block.items.back().role != Role::terminator || block.successors.size() != 2)
      return false;
    const isa::Opcode& test = *block.items.back().instruction.opcode;
    const bool jumps_if_zero = test.is(isa::Mnemonic::s_cbranch_execz);
    if (!jumps_if_zero && !test.is(isa::Mnemonic::s_cbranch_execnz)) return false;
    const uint32_t target = block.successors[block.successors[0] == index + 1 ? 1 : 0];
    const uint32_t join = jumps_if_zero ? target : index + 1;
    const uint32_t first = jumps_if_zero ? index + 1 : target;
    const std::vector<uint32_t> body = chain(first, join);
    const double skipped = jumps_if_zero ? block.taken : block.weight - block.taken;
    if (body.empty() || !is_harmless(body, join) || !(takes_all || pays(block, body, skipped))) return false;

    block.items.pop_back();
    if (!jumps_if_zero) block.items.push_back(branch_to(context_.source, code_.blocks[first], isa::Mnemonic::s_branch));
    block.successors = {first};
    block.falls_through = jumps_if_zero;
    block.taken = jumps_if_zero ? 0 : block.weight;
    std::erase(code_.blocks[join].predecessors, index);
    for (const uint32_t own : body) {
      code_.blocks[own].weight = block.weight;
      code_.blocks[own].taken = code_.blocks[own].falls_through ? 0 : block.weight;
    }
    absorb(index, join);
    return true;
  }

 private:
  // The blocks from `first` up to the join, if they follow each other with no other way in or out.
  std::vector<uint32_t> chain(uint32_t first, uint32_t join) const {
    std::vector<uint32_t> body;
    for (uint32_t index = first; index != join; index = code_.blocks[index].successors.front()) {
      const Block& block = code_.blocks[index];
      if (block.frozen || block.predecessors.size() != 1 || block.successors.size() != 1) return {};
      body.push_back(index);
    }
    return body;
  }

  // It is run with no lanes, and must leave what is live as it was.
  bool is_harmless(const std::vector<uint32_t>& body, uint32_t join) const {
    LaneSamples samples{LaneSample()};
    std::map<isa::Register, LaneSample> before;
    const RegisterSet& live = liveness_.in(join).active;
    for (const uint32_t index : body) {
      for (const Item& item : code_.blocks[index].items) {
        for (const isa::RegisterRange range : item.instruction.writes) {
          for (int reg = range.first; reg < range.end() && !range.is_vector(); ++reg) {
            if (live[reg]) before.try_emplace(reg & ~1, samples.mask_in(reg & ~1));
          }
        }
        samples.step(item.instruction);
        if (!is_idle_without_lanes(context_, item) || samples.exec().any()) return false;
      }
    }
    return std::ranges::all_of(before, [&](const auto& pair) { return samples.mask_in(pair.first) == pair.second; });
  }

  bool pays(const Block& block, const std::vector<uint32_t>& body, double skipped) const {
    double cycles = 0;
    for (const uint32_t index : body) {
      for (const Item& item : code_.blocks[index].items) {
        const sim::Step step = context_.step(item);
        cycles += step.cost.hold + step.memory.latency;
      }
    }
    const sim::IssueRules& rules = context_.gpu.issue;
    return block.weight > 0 &&
           skipped * (cycles - rules.taken_branch) < (block.weight - skipped) * static_cast<double>(sim::kTurn);
  }

  // Makes one block of those from the first to the join, as far as each falls into the next.
  void absorb(uint32_t first, uint32_t join) {
    for (uint32_t from = first; from < join; ++from) {
      Block& previous = code_.blocks[from];
      Block& next = code_.blocks[from + 1];
      if (!previous.falls_through || previous.successors.size() != 1 || next.predecessors.size() != 1 || next.frozen ||
          next.alignment != 0 || !previous.settles.empty()) {
        return;
      }
      // The last of the run takes the items, since it has the way out.
      next.items.insert(next.items.begin(), previous.items.begin(), previous.items.end());
      previous.items.clear();
    }
  }

  const KernelContext& context_;
  Code& code_;
  Liveness liveness_;
};

}  // namespace

int remove_skips(const KernelContext& context, Code& code, const std::function<Skips(uint32_t)>& which) {
  if (std::ranges::all_of(code.blocks, [&](const Block& block) { return which(block.part) == Skips::none; })) return 0;
  SkipRemover remover(context, code);
  int removed = 0;
  // An outer branch can go once those inside it have.
  for (int before = -1; std::exchange(before, removed) != removed;) {
    for (uint32_t index = 0; index < code.blocks.size(); ++index) {
      const Skips wanted = which(code.blocks[index].part);
      removed += wanted != Skips::none && remover.remove(index, wanted == Skips::all) ? 1 : 0;
    }
  }
  return removed;
}

}  // namespace gcnsim::scheduler
