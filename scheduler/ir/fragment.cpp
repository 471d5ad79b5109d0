#include "scheduler/ir/fragment.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <ranges>
#include <utility>

namespace gcnsim::scheduler {

std::string Fragment::label_for(const std::string& name) const {
  return fmt::format("{}{}_{}", source_.label_prefix(), part_, name);
}

void Fragment::start(double weight, const std::string& name) {
  if (!blocks_.empty() && blocks_.back().falls_through) blocks_.back().successors.push_back(blocks_.size());
  if (!name.empty()) labels_[name] = blocks_.size();
  blocks_.push_back(
      {.label = name.empty() ? "" : label_for(name), .part = part_, .falls_through = true, .weight = weight});
}

void Fragment::append(std::span<const Item> items, int trip) {
  struct Join {
    std::string name;
    double weight = 0;
  };
  std::map<size_t, Join> joins;
  const auto falling = [&] { return blocks_.back().falls_through ? blocks_.back().weight - blocks_.back().taken : 0; };
  for (size_t index = 0; index <= items.size(); ++index) {
    if (const auto join = joins.find(index); join != joins.end()) {
      start(falling() + join->second.weight, join->second.name);
    } else if (index > 0 && items[index - 1].role == Role::terminator) {
      start(falling());
    }
    if (index == items.size()) return;
    const Item& item = items[index];
    if (item.role != Role::terminator) {
      blocks_.back().items.emplace_back(item).trip += trip;
      continue;
    }
    Join& join = joins[index + 1 + item.skips];
    if (join.name.empty()) join.name = fmt::format("join{}", ++joins_);
    join.weight += item.taken * blocks_.back().weight;
    branch(item, true, join.name, item.taken * blocks_.back().weight);
  }
}

void Fragment::branch(const Item& like, bool when_taken, const std::string& target, double taken) {
  const isa::Mnemonic kind = like.instruction.opcode->mnemonic;
  Item item = source_.builder().branch(when_taken ? kind : *opposite_branch(kind), label_for(target));
  item.origin = like.origin;
  end_with(std::move(item), target, taken);
}

void Fragment::jump(const std::string& target) {
  end_with(source_.builder().branch(isa::Mnemonic::s_branch, label_for(target)), target, blocks_.back().weight);
}

void Fragment::end_with(Item branch, const std::string& target, double taken) {
  Block& block = blocks_.back();
  block.falls_through = !branch.instruction.opcode->is(isa::Mnemonic::s_branch);
  block.taken = taken;
  block.items.push_back(std::move(branch));
  jumps_.emplace_back(blocks_.size() - 1, target);
}

std::vector<Block> Fragment::finish() {
  std::vector<bool> is_target(blocks_.size());
  for (const auto& [block, name] : jumps_) {
    blocks_[block].successors.push_back(labels_.at(name));
    is_target[labels_.at(name)] = true;
  }
  for (size_t index = 0; index < blocks_.size(); ++index) {
    if (!is_target[index]) blocks_[index].label.clear();
  }
  return std::move(blocks_);
}

Item branch_to(const Source& source, Block& target, isa::Mnemonic kind) {
  if (target.label.empty()) target.label = fmt::format("{}{}", source.label_prefix(), target.begin);
  return source.builder().branch(kind, target.label);
}

void replace_blocks(const Source& source, Code& code, std::span<const uint32_t> replaced, std::optional<uint32_t> exit,
                    std::vector<Block> fragment) {
  const uint32_t first = replaced.front();
  const uint32_t added = fragment.size();
  const auto shifted = [&](uint32_t block) { return block > first ? block + added : block; };
  for (Block& block : fragment) {
    for (uint32_t& successor : block.successors) successor += first + 1;
  }
  Block& last = fragment.back();
  for (const uint32_t index : replaced) {
    Block& block = code.blocks[index];
    std::ranges::move(std::exchange(block.settles, {}), std::back_inserter(last.settles));
    block.items.clear();
    block.successors.clear();
    block.falls_through = block.may_finish = false;
    block.weight = block.taken = 0;
  }
  for (Block& block : code.blocks) std::ranges::transform(block.successors, block.successors.begin(), shifted);
  std::ranges::transform(code.entries, code.entries.begin(), shifted);

  Block& entry = code.blocks[first];
  entry.successors = {first + 1};
  entry.falls_through = true;
  entry.weight = last.weight;
  last.may_finish = !exit;
  if (exit) last.successors = {shifted(*exit)};
  const auto is_replaced = [&](uint32_t index) { return std::ranges::count(replaced, index) != 0; };
  if (exit && (*exit < first || !std::ranges::all_of(std::views::iota(first, *exit), is_replaced))) {
    last.items.push_back(branch_to(source, code.blocks[*exit], isa::Mnemonic::s_branch));
    last.falls_through = false;
    last.taken = last.weight;
  } else if (exit) {
    last.successors = {first + added + 1};
    for (uint32_t index = first + 1; index < *exit; ++index) {
      code.blocks[index].successors = {shifted(index + 1)};
      code.blocks[index].falls_through = true;
      code.blocks[index].weight = last.weight;
    }
  }
  code.blocks.insert(code.blocks.begin() + first + 1, fragment.begin(), fragment.end());
  code.link();
}

void drop_idle_jumps(Code& code) {
  for (uint32_t index = 0; index < code.blocks.size(); ++index) {
    Block& block = code.blocks[index];
    if (block.items.empty() || block.items.back().role != Role::terminator || block.successors.size() != 1 ||
        !block.items.back().instruction.opcode->is(isa::Mnemonic::s_branch)) {
      continue;
    }
    const uint32_t target = block.successors.front();
    const auto is_dead = [&](uint32_t other) {
      const Block& own = code.blocks[other];
      return own.items.empty() && own.predecessors.empty() && own.skipped == 0 && code.blocks[other + 1].skipped == 0;
    };
    if (target <= index + 1 || !std::ranges::all_of(std::views::iota(index + 1, target), is_dead)) continue;
    block.items.pop_back();
    for (uint32_t other = index; other < target; ++other) {
      code.blocks[other].successors = {other + 1};
      code.blocks[other].falls_through = true;
      code.blocks[other].weight = block.weight;
      code.blocks[other].taken = 0;
    }
  }
  code.link();
}

}  // namespace gcnsim::scheduler
