#pragma once

#include <span>
#include <string_view>

namespace gcnsim {

// A file compiled into the program by gcnsim_embed (tools/scripts/cmake/embed.cmake).
struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

}  // namespace gcnsim
