#include "isa/reader/instruction_parser.hpp"

#include <fmt/format.h>
#include <llvm/MC/MCAssembler.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCObjectStreamer.h>
#include <llvm/MC/MCParser/AsmLexer.h>

#include <cstring>

#include "isa/decode.hpp"
#include "isa/reader/limits.hpp"
#include "isa/reader/repairs.hpp"
#include "isa/reader/retired.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

bool is_symbolic(const llvm::MCInst& instruction) {
  // lit() is an expression of the target's own kind.
  return std::ranges::any_of(instruction, [](const llvm::MCOperand& operand) {
    int64_t value = 0;
    return operand.isExpr() &&
           (operand.getExpr()->getKind() != llvm::MCExpr::Target || !operand.getExpr()->evaluateAsAbsolute(value));
  });
}

// LLVM's messages name the cause; this adds the way out.
std::string explained(const std::string& message, std::string_view text, const Target& target) {
  if (contains(message, "not supported on this GPU")) {
    return fmt::format("{}: {} has no such form of '{}'; choose the GPU that the code is for with --gpu", message,
                       target.processor, first_word(text));
  }
  if (message == "invalid instruction") {
    return fmt::format(
        "'{}' is not an instruction, directive or macro; check its spelling, or start a comment with ';'",
        first_word(text).substr(0, 80));
  }
  if (contains(message, "did you mean")) return message;
  return fmt::format("{} in '{}' for {}; correct it, or choose another target with --gpu", message, text.substr(0, 200),
                     target.processor);
}

}  // namespace

// Takes the instruction that LLVM's target parser has matched, so that it can be looked at before it is emitted.
class InstructionParser::Catcher : public llvm::MCStreamer {
 public:
  explicit Catcher(llvm::MCContext& context) : MCStreamer(context) {}
  void emitInstruction(const llvm::MCInst& instruction, const llvm::MCSubtargetInfo&) override { caught = instruction; }
  bool emitSymbolAttribute(llvm::MCSymbol*, llvm::MCSymbolAttr) override { return true; }
  void emitCommonSymbol(llvm::MCSymbol*, uint64_t, llvm::Align) override {}
  void emitZerofill(llvm::MCSection*, llvm::MCSymbol*, uint64_t, llvm::Align, llvm::SMLoc) override {}

  std::optional<llvm::MCInst> caught;
};

InstructionParser::InstructionParser(ParseSession& session)
    : session_(session), catcher_(std::make_unique<Catcher>(session.context())) {}

InstructionParser::~InstructionParser() = default;

InstructionParser::Attempt InstructionParser::parse(const char* position) {
  session_.jump_to(position);
  const std::string mnemonic = session_.parser().getTok().getString().lower();
  session_.parser().Lex();
  const llvm::SMLoc location = llvm::SMLoc::getFromPointer(position);
  llvm::ParseInstructionInfo info;
  llvm::SmallVector<std::unique_ptr<llvm::MCParsedAsmOperand>, 8> operands;
  unsigned opcode = 0;
  uint64_t details = 0;
  catcher_->caught.reset();
  if (!target_parser_->parseInstruction(info, mnemonic, location, operands) && !session_.parser().hasPendingError()) {
    target_parser_->matchAndEmitInstruction(location, opcode, operands, *catcher_, details, false);
  }
  const auto problem = session_.take_problem();
  if (problem || !catcher_->caught)
    return {.problem = problem.value_or(ParseSession::Problem{position, "invalid operand"})};
  return {.instruction = std::move(catcher_->caught)};
}

InstructionParser::Attempt InstructionParser::parse_instead(const std::string& spelling, const char* origin) {
  const char* copy = session_.stand_in(spelling, origin);
  Attempt attempt = parse(copy);
  attempt.spelling = spelling;
  if (attempt.problem.position != nullptr) {
    const auto length = static_cast<ptrdiff_t>(session_.statement_at(origin).size());
    attempt.problem.position = origin + std::clamp<ptrdiff_t>(attempt.problem.position - copy, 0, length);
  }
  return attempt;
}

InstructionParser::Attempt InstructionParser::parse_with_repairs(std::string_view text) {
  const auto& keywords = session_.hindsight().keywords;
  std::vector<std::string_view> doubtful;
  const std::string lower = with_lower_case_keywords(text, [&](std::string_view word) {
    if (keywords) return !keywords->contains(word);
    if (session_.is_defined(word)) return true;
    doubtful.push_back(word);
    return false;
  });
  Attempt first = keywords && lower != text ? Attempt{} : parse(text.begin());
  for (const std::string_view word : doubtful)
    (first.instruction ? taken_as_symbols_ : taken_as_keywords_).emplace(word);
  if (!first.instruction && lower != text) first = parse_instead(lower, text.begin());
  if (first.instruction) return first;
  for (const std::string& spelling : respellings(lower)) {
    if (Attempt next = parse_instead(spelling, text.begin()); next.instruction) return next;
  }
  if (!is_lost(lower, session_.toolchain().target())) return first;
  Attempt kept = parse_as_keeper(lower, text.begin());
  return kept.instruction ? kept : first;
}

InstructionParser::Attempt InstructionParser::parse_as_keeper(const std::string& text, const char* origin) {
  llvm::MCTargetAsmParser* own = std::exchange(target_parser_, &session_.keepers_parser());
  Attempt attempt = parse_instead(with_keepers_modifiers(text), origin);
  target_parser_ = own;
  attempt.spelling.clear();
  return attempt;
}

// lit() turns an inline constant into a literal. Where that gives another value, or has no room, it is left out.
void InstructionParser::settle_forced_literals(Attempt& attempt, std::string_view text) {
  const std::optional<std::string> spelling = drop_forced_literals(attempt.spelling.empty() ? text : attempt.spelling);
  if (!spelling) return;
  Attempt plain = parse_instead(*spelling, text.begin());
  if (!plain.instruction) return;
  const auto constants = [&](const llvm::MCInst& instruction) {
    Toolchain& toolchain = session_.toolchain();
    const Instruction decoded =
        decode(toolchain.target(), first_word(toolchain.print(instruction)), encode(instruction));
    std::vector<uint64_t> values;
    values.reserve(decoded.src.size());
    for (const Operand& source : decoded.src) values.push_back(source.value);
    return values;
  };
  try {
    if (attempt.instruction && constants(*attempt.instruction) == constants(*plain.instruction)) return;
  } catch (const InputError&) {
    return;  // the reader will meet the same error, and knows where to report it
  }
  attempt = std::move(plain);
}

// Whether `V0` is a symbol is known only at the end, since a symbol may be defined after its use.
void InstructionParser::finish() {
  const auto is_defined = [&](const std::string& word) { return session_.is_defined(word); };
  if (std::ranges::all_of(taken_as_symbols_, is_defined) && std::ranges::none_of(taken_as_keywords_, is_defined))
    return;
  taken_as_keywords_.merge(taken_as_symbols_);
  std::erase_if(taken_as_keywords_, is_defined);
  session_.run_again().keywords = std::move(taken_as_keywords_);
}

std::vector<uint32_t> InstructionParser::encode(const llvm::MCInst& instruction) {
  llvm::SmallVector<char, 16> bytes;
  llvm::SmallVector<llvm::MCFixup, 2> fixups;
  static_cast<llvm::MCObjectStreamer&>(session_.streamer())
      .getAssembler()
      .getEmitter()
      .encodeInstruction(instruction, bytes, fixups, session_.toolchain().subtarget());
  std::vector<uint32_t> words(bytes.size() / 4);
  std::memcpy(words.data(), bytes.data(), words.size() * 4);
  return words;
}

// The text decides, since it may have been edited. A listing's encoding column settles the size where the text does
// not, rescues spellings that LLVM does not know, and counts against the targets that number their opcodes otherwise.
void InstructionParser::match_encoding(Attempt& attempt, std::string_view text, std::span<const uint32_t> listed) {
  const auto is_listed = [&](const Attempt& candidate) {
    if (!candidate.instruction) return false;
    const std::vector<uint32_t> words = encode(*candidate.instruction);
    return is_symbolic(*candidate.instruction) ? words[0] >> 16 == listed[0] >> 16 : std::ranges::equal(words, listed);
  };
  const bool is_listing = session_.request().source.translated;
  // What LLVM rejects is no valid assembly, and is read again as a listing.
  if (!is_listing && !attempt.spelling.empty()) attempt = {.problem = {text.begin(), "invalid operand"}};
  if (is_listed(attempt) || (!is_listing && !attempt.instruction)) return;
  if (!is_listing && encode(*attempt.instruction).size() != listed.size()) ++session_.assembly().resized;

  const bool is_vop3 = listed.size() == 2 && listed[0] >> 26 == 0x34;
  if (attempt.instruction && is_vop3 && encode(*attempt.instruction)[0] >> 26 != 0x34) {
    const std::string written(attempt.spelling.empty() ? text : attempt.spelling);
    Attempt wide =
        parse_instead(fmt::format("{}_e64 {}", base_mnemonic(written), after_first_word(written)), text.begin());
    const bool fits = is_listed(wide);
    if (wide.instruction && is_listing) attempt = std::move(wide);
    if (fits) return;
  }
  llvm::MCInst decoded;
  const std::span bytes(reinterpret_cast<const uint8_t*>(listed.data()), listed.size_bytes());
  const std::string spelling =
      session_.toolchain().disassemble(bytes, decoded) == bytes.size() ? session_.toolchain().print(decoded) : "";
  if (!same_operation(spelling, text)) {
    ++session_.assembly().mismatches;
  } else if (!attempt.instruction) {
    if (Attempt again = parse_instead(spelling, text.begin()); again.instruction) attempt = std::move(again);
    session_.assembly().rescues += attempt.instruction.has_value();
  }
}

void InstructionParser::emit(const Attempt& attempt, std::string_view text) {
  const llvm::MCInst& instruction = *attempt.instruction;
  Statement& statement = session_.record(Statement::Kind::instruction, text);
  statement.facts.repaired = !attempt.spelling.empty();
  statement.facts.symbolic = is_symbolic(instruction);
  statement.name = attempt.spelling;
  statement.canonical = session_.toolchain().print(instruction);
  if (statement.facts.symbolic && names_a_place(text)) {
    statement.canonical = with_last_operand(statement.canonical, operands_of(text).back());
  }
  statement.facts.size = sizeof(uint32_t) * encode(instruction).size();
  session_.streamer().emitInstruction(instruction, session_.toolchain().subtarget());
}

void InstructionParser::assemble(const char* position, llvm::MCTargetAsmParser& target_parser) {
  if (++count_ > kMaxAssembledInstructions) {
    return session_.refuse(position, fmt::format("the file expands to more than the limit of {} instructions; use a "
                                                 "loop or --iterations, or cut out the kernel that you need",
                                                 kMaxAssembledInstructions));
  }
  target_parser_ = &target_parser;
  const std::string_view text = session_.statement_at(position);
  // The lexer would take the rest of the file as the string, and AMDGPU's parser then never finds the line's end.
  if (const size_t quote = find_stray_quote(text); quote != std::string_view::npos) {
    return session_.fail(position + quote, "this quotation mark is not closed; remove it");
  }
  Attempt attempt = parse_with_repairs(text);
  settle_forced_literals(attempt, text);
  if (session_.expansions().depth_at(position) == 0) {
    const SourceLine& line = session_.request().source.lines[session_.expansions().source_line_at(position)];
    if (!line.encoding.empty()) match_encoding(attempt, text, line.encoding);
  }
  if (!attempt.instruction) {
    return session_.fail(attempt.problem.position,
                         explained(attempt.problem.message, text, session_.toolchain().target()));
  }
  emit(attempt, text);
  session_.jump_to(text.end());
}

}  // namespace gcnsim::isa::reader
