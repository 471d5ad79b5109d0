#include "isa/reader/parse_session.hpp"

#include <fmt/format.h>
#include <llvm/MC/MCAsmBackend.h>
#include <llvm/MC/MCAssembler.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCObjectStreamer.h>
#include <llvm/MC/MCObjectWriter.h>
#include <llvm/MC/MCParser/AsmLexer.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>

#include <array>
#include <ranges>

#include "isa/reader/limits.hpp"
#include "isa/reader/retired.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

// LLVM's commonest messages that leave the user guessing. `text` starts where the error is.
std::string with_way_out(const std::string& message, std::string_view text, std::string_view undefined) {
  if (message == "unknown directive") {
    return fmt::format("unknown directive '{}'; check its spelling, or include the file that defines it as a macro",
                       first_word(text).substr(0, 80));
  }
  // This is how LLVM reports a count that it cannot evaluate.
  if (message.starts_with("unexpected token in '.rep"))
    return with_way_out("expected absolute expression", text, undefined);
  if (message == "expected absolute expression" && !undefined.empty()) {
    return fmt::format("{0}, and '{1}' has no value here; define it before this line, or with --defsym {1}=VALUE",
                       message, undefined);
  }
  if (message == "expected absolute expression")
    return message + "; define its symbols before this line, or with --defsym";
  if (message.starts_with("undefined label")) return message + "; check its spelling and case";
  if (message == "unexpected token at start of statement")
    return message + "; if this is not assembly, start the line with ';'";
  return message;
}

// What LLVM defines for every ABI but today's HSA, and defined for code object v2.
constexpr auto kOldSymbols = std::to_array<std::string_view>(
    {".option.machine_version_major", ".option.machine_version_minor", ".option.machine_version_stepping",
     ".kernel.sgpr_count", ".kernel.vgpr_count", ".kernel.agpr_count"});

struct PendingErrorAccess : llvm::MCAsmParser {
  static constexpr auto kMember = &PendingErrorAccess::PendingErrors;
};

}  // namespace

ParseSession::ParseSession(const AssemblyRequest& request, const Target& candidate, const Hindsight& hindsight)
    : request_(request),
      hindsight_(hindsight),
      assembly_{.stated_target = hindsight.target, .files = {request.source.path}},
      text_(request.source.joined().append(kSpareLines)),
      expansions_(request.source, text_),
      toolchain_(hindsight.target.value_or(candidate), &sources_) {
  sources_.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text_), {});
  sources_.setDiagHandler(
      [](const llvm::SMDiagnostic& diagnostic, void* self) { static_cast<ParseSession*>(self)->report(diagnostic); },
      this);
  context().setDiagnosticHandler([this](const llvm::SMDiagnostic& diagnostic, auto&&...) { report(diagnostic); });

  const llvm::Target& amdgpu = Toolchain::amdgpu();
  const llvm::MCSubtargetInfo& subtarget = toolchain_.subtarget();
  const llvm::MCInstrInfo& instructions = Toolchain::instructions();
  std::unique_ptr<llvm::MCAsmBackend> backend(
      amdgpu.createMCAsmBackend(subtarget, *context().getRegisterInfo(), toolchain_.options()));
  std::unique_ptr<llvm::MCObjectWriter> writer = backend->createObjectWriter(object_stream_);
  streamer_.reset(amdgpu.createMCObjectStreamer(
      subtarget.getTargetTriple(), context(), std::move(backend), std::move(writer),
      std::unique_ptr<llvm::MCCodeEmitter>(amdgpu.createMCCodeEmitter(instructions, context())), subtarget));
  parser_.reset(llvm::createMCAsmParser(sources_, context(), *streamer_, *context().getAsmInfo()));
  hsa_parser_.reset(amdgpu.createMCAsmParser(subtarget, *parser_, instructions, toolchain_.options()));
  if (hindsight.old_symbols) legacy_parser();
  if (const auto stepping = dropped_stepping(toolchain_.target())) define(".amdgcn.gfx_generation_stepping", *stepping);
  for (const auto& [name, value] : request.options.symbols) define(name, value);
}

ParseSession::~ParseSession() = default;

void ParseSession::define(llvm::StringRef symbol, int64_t value) {
  context().getOrCreateSymbol(symbol)->setVariableValue(llvm::MCConstantExpr::create(value, context()));
  context().getOrCreateSymbol(symbol)->setRedefinable(true);
}

// A new parser sets the predefined symbols, so those that have values get them back.
llvm::MCTargetAsmParser& ParseSession::side_parser(SideParser& side, const Target& target, const char* triple) {
  if (side.parser) return *side.parser;
  std::vector<std::pair<llvm::MCSymbol*, const llvm::MCExpr*>> own_values;
  for (const auto& entry : context().getSymbols()) {
    llvm::MCSymbol* symbol = entry.getValue().Symbol;
    if (symbol != nullptr && symbol->isVariable()) own_values.emplace_back(symbol, symbol->getVariableValue());
  }
  side.subtarget = Toolchain::make_subtarget(target, triple);
  side.parser.reset(Toolchain::amdgpu().createMCAsmParser(*side.subtarget, *parser_, Toolchain::instructions(),
                                                          toolchain_.options()));
  if (const auto stepping = dropped_stepping(target)) define(".option.machine_version_stepping", *stepping);
  for (const auto& [symbol, value] : own_values) symbol->setVariableValue(value);
  return *side.parser;
}

llvm::MCTargetAsmParser& ParseSession::legacy_parser() {
  return side_parser(legacy_, toolchain_.target(), "amdgcn-amd-amdpal");
}

llvm::MCTargetAsmParser& ParseSession::keepers_parser() {
  return side_parser(keeper_, *keeper_for(toolchain_.target()), "amdgcn-amd-amdhsa");
}

Expansions& ParseSession::expansions() {
  if (expansions_.is_expecting() && sources_.getNumBuffers() >= expected_buffer_) {
    const llvm::StringRef buffer = sources_.getMemoryBuffer(expected_buffer_)->getBuffer();
    expanded_bytes_ += buffer.size();
    expansions_.open(buffer);
  }
  return expansions_;
}

void ParseSession::expect_buffer(const char* call, Expansions::Body body) {
  expansions().expect(call, body);
  expected_buffer_ = sources_.getNumBuffers() + 1;
}

std::string_view ParseSession::rest_at(const char* position) {
  return {position, expansions().buffer_at(position).end()};
}

std::string_view ParseSession::statement_at(const char* position) { return without_comment(rest_at(position)); }

void ParseSession::jump_to(const char* position) {
  auto& lexer = static_cast<llvm::AsmLexer&>(parser_->getLexer());
  // At the preprocessor's `# 12 "file"` the lexer has queued the number and the name, which would outlast the jump.
  if (lexer.is(llvm::AsmToken::HashDirective)) {
    lexer.Lex();
    lexer.Lex();
  }
  lexer.setBuffer(expansions().buffer_at(position), position);
  parser_->Lex();
}

std::vector<std::optional<int64_t>> ParseSession::peek_numbers(size_t count) {
  std::vector<std::optional<int64_t>> numbers(count);
  if (parser_->getTok().is(llvm::AsmToken::EndOfStatement)) return numbers;
  const char* first = parser_->getTok().getLoc().getPointer();
  for (auto& number : numbers) {
    const llvm::MCExpr* expression = nullptr;
    int64_t value = 0;
    if (parser_->parseExpression(expression)) break;
    if (expression->evaluateAsAbsolute(value, streamer_->getAssemblerPtr())) number = value;
    if (!parser_->parseOptionalToken(llvm::AsmToken::Comma)) break;
  }
  parser_->clearPendingErrors();
  jump_to(first);
  return numbers;
}

const char* ParseSession::stand_in(std::string_view text, const char* origin) {
  Expansions::Body body = expansions().body_at(origin);
  body.in_place = true;
  expect_buffer(origin, body);
  sources_.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(fmt::format("{}\n{}", text, kSpareLines)), {});
  expansions();
  return sources_.getMemoryBuffer(expected_buffer_)->getBufferStart();
}

bool ParseSession::begin_statement(const char* position) {
  statement_ = position;
  const Source& source = request_.source;
  const uint32_t line = expansions().source_line_at(position);
  if (request_.current_line != nullptr && line < source.lines.size())
    *request_.current_line = source.lines[line].number;
  if (++statement_count_ > kMaxStatements) {
    refuse(position, fmt::format("the file expands to more than the limit of {} statements; look for a runaway macro",
                                 kMaxStatements));
  } else if (expanded_bytes_ > kMaxExpandedBytes) {
    refuse(position,
           fmt::format("macros and includes expand to more than the limit of {} MiB; look for a runaway macro",
                       kMaxExpandedBytes / kMiB));
  } else if (failed()) {
    fail(position, "");
  }
  return !failed();
}

bool ParseSession::is_defined(std::string_view symbol) {
  const llvm::MCSymbol* found = context().lookupSymbol(llvm::StringRef(symbol));
  return found != nullptr && (found->isVariable() || found->isCommon() || found->isDefined());
}

bool ParseSession::in_code_section() const { return streamer_->getCurrentSectionOnly()->isText(); }

std::optional<int64_t> ParseSession::constant_value(std::string_view symbol) {
  const llvm::MCSymbol* found = context().lookupSymbol(llvm::StringRef(symbol));
  if (found == nullptr || !found->isVariable()) return std::nullopt;
  const auto* constant = llvm::dyn_cast<llvm::MCConstantExpr>(found->getVariableValue());
  return constant != nullptr ? std::optional(constant->getValue()) : std::nullopt;
}

Statement& ParseSession::record(Statement::Kind kind, std::string_view text) {
  const char* position = text.begin();
  Statement statement{.text = std::string(text), .places = expansions().places_at(position)};
  statement.facts = {.kind = kind,
                     .top_level = expansions_.depth_at(position) == 0,
                     .line = expansions_.source_line_at(position),
                     .column = statement.places.back().column - 1};
  if (request_.for_listing && kind != Statement::Kind::label && kind != Statement::Kind::metadata) {
    for (const std::string_view word : words_in(text)) {
      if (const auto value = constant_value(word)) statement.bindings.push_back({std::string(word), *value});
    }
  }
  if (in_code_section() || kind == Statement::Kind::instruction) {
    marks_.emplace_back(assembly_.statements.size(), context().createTempSymbol());
    streamer_->emitLabel(marks_.back().second);
  }
  return assembly_.statements.emplace_back(std::move(statement));
}

std::optional<ParseSession::Problem> ParseSession::take_problem() {
  if (!parser_->hasPendingError()) return std::nullopt;
  const auto& first = ((*parser_).*PendingErrorAccess::kMember).front();
  Problem problem{first.Loc.getPointer(), std::string(first.Msg)};
  parser_->clearPendingErrors();
  return problem;
}

void ParseSession::set_failure(const char* position, const std::string& message) {
  if (failed()) return;
  std::vector<Location> way{{request_.source.path}};
  if (position != nullptr) {
    way.clear();
    for (const Place& place : expansions().places_at(position)) way.push_back(assembly_.location(place));
  }
  failure_ = error_in_expansion(way, message);
}

void ParseSession::fail(const char* position, const std::string& message) {
  set_failure(position, message);
  // An error keeps LLVM from laying out the object, and an end of file keeps it from parsing on.
  parser_->Error(llvm::SMLoc::getFromPointer(text_.data()), message);
  parser_->getLexer().UnLex(llvm::AsmToken(llvm::AsmToken::Eof, llvm::StringRef(text_.data(), 0)));
}

void ParseSession::refuse(const char* position, const std::string& message) {
  final_ = final_ || !failed();
  fail(position, message);
}

// Also through the symbols that others are set to.
std::string_view ParseSession::first_undefined(std::string_view text) {
  constexpr int kMostSteps = 1000;
  std::vector<const llvm::MCExpr*> pending;
  for (const std::string_view word : words_in(text) | std::views::reverse) {
    if (const llvm::MCSymbol* symbol = context().lookupSymbol(llvm::StringRef(word)))
      pending.push_back(llvm::MCSymbolRefExpr::create(symbol, context()));
  }
  for (int step = 0; step < kMostSteps && !pending.empty(); ++step) {
    const llvm::MCExpr* expression = pending.back();
    pending.pop_back();
    if (const auto* binary = llvm::dyn_cast<llvm::MCBinaryExpr>(expression)) {
      pending.insert(pending.end(), {binary->getRHS(), binary->getLHS()});
    } else if (const auto* unary = llvm::dyn_cast<llvm::MCUnaryExpr>(expression)) {
      pending.push_back(unary->getSubExpr());
    } else if (const auto* reference = llvm::dyn_cast<llvm::MCSymbolRefExpr>(expression)) {
      const llvm::MCSymbol& symbol = reference->getSymbol();
      if (!is_defined(symbol.getName())) return symbol.getName();
      if (symbol.isVariable()) pending.push_back(symbol.getVariableValue());
    }
  }
  return {};
}

void ParseSession::report(const llvm::SMDiagnostic& diagnostic) {
  if (diagnostic.getKind() != llvm::SourceMgr::DK_Error) return;
  const char* position = diagnostic.getLoc().getPointer();
  const std::string_view text = position != nullptr ? statement_at(position) : "";
  set_failure(position, with_way_out(diagnostic.getMessage().str(), text, first_undefined(text)));
}

void ParseSession::locate_statements() {
  const llvm::MCAssembler& assembler = static_cast<llvm::MCObjectStreamer&>(*streamer_).getAssembler();
  for (const auto& [index, mark] : marks_) {
    Statement::Facts& facts = assembly_.statements[index].facts;
    facts.section = mark->getSection().getOrdinal();  // the ELF writer leaves the section's index there
    facts.offset = assembler.getSymbolOffset(*mark);
  }
}

// Whether one of them was used and never defined, or the file failed and names one, perhaps in an .ifndef.
bool ParseSession::lacks_old_symbols() {
  return std::ranges::any_of(kOldSymbols, [&](std::string_view name) {
    if (is_defined(name)) return false;
    bool named = context().lookupSymbol(llvm::StringRef(name)) != nullptr;
    for (unsigned id = 1; failed() && !named && id <= sources_.getNumBuffers(); ++id)
      named = sources_.getMemoryBuffer(id)->getBuffer().contains(name);
    return named;
  });
}

void ParseSession::run(llvm::MCTargetAsmParser& hooks) {
  parser_->setTargetParser(hooks);
  if (parser_->Run(false)) set_failure(statement_, "LLVM's assembler rejects the file");
  if (!hindsight_.old_symbols && !final_ && !next_run_ && lacks_old_symbols()) run_again().old_symbols = true;
  if (failed()) return;
  locate_statements();
  assembly_.object = std::string(object_);
}

}  // namespace gcnsim::isa::reader
