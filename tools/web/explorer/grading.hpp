#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/web/explorer/course.hpp"

namespace gcnsim::tools {

struct Grade {
  sim::Cycle cycles = 0;  // on the lesson's own GPU and waves
  std::string problem;    // why the attempt does not count, if it does not
};

Grade grade(const Lesson& lesson, const std::string& attempt);

// Of a name such as v2, a0 or s1.
std::optional<isa::Register> result_register(std::string_view name);

}  // namespace gcnsim::tools
