#pragma once

#include <string>

#include "isa/reader/reader.hpp"

namespace gcnsim::isa::reader {

// The file that `.include "name"` means: beside the file that includes it, beside the input, in an include directory,
// or in the working directory. Throws an InputError with no location.
std::string find_include(const std::string& name, const std::string& includer, const std::string& input,
                         const ReadOptions& options);

}  // namespace gcnsim::isa::reader
