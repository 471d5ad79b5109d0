#include "isa/reader/metadata.hpp"

#include <fmt/format.h>
#include <llvm/BinaryFormat/AMDGPUMetadataVerifier.h>
#include <llvm/BinaryFormat/MsgPackDocument.h>
#include <llvm/Support/YAMLParser.h>
#include <llvm/Support/raw_ostream.h>

#include <algorithm>
#include <cctype>
#include <unordered_map>

#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

using llvm::msgpack::DocNode;
using llvm::msgpack::Document;
using NodeType = llvm::msgpack::Type;

// A read-only view that gives a default wherever the document is not as expected.
class Node {
 public:
  explicit Node(DocNode node = {}) : node_(node) {}

  // The entry under the v3 key, or else under the v2 key.
  Node entry(std::string_view key, std::string_view v2_key = {}) const {
    for (const auto& [name, value] : entries()) {
      if (const std::string_view text = name.text(); !text.empty() && (text == key || text == v2_key)) return value;
    }
    return Node();
  }
  std::vector<std::pair<Node, Node>> entries() const {
    std::vector<std::pair<Node, Node>> all;
    if (!is(NodeType::Map)) return all;
    for (const auto& [name, value] : node_.getMap()) all.emplace_back(name, value);
    return all;
  }
  std::vector<Node> items() const {
    return is(NodeType::Array) ? std::vector<Node>(node_.getArray().begin(), node_.getArray().end())
                               : std::vector<Node>();
  }
  std::string_view text() const { return is(NodeType::String) ? std::string_view(node_.getString()) : ""; }
  uint32_t number(uint32_t otherwise = 0) const {
    return is(NodeType::UInt) ? node_.getUInt() : is(NodeType::Int) ? node_.getInt() : otherwise;
  }
  bool exists() const { return !node_.isEmpty(); }
  bool flag() const { return is(NodeType::Boolean) && node_.getBool(); }

 private:
  bool is(NodeType type) const { return !node_.isEmpty() && node_.getKind() == type; }

  mutable DocNode node_;  // LLVM's accessors are not const
};

// LLVM's Document compares map keys, and takes it as impossible that one is a map or an array.
bool has_plain_keys(std::string_view bytes) {
  constexpr size_t kMaxDepth = 64;
  llvm::msgpack::Reader reader((llvm::StringRef(bytes)));
  std::vector<std::pair<bool, uint64_t>> open{{false, 1}};  // whether it is a map, and how many nodes remain
  while (!open.empty() && open.size() <= kMaxDepth) {
    llvm::msgpack::Object object;
    if (!llvm::expectedToOptional(reader.read(object)).value_or(false)) return false;
    const bool is_key = open.back().first && open.back().second % 2 == 0;
    if (is_key && object.Kind != NodeType::String && object.Kind != NodeType::UInt && object.Kind != NodeType::Int)
      return false;
    if (object.Kind == NodeType::Binary || object.Kind == NodeType::Extension) return false;
    --open.back().second;
    if (object.Kind == NodeType::Map) open.emplace_back(true, 2 * uint64_t{object.Length});
    if (object.Kind == NodeType::Array) open.emplace_back(false, object.Length);
    while (!open.empty() && open.back().second == 0) open.pop_back();
  }
  return open.empty();
}

Node read_document(std::string_view bytes, Document& document) {
  return has_plain_keys(bytes) && document.readFromBlob(bytes, false) ? Node(document.getRoot()) : Node();
}

bool is_valid(Document& document) {
  return !document.getRoot().isEmpty() && llvm::AMDGPU::HSAMD::V3::MetadataVerifier(false).verify(document.getRoot());
}

// v2 writes HiddenGlobalOffsetX for hidden_global_offset_x.
std::string snake_case(std::string_view name) {
  std::string result;
  for (const unsigned char c : name) {
    if (std::isupper(c) != 0 && !result.empty()) result += '_';
    result += static_cast<char>(std::tolower(c));
  }
  return result == "hidden_multi_grid_sync_arg" ? "hidden_multigrid_sync_arg" : result;
}

// HIP's metadata has no .is_restrict, but LLVM writes this only for a noalias pointer (emitKernelArg, in
// AMDGPUHSAMetadataStreamer.cpp).
bool is_one_way(const Node& argument) {
  return is_among(argument.entry(".actual_access").text(), "read_only write_only");
}

void fill_in(Kernel& kernel, const Node& entry) {
  kernel.has_metadata = true;
  kernel.parameters.clear();
  // Hand-written metadata has .actual_access too, and means nothing by it.
  const bool is_from_llvm = entry.entry(".uses_dynamic_stack").exists() && entry.entry(".vgpr_spill_count").exists();
  uint32_t end = 0;
  for (const Node& argument : entry.entry(".args", "Args").items()) {
    const uint32_t size = argument.entry(".size", "Size").number();
    const uint32_t alignment = std::max(argument.entry("Align").number(std::min(size, 8U)), 1U);
    kernel.parameters.push_back({
        .name = std::string(argument.entry(".name", "Name").text()),
        .kind = snake_case(argument.entry(".value_kind", "ValueKind").text()),
        .type_name = std::string(argument.entry(".type_name", "TypeName").text()),
        .offset = argument.entry(".offset", "Offset").number((end + alignment - 1) / alignment * alignment),
        .size = size,
        .pointee_align = argument.entry(".pointee_align", "PointeeAlign").number(),
        .is_restrict = argument.entry(".is_restrict", "IsRestrict").flag() || (is_from_llvm && is_one_way(argument)),
        .is_const = argument.entry(".is_const", "IsConst").flag(),
    });
    end = std::max(end, kernel.parameters.back().offset + size);
  }
  // Older descriptors leave the size to the metadata.
  if (kernel.descriptor->kernarg_bytes == 0)
    kernel.descriptor->kernarg_bytes = entry.entry(".kernarg_segment_size").number(end);
  const auto block = entry.entry(".reqd_workgroup_size", "Attrs");
  std::vector<Node> sizes = block.items();
  if (sizes.empty()) sizes = block.entry("ReqdWorkGroupSize").items();
  if (sizes.size() == 3 && sizes[0].number() != 0)
    kernel.required_block = {sizes[0].number(), sizes[1].number(), sizes[2].number()};
  const uint32_t limit =
      entry.entry(".max_flat_workgroup_size").number(entry.entry("CodeProps").entry("MaxFlatWorkGroupSize").number());
  if (limit != 0) kernel.max_block_size = limit;
}

std::string_view symbol_of(const Node& entry) {
  const std::string_view symbol = entry.entry(".symbol").text();
  return symbol.ends_with(".kd") ? symbol.substr(0, symbol.size() - 3) : entry.entry(".name", "Name").text();
}

std::string yaml_string(std::string_view text) { return fmt::format("!str \"{}\"", llvm::yaml::escape(text)); }

std::string fresh_parameter(const Parameter& parameter) {
  std::string text = fmt::format("      - .offset: {}\n        .size: {}\n        .value_kind: {}\n", parameter.offset,
                                 parameter.size, is_symbol(parameter.kind) ? parameter.kind : "by_value");
  if (!parameter.name.empty()) text += fmt::format("        .name: {}\n", yaml_string(parameter.name));
  if (!parameter.type_name.empty()) text += fmt::format("        .type_name: {}\n", yaml_string(parameter.type_name));
  if (parameter.pointee_align != 0) text += fmt::format("        .pointee_align: {}\n", parameter.pointee_align);
  if (parameter.is_restrict) text += "        .is_restrict: true\n";
  if (parameter.is_const) text += "        .is_const: true\n";
  return text;
}

std::string fresh_entry(const Kernel& kernel) {
  const Descriptor& descriptor = *kernel.descriptor;
  std::string text = fmt::format(
      "  - .name: {}\n    .symbol: {}\n    .kernarg_segment_size: {}\n    .kernarg_segment_align: 16\n"
      "    .group_segment_fixed_size: {}\n    .private_segment_fixed_size: {}\n    .wavefront_size: 64\n"
      "    .sgpr_count: {}\n    .vgpr_count: {}\n    .max_flat_workgroup_size: {}\n",
      yaml_string(kernel.name), yaml_string(kernel.name + ".kd"), descriptor.kernarg_bytes, descriptor.lds_bytes,
      descriptor.scratch_bytes, kernel.registers.sgprs + kernel.registers.reserved_sgprs, kernel.registers.vgprs,
      kernel.max_block_size);
  if (kernel.required_block)
    text += fmt::format("    .reqd_workgroup_size: [{}]\n", fmt::join(*kernel.required_block, ", "));
  if (!kernel.parameters.empty()) text += "    .args:\n";
  for (const Parameter& parameter : kernel.parameters) text += fresh_parameter(parameter);
  return text;
}

std::string fresh_yaml(std::span<const Kernel> kernels) {
  const uint32_t version = kernels.front().descriptor->code_object_version;
  std::string text = fmt::format("---\namdhsa.version: [1, {}]\namdhsa.kernels:\n", version >= 5 ? 2 : 1);
  for (const Kernel& kernel : kernels) {
    if (kernel.has_metadata) text += fresh_entry(kernel);
  }
  return text + "...\n";
}

std::string kept_yaml(Document& document, std::span<const Kernel> kernels, const std::string& target_id) {
  llvm::msgpack::MapDocNode& root = document.getRoot().getMap();
  llvm::msgpack::ArrayDocNode kept = document.getArrayNode();
  for (const DocNode& entry : root["amdhsa.kernels"].getArray()) {
    if (std::ranges::find(kernels, symbol_of(Node(entry)), &Kernel::name) != kernels.end()) kept.push_back(entry);
  }
  root["amdhsa.kernels"] = kept;
  if (root.find("amdhsa.target") != root.end()) {
    root["amdhsa.target"] = document.getNode("amdgcn-amd-amdhsa--" + target_id, true);
  }
  std::string text;
  llvm::raw_string_ostream stream(text);
  document.toYAML(stream);
  return with_names_as_strings(text);
}

bool looks_like_other_type(std::string_view value) {
  if (value.size() > 2 && (value[0] == '\'' || value[0] == '"') && value.back() == value[0])
    value = value.substr(1, value.size() - 2);
  return llvm::yaml::parseBool(value).has_value() || is_among(lowered(value), "inf nan infinity");
}

}  // namespace

std::string with_names_as_strings(std::string_view yaml) {
  std::string result;
  size_t copied = 0;
  for (size_t at = yaml.find("ame:"); at != std::string_view::npos; at = yaml.find("ame:", at + 1)) {
    const size_t start = at + 4;
    const std::string_view value = trim(yaml.substr(start, yaml.find_first_of(",}\n;", start) - start));
    if (value.empty() || !looks_like_other_type(value)) continue;
    result.append(yaml.substr(copied, value.data() - yaml.data() - copied)) += "!str ";
    copied = value.data() - yaml.data();
  }
  return result.append(yaml.substr(copied));
}

std::optional<EncodedMetadata> encode_metadata(const std::string& yaml) {
  Document document;
  if (!document.fromYAML(yaml) || document.getRoot().isEmpty() || !document.getRoot().isMap()) return std::nullopt;
  EncodedMetadata encoded;
  document.writeToBlob(encoded.document);
  encoded.valid = is_valid(document);
  return encoded;
}

void apply_metadata(std::string_view document, std::span<Kernel> kernels) {
  Document parsed;
  const Node root = read_document(document, parsed);
  std::unordered_map<std::string_view, Kernel*> by_name;
  for (Kernel& kernel : kernels) {
    if (kernel.descriptor) by_name[kernel.name] = &kernel;
  }
  const std::vector<Node> version = root.entry("amdhsa.version").items();
  for (const Node& entry : root.entry("amdhsa.kernels", "Kernels").items()) {
    const auto found = by_name.find(symbol_of(entry));
    if (found == by_name.end()) continue;
    fill_in(*found->second, entry);
    // Assembly for v3 and v4 says so only here, as 1.0 or 1.1.
    uint32_t& stated = found->second->descriptor->code_object_version;
    if (version.size() == 2 && version[1].number() < 2) stated = std::min(stated, 3 + version[1].number());
  }
}

std::string metadata_block(std::string_view document, std::span<const Kernel> kernels, const std::string& target_id) {
  if (std::ranges::none_of(kernels, &Kernel::has_metadata)) return "";
  Document parsed;
  const bool usable = !read_document(document, parsed).entries().empty() && is_valid(parsed);
  return fmt::format("\t.amdgpu_metadata\n{}\t.end_amdgpu_metadata",
                     usable ? kept_yaml(parsed, kernels, target_id) : fresh_yaml(kernels));
}

std::optional<uint32_t> pal_register(std::string_view document, uint32_t number) {
  Document parsed;
  for (const Node& pipeline : read_document(document, parsed).entry("amdpal.pipelines").items()) {
    for (const auto& [key, value] : pipeline.entry(".registers").entries()) {
      if (key.number() == number) return value.number();
    }
  }
  return std::nullopt;
}

}  // namespace gcnsim::isa::reader
