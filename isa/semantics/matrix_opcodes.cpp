// The shapes of MFMA. The passes are those of AMD's matrix instruction calculator, and for gfx950 of its manual.

#include <string>

#include "gcnsim/error.hpp"
#include "isa/semantics/matrix.hpp"

namespace gcnsim::isa {
namespace {

struct MatrixSize {
  uint8_t size;
  uint8_t depth;
  uint8_t blocks;
  uint8_t passes;
};
using Sizes = std::initializer_list<MatrixSize>;

// gfx942 renamed the opcodes: "32x32x1f32" became "32x32x1_2b_f32".
enum class Spelling : uint8_t { old, gfx942, sparse, scaled };

struct Inputs {
  std::string_view name;
  ElementFormat a;
  ElementFormat b = a;
  Generation first = Generation::gfx908;
  Generation last = kOnward;
};

void add_products(OpcodeTable& table, Spelling spelling, const Inputs& inputs, Sizes sizes) {
  const bool is_f64 = inputs.a == ElementFormat::f64;
  const bool sparse = spelling == Spelling::sparse;
  const std::string_view stem = sparse ? "v_smfmac" : spelling == Spelling::scaled ? "v_mfma_scale" : "v_mfma";
  const std::string_view sums = is_f64 ? "_f64_" : inputs.a == ElementFormat::i8 ? "_i32_" : "_f32_";
  for (const auto [size, depth, blocks, passes] : sizes) {
    const MatrixShape shape{size, depth, blocks, inputs.a, inputs.b, sparse, passes, inputs.a == ElementFormat::none};
    const std::string side = std::to_string(size) + "x";
    const std::string block_count = blocks > 1 ? "_" + std::to_string(blocks) + "b_" : "_";
    table
        .add({stem, sums, side, side, std::to_string(depth), spelling == Spelling::old ? "" : block_count, inputs.name},
             {matrix_semantics(shape)})
        .costs(Timing::matrix)
        .with(is_f64                           ? kMatrixF64
              : inputs.a == ElementFormat::f32 ? kMatrixF32
                                               : Trait{})
        .since(inputs.first)
        .until(inputs.last)
        .matrix = shape;
  }
}

}  // namespace

MatrixShape matrix_shape(const Instruction& instruction) {
  using enum ElementFormat;
  constexpr std::array kFormats = {fp8, bf8, fp6, bf6, fp4};
  const Modifiers& modifiers = instruction.modifiers;
  MatrixShape shape = definition_of(instruction).matrix;
  if (!shape.chooses_formats) return shape;
  if (modifiers.cbsz >= kFormats.size() || modifiers.blgp >= kFormats.size()) {
    throw InputError(std::string(instruction.opcode->name) +
                     " names a format that does not exist; cbsz and blgp take 0 to 4, for fp8, bf8, fp6, bf6 and fp4");
  }
  shape.a = kFormats[modifiers.cbsz];
  shape.b = kFormats[modifiers.blgp];
  if (bits_in(shape.a) == 8 || bits_in(shape.b) == 8) shape.passes *= 2;
  return shape;
}

void add_matrix(OpcodeTable& table) {
  using enum ElementFormat;
  const auto add = [&](Spelling spelling, const Inputs& inputs, Sizes sizes) {
    add_products(table, spelling, inputs, sizes);
  };
  const Sizes four_deep = {{32, 4, 2, 16}, {16, 4, 4, 8}, {4, 4, 16, 2}};
  const Sizes slow_single = {{32, 8, 1, 16}, {16, 16, 1, 8}};
  // By the depth of the 32x32 form.
  const Sizes deep8 = {{32, 8, 1, 8}, {16, 16, 1, 4}};
  const Sizes deep16 = {{32, 16, 1, 8}, {16, 32, 1, 4}};
  const Sizes deep32 = {{32, 32, 1, 8}, {16, 64, 1, 4}};
  const Sizes deep64 = {{32, 64, 1, 8}, {16, 128, 1, 4}};
  for (const Spelling spelling : {Spelling::old, Spelling::gfx942}) {
    const bool old = spelling == Spelling::old;
    add(spelling, {"f32", f32}, {{32, 1, 2, 16}, {16, 1, 4, 8}, {4, 1, 16, 2}, {32, 2, 1, 16}, {16, 4, 1, 8}});
    add(spelling, {.name = "f64", .a = f64, .last = Generation::gfx942}, {{16, 4, 1, 8}, {4, 4, 4, 4}});
    for (const Inputs& inputs : {Inputs{"f16", f16}, {old ? "bf16_1k" : "bf16", bf16}, {"i8", i8}}) {
      add(spelling, inputs, four_deep);
      add(spelling, inputs, old ? slow_single : inputs.a == i8 ? deep16 : deep8);
    }
  }
  add(Spelling::old, {"bf16", bf16}, {{32, 2, 2, 16}, {16, 2, 4, 8}, {4, 2, 16, 2}, {32, 4, 1, 16}, {16, 8, 1, 8}});
  add(Spelling::gfx942, {"xf32", xf32}, {{32, 4, 1, 8}, {16, 8, 1, 4}});
  add(Spelling::gfx942, {.name = "f64", .a = f64, .first = Generation::gfx950}, {{16, 4, 1, 16}, {4, 4, 4, 8}});
  for (const Inputs& inputs : {Inputs{"f16", f16}, {"bf16", bf16}}) {
    add(Spelling::gfx942, inputs, deep16);
    add(Spelling::sparse, inputs, deep16);
    add(Spelling::sparse, inputs, deep32);
  }
  add(Spelling::gfx942, {"i8", i8}, deep32);
  add(Spelling::sparse, {"i8", i8}, deep32);
  add(Spelling::sparse, {"i8", i8}, deep64);
  for (const std::string_view name : {"fp8_fp8", "fp8_bf8", "bf8_fp8", "bf8_bf8"}) {
    const bool a_is_fp8 = name.starts_with("fp8");
    const bool b_is_fp8 = name.ends_with("fp8");
    const Inputs fnuz = {name, a_is_fp8 ? fp8_fnuz : bf8_fnuz, b_is_fp8 ? fp8_fnuz : bf8_fnuz, Generation::gfx942,
                         Generation::gfx942};
    const Inputs ocp = {name, a_is_fp8 ? fp8 : bf8, b_is_fp8 ? fp8 : bf8, Generation::gfx950};
    for (const Inputs& inputs : {fnuz, ocp}) {
      add(Spelling::gfx942, inputs, deep16);
      add(Spelling::sparse, inputs, deep32);
    }
    add(Spelling::sparse, ocp, deep64);
  }
  add(Spelling::gfx942, {"f8f6f4", ElementFormat::none}, deep64);
  add(Spelling::scaled, {"f8f6f4", ElementFormat::none}, deep64);
}

}  // namespace gcnsim::isa
