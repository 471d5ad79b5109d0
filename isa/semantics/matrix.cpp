// MFMA and its sparse form. Operands are unpacked from their registers into plain matrices, multiplied with a fused
// multiply-add for each step in k, and packed again. All 64 lanes take part, whatever EXEC says.

#include <string>

#include "gcnsim/error.hpp"
#include "isa/semantics/lane_loop.hpp"

namespace gcnsim::isa {
namespace {

using Input = MatrixInput;

constexpr int kMostInputs = 1024;
constexpr int kMostResults = 2048;

constexpr int bits_in(Input input) {
  if (input == Input::f64) return 64;
  if (input == Input::f32 || input == Input::xf32) return 32;
  return input == Input::f16 || input == Input::bf16 ? 16 : 8;
}

// The lane of B that blgp puts in the place of `lane`.
int permuted_lane(int pattern, int lane) {
  if (pattern >= 4) return lane % 16 + 16 * (pattern - 4);
  if (pattern == 3) return (lane + 16) % kLanes;
  return pattern == 0 ? lane : lane % kHalfWave + kHalfWave * (pattern - 1);
}

// T is the type of the sums: float, double or uint32_t.
template <class T>
class MatrixProduct {
 public:
  MatrixProduct(Wave& wave, const Instruction& instruction)
      : wave_(wave), instruction_(instruction), shape_(definition_of(instruction).matrix) {
    const uint32_t mode = wave.scalars[kMode];
    const Features& features = instruction.features();
    const bool old_16_bit = features.mfma_flushes_16_bit && bits_in(shape_.a) == 16;

    flushes_inputs_ = old_16_bit || (shape_.a == Input::f32 && (mode & kKeepF32Inputs) == 0);
    flushes_addend_ = flushes_inputs_ && !features.mfma_keeps_denormals;
    flushes_results_ =
        old_16_bit || (shape_.a == Input::f32 && (mode & kKeepF32Outputs) == 0 && !features.mfma_keeps_denormals);
    clamps_ = features.mfma_modifiers && (mode & kFp16Overflow) != 0;
    // On gfx942 the f64 forms use blgp to negate A, B and C.
    if (std::is_same_v<T, double> && features.mfma_modifiers) negated_ = instruction.modifiers.blgp;
  }

  void run() {
    unpack_a();
    unpack_b();
    const Operand& addend = shape_.sparse ? instruction_.dst[0] : instruction_.src[2];
    const Lanes* c = addend.range.is_vector() ? lanes_of(wave_, addend) : nullptr;
    const T constant = c == nullptr ? std::bit_cast<T>(scalar_value<Bits>(wave_, addend)) : T{};
    const auto addend_at = [&](int first, int lane) { return c != nullptr ? get_lane<T>(c + first, lane) : constant; };
    each_result([&](T& sum, int first, int lane) { sum = conditioned(addend_at(first, lane), 2); });
    if (shape_.size == 4) multiply<4>();
    if (shape_.size == 16) multiply<16>();
    if (shape_.size == 32) multiply<32>();
    if (clamps_)
      each_result([&](T& sum, int first, int lane) { sum = clamped(&sum - sums_.data(), addend_at(first, lane)); });
    Lanes* d = lanes_of(wave_, instruction_.dst[0]);
    each_result([&](T sum, int first, int lane) {
      if constexpr (Float<T>) sum = is_nan(sum) ? default_nan<T>() : flush(sum, flushes_results_);
      put_lane(d + first, lane, sum);
    });
  }

 private:
  using Bits = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;

  T conditioned(T value, int operand) const {
    if constexpr (Float<T>)
      return flush(has_lane(negated_, operand) ? -value : value, operand == 2 ? flushes_addend_ : flushes_inputs_);
    return value;
  }

  // Under FP16_OVFL an f32 or i32 sum that overflowed stops at the largest number. An infinite operand is no overflow.
  [[gnu::noinline]] T clamped(int index, T addend) const {
    const T sum = sums_[index];
    if constexpr (std::is_same_v<T, float>) {
      const int size = shape_.size;
      const int row = index / size;
      bool overflowed = is_infinite(sum) && !is_infinite(addend);
      for (int k = 0; k < shape_.depth && overflowed; ++k) {
        const int first = (row / size * shape_.depth + k) * size;
        overflowed = !is_infinite(a_[first + row % size]) && !is_infinite(b_[first + index % size]);
      }
      return overflowed ? std::copysign(std::numeric_limits<float>::max(), sum) : sum;
    } else if constexpr (std::is_same_v<T, uint32_t>) {
      return saturate<int32_t>(int64_t{static_cast<int32_t>(addend)} + static_cast<int32_t>(sum - addend));
    } else {
      return sum;
    }
  }

  // The `item`th of the values that one lane holds of A or B.
  T element(int operand, int item, int lane) const {
    const Operand& source = instruction_.src[operand];
    const Input input = operand == 0 ? shape_.a : shape_.b;
    const int bit = item * bits_in(input);
    const Bits word = source.range.is_vector() ? get_lane<Bits>(lanes_of(wave_, source) + bit / 32, lane)
                                               : scalar_value<Bits>(wave_, source);
    if constexpr (std::is_same_v<T, double>) {
      return conditioned(std::bit_cast<double>(word), operand);
    } else if constexpr (std::is_same_v<T, float>) {
      return conditioned(widened(input, word >> bit % 32), operand);
    } else {
      return sign_extend(word >> bit % 32, 8);
    }
  }

  float widened(Input input, uint32_t bits) const {
    if (input == Input::f16) return static_cast<float>(flush(from_bits<Half>(bits), flushes_inputs_));
    if (input == Input::fp8) return Fp8::decode(bits);
    if (input == Input::bf8) return Bf8::decode(bits);
    if (input == Input::bf16) return from_bits<float>(bits << 16);
    return from_bits<float>(input == Input::xf32 ? bits & ~low_bits(13) : bits);
  }

  int items_per_lane() const { return shape_.depth * shape_.size * shape_.blocks / kLanes; }

  // Consecutive lanes hold the rows of A (or columns of B), then the blocks, then further runs of k.
  template <class Body>
  void each_input_lane(Body body) const {
    for (int lane = 0, k = 0; lane < kLanes; k += items_per_lane()) {
      for (int block = 0; block < shape_.blocks; ++block) {
        for (int i = 0; i < shape_.size; ++i) body(lane++, (block * shape_.depth + k) * shape_.size + i, block);
      }
    }
  }

  void unpack_a() {
    if (shape_.sparse) return unpack_sparse_a();
    const Modifiers& modifiers = instruction_.modifiers;
    const int shared = std::is_same_v<T, double> ? 0 : static_cast<int>(low_bits(modifiers.cbsz)) & (shape_.blocks - 1);
    each_input_lane([&](int lane, int first, int block) {
      const int from = lane + (((block & ~shared) | (modifiers.abid & shared)) - block) * shape_.size;
      for (int item = 0; item < items_per_lane(); ++item) a_[first + item * shape_.size] = element(0, item, from);
    });
  }

  // Each group of four in k has two values, and two bits of src2 give the place of each.
  void unpack_sparse_a() {
    const Modifiers& modifiers = instruction_.modifiers;
    const Lanes& places = *lanes_of(wave_, instruction_.src[2]);
    const int shift = modifiers.cbsz == 0 ? modifiers.abid * items_per_lane() % 32 : 0;
    a_.fill(T{});
    each_input_lane([&](int lane, int first, int /*block*/) {
      for (int item = 0; item < items_per_lane() / 2; ++item) {
        a_[first + (item / 2 * 4 + (places[lane] >> (shift + 2 * item) & 3)) * shape_.size] += element(0, item, lane);
      }
    });
  }

  void unpack_b() {
    const int pattern = std::is_same_v<T, double> || shape_.sparse ? 0 : instruction_.modifiers.blgp;
    each_input_lane([&](int lane, int first, int /*block*/) {
      const int from = permuted_lane(pattern, lane);
      for (int item = 0; item < items_per_lane(); ++item) b_[first + item * shape_.size] = element(1, item, from);
    });
  }

  // Calls body(sum, first register, lane). A row lies across consecutive lanes. Four rows share those lanes in
  // consecutive registers, and further groups of four take the remaining lanes before further registers. In f64 the
  // groups are single rows, and 4x4 blocks lie side by side.
  template <class Body>
  void each_result(Body body) {
    constexpr int kGroup = sizeof(T) == 8 ? 1 : 4;
    const int size = shape_.size;
    for (int row = 0; row < size * shape_.blocks; ++row) {
      const int group = kGroup == 1 && size == 4 ? row % 4 * 4 + row / 4 : row / kGroup;
      const int item = group * size / kLanes * kGroup + row % kGroup;
      const int first_lane = group * size % kLanes;
      for (int j = 0; j < size; ++j)
        body(sums_[row * size + j], item * static_cast<int>(sizeof(T) / 4), first_lane + j);
    }
  }

  template <int kSize>
  void multiply() {
    for (int row = 0; row < kSize * shape_.blocks; ++row) {
      T* sums = &sums_[row * kSize];
      for (int k = 0; k < shape_.depth; ++k) {
        const int first = (row / kSize * shape_.depth + k) * kSize;
        const T a = a_[first + row % kSize];
        GCNSIM_EACH_LANE
        for (int j = 0; j < kSize; ++j) {
          if constexpr (Float<T>) {
            sums[j] = std::fma(a, b_[first + j], sums[j]);
          } else {
            sums[j] += a * b_[first + j];
          }
        }
      }
    }
  }

  Wave& wave_;
  const Instruction& instruction_;
  const MatrixShape shape_;
  bool flushes_inputs_ = false;
  bool flushes_addend_ = false;
  bool flushes_results_ = false;
  bool clamps_ = false;
  uint8_t negated_ = 0;
  std::array<T, kMostInputs> a_;  // by block, k and row
  std::array<T, kMostInputs> b_;  // by block, k and column
  std::array<T, kMostResults> sums_;
};

[[noreturn, gnu::noinline]] void refuse_indexed_matrix(const Instruction& instruction) {
  throw InputError(
      std::string(instruction.opcode->name) +
      " runs under register indexing, for which the manuals give no rule; put s_set_gpr_idx_off before it");
}

template <class T>
void multiply_matrices(Wave& wave, const Instruction& instruction) {
  if ((wave.scalars[kMode] & kVectorSkip) != 0) return;
  if ((wave.scalars[kMode] & kGprIndexing) != 0) refuse_indexed_matrix(instruction);
  MatrixProduct<T>(wave, instruction).run();
}

// The passes are those of AMD's matrix instruction calculator.
struct MatrixSize {
  uint8_t size;
  uint8_t depth;
  uint8_t blocks;
  uint8_t passes;
};
using Sizes = std::initializer_list<MatrixSize>;

// gfx942 renamed the opcodes: "32x32x1f32" became "32x32x1_2b_f32".
enum class Spelling : uint8_t { old, gfx942, sparse };

void add_products(OpcodeTable& table, Spelling spelling, std::string_view inputs, Input a, Input b, Sizes sizes) {
  const bool f64 = a == Input::f64;
  const bool sparse = spelling == Spelling::sparse;
  const Versions<Semantics> semantics = f64              ? kVersions<multiply_matrices<double>>
                                        : a == Input::i8 ? multiply_matrices<uint32_t>
                                                         : kVersions<multiply_matrices<float>>;
  for (const auto [size, depth, blocks, passes] : sizes) {
    const std::string side = std::to_string(size) + "x";
    const std::string block_count = blocks > 1 ? "_" + std::to_string(blocks) + "b_" : "_";
    const auto input_dwords = static_cast<uint8_t>(size * depth * blocks * bits_in(a) / kLanes / 32);
    Definition& row =
        table.add({sparse ? "v_smfmac" : "v_mfma",
                   f64              ? "_f64_"
                   : a == Input::i8 ? "_i32_"
                                    : "_f32_",
                   side, side, std::to_string(depth), spelling == Spelling::old ? "" : block_count, inputs},
                  {semantics});
    row.costs(Timing::matrix).reading(kImplicitMode).with(f64 ? kMatrixF64 : a == Input::f32 ? kMatrixF32 : Trait{});
    row.matrix = {size,
                  depth,
                  blocks,
                  a,
                  b,
                  sparse,
                  passes,
                  static_cast<uint8_t>(input_dwords / (sparse ? 2 : 1)),
                  input_dwords,
                  static_cast<uint8_t>(size * size * blocks / kLanes * (f64 ? 2 : 1))};
  }
}

}  // namespace

void add_matrix(OpcodeTable& table) {
  const auto add = [&](Spelling spelling, std::string_view name, Input input, Sizes sizes) {
    add_products(table, spelling, name, input, input, sizes);
  };
  const Sizes four_deep = {{32, 4, 2, 16}, {16, 4, 4, 8}, {4, 4, 16, 2}};
  const Sizes slow_single = {{32, 8, 1, 16}, {16, 16, 1, 8}};
  const Sizes fast_16_bit = {{32, 8, 1, 8}, {16, 16, 1, 4}};
  const Sizes fast_8_bit = {{32, 16, 1, 8}, {16, 32, 1, 4}};
  const Sizes sparse_8_bit = {{32, 32, 1, 8}, {16, 64, 1, 4}};
  for (const Spelling spelling : {Spelling::old, Spelling::gfx942}) {
    const bool old = spelling == Spelling::old;
    add(spelling, "f32", Input::f32, {{32, 1, 2, 16}, {16, 1, 4, 8}, {4, 1, 16, 2}, {32, 2, 1, 16}, {16, 4, 1, 8}});
    add(spelling, "f64", Input::f64, {{16, 4, 1, 8}, {4, 4, 4, 4}});
    for (const auto& [name, input] :
         {std::pair{"f16", Input::f16}, {old ? "bf16_1k" : "bf16", Input::bf16}, {"i8", Input::i8}}) {
      add(spelling, name, input, four_deep);
      add(spelling, name, input, old ? slow_single : input == Input::i8 ? fast_8_bit : fast_16_bit);
    }
  }
  add(Spelling::old, "bf16", Input::bf16,
      {{32, 2, 2, 16}, {16, 2, 4, 8}, {4, 2, 16, 2}, {32, 4, 1, 16}, {16, 8, 1, 8}});
  add(Spelling::gfx942, "xf32", Input::xf32, {{32, 4, 1, 8}, {16, 8, 1, 4}});
  add(Spelling::sparse, "f16", Input::f16, fast_8_bit);
  add(Spelling::sparse, "bf16", Input::bf16, fast_8_bit);
  add(Spelling::sparse, "i8", Input::i8, sparse_8_bit);
  for (const Input a : {Input::fp8, Input::bf8}) {
    for (const Input b : {Input::fp8, Input::bf8}) {
      const std::string name = std::string(a == Input::fp8 ? "fp8" : "bf8") + (b == Input::fp8 ? "_fp8" : "_bf8");
      add_products(table, Spelling::gfx942, name, a, b, fast_8_bit);
      add_products(table, Spelling::sparse, name, a, b, sparse_8_bit);
    }
  }
}

}  // namespace gcnsim::isa
