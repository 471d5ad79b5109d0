#include "isa/check/register_limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "isa/check/mention.hpp"

namespace gcnsim::isa {
namespace {

struct FileUse {
  const char* name;
  const char* directive;
  Register first;
  int size;
  uint32_t allocated;
  uint32_t needed = 0;
  uint32_t offender = kNoInstruction;  // the first
  RegisterRange offence;

  void use(RegisterRange range, uint32_t index) {
    if (range.first < first || range.first >= first + size) return;
    const uint32_t count = range.end() - first;
    needed = std::max(needed, count);
    if (count <= allocated || offender != kNoInstruction) return;
    offender = index;
    offence = range;
  }
};

using Files = std::array<FileUse, 3>;
enum FileIndex : uint8_t { kSgprs, kVgprs, kAgprs };

uint32_t round_up(uint32_t count, uint32_t granule) { return (count + granule - 1) / granule * granule; }

// VGPRs and AGPRs together, where they share a file.
uint32_t unified_allocation(const Kernel& kernel) {
  return round_up(round_up(kernel.registers.vgprs, 4) + kernel.registers.agprs, 8);
}

Finding beyond_allocation(const Program& program, const FileUse& file) {
  return {"register-limit", Severity::error, file.offender, kNoInstruction,
          fmt::format("{} uses {}, but the descriptor allocates {} {}; the code needs {}, so raise {}",
                      quote(program, file.offender), to_string(file.offence), file.allocated, file.name, file.needed,
                      file.directive)};
}

// What the hardware really gives, in its granules. The reserved SGPRs lie at the top.
uint32_t rounded_allocation(const Target& target, const Kernel& kernel, const Files& files, FileIndex index) {
  const RegisterCounts& counts = kernel.registers;
  const uint32_t sgpr_granule = target.features().sgpr_granule;
  if (index == kSgprs) return round_up(counts.sgprs + counts.reserved_sgprs, sgpr_granule) - counts.reserved_sgprs;
  if (!target.features().unified_registers) return round_up(files[index].allocated, 4);
  if (index == kAgprs) return counts.agprs == 0 ? 0 : unified_allocation(kernel) - round_up(counts.vgprs, 4);
  return counts.agprs == 0 && files[kAgprs].needed == 0 ? unified_allocation(kernel) : counts.vgprs;
}

Finding beyond_count(const Program& program, const FileUse& file) {
  return {"register-limit",
          Severity::warning,
          file.offender,
          kNoInstruction,
          fmt::format("{} uses {}, but the descriptor declares {} {}, and only rounding gives it more; raise {} to "
                      "cover {} [register-count]",
                      quote(program, file.offender), to_string(file.offence), file.allocated, file.name, file.directive,
                      file.needed),
          "register-count"};
}

// accum_offset only says where a0 lies, so VGPRs past it are harmless in a kernel that names no AGPR.
Finding beyond_accum_offset(const Program& program, const FileUse& file) {
  return {"register-limit",
          Severity::warning,
          file.offender,
          kNoInstruction,
          fmt::format("{} uses {}, which lies where the descriptor puts AGPRs; the kernel names none, but raise "
                      ".amdhsa_accum_offset to {} [accum-offset]",
                      quote(program, file.offender), to_string(file.offence), round_up(file.needed, 4)),
          "accum-offset"};
}

// gfx90a reads a 64-bit shift's amount as a pair, and the shift fails if the second register is not allocated. LLVM
// cannot know the allocation yet, and avoids the last of any eight.
std::optional<Finding> find_shift_fault(const Program& program, const Kernel& kernel, uint32_t index,
                                        const Files& files) {
  const Instruction& shift = program.code[index];
  const RegisterRange amount = shift.src[0].range;
  if (!program.target.features().shift64_bug || shift.opcode->timing != Timing::integer64 || amount.count != 1 ||
      !amount.is_vector()) {
    return {};
  }
  const uint32_t next = amount.end() - kFirstVgpr;
  if (next % 8 != 0 || next < files[kVgprs].needed) return {};
  const bool is_last = !kernel.is_snippet() && next == unified_allocation(kernel);
  return Finding{"hazard",
                 is_last ? Severity::error : Severity::warning,
                 index,
                 kNoInstruction,
                 fmt::format("{} has its amount in {}, and on gfx90a a 64-bit shift fails if that is the last register "
                             "allocated{}; use another register, or allocate more [shift64]",
                             quote(program, index), to_string(amount), is_last ? ", as it is here" : ""),
                 "shift64"};
}

}  // namespace

std::vector<Finding> find_unallocated_registers(const Program& program, const Kernel& kernel, const ControlFlow& flow) {
  constexpr int kVectorFile = kFirstAgpr - kFirstVgpr;
  const bool unified = program.target.features().unified_registers;
  Files files{{
      {"SGPRs", ".amdhsa_next_free_sgpr", 0, kSgprLimit, kernel.registers.sgprs},
      {"VGPRs", unified ? ".amdhsa_accum_offset and .amdhsa_next_free_vgpr" : ".amdhsa_next_free_vgpr", kFirstVgpr,
       kVectorFile, kernel.registers.vgprs},
      {"AGPRs", ".amdhsa_next_free_vgpr", kFirstAgpr, kVectorFile, kernel.registers.agprs},
  }};
  // Functions that only might be called were not necessarily counted for this kernel.
  const bool own_code_only = std::ranges::count(flow.blocks(), Exit::unknown_call, &Block::exit) != 0;
  for (const Block& block : flow.blocks()) {
    if (own_code_only && (block.begin < kernel.begin || block.begin >= kernel.end)) continue;
    for (uint32_t index = block.begin; index < block.end; ++index) {
      for (const RegisterList* list : {&program.code[index].writes, &program.code[index].reads}) {
        for (const RegisterRange range : *list) {
          files[range.first / kVectorFile].use(range, index);
        }
      }
    }
  }
  std::vector<Finding> findings;
  for (const FileIndex index : {kSgprs, kVgprs, kAgprs}) {
    const FileUse& file = files[index];
    if (file.offender == kNoInstruction || kernel.is_snippet()) continue;
    const bool borrows_agprs = index == kVgprs && unified && kernel.registers.agprs != 0 && files[kAgprs].needed == 0 &&
                               file.needed <= unified_allocation(kernel);
    const bool fits = file.needed <= rounded_allocation(program.target, kernel, files, index);
    findings.push_back((borrows_agprs ? beyond_accum_offset : fits ? beyond_count : beyond_allocation)(program, file));
  }
  for (const Block& block : flow.blocks()) {
    for (uint32_t index = block.begin; index < block.end; ++index) {
      if (auto fault = find_shift_fault(program, kernel, index, files)) findings.push_back(std::move(*fault));
    }
  }
  return findings;
}

}  // namespace gcnsim::isa
