#include "scheduler/excerpt.hpp"

#include <algorithm>
#include <span>

namespace gcnsim::scheduler {

Excerpt::Excerpt(const isa::Program& program, const isa::Kernel& kernel) : whole_(program), kernel_(kernel) {
  const std::span code = std::span(program.code).subspan(kernel.begin, kernel.end - kernel.begin);
  const auto leaves = [&](const isa::Instruction& instruction) {
    const isa::Control control = instruction.opcode->control;
    return control == isa::Control::call || control == isa::Control::indirect_jump ||
           (instruction.target != isa::kNoInstruction &&
            (instruction.target < kernel.begin || instruction.target >= kernel.end));
  };
  if (program.kernels.size() == 1 || std::ranges::any_of(code, leaves)) return;

  own_ = std::make_unique<isa::Program>(
      isa::Program{.path = program.path,
                   .target = program.target,
                   .code = {code.begin(), code.end()},
                   .origins = {program.origins.begin() + kernel.begin, program.origins.begin() + kernel.end},
                   .kernels = {kernel}});
  own_->kernels.front().begin = 0;
  own_->kernels.front().end = code.size();
  bool reaches_data = false;
  for (uint32_t index = 0; index < code.size(); ++index) {
    const bool branches = code[index].target != isa::kNoInstruction;
    if (branches) own_->code[index].target -= kernel.begin;
    reaches_data |=
        code[index].opcode->control == isa::Control::read_pc || (own_->origins[index].symbolic && !branches);
  }
  if (!reaches_data) return;
  own_->segments = program.segments;
  own_->symbols = program.symbols;
}

}  // namespace gcnsim::scheduler
