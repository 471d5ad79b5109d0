// Makes an example of each opcode in LLVM's table, and lets llvm-mc say which of them a target has.

#include "tests/isa/semantics/llvm_opcodes.hpp"

#include <llvm-c/Target.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/MCTargetOptions.h>
#include <llvm/MC/TargetRegistry.h>

#include <map>
#include <memory>

#include "isa/decode.hpp"
#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

constexpr const char* kTriple = "amdgcn--";

// LLVM's names end in the family that an encoding is for. `early` picks gfx6 and gfx7, and otherwise gfx8 and gfx9.
bool is_gcn_opcode(llvm::StringRef name, bool early) {
  const bool rdna = (name.contains("_gfx1") && !name.contains("_gfx7_gfx10")) || name.contains("_G16") ||
                    name.contains("MSAA") || name == "V_ILLEGAL";
  // The last is half of a scaled MFMA, and is refused on its own.
  if (rdna || name.contains("_pad_s_nop") || name.starts_with("V_MFMA_LD_SCALE")) return false;
  const bool is_early =
      name.ends_with("_si") || name.ends_with("_ci") || name.contains("_gfx6") || name.contains("_gfx7");
  return is_early == early || name.starts_with("IMAGE_");
}

class LlvmTables {
 public:
  explicit LlvmTables(std::string_view processor) {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    std::string error;
    const llvm::Triple triple(kTriple);
    const llvm::Target* target = llvm::TargetRegistry::lookupTarget(triple, error);
    registers_.reset(target->createMCRegInfo(triple));
    opcodes_.reset(target->createMCInstrInfo());
    syntax_.reset(target->createMCAsmInfo(*registers_, triple, {}));
    subtarget_.reset(target->createMCSubtargetInfo(triple, processor, ""));
    printer_.reset(target->createMCInstPrinter(triple, 0, *syntax_, *opcodes_, *registers_));
  }

  // `early` picks the encodings of gfx6 and gfx7.
  std::set<std::string> examples(bool early) {
    std::set<std::string> lines;
    for (unsigned opcode = 0; opcode < opcodes_->getNumOpcodes(); ++opcode) {
      const llvm::StringRef name = opcodes_->getName(opcode);
      if (opcodes_->get(opcode).isPseudo() || !is_gcn_opcode(name, early)) continue;
      lines.insert(example(opcode, "VGPR"));
      if (!early && !name.starts_with("V_") && subtarget_->checkFeatures("+gfx90a-insts"))
        lines.insert(example(opcode, "AGPR"));
    }
    return lines;
  }

  // Fills in the registers from the output of llvm-mc -show-inst.
  void describe(LlvmInstruction& instruction, unsigned opcode, const std::vector<std::string>& operands) const {
    const llvm::MCInstrDesc& description = opcodes_->get(opcode);
    instruction.opcode = opcodes_->getName(opcode);
    for (size_t i = 0; i < operands.size(); ++i) {
      const RegisterSet dwords = dwords_of(operands[i]);
      (i < description.getNumDefs() ? instruction.writes : instruction.reads).insert(dwords.begin(), dwords.end());
      if (i == description.getNumDefs() + (description.mayStore() ? 1 : 0)) instruction.image_addresses = dwords.size();
    }
    for (const unsigned reg : description.implicit_uses()) instruction.reads.merge(dwords_of(registers_->getName(reg)));
    for (const unsigned reg : description.implicit_defs())
      instruction.writes.merge(dwords_of(registers_->getName(reg)));
  }

 private:
  // Negative if the operand is no register.
  int class_of(const llvm::MCInstrDesc& description, unsigned operand) const {
    return opcodes_->getOpRegClassID(description.operands()[operand],
                                     subtarget_->getHwMode(llvm::MCSubtargetInfo::HwMode_RegInfo));
  }

  std::string example(unsigned opcode, const std::string& file) {
    const llvm::MCInstrDesc& description = opcodes_->get(opcode);
    const llvm::StringRef name = opcodes_->getName(opcode);
    llvm::MCInst instruction;
    instruction.setOpcode(opcode);
    int registers = 0;
    for (unsigned i = 0; i < description.getNumOperands(); ++i) {
      const int register_class = class_of(description, i);
      const int tied = description.getOperandConstraint(i, llvm::MCOI::TIED_TO);
      if (tied >= 0) {
        instruction.addOperand(llvm::MCOperand(instruction.getOperand(tied)));
      } else if (register_class >= 0 && !(name.starts_with("V_WRITELANE") && i == 2)) {
        instruction.addOperand(llvm::MCOperand::createReg(pick(register_class, registers++, file)));
      } else {
        instruction.addOperand(llvm::MCOperand::createImm(immediate(description, name, i)));
      }
    }
    std::string text;
    llvm::raw_string_ostream stream(text);
    printer_->printInst(&instruction, 0, "", *subtarget_, stream);
    return llvm::StringRef(text).trim().str();
  }

  // Zero, except where the opcode is only valid with something else.
  int64_t immediate(const llvm::MCInstrDesc& description, llvm::StringRef name, unsigned index) const {
    const bool follows_register = index > 0 && class_of(description, index - 1) >= 0;
    if (name.starts_with("IMAGE_") && follows_register) {  // dmask
      return (1 << (name.contains("GATHER")
                        ? 1
                        : registers_->getRegClass(class_of(description, 0)).getSizeInBits() / 32 % 5)) -
             1;
    }
    const bool is_last = index + 1 == description.getNumOperands();
    if (name.contains("ATOMIC") && name.contains("_RTN") && is_last) return 1;  // glc
    const bool modifies_source = !is_last && class_of(description, index + 1) >= 0;
    if (name.starts_with("V_DOT") && !name.contains("C_") && modifies_source) return 8;  // op_sel_hi
    if (name.contains("_IMM_ci")) return follows_register ? 0x12345 : 0;
    // The 64-bit forms take only row_newbcast, and v_mac only a dst_sel of DWORD.
    const bool is_control = index + 4 == description.getNumOperands();
    if (name.contains("_dpp") && is_control && subtarget_->checkFeatures("+gfx90a-insts")) return 0x151;
    return name.contains("_sdwa") && (is_last || (is_control && name.contains("MAC"))) ? 6 : 0;
  }

  // The class's register that starts at a place of its own for each operand.
  unsigned pick(int register_class, int position, const std::string& file) {
    unsigned& picked = picked_[{register_class, position, file}];
    const std::string number = std::to_string(32 * position);
    for (const std::string& first :
         {file + number, "VGPR" + number, "AGPR" + number, "SGPR" + std::to_string(16 * position)}) {
      for (const unsigned reg : registers_->getRegClass(register_class)) {
        if (picked != 0) return picked;
        if (llvm::StringRef(registers_->getName(reg)).split('_').first == first) picked = reg;
      }
    }
    return picked;
  }

  static RegisterSet dwords_of(const std::string& reg) {
    using namespace isa;
    static const std::map<std::string, RegisterSet> kNamed = {{"VCC", {kVcc, kVcc + 1}},
                                                              {"EXEC", {kExec, kExec + 1}},
                                                              {"FLAT_SCR", {kFlatScratch, kFlatScratch + 1}},
                                                              {"SCC", {kScc}},
                                                              {"M0", {kM0}},
                                                              {"MODE", {kMode}}};
    if (reg.empty() || reg == "NoRegister") return {};
    if (const auto named = kNamed.find(reg); named != kNamed.end()) return named->second;
    RegisterSet dwords;
    for (const llvm::StringRef part : llvm::split(reg, '_')) {
      dwords.insert((part[0] == 'A' ? kFirstAgpr : part[0] == 'V' ? kFirstVgpr : 0) + std::stoi(part.substr(4).str()));
    }
    return dwords;
  }

  std::unique_ptr<llvm::MCRegisterInfo> registers_;
  std::unique_ptr<llvm::MCInstrInfo> opcodes_;
  std::unique_ptr<llvm::MCAsmInfo> syntax_;
  std::unique_ptr<llvm::MCSubtargetInfo> subtarget_;
  std::unique_ptr<llvm::MCInstPrinter> printer_;
  std::map<std::tuple<int, int, std::string>, unsigned> picked_;
};

// "[0x00,0x01,0x80,0xbf]"
std::vector<uint32_t> encoded_words(llvm::StringRef bytes) {
  std::vector<uint32_t> words(bytes.size() / 20);
  for (size_t i = 0; i < 4 * words.size(); ++i)
    words[i / 4] |= std::stoul(bytes.substr(1 + 5 * i, 4).str(), nullptr, 16) << 8 * (i % 4);
  return words;
}

}  // namespace

isa::Instruction LlvmInstruction::decode(const isa::Target& target) const {
  return isa::decode(target, mnemonic(), words, image_addresses);
}

std::vector<LlvmInstruction> llvm_instructions(const isa::Target& target) {
  LlvmTables tables(isa::llvm_processor(target));
  std::string source;
  for (const std::string& line : tables.examples(target.generation < isa::Generation::gfx8)) source += line + "\n";
  const TemporaryFolder folder;
  const Outcome assembled =
      run_process({llvm_tool("llvm-mc"), std::string("-triple=") + kTriple, "-mcpu=" + std::string(target.processor),
                   "-show-encoding", "-show-inst", folder.write("all.s", source)});
  std::vector<LlvmInstruction> instructions;
  unsigned opcode = 0;
  std::vector<std::string> operands;
  for (const llvm::StringRef line : llvm::split(assembled.out, '\n')) {
    if (const auto [text, bytes] = line.split("; encoding: "); !bytes.empty()) {
      instructions.push_back({.text = text.trim().str(), .words = encoded_words(bytes)});
      operands.clear();
    }
    if (line.contains("<MCInst #")) opcode = std::stoi(line.split("<MCInst #").second.str());
    if (line.contains("<MCOperand")) operands.push_back(line.split("Reg:").second.rtrim('>').str());
    if (line.ends_with(">>") || (line.contains("<MCInst #") && line.ends_with(">")))
      tables.describe(instructions.back(), opcode, operands);
  }
  return instructions;
}

std::set<std::string> llvm_mnemonics() {
  std::set<std::string> mnemonics;
  for (const bool early : {true, false}) {
    for (const std::string& line : LlvmTables(early ? "gfx700" : "gfx900").examples(early))
      mnemonics.insert(line.substr(
          0, std::min({line.find(' '), line.find("_e32"), line.find("_e64"), line.find("_sdwa"), line.find("_dpp")})));
  }
  return mnemonics;
}

}  // namespace gcnsim::test
