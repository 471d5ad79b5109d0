#include "scheduler/verify/routes.hpp"

#include <algorithm>

namespace gcnsim::scheduler::proof {
namespace {

bool only_passes_time(const isa::Instruction& instruction) {
  using isa::Control;
  const Control control = instruction.opcode->control;
  return control == Control::wait || control == Control::nop || control == Control::sleep ||
         control == Control::set_priority;
}

}  // namespace

Routes::Routes(Version version, std::vector<Range> unrolled)
    : version_(version), flow_(version.program, version.kernel), unrolled_(std::move(unrolled)) {
  for (const uint32_t entry : flow_.entries()) ++ways_in_[enter(flow_.blocks()[entry].begin)];
  for (const isa::Block& block : flow_.blocks()) {
    if (block.exit == isa::Exit::call) ++ways_in_[enter(block.target)];
    if (block.exit == isa::Exit::returns || block.exit == isa::Exit::end) continue;
    const uint32_t work_end = block.exit == isa::Exit::jump ? block.end - 1 : block.end;
    if (std::all_of(&program().code[block.begin], program().code.data() + work_end, only_passes_time)) continue;
    ++ways_in_[block.exit == isa::Exit::jump ? enter(block.end - 1) : follow(block.end)];
    if (block.exit == isa::Exit::conditional) ++ways_in_[follow(block.target)];
  }
}

uint32_t Routes::follow(uint32_t index) const {
  return index == kernel().end || index >= program().code.size() ? kFinished : enter(index);
}

uint32_t Routes::enter(uint32_t index) const {
  for (size_t jumps = 0; jumps <= flow_.blocks().size();) {
    const isa::Instruction& instruction = program().code[index];
    const isa::Control control = instruction.opcode->control;
    if (control == isa::Control::end) return kFinished;
    if (only_passes_time(instruction)) {
      ++index;
      if (index == kernel().end || index == program().code.size()) return kFinished;
      continue;
    }
    if (control != isa::Control::jump && control != isa::Control::indirect_jump) return index;
    const isa::Block& block = block_at(index);
    if (block.exit != isa::Exit::jump) return index;
    if (block.may_finish) return kFinished;
    index = block.target;
    ++jumps;
  }
  return kSpinning;
}

size_t Routes::range_of(uint32_t position) const {
  const auto holds = [&](Range range) { return position >= range.first && position < range.second; };
  return std::ranges::find_if(unrolled_, holds) - unrolled_.begin();
}

bool Routes::is_cut(uint32_t from, uint32_t to) const {
  if (to >= kSpinning) return false;
  if (is_unrolled(from)) return range_of(from) != range_of(to);
  const auto ways = ways_in_.find(to);
  return ways != ways_in_.end() && ways->second > 1 && !is_unrolled(to);
}

}  // namespace gcnsim::scheduler::proof
