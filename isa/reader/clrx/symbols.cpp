#include "isa/reader/clrx/symbols.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <boost/algorithm/string.hpp>

#include "isa/number_text.hpp"
#include "isa/reader/clrx/statements.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader::clrx {
namespace {

constexpr int64_t kLargestFile = 256;

std::string number_text(int64_t value) {
  return value > -4096 && value < 4096 ? std::to_string(value) : fmt::format("{:#x}", value);
}

// CLRX has SP3's names for the integer comparisons.
std::string llvm_mnemonic(std::string mnemonic) {
  const bool compares_integers = mnemonic.starts_with("v_cmp") &&
                                 (contains(mnemonic, "_i") || contains(mnemonic, "_u")) && !contains(mnemonic, "_u_f");
  if (compares_integers) boost::replace_first(mnemonic, "_lg_", "_ne_");
  if (compares_integers) boost::replace_first(mnemonic, "_tru_", "_t_");
  return mnemonic;
}

// CLRX's short names for what follows `before`.
std::string llvm_keyword(std::string_view before, std::string_view name) {
  std::string word = boost::to_upper_copy(std::string(name));
  if (before.ends_with("hwreg("))
    return word.starts_with("HW_REG_") ? word : "HW_REG_" + boost::erase_first_copy(word, "HWREG_");
  if (before.ends_with("dst_unused:")) return word.starts_with("UNUSED_") ? word : "UNUSED_" + word;
  if (!before.ends_with("_sel:")) return std::string(name);
  if (word.starts_with('D')) return "DWORD";
  return (word.starts_with('B') ? "BYTE_" : "WORD_") + word.substr(word.size() - 1);
}

// CLRX takes those of SDWA and DPP in any order.
std::string with_modifiers_in_order(std::string operands) {
  for (const char* modifier :
       {" dst_sel:", " dst_unused:", " src0_sel:", " src1_sel:", " row_mask:", " bank_mask:", " bound_ctrl:"}) {
    const size_t begin = operands.find(modifier);
    if (begin == std::string::npos) continue;
    const size_t end = std::min(operands.find(' ', begin + 1), operands.size());
    std::rotate(operands.begin() + begin, operands.begin() + end, operands.end());
  }
  return operands;
}

// The loader fills these in: `table & 0xffffffff` and `(table + 8) >> 32`.
std::optional<std::string> address_half(std::string_view operand) {
  std::string text(operand);
  std::erase_if(text, [](char letter) { return contains(" \t()", {&letter, 1}); });
  for (const auto& [suffix, half] : {std::pair{std::string_view("&0xffffffff"), "lo"}, {">>32", "hi"}}) {
    if (!lowered(text).ends_with(suffix)) continue;
    std::string_view rest = std::string_view(text).substr(0, text.size() - suffix.size());
    const std::string_view label = take_name(rest);
    if (!label.empty() &&
        (rest.empty() || (operand.starts_with('(') && parse_integer(rest.substr(rest[0] == '+' ? 1 : 0)))))
      return fmt::format("{}@abs32@{}{}", label, half, rest);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Symbols::Alias> Symbols::take_register(std::string_view& text) const {
  std::string_view rest = text;
  const std::string_view name = take_name(rest);
  const std::string word = lowered(name);
  const std::string file = word.substr(0, word.find_first_of("0123456789"));
  const std::optional<uint32_t> number = parse_number<uint32_t>(word.substr(file.size()));
  Alias found;
  if (is_among(file, "v s ttmp") && (number || (file == word && trim(rest).starts_with('[')))) {
    found = {file, number.value_or(0), number ? 1 : kLargestFile};
  } else if (const auto alias = aliases_.find(name); alias != aliases_.end()) {
    found = alias->second;
  } else if (is_among(word, "vcc exec flat_scratch xnack_mask")) {
    found = {word, 0, 2};
  } else {
    return std::nullopt;
  }
  if (take(rest, "[")) {
    const std::optional<int64_t> first = take_expression(rest, constants_);
    const std::optional<int64_t> last = take(rest, ":") ? take_expression(rest, constants_) : first;
    if (!first || !last || !take(rest, "]"))
      throw InputError(fmt::format("the index of '{}' is not a constant; define its symbols above", name));
    if (*first < 0 || *last < *first || *last >= found.count)
      throw InputError(fmt::format("'{}' has {}, and this index lies outside", name, counted(found.count, "register")));
    found = {found.file, found.first + *first, *last - *first + 1};
  }
  text = rest;
  return found;
}

std::string Symbols::spell(const Alias& alias) {
  const auto end = static_cast<uint32_t>(alias.first + alias.count);
  if (alias.file == "v") named_.vgprs = std::max(named_.vgprs, end);
  if (alias.file == "s") named_.sgprs = std::max(named_.sgprs, end);
  if (alias.file.empty()) return alias.text;
  if (!is_among(alias.file, "v s ttmp")) return alias.file + (alias.count == 2 ? "" : alias.first == 0 ? "_lo" : "_hi");
  return alias.count == 1 ? fmt::format("{}{}", alias.file, alias.first)
                          : fmt::format("{}[{}:{}]", alias.file, alias.first, end - 1);
}

// Only an expression that nothing continues may be replaced by its value.
std::optional<std::string> Symbols::take_folded(std::string_view& text) const {
  std::string_view rest = text;
  take(rest, "@");
  if (std::string_view other = rest; rest.size() == text.size() && take_register(other)) return std::nullopt;
  const std::optional<int64_t> value = take_expression(rest, constants_);
  const std::string_view next = trim(rest);
  if (!value || !(next.empty() || contains(",)]", next.substr(0, 1)) || is_symbol_character(next[0])))
    return std::nullopt;
  text = rest;
  return number_text(*value);
}

std::string Symbols::operand(std::string_view text) {
  std::string result;
  while (!(text = trim(text)).empty()) {
    const bool starts_value = result.empty() || contains("([,:", result.substr(result.size() - 1));
    std::optional<std::string> piece = starts_value ? take_folded(text) : std::nullopt;
    if (piece) {
      result += *piece;
    } else if (const std::optional<Alias> registers = take_register(text)) {
      result += spell(*registers);
    } else if (const std::string_view name = take_name(text); !name.empty()) {
      const bool is_keyword = text.starts_with(':') || text.starts_with('(') ||
                              (!starts_value && is_symbol_character(result[result.find_last_not_of(' ')]));
      const auto constant = is_keyword ? constants_.end() : constants_.find(name);
      if (!is_keyword && !is_defined(std::string(name))) used_ahead_.emplace(name);
      result += constant != constants_.end() ? "(" + number_text(constant->second) + ")" : llvm_keyword(result, name);
    } else {
      // These would start a comment in LLVM's syntax, or mean something else.
      if (text.starts_with("//") || text.starts_with("%%") || text.starts_with(">>>") || text.starts_with('?'))
        throw InputError("this operator takes only constants that are defined above it");
      const size_t length =
          text[0] == '"' ? string_length(text)
                         : std::max<size_t>(std::ranges::find_if_not(text, is_symbol_character) - text.begin(), 1);
      result += text.substr(0, length);
      text.remove_prefix(std::min(length, text.size()));
    }
    if (trim(text).data() != text.data() && !trim(text).empty() && !contains("([,:", result.substr(result.size() - 1)))
      result += ' ';
  }
  return result;
}

std::string Symbols::operands(std::string_view text) {
  std::vector<std::string> parts = split_arguments(text);
  for (std::string& part : parts) {
    part = operand(part);
    part = address_half(part).value_or(part);
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string Symbols::instruction(std::string_view statement) {
  const std::string mnemonic = llvm_mnemonic(lowered(take_name(statement)));
  std::string text = operands(statement);
  // CLRX wants a pair for the mask of classes, though only its first register is read.
  if (const size_t pair = text.rfind(", ");
      mnemonic.ends_with("_class_f64") && pair != std::string::npos && text.ends_with(']')) {
    std::string_view last = std::string_view(text).substr(pair + 2);
    if (const std::optional<Alias> mask = take_register(last))
      text = text.substr(0, pair + 2) + spell({mask->file, mask->first, 1});
  }
  // The default of LLVM is to keep the rest of the register, and that of CLRX to clear it.
  const bool is_sdwa = contains(text, "dst_sel:") || contains(text, "src0_sel:") || contains(text, "src1_sel:");
  if (is_sdwa && !mnemonic.starts_with("v_cmp") && !contains(text, "dst_unused:")) text += " dst_unused:UNUSED_PAD";
  // Alone it sets the bit.
  if (contains(text, "bound_ctrl") && !contains(text, "bound_ctrl:"))
    boost::replace_first(text, "bound_ctrl", "bound_ctrl:1");
  return text.empty() ? mnemonic : mnemonic + ' ' + with_modifiers_in_order(text);
}

std::string Symbols::assign(const std::string& name, std::string_view value) {
  if (name == ".") throw InputError("assigning to `.` is not supported; use .org or .skip");
  if (take(value, "%")) {
    const std::optional<Alias> registers = take_register(value);
    if (registers && !trim(value).empty())
      throw InputError(fmt::format("'{}' follows the registers; an alias names one range", trim(value)));
    const Alias alias = registers ? *registers : Alias{.text = operand(value)};
    undefine(name);
    aliases_[name] = alias;
    return "";
  }
  std::string_view rest = value;
  const std::optional<int64_t> number = take_expression(rest, constants_);
  const std::string text = operand(value);
  undefine(name);
  if (number && trim(rest).empty()) {
    constants_[name] = *number;
    if (used_ahead_.erase(name) == 0) return "";
  } else {
    places_.insert(name);
  }
  return fmt::format(".set {}, {}", name, text);
}

void Symbols::undefine(const std::string& name) {
  constants_.erase(name);
  aliases_.erase(name);
  places_.erase(name);
}

}  // namespace gcnsim::isa::reader::clrx
