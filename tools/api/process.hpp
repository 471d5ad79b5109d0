#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gcnsim::tools {

using Command = std::vector<std::string>;

// For another process to write to. Unlike a pipe, it never makes the writer wait.
class OutputFile {
 public:
  OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  std::string text() const;

  const int descriptor;
};

struct ProcessOutcome {
  int status = 0;  // 128 and the signal, if one ended it
  std::string output;
  std::string errors;
};

// Runs it to its end, with no shell and no input. `variables` are "NAME=VALUE". Throws an InputError if it cannot
// start.
ProcessOutcome run_process(const Command& command, const std::vector<std::string>& variables = {});

// Where a shell would find it.
std::optional<std::string> find_program(const std::string& name);

// As it would be typed.
std::string shell_text(const Command& command);

// A new folder, removed with its contents at the end of the scope.
class WorkFolder {
 public:
  WorkFolder();
  WorkFolder(const WorkFolder&) = delete;
  WorkFolder& operator=(const WorkFolder&) = delete;
  ~WorkFolder();

  const std::string& path() const { return path_; }
  std::string operator/(const std::string& name) const { return path_ + '/' + name; }
  // Returns the file's path.
  std::string write(const std::string& name, std::string_view content) const;

 private:
  std::string path_;
};

}  // namespace gcnsim::tools
