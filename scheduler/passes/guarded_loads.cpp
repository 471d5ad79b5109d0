// A compiler puts a load and its first use under one condition, and then each such load is waited for alone.

#include "scheduler/passes/guarded_loads.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "scheduler/analysis/values.hpp"
#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

// By their items: s_and_saveexec_b64, the first use of a load behind it, and the s_or_b64 that puts EXEC back.
struct GuardedLoad {
  size_t open = 0;
  size_t use = 0;
  size_t close = 0;
};

bool loads_by_lanes(const Item& item) {
  return item.instruction.opcode->unit == isa::Unit::vmem && is_reorderable_load(item.instruction);
}

std::optional<GuardedLoad> guarded_load_at(std::span<const Item> items, size_t open) {
  if (!items[open].instruction.opcode->is(isa::Mnemonic::s_and_saveexec_b64) || !items[open].moves()) return {};
  const isa::RegisterRange saved = items[open].instruction.dst[0].range;
  GuardedLoad found{open};
  RegisterSet loaded;
  for (size_t index = open + 1; index < items.size() && items[index].role == Role::movable; ++index) {
    const isa::Instruction& instruction = items[index].instruction;
    if (instruction.writes.overlaps(saved)) break;
    if (writes_exec(instruction)) {
      found.close = index;
      const bool restores = instruction.opcode->is(isa::Mnemonic::s_or_b64) && instruction.reads.overlaps(saved) &&
                            instruction.reads.overlaps(kExecPair);
      return restores && found.use != 0 ? std::optional(found) : std::nullopt;
    }
    if (found.use == 0 && (touched_by(items[index]) & loaded).any()) found.use = index;
    if (loads_by_lanes(items[index])) add(loaded, instruction.writes);
  }
  return {};
}

// The uses, with code around them that switches their lanes on, and then those that were on.
std::vector<Item> take_uses(const Builder& builder, std::vector<Item>& items, GuardedLoad guarded,
                            isa::RegisterRange lanes, isa::RegisterRange outer) {
  std::vector<Item> uses{builder.copy(outer, kExecPair), builder.copy(kExecPair, lanes)};
  uses.insert(uses.end(), items.begin() + guarded.use, items.begin() + guarded.close);
  uses.push_back(builder.copy(kExecPair, outer));
  items.erase(items.begin() + guarded.use + 1, items.begin() + guarded.close);
  items[guarded.use] = builder.copy(lanes, kExecPair);
  return uses;
}

// The place after the last load that the uses can pass, at which EXEC is back; or `from`.
size_t lowest_place(const KernelContext& context, std::span<const Item> items, size_t from,
                    std::span<const Item> uses) {
  RegisterSet exec;
  add(exec, kExecPair);
  size_t place = from;
  bool passes_load = false;
  bool is_narrowed = false;
  for (size_t index = from; index < items.size() && items[index].role == Role::movable; ++index) {
    const Item& item = items[index];
    const auto holds_back = [&](const Item& use) {
      return share_registers(use, item, exec) || context.memory.ordering(use, item) != Ordering::none;
    };
    if (std::ranges::any_of(uses, holds_back)) break;
    passes_load |= loads_by_lanes(item);
    if (writes_exec(item.instruction)) is_narrowed = !item.instruction.opcode->is(isa::Mnemonic::s_or_b64);
    if (!is_narrowed && std::exchange(passes_load, false)) place = index + 1;
  }
  return place;
}

}  // namespace

bool split_guarded_loads(const KernelContext& context, LinearLoop& loop, const isa::RegisterCounts& budget) {
  if (std::ranges::count(loop.trip, Role::terminator, &Item::role) != 0) return false;
  RegisterSet taken = loop.taken_registers();
  const std::optional<isa::RegisterRange> outer = take_sgprs(taken, budget, 2);
  const size_t size = loop.trip.size();
  for (size_t open = size; open-- > 0;) {
    const std::optional<GuardedLoad> guarded = guarded_load_at(loop.trip, open);
    const std::optional<isa::RegisterRange> lanes = guarded ? take_sgprs(taken, budget, 2) : std::nullopt;
    if (!guarded || !lanes || !outer) continue;
    const std::vector<Item> uses = take_uses(context.builder(), loop.trip, *guarded, *lanes, *outer);
    loop.trip.insert(loop.trip.begin() + guarded->use + 2, uses.begin(), uses.end());
  }
  return loop.trip.size() != size;
}

int sink_guarded_uses(const KernelContext& context, Code& code, const isa::RegisterCounts& budget) {
  const Liveness liveness(context, code);
  int sunk = 0;
  for (uint32_t index = 0; index < code.blocks.size(); ++index) {
    std::vector<Item>& items = code.blocks[index].items;
    RegisterSet taken = liveness.in(index).any() | liveness.out(index).any();
    for (const Item& item : items) taken |= touched_by(item);
    const std::optional<isa::RegisterRange> outer = take_sgprs(taken, budget, 2);
    for (size_t open = items.size(); outer && open-- > 0;) {
      const std::optional<GuardedLoad> guarded = guarded_load_at(items, open);
      if (!guarded) continue;
      const auto given = std::span(items).subspan(guarded->use, guarded->close - guarded->use);
      // The s_or_b64 writes SCC, so the uses may only pass it if they leave that alone.
      const size_t place = lowest_place(context, items, guarded->close, given);
      const std::optional<isa::RegisterRange> lanes =
          place != guarded->close ? take_sgprs(taken, budget, 2) : std::nullopt;
      if (!lanes) continue;
      const size_t moved = given.size();
      const std::vector<Item> uses = take_uses(context.builder(), items, *guarded, *lanes, *outer);
      items.insert(items.begin() + place + 1 - moved, uses.begin(), uses.end());
      ++sunk;
    }
  }
  return sunk;
}

}  // namespace gcnsim::scheduler
