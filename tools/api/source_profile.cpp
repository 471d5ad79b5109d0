#include "tools/api/source_profile.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include "isa/check/mention.hpp"

namespace gcnsim::tools {
namespace {

class CostsByLine {
 public:
  explicit CostsByLine(const sim::Profile& profile) : profile_(profile) {}

  void add(const Location& location, uint32_t index) {
    const sim::LineProfile& line = profile_.lines[index];
    SourceCost& cost = costs_
                           .try_emplace({location.file, location.line},
                                        SourceCost{.location = {location.file, location.line}, .costliest = index})
                           .first->second;
    cost.executed += line.executed;
    for (size_t cause = 0; cause < sim::kStallCount; ++cause) cost.stalls[cause] += line.stalls[cause];
    if (cycles_of(line) > cycles_of(profile_.lines[cost.costliest])) cost.costliest = index;
  }

  std::vector<SourceCost> costliest_first() const {
    std::vector<SourceCost> sorted;
    sorted.reserve(costs_.size());
    for (const auto& [place, cost] : costs_) sorted.push_back(cost);
    std::ranges::stable_sort(sorted, std::greater(), &SourceCost::cycles);
    return sorted;
  }

 private:
  const sim::Profile& profile_;
  std::map<std::pair<std::string, uint32_t>, SourceCost> costs_;
};

}  // namespace

SourceProfile profile_by_source(const isa::Program& program, const sim::Profile& profile) {
  CostsByLine lines(profile);
  CostsByLine calls(profile);
  std::vector<uint32_t> unplaced;
  std::optional<std::string> outermost_file;
  for (uint32_t index = 0; index < profile.lines.size(); ++index) {
    if (profile.lines[index].executed == 0) continue;
    const std::vector<Location> chain = isa::source_chain(program.origins[index].source.get());
    if (chain.empty()) {
      unplaced.push_back(index);
      continue;
    }
    if (!outermost_file) outermost_file = chain.back().file;
    lines.add(chain.front(), index);
    std::set<std::pair<std::string_view, uint32_t>> counted;
    for (size_t depth = 1; depth < chain.size(); ++depth) {
      if (counted.emplace(chain[depth].file, chain[depth].line).second) calls.add(chain[depth], index);
    }
  }
  if (!outermost_file) return {};
  for (const uint32_t index : unplaced) lines.add({*outermost_file}, index);
  return {lines.costliest_first(), calls.costliest_first()};
}

std::optional<Location> loop_source(const isa::Program& program, const ProfiledLoop& loop) {
  for (const uint32_t index : loop.body) {
    const std::optional<Location> source =
        program.code[index].target == loop.header ? isa::source_of(program.origins[index]) : std::nullopt;
    if (source) return source;
  }
  for (const uint32_t index : loop.body) {
    if (const std::optional<Location> source = isa::source_of(program.origins[index])) return source;
  }
  return std::nullopt;
}

bool is_readable_source(const std::string& file) {
  // A line table can name any file, and reports get passed on.
  constexpr auto kExtensions =
      std::to_array<std::string_view>({".hip", ".cl", ".cu", ".cuh", ".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp",
                                       ".hxx", ".inc", ".py", ".isa", ".asm"});
  const std::filesystem::path path = file;
  std::error_code absent;
  return std::ranges::count(kExtensions, path.extension().native()) != 0 && is_regular_file(path, absent);
}

std::string source_text(const Location& location) {
  if (!is_readable_source(location.file)) return "";
  std::ifstream file(location.file);
  std::string text;
  for (uint32_t line = 0; line < location.line; ++line) {
    if (!std::getline(file, text)) return "";
  }
  return text;
}

}  // namespace gcnsim::tools
