#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "isa/target.hpp"

namespace gcnsim::isa::reader {

class Toolchain;

// LLVM has no disassembler for gfx6 and gfx7, and asking for one aborts the process.
inline bool can_disassemble(const Target& target) { return target.features().gcn3_encodings; }

std::string demangled(const std::string& name);

class Disassembler {
 public:
  struct Result {
    std::string text;
    uint32_t size = 0;  // 0 if the bytes start no instruction
  };

  explicit Disassembler(const Target& target);
  ~Disassembler();
  Result disassemble(std::span<const uint8_t> bytes);

 private:
  std::unique_ptr<Toolchain> toolchain_;
};

}  // namespace gcnsim::isa::reader
