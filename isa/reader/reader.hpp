#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "isa/program.hpp"

namespace gcnsim::isa {

struct ReadOptions {
  std::optional<Target> target;  // empty: the file's own, or else one that accepts it
  std::vector<std::string> include_directories;
  std::vector<std::pair<std::string, int64_t>> symbols;  // --defsym
  std::string kernel;  // of a library with many code objects, only the one that holds this kernel is read
  uint64_t load_address = 0x7f0000000000;  // of the first segment; a multiple of 64 KiB
  // The text is gcnsim's own output, so the assembler need not be bounded from outside. Faster, and thread-safe.
  bool trusted = false;
};

// One line of a Listing.
struct ListingLine {
  std::string text;                       // with no line ending
  uint32_t instruction = kNoInstruction;  // its index in Program::code, if the line holds one
};

// The program as assembly that llvm-mc accepts and whose instruction lines may be moved: one instruction a line,
// labels on lines of their own, every branch target and PC-relative address a symbol, and no line whose meaning
// depends on its place (no macro call, no reassigned symbol). Where the input already has that form, these are its
// lines byte for byte. Otherwise it is the expansion, annotated with its origins.
struct Listing {
  std::vector<ListingLine> lines;
  std::string line_ending = "\n";
};

// The bytes of a file, or of standard input for "-". Throws an InputError.
std::string read_file(const std::string& path);

// Reads assembly, a disassembly listing, a code object, or a file that embeds code objects. `path` names it in
// diagnostics and anchors its includes. Fills `listing` if it is given. Throws an InputError.
Program read_program(std::string_view content, const std::string& path, const ReadOptions& options = {},
                     Listing* listing = nullptr);

}  // namespace gcnsim::isa
