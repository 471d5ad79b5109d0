#include "scheduler/ir/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include "isa/number_text.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr std::string_view kBlanks = " \t\r";
constexpr size_t kRemarkColumn = 32;  // LLVM continues its remarks on a label at column 40

enum class PinMark : uint8_t { none, pin, unpin };

PinMark pin_mark(std::string_view line) {
  std::string words;
  for (const char letter : comment_of(line)) {
    if (std::isalpha(static_cast<unsigned char>(letter)) != 0) words += static_cast<char>(std::tolower(letter));
  }
  return words == "gcnsimpin" ? PinMark::pin : words == "gcnsimunpin" ? PinMark::unpin : PinMark::none;
}

bool is_directive(std::string_view statement, std::string_view name) {
  return statement.starts_with(name) && statement.find_first_of(kBlanks) == name.size();
}

Source::LineKind classify_line(const isa::ListingLine& line) {
  using enum Source::LineKind;
  if (line.instruction != isa::kNoInstruction) return instruction;
  const std::string_view statement = statement_of(line.text);
  if (is_directive(statement, ".loc")) return location;
  if (is_directive(statement, ".file")) return file;
  if (statement.starts_with(".Ltmp") || statement.starts_with(".cfi_")) return anchor;
  const std::string_view remark = comment_of(line.text);
  const bool opens_comment = remark.starts_with("/*") && remark.find("*/") == std::string_view::npos;
  if (!statement.empty() || opens_comment || remark.starts_with(";;#ASM") || pin_mark(line.text) != PinMark::none) {
    return boundary;
  }
  return remark.starts_with("; %bb.") || indent_of(line.text).size() >= kRemarkColumn ? anchor : comment;
}

uint32_t alignment_in(std::string_view statement) {
  const auto operand = [&] {
    std::string_view text = statement_of(statement.substr(statement.find_first_of(kBlanks)));
    const int base = take_prefix(text, "0x") || take_prefix(text, "0X") ? 16 : text.starts_with('0') ? 8 : 10;
    return take_number<uint32_t>(text, base).value_or(0);
  };
  if (is_directive(statement, ".p2align") || is_directive(statement, ".p2alignl")) return 1U << (operand() & 31);
  return is_directive(statement, ".balign") || is_directive(statement, ".align") ? operand() : 0;
}

}  // namespace

std::string_view indent_of(std::string_view line) { return line.substr(0, line.find_first_not_of(kBlanks)); }

std::string_view comment_of(std::string_view line) {
  return line.substr(std::min({line.find_first_of(";#"), line.find("//"), line.find("/*"), line.size()}));
}

std::string_view statement_of(std::string_view line) {
  line.remove_suffix(comment_of(line).size());
  line.remove_prefix(indent_of(line).size());
  return line.substr(0, line.find_last_not_of(kBlanks) + 1);
}

Source::Source(const isa::Program& program, const isa::Listing& listing, std::string_view range)
    : program_(program), listing_(listing), builder_(program), frozen_(program, listing), places_(program.code.size()) {
  Place next;
  for (size_t index = 0; index < listing.lines.size(); ++index) {
    const isa::ListingLine& line = listing.lines[index];
    kinds_.push_back(classify_line(line));
    if (kinds_.back() == LineKind::location) next.location = index;
    if (kinds_.back() == LineKind::boundary) {
      if (is_directive(statement_of(line.text), ".amdhsa_kernel")) descriptor_lines_.push_back(index);
      next.follows_boundary = true;
      next.alignment = std::max(next.alignment, alignment_in(statement_of(line.text)));
    }
    if (kinds_.back() != LineKind::instruction) continue;
    next.line = index;
    next.has_line = true;
    next.pinned = program.origins[line.instruction].inline_assembly;
    places_[line.instruction] = next;
    next = {.lead = index + 1, .location = next.location};
  }
  const auto is_taken = [&](const isa::ListingLine& line) {
    return statement_of(line.text).starts_with(label_prefix_);
  };
  while (std::ranges::any_of(listing.lines, is_taken)) label_prefix_ += '_';
  pin_marked();
  if (!range.empty()) pin_outside(range);
}

// A mark on a line of its own opens or closes a region. After an instruction, it pins that one.
void Source::pin_marked() {
  bool pinning = false;
  for (const isa::ListingLine& line : listing_.lines) {
    const PinMark mark = pin_mark(line.text);
    if (line.instruction != isa::kNoInstruction) {
      places_[line.instruction].pinned |= pinning || mark == PinMark::pin;
      pinning &= mark != PinMark::unpin;
    } else if (mark != PinMark::none) {
      pinning = mark == PinMark::pin;
    }
  }
}

void Source::pin_outside(std::string_view range) {
  const std::vector<isa::ListingLine>& lines = listing_.lines;
  const auto find_label = [&](std::string_view name) {
    const std::string label = std::string(name) + ':';
    const auto found = std::ranges::find_if(lines, [&](const auto& line) { return statement_of(line.text) == label; });
    if (found != lines.end()) return static_cast<size_t>(found - lines.begin());
    throw InputError({program_.path}, fmt::format("there is no label '{}'; --range takes LABEL or FIRST:LAST", name));
  };
  const size_t colon = range.find(':');
  const size_t first = find_label(range.substr(0, colon));
  size_t last = first + 1;
  if (colon != std::string_view::npos) {
    last = find_label(range.substr(colon + 1));
  } else {
    while (last < lines.size() && kinds_[last] != LineKind::instruction) ++last;
    while (last < lines.size() &&
           !(kinds_[last] == LineKind::boundary && statement_of(lines[last].text).ends_with(':'))) {
      ++last;
    }
  }
  bool any = false;
  for (Place& place : places_) {
    const bool inside = place.line > first && place.line < last;
    place.pinned |= !inside;
    any |= inside;
  }
  if (!any) {
    throw InputError({program_.path},
                     fmt::format("the range '{}' holds no instruction; give the earlier label first", range));
  }
  for (const size_t line : {first, last}) {
    const auto next = std::find_if(lines.begin() + line, lines.end(),
                                   [](const auto& later) { return later.instruction != isa::kNoInstruction; });
    if (next != lines.end()) places_[next->instruction].follows_boundary = true;
  }
}

}  // namespace gcnsim::scheduler
