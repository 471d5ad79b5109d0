#include "scheduler/subject.hpp"

#include <fmt/format.h>

#include "isa/data_flow.hpp"
#include "scheduler/effects.hpp"

namespace gcnsim::scheduler {

Subject::Subject(const Source& text, const isa::Kernel& entry, const sim::Gpu& model, const sim::Profile* recorded,
                 Premises given)
    : source(text),
      program(text.program()),
      kernel(entry),
      gpu(model),
      run(recorded != nullptr ? std::optional(Recording(*recorded, program, entry)) : std::nullopt),
      premises(given),
      flow(program, entry, given.repeats),
      memory(program, entry, flow, given.no_alias),
      hazards(program.target, entry),
      cold(model, program, entry, run) {
  isa::solve_forward(flow, isa::RecentInstructions(hazards), [&](uint32_t block, isa::RecentInstructions& recent) {
    for (uint32_t index = flow.blocks()[block].begin; index < flow.blocks()[block].end; ++index) {
      for (const isa::Hazard& hazard : recent.hazards(program.code[index])) {
        if (hazard.severity != isa::Severity::error) tolerated.emplace(hazard.cause, index);
      }
      recent.step(program.code[index], index);
      has_opaque_registers |= touches_any_register(program.code[index]);
    }
  });
}

sim::Step Subject::step(const Item& item) const {
  const bool recorded = run && item.origin != isa::kNoInstruction;
  return sim::make_step(gpu, item.instruction, recorded ? &run->line(item.origin) : nullptr);
}

int Subject::wait_states(const Item& first, const Item& second) const {
  const bool lenient = tolerated.contains({first.origin, second.origin});
  return hazards.between(first.instruction, second.instruction,
                         lenient ? isa::Enforce::errors : isa::Enforce::errors_and_warnings);
}

bool Subject::binds(const isa::Hazard& hazard, const Item& second) const {
  return hazard.severity == isa::Severity::error || !tolerated.contains({hazard.cause, second.origin});
}

const std::string& Subject::canonical(const Item& item) const {
  return item.text.empty() ? program.origins[item.origin].canonical : item.text;
}

std::string Subject::quote(uint32_t instruction) const {
  const isa::Origin& origin = program.origins[instruction];
  return fmt::format("`{}` (line {})", origin.text, origin.location.line);
}

}  // namespace gcnsim::scheduler
