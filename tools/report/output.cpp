#include "tools/report/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "gcnsim/error.hpp"
#include "isa/number_text.hpp"
#include "tools/report/held_signals.hpp"

namespace gcnsim::tools {
namespace {

std::atomic<bool> printed = false;

bool write_and_close(std::FILE* file, std::string_view content, const HeldSignals* signals = nullptr) {
  constexpr size_t kChunkBytes = 16 << 20;
  if (file == nullptr) return false;
  while (!content.empty() && (signals == nullptr || !signals->is_ending())) {
    const size_t size = std::min(content.size(), kChunkBytes);
    if (std::fwrite(content.data(), 1, size, file) != size) break;
    content.remove_prefix(size);
  }
  return std::fclose(file) == 0 && content.empty();
}

bool replace_file(const std::string& path, std::string_view content, const struct stat* existing) {
  const HeldSignals signals;
  const std::string temporary = fmt::format("{}.{}.tmp", path, getpid());
  std::FILE* file = std::fopen(temporary.c_str(), "wbx");
  if (file == nullptr) return false;
  if (write_and_close(file, content, &signals) &&
      (existing == nullptr || chmod(temporary.c_str(), existing->st_mode) == 0) &&
      std::rename(temporary.c_str(), path.c_str()) == 0) {
    return true;
  }
  const int cause = errno;
  std::remove(temporary.c_str());
  errno = cause;
  return false;
}

bool write_to(const std::filesystem::path& target, std::string_view content) {
  if (names_stream(target)) {
    // Opening it anew would lose the shell's place in the file, and its `>>`.
    std::fflush(stdout);
    return write_and_close(fdopen(dup(parse_number<int>(target.filename().native()).value_or(-1)), "wb"), content);
  }
  struct stat existing{};
  if (stat(target.c_str(), &existing) != 0) return errno == ENOENT && replace_file(target, content, nullptr);
  // A device or a pipe must be written, not replaced.
  if (!S_ISREG(existing.st_mode)) return write_and_close(std::fopen(target.c_str(), "wb"), content);
  return access(target.c_str(), W_OK) == 0 && replace_file(target, content, &existing);
}

}  // namespace

void write_file(const std::string& path, std::string_view content) {
  if (path == "-") return print(content);
  refuse_if_input(path);
  if (!write_to(link_target(path), content)) {
    throw InputError({path}, fmt::format("cannot write it: {}", std::strerror(errno)));
  }
}

bool has_printed() { return printed; }

void print(std::string_view text) {
  printed = true;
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
