// Drives LLVM's assembler. Its generic parser asks a target parser about every label, assignment, directive and
// instruction; ours stands in that place, records each statement, and passes the work on to AMDGPU's own.

#include <fmt/format.h>
#include <llvm/MC/MCParser/AsmLexer.h>
#include <llvm/MC/MCSection.h>

#include <filesystem>

#include "isa/reader/instruction_parser.hpp"
#include "isa/reader/kernel_directives.hpp"
#include "isa/reader/limits.hpp"
#include "isa/reader/macro_directives.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

bool is_alignment(std::string_view directive) {
  return directive == ".align" || directive.starts_with(".p2align") || directive.starts_with(".balign");
}

class StatementHooks : public llvm::MCTargetAsmParser {
 public:
  explicit StatementHooks(ParseSession& session)
      : MCTargetAsmParser(session.toolchain().options(), session.toolchain().subtarget(), Toolchain::instructions()),
        session_(session),
        instructions_(session),
        macros_(session),
        kernels_(session) {}

  void onBeginOfFile() override { session_.hsa_parser().onBeginOfFile(); }
  void onEndOfFile() override {
    classify_assignment();
    instructions_.finish();
    kernels_.finish();
  }

  bool isLabel(llvm::AsmToken& name) override {
    const char* position = name.getLoc().getPointer();
    if (!begin(position)) return false;
    if (wants_directives()) {
      session_.record(Statement::Kind::label, {position, getTok().getEndLoc().getPointer()}).name =
          name.is(llvm::AsmToken::Integer) ? "" : name.getIdentifier();
    }
    return true;
  }

  bool equalIsAsmAssignment() override {
    const char* equals = getTok().getLoc().getPointer();
    const std::string_view before = trim({session_.expansions().buffer_at(equals).begin(), equals});
    const char* start = std::find_if_not(before.rbegin(), before.rend(), is_symbol_character).base();
    if (!begin(start)) return false;
    assignment({start, before.end()}, session_.statement_at(start));
    return true;
  }

  bool parseInstruction(llvm::ParseInstructionInfo&, llvm::StringRef, llvm::AsmToken name,
                        llvm::OperandVector&) override {
    const char* position = name.getLoc().getPointer();
    if (begin(position) && !macros_.redirect_call(name.getString())) {
      instructions_.assemble(position, kernels_.instruction_parser());
    }
    return session_.failed();
  }

  llvm::ParseStatus parseDirective(llvm::AsmToken name) override {
    const bool done = begin(name.getLoc().getPointer()) && (macros_.redirect_call(name.getString()) || directive(name));
    if (session_.failed()) return llvm::ParseStatus::Failure;
    return done ? llvm::ParseStatus::Success : session_.hsa_parser().parseDirective(name);
  }

  bool parsePrimaryExpr(const llvm::MCExpr*& result, llvm::SMLoc& end) override {
    return session_.hsa_parser().parsePrimaryExpr(result, end);
  }
  bool parseRegister(llvm::MCRegister& reg, llvm::SMLoc& start, llvm::SMLoc& end) override {
    return session_.hsa_parser().parseRegister(reg, start, end);
  }
  llvm::ParseStatus tryParseRegister(llvm::MCRegister& reg, llvm::SMLoc& start, llvm::SMLoc& end) override {
    return session_.hsa_parser().tryParseRegister(reg, start, end);
  }

  // The parseInstruction above does all the work of these.
  bool parseInstruction(llvm::ParseInstructionInfo&, llvm::StringRef, llvm::SMLoc, llvm::OperandVector&) override {
    return true;
  }
  bool matchAndEmitInstruction(llvm::SMLoc, unsigned&, llvm::OperandVector&, llvm::MCStreamer&, uint64_t&,
                               bool) override {
    return false;
  }
  void convertToMapAndConstraints(unsigned, const llvm::OperandVector&) override {}

 private:
  bool begin(const char* position) {
    classify_assignment();
    return session_.begin_statement(position);
  }

  bool wants_directives() const { return session_.request().for_listing || session_.in_code_section(); }

  void assignment(std::string_view symbol, std::string_view statement) {
    if (!session_.request().for_listing) return;
    const llvm::MCSymbol* known = session_.context().lookupSymbol(llvm::StringRef(symbol));
    const bool used_ahead = known != nullptr && !known->isVariable();
    session_.record(Statement::Kind::directive, statement).name = symbol;
    assigning_ = !used_ahead && !symbol.starts_with(".amdgcn.");
  }

  // Whether a symbol is a plain number shows only once LLVM has assigned it.
  void classify_assignment() {
    if (!std::exchange(assigning_, false)) return;
    std::vector<Statement>& statements = session_.assembly().statements;
    if (!session_.constant_value(statements.back().name)) return;
    Statement& statement = statements.back();
    statement.facts.kind = Statement::Kind::constant;
    if (!statement.facts.top_level)
      statement = {.facts = statement.facts, .name = statement.name, .places = {statement.places[0]}};
  }

  // True if nothing is left for LLVM to do.
  bool directive(const llvm::AsmToken& token) {
    const std::string name = token.getString().lower();
    const std::string_view statement = session_.statement_at(token.getLoc().getPointer());
    if (macros_.watch(name, statement)) return false;
    if (kernels_.carry_out(name, statement)) return true;
    if (name == ".print" || name == ".warning") {
      session_.jump_to(statement.end());
      return true;
    }
    if (name == ".set" || name == ".equ" || name == ".equiv") {
      assignment(getTok().getString(), statement);
    } else if (name == ".incbin") {
      include_bytes(statement);
    } else {
      count_data(name, statement);
      if (wants_directives())
        session_.record(is_alignment(name) ? Statement::Kind::alignment : Statement::Kind::directive, statement);
    }
    return false;
  }

  void include_bytes(std::string_view statement) {
    const std::optional<std::string> path = macros_.resolve_file(statement);
    if (!path) return;
    if (auto& files = session_.assembly().files; std::ranges::count(files, *path) == 0) files.push_back(*path);
    std::error_code ignored;
    const std::string absolute = std::filesystem::absolute(*path, ignored);
    const std::string_view rest(getTok().getEndLoc().getPointer(), statement.end());
    Statement& recorded = session_.record(Statement::Kind::directive, statement);
    recorded.facts.repaired = true;
    recorded.name = fmt::format(".incbin {}{}", string_literal(absolute), rest);
    macros_.replace_file_operand(absolute, statement.begin());
    add_data(statement, static_cast<double>(std::filesystem::file_size(absolute, ignored)));
  }

  // The directives whose output may be far larger than their text.
  void count_data(const std::string& name, std::string_view statement) {
    const bool is_block = name.starts_with(".dcb") || name == ".ds" || name.starts_with(".ds.");
    const bool is_power = name.starts_with(".p2align");
    if (!is_block && !is_alignment(name) && !is_among(name, ".fill .zero .space .skip .org")) return;
    const auto numbers = session_.peek_numbers(name == ".fill" ? 2 : 1);
    const double count = static_cast<double>(std::max<int64_t>(numbers[0].value_or(0), 0));
    const int64_t unit = name == ".fill" ? std::clamp<int64_t>(numbers[1].value_or(1), 1, 8) : is_block ? 8 : 1;
    const double bytes = is_power ? std::exp2(count) : count * static_cast<double>(unit);
    if (name != ".fill" && !is_block && session_.streamer().getCurrentSectionOnly()->isBssSection()) return;
    if (name != ".org" || bytes > kMaxDataBytes) add_data(statement, bytes);
  }

  void add_data(std::string_view statement, double bytes) {
    data_bytes_ += bytes;
    if (data_bytes_ <= kMaxDataBytes) return;
    session_.refuse(statement.begin(), fmt::format("the file's data passes the limit of {} MiB; pass large buffers as "
                                                   "arguments in a launch file",
                                                   kMaxDataBytes / kMiB));
  }

  ParseSession& session_;
  InstructionParser instructions_;
  MacroDirectives macros_;
  KernelDirectives kernels_;
  bool assigning_ = false;
  double data_bytes_ = 0;  // not an integer, which a hostile count could overflow
};

}  // namespace

InputError error_in_expansion(std::span<const Location> outermost_first, const std::string& message) {
  constexpr size_t kMostShown = 8;
  std::string text = message;
  const size_t steps = outermost_first.size() - 1;
  for (size_t i = steps; i-- > 0;) {
    if (steps - i >= kMostShown && i != 0) continue;
    text += fmt::format("\n{}: note: expanded from here", to_string(outermost_first[i]));
  }
  return {outermost_first.back(), text};
}

Assembly assemble(const AssemblyRequest& request) {
  std::optional<Assembly> best;
  std::optional<InputError> failure;
  uint64_t furthest = 0;
  for (uint32_t index = 0; index < request.candidates.size() && (!best || best->mismatches != 0); ++index) {
    for (std::optional<Hindsight> next = Hindsight{}; next;) {
      const Hindsight hindsight = *next;
      ParseSession session(request, request.candidates[index], hindsight);
      StatementHooks hooks(session);
      session.run(hooks);
      session.assembly().target = index;
      next = session.next_run();
      if (next && (!session.failed() || next->target.has_value() != hindsight.target.has_value())) continue;
      if (!session.failed()) {
        if (!best || session.assembly().mismatches < best->mismatches) best = std::move(session.assembly());
      } else if (session.is_final() || (hindsight.target && !next)) {
        throw InputError(session.failure());
      } else if (!failure || session.progress() > furthest) {
        failure = session.failure();
        furthest = session.progress();
      }
    }
  }
  if (!best) throw InputError(*failure);
  return std::move(*best);
}

}  // namespace gcnsim::isa::reader
