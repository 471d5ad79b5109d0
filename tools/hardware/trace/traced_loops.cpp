#include "tools/hardware/trace/traced_loops.hpp"

#include <utility>

namespace gcnsim::tools {

// From the steps that waves took; or with no waves, those that the code allows between instructions that ran.
std::vector<ProfiledLoop> find_loops(const isa::Program& program, uint32_t entry, const TracedPaths& paths,
                                     const sim::Profile& measured) {
  Steps steps;
  std::vector<uint32_t> last_successors(program.code.size(), isa::kNoInstruction);
  for (const WavePath& wave : paths.waves) {
    for (size_t i = 1; i < wave.steps.size(); ++i) {
      const uint32_t from = wave.steps[i - 1].instruction;
      const uint32_t to = wave.steps[i].instruction;
      if (std::exchange(last_successors[from], to) != to) steps.emplace(from, to);
    }
  }
  const auto ran = [&](uint32_t index) { return index < program.code.size() && measured.lines[index].executed != 0; };
  for (uint32_t from = 0; paths.waves.empty() && from < program.code.size(); ++from) {
    const isa::Instruction& instruction = program.code[from];
    const isa::Control control = instruction.opcode->control;
    if (!ran(from) || control == isa::Control::end || control == isa::Control::indirect_jump) continue;
    if (ran(instruction.target)) steps.emplace(from, instruction.target);
    if (ran(from + 1) && control != isa::Control::jump) steps.emplace(from, from + 1);
  }
  return natural_loops(entry, steps);
}

}  // namespace gcnsim::tools
