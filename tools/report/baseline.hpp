#pragma once

#include <compare>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "tools/api/diagnostic.hpp"

namespace gcnsim::tools {

// What a finding is known by. It holds no line and no address, so it stays the same when code moves.
struct FindingIdentity {
  std::string file;
  std::string kernel;
  std::string rule;
  std::string severity;
  std::string instruction;
  std::string cause;

  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the implied comparison with 0 for one with a pointer.
  auto operator<=>(const FindingIdentity&) const = default;
};

FindingIdentity identify(const Diagnostic& finding, const std::string& file);

// `path` as it is named from `folder`, whatever the working directory and the links on the way.
std::string path_from(const std::filesystem::path& folder, const std::string& path);

// Findings that a project has accepted. Each excuses as many as it was found times, so that a new copy is still told.
class Baseline {
 public:
  Baseline() = default;
  // Reads what `baseline_text` or `check --json` wrote. Throws an InputError.
  Baseline(std::string_view content, const std::string& path);

  // Takes the known findings out of the file, and counts them there. Returns how many it lists that were not found.
  size_t excuse(CheckedFile& file) const;

 private:
  std::filesystem::path folder_;
  std::map<std::string, std::map<FindingIdentity, size_t>> counts_;  // by file
};

// A baseline of the files' errors and warnings, to be saved at `path`: sorted, with a finding on each line.
std::string baseline_text(std::span<const CheckedFile> files, const std::string& path);

}  // namespace gcnsim::tools
