#include "sim/launch/signature.hpp"

#include <string>

namespace gcnsim::sim {
namespace {

// HIP's metadata has no types, but a mangled name does: "float const*" and "int" for "f(float const*, int)".
std::vector<std::string> parameter_types(const std::string& demangled) {
  std::vector<std::string> types;
  int depth = 0;
  for (const char letter : demangled) {
    depth -= letter == ')' || letter == '>' ? 1 : 0;
    if (depth == 0 && letter == '(') types.assign(1, "");
    if (depth == 1 && letter == ',' && !types.empty()) {
      types.emplace_back();
    } else if (depth != 0 && !types.empty() && letter != ' ') {
      types.back() += letter;
    }
    depth += letter == '(' || letter == '<' ? 1 : 0;
  }
  return types;
}

// From what C++ calls it, with no spaces.
std::optional<ElementType> type_from_cpp(std::string_view written) {
  using enum ElementType;
  constexpr std::pair<std::string_view, ElementType> kTypes[] = {
      {"float", f32},         {"double", f64},          {"__half", f16},   {"_Float16", f16},
      {"hip_bfloat16", bf16}, {"__hip_bfloat16", bf16}, {"int", i32},      {"unsignedint", u32},
      {"long", i64},          {"unsignedlong", u64},    {"longlong", i64}, {"unsignedlonglong", u64},
      {"short", i16},         {"unsignedshort", u16},   {"char", i8},      {"unsignedchar", u8}};
  if (written.ends_with('*')) written.remove_suffix(1);
  if (written.ends_with("const")) written.remove_suffix(5);
  for (const auto& [name, type] : kTypes) {
    if (written == name) return type;
  }
  return std::nullopt;
}

}  // namespace

std::optional<ElementType> type_from_name(std::string_view type_name) {
  using enum ElementType;
  constexpr std::pair<std::string_view, ElementType> kNames[] = {
      {"char", i8},  {"uchar", u8},  {"short", i16}, {"ushort", u16}, {"int", i32},   {"uint", u32},
      {"long", i64}, {"ulong", u64}, {"half", f16},  {"float", f32},  {"double", f64}};
  const std::string_view base = type_name.substr(0, type_name.find_first_of("0123456789* "));
  for (const auto& [name, type] : kNames) {
    if (base == name) return type;
  }
  return find_element_type(type_name.substr(0, type_name.find('*')));
}

std::vector<std::optional<ElementType>> declared_types(const isa::Kernel& kernel,
                                                       const std::vector<isa::Parameter>& parameters) {
  std::vector<std::string> written = parameter_types(kernel.demangled_name);
  // Otherwise some are empty structs, which take no place, and it is not known which.
  if (written.size() != parameters.size()) written.assign(parameters.size(), "");
  std::vector<std::optional<ElementType>> types;
  for (const isa::Parameter& parameter : parameters) {
    const std::optional<ElementType> named = type_from_name(parameter.type_name);
    const std::optional<ElementType> type = named ? named : type_from_cpp(written[types.size()]);
    types.push_back(type && (parameter.kind != "by_value" || parameter.size % size_of(*type) == 0) ? type
                                                                                                   : std::nullopt);
  }
  return types;
}

}  // namespace gcnsim::sim
