#include "scheduler/analysis/kernel_context.hpp"

#include <fmt/format.h>

#include "isa/all_lanes.hpp"
#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {

KernelContext::KernelContext(const Source& text, const isa::Kernel& entry, const sim::Gpu& model,
                             const sim::Profile* recorded, Guarantees given)
    : source(text),
      program(text.program()),
      kernel(entry),
      gpu(model),
      run(recorded != nullptr ? std::optional(Recording(*recorded, program, entry)) : std::nullopt),
      guarantees(given),
      flow(program, entry, given.repeats),
      memory(program, entry, flow, given.no_alias),
      hazards(program.target, entry),
      cold(model, program, entry, run),
      unexplained(isa::find_unexplained(program, entry, flow)) {
  for (const isa::Block& block : flow.blocks()) {
    has_opaque_registers |=
        std::any_of(program.code.begin() + block.begin, program.code.begin() + block.end, touches_any_register);
  }
  if (given.whole_waves && isa::needs_whole_waves(program, entry)) all_lanes = isa::runs_on_all_lanes(program, flow);
  if (given.trust_rules) return;
  // Nothing crosses a pinned wait, which keeps its order. A nop's distances hold only if its neighbours stay too.
  for (const isa::Unexplained& own : unexplained) {
    for (uint32_t index = own.begin; index < own.end; ++index) kept.push_back(index);
    if (own.fields) continue;
    kept.insert(kept.end(), own.before.begin(), own.before.end());
    kept.insert(kept.end(), own.after.begin(), own.after.end());
  }
  std::erase_if(kept, [&](uint32_t index) { return index == isa::kOutside || program.origins[index].padding; });
  std::ranges::sort(kept);
}

sim::Step KernelContext::step(const Item& item) const {
  const bool recorded = run && item.origin != isa::kNoInstruction;
  return sim::make_step(gpu, item.instruction, recorded ? &run->line(item.origin) : nullptr);
}

std::string KernelContext::quote(uint32_t instruction) const {
  const isa::Origin& origin = program.origins[instruction];
  return fmt::format("`{}` (line {})", origin.text, origin.location.line);
}

}  // namespace gcnsim::scheduler
