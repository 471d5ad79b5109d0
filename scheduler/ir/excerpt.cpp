#include "scheduler/ir/excerpt.hpp"

#include <algorithm>
#include <span>

#include "isa/control_flow.hpp"

namespace gcnsim::scheduler {

namespace {

// Whether it runs, or takes the address of, any code but its own.
bool needs_other_code(const isa::Program& program, const isa::Kernel& kernel) {
  const isa::ControlFlow flow(program, kernel);
  const auto is_in_code = [&](uint64_t address) {
    const isa::Segment* segment = isa::segment_at(program, address);
    return segment != nullptr && segment->executable;
  };
  for (uint32_t index = kernel.begin; index < kernel.end; ++index) {
    const isa::Instruction& instruction = program.code[index];
    const isa::Control control = instruction.opcode->control;
    if (control == isa::Control::call || control == isa::Control::indirect_jump ||
        (instruction.target != isa::kNoInstruction &&
         (instruction.target < kernel.begin || instruction.target >= kernel.end)) ||
        (control == isa::Control::read_pc && is_in_code(isa::address_sequence(program, index).address)) ||
        is_in_code(isa::absolute_address(program, index).value_or(0))) {
      return true;
    }
  }
  return !flow.unknown_jumps().empty() || !flow.layout_readers().empty() || flow.blocks().back().end > kernel.end;
}

}  // namespace

Excerpt::Excerpt(const isa::Program& program, const isa::Kernel& kernel) : whole_(program), kernel_(kernel) {
  if (program.kernels.size() == 1 || needs_other_code(program, kernel)) return;
  const std::span code = std::span(program.code).subspan(kernel.begin, kernel.end - kernel.begin);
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
