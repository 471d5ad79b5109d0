#pragma once

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "gcnsim/error.hpp"
#include "sim/gpu.hpp"

namespace gcnsim::sim {

// One number of a GPU description, under the key that YAML files and --set use.
struct Figure {
  std::string_view key;
  std::variant<int32_t*, double*> field;
  double least = 0;
  double most = 0;
  std::string_view meaning;
  bool power_of_two = false;

  double value() const;
  // Throws an InputError at `location`.
  void assign(std::string_view text, const Location& location) const;
};

// Every figure, in the order in which a description lists them.
std::vector<Figure> figures(Gpu& gpu);

// Throws an InputError at `location` that suggests the nearest key.
const Figure& find_figure(const std::vector<Figure>& figures, std::string_view key, const Location& location);

}  // namespace gcnsim::sim
