#pragma once

#include <string>

#include "isa/reader/reader.hpp"

namespace gcnsim::isa {

// The segments and data symbols of a code object that has no kernel, as a HIP source file of variables gives.
// read_program refuses it, having nothing to run. Throws an InputError.
Program read_data_object(const CodeObject& object, const std::string& path, const ReadOptions& options);

}  // namespace gcnsim::isa
