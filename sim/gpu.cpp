// Reads and writes GPU descriptions. A description is YAML with plain numbers; the comment after each number says
// where it comes from, so that a copy is as easy to edit as to read.

#include "sim/gpu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <sstream>
#include <utility>

#include "isa/embedded_file.hpp"
#include "sim/gpu_figures.hpp"
#include "sim/yaml_file.hpp"

namespace gcnsim {
std::span<const EmbeddedFile> gpu_files();
}

namespace gcnsim::sim {
namespace {

constexpr std::string_view kFormatVersion = "1";
constexpr std::string_view kGpuNames[] = {"hd7970", "r9-290x", "r9-nano", "rx570",  "vega64",
                                          "mi50",   "mi60",    "mi100",   "mi210",  "mi250x",
                                          "mi300a", "mi300x",  "mi325x",  "mi350x", "mi355x"};
// By isa::Generation.
constexpr std::string_view kNearestGpus[] = {"hd7970", "r9-290x", "r9-nano", "vega64", "mi50",
                                             "mi100",  "mi210",   "mi300x",  "mi350x"};

static_assert(std::size(kNearestGpus) == isa::kGenerationCount);

const EmbeddedFile* find_built_in(std::string_view name) {
  for (const EmbeddedFile& file : gpu_files()) {
    if (std::filesystem::path(file.name).stem() == name) return &file;
  }
  return nullptr;
}

Gpu::Provenance provenance_in(std::string_view line) {
  const size_t hash = line.find("# ");
  std::string_view comment = hash == std::string_view::npos ? "" : line.substr(hash + 2);
  comment = comment.substr(0, comment.find_last_not_of(" \r") + 1);
  for (const std::string_view basis : {"measured", "documented", "fitted", "assumed"}) {
    if (comment.starts_with(basis)) {
      return {std::string(basis), std::string(comment.substr(std::min(basis.size() + 2, comment.size())))};
    }
  }
  return {"assumed", "no source given"};
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string without_comments(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text.append(line, 0, line.find('#')) += '\n';
  return text;
}

class DescriptionReader {
 public:
  DescriptionReader(Gpu& gpu, const std::string& text, const std::string& path)
      : gpu_(gpu), figures_(figures(gpu)), lines_(lines_of(text)), file_(text, path) {}

  // Comments are most of a built-in file, and yaml-cpp is slow enough over them to show in a short run.
  DescriptionReader(Gpu& gpu, const EmbeddedFile& file)
      : gpu_(gpu),
        figures_(figures(gpu)),
        lines_(lines_of(std::string(file.text))),
        file_(without_comments(lines_), std::string(file.name)) {}

  void read() {
    const YAML::Node& root = file_.root();
    if (!root.IsMap()) throw file_.error(root, "this is not a GPU description; start from `gcnsim gpus NAME`");
    if (root["format"] && file_.scalar(root["format"], "format") != kFormatVersion) {
      throw file_.error(root["format"], "this description is in a newer format; upgrade gcnsim");
    }
    if (root["inherits"]) {
      const EmbeddedFile* parent = find_built_in(file_.scalar(root["inherits"], "inherits"));
      if (parent == nullptr) throw file_.error(root["inherits"], "`inherits` takes a name that `gcnsim gpus` lists");
      DescriptionReader(gpu_, *parent).read();
    }
    for (const auto& entry : root) read_entry("", entry.first, entry.second);
  }

 private:
  void read_entry(const std::string& section, const YAML::Node& key_node, const YAML::Node& value) {
    const std::string key = section + file_.scalar(key_node, "a key");
    if (value.IsMap() && section.empty()) {
      for (const auto& entry : value) read_entry(key + ".", entry.first, entry.second);
      return;
    }
    if (std::ranges::find(seen_, key) != seen_.end()) throw file_.error(key_node, key + " is given twice; keep one");
    seen_.push_back(key);
    if (key == "format" || key == "inherits") return;
    if (!value.IsScalar()) throw file_.error(key_node, key + " needs a single value");
    if (key == "name" || key == "product") {
      (key == "name" ? gpu_.name : gpu_.product) = value.Scalar();
    } else if (key == "target") {
      read_target(value);
    } else {
      const std::string_view known =
          assign_figure(figures_, key, value.Scalar(), file_.locate(key_node), file_.locate(value));
      const size_t line = value.Mark().line;
      if (!known.empty()) gpu_.provenance[std::string(known)] = provenance_in(line < lines_.size() ? lines_[line] : "");
    }
  }

  void read_target(const YAML::Node& value) {
    try {
      gpu_.target = isa::parse_target(value.Scalar());
    } catch (const InputError& unknown) {
      throw file_.error(value, unknown.message());
    }
  }

  Gpu& gpu_;
  std::vector<Figure> figures_;
  std::vector<std::string> lines_;
  YamlFile file_;
  std::vector<std::string> seen_;
};

Gpu built_in_gpu(std::string_view name) {
  // Reading one takes longer than a short run, and a program may make thousands of those.
  static std::array<std::pair<std::once_flag, Gpu>, std::size(kGpuNames)> read;
  auto& entry = read.at(std::ranges::find(kGpuNames, name) - std::begin(kGpuNames));
  std::call_once(entry.first, [&] {
    entry.second.name = name;
    DescriptionReader(entry.second, *find_built_in(name)).read();
  });
  return entry.second;
}

// Figures that the file leaves out are those of the GPU nearest to its target, so that a description keeps working
// when a later release adds figures.
Gpu gpu_from_file(const std::string& path) {
  constexpr uintmax_t kLargestDescription = 1 << 20;
  std::error_code problem;
  const uintmax_t size = std::filesystem::file_size(path, problem);
  std::string text(std::min(size, kLargestDescription), '\0');
  if (problem || size > kLargestDescription || !std::ifstream(path).read(text.data(), size)) {
    throw InputError({path}, fmt::format("cannot read this GPU description: {}; make one with `gcnsim gpus NAME`",
                                         problem ? problem.message() : "it is unreadable or over 1 MiB"));
  }
  Gpu probe;
  probe.target.processor = "";
  DescriptionReader(probe, text, path).read();
  if (probe.target.processor.empty()) {
    throw InputError({path, 1, 1}, "a GPU description needs `target` or `inherits`; start from `gcnsim gpus NAME`");
  }
  Gpu gpu = gpu_for(probe.target);
  gpu.name = std::filesystem::path(path).stem();
  DescriptionReader(gpu, text, path).read();
  check_figures(gpu);
  return gpu;
}

std::string yaml_string(const std::string& text) {
  YAML::Emitter emitter;
  emitter << text;
  return emitter.c_str();
}

}  // namespace

std::vector<std::string> gpu_names() { return {std::begin(kGpuNames), std::end(kGpuNames)}; }

Gpu gpu_for(const isa::Target& target) {
  Gpu gpu = built_in_gpu(kNearestGpus[static_cast<size_t>(target.generation)]);
  gpu.target = target;
  return gpu;
}

Gpu load_gpu(const std::string& name_or_path) {
  std::string name = name_or_path;
  std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
  if (std::ranges::find(kGpuNames, name) != std::end(kGpuNames)) return built_in_gpu(name);
  if (const auto target = isa::find_target(name)) return gpu_for(*target);
  if (names_a_file(name)) return gpu_from_file(name_or_path);
  if (name.starts_with("gfx")) isa::parse_target(name);
  throw InputError(fmt::format("'{}' is not a known GPU; use one of {}, an LLVM name such as gfx803, or a .yaml file",
                               name_or_path, fmt::join(kGpuNames, ", ")));
}

std::string to_yaml(const Gpu& gpu) {
  std::string text = fmt::format(
      "# A GPU description for `gcnsim --gpu FILE.yaml`. Times are shader clocks unless a key says otherwise.\n"
      "# After each figure: whether it is measured, documented, fitted or assumed, and its source.\n"
      "format: {}\nname: {}\nproduct: {}\ntarget: {}\n",
      kFormatVersion, yaml_string(gpu.name), yaml_string(gpu.product), yaml_string(to_string(gpu.target)));
  Gpu copy = gpu;
  std::string_view open_section;
  for (const Figure& figure : figures(copy)) {
    const size_t dot = figure.key.find('.');
    const std::string_view section = dot == std::string_view::npos ? "" : figure.key.substr(0, dot);
    if (section != std::exchange(open_section, section)) text += fmt::format("\n{}:\n", section);
    const std::string_view indent = section.empty() ? "" : "  ";
    if (!figure.meaning.empty()) text += fmt::format("{}# {}\n", indent, figure.meaning);
    const Gpu::Provenance& provenance = copy.provenance[std::string(figure.key)];
    text += fmt::format("{}{}: {}  # {}{}{}\n", indent, figure.key.substr(dot + 1), figure.value(), provenance.basis,
                        provenance.source.empty() ? "" : ": ", provenance.source);
  }
  return text;
}

}  // namespace gcnsim::sim
