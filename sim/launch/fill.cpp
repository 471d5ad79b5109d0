#include "sim/launch/fill.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <fstream>

#include "isa/semantics/host.hpp"
#include "sim/launch/random.hpp"

namespace gcnsim::sim {
namespace {

// The commonest fill by far, in batches so that it vectorises. Returns how many it has filled.
inline uint64_t fill_random_floats(uint64_t stream, uint64_t count, uint8_t* bytes) {
  std::array<float, isa::kLanes> batch;
  uint64_t done = 0;
  for (; done + batch.size() <= count; done += batch.size()) {
    for (uint64_t i = 0; i < batch.size(); ++i) {
      batch[i] = static_cast<float>(static_cast<int32_t>(random_bits(stream, done + i) >> 40)) * 0x1p-24F;
    }
    std::memcpy(bytes + sizeof(float) * done, batch.data(), sizeof batch);
  }
  return done;
}

void fill_random(ElementType type, uint64_t stream, uint64_t count, uint8_t* bytes) {
  const uint32_t size = size_of(type);
  const int fraction_bits = size == 2 ? 11 : size == 4 ? 24 : 53;
  const double unit = 1 / static_cast<double>(uint64_t{1} << fraction_bits);
  const bool floats = is_float(type);
  uint64_t i =
      type == ElementType::f32 ? isa::kVersions<fill_random_floats>[isa::host_vectors()](stream, count, bytes) : 0;
  for (; i < count; ++i) {
    const uint64_t bits = random_bits(stream, i);
    if (floats) {
      store_element(type, static_cast<double>(bits >> (64 - fraction_bits)) * unit, bytes + i * size);
    } else {
      std::memcpy(bytes + i * size, &bits, size);
    }
  }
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
    case Argument::Fill::file:
      read_file_end(argument, bytes);
      break;
  }
}

}  // namespace gcnsim::sim
