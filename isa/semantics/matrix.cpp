// MFMA and its sparse form. Operands are unpacked from their registers into plain matrices, multiplied with a fused
// multiply-add for each step in k, and packed again. All 64 lanes take part, whatever EXEC says.
// matrix_tiles.cpp does the common forms faster.

#include "isa/semantics/matrix.hpp"

#include <string>

#include "gcnsim/error.hpp"
#include "isa/semantics/lane_loop.hpp"
#include "isa/semantics/small_floats.hpp"

namespace gcnsim::isa {
namespace {

using Input = ElementFormat;

constexpr int kMostResults = 2048;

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
      : wave_(wave), instruction_(instruction), shape_(matrix_shape(instruction)), modes_(wave, instruction, shape_) {}

  void run() {
    unpack_a();
    unpack_b();
    const Operand& addend = shape_.sparse ? instruction_.dst[0] : instruction_.src[2];
    const Lanes* c = addend.range.is_vector() ? lanes_of(wave_, addend) : nullptr;
    const T constant = c == nullptr ? std::bit_cast<T>(scalar_value<Bits>(wave_, addend)) : T{};
    const auto addend_at = [&](int first, int lane) { return c != nullptr ? get_lane<T>(c + first, lane) : constant; };
    each_result([&](T& sum, int first, int lane) { sum = conditioned(addend_at(first, lane), 2); });
    if (shape_.size == 4) multiply<4>();
    if (shape_.size == 16) shape_.chooses_formats ? multiply_scaled<16>() : multiply<16>();
    if (shape_.size == 32) shape_.chooses_formats ? multiply_scaled<32>() : multiply<32>();
    if (modes_.clamps)
      each_result([&](T& sum, int first, int lane) { sum = clamped(&sum - sums_.data(), addend_at(first, lane)); });
    Lanes* d = lanes_of(wave_, instruction_.dst[0]);
    each_result([&](T sum, int first, int lane) {
      if constexpr (Float<T>) sum = is_nan(sum) ? default_nan<T>() : flush(sum, modes_.flushes_results);
      put_lane(d + first, lane, sum);
    });
  }

 private:
  using Bits = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;

  T conditioned(T value, int operand) const {
    if constexpr (Float<T>)
      return flush(has_lane(modes_.negated, operand) ? -value : value,
                   operand == 2 ? modes_.flushes_addend : modes_.flushes_inputs);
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
    if constexpr (std::is_same_v<T, float>) {
      if (bits_in(input) == 6) return widened(input, bits_at(wave_, source, lane, bit));
    }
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
    if (input == Input::f16) return static_cast<float>(flush(from_bits<Half>(bits), modes_.flushes_inputs));
    if (bits_in(input) <= 8) return small_float(input).decode(bits);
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

  // Reads a lane's items into the place in `matrix` that each_input_lane gave. An operand of eight registers is two of
  // four: the second holds the upper half of k.
  void unpack_lane(std::array<T, kMostMatrixInputs>& matrix, int operand, int lane, int first) const {
    const int size = shape_.size;
    const int halves = (operand == 0 ? shape_.a_dwords() : shape_.b_dwords()) == 8 ? 2 : 1;
    const int run = items_per_lane() / halves;
    if (halves == 2) first = first / size / 2 * size + first % size;
    for (int half = 0; half < halves; ++half, first += shape_.depth / 2 * size) {
      for (int item = 0; item < run; ++item) matrix[first + item * size] = element(operand, half * run + item, lane);
    }
  }

  void unpack_a() {
    if (shape_.sparse) return unpack_sparse_a();
    const Modifiers& modifiers = instruction_.modifiers;
    const int shared = std::is_same_v<T, double> ? 0 : static_cast<int>(low_bits(modifiers.cbsz)) & (shape_.blocks - 1);
    each_input_lane([&](int lane, int first, int block) {
      const int from = lane + (((block & ~shared) | (modifiers.abid & shared)) - block) * shape_.size;
      unpack_lane(a_, 0, from, first);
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
    const int pattern =
        std::is_same_v<T, double> || shape_.sparse || shape_.chooses_formats ? 0 : instruction_.modifiers.blgp;
    each_input_lane(
        [&](int lane, int first, int /*block*/) { unpack_lane(b_, 1, permuted_lane(pattern, lane), first); });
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

  template <int kSize>
  void multiply_scaled() {
    if constexpr (std::is_same_v<T, float>) {
      const auto a_scales = matrix_scales(wave_, instruction_.src[3]);
      const auto b_scales = matrix_scales(wave_, instruction_.src[4]);
      for (int row = 0; row < kSize; ++row) {
        for (int run = 0; run < shape_.depth / kScaledDepth; ++run) {
          std::array<float, kSize> part{};
          for (int k = run * kScaledDepth; k < (run + 1) * kScaledDepth; ++k) {
            GCNSIM_EACH_LANE
            for (int j = 0; j < kSize; ++j) part[j] = std::fma(a_[k * kSize + row], b_[k * kSize + j], part[j]);
          }
          for (int j = 0; j < kSize; ++j) {
            float& sum = sums_[row * kSize + j];
            sum = static_cast<float>(sum + part[j] * a_scales[run * kSize + row] * b_scales[run * kSize + j]);
          }
        }
      }
    }
  }

  Wave& wave_;
  const Instruction& instruction_;
  const MatrixShape shape_;
  const MatrixModes modes_;
  std::array<T, kMostMatrixInputs> a_;  // by block, k and row
  std::array<T, kMostMatrixInputs> b_;  // by block, k and column
  std::array<T, kMostResults> sums_;
};

[[noreturn, gnu::noinline]] void refuse_indexed_matrix(const Instruction& instruction) {
  throw InputError(
      std::string(instruction.opcode->name) +
      " runs under register indexing, for which the manuals give no rule; put s_set_gpr_idx_off before it");
}

template <class T>
void multiply_matrices(Wave& wave, const Instruction& instruction) {
  MatrixProduct<T>(wave, instruction).run();
}

}  // namespace

MatrixModes::MatrixModes(const Wave& wave, const Instruction& instruction, const MatrixShape& shape) {
  const uint32_t mode = wave.scalars[kMode];
  const Features& features = instruction.features();
  const bool old_16_bit = features.mfma_flushes_16_bit && bits_in(shape.a) == 16;
  flushes_inputs = old_16_bit || (shape.a == Input::f32 && (mode & kKeepF32Inputs) == 0);
  flushes_addend = flushes_inputs && !features.mfma_keeps_denormals;
  flushes_results =
      old_16_bit || (shape.a == Input::f32 && (mode & kKeepF32Outputs) == 0 && !features.mfma_keeps_denormals);
  clamps = features.mfma_modifiers && (mode & kFp16Overflow) != 0;
  // From gfx942 the f64 forms use blgp to negate A, B and C.
  if (shape.a == Input::f64 && features.mfma_modifiers) negated = instruction.modifiers.blgp;
}

std::array<double, kLanes> matrix_scales(const Wave& wave, const Operand& operand) {
  std::array<double, kLanes> factors;
  const int first = operand.is_register() ? 8 * static_cast<int>(operand.select) : Format<float>::kMantissaBits;
  for (int lane = 0; lane < kLanes; ++lane)
    factors[lane] = operand.kind == Operand::Kind::none ? 1 : block_scale(bits_at(wave, operand, lane, first) & 0xff);
  return factors;
}

[[gnu::noinline]] void multiply_plainly(Wave& wave, const Instruction& instruction) {
  if ((wave.scalars[kMode] & kVectorSkip) != 0) return;
  if ((wave.scalars[kMode] & kGprIndexing) != 0) refuse_indexed_matrix(instruction);
  const Input input = definition_of(instruction).matrix.a;
  if (input == Input::i8) return multiply_matrices<uint32_t>(wave, instruction);
  const auto& versions =
      input == Input::f64 ? kVersions<multiply_matrices<double>> : kVersions<multiply_matrices<float>>;
  versions[instruction.host](wave, instruction);
}

}  // namespace gcnsim::isa
