#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gcnsim/error.hpp"
#include "isa/check/finding.hpp"
#include "isa/program.hpp"

namespace gcnsim::tools {

// A finding with all that reports need of its program, so that the program need not be kept.
struct Diagnostic {
  std::string kind;
  std::string rule;
  isa::Severity severity = isa::Severity::error;
  std::string message;
  Location location;
  std::vector<Location> expansions;
  std::optional<Location> cause;
  std::vector<Location> cause_expansions;
  std::string kernel;
  int64_t offset = 0;  // bytes from the kernel's start
  // As LLVM prints them, so that spacing, comments and the names of registers do not count.
  std::string instruction_text;
  std::string cause_text;
  // The lines that the two were compiled from, each followed by the calls that inlined it.
  std::vector<Location> sources;
  std::vector<Location> cause_sources;
};

Diagnostic diagnose(const isa::Program& program, const isa::Kernel& kernel, const isa::Finding& finding);

struct CheckedFile {
  std::string path;
  bool is_binary = false;
  bool is_compiled = false;  // the user has no assembly to look a line up in
  std::string target;
  size_t kernels = 0;
  size_t instructions = 0;
  uint64_t waves = 0;
  std::vector<std::string> assumptions;
  std::vector<Diagnostic> findings;
  // Findings that are left out, for each reason.
  size_t disabled = 0;
  size_t suppressed = 0;
  size_t known = 0;
  // Why it could not be checked; then it holds nothing else.
  std::optional<Error> failure;
  bool faulted = false;  // the failure is its kernel's

  // Where the user should look.
  const Location& place_of(const Diagnostic& finding) const {
    return is_compiled && !finding.sources.empty() ? finding.sources.front() : finding.location;
  }
};

}  // namespace gcnsim::tools

namespace gcnsim::detail {

struct CheckDetails {
  tools::CheckedFile file;
};

}  // namespace gcnsim::detail
