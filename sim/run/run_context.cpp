#include "sim/run/run_context.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "isa/flops.hpp"
#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "sim/run/assumptions.hpp"
#include "sim/run/deadlock_watch.hpp"

namespace gcnsim::sim {
namespace {

constexpr uint32_t kFileSize = 256;

bool is_private(const isa::Instruction& instruction) {
  return !has_footprint(instruction) && instruction.opcode->control != isa::Control::end;
}

bool can_run_ahead(const isa::Instruction& instruction, bool lds_steers) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.control != isa::Control::none || instruction.policy.glc || instruction.policy.sc1) return false;
  if (opcode.access == isa::Access::load) return !instruction.to_lds || !lds_steers;
  return opcode.access == isa::Access::permute ||
         (opcode.unit == isa::Unit::lds && opcode.access == isa::Access::store && !lds_steers);
}

bool talks_to_other_groups(const isa::Instruction& instruction) {
  const isa::Access access = instruction.opcode->access;
  return instruction.opcode->unit != isa::Unit::lds &&
         (access == isa::Access::atomic || access == isa::Access::cache ||
          (access == isa::Access::load && (instruction.policy.glc || instruction.policy.sc1)));
}

bool is_global_atomic(const isa::Opcode& opcode) {
  return opcode.access == isa::Access::atomic && opcode.unit != isa::Unit::lds;
}

bool ends_run(const isa::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return opcode.unit == isa::Unit::branch || opcode.control == isa::Control::barrier ||
         opcode.control == isa::Control::sleep;
}

}  // namespace

RunContext::RunContext(const Launch& launch, isa::Memory& memory, const RunOptions& options, uint32_t slots,
                       Manner manner)
    : launch_(launch),
      program_(*launch.program),
      code_(program_.code.data()),
      memory_(memory),
      max_cycles_(options.max_cycles),
      abi_(launch, memory, slots),
      reach_begin_(launch.kernel->begin),
      reach_end_(launch.kernel->end) {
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
  list_work(manner);
  lds_bytes_ = size_lds();
  if (options.findings) stray_lds_.emplace(launch, lds_bytes_);
  find_runs(options.observer != nullptr, manner.skips_to.value_or(SliceOf::cycles));
  find_masked_parts();
  // A path can only meet what the check over all paths finds, so a clean kernel is not followed at all.
  if (options.findings) {
    static_findings_ =
        isa::check_kernel(program_, *launch.kernel, {.notes = false, .repeats = launch.iterations > 1}).size();
  }
  if (static_findings_ != 0) find_stretches();
}

void RunContext::list_work(Manner manner) {
  const bool slices = manner.skips_to || manner.runs_ahead;
  const std::optional<TimingSlice> slice =
      slices ? timing_slice(launch_, manner.skips_to.value_or(SliceOf::cycles)) : std::nullopt;
  lds_steers_ = !slice || slice->reads_lds;
  const bool skips = slice && manner.skips_to;
  work_.emplace(program_, reach_begin_, reach_end_, skips ? &*slice : nullptr);
  for (const WorkList::Item& item : work_->between(reach_begin_, reach_end_ - 1)) {
    groups_communicate_ |= item.instruction->moves_data && talks_to_other_groups(*item.instruction);
  }
  // Paths only guide a sample, so they need not be exact.
  if (skips || manner.skips_to == SliceOf::paths) dropped_stores_.emplace(memory_, manner.skips_to == SliceOf::cycles);
  if (!skips) return size_registers();
  vgprs_ = std::min(work_->sliced_registers(), kFileSize);
  agprs_ = work_->sliced_registers() - vgprs_;
  logger().debug("no results are wanted: {} of {} are computed", work_->between(reach_begin_, reach_end_ - 1).size(),
                 counted(reach_end_ - reach_begin_, "instruction"));
}

void RunContext::size_registers() {
  constexpr uint32_t kWorkItemIds = 3;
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

void RunContext::find_runs(bool one_at_a_time, SliceOf goal) {
  run_ends_.resize(program_.code.size());
  edges_.resize(program_.code.size() + 1);
  edges_[launch_.kernel->end] = edges_.back() = kEndsBody;
  for (uint32_t i = reach_end_; i-- > reach_begin_;) {
    const bool stops = one_at_a_time || (edges_[i + 1] & (kEndsWave | kEndsBody)) != 0 || ends_run(code_[i]);
    const auto is_left_out = [&] {
      return goal == SliceOf::paths && i + 1 < reach_end_ && work_->between(i + 1, i + 1).empty();
    };
    run_ends_[i] = stops || !(is_private(code_[i + 1]) || is_left_out()) ? i : run_ends_[i + 1];
    if (!stops && can_run_ahead(code_[i + 1], lds_steers_)) edges_[i] |= kFallsIntoEarlyAccess;
    if (is_global_atomic(*code_[i].opcode)) edges_[i] |= kNeedsMemoryAlone;
    if (stray_lds_ && StrayLds::may_reach_lds(code_[i])) edges_[i] |= kMayReachLds;
    if (code_[i].opcode->control == isa::Control::end)
      edges_[i] |= kEndsWave | (launch_.iterations > 1 ? kEndsBody : 0);
  }
}

void RunContext::find_masked_parts() {
  masked_parts_.resize(program_.code.size());
  for (uint32_t i = reach_end_; i-- > reach_begin_;) {
    const bool ends =
        run_ends_[i] == i || (code_[i].writes.overlaps({isa::kExec, 2}) && masked_parts_[i + 1].lane_flops != 0);
    masked_parts_[i] = ends ? MaskedPart{i} : masked_parts_[i + 1];
    masked_parts_[i].lane_flops += code_[i].opcode->flops;
  }
}

void RunContext::find_stretches() {
  stretch_ends_.resize(program_.code.size());
  for (uint32_t i = reach_end_; i-- > reach_begin_;) {
    const bool stops = (edges_[i + 1] & (kEndsWave | kEndsBody)) != 0 || code_[i].opcode->unit == isa::Unit::branch;
    stretch_ends_[i] = stops ? i : stretch_ends_[i + 1];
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

std::span<uint8_t> RunContext::fresh_lds(std::pmr::vector<uint8_t>& storage) const {
  if (!lds_is_unused() || storage.empty()) storage.assign(lds_bytes_, 0);
  return storage;
}

void RunContext::start(RunningWave& wave, uint64_t group, uint32_t wave_in_group, uint32_t slot, std::span<uint8_t> lds,
                       isa::Footprint& footprint, PathTree& paths) {
  wave.registers.assign(vgprs_ + agprs_, {});
  wave.state = {};
  wave.state.vgprs = wave.registers.data();
  wave.state.agprs = wave.registers.data() + vgprs_;
  wave.state.vgpr_count = vgprs_;
  wave.state.agpr_count = agprs_;
  wave.state.program = &program_;
  wave.state.memory = &memory_;
  wave.state.footprint = &footprint;
  wave.state.dropped_stores = dropped_stores_ ? &*dropped_stores_ : nullptr;
  wave.state.lds = lds;
  abi_.start(wave.state, group, wave_in_group, slot);
  wave.number = group * launch_.waves_per_group() + wave_in_group;
  wave.iterations_left = launch_.iterations - 1;
  wave.done = false;
  wave.paths = paths.findings().size() < static_findings_ ? &paths : nullptr;
  wave.within_stretch = false;
  wave.lap.reset();
  wave.followed = wave.paths != nullptr;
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

void RunContext::follow(RunningWave& wave, uint32_t first, uint32_t last) const {
  if (wave.lap) DeadlockWatch::follow(wave, first);
  if (wave.paths == nullptr) return;
  if (!wave.within_stretch) wave.paths->follow(wave.position, first, stretch_ends_[first]);
  wave.within_stretch = last != stretch_ends_[first];
}

void RunContext::finish(RunningWave& wave, Profile& profile) const {
  if (wave.paths != nullptr) wave.paths->leave(wave.position);
  if (wave.masked_flops != 0) masked_flops_ += std::exchange(wave.masked_flops, 0);
  if (wave.number != 0 || drops_stores()) return;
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
    profile.flops += arriving * isa::flops_of(code_[i]);
    if (run_ends_[i] == i) arriving = 0;
  }
  profile.flops -= masked_flops_;
  profile.has_results = !drops_stores();
  profile.waves = launch_.wave_count();
  profile.occupancy = launch_.occupancy();
  if (stray_lds_) stray_lds_->report(profile.findings);
  std::ranges::stable_sort(profile.findings, {}, &isa::Finding::instruction);
  profile.assumptions = run_assumptions(launch_, profile);
}

KernelFault RunContext::fault(const RunningWave& wave, uint32_t instruction, const std::string& message,
                              int lane) const {
  const isa::Origin& origin = program_.origins[instruction];
  std::string who = fmt::format("wave {}", wave.number);
  if (launch_.groups_run() > 1) who += fmt::format(" (workgroup {})", wave.number / launch_.waves_per_group());
  if (lane >= 0) who += fmt::format(", lane {}", lane);
  std::string text = fmt::format("{}: {}\n  {}", who, message, origin.text);
  for (const Location& place : isa::source_chain(origin.source.get())) text += "\n  from " + to_string(place);
  return {origin.location, text};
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
