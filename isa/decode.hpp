#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "isa/instruction.hpp"
#include "isa/target.hpp"

namespace gcnsim::isa {

// Builds an Instruction from its mnemonic as LLVM prints it (an _e32, _e64, _sdwa or _dpp suffix is ignored) and its
// one or two encoded words, relocations applied. The caller sets `address` and `target`.
// Throws an InputError with no location if the target has no such opcode.
Instruction decode(const Target& target, std::string_view mnemonic, std::span<const uint32_t> words);

}  // namespace gcnsim::isa
