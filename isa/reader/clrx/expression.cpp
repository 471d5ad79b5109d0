#include "isa/reader/clrx/expression.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>

#include "isa/number_text.hpp"
#include "isa/reader/clrx/statements.hpp"
#include "isa/reader/limits.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader::clrx {
namespace {

struct BinaryOperator {
  std::string_view token;
  int precedence;
  uint64_t (*apply)(uint64_t, uint64_t);
};

int64_t as_signed(uint64_t value) { return static_cast<int64_t>(value); }
uint64_t truth(bool holds) { return holds ? ~uint64_t{0} : 0; }

uint64_t divisor(uint64_t value) {
  if (value == 0) throw InputError("this divides by zero");
  return value;
}

// As in GNU as, the bitwise operators bind more tightly than + and -. A token precedes those that start it.
constexpr auto kOperators = std::to_array<BinaryOperator>({
    {"&&", 1, [](uint64_t a, uint64_t b) -> uint64_t { return a != 0 && b != 0 ? 1 : 0; }},
    {"||", 1, [](uint64_t a, uint64_t b) -> uint64_t { return a != 0 || b != 0 ? 1 : 0; }},
    {">>>", 5, [](uint64_t a, uint64_t b) -> uint64_t { return as_signed(a) >> std::min<uint64_t>(b, 63); }},
    {">>", 5, [](uint64_t a, uint64_t b) { return b < 64 ? a >> b : 0; }},
    {"<<", 5, [](uint64_t a, uint64_t b) { return b < 64 ? a << b : 0; }},
    {"==", 2, [](uint64_t a, uint64_t b) { return truth(a == b); }},
    {"!=", 2, [](uint64_t a, uint64_t b) { return truth(a != b); }},
    {"<>", 2, [](uint64_t a, uint64_t b) { return truth(a != b); }},
    {"<=@", 2, [](uint64_t a, uint64_t b) { return truth(a <= b); }},
    {">=@", 2, [](uint64_t a, uint64_t b) { return truth(a >= b); }},
    {"<@", 2, [](uint64_t a, uint64_t b) { return truth(a < b); }},
    {">@", 2, [](uint64_t a, uint64_t b) { return truth(a > b); }},
    {"<=", 2, [](uint64_t a, uint64_t b) { return truth(as_signed(a) <= as_signed(b)); }},
    {">=", 2, [](uint64_t a, uint64_t b) { return truth(as_signed(a) >= as_signed(b)); }},
    {"<", 2, [](uint64_t a, uint64_t b) { return truth(as_signed(a) < as_signed(b)); }},
    {">", 2, [](uint64_t a, uint64_t b) { return truth(as_signed(a) > as_signed(b)); }},
    {"+", 3, [](uint64_t a, uint64_t b) { return a + b; }},
    {"-", 3, [](uint64_t a, uint64_t b) { return a - b; }},
    {"&", 4, [](uint64_t a, uint64_t b) { return a & b; }},
    {"|", 4, [](uint64_t a, uint64_t b) { return a | b; }},
    {"^", 4, [](uint64_t a, uint64_t b) { return a ^ b; }},
    {"!", 4, [](uint64_t a, uint64_t b) { return a | ~b; }},
    {"*", 5, [](uint64_t a, uint64_t b) { return a * b; }},
    {"//", 5, [](uint64_t a, uint64_t b) { return a / divisor(b); }},
    {"%%", 5, [](uint64_t a, uint64_t b) { return a % divisor(b); }},
    {"/", 5,
     [](uint64_t a,
        uint64_t b) -> uint64_t { return as_signed(b) == -1 ? 0 - a : as_signed(a) / as_signed(divisor(b)); }},
    {"%", 5,
     [](uint64_t a, uint64_t b) -> uint64_t { return as_signed(b) == -1 ? 0 : as_signed(a) % as_signed(divisor(b)); }},
});

class ExpressionParser {
 public:
  using Value = std::optional<uint64_t>;

  ExpressionParser(std::string_view text, const Constants& constants) : rest(text), constants_(constants) {}

  Value choice(uint32_t depth = 0) {
    const Value condition = binary(1, depth);
    if (!condition || !take(rest, "?")) return condition;
    const Value yes = choice(depth + 1);
    const Value no = yes && take(rest, ":") ? choice(depth + 1) : std::nullopt;
    return no && *condition != 0 ? yes : no;
  }

  std::string_view rest;

 private:
  Value binary(int least_precedence, uint32_t depth) {
    Value left = unary(depth);
    while (left) {
      const auto* next =
          std::ranges::find_if(kOperators, [&](const BinaryOperator& op) { return trim(rest).starts_with(op.token); });
      if (next == kOperators.end() || next->precedence < least_precedence) break;
      take(rest, next->token);
      const Value right = binary(next->precedence + 1, depth);
      left = right ? Value(next->apply(*left, *right)) : std::nullopt;
    }
    return left;
  }

  Value unary(uint32_t depth) {
    if (depth > kMaxNesting)
      throw InputError(fmt::format("this expression nests deeper than the limit of {}", kMaxNesting));
    for (const std::string_view sign : {"-", "~", "!", "+"}) {
      if (!take(rest, sign)) continue;
      const Value value = unary(depth + 1);
      if (!value || sign == "+") return value;
      return sign == "-" ? 0 - *value : sign == "~" ? ~*value : *value == 0 ? 1 : 0;
    }
    if (take(rest, "(")) {
      const Value value = choice(depth + 1);
      return take(rest, ")") ? value : std::nullopt;
    }
    const std::string_view name = take_name(rest);
    if (name.empty()) return literal();
    const auto constant = constants_.find(name);
    return constant == constants_.end() ? std::nullopt : Value(constant->second);
  }

  // Not a float, and no local label such as `1f`.
  Value literal() {
    rest = trim(rest);
    if (rest.size() >= 3 && rest[0] == '\'' && rest[2] == '\'')
      return static_cast<unsigned char>(std::exchange(rest, rest.substr(3))[1]);
    const std::string word = lowered({rest.begin(), std::ranges::find_if_not(rest, is_symbol_character)});
    rest.remove_prefix(word.size());
    std::string_view digits = word;
    const int base = take_prefix(digits, "0x") ? 16 : take_prefix(digits, "0b") ? 2 : digits.starts_with('0') ? 8 : 10;
    return parse_number<uint64_t>(digits, base);
  }

  const Constants& constants_;
};

}  // namespace

std::optional<int64_t> take_expression(std::string_view& text, const Constants& constants) {
  ExpressionParser parser(text, constants);
  const std::optional<uint64_t> value = parser.choice();
  if (!value) return std::nullopt;
  text = parser.rest;
  return as_signed(*value);
}

int64_t evaluate(std::string_view text, const Constants& constants) {
  std::string_view rest = text;
  if (const std::optional<int64_t> value = take_expression(rest, constants); value && trim(rest).empty()) return *value;
  for (const std::string_view word : words_in(text)) {
    if (is_symbol(word) && !constants.contains(word))
      throw InputError(fmt::format("'{0}' has no value here; define it above, or with -D {0}=VALUE", word));
  }
  throw InputError(fmt::format("'{}' is not an integer expression", text));
}

}  // namespace gcnsim::isa::reader::clrx
