#include "isa/reader/clrx/kernel_config.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <bit>

#include "isa/number_text.hpp"
#include "isa/reader/clrx/statements.hpp"
#include "isa/reader/descriptors.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader::clrx {
namespace {

constexpr std::string_view kSwitches =
    ".dx10clamp .ieeemode .useargs .usesetup .useenqueue .usegeneric .tgsize .debugmode .privmode";
constexpr std::string_view kNumbers =
    ".sgprsnum .vgprsnum .localsize .scratchbuffer .floatmode .priority .pgmrsrc1 .pgmrsrc2 .exceptions .gdssize";

// The driver's own come first.
constexpr auto kSetupArguments =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"_.global_offset_0", "hidden_global_offset_x"},
                                                                  {"_.global_offset_1", "hidden_global_offset_y"},
                                                                  {"_.global_offset_2", "hidden_global_offset_z"},
                                                                  {"_.printf_buffer", "hidden_none"},
                                                                  {"_.vqueue_pointer", "hidden_none"},
                                                                  {"_.aqlwrap_pointer", "hidden_none"}});

// The bits of COMPUTE_PGM_RSRC2 that ask for workgroup and work-item ids.
uint32_t dimension_bits(const std::vector<std::string>& lists) {
  if (lists.empty() || lists.size() > 2) throw InputError(".dims takes letters of xyz, as in `.dims xy`");
  const std::string groups = lowered(lists.front());
  const std::string items = lowered(lists.back());
  if ((groups + items).find_first_not_of("xyz") != std::string::npos)
    throw InputError(".dims takes letters of xyz, as in `.dims xy`");
  return (contains(groups, "x") ? 1 << 7 : 0) | (contains(groups, "y") ? 1 << 8 : 0) |
         (contains(groups, "z") ? 1 << 9 : 0) |
         (contains(items, "z")   ? 2
          : contains(items, "y") ? 1
                                 : 0)
             << 11;
}

uint32_t config_number(std::string_view text, const Constants& constants) {
  const int64_t number = evaluate(text, constants);
  if (number < 0 || number > UINT32_MAX) throw InputError(out_of_range_message("this", 0, UINT32_MAX, text));
  return number;
}

}  // namespace

bool KernelConfig::apply(const std::string& directive, std::string_view operands, const Constants& constants) {
  const std::vector<std::string> parts = split_arguments(operands);
  if (is_among(directive, kSwitches)) {
    values_[directive] = 1;
  } else if (is_among(directive, kNumbers)) {
    values_[directive] = config_number(operands, constants);
  } else if (directive == ".dims") {
    values_[directive] = dimension_bits(parts);
  } else if (directive == ".cws" || directive == ".reqd_work_group_size") {
    std::array<uint32_t, 3>& block = kernel_.required_block.emplace(std::array{1U, 1U, 1U});
    for (size_t axis = 0; axis < std::min(parts.size(), block.size()); ++axis) {
      if (!parts[axis].empty()) block[axis] = std::max(config_number(parts[axis], constants), 1U);
    }
  } else if (directive == ".setupargs") {
    for (const auto& [name, kind] : kSetupArguments) add_argument({std::string(name), "long"});
  } else if (directive == ".arg") {
    add_argument(parts);
  } else {
    return is_among(directive, ".vectypehint .work_group_size_hint");
  }
  return true;
}

void KernelConfig::add_argument(std::vector<std::string> operands) {
  if (operands.size() > 1 && operands[1].starts_with('"')) operands.erase(operands.begin() + 1);
  if (operands.size() < 2) throw InputError(".arg takes a name and a type, as in `.arg x, float*, global`");
  const auto* setup = std::ranges::find(kSetupArguments, operands[0], [](const auto& entry) { return entry.first; });
  if (setup != kSetupArguments.end()) return add_parameter({.kind = std::string(setup->second), .size = 8}, 8);
  std::string type = lowered(operands[1]);
  std::erase(type, ' ');
  const auto says = [&](std::string_view word) {
    return std::any_of(operands.begin() + 2, operands.end(),
                       [&](const std::string& operand) { return is_among(word, lowered(operand)); });
  };
  if (type.ends_with('*')) {
    return add_parameter({.name = operands[0],
                          .kind = says("local") ? "dynamic_shared_pointer" : "global_buffer",
                          .type_name = type,
                          .size = 8,
                          .pointee_align = says("local") ? 16U : 0U,
                          .is_restrict = says("restrict"),
                          .is_const = says("const")},
                         8);
  }
  const std::string element = type.substr(0, type.find_first_of("0123456789"));
  const uint32_t bytes = is_among(element, "char uchar")          ? 1
                         : is_among(element, "short ushort")      ? 2
                         : is_among(element, "int uint float")    ? 4
                         : is_among(element, "long ulong double") ? 8
                                                                  : 0;
  if (bytes == 0)
    throw InputError(fmt::format("an argument of type '{}' is not supported; numbers, vectors and pointers are", type));
  const uint32_t length = std::bit_ceil<uint32_t>(parse_number<uint8_t>(type.substr(element.size())).value_or(1));
  add_parameter({.name = operands[0], .kind = "by_value", .type_name = type, .size = bytes * length}, bytes);
}

void KernelConfig::add_parameter(Parameter parameter, uint32_t alignment) {
  parameter.offset = (argument_bytes_ + alignment - 1) / alignment * alignment;
  argument_bytes_ = parameter.offset + parameter.size;
  kernel_.parameters.push_back(std::move(parameter));
}

uint32_t KernelConfig::value(const std::string& directive, uint32_t otherwise) const {
  return has(directive) ? values_.at(directive) : otherwise;
}

// As in a descriptor: the scratch buffer; the dispatch, queue and argument pointers; and FLAT_SCRATCH's start.
uint16_t KernelConfig::user_sgpr_bits(const Target& target) const {
  const uint16_t bits = has(".usegeneric")   ? 0x2f
                        : has(".useenqueue") ? 0x2b
                        : has(".usesetup")   ? 0x0b
                        : has(".useargs")    ? 0x09
                                             : 0x01;
  return bits | (target.features().flat_scratch_is_pointer ? 0x20 : 0);
}

Kernel KernelConfig::kernel(const Target& target, const RegisterCounts& named) const {
  constexpr uint32_t kDimensionBits = 0x1b80;
  constexpr uint32_t kDefaultFloatMode = 0xc0;
  constexpr uint32_t kDriversLargestBlock = 256;
  Kernel kernel = kernel_;
  const uint32_t dimensions = value(".dims", value(".pgmrsrc2") & kDimensionBits);
  const Descriptor& descriptor = kernel.descriptor.emplace(
      Descriptor{.code_object_version = 4,
                 .lds_bytes = value(".localsize"),
                 .scratch_bytes = value(".scratchbuffer"),
                 .kernarg_bytes = (argument_bytes_ + 15) / 16 * 16,
                 // Drivers since 1912.05 always clamp as DX10 does.
                 .rsrc1 = value(".pgmrsrc1") | (value(".floatmode", kDefaultFloatMode) & 0xff) << 12 | 1U << 21 |
                          value(".ieeemode") << 23,
                 .rsrc2 = dimensions | value(".tgsize") << 10 | (value(".scratchbuffer") != 0 ? 1 : 0),
                 .properties = user_sgpr_bits(target)});
  constexpr uint32_t kMostPreloadedSgprs = 17;
  const uint32_t granted_vgprs = has(".pgmrsrc1") ? 4 * ((descriptor.rsrc1 & 63) + 1) : 0;
  kernel.registers = {
      .sgprs = value(".sgprsnum", std::max(named.sgprs, kMostPreloadedSgprs)),
      .vgprs = std::max(value(".vgprsnum", std::max(named.vgprs, 1 + (dimensions >> 11))), granted_vgprs),
      .reserved_sgprs = reserved_sgprs(target, true, has(".usegeneric") || has(".useenqueue"))};
  const auto& block = kernel.required_block;
  kernel.max_block_size = block ? (*block)[0] * (*block)[1] * (*block)[2] : kDriversLargestBlock;
  return kernel;
}

}  // namespace gcnsim::isa::reader::clrx
