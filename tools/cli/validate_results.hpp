#pragma once

#include <string>
#include <vector>

namespace gcnsim::tools {

struct ResultsOptions {
  std::string path;
  std::string gpu;  // empty: the nearest to the card
  std::vector<std::string> settings;
  bool json = false;
  bool fit = false;
  std::string output;  // for the fitted description; empty: standard output
};

// `gcnsim validate RESULTS`. Returns the exit status, or throws an InputError.
int validate_results(const ResultsOptions& options);

}  // namespace gcnsim::tools
