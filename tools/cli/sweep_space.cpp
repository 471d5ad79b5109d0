#include "tools/cli/sweep_space.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cinttypes>
#include <cstdio>

namespace gcnsim::tools {
namespace {

InputError too_many_points() {
  return InputError(fmt::format("a sweep is limited to {} points; list fewer values", SweepSpace::kMostPoints));
}

// Commas inside brackets belong to the value.
std::vector<std::string> split_list(const std::string& list) {
  std::vector<std::string> items(1);
  int depth = 0;
  for (const char letter : list) {
    depth += letter == '{' || letter == '[' ? 1 : letter == '}' || letter == ']' ? -1 : 0;
    if (letter == ',' && depth == 0) {
      items.emplace_back();
    } else if (letter != ' ' || !items.back().empty()) {
      items.back() += letter;
    }
  }
  return items;
}

// "1..4" is 1, 2, 3, 4, and "0..8:4" is 0, 4, 8. Anything else stands for itself.
void expand_item(const std::string& item, std::vector<std::string>& values) {
  int32_t first = 0;
  int32_t last = 0;
  int32_t step = 1;
  int length = 0;
  std::sscanf(item.c_str(), "%10" SCNd32 "..%10" SCNd32 "%n:%10" SCNd32 "%n", &first, &last, &length, &step, &length);
  if (length == 0) return values.push_back(item);
  if (static_cast<size_t>(length) != item.size() || step < 1 || last < first) {
    throw InputError(fmt::format("'{}' is not a range; write FIRST..LAST or FIRST..LAST:STEP, counting up", item));
  }
  if (static_cast<uint64_t>(int64_t{last} - first) / step + values.size() >= SweepSpace::kMostPoints) {
    throw too_many_points();
  }
  for (int64_t value = first; value <= last; value += step) values.push_back(std::to_string(value));
}

int64_t positive_number(const std::string& option, const std::string& text) {
  int32_t number = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (problem != std::errc() || end != text.data() + text.size() || number < 1) {
    throw InputError(fmt::format("--{} takes whole numbers from 1, not '{}'", option, text));
  }
  return number;
}

}  // namespace

SweepSpace::SweepSpace(const JobOptions& options, const std::string& waves, const std::string& iterations)
    : base_(options) {
  if (!options.gpu.empty()) add_axis("gpu", "", options.gpu);
  for (const auto& [option, assignments] :
       {std::pair{"set", &base_.settings}, {"defsym", &base_.symbols}, {"arg", &base_.arguments}}) {
    for (const std::string& assignment : *assignments) {
      const size_t equals = assignment.find('=');
      if (equals == std::string::npos || equals == 0) {
        throw InputError(fmt::format("--{} takes NAME=VALUE,VALUE,..., not '{}'", option, assignment));
      }
      add_axis(option, assignment.substr(0, equals), assignment.substr(equals + 1));
    }
    assignments->clear();
  }
  for (const auto& [option, list] :
       {std::pair{"grid", &options.grid}, {"block", &options.block}, {"iterations", &iterations}, {"waves", &waves}}) {
    if (!list->empty()) add_axis(option, "", *list);
  }
}

void SweepSpace::add_axis(const std::string& option, const std::string& key, const std::string& list) {
  for (const Axis& other : axes_) {
    if (other.option == option && other.key == key) {
      throw InputError(fmt::format("--{} {} is given twice; put its values in one list", option, key));
    }
  }
  Axis axis{option, key};
  for (const std::string& item : split_list(list)) {
    if (item.empty()) throw InputError(fmt::format("--{}: the list '{}' has an empty item", option, list));
    expand_item(item, axis.values);
  }
  size_ *= axis.values.size();
  if (size_ > kMostPoints) throw too_many_points();
  axes_.push_back(std::move(axis));
}

std::vector<std::string> SweepSpace::names() const {
  std::vector<std::string> names;
  names.reserve(axes_.size());
  for (const Axis& axis : axes_) names.push_back(axis.key.empty() ? axis.option : axis.option + ":" + axis.key);
  return names;
}

std::vector<std::string> SweepSpace::values(uint64_t point) const {
  std::vector<std::string> values(axes_.size());
  for (size_t i = axes_.size(); i-- > 0; point /= axes_[i].values.size()) {
    values[i] = axes_[i].values[point % axes_[i].values.size()];
  }
  return values;
}

JobOptions SweepSpace::options(uint64_t point) const {
  JobOptions options = base_;
  const std::vector<std::string> chosen = values(point);
  for (size_t i = 0; i < axes_.size(); ++i) {
    const auto& [option, key, all] = axes_[i];
    if (option == "gpu") options.gpu = chosen[i];
    if (option == "grid") options.grid = chosen[i];
    if (option == "block") options.block = chosen[i];
    if (option == "waves") options.waves = positive_number(option, chosen[i]);
    if (option == "iterations") options.iterations = positive_number(option, chosen[i]);
    if (option == "set") options.settings.push_back(key + "=" + chosen[i]);
    if (option == "defsym") options.symbols.push_back(key + "=" + chosen[i]);
    if (option == "arg") options.arguments.push_back(key + "=" + chosen[i]);
  }
  return options;
}

}  // namespace gcnsim::tools
