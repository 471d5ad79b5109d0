#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The lexical rules of assembly text.

namespace gcnsim::isa::reader {

bool contains(std::string_view text, std::string_view part);
// Whether `word` is one of the space-separated `words`.
bool is_among(std::string_view word, std::string_view words);
std::string_view trim(std::string_view text);
std::string lowered(std::string_view text);

// Lines end in LF, CRLF or CR. A final line ending adds no empty line.
std::vector<std::string_view> split_lines(std::string_view text);

bool is_symbol_character(char c);
bool is_symbol(std::string_view text);
// The name, in quotes if the assembler needs them.
std::string quoted_symbol(std::string_view name);
// Every symbol, register and keyword in the text, as views of it.
std::vector<std::string_view> words_in(std::string_view text);
// Where it first stands as a whole word, outside comments and strings, as a view of the text; or else empty.
std::string_view find_word(std::string_view text, std::string_view word);
// Whether it uses `.` or a label such as `1f`, whose meaning depends on where the text stands.
bool names_a_place(std::string_view text);

// Up to the first blank, and what follows it; both trimmed.
std::string_view first_word(std::string_view text);
std::string_view after_first_word(std::string_view text);
// An instruction's operands: split at the commas outside brackets. Modifiers stay with the last.
std::vector<std::string_view> operands_of(std::string_view instruction);
std::string with_last_operand(std::string_view instruction, std::string_view operand);

// The text in double quotes, with escapes.
std::string string_literal(std::string_view text);
// The length of the string literal that starts the text, quotes included. It may span lines, if it is ever closed.
size_t string_length(std::string_view text);
// Where the string that is open at `from` ends, or npos.
size_t closing_quote(std::string_view text, size_t from);
// The length of the character literal that starts the text, or 0.
size_t character_length(std::string_view text);
// The first quotation mark that opens no whole string or character, or npos.
size_t find_stray_quote(std::string_view statement);
// The length of the statement that starts the text: up to its line's end or its trailing comments.
size_t statement_length(std::string_view text);
std::string_view without_comment(std::string_view line);

// Decimal or 0x, with an optional minus sign.
std::optional<int64_t> parse_integer(std::string_view text);

}  // namespace gcnsim::isa::reader
