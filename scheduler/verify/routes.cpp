#include "scheduler/verify/routes.hpp"

#include <algorithm>
#include <iterator>

namespace gcnsim::scheduler::proof {
namespace {

// STATUS shows the priority.
bool may_read_priority(const isa::Instruction& instruction) {
  constexpr int kStatusId = 2;
  return instruction.opcode->has(isa::kGetsHardwareRegister) && (instruction.immediate & 63) == kStatusId;
}

bool is_plain_jump(const isa::Block& block) { return block.exit == isa::Exit::jump && block.targets.size() <= 1; }

}  // namespace

Routes::Routes(Version version, bool flattens)
    : version_(version), flow_(version.program, version.kernel), ranks_(flow_.blocks().size()) {
  for (const isa::Block& block : flow_.blocks()) {
    reads_priority_ |= std::any_of(&program().code[block.begin], program().code.data() + block.end, may_read_priority);
  }
  for (const isa::Block& block : flow_.blocks()) {
    if (flattens) find_skip(block.end - 1, 0);
  }
  do {
    count_ways_in();
  } while (drop_entered_skips());
  find_headers();
}

// Code that can also be entered from elsewhere is no skip's own. Returns whether there was any.
bool Routes::drop_entered_skips() {
  bool dropped = false;
  for (auto& [branch, skip] : skips_) {
    for (uint32_t position = skip ? skip->body : 0; skip && position != skip->join;) {
      const Skip* inner = skip_at(position);
      if (is_cut(position) || (inner == nullptr && is_conditional(position))) skip.reset();
      dropped |= !skip;
      position = inner != nullptr ? inner->join : after(position);
    }
  }
  return dropped;
}

void Routes::count_ways_in() {
  ways_in_.clear();
  const auto is_idle = [&](const isa::Instruction& instruction) { return only_passes_time(instruction); };
  for (const uint32_t entry : flow_.entries()) ++ways_in_[enter(flow_.blocks()[entry].begin)];
  for (const isa::Block& block : flow_.blocks()) {
    const uint32_t work_end = is_plain_jump(block) ? block.end - 1 : block.end;
    if (std::all_of(&program().code[block.begin], program().code.data() + work_end, is_idle)) continue;
    if (const Skip* skip = skip_at(block.end - 1)) {
      ++ways_in_[skip->body];
      continue;
    }
    if (block.continues) ++ways_in_[enter(block.end)];
    for (const uint32_t target : block.targets) ++ways_in_[enter(target)];
  }
}

void Routes::find_skip(uint32_t branch, int depth) {
  constexpr int kDeepestNest = 200;
  constexpr int kLongestSkip = 4000;
  const bool jumps_if_zero = program().code[branch].opcode->is(isa::Mnemonic::s_cbranch_execz);
  if (!jumps_if_zero && !program().code[branch].opcode->is(isa::Mnemonic::s_cbranch_execnz)) return;
  if (depth == kDeepestNest || !is_conditional(branch) || !skips_.try_emplace(branch).second) return;
  const Skip skip = jumps_if_zero ? Skip{after(branch), taken(branch)} : Skip{taken(branch), after(branch)};
  std::vector<uint32_t> joins{skip.join};
  for (uint32_t position = skip.body, steps = 0; steps < kLongestSkip; ++steps) {
    while (!joins.empty() && joins.back() == position) joins.pop_back();
    if (joins.empty()) skips_[branch] = skip;
    if (joins.empty() || position >= kSpinning || position == skip.join) return;
    const isa::Control control = program().code[position].opcode->control;
    if (control == isa::Control::none || control == isa::Control::barrier) {
      position = after(position);
      continue;
    }
    find_skip(position, depth + 1);
    const Skip* inner = skip_at(position);
    if (inner == nullptr) return;
    joins.push_back(inner->join);
    position = inner->body;
  }
}

// Where loops start alike, the inner one counts.
void Routes::find_headers() {
  for (uint32_t rank = 0; rank < ranks_.size(); ++rank) ranks_[flow_.reverse_postorder()[rank]] = rank;
  for (const uint32_t number : flow_.reverse_postorder()) {
    const isa::Block& block = flow_.blocks()[number];
    if (std::ranges::any_of(block.predecessors, [&](uint32_t from) { return ranks_[from] >= ranks_[number]; })) {
      headers_[enter(block.begin)] = number;
    }
  }
}

const std::vector<bool>& Routes::loop_of(uint32_t header) const {
  std::vector<bool>& members = loops_[header];
  if (!members.empty()) return members;
  const uint32_t first = headers_.at(header);
  members.resize(ranks_.size());
  for (std::vector<uint32_t> work{first}; !work.empty();) {
    const uint32_t block = work.back();
    work.pop_back();
    if (members[block] || ranks_[block] < ranks_[first]) continue;
    members[block] = true;
    std::ranges::copy(flow_.blocks()[block].predecessors, std::back_inserter(work));
  }
  return members;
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

bool Routes::is_conditional(uint32_t position) const {
  const isa::Instruction& instruction = program().code[position];
  return instruction.opcode->control == isa::Control::conditional && instruction.target != isa::kNoInstruction;
}

const Routes::Skip* Routes::skip_at(uint32_t position) const {
  const auto found = skips_.find(position);
  return found != skips_.end() && found->second ? &*found->second : nullptr;
}

bool Routes::is_cut(uint32_t position) const {
  const auto ways = ways_in_.find(position);
  return position < kSpinning && ways != ways_in_.end() && ways->second > 1;
}

bool Routes::is_last_cut(uint32_t position) const {
  if (is_header(position)) return true;
  do {
    const Skip* skip = skip_at(position);
    if (skip == nullptr && isa::transfers_control(program().code[position].opcode->control)) return true;
    position = skip != nullptr ? skip->join : after(position);
  } while (position < kSpinning && !is_cut(position) && !is_header(position));
  return false;
}

bool Routes::is_in_loop(uint32_t position, uint32_t header) const {
  return position < kSpinning && loop_of(header)[flow_.block_of(position)];
}

bool Routes::may_leave_loop(uint32_t branch, uint32_t header) const {
  return !is_in_loop(after(branch), header) || !is_in_loop(taken(branch), header);
}

}  // namespace gcnsim::scheduler::proof
