#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "isa/program.hpp"

// Kernel metadata: YAML in assembly, MessagePack in code objects. "Document" means the MessagePack form.

namespace gcnsim::isa::reader {

struct EncodedMetadata {
  std::string document;
  bool valid = false;  // by LLVM's schema for code object v3 and later
};

// LLVM reads an argument named `n` or `y` as a boolean, unless it is tagged as a string.
std::string with_names_as_strings(std::string_view yaml);

// Empty if the text is not YAML.
std::optional<EncodedMetadata> encode_metadata(const std::string& yaml);

// Gives the kernels their parameters and block sizes. Reads the schemas of v2 and of v3 and later, and takes what it
// can from an incomplete document.
void apply_metadata(std::string_view document, std::span<Kernel> kernels);

// An .amdgpu_metadata block for these kernels: their entries of `document` if that is valid, or else made afresh.
std::string metadata_block(std::string_view document, std::span<const Kernel> kernels, const std::string& target_id);

// The value that a PAL document gives a hardware register.
std::optional<uint32_t> pal_register(std::string_view document, uint32_t number);

}  // namespace gcnsim::isa::reader
