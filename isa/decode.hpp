#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "isa/instruction.hpp"
#include "isa/target.hpp"

namespace gcnsim::isa {

// Builds an Instruction from its mnemonic as LLVM prints it (an _e32, _e64, _sdwa or _dpp suffix is ignored) and its
// encoded words, relocations applied. The caller sets `address` and `target`.
// An image instruction's words do not say how many address VGPRs it reads: `image_addresses` does.
// Throws an InputError with no location if the opcode table has no such row.
Instruction decode(const Target& target, std::string_view mnemonic, std::span<const uint32_t> words,
                   uint8_t image_addresses = 1);

}  // namespace gcnsim::isa
