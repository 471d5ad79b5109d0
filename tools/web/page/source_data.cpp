#include "tools/web/page/source_data.hpp"

#include <algorithm>
#include <filesystem>

#include "tools/api/bottleneck.hpp"

namespace gcnsim::tools {
namespace {

constexpr size_t kMostSourceLines = 100;
constexpr size_t kMostSourceFiles = 8;
constexpr uintmax_t kMostSourceBytes = 512 << 10;  // of one file

}  // namespace

SourceData::SourceData(const Recording& recording)
    : recording_(recording), profile_(profile_by_source(*recording.launch.program, recording.profile)) {
  for (const std::vector<SourceCost>* costs : {&profile_.lines, &profile_.calls}) {
    for (const SourceCost& cost : *costs) {
      const std::string& file = cost.location.file;
      if (files_.size() == kMostSourceFiles || cost.location.line == 0 || std::ranges::count(files_, file) != 0)
        continue;
      if (is_readable_source(file) && recording.may_show(file) && std::filesystem::file_size(file) <= kMostSourceBytes)
        files_.push_back(file);
    }
  }
}

Json SourceData::lines() const {
  Json lines = Json::array();
  for (const SourceCost& cost : profile_.lines) {
    if (lines.size() == kMostSourceLines) break;
    lines.push_back({{"place", cost.location.line == 0 ? "(no line)" : isa::short_place(cost.location)},
                     {"text", recording_.may_show(cost.location.file) ? source_text(cost.location) : ""},
                     {"cycles", cost.cycles()},
                     {"cause", cost.stalls.total() == 0 ? -1 : static_cast<int>(main_cause(cost.stalls))},
                     {"costliest", cost.costliest}});
  }
  return lines;
}

Json SourceData::files() const {
  Json files = Json::array();
  for (const std::string& file : files_) files.push_back({{"path", file}, {"text", isa::read_file(file)}});
  return files;
}

Json SourceData::frames(const isa::Origin& origin) const {
  Json frames = Json::array();
  for (const Location& frame : isa::source_chain(origin.source.get())) {
    const auto file = std::ranges::find(files_, frame.file);
    if (file != files_.end()) frames.push_back({file - files_.begin(), frame.line});
  }
  return frames;
}

}  // namespace gcnsim::tools
