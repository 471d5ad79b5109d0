#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "isa/reader/clrx/statements.hpp"
#include "isa/reader/clrx/symbols.hpp"
#include "isa/reader/reader.hpp"

namespace gcnsim::isa::reader::clrx {

// Carries out CLRX's includes, macros, repeat blocks and conditions, and hands on the statements that remain.
class Expander {
 public:
  struct Client {
    std::function<void(std::string_view name)> label;
    // With a directive's name in lower case, and its operands. An instruction has an empty name.
    std::function<void(const std::string& name, std::string_view text)> statement;
    // For .ifgpu, .ifarch, .iffmt, .if32 and .if64, by what follows the `if`.
    std::function<bool(std::string_view what, std::string_view operand)> is_set;
  };

  Expander(Symbols& symbols, const ReadOptions& options, Client client)
      : symbols_(symbols), options_(options), client_(std::move(client)) {}

  // Throws an InputError at the line.
  void expand(const Source& source);

  // To the statement being handed on, outermost first.
  const std::vector<Location>& way() const { return way_; }
  const std::vector<std::string>& files() const { return files_; }

 private:
  using Lines = std::span<const Line>;
  using Bindings = std::vector<std::pair<std::string, std::string>>;
  struct Macro {
    std::vector<std::string> parameters;  // as written: "name", "name=default", "name:req" or "name:vararg"
    std::vector<Line> body;
  };

  void run(Lines lines);
  // Each takes the lines that it owns off `rest`.
  void perform(std::string_view text, Lines& rest);
  bool perform_control(const std::string& name, std::string_view operands, Lines& rest);
  void choose_branch(std::string name, std::string operands, Lines& rest);
  bool holds(std::string_view test, std::string_view operands) const;
  void repeat(const std::string& name, std::string_view operands, Lines body);
  void call(const Macro& macro, std::string_view operands);
  void run_with(Lines body, const Bindings& bindings);
  void include(const std::string& name);
  void count_work(size_t bytes);

  Symbols& symbols_;
  const ReadOptions& options_;
  Client client_;
  std::map<std::string, Macro> macros_;
  std::vector<Location> way_;
  std::vector<std::string> files_;
  uint32_t conditions_ = 0;  // that are open
  uint64_t calls_ = 0;
  uint64_t work_ = 0;
  enum class Leaving : uint8_t { nothing, macro, everything } leaving_ = Leaving::nothing;
};

}  // namespace gcnsim::isa::reader::clrx
