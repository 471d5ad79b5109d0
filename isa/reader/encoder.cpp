#include "isa/reader/encoder.hpp"

#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCFixup.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCParser/AsmLexer.h>
#include <llvm/MC/MCParser/MCAsmParser.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCStreamer.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/SourceMgr.h>

#include <cstring>
#include <map>

#include "gcnsim/error.hpp"
#include "isa/decode.hpp"
#include "isa/number_text.hpp"
#include "isa/reader/text.hpp"
#include "isa/reader/toolchain.hpp"

namespace gcnsim::isa {
namespace {

constexpr std::string_view kShortSuffix = "_e32";
constexpr std::string_view kLongSuffix = "_e64";

// LLVM names a register "VGPR4", and a tuple "SGPR4_SGPR5". Empty for any but those, AGPRs and VCC.
std::optional<RegisterRange> numbered_range(std::string_view name) {
  const std::string_view file = name.substr(0, 4);
  if (name == "VCC") return RegisterRange{kVcc, 2};
  if (file != "SGPR" && file != "VGPR" && file != "AGPR") return std::nullopt;
  RegisterRange range;
  while (take_prefix(name, file)) {
    const std::optional<Register> number = take_number<Register>(name);
    // Later GPUs have more VGPRs.
    if (!number || *number >= kFirstAgpr - kFirstVgpr) return std::nullopt;
    if (range.count++ == 0) range.first = *number + (file == "VGPR" ? kFirstVgpr : file == "AGPR" ? kFirstAgpr : 0);
    take_prefix(name, "_");
  }
  return name.empty() ? std::optional(range) : std::nullopt;
}

}  // namespace

// Keeps the instruction that the parser emits.
class InstructionCatcher final : public llvm::MCStreamer {
 public:
  explicit InstructionCatcher(llvm::MCContext& context) : MCStreamer(context) {}

  void emitInstruction(const llvm::MCInst& instruction, const llvm::MCSubtargetInfo& /*subtarget*/) override {
    caught = instruction;
  }
  bool emitSymbolAttribute(llvm::MCSymbol* /*symbol*/, llvm::MCSymbolAttr /*attribute*/) override { return false; }
  void emitCommonSymbol(llvm::MCSymbol* /*symbol*/, uint64_t /*size*/, llvm::Align /*alignment*/) override {}
  void emitZerofill(llvm::MCSection* /*section*/, llvm::MCSymbol* /*symbol*/, uint64_t /*size*/,
                    llvm::Align /*alignment*/, llvm::SMLoc /*place*/) override {}

  std::optional<llvm::MCInst> caught;
};

class Encoder::Llvm {
 public:
  explicit Llvm(const Target& target) : toolchain_(target, &sources_), catcher_(toolchain_.context()) {
    sources_.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(""), {});
    // A warning would be looked up in `sources_`, which does not hold the statement.
    toolchain_.silence_warnings();
    llvm::MCContext& context = toolchain_.context();
    const llvm::Target& amdgpu = reader::Toolchain::amdgpu();
    parser_.reset(llvm::createMCAsmParser(sources_, context, catcher_, *context.getAsmInfo()));
    target_parser_.reset(amdgpu.createMCAsmParser(toolchain_.subtarget(), *parser_, reader::Toolchain::instructions(),
                                                  toolchain_.options()));
    parser_->setTargetParser(*target_parser_);
    emitter_.reset(amdgpu.createMCCodeEmitter(reader::Toolchain::instructions(), context));
  }

  // `mnemonic` may differ from the statement's in its suffix, which chooses the encoding.
  std::optional<llvm::MCInst> parse(std::string_view mnemonic, std::string_view operands) {
    line_.assign(operands) += '\n';
    static_cast<llvm::AsmLexer&>(parser_->getLexer()).setBuffer(line_);
    parser_->getLexer().Lex();

    const llvm::SMLoc place = parser_->getTok().getLoc();
    llvm::ParseInstructionInfo info;
    llvm::SmallVector<std::unique_ptr<llvm::MCParsedAsmOperand>, 8> parsed;
    unsigned opcode = 0;
    uint64_t problem = 0;
    catcher_.caught.reset();
    const bool fails = target_parser_->parseInstruction(info, mnemonic, place, parsed) ||
                       target_parser_->matchAndEmitInstruction(place, opcode, parsed, catcher_, problem, false);
    parser_->clearPendingErrors();
    return fails ? std::nullopt : catcher_.caught;
  }

  std::optional<llvm::MCInst> parse(std::string_view statement) {
    return parse(reader::first_word(statement), reader::after_first_word(statement));
  }

  bool rename(llvm::MCInst& instruction, const RegisterMap& written, const RegisterMap& read) {
    const llvm::MCInstrDesc& description = reader::Toolchain::instructions().get(instruction.getOpcode());
    const llvm::MCRegisterInfo& registers = *toolchain_.context().getRegisterInfo();
    for (unsigned index = 0; index < instruction.getNumOperands(); ++index) {
      llvm::MCOperand& operand = instruction.getOperand(index);
      const std::optional<RegisterRange> range =
          operand.isReg() ? numbered_range(registers.getName(operand.getReg())) : std::nullopt;
      if (!range) continue;
      const bool is_result =
          index < description.getNumDefs() || description.getOperandConstraint(index, llvm::MCOI::TIED_TO) >= 0;
      const auto renamed = llvm_registers().find({(is_result ? written : read)(range->first), range->count});
      if (renamed == llvm_registers().end()) return false;
      operand.setReg(renamed->second);
    }
    return true;
  }

  std::string print(const llvm::MCInst& instruction) { return toolchain_.print(instruction); }

  std::optional<Encoded> finish(const std::optional<llvm::MCInst>& instruction) {
    if (!instruction) return std::nullopt;
    llvm::SmallVector<char, 16> bytes;
    llvm::SmallVector<llvm::MCFixup, 1> fixups;
    emitter_->encodeInstruction(*instruction, bytes, fixups, toolchain_.subtarget());
    std::vector<uint32_t> words(bytes.size() / sizeof(uint32_t));
    std::memcpy(words.data(), bytes.data(), bytes.size());
    std::string text = toolchain_.print(*instruction);
    const Instruction decoded = decode(toolchain_.target(), reader::first_word(text), words);
    return Encoded{decoded, std::move(text)};
  }

 private:
  // By first register and count.
  using RegisterNumbers = std::map<std::pair<Register, uint8_t>, unsigned>;

  // The same on every target.
  const RegisterNumbers& llvm_registers() {
    static const RegisterNumbers numbers = [&] {
      const llvm::MCRegisterInfo& registers = *toolchain_.context().getRegisterInfo();
      RegisterNumbers found;
      for (unsigned number = 1; number < registers.getNumRegs(); ++number) {
        if (const auto range = numbered_range(registers.getName(number))) found[{range->first, range->count}] = number;
      }
      return found;
    }();
    return numbers;
  }

  std::string line_;
  llvm::SourceMgr sources_;
  reader::Toolchain toolchain_;
  InstructionCatcher catcher_;
  std::unique_ptr<llvm::MCAsmParser> parser_;
  std::unique_ptr<llvm::MCTargetAsmParser> target_parser_;
  std::unique_ptr<llvm::MCCodeEmitter> emitter_;
};

Encoder::Encoder(const Target& target) : llvm_(std::make_unique<Llvm>(target)) {}

Encoder::~Encoder() = default;

std::optional<Encoder::Encoded> Encoder::encode(std::string_view statement) {
  return llvm_->finish(llvm_->parse(statement));
}

std::optional<Encoder::Encoded> Encoder::with_registers(std::string_view statement, const RegisterMap& written,
                                                        const RegisterMap& read) {
  std::optional<llvm::MCInst> instruction = llvm_->parse(statement);
  bool changes_file = false;
  const auto noting = [&](const RegisterMap& map) {
    return [&](Register reg) {
      changes_file |= (reg >= kFirstAgpr) != (map(reg) >= kFirstAgpr);
      return map(reg);
    };
  };
  if (!instruction || !llvm_->rename(*instruction, noting(written), noting(read))) return std::nullopt;
  // LLVM may have another opcode for AGPRs, which only its parser picks.
  return llvm_->finish(changes_file ? llvm_->parse(llvm_->print(*instruction)) : instruction);
}

std::optional<Encoder::Encoded> Encoder::long_form(std::string_view statement) {
  if (!is_short_form(statement)) return std::nullopt;
  std::string mnemonic(reader::first_word(statement));
  mnemonic.replace(mnemonic.size() - kShortSuffix.size(), kShortSuffix.size(), kLongSuffix);
  return llvm_->finish(llvm_->parse(mnemonic, reader::after_first_word(statement)));
}

std::optional<Encoder::Encoded> Encoder::short_form(std::string_view statement) {
  std::string mnemonic(reader::first_word(statement));
  if (!mnemonic.ends_with(kLongSuffix)) return std::nullopt;
  mnemonic.replace(mnemonic.size() - kLongSuffix.size(), kLongSuffix.size(), kShortSuffix);
  return llvm_->finish(llvm_->parse(mnemonic, reader::after_first_word(statement)));
}

bool Encoder::is_short_form(std::string_view statement) {
  return reader::first_word(statement).ends_with(kShortSuffix) && !reader::after_first_word(statement).empty();
}

}  // namespace gcnsim::isa
