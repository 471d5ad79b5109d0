#include "tools/api/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "isa/check/check.hpp"
#include "sim/races/races.hpp"

namespace gcnsim::tools {

RuleSet all_rules() {
  RuleSet rules;
  for (const auto& names : {isa::rule_names(), sim::race_rule_names()}) {
    for (const std::string_view name : names) rules.emplace(name);
  }
  return rules;
}

RuleSet parse_rules(std::string_view names, const Location& location) {
  static const RuleSet known = all_rules();
  std::string spaced(names);
  std::ranges::replace(spaced, ',', ' ');
  std::istringstream words(spaced);
  RuleSet rules;
  for (std::string name; words >> name;) {
    if (!known.contains(name)) {
      throw InputError(location, fmt::format("no rule is named '{}'; the rules are {}", name, fmt::join(known, ", ")));
    }
    rules.insert(name);
  }
  return rules;
}

}  // namespace gcnsim::tools
