#include "isa/reader/retired.hpp"

#include <regex>

#include "isa/number_text.hpp"
#include "isa/reader/repairs.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

// std::regex recurses for each character of a match.
constexpr size_t kLongestStatement = 1024;

// Each match gives way to its first group. Empty if there is none.
std::optional<std::string> reduced(std::string_view instruction, const char* pattern) {
  if (instruction.size() > kLongestStatement) return std::nullopt;
  std::string rest = std::regex_replace(std::string(instruction), std::regex(pattern), "$1");
  return rest != instruction ? std::optional(std::move(rest)) : std::nullopt;
}

}  // namespace

std::optional<int> dropped_stepping(const Target& target) {
  if (llvm_processor(target) == target.processor) return std::nullopt;
  return parse_number<int>(target.processor.substr(target.processor.size() - 1));
}

bool is_lost(std::string_view instruction, const Target& target) {
  constexpr std::string_view kLost = "buffer_wbinvl1 buffer_wbinvl1_vol buffer_store_lds_dword global_atomic_add_f32";
  return is_among(base_mnemonic(instruction), kLost) && keeper_for(target).has_value();
}

std::optional<Target> keeper_for(const Target& target) {
  return llvm_processor(target) == "gfx942" ? find_target("gfx90a") : std::nullopt;
}

std::string with_keepers_modifiers(std::string_view instruction) {
  std::string text(instruction);
  for (const auto& [own, keepers] : {std::pair{"sc0", "glc"}, {"nt", "slc"}, {"sc1", "scc"}})
    text = std::regex_replace(text, std::regex(std::string("\\b") + own + "\\b"), keepers);
  return text;
}

std::optional<std::string> drop_idle_modifiers(std::string_view instruction) {
  const std::string mnemonic = base_mnemonic(instruction);
  if (mnemonic.starts_with("v_dot4_") || mnemonic.starts_with("v_dot8_"))
    return reduced(instruction, R"(()\bop_sel(?:_hi)?\s*:\s*\[[^\]]*\])");
  const bool has_integer_source =
      mnemonic.starts_with("v_ldexp_") || is_among(mnemonic, "v_trig_preop_f64 v_cvt_pk_u8_f32 v_cvt_pkaccum_u8_f32");
  return has_integer_source ? reduced(instruction, R"(\bsext\(([^()]*)\))") : std::nullopt;
}

uint64_t without_idle_bits(uint64_t words, const Target& target) {
  constexpr uint32_t kNarrowDots = 0xd3a8;  // and the next three: v_dot4 and v_dot8, signed and unsigned
  constexpr uint64_t kOpSel = 7 << 11;
  constexpr uint64_t kOpSelHi = 1 << 14 | uint64_t{3} << 59;
  const bool is_narrow_dot = target.features().packed_math && (words >> 16 & 0xfffc) == kNarrowDots;
  return is_narrow_dot ? (words & ~kOpSel) | kOpSelHi : words;
}

std::optional<std::string> drop_forced_literals(std::string_view instruction) {
  if (!contains(instruction, "lit(")) return std::nullopt;
  return reduced(instruction, R"(\blit(?:\(([^()]*)\)|(?=\()))");
}

}  // namespace gcnsim::isa::reader
