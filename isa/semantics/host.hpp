#pragma once

#include <array>

#include "isa/instruction.hpp"

namespace gcnsim::isa {

// The widest that this host can run.
HostVectors widest_host_vectors();

// What instructions are decoded for: the widest, unless GCNSIM_HOST_VECTORS is `portable`, `avx2` or `avx512`.
// Throws an InputError if that names something else, or more than the host has.
HostVectors host_vectors();

// Overrides that choice for instructions decoded from now on.
void use_host_vectors(HostVectors host);

// One function, compiled for each kind of host.
template <class Function>
struct Versions {
  std::array<Function, 3> functions{};

  constexpr Versions() = default;
  constexpr Versions(Function only) : functions{only, only, only} {}
  constexpr Versions(Function portable, Function avx2, Function avx512) : functions{portable, avx2, avx512} {}
  constexpr Function operator[](HostVectors host) const { return functions[static_cast<int>(host)]; }
};

template <auto Function>
struct Compiled;

// Each wrapper inlines the function and all that it calls, so that the same source is vectorised for another width.
template <class Result, class... Arguments, Result (*Function)(Arguments...)>
struct Compiled<Function> {
  [[gnu::flatten]] static Result portable(Arguments... arguments) { return Function(arguments...); }
#ifdef __x86_64__
  [[gnu::flatten, gnu::target("avx2,fma,bmi,bmi2")]] static Result avx2(Arguments... arguments) {
    return Function(arguments...);
  }
  [[gnu::flatten, gnu::target("avx512f,avx512vl,avx512bw,avx512dq,fma,bmi,bmi2")]] static Result avx512(
      Arguments... arguments) {
    return Function(arguments...);
  }
  static constexpr Versions<decltype(Function)> versions() { return {portable, avx2, avx512}; }
#else
  static constexpr Versions<decltype(Function)> versions() { return {portable}; }
#endif
};

template <auto Function>
inline constexpr auto kVersions = Compiled<Function>::versions();

}  // namespace gcnsim::isa

// Stands before a loop over lanes. A destination may be a source too, but no lane touches another's element.
#ifdef __clang__
#define GCNSIM_EACH_LANE _Pragma("clang loop vectorize(assume_safety)")
#else
#define GCNSIM_EACH_LANE _Pragma("GCC ivdep") _Pragma("GCC unroll 8")
#endif
