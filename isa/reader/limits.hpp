#pragma once

#include <cstdint>

// What the reader accepts; docs/inputs.md states the same figures.

namespace gcnsim::isa::reader {

constexpr uint64_t kMiB = uint64_t{1} << 20;

constexpr uint64_t kMaxTextBytes = 256 * kMiB;
constexpr uint64_t kMaxExpandedBytes = 32 * kMiB;  // that macros, repeat blocks and includes add
constexpr uint64_t kMaxTextLines = 8'000'000;
constexpr uint64_t kMaxStreamBytes = 1024 * kMiB;  // of standard input, or a decompressed bundle
constexpr uint64_t kMaxAssembledInstructions = 1'000'000;
constexpr uint64_t kMaxDecodedInstructions = 2'000'000;  // of one code object
constexpr uint64_t kMaxExpansions = 1'000'000;           // macro calls, repeat blocks and includes
constexpr uint64_t kMaxRounds = 4'000'000;               // of all repeat blocks together
constexpr uint64_t kMaxStatements = 8'000'000;
constexpr uint32_t kMaxNesting = 100;  // macros, repeat blocks and includes together
constexpr uint64_t kMaxDataBytes = 256 * kMiB;
constexpr uint64_t kMaxZeroedBytes = 16384 * kMiB;  // .bss and the like, which cost nothing until they are touched

// What stops the assembler if no limit above does.
constexpr uint64_t kAssemblerBytes = 2048 * kMiB;
constexpr uint64_t kAssemblerSeconds = 15;

}  // namespace gcnsim::isa::reader
