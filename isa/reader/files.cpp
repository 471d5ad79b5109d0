#include "isa/reader/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>

#include "isa/reader/limits.hpp"

namespace gcnsim::isa {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_read(const std::string& path) {
  throw InputError({path}, fmt::format("cannot read the file: {}", std::strerror(errno)));
}

std::string read_stream(int descriptor, const std::string& path) {
  std::string bytes;
  char chunk[1 << 16];
  while (const ssize_t count = read(descriptor, chunk, sizeof chunk)) {
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) fail_to_read(path);
    if (bytes.size() + count > reader::kMaxStreamBytes) {
      throw InputError({path}, fmt::format("the input is longer than the limit of {} MiB for a pipe; pass a file",
                                           reader::kMaxStreamBytes / reader::kMiB));
    }
    bytes.append(chunk, count);
  }
  return bytes;
}

bool lies_within(const fs::path& file, const fs::path& folder) {
  std::error_code ignored;
  const fs::path root = fs::canonical(folder.empty() ? "." : folder, ignored);
  const fs::path real = fs::weakly_canonical(fs::absolute(file), ignored);
  return !root.empty() && std::ranges::mismatch(root, real).in1 == root.end();
}

}  // namespace

MappedFile::MappedFile(const std::string& path) {
  const int descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) fail_to_read(path);
  const std::shared_ptr<void> closer(nullptr, [&](void*) { close(descriptor); });
  struct stat status{};
  fstat(descriptor, &status);
  const size_t size = status.st_size;
  // A small file is copied, so that writing over it later does no harm.
  if (!S_ISREG(status.st_mode) || size < 16 * reader::kMiB) {
    *this = holding(read_stream(descriptor, path));
    return;
  }
  void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (start == MAP_FAILED) fail_to_read(path);
  owner_ = std::shared_ptr<void>(start, [size](void* mapping) { munmap(mapping, size); });
  bytes_ = {static_cast<const char*>(start), size};
}

MappedFile MappedFile::holding(std::string bytes) {
  const auto kept = std::make_shared<std::string>(std::move(bytes));
  MappedFile file;
  file.bytes_ = *kept;
  file.owner_ = kept;
  return file;
}

std::string MappedFile::copy(const std::string& path) const {
  if (bytes_.size() > 2 * reader::kMaxStreamBytes) {
    throw InputError(
        {path}, fmt::format("the file is larger than the limit of {} MiB", 2 * reader::kMaxStreamBytes / reader::kMiB));
  }
  return std::string(bytes_);
}

std::string read_file(const std::string& path) { return MappedFile(path).copy(path); }

std::string reader::find_include(const std::string& name, const std::string& includer, const std::string& input,
                                 const ReadOptions& options) {
  std::vector<fs::path> roots{fs::path(input).parent_path()};
  roots.insert(roots.end(), options.include_directories.begin(), options.include_directories.end());
  std::vector<fs::path> folders{""};
  folders.insert(folders.end(), options.include_directories.begin(), options.include_directories.end());
  folders.insert(folders.end(), {fs::path(includer).parent_path(), roots.front()});
  for (const fs::path& folder : folders) {
    const fs::path file = folder / name;
    const auto holds_file = [&](const fs::path& root) { return lies_within(file, root); };
    if (options.confine_includes && std::ranges::none_of(roots, holds_file)) continue;
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) continue;
    if (fs::file_size(file, ignored) > kMaxTextBytes) {
      throw InputError(fmt::format("'{}' is larger than the limit of {} MiB", name, kMaxTextBytes / kMiB));
    }
    return file;
  }
  throw InputError(fmt::format("cannot find '{}'{}; name its folder with -I", name,
                               options.confine_includes ? " within the input's folder or an include folder" : ""));
}

}  // namespace gcnsim::isa
