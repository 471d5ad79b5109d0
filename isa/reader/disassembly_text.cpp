// Disassembly listings, whichever tool wrote them. Every line is an instruction, a label, a comment or prose. Code is
// a run of the first three; a run with no listed instruction is part of the prose, as the IR in a shader dump is.
// Branches and calls are resolved through the listed addresses, so that padding can go and lines may have been added.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include "isa/number_text.hpp"
#include "isa/reader/dialects.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

std::vector<std::string_view> blank_separated(std::string_view text) {
  std::vector<std::string_view> fields;
  for (; !trim(text).empty(); text = after_first_word(text)) fields.push_back(first_word(text));
  return fields;
}

// "000000001008: 80808100 <main+0x8>", or only the words, or only the address.
void read_column(std::string_view column, bool may_be_bare_address, ListedInstruction& result) {
  for (std::string_view field : blank_separated(column)) {
    const bool is_address = field.ends_with(':') || (may_be_bare_address && field.size() > 8);
    if (field.ends_with(':')) field.remove_suffix(1);
    const auto value = field.size() >= 6 ? parse_number<uint64_t>(field, 16) : std::nullopt;
    if (value && is_address && !result.address && result.encoding.empty()) {
      result.address = value;
    } else if (value && field.size() == 8) {
      result.encoding.push_back(*value);
    } else {
      if (!result.address) result.encoding.clear();  // an ordinary comment
      return;
    }
  }
}

struct Item {
  enum class Kind : uint8_t { comment, prose, label, instruction, descriptor };
  Kind kind = Kind::prose;
  std::string text;  // an instruction, or a label's name
  std::optional<uint64_t> address;
  std::vector<uint32_t> encoding;
  uint32_t part = 0;     // labels and addresses are unique only within one
  std::string function;  // that starts here
  std::string added_label;
};

bool is_direct_branch(std::string_view mnemonic) {
  return mnemonic == "s_branch" || mnemonic == "s_call_b64" ||
         (mnemonic.starts_with("s_cbranch_") && !contains(mnemonic, "join") && !contains(mnemonic, "g_fork"));
}

bool is_local_label(std::string_view name) {
  return name.starts_with("BB") || name.starts_with(".L") || name.starts_with("label_") || name.starts_with("_L") ||
         (name.starts_with('L') && parse_number<uint64_t>(name.substr(1)));
}

// "name:", "0000000000001000 <name>:", "0000000000001100 name:" or "@kernel name:".
std::optional<std::string_view> label_in(std::string_view code) {
  if (!code.ends_with(':') || code == "disasm:" || code == "Disassembly:") return std::nullopt;
  code.remove_suffix(1);
  const std::string_view head = first_word(code);
  if (head == "@kernel" || (head.size() >= 8 && head != code && parse_number<uint64_t>(head, 16)))
    code = after_first_word(code);
  if (code == "<.text>") return "text";  // code before any symbol; the section's own name is taken
  if (code.starts_with('<') && code.ends_with('>')) return code.substr(1, code.size() - 2);
  return is_symbol(code) ? std::optional(code) : std::nullopt;
}

// The kernel's name in a heading, if the line is one.
std::string_view name_in_heading(std::string_view text) {
  const std::vector<std::string_view> words = words_in(text);
  if (words.size() == 2 && is_among(words[0], "shader .kernel .global")) return words[1];
  if (!contains(text, "Disassembly for") && !text.starts_with("AMD Kernel Code for") &&
      !text.starts_with("Dump of assembler code for"))
    return {};
  text = text.substr(0, text.find_last_not_of("'\": ") + 1);
  return text.substr(text.find_last_of("'\" &") + 1);
}

class DisassemblyTranslator {
 public:
  explicit DisassemblyTranslator(Source& source) : source_(source) {}

  void run() {
    classify();
    demote_unlisted_runs();
    number_addresses();
    resolve_targets();
    drop_padding();
    find_functions();
    write();
  }

 private:
  using Kind = Item::Kind;

  void classify() {
    bool in_descriptor = false;
    bool in_data = false;
    uint32_t part = 0;
    for (const SourceLine& line : source_.lines) {
      const std::string_view text = trim(line.text);
      if (text.starts_with("Disassembly of section")) in_data = !contains(text, "text");
      in_descriptor = in_descriptor || first_word(text) == ".amdhsa_kernel";
      Item item = in_descriptor ? Item{Kind::descriptor} : in_data ? Item{} : classify_line(text);
      in_descriptor = in_descriptor && text != ".end_amdhsa_kernel";
      if (item.kind == Kind::prose) ++part;
      item.part = part;
      items_.push_back(std::move(item));
    }
  }

  Item classify_line(std::string_view text) const {
    ListedInstruction listed = split_listed(text);
    const bool is_filler =
        text == "..." || contains(text, " R_AMDGPU_") || text.starts_with("(then repeated") || text.starts_with('#');
    if (listed.code.empty() || is_filler) return {Kind::comment};
    if (const auto label = label_in(listed.code)) return {Kind::label, std::string(*label)};
    // Amid the code, something that only resembles an instruction is a typing error, for the assembler to report.
    const bool follows_code = !items_.empty() && items_.back().kind == Kind::instruction && !ends_flow(items_.back());
    const bool may_be_typo = follows_code && is_symbol(first_word(listed.code)) &&
                             contains(first_word(listed.code), "_") && !contains(listed.code, "=");
    const bool is_raw_word =
        is_among(first_word(listed.code), ".long .int") && (follows_code || !listed.encoding.empty());
    if (!looks_like_instruction(listed.code) && !may_be_typo && !is_raw_word) return {};
    return {Kind::instruction, std::string(listed.code), listed.address, std::move(listed.encoding)};
  }

  static bool ends_flow(const Item& item) { return is_among(first_word(item.text), "s_endpgm s_setpc_b64 s_branch"); }

  void demote_unlisted_runs() {
    const bool has_encodings = std::ranges::any_of(items_, [](const Item& item) { return !item.encoding.empty(); });
    std::set<uint32_t> code_parts;
    for (const Item& item : items_) {
      if (item.kind == Kind::instruction && (!has_encodings || !item.encoding.empty())) code_parts.insert(item.part);
    }
    for (Item& item : items_) {
      if ((item.kind == Kind::instruction || item.kind == Kind::label) && !code_parts.contains(item.part))
        item.kind = Kind::prose;
    }
  }

  // Mesa prints no addresses, but they follow from the encodings.
  void number_addresses() {
    uint64_t next = 0;
    for (Item& item : items_) {
      if (item.kind != Kind::instruction) continue;
      if (!item.address && !item.encoding.empty()) item.address = next;
      if (item.address) {
        next = *item.address + 4 * item.encoding.size();
        at_address_.emplace(std::pair(item.part, *item.address), &item);
      }
      instructions_.push_back(&item);
    }
  }

  std::string unique_name(const std::string& name) {
    const int uses = ++uses_[name];
    return uses == 1 ? name : unique_name(fmt::format("{}_{}", name, uses));
  }

  // Null if the listing has no instruction there.
  const std::string* label_at(uint32_t part, uint64_t address) {
    const auto found = at_address_.find({part, address});
    if (found == at_address_.end()) return nullptr;
    std::string& label = found->second->added_label;
    if (label.empty()) label = unique_name(fmt::format(".Lto_{:x}", address));
    return &label;
  }

  void resolve_targets() {
    std::map<std::pair<uint32_t, std::string>, std::string> renamed;
    for (Item& item : items_) {
      if (item.kind != Kind::label) continue;
      const std::string name = unique_name(item.text);
      renamed.emplace(std::pair(item.part, std::exchange(item.text, name)), name);
    }
    for (size_t i = 0; i < instructions_.size(); ++i) {
      Item& item = *instructions_[i];
      if (first_word(item.text) == "s_getpc_b64" && i + 2 < instructions_.size())
        resolve_call(item, *instructions_[i + 1], *instructions_[i + 2]);
      if (!is_direct_branch(first_word(item.text)) || operands_of(item.text).empty()) continue;
      const std::string written(first_word(operands_of(item.text).back()));
      const auto named = renamed.find({item.part, written});
      const std::string* label = named != renamed.end() ? &named->second : nullptr;
      const auto offset = !item.encoding.empty() && is_symbol(written) ? item.encoding[0] : parse_integer(written);
      if (label == nullptr && item.address && offset)
        label = label_at(item.part, *item.address + 4 + 4 * int64_t{static_cast<int16_t>(*offset)});
      if (label == nullptr) continue;
      branch_targets_.insert(*label);
      item.text = with_last_operand(item.text, quoted_symbol(*label));
    }
  }

  void resolve_call(const Item& read_pc, Item& low, Item& high) {
    if (!read_pc.address || first_word(low.text) != "s_add_u32" || first_word(high.text) != "s_addc_u32") return;
    const auto constant = [](const Item& item) {
      return operands_of(item.text).size() == 3 ? parse_integer(operands_of(item.text)[2]) : std::nullopt;
    };
    if (!constant(low) || !constant(high)) return;
    const uint64_t distance = static_cast<uint64_t>(*constant(high)) << 32 | static_cast<uint32_t>(*constant(low));
    const uint64_t address = *read_pc.address + 4 + distance;
    // An object that is not yet linked has zeros here.
    const std::string* label = distance != 0 ? label_at(read_pc.part, address) : nullptr;
    const std::string symbol = label != nullptr ? *label : fmt::format("unlisted_{:x}", address);
    low.text = with_last_operand(low.text, symbol + "@rel32@lo+4");
    high.text = with_last_operand(high.text, symbol + "@rel32@hi+12");
    low.encoding.clear();
    high.encoding.clear();
  }

  // What follows the end of the flow and no label names, if it is the sort of word that tools pad with.
  void drop_padding() {
    bool reachable = true;
    for (Item& item : items_) {
      if (item.kind == Kind::label || item.kind == Kind::prose || !item.added_label.empty()) reachable = true;
      if (item.kind != Kind::instruction) continue;
      const bool is_padding = is_among(first_word(item.text), "s_nop s_code_end v_illegal .long .int") ||
                              item.encoding == std::vector<uint32_t>{0};
      if (!reachable && is_padding) {
        item.kind = Kind::comment;
      } else {
        reachable = !ends_flow(item);
      }
    }
  }

  // A function starts where the flow has ended and a heading, or a label that no branch names, comes next.
  void find_functions() {
    bool ended = true;
    bool announced = true;
    std::string name;
    Item* first_label = nullptr;
    for (size_t i = 0; i < items_.size(); ++i) {
      Item& item = items_[i];
      if (item.kind == Kind::prose) {
        const std::string_view text = trim(source_.lines[i].text);
        announced = !text.starts_with("Shader epilog");
        if (const std::string_view heading = name_in_heading(text);
            !heading.empty() && (name.empty() || heading != "main"))
          name = heading;
      }
      if (item.kind == Kind::label && first_label == nullptr) first_label = &item;
      if (item.kind == Kind::label && ended && !is_local_label(item.text) &&
          (announced || !branch_targets_.contains(item.text))) {
        item.function = item.text;
        ended = false;
      }
      if (item.kind != Kind::instruction) continue;
      if (ended && announced)
        (first_label != nullptr ? *first_label : item).function = unique_name(name.empty() ? "shader" : name);
      ended = ends_flow(item);
      announced = false;
      first_label = nullptr;
      name.clear();
    }
  }

  void write() {
    std::vector<SourceLine> lines;
    for (size_t i = 0; i < items_.size(); ++i) {
      Item& item = items_[i];
      const SourceLine& line = source_.lines[i];
      const auto add = [&](std::string text) { lines.push_back({std::move(text), line.number}); };
      const std::string_view text = trim(line.text);
      if (!item.function.empty()) {
        add("\t.p2align 8");
        add(fmt::format("\t.type {},@function", quoted_symbol(item.function)));
        if (item.function != item.text) add(quoted_symbol(item.function) + ":");
      }
      if (!item.added_label.empty()) add(item.added_label + ":");
      if (item.kind == Kind::instruction) {
        add(std::string(line.text.find(first_word(item.text)), ' ') + item.text);
        if (line.text.starts_with('\t')) lines.back().text[0] = '\t';
        if (!item.text.starts_with('.')) lines.back().encoding = std::move(item.encoding);
      } else if (item.kind == Kind::label) {
        add(quoted_symbol(item.text) + ":");
      } else if (item.kind == Kind::descriptor) {
        if (first_word(text) == ".amdhsa_kernel") add("\t.pushsection .rodata,\"a\"");
        add(line.text);
        if (text == ".end_amdhsa_kernel") add("\t.popsection");
      } else {
        add(text.empty() || text.starts_with(';') || text.starts_with("//") ? line.text : "; " + line.text);
      }
    }
    source_.lines = std::move(lines);
    source_.translated = true;
  }

  Source& source_;
  std::vector<Item> items_;  // one for each line
  std::vector<Item*> instructions_;
  std::map<std::pair<uint32_t, uint64_t>, Item*> at_address_;
  std::unordered_map<std::string, int> uses_;
  std::set<std::string> branch_targets_;
};

}  // namespace

ListedInstruction split_listed(std::string_view line) {
  ListedInstruction result;
  line = trim(line);
  if (line.starts_with("=>")) line = trim(line.substr(2));
  if (const size_t end = line.find(">:"); line.starts_with("0x") && end != std::string_view::npos) {  // rocgdb
    result.address = parse_number<uint64_t>(first_word(line).substr(2), 16);
    line = trim(line.substr(end + 2));
  } else if (const size_t close = line.find("*/", 2);
             line.starts_with("/*") && close != std::string_view::npos) {  // CLRX
    read_column(line.substr(2, close - 2), true, result);
    line = trim(line.substr(close + 2));
  }
  result.code = without_comment(line);
  const std::string_view comment = trim(line.substr(result.code.size()));
  if (result.code.empty() || result.address) return result;
  if (comment.starts_with(';') || comment.starts_with("//"))
    read_column(comment.substr(comment.starts_with(';') ? 1 : 2), false, result);
  return result;
}

void translate_disassembly(Source& source) { DisassemblyTranslator(source).run(); }

}  // namespace gcnsim::isa::reader
