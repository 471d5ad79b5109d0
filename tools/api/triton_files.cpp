#include "tools/api/triton_files.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <filesystem>

#include "isa/number_text.hpp"
#include "isa/reader/reader.hpp"
#include "sim/yaml_file.hpp"

namespace gcnsim::tools {
namespace {

// Our name for one of MLIR's types.
std::string triton_type_name(std::string_view type) {
  constexpr std::pair<std::string_view, std::string_view> kNames[] = {
      {"f8E4M3FN", "fp8"}, {"f8E5M2", "bf8"}, {"f8E4M3FNUZ", "fp8_fnuz"}, {"f8E5M2FNUZ", "bf8_fnuz"},
      {"i1", "u8"},        {"f32", "float"},  {"f64", "double"}};
  const bool is_pointer = take_prefix(type, "!tt.ptr<");
  type = type.substr(0, type.find_first_of(">, )"));
  for (const auto& [theirs, ours] : kNames) {
    if (type == theirs) type = ours;
  }
  return fmt::format("{}{}", type, is_pointer ? "*" : "");
}

// From `tt.func public @add(%x: !tt.ptr<f32> {...}, %n: i32) ...`.
std::vector<isa::Parameter> triton_parameters(std::string_view ir, const std::string& kernel) {
  std::string_view line = ir.substr(std::min(ir.find("tt.func public @" + kernel + "("), ir.size()));
  line = line.substr(0, line.find('\n'));
  std::vector<isa::Parameter> parameters;
  for (size_t at = line.find('%'); at != std::string_view::npos; at = line.find('%', at + 1)) {
    const size_t colon = line.find(": ", at);
    if (colon == std::string_view::npos) break;
    parameters.push_back({.name = std::string(line.substr(at + 1, colon - at - 1)),
                          .type_name = triton_type_name(line.substr(colon + 2))});
  }
  return parameters;
}

}  // namespace

void add_triton_metadata(const std::string& path, const isa::Program& program, sim::LaunchRequest& request,
                         const std::function<void(const std::string&)>& on_input) {
  const isa::Kernel& kernel = program.kernels.front();
  if (program.kernels.size() != 1 || !kernel.has_metadata) return;
  const auto beside = [&](const char* extension) {
    std::error_code absent;
    for (const std::filesystem::path& file : {std::filesystem::path(path).replace_extension(extension),
                                              std::filesystem::path(path).replace_filename(kernel.name + extension)}) {
      if (is_regular_file(file, absent)) return file.string();
    }
    return std::string();
  };
  const std::string metadata = beside(".json");
  const std::string text = metadata.empty() ? "" : isa::read_file(metadata);
  if (text.find("\"num_warps\"") == std::string::npos || text.find("\"shared\"") == std::string::npos) return;
  const sim::YamlFile file(text, metadata);
  const YAML::Node& root = file.root();
  if (!root.IsMap() || !root["num_warps"] || !root["shared"] ||
      root["name"].as<std::string>(kernel.name) != kernel.name)
    return;
  on_input(metadata);
  const auto number = [&](const char* key, uint32_t least, uint32_t most) {
    const std::string typed = file.scalar(root[key], key);
    const std::optional<uint32_t> value = parse_number<uint32_t>(typed);
    if (!value || *value < least || *value > most)
      throw file.error(root[key], out_of_range_message(key, least, most, typed));
    return *value;
  };
  const uint32_t block = number("num_warps", 1, 16) * isa::kLanes;
  const uint32_t lds = number("shared", 0, isa::kMostGroupLdsBytes);
  if (!request.block) {
    request.block = {block, 1, 1};
    request.assumptions.push_back(fmt::format("The block of {} is from Triton's {}.", block, metadata));
  }
  if (request.dynamic_lds == 0 && lds != 0) {
    request.dynamic_lds = lds;
    request.assumptions.push_back(fmt::format("The {} bytes of LDS are from Triton's {}.", with_commas(lds), metadata));
  }
  if (const std::string ir = beside(".ttir"); !ir.empty()) {
    on_input(ir);
    request.declared = triton_parameters(isa::read_file(ir), kernel.name);
  }
}

}  // namespace gcnsim::tools
