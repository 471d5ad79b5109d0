#pragma once

#include <map>
#include <string>
#include <vector>

#include "isa/reader/parse_session.hpp"

namespace gcnsim::isa::reader {

// Watches macros, repeat blocks and includes, which LLVM then carries out: notes where each expansion comes from,
// and refuses one that would pass a limit before LLVM builds it.
class MacroDirectives {
 public:
  explicit MacroDirectives(ParseSession& session) : session_(session) {}
  MacroDirectives(const MacroDirectives&) = delete;
  MacroDirectives& operator=(const MacroDirectives&) = delete;
  ~MacroDirectives() { close_included_file(); }

  // If `name` is a macro, hands the call back to LLVM as the next statement.
  bool redirect_call(std::string_view name);
  // False if the directive is none of ours. The lexer is at its first operand, and is left there.
  bool watch(const std::string& directive, std::string_view statement);
  // Finds the file of an .include or .incbin, or fails.
  std::optional<std::string> resolve_file(std::string_view statement);
  // Makes LLVM see `path` as the directive's file.
  void replace_file_operand(const std::string& path, const char* statement);

 private:
  struct Macro {
    std::string_view hidden_name;
    Expansions::Body body;
  };

  bool enter(const char* call, Expansions::Body body);
  void replace_token(llvm::AsmToken::TokenKind kind, std::string_view text);
  Expansions::Body body_after(const char* statement);
  void define(const char* statement);
  void purge();
  void repeat(const std::string& directive, std::string_view statement);
  void include(std::string_view statement);
  void close_included_file();

  ParseSession& session_;
  std::map<std::string, Macro, std::less<>> macros_;
  uint64_t expansion_count_ = 0;
  uint64_t round_count_ = 0;
  int included_file_ = -1;
};

}  // namespace gcnsim::isa::reader
