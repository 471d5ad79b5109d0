#pragma once

#include <llvm/MC/MCInst.h>

#include <optional>
#include <span>

#include "isa/reader/parse_session.hpp"

namespace gcnsim::isa::reader {

// Assembles one instruction at a time: as written if LLVM takes it, or else as the spelling that it must have meant.
class InstructionParser {
 public:
  explicit InstructionParser(ParseSession& session);
  ~InstructionParser();

  // Emits and records the instruction at `position`, and leaves the lexer at the end of its statement.
  void assemble(const char* position, llvm::MCTargetAsmParser& target_parser);
  // At the end of the file: asks for another run if a word was wrongly taken for a symbol, or for a register.
  void finish();

 private:
  class Catcher;
  struct Attempt {
    std::optional<llvm::MCInst> instruction;
    std::string spelling;  // if not as written
    ParseSession::Problem problem;
  };

  Attempt parse(const char* position);
  Attempt parse_instead(const std::string& spelling, const char* origin);
  Attempt parse_with_repairs(std::string_view text);
  Attempt parse_as_keeper(const std::string& text, const char* origin);
  void settle_forced_literals(Attempt& attempt, std::string_view text);
  void match_encoding(Attempt& attempt, std::string_view text, std::span<const uint32_t> listed);
  std::vector<uint32_t> encode(const llvm::MCInst& instruction);
  void emit(const Attempt& attempt, std::string_view text);

  ParseSession& session_;
  llvm::MCTargetAsmParser* target_parser_ = nullptr;
  std::unique_ptr<Catcher> catcher_;
  uint64_t count_ = 0;
  std::set<std::string, std::less<>> taken_as_symbols_;
  std::set<std::string, std::less<>> taken_as_keywords_;
};

}  // namespace gcnsim::isa::reader
