// The generators of the shipped librocrand.so against the CPU. This program has no kernel of its own.

#include <hip/hip_runtime.h>

// Makes rocRAND's engines run on the host too.
#define FQUALIFIERS __forceinline__ __host__ __device__
#include <rocrand/rocrand.h>
#include <rocrand/rocrand_mrg32k3a.h>
#include <rocrand/rocrand_xorwow.h>

#include <array>
#include <string>

#include "expect.hpp"

constexpr uint64_t kSeed = 0x123456789abcdef;
constexpr size_t kCount = 20000;

// From Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3".
unsigned philox(size_t index) {
  std::array<uint32_t, 4> x{static_cast<uint32_t>(index / 4)};
  uint32_t low_key = static_cast<uint32_t>(kSeed), high_key = kSeed >> 32;
  for (int round = 0; round < 10; ++round, low_key += 0x9e3779b9, high_key += 0xbb67ae85) {
    const uint64_t first = uint64_t{0xd2511f53} * x[0], second = uint64_t{0xcd9e8d57} * x[2];
    x = {static_cast<uint32_t>(second >> 32) ^ x[1] ^ low_key, static_cast<uint32_t>(second),
         static_cast<uint32_t>(first >> 32) ^ x[3] ^ high_key, static_cast<uint32_t>(first)};
  }
  return x[index % 4];
}

// Its first dimension is the Gray code, mirrored.
unsigned sobol(size_t index) { return __builtin_bitreverse32(index ^ index >> 1); }

// The library gives each thread a subsequence, and has more threads than this asks for numbers.
template <class State>
unsigned first_of_subsequence(size_t index) {
  State state;
  rocrand_init(kSeed, index, 0, &state);
  return rocrand(&state);
}

void check(rocrand_rng_type type, unsigned (*expected)(size_t)) {
  rocrand_generator generator;
  OK(rocrand_create_generator(&generator, type));
  if (type != ROCRAND_RNG_QUASI_SOBOL32) OK(rocrand_set_seed(generator, kSeed));
  const DeviceArray<unsigned> output(kCount);
  OK(rocrand_generate(generator, output.data(), kCount));
  const std::vector<unsigned> numbers = output.read();
  for (size_t i = 0; i < kCount; ++i) EXPECT(numbers[i] == expected(i));
  OK(rocrand_destroy_generator(generator));
}

int main(int count, char** names) {
  for (const std::string name : std::vector<std::string>(names + 1, names + count)) {
    if (name == "philox") {
      check(ROCRAND_RNG_PSEUDO_PHILOX4_32_10, philox);
    } else if (name == "sobol") {
      check(ROCRAND_RNG_QUASI_SOBOL32, sobol);
    } else if (name == "mrg") {
      check(ROCRAND_RNG_PSEUDO_MRG32K3A, first_of_subsequence<rocrand_state_mrg32k3a>);
    } else {
      EXPECT(name == "xorwow");
      check(ROCRAND_RNG_PSEUDO_XORWOW, first_of_subsequence<rocrand_state_xorwow>);
    }
  }
  std::puts("right");
}
