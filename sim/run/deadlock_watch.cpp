#include "sim/run/deadlock_watch.hpp"

#include <algorithm>
#include <bit>
#include <string_view>
#include <utility>

#include "isa/program.hpp"

namespace gcnsim::sim {
namespace {

constexpr uint64_t kShortestWatch = 1 << 15;
constexpr uint64_t kHeadStart = 1000;  // instructions for each wave, so that a full GPU is not searched in vain

bool waits_at_barrier(const RunningWave& wave) {
  const uint32_t next = wave.state.next;
  return !wave.lap->moved && next != 0 && wave.state.program->code[next - 1].opcode->control == isa::Control::barrier;
}

bool is_stuck(const RunningWave* wave) { return wave->lap && (wave->lap->repeated || waits_at_barrier(*wave)); }

uint64_t hash_registers(const RunningWave& wave) {
  const auto* const bytes = reinterpret_cast<const char*>(wave.registers.data());
  return std::hash<std::string_view>{}({bytes, wave.registers.size() * sizeof(isa::Lanes)});
}

// Folds in the bytes that the last instruction left at its addresses.
uint64_t hash_written(uint64_t hash, const isa::Wave& state, uint32_t bytes) {
  const auto fold = [&hash](uint8_t byte) { hash = (hash ^ byte) * 0x100000001b3 + 1; };
  const isa::Footprint& footprint = *state.footprint;
  for (uint32_t byte = 0; byte < bytes; ++byte) {
    for (uint64_t left = footprint.lds_lanes; left != 0; left &= left - 1) {
      const size_t address = size_t{footprint.lds[std::countr_zero(left)]} + byte;
      if (address < state.lds.size()) fold(state.lds[address]);
    }
    for (uint64_t left = footprint.global_lanes; left != 0; left &= left - 1) {
      const uint64_t address = footprint.global[std::countr_zero(left)] + byte / 4 * footprint.dword_stride + byte % 4;
      if (const auto* region = state.memory->find(address, false)) fold(region->bytes[address - region->address]);
    }
  }
  return hash;
}

}  // namespace

void DeadlockWatch::follow(RunningWave& wave, uint32_t first) {
  Lap& lap = *wave.lap;
  const isa::Instruction& instruction = wave.state.program->code[first];
  const isa::Access access = instruction.opcode->access;
  lap.moved = true;
  if (access == isa::Access::load || access == isa::Access::atomic) lap.polled = first;
  if (access == isa::Access::store || access == isa::Access::atomic) {
    lap.written = hash_written(lap.written, wave.state, instruction.access_bytes);
  }
  if (wave.state.next != lap.next || wave.iterations_left != lap.iterations_left || wave.state.scalars != lap.scalars ||
      hash_registers(wave) != lap.registers) {
    return;
  }
  lap.repeated = lap.written == lap.written_before;
  lap.written_before = std::exchange(lap.written, 0);
}

const RunningWave* DeadlockWatch::look(std::span<RunningWave* const> live, uint64_t instructions) {
  if (stuck_looks_ < 0 && instructions < kHeadStart * live.size()) {
    next_look_ = kHeadStart * live.size();
    return nullptr;
  }
  const auto spins = [](const RunningWave* wave) { return wave->lap && wave->lap->repeated; };
  if (stuck_looks_ >= 0 && !(std::ranges::all_of(live, is_stuck) && std::ranges::any_of(live, spins))) {
    for (RunningWave* wave : live) {
      wave->lap.reset();
      wave->followed = wave->paths != nullptr;
    }
    stuck_looks_ = -1;
    next_look_ = 4 * instructions;
    return nullptr;
  }
  if (++stuck_looks_ == 2) {
    return std::ranges::min(live, {}, [&](const RunningWave* wave) { return std::pair(!spins(wave), wave->number); });
  }
  for (RunningWave* wave : live) {
    if (stuck_looks_ == 0) {
      wave->lap = std::make_unique<Lap>(
          Lap{wave->state.scalars, hash_registers(*wave), wave->state.next, wave->iterations_left});
    }
    wave->followed = true;
    wave->lap->moved = wave->lap->repeated = false;
  }
  next_look_ = instructions + std::max(instructions / 128, kShortestWatch);
  return nullptr;
}

}  // namespace gcnsim::sim
