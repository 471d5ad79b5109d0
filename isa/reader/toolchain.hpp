#pragma once

#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCTargetOptions.h>

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "isa/target.hpp"

namespace llvm {
class MCDisassembler;
class MCInstPrinter;
class MCInstrInfo;
class Target;
}  // namespace llvm

namespace gcnsim::isa::reader {

// LLVM's MC objects for one target. One thread at a time may use an instance.
class Toolchain {
 public:
  explicit Toolchain(const Target& target, const llvm::SourceMgr* sources = nullptr);
  ~Toolchain();

  static const llvm::Target& amdgpu();
  static const llvm::MCInstrInfo& instructions();
  static std::unique_ptr<llvm::MCSubtargetInfo> make_subtarget(const Target& target, const char* triple);

  const Target& target() const { return target_; }
  const llvm::MCSubtargetInfo& subtarget() const { return *subtarget_; }
  const llvm::MCTargetOptions& options() const { return options_; }
  void silence_warnings() { options_.MCNoWarn = true; }
  llvm::MCContext& context() { return *context_; }

  std::string print(const llvm::MCInst& instruction);

  // Returns the size in bytes of the instruction that starts `bytes`, or 0 if there is none or the target has no
  // disassembler.
  uint32_t disassemble(std::span<const uint8_t> bytes, llvm::MCInst& instruction);

 private:
  uint32_t disassemble_as_it_is(std::span<const uint8_t> bytes, llvm::MCInst& instruction);

  Target target_;
  llvm::MCTargetOptions options_;
  std::unique_ptr<llvm::MCAsmInfo> syntax_;
  std::unique_ptr<llvm::MCSubtargetInfo> subtarget_;
  std::unique_ptr<llvm::MCContext> context_;
  std::unique_ptr<llvm::MCObjectFileInfo> object_format_;
  std::unique_ptr<llvm::MCInstPrinter> printer_;
  std::unique_ptr<llvm::MCDisassembler> disassembler_;
  std::unique_ptr<Toolchain> keeper_;  // of the instructions that LLVM has taken from this target
};

}  // namespace gcnsim::isa::reader
