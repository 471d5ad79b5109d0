#pragma once

#include <cmath>
#include <type_traits>

#ifdef __x86_64__
#include <immintrin.h>
#endif

// sums += a * b on one host vector, rounded once. Compilers do not find the host's instruction by themselves when the
// sums are to stay in registers.

namespace gcnsim::isa {

template <class Vector>
void add_product(Vector& sums, const Vector& a, const Vector& b) {
  if constexpr (std::is_integral_v<std::remove_reference_t<decltype(sums[0])>>) {
    sums += a * b;
  } else {
    for (size_t i = 0; i < sizeof sums / sizeof sums[0]; ++i) sums[i] = std::fma(a[i], b[i], sums[i]);
  }
}

template <class Vector, class T>
void broadcast(Vector& vector, T value) {
  vector = value - Vector{};
}

#ifdef __x86_64__
[[gnu::target("avx2")]] inline void broadcast(__v8sf& vector, float value) { vector = _mm256_set1_ps(value); }
[[gnu::target("avx2")]] inline void broadcast(__v4df& vector, double value) { vector = _mm256_set1_pd(value); }
[[gnu::target("avx512f")]] inline void broadcast(__v16sf& vector, float value) { vector = _mm512_set1_ps(value); }
[[gnu::target("avx512f")]] inline void broadcast(__v8df& vector, double value) { vector = _mm512_set1_pd(value); }

[[gnu::target("avx2,fma")]] inline void add_product(__v8sf& sums, const __v8sf& a, const __v8sf& b) {
  sums = _mm256_fmadd_ps(a, b, sums);
}
[[gnu::target("avx2,fma")]] inline void add_product(__v4df& sums, const __v4df& a, const __v4df& b) {
  sums = _mm256_fmadd_pd(a, b, sums);
}
[[gnu::target("avx512f")]] inline void add_product(__v16sf& sums, const __v16sf& a, const __v16sf& b) {
  sums = _mm512_fmadd_ps(a, b, sums);
}
[[gnu::target("avx512f")]] inline void add_product(__v8df& sums, const __v8df& a, const __v8df& b) {
  sums = _mm512_fmadd_pd(a, b, sums);
}
#endif

}  // namespace gcnsim::isa
