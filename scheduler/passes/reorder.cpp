// Drives the ordering of a whole kernel, region by region in address order, so that each is priced at the address
// that it will have and after the code that will precede it. A first round only list-schedules, which is enough to
// choose where the loops start; the second searches, and spends its trials where the cycles are. The search prices a
// lone wave, which is some hundred times cheaper than a full compute unit; that chooses among its finalists.
#include "scheduler/passes/reorder.hpp"

#include <algorithm>
#include <cmath>

#include "scheduler/order/list_scheduler.hpp"
#include "scheduler/order/search.hpp"
#include "scheduler/passes/alignment.hpp"
#include "scheduler/passes/nops.hpp"
#include "scheduler/passes/waits.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr double kSmallKernel = 160;    // instructions; a shorter one gets as many trials as this
constexpr double kLargeKernel = 600;    // a longer one gets fewer for each instruction, down to half
constexpr int64_t kFullSearchSize = 8;  // a region of n nodes gets at most n / 8 times an instruction's share
constexpr double kColdShare = 0.002;    // of the heaviest block's weight, for code that never ran
constexpr uint32_t kReplayedTrips = 3;

class Reorderer {
 public:
  Reorderer(const KernelContext& context, Code& code, const ReorderOptions& options)
      : context_(context), code_(code), options_(options), liveness_(context, code) {
    double instructions = 0;
    double shares = 0;
    for (const Block& block : code.blocks) heaviest_ = std::max(heaviest_, block.weight);
    for (const Block& block : code.blocks) {
      instructions += static_cast<double>(block.items.size());
      shares += static_cast<double>(block.items.size()) * share_of(block);
    }
    // Copies of a loop's trips share what it would have had.
    instructions =
        std::min(instructions, std::max<double>(context.kernel.end - context.kernel.begin, 2 * kSmallKernel));
    trials_per_share_ = static_cast<double>(options.trials) *
                        std::max({std::min(instructions, kLargeKernel), kSmallKernel, instructions / 2}) /
                        std::max(shares, 1.0);
  }

  void run(bool searches) {
    uint32_t address = 0;
    for (uint32_t index = 0; index < code_.blocks.size(); ++index) {
      Block& block = code_.blocks[index];
      address = start_of(block, address);
      if (searches && is_worth_aligning(code_, index)) address += (block.address - address) % kFetchBytes;
      block.address = address;
      ptrdiff_t growth = 0;
      waves_ = options_.waves_of(block.part);
      for (Region region : waves_ == 0 ? std::vector<Region>() : regions_of(code_, index, liveness_)) {
        region.begin += growth;
        region.end += growth;
        const std::vector<Item> items = best_items(region, searches);
        growth += std::ssize(items) - static_cast<ptrdiff_t>(region.end - region.begin);
        const auto place = block.items.erase(block.items.begin() + region.begin, block.items.begin() + region.end);
        block.items.insert(place, items.begin(), items.end());
        lay_out(block);
      }
      address = lay_out(block);
    }
  }

 private:
  double share_of(const Block& block) const { return std::sqrt(std::max(block.weight / heaviest_, kColdShare)); }

  std::vector<Item> best_items(const Region& region, bool searches) {
    if (options_.stop.stop_requested()) throw Cancelled();
    const DependenceGraph graph(context_, code_, region, {});
    RegionCostModel model(context_, code_, region, graph, options_.cold, waves_ == sim::kSimds);
    Order best = best_list_schedule(graph, model);
    if (!searches) return model.items(best);

    const auto size = static_cast<int64_t>(graph.size());
    const double share = share_of(code_.blocks[region.block]);
    const int64_t trials = std::min(static_cast<int64_t>(trials_per_share_ * share) * size,
                                    options_.trials * size * size / kFullSearchSize);
    const bool crowded = waves_ > sim::kSimds;
    best = search(graph, model, best, {trials, options_.seed, !crowded});
    if (!crowded) return model.items(best);
    std::vector<Order> finalists = list_schedules(graph, model);
    finalists.insert(finalists.begin(), {best, model.present_order()});
    return model.items(std::ranges::min(
        finalists, {}, [&](const Order& order) { return crowded_cycles(region, model.items(order)); }));
  }

  // The region's block, with `items` in its place, as all the waves run it a few times over.
  sim::Cycle crowded_cycles(const Region& region, const std::vector<Item>& items) const {
    const Block& block = code_.blocks[region.block];
    std::vector<sim::Step> path;
    auto address = static_cast<uint32_t>(block.items[region.begin].instruction.address);
    for (const Item& item : items) {
      path.push_back(context_.step(item));
      path.back().cost.address = std::exchange(address, address + item.instruction.size);
    }
    return sim::replay(context_.gpu, path, waves_, block.taken > 0 ? kReplayedTrips : 1).cycles;
  }

  const KernelContext& context_;
  Code& code_;
  const ReorderOptions& options_;
  Liveness liveness_;
  uint32_t waves_ = 1;  // for the block at hand
  double heaviest_ = 1;
  double trials_per_share_ = 0;
};

}  // namespace

void complete(const KernelContext& context, Code& code) {
  mark_inner_barriers(context, code);
  derive_waits(context, code);
  derive_nops(context, code);
  lay_out(code);
}

void finish(const KernelContext& context, Code& code) {
  complete(context, code);
  align_blocks(context, code);
}

void reorder(const KernelContext& context, Code& code, const ReorderOptions& options) {
  complete(context, code);
  Code listed = code;
  Reorderer(context, listed, options).run(false);
  finish(context, listed);
  // The search starts again from the input's order, so that it knows which way home lies.
  for (size_t index = 0; index < code.blocks.size(); ++index) code.blocks[index].address = listed.blocks[index].address;
  Reorderer(context, code, options).run(true);
  finish(context, code);
}

}  // namespace gcnsim::scheduler
