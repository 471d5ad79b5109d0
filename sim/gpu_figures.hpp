#pragma once

#include <array>
#include <cstdint>
#include <span>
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

// A key that an earlier release printed and this one does not.
struct FormerKey {
  std::string_view then;
  std::string_view now;  // empty if the figure is retired
};

// Descriptions that users saved must go on loading, so a key is never simply removed: it moves to this list.
inline constexpr std::array<FormerKey, 0> kFormerKeys{};

// Sets the figure of that key, or former key, and returns its key today; or nothing if it is retired. Throws an
// InputError at `key_place` that suggests the nearest key, or one at `value_place`.
std::string_view assign_figure(const std::vector<Figure>& figures, std::string_view key, std::string_view value,
                               const Location& key_place = {}, const Location& value_place = {},
                               std::span<const FormerKey> former_keys = kFormerKeys);

}  // namespace gcnsim::sim
