#include "isa/reader/toolchain.hpp"

#include <llvm/Demangle/Demangle.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCObjectFileInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/TargetSelect.h>

#include <cstring>

#include "isa/instruction.hpp"
#include "isa/reader/disassembler.hpp"
#include "isa/reader/limits.hpp"
#include "isa/reader/retired.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

constexpr const char* kTriple = "amdgcn-amd-amdhsa";
constexpr uint32_t kDefaultCodeObjectVersion = 5;

void set_option(const char* name, uint64_t value) {
  llvm::cl::getRegisteredOptions()[name]->addOccurrence(0, "", std::to_string(value));
}

// The tables that are the same for every target.
struct SharedTables {
  const llvm::Target* amdgpu = nullptr;
  std::unique_ptr<llvm::MCRegisterInfo> registers;
  std::unique_ptr<llvm::MCInstrInfo> instructions;

  SharedTables() {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUAsmParser();
    LLVMInitializeAMDGPUDisassembler();
    std::string unused;
    const llvm::Triple triple(kTriple);
    amdgpu = llvm::TargetRegistry::lookupTarget(triple, unused);
    registers.reset(amdgpu->createMCRegInfo(triple));
    instructions.reset(amdgpu->createMCInstrInfo());
    // LLVM's own limit is 20. Ours comes first and has the better message.
    set_option("asm-macro-max-nesting-depth", 2 * kMaxNesting);
    // Of a file that states none. LLVM's own default rises with its releases.
    set_option("amdhsa-code-object-version", kDefaultCodeObjectVersion);
  }
};

const SharedTables& shared_tables() {
  static const SharedTables tables;
  return tables;
}

std::string feature_flag(const char* name, Feature setting) {
  return setting == Feature::any ? "" : std::string(setting == Feature::on ? "+" : "-") + name + ",";
}

// LLVM's disassembler accepts SDWA selectors that its printer takes to be impossible.
bool has_reserved_sdwa_selector(std::span<const uint8_t> bytes) {
  if (bytes.size() < 8) return false;
  uint32_t words[2];
  std::memcpy(words, bytes.data(), sizeof words);
  if (words[0] >> 31 != 0 || (words[0] & 0x1ff) != 0xf9) return false;
  const auto is_reserved = [&](int shift) { return (words[1] >> shift & 7) == 7; };
  const bool is_compare = words[0] >> 25 == 0x3e;
  return is_reserved(16) || is_reserved(24) || (!is_compare && (is_reserved(8) || (words[1] >> 11 & 3) == 3));
}

}  // namespace

std::string demangled(const std::string& name) { return name.starts_with("_Z") ? llvm::demangle(name) : name; }

const llvm::Target& Toolchain::amdgpu() { return *shared_tables().amdgpu; }
const llvm::MCInstrInfo& Toolchain::instructions() { return *shared_tables().instructions; }

Toolchain::Toolchain(const Target& target, const llvm::SourceMgr* sources) : target_(target) {
  const llvm::MCRegisterInfo& registers = *shared_tables().registers;
  const llvm::Triple triple(kTriple);
  syntax_.reset(amdgpu().createMCAsmInfo(registers, triple, options_));
  subtarget_ = make_subtarget(target, kTriple);
  context_ = std::make_unique<llvm::MCContext>(triple, syntax_.get(), &registers, subtarget_.get(), sources, &options_);
  object_format_.reset(amdgpu().createMCObjectFileInfo(*context_, true));
  context_->setObjectFileInfo(object_format_.get());
  printer_.reset(amdgpu().createMCInstPrinter(triple, 0, *syntax_, instructions(), registers));
}

Toolchain::~Toolchain() = default;

std::unique_ptr<llvm::MCSubtargetInfo> Toolchain::make_subtarget(const Target& target, const char* triple) {
  // LLVM warns on standard error of a feature that the processor lacks.
  const std::string features = feature_flag("xnack", target.has_xnack ? target.xnack : Feature::any) +
                               feature_flag("sramecc", target.features().sramecc ? target.sramecc : Feature::any);
  return std::unique_ptr<llvm::MCSubtargetInfo>(
      amdgpu().createMCSubtargetInfo(llvm::Triple(triple), llvm_processor(target), features));
}

std::string Toolchain::print(const llvm::MCInst& instruction) {
  llvm::SmallString<128> text;
  llvm::raw_svector_ostream stream(text);
  printer_->printInst(&instruction, 0, "", *subtarget_, stream);
  return std::string(trim(text.str()));
}

uint32_t Toolchain::disassemble_as_it_is(std::span<const uint8_t> bytes, llvm::MCInst& instruction) {
  if (!can_disassemble(target_) || bytes.size() < 4 || has_reserved_sdwa_selector(bytes)) return 0;
  if (!disassembler_) disassembler_.reset(amdgpu().createMCDisassembler(*subtarget_, *context_));
  uint64_t size = 0;
  llvm::raw_null_ostream comments;
  const auto status =
      disassembler_->getInstruction(instruction, size, llvm::ArrayRef(bytes.data(), bytes.size()), 0, comments);
  const auto is_valid = [](const llvm::MCOperand& operand) { return operand.isValid(); };
  return status == llvm::MCDisassembler::Success && std::ranges::all_of(instruction, is_valid) ? size : 0;
}

uint32_t Toolchain::disassemble(std::span<const uint8_t> bytes, llvm::MCInst& instruction) {
  std::array<uint64_t, kMostWords / 2> words{};
  const size_t count = std::min(bytes.size(), sizeof words);
  std::memcpy(words.data(), bytes.data(), count);
  words[0] = without_idle_bits(words[0], target_);
  bytes = {reinterpret_cast<const uint8_t*>(words.data()), count};
  if (const uint32_t size = disassemble_as_it_is(bytes, instruction)) return size;
  const std::optional<Target> keeper = keeper_for(target_);
  if (!keeper) return 0;
  if (!keeper_) keeper_ = std::make_unique<Toolchain>(*keeper);
  instruction.clear();
  const uint32_t size = keeper_->disassemble_as_it_is(bytes, instruction);
  return size != 0 && is_lost(keeper_->print(instruction), target_) ? size : 0;
}

Disassembler::Disassembler(const Target& target) : toolchain_(std::make_unique<Toolchain>(target)) {}
Disassembler::~Disassembler() = default;

Disassembler::Result Disassembler::disassemble(std::span<const uint8_t> bytes) {
  llvm::MCInst instruction;
  const uint32_t size = toolchain_->disassemble(bytes, instruction);
  if (size == 0) return {};
  std::string text = toolchain_->print(instruction);
  // LLVM decodes some illegal operands, and says so only in a comment.
  return contains(text, "/*") ? Result{} : Result{std::move(text), size};
}

}  // namespace gcnsim::isa::reader
