#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "tools/hardware/validate/variables.hpp"

namespace gcnsim::tools {

// The three kinds of evidence, each with a target of its own.
struct Suite {
  std::string_view name;
  std::string_view title;
};
constexpr std::array<Suite, 3> kSuites = {
    {{"gaps", "Issue gaps"}, {"micro", "Micro-benchmarks"}, {"kernels", "Whole kernels"}}};

// One published figure, and how to rebuild it. traces/hardware/README.md explains the variables.
struct Measurement {
  std::string id;
  std::string suite;
  std::string family;
  std::string title;  // of the family
  std::string experiment;
  Variables variables;
  Variables baseline;  // what differs in the run that this one is compared with, if there is one

  // Why it is not simulated, or the empty string.
  std::string left_out() const { return variables.text("left_out"); }
};

// Every row of the files in traces/hardware, which are compiled into the program.
std::vector<Measurement> published_measurements();

// The text of one of those files. Throws an InputError.
std::string_view measurement_file(std::string_view name);

// Those that a suite, family, experiment or GPU's name, or the start of an id, picks; all if there is no pattern.
// A pattern that picks nothing is an InputError.
std::vector<Measurement> select_measurements(std::vector<Measurement> all, const std::vector<std::string>& patterns);

}  // namespace gcnsim::tools
