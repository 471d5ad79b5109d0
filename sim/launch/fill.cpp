#include "sim/launch/fill.hpp"

#include <fmt/format.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <fstream>

#include "isa/semantics/host.hpp"
#include "sim/launch/random.hpp"

namespace gcnsim::sim {
namespace {

constexpr uint64_t kPartBytes = 2 << 20;  // one large page of the host

// A float is a fraction below 1, with as many bits as its mantissa holds.
inline uint16_t random_half(uint64_t bits) {
  const auto exact = std::bit_cast<uint32_t>(static_cast<float>(static_cast<int32_t>(bits >> 53)) * 0x1p-11F);
  return std::max(exact >> 13, 112U << 10) - (112 << 10);
}
inline float random_float(uint64_t bits) { return static_cast<float>(static_cast<int32_t>(bits >> 40)) * 0x1p-24F; }
inline uint16_t random_bf16(uint64_t bits) {
  return std::bit_cast<uint32_t>(static_cast<float>(static_cast<int32_t>(bits >> 56)) * 0x1p-8F) >> 16;
}
inline double random_double(uint64_t bits) { return static_cast<double>(static_cast<int64_t>(bits >> 11)) * 0x1p-53; }
template <class Integer>
Integer random_integer(uint64_t bits) {
  return static_cast<Integer>(bits);
}

// In batches, so that it vectorises.
template <auto kElement>
void fill_part(uint64_t stream, uint64_t begin, uint64_t end, uint8_t* bytes) {
  std::array<decltype(kElement(0)), isa::kLanes> batch;
  for (uint64_t first = begin; first < end; first += batch.size()) {
    for (uint64_t i = 0; i < batch.size(); ++i) batch[i] = kElement(random_bits(stream, first + i));
    std::memcpy(bytes + sizeof batch[0] * first, batch.data(), sizeof batch[0] * std::min(batch.size(), end - first));
  }
}

void fill_random(ElementType type, uint64_t stream, uint64_t count, uint8_t* bytes) {
  const uint32_t size = size_of(type);
  if (size == 1 && is_float(type)) {
    // Both formats hold every eighth exactly.
    std::array<uint8_t, 8> eighths{};
    for (size_t i = 0; i < eighths.size(); ++i) store_element(type, static_cast<double>(i) / 8, &eighths[i]);
    for (uint64_t i = 0; i < count; ++i) bytes[i] = eighths[random_bits(stream, i) >> 61];
    return;
  }
  const auto versions = type == ElementType::bf16  ? isa::kVersions<fill_part<random_bf16>>
                        : type == ElementType::f16 ? isa::kVersions<fill_part<random_half>>
                        : type == ElementType::f32 ? isa::kVersions<fill_part<random_float>>
                        : type == ElementType::f64 ? isa::kVersions<fill_part<random_double>>
                        : size == 1                ? isa::kVersions<fill_part<random_integer<uint8_t>>>
                        : size == 2                ? isa::kVersions<fill_part<random_integer<uint16_t>>>
                        : size == 4                ? isa::kVersions<fill_part<random_integer<uint32_t>>>
                                                   : isa::kVersions<fill_part<random_integer<uint64_t>>>;
  const auto fill = versions[isa::host_vectors()];
  const uint64_t part = kPartBytes / size;
  if (count <= part) return fill(stream, 0, count, bytes);
  tbb::parallel_for(uint64_t{0}, count, part,
                    [&](uint64_t first) { fill(stream, first, std::min(first + part, count), bytes); });
}

// The data is the end of the file, after any header.
void read_file_end(const Argument& argument, std::span<uint8_t> bytes) {
  std::ifstream file(argument.file, std::ios::binary);
  const auto size = static_cast<std::streamsize>(bytes.size());
  if (!file.seekg(-size, std::ios::end).read(reinterpret_cast<char*>(bytes.data()), size)) {
    throw InputError(argument.location, fmt::format("'{}' has changed or gone since it was opened", argument.file));
  }
}

}  // namespace

void fill_buffer(const Argument& argument, uint32_t index, std::span<uint8_t> bytes) {
  const uint32_t size = size_of(argument.type);
  switch (argument.fill) {
    case Argument::Fill::zero:
      break;
    case Argument::Fill::iota:
      for (uint64_t i = 0; i < argument.count; ++i)
        store_element(argument.type, static_cast<double>(i), &bytes[i * size]);
      break;
    case Argument::Fill::random:
      fill_random(argument.type, random_bits(argument.seed, index), argument.count, bytes.data());
      break;
    case Argument::Fill::constant:
      for (uint64_t i = 0; i < argument.count; ++i) std::memcpy(&bytes[i * size], argument.bytes.data(), size);
      break;
    case Argument::Fill::contents:
      std::ranges::copy(argument.bytes, bytes.begin());
      break;
    case Argument::Fill::snapshot:
      std::ranges::copy(*argument.snapshot, bytes.begin());
      break;
    case Argument::Fill::file:
      read_file_end(argument, bytes);
      break;
  }
}

}  // namespace gcnsim::sim
