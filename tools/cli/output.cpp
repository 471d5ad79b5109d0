#include "tools/cli/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "isa/error.hpp"

namespace gcnsim::tools {
namespace {

bool write_and_close(std::FILE* file, std::string_view content) {
  if (file == nullptr) return false;
  const bool written = std::fwrite(content.data(), 1, content.size(), file) == content.size();
  return std::fclose(file) == 0 && written;
}

}  // namespace

void write_file(const std::string& path, std::string_view content) {
  if (path == "-") return print(content);
  const auto failure = [&] { return InputError({path}, fmt::format("cannot write it: {}", std::strerror(errno))); };
  struct stat existing{};
  const bool exists = stat(path.c_str(), &existing) == 0;
  if (exists && !S_ISREG(existing.st_mode)) {
    // A device or a pipe must be written, not replaced.
    if (!write_and_close(std::fopen(path.c_str(), "wb"), content)) throw failure();
    return;
  }
  if (exists && access(path.c_str(), W_OK) != 0) throw failure();
  const std::string target = exists ? std::filesystem::canonical(path).string() : path;
  const std::string temporary = fmt::format("{}.{}.tmp", target, getpid());
  if (!write_and_close(std::fopen(temporary.c_str(), "wbx"), content) ||
      (exists && chmod(temporary.c_str(), existing.st_mode) != 0) ||
      std::rename(temporary.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    std::remove(temporary.c_str());
    errno = cause;
    throw failure();
  }
}

void check_output_path(const std::string& path, const std::vector<std::string>& inputs) {
  std::error_code absent;
  for (const std::string& input : inputs) {
    if (std::filesystem::is_regular_file(input, absent) && std::filesystem::equivalent(path, input, absent)) {
      throw InputError({path}, "this output would replace an input; give it another name");
    }
  }
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  if (!folder.empty() && !std::filesystem::is_directory(folder, absent)) {
    throw InputError({path}, fmt::format("cannot write it: there is no folder '{}'", folder.string()));
  }
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    throw InputError(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
  }
}

bool use_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == '\0');
}

int terminal_width() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col != 0 ? size.ws_col : 100;
}

}  // namespace gcnsim::tools
