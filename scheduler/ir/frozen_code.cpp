// A jump that cannot be followed may land anywhere, and code that computes with its own addresses depends on the size
// of everything, so either freezes the file. Where a kernel or function enters a kernel, the waits and nops on both
// sides of the seam serve more than one path, so both are frozen. Every kernel and function is followed, whichever of
// them is being scheduled.
#include "scheduler/ir/frozen_code.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "isa/check/mention.hpp"
#include "isa/control_flow.hpp"
#include "isa/counters.hpp"
#include "isa/operand_flow.hpp"
#include "isa/reader/descriptors.hpp"

namespace gcnsim::scheduler {
namespace {

// Firmware that cannot preload arguments starts a kernel 256 bytes early. The code there loads them, waits, and jumps
// to the usual start, so both ways in leave the same state.
bool is_header_of_a_kernel(const isa::Program& program, uint32_t start) {
  const uint32_t begin = program.instruction_at(program.code[start].address + isa::reader::kHeaderBytes);
  const auto kernel = std::ranges::find(program.kernels, begin, &isa::Kernel::begin);
  if (kernel == program.kernels.end() || kernel->is_snippet() || kernel->descriptor->kernarg_preload == 0) return false;
  bool is_loading = false;
  for (const isa::Instruction& instruction : std::span(program.code).subspan(start, begin - start)) {
    const isa::Opcode& opcode = *instruction.opcode;
    if (opcode.control == isa::Control::jump) return instruction.target == begin && !is_loading;
    if (opcode.is(isa::Family::scalar_load)) {
      is_loading = true;
    } else if (opcode.control == isa::Control::wait) {
      is_loading &= isa::decode_wait(program.target.generation, instruction.immediate)[isa::kLgkmCount] != 0;
    } else if (opcode.control != isa::Control::nop && !opcode.is(isa::Mnemonic::s_trap)) {
      return false;
    }
  }
  return !is_loading;
}

}  // namespace

FrozenCode::FrozenCode(const isa::Program& program, const isa::Listing& listing) {
  std::set<uint32_t> starts;
  for (const isa::Kernel& kernel : program.kernels) {
    kernels_.emplace(kernel.end, &kernel);
    starts.insert(kernel.begin);
  }
  for (const isa::Kernel& kernel : program.kernels) follow(program, kernel, true);
  for (const isa::Symbol& symbol : program.symbols) {
    const uint32_t start = program.instruction_at(symbol.address);
    if (symbol.kind != isa::Symbol::Kind::function || start == isa::kNoInstruction || !starts.insert(start).second) {
      continue;
    }
    if (is_header_of_a_kernel(program, start)) continue;
    // As a snippet that never ends, it may return to any caller, and runs on into whatever follows it.
    follow(program, {.name = symbol.name, .begin = start, .end = start}, false);
  }
  if (whole_file_.empty() && !listing.pinned.empty()) {
    whole_file_ = "Nothing can move, since an s_getpc_b64 sequence reckons a distance by number; use a label there.";
  }
}

void FrozenCode::follow(const isa::Program& program, const isa::Kernel& root, bool is_kernel) {
  if (!whole_file_.empty()) return;
  const isa::ControlFlow flow(program, root);
  if (!flow.unknown_jumps().empty()) {
    whole_file_ = fmt::format("Nothing can move, since {} cannot be followed and may lead anywhere in the file.",
                              isa::mention(program, *flow.unknown_jumps().begin()));
  } else if (!flow.layout_readers().empty()) {
    const uint32_t reader = *flow.layout_readers().begin();
    const std::string_view unseen = isa::unseen_reads(program.code[reader]);
    whole_file_ = fmt::format("Nothing can move, since {} {}.", isa::mention(program, reader),
                              unseen.empty() ? "depends on the layout of the code" : unseen);
  }
  const auto freeze = [&](const isa::Kernel& kernel, const std::string& other, uint32_t at) {
    reasons_.try_emplace(kernel.begin, fmt::format("Nothing moves in this kernel, since it shares code with {}, at {}.",
                                                   other, isa::mention(program, at)));
  };
  const auto name_of = [](const isa::Kernel& kernel) {
    return kernel.name.empty() ? std::string("other code") : fmt::format("'{}'", kernel.name);
  };
  const auto enter = [&](uint32_t instruction) {
    const auto owner = kernels_.upper_bound(instruction);
    if (owner == kernels_.end() || owner->second->begin > instruction || owner->second == &root) return;
    freeze(*owner->second, name_of(root), instruction);
    if (is_kernel && !root.is_snippet()) freeze(root, name_of(*owner->second), instruction);
  };
  for (const isa::Block& block : flow.blocks()) {
    const bool is_own = block.begin >= root.begin && block.begin < root.end;
    enter(block.begin);
    if (!is_own) continue;
    const bool branches =
        block.exit == isa::Exit::conditional || program.code[block.end - 1].target != isa::kNoInstruction;
    bool leaves = block.continues && block.end == root.end;
    for (const uint32_t target : block.targets) {
      const bool is_inside = target >= root.begin && target < root.end;
      leaves |= !is_inside && block.exit != isa::Exit::call &&
                (branches || isa::function_at(program, program.code[target].address) == nullptr);
    }
    // The simulator ends a snippet at its last line, but hardware would run on.
    const bool runs_on =
        block.may_finish && block.exit != isa::Exit::end && root.end < program.code.size() &&
        program.code[root.end].address == program.code[root.end - 1].address + program.code[root.end - 1].size;
    if (runs_on) enter(root.end);
    if (leaves || runs_on) freeze(root, "what lies outside it", block.end - 1);
  }
}

const std::string& FrozenCode::reason(const isa::Kernel& kernel) const {
  const auto found = reasons_.find(kernel.begin);
  return whole_file_.empty() && found != reasons_.end() ? found->second : whole_file_;
}

}  // namespace gcnsim::scheduler
