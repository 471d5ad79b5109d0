#pragma once

#include <span>
#include <string>
#include <string_view>

#include "isa/embedded_file.hpp"
#include "tools/web/page/recording.hpp"

namespace gcnsim::tools {

struct PageParts {
  std::string_view entry;                     // the module to start
  std::string_view data;                      // JSON for it
  std::span<const EmbeddedFile> extra_files;  // modules and style sheets besides those of tools/web/page/client
  bool connects = false;                      // whether it may call the server that it came from
};

// One HTML file that holds its modules, styles and data.
std::string page_document(const PageParts& parts);

// The page of one run, or of two side by side.
std::string report_page(std::span<const Recording> recordings);

}  // namespace gcnsim::tools
