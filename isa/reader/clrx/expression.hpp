#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace gcnsim::isa::reader::clrx {

using Constants = std::map<std::string, int64_t, std::less<>>;

// Evaluates the longest integer expression that starts `text`, and moves `text` past it. Empty, with `text` as it was,
// if there is none or it names anything but a constant. Throws an InputError for a division by zero.
std::optional<int64_t> take_expression(std::string_view& text, const Constants& constants);

// Of all of `text`. Throws an InputError.
int64_t evaluate(std::string_view text, const Constants& constants);

}  // namespace gcnsim::isa::reader::clrx
