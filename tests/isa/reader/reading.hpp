#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "isa/reader/reader.hpp"
#include "tests/support/process.hpp"

namespace gcnsim::test {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

inline const std::string kForms = "tests/isa/reader/forms/";
inline const std::string kSources = "tests/isa/reader/sources/";

isa::ReadOptions on(std::string_view target);

// As a file named test.s.
isa::Program read(std::string_view content, const isa::ReadOptions& options = {});
// The diagnostic, or "accepted".
std::string refusal(std::string_view content, const isa::ReadOptions& options = {}, const std::string& path = "test.s");
std::string listing_of(std::string_view content, const isa::ReadOptions& options = {},
                       const std::string& path = "test.s");

std::vector<uint32_t> words_of(const isa::Program& program);
std::vector<std::string> kernel_names_of(const isa::Program& program);
const isa::Symbol& symbol_of(const isa::Program& program, std::string_view name);
// `count` bytes of the loaded program, as a little-endian number.
uint64_t memory_at(const isa::Program& program, uint64_t address, size_t count);

// Runs a tool that must succeed, and returns its standard output.
std::string tool(const std::vector<std::string>& arguments, std::string_view input = "");
// llvm-mc, of a release that has the target.
std::string assembler_for(const isa::Target& target);
// Runs clang-19 on a file of the sources folder, with no device library.
std::string compile(const std::string& source, std::vector<std::string> flags);

// Expects that the file's Listing holds each instruction once, that llvm-mc accepts it, and that it reads back as the
// same instructions, references, kernels and data.
void expect_round_trip(std::string_view content, const isa::ReadOptions& options = {},
                       const std::string& path = "test.s", const std::string& triple = "amdgcn-amd-amdhsa");

}  // namespace gcnsim::test
