#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "tools/api/diagnostic.hpp"
#include "tools/api/rules.hpp"

namespace gcnsim::tools {

// What comments switch off. `gcnsim: ignore RULES` holds for its line, or if it stands alone for the next line of
// code. `gcnsim: disable RULES` holds until `gcnsim: enable RULES` or the end of its file. No rules means all, and
// what follows `--` is the author's reason.
class Suppressions {
 public:
  // Throws an InputError if a comment names an unknown rule.
  void read(const std::string& path, std::string_view content);

  // Whether a comment covers its line, or that of any macro body or include on the way to it.
  bool suppress(const Diagnostic& finding) const;

 private:
  struct File {
    std::map<uint32_t, RuleSet> on_line;
    std::map<uint32_t, RuleSet> from_line;
  };

  bool suppress_at(const Location& location, const std::string& rule) const;

  std::map<std::string, File> files_;
};

}  // namespace gcnsim::tools
