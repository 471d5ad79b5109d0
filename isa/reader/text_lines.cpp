#include "isa/reader/text_lines.hpp"

#include "isa/reader/source.hpp"

namespace gcnsim::isa {

std::vector<std::string> text_lines(std::string_view content, const std::string& path) {
  std::vector<std::string> lines;
  for (reader::SourceLine& line : reader::split_source(content, path).lines) lines.push_back(std::move(line.text));
  return lines;
}

}  // namespace gcnsim::isa
