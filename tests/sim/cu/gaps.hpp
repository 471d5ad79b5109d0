#pragma once

#include <gtest/gtest.h>

#include <string>

#include "sim/simulate.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {

// Cycles from one instruction's first issue to another's. A negative index counts from the end.
inline sim::Cycle gap(std::string_view gpu, std::string_view text, int from = 0, int to = -1) {
  const sim::Profile profile = simulate(gpu, text);
  const auto issue = [&](int index) {
    return profile.lines.at(index < 0 ? profile.lines.size() + index : index).first_issue.value();
  };
  return issue(to) - issue(from);
}

inline std::string repeated(int count, std::string_view line) {
  std::string text;
  for (int i = 0; i < count; ++i) text.append(line).append("\n");
  return text;
}

// Four-byte vector instructions that no rule holds back.
inline std::string filler(int count) { return repeated(count, "v_mov_b32 v9, 0"); }

}  // namespace gcnsim::test
