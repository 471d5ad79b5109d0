#include "isa/reader/repairs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <optional>

#include "isa/number_text.hpp"
#include "isa/reader/retired.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

constexpr std::string_view kKeywords =
    " vcc vcc_lo vcc_hi exec exec_lo exec_hi m0 scc vccz execz flat_scratch flat_scratch_lo flat_scratch_hi off"
    " vmcnt lgkmcnt expcnt offen idxen addr64 offset offset0 offset1 glc slc sc0 sc1 nt lds gds tfe format"
    " clamp mul div abs neg sext op_sel op_sel_hi neg_lo neg_hi cbsz abid blgp bitop3 hwreg sendmsg"
    " dst_sel dst_unused src0_sel src1_sel quad_perm row_shl row_shr row_ror row_mirror row_half_mirror row_bcast"
    " wave_shl wave_shr wave_rol wave_ror row_mask bank_mask bound_ctrl ";

bool is_keyword(const std::string& word, bool before_bracket) {
  const size_t digits = std::min(word.find_first_of("0123456789"), word.size());
  const std::string_view file = std::string_view(word).substr(0, digits);
  if (file == "v" || file == "s" || file == "a" || file == "ttmp") {
    return digits == word.size() ? before_bracket : parse_number<uint64_t>(word.substr(digits)).has_value();
  }
  return is_among(word, kKeywords);
}

std::string joined(std::string_view mnemonic, const std::vector<std::string_view>& operands) {
  return fmt::format("{} {}", mnemonic, fmt::join(operands, ", "));
}

using Spelling = std::optional<std::string>;

Spelling add_omitted_vcc(std::string_view instruction) {
  const std::string mnemonic = base_mnemonic(instruction);
  std::vector<std::string_view> operands = operands_of(instruction);
  const bool carries_in = mnemonic.starts_with("v_addc") || mnemonic.starts_with("v_subb");
  const bool carries_out = carries_in || contains(mnemonic, "_co_") ||
                           is_among(mnemonic, "v_add_u32 v_sub_u32 v_subrev_u32 v_add_i32 v_sub_i32 v_subrev_i32");
  if (mnemonic.starts_with("v_cmp") && operands.size() == 2) {
    operands.insert(operands.begin(), "vcc");
  } else if (operands.size() == 3 && (carries_out || mnemonic == "v_cndmask_b32")) {
    if (carries_out) operands.insert(operands.begin() + 1, "vcc");
    if (carries_in || !carries_out) operands.emplace_back("vcc");
  } else {
    return std::nullopt;
  }
  return joined(first_word(instruction), operands);
}

// Before LLVM 12 the address beside a scalar base was written as a pair, though only its first register is read.
Spelling narrow_address_pair(std::string_view instruction) {
  std::vector<std::string_view> operands = operands_of(instruction);
  const std::string mnemonic = base_mnemonic(instruction);
  if (!mnemonic.starts_with("global_") || operands.size() < 3 || !operands.back().starts_with('s')) return std::nullopt;
  std::string_view& address = operands[operands.size() == 4 || mnemonic.starts_with("global_load") ? 1 : 0];
  if (!address.starts_with("v[") || !contains(address, ":")) return std::nullopt;
  const std::string_view first = address.substr(2, address.find(':') - 2);
  const std::string single = parse_number<uint64_t>(first) ? fmt::format("v{}", first) : fmt::format("v[{}]", first);
  address = single;
  return joined(first_word(instruction), operands);
}

// CLRX writes format:[32,float].
std::string full_format(std::string_view format) {
  if (contains(format, "BUF_")) return std::string(format);
  std::vector<std::string> fields;
  for (const std::string list = fmt::format("_ {}", format.substr(8, format.size() - 9));
       const std::string_view field : operands_of(list)) {
    std::string name = fmt::format("buf_{}_format_{}", is_symbol(field) ? "num" : "data", field);
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::toupper(c); });
    fields.push_back(std::move(name));
  }
  return fmt::format("format:[{}]", fmt::join(fields, ","));
}

// Other tools print the format after the other modifiers; LLVM wants it first.
Spelling move_format_first(std::string_view instruction) {
  const std::vector<std::string_view> operands = operands_of(instruction);
  const std::string_view modifiers = operands.empty() ? "" : after_first_word(operands.back());
  const size_t begin = modifiers.find("format:[");
  const size_t end = modifiers.find(']', begin);
  if (end == std::string_view::npos) return std::nullopt;
  return with_last_operand(instruction, trim(fmt::format("{} {} {}{}", first_word(operands.back()),
                                                         full_format(modifiers.substr(begin, end + 1 - begin)),
                                                         modifiers.substr(0, begin), modifiers.substr(end + 1))));
}

// Other tools print a buffer instruction's address register even when nothing reads it.
Spelling drop_unused_address(std::string_view instruction) {
  std::vector<std::string_view> operands = operands_of(instruction);
  if (!contains(base_mnemonic(instruction), "buffer_") || operands.size() != 4 || operands[1] != "v0")
    return std::nullopt;
  if (std::ranges::any_of(words_in(operands[3]), [](auto word) { return is_among(word, "offen idxen addr64"); }))
    return std::nullopt;
  operands[1] = "off";
  return joined(first_word(instruction), operands);
}

Spelling rename_clrx_modifiers(std::string_view instruction) {
  if (instruction.ends_with(" vop3")) {
    return fmt::format("{}_e64 {}", base_mnemonic(instruction),
                       after_first_word(instruction.substr(0, instruction.size() - 5)));
  }
  const size_t at = instruction.find("inst_offset:");
  if (at == std::string_view::npos) return std::nullopt;
  return std::string(instruction).erase(at, 5);
}

}  // namespace

std::string base_mnemonic(std::string_view instruction) {
  std::string mnemonic = lowered(first_word(instruction));
  for (const std::string_view suffix : {"_e32", "_e64", "_sdwa", "_dpp"}) {
    if (mnemonic.ends_with(suffix)) mnemonic.resize(mnemonic.size() - suffix.size());
  }
  return mnemonic;
}

bool same_operation(std::string_view first, std::string_view second) {
  const auto stem = [](std::string_view instruction) {
    std::string mnemonic = base_mnemonic(instruction);
    if (mnemonic == "v_mul_lo_i32") return std::string("v_mul_lo_u32");
    if (mnemonic.ends_with("_b32") && mnemonic.starts_with("v_accvgpr")) mnemonic.resize(mnemonic.size() - 4);
    std::erase(mnemonic, '_');
    return mnemonic;
  };
  return stem(first) == stem(second);
}

std::string with_lower_case_keywords(std::string_view instruction,
                                     const std::function<bool(std::string_view)>& is_defined) {
  std::string result(instruction);
  const std::string_view operands = after_first_word(instruction);
  if (std::ranges::none_of(operands, [](char c) { return c >= 'A' && c <= 'Z'; })) return result;
  if (contains(base_mnemonic(instruction), "branch")) return result;
  for (const std::string_view word : words_in(operands)) {
    const size_t at = word.data() - instruction.data();
    const std::string lower = lowered(word);
    const std::string_view rest = instruction.substr(at + word.size());
    if (lower != word && !rest.starts_with('@') && is_keyword(lower, rest.starts_with('[')) && !is_defined(word)) {
      result.replace(at, word.size(), lower);
    }
  }
  return result;
}

std::vector<std::string> respellings(std::string_view instruction) {
  std::vector<std::string> spellings;
  for (const auto repair : {rename_clrx_modifiers, add_omitted_vcc, narrow_address_pair, move_format_first,
                            drop_unused_address, drop_idle_modifiers}) {
    if (Spelling next = repair(spellings.empty() ? instruction : spellings.back()))
      spellings.push_back(std::move(*next));
  }
  return spellings;
}

}  // namespace gcnsim::isa::reader
