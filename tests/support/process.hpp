#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

// Tests run from the top of the checkout, so they name their fixtures by relative paths.

namespace gcnsim::test {

struct Outcome {
  int status = 0;  // 128 + the signal, if one ended it
  std::string out;
  std::string err;
};

// Runs a program found on PATH, with no shell in between.
Outcome run_process(const std::vector<std::string>& arguments, std::string_view input = "");

// A program of the LLVM release that gcnsim is built with: "llvm-mc" becomes "llvm-mc-" and its number.
std::string llvm_tool(std::string_view name);

// Runs the gcnsim of this build.
Outcome gcnsim(std::vector<std::string> arguments, std::string_view input = "");

// The object that it prints with --json added, whatever its status.
nlohmann::json gcnsim_json(std::vector<std::string> arguments, std::string_view input = "");

std::filesystem::path build_directory();

// A new folder, removed with its contents at the end of the scope.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  std::string path(std::string_view name) const { return root_ / name; }
  // Returns the file's path.
  std::string write(std::string_view name, std::string_view content) const;

 private:
  std::filesystem::path root_;
};

std::string file_content(const std::string& path);

}  // namespace gcnsim::test
