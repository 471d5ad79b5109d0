// Modules go into an import map as data: URLs, so they need no bundler and import each other as "gcnsim/NAME.js".

#include "tools/web/page/document.hpp"

#include <fmt/format.h>

#include <vector>

#include "tools/web/page/run_data.hpp"

namespace gcnsim {
std::span<const EmbeddedFile> page_files();
}

namespace gcnsim::tools {
namespace {

constexpr std::string_view kDocument = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:; connect-src {connect}; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>gcnsim</title>
<link rel="icon" href="data:,">
<style>
{styles}</style>
<script type="importmap">{{"imports": {{
{modules}
}}}}</script>
<script type="application/json" id="data">{data}</script>
<script type="module">import "gcnsim/{entry}";</script>
<body><noscript>This page needs JavaScript. <code>gcnsim run</code> prints the same figures as text.</noscript></body>
</html>
)";

std::string escaped(std::string_view text, std::string_view special, std::string_view prefix) {
  std::string result;
  result.reserve(text.size());
  for (const char c : text) {
    if (special.find(c) == std::string_view::npos) {
      result += c;
    } else {
      result += fmt::format("{}{:02x}", prefix, static_cast<int>(c));
    }
  }
  return result;
}

}  // namespace

std::string page_document(const PageParts& parts) {
  std::string styles;
  std::vector<std::string> modules;
  for (const std::span<const EmbeddedFile> files : {page_files(), parts.extra_files}) {
    for (const EmbeddedFile& file : files) {
      if (file.name.ends_with(".css")) styles += file.text;
      if (!file.name.ends_with(".js")) continue;
      modules.push_back(fmt::format(R"("gcnsim/{}": "data:text/javascript;charset=utf-8,{}")", file.name,
                                    escaped(file.text, "%#?\"\\<\n\r\t", "%")));
    }
  }
  // With no "<" in the data, nothing that a user wrote can end its script element.
  return fmt::format(kDocument, fmt::arg("connect", parts.connects ? "'self'" : "'none'"), fmt::arg("styles", styles),
                     fmt::arg("modules", fmt::join(modules, ",\n")),
                     fmt::arg("data", escaped(parts.data, "<", "\\u00")), fmt::arg("entry", parts.entry));
}

std::string report_page(std::span<const Recording> recordings) {
  std::vector<std::string> runs;
  for (const Recording& recording : recordings) runs.push_back(run_data(recording));
  return page_document({.entry = "report.js", .data = fmt::format("[{}]", fmt::join(runs, ","))});
}

}  // namespace gcnsim::tools
