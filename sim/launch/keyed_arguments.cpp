#include "sim/launch/keyed_arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

namespace gcnsim::sim {
namespace {

using isa::Parameter;

std::vector<size_t> parameters_named(const std::string& name, const std::vector<Parameter>& parameters) {
  std::vector<size_t> found;
  for (size_t i = 0; i < parameters.size() && !name.empty(); ++i) {
    if (name == parameters[i].name || name == fmt::format("arg{}", i)) found.push_back(i);
  }
  return found;
}

uint32_t bytes_taken(const Argument& argument) {
  return argument.kind == Argument::Kind::value ? argument.bytes.size() : argument.kind == Argument::Kind::lds ? 4 : 8;
}

class Arranger {
 public:
  Arranger(const isa::Kernel& kernel, std::vector<Parameter> parameters)
      : kernel_(kernel), declared_(std::move(parameters)), result_{declared_, {}, std::vector(declared_.size(), true)} {
    for (const Parameter& parameter : declared_) {
      const bool is_lds = parameter.kind == "dynamic_shared_pointer";
      result_.arguments.push_back({.kind = is_lds ? Argument::Kind::unset : Argument::Kind::value,
                                   .type = ElementType::u8,
                                   .bytes = std::vector<uint8_t>(parameter.size)});
    }
  }

  void add(const Argument& argument) {
    const size_t index = argument.offset ? at_offset(argument) : named(argument);
    if (!result_.left_out[index]) throw InputError(argument.location, "this argument is given twice; keep one");
    result_.left_out[index] = false;
    result_.arguments[index] = argument;
  }

  ArrangedArguments release() { return std::move(result_); }

 private:
  size_t named(const Argument& argument) const {
    const std::vector<size_t> found = parameters_named(argument.name, declared_);
    if (found.size() == 1) return found.front();
    std::vector<std::string> labels;
    labels.reserve(declared_.size());
    for (const Parameter& parameter : declared_) labels.push_back(parameter_label(parameter, labels.size()));
    throw InputError(
        argument.location,
        !found.empty()
            ? fmt::format("{} arguments are named '{}'; give this one's `offset`", found.size(), argument.name)
        : labels.empty() ? "the kernel's arguments have no names; give this one's `offset`"
                         : fmt::format("'{}' has no argument named '{}'; give an `offset`, or one of the names {}",
                                       kernel_.name, argument.name, fmt::join(labels, ", ")));
  }

  size_t at_offset(const Argument& argument) {
    const Parameter own{.offset = *argument.offset, .size = bytes_taken(argument)};
    const auto holder = std::ranges::find_if(declared_, [&](const Parameter& parameter) {
      return parameter.offset <= own.offset && own.offset + own.size <= parameter.offset + parameter.size;
    });
    if (holder != declared_.end() && holder->size == own.size) return holder - declared_.begin();
    const uint32_t limit = kernel_.is_snippet() ? 0 : kernel_.descriptor->kernarg_bytes;
    if (kernel_.has_metadata ? holder == declared_.end() || holder->kind != "by_value"
                             : limit != 0 && own.offset + own.size > limit) {
      throw InputError(
          argument.location,
          fmt::format("'{}' has no argument of {} bytes at offset {:#x}; `gcnsim launch` lists its arguments",
                      kernel_.name, own.size, own.offset));
    }
    for (size_t i = declared_.size(); i < result_.parameters.size(); ++i) {
      const Parameter& other = result_.parameters[i];
      if (own.offset < other.offset + other.size && other.offset < own.offset + own.size)
        throw InputError(argument.location,
                         fmt::format("this overlaps the argument at offset {:#x}; check both", other.offset));
    }
    result_.parameters.push_back(own);
    result_.arguments.emplace_back();
    result_.left_out.push_back(true);
    return result_.parameters.size() - 1;
  }

  const isa::Kernel& kernel_;
  std::vector<Parameter> declared_;
  ArrangedArguments result_;
};

}  // namespace

bool has_keyed_arguments(const LaunchRequest& request, const std::vector<Parameter>& parameters) {
  if (!request.arguments) return false;
  const std::vector<Argument>& given = *request.arguments;
  const auto has_offset = [](const Argument& argument) { return argument.offset.has_value(); };
  if (request.keyed || std::ranges::any_of(given, has_offset)) return true;
  // In a full list a name is only a label, unless each is that of another parameter.
  std::vector<bool> taken(parameters.size());
  for (const Argument& argument : given) {
    const std::vector<size_t> found = parameters_named(argument.name, parameters);
    if (found.size() != 1 || taken[found.front()]) return false;
    if (given.size() == parameters.size() && argument.name != parameters[found.front()].name) return false;
    taken[found.front()] = true;
  }
  return !given.empty();
}

ArrangedArguments arrange_by_key(const isa::Kernel& kernel, std::vector<Parameter> parameters,
                                 const std::vector<Argument>& given) {
  Arranger arranger(kernel, std::move(parameters));
  for (const Argument& argument : given) arranger.add(argument);
  return arranger.release();
}

std::string parameter_label(const Parameter& parameter, size_t index) {
  return parameter.name.empty() ? fmt::format("arg{}", index) : parameter.name;
}

}  // namespace gcnsim::sim
