#include "scheduler/select/traced_run.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "gcnsim/error.hpp"
#include "isa/control_flow.hpp"
#include "sim/replay.hpp"

namespace gcnsim::scheduler {

sim::Profile follow_trace(const sim::Gpu& gpu, const TracedRun& traced, const isa::Program& input,
                          const isa::Program& program, const isa::Kernel& kernel, std::span<const uint32_t> origins,
                          double slowness) {
  // Where each transfer of control led, time after time. A copy of it takes its turn from the same list.
  std::map<uint32_t, std::deque<uint32_t>> outcomes;
  for (size_t step = 0; step + 1 < traced.walk.size(); ++step) {
    const uint32_t index = traced.walk[step];
    if (input.code[index].opcode->control == isa::Control::conditional)
      outcomes[index].push_back(traced.walk[step + 1]);
  }
  const isa::ControlFlow flow(program, kernel);
  std::vector<sim::Step> path;
  for (uint32_t index = kernel.begin; index < kernel.end;) {
    const isa::Instruction& instruction = program.code[index];
    const uint32_t origin = origins[index];
    const bool is_known = origin != isa::kNoInstruction;
    sim::Step& step =
        path.emplace_back(sim::make_step(gpu, instruction, is_known ? &traced.profile.lines[origin] : nullptr));
    if (instruction.opcode->unit != isa::Unit::lds)
      step.memory.latency = static_cast<int32_t>(step.memory.latency * slowness);
    const isa::Control control = instruction.opcode->control;
    if (control == isa::Control::end) break;
    step.taken = control == isa::Control::jump;
    // A branch of the scheduler's own is an overlap test, which is taken to pass.
    if (control == isa::Control::conditional && is_known) {
      std::deque<uint32_t>& next = outcomes[origin];
      if (next.empty()) throw KernelFault({}, "it does not follow the traced path");
      step.taken = (next.front() != origin + 1) == (instruction.opcode == input.code[origin].opcode);
      next.pop_front();
    }
    uint32_t target = instruction.target;
    if (control == isa::Control::indirect_jump || control == isa::Control::call) {
      const isa::Block& block = flow.blocks()[flow.block_of(index)];
      if (block.exit != isa::Exit::jump || block.targets.size() != 1) {
        throw KernelFault(program.origins[index].location,
                          "a trace cannot be followed through a call or a table of jumps");
      }
      step.taken = true;
      target = block.targets.front();
    }
    index = step.taken ? target : index + 1;
    if (path.size() > 4 * traced.walk.size()) throw KernelFault({}, "it does not follow the traced path");
  }
  const uint32_t lds_bytes = kernel.descriptor ? kernel.descriptor->lds_bytes : 0;
  const sim::Occupancy occupancy = sim::occupancy(program.target, kernel.registers, lds_bytes, traced.waves_per_group);
  const uint32_t wanted = std::max(traced.profile.peak_waves_per_simd * sim::kSimds / traced.waves_per_group, 1U);
  const uint32_t groups = std::min(wanted, occupancy.groups_per_unit);
  if (groups == 0) throw KernelFault({}, "a workgroup does not fit");
  // Workgroups that no longer fit together take turns.
  const uint32_t rounds = (wanted + groups - 1) / groups;
  const uint32_t waves = groups * traced.waves_per_group;
  const sim::Replay replay = sim::replay(gpu, path, waves, rounds, traced.waves_per_group);
  return {.cycles = replay.cycles,
          .waves = uint64_t{waves} * rounds,
          .instructions = path.size() * waves * rounds,
          .units_used = 1,
          .peak_waves_per_simd = (waves + sim::kSimds - 1) / sim::kSimds,
          .occupancy = occupancy,
          .stalls = replay.stalls};
}

}  // namespace gcnsim::scheduler
