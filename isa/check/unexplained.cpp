// A run of nops is explained if one wait state fewer would break a rule. A field of a wait is explained if the
// youngest operation that it completes is needed further on, by a register or an order rule, or if it stands next to
// a barrier, an atomic or the like, where the memory model asks for waits. The others guard something unknown, which
// is taken to reach no further than the known rules do.

#include "isa/check/unexplained.hpp"

#include <algorithm>

#include "isa/check/in_flight.hpp"
#include "isa/check/order_rules.hpp"

namespace gcnsim::isa {
namespace {

// In wait states: the longest known rule after an MFMA, and after anything else.
constexpr int kMatrixReach = 20;
constexpr int kUsualReach = 5;
constexpr int kFarthestUse = 2000;  // of a load, from the wait for it
constexpr int kFarthestOperation = 200;
constexpr size_t kOperationsBeforeWait = 4;

bool is_plain_nop(const Program& program, uint32_t index) {
  return program.code[index].opcode->control == Control::nop && !program.origins[index].padding;
}

bool computes_only(const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  return opcode.unit == Unit::valu || opcode.control == Control::nop || opcode.control == Control::wait ||
         (opcode.unit == Unit::salu && opcode.control == Control::none);
}

bool orders_memory(const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  return opcode.access == Access::atomic || opcode.access == Access::cache || instruction.policy.glc ||
         instruction.policy.sc1 || instruction.gds || opcode.control == Control::barrier ||
         opcode.control == Control::message || opcode.control == Control::read_clock ||
         opcode.control == Control::call || opcode.control == Control::indirect_jump;
}

// Adds up the wait states that are missing on the paths from a point on.
class Shortfall {
 public:
  Shortfall(const Program& program, const ControlFlow& flow) : program_(program), flow_(flow) {}

  // With `given` wait states first. Nothing if there are too many paths.
  std::optional<int> from(RecentInstructions recent, int given, const Block& block, uint32_t index) {
    steps_ = total_ = 0;
    recent.idle(given);
    follow(recent, block, index, 0);
    return steps_ < kMostSteps ? std::optional(total_) : std::nullopt;
  }

 private:
  static constexpr int kMostSteps = 400;

  void follow(RecentInstructions recent, const Block& block, uint32_t index, int passed) {
    for (; index < block.end; ++index) {
      if (passed >= kMatrixReach || ++steps_ >= kMostSteps) return;
      if (program_.origins[index].padding) continue;
      const Instruction& instruction = program_.code[index];
      total_ += recent.missing(instruction);
      recent.step(instruction, index);
      passed += wait_states_of(program_.target.generation, instruction);
    }
    for (const uint32_t next : block.successors)
      follow(recent, flow_.blocks()[next], flow_.blocks()[next].begin, passed);
  }

  const Program& program_;
  const ControlFlow& flow_;
  int total_ = 0;
  int steps_ = 0;
};

class UnexplainedFinder {
 public:
  UnexplainedFinder(const Program& program, const Kernel& kernel, const ControlFlow& flow)
      : program_(program), kernel_(kernel), flow_(flow), generation_(program.target.generation) {}

  std::vector<Unexplained> find() {
    find_nops();
    const OperationNumbers numbers(program_, flow_);
    const FlatReach reach = possible_flat_reach(program_, kernel_, flow_);
    follow_operations(
        program_, flow_,
        [&](uint32_t index, PendingOperations& pending) {
          pending.step(program_.code[index], numbers.of(index), reach);
        },
        [&](const Block& /*block*/, uint32_t index, const PendingOperations& pending) {
          if (program_.code[index].opcode->control == Control::wait) examine_wait(index, pending);
        });
    std::ranges::sort(found_, {}, &Unexplained::begin);
    return std::move(found_);
  }

 private:
  void find_nops() {
    const HazardRules rules(program_.target, kernel_);
    const auto step = [&](uint32_t index, RecentInstructions& recent) {
      if (!program_.origins[index].padding) recent.step(program_.code[index], index);
    };
    auto states =
        block_entry_states(flow_, RecentInstructions(rules), [&](uint32_t number, RecentInstructions& recent) {
          for (uint32_t index = flow_.blocks()[number].begin; index < flow_.blocks()[number].end; ++index)
            step(index, recent);
        });
    for (size_t number = 0; number < flow_.blocks().size(); ++number) {
      const Block& block = flow_.blocks()[number];
      for (uint32_t index = block.begin; index < block.end; step(index++, *states[number])) {
        const std::optional<NopRun> run = nop_run_at(program_, flow_, *states[number], block, index);
        if (run && run->needed != run->provided) add_nops(index, run->end);
      }
    }
  }

  void add_nops(uint32_t begin, uint32_t end) {
    int backward = kUsualReach;
    int forward = kUsualReach;
    walk_from(program_, flow_, begin, Direction::backward, [&](uint32_t index, int distance) {
      if (distance >= kMatrixReach) return false;
      if (index != kOutside && program_.code[index].opcode->timing == Timing::matrix) {
        backward = std::max(backward, distance + 1);
        forward = std::max(forward, kMatrixReach - distance);
      }
      return true;
    });
    found_.push_back({.begin = begin,
                      .end = end,
                      .before = within(begin, Direction::backward, backward),
                      .after = within(end - 1, Direction::forward, forward)});
  }

  std::vector<uint32_t> within(uint32_t start, Direction direction, int reach) const {
    std::vector<uint32_t> near;
    walk_from(program_, flow_, start, direction, [&](uint32_t index, int distance) {
      if (distance < reach) near.push_back(index);
      return distance < reach;
    });
    return near;
  }

  void examine_wait(uint32_t wait, const PendingOperations& pending) {
    const Counts limits = counter_limits(generation_);
    const Counts counts = decode_wait(generation_, program_.code[wait].immediate);
    Unexplained own{.begin = wait, .end = wait + 1, .fields = limits, .may_be_fence = true};
    for (int counter = 0; counter < kCounterCount; ++counter) {
      if (counts[counter] == limits[counter]) continue;
      const PendingOperations awaited = youngest_completed(pending, counts, counter);
      const bool is_idle = awaited.operations().empty();
      if (is_idle ? precedes_barrier(wait) : is_beside_synchronisation(wait) || is_needed_after(wait, awaited))
        continue;
      (*own.fields)[counter] = counts[counter];
      own.may_be_fence &= !is_idle;
    }
    if (own.fields == limits) return;
    own.before = within(wait, Direction::backward, kUsualReach);
    own.after = within(wait, Direction::forward, kUsualReach);
    size_t operations = 0;
    walk_from(program_, flow_, wait, Direction::backward, [&](uint32_t index, int distance) {
      if (operations == kOperationsBeforeWait || distance > kFarthestOperation) return false;
      if (index != kOutside && computes_only(program_.code[index])) return true;
      ++operations;
      if (distance >= kUsualReach) own.before.push_back(index);
      return true;
    });
    found_.push_back(std::move(own));
  }

  PendingOperations youngest_completed(PendingOperations pending, Counts counts, int counter) const {
    pending.forget([&](const PendingOperation& operation) {
      return counter_of(operation.queue) != counter || !completes(generation_, counts, operation);
    });
    Counts weakest = counter_limits(generation_);
    for (const PendingOperation& operation : pending.operations()) PendingOperations::require(operation, weakest);
    pending.forget([&](const PendingOperation& operation) { return operation.younger != weakest[counter]; });
    return pending;
  }

  bool is_beside_synchronisation(uint32_t wait) const {
    bool found = false;
    for (const Direction direction : {Direction::forward, Direction::backward}) {
      walk_from(program_, flow_, wait, direction, [&](uint32_t index, int distance) {
        if (index == kOutside || distance >= kUsualReach) return false;
        const Instruction& neighbour = program_.code[index];
        found |= orders_memory(neighbour);
        return neighbour.opcode->control == Control::wait || neighbour.opcode->control == Control::nop;
      });
    }
    return found;
  }

  // Compilers put a fence there whether or not anything is in flight.
  bool precedes_barrier(uint32_t wait) const {
    return wait + 1 < program_.code.size() && program_.code[wait + 1].opcode->control == Control::barrier;
  }

  bool is_needed_after(uint32_t wait, const PendingOperations& awaited) const {
    bool found = false;
    const auto has_registers = [](const PendingOperation& operation) { return operation.registers.count != 0; };
    const bool loads = std::ranges::any_of(awaited.operations(), has_registers);
    walk_from(program_, flow_, wait, Direction::forward, [&](uint32_t index, int distance) {
      if (found || distance > (loads ? kFarthestUse : kFarthestOperation)) return false;
      // A snippet's results are its registers.
      if (index == kOutside) return found = loads && kernel_.is_snippet();
      const Instruction& next = program_.code[index];
      found = awaited.required(next) != counter_limits(generation_) ||
              std::ranges::any_of(awaited.operations(), [&](const PendingOperation& operation) {
                return find_order_rule(program_.target, operation, next) != nullptr;
              });
      return !found;
    });
    return found;
  }

  const Program& program_;
  const Kernel& kernel_;
  const ControlFlow& flow_;
  Generation generation_;
  std::vector<Unexplained> found_;
};

}  // namespace

std::optional<NopRun> nop_run_at(const Program& program, const ControlFlow& flow, const RecentInstructions& recent,
                                 const Block& block, uint32_t index) {
  if (!is_plain_nop(program, index) || (index > block.begin && is_plain_nop(program, index - 1))) return {};
  NopRun run{.end = index};
  for (; run.end < block.end && is_plain_nop(program, run.end); ++run.end) {
    run.provided += wait_states_of(program.target.generation, program.code[run.end]);
  }
  Shortfall shortfall(program, flow);
  const std::optional<int> least = shortfall.from(recent, run.provided, block, run.end);
  if (!least) return run;
  int needed = std::min(run.provided, kMatrixReach);
  while (needed > 0 && shortfall.from(recent, needed - 1, block, run.end) == least) --needed;
  run.needed = needed;
  return run;
}

std::vector<Unexplained> find_unexplained(const Program& program, const Kernel& kernel, const ControlFlow& flow) {
  return UnexplainedFinder(program, kernel, flow).find();
}

}  // namespace gcnsim::isa
