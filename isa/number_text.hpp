#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace gcnsim {

// Reads the number that starts `text`, and moves `text` past it. Empty, with `text` as it was, if there is none or it
// does not fit. As for std::from_chars, no blank, plus sign or 0x may lead it, and the locale plays no part.
template <typename Number>
std::optional<Number> take_number(std::string_view& text, [[maybe_unused]] int base = 10) {
  Number number{};
  std::from_chars_result read{};
  if constexpr (std::is_floating_point_v<Number>) {
    read = std::from_chars(text.data(), text.data() + text.size(), number);
  } else {
    read = std::from_chars(text.data(), text.data() + text.size(), number, base);
  }
  if (read.ec != std::errc()) return std::nullopt;
  text.remove_prefix(read.ptr - text.data());
  return number;
}

// The same for a text that is the number and nothing else.
template <typename Number>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
  const std::optional<Number> number = take_number<Number>(text, base);
  return text.empty() ? number : std::nullopt;
}

// Moves `text` past `prefix`, if it starts so.
bool take_prefix(std::string_view& text, std::string_view prefix);

// The message for a `text` that is no whole number in the range.
std::string out_of_range_message(std::string_view what, int64_t least, uint64_t most, std::string_view text);

// "1,234,567".
std::string with_commas(int64_t number);

// "1 wave", "2 waves".
std::string counted(int64_t number, std::string_view noun);

// "37%", or "-" for no whole.
std::string percent(double part, double whole);

}  // namespace gcnsim
