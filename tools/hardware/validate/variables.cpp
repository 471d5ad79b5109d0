#include "tools/hardware/validate/variables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "gcnsim/error.hpp"
#include "isa/number_text.hpp"

namespace gcnsim::tools {
namespace {

constexpr int kDeepestReference = 32;

// Removes the name that `text` starts with, and returns it.
std::string_view take_name(std::string_view& text) {
  const std::string_view name = text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789"));
  text.remove_prefix(name.size());
  return name;
}

}  // namespace

class Variables::Parser {
 public:
  Parser(const Variables& variables, std::string_view formula, int depth)
      : variables_(variables), formula_(formula), rest_(formula), depth_(depth) {}

  double whole() {
    const double value = comparison();
    require(rest_.empty());
    return value;
  }

 private:
  void require(bool holds) const {
    if (!holds) throw InputError(fmt::format("the formula '{}' goes wrong at '{}'", formula_, rest_));
  }

  void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \n"), rest_.size())); }

  bool take(char symbol) {
    skip_spaces();
    if (!rest_.starts_with(symbol)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  double comparison() {
    const double left = sum();
    if (!take('<')) return left;
    return left < sum() ? 1 : 0;
  }

  double sum() {
    for (double value = product();;) {
      if (take('+')) {
        value += product();
      } else if (take('-')) {
        value -= product();
      } else {
        return value;
      }
    }
  }

  double product() {
    for (double value = term();;) {
      if (take('*')) {
        value *= term();
      } else if (take('/')) {
        value /= term();
      } else {
        return value;
      }
    }
  }

  double closed_by(char symbol) {
    const double value = comparison();
    require(take(symbol));
    return value;
  }

  double term() {
    if (take('(')) return closed_by(')');
    if (const std::optional<double> number = take_number<double>(rest_)) return *number;
    const std::string_view name = take_name(rest_);
    require(!name.empty());
    if (!take('(')) return Parser(variables_, variables_.at(name, depth_), depth_ + 1).whole();
    if (name == "ceil") return std::ceil(closed_by(')'));
    require(name == "min" || name == "max");
    const double first = closed_by(',');
    const double second = closed_by(')');
    return name == "min" ? std::min(first, second) : std::max(first, second);
  }

  const Variables& variables_;
  std::string_view formula_;
  std::string_view rest_;
  int depth_;
};

void Variables::set(const std::string& name, double value) { set(name, fmt::format("{}", value)); }

void Variables::set(const Variables& others) {
  for (const auto& [name, value] : others.values_) values_[name] = value;
}

const std::string& Variables::at(std::string_view name, int depth) const {
  const auto found = values_.find(name);
  if (found == values_.end()) throw InputError(fmt::format("nothing defines '{}'", name));
  if (depth > kDeepestReference) throw InputError(fmt::format("'{}' is defined by itself", name));
  return found->second;
}

std::string Variables::text(std::string_view name) const { return has(name) ? expand(at(name, 0), 0) : ""; }

double Variables::evaluate(std::string_view formula) const { return Parser(*this, formula, 0).whole(); }

std::string Variables::expand(std::string_view text, int depth) const {
  std::string expanded;
  for (size_t dollar = text.find('$'); dollar != std::string_view::npos; dollar = text.find('$')) {
    expanded += text.substr(0, dollar);
    text.remove_prefix(dollar + 1);
    const size_t close = text.find('}');
    if (text.starts_with('{') && close != std::string_view::npos) {
      expanded += fmt::format("{}", evaluate(text.substr(1, close - 1)));
      text.remove_prefix(close + 1);
    } else {
      expanded += expand(at(take_name(text), depth), depth + 1);
    }
  }
  return expanded += text;
}

}  // namespace gcnsim::tools
