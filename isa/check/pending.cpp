// The hardware has no scoreboard: a counter says only how many operations are in flight. An operation is known to be
// complete once the count is no higher than the number of younger ones that cannot overtake it. Operations of other
// queues on the same counter can only raise the count, so they are left out.

#include "isa/check/pending.hpp"

#include <algorithm>
#include <utility>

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
         (opcode.space != Space::flat || features_of(generation).flat_in_order) &&
         opcode.has(kUsesSampler) == operation.uses_sampler;
}

std::optional<Conflict> find_conflict(const PendingOperation& operation, const Instruction& next,
                                      Generation generation) {
  using Kind = Conflict::Kind;
  if (operation.registers.count == 0) return {};
  const RegisterRange written = common_registers(next.writes, operation.registers);
  if (counter_of(operation.queue) == kExpCount) {
    if (written.count == 0) return {};
    return Conflict{operation, written, Kind::overwrites_source,
                    operation.writes_lds ? Severity::warning : Severity::error};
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

bool blocks_the_same(const PendingOperation& one, const PendingOperation& other) {
  return one.registers == other.registers && one.queue == other.queue && one.writes_memory == other.writes_memory &&
         one.writes_lds == other.writes_lds && one.writes_back == other.writes_back &&
         one.uses_sampler == other.uses_sampler;
}

bool is_no_older(const PendingOperation& one, const PendingOperation& other) {
  return one.younger <= other.younger && one.younger_vm <= other.younger_vm;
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

bool completes(Generation generation, Counts counts, const PendingOperation& operation) {
  const Counter counter = counter_of(operation.queue);
  return counts[counter] < counter_limits(generation)[counter] && counts[counter] <= operation.younger;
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
    const bool is_own = purpose_ == Purpose::derive ? operation.ids.contains(id) : operation.id == id;
    if (is_own && operation.queue != Queue::store_data) require(operation, counts);
  }
  return counts;
}

OperationSet PendingOperations::in_flight() const {
  OperationSet ids;
  for (const PendingOperation& operation : operations_) {
    if (operation.queue != Queue::store_data) ids |= operation.ids;
  }
  return ids;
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
  if (opcode.unit == Unit::vmem && opcode.access == Access::cache) {
    // It is waited for like any other, but only a report says that it makes those before it older.
    if (increments[kVmCount] != 0 && purpose_ == Purpose::check) advance(Queue::vector_memory);
    add({.id = id, .writes_back = writes_back_l2(opcode)});
    return;
  }
  if (increments == Counts{}) return;
  const bool stores = opcode.access == Access::store || opcode.access == Access::atomic;
  const auto add_result = [&](Queue queue) {
    advance(queue);
    add({.id = id,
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
  if (features_of(generation_).stores_use_expcnt && instruction.to_lds) {
    // LLVM takes it for a store, and its address for the data.
    add({.id = id,
         .registers = instruction.vector_address().range,
         .queue = Queue::store_data,
         .writes_memory = true,
         .writes_lds = true});
  }
  if (increments[kExpCount] == 0) return;

  const Queue queue = opcode.unit == Unit::exporter ? export_queue(instruction) : Queue::store_data;
  const auto hold = [&](RegisterRange registers) { add({.id = id, .registers = registers, .queue = queue}); };
  advance(queue);
  if (opcode.unit == Unit::vmem) {
    add({.id = id, .registers = instruction.store_data().range, .queue = queue, .writes_memory = true});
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
  std::vector<PendingOperation> oldest;  // entries that can now no longer be told from those before them
  for (PendingOperation& operation : operations_) {
    bool saturates = false;
    if (operation.queue == queue && operation.younger < most) saturates = ++operation.younger == most;
    if (operation.queue == Queue::store_data && queue == Queue::vector_memory &&
        operation.younger_vm < limits[kVmCount] - 1) {
      saturates = ++operation.younger_vm == limits[kVmCount] - 1;
    }
    if (saturates && purpose_ == Purpose::derive) oldest.push_back(std::exchange(operation, {}));
  }
  std::erase_if(operations_, [&](const PendingOperation& operation) {
    return purpose_ == Purpose::derive ? operation.ids.empty() : operation.queue == queue && operation.younger == full;
  });
  for (PendingOperation& operation : oldest) merge_sets(std::move(operation));
}

void PendingOperations::add(PendingOperation operation) {
  if (purpose_ == Purpose::derive) operation.ids = OperationSet(operation.id);
  merge(operation);
}

// Of two entries that block the same things, the younger decides.
bool PendingOperations::merge(const PendingOperation& operation) {
  if (purpose_ == Purpose::derive) return merge_sets(operation);
  for (PendingOperation& own : operations_) {
    if (!blocks_the_same(own, operation)) continue;
    const bool changes = !is_no_older(own, operation);
    if (operation.younger < own.younger) own.id = operation.id;
    own.younger = std::min(own.younger, operation.younger);
    own.younger_vm = std::min(own.younger_vm, operation.younger_vm);
    return changes;
  }
  operations_.push_back(operation);
  return true;
}

// Operations of one age share an entry, so the entries are bounded by the registers and the counters' limits.
bool PendingOperations::merge_sets(PendingOperation operation) {
  for (const PendingOperation& own : operations_) {
    if (is_no_older(own, operation) && blocks_the_same(own, operation)) operation.ids -= own.ids;
  }
  if (operation.ids.empty()) return false;
  bool has_entry = false;
  for (PendingOperation& own : operations_) {
    if (!is_no_older(operation, own) || !blocks_the_same(own, operation)) continue;
    const bool is_as_old = is_no_older(own, operation);
    is_as_old ? own.ids |= operation.ids : own.ids -= operation.ids;
    has_entry |= is_as_old;
  }
  std::erase_if(operations_, [](const PendingOperation& own) { return own.ids.empty(); });
  if (!has_entry) operations_.push_back(std::move(operation));
  return true;
}

void PendingOperations::wait(Counts counts) {
  std::erase_if(operations_, [&](const PendingOperation& operation) {
    const bool has_stored =
        operation.queue == Queue::store_data && operation.writes_memory && counts[kVmCount] <= operation.younger_vm;
    return has_stored || completes(generation_, counts, operation);
  });
}

void PendingOperations::track_vccz(const Instruction& instruction, uint32_t id) {
  const bool loads_corrupt = features_of(generation_).scalar_loads_spoil_vccz;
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
