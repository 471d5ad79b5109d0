#pragma once

#include <optional>

#include "isa/reader/source.hpp"

namespace gcnsim::isa::reader {

// Ends an assumption about a piece of a listing that LLVM accepts.
constexpr std::string_view kReadAsAssembly =
    "the file is valid assembly, so sizes and numeric branches are llvm-mc's. To follow the comments instead, start "
    "it with the line `Disassembly of section .text:`.";

// Changes no line. Takes one target's part out of a bundle, and notes the encodings in comments, which tell the target.
void prepare_as_written(Source& source, const std::optional<Target>& requested);

// As opposed to the output of CLRX's disassembler, which is one of the dialects below.
bool is_clrx_source(const Source& source);

// For a file that the assembler has rejected: rewrites the output of other tools into LLVM's syntax. Lines keep their
// numbers. Throws an InputError for a language of its own, which would be misread.
void translate_dialect(Source& source, const std::optional<Target>& requested);

// For a file that the assembler has rejected: throws an InputError that names what it is, if that can be told.
void refuse_if_foreign(const Source& source);

// Keeps the instructions and labels of a disassembly listing, and turns its prose into comments.
void translate_disassembly(Source& source);

// Whether the line starts with what could be a GCN mnemonic.
bool looks_like_instruction(std::string_view code);

// The address and encoding that a listing prints beside an instruction.
struct ListedInstruction {
  std::string_view code;
  std::optional<uint64_t> address;
  std::vector<uint32_t> encoding;
};
ListedInstruction split_listed(std::string_view line);

}  // namespace gcnsim::isa::reader
