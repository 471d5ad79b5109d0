#pragma once

#include <map>
#include <set>
#include <string>

#include "isa/program.hpp"
#include "isa/reader/clrx/expression.hpp"

namespace gcnsim::isa::reader::clrx {

// The constants and register aliases of a CLRX source, and its operands as LLVM takes them.
// The functions throw an InputError with no location.
class Symbols {
 public:
  const Constants& constants() const { return constants_; }
  bool is_defined(const std::string& name) const {
    return constants_.contains(name) || aliases_.contains(name) || places_.contains(name);
  }

  // `name = value`. Returns a line for LLVM if that must know the symbol too.
  std::string assign(const std::string& name, std::string_view value);
  void add_label(std::string_view name) { places_.emplace(name); }
  void undefine(const std::string& name);

  std::string instruction(std::string_view statement);
  // The operands of an instruction or a directive.
  std::string operands(std::string_view text);

  // The registers that were named since the last call.
  RegisterCounts take_named_registers() { return std::exchange(named_, {}); }

 private:
  // A range of `file`, or with no file, any other operand as `text`.
  struct Alias {
    std::string file;
    int64_t first = 0;
    int64_t count = 0;
    std::string text;
  };

  std::optional<Alias> take_register(std::string_view& text) const;
  std::string spell(const Alias& alias);
  std::optional<std::string> take_folded(std::string_view& text) const;
  std::string operand(std::string_view text);

  Constants constants_;
  std::map<std::string, Alias, std::less<>> aliases_;
  std::set<std::string, std::less<>> places_;  // labels, and what is reckoned from them
  std::set<std::string, std::less<>> used_ahead_;
  RegisterCounts named_;
};

}  // namespace gcnsim::isa::reader::clrx
