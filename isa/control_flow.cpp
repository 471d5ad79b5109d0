// Finds blocks by walking from the entries, so padding and data between functions are never taken for code.
// A call's target is known when the register pair was last written, in straight-line code, by an s_getpc_b64 sequence
// or by a load from the offset table that one points at. All callers of a function share its blocks, so a return
// leads back to every one of them: more paths than really exist, never fewer.

#include "isa/control_flow.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <ranges>
#include <set>
#include <unordered_set>

namespace gcnsim::isa {
namespace {

constexpr uint32_t kLongestAddressSearch = 512;  // instructions

bool transfers_control(const Instruction& instruction) {
  const Control control = instruction.opcode->control;
  return control == Control::jump || control == Control::conditional || control == Control::call ||
         control == Control::indirect_jump || control == Control::end;
}

// The constant that `instruction` adds to or subtracts from `reg`, in place.
std::optional<uint32_t> constant_step(const Instruction& instruction, Register reg) {
  const RegisterRange range{reg, 1};
  if (instruction.dst[0].range != range || instruction.src[0].range != range) return {};
  if (instruction.src[1].kind != Operand::Kind::constant) return {};
  return static_cast<uint32_t>(instruction.src[1].value);
}

std::optional<uint64_t> stored_pointer(const Program& program, uint64_t address) {
  for (const Segment& segment : program.segments) {
    uint64_t pointer = 0;
    if (address < segment.address || address - segment.address + sizeof pointer > segment.bytes.size()) continue;
    std::memcpy(&pointer, &segment.bytes[address - segment.address], sizeof pointer);
    return pointer;
  }
  return {};
}

// The address that `pair` holds just before instruction `index`, if the code that leads straight there forms one.
std::optional<uint64_t> address_in(const Program& program, uint32_t index, RegisterRange pair,
                                   const std::set<uint32_t>& targets) {
  for (uint32_t i = index; i > 0 && index - i < kLongestAddressSearch && !targets.contains(i);) {
    const Instruction& writer = program.code[--i];
    if (transfers_control(writer) && writer.opcode->control != Control::conditional) return {};
    if (!writer.writes.overlaps(pair)) continue;
    if (i >= 2 && program.code[i - 2].dst[0].range == pair) {
      if (const auto address = pc_relative_address(program, i - 2)) return address;
    }
    if (writer.dst[0].range != pair) return {};
    if (writer.opcode->name == "s_mov_b64" && writer.src[0].is_register()) {
      return address_in(program, i, writer.src[0].range, targets);
    }
    if (writer.opcode->name != "s_load_dwordx2" || writer.scalar_offset().is_register()) return {};
    const auto table = address_in(program, i, writer.scalar_base().range, targets);
    return table ? stored_pointer(program, *table + writer.immediate) : std::nullopt;
  }
  return {};
}

// Collects the reachable straight runs of code, each ending at a transfer of control or where the code does.
class Explorer {
 public:
  Explorer(const Program& program, const Kernel& kernel) : program_(program), kernel_(kernel) {
    for (uint32_t i = kernel.begin; i < kernel.end; ++i) targets_.insert(program.code[i].target);
    enter(kernel.begin);
    if (kernel.is_snippet() || calls_unknown_) enter_functions();
  }

  const std::vector<uint32_t>& entries() const { return entries_; }

  std::vector<Block> blocks() const {
    std::vector<Block> blocks;
    for (auto leader = leaders_.begin(); leader != leaders_.end(); ++leader) {
      Block block = runs_.upper_bound(*leader)->second;
      const auto next = std::next(leader);
      if (next != leaders_.end() && *next < block.end) block = {.end = *next};
      block.begin = *leader;
      blocks.push_back(std::move(block));
    }
    return blocks;
  }

 private:
  void enter_functions() {
    std::unordered_set<uint32_t> other_kernels;
    for (const Kernel& other : program_.kernels) other_kernels.insert(other.begin);
    for (const Symbol& symbol : program_.symbols) {
      if (symbol.kind != Symbol::Kind::function) continue;
      const uint32_t start = program_.instruction_at(symbol.address);
      const bool callable = calls_unknown_ || (start >= kernel_.begin && start < kernel_.end);
      if (callable && !other_kernels.contains(start) && !leaders_.contains(start)) enter(start);
    }
  }

  void enter(uint32_t start) {
    if (start >= program_.code.size()) return;
    entries_.push_back(start);
    for (add_leader(start); !work_.empty();) {
      const uint32_t leader = work_.back();
      work_.pop_back();
      walk(leader);
    }
  }

  void add_leader(uint32_t index) {
    if (index < program_.code.size() && leaders_.insert(index).second) work_.push_back(index);
  }

  void walk(uint32_t begin) {
    const auto later = runs_.upper_bound(begin);
    const uint32_t known = later == runs_.end() ? kNoInstruction : later->second.begin;
    if (known <= begin) return;
    uint32_t end = begin + 1;
    while (!transfers_control(program_.code[end - 1]) && !is_past_end(end) && end != known) ++end;
    Block run = classify(end - 1);
    run.begin = begin;
    run.end = end;
    if (!is_past_end(run.target) || run.exit == Exit::call) add_leader(run.target);
    const bool continues = run.exit != Exit::jump && run.exit != Exit::returns && run.exit != Exit::end;
    if (continues && !is_past_end(end)) add_leader(end);
    runs_.emplace(end, std::move(run));
  }

  bool is_past_end(uint32_t index) const { return index >= program_.code.size() || index == kernel_.end; }

  Block classify(uint32_t index) {
    const Instruction& last = program_.code[index];
    const Control control = last.opcode->control;
    uint32_t target = last.target;
    if ((control == Control::call || control == Control::indirect_jump) && target == kNoInstruction) {
      if (const auto address = address_in(program_, index, last.src[0].range, targets_)) {
        target = program_.instruction_at(*address);
      }
    }
    const bool known = target < program_.code.size();
    if (known) targets_.insert(target);
    switch (control) {
      case Control::jump:
        return {.exit = Exit::jump, .target = target};
      case Control::conditional:
        return {.exit = Exit::conditional, .target = target};
      case Control::indirect_jump:
        if (target == kernel_.end) add_leader(target);  // a tail call of the next function
        return {.exit = known ? Exit::jump : Exit::returns, .target = target};
      case Control::call:
        calls_unknown_ |= !known;
        return {.exit = known ? Exit::call : Exit::unknown_call, .target = target};
      case Control::end:
        return {.exit = Exit::end};
      default:
        return {};
    }
  }

  const Program& program_;
  const Kernel& kernel_;
  std::map<uint32_t, Block> runs_;  // by their ends
  std::set<uint32_t> leaders_;
  std::set<uint32_t> targets_;
  std::vector<uint32_t> work_;
  std::vector<uint32_t> entries_;
  bool calls_unknown_ = false;
};

}  // namespace

std::optional<uint64_t> pc_relative_address(const Program& program, uint32_t index) {
  if (index + 2 >= program.code.size() || program.code[index].opcode->control != Control::read_pc) return {};
  const Register pair = program.code[index].dst[0].range.first;
  const Instruction& low = program.code[index + 1];
  const Instruction& high = program.code[index + 2];
  const auto low_step = constant_step(low, pair);
  const auto high_step = constant_step(high, pair + 1);
  if (!low_step || !high_step) return {};
  const uint64_t distance = uint64_t{*high_step} << 32 | *low_step;
  if (low.opcode->name == "s_add_u32" && high.opcode->name == "s_addc_u32") return low.address + distance;
  if (low.opcode->name == "s_sub_u32" && high.opcode->name == "s_subb_u32") return low.address - distance;
  return {};
}

ControlFlow::ControlFlow(const Program& program, const Kernel& kernel, bool repeats) {
  const Explorer explorer(program, kernel);
  blocks_ = explorer.blocks();
  for (const uint32_t start : explorer.entries()) entries_.push_back(block_of(start));
  link(program, kernel, repeats);
  link_returns();
  sort_blocks();
}

uint32_t ControlFlow::block_of(uint32_t instruction) const {
  const auto found = std::ranges::upper_bound(blocks_, instruction, {}, &Block::end);
  return found != blocks_.end() && found->begin <= instruction ? found - blocks_.begin() : kNoBlock;
}

void ControlFlow::add_edge(uint32_t from, uint32_t to) {
  if (std::ranges::count(blocks_[from].successors, to) != 0) return;
  blocks_[from].successors.push_back(to);
  blocks_[to].predecessors.push_back(from);
}

void ControlFlow::link(const Program& program, const Kernel& kernel, bool repeats) {
  for (uint32_t index = 0; index < blocks_.size(); ++index) {
    Block& block = blocks_[index];
    const auto go_to = [&](uint32_t instruction, bool may_leave_kernel) {
      const uint32_t next = instruction == kernel.end && !may_leave_kernel ? kNoBlock : block_of(instruction);
      if (next != kNoBlock) return add_edge(index, next);
      block.may_finish = true;
    };
    if (block.exit == Exit::falls_through || block.exit == Exit::conditional || block.exit == Exit::unknown_call) {
      go_to(block.end, false);
    }
    if (block.exit == Exit::jump || block.exit == Exit::conditional || block.exit == Exit::call) {
      go_to(block.target, block.exit == Exit::call || program.code[block.end - 1].target == kNoInstruction);
    }
    block.may_finish |= block.exit == Exit::end;
    if (block.may_finish && repeats && kernel.is_snippet()) add_edge(index, entries_.front());
  }
}

void ControlFlow::link_returns() {
  std::map<uint32_t, std::vector<uint32_t>> resumptions;  // by callee
  for (const Block& block : blocks_) {
    if (block.exit == Exit::call && block_of(block.end) != kNoBlock) {
      resumptions[block_of(block.target)].push_back(block_of(block.end));
    }
  }
  for (const auto& [callee, sites] : resumptions) {
    std::unordered_set<uint32_t> seen{callee};
    for (std::vector<uint32_t> work{callee}; !work.empty();) {
      const uint32_t index = work.back();
      work.pop_back();
      const Block& block = blocks_[index];
      if (block.exit == Exit::returns) {
        for (const uint32_t site : sites) add_edge(index, site);
        continue;
      }
      for (const uint32_t next : block.exit == Exit::call ? std::vector{block_of(block.end)} : block.successors) {
        if (next != kNoBlock && seen.insert(next).second) work.push_back(next);
      }
    }
  }
}

void ControlFlow::sort_blocks() {
  std::vector<bool> seen(blocks_.size());
  const auto search = [&](uint32_t root) {
    if (seen[root]) return;
    seen[root] = true;
    const size_t first = order_.size();
    for (std::vector<std::pair<uint32_t, size_t>> stack{{root, blocks_[root].successors.size()}}; !stack.empty();) {
      auto& [index, left] = stack.back();
      if (left == 0) {
        order_.push_back(index);
        stack.pop_back();
      } else if (const uint32_t next = blocks_[index].successors[--left]; !seen[next]) {
        seen[next] = true;
        stack.emplace_back(next, blocks_[next].successors.size());
      }
    }
    std::ranges::reverse(order_ | std::views::drop(first));
  };
  for (const uint32_t entry : entries_) search(entry);
  // What follows a call that never returns is entered from nowhere.
  for (uint32_t index = 0; index < blocks_.size(); ++index) {
    if (seen[index]) continue;
    entries_.push_back(index);
    search(index);
  }
}

}  // namespace gcnsim::isa
