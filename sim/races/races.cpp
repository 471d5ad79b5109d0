// Every byte remembers its last write and two reads. An access races with one of them if at least one writes and
// nothing orders their waves. The verdict rests on barriers and workgroups, not on the order in which the waves
// happened to run. A wave's own lanes move in lockstep, so they never race with each other.

#include "sim/races/races.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <map>
#include <optional>
#include <utility>

#include "isa/check/mention.hpp"
#include "isa/control_flow.hpp"
#include "sim/races/lds_loads.hpp"
#include "sim/races/ordering.hpp"
#include "sim/races/shadow.hpp"
#include "sim/run/stray_lds.hpp"

namespace gcnsim::sim {
namespace {

using isa::Access;
using isa::Instruction;
using isa::Severity;

constexpr uint32_t kDword = 4;

bool is_atomic(const Instruction& instruction) { return instruction.opcode->access == Access::atomic; }

// An atomic, or how compilers write an atomic or volatile load or store.
bool is_coherent(const Instruction& instruction) {
  return is_atomic(instruction) || instruction.policy.glc || instruction.policy.sc1;
}

bool is_compare_and_swap(const Instruction& instruction) {
  return is_atomic(instruction) && instruction.opcode->is(isa::Family::compare_and_swap);
}

bool is_scratch(uint64_t address) { return address >> 40 == isa::kScratchArena >> 40; }

// The size of the narrowest store, up to a dword.
uint32_t unit_bytes(const Launch& launch) {
  uint32_t bytes = kDword;
  const isa::ControlFlow flow(*launch.program, *launch.kernel);
  for (const isa::Block& block : flow.blocks()) {
    for (uint32_t i = block.begin; i < block.end; ++i) {
      const Instruction& instruction = launch.program->code[i];
      if (instruction.opcode->access != Access::store || instruction.access_bytes == 0) continue;
      bytes = std::min(bytes, 1U << std::countr_zero(uint32_t{instruction.access_bytes}));
    }
  }
  return bytes;
}

class RaceDetector : public Observer {
 public:
  RaceDetector(const Launch& launch, isa::Memory& memory)
      : launch_(launch), program_(*launch.program), memory_(memory), unit_(unit_bytes(launch)) {
    if (std::ranges::any_of(program_.code, loads_into_lds))
      lds_loads_.emplace(program_, launch.waves_per_group(), ordering_);
  }

  void wave_started(const WaveEvent& event) override {
    if (std::exchange(group_, event.group) != event.group) {
      lds_.clear();
      if (lds_loads_) lds_loads_->start_group();
    }
    ordering_.start_wave(event.wave, event.group);
  }

  void issued(const IssueEvent& event) override {
    if (program_.code[event.instruction].opcode->control == isa::Control::barrier) ordering_.pass_barrier(event.wave);
    const uint32_t access = follow_access(event);
    if (lds_loads_) lds_loads_->issued(event, access);
  }

  void wave_ended(const WaveEvent& event) override {
    if (lds_loads_) lds_loads_->end_wave(event.wave);
  }

  std::set<uint32_t> followed_lds_loads() const { return lds_loads_ ? lds_loads_->followed() : std::set<uint32_t>(); }

  void add(isa::Finding finding) { findings_[{finding.instruction, isa::kNoInstruction}] = std::move(finding); }

  std::vector<isa::Finding> findings() const {
    std::vector<isa::Finding> all = lds_loads_ ? lds_loads_->findings() : std::vector<isa::Finding>();
    all.reserve(all.size() + findings_.size());
    for (const auto& [pair, finding] : findings_) all.push_back(finding);
    if (stray_lds_) stray_lds_->report(all);
    std::ranges::stable_sort(all, {}, &isa::Finding::instruction);
    return all;
  }

 private:
  struct Touch {
    uint32_t number = 0;
    bool writes = false;
    bool in_lds = false;
    uint64_t address = 0;
    uint32_t value = 0;
  };

  const Instruction& instruction_of(uint32_t access) const { return program_.code[ordering_[access].instruction]; }

  // Returns the access's number, or 0 if the instruction makes none.
  uint32_t follow_access(const IssueEvent& event) {
    const Instruction& instruction = program_.code[event.instruction];
    const Access access = instruction.opcode->access;
    if (event.footprint == nullptr || (access != Access::load && access != Access::store && access != Access::atomic))
      return 0;
    if (instruction.opcode->has(isa::kNotComputed)) return 0;
    const uint32_t number = ordering_.record(event.wave, event.instruction);
    if (access == Access::atomic) ordering_.signal(number);
    follow_global(event, {.number = number, .writes = access != Access::load});
    follow_lds(event, {.number = number, .writes = access != Access::load || instruction.to_lds, .in_lds = true});
    if (instruction.opcode->space == isa::Space::buffer) find_dropped_lanes(event);
    if (StrayLds::may_reach_lds(instruction)) {
      if (!stray_lds_) stray_lds_.emplace(launch_, event.state->lds.size());
      stray_lds_->watch(event.instruction, event.wave, event.exec, *event.footprint);
    }
    return number;
  }

  void follow_global(const IssueEvent& event, Touch touch) {
    const isa::Footprint& footprint = *event.footprint;
    const uint32_t bytes = program_.code[event.instruction].access_bytes;
    const isa::Memory::Region* region = nullptr;
    for (uint64_t lanes = footprint.global_lanes; lanes != 0; lanes &= lanes - 1) {
      const uint64_t first = footprint.global[std::countr_zero(lanes)];
      for (uint32_t offset = 0; offset < bytes && !is_scratch(first); offset += unit_) {
        touch.address = first + uint64_t{offset / kDword} * footprint.dword_stride + offset % kDword;
        if (touch.writes) {
          if (region == nullptr || !region->contains(touch.address, unit_)) region = memory_.find(touch.address, false);
          if (region == nullptr || !region->contains(touch.address, unit_)) continue;
          std::memcpy(&touch.value, region->bytes + (touch.address - region->address), unit_);
        }
        visit(global_.at(touch.address / unit_), touch);
      }
    }
  }

  void follow_lds(const IssueEvent& event, Touch touch) {
    const isa::Footprint& footprint = *event.footprint;
    const Instruction& instruction = program_.code[event.instruction];
    const std::span<const uint8_t> lds = event.state->lds;
    const size_t size = launch_.kernel->is_snippet() ? lds.size() : std::min<size_t>(lds.size(), launch_.lds_bytes);
    for (uint64_t lanes = footprint.lds_lanes; lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      for (int half = 0; half < (instruction.opcode->has(isa::kTwoAddresses) ? 2 : 1); ++half) {
        const uint64_t first = half == 0 ? footprint.lds[lane] : footprint.second_lds[lane];
        if (first + instruction.lds_bytes() > size) continue;
        for (touch.address = first; touch.address < first + instruction.lds_bytes(); touch.address += unit_) {
          if (touch.writes) std::memcpy(&touch.value, &lds[touch.address], unit_);
          visit(lds_.at(touch.address / unit_), touch);
        }
      }
    }
  }

  // The hardware drops these without a fault.
  void find_dropped_lanes(const IssueEvent& event) {
    const uint64_t dropped = event.exec & ~(event.footprint->global_lanes | event.footprint->lds_lanes);
    if (dropped == 0 || program_.code[event.instruction].opcode->unit == isa::Unit::smem) return;
    if (findings_.contains({event.instruction, isa::kNoInstruction})) return;
    // A descriptor of about 2 GiB bounds no buffer. Triton makes those, and masks a lane by giving it a huge offset.
    constexpr uint32_t kNoBound = 0x7ffffff0;
    const Instruction& access = program_.code[event.instruction];
    const bool is_masked = access.opcode->space == isa::Space::buffer && event.state != nullptr &&
                           event.state->scalars[access.scalar_base().range.first + 2] >= kNoBound;
    add({"stray-access", is_masked ? Severity::note : Severity::warning, event.instruction, isa::kNoInstruction,
         fmt::format("{} is beyond its buffer descriptor's range in wave {}, lane {}, so a load gives 0 and a store is "
                     "dropped; if that is not meant, check the offset and num_records",
                     isa::quote(program_, event.instruction), event.wave, std::countr_zero(dropped))});
  }

  void visit(ShadowCell& cell, const Touch& touch) {
    const Instruction& instruction = instruction_of(touch.number);
    if (cell.write != 0) {
      if (is_coherent(instruction) && instruction.dst[0].is_register()) ordering_.receive(touch.number, cell.write);
      judge(cell.write, true, touch, touch.writes && touch.value == cell.value);
    }
    if (!touch.writes) {
      const bool supersedes =
          cell.reads[0] == 0 || ordering_.order(cell.reads[0], touch.number) == Ordering::Order::certain;
      cell.reads[supersedes ? 0 : 1] = touch.number;
      return;
    }
    for (const uint32_t read : cell.reads) {
      if (read != 0) judge(read, false, touch, false);
    }
    cell.write = touch.number;
    cell.value = touch.value;
  }

  void judge(uint32_t earlier, bool earlier_writes, const Touch& touch, bool same_value) {
    const Ordering::Order order = ordering_.order(earlier, touch.number);
    if (order == Ordering::Order::certain) return;
    const Instruction& one = instruction_of(earlier);
    const Instruction& other = instruction_of(touch.number);
    if (is_coherent(one) && is_coherent(other) && (is_atomic(one) || is_atomic(other))) return;
    // A compare-and-swap loop starts from a plain load, and tries again if that was stale.
    if ((!earlier_writes && is_compare_and_swap(other)) || (!touch.writes && is_compare_and_swap(one))) return;

    const bool is_flag = (!earlier_writes && is_coherent(one)) || (!touch.writes && is_coherent(other));
    Severity severity = same_value && !is_atomic(one) && !is_atomic(other) ? Severity::warning : Severity::error;
    if (is_flag || order == Ordering::Order::by_signals) severity = Severity::note;

    const uint32_t first = ordering_[earlier].instruction;
    const uint32_t second = ordering_[touch.number].instruction;
    const std::pair<uint32_t, uint32_t> pair = std::minmax(first, second);
    // One example stands for a pair. A race between workgroups is the graver, since no barrier cures it.
    const std::pair gravity{severity, ordering_[earlier].group == ordering_[touch.number].group};
    const auto [known, is_new] = gravest_.try_emplace(pair, gravity);
    if (!is_new && known->second <= gravity) return;
    known->second = gravity;
    std::string message = describe(earlier, earlier_writes, touch) + advice(earlier, touch, severity, is_flag);
    findings_[pair] = {"race", severity, second, first, std::move(message)};
  }

  std::string place(const Touch& touch) const {
    if (touch.in_lds) return fmt::format("LDS address {:#x}", touch.address);
    for (const Buffer& buffer : launch_.buffers) {
      if (touch.address - buffer.address >= buffer.size) continue;
      return fmt::format("{}[{}] (address {:#x})", buffer.name, (touch.address - buffer.address) / size_of(buffer.type),
                         touch.address);
    }
    return fmt::format("address {:#x}", touch.address);
  }

  std::string describe(uint32_t earlier, bool earlier_writes, const Touch& touch) const {
    const auto who = [&](uint32_t access) {
      const AccessRecord& record = ordering_[access];
      return fmt::format("{} in wave {} of workgroup {}", isa::mention(program_, record.instruction),
                         record.wave % launch_.waves_per_group(), record.group);
    };
    return fmt::format("{} {} {}, which {} {}", who(touch.number), touch.writes ? "writes" : "reads", place(touch),
                       who(earlier), earlier_writes ? "writes" : "reads");
  }

  std::string advice(uint32_t earlier, const Touch& touch, Severity severity, bool is_flag) const {
    if (is_flag) return "; the load is volatile or atomic, so this is taken for a flag";
    if (severity == Severity::note) return "; only atomics or flags order the two, and their fences are not checked";
    if (severity == Severity::warning)
      return "; both write the same value here, so the result does not depend on their order";
    if (ordering_[earlier].group == ordering_[touch.number].group) {
      return ", with no barrier between them; put `s_waitcnt` and `s_barrier` there, or use an atomic";
    }
    return ", and nothing orders workgroups; write to another buffer, use an atomic, or split the launch";
  }

  const Launch& launch_;
  const isa::Program& program_;
  isa::Memory& memory_;
  uint32_t unit_;
  uint64_t group_ = 0;
  Ordering ordering_;
  std::optional<LdsLoads> lds_loads_;  // if the program has any
  std::optional<StrayLds> stray_lds_;  // from the first access that may reach the LDS
  Shadow global_;
  Shadow lds_;
  std::map<std::pair<uint32_t, uint32_t>, isa::Finding> findings_;  // by their instructions
  std::map<std::pair<uint32_t, uint32_t>, std::pair<Severity, bool>> gravest_;
};

}  // namespace

std::vector<isa::Finding> find_races(const Launch& launch, isa::Memory& memory, RunOptions options,
                                     std::set<uint32_t>* followed_lds_loads) {
  RaceDetector detector(launch, memory);
  options.observer = &detector;
  options.findings = false;
  try {
    execute(launch, memory, options);
    if (followed_lds_loads != nullptr) *followed_lds_loads = detector.followed_lds_loads();
  } catch (const StrayAccess& stray) {
    detector.add({"stray-access", Severity::error, stray.instruction, isa::kNoInstruction, stray.message()});
  }
  return detector.findings();
}

std::set<std::string_view> race_rule_names() { return {"race", "stray-access", kLdsLoadOrder, kLdsLoadOverwrite}; }

}  // namespace gcnsim::sim
