#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "isa/instruction.hpp"

namespace gcnsim::isa {

// Turns single instructions into machine code through LLVM, in this process. It is for statements that gcnsim made or
// that LLVM printed, never for a user's text. One thread at a time may use an instance.
class Encoder {
 public:
  struct Encoded {
    Instruction instruction;  // with no address and no branch target
    std::string text;         // as LLVM prints it
  };
  // From the first register of an operand to its new first register.
  using RegisterMap = std::function<Register(Register)>;

  explicit Encoder(const Target& target);
  ~Encoder();

  // Each is empty if LLVM rejects the statement, or the result.
  std::optional<Encoded> encode(std::string_view statement);
  // With other numbered registers, or with a pair of SGPRs for an explicit VCC, or the reverse.
  std::optional<Encoded> with_registers(std::string_view statement, const RegisterMap& written,
                                        const RegisterMap& read);
  // The VOP3 form of a VOP1, VOP2 or VOPC instruction, and the reverse.
  std::optional<Encoded> long_form(std::string_view statement);

  std::optional<Encoded> short_form(std::string_view statement);
  // Whether LLVM printed it as the shorter of two encodings.
  static bool is_short_form(std::string_view statement);

 private:
  class Llvm;
  std::unique_ptr<Llvm> llvm_;
};

}  // namespace gcnsim::isa
