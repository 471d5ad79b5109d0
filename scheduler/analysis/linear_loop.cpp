#include "scheduler/analysis/linear_loop.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <map>

#include "scheduler/analysis/lane_samples.hpp"
#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr size_t kLargestTrip = 1500;
constexpr size_t kMostBlocks = 64;
constexpr uint32_t kMostWays = 1 << 16;

bool tests_exec(const Item& branch) { return branch.instruction.reads.overlaps(kExecPair); }

class Lineariser {
 public:
  Lineariser(const KernelContext& context, const Code& code, const Loop& loop)
      : context_(context), code_(code), loop_(loop) {}

  Linearised run(const Liveness& liveness) {
    if (loop_.blocks.size() > kMostBlocks) return {.obstacle = fmt::format("it has over {} blocks", kMostBlocks)};
    visit(loop_.header);
    std::ranges::reverse(order_);
    for (size_t position = 0; position < order_.size() && obstacle_.empty(); ++position) add_block(position);
    if (!obstacle_.empty()) return {.obstacle = obstacle_};
    if (!exiting_) return {.obstacle = "it has no exit"};
    if (items_.size() > kLargestTrip) return {.obstacle = fmt::format("it has over {} instructions", kLargestTrip)};

    LinearLoop linear{.blocks = order_, .exit = exit_, .test = test_};
    for (const auto& [branch, target] : jumps_) {
      const size_t join = target == loop_.header ? items_.size() : starts_.at(target);
      const bool passes_test = branch < test_at_ && (target == loop_.header || is_after_test(target));
      if (passes_test) return {.obstacle = "some of its trips pass no exit test"};
      if (join <= branch) return {.obstacle = "it holds another cycle"};
      items_[branch].skips = join - branch - 1;
      const bool is_choice =
          !tests_exec(items_[branch]) && !items_[branch].instruction.opcode->is(isa::Mnemonic::s_branch);
      if (is_choice) linear.ways = std::min(2 * linear.ways, kMostWays);
    }
    const Block& last = code_.blocks[*exiting_];
    linear.trips = last.weight;
    linear.entries = last.weight - code_.edge_weight(*exiting_, stay_);
    linear.live_in = liveness.in(stay_);
    linear.live_after = exit_ ? liveness.in(*exit_) : liveness.at_end();
    const auto test = items_.begin() + test_at_;
    linear.trip.assign(test, items_.end());
    if (test != items_.end()) linear.turns.push_back({.head = {items_.begin(), test}});
    for (auto item = items_.begin(); item != test; ++item) linear.trip.emplace_back(*item).trip += linear.turns.size();
    return {std::move(linear)};
  }

 private:
  bool contains(uint32_t block) const { return std::ranges::binary_search(loop_.blocks, block); }
  bool is_after_test(uint32_t block) const {
    return std::ranges::find(order_, block) > std::ranges::find(order_, *exiting_);
  }

  // Postorder, such that its reverse has a block's fall-through right behind it.
  void visit(uint32_t block) {
    seen_.push_back(block);
    std::vector<uint32_t> successors = code_.blocks[block].successors;
    std::ranges::sort(successors, {}, [&](uint32_t next) { return !code_.jumps(block, next); });
    for (const uint32_t next : successors) {
      if (contains(next) && std::ranges::count(seen_, next) == 0) visit(next);
    }
    order_.push_back(block);
  }

  void add_block(size_t position) {
    const uint32_t index = order_[position];
    const Block& block = code_.blocks[index];
    starts_[index] = items_.size();
    for (const Item& item : block.items) {
      if (item.role == Role::pinned) obstacle_ = pinned_obstacle(item);
      if (item.role != Role::terminator) items_.push_back(item);
    }
    if (!obstacle_.empty()) return;
    const uint32_t next = position + 1 < order_.size() ? order_[position + 1] : loop_.header;
    const bool is_conditional = block.body_end() < block.items.size() && block.falls_through;
    uint32_t onward = block.successors.front();
    if (is_conditional) onward = add_branch(index, next);
    if (obstacle_.empty() && onward != next)
      add_jump(context_.builder().branch(isa::Mnemonic::s_branch, "0"), onward, 1);
  }

  std::string pinned_obstacle(const Item& item) const {
    const bool is_unexplained = context_.is_kept(item.origin) && !context_.source.is_pinned(item.origin);
    return fmt::format(
        "{} may not move{}", context_.quote(item.origin),
        is_unexplained ? ", for a nop or wait that no rule explains; --trust-rules would lift that"
        : item.instruction.opcode->control == isa::Control::set_priority && !context_.source.is_pinned(item.origin)
            ? "; --all-passes would lift that"
            : "");
  }

  // Returns where control goes if the branch that it adds is not taken.
  uint32_t add_branch(uint32_t index, uint32_t next) {
    const Block& block = code_.blocks[index];
    const Item& branch = block.items.back();
    const std::optional<isa::Mnemonic> opposite = opposite_branch(branch.instruction.opcode->mnemonic);
    const auto jumped = std::ranges::find_if(block.successors, [&](uint32_t own) { return own != index + 1; });
    if (!opposite || jumped == block.successors.end()) {
      obstacle_ = fmt::format("{} is no plain branch", context_.quote(branch.origin));
      return next;
    }
    Item inverse = context_.builder().branch(*opposite, "0");
    inverse.origin = branch.origin;
    const uint32_t target = *jumped;
    const std::optional<uint32_t> fallen = block.successors.size() == 2 ? std::optional(index + 1) : std::nullopt;
    if (fallen && contains(*fallen) && contains(target)) {
      const double share = block.weight == 0 ? 0 : block.taken / block.weight;
      if (target == next) {
        add_jump(inverse, *fallen, 1 - share);
        return target;
      }
      add_jump(branch, target, share);
      return *fallen;
    }
    if (exiting_) obstacle_ = fmt::format("it has a second exit, at {}", context_.quote(branch.origin));
    if (!fallen && index + 1 != loop_.header + loop_.blocks.size()) obstacle_ = "it ends the snippet from its middle";
    exiting_ = index;
    test_at_ = items_.size();
    test_ = contains(target) ? branch : inverse;
    exit_ = contains(target) ? fallen : target;
    return stay_ = contains(target) ? target : index + 1;
  }

  void add_jump(Item branch, uint32_t target, double share) {
    branch.taken = share;
    jumps_.emplace_back(items_.size(), target);
    items_.push_back(std::move(branch));
  }

  const KernelContext& context_;
  const Code& code_;
  const Loop& loop_;
  std::vector<uint32_t> seen_;
  std::vector<uint32_t> order_;
  std::vector<Item> items_;
  std::map<uint32_t, size_t> starts_;
  std::vector<std::pair<size_t, uint32_t>> jumps_;
  std::optional<uint32_t> exiting_;
  std::optional<uint32_t> exit_;
  uint32_t stay_ = 0;
  size_t test_at_ = 0;
  Item test_;
  std::string obstacle_;
};

// The made-up lanes for which each item writes its vector registers, and its scalar ones. A branch sends some lanes
// each way, which stand for the trips in which it is taken and those in which it is not.
struct Reach {
  LaneSample vector;
  LaneSample scalar;
};

std::vector<Reach> find_runs(const std::vector<Item>& items, Conditions& found) {
  LaneSamples samples{~LaneSample()};
  std::vector<Reach> reaches;
  std::map<size_t, Reach> joins;
  Reach way{~LaneSample(), ~LaneSample()};
  int run = Conditions::kAlways;
  for (size_t index = 0; index < items.size(); ++index) {
    const Item& item = items[index];
    if (const auto join = joins.extract(index))
      way = {way.vector | join.mapped().vector, way.scalar | join.mapped().scalar};
    if (joins.empty() && samples.exec().all()) run = Conditions::kAlways;
    if (run == Conditions::kAlways && (item.role == Role::terminator || writes_exec(item.instruction))) run = index;
    found.runs.push_back(run);
    reaches.push_back({way.vector & samples.exec(), way.scalar});
    samples.step(item.instruction);
    if (item.role != Role::terminator) continue;
    const LaneSample taken = item.instruction.opcode->is(isa::Mnemonic::s_branch) ? ~LaneSample() : samples.unknown();
    Reach& join = joins[index + 1 + item.skips];
    join.scalar |= way.scalar & taken;
    way.scalar &= ~taken;
    // Skipping changes nothing for the lanes.
    if (tests_exec(item)) continue;
    join.vector |= way.vector & taken;
    way.vector &= ~taken;
  }
  if (samples.exec().all()) return reaches;
  // The last run never ends. It may only switch lanes off, with no vector work behind it.
  found.narrowing = run;
  if (!narrows_exec(items[run].instruction)) found.stray = run;
  for (size_t index = run; index < items.size(); ++index) {
    found.runs[index] = Conditions::kAlways;
    const isa::Instruction& instruction = items[index].instruction;
    const bool needs_exec = instruction.reads.overlaps(kExecPair) || writes_exec(instruction);
    if (index != found.narrowing && !found.stray && (needs_exec || transfers_control(instruction))) found.stray = index;
  }
  return reaches;
}

}  // namespace

RegisterSet LinearLoop::taken_registers() const {
  RegisterSet taken = live_in.any() | live_after.any();
  for (const Item& item : trip) taken |= touched_by(item);
  return taken;
}

Linearised linearise(const KernelContext& context, const Code& code, const Loop& loop, const Liveness& liveness) {
  return Lineariser(context, code, loop).run(liveness);
}

Conditions find_conditions(const LinearLoop& loop) {
  Conditions found{.kept = std::vector<RegisterSet>(loop.trip.size())};
  const std::vector<Reach> reaches = find_runs(loop.trip, found);
  // Liveness lane by lane. The second round knows what the next trip reads.
  std::vector<LaneSample> live(isa::kRegisterCount);
  const RegisterSet after = loop.live_after.any() | touched_by(loop.test);
  for (int round = 0; round < 2; ++round) {
    for (isa::Register reg = 0; reg < isa::kRegisterCount; ++reg) {
      if (after[reg] || live[reg].any()) live[reg].set();
    }
    for (size_t index = loop.trip.size(); index-- > 0;) {
      const isa::Instruction& instruction = loop.trip[index].instruction;
      const auto lanes_of = [&](isa::RegisterRange range) {
        return range.is_vector() ? reaches[index].vector : reaches[index].scalar;
      };
      for (const isa::RegisterRange range : instruction.writes) {
        for (int reg = range.first; reg < range.end(); ++reg) {
          live[reg] &= ~lanes_of(range);
          found.kept[index][reg] = live[reg].any() && !kExecPair.contains(reg);
        }
      }
      for (const isa::RegisterRange range : instruction.reads) {
        const LaneSample lanes = crosses_lanes(instruction) ? reaches[index].scalar : lanes_of(range);
        for (int reg = range.first; reg < range.end(); ++reg) live[reg] |= lanes;
      }
    }
  }
  return found;
}

}  // namespace gcnsim::scheduler
