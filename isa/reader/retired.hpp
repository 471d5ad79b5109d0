#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "isa/target.hpp"

// Processors and instructions that LLVM 19 assembled and disassembled, and that later releases reject or read
// otherwise.

namespace gcnsim::isa::reader {

// The last digit of gfx940 and gfx941, for which LLVM gives that of gfx942.
std::optional<int> dropped_stepping(const Target& target);

// Whether LLVM has taken this opcode, or a form of it, from `target`.
bool is_lost(std::string_view instruction, const Target& target);

// The target that still has what `target` has lost, in the same encodings.
std::optional<Target> keeper_for(const Target& target);

// With the cache policy under the names that the keeper knows.
std::string with_keepers_modifiers(std::string_view instruction);

// Without the modifiers that were once taken where they mean nothing. Empty if it has none.
std::optional<std::string> drop_idle_modifiers(std::string_view instruction);

// The same for an instruction's first two words.
uint64_t without_idle_bits(uint64_t words, const Target& target);

// With `lit(x)` as `x`, which is all that it once meant. Empty if it has none.
std::optional<std::string> drop_forced_literals(std::string_view instruction);

}  // namespace gcnsim::isa::reader
