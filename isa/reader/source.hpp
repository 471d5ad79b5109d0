#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "isa/error.hpp"
#include "isa/target.hpp"

namespace gcnsim::isa::reader {

struct SourceLine {
  std::string text;
  uint32_t number = 0;    // in the user's file
  bool has_code = false;  // anything but blanks and comments
  bool inline_assembly = false;
  std::vector<uint32_t> encoding;  // what a disassembly listing prints beside the instruction
};

// A text file, brought into LLVM's syntax.
struct Source {
  std::string path;
  std::vector<SourceLine> lines;
  std::string line_ending = "\n";
  bool translated = false;                 // from a listing or another dialect
  std::optional<Target> suggested_target;  // by that dialect's header
  std::vector<std::string> assumptions;

  Location location(const SourceLine& line) const { return {path, line.number, 1}; }
  std::string joined() const;
};

// Splits a text file into lines, as UTF-8. Throws an InputError if it is not text or is too large.
Source split_source(std::string_view content, const std::string& path);

// Rewrites what people type and LLVM rejects (non-breaking spaces, `#` comments), and fills in `has_code` and
// `inline_assembly`. Afterwards no comment that shares a line with code goes on to another line.
void normalise(Source& source);

}  // namespace gcnsim::isa::reader
