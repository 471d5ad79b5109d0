#include "tools/hardware/validate/measurements.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "isa/embedded_file.hpp"
#include "sim/yaml_file.hpp"

namespace gcnsim {
std::span<const EmbeddedFile> measurement_files();
}

namespace gcnsim::tools {
namespace {

// A file, each of its experiments and each of their rows add variables to what they inherit.
void read_measurements(const sim::YamlFile& file, const YAML::Node& node, Measurement inherited,
                       std::vector<Measurement>& all) {
  YAML::Node children(YAML::NodeType::Undefined);
  for (const auto& entry : node) {
    const std::string key = file.scalar(entry.first, "a key");
    if (key == "experiments" || key == "rows") {
      children.reset(entry.second);
    } else if (key == "baseline") {
      for (const auto& change : entry.second) inherited.baseline.set(change.first.Scalar(), change.second.Scalar());
    } else {
      inherited.variables.set(key, file.scalar(entry.second, key));
    }
  }
  if (children.IsDefined()) {
    for (const YAML::Node& child : children) read_measurements(file, child, inherited, all);
    return;
  }
  inherited.id = inherited.variables.text("id");
  inherited.suite = inherited.variables.text("suite");
  inherited.family = inherited.variables.text("family");
  inherited.title = inherited.variables.text("title");
  inherited.experiment = inherited.variables.text("experiment");
  all.push_back(std::move(inherited));
}

bool is_picked_by(const Measurement& row, std::string_view pattern) {
  const auto same = [&](std::string_view name) {
    return std::ranges::equal(name, pattern, [](unsigned char a, unsigned char b) { return tolower(a) == tolower(b); });
  };
  // One letter is a family, and would start the ids of others too.
  return same(row.suite) || same(row.family) || same(row.experiment) || same(row.variables.text("gpu")) ||
         (pattern.size() > 1 && same(std::string_view(row.id).substr(0, pattern.size())));
}

}  // namespace

std::vector<Measurement> published_measurements() {
  std::vector<Measurement> all;
  for (const EmbeddedFile& embedded : measurement_files()) {
    if (!embedded.name.ends_with(".yaml")) continue;
    const sim::YamlFile file(std::string(embedded.text), std::string(embedded.name));
    read_measurements(file, file.root(), {}, all);
  }
  std::ranges::stable_sort(all, {},
                           [](const Measurement& row) { return std::ranges::find(kSuites, row.suite, &Suite::name); });
  return all;
}

std::string_view measurement_file(std::string_view name) {
  const std::span<const EmbeddedFile> files = measurement_files();
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  if (found == files.end()) throw InputError(fmt::format("traces/hardware has no file '{}'", name));
  return found->text;
}

std::vector<Measurement> select_measurements(std::vector<Measurement> all, const std::vector<std::string>& patterns) {
  for (const std::string& pattern : patterns) {
    if (std::ranges::any_of(all, [&](const Measurement& row) { return is_picked_by(row, pattern); })) continue;
    std::vector<std::string> families(all.size());
    std::ranges::transform(all, families.begin(), &Measurement::family);
    families.erase(std::unique(families.begin(), families.end()), families.end());
    throw InputError(
        fmt::format("no row matches '{}'; --only takes gaps, micro or kernels, a family ({}), an "
                    "experiment such as nbody, a GPU, or the start of a row's id",
                    pattern, fmt::join(families, ", ")));
  }
  std::erase_if(all, [&](const Measurement& row) {
    return !patterns.empty() &&
           std::ranges::none_of(patterns, [&](const std::string& pattern) { return is_picked_by(row, pattern); });
  });
  return all;
}

}  // namespace gcnsim::tools
