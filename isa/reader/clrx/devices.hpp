#pragma once

#include <optional>
#include <string_view>

#include "isa/target.hpp"

namespace gcnsim::isa::reader::clrx {

// A chip or a generation by CLRX's or AMD's name for it, or by LLVM's.
std::optional<Target> find_chip(std::string_view name);

}  // namespace gcnsim::isa::reader::clrx
