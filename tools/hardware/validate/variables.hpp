#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace gcnsim::tools {

// The named values of one row of measurements. Each is text, and may be a formula of the others: numbers, names,
// + - * / and <, brackets, and min, max and ceil. Every complaint is an InputError.
class Variables {
 public:
  void set(const std::string& name, std::string value) { values_[name] = std::move(value); }
  void set(const std::string& name, double value);
  // Adds all of `others`, which win.
  void set(const Variables& others);

  bool has(std::string_view name) const { return values_.contains(name); }
  bool empty() const { return values_.empty(); }

  // The variable's text with each ${formula} replaced by its value, and each $name by that variable's text.
  // Empty if there is no such variable.
  std::string text(std::string_view name) const;

  double evaluate(std::string_view formula) const;

 private:
  class Parser;

  const std::string& at(std::string_view name, int depth) const;
  std::string expand(std::string_view text, int depth) const;

  std::map<std::string, std::string, std::less<>> values_;
};

}  // namespace gcnsim::tools
