#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "isa/instruction.hpp"

namespace gcnsim::test {

using RegisterSet = std::set<isa::Register>;

// One instruction that LLVM assembles, with what LLVM says it touches.
struct LlvmInstruction {
  std::string opcode;  // such as V_ADD_F32_e32_vi
  std::string text;
  std::vector<uint32_t> words;
  RegisterSet reads;
  RegisterSet writes;
  uint8_t image_addresses = 1;

  std::string mnemonic() const { return text.substr(0, text.find(' ')); }
  isa::Instruction decode(const isa::Target& target) const;
};

// Every encoding of every opcode in LLVM's instruction table that llvm-mc accepts for the target.
std::vector<LlvmInstruction> llvm_instructions(const isa::Target& target);

// The mnemonics of all GCN opcodes in that table, with no encoding suffix, whichever target has them.
std::set<std::string> llvm_mnemonics();

}  // namespace gcnsim::test
