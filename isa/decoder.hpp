#pragma once

#include <cstdint>
#include <span>

#include "isa/instruction.hpp"
#include "isa/opcode_table.hpp"
#include "isa/target.hpp"

namespace gcnsim::isa {

// Takes one instruction's fields apart, following the microcode formats of the ISA manuals. The opcode's row says
// which fields are in use and how wide each operand is. Only isa/decode*.cpp include this.
class Decoder {
 public:
  Decoder(const Target& target, const Definition& row, std::span<const uint32_t> words, uint8_t image_addresses);

  Instruction run();

 private:
  // Bits high:low of the instruction, counted through its last two words as in the manuals.
  uint32_t field(int high, int low) const { return bits_ >> low & ((uint64_t{2} << (high - low)) - 1); }
  bool bit(int position) const { return (bits_ >> position & 1) != 0; }
  const Features& features() const { return target_.features(); }

  Encoding encoding() const;
  Operand scalar_register(uint32_t code, uint8_t count) const;
  Operand vector_register(uint32_t number, uint8_t count, bool accumulator = false) const;
  Operand source(uint32_t code, Type type, uint8_t count) const;
  Operand source(uint32_t code, Type type) const { return source(code, type, dwords_of(type)); }
  Operand literal(Type type) const;
  void list_registers();
  void add_implicit(RegisterList& list, uint8_t implicit) const;

  void scalar_alu();
  void scalar_constant();

  void vector_alu();
  void short_vector();
  void sdwa_fields();
  void dpp_fields();
  void long_vector();
  void packed_vector();
  void matrix();
  void matrix_scales();
  void repurposed_fields();
  void interpolation();
  void vector_result(uint32_t number);
  void flag_result(uint32_t code);
  void place_16_bit_result();
  uint8_t vector_width(Type type) const;

  void scalar_memory();
  void data_share();
  void buffer();
  void flat();
  void image();
  void exported();
  void memory_data(uint32_t data, uint32_t destination, uint8_t count);
  bool names_accumulators(int position) const { return features().unified_registers && bit(position); }
  bool packs_d16() const { return features().packed_d16 || target_.processor == "gfx810"; }

  const Target& target_;
  const Definition& row_;
  uint64_t bits_ = 0;
  uint8_t image_addresses_;
  Instruction out_;
  uint8_t implicit_reads_;
};

}  // namespace gcnsim::isa
