#include "tools/report/named_files.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <mutex>

namespace gcnsim::tools {
namespace {

// Each maps an absolute path, which holds when the process changes its folder, to the name that the user gave.
struct NamedFiles {
  std::mutex mutex;
  std::map<std::filesystem::path, std::string> inputs;
  std::map<std::filesystem::path, std::string> outputs;
};

NamedFiles& named_files() {
  static NamedFiles files;
  return files;
}

bool is_same_regular_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code absent;
  return std::filesystem::is_regular_file(one, absent) && std::filesystem::equivalent(one, other, absent);
}

OutputClash replaces_input(const std::string& output, const std::string& input) {
  const std::string which = input == output ? "" : fmt::format(", '{}'", input);
  return {{output}, fmt::format("this output would replace an input{}; give it another name", which)};
}

bool names_open_descriptor(const std::filesystem::path& path) {
  std::error_code absent;
  return std::filesystem::is_symlink(path, absent) &&
         std::filesystem::equivalent(path.parent_path(), "/proc/self/fd", absent);
}

}  // namespace

std::filesystem::path link_target(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code absent;
  for (int i = 0; i < kMostLinks && std::filesystem::is_symlink(path, absent) && !names_open_descriptor(path); ++i) {
    path = path.parent_path() / std::filesystem::read_symlink(path);
  }
  return path;
}

bool names_stream(const std::string& path) { return names_open_descriptor(link_target(path)); }

void note_input(const std::string& path) {
  const std::string name = path == "-" ? "/dev/stdin" : path;
  std::error_code absent;
  if (!std::filesystem::is_regular_file(name, absent)) return;
  NamedFiles& files = named_files();
  const std::scoped_lock lock(files.mutex);
  files.inputs.emplace(std::filesystem::absolute(name), name);
  for (const auto& [output, output_name] : files.outputs) {
    if (is_same_regular_file(output, name)) throw replaces_input(output_name, name);
  }
}

void note_gpu_input(const std::string& gpu) {
  if (sim::names_a_file(gpu)) note_input(gpu);
}

FrontEnd command_front_end(bool lists) {
  const auto show = [](const Compiled& compiled) {
    fmt::print(stderr, "gcnsim: compiled with: {}\n", compiled.command);
  };
  return {.on_input = note_input, .has_flags = true, .lists = lists, .on_compiled = show};
}

Session open_for_command(const std::string& path, Options options, bool lists) {
  return open_session(path, std::move(options), command_front_end(lists));
}

void refuse_if_input(const std::string& path) {
  NamedFiles& files = named_files();
  const std::scoped_lock lock(files.mutex);
  for (const auto& [input, name] : files.inputs) {
    if (is_same_regular_file(path, input)) throw replaces_input(path, name);
  }
}

void check_output_path(const std::string& path, const std::vector<std::string>& inputs) {
  namespace fs = std::filesystem;
  if (path.empty() || path == "-") return;
  refuse_if_input(path);
  for (const std::string& input : inputs) {
    if (is_same_regular_file(path, input)) throw replaces_input(path, input);
  }
  std::error_code absent;
  const fs::path folder = fs::path(path).parent_path();
  if (!folder.empty() && !fs::is_directory(folder, absent)) {
    throw InputError({path}, fmt::format("cannot write it: there is no folder '{}'", folder.string()));
  }
  if (fs::is_directory(path, absent)) throw InputError({path}, "cannot write it: it is a folder; name a file");
  // A stream or a device may take several outputs.
  if (names_stream(path) || (fs::exists(path, absent) && !fs::is_regular_file(path, absent))) return;
  NamedFiles& files = named_files();
  const std::scoped_lock lock(files.mutex);
  if (!files.outputs.emplace(fs::weakly_canonical(fs::absolute(link_target(path)), absent), path).second) {
    throw OutputClash({path}, "two outputs would go to this file; give one of them another name");
  }
}

}  // namespace gcnsim::tools
