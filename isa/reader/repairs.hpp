#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Spellings that people and older tools use, and that LLVM rejects or misreads.

namespace gcnsim::isa::reader {

// Registers and modifiers in lower case. LLVM would take `V0` for an undefined symbol.
std::string with_lower_case_keywords(std::string_view instruction,
                                     const std::function<bool(std::string_view)>& is_defined);

// What a rejected instruction may have meant, to be tried in order.
std::vector<std::string> respellings(std::string_view instruction);

// "v_add_f32" for "v_add_f32_e32 v0, v1, v2".
std::string base_mnemonic(std::string_view instruction);

// Whether two instructions have the same mnemonic, but for what LLVM has renamed over the years.
bool same_operation(std::string_view first, std::string_view second);

}  // namespace gcnsim::isa::reader
