#pragma once

#include <string>

#include "isa/reader/reader.hpp"

namespace gcnsim::isa::reader {

// The file that `.include "name"` means: where llvm-mc looks (the working directory, then the include directories), or
// else beside the file that includes it, or beside the input. Throws an InputError with no location.
std::string find_include(const std::string& name, const std::string& includer, const std::string& input,
                         const ReadOptions& options);

}  // namespace gcnsim::isa::reader
