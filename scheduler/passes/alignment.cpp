// Chooses where in its 32-byte fetch block each branch target starts. That decides how soon the next block is needed
// after a jump, where the branches sit, and which 8-byte instructions straddle. Each block is priced at all eight
// offsets, by each way into it; dynamic programming over the layout then finds the cheapest padding for the whole
// kernel, since padding one loop shifts every later one. Loads that earlier blocks left in flight are not seen.
#include "scheduler/passes/alignment.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace gcnsim::scheduler {
namespace {

constexpr uint32_t kOffsets = kFetchBytes / 4;
constexpr size_t kLeadingItems = 8;  // of the block before, which set the state of the fetch buffer
constexpr double kLeastJumpsForEachFall = 2;
constexpr double kPaddingBias = 0.5;  // cycles an s_nop must save for each entry to the kernel, even if it never runs

using ByOffset = std::array<double, kOffsets>;

std::vector<sim::Step> steps_of(const KernelContext& context, std::span<const Item> items) {
  std::vector<sim::Step> steps;
  for (const Item& item : items) steps.push_back(context.step(item));
  return steps;
}

void issue_from(sim::LoneWave& wave, std::span<sim::Step> steps, uint32_t address) {
  for (sim::Step& step : steps) {
    step.cost.address = std::exchange(address, address + step.cost.size);
    wave.issue(step);
  }
}

double fall_weight(const Code& code, uint32_t index) {
  return index > 0 && !code.jumps(index - 1, index) ? code.edge_weight(index - 1, index) : 0;
}

// The block's cycles over the whole run, for each offset of its start.
ByOffset block_costs(const KernelContext& context, const Code& code, uint32_t index) {
  const Block& block = code.blocks[index];
  ByOffset costs{};
  if (block.weight == 0) return costs;
  std::vector<sim::Step> steps = steps_of(context, block.items);
  const double falls = std::min(fall_weight(code, index), block.weight);
  const std::span<const Item> before = falls > 0 ? code.blocks[index - 1].items : std::span<const Item>();
  std::vector<sim::Step> lead = steps_of(context, before.last(std::min(before.size(), kLeadingItems)));
  uint32_t lead_bytes = 0;
  for (const sim::Step& step : lead) lead_bytes += step.cost.size;
  std::array jump{context.step(context.builder().branch(isa::Mnemonic::s_branch, "0"))};
  jump[0].taken = true;

  for (uint32_t offset = 0; offset < kOffsets; ++offset) {
    const auto cycles_after = [&](std::span<sim::Step> entry, uint32_t address) {
      sim::LoneWave wave(context.gpu);
      issue_from(wave, entry, address);
      const sim::Cycle start = wave.now();
      issue_from(wave, steps, 4 * offset);
      return static_cast<double>(wave.now() - start);
    };
    costs[offset] =
        falls * cycles_after(lead, 4 * offset - lead_bytes) + (block.weight - falls) * cycles_after(jump, 0);
  }
  return costs;
}

}  // namespace

bool is_worth_aligning(const Code& code, uint32_t index) {
  const Block& block = code.blocks[index];
  if (!block.follows_on || block.frozen || block.alignment != 0 || block.skipped != 0 ||
      std::ranges::count(code.entries, index) != 0) {
    return false;
  }
  const std::vector<Item>& before = code.blocks[index - 1].items;
  const bool within_pins = !before.empty() && before.back().role == Role::pinned && !block.items.empty() &&
                           block.items.front().role == Role::pinned;
  if (within_pins) return false;
  const double falls = fall_weight(code, index);
  return block.weight > 0 && block.weight - falls >= kLeastJumpsForEachFall * falls;
}

void align_blocks(const KernelContext& context, Code& code) {
  constexpr double kNever = std::numeric_limits<double>::infinity();
  struct Choice {
    uint32_t from = 0;  // the offset at which the block before ends
    uint32_t padding = 0;
  };
  std::vector<std::array<Choice, kOffsets>> choices(code.blocks.size());
  ByOffset totals{};  // the least cost so far, by the offset at which the code ends
  const double bias = kPaddingBias * code.blocks[code.entries.front()].weight + context.cold.cycles_per_dword();
  for (uint32_t index = 0; index < code.blocks.size(); ++index) {
    Block& block = code.blocks[index];
    block.padding = 0;
    const ByOffset costs = block_costs(context, code, index);
    const uint32_t size = lay_out(block) - block.address;
    const uint32_t most_padding = is_worth_aligning(code, index) ? kOffsets - 1 : 0;
    const double nop_cost = sim::kTurn * fall_weight(code, index) + bias;
    ByOffset next;
    next.fill(kNever);
    for (uint32_t padding = 0; padding <= most_padding; ++padding) {
      for (uint32_t from = 0; from < kOffsets; ++from) {
        const uint32_t start = start_of(block, 4 * (from + padding));
        const double total = totals[from] + padding * nop_cost + costs[start / 4 % kOffsets];
        const uint32_t end = (start + size) / 4 % kOffsets;
        if (total >= next[end]) continue;
        next[end] = total;
        choices[index][end] = {from, padding};
      }
    }
    totals = next;
  }
  size_t offset = std::ranges::min_element(totals) - totals.begin();
  for (size_t index = code.blocks.size(); index-- > 0;) {
    code.blocks[index].padding = choices[index][offset].padding;
    offset = choices[index][offset].from;
  }
  lay_out(code);
}

}  // namespace gcnsim::scheduler
