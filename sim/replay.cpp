#include "sim/replay.hpp"

#include <algorithm>
#include <memory>

#include "sim/cu/fast/compute_unit.hpp"

namespace gcnsim::sim {
namespace {

// Loads hit the scalar cache and the L2, and nothing conflicts.
MemoryCost assumed_cost(const Gpu& gpu, const isa::Instruction& instruction, const IssueCost& op) {
  constexpr auto kWaitTurn = static_cast<int32_t>(kTurn);
  if (op.unit == isa::Unit::lds) return {op.lds.phases, 0};
  if (op.unit == isa::Unit::smem) return {0, gpu.scalar_cache.latency - kWaitTurn};
  if (op.unit != isa::Unit::vmem) return {};
  const bool load = instruction.opcode->access == isa::Access::load;
  const int32_t cycles = load && instruction.access_bytes <= 4 ? gpu.address_unit.fast_cycles : gpu.address_unit.cycles;
  return {cycles, cycles - gpu.address_unit.fast_cycles + (load ? gpu.l2.latency : gpu.l2.write_latency) - kWaitTurn};
}

class PathDriver final : public WaveDriver {
 public:
  PathDriver(const Gpu& gpu, std::span<const Step> path, uint32_t waves, uint32_t repeats, uint32_t waves_per_group)
      : path_(path),
        waves_(waves),
        repeats_(repeats),
        waves_per_group_(std::clamp(waves_per_group, 1U, kSlotsPerUnit)),
        costs_(costs_of(path)),
        log_(gpu, costs_),
        unit_(log_, *this, 0, kSlotsPerSimd),
        run_ends_(path.size()) {
    for (size_t i = path.size(); i-- > 0;) {
      const bool stops = i + 1 == path.size() || path[i].cost.unit == isa::Unit::branch;
      run_ends_[i] = stops ? i : run_ends_[i + 1];
    }
  }

  Replay replay() {
    admit(0);
    unit_.run_until(kNever);
    Replay result{.cycles = log_.end};
    LineProfile line;
    for (uint32_t i = 0; i < path_.size(); ++i) {
      log_.ledger.copy_to(i, line);
      for (size_t cause = 0; cause < kStallCount; ++cause) result.stalls[cause] += line.stalls[cause];
    }
    return result;
  }

  Run run(uint32_t slot, uint32_t first, Cycle /*now*/) override {
    const uint32_t last = run_ends_[first];
    const bool more = last + 1 < path_.size();
    return {nullptr, last, more ? last + 1 : --repeats_left_[slot] != 0 ? 0 : kWaveEnded, path_[last].taken};
  }

  MemoryCost memory_cost(const uint64_t*& /*accesses*/, uint32_t instruction, Cycle /*start*/) override {
    return path_[instruction].memory;
  }

  void retired(uint32_t /*slot*/, Cycle now, bool /*last_of_group*/) override {
    if (unit_.free_slots() == kSlotsPerUnit) admit(now);
  }

 private:
  static std::vector<IssueCost> costs_of(std::span<const Step> path) {
    std::vector<IssueCost> costs(path.size());
    std::ranges::transform(path, costs.begin(), &Step::cost);
    return costs;
  }

  void admit(Cycle now) {
    for (uint32_t i = 0; i < kSlotsPerUnit / waves_per_group_ * waves_per_group_ && started_ < waves_; ++i) {
      repeats_left_[unit_.admit({.wave = ++started_, .barrier = i / waves_per_group_, .cycle = now})] = repeats_;
    }
  }

  std::span<const Step> path_;
  uint32_t waves_;
  uint32_t repeats_;
  uint32_t waves_per_group_;
  uint32_t started_ = 0;
  std::vector<IssueCost> costs_;
  RunLog log_;
  ComputeUnit unit_;
  std::vector<uint32_t> run_ends_;
  std::array<uint32_t, kSlotsPerUnit> repeats_left_{};
};

}  // namespace

Step make_step(const Gpu& gpu, const isa::Instruction& instruction, const LineProfile* recorded) {
  Step step{.cost = issue_cost(gpu, instruction)};
  if (recorded == nullptr || recorded->memory.accesses == 0) {
    step.memory = assumed_cost(gpu, instruction, step.cost);
    return step;
  }
  const MemoryProfile& memory = recorded->memory;
  const auto mean = [&](Cycle total) { return static_cast<int32_t>((total + memory.accesses / 2) / memory.accesses); };
  step.memory = {mean(memory.unit_cycles), mean(memory.latency)};
  return step;
}

void LoneWave::serve_others(const Step& step, Cycle ready) {
  const IssueCost& op = step.cost;
  const auto room = [&](uint32_t simd) {
    return op.unit == isa::Unit::lds ? pipes_.lds_has_room(*gpu_, simd) : pipes_.address_unit_has_room(*gpu_);
  };
  // They are a little ahead, so they only hold it up where a pipe is full.
  const Cycle start = ready - static_cast<Cycle>(kSimds) * gpu_->address_unit.issue_cycles;
  for (uint32_t simd = kSimds - 1; simd > 0; --simd) {
    pipes_.serve(*gpu_, op.unit, op.lds, simd, std::max<Cycle>(start, room(simd)),
                 [&](Cycle /*start*/) { return step.memory; });
  }
  ports_.block(op.port, {room(0), 0, op.unit == isa::Unit::lds ? Stall::lds_busy : Stall::vector_memory_busy});
}

Cycle LoneWave::issue(const Step& step, StallCycles* stalls) {
  const IssueCost& op = step.cost;
  const Cycle turn = clock_.next_turn();
  const Stamp bound = clock_.bound(*gpu_, op, 0);
  const Cycle ready = on_turn(std::max(turn, bound.cycle()), 0);
  if (in_step_ && (op.unit == isa::Unit::lds || op.unit == isa::Unit::vmem)) serve_others(step, ready);
  const Stamp port = ports_.free(op.port);
  const Cycle now = on_turn(std::max(ready, port.cycle()), 0);
  ports_.occupy(op, 0, now);
  if (op.unit == isa::Unit::branch) {
    clock_.branch(gpu_->issue, op, 0, now, step.taken);
  } else {
    clock_.issue(gpu_->issue, op, 0, now);
  }
  if (op.touches_memory()) {
    const Service service = pipes_.serve(*gpu_, op.unit, op.lds, 0, now, [&](Cycle /*start*/) { return step.memory; });
    ports_.block(Port::lds, {pipes_.lds_has_room(*gpu_, 0), 0, Stall::lds_busy});
    ports_.block(Port::vector_memory, {pipes_.address_unit_has_room(*gpu_), 0, Stall::vector_memory_busy});
    last_done_ = clock_.expect(op, 0, service);
  }
  if (stalls != nullptr) {
    (*stalls)[bound.cause()] += ready - turn;
    (*stalls)[port.cause()] += now - ready;
    (*stalls)[hold_cause(op)] += op.hold - kTurn;
  }
  return now;
}

Replay replay(const Gpu& gpu, std::span<const Step> path, uint32_t waves, uint32_t repeats, uint32_t waves_per_group) {
  if (path.empty() || repeats == 0) return {};
  return std::make_unique<PathDriver>(gpu, path, waves, repeats, waves_per_group)->replay();
}

}  // namespace gcnsim::sim
