#include "isa/check/register_limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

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

}  // namespace

std::vector<Finding> find_unallocated_registers(const Program& program, const Kernel& kernel, const ControlFlow& flow) {
  if (kernel.is_snippet()) return {};
  constexpr int kVectorFile = kFirstAgpr - kFirstVgpr;
  const bool unified = program.target.unified_registers();
  std::array<FileUse, 3> files{{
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
  for (const FileUse& file : files) {
    if (file.offender == kNoInstruction) continue;
    findings.push_back({"register-limit", Severity::error, file.offender, kNoInstruction,
                        fmt::format("{} uses {}, but the descriptor allocates {} {}; the code needs {}, so raise {}",
                                    quote(program, file.offender), to_string(file.offence), file.allocated, file.name,
                                    file.needed, file.directive)});
  }
  return findings;
}

}  // namespace gcnsim::isa
