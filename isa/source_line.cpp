#include "isa/source_line.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace gcnsim::isa {
namespace {

// Nobody tunes `fmaxf` or `threadIdx.x`, so their cycles go to the line that uses them.
bool is_toolchain_header(std::string_view path) {
  constexpr auto kFolders =
      std::to_array<std::string_view>({"/lib/clang/", "/include/hip/", "/include/c++/", "/triton/language/"});
  return std::ranges::any_of(kFolders, [&](std::string_view folder) { return path.find(folder) != std::string::npos; });
}

}  // namespace

const SourceFrame* own_frame(const SourceFrame* frame) {
  while (frame != nullptr && frame->caller && (frame->location.line == 0 || is_toolchain_header(frame->location.file)))
    frame = frame->caller.get();
  return frame;
}

std::vector<Location> source_chain(const SourceFrame* frame) {
  std::vector<Location> chain;
  for (frame = own_frame(frame); frame != nullptr; frame = frame->caller.get()) {
    if (frame->location.line != 0) chain.push_back(frame->location);
  }
  return chain;
}

std::string short_place(const Location& location) {
  return location.file.substr(location.file.rfind('/') + 1) + ":" + std::to_string(location.line);
}

}  // namespace gcnsim::isa
