#include "sim/run/run_context.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "sim/run/assumptions.hpp"
#include "sim/run/deadlock_watch.hpp"
#include "sim/run/timing_slice.hpp"

namespace gcnsim::sim {
namespace {

bool is_private(const isa::Instruction& instruction) {
  return !has_footprint(instruction) && instruction.opcode->control != isa::Control::end;
}

bool can_load_ahead(const isa::Instruction& instruction) {
  const isa::CachePolicy policy = instruction.policy;
  return instruction.opcode->access == isa::Access::load && !instruction.to_lds && !policy.glc && !policy.sc1 &&
         instruction.opcode->control == isa::Control::none;
}

bool ends_run(const isa::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return opcode.unit == isa::Unit::branch || opcode.control == isa::Control::barrier ||
         opcode.control == isa::Control::sleep;
}

}  // namespace

RunContext::RunContext(const Launch& launch, isa::Memory& memory, const RunOptions& options, uint32_t slots)
    : launch_(launch),
      program_(*launch.program),
      code_(program_.code.data()),
      memory_(memory),
      max_cycles_(options.max_cycles),
      abi_(launch, memory, slots),
      reach_begin_(launch.kernel->begin),
      reach_end_(launch.kernel->end),
      group_count_((launch.wave_count() + launch.waves_per_group() - 1) / launch.waves_per_group()) {
  const auto leaves = [&](const isa::Instruction& instruction) {
    if (instruction.target != isa::kNoInstruction) {
      return instruction.target < reach_begin_ || instruction.target >= reach_end_;
    }
    return instruction.opcode->control == isa::Control::call ||
           instruction.opcode->control == isa::Control::indirect_jump;
  };
  if (std::any_of(code_ + reach_begin_, code_ + reach_end_, leaves)) {
    reach_begin_ = 0;
    reach_end_ = program_.code.size();
  }
  if (!options.results) skip_needless_work();
  size_registers();
  lds_bytes_ = size_lds();
  if (options.findings) stray_lds_.emplace(launch, lds_bytes_);
  find_runs(options.observer != nullptr);
  // A path can only meet what the check over all paths finds, so a clean kernel is not followed at all.
  if (options.findings) {
    static_findings_ =
        isa::check_kernel(program_, *launch.kernel, {.notes = false, .repeats = launch.iterations > 1}).size();
  }
}

void RunContext::skip_needless_work() {
  const std::vector<uint32_t> needless = outside_timing_slice(launch_);
  logger().info("no results are wanted, so {} are timed and not computed", counted(needless.size(), "instruction"));
  sliced_code_ = program_.code;
  for (const uint32_t index : needless) sliced_code_[index].semantics = [](isa::Wave&, const isa::Instruction&) {};
  code_ = sliced_code_.data();
}

void RunContext::size_registers() {
  constexpr uint32_t kWorkItemIds = 3;
  constexpr uint32_t kFileSize = 256;
  vgprs_ = std::clamp(launch_.kernel->registers.vgprs, kWorkItemIds, kFileSize);
  agprs_ = std::min(launch_.kernel->registers.agprs, kFileSize);
  for (const isa::Instruction& instruction : std::span(code_ + reach_begin_, code_ + reach_end_)) {
    for (const isa::RegisterList* list : {&instruction.reads, &instruction.writes}) {
      for (const isa::RegisterRange range : *list) {
        if (range.first >= isa::kFirstAgpr) {
          agprs_ = std::max<uint32_t>(agprs_, range.end() - isa::kFirstAgpr);
        } else if (range.is_vector()) {
          vgprs_ = std::max<uint32_t>(vgprs_, range.end() - isa::kFirstVgpr);
        }
      }
    }
    // A snippet has no descriptor to bound an index.
    const bool indexes =
        instruction.opcode->has(isa::kIndexed) || instruction.opcode->is(isa::Mnemonic::s_set_gpr_idx_on);
    if (indexes && launch_.kernel->is_snippet()) vgprs_ = std::max(vgprs_, kFileSize);
  }
}

void RunContext::find_runs(bool one_at_a_time) {
  run_ends_.resize(program_.code.size());
  edges_.resize(program_.code.size() + 1);
  edges_[launch_.kernel->end] = edges_.back() = kEndsBody;
  for (uint32_t i = reach_end_; i-- > reach_begin_;) {
    const bool stops = one_at_a_time || (edges_[i + 1] & (kEndsWave | kEndsBody)) != 0 || ends_run(code_[i]);
    run_ends_[i] = stops || !is_private(code_[i + 1]) ? i : run_ends_[i + 1];
    if (!stops && can_load_ahead(code_[i + 1])) edges_[i] |= kFallsIntoEarlyLoad;
    if (stray_lds_ && StrayLds::may_reach_lds(code_[i])) edges_[i] |= kMayReachLds;
    if (code_[i].opcode->control == isa::Control::end)
      edges_[i] |= kEndsWave | (launch_.iterations > 1 ? kEndsBody : 0);
  }
}

uint32_t RunContext::size_lds() const {
  if (!launch_.kernel->is_snippet()) {
    const uint32_t granule = program_.target.features().lds_granule;
    return (launch_.lds_bytes + granule - 1) / granule * granule;
  }
  const bool uses_lds = std::any_of(code_ + reach_begin_, code_ + reach_end_, [](const isa::Instruction& instruction) {
    return instruction.opcode->unit == isa::Unit::lds || StrayLds::may_reach_lds(instruction) ||
           instruction.src[0].kind == isa::Operand::Kind::special;
  });
  return uses_lds ? program_.target.features().lds_bytes : 0;
}

uint32_t RunContext::waves_in_group(uint64_t group) const {
  return std::min<uint64_t>(launch_.waves_per_group(), launch_.wave_count() - group * launch_.waves_per_group());
}

void RunContext::start(RunningWave& wave, uint64_t group, uint32_t wave_in_group, uint32_t slot, std::span<uint8_t> lds,
                       isa::Footprint& footprint) {
  wave.registers.assign(vgprs_ + agprs_, {});
  wave.state = {};
  wave.state.vgprs = wave.registers.data();
  wave.state.agprs = wave.registers.data() + vgprs_;
  wave.state.vgpr_count = vgprs_;
  wave.state.agpr_count = agprs_;
  wave.state.program = &program_;
  wave.state.memory = &memory_;
  wave.state.footprint = &footprint;
  wave.state.lds = lds;
  abi_.start(wave.state, group, wave_in_group, slot);
  wave.number = group * launch_.waves_per_group() + wave_in_group;
  wave.iterations_left = launch_.iterations - 1;
  wave.done = false;
  wave.checker.reset();
  if (findings_.size() < static_findings_) wave.checker.emplace(program_, *launch_.kernel);
  wave.lap.reset();
  wave.followed = wave.checker.has_value();
}

bool RunContext::jumped(RunningWave& wave, uint32_t last) const {
  const isa::Instruction& branch = code_[last];
  if (branch.opcode->control != isa::Control::conditional) return true;
  if (branch.target != last + 1) return wave.state.next != last + 1;
  // Both ways lead to the next instruction, so ask a copy that leads elsewhere.
  isa::Instruction probe = branch;
  probe.target = last;
  probe.semantics(wave.state, probe);
  return std::exchange(wave.state.next, last + 1) == last;
}

void RunContext::leave_body(RunningWave& wave, uint32_t last) const {
  const isa::Control control = code_[last].opcode->control;
  const uint32_t next = wave.state.next;
  if (control == isa::Control::end) {
    wave.done = true;
    return;
  }
  const bool jumps = next != last + 1 || control == isa::Control::call || control == isa::Control::indirect_jump;
  if (jumps && next < program_.code.size() && (edges_[next] & kEndsWave) == 0) return;
  if (!launch_.kernel->is_snippet()) throw fault(wave, last, "ran past the end of the kernel; end it with s_endpgm");
  if (wave.iterations_left != 0) {
    --wave.iterations_left;
    wave.state.next = launch_.kernel->begin;
  } else {
    wave.done = (edges_[next] & kEndsWave) == 0;
  }
}

void RunContext::follow(RunningWave& wave, uint32_t first, uint32_t last) {
  if (wave.lap) DeadlockWatch::follow(wave, first);
  for (uint32_t index = first; wave.checker && index <= last; ++index) wave.checker->step(index, findings_);
}

void RunContext::finish(const RunningWave& wave, Profile& profile) const {
  if (wave.number != 0) return;
  profile.registers = {wave.state.scalars,
                       {wave.registers.begin(), wave.registers.begin() + vgprs_},
                       {wave.registers.begin() + vgprs_, wave.registers.end()}};
}

void RunContext::conclude(std::span<const uint64_t> run_counts, Profile& profile) const {
  profile.lines.resize(program_.code.size());
  uint64_t arriving = 0;
  for (uint32_t i = reach_begin_; i < reach_end_; ++i) {
    arriving += run_counts[i];
    profile.lines[i].executed = arriving;
    profile.instructions += arriving;
    if (run_ends_[i] == i) arriving = 0;
  }
  profile.waves = launch_.wave_count();
  profile.occupancy = launch_.occupancy();
  profile.findings = findings_;
  if (stray_lds_) stray_lds_->report(profile.findings);
  std::ranges::stable_sort(profile.findings, {}, &isa::Finding::instruction);
  profile.assumptions = run_assumptions(launch_, profile);
}

KernelFault RunContext::fault(const RunningWave& wave, uint32_t instruction, const std::string& message,
                              int lane) const {
  const isa::Origin& origin = program_.origins[instruction];
  std::string who = fmt::format("wave {}", wave.number);
  if (group_count() > 1) who += fmt::format(" (workgroup {})", wave.number / launch_.waves_per_group());
  if (lane >= 0) who += fmt::format(", lane {}", lane);
  return {origin.location, fmt::format("{}: {}\n  {}", who, message, origin.text)};
}

KernelFault RunContext::cycle_limit(const RunningWave& wave, uint32_t instruction) const {
  return fault(
      wave, instruction,
      fmt::format("still running after {} cycles; if this is no endless loop, raise --max-cycles", max_cycles_));
}

KernelFault RunContext::deadlock(const RunningWave& wave, std::string_view hint) const {
  const Lap& lap = *wave.lap;
  const uint64_t exec = wave.state.exec();
  const bool polls = lap.polled != isa::kNoInstruction;
  return fault(wave, polls ? lap.polled : lap.next,
               polls ? fmt::format("deadlock: it reads this again and again, and every wave that could change it is "
                                   "spinning too, waiting at a barrier or not yet started; {}",
                                   hint)
                     : "deadlock: this loop changes nothing from one trip to the next, so it never ends",
               exec == 0 ? -1 : std::countr_zero(exec));
}

void RunContext::rethrow_at(const RunningWave& wave, uint32_t instruction) const {
  try {
    throw;
  } catch (const isa::LaneFault& stray) {
    if (!has_footprint(code_[instruction])) throw fault(wave, instruction, stray.message, stray.lane);
    throw StrayAccess(fault(wave, instruction, stray.message, stray.lane), instruction);
  } catch (const KernelFault& limit) {
    throw fault(wave, instruction, limit.message());
  } catch (const InputError& unsupported) {
    throw InputError(program_.origins[instruction].location, unsupported.message());
  }
}

}  // namespace gcnsim::sim
