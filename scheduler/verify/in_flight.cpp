#include "scheduler/verify/in_flight.hpp"

#include "isa/check/in_flight.hpp"

namespace gcnsim::scheduler::proof {

using isa::PendingOperation;
using isa::PendingOperations;

Completion::Completion(Version version, bool repeats, isa::FlatReach flat_reach, Numbering number_of)
    : program_(version.program),
      flow_(version.program, version.kernel, repeats),
      flat_reach_(flat_reach),
      number_of_(std::move(number_of)) {}

template <typename Visit>
void Completion::follow(const Instructions& ignored, Visit visit) const {
  isa::follow_operations(
      program_, flow_,
      [&](uint32_t index, PendingOperations& pending) {
        if (!ignored.contains(index)) pending.step(program_.code[index], number_of_(index), flat_reach_);
      },
      [&](const isa::Block& /*block*/, uint32_t index, const PendingOperations& pending) { visit(index, pending); });
}

InFlight Completion::collect(const Instructions& points, const Instructions& ignored) const {
  InFlight result;
  follow(ignored, [&](uint32_t index, const PendingOperations& pending) {
    if (points.contains(index)) result[index] = pending.in_flight();
  });
  return result;
}

InFlight Completion::in_flight_across_fences(const Instructions& points) const {
  const isa::Generation generation = program_.target.generation;
  Instructions register_waits;
  follow({}, [&](uint32_t index, const PendingOperations& pending) {
    if (program_.code[index].opcode->control != isa::Control::wait) return;
    const isa::Counts counts = isa::decode_wait(generation, program_.code[index].immediate);
    for (const PendingOperation& operation : pending.operations()) {
      if (isa::completes(generation, counts, operation) && operation.registers.count != 0 && !operation.writes_memory) {
        register_waits.insert(index);
      }
    }
  });
  return collect(points, register_waits);
}

}  // namespace gcnsim::scheduler::proof
