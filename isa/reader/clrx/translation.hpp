#pragma once

#include <vector>

#include "isa/reader/reader.hpp"
#include "isa/reader/source.hpp"

namespace gcnsim::isa::reader::clrx {

// CLRX source in LLVM's syntax, with a line for each statement.
struct Translation {
  Source source;                            // whose lines are numbered in order
  std::vector<std::vector<Location>> ways;  // for each, where the user wrote it, outermost first
  std::vector<std::string> files;

  // The same, in the terms of the user's file.
  InputError relocated(const InputError& error) const;
  void relocate(Program& program) const;
};

// Throws an InputError.
Translation translate(const Source& source, const ReadOptions& options);

}  // namespace gcnsim::isa::reader::clrx
