#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "isa/instruction.hpp"
#include "isa/semantics/host.hpp"

// The one opcode table. Each file of isa/semantics adds the rows of its family; the decoder reads them.

namespace gcnsim::isa {

using Semantics = void (*)(Wave&, const Instruction&);
using LaneLoop = bool (*)(LaneArguments&);
// The value that an atomic leaves in memory. `mode` has the denormal fields of MODE that hold for it.
using AtomicFunction = uint64_t (*)(uint64_t old, uint64_t data, uint64_t second, uint32_t mode);

constexpr uint8_t dwords_of(Type type) {
  switch (type) {
    case Type::none:
      return 0;
    case Type::mask:
    case Type::uint64:
    case Type::int64:
    case Type::f64:
      return 2;
    case Type::int128:
      return 4;
    case Type::int192:
      return 6;
    case Type::int512:
      return 16;
    case Type::int1024:
      return 32;
    default:
      return 1;
  }
}
constexpr bool is_float(Type type) {
  return type == Type::f16 || type == Type::f32 || type == Type::f64 || type == Type::f16_pair;
}
constexpr bool is_16_bit(Type type) { return type == Type::f16 || type == Type::bf16 || type == Type::int16; }
constexpr bool is_float_pair(Type type) { return type == Type::f16_pair || type == Type::bf16_pair; }

// The operands of an ALU opcode. For a scalar one, `mask` and `sets_flag` stand for SCC.
struct Signature {
  Type result = Type::none;
  std::array<Type, 4> sources{};
  bool sets_flag = false;

  constexpr int source_count() const {
    int count = 0;
    for (const Type type : sources) count += type == Type::none ? 0 : 1;
    return count;
  }
};

// State that an opcode touches with no operand that says so.
enum Implicit : uint8_t {
  kImplicitScc = 1U << 0,
  kImplicitVcc = 1U << 1,
  kImplicitExec = 1U << 2,
  kImplicitM0 = 1U << 3,
  kImplicitMode = 1U << 4,
  kImplicitFlatScratch = 1U << 5,
};

// What sets an opcode apart from the rest of its encoding, for the decoder and the shared semantics.
enum Rule : uint32_t {
  kAccumulates = 1U << 0,        // the last source is the destination
  kLiteralFactor = 1U << 1,      // v_madmk: src[1] is the literal
  kLiteralAddend = 1U << 2,      // v_madak: src[2] is
  kScalarResult = 1U << 3,       // the vdst field names an SGPR
  kAccumulatorSource = 1U << 4,  // src0 names an AGPR
  kAccumulatorResult = 1U << 5,
  kSwaps = 1U << 6,           // src[0] is written too
  kPacked = 1U << 7,          // the operation is applied to both halves
  kMixed = 1U << 8,           // op_sel_hi says which sources are f16
  kKeepsHalf = 1U << 9,       // from gfx9, the rest of a 16-bit destination is preserved
  kByteResult = 1U << 10,     // op_sel[3:2] picks the byte to write
  kLowHalf = 1U << 11,        // d16 data
  kHighHalf = 1U << 12,       // d16_hi data, or the result of v_*_mixhi
  kSigned = 1U << 13,         // loaded data, or SOPK's constant, is sign-extended
  kAlwaysFlushes = 1U << 14,  // denormals, whatever MODE says
  kNeverFlushes = 1U << 15,
  kFlushesFromGfx9 = 1U << 16,
  kKeepsDenormalInputs = 1U << 17,
  kIgnoresRounding = 1U << 18,
  kRoundsTowardZero = 1U << 19,
  kOwnNans = 1U << 20,     // the operation itself chooses which NaN it returns
  kSecondData = 1U << 21,  // a memory operation with two values for each lane
  kReturns = 1U << 22,     // a DS operation with a destination
  kNoAddress = 1U << 23,   // a DS operation with no address VGPR
  kNoData = 1U << 24,      // a store or atomic with no data register
  kStride64 = 1U << 25,    // ds_*2st64
  kFormatted = 1U << 26,   // buffer_*_format_*: `bytes` is 4 for each component
  kDescribed = 1U << 27,   // s_buffer_*: the base is a V#
  kLoadsLds = 1U << 28,    // global_load_lds_*
  kGathers = 1U << 29,     // image_gather4*: four results, whatever dmask says
  kTruthTable = 1U << 30,  // v_bitop3: in the place of omod, abs and neg
};

// The `fnuz` formats are gfx942's fp8 and bf8.
enum class ElementFormat : uint8_t { none, f64, f32, xf32, f16, bf16, i8, fp8_fnuz, bf8_fnuz, fp8, bf8, fp6, bf6, fp4 };

constexpr int bits_in(ElementFormat format) {
  using enum ElementFormat;
  if (format == f64) return 64;
  if (format == f32 || format == xf32) return 32;
  if (format == f16 || format == bf16) return 16;
  return format == fp4 ? 4 : format == fp6 || format == bf6 ? 6 : 8;
}

// The sources are the numbers, then the random number if it is `stochastic`, then the scale if it is `scaled`.
struct Conversion {
  ElementFormat from = ElementFormat::none;
  ElementFormat to = ElementFormat::none;
  uint8_t count = 1;
  uint8_t operands = 1;  // that take turns to give the numbers
  bool stochastic = false;
  bool scaled = true;

  bool is_packing() const { return bits_in(to) < bits_in(from); }
};

// D = A * B + C for each of `blocks` blocks, where A is size x depth and B is depth x size.
struct MatrixShape {
  uint8_t size = 0;
  uint8_t depth = 0;
  uint8_t blocks = 0;
  ElementFormat a = ElementFormat::none;
  ElementFormat b = ElementFormat::none;
  bool sparse = false;
  uint8_t passes = 0;
  bool chooses_formats = false;  // f8f6f4: cbsz and blgp name them

  // Registers of each operand.
  uint8_t a_dwords() const { return size * depth * blocks * bits_in(a) / (32 * kLanes) / (sparse ? 2 : 1); }
  uint8_t b_dwords() const { return size * depth * blocks * bits_in(b) / (32 * kLanes); }
  uint8_t result_dwords() const { return size * size * blocks / kLanes * (a == ElementFormat::f64 ? 2 : 1); }
};

// Its row's shape, with the formats that it chooses. Throws an InputError if they are none.
MatrixShape matrix_shape(const Instruction& instruction);

// What an opcode computes: semantics of its own, or a lane loop for the shared vector ALU driver.
struct Operation {
  Versions<Semantics> semantics;
  Signature signature;
  Versions<LaneLoop> lane_loop;
};

// A whole row. The setters chain.
struct Definition : Opcode, Operation {
  uint32_t rules = 0;
  uint8_t implicit_reads = 0;
  uint8_t implicit_writes = 0;
  uint8_t bytes = 0;  // Instruction::access_bytes
  // Set only where a mnemonic means different things on different targets: the assembler refuses what a target lacks.
  Generation first = Generation::gfx6;
  Generation last = kOnward;
  AtomicFunction atomic = nullptr;
  MatrixShape matrix;
  Conversion conversion;

  bool follows(uint32_t any_rule) const { return (rules & any_rule) != 0; }

  Definition& on(Unit where, Control what = Control::none);
  Definition& costs(Timing cost);
  Definition& with(uint32_t more_traits);
  Definition& by(uint32_t more_rules);
  Definition& reading(uint8_t implicit);
  Definition& writing(uint8_t implicit);
  Definition& since(Generation generation);
  Definition& until(Generation generation);
  Definition& accessing(Space where, Access how, uint8_t size = 0);
};

inline const Definition& definition_of(const Instruction& instruction) {
  return static_cast<const Definition&>(*instruction.opcode);
}

class OpcodeTable {
 public:
  using NameParts = std::initializer_list<std::string_view>;

  static const OpcodeTable& instance();

  // A new row, on the scalar ALU if its name starts with "s_" and otherwise on the vector ALU.
  Definition& add(std::string_view name, const Operation& operation);
  Definition& add(NameParts name, const Operation& operation);

  // Null if there is none.
  const Definition* find(std::string_view name, Generation generation) const;

  const std::deque<Definition>& rows() const { return rows_; }

 private:
  OpcodeTable();

  std::deque<std::string> names_;
  std::deque<Definition> rows_;
  std::vector<const Definition*> slots_;  // an open-addressed index by name
};

// The families, each in the file of its name.
void add_scalar_alu(OpcodeTable& table);
void add_program_control(OpcodeTable& table);
void add_scalar_memory(OpcodeTable& table);
void add_vector_integer(OpcodeTable& table);
void add_vector_float(OpcodeTable& table);
void add_vector_compare(OpcodeTable& table);
void add_conversions(OpcodeTable& table);
void add_scaled_conversions(OpcodeTable& table);
void add_division(OpcodeTable& table);
void add_transcendentals(OpcodeTable& table);
void add_dot_products(OpcodeTable& table);
void add_moves(OpcodeTable& table);
void add_matrix(OpcodeTable& table);
void add_lds(OpcodeTable& table);
void add_buffer(OpcodeTable& table);
void add_flat(OpcodeTable& table);
void add_graphics(OpcodeTable& table);

// Gives the finished rows their Mnemonic and Family.
void add_kinds(std::deque<Definition>& rows);

}  // namespace gcnsim::isa
