#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gcnsim/error.hpp"
#include "isa/target.hpp"

namespace gcnsim::isa::reader {

struct SourceLine {
  std::string text;
  uint32_t number = 0;  // in the user's file
  bool ends_in_crlf = false;
  bool has_code = false;  // anything but blanks and comments
  bool inline_assembly = false;
  std::vector<uint32_t> encoding;  // what a disassembly listing prints beside the instruction
};

// A text file for LLVM's assembler.
struct Source {
  std::string path;
  std::vector<SourceLine> lines;
  std::string line_ending = "\n";
  bool repaired = false;                   // LLVM rejected it as written, so its includes are repaired too
  bool translated = false;                 // from a listing or another dialect
  std::optional<Target> suggested_target;  // by that dialect's header
  std::vector<std::string> assumptions;

  Location location(const SourceLine& line) const { return {path, line.number, 1}; }
  std::string joined() const;
};

// Splits a text file into lines, as UTF-8. Throws an InputError if it is too large.
Source split_source(std::string_view content, const std::string& path);

// Fills in `has_code` and `inline_assembly`, by LLVM's lexical rules. Afterwards no comment that shares a line with
// code goes on to another line; the tokens are the same.
void mark_code(Source& source);

}  // namespace gcnsim::isa::reader
