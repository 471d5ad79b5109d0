#include "isa/check/mention.hpp"

#include <fmt/format.h>

namespace gcnsim::isa {

std::string quote(const Program& program, uint32_t instruction) {
  const Origin& origin = program.origins[instruction];
  // A raw word says nothing to a reader.
  const bool is_readable = !origin.text.empty() && origin.text.front() != '.';
  std::string text = "`";
  for (const char c : is_readable ? origin.text : origin.canonical) {
    const bool is_blank = c == ' ' || c == '\t';
    if (!is_blank || (text.back() != ' ' && text.size() > 1)) text += is_blank ? ' ' : c;
  }
  return text + "`";
}

std::string mention(const Program& program, uint32_t instruction) {
  const Location& location = program.origins[instruction].location;
  const std::string text = quote(program, instruction);
  if (location.line == 0) return fmt::format("{} (at {:#x})", text, program.code[instruction].address);
  const std::optional<Location> source = source_of(program.origins[instruction]);
  return fmt::format("{} (line {}{})", text, location.line, source ? ", " + short_place(*source) : "");
}

std::optional<Location> source_of(const Origin& origin) {
  const SourceFrame* frame = own_frame(origin.source.get());
  return frame != nullptr && frame->location.line != 0 ? std::optional(frame->location) : std::nullopt;
}

std::string line_and_source(const Origin& origin) {
  const std::optional<Location> source = source_of(origin);
  return fmt::format("line {}{}", origin.location.line, source ? " (" + short_place(*source) + ")" : "");
}

}  // namespace gcnsim::isa
