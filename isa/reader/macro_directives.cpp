// LLVM tells its target parser of every directive and instruction, but not of a macro call. So each macro is defined
// under a hidden name, its own with a space added. A call then arrives as an unknown instruction or directive, and is
// handed back under the hidden name.

#include "isa/reader/macro_directives.hpp"

#include <fmt/format.h>
#include <llvm/MC/MCParser/AsmLexer.h>
#include <sys/mman.h>
#include <unistd.h>

#include "isa/reader/files.hpp"
#include "isa/reader/limits.hpp"
#include "isa/reader/text.hpp"
#include "isa/reader/typography.hpp"

namespace gcnsim::isa::reader {
namespace {

bool opens_repeat(std::string_view word) {
  return word == ".rept" || word == ".rep" || word == ".irp" || word == ".irpc";
}

struct RepeatBody {
  uint32_t lines = 0;
  uint64_t bytes = 0;
  uint64_t instructions = 0;  // at least: those that every round is sure to hold
};

// `text` starts in the line that opens the block.
RepeatBody measure_repeat(std::string_view text) {
  RepeatBody body;
  bool unconditional = true;
  int depth = 1;
  for (size_t end = text.find('\n'); end != std::string_view::npos;) {
    const size_t start = end + 1;
    end = text.find('\n', start);
    const std::string_view line = text.substr(start, end - start);
    const std::string_view word = first_word(without_comment(line));
    depth += opens_repeat(word) ? 1 : word == ".endr" ? -1 : 0;
    if (depth == 0) break;
    unconditional = unconditional && !word.starts_with('.') && !contains(line, "/*");
    body.instructions += unconditional && (word.starts_with("v_") || word.starts_with("s_")) && !contains(line, "=");
    body.bytes += line.size() + 1;
    ++body.lines;
  }
  return body;
}

}  // namespace

bool MacroDirectives::enter(const char* call, Expansions::Body body) {
  if (session_.expansions().depth_at(call) >= kMaxNesting) {
    session_.refuse(call, fmt::format("macros and includes nest deeper than the limit of {}; look for one that calls "
                                      "or includes itself without end",
                                      kMaxNesting));
  } else if (++expansion_count_ > kMaxExpansions) {
    session_.refuse(call, fmt::format("the file makes more than the limit of {} macro calls, repeats and includes; "
                                      "look for a runaway macro",
                                      kMaxExpansions));
  } else {
    session_.expect_buffer(call, body);
  }
  return !session_.failed();
}

void MacroDirectives::replace_token(llvm::AsmToken::TokenKind kind, std::string_view text) {
  session_.parser().Lex();
  session_.parser().getLexer().UnLex(llvm::AsmToken(kind, text));
}

bool MacroDirectives::redirect_call(std::string_view name) {
  const auto found = macros_.find(name);
  if (found == macros_.end()) return false;
  if (enter(name.begin(), found->second.body)) {
    session_.parser().getLexer().UnLex(llvm::AsmToken(llvm::AsmToken::Identifier, found->second.hidden_name));
  }
  return true;
}

Expansions::Body MacroDirectives::body_after(const char* statement) {
  Expansions::Body body = session_.expansions().body_at(statement);
  std::string_view rest = session_.rest_at(statement);
  rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
  ++body.line;
  body.indent = std::min(rest.find_first_not_of(" \t"), rest.size());
  return body;
}

void MacroDirectives::define(const char* statement) {
  const llvm::AsmToken& token = session_.parser().getTok();
  if (token.isNot(llvm::AsmToken::Identifier)) return;
  const std::string name = token.getString().str();
  const Expansions::Body body = body_after(statement);
  const std::string_view hidden(session_.stand_in(name + " ", statement), name.size() + 1);
  macros_[name] = {hidden, body};
  replace_token(llvm::AsmToken::Identifier, hidden);
}

void MacroDirectives::purge() {
  const auto found = macros_.find(std::string_view(session_.parser().getTok().getString()));
  if (found == macros_.end()) return;
  replace_token(llvm::AsmToken::Identifier, found->second.hidden_name);
  macros_.erase(found);
}

void MacroDirectives::repeat(const std::string& directive, std::string_view statement) {
  const RepeatBody size = measure_repeat(session_.rest_at(statement.begin()));
  // For .irp and .irpc, a bound is enough.
  int64_t rounds = static_cast<int64_t>(directive == ".irp" ? operands_of(statement).size() : statement.size());
  if (directive.starts_with(".rep")) rounds = std::max<int64_t>(session_.peek_numbers(1).front().value_or(0), 0);
  const auto refuse = [&](const std::string& limit) {
    session_.refuse(
        statement.begin(),
        fmt::format("{} rounds of this block pass the limit of {}; use a loop, or --iterations", rounds, limit));
  };
  round_count_ += rounds;
  if (round_count_ > kMaxRounds) return refuse(fmt::format("{} rounds in all", kMaxRounds));
  if (rounds * size.instructions > kMaxAssembledInstructions)
    return refuse(fmt::format("{} instructions", kMaxAssembledInstructions));
  if (rounds * size.bytes > kMaxExpandedBytes)
    return refuse(fmt::format("{} MiB of expanded text", kMaxExpandedBytes / kMiB));
  Expansions::Body body = body_after(statement.begin());
  body.period = size.lines;
  body.in_place = true;
  enter(statement.begin(), body);
}

std::optional<std::string> MacroDirectives::resolve_file(std::string_view statement) {
  const llvm::AsmToken& token = session_.parser().getTok();
  try {
    if (token.isNot(llvm::AsmToken::String)) throw InputError("expected a file name in double quotes");
    const std::string& includer = session_.assembly().files[session_.expansions().body_at(statement.begin()).file];
    return find_include(token.getStringContents().str(), includer, session_.request().source.path,
                        session_.request().options);
  } catch (const InputError& error) {
    session_.refuse(token.getLoc().getPointer(), error.message());
    return std::nullopt;
  }
}

void MacroDirectives::replace_file_operand(const std::string& path, const char* statement) {
  const std::string literal = string_literal(path);
  replace_token(llvm::AsmToken::String, {session_.stand_in(literal, statement), literal.size()});
}

// LLVM reads an included file itself, so it is given a copy that lives in memory.
void MacroDirectives::include(std::string_view statement) {
  const std::optional<std::string> path = resolve_file(statement);
  if (!path) return;
  std::string text;
  try {
    Source source = split_source(read_file(*path), *path);
    if (session_.request().source.repaired) {
      remove_colours(source);
      repair_typography(source);
    }
    mark_code(source);
    text = source.joined().append(kSpareLines);
  } catch (const InputError& error) {
    return session_.refuse(statement.begin(), fmt::format("in {}: {}", to_string(error.location()), error.message()));
  }
  close_included_file();
  included_file_ = memfd_create("include", MFD_CLOEXEC);
  if (write(included_file_, text.data(), text.size()) != static_cast<ssize_t>(text.size())) {
    return session_.refuse(statement.begin(), fmt::format("there is no memory to hold '{}'", *path));
  }
  replace_file_operand(fmt::format("/proc/self/fd/{}", included_file_), statement.begin());
  std::vector<std::string>& files = session_.assembly().files;
  const uint32_t file = std::find(files.begin() + 1, files.end(), *path) - files.begin();
  if (file == files.size()) files.push_back(*path);
  enter(statement.begin(), {.file = file});
}

void MacroDirectives::close_included_file() {
  if (included_file_ >= 0) close(included_file_);
}

bool MacroDirectives::watch(const std::string& directive, std::string_view statement) {
  if (directive == ".macro") {
    define(statement.begin());
  } else if (directive == ".purgem") {
    purge();
  } else if (opens_repeat(directive)) {
    repeat(directive, statement);
  } else if (directive == ".include") {
    include(statement);
  } else {
    return is_among(directive, ".endm .endmacro .endr .exitm .altmacro .noaltmacro .end");
  }
  return true;
}

}  // namespace gcnsim::isa::reader
