#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>

namespace gcnsim::test {

Outcome run_process(const std::vector<std::string>& arguments, std::string_view input) {
  const TemporaryFolder folder;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, folder.write("in", input).c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, folder.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, folder.write("err", "").c_str(), O_WRONLY, 0);
  std::vector<char*> argv(arguments.size() + 1);
  for (size_t i = 0; i < arguments.size(); ++i) argv[i] = const_cast<char*>(arguments[i].c_str());
  pid_t child = 0;
  const int problem = posix_spawnp(&child, argv[0], &files, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (problem != 0) throw std::runtime_error("cannot start " + arguments[0]);
  int status = 0;
  waitpid(child, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), file_content(folder.path("out")),
          file_content(folder.path("err"))};
}

std::string llvm_tool(std::string_view name) { return std::string(name) + "-" GCNSIM_LLVM_VERSION; }

Outcome gcnsim(std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.begin(), build_directory() / "bin/gcnsim");
  return run_process(arguments, input);
}

nlohmann::json gcnsim_json(std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.begin() + 1, "--json");
  return nlohmann::json::parse(gcnsim(arguments, input).out);
}

std::filesystem::path build_directory() {
  return std::filesystem::canonical("/proc/self/exe").parent_path().parent_path();
}

TemporaryFolder::TemporaryFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "gcnsim-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  root_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

std::string TemporaryFolder::write(std::string_view name, std::string_view content) const {
  std::filesystem::create_directories((root_ / name).parent_path());
  std::ofstream(path(name), std::ios::binary) << content;
  return path(name);
}

std::string file_content(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

}  // namespace gcnsim::test
