// The entry point for libFuzzer; `tools/dev bench fuzz` builds and runs it. The tests replay what it has found.

#include <cstdint>
#include <cstring>

#include "isa/reader/reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  gcnsim::isa::ReadOptions options{.confine_includes = true};
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
  options.trusted = true;  // a child process would hide the assembler's hooks from the fuzzer
  // Choosing a target assembles a bad text eight times, so most inputs are given one.
  if (size % 8 != 0 && std::memchr(data, 0, size) == nullptr)
    options.target = gcnsim::isa::find_target(size % 2 == 0 ? "gfx803" : "gfx900");
#endif
  try {
    gcnsim::isa::Listing listing;
    gcnsim::isa::read_program({reinterpret_cast<const char*>(data), size}, "tests/isa/reader/forms/input", options,
                              &listing);
    return 0;
  } catch (const gcnsim::InputError&) {
    return 0;
  }
}
