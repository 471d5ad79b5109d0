#include "tools/api/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "gcnsim/error.hpp"
#include "isa/reader/reader.hpp"

namespace gcnsim::tools {
namespace {

std::vector<char*> pointers_to(const std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  for (size_t i = 0; i < texts.size(); ++i) pointers[i] = const_cast<char*>(texts[i].c_str());
  return pointers;
}

std::vector<std::string> environment_with(std::vector<std::string> variables) {
  const auto given = std::ssize(variables);
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name(*entry, std::strcspn(*entry, "=") + 1);
    const auto is_same = [&](const std::string& variable) { return variable.starts_with(name); };
    if (std::none_of(variables.begin(), variables.begin() + given, is_same)) variables.emplace_back(*entry);
  }
  return variables;
}

}  // namespace

OutputFile::OutputFile() : descriptor(memfd_create("output", MFD_CLOEXEC)) {}

OutputFile::~OutputFile() { close(descriptor); }

std::string OutputFile::text() const { return isa::read_file(fmt::format("/proc/self/fd/{}", descriptor)); }

ProcessOutcome run_process(const Command& command, const std::vector<std::string>& variables) {
  const OutputFile output;
  const OutputFile errors;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, output.descriptor, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.descriptor, STDERR_FILENO);
  pid_t child = 0;
  const std::vector<std::string> environment = environment_with(variables);
  const int problem = posix_spawnp(&child, command[0].c_str(), &actions, nullptr, pointers_to(command).data(),
                                   pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (problem != 0) throw InputError(fmt::format("cannot run '{}': {}", command[0], std::strerror(problem)));
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status), output.text(), errors.text()};
}

std::optional<std::string> find_program(const std::string& name) {
  const char* search_path = std::getenv("PATH");
  std::istringstream folders(name.find('/') != std::string::npos || search_path == nullptr ? ":" : search_path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    const std::filesystem::path path = std::filesystem::path(folder) / name;
    std::error_code absent;
    if (is_regular_file(path, absent) && access(path.c_str(), X_OK) == 0) return path.string();
  }
  return std::nullopt;
}

std::string shell_text(const Command& command) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::strchr("+,-./:=@_", letter) != nullptr;
  };
  std::string text;
  for (const std::string& word : command) {
    if (!text.empty()) text += ' ';
    if (!word.empty() && std::ranges::all_of(word, is_plain)) {
      text += word;
      continue;
    }
    text += '\'';
    for (const char letter : word) text += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    text += '\'';
  }
  return text;
}

WorkFolder::WorkFolder() : path_(absolute(std::filesystem::temp_directory_path()) / "gcnsim-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr)
    throw InputError({path_}, fmt::format("cannot create it: {}; set TMPDIR", std::strerror(errno)));
}

WorkFolder::~WorkFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string WorkFolder::write(const std::string& name, std::string_view content) const {
  std::string path = *this / name;
  if (!(std::ofstream(path, std::ios::binary) << content << std::flush))
    throw InputError({path}, fmt::format("cannot write it: {}; set TMPDIR", std::strerror(errno)));
  return path;
}

}  // namespace gcnsim::tools
