#include "isa/reader/repairs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

constexpr std::string_view kKeywords =
    " vcc vcc_lo vcc_hi exec exec_lo exec_hi m0 scc vccz execz flat_scratch flat_scratch_lo flat_scratch_hi off"
    " vmcnt lgkmcnt expcnt offen idxen addr64 offset offset0 offset1 glc slc sc0 sc1 nt lds gds tfe format"
    " clamp mul div abs neg sext op_sel op_sel_hi neg_lo neg_hi cbsz abid blgp hwreg sendmsg"
    " dst_sel dst_unused src0_sel src1_sel quad_perm row_shl row_shr row_ror row_mirror row_half_mirror row_bcast"
    " wave_shl wave_shr wave_rol wave_ror row_mask bank_mask bound_ctrl ";

bool is_keyword(const std::string& word, bool before_bracket) {
  const size_t digits = std::min(word.find_first_of("0123456789"), word.size());
  const std::string_view file = std::string_view(word).substr(0, digits);
  if (file == "v" || file == "s" || file == "a" || file == "ttmp") {
    return digits == word.size() ? before_bracket : parse_unsigned(word.substr(digits)).has_value();
  }
  return contains(kKeywords, " " + word + " ");
}

std::string joined(std::string_view mnemonic, const std::vector<std::string_view>& operands) {
  return fmt::format("{} {}", mnemonic, fmt::join(operands, ", "));
}

void add_omitted_vcc(std::string_view instruction, std::vector<std::string>& spellings) {
  constexpr auto kCarryOut = std::to_array<std::string_view>(
      {"_co_u32", "add_u32", "sub_u32", "subrev_u32", "add_i32", "sub_i32", "subrev_i32"});
  const std::string mnemonic = base_mnemonic(instruction);
  std::vector<std::string_view> operands = operands_of(instruction);
  const bool carries_in = mnemonic.starts_with("v_addc") || mnemonic.starts_with("v_subb");
  const bool carries_out =
      carries_in || std::ranges::any_of(kCarryOut, [&](auto end) { return mnemonic.ends_with(end); });
  if (mnemonic.starts_with("v_cmp") && operands.size() == 2) {
    operands.insert(operands.begin(), "vcc");
  } else if (mnemonic.starts_with("v_") && operands.size() == 3 && (carries_out || mnemonic == "v_cndmask_b32")) {
    if (carries_out) operands.insert(operands.begin() + 1, "vcc");
    if (carries_in || !carries_out) operands.emplace_back("vcc");
  } else {
    return;
  }
  spellings.push_back(joined(first_word(instruction), operands));
}

// Before LLVM 12 the address beside a scalar base was written as a pair, though only its first register is read.
void narrow_address_pair(std::string_view instruction, std::vector<std::string>& spellings) {
  std::vector<std::string_view> operands = operands_of(instruction);
  if (!base_mnemonic(instruction).starts_with("global_") || operands.size() < 3 || !operands.back().starts_with('s')) {
    return;
  }
  const bool has_result = operands.size() == 4 || base_mnemonic(instruction).starts_with("global_load");
  std::string_view& address = operands[has_result ? 1 : 0];
  if (!address.starts_with("v[") || !contains(address, ":")) return;
  const std::string single = fmt::format("{}]", address.substr(0, address.find(':')));
  address = single;
  spellings.push_back(joined(first_word(instruction), operands));
}

// AMD's own tools print the format after the other modifiers; LLVM wants it first.
void move_format_first(std::string_view instruction, std::vector<std::string>& spellings) {
  const std::vector<std::string_view> operands = operands_of(instruction);
  if (operands.empty()) return;
  const std::string_view offset = first_word(operands.back());
  const std::string_view modifiers = after_first_word(operands.back());
  const size_t begin = modifiers.find("format:[");
  const size_t end = modifiers.find(']', begin);
  if (end == std::string_view::npos) return;
  spellings.push_back(
      with_last_operand(instruction, trim(fmt::format("{} {} {}{}", offset, modifiers.substr(begin, end + 1 - begin),
                                                      modifiers.substr(0, begin), modifiers.substr(end + 1)))));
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
    if (is_keyword(lower, instruction.substr(at + word.size()).starts_with('[')) && !is_defined(word)) {
      result.replace(at, word.size(), lower);
    }
  }
  return result;
}

std::vector<std::string> respellings(std::string_view instruction) {
  std::vector<std::string> spellings;
  add_omitted_vcc(instruction, spellings);
  narrow_address_pair(instruction, spellings);
  move_format_first(instruction, spellings);
  return spellings;
}

}  // namespace gcnsim::isa::reader
