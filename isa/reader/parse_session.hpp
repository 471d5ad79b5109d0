#pragma once

#include <llvm/MC/MCParser/MCAsmParser.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCStreamer.h>
#include <llvm/MC/MCSymbol.h>
#include <llvm/Support/SourceMgr.h>

#include <optional>
#include <set>

#include "isa/reader/assembly.hpp"
#include "isa/reader/expansions.hpp"
#include "isa/reader/toolchain.hpp"

namespace gcnsim::isa::reader {

// LLVM lexes beyond a statement's end. Spare lines keep it inside the statement's own buffer.
constexpr std::string_view kSpareLines = "\n\n\n\n";

// What one run has shown that the next must do otherwise. The first run of a file has none of it.
struct Hindsight {
  std::optional<Target> target;  // that a directive names
  bool old_symbols = false;      // the file needs .option.machine_version_major and its kin
  // Words such as `V0` that the file never defines, and that are therefore registers and modifiers.
  std::optional<std::set<std::string, std::less<>>> keywords;
};

// One run of LLVM's assembler over a Source, and the means to steer it from inside its callbacks. LLVM is built
// without exceptions, so a callback reports by fail() and returns.
class ParseSession {
 public:
  ParseSession(const AssemblyRequest& request, const Target& candidate, const Hindsight& hindsight);
  ~ParseSession();

  const AssemblyRequest& request() const { return request_; }
  const Hindsight& hindsight() const { return hindsight_; }
  // Asks for another run, and returns what that will know.
  Hindsight& run_again() { return next_run_ ? *next_run_ : next_run_.emplace(hindsight_); }
  const std::optional<Hindsight>& next_run() const { return next_run_; }
  Assembly& assembly() { return assembly_; }
  Toolchain& toolchain() { return toolchain_; }
  llvm::MCContext& context() { return toolchain_.context(); }
  llvm::MCAsmParser& parser() { return *parser_; }
  llvm::MCStreamer& streamer() { return *streamer_; }
  Expansions& expansions();

  // AMDGPU's own parser comes in two kinds: for today's HSA, and for the other ABIs and code object v2.
  llvm::MCTargetAsmParser& hsa_parser() { return *hsa_parser_; }
  // Making this one defines the old assembler's symbols, so it is for what the other has rejected.
  llvm::MCTargetAsmParser& legacy_parser();
  // For the instructions that LLVM has taken from this target. There must be a keeper_for() it.
  llvm::MCTargetAsmParser& keepers_parser();

  // The text from `position` to the end of its buffer, and to the end of its statement.
  std::string_view rest_at(const char* position);
  std::string_view statement_at(const char* position);
  // Makes the lexer go on from `position`.
  void jump_to(const char* position);
  // The values of a directive's first operands, where they are known. Leaves the lexer at the first.
  std::vector<std::optional<int64_t>> peek_numbers(size_t count);
  // A copy of `text` that LLVM may lex, and whose errors are reported at `origin`.
  const char* stand_in(std::string_view text, const char* origin);
  // Says that the statement at `call` will make LLVM open a buffer.
  void expect_buffer(const char* call, Expansions::Body body);

  // Counts a statement against the limits. False if parsing should stop.
  bool begin_statement(const char* position);
  // Notes a statement that is about to emit its bytes.
  Statement& record(Statement::Kind kind, std::string_view text);
  std::optional<int64_t> constant_value(std::string_view symbol);
  bool is_defined(std::string_view symbol);
  bool in_code_section() const;

  struct Problem {
    const char* position = nullptr;
    std::string message;
  };
  // Removes the error that LLVM has found and not yet reported.
  std::optional<Problem> take_problem();
  void fail(const char* position, const std::string& message);
  // As fail(), when no other target could do better.
  void refuse(const char* position, const std::string& message);
  bool failed() const { return failure_.has_value(); }

  // Runs the assembler with `hooks` as its target parser.
  void run(llvm::MCTargetAsmParser& hooks);
  const InputError& failure() const { return *failure_; }
  bool is_final() const { return final_; }
  uint64_t progress() const { return statement_count_; }

 private:
  struct SideParser {
    std::unique_ptr<llvm::MCSubtargetInfo> subtarget;
    std::unique_ptr<llvm::MCTargetAsmParser> parser;
  };

  llvm::MCTargetAsmParser& side_parser(SideParser& side, const Target& target, const char* triple);
  void define(llvm::StringRef symbol, int64_t value);
  std::string_view first_undefined(std::string_view text);
  void report(const llvm::SMDiagnostic& diagnostic);
  void set_failure(const char* position, const std::string& message);
  void locate_statements();
  bool lacks_old_symbols();

  const AssemblyRequest& request_;
  const Hindsight& hindsight_;
  std::optional<Hindsight> next_run_;
  Assembly assembly_;
  std::string text_;
  llvm::SourceMgr sources_;
  Expansions expansions_;
  Toolchain toolchain_;
  llvm::SmallString<0> object_;
  llvm::raw_svector_ostream object_stream_{object_};
  std::unique_ptr<llvm::MCStreamer> streamer_;
  std::unique_ptr<llvm::MCAsmParser> parser_;
  std::unique_ptr<llvm::MCTargetAsmParser> hsa_parser_;
  SideParser legacy_;
  SideParser keeper_;

  std::vector<std::pair<size_t, llvm::MCSymbol*>> marks_;  // a statement's index, and a label where it starts
  unsigned expected_buffer_ = 0;
  const char* statement_ = nullptr;
  uint64_t statement_count_ = 0;
  uint64_t expanded_bytes_ = 0;
  std::optional<InputError> failure_;
  bool final_ = false;
};

}  // namespace gcnsim::isa::reader
