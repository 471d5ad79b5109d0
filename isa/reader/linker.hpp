#pragma once

#include <string>
#include <string_view>

#include "isa/reader/reader.hpp"

namespace gcnsim::isa {

// Whatever read_program reads, as a code object that ROCm can load: a shared object, laid out as AMDGPUUsage's "ELF
// Code Object" asks. One that is linked already comes back as it is. Throws an InputError.
std::string make_code_object(std::string_view content, const std::string& path, const ReadOptions& options = {});

}  // namespace gcnsim::isa
