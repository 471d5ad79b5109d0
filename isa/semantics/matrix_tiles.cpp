// MFMA on the host's vectors. A and B are widened a register at a time, and a tile of sums stays in host registers for
// all of k. Each sum sees the operations of matrix.cpp in the same order, so the bits are the same.

#include <cstring>

#include "isa/semantics/host_fma.hpp"
#include "isa/semantics/lane_loop.hpp"
#include "isa/semantics/matrix.hpp"
#include "isa/semantics/small_floats.hpp"

namespace gcnsim::isa {
namespace {

constexpr int kLaneRun = 16;  // neighbouring lanes that hold the same k in every shape

// As SmallFloat::decode, but with no branch, and any NaN will do. `unit` is the smallest denormal, or 0 to flush them.
template <ElementFormat kFormat>
float widen_small(uint32_t bits, float unit) {
  using Specials = SmallFloat::Specials;
  constexpr SmallFloat kSmall = small_float(kFormat);
  const auto magnitude = static_cast<int32_t>(bits & (kSmall.sign() - 1));
  uint32_t wide = (magnitude << (23 - kSmall.mantissa_bits)) + ((127 - kSmall.bias) << 23);
  wide = magnitude < 1 << kSmall.mantissa_bits ? bits_of(static_cast<float>(magnitude) * unit) : wide;
  if (kSmall.specials == Specials::nan_for_negative_zero) {
    wide = (bits & low_bits(kSmall.width)) == kSmall.sign() ? Format<float>::kDefaultNan : wide;
  } else if (kSmall.specials != Specials::none) {
    wide = magnitude > static_cast<int32_t>(kSmall.largest()) ? wide | Format<float>::kExponent : wide;
  }
  return from_bits<float>(wide | (bits << (32 - kSmall.width) & Format<float>::kSign));
}

// T is the type of the sums, and kBytes the size of a host vector. A has kPitch rows in all its blocks.
template <class T, int kBytes, int kPitch>
class TiledProduct {
 public:
  TiledProduct(Wave& wave, const Instruction& instruction)
      : wave_(wave),
        instruction_(instruction),
        shape_(matrix_shape(instruction)),
        modes_(wave, instruction, shape_),
        addend_(shape_.sparse ? instruction.dst[0] : instruction.src[2]) {}

  bool applies() const {
    const Modifiers& modifiers = instruction_.modifiers;
    const RegisterRange result = instruction_.dst[0].range;
    const bool moves_lanes = !shape_.sparse && !shape_.chooses_formats && (modifiers.cbsz != 0 || modifiers.blgp != 0);
    return (wave_.scalars[kMode] & (kVectorSkip | kGprIndexing)) == 0 && !modes_.clamps && !moves_lanes &&
           instruction_.src[0].range.is_vector() && instruction_.src[1].range.is_vector() &&
           (addend_.range == result || !addend_.range.overlaps(result));
  }

  void run() {
    widen(0, shape_.sparse ? b_.data() : a_.data());
    if (shape_.sparse) spread_sparse_a(b_.data());
    widen(1, b_.data());
    results_ = lanes_of(wave_, instruction_.dst[0]);
    addends_ = addend_.range.is_vector() ? lanes_of(wave_, addend_) : results_;
    if (!addend_.range.is_vector() || modes_.flushes_addend) condition_addends();
    multiply();
    for (int i = 0; modes_.flushes_results && i < shape_.result_dwords(); ++i) flush_register(results_[i], results_[i]);
  }

 private:
  static constexpr int kColumns = kBytes / sizeof(T);
  static constexpr int kRows = kBytes == 64 ? 16 : 8;  // half of the host's registers
  using Row [[gnu::vector_size(kBytes)]] = T;
  using Bits = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;
  using Words [[gnu::vector_size(kBytes)]] = Bits;
  using Dwords [[gnu::vector_size(4 * kColumns)]] = uint32_t;
  using Tile = Row[kRows];

  int size() const { return kPitch < kLanes ? kPitch : shape_.size; }

  template <int kCount = kRows, class Body>
  static void for_rows(Body body) {
#pragma GCC unroll 16
    for (int i = 0; i < kCount; ++i) body(i);
  }

  static void flush_register(Lanes& to, const Lanes& from) {
    set_lanes(to, [&](int lane) { return bits_of(flush(from_bits<float>(from[lane]))); });
  }

  void multiply() {
    if constexpr (kPitch == kLanes) {
      if (size() == 4) return multiply_4x4();
    }
    if constexpr (std::is_same_v<T, float> && kPitch < kLanes) {
      if (shape_.chooses_formats) return multiply_scaled();
    }
    each_tile([&](int row, int column) {
      Tile sums;
      const int first = place_of(row) + column;
      for_rows([&, from = addends_->data() + first](int i) { load_row(sums[i], from + place_of(i)); });
      accumulate(sums, row, column, 0, shape_.depth);
      for_rows([&, to = results_->data() + first](int i) { store_row(sums[i], to + place_of(i)); });
    });
  }

  // Puts value(registers, shift, lane) of each of the operand's items at [k][block and row or column].
  template <int kBits, class Value>
  void each_item(int operand, T* __restrict matrix, Value value) const {
    const Operand& source = instruction_.src[operand];
    const Lanes* const registers = lanes_of(wave_, source);
    const int depth = shape_.depth >> (operand == 0 && shape_.sparse ? 1 : 0);
    const int items = depth * kPitch / kLanes;
    // An operand of eight registers is two of four: the second holds the upper half of k.
    const int run = items * kBits == 8 * 32 ? items / 2 : items;
    for (int item = 0; item < items; ++item) {
      T* const row = matrix + (item < run ? item : depth / 2 + item - run) * kPitch;
      const Lanes* const words = registers + item * kBits / 32;
      const int shift = item * kBits % 32;
#pragma GCC unroll 4
      for (int first = 0; first < kLanes; first += kPitch) {
        T* const place = row + first * run;
        GCNSIM_EACH_LANE
        for (int j = 0; j < kPitch; ++j) place[j] = value(words, shift, first + j);
      }
    }
  }

  template <ElementFormat kFormat>
  void widen_as(int operand, T* matrix) const {
    constexpr SmallFloat kSmall = small_float(kFormat);
    const auto unit =
        static_cast<float>(modes_.flushes_inputs ? 0 : power_of_two(1 - kSmall.bias - kSmall.mantissa_bits));
    each_item<kSmall.width>(operand, matrix, [unit](const Lanes* words, int shift, int lane) {
      uint32_t bits = words[0][lane] >> shift;
      // Only a number that straddles two registers gets anything from the second.
      if (kSmall.width == 6) bits |= words[shift > 26 ? 1 : 0][lane] << 1 << (31 - shift);
      return widen_small<kFormat>(bits, unit);
    });
  }

  // For the formats that are the top bits of an f32.
  template <int kBits>
  void truncate(int operand, T* matrix, uint32_t kept) const {
    each_item<kBits>(operand, matrix, [kept, flushes = modes_.flushes_inputs](const Lanes* words, int shift, int lane) {
      return flush(from_bits<float>(words[0][lane] << (32 - kBits - shift) & kept), flushes);
    });
  }

  void widen(int operand, T* matrix) const {
    if constexpr (std::is_same_v<T, double>) {
      each_item<64>(operand, matrix, [](const Lanes* words, int, int lane) { return get_lane<T>(words, lane); });
    } else if constexpr (std::is_same_v<T, uint32_t>) {
      each_item<8>(operand, matrix,
                   [](const Lanes* words, int shift, int lane) { return sign_extend(words[0][lane] >> shift, 8); });
    } else {
      using enum ElementFormat;
      const ElementFormat format = operand == 0 ? shape_.a : shape_.b;
      if (format == f16) return widen_as<f16>(operand, matrix);
      if (format == bf16) return truncate<16>(operand, matrix, ~low_bits(16));
      if (bits_in(format) == 32) return truncate<32>(operand, matrix, format == xf32 ? ~low_bits(13) : ~0U);
      if constexpr (kPitch < kLanes) widen_narrow(format, operand, matrix);
    }
  }

  void widen_narrow(ElementFormat format, int operand, T* matrix) const {
    using enum ElementFormat;
    if (format == fp8_fnuz) return widen_as<fp8_fnuz>(operand, matrix);
    if (format == bf8_fnuz) return widen_as<bf8_fnuz>(operand, matrix);
    if (format == fp8) return widen_as<fp8>(operand, matrix);
    if (format == bf8) return widen_as<bf8>(operand, matrix);
    if (format == fp6) return widen_as<fp6>(operand, matrix);
    if (format == bf6) return widen_as<bf6>(operand, matrix);
    widen_as<fp4>(operand, matrix);
  }

  // Each pair of k in `packed` becomes four, by two bits of src2 for each value.
  void spread_sparse_a(const T* __restrict packed) {
    const Lanes& places = *lanes_of(wave_, instruction_.src[2]);
    const int items = shape_.depth * kPitch / kLanes;
    const int shift = instruction_.modifiers.cbsz == 0 ? instruction_.modifiers.abid * items % 32 : 0;
    for (int k = 0; k < shape_.depth; ++k) {
      for (int first = 0; first < kPitch; first += kLaneRun) {
        const uint32_t* const chosen = &places[k / items * kPitch + first];
        const T* const pair = packed + k / 4 * 2 * kPitch + first;
        const T* const second = pair + kPitch;
        T* const spread = &a_[k * kPitch + first];
        const uint32_t place = k % 4;
        const int pair_shift = shift + k % items / 4 * 4;
        GCNSIM_EACH_LANE
        for (int i = 0; i < kLaneRun; ++i) {
          const uint32_t both = chosen[i] >> pair_shift;
          const T one = pair[i];
          const T other = second[i];
          spread[i] = T{} + ((both & 3) == place ? one : T{}) + ((both >> 2 & 3) == place ? other : T{});
        }
      }
    }
  }

  // Leaves them in the destination.
  void condition_addends() {
    constexpr int kDwords = sizeof(T) / 4;
    for (int first = 0; first < shape_.result_dwords(); first += kDwords) {
      if (!addend_.range.is_vector()) {
        const Bits constant = scalar_value<Bits>(wave_, addend_);
        for (int i = 0; i < kDwords; ++i) set_lanes(results_[first + i], [=](int) { return constant >> 32 * i; });
      }
      if (modes_.flushes_addend) flush_register(results_[first], addends_[first]);
    }
    addends_ = results_;
  }

  // Where a row's sums start, in dwords from the first register: see MatrixProduct::each_result.
  int place_of(int row) const {
    if (sizeof(T) == 8) return row / 4 * 2 * kLanes + row % 4 * 16;
    const int lanes = row / 4 * size();
    return (lanes & -kLanes) * 4 + row % 4 * kLanes + (lanes & (kLanes - 1));
  }

  static void load_row(Row& sums, const uint32_t* from) {
    if constexpr (sizeof(T) == 4) {
      std::memcpy(&sums, from, sizeof sums);
    } else {
      Dwords low;
      Dwords high;
      std::memcpy(&low, from, sizeof low);
      std::memcpy(&high, from + kLanes, sizeof high);
      sums = reinterpret_cast<Row>(__builtin_convertvector(low, Words) | __builtin_convertvector(high, Words) << 32);
    }
  }

  static void store_row(const Row& sums, uint32_t* to) {
    auto words = reinterpret_cast<Words>(sums);
    if constexpr (Float<T>) {
      words = sums == sums ? words : Format<T>::kDefaultNan;  // NOLINT(misc-redundant-expression): a NaN is unequal
    }
    for (size_t i = 0; i < sizeof(T) / 4; ++i) {
      const Dwords dwords = __builtin_convertvector(words >> 32 * i, Dwords);
      std::memcpy(to + i * kLanes, &dwords, sizeof dwords);
    }
  }

  template <class Body>
  void each_tile(Body body) const {
    for (int row = 0; row < kPitch; row += kRows) {
      for (int column = 0; column < size(); column += kColumns) body(row, column);
    }
  }

  void accumulate(Tile& sums, int row, int column, int first_k, int depth) const {
    const T* a = &a_[first_k * kPitch + row];
    const T* b = &b_[first_k * kPitch + (row & -size()) + column];
    for (int k = 0; k < depth; ++k, a += kPitch, b += kPitch) {
      Row factors;
      std::memcpy(&factors, b, sizeof factors);
      for_rows([&](int i) {
        if constexpr (Float<T>) {
          Row scale;
          broadcast(scale, a[i]);
          add_product(sums[i], scale, factors);
        } else {
          sums[i] += a[i] * factors;
        }
      });
    }
  }

  void multiply_scaled() {
    const auto a_scales = matrix_scales(wave_, instruction_.src[3]);
    const auto b_scales = matrix_scales(wave_, instruction_.src[4]);
    each_tile([&](int row, int column) {
      alignas(64) T sums[kRows][kColumns];
      alignas(64) T parts[kRows][kColumns];
      for_rows([&](int i) { std::memcpy(sums[i], addends_->data() + place_of(row + i) + column, sizeof(Row)); });
      for (int k = 0, scale = 0; k < shape_.depth; k += kScaledDepth, scale += size()) {
        Tile part = {};
        accumulate(part, row, column, k, kScaledDepth);
        for_rows([&](int i) { std::memcpy(parts[i], &part[i], sizeof(Row)); });
        for (int i = 0; i < kRows; ++i) {
          GCNSIM_EACH_LANE
          for (int j = 0; j < kColumns; ++j) {
            sums[i][j] =
                static_cast<T>(sums[i][j] + parts[i][j] * a_scales[scale + row + i] * b_scales[scale + column + j]);
          }
        }
      }
      for (int i = 0; i < kRows; ++i) {
        Row sum;
        std::memcpy(&sum, sums[i], sizeof sum);
        store_row(sum, results_->data() + place_of(row + i) + column);
      }
    });
  }

  // A register holds one row of all sixteen blocks.
  void multiply_4x4() {
    for (int lane = 0; lane < kLanes; lane += kColumns) {
      Row sums[4];
      for_rows<4>([&](int row) { load_row(sums[row], &addends_[row][lane]); });
      for (int k = 0; k < shape_.depth; ++k) {
        Row a;
        Row b;
        std::memcpy(&a, &a_[k * kLanes + lane], sizeof a);
        std::memcpy(&b, &b_[k * kLanes + lane], sizeof b);
        add_blocks(sums, a, b, std::make_index_sequence<kColumns>());
      }
      for_rows<4>([&](int row) { store_row(sums[row], &results_[row][lane]); });
    }
  }

  template <size_t... kLane>
  static void add_blocks(Row (&sums)[4], const Row& a, const Row& b, std::index_sequence<kLane...> /*lanes*/) {
    add_product(sums[0], __builtin_shufflevector(a, a, (kLane / 4 * 4)...), b);
    add_product(sums[1], __builtin_shufflevector(a, a, (kLane / 4 * 4 + 1)...), b);
    add_product(sums[2], __builtin_shufflevector(a, a, (kLane / 4 * 4 + 2)...), b);
    add_product(sums[3], __builtin_shufflevector(a, a, (kLane / 4 * 4 + 3)...), b);
  }

  Wave& wave_;
  const Instruction& instruction_;
  const MatrixShape shape_;
  const MatrixModes modes_;
  const Operand& addend_;
  const Lanes* addends_ = nullptr;
  Lanes* results_ = nullptr;
  alignas(64) std::array<T, kMostMatrixInputs> a_;
  alignas(64) std::array<T, kMostMatrixInputs> b_;
};

template <class T, int kBytes, int kPitch>
void multiply_by_tiles(Wave& wave, const Instruction& instruction) {
  TiledProduct<T, kBytes, kPitch> product(wave, instruction);
  if (!product.applies()) return multiply_plainly(wave, instruction);
  product.run();
}

template <class T, int kPitch>
constexpr Versions<Semantics> kTiledProduct = {multiply_plainly,
                                               kVersions<multiply_by_tiles<T, 32, kPitch>>[HostVectors::avx2],
                                               kVersions<multiply_by_tiles<T, 64, kPitch>>[HostVectors::avx512]};

template <class T>
Versions<Semantics> by_pitch(int pitch) {
  return pitch == 16 ? kTiledProduct<T, 16> : pitch == 32 ? kTiledProduct<T, 32> : kTiledProduct<T, 64>;
}

}  // namespace

Versions<Semantics> matrix_semantics(const MatrixShape& shape) {
  if (shape.a == ElementFormat::f64) return shape.size == 16 ? kTiledProduct<double, 16> : multiply_plainly;
  const int pitch = shape.size * shape.blocks;
  return shape.a == ElementFormat::i8 ? by_pitch<uint32_t>(pitch) : by_pitch<float>(pitch);
}

}  // namespace gcnsim::isa
