#pragma once

#include "isa/reader/source.hpp"

// Repairs for what editors, terminals and web pages do to text. They are for a file that LLVM has rejected, and touch
// only lines that its lexer cannot take.

namespace gcnsim::isa::reader {

void remove_colours(Source& source);

// Replaces lookalikes of ASCII and `#` comments after code. Throws an InputError for what cannot be repaired.
void repair_typography(Source& source);

// The first line such as `#include <x>`, which is a comment to LLVM; or null.
const SourceLine* find_preprocessor_line(const Source& source);

}  // namespace gcnsim::isa::reader
