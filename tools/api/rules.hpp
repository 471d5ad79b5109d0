#pragma once

#include <set>
#include <string>
#include <string_view>

#include "gcnsim/error.hpp"

namespace gcnsim::tools {

using RuleSet = std::set<std::string>;

// Names with commas or blanks between them. An unknown one is an InputError that lists the choices.
RuleSet parse_rules(std::string_view names, const Location& location = {});

RuleSet all_rules();

}  // namespace gcnsim::tools
