#pragma once

#include <yaml-cpp/yaml.h>

#include <span>
#include <string>
#include <string_view>

#include "gcnsim/error.hpp"

namespace gcnsim::sim {

// A user's YAML file, whose every complaint is an InputError with a line and a column.
class YamlFile {
 public:
  YamlFile(const std::string& text, std::string path);

  const YAML::Node& root() const { return root_; }
  const std::string& path() const { return path_; }
  Location locate(const YAML::Node& node) const;
  InputError error(const YAML::Node& node, std::string message) const { return {locate(node), std::move(message)}; }

  // Requires a map with only these keys, each at most once. `what` names the map: "a launch file".
  void expect_keys(const YAML::Node& map, std::span<const std::string_view> keys, std::string_view what) const;
  // Requires a single value.
  std::string scalar(const YAML::Node& node, std::string_view key) const;

 private:
  std::string path_;
  YAML::Node root_;
};

// "did you mean 'grid'?" if a choice is a typo away; otherwise the empty string.
std::string suggestion(std::string_view typed, std::span<const std::string_view> choices);

}  // namespace gcnsim::sim
