// Makes blocks of what jump_targets.cpp reached, so padding and data between functions are never taken for code.
// All callers of a function share its blocks, so a return leads back to every one of them: more paths than really
// exist, never fewer.

#include "isa/control_flow.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace gcnsim::isa {
namespace {

constexpr uint32_t kLargestCopiedCallee = 512;  // instructions

Exit exit_of(Control control, const Transfer& transfer) {
  switch (control) {
    case Control::conditional:  // one in an address sequence always goes the same way
      if (transfer.targets.empty() && !transfer.finishes) return Exit::falls_through;
      return transfer.continues ? Exit::conditional : Exit::jump;
    case Control::indirect_jump:
      return transfer.unknown ? Exit::unknown_jump : transfer.returns ? Exit::returns : Exit::jump;
    case Control::call:
      return transfer.unknown ? Exit::unknown_call : Exit::call;
    case Control::end:
      return Exit::end;
    default:
      return Exit::jump;
  }
}

// `graph` holds blocks or nodes. Those that no entry leads to are left out.
template <typename Graph>
std::vector<uint32_t> in_reverse_postorder(const Graph& graph, const std::vector<uint32_t>& entries) {
  std::vector<uint32_t> order;
  std::vector<bool> seen(graph.size());
  for (const uint32_t root : entries) {
    if (seen[root]) continue;
    seen[root] = true;
    const size_t first = order.size();
    for (std::vector<std::pair<uint32_t, size_t>> stack{{root, graph[root].successors.size()}}; !stack.empty();) {
      auto& [index, left] = stack.back();
      if (left == 0) {
        order.push_back(index);
        stack.pop_back();
      } else if (const uint32_t next = graph[index].successors[--left]; !seen[next]) {
        seen[next] = true;
        stack.emplace_back(next, graph[next].successors.size());
      }
    }
    std::ranges::reverse(order | std::views::drop(first));
  }
  return order;
}

}  // namespace

ControlFlow::ControlFlow(const Program& program, const Kernel& kernel, bool repeats)
    : found_(find_jump_targets(program, kernel)) {
  cut_blocks(program, kernel);
  for (const uint32_t start : found_.entries) entries_.push_back(block_of(start));
  link(repeats && kernel.is_snippet());
  link_returns();
  for (uint32_t index = 0; index < blocks_.size(); ++index) {
    for (const uint32_t next : blocks_[index].successors) blocks_[next].predecessors.push_back(index);
  }
  // What follows a recursive call that never returns, or a jump that is only partly known, is entered from nowhere.
  std::vector<uint32_t> roots = entries_;
  for (uint32_t index = 0; index < blocks_.size(); ++index) roots.push_back(index);
  order_ = in_reverse_postorder(blocks_, roots);
  std::vector<bool> entered(blocks_.size());
  for (const uint32_t entry : entries_) entered[entry] = true;
  for (const uint32_t index : order_) {
    if (!entered[index]) entries_.push_back(index);
    for (const uint32_t next : blocks_[index].successors) entered[next] = true;
  }
  node_order_ = in_reverse_postorder(nodes_, entries_);
}

uint32_t ControlFlow::block_of(uint32_t instruction) const {
  const auto found = std::ranges::upper_bound(blocks_, instruction, {}, &Block::end);
  return found != blocks_.end() && found->begin <= instruction ? found - blocks_.begin() : kNoBlock;
}

void ControlFlow::cut_blocks(const Program& program, const Kernel& kernel) {
  for (std::set<uint32_t> leaders = found_.leaders; !leaders.empty();) {
    Block block{.begin = leaders.extract(leaders.begin()).value(), .continues = true};
    // A kernel's own blocks end with it, since the code behind is not its own to change.
    const uint32_t limit =
        std::min(leaders.empty() ? kNoInstruction : *leaders.begin(), block.begin < kernel.begin ? kernel.begin
                                                                      : block.begin < kernel.end ? kernel.end
                                                                                                 : kNoInstruction);
    uint32_t last = block.begin;
    while (!transfers_control(program.code[last].opcode->control) && last + 1 != limit &&
           instruction_after(program, kernel, last) != kNoInstruction) {
      ++last;
    }
    block.end = last + 1;
    if (const auto found = found_.transfers.find(last); found != found_.transfers.end()) {
      const Transfer& transfer = found->second;
      block.exit = exit_of(program.code[last].opcode->control, transfer);
      if (block.exit != Exit::unknown_call && block.exit != Exit::unknown_jump) {
        block.targets.assign(transfer.targets.begin(), transfer.targets.end());
      }
      block.continues = transfer.continues;
      block.may_finish = transfer.finishes || block.exit == Exit::end;
    }
    if (block.continues && instruction_after(program, kernel, last) == kNoInstruction) {
      block.continues = false;
      block.may_finish |= block.exit != Exit::call;
    }
    if (block.continues) leaders.insert(block.end);
    blocks_.push_back(std::move(block));
  }
}

void ControlFlow::link(bool repeats) {
  for (uint32_t index = 0; index < blocks_.size(); ++index) {
    Block& block = blocks_[index];
    const auto go_to = [&](uint32_t next) {
      if (std::ranges::count(block.successors, next) == 0) block.successors.push_back(next);
    };
    if (block.continues && block.exit != Exit::call) go_to(index + 1);
    for (const uint32_t target : block.targets) go_to(block_of(target));
    if (block.may_finish && repeats) go_to(entries_.front());
    nodes_.push_back({index, block.successors});
  }
}

// A function's blocks in ascending order, without those of the functions that it calls.
std::vector<uint32_t> ControlFlow::body_of(uint32_t callee) const {
  std::vector<uint32_t> body{callee};
  std::unordered_set<uint32_t> seen{callee};
  for (size_t done = 0; done < body.size(); ++done) {
    const Block& block = blocks_[body[done]];
    if (block.exit == Exit::call) {
      if (block.continues && seen.insert(body[done] + 1).second) body.push_back(body[done] + 1);
    } else if (block.exit != Exit::returns) {
      std::ranges::copy_if(block.successors, std::back_inserter(body),
                           [&](uint32_t next) { return seen.insert(next).second; });
    }
  }
  std::ranges::sort(body);
  return body;
}

void ControlFlow::link_returns() {
  std::map<uint32_t, std::vector<uint32_t>> calls;  // by callee
  for (uint32_t index = 0; index < blocks_.size(); ++index) {
    if (blocks_[index].exit != Exit::call || !blocks_[index].continues) continue;
    for (const uint32_t callee : blocks_[index].successors) calls[callee].push_back(index);
  }
  std::set<std::pair<uint32_t, uint32_t>> linked;
  for (const auto& [callee, sites] : calls) {
    const std::vector<uint32_t> body = body_of(callee);
    uint32_t size = 0;
    bool is_leaf = true;
    for (const uint32_t index : body) {
      size += blocks_[index].end - blocks_[index].begin;
      is_leaf &= blocks_[index].exit != Exit::call;
    }
    const bool is_copied = is_leaf && size <= kLargestCopiedCallee && sites.size() > 1;
    for (const uint32_t site : sites) {
      if (is_copied) copy_callee(site, callee, body);
      for (const uint32_t index : body) {
        if (blocks_[index].exit != Exit::returns) continue;
        if (linked.emplace(index, site).second) blocks_[index].successors.push_back(site + 1);
        if (!is_copied) nodes_[index].successors.push_back(site + 1);
      }
    }
  }
}

void ControlFlow::copy_callee(uint32_t call, uint32_t callee, const std::vector<uint32_t>& body) {
  const size_t first = nodes_.size();
  const auto copy_of = [&](uint32_t block) {
    return static_cast<uint32_t>(first + (std::ranges::lower_bound(body, block) - body.begin()));
  };
  std::ranges::replace(nodes_[call].successors, callee, copy_of(callee));
  for (const uint32_t index : body) {
    Node node{index, {call + 1}};
    if (blocks_[index].exit != Exit::returns) {
      node.successors = blocks_[index].successors;
      std::ranges::transform(node.successors, node.successors.begin(), copy_of);
    }
    nodes_.push_back(std::move(node));
  }
}

}  // namespace gcnsim::isa
