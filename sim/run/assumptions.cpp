#include "sim/run/assumptions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <map>
#include <set>

namespace gcnsim::sim {
namespace {

// Follows, in the order of the text, which never-set registers each register's value rests on.
class UnsetSources {
 public:
  explicit UnsetSources(const Launch& launch) {
    for (int reg = 0; reg < isa::kRegisterCount; ++reg) {
      if (reg < isa::kSgprLimit || reg > isa::kFirstVgpr) sources_[reg].set(reg);
    }
    for (const Preset& preset : launch.presets) assign(preset.registers, {});
    if (launch.block[1] * launch.block[2] > 1) assign({isa::kFirstVgpr, 3}, {});
  }

  using Sources = std::bitset<isa::kRegisterCount>;

  Sources of(isa::RegisterRange range) const {
    Sources all;
    for (int reg = range.first; reg < range.end(); ++reg) all |= sources_.at(reg);
    return all;
  }

  void step(const isa::Instruction& instruction) {
    Sources all;
    if (instruction.opcode->access == isa::Access::none) {
      for (const isa::Operand& source : instruction.src) {
        if (source.is_register()) all |= of(source.range);
      }
    }
    for (const isa::RegisterRange range : instruction.writes) assign(range, all);
  }

 private:
  void assign(isa::RegisterRange range, const Sources& sources) {
    for (int reg = range.first; reg < range.end(); ++reg) sources_.at(reg) = sources;
  }

  std::vector<Sources> sources_ = std::vector<Sources>(isa::kRegisterCount);
};

std::vector<isa::RegisterRange> to_ranges(const UnsetSources::Sources& registers) {
  constexpr int kLongest = 128;
  std::vector<isa::RegisterRange> ranges;
  for (isa::Register reg = 0; reg < isa::kRegisterCount && registers.any(); ++reg) {
    if (!registers[reg]) continue;
    if (ranges.empty() || ranges.back().end() != reg || ranges.back().count == kLongest) ranges.push_back({reg, 0});
    ++ranges.back().count;
  }
  return ranges;
}

// For each of a snippet's instructions, the registers of its address that nothing before it sets.
std::vector<std::vector<isa::RegisterRange>> unset_address_registers(const Launch& launch) {
  const isa::Program& program = *launch.program;
  std::vector<std::vector<isa::RegisterRange>> unset(program.code.size());
  UnsetSources sources(launch);
  for (uint32_t i = launch.kernel->begin; i < launch.kernel->end; ++i) {
    const isa::Instruction& instruction = program.code[i];
    if (instruction.opcode->access != isa::Access::none) {
      const bool is_lds = instruction.opcode->unit == isa::Unit::lds;
      UnsetSources::Sources all;
      for (const isa::Operand* part :
           {&instruction.vector_address(), &instruction.scalar_base(), &instruction.scalar_offset()}) {
        if (part->is_register() && (!is_lds || part == &instruction.vector_address())) all |= sources.of(part->range);
      }
      unset[i] = to_ranges(all);
    }
    sources.step(instruction);
  }
  return unset;
}

void note_unset_addresses(const Launch& launch, const Profile& profile, std::vector<std::string>& notes) {
  constexpr size_t kMostLines = 8;
  const isa::Program& program = *launch.program;
  const auto unset = unset_address_registers(launch);
  std::vector<std::string> places;
  std::set<std::string> seen;
  bool zero_descriptor = false;
  for (uint32_t i = launch.kernel->begin; i < launch.kernel->end; ++i) {
    if (profile.lines[i].executed == 0) continue;
    for (const isa::RegisterRange range : unset[i]) {
      zero_descriptor |=
          program.code[i].opcode->space == isa::Space::buffer && range.overlaps(program.code[i].scalar_base().range);
      if (!seen.insert(to_string(range)).second || seen.size() > kMostLines) continue;
      places.push_back(fmt::format("{} (line {})", to_string(range), program.origins[i].location.line));
    }
  }
  if (places.empty()) return;
  notes.push_back(
      fmt::format("Addresses rest on registers that the snippet never sets, taken as 0: {}{}.{}",
                  fmt::join(places, ", "), seen.size() > kMostLines ? " and more" : "",
                  zero_descriptor ? " A descriptor of zeros is taken as an unbounded buffer at address 0." : ""));
}

void note_coverage(const Launch& launch, const Profile& profile, std::vector<std::string>& notes) {
  const isa::Kernel& kernel = *launch.kernel;
  const auto ran = std::count_if(&profile.lines[kernel.begin], profile.lines.data() + kernel.end,
                                 [](const LineProfile& line) { return line.executed != 0; });
  const uint32_t total = kernel.end - kernel.begin;
  if (3 * ran >= 2 * total) return;
  notes.push_back(
      fmt::format("Warning: with these assumed arguments {} of the {} instructions never ran, so the "
                  "figures may not be typical.",
                  total - ran, total));
}

}  // namespace

std::vector<std::string> run_assumptions(const Launch& launch, const Profile& profile) {
  const isa::Program& program = *launch.program;
  std::vector<std::string> notes = program.assumptions;
  notes.insert(notes.end(), launch.assumptions.begin(), launch.assumptions.end());
  if (launch.kernel->is_snippet() && launch.random_seed == 0) note_unset_addresses(launch, profile, notes);
  if (launch.assumed_arguments) note_coverage(launch, profile, notes);
  for (size_t i = 0; i < program.code.size(); ++i) {
    if (profile.lines[i].executed == 0 || !program.code[i].opcode->has(isa::kNotComputed)) continue;
    notes.push_back(
        fmt::format("Image, export and interpolation instructions (the first on line {}) are timed, but "
                    "their values are not computed.",
                    program.origins[i].location.line));
    break;
  }
  return notes;
}

}  // namespace gcnsim::sim
