// An access is held against its own wave's operations in flight, and against those that each other wave had in flight
// at the last barrier. What other waves have issued since then is an ordinary race.

#include "sim/races/lds_loads.hpp"

#include <fmt/format.h>

#include <bit>
#include <optional>

#include "isa/check/mention.hpp"
#include "sim/run/stray_lds.hpp"

namespace gcnsim::sim {
namespace {

using LdsRanges = std::vector<std::pair<uint32_t, uint32_t>>;

LdsRanges touched_ranges(const isa::Instruction& instruction, const isa::Footprint& footprint) {
  const uint32_t bytes = instruction.lds_bytes();
  std::vector<uint32_t> starts;
  for (uint64_t lanes = footprint.lds_lanes; lanes != 0; lanes &= lanes - 1) {
    starts.push_back(footprint.lds[std::countr_zero(lanes)]);
    if (instruction.opcode->has(isa::kTwoAddresses)) starts.push_back(footprint.second_lds[std::countr_zero(lanes)]);
  }
  std::ranges::sort(starts);
  LdsRanges ranges;
  for (const uint32_t start : starts) {
    if (ranges.empty() || start > ranges.back().second) ranges.emplace_back(start, start);
    ranges.back().second = start + bytes;
  }
  return ranges;
}

std::optional<uint32_t> first_shared_byte(const LdsRanges& one, const LdsRanges& other) {
  if (one.back().second <= other.front().first || other.back().second <= one.front().first) return {};
  for (auto a = one.begin(), b = other.begin(); a != one.end() && b != other.end();) {
    const uint32_t begin = std::max(a->first, b->first);
    if (begin < std::min(a->second, b->second)) return begin;
    ++(a->second < b->second ? a : b);
  }
  return {};
}

// The counter on which the instruction cannot overtake those before it. From gfx9 a flat access can, on both.
std::optional<isa::Counter> ordered_counter(const isa::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.unit == isa::Unit::lds && !instruction.gds) return isa::kLgkmCount;
  const bool overtakes = opcode.space == isa::Space::flat && !instruction.features().flat_in_order;
  if (overtakes || isa::counter_increments(instruction.generation, instruction)[isa::kVmCount] == 0) return {};
  return isa::kVmCount;
}

}  // namespace

void LdsLoads::issued(const IssueEvent& event, uint32_t access) {
  const isa::Instruction& instruction = program_.code[event.instruction];
  const isa::Counts limits = isa::counter_limits(instruction.generation);
  WaveState& wave = state_of(event.wave);
  if (instruction.opcode->control == isa::Control::barrier) {
    wave.arrivals[++wave.barriers % 2] = {event.instruction, wave.queues};
  } else if (instruction.opcode->control == isa::Control::wait) {
    const isa::Counts counts = isa::decode_wait(instruction.generation, instruction.immediate);
    if (complete(event.wave, isa::kVmCount, counts[isa::kVmCount])) followed_.insert(event.instruction);
    complete(event.wave, isa::kLgkmCount, counts[isa::kLgkmCount]);
  }

  const std::optional<isa::Counter> counter = ordered_counter(instruction);
  if (counter) {
    ++wave.queues[*counter].issued;
    // A full counter holds back issue.
    complete(event.wave, *counter, limits[*counter]);
  }
  if (access == 0) return;
  if (StrayLds::may_reach_lds(instruction)) followed_.insert(event.instruction);
  if (event.footprint->lds_lanes == 0) return;
  ByteRanges bytes = touched_ranges(instruction, *event.footprint);
  look_for_clashes(event, access, bytes, isa::kVmCount);
  if (loads_into_lds(instruction)) look_for_clashes(event, access, bytes, isa::kLgkmCount);
  if (counter && (loads_into_lds(instruction) || counter == isa::kLgkmCount)) {
    Queue& queue = wave.queues[*counter];
    queue.in_flight.push_back(
        std::make_shared<Operation>(Operation{event.instruction, queue.issued, std::move(bytes)}));
  }
}

// A wave ends only when all that it issued is complete.
void LdsLoads::end_wave(uint64_t wave) {
  for (const isa::Counter counter : {isa::kVmCount, isa::kLgkmCount}) complete(wave, counter, 0);
}

bool LdsLoads::complete(uint64_t wave, isa::Counter counter, uint64_t younger) {
  Queue& queue = state_of(wave).queues[counter];
  uint32_t moment = 0;
  std::erase_if(queue.in_flight, [&](const std::shared_ptr<Operation>& operation) {
    if (queue.issued - operation->number < younger) return false;
    if (moment == 0) moment = ordering_.record(wave, operation->instruction);
    operation->completion = moment;
    return true;
  });
  return moment != 0;
}

void LdsLoads::look_for_clashes(const IssueEvent& event, uint32_t access, const ByteRanges& bytes,
                                isa::Counter counter) {
  const uint32_t own = event.wave % waves_per_group_;
  const uint32_t barriers = waves_[own].barriers;
  const auto look_in = [&](const Queue& queue, uint32_t wave, uint32_t barrier) {
    for (const std::shared_ptr<Operation>& operation : queue.in_flight) {
      const std::optional<uint32_t> address = first_shared_byte(operation->bytes, bytes);
      if (!address) continue;
      // Its wave may have waited since, and said so through a flag.
      if (operation->completion != 0 && ordering_.order(operation->completion, access) != Ordering::Order::none)
        continue;
      const Clash clash{operation->instruction, barrier, queue.issued - operation->number, *address, own, wave};
      // The example that needs most stands for all: a wait before the barrier, and then the lowest count.
      const auto need = [](const Clash& one) { return std::pair(one.barrier == isa::kNoInstruction, one.count); };
      Clash& known = clashes_.try_emplace({event.instruction, counter}, clash).first->second;
      if (need(clash) < need(known)) known = clash;
    }
  };
  // A wave's loads return in order.
  const bool is_in_order = counter == isa::kVmCount && loads_into_lds(program_.code[event.instruction]);
  if (!is_in_order) look_in(waves_[own].queues[counter], own, isa::kNoInstruction);
  for (uint32_t other = 0; other < waves_.size(); ++other) {
    if (other == own || waves_[other].barriers < barriers) continue;
    const Arrival& arrival = waves_[other].arrivals[barriers % 2];
    look_in(arrival.queues[counter], other, arrival.barrier);
  }
}

isa::Finding LdsLoads::describe(uint32_t instruction, isa::Counter counter, const Clash& clash) const {
  const isa::Instruction& later = program_.code[instruction];
  const bool is_own = clash.barrier == isa::kNoInstruction;
  const bool is_load = counter == isa::kVmCount;
  const auto in_wave = [&](uint32_t wave) { return is_own ? "" : fmt::format(" in wave {}", wave); };
  const char* verb = later.opcode->access == isa::Access::load && !later.to_lds ? "reads" : "overwrites";
  isa::Counts counts = isa::counter_limits(later.generation);
  counts[counter] = clash.count;
  std::string message = fmt::format(
      "{}{} {} LDS address {:#x} while {}{} {}; put `{}` before {}", isa::quote(program_, instruction),
      in_wave(clash.wave), verb, clash.address, isa::mention(program_, clash.cause), in_wave(clash.cause_wave),
      is_load ? "may still be loading it" : "may not have reached it yet (only the load's latency keeps them apart)",
      isa::wait_text(later.generation, counts),
      is_own ? "it" : isa::mention(program_, clash.barrier) + ", which does not wait for memory");
  return {"missing-wait",     is_load ? isa::Severity::error : isa::Severity::warning,
          instruction,        clash.cause,
          std::move(message), is_load ? kLdsLoadOrder : kLdsLoadOverwrite};
}

std::vector<isa::Finding> LdsLoads::findings() const {
  std::vector<isa::Finding> all;
  all.reserve(clashes_.size());
  for (const auto& [key, clash] : clashes_) all.push_back(describe(key.first, key.second, clash));
  return all;
}

}  // namespace gcnsim::sim
