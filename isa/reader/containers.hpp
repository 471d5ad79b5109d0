#pragma once

#include <string>
#include <string_view>

#include "isa/reader/reader.hpp"

namespace gcnsim::isa::reader {

// The one code object to read: the only one, or the one that holds options.kernel. Throws an InputError that lists
// the kernels if a choice is needed.
const CodeObject& choose_code_object(const std::vector<CodeObject>& objects, const std::string& path,
                                     const ReadOptions& options);

}  // namespace gcnsim::isa::reader
