#pragma once

#include <map>
#include <string>
#include <string_view>

#include "isa/reader/loaded_program.hpp"

namespace gcnsim::isa::reader {

// Fills in Origin::source from the DWARF of the object that `loaded` was made from. A damaged table gives no lines.
void read_line_table(std::string_view object, const ElfFile& file, LoadedProgram& loaded);

// LLVM 20 and later name the inlined calls in a comment on each `.loc`. That stays right when instructions move, which
// DWARF's address ranges do not, so it replaces them.
void read_inlined_calls(const Source& source, LoadedProgram& loaded);

// Writes `.file` and `.loc` lines in that form.
class LocationDirectives {
 public:
  // What must precede an instruction from there; empty if the last one still holds.
  std::string before(const SourceFrame* frame);

 private:
  std::map<std::string, size_t> files_;
  const SourceFrame* last_ = nullptr;
};

}  // namespace gcnsim::isa::reader
