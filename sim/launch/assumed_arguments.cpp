#include "sim/launch/assumed_arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "sim/launch/random.hpp"
#include "sim/launch/signature.hpp"

namespace gcnsim::sim {
namespace {

constexpr uint64_t kAssumedBufferBytes = 1 << 20;
constexpr uint32_t kAssumedLdsBytes = 4096;

ElementType integer_of_size(uint32_t size) {
  using enum ElementType;
  return size == 8 ? i64 : size % 4 == 0 ? i32 : size % 2 == 0 ? i16 : i8;
}

void assume_buffer(Argument& buffer, uint32_t index, uint64_t random_seed) {
  buffer.kind = Argument::Kind::buffer;
  buffer.count = kAssumedBufferBytes / size_of(buffer.type);
  buffer.address = (index + 1) * kAssumedSpacing;
  buffer.seed = random_seed;
  if (is_float(buffer.type)) {
    buffer.fill = Argument::Fill::random;
  } else if (random_seed != 0) {
    // Integers may be indices or trip counts, so they stay small.
    buffer.fill = Argument::Fill::contents;
    buffer.bytes.resize(kAssumedBufferBytes);
    for (uint64_t i = 0; i < buffer.count; ++i) {
      buffer.bytes[i * size_of(buffer.type)] = random_bits(random_seed + index, i) % 64;
    }
  }
}

}  // namespace

std::vector<isa::Parameter> explicit_parameters(const isa::Kernel& kernel) {
  std::vector<isa::Parameter> parameters = kernel.parameters;
  std::erase_if(parameters, [](const isa::Parameter& parameter) { return parameter.kind.starts_with("hidden_"); });
  return parameters;
}

std::vector<isa::Parameter> explicit_parameters(const isa::Kernel& kernel, const LaunchRequest& request) {
  std::vector<isa::Parameter> parameters = explicit_parameters(kernel);
  for (size_t i = 0; i < std::min(parameters.size(), request.declared.size()); ++i) {
    parameters[i].name = request.declared[i].name;
    parameters[i].type_name = request.declared[i].type_name;
  }
  return parameters;
}

std::vector<isa::Parameter> untyped_parameters(const isa::Kernel& kernel) {
  constexpr uint32_t kCloverPrefix = 36;
  constexpr uint32_t kMostBytes = 128;
  const isa::Descriptor& descriptor = *kernel.descriptor;
  const uint32_t end = descriptor.kernarg_bytes == 0 ? kMostBytes : std::min(descriptor.kernarg_bytes, 4 * kMostBytes);
  std::vector<isa::Parameter> parameters;
  for (uint32_t offset = descriptor.abi == isa::Abi::clover ? kCloverPrefix : 0; offset < end; offset += 8) {
    parameters.push_back({.offset = offset, .size = 8});
  }
  return parameters;
}

Argument assume_argument(const isa::Parameter& parameter, uint32_t index, uint64_t work_items, uint64_t random_seed) {
  const std::optional<ElementType> named = type_from_name(parameter.type_name);
  Argument argument{.kind = Argument::Kind::value, .name = parameter.name};
  if (parameter.kind == "dynamic_shared_pointer") {
    argument.kind = Argument::Kind::lds;
    argument.count = kAssumedLdsBytes;
  } else if (parameter.kind == "global_buffer") {
    argument.type = named.value_or(ElementType::u32);
    assume_buffer(argument, index, random_seed);
  } else if (parameter.kind.empty()) {
    // Good both as a pointer into open memory and, by its low half, as a count.
    const uint64_t either = (index + 1) * kAssumedSpacing + std::min<uint64_t>(std::bit_ceil(work_items), 1 << 30);
    argument.type = ElementType::u64;
    argument.bytes.resize(sizeof either);
    std::memcpy(argument.bytes.data(), &either, sizeof either);
  } else {
    argument.type = named && parameter.size % size_of(*named) == 0 ? *named : integer_of_size(parameter.size);
    const uint32_t size = size_of(argument.type);
    const uint64_t count = size == 1 ? 1 : std::min<uint64_t>(work_items, size == 2 ? 1 << 14 : 1 << 30);
    argument.bytes.resize(parameter.size);
    for (uint32_t at = 0; at < parameter.size; at += size) {
      store_element(argument.type, is_float(argument.type) ? 1.5 : static_cast<double>(count), &argument.bytes[at]);
    }
  }
  return argument;
}

std::string describe_assumed(const Argument& argument, uint32_t index) {
  const std::string label = argument.name.empty() ? fmt::format("argument {}", index) : argument.name;
  if (argument.kind == Argument::Kind::lds) return fmt::format("{} = {} bytes of LDS", label, argument.count);
  if (argument.kind == Argument::Kind::buffer) {
    return fmt::format("{} = {} {}", label, argument.fill == Argument::Fill::zero ? "zeroed" : "random",
                       name(argument.type));
  }
  if (is_float(argument.type)) return label + " = 1.5";
  uint64_t value = 0;
  std::memcpy(&value, argument.bytes.data(), std::min<size_t>(size_of(argument.type), argument.bytes.size()));
  return fmt::format("{} = {}", label, value);
}

}  // namespace gcnsim::sim
