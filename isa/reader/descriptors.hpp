#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "isa/reader/assembly.hpp"
#include "isa/reader/image.hpp"

namespace gcnsim::isa::reader {

constexpr uint64_t kDescriptorBytes = 64;
constexpr uint64_t kHeaderBytes = 256;  // of amd_kernel_code_t, and of what precedes code with preloaded arguments

// Where a kernel with a descriptor lies.
struct KernelEntry {
  std::string name;
  Descriptor descriptor;
  uint64_t symbol = 0;              // where its bytes begin, a header included
  uint64_t entry = 0;               // its first instruction
  uint64_t descriptor_address = 0;  // 0 unless it has the 64-byte form
  uint32_t v2_sgprs = 0;            // the counts that a v2 header states beside the granules
  uint32_t v2_vgprs = 0;
};

inline bool is_hsa_v2(const Kernel& kernel) {
  return kernel.descriptor && kernel.descriptor->abi == Abi::hsa && kernel.descriptor->code_object_version == 2;
}

// Of every ABI, in address order. `assembly` is null for a binary. Throws an InputError.
std::vector<KernelEntry> find_kernel_entries(const ElfFile& file, const Image& image, const Assembly* assembly,
                                             const Target& target, const std::string& path);

// What the descriptor allocates. `named` is what the kernel's code names, which tells how much of the SGPR granules
// can be reserved; `declared` is null unless the source has an .amdhsa_kernel block.
RegisterCounts allocated_registers(const KernelEntry& kernel, const Target& target, const RegisterCounts& named,
                                   const DeclaredRegisters::Counts* declared);

// The SGPRs that VCC, XNACK_MASK and FLAT_SCRATCH take from the top of the allocation.
uint32_t reserved_sgprs(const Target& target, bool vcc, bool flat_scratch);

// The kernel's descriptor as directives, in the form of its ABI; for HSA always an .amdhsa_kernel block. Not for
// Mesa's, whose header stays in the code.
std::string descriptor_text(const Kernel& kernel, const Target& target);

}  // namespace gcnsim::isa::reader
