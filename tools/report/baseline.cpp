#include "tools/report/baseline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "tools/report/json.hpp"
#include "tools/report/named_files.hpp"

namespace gcnsim::tools {
namespace {

constexpr int kBaselineFormat = 1;

// Files are named from the baseline's folder, so that it holds in any checkout. A stream has no folder of its own.
std::filesystem::path baseline_folder(const std::string& path) {
  return names_stream(path) ? "" : std::filesystem::path(path).parent_path();
}

// Names may hold bytes that JSON cannot, so they are compared as they would be saved.
std::string as_saved(const std::string& text) {
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  return is_ascii ? text : Json::parse(to_text(text)).get<std::string>();
}

}  // namespace

FindingIdentity identify(const Diagnostic& finding, const std::string& file) {
  return {as_saved(file),
          as_saved(finding.kernel),
          finding.rule,
          to_string(finding.severity),
          as_saved(finding.instruction_text),
          as_saved(finding.cause_text)};
}

std::string path_from(const std::filesystem::path& folder, const std::string& path) {
  namespace fs = std::filesystem;
  if (path == "-") return path;
  // The file's own name stays, since a link may lead out of the checkout.
  std::error_code ignored;
  const fs::path whole = fs::current_path() / path;
  const fs::path parent = fs::relative(whole.parent_path(), fs::current_path() / folder, ignored);
  return (parent / whole.filename()).lexically_normal();
}

Baseline::Baseline(std::string_view content, const std::string& path) {
  try {
    const Json json = Json::parse(content);
    const bool is_report = !json.contains("gcnsim_baseline");
    if (!is_report && json.at("gcnsim_baseline").get<int>() > kBaselineFormat) {
      throw InputError({path}, "this baseline is in a newer format; upgrade gcnsim");
    }
    if (!is_report) folder_ = baseline_folder(path);
    for (const Json& entry : json.at("findings").get_ref<const Json::array_t&>()) {
      const auto text = [&](const char* key) { return entry.at(key).get<std::string>(); };
      const std::string file = is_report ? path_from("", text("file")) : text("file");
      counts_[file][{file, text("kernel"), text("rule"), text("severity"), text("instruction"), text("cause")}] +=
          entry.value("count", uint32_t{1});
    }
  } catch (const Json::exception& error) {
    const std::string_view why = error.what();
    throw InputError({path}, fmt::format("this is not a baseline ({}); write one with `gcnsim check --write-baseline`",
                                         why.substr(why.find(' ') + 1)));
  }
}

size_t Baseline::excuse(CheckedFile& file) const {
  if (counts_.empty()) return 0;
  const auto listed = counts_.find(as_saved(path_from(folder_, file.path)));
  if (listed == counts_.end()) return 0;
  std::map<FindingIdentity, size_t> left = listed->second;
  file.known += std::erase_if(file.findings, [&](const Diagnostic& finding) {
    const auto entry = left.find(identify(finding, listed->first));
    if (entry == left.end() || entry->second == 0) return false;
    --entry->second;
    return true;
  });
  size_t gone = 0;
  for (const auto& [identity, count] : left) gone += count;
  return gone;
}

std::string baseline_text(std::span<const CheckedFile> files, const std::string& path) {
  std::map<FindingIdentity, size_t> counts;
  for (const CheckedFile& file : files) {
    const std::string name = path_from(baseline_folder(path), file.path);
    for (const Diagnostic& finding : file.findings) {
      if (finding.severity != isa::Severity::note) ++counts[identify(finding, name)];
    }
  }
  std::vector<std::string> lines;
  for (const auto& [identity, count] : counts) {
    lines.push_back("\n  " + to_text({{"file", identity.file},
                                      {"kernel", identity.kernel},
                                      {"rule", identity.rule},
                                      {"severity", identity.severity},
                                      {"instruction", identity.instruction},
                                      {"cause", identity.cause},
                                      {"count", count}}));
    lines.back().pop_back();
  }
  return fmt::format("{{\"gcnsim_baseline\": {}, \"findings\": [{}\n]}}\n", kBaselineFormat, fmt::join(lines, ","));
}

}  // namespace gcnsim::tools
