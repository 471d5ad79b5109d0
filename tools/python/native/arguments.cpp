#include "tools/python/native/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "sim/launch/assumed_arguments.hpp"
#include "sim/launch/signature.hpp"

namespace gcnsim::python {
namespace {

using sim::ElementType;

// Unsigned integers stand for bits, and a kernel's chars for bytes.
bool may_stand_for(ElementType given, ElementType declared) {
  using enum ElementType;
  if (given == declared || given == u8 || declared == u8 || declared == i8) return true;
  const bool is_bits = given == u16 || given == u32 || given == u64;
  return size_of(given) == size_of(declared) && (is_bits || (!is_float(given) && !is_float(declared)));
}

// Why the kernel would misread it; empty if it would not.
std::string misreading(const Given& given, const isa::Parameter& parameter, std::optional<ElementType> declared) {
  const bool is_pointer = parameter.kind == "global_buffer";
  if (!given.number.empty()) {
    if (is_pointer) return fmt::format("is a pointer, but it is given {}; give an array, or None", given.number);
    if (declared && !is_float(*declared) && given.number.find_first_of(".en") != std::string::npos)
      return fmt::format("is {}, which cannot hold {}", name(*declared), given.number);
    return "";
  }
  if (!declared) return "";
  if (given.pointee && is_pointer && !may_stand_for(*given.pointee, *declared)) {
    return fmt::format("points to {}, but the array holds {}; convert it, or view it as uint8 if its bits are meant",
                       name(*declared), name(*given.pointee));
  }
  const bool is_scalar = given.argument.kind == sim::Argument::Kind::value && parameter.kind == "by_value";
  if (is_scalar && !given.pointee && !may_stand_for(given.argument.type, *declared))
    return fmt::format("is {}, but the value is {}; convert it", name(*declared), name(given.argument.type));
  return "";
}

void check_types(const GivenLaunch& launch, const isa::Kernel& kernel, const sim::LaunchRequest& request) {
  if (!kernel.has_metadata) {
    for (const Given& given : launch.arguments) {
      if (given.number.empty() || !launch.is_list) continue;
      throw InputError(fmt::format("the code declares no types, so argument {} needs one, as in numpy.int32({})",
                                   given.key, given.number));
    }
    return;
  }
  const std::vector<isa::Parameter> parameters = sim::explicit_parameters(kernel, request);
  if (request.arguments && !request.keyed && request.arguments->size() != parameters.size()) return;
  const auto types = sim::declared_types(kernel, parameters);
  for (const Given& given : launch.arguments) {
    for (size_t i = 0; i < parameters.size(); ++i) {
      if (given.key != std::to_string(i) && given.key != parameters[i].name) continue;
      const std::string why = misreading(given, parameters[i], types[i]);
      if (!why.empty()) throw InputError(fmt::format("argument {} of '{}' {}", given.key, kernel.demangled_name, why));
    }
  }
}

}  // namespace

void GivenLaunch::complete(const isa::Program& program, sim::LaunchRequest& request) const {
  if (lds) request.dynamic_lds = *lds;
  request.buffers.insert(request.buffers.end(), buffers.begin(), buffers.end());
  if (is_list) {
    request.arguments.emplace();
    request.keyed = false;
    request.location = {};
  }
  for (const Given& given : arguments) {
    if (is_list) {
      request.arguments->push_back(given.argument);
    } else if (given.argument.kind != sim::Argument::Kind::unset) {
      request.given.emplace_back(given.key, given.argument);
    }
  }
  if (!arguments.empty()) check_types(*this, program.find_kernel(request.kernel), request);
}

std::span<const uint8_t> bytes_after(const scheduler::Execution& run, const sim::Snapshot& snapshot) {
  for (const sim::Buffer& buffer : run.launch.buffers) {
    if (buffer.snapshot.get() == &snapshot) return run.memory.regions().at(buffer.address).span().first(buffer.size);
  }
  return {};
}

void write_changes(const sim::Snapshot& before, std::span<const uint8_t> after, uint8_t* destination) {
  constexpr size_t kPage = 4096;
  for (size_t first = 0; first < after.size(); first += kPage) {
    const size_t size = std::min(kPage, after.size() - first);
    if (std::memcmp(&before[first], &after[first], size) == 0) continue;
    for (size_t at = first; at < first + size; ++at) {
      if (before[at] != after[at]) destination[at] = after[at];
    }
  }
}

}  // namespace gcnsim::python
