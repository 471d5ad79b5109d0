// The hardware has no scoreboard: a counter says only how many operations are in flight. An operation is known to be
// complete once the count is no higher than the number of younger ones that cannot overtake it. Operations of other
// queues on the same counter can only raise the count, so they are left out.

#include "isa/check/pending.hpp"

#include <algorithm>

namespace gcnsim::isa {
namespace {

constexpr RegisterRange kVccPair{kVcc, 2};
constexpr RegisterRange kExecPair{kExec, 2};

bool in_order(Queue queue) { return queue < Queue::scalar; }

Queue export_queue(const Instruction& instruction) {
  constexpr uint32_t kFirstPosition = 12;
  constexpr uint32_t kFirstParameter = 32;
  const uint32_t destination = instruction.words[0] >> 4 & 63;
  if (destination >= kFirstParameter) return Queue::parameter_export;
  return destination >= kFirstPosition ? Queue::position_export : Queue::colour_export;
}

RegisterRange common_registers(const RegisterList& list, RegisterRange range) {
  for (const RegisterRange own : list) {
    if (!own.overlaps(range)) continue;
    const Register first = std::max(own.first, range.first);
    return {first, static_cast<uint8_t>(std::min(own.end(), range.end()) - first)};
  }
  return {};
}

// Whether `next` is a load whose result must arrive after that of `operation`.
bool returns_later(const PendingOperation& operation, const Instruction& next, Generation generation) {
  const Opcode& opcode = *next.opcode;
  if (operation.queue == Queue::lds) return opcode.unit == Unit::lds && !next.gds;
  return operation.queue == Queue::vector_memory && opcode.unit == Unit::vmem &&
         (opcode.space != Space::flat || generation < Generation::gfx900) &&
         opcode.has(kUsesSampler) == operation.uses_sampler;
}

std::optional<Conflict> find_conflict(const PendingOperation& operation, const Instruction& next,
                                      Generation generation) {
  using Kind = Conflict::Kind;
  if (operation.registers.count == 0) return {};
  const RegisterRange written = common_registers(next.writes, operation.registers);
  if (counter_of(operation.queue) == kExpCount) {
    if (written.count == 0) return {};
    return Conflict{operation, written, Kind::overwrites_source};
  }
  // A d16 load merges its half when it returns, so only its operands are read at issue.
  const auto is_pending = [&](const Operand& source) { return source.range.overlaps(operation.registers); };
  const bool only_merges =
      next.opcode->access == Access::load && written.count != 0 && std::ranges::none_of(next.src, is_pending);
  if (const RegisterRange read = common_registers(next.reads, operation.registers); read.count != 0 && !only_merges) {
    return Conflict{operation, read, Kind::reads_result};
  }
  if (written.count == 0) return {};
  if (!returns_later(operation, next, generation)) return Conflict{operation, written, Kind::overwrites_result};
  const bool llvm_waits = operation.queue == Queue::lds || next.opcode->space == Space::flat;
  if (!llvm_waits) return {};
  return Conflict{operation, written, Kind::overwrites_result, Severity::warning};
}

}  // namespace

Counter counter_of(Queue queue) {
  switch (queue) {
    case Queue::vector_memory:
    case Queue::flat_vector:
      return kVmCount;
    case Queue::lds:
    case Queue::gds:
    case Queue::scalar:
    case Queue::flat_lds:
      return kLgkmCount;
    default:
      return kExpCount;
  }
}

void PendingOperations::require(const PendingOperation& operation, Counts& counts) {
  const Counter counter = counter_of(operation.queue);
  counts[counter] = std::min(counts[counter], operation.younger);
}

Counts PendingOperations::required(const Instruction& next) const {
  Counts counts = counter_limits(generation_);
  for (const PendingOperation& operation : operations_) {
    if (find_conflict(operation, next, generation_)) require(operation, counts);
  }
  return counts;
}

Counts PendingOperations::required_for(uint32_t id) const {
  Counts counts = counter_limits(generation_);
  for (const PendingOperation& operation : operations_) {
    if (operation.id == id && operation.queue != Queue::store_data) require(operation, counts);
  }
  return counts;
}

std::vector<Conflict> PendingOperations::conflicts(const Instruction& next) const {
  std::vector<Conflict> found;
  for (const PendingOperation& operation : operations_) {
    if (const auto conflict = find_conflict(operation, next, generation_)) found.push_back(*conflict);
  }
  return found;
}

void PendingOperations::dismiss_conflicts(const Instruction& next) {
  std::erase_if(operations_, [&](const PendingOperation& operation) {
    const auto conflict = find_conflict(operation, next, generation_);
    return conflict && conflict->severity == Severity::error;
  });
}

std::optional<uint32_t> PendingOperations::stale_vccz(const Instruction& next) const {
  const bool branches_on_vccz = next.opcode->control == Control::conditional && next.reads.overlaps(kVccPair);
  return branches_on_vccz ? vccz_spoiler_ : std::nullopt;
}

void PendingOperations::step(const Instruction& instruction, uint32_t id, FlatReach reach) {
  if (instruction.opcode->control == Control::wait) return wait(decode_wait(generation_, instruction.immediate));
  const Unit unit = instruction.opcode->unit;
  if (unit != Unit::valu && unit != Unit::salu) issue(instruction, id, reach);
  track_vccz(instruction, id);
}

void PendingOperations::issue(const Instruction& instruction, uint32_t id, FlatReach reach) {
  const Opcode& opcode = *instruction.opcode;
  const Counts increments = counter_increments(generation_, instruction);
  if (increments == Counts{}) return;
  const bool stores = opcode.access == Access::store || opcode.access == Access::atomic;
  const auto add_result = [&](Queue queue) {
    advance(queue);
    merge({.id = id,
           .registers = instruction.dst[0].range,
           .queue = queue,
           .writes_memory = stores || instruction.to_lds,
           .writes_lds = instruction.to_lds || (stores && queue == Queue::lds),
           .uses_sampler = opcode.has(kUsesSampler)});
  };
  if (opcode.unit == Unit::vmem && opcode.space == Space::flat && reach == FlatReach::any) {
    add_result(Queue::flat_vector);
    add_result(Queue::flat_lds);
  } else if (opcode.unit == Unit::vmem) {
    add_result(Queue::vector_memory);
  } else if (opcode.unit == Unit::lds) {
    add_result(instruction.gds ? Queue::gds : Queue::lds);
  } else if (opcode.unit != Unit::exporter) {
    add_result(Queue::scalar);
  }
  if (increments[kExpCount] == 0) return;

  const Queue queue = opcode.unit == Unit::exporter ? export_queue(instruction) : Queue::store_data;
  const auto hold = [&](RegisterRange registers) { merge({.id = id, .registers = registers, .queue = queue}); };
  advance(queue);
  if (opcode.unit == Unit::vmem) {
    merge({.id = id, .registers = instruction.store_data().range, .queue = queue, .writes_memory = true});
    return;
  }
  hold(kExecPair);
  for (const Operand& source : instruction.src) {
    if (source.is_register() && source.range.is_vector()) hold(source.range);
  }
}

void PendingOperations::advance(Queue queue) {
  if (!in_order(queue)) return;
  const Counts limits = counter_limits(generation_);
  const uint8_t full = limits[counter_of(queue)];
  const uint8_t most = purpose_ == Purpose::check ? full : full - 1;
  for (PendingOperation& operation : operations_) {
    if (operation.queue == queue && operation.younger < most) ++operation.younger;
    if (operation.queue == Queue::store_data && queue == Queue::vector_memory &&
        operation.younger_vm < limits[kVmCount] - 1) {
      ++operation.younger_vm;
    }
  }
  std::erase_if(operations_,
                [&](const auto& operation) { return operation.queue == queue && operation.younger == full; });
}

// Of two entries that block the same things, the younger decides.
bool PendingOperations::merge(const PendingOperation& operation) {
  for (PendingOperation& own : operations_) {
    if (own.registers != operation.registers || own.queue != operation.queue) continue;
    if (own.writes_memory != operation.writes_memory || own.writes_lds != operation.writes_lds) continue;
    if (own.uses_sampler != operation.uses_sampler || (purpose_ == Purpose::derive && own.id != operation.id)) continue;
    const bool changes = operation.younger < own.younger || operation.younger_vm < own.younger_vm;
    if (operation.younger < own.younger) own.id = operation.id;
    own.younger = std::min(own.younger, operation.younger);
    own.younger_vm = std::min(own.younger_vm, operation.younger_vm);
    return changes;
  }
  operations_.push_back(operation);
  return true;
}

void PendingOperations::wait(Counts counts) {
  const Counts limits = counter_limits(generation_);
  std::erase_if(operations_, [&](const PendingOperation& operation) {
    const Counter counter = counter_of(operation.queue);
    const bool has_stored =
        operation.queue == Queue::store_data && operation.writes_memory && counts[kVmCount] <= operation.younger_vm;
    return has_stored || (counts[counter] < limits[counter] && counts[counter] <= operation.younger);
  });
}

void PendingOperations::track_vccz(const Instruction& instruction, uint32_t id) {
  const bool loads_corrupt = generation_ <= Generation::gfx7;
  if (loads_corrupt && instruction.opcode->unit == Unit::smem && instruction.opcode->access == Access::load) {
    vccz_spoiler_ = id;
    return;
  }
  const RegisterRange written = common_registers(instruction.writes, kVccPair);
  if (written.count == 0) return;
  vccz_spoiler_.reset();
  if (written.count == 1) vccz_spoiler_ = id;
  for (const PendingOperation& operation : operations_) {
    if (loads_corrupt && operation.queue == Queue::scalar && operation.registers.count != 0)
      vccz_spoiler_ = operation.id;
  }
}

bool PendingOperations::join(const PendingOperations& other) {
  bool changed = !vccz_spoiler_ && other.vccz_spoiler_;
  if (changed) vccz_spoiler_ = other.vccz_spoiler_;
  for (const PendingOperation& operation : other.operations_) changed |= merge(operation);
  return changed;
}

}  // namespace gcnsim::isa
