#include "sim/launch/launch_file.hpp"

#include <fmt/format.h>

#include <cstring>
#include <filesystem>
#include <fstream>

#include "isa/number_text.hpp"
#include "sim/launch/npy.hpp"
#include "sim/yaml_file.hpp"

namespace gcnsim::sim {
namespace {

uint64_t whole_number(std::string_view text, std::string_view what, uint64_t least, uint64_t most,
                      const Location& location) {
  uint64_t value = 0;
  const auto bytes = parse_element(ElementType::u64, text);
  if (bytes) std::memcpy(&value, bytes->data(), sizeof value);
  if (!bytes || value < least || value > most) {
    throw InputError(location, out_of_range_message(what, least, most, text));
  }
  return value;
}

std::vector<uint8_t> element_bytes(ElementType type, std::string_view text, const Location& location) {
  if (auto bytes = parse_element(type, text)) return *bytes;
  throw InputError(location, fmt::format("'{}' is not a number that {} can hold", text, name(type)));
}

Dimensions to_dimensions(const std::vector<std::string>& numbers, std::string_view what, const Location& location) {
  if (numbers.empty() || numbers.size() > 3) {
    throw InputError(location, fmt::format("{} takes 1 to 3 numbers, as in [16, 16]", what));
  }
  Dimensions dimensions{1, 1, 1};
  for (size_t i = 0; i < numbers.size(); ++i) dimensions[i] = whole_number(numbers[i], what, 1, UINT32_MAX, location);
  return dimensions;
}

class LaunchFileParser {
 public:
  LaunchFileParser(const std::string& text, const std::string& path, const isa::Target& target)
      : file_(text, path), fnuz_(target.features().fnuz_floats) {}

  LaunchRequest request() const {
    constexpr std::string_view kKeys[] = {"kernel",  "grid",      "block",     "lds",     "args",
                                          "buffers", "variables", "registers", "unmapped"};
    const YAML::Node& root = file_.root();
    file_.expect_keys(root, kKeys, "a launch file");
    LaunchRequest request{.location = {file_.path(), 1, 1}};
    if (root["kernel"]) request.kernel = file_.scalar(root["kernel"], "kernel");
    if (root["grid"]) request.grid = dimensions(root["grid"], "grid");
    if (root["block"]) request.block = dimensions(root["block"], "block");
    if (root["block"]) request.block_location = file_.locate(root["block"]);
    if (root["lds"]) request.dynamic_lds = number(root["lds"], "lds", 0, isa::kMostGroupLdsBytes);
    request.keyed = root["args"] && root["args"].IsMap();
    if (root["args"])
      request.arguments = request.keyed ? named_arguments(root["args"]) : arguments(root["args"], "args");
    if (root["args"]) request.location = file_.locate(root["args"]);
    if (root["buffers"]) request.buffers = arguments(root["buffers"], "buffers");
    if (root["variables"]) request.variables = arguments(root["variables"], "variables");
    if (root["registers"]) request.presets = presets(root["registers"]);
    if (root["unmapped"]) request.open_memory = opens_memory(root["unmapped"]);
    return request;
  }

  Argument only_argument() const { return argument(file_.root()); }

 private:
  uint64_t number(const YAML::Node& node, std::string_view key, uint64_t least, uint64_t most) const {
    return whole_number(file_.scalar(node, key), key, least, most, file_.locate(node));
  }

  std::vector<std::string> scalars(const YAML::Node& node, std::string_view key) const {
    if (!node.IsSequence()) return {file_.scalar(node, key)};
    std::vector<std::string> values;
    for (const YAML::Node& item : node) values.push_back(file_.scalar(item, key));
    return values;
  }

  Dimensions dimensions(const YAML::Node& node, std::string_view key) const {
    if (node.IsScalar()) return parse_dimensions(node.Scalar(), key, file_.locate(node));
    return to_dimensions(scalars(node, key), key, file_.locate(node));
  }

  std::vector<Argument> arguments(const YAML::Node& list, std::string_view key) const {
    if (!list.IsSequence() && !list.IsNull()) {
      throw file_.error(list, fmt::format("{} must be a list, with entries like `- {{type: i32, value: 1}}`", key));
    }
    std::vector<Argument> parsed;
    for (const YAML::Node& entry : list) parsed.push_back(argument(entry));
    return parsed;
  }

  std::vector<Argument> named_arguments(const YAML::Node& map) const {
    std::vector<Argument> parsed;
    for (const auto& entry : map) {
      const std::string name = file_.scalar(entry.first, "an argument's name");
      parsed.push_back(entry.second.IsMap() ? argument(entry.second)
                                            : Argument{.untyped = file_.scalar(entry.second, name)});
      parsed.back().name = name;
      parsed.back().location = file_.locate(entry.first);
    }
    return parsed;
  }

  bool opens_memory(const YAML::Node& node) const {
    const std::string text = file_.scalar(node, "unmapped");
    if (text != "zero" && text != "fault")
      throw file_.error(node, fmt::format("unmapped takes fault or zero, not '{}'", text));
    return text == "zero";
  }

  Argument argument(const YAML::Node& entry) const {
    constexpr std::string_view kKeys[] = {"name", "type", "value",   "count", "fill",
                                          "seed", "file", "address", "lds",   "offset"};
    file_.expect_keys(entry, kKeys, "an argument");
    Argument parsed{.location = file_.locate(entry)};
    if (entry["name"]) parsed.name = file_.scalar(entry["name"], "name");
    if (entry["offset"]) parsed.offset = number(entry["offset"], "offset", 0, UINT16_MAX);
    const bool is_buffer = entry["count"] || entry["file"];
    if ((is_buffer ? 1 : 0) + (entry["value"] ? 1 : 0) + (entry["lds"] ? 1 : 0) != 1) {
      throw file_.error(entry, "an argument needs exactly one of: `value`; `count` or `file`, for a buffer; `lds`");
    }
    for (const char* key : {"fill", "seed", "address"}) {
      if (entry[key] && !is_buffer) throw file_.error(entry[key], fmt::format("`{}` needs a buffer's `count`", key));
    }
    if (entry["lds"]) {
      parsed.kind = Argument::Kind::lds;
      parsed.count = number(entry["lds"], "lds", 0, isa::kMostGroupLdsBytes);
      return parsed;
    }
    if (entry["type"] || !entry["file"]) parsed.type = element_type(entry);
    if (is_buffer) {
      read_buffer(entry, parsed);
      return parsed;
    }
    parsed.kind = Argument::Kind::value;
    for (const std::string& text : scalars(entry["value"], "value")) {
      const std::vector<uint8_t> bytes = element_bytes(parsed.type, text, file_.locate(entry["value"]));
      parsed.bytes.insert(parsed.bytes.end(), bytes.begin(), bytes.end());
    }
    return parsed;
  }

  ElementType element_type(const YAML::Node& entry) const {
    constexpr std::string_view kChoices = "i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 f64 bf16 fp8 bf8";
    if (!entry["type"]) throw file_.error(entry, fmt::format("this argument needs a `type`: one of {}", kChoices));
    const std::string text = file_.scalar(entry["type"], "type");
    if (const auto type = find_element_type(fnuz_ && (text == "fp8" || text == "bf8") ? text + "_fnuz" : text))
      return *type;
    throw file_.error(entry["type"], fmt::format("'{}' is not a type; use one of {}", text, kChoices));
  }

  void read_buffer(const YAML::Node& entry, Argument& buffer) const {
    buffer.kind = Argument::Kind::buffer;
    if (entry["count"]) buffer.count = number(entry["count"], "count", 0, kMaxBufferBytes / size_of(buffer.type));
    if (entry["seed"]) buffer.seed = number(entry["seed"], "seed", 0, UINT64_MAX);
    if (entry["address"]) buffer.address = number(entry["address"], "address", 1, (uint64_t{1} << 48) - 1);
    if (entry["fill"] && entry["file"]) throw file_.error(entry["fill"], "give `fill` or `file`, not both");
    if (entry["fill"]) assign_argument(buffer, file_.scalar(entry["fill"], "fill"), file_.locate(entry["fill"]));
    if (entry["file"]) read_contents(entry, buffer);
  }

  void read_contents(const YAML::Node& entry, Argument& buffer) const {
    const Location location = file_.locate(entry["file"]);
    const std::string path = std::filesystem::path(file_.path()).parent_path() / file_.scalar(entry["file"], "file");
    const auto refusal = [&](const std::string& why) { return InputError(location, "'" + path + "' " + why); };
    std::error_code problem;
    const uint64_t size = std::filesystem::file_size(path, problem);
    if (problem) throw refusal("cannot be read: " + problem.message() + "; paths are relative to the launch file");
    if (size > kMaxBufferBytes) throw refusal("is larger than the limit of 16 GiB for a buffer");
    buffer.fill = Argument::Fill::file;
    buffer.file = path;
    std::vector<uint8_t> head(std::min(size, kLongestNpyHeader));
    if (!std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(head.data()), head.size())) {
      throw refusal(fmt::format("cannot be read: {}", std::strerror(errno)));
    }
    uint64_t data_bytes = size;
    if (path.ends_with(".npy") || is_npy(head)) {
      const NpyArray array = parse_npy(head, size, path, location);
      if (entry["type"] && array.type != npy_type(buffer.type)) {
        throw refusal(
            fmt::format("holds {}, not {}; convert it, or change `type`", name(array.type), name(buffer.type)));
      }
      if (!entry["type"]) buffer.type = array.type;
      data_bytes = array.data_bytes;
    } else {
      buffer.type = element_type(entry);
    }
    const uint64_t count = data_bytes / size_of(buffer.type);
    if (data_bytes % size_of(buffer.type) != 0) {
      throw refusal(fmt::format("has {} bytes, which is not a whole number of {}", size, name(buffer.type)));
    }
    if (entry["count"] && count != buffer.count) {
      throw refusal(fmt::format("holds {} elements, but `count` is {}; leave `count` out", count, buffer.count));
    }
    buffer.count = count;
  }

  std::vector<Preset> presets(const YAML::Node& map) const {
    if (!map.IsMap()) throw file_.error(map, "registers must be a map, with entries like `s[4:5]: kernarg`");
    std::vector<Preset> parsed;
    for (const auto& entry : map) parsed.push_back(preset(entry.first, file_.scalar(entry.second, "a register")));
    return parsed;
  }

  Preset preset(const YAML::Node& key, const std::string& value) const {
    const std::string text = file_.scalar(key, "a register");
    std::string_view rest = text;
    if (!take_prefix(rest, "s[")) take_prefix(rest, "s");
    const unsigned first = take_number<uint8_t>(rest).value_or(0);
    const unsigned last = take_prefix(rest, ":") ? take_number<uint8_t>(rest).value_or(0) : first;
    Preset parsed{.registers = {static_cast<isa::Register>(first), static_cast<uint8_t>(last - first + 1)},
                  .location = file_.locate(key)};
    if (last < first || last >= isa::kSgprLimit || to_string(parsed.registers) != text) {
      throw file_.error(key, fmt::format("'{}' is not a scalar register; write s2 or s[4:5]", text));
    }
    const int count = parsed.registers.count;
    bool fits = count == 1;
    if (value == "kernarg") {
      parsed.kind = Preset::Kind::kernarg;
      fits = count == 2;
    } else if (value == "workgroup_id_x" || value == "workgroup_id_y" || value == "workgroup_id_z") {
      parsed.kind = static_cast<Preset::Kind>(static_cast<int>(Preset::Kind::group_x) + (value.back() - 'x'));
    } else if (parse_element(ElementType::u64, value)) {
      parsed.value = whole_number(value, text, 0, count == 1 ? UINT32_MAX : UINT64_MAX, parsed.location);
      fits = count <= 2;
    } else {
      parsed.kind = Preset::Kind::buffer;
      parsed.buffer = value;
      fits = count == 2 || count == 4;
    }
    if (fits) return parsed;
    throw file_.error(key,
                      fmt::format("{} cannot hold '{}': one register takes a number or workgroup_id_x, y or z; two "
                                  "take a number, kernarg or a buffer's name; four take a buffer's name",
                                  text, value));
  }

  YamlFile file_;
  bool fnuz_;
};

}  // namespace

Dimensions parse_dimensions(std::string_view text, std::string_view what, const Location& location) {
  std::vector<std::string> numbers(1);
  for (const char letter : text) {
    if (letter == ',' || (letter == 'x' && numbers.back() != "0")) {
      numbers.emplace_back();
    } else if (letter != '[' && letter != ']' && (letter != ' ' || !numbers.back().empty())) {
      numbers.back() += letter;
    }
  }
  for (std::string& number : numbers) number.erase(number.find_last_not_of(' ') + 1);
  return to_dimensions(numbers, what, location);
}

Argument parse_argument(const std::string& text, const std::string& origin, const isa::Target& target) {
  return LaunchFileParser(text, origin, target).only_argument();
}

void assign_argument(Argument& argument, std::string_view text, const Location& location) {
  using enum Argument::Fill;
  if (argument.kind == Argument::Kind::lds) {
    argument.count = whole_number(text, "an LDS pointer's size", 0, isa::kMostGroupLdsBytes, location);
    return;
  }
  if (argument.kind == Argument::Kind::buffer) {
    argument.fill = text == "zero" ? zero : text == "iota" ? iota : text == "random" ? random : constant;
    if (argument.fill != constant) return;
    if (!parse_element(argument.type, text)) {
      throw InputError(location, fmt::format("'{}' is not a fill; use zero, iota, random, or a number that {} can hold",
                                             text, name(argument.type)));
    }
  }
  argument.bytes = element_bytes(argument.type, text, location);
}

LaunchRequest parse_launch_file(const std::string& text, const std::string& path, const isa::Target& target) {
  return LaunchFileParser(text, path, target).request();
}

}  // namespace gcnsim::sim
