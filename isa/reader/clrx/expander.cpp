#include "isa/reader/clrx/expander.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "isa/number_text.hpp"
#include "isa/reader/assembly.hpp"
#include "isa/reader/files.hpp"
#include "isa/reader/limits.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader::clrx {
namespace {

constexpr std::string_view kRepeats = ".rept .irp .irpc .for .while";

std::string_view take_label(std::string_view& text) {
  const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_symbol_character));
  std::string_view rest = text.substr(name.size());
  if (name.empty() || !take(rest, ":") || rest.starts_with(':')) return {};
  text = trim(rest);
  return name;
}

std::pair<std::string, std::string_view> name_and_operands(std::string_view text) {
  while (!take_label(text).empty()) {
  }
  std::string name = lowered(take_name(text));
  return {std::move(name), trim(text)};
}

// Takes the lines before the one that ends the block off `rest`. `change` says how a directive changes the depth.
template <class Change>
std::span<const Line> take_until(std::span<const Line>& rest, std::string_view closer, const Change& change) {
  int depth = 1;
  for (size_t i = 0; i < rest.size(); ++i) {
    depth += change(name_and_operands(rest[i].text).first, depth);
    if (depth == 0) return std::exchange(rest, rest.subspan(i)).first(i);
  }
  throw InputError(fmt::format("this block never ends; close it with {}", closer));
}

std::span<const Line> take_block(std::span<const Line>& rest, std::string_view openers, std::string_view closers) {
  const auto change = [&](const std::string& name, int) {
    return name.empty() ? 0 : is_among(name, openers) ? 1 : is_among(name, closers) ? -1 : 0;
  };
  const std::span<const Line> body = take_until(rest, first_word(closers), change);
  rest = rest.subspan(1);
  return body;
}

}  // namespace

void Expander::expand(const Source& source) {
  files_ = {source.path};
  try {
    run(split_statements(source));
  } catch (const InputError& error) {
    throw error_in_expansion(way_, error.message());
  }
}

void Expander::count_work(size_t bytes) {
  work_ += bytes + 1;
  if (work_ > kMaxExpandedBytes)
    throw InputError(
        fmt::format("macros, repeat blocks and includes pass the limit of {} MiB of text; look for one that never ends",
                    kMaxExpandedBytes / kMiB));
}

void Expander::run(Lines lines) {
  if (way_.size() >= kMaxNesting)
    throw InputError(fmt::format("macros, blocks and includes nest deeper than the limit of {}", kMaxNesting));
  count_work(0);
  way_.emplace_back();
  while (!lines.empty() && leaving_ == Leaving::nothing) {
    const Line& line = std::exchange(lines, lines.subspan(1)).front();
    way_.back() = line.location;
    count_work(line.text.size());
    perform(line.text, lines);
  }
  way_.pop_back();
}

void Expander::perform(std::string_view text, Lines& rest) {
  for (std::string_view label; !(label = take_label(text)).empty();) client_.label(label);
  if (text.empty()) return;
  std::string_view operands = text;
  const std::string_view word = take_name(operands);
  if (take(operands, "=")) return client_.statement(".set", fmt::format("{}, {}", word, operands));
  const std::string name = lowered(word);
  if (const auto macro = macros_.find(name); macro != macros_.end()) return call(Macro(macro->second), operands);
  if (!name.starts_with('.')) return client_.statement("", text);
  if (!perform_control(name, trim(operands), rest)) client_.statement(name, trim(operands));
}

bool Expander::perform_control(const std::string& name, std::string_view operands, Lines& rest) {
  if (name.starts_with(".if")) {
    choose_branch(name, std::string(operands), rest);
  } else if (name == ".macro") {
    const std::string macro = lowered(take_name(operands));
    take(operands, ",");
    const Lines body = take_block(rest, ".macro", ".endm .endmacro");
    macros_[macro] = {split_arguments(operands, true), {body.begin(), body.end()}};
  } else if (is_among(name, kRepeats)) {
    repeat(name, operands, take_block(rest, kRepeats, ".endr .endrept"));
  } else if (name == ".include") {
    include(std::string(unquoted(operands)));
  } else if (name == ".purgem") {
    macros_.erase(lowered(operands));
  } else if (name == ".exitm" || name == ".end") {
    leaving_ = name == ".end" ? Leaving::everything : Leaving::macro;
  } else if (name.starts_with(".else") || is_among(name, ".endif .endm .endmacro .endr .endrept")) {
    throw InputError(fmt::format("{} closes no block", name));
  } else {
    return false;
  }
  return true;
}

void Expander::choose_branch(std::string name, std::string operands, Lines& rest) {
  const auto change = [](const std::string& directive, int depth) {
    return directive.starts_with(".if")                                              ? 1
           : directive == ".endif" || (depth == 1 && directive.starts_with(".else")) ? -1
                                                                                     : 0;
  };
  std::optional<Lines> chosen;
  while (name != ".endif") {
    const Lines body = take_until(rest, ".endif", change);
    count_work(body.size());
    if (!chosen && (name == ".else" || holds(std::string_view(name).substr(name.find("if") + 2), operands)))
      chosen = body;
    way_.back() = rest.front().location;
    std::tie(name, operands) = name_and_operands(std::exchange(rest, rest.subspan(1)).front().text);
  }
  // A branch is no expansion, so its lines stand for themselves.
  const Location own = way_.back();
  if (++conditions_ >= kMaxNesting)
    throw InputError(fmt::format("conditions nest deeper than the limit of {}", kMaxNesting));
  way_.pop_back();
  if (chosen) run(*chosen);
  way_.push_back(own);
  --conditions_;
}

bool Expander::holds(std::string_view test, std::string_view operands) const {
  if (test.empty() || is_among(test, "eq ne lt le gt ge")) {
    const int64_t value = evaluate(operands, symbols_.constants());
    return test == "eq"   ? value == 0
           : test == "lt" ? value < 0
           : test == "le" ? value <= 0
           : test == "gt" ? value > 0
           : test == "ge" ? value >= 0
                          : value != 0;
  }
  if (test == "nes") return !holds("eqs", operands);
  if (take_prefix(test, "not") || take_prefix(test, "n")) return !holds(test, operands);
  if (test == "def") return symbols_.is_defined(std::string(operands));
  if (test == "b") return operands.empty();
  if (test != "c" && test != "eqs") return client_.is_set(test, operands);
  const std::vector<std::string> texts = split_arguments(operands);
  if (texts.size() != 2) throw InputError("this compares two strings, with a comma between them");
  return texts[0] == texts[1];
}

void Expander::repeat(const std::string& name, std::string_view operands, Lines body) {
  const auto is_true = [&](std::string_view condition) {
    return leaving_ == Leaving::nothing && evaluate(condition, symbols_.constants()) != 0;
  };
  if (name == ".rept") {
    for (int64_t left = evaluate(operands, symbols_.constants()); left > 0 && leaving_ == Leaving::nothing; --left)
      run(body);
  } else if (name == ".while") {
    while (is_true(operands)) run(body);
  } else {
    const std::string variable(take_name(operands));
    if (!take(operands, "=")) take(operands, ",");
    std::vector<std::string> values = split_arguments(operands, name == ".irp");
    if (name == ".irpc") {
      values.clear();
      for (const char letter : unquoted(trim(operands))) values.emplace_back(1, letter);
    }
    if (name != ".for") {
      for (const std::string& value : values) run_with(body, {{variable, value}});
      return;
    }
    if (values.size() != 3)
      throw InputError(".for takes a start, a condition and a next value, as in `.for i=0, i<4, i+1`");
    for (symbols_.assign(variable, values[0]); is_true(values[1]); symbols_.assign(variable, values[2])) run(body);
  }
}

void Expander::call(const Macro& macro, std::string_view operands) {
  const std::vector<std::string> values = split_arguments(operands, true);
  Bindings bindings;
  size_t next = 0;
  for (std::string_view parameter : macro.parameters) {
    const std::string name(take_name(parameter));
    const size_t end = contains(parameter, ":vararg") ? values.size() : std::min(next + 1, values.size());
    std::string value = fmt::format("{}", fmt::join(values.begin() + next, values.begin() + end, ", "));
    next = end;
    if (value.empty() && contains(parameter, "=")) value = trim(parameter.substr(parameter.find('=') + 1));
    if (value.empty() && contains(parameter, ":req"))
      throw InputError(fmt::format("this macro needs its argument '{}'", name));
    if (value.starts_with("\\%")) value = std::to_string(evaluate(value.substr(2), symbols_.constants()));
    bindings.emplace_back(name, unquoted(value));
  }
  if (next < values.size())
    throw InputError(fmt::format("this macro takes {}, and has {}", counted(std::ssize(macro.parameters), "argument"),
                                 values.size()));
  bindings.emplace_back("@", std::to_string(calls_++));
  run_with(macro.body, bindings);
  if (leaving_ == Leaving::macro) leaving_ = Leaving::nothing;
}

void Expander::run_with(Lines body, const Bindings& bindings) {
  std::vector<Line> lines;
  for (const Line& line : body) {
    std::string& text = lines.emplace_back(Line{"", line.location}).text;
    for (std::string_view rest = line.text; !rest.empty();) {
      if (take_prefix(rest, "\\()")) continue;
      const std::string_view after = rest.substr(1);
      const std::string_view name =
          after.starts_with('@')
              ? after.substr(0, 1)
              : std::string_view(after.begin(), std::ranges::find_if_not(after, is_symbol_character));
      const auto bound =
          rest[0] == '\\' ? std::ranges::find(bindings, name, &Bindings::value_type::first) : bindings.end();
      const std::string_view piece = bound != bindings.end() ? std::string_view(bound->second) : rest.substr(0, 1);
      if (piece.size() > 1) count_work(piece.size());
      text += piece;
      rest.remove_prefix(1 + (bound != bindings.end() ? name.size() : 0));
    }
    count_work(line.text.size());
  }
  run(lines);
}

void Expander::include(const std::string& name) {
  const std::string path = find_include(name, way_.back().file, files_.front(), options_);
  if (std::ranges::count(files_, path) == 0) files_.push_back(path);
  const std::string content = read_file(path);
  count_work(content.size());
  run(split_statements(split_source(content, path)));
}

}  // namespace gcnsim::isa::reader::clrx
