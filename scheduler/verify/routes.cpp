#include "scheduler/verify/routes.hpp"

#include <algorithm>

namespace gcnsim::scheduler::proof {
namespace {

// STATUS shows the priority.
bool may_read_priority(const isa::Instruction& instruction) {
  constexpr int kStatusId = 2;
  return instruction.opcode->has(isa::kGetsHardwareRegister) && (instruction.immediate & 63) == kStatusId;
}

bool is_plain_jump(const isa::Block& block) { return block.exit == isa::Exit::jump && block.targets.size() <= 1; }

}  // namespace

Routes::Routes(Version version, std::vector<Range> unrolled)
    : version_(version), flow_(version.program, version.kernel), unrolled_(std::move(unrolled)) {
  for (const isa::Block& block : flow_.blocks()) {
    reads_priority_ |= std::any_of(&program().code[block.begin], program().code.data() + block.end, may_read_priority);
  }
  const auto is_idle = [&](const isa::Instruction& instruction) { return only_passes_time(instruction); };
  for (const uint32_t entry : flow_.entries()) ++ways_in_[enter(flow_.blocks()[entry].begin)];
  for (const isa::Block& block : flow_.blocks()) {
    const uint32_t work_end = is_plain_jump(block) ? block.end - 1 : block.end;
    if (std::all_of(&program().code[block.begin], program().code.data() + work_end, is_idle)) continue;
    if (block.continues) ++ways_in_[enter(block.end)];
    for (const uint32_t target : block.targets) ++ways_in_[enter(target)];
  }
}

bool Routes::only_passes_time(const isa::Instruction& instruction) const {
  using isa::Control;
  const Control control = instruction.opcode->control;
  return control == Control::wait || control == Control::nop || control == Control::sleep ||
         (control == Control::set_priority && !reads_priority_);
}

uint32_t Routes::after(uint32_t position) const { return enter(isa::instruction_after(program(), kernel(), position)); }

uint32_t Routes::taken(uint32_t position) const {
  const isa::Block& block = block_at(position);
  return block.targets.empty() ? kFinished : enter(block.targets.front());
}

uint32_t Routes::enter(uint32_t index) const {
  for (size_t jumps = 0; jumps <= flow_.blocks().size();) {
    if (index == isa::kNoInstruction) return kFinished;
    const isa::Instruction& instruction = program().code[index];
    const isa::Control control = instruction.opcode->control;
    if (instruction.opcode->is(isa::Mnemonic::s_endpgm)) return kFinished;
    if (only_passes_time(instruction)) {
      index = isa::instruction_after(program(), kernel(), index);
      continue;
    }
    if (control != isa::Control::jump && control != isa::Control::indirect_jump) return index;
    const isa::Block& block = block_at(index);
    if (!is_plain_jump(block)) return index;
    if (block.may_finish) return kFinished;
    index = block.targets.front();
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
