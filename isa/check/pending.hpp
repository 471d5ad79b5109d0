#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "isa/check/finding.hpp"
#include "isa/check/flat_reach.hpp"
#include "isa/check/operation_set.hpp"
#include "isa/counters.hpp"

namespace gcnsim::isa {

// Operations of one queue complete in the order of issue, except in the last three, where only a count of 0 is proof.
enum class Queue : uint8_t {
  vector_memory,
  lds,
  gds,
  store_data,  // gfx6 stores, and GDS, still reading their VGPRs
  position_export,
  parameter_export,
  colour_export,
  scalar,  // scalar memory and messages
  flat_vector,
  flat_lds,
};

Counter counter_of(Queue queue);

// An operation that may not have completed. One that sits in two queues, or holds two ranges, has an entry for each.
struct PendingOperation {
  uint32_t id = 0;          // the caller's name for the instruction
  RegisterRange registers;  // that it will write, or under expcnt has yet to read; may be empty
  Queue queue = Queue::vector_memory;
  uint8_t younger = 0;     // later operations of its queue, on the path with the fewest: a count this low completes it
  uint8_t younger_vm = 0;  // of Queue::store_data, which also ends when vmcnt shows that the store has
  bool writes_memory = false;
  bool writes_lds = false;
  bool uses_sampler = false;
  bool writes_back = false;  // the L2
  OperationSet ids;          // when deriving: all the operations that the entry stands for
};

// Whether a wait for these counts completes it. A counter at its limit completes nothing.
bool completes(Generation generation, Counts counts, const PendingOperation& operation);

// Why an instruction must wait for a pending operation.
struct Conflict {
  enum class Kind : uint8_t { reads_result, overwrites_result, overwrites_source };
  PendingOperation operation;
  RegisterRange registers;
  Kind kind = Kind::reads_result;
  Severity severity = Severity::error;  // a warning where LLVM waits but in-order return makes it needless
};

// The counter rules: what may still be in flight at a point of a program, over all the paths that lead there.
class PendingOperations {
 public:
  // `check` keeps only what decides a finding, and trusts that a full counter holds back issue. `derive` keeps every
  // operation, so that fences can ask for it, and waits as LLVM would. Its ids should be OperationNumbers.
  enum class Purpose : uint8_t { check, derive };

  PendingOperations(Generation generation, Purpose purpose) : generation_(generation), purpose_(purpose) {}

  // The weakest wait that `next` needs for its registers. A counter at its limit needs none.
  Counts required(const Instruction& next) const;
  // Strengthens `counts` until they complete the operation.
  static void require(const PendingOperation& operation, Counts& counts);
  // The weakest wait that completes the operation `id`.
  Counts required_for(uint32_t id) const;
  // When deriving, the ids of all that may be incomplete.
  OperationSet in_flight() const;
  std::vector<Conflict> conflicts(const Instruction& next) const;

  // If `next` branches on a VCCZ that may be stale, the id of the partial write or gfx6/7 scalar load to blame.
  // The cure is `s_mov_b64 vcc, vcc`, on gfx6/7 after lgkmcnt(0).
  std::optional<uint32_t> stale_vccz(const Instruction& next) const;

  // Issues an instruction. An s_waitcnt is applied.
  void step(const Instruction& instruction, uint32_t id, FlatReach reach);
  void wait(Counts counts);
  // Forgets the operations that `next` conflicts with, so that one missing wait is reported once.
  void dismiss_conflicts(const Instruction& next);
  // Forgets the operations that the caller has no more questions about.
  template <typename Predicate>
  void forget(Predicate is_done_with) {
    std::erase_if(operations_, is_done_with);
  }
  // Adds the paths of `other`, and returns whether that changed anything.
  bool join(const PendingOperations& other);

  const std::vector<PendingOperation>& operations() const { return operations_; }

 private:
  void issue(const Instruction& instruction, uint32_t id, FlatReach reach);
  void advance(Queue queue);
  void add(PendingOperation operation);
  bool merge(const PendingOperation& operation);
  bool merge_sets(PendingOperation operation);
  void track_vccz(const Instruction& instruction, uint32_t id);

  std::vector<PendingOperation> operations_;
  std::optional<uint32_t> vccz_spoiler_;
  Generation generation_;
  Purpose purpose_;
};

}  // namespace gcnsim::isa
